//! `Scoreboard`, its objectives and their participants.

use crate::api::binding::named_objects::deletable_object;
use crate::api::members::prelude::*;
use crate::host::{DisplaySlot, Displayed, EntityId, Name, Participant, Scoreboard};

/// The Rust side of a `ScoreboardObjective`: its id.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Objective {
    id: Name,
}

/// The Rust side of a `ScoreboardIdentity`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Identity {
    number: u64,
    who: Participant,
}

/// The Rust side of a `ScoreboardScoreInfo`.
struct ScoreInfo {
    identity: Identity,
    score: i32,
}

type Who = Either<Name, Either<EntityId, Native<Identity>>>;

interface! {
    struct DisplayOptions as "ScoreboardObjectiveDisplayOptions" {
        objective: Native<Objective> = "objective",
        sort_order: Option<u32> = "sortOrder",
    }
}

pub(crate) fn register(members: &mut Members) {
    members.class("World").singleton("scoreboard");
    members.class("Entity").add("scoreboardIdentity", |call: &mut Call, id: Native<EntityId>| {
        let board = board(call)?;
        Ok(Participant::of(call.world(), *id).and_then(|who| Identity::of(board, who)))
    });
    members
        .class("Scoreboard")
        .add("addObjective", add_objective)
        .add("getObjective", |call: &mut Call, (): (), id: Name| {
            Ok(board(call)?.display_name(&id).map(|_| Objective { id }))
        })
        .add("getObjectives", |call: &mut Call, (): ()| {
            Ok(board(call)?.objectives().into_iter().map(|id| Objective { id }).collect::<Vec<_>>())
        })
        .add("removeObjective", remove_objective)
        .add("getParticipants", |call: &mut Call, (): ()| {
            let board = board(call)?;
            let all = board.participants().into_iter();
            Ok(all.filter_map(|who| Identity::of(board, who)).collect::<Vec<_>>())
        })
        .add("getObjectiveAtDisplaySlot", displayed)
        .add("setObjectiveAtDisplaySlot", display)
        .add("clearObjectiveAtDisplaySlot", |call: &mut Call, (): (), slot: DisplaySlot| {
            replace_displayed(call, slot, None)
        });
    members
        .class("ScoreboardObjective")
        .add("id", |_: &mut Call, objective: Objective| Ok(objective.id))
        .add("displayName", |call: &mut Call, objective: Objective| objective.display_name(call))
        .add("isValid", |call: &mut Call, objective: Native<Objective>| {
            Ok(board(call)?.display_name(&objective.id).is_some())
        })
        .add("getScore", get_score)
        .add("setScore", set_score)
        .add("addScore", add_score)
        .add("hasParticipant", |call: &mut Call, objective: Objective, who: Who| {
            Ok(board(call)?.score(&objective.id, &resolve(call, who)?).is_some())
        })
        .add("removeParticipant", remove_participant)
        .add("getParticipants", |call: &mut Call, objective: Objective| {
            Ok(objective.scores(board(call)?).map(|info| info.identity).collect::<Vec<_>>())
        })
        .add("getScores", |call: &mut Call, objective: Objective| {
            let scores = objective.scores(board(call)?);
            Ok(scores.map(|info| New("ScoreboardScoreInfo", info)).collect::<Vec<_>>())
        });
    members
        .class("ScoreboardScoreInfo")
        .add("participant", |_: &mut Call, info: Native<ScoreInfo>| Ok(info.identity.clone()))
        .add("score", |_: &mut Call, info: Native<ScoreInfo>| Ok(info.score));
    members
        .class("ScoreboardIdentity")
        .add("id", |_: &mut Call, identity: Native<Identity>| Ok(identity.number))
        .add("isValid", |call: &mut Call, identity: Native<Identity>| {
            Ok(identity.is_on(board(call)?))
        })
        .add("displayName", |call: &mut Call, identity: Native<Identity>| {
            Ok(identity.who.display_name(call.world()))
        })
        .add("type", |_: &mut Call, identity: Native<Identity>| {
            Ok(match identity.who {
                Participant::Player(_) => "Player",
                Participant::Entity(_) => "Entity",
                Participant::Fake(_) => "FakePlayer",
            })
        })
        .add("getEntity", |call: &mut Call, identity: Native<Identity>| match identity.who {
            Participant::Player(id) | Participant::Entity(id) => {
                call.world().entity(id).map(|_| Some(id)).ok_or_else(Throw::stale)
            }
            Participant::Fake(_) => Ok(None),
        });
}

fn board<'a>(call: &'a Call) -> Result<&'a dyn Scoreboard> {
    Ok(call.world().scoreboard().needs("Scoreboard")?)
}

receiver!(Objective, |objective, call| objective.display_name(call).map(drop));

impl Objective {
    fn display_name(&self, call: &Call) -> Result<Name> {
        let missing = || Throw::error(format!("Failed to find objective '{}'.", self.id));
        board(call)?.display_name(&self.id).ok_or_else(missing)
    }

    fn scores(&self, board: &dyn Scoreboard) -> impl Iterator<Item = ScoreInfo> {
        let scores = board.scores(&self.id).into_iter();
        scores.filter_map(|(who, score)| {
            Some(ScoreInfo { identity: Identity::of(board, who)?, score })
        })
    }
}

impl Identity {
    fn of(board: &dyn Scoreboard, who: Participant) -> Option<Self> {
        Some(Self { number: board.identity(&who)?, who })
    }

    fn is_on(&self, board: &dyn Scoreboard) -> bool {
        board.identity(&self.who) == Some(self.number)
    }
}

into_script!(Objective, |objective, call| {
    deletable_object(
        call,
        "ScoreboardObjective",
        (objective.id.clone(), 0),
        objective,
        &[],
        |objective, call| objective.display_name(call).is_ok(),
    )
});

into_script!(Identity, |identity, call| {
    let own_fields = [("id", call.value(identity.number)?)];
    deletable_object(
        call,
        "ScoreboardIdentity",
        (Name::default(), identity.number),
        identity,
        &own_fields,
        |identity, call| board(call).is_ok_and(|board| identity.is_on(board)),
    )
});

fn resolve(call: &Call, who: Who) -> Result<Participant> {
    match who {
        Either::Left(name) => Ok(Participant::Fake(name)),
        Either::Right(Either::Left(id)) => {
            Participant::of(call.world(), id).ok_or_else(|| Throw::invalid_entity(id))
        }
        Either::Right(Either::Right(identity)) => match identity.who {
            Participant::Entity(_) if !identity.is_on(board(call)?) => {
                Err(unresolved(call, &identity.who))
            }
            ref who => Ok(who.clone()),
        },
    }
}

fn unresolved(call: &Call, who: &Participant) -> Throw {
    Throw::error(format!("Failed to resolve identity for '{}'.", who.display_name(call.world())))
}

fn add_objective(call: &mut Call, (): (), id: Name, shown: Option<Name>) -> Result<Objective> {
    if !call.ops()?.add_objective(id.clone(), shown)? {
        let message = format!("Failed to add objective '{id}' as it is already being tracked.");
        return Err(Throw::error(message));
    }
    Ok(Objective { id })
}

fn remove_objective(call: &mut Call, (): (), id: Either<Name, Native<Objective>>) -> Result<bool> {
    let id = match id {
        Either::Left(id) => id,
        Either::Right(objective) => objective.id.clone(),
    };
    if !call.ops()?.remove_objective(id)? {
        return Err(Throw::error("Failed to find the objective specified."));
    }
    Ok(true)
}

fn displayed(call: &mut Call, (): (), slot: DisplaySlot) -> Result<Option<Value>> {
    let options = |Displayed { objective, ascending }| {
        call.object(&[
            ("sortOrder", call.value(u8::from(!ascending))?),
            ("objective", call.value(Objective { id: objective })?),
        ])
    };
    board(call)?.displayed(slot).map(options).transpose()
}

fn display(
    call: &mut Call,
    (): (),
    slot: DisplaySlot,
    DisplayOptions { objective, sort_order }: DisplayOptions,
) -> Result<Option<Objective>> {
    objective.display_name(call)?;
    let displayed = Displayed { objective: objective.id.clone(), ascending: sort_order == Some(0) };
    replace_displayed(call, slot, Some(displayed))
}

fn replace_displayed(
    call: &mut Call,
    slot: DisplaySlot,
    displayed: Option<Displayed>,
) -> Result<Option<Objective>> {
    let previous = board(call)?.displayed(slot);
    call.ops()?.display_objective(slot, displayed)?;
    Ok(previous.map(|previous| Objective { id: previous.objective }))
}

fn get_score(call: &mut Call, Objective { id }: Objective, who: Who) -> Result<Option<i32>> {
    let (board, who) = (board(call)?, resolve(call, who)?);
    match board.score(&id, &who) {
        None if board.identity(&who).is_none() => Err(unresolved(call, &who)),
        score => Ok(score),
    }
}

fn set_score(call: &mut Call, Objective { id }: Objective, who: Who, score: i32) -> Result<()> {
    let who = resolve(call, who)?;
    Ok(call.ops()?.set_score(id, who, score)?)
}

fn add_score(call: &mut Call, Objective { id }: Objective, who: Who, amount: i32) -> Result<i32> {
    let who = resolve(call, who)?;
    let Some(sum) = board(call)?.score(&id, &who).unwrap_or(0).checked_add(amount) else {
        return Err(Throw::error(format!(
            "Encountered an integer overflow when trying to modify objective score for participant '{}'.",
            who.display_name(call.world())
        )));
    };
    call.ops()?.set_score(id, who, sum)?;
    Ok(sum)
}

fn remove_participant(call: &mut Call, Objective { id }: Objective, who: Who) -> Result<bool> {
    let who = resolve(call, who)?;
    Ok(call.ops()?.reset_score(id, who)?)
}
