//! The object `sim`: what players and the world do, and what they have been shown.

mod arguments;
mod blocks;
mod changes;
mod forms;
mod hidden_rows;
mod history;
mod mobs;
mod movement;
mod outcome;
mod raise;
mod recording;
pub(super) mod restart;
mod verbs;
mod wording;

pub(super) use recording::{Recording, gather_cues, start as start_recording};
pub(super) use restart::Awaited;
pub(super) use verbs::InUse;

use super::{clock, library};
use crate::api::binding::library::Function;
use crate::api::binding::library::functions;
use crate::api::binding::throw::{Result, Throw};
use crate::api::{Phase, RealmContext};
use crate::engine::{Key, Property, Value};

/// Lists methods of `sim`, each as its name and a closure over the world and its typed arguments.
macro_rules! methods {
    ($($name:literal => |$call:ident $(, $argument:ident: $type:ty)*| $body:expr),+ $(,)?) => {
        &[$(($name, |cx, _invocation| {
            $crate::cli::test::sim::require_test(cx, $name)?;
            let mut _indices = 0..;
            $(
                let index = _indices.next().unwrap_or_default();
                let $argument = <$type as $crate::cli::test::sim::arguments::Argument>::read(
                    cx, _invocation, index, concat!("sim.", $name),
                )?;
            )*
            $crate::cli::test::sim::arguments::require_no_more(_invocation, _indices.start, concat!("sim.", $name))?;
            cx.with_world(|$call| {
                let result = $body;
                $call.value(result)
            })
        })),+]
    };
}

use methods;

const TIME: &[(&str, Function)] = methods! {
    "setDate" => |call, milliseconds: f64| clock::set(call.cx, milliseconds),
    "skipTicks" => |call, count: u32| {
        let now = call.stages()?.pipeline.skip(count.into());
        call.cx.script.session.tick.set(now)
    },
};

pub(super) fn object(cx: RealmContext<'_>) -> Result<Value> {
    let tick: &[(_, Function)] = &[("tick", library::tick)];
    let methods = [
        tick,
        TIME,
        verbs::METHODS,
        blocks::METHODS,
        movement::METHODS,
        raise::METHODS,
        mobs::METHODS,
        recording::METHODS,
        forms::METHODS,
        restart::METHODS,
    ]
    .concat();
    // `record` would prepare the engine to make many objects of this shape.
    let sim = cx.realm.record(&[])?;
    for (name, method) in functions(cx, &methods)? {
        cx.realm.define(sim, Key::Text(name), Property::Plain(method))?;
    }
    Ok(sim)
}

pub(super) fn require_test(cx: RealmContext<'_>, method: &str) -> Result<()> {
    let place = match cx.phase() {
        Phase::Default => return Ok(()),
        Phase::Early => "while the file loads",
        Phase::Restricted(_) => "inside a before-event",
    };
    Err(Throw::error(format!(
        "sim.{method} belongs in a test or a hook, and cannot be used {place}"
    )))
}
