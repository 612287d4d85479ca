//! The world, its blocks, and `system`.

use super::OldCall;
use crate::api::members::block::components::BlockComponent;
use crate::api::members::catalogued;
use crate::api::members::prelude::*;
use crate::host::BlockAt;
use crate::host::catalog::bare;

const OLD_FLUID_CONTAINER: &str = "minecraft:fluidContainer";
const FLUID_CONTAINER: &str = "minecraft:fluid_container";

pub(super) fn register(members: &mut Members) {
    members.class("World").cues(&["playSound"]);
    members.class("Block").adapt("getComponent", get_component);
    members.class("System").adapt("waitTicks", |old| match old.argument::<u32>(0)? {
        // Promises wait for the next tick anyway.
        0 => Err(Throw::out_of_bounds(0, None, 0.0, (1.0, f64::INFINITY))),
        _ => old.unchanged(),
    });
}

fn get_component(old: OldCall<'_>) -> Result<Value> {
    let is_fluid = bare(&old.argument::<Text>(0)?) == bare(OLD_FLUID_CONTAINER);
    let Some(at) = BlockAt::receive(old.invocation).filter(|_| is_fluid) else {
        return old.unchanged();
    };
    old.cx.with_world(|call| {
        let found =
            catalogued::get_as::<BlockComponent>(call, &at, FLUID_CONTAINER, OLD_FLUID_CONTAINER)?;
        call.value(found)
    })
}
