//! Registering GameTests. The game runs one only when a command asks, and here none ever runs: a
//! host gets the cue `gametest.register` or the like, and then one for each setting.

use crate::api::Callback;
use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;
use crate::host::{Audience, Cue, Datum, Name};

/// The Rust side of a `RegistrationBuilder`: the test's name, as `class:name`.
#[derive(Clone)]
struct Registration(Name);
receiver!(Registration);

const SETTINGS: [&str; 11] = [
    "gametest.batch",
    "gametest.maxAttempts",
    "gametest.maxTicks",
    "gametest.padding",
    "gametest.required",
    "gametest.requiredSuccessfulAttempts",
    "gametest.rotateTest",
    "gametest.setupTicks",
    "gametest.structureLocation",
    "gametest.structureName",
    "gametest.tag",
];

pub(crate) fn register(members: &mut Members) {
    let method = |cue: &'static str| cue.trim_start_matches("gametest.");
    members.class("@minecraft/server-gametest");
    for cue in ["gametest.register", "gametest.registerAsync"] {
        members.recorded_only(method(cue)).add(
            method(cue),
            move |call: &mut Call, (): (), class: Name, name: Name, _: Callback| {
                let name = Name::from(format!("{class}:{name}"));
                record(call, cue, vec![name.clone().into()]);
                Ok(New("RegistrationBuilder", Registration(name)))
            },
        );
    }
    for cue in ["gametest.setAfterBatchCallback", "gametest.setBeforeBatchCallback"] {
        members.recorded_only(method(cue)).add(
            method(cue),
            move |call: &mut Call, (): (), batch: Name, _: Callback| {
                record(call, cue, vec![batch.into()]);
                Ok(())
            },
        );
    }
    members.class("RegistrationBuilder");
    for cue in SETTINGS {
        members.recorded_only(method(cue)).add(
            method(cue),
            move |call: &mut Call, (this, Registration(test)): (Value, _), value: Declared| {
                record(call, cue, vec![test.into(), value.0]);
                Ok(this)
            },
        );
    }
}

fn record(call: &mut Call, name: &'static str, args: Vec<Datum>) {
    call.show(Cue { audience: Audience::Everyone, call: name, args });
}
