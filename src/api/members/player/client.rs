//! What a player's client reports, and which of its controls work.

use std::rc::Rc;

use super::basics;
use super::basics::{PlayerPart, players};
use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;
use crate::host::{ClientInfo, EntityId, Input, script_enum};

script_enum! {
    enum Button as "InputButton" { Jump = "Jump", Sneak = "Sneak" }
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("Player")
        .add("clientSystemInfo", system_info)
        .add("getPing", |call: &mut Call, id: EntityId| Ok(client(call, id)?.ping))
        .add("graphicsMode", |call: &mut Call, id: EntityId| Ok(client(call, id)?.graphics));
    members
        .class("InputInfo")
        .add("lastInputModeUsed", |call: &mut Call, this: PlayerPart| Ok(input(call, this)?.mode))
        .add("touchOnlyAffectsHotbar", |call: &mut Call, this: PlayerPart| {
            Ok(input(call, this)?.touch_only_affects_hotbar)
        })
        .add("getButtonState", button_state)
        .add("getMovementVector", |call: &mut Call, this: PlayerPart| {
            let [x, y] = input(call, this)?.movement;
            call.object(&[("y", call.value(y)?), ("x", call.value(x)?)])
        });
    members
        .class("PlayerInputPermissions")
        .add(
            "isPermissionCategoryEnabled",
            |call: &mut Call, PlayerPart(id), category: Declared| {
                Ok(basics::read(call, id)?.locked_inputs >> category.variant() & 1 == 0)
            },
        )
        .add("setPermissionCategory", set_permission);
}

fn client(call: &Call, id: EntityId) -> Result<ClientInfo> {
    Ok(players(call)?.client(id).needs("Players::client")?)
}

fn input(call: &Call, PlayerPart(id): PlayerPart) -> Result<Input> {
    Ok(players(call)?.input(id).needs("Players::input")?)
}

fn system_info(call: &mut Call, id: EntityId) -> Result<Value> {
    let client = client(call, id)?;
    let own_fields = [
        ("memoryTier", call.value(client.memory_tier)?),
        ("platformType", call.value(client.platform)?),
        ("maxRenderDistance", call.value(client.max_render_distance)?),
        ("locale", call.value(client.locale)?),
    ];
    Ok(call.cx.instance(call.cx.class_id("ClientSystemInfo")?, Rc::new(()), &own_fields)?)
}

fn button_state(call: &mut Call, this: PlayerPart, button: Button) -> Result<&'static str> {
    let input = input(call, this)?;
    let is_held = match button {
        Button::Jump => input.jump,
        Button::Sneak => input.sneak,
    };
    Ok(if is_held { "Pressed" } else { "Released" })
}

fn set_permission(
    call: &mut Call,
    PlayerPart(id): PlayerPart,
    category: Declared,
    enabled: bool,
) -> Result<()> {
    basics::read(call, id)?;
    Ok(call.ops()?.permit_input(id, category.variant(), enabled)?)
}
