//! `EntityAttributeComponent`: health, hunger, movement speed and the like.

use super::components::EntityComponent;
use crate::actions::Die;
use crate::api::members::prelude::*;
use crate::host::catalog::bare;
use crate::host::{Attribute, DamageCause, EntityId, Gauge, ScriptEnum};

type This = Native<EntityComponent>;

pub(crate) fn register(members: &mut Members) {
    // A getter's error has the game's inner name for the property.
    let getter = |name: &'static str, pick: fn(Gauge) -> f32| {
        move |call: &mut Call, this: This| {
            let gone = || Throw::error(format!("Failed to get property '{name}'."));
            read(call, &this).map(pick).ok_or_else(gone)
        }
    };
    let reset = |pick: fn(Gauge) -> f32| {
        move |call: &mut Call, this: This| {
            write(call, &this, pick(read(call, &this).ok_or_else(Throw::stale)?))
        }
    };
    members
        .class("EntityAttributeComponent")
        .add("currentValue", getter("current", |gauge| gauge.current))
        .add("defaultValue", getter("value", |gauge| gauge.default))
        .add("effectiveMax", getter("effectiveMaxValue", |gauge| gauge.max))
        .add("effectiveMin", getter("effectiveMinValue", |_| 0.0))
        .add("resetToDefaultValue", reset(|gauge| gauge.default))
        .add("resetToMaxValue", reset(|gauge| gauge.max))
        .add("resetToMinValue", reset(|_| 0.0))
        .add("setCurrentValue", set_current_value);
}

/// `None` for health, which the host keeps apart.
fn attribute(this: &This) -> Option<Attribute> {
    Attribute::from_spelling(bare(this.id))
}

#[inline]
fn read(call: &Call, this: &This) -> Option<Gauge> {
    if let Some(attribute) = attribute(this) {
        return call.world().states()?.attribute(this.entity, attribute);
    }
    let health = call.world().health(this.entity)?;
    let default = health.max - crate::ops::extra_health(call.world(), this.entity);
    Some(Gauge { current: health.current, default, max: health.max })
}

fn write(call: &mut Call, this: &This, value: f32) -> Result<()> {
    match attribute(this) {
        Some(attribute) => Ok(call.ops()?.set_attribute(this.entity, attribute, value)?),
        None => write_health(call, this.entity, value),
    }
}

/// A write is no hurt: it passes no guard, and kills with the cause `override`.
fn write_health(call: &mut Call, entity: EntityId, value: f32) -> Result<()> {
    let health = call.world().health(entity).ok_or_else(Throw::stale)?;
    call.ops()?.set_health(entity, health, value);
    if health.is_alive() && value <= 0.0 {
        call.perform(Die { entity, source: DamageCause::Override.into() })?;
    }
    Ok(())
}

fn set_current_value(call: &mut Call, this: This, value: f32) -> Result<bool> {
    this.entity.check_in(call, "set property 'setCurrent'")?;
    let max = read(call, &this).ok_or_else(Throw::stale)?.max;
    if !(0.0..=max).contains(&value) {
        return Err(Throw::out_of_bounds(0, Some("value"), value.into(), (0.0, max.into())));
    }
    write(call, &this, value).map(|()| true)
}
