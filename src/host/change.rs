//! What has happened to a world.

use super::catalog::{EntityType, Permutation};
use super::{BlockAt, DamageSource, Datum, EntityId, Name, Record};

/// One thing that has happened. Most are delivered to scripts as after-events.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// A hit landed: `entityHurt`.
    Hurt {
        /// Who was hit.
        entity: EntityId,
        /// How hard, before absorption.
        damage: f32,
        /// By what.
        source: DamageSource,
    },
    /// An entity's health changed: `entityHealthChanged`.
    Health {
        /// Whose.
        entity: EntityId,
        /// What it was.
        old: f32,
        /// What it became, below 0 after an overkill.
        new: f32,
    },
    /// A block was replaced. Scripts have no event for this.
    Block {
        /// Where.
        at: BlockAt,
        /// What is there now.
        block: Permutation,
    },
    /// An entity left the world: `entityRemove`.
    Removed {
        /// Which.
        entity: EntityId,
        /// What it was.
        kind: EntityType,
    },
    /// Any other after-event.
    Event(Event),
}

/// An after-event, by the names that the typings give it and its fields.
///
/// ```
/// # use beforehand::host::{EntityId, Event};
/// # let (zombie, villager) = (EntityId(1), EntityId(2));
/// let event = Event::new("entityHitEntity").with("damagingEntity", zombie).with("hitEntity", villager);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Its property of `world.afterEvents` or `system.afterEvents`.
    pub name: &'static str,
    /// Its fields. A method such as `getImpactedBlocks()` reads the field `impactedBlocks`.
    pub fields: Record,
}

impl Event {
    /// An event with no fields yet.
    pub fn new(name: &'static str) -> Self {
        // Room for the fields of any of the common events, so that adding them never reallocates.
        Self { name, fields: Record(Vec::with_capacity(6)) }
    }

    /// Adds a field.
    pub fn with(self, name: impl Into<Name>, value: impl Into<Datum>) -> Self {
        Self { fields: self.fields.with(name, value), ..self }
    }
}

impl From<Event> for Change {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl Change {
    /// The name of the after-event that this raises.
    pub fn event_name(&self) -> Option<&'static str> {
        match self {
            Self::Hurt { .. } => Some("entityHurt"),
            Self::Health { .. } => Some("entityHealthChanged"),
            Self::Block { .. } => None,
            Self::Removed { .. } => Some("entityRemove"),
            Self::Event(event) => Some(event.name),
        }
    }

    /// The fields of the after-event that this raises.
    pub fn fields(&self) -> Record {
        let fields = Record::default();
        match *self {
            Self::Hurt { entity, damage, source } => fields
                .with("hurtEntity", entity)
                .with("damage", damage)
                .with("damageSource", source),
            Self::Health { entity, old, new } => {
                fields.with("entity", entity).with("oldValue", old).with("newValue", new)
            }
            Self::Block { .. } => fields,
            Self::Removed { entity, ref kind } => fields
                .with("removedEntityId", entity.to_string())
                .with("typeId", kind.id())
                .with("removedEntity", entity),
            Self::Event(ref event) => event.fields.clone(),
        }
    }
}
