//! Component groups and entity properties in the built-in world.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Sim;
use super::entities::Entity;
use crate::host::catalog::{Catalog, EntityType};
use crate::host::{Behaviours, BehavioursMut, EntityId, Name, Property};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Behaviour {
    groups: Vec<Name>,
    properties: BTreeMap<Name, Property>,
    timers: BTreeMap<Name, u64>,
}

impl Entity {
    /// A saved type is only an id. This gives it what its groups add.
    pub fn apply_groups(&mut self, catalog: &Catalog) {
        if let Some(kind) = catalog.entity_with_groups(&self.info.kind.id(), &self.behaviour.groups)
        {
            self.info.kind = kind;
        }
    }
}

impl Behaviours for Sim {
    fn groups(&self, id: EntityId) -> Cow<'_, [Name]> {
        self.entities.get(id).map_or_default(|entity| entity.behaviour.groups[..].into())
    }

    fn entity_property(&self, id: EntityId, name: &str) -> Option<Property> {
        self.entities.get(id)?.behaviour.properties.get(name).cloned()
    }

    fn component_timer(&self, id: EntityId, name: &str) -> Option<u64> {
        self.entities.get(id)?.behaviour.timers.get(name).copied()
    }
}

impl BehavioursMut for Sim {
    fn set_groups(&mut self, id: EntityId, groups: Vec<Name>, kind: EntityType) {
        self.entities
            .edit_info(id, |entity| (entity.behaviour.groups, entity.info.kind) = (groups, kind));
    }

    fn set_component_timer(&mut self, id: EntityId, name: Name, end: Option<u64>) {
        self.edit(id, |entity| match end {
            Some(end) => _ = entity.behaviour.timers.insert(name, end),
            None => _ = entity.behaviour.timers.remove(&name),
        });
    }

    fn set_entity_property(&mut self, id: EntityId, name: Name, value: Property) {
        self.edit(id, |entity| _ = entity.behaviour.properties.insert(name, value));
    }
}
