//! Which components an entity has, and what all components share.

use std::rc::Rc;

use crate::api::members::block::components::BlockComponent;
use crate::api::members::item::holders::has_container;
use crate::api::members::prelude::*;
use crate::host::{ContainerId, EntityId};
use crate::table::{ClassId, ComponentKind};

/// The Rust side of an entity's component.
pub(crate) struct EntityComponent {
    pub entity: EntityId,
    /// With its namespace.
    pub id: &'static str,
}

/// Whether an entity has a component.
type Presence = fn(&Call, EntityId) -> Result<bool>;

/// The entity components that a part of the host of their own answers for.
const MODELLED: &[(&str, Presence)] = &[
    ("minecraft:health", |call, id| Ok(call.world().health(id).is_some())),
    ("minecraft:inventory", |call, id| has_container(call, ContainerId::Entity(id))),
    ("minecraft:equippable", |call, id| Ok(call.entity(id)?.kind.is_player())),
    ("minecraft:item", |call, id| has_container(call, ContainerId::Dropped(id))),
    ("minecraft:cursor_inventory", |call, id| has_container(call, ContainerId::Cursor(id))),
    ("minecraft:ender_inventory", |call, id| has_container(call, ContainerId::EnderChest(id))),
];

pub(crate) fn register(members: &mut Members) {
    members
        .class("Entity")
        .add("getComponent", get_component)
        .add("getComponents", get_components)
        .add("hasComponent", |call: &mut Call, entity: EntityId, id: Text| {
            Ok(find(call, entity, &id)?.is_some())
        });
    members.class("Component").add("isValid", is_valid);
    members.class("EntityComponent").add(
        "entity",
        |call: &mut Call, component: Native<EntityComponent>| {
            component.entity.check(call).map(|()| component.entity)
        },
    );
}

/// Whether an entity has the component with this namespaced id; `None` if nothing here can tell.
fn has(call: &Call, entity: EntityId, id: &str) -> Result<Option<bool>> {
    match MODELLED.iter().find(|(known, _)| *known == id) {
        Some((_, is_present)) => is_present(call, entity).map(Some),
        None => super::plain_components::has(call, entity, id),
    }
}

/// The class and namespaced id of the component that a script means, if the entity has it.
fn find(call: &Call, entity: EntityId, id: &str) -> Result<Option<(ClassId, &'static str)>> {
    let surface = call.cx.script.surface;
    let Some(class) = surface.component_class(ComponentKind::Entity, id) else { return Ok(None) };
    let Some(id) = surface.class(class).component_id() else { return Ok(None) };
    let is_present = has(call, entity, id)?.ok_or_else(|| {
        Throw::unmodelled(format!("it is not known whether this entity has the component {id}"))
    })?;
    Ok(is_present.then_some((class, id)))
}

fn make(call: &Call, entity: EntityId, (class, id): (ClassId, &'static str)) -> Result<Value> {
    let own_fields = [("typeId", call.value(id)?)];
    Ok(call.cx.instance(class, Rc::new(EntityComponent { entity, id }), &own_fields)?)
}

fn get_component(call: &mut Call, entity: EntityId, id: Text) -> Result<Option<Value>> {
    find(call, entity, &id)?.map(|found| make(call, entity, found)).transpose()
}

/// Leaves out the components that the entity is not known to have.
fn get_components(call: &mut Call, entity: EntityId) -> Result<Vec<Value>> {
    let (surface, base) = (call.cx.script.surface, call.cx.class_id("EntityComponent")?);
    let classes = (0..).zip(surface.classes()).filter(|&(class, _)| call.cx.is_a(class, base));
    let all = classes.filter_map(|(index, class)| Some((ClassId(index), class.component_id()?)));
    let all: Vec<_> = all.map(|found| (found, has(call, entity, found.1).ok().flatten())).collect();
    let unknown = all.iter().filter(|(_, has)| has.is_none()).map(|((_, id), _)| *id);
    crate::api::members::catalogued::warn_of_left_out(call, unknown);
    all.iter()
        .filter(|(_, has)| *has == Some(true))
        .map(|(found, _)| make(call, entity, *found))
        .collect()
}

fn is_valid(call: &mut Call, (this, ()): (Value, ())) -> Result<bool> {
    let data = call.cx.instance_of(this).ok_or_else(Throw::stale)?.data;
    if let Some(&EntityComponent { entity, id }) = data.downcast_ref() {
        return Ok(call.world().entity(entity).is_some() && find(call, entity, id)?.is_some());
    }
    // An item's component keeps its stack alive.
    Ok(data.downcast_ref::<BlockComponent>().is_none_or(|component| component.is_valid(call)))
}
