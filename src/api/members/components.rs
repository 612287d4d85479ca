//! Which components an entity has, and what all components share.

use std::rc::Rc;

use super::prelude::*;
use crate::host::EntityId;
use crate::table::ComponentKind;

/// The Rust side of an entity's component.
pub(super) struct EntityComponent {
    pub entity: EntityId,
    /// With its namespace.
    pub id: &'static str,
}

/// Whether an entity has a component.
type Presence = fn(&Call, EntityId) -> Result<bool>;

/// The entity components that have a model.
const MODELLED: &[(&str, Presence)] =
    &[("minecraft:health", |call, id| Ok(call.world().health(id).is_some()))];

pub(super) fn register(members: &mut Members) {
    members
        .class("Entity")
        .add("getComponent", get_component)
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

fn find(call: &Call, entity: EntityId, id: &str) -> Result<Option<&'static str>> {
    let bare = id.strip_prefix("minecraft:").unwrap_or(id);
    match MODELLED.iter().find(|(known, _)| known.strip_prefix("minecraft:") == Some(bare)) {
        Some((known, is_present)) => Ok(is_present(call, entity)?.then_some(known)),
        None if call.cx.script.surface.component_class(ComponentKind::Entity, id).is_some() => {
            Err(Throw::unmodelled(format!("the component minecraft:{bare} has no model")))
        }
        None => Ok(None),
    }
}

fn get_component(call: &mut Call, entity: EntityId, id: Text) -> Result<Option<Value>> {
    let Some(id) = find(call, entity, &id)? else { return Ok(None) };
    let class = call.cx.script.surface.component_class(ComponentKind::Entity, id);
    let make = |class| {
        Ok(call.cx.instance(
            class,
            Rc::new(EntityComponent { entity, id }),
            &[("typeId", call.value(id)?)],
        )?)
    };
    class.map(make).transpose()
}

fn is_valid(call: &mut Call, component: Native<EntityComponent>) -> Result<bool> {
    Ok(call.world().entity(component.entity).is_some()
        && find(call, component.entity, component.id)?.is_some())
}
