//! `Entity`: the events and the properties of its file.

use crate::ErrorKind;
use crate::actions::trigger_event::{SetProperty, TriggerEvent};
use crate::api::members::prelude::*;
use crate::definitions::{EntityFile, Misfit};
use crate::host::catalog::EntityType;
use crate::host::{EntityId, Name, Property};
use crate::limits::MAX_DEFERRED_ACTIONS;
use crate::pipeline::Action;

pub(crate) fn register(members: &mut Members) {
    members
        .class("Entity")
        .add("getProperty", |call: &mut Call, id: EntityId, name: Text| {
            id.check(call)?;
            Ok(call.definitions().property(call.world(), id, &name))
        })
        .add("setProperty", set_property)
        .add("resetProperty", reset_property)
        .add("triggerEvent", |call: &mut Call, id: EntityId, event: Name| {
            require_event(call, &call.entity(id)?.kind, &event, 0)?;
            after_this_tick(call, TriggerEvent::new(id, event))
        });
}

fn file<'a>(call: &'a Call, kind: &EntityType) -> Option<&'a EntityFile> {
    call.definitions().entity(&kind.id())
}

/// Checks that an event can be the type's. Those of a type with no file are unknown: any but one in a
/// pack's namespace may be the game's, so it is left to the host, and the author is told.
pub(crate) fn require_event(call: &Call, kind: &EntityType, event: &str, index: u8) -> Result<()> {
    let (id, file) = (kind.id(), file(call, kind));
    if file.is_some_and(|file| file.has_event(event)) {
        return Ok(());
    }
    let is_of_a_pack = event.split_once(':').is_some_and(|(space, _)| space != "minecraft");
    if file.is_some() || (is_of_a_pack && kind.is_built_in()) {
        return Err(Throw::invalid_value(
            index,
            format_args!("The event {event} does not exist on {id}"),
        ));
    }
    if !call.world().behaviours().is_some_and(|host| host.knows_events(kind)) {
        let message =
            format!("the event {event} changes nothing here: no pack has a file for {id}");
        call.cx.script.warn(call.cx.error_here(ErrorKind::Unmodelled, message));
    }
    Ok(())
}

fn after_this_tick(call: &mut Call, intent: impl Action) -> Result<()> {
    call.ops()?.require(Part::Behaviours)?;
    call.stages()?.pipeline.defer(intent).ok_or_else(|| {
        let what = "entity events and properties are waiting for the next tick";
        Throw::new("RangeError", format!("More than {MAX_DEFERRED_ACTIONS} {what}."))
    })
}

fn missing(name: &str, kind: &EntityType) -> String {
    format!("Property \"{name}\" does not exist on Entity of type \"{}\".", kind.id())
}

fn set_property(call: &mut Call, entity: EntityId, name: Name, value: Property) -> Result<()> {
    let kind = call.entity(entity)?.kind;
    let spec = call.definitions().property_spec(&kind.id(), &name);
    let spec = spec.ok_or_else(|| Throw::invalid_value(0, missing(&name, &kind)))?;
    let value = spec.accept(value).map_err(|misfit| match misfit {
        Misfit::Type(expected) => Throw::invalid_type(0, &format!("{expected} property")),
        Misfit::NotListed => Throw::invalid_type(1, "enum property"),
        Misfit::Range(number, bounds) => Throw::out_of_bounds(1, Some(&name), number, bounds),
    })?;
    after_this_tick(call, SetProperty { entity, name, value })
}

fn reset_property(call: &mut Call, entity: EntityId, name: Name) -> Result<Property> {
    let kind = call.entity(entity)?.kind;
    let spec = call.definitions().property_spec(&kind.id(), &name);
    let value = spec.ok_or_else(|| Throw::error(missing(&name, &kind)))?.default.clone();
    after_this_tick(call, SetProperty { entity, name, value: value.clone() }).map(|()| value)
}
