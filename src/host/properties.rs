//! Dynamic properties: what packs store in a world.

use serde::{Deserialize, Serialize};

use super::{EntityId, Name};

/// The value of a dynamic property.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Property {
    /// A boolean.
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// A string.
    Text(Name),
    /// A vector, which the game keeps as three `f32`.
    Vector([f32; 3]),
}

impl Property {
    /// The bytes that the game counts for this value under `key`.
    pub fn byte_count(&self, key: &str) -> usize {
        let value = match self {
            Self::Bool(_) => 1,
            Self::Number(_) => 8,
            Self::Text(text) => text.len() + 1,
            Self::Vector(_) => 12,
        };
        key.len() + 1 + value
    }
}

/// What a dynamic property is stored on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Owner {
    /// The world itself.
    World,
    /// An entity.
    Entity(EntityId),
}

/// Reads dynamic properties. Each pack has its own; `pack` is its uuid, or its name if it has none.
pub trait Properties {
    /// One property.
    fn property(&self, owner: Owner, pack: &str, key: &str) -> Option<Property>;

    /// The keys of a pack's properties on one owner.
    fn keys(&self, owner: Owner, pack: &str) -> Vec<Name>;

    /// The sum of [`Property::byte_count`] over a pack's properties on one owner. Some packs ask
    /// after every write, so a host that keeps a running total should give it here.
    fn byte_count(&self, owner: Owner, pack: &str) -> usize {
        let bytes = |key: &Name| Some(self.property(owner, pack, key)?.byte_count(key));
        self.keys(owner, pack).iter().filter_map(bytes).sum()
    }
}

/// Writes dynamic properties.
pub trait PropertiesMut: Properties {
    /// Stores a property, or deletes it if `value` is `None`.
    fn set_property(&mut self, owner: Owner, pack: &str, key: &str, value: Option<Property>);
}
