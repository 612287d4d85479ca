//! What has been shown, done and changed since the test's world was made.

use super::arguments::{Viewer, require};
use super::history::History;
use super::{changes, methods, outcome, wording};
use crate::actions::{self, *};
use crate::api::binding::args::Text;
use crate::api::binding::library::Function;
use crate::api::binding::throw::Result;
use crate::api::{Call, Session};
use crate::cli::test::state::TestState;
use crate::host::{Audience, Cue, Datum, EntityId, Record, World};
use crate::limits::MAX_KEPT_CUES;
use crate::pipeline::{Action, Cursor, Entry, Logged, Ops, Outcome};
use crate::{Bridge, Sim};

#[derive(Default)]
pub(in crate::cli::test) struct Recording {
    /// Each with the entities that it reached.
    cues: History<(Cue, Vec<EntityId>)>,
    outcomes: History<Outcome>,
    log: History<Entry>,
    cursor: Option<Cursor>,
}

pub(in crate::cli::test) fn start(bridge: &mut Bridge) {
    let recording = TestState::of(&bridge.session).recording.clone();
    recording.borrow_mut().cursor = Some(bridge.pipeline().log().cursor());
    bridge.pipeline().observer = Some(Box::new(move |_, outcome, _| {
        recording.borrow_mut().outcomes.push(outcome.action(), outcome.clone());
    }));
}

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "messages" => |call, player: Viewer| texts(call, player, "sendMessage")?,
    "titles" => |call, player: Viewer| texts(call, player, "setTitle")?,
    "actionBars" => |call, player: Viewer| texts(call, player, "setActionBar")?,
    "sounds" => |call, player: Viewer| texts(call, player, "playSound")?,
    "cues" => |call, player: Viewer| cues(call, player, None, |cue| {
        Datum::from(Record::default().with("call", cue.call).with("args", cue.args.clone()))
    })?,
    "outcomes" => |call, action: Option<Text>| outcomes(call, action.as_deref())?,
    "changes" => |call| changes(call)?,
    "clear" => |call| {
        gather(call)?;
        let recording = TestState::of(&call.cx.script.session).recording.clone();
        let cursor = recording.borrow_mut().cursor.take();
        recording.replace(Recording { cursor, ..Recording::default() });
    },
};

/// Takes in what is new. Who a broadcast reached is settled here, so do this before players come or go.
pub(super) fn gather(call: &mut Call) -> Result<()> {
    let recording = TestState::of(&call.cx.script.session).recording.clone();
    let session = &call.cx.script.session;
    let Ops { world, log: changes, .. } = call.ops()?;
    if let Recording { log, cursor: Some(cursor), .. } = &mut *recording.borrow_mut() {
        let is_shown =
            |entry: &&Entry| !matches!(&entry.what, Logged::Change(it) if !changes::is_shown(it));
        let missed = cursor.missed();
        changes.read(cursor).filter(is_shown).for_each(|entry| log.push("", entry.clone()));
        log.has_gap |= cursor.missed() > missed;
    }
    if let Some(sim) = world.as_any_mut().and_then(|world| world.downcast_mut()) {
        gather_cues(session, sim);
    }
    Ok(())
}

/// Also called after each tick, since the world keeps only so many.
pub(in crate::cli::test) fn gather_cues(session: &Session, world: &mut Sim) {
    let shown = world.take_cues();
    if shown.is_empty() {
        return;
    }
    let recording = TestState::of(session).recording.clone();
    let cues = &mut recording.borrow_mut().cues;
    cues.has_gap |= shown.len() == MAX_KEPT_CUES;
    let online = world.players().map(|players| players.online()).unwrap_or_default();
    for cue in shown {
        let reached = match cue.audience {
            Audience::Entity(id) => vec![id],
            Audience::Everyone => online.clone(),
            Audience::Dimension(place) => {
                let is_there = |id: &EntityId| {
                    world.entity(*id).is_some_and(|entity| entity.dimension == place)
                };
                online.iter().copied().filter(is_there).collect()
            }
        };
        cues.push(cue.call, (cue, reached));
    }
}

fn cues<T>(
    call: &mut Call,
    player: Option<EntityId>,
    method: Option<&str>,
    show: impl Fn(&Cue) -> T,
) -> Result<Vec<T>> {
    gather(call)?;
    let recording = TestState::of(&call.cx.script.session).recording.clone();
    let history = &recording.borrow().cues;
    let all = history.read(method)?;
    let seen = all.filter(|(_, reached)| player.is_none_or(|player| reached.contains(&player)));
    Ok(seen.map(|(cue, _)| show(cue)).collect())
}

fn texts(call: &mut Call, player: Option<EntityId>, method: &str) -> Result<Vec<String>> {
    cues(call, player, Some(method), |cue| {
        cue.args.first().map(wording::flatten).unwrap_or_default()
    })
}

impl Registry for Vec<&'static str> {
    fn add<A: Action>(&mut self) {
        self.push(A::NAME);
    }
}

fn outcomes(call: &Call, action: Option<&str>) -> Result<Vec<Datum>> {
    let recording = TestState::of(&call.cx.script.session).recording.clone();
    let history = &recording.borrow().outcomes;
    if let Some(name) = action.filter(|name| !history.has(name)) {
        // These have no before-event, and so are not registered.
        let mut names = vec![Attack::NAME, Die::NAME, EndUse::NAME, HitBlock::NAME, Join::NAME];
        names.extend([LayEgg::NAME, Respawn::NAME, Swing::NAME, TriggerEvent::NAME]);
        actions::register(&mut names);
        names.sort_unstable();
        let unknown = || format!("no action is named {name}; there are {}", names.join(", "));
        require(names.contains(&name), unknown)?;
    }
    Ok(history.read(action)?.map(outcome::describe).collect())
}

fn changes(call: &mut Call) -> Result<Vec<Datum>> {
    gather(call)?;
    let describe = |Entry { tick, what }: &Entry| {
        let (kind, fields) = match what {
            Logged::Rejection(action, veto) => {
                ("veto", outcome::veto(veto).with("action", *action))
            }
            Logged::Change(change) => changes::describe(change),
        };
        fields.with("kind", kind).with("tick", *tick as f64).into()
    };
    let recording = TestState::of(&call.cx.script.session).recording.clone();
    Ok(recording.borrow().log.read(None)?.map(describe).collect())
}

/// Runs an action, and gives the outcome of the first `Caused` that it leads to, or else its own.
pub(super) fn perform_until<Caused: Action>(call: &mut Call, intent: impl Action) -> Result<Datum> {
    let recording = TestState::of(&call.cx.script.session).recording.clone();
    let before = recording.borrow().outcomes.count;
    let own = call.perform(intent)?;
    let history = &recording.borrow().outcomes;
    Ok(outcome::describe(history.first_since(Caused::NAME, before).unwrap_or(&own)))
}
