//! `sim.restart` and `sim.reload`.
//!
//! The scripts start again in new realms, so that nothing is left of their variables, globals and
//! changes to prototypes. The test goes on in the old realm, which keeps only its way to the world.

use super::{recording, require_test};
use crate::actions::{Leave, upkeep};
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::api::{Access, Call, Callback, Phase, RealmContext};
use crate::cli::test::state::TestState;
use crate::engine::Value;
use crate::host::{ChunkRequest, Event, Players};
use crate::ops::labels::each_entity;
use crate::pack::Resolved;
use crate::{Bridge, Error, ErrorKind, Pack, Report, Sim};

#[derive(Clone, Copy)]
enum Kind {
    Restart,
    Reload,
}

/// What the test awaits, with the function that lets it go on.
#[derive(Default)]
pub(in crate::cli::test) struct Awaited {
    request: Option<(Kind, Callback)>,
    has_warned: bool,
}

pub(super) const METHODS: &[(&str, Function)] = &[
    ("restart", |cx, _| ask(cx, Kind::Restart, "restart")),
    ("reload", |cx, _| ask(cx, Kind::Reload, "reload")),
];

fn ask(cx: RealmContext<'_>, kind: Kind, method: &str) -> Result<Value> {
    require_test(cx, method)?;
    let awaited = TestState::of(&cx.script.session).restart.clone();
    if awaited.borrow().request.is_some() {
        return Err(Throw::error(
            "await sim.restart() or sim.reload() before you call either again",
        ));
    }
    if !std::mem::replace(&mut awaited.borrow_mut().has_warned, true) {
        let warnings = stale_imports(&cx.script.pack);
        warnings.into_iter().for_each(|it| cx.script.session.report(Report::Warning(it)));
    }
    let deferred = cx.deferred()?;
    awaited.borrow_mut().request = Some((kind, Callback::new(cx, deferred.resolve)));
    Ok(deferred.promise)
}

/// A warning for each file from which the test takes names. Through those it could read what a real
/// restart would have lost.
fn stale_imports(pack: &Pack) -> Vec<Error> {
    let Some((entry, Ok(module))) = pack.entry().map(|entry| (entry, pack.module(entry))) else {
        return Vec::new();
    };
    let stale = module.requests().iter().filter(|request| {
        (request.takes_namespace || !request.names.is_empty())
            && matches!(pack.resolve(entry, &request.specifier), Ok(Resolved::File(_)))
    });
    let warnings = stale.map(|request| {
        let message = format!(
            "what the test imports from {} still has its old variables after a restart or a reload",
            request.specifier
        );
        let hint = "check what the new scripts do through `world` and `sim`";
        module
            .text
            .place(Error::new(ErrorKind::Unmodelled, message).with_hint(hint), request.offset)
    });
    warnings.collect()
}

/// Does what the test has asked for, if anything, and gives the function that lets it go on.
pub(in crate::cli::test) fn serve(bridge: &mut Bridge, world: &mut Sim) -> Option<Callback> {
    let (kind, resolve) = TestState::of(&bridge.session).restart.borrow_mut().request.take()?;
    let done = match kind {
        Kind::Restart => restart(bridge, world, &resolve),
        Kind::Reload => bridge.reload_all(world),
    };
    done.unwrap_or_else(|error| bridge.session.report(Report::Error(error)));
    Some(resolve)
}

fn restart(bridge: &mut Bridge, world: &mut Sim, test: &Callback) -> Result<(), Error> {
    let packs: Vec<_> = bridge.packs().map(|loaded| loaded.pack).collect();
    bridge.end_tick(world, &[]);
    for player in world.online() {
        record(bridge, world, test);
        bridge.perform(world, Leave::new(player));
        bridge.stages(world).ops().request_chunks(ChunkRequest::LoadAround(player));
    }
    bridge.shutdown(world);
    // The entities of players' chunks and of ticking areas go now, while no script listens.
    upkeep::settle_chunks(&mut bridge.stages(world));
    bridge.end_tick(world, &[]);
    record(bridge, world, test);
    *world = Sim::from_bytes(&world.to_bytes()?, &bridge.catalog_with(&packs)?)?;
    bridge.load(world, packs)?;
    let log = bridge.pipeline().log();
    each_entity(world, |entity| log.record(Event::new("entityLoad").with("entity", entity)));
    bridge.end_tick(world, &[]);
    Ok(())
}

/// Keeps what has been shown for `sim.messages` and the like, while its audience is still there.
fn record(bridge: &mut Bridge, world: &mut Sim, test: &Callback) {
    let access = &mut Access::Full(bridge.stages(world));
    _ = test.script.enter(Phase::Default, |cx| recording::gather(&mut Call { cx, access }).is_ok());
}
