//! Entities, their components and effects, and a player's controls.

use super::OldCall;
use crate::api::members::entity::components::EntityComponent;
use crate::api::members::prelude::*;
use crate::host::EntityId;
use crate::host::catalog::bare;

/// The properties of `PlayerInputPermissions`, each with its `InputPermissionCategory`.
const CONTROLS: [(&str, f64); 2] = [("cameraEnabled", 1.0), ("movementEnabled", 2.0)];

pub(super) fn register(members: &mut Members) {
    members
        .class("Entity")
        .adapt("applyKnockback", apply_knockback)
        .adapt("getComponent", |old| unless_removed(old, Value::UNDEFINED))
        .adapt("getComponents", |old| unless_removed(old, old.cx.realm.array(&[])?))
        .adapt("hasComponent", |old| unless_removed(old, Value::bool(false)));
    members.class("EntityComponent").adapt("entity", |old| unless_removed(old, Value::UNDEFINED));
    members
        .class("EntityInventoryComponent")
        .adapt("container", |old| unless_removed(old, Value::UNDEFINED));
    members.class("EntityAttributeComponent").adapt("setCurrentValue", set_current_value);
    members.class("Effect").adapt("typeId", without_namespace);
    members.class("EffectType").adapt("getName", without_namespace);
    members
        .class("ScreenDisplay")
        .adapt("resetHudElements", |old| old.forward("resetHudElementsVisibility", &[]));
    for (name, category) in CONTROLS {
        members
            .class("PlayerInputPermissions")
            .adapt(name, move |old| {
                old.forward("isPermissionCategoryEnabled", &[Value::number(category)])
            })
            .adapt_setter(name, move |old| {
                let args = [Value::number(category), Value::bool(old.argument(0)?)];
                old.forward("setPermissionCategory", &args)
            });
    }
}

/// 1.x takes a direction and a strength, and 2.x their product.
fn apply_knockback(old: OldCall<'_>) -> Result<Value> {
    let (x, z, strength): (f32, f32, f32) = (old.argument(0)?, old.argument(1)?, old.argument(2)?);
    let lift: f32 = old.argument(3)?;
    let length = f64::from(x).hypot(z.into());
    let scale = if length > 0.0 { f64::from(strength) / length } else { 0.0 };
    let [x, z] = [x, z].map(|part| Value::number(f64::from(part) * scale));
    let force = old.cx.realm.record(&[("x", x), ("z", z)])?;
    old.forward("applyKnockback", &[force, Value::number(lift.into())])
}

/// Gives `instead` where 2.x throws because the entity has left the world.
fn unless_removed(old: OldCall<'_>, instead: Value) -> Result<Value> {
    let owner = || Native::<EntityComponent>::receive(old.invocation).map(|it| it.entity);
    let is_removed = match EntityId::receive(old.invocation).or_else(owner) {
        Some(id) => old.cx.with_world(|call| Ok(call.world().entity(id).is_none()))?,
        None => false,
    };
    if is_removed { Ok(instead) } else { old.unchanged() }
}

/// 2.x throws for a value outside the attribute's range.
fn set_current_value(old: OldCall<'_>) -> Result<Value> {
    let value: f32 = old.argument(0)?;
    let bound = |name| old.cx.read::<f32>(old.forward(name, &[])?);
    // If the entity is gone, the method's own error says so best.
    let clamped = match (bound("effectiveMin"), bound("effectiveMax")) {
        (Ok(min), Ok(max)) => value.max(min).min(max),
        _ => value,
    };
    old.forward("setCurrentValue", &[Value::number(clamped.into())])
}

fn without_namespace(old: OldCall<'_>) -> Result<Value> {
    let id = old.unchanged()?;
    match old.cx.read::<Option<Text>>(id)? {
        Some(text) => Ok(old.cx.realm.string(bare(&text))?),
        None => Ok(id),
    }
}
