//! What has been shown, done and changed since the test's world was made.

use std::collections::VecDeque;

use super::{changes, methods, outcome};
use crate::api::Call;
use crate::api::binding::args::Text;
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::host::{Audience, Cue, Datum, EntityId, Record};
use crate::limits::MAX_TEST_HISTORY;
use crate::pipeline::{Action, Cursor, Entry, Logged, Ops, Outcome};
use crate::{Bridge, Sim};

/// The latest items, and how many there have been.
struct History<T> {
    kept: VecDeque<T>,
    count: usize,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { kept: VecDeque::new(), count: 0 }
    }
}

impl<T> History<T> {
    fn push(&mut self, item: T) {
        if self.kept.len() == MAX_TEST_HISTORY {
            self.kept.pop_front();
        }
        self.kept.push_back(item);
        self.count += 1;
    }
}

#[derive(Default)]
struct Recording {
    /// Each with the entities that it reached.
    cues: History<(Cue, Vec<EntityId>)>,
    outcomes: History<Outcome>,
    log: History<Entry>,
    cursor: Option<Cursor>,
}

pub(in crate::cli::test) fn start(bridge: &mut Bridge) {
    let recording = bridge.session.state::<Recording>();
    recording.borrow_mut().cursor = Some(bridge.pipeline().log().cursor());
    bridge.pipeline().observer =
        Some(Box::new(move |_, outcome, _| recording.borrow_mut().outcomes.push(outcome.clone())));
}

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "messages" => |call, player: Option<EntityId>| texts(call, player, "sendMessage")?,
    "titles" => |call, player: Option<EntityId>| texts(call, player, "setTitle")?,
    "actionBars" => |call, player: Option<EntityId>| texts(call, player, "setActionBar")?,
    "sounds" => |call, player: Option<EntityId>| texts(call, player, "playSound")?,
    "cues" => |call, player: Option<EntityId>| cues(call, player, |cue| {
        Some(Datum::from(Record::default().with("call", cue.call).with("args", cue.args.clone())))
    })?,
    "outcomes" => |call, action: Option<Text>| {
        let recording = call.cx.script.session.state::<Recording>();
        let all = &recording.borrow().outcomes.kept;
        let wanted = all.iter().filter(|one| action.as_ref().is_none_or(|action| one.action() == action));
        wanted.map(outcome::describe).collect::<Vec<_>>()
    },
    "changes" => |call| changes(call)?,
    "clear" => |call| {
        gather(call)?;
        let recording = call.cx.script.session.state::<Recording>();
        let cursor = recording.borrow_mut().cursor.take();
        recording.replace(Recording { cursor, ..Recording::default() });
    },
};

/// Takes in what is new. Who a broadcast reached is settled here, so do this before players come or go.
pub(super) fn gather(call: &mut Call) -> Result<()> {
    let recording = call.cx.script.session.state::<Recording>();
    let Recording { cues, log, cursor, .. } = &mut *recording.borrow_mut();
    let Ops { world, log: changes, .. } = call.ops()?;
    if let Some(cursor) = cursor {
        let is_shown =
            |entry: &&Entry| !matches!(&entry.what, Logged::Change(it) if !changes::is_shown(it));
        changes.read(cursor).filter(is_shown).for_each(|entry| log.push(entry.clone()));
    }
    let sim = world.as_any_mut().and_then(|world| world.downcast_mut::<Sim>());
    let shown =
        sim.ok_or_else(|| Throw::unmodelled("only the built-in world records"))?.take_cues();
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
        cues.push((cue, reached));
    }
    Ok(())
}

fn cues<T>(
    call: &mut Call,
    player: Option<EntityId>,
    pick: impl Fn(&Cue) -> Option<T>,
) -> Result<Vec<T>> {
    gather(call)?;
    let recording = call.cx.script.session.state::<Recording>();
    let all = &recording.borrow().cues.kept;
    let seen =
        all.iter().filter(|(_, reached)| player.is_none_or(|player| reached.contains(&player)));
    Ok(seen.filter_map(|(cue, _)| pick(cue)).collect())
}

fn texts(call: &mut Call, player: Option<EntityId>, method: &str) -> Result<Vec<String>> {
    cues(call, player, |cue| (cue.call == method).then(|| cue.text()))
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
    let recording = call.cx.script.session.state::<Recording>();
    Ok(recording.borrow().log.kept.iter().map(describe).collect())
}

/// Runs an action, and gives the outcome of the first `Caused` that it leads to, or else its own.
pub(super) fn perform_until<Caused: Action>(call: &mut Call, intent: impl Action) -> Result<Datum> {
    let recording = call.cx.script.session.state::<Recording>();
    let before = recording.borrow().outcomes.count;
    let own = call.perform(intent)?;
    let History { kept, count } = &recording.borrow().outcomes;
    let mut new = kept.range(kept.len().saturating_sub(count - before)..);
    Ok(outcome::describe(new.find(|outcome| outcome.action() == Caused::NAME).unwrap_or(&own)))
}
