//! `Scoreboard`, its objectives and their participants.

use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::actions::labels;
use crate::api::Callback;
use crate::api::members::entity::basics::require_label_room;
use crate::api::members::prelude::*;
use crate::host::{DisplaySlot, Displayed, EntityId, Name, Participant, Scoreboard, ScoreboardMut};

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
    call.world().scoreboard().needs("Scoreboard")
}

fn board_mut<'a>(call: &'a mut Call) -> Result<&'a mut dyn ScoreboardMut> {
    call.world_mut()?.scoreboard_mut().needs("ScoreboardMut")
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

/// The objects that a pack has been given, so that it gets the same one every time.
struct Handles<T> {
    objects: FxHashMap<T, Callback>,
    /// How many the last sweep left.
    swept: usize,
}

impl<T> Default for Handles<T> {
    fn default() -> Self {
        Self { objects: FxHashMap::default(), swept: 0 }
    }
}

/// Packs store data in the names of fake players, so objects that are no longer valid must go.
fn handle<T: Clone + Eq + Hash + 'static>(
    call: &Call,
    class: &str,
    data: T,
    baked: &[(&'static str, Value)],
    is_valid: fn(&T, &dyn Scoreboard) -> bool,
) -> Result<Value> {
    let (cx, handles) = (call.cx, call.cx.script.state::<Handles<T>>());
    let Handles { objects, swept } = &mut *handles.borrow_mut();
    if let Some(known) = objects.get(&data) {
        return Ok(known.value);
    }
    if objects.len() > 2 * *swept + 256 {
        let board = board(call)?;
        objects.retain(|data, _| is_valid(data, board));
        *swept = objects.len();
    }
    let object = cx.instance(cx.class_id(class)?, Rc::new(data.clone()), baked)?;
    objects.insert(data, Callback::new(cx, object));
    Ok(object)
}

into_script!(Objective, |objective, call| {
    handle(call, "ScoreboardObjective", objective, &[], |Self { id }, board| {
        board.display_name(id).is_some()
    })
});

into_script!(Identity, |identity, call| {
    let baked = [("id", call.value(identity.number)?)];
    handle(call, "ScoreboardIdentity", identity, &baked, Self::is_on)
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
    let text = id.len() + shown.as_ref().unwrap_or(&id).len();
    require_label_room(labels::has_room(call.stages()?, text))?;
    let board = board_mut(call)?;
    if board.display_name(&id).is_some() {
        let message = format!("Failed to add objective '{id}' as it is already being tracked.");
        return Err(Throw::error(message));
    }
    board.add_objective(id.clone(), shown.unwrap_or_else(|| id.clone()));
    Ok(Objective { id })
}

fn remove_objective(call: &mut Call, (): (), id: Either<Name, Native<Objective>>) -> Result<bool> {
    let id = match id {
        Either::Left(id) => id,
        Either::Right(objective) => objective.id.clone(),
    };
    let board = board_mut(call)?;
    board
        .display_name(&id)
        .ok_or_else(|| Throw::error("Failed to find the objective specified."))?;
    board.remove_objective(&id);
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
    let board = board_mut(call)?;
    let previous = board.displayed(slot);
    board.display(slot, displayed);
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
    store_score(call, &id, &who, score)
}

fn store_score(call: &mut Call, objective: &str, who: &Participant, score: i32) -> Result<()> {
    require_label_room(labels::has_room_for_score(call.stages()?, objective, who))?;
    board_mut(call)?.set_score(objective, who, Some(score));
    Ok(())
}

fn add_score(call: &mut Call, Objective { id }: Objective, who: Who, amount: i32) -> Result<i32> {
    let who = resolve(call, who)?;
    let Some(sum) = board(call)?.score(&id, &who).unwrap_or(0).checked_add(amount) else {
        return Err(Throw::error(format!(
            "Encountered an integer overflow when trying to modify objective score for participant '{}'.",
            who.display_name(call.world())
        )));
    };
    store_score(call, &id, &who, sum).map(|()| sum)
}

fn remove_participant(call: &mut Call, Objective { id }: Objective, who: Who) -> Result<bool> {
    let who = resolve(call, who)?;
    let board = board_mut(call)?;
    let had = board.score(&id, &who).is_some();
    board.set_score(&id, &who, None);
    Ok(had)
}
