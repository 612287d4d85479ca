//! `EntityAttributeComponent`, for health.

use super::components::EntityComponent;
use super::prelude::*;
use crate::actions::{Die, writes};
use crate::host::{DamageCause, Health};

type Attribute = Native<EntityComponent>;

pub(super) fn register(members: &mut Members) {
    members
        .class("EntityAttributeComponent")
        .add("currentValue", |call: &mut Call, this: Attribute| {
            Ok(read(call, &this, "current")?.current)
        })
        .add("defaultValue", |call: &mut Call, this: Attribute| Ok(read(call, &this, "value")?.max))
        .add("effectiveMax", |call: &mut Call, this: Attribute| {
            Ok(read(call, &this, "effectiveMaxValue")?.max)
        })
        .add("effectiveMin", |call: &mut Call, this: Attribute| {
            read(call, &this, "effectiveMinValue").map(|_| 0.0)
        })
        .add("resetToDefaultValue", |call: &mut Call, this: Attribute| {
            write(call, &this, |health| health.max)
        })
        .add("resetToMaxValue", |call: &mut Call, this: Attribute| {
            write(call, &this, |health| health.max)
        })
        .add("resetToMinValue", |call: &mut Call, this: Attribute| write(call, &this, |_| 0.0))
        .add("setCurrentValue", set_current_value);
}

/// `name` is what the game calls the property when its owner is gone.
fn read(call: &Call, this: &Attribute, name: &str) -> Result<Health> {
    call.world()
        .health(this.entity)
        .ok_or_else(|| Throw::error(format!("Failed to get property '{name}'.")))
}

/// A write is no hurt: it passes no guard, and kills with the cause `override`.
fn write(call: &mut Call, this: &Attribute, value: impl FnOnce(&Health) -> f32) -> Result<()> {
    let health = call.world().health(this.entity).ok_or_else(Throw::stale)?;
    let value = value(&health);
    let (world, log) = call.writer()?;
    writes::set_health(world, log, this.entity, health, value);
    if health.is_alive() && value <= 0.0 {
        call.perform(Die { entity: this.entity, source: DamageCause::Override.into() })?;
    }
    Ok(())
}

fn set_current_value(call: &mut Call, this: Attribute, value: f32) -> Result<bool> {
    this.entity.check_in(call, "set property 'setCurrent'")?;
    let max = read(call, &this, "current")?.max;
    if !(0.0..=max).contains(&value) {
        return Err(Throw::out_of_bounds(0, Some("value"), value.into(), (0.0, max.into())));
    }
    write(call, &this, |_| value).map(|()| true)
}
