//! `serde` for types, which are written as their ids and looked up again when they are read.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::*;

thread_local! {
    /// `serde` passes no context down, so the catalogue of [`Catalog::deserializing`] is kept here.
    static CURRENT: RefCell<Catalog> = RefCell::default();
}

impl Catalog {
    /// Runs `read`, in which `serde` finds types in this catalogue. Anywhere else it finds only the
    /// vanilla ones. An id that it cannot find is an error: no stand-in is made up.
    ///
    /// ```
    /// use beforehand::host::ItemStack;
    /// use beforehand::host::catalog::{Catalog, ItemDefinition, ItemType};
    ///
    /// let mut catalog = Catalog::default();
    /// catalog.add_item(ItemType::custom(ItemDefinition::new("demo:wand")));
    /// let wand = ItemStack::new(catalog.item("demo:wand").unwrap(), 1);
    ///
    /// let json = serde_json::to_string(&wand)?;
    /// assert_eq!(catalog.deserializing(|| serde_json::from_str::<ItemStack>(&json))?, wand);
    /// assert!(serde_json::from_str::<ItemStack>(&json).is_err());
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn deserializing<R>(&self, read: impl FnOnce() -> R) -> R {
        /// Puts the outer catalogue back, also on a panic.
        struct Restore(Catalog);

        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(std::mem::take(&mut self.0));
            }
        }

        let _restore = Restore(CURRENT.replace(self.clone()));
        read()
    }
}

fn unknown<E: Error>(what: &str, id: impl fmt::Display) -> E {
    E::custom(format_args!("no loaded pack defines the {what} `{id}`"))
}

macro_rules! by_id {
    ($($type:ty as $what:literal: $find:expr,)+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.id())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = String::deserialize(deserializer)?;
                let find: fn(&Catalog, &str) -> Option<Self> = $find;
                CURRENT.with_borrow(|catalog| find(catalog, &id)).ok_or_else(|| unknown($what, id))
            }
        }
    )+};
}

by_id! {
    BlockType as "block": Catalog::block,
    ItemType as "item": Catalog::item,
    EntityType as "entity": Catalog::entity,
    BiomeType as "biome": |_, id| BiomeType::vanilla(id),
    EffectType as "effect": |_, id| EffectType::vanilla(id),
    EnchantmentType as "enchantment": |_, id| EnchantmentType::vanilla(id),
    PotionType as "potion": |_, id| PotionType::vanilla(id),
}

/// States go by name, since a pack may reorder them.
#[derive(Serialize, Deserialize)]
struct NamedStates {
    block: BlockType,
    states: BTreeMap<Name, StateValue>,
}

impl Serialize for Permutation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let states = self.states().map(|(name, value)| (name.clone(), value.clone())).collect();
        NamedStates { block: self.block_type().clone(), states }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Permutation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let NamedStates { block, states } = NamedStates::deserialize(deserializer)?;
        Ok(block.with_saved_states(&states))
    }
}
