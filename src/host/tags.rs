//! The words that label an entity.

use std::borrow::Cow;

use super::{EntityId, Name};

/// Reads tags and name tags.
pub trait Tags {
    /// An entity's tags.
    fn of(&self, id: EntityId) -> Cow<'_, [Name]>;

    /// The name shown above an entity; empty if it has none.
    fn name_tag(&self, id: EntityId) -> Cow<'_, str>;

    /// Whether an entity has a tag.
    fn has(&self, id: EntityId, tag: &str) -> bool {
        self.of(id).iter().any(|own| own == tag)
    }

    /// How many tags an entity has.
    fn tag_count(&self, id: EntityId) -> usize {
        self.of(id).len()
    }
}

/// Writes tags and name tags.
pub trait TagsMut: Tags {
    /// Gives an entity a tag that it does not have.
    fn add_tag(&mut self, id: EntityId, tag: Name);

    /// Takes a tag away.
    fn remove_tag(&mut self, id: EntityId, tag: &str);

    /// Sets the name shown above an entity.
    fn set_name_tag(&mut self, id: EntityId, name: Name);
}
