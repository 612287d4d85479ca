//! Finds again the types of what a host has saved, or has kept since before a reload.

use std::fmt;

use super::*;
use crate::host::ItemStack;

/// Knows what the component groups in packs' files make of an entity.
pub(crate) trait ComponentGroups: Send + Sync {
    /// `None` if no pack has a file for this id, which has its namespace.
    fn entity_with(&self, id: &str, groups: &[Name]) -> Option<EntityType>;
}

impl fmt::Debug for dyn ComponentGroups {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ComponentGroups")
    }
}

impl BlockType {
    /// This block with saved states. A state or a value that it no longer has is left at its default.
    pub fn with_saved_states<'a>(
        self,
        states: impl IntoIterator<Item = (&'a Name, &'a StateValue)>,
    ) -> Permutation {
        let set = |block: Permutation, (name, value): (&Name, _)| {
            block.with_state(name, value).unwrap_or(block)
        };
        states.into_iter().fold(self.into(), set)
    }
}

impl Catalog {
    /// The type of an entity that was saved with these [groups](crate::host::Behaviours::groups): it
    /// has the hitbox, families and components that they give it.
    pub fn entity_with_groups(&self, id: &str, groups: &[Name]) -> Option<EntityType> {
        let plain = self.entity(id)?;
        let files = self.groups.as_ref().filter(|_| !groups.is_empty());
        Some(files.and_then(|files| files.entity_with(&plain.id(), groups)).unwrap_or(plain))
    }

    /// The same block as this catalogue defines it, for one that was made before a pack was reloaded.
    /// `None` if its type is gone.
    pub fn refresh_block(&self, block: &Permutation) -> Option<Permutation> {
        let kind = self.block(&block.block_type().definition().id)?;
        if std::ptr::eq(kind.definition(), block.block_type().definition()) {
            return Some(block.clone());
        }
        Some(kind.with_saved_states(block.states()))
    }

    /// Gives a stack the type that this catalogue has for its id, if it has one. A host's stand-in for
    /// a pack's item, or a type from before a reload, would have other facts.
    #[inline]
    pub fn refresh_item(&self, mut stack: ItemStack) -> ItemStack {
        if stack.kind.is_custom()
            && let Some(kind) = self.item(&stack.kind.definition().id)
        {
            stack.kind = kind;
        }
        stack
    }

    /// The types that packs and the host have added or replaced, which clients have to be told of.
    pub fn added_blocks(&self) -> impl Iterator<Item = &BlockType> {
        self.blocks.0.values()
    }

    /// As [`added_blocks`](Self::added_blocks), for items.
    pub fn added_items(&self) -> impl Iterator<Item = &ItemType> {
        self.items.0.values()
    }

    /// As [`added_blocks`](Self::added_blocks), for entities.
    pub fn added_entities(&self) -> impl Iterator<Item = &EntityType> {
        self.entities.0.values()
    }
}
