//! What an entity's file lets its events change: component groups, entity properties and timers.

use std::borrow::Cow;

use super::catalog::EntityType;
use super::{EntityId, Name, Property};

/// Reads component groups and entity properties.
pub trait Behaviours {
    /// An entity's active component groups, in the order in which they were added.
    fn groups(&self, id: EntityId) -> Cow<'_, [Name]>;

    /// An entity property, if it has been set. Otherwise its file's default applies.
    fn entity_property(&self, id: EntityId, name: &str) -> Option<Property>;

    /// The tick at which one of an entity's timers ends, if it has been set. Components such as
    /// `minecraft:timer` wait on these. In a world that stores none they do not run, and the bridge
    /// warns of that.
    fn component_timer(&self, id: EntityId, name: &str) -> Option<u64> {
        let _ = (id, name);
        None
    }

    /// Whether [`BehavioursMut::run_event`] carries out the events of this type. If not, a script that
    /// triggers one is warned that it changes nothing.
    fn knows_events(&self, kind: &EntityType) -> bool {
        let _ = kind;
        false
    }
}

/// Writes component groups and entity properties.
pub trait BehavioursMut: Behaviours {
    /// Stores an entity's groups. `kind` is its own type with the families, hitbox and components
    /// that they give it, to be given back by [`World::entity`](super::World::entity).
    fn set_groups(&mut self, id: EntityId, groups: Vec<Name>, kind: EntityType);

    /// Stores an entity property.
    fn set_entity_property(&mut self, id: EntityId, name: Name, value: Property);

    /// Stores the end of a [timer](Behaviours::component_timer), or with `None` forgets it.
    fn set_component_timer(&mut self, id: EntityId, name: Name, end: Option<u64>) {
        let _ = (id, name, end);
    }

    /// Runs an event of an entity that no loaded pack defines, such as a creeper's
    /// `minecraft:start_exploding`. By default nothing happens.
    fn run_event(&mut self, id: EntityId, event: &str) {
        let _ = (id, event);
    }
}
