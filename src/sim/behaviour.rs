//! Component groups and entity properties in the built-in world.

use std::collections::BTreeMap;

use super::Sim;
use crate::host::catalog::EntityType;
use crate::host::{Behaviours, BehavioursMut, EntityId, Name, Property};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Behaviour {
    groups: Vec<Name>,
    properties: BTreeMap<Name, Property>,
}

impl Behaviours for Sim {
    fn groups(&self, id: EntityId) -> &[Name] {
        self.entities.get(id).map_or(&[], |entity| &entity.behaviour.groups)
    }

    fn entity_property(&self, id: EntityId, name: &str) -> Option<Property> {
        self.entities.get(id)?.behaviour.properties.get(name).cloned()
    }
}

impl BehavioursMut for Sim {
    fn set_groups(&mut self, id: EntityId, groups: Vec<Name>, kind: EntityType) {
        self.entities
            .edit_info(id, |entity| (entity.behaviour.groups, entity.info.kind) = (groups, kind));
    }

    fn set_entity_property(&mut self, id: EntityId, name: Name, value: Property) {
        self.edit(id, |entity| _ = entity.behaviour.properties.insert(name, value));
    }
}
