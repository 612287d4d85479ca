//! The kinds of block, item, entity, effect, enchantment, potion and biome.
//!
//! Each type describes itself, so no registry is needed to read one, and a vanilla type is cloned
//! without allocation or atomics. A [`Catalog`] finds types by id, with those that packs add.
//!
//! ```
//! use beforehand::host::catalog::{Catalog, EntityDefinition, EntityType};
//!
//! let mut catalog = Catalog::default();
//! assert_eq!(catalog.block("stone").unwrap().resistance(), 6.0);
//!
//! let boss = EntityDefinition { max_health: Some(300.0), ..EntityDefinition::new("demo:boss") };
//! catalog.add_entity(EntityType::custom(boss));
//! assert_eq!(catalog.entity("demo:boss").unwrap().max_health(), Some(300.0));
//! ```

mod biome;
mod block;
mod by_id;
mod effect;
mod enchantment;
mod entity;
mod entity_components;
mod entity_properties;
mod handle;
mod item;
pub(crate) mod light;
mod listed;
pub(crate) mod old;
mod permutation;
mod potion;
mod saved;
mod state;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use biome::BiomeType;
pub use block::{BlockDefinition, BlockShape, BlockType};
pub use effect::EffectType;
pub use enchantment::EnchantmentType;
pub use entity::{EntityDefinition, EntityType};
pub(crate) use entity_properties::{PropertyValues, vanilla_properties};
pub(crate) use handle::bare;
pub use item::{Armor, ArmorSlot, Cooldown, Food, ItemDefinition, ItemType};
pub use permutation::{Permutation, StateError};
pub use potion::PotionType;
pub(crate) use saved::ComponentGroups;
pub use state::{StateDefinition, StateValue};

use crate::host::Name;

/// The types that a world knows: the vanilla ones, and added ones, which replace any of their id.
///
/// Ids may leave out `minecraft:`. Lists give the vanilla types first, then added ones by id.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    blocks: Added<BlockType>,
    items: Added<ItemType>,
    entities: Added<EntityType>,
    pub(crate) groups: Option<Arc<dyn ComponentGroups>>,
}

impl Catalog {
    /// Adds a block type. To let players hold it, add an item that places it too.
    pub fn add_block(&mut self, block: BlockType) {
        self.blocks.insert(&block.id(), block);
    }

    /// Adds an item type.
    pub fn add_item(&mut self, item: ItemType) {
        self.items.insert(&item.id(), item);
    }

    /// Adds an entity type.
    pub fn add_entity(&mut self, entity: EntityType) {
        self.entities.insert(&entity.id(), entity);
    }

    /// Adds all that `later` has added.
    pub(crate) fn extend(&mut self, later: &Self) {
        self.blocks.extend(&later.blocks);
        self.items.extend(&later.items);
        self.entities.extend(&later.entities);
    }

    /// Finds a block type.
    pub fn block(&self, id: &str) -> Option<BlockType> {
        self.blocks.get(id).or_else(|| BlockType::vanilla(id))
    }

    /// Finds an item type.
    pub fn item(&self, id: &str) -> Option<ItemType> {
        self.items.get(id).or_else(|| ItemType::vanilla(id))
    }

    /// Finds a block type as the game does where one is asked for, by an old name such as `wool` too.
    pub(crate) fn block_by_any_name(&self, id: &str) -> Option<BlockType> {
        self.block(id).or_else(|| old::block_varieties(id).next())
    }

    /// The same, for an item type.
    pub(crate) fn item_by_any_name(&self, id: &str) -> Option<ItemType> {
        self.item(id).or_else(|| self.item(&old::item_varieties(id).next()?.1.id()))
    }

    /// The variety that a data value picks of an item with an old name, as 14 picks red `wool`.
    pub(crate) fn item_variety(&self, id: &str, data: i32) -> Option<ItemType> {
        self.item(&old::item_varieties(id).find(|(own, _)| *own == data)?.1.id())
    }

    /// Finds an entity type.
    pub fn entity(&self, id: &str) -> Option<EntityType> {
        self.entities.get(id).or_else(|| EntityType::vanilla(id))
    }

    /// Every block type.
    pub fn blocks(&self) -> impl Iterator<Item = BlockType> {
        self.blocks.after(BlockType::all(), BlockType::id)
    }

    /// Every item type.
    pub fn items(&self) -> impl Iterator<Item = ItemType> {
        self.items.after(ItemType::all(), ItemType::id)
    }

    /// Every entity type.
    pub fn entities(&self) -> impl Iterator<Item = EntityType> {
        self.entities.after(EntityType::all(), EntityType::id)
    }
}

/// Added types of one kind, keyed without `minecraft:` so that no lookup has to build an id.
#[derive(Clone, Debug)]
struct Added<T>(Arc<BTreeMap<Box<str>, T>>);

impl<T> Default for Added<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone> Added<T> {
    fn insert(&mut self, id: &str, added: T) {
        Arc::make_mut(&mut self.0).insert(handle::bare(id).into(), added);
    }

    fn extend(&mut self, later: &Self) {
        if self.0.is_empty() {
            self.0 = later.0.clone();
        } else if !later.0.is_empty() {
            Arc::make_mut(&mut self.0).extend(BTreeMap::clone(&later.0));
        }
    }

    fn get(&self, id: &str) -> Option<T> {
        self.0.get(handle::bare(id)).cloned()
    }

    fn after(
        &self,
        vanilla: impl Iterator<Item = T>,
        id: fn(&T) -> Name,
    ) -> impl Iterator<Item = T> {
        vanilla.filter(move |entry| self.get(&id(entry)).is_none()).chain(self.0.values().cloned())
    }
}
