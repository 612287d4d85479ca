//! Item stacks.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalog::{EnchantmentType, ItemType, PotionType};
use super::{Datum, Name, Payload, Property, script_enum};

/// Some items of one type. It is a value: cloning is cheap, and no clone changes another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ItemStack {
    /// Their type.
    pub kind: ItemType,
    /// How many there are, at least 1.
    pub amount: u8,
    details: Option<Arc<ItemDetails>>,
}

/// What sets a stack apart from a new one of its type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ItemDetails {
    /// The data value of a type that still has them, such as a bed's colour or an arrow's tip. Only
    /// commands and structure files set it.
    pub data: u16,
    /// Its custom name.
    pub name_tag: Option<Name>,
    /// The lines under its name, each a string or a `RawMessage`.
    pub lore: Vec<Datum>,
    /// The durability that it has lost.
    pub damage: u32,
    /// Whether it never wears.
    pub unbreakable: bool,
    /// Its enchantments, with their levels.
    pub enchantments: Vec<(EnchantmentType, u8)>,
    /// Whether a player keeps it on dying.
    pub keep_on_death: bool,
    /// Whether a player can move it.
    pub lock_mode: ItemLockMode,
    /// The blocks that it can break in adventure mode, by id.
    pub can_destroy: Vec<Name>,
    /// The blocks that it can be placed on in adventure mode, by id.
    pub can_place_on: Vec<Name>,
    /// The red, green and blue of its dye, each from 0 to 1.
    pub color: Option<[f32; 3]>,
    /// What is in it, if it is a potion.
    pub potion: PotionType,
    /// What is written in it, if it is a book.
    pub book: Book,
    /// The id of the item that it will shoot, if it is a loaded crossbow.
    pub loaded_with: Option<Name>,
    /// Its dynamic properties, by pack and key.
    #[serde(with = "pairs")]
    pub properties: BTreeMap<(Name, Name), Property>,
    /// What else the host keeps on it. Scripts cannot see or change this.
    pub payload: Option<Payload>,
}

impl Default for ItemDetails {
    fn default() -> Self {
        PLAIN.clone()
    }
}

/// What is written in a book.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Book {
    /// Each a string, a `RawMessage`, or an array of those.
    pub pages: Vec<Datum>,
    /// Its title, once it is signed.
    pub title: Option<Name>,
    /// Who signed it.
    pub author: Option<Name>,
}

script_enum! {
    /// How an item is locked in a player's inventory.
    pub enum ItemLockMode as "ItemLockMode" { None = "none", Inventory = "inventory", Slot = "slot" }
}

static PLAIN: ItemDetails = ItemDetails {
    data: 0,
    name_tag: None,
    lore: Vec::new(),
    damage: 0,
    unbreakable: false,
    enchantments: Vec::new(),
    keep_on_death: false,
    lock_mode: ItemLockMode::None,
    can_destroy: Vec::new(),
    can_place_on: Vec::new(),
    color: None,
    potion: PotionType::WATER,
    book: Book { pages: Vec::new(), title: None, author: None },
    loaded_with: None,
    properties: BTreeMap::new(),
    payload: None,
};

impl ItemStack {
    /// A stack of new items.
    pub fn new(kind: ItemType, amount: u8) -> Self {
        Self { kind, amount, details: None }
    }

    /// The level of one of its enchantments; 0 if it lacks it.
    pub(crate) fn enchantment_level(&self, kind: EnchantmentType) -> u8 {
        let found = self.details().enchantments.iter().find(|(own, _)| *own == kind);
        found.map_or(0, |&(_, level)| level)
    }

    /// The same items in another number; `None` for 0.
    pub fn with_amount(&self, amount: u8) -> Option<Self> {
        (amount > 0).then(|| Self { amount, ..self.clone() })
    }

    /// Whether the two differ in nothing but their amounts.
    pub fn is_like(&self, other: &Self) -> bool {
        let (own, theirs) = (self.details(), other.details());
        self.kind == other.kind && (std::ptr::eq(own, theirs) || own == theirs)
    }

    /// Whether the two can share a slot, room aside.
    pub fn stacks_with(&self, other: &Self) -> bool {
        self.kind.max_amount() > 1 && self.is_like(other)
    }

    /// Its name, lore, wear and so on.
    pub fn details(&self) -> &ItemDetails {
        self.details.as_deref().unwrap_or(&PLAIN)
    }

    /// Its name, lore, wear and so on, to change.
    pub fn details_mut(&mut self) -> &mut ItemDetails {
        Arc::make_mut(self.details.get_or_insert_with(|| Arc::new(PLAIN.clone())))
    }
}

impl PartialEq for ItemStack {
    fn eq(&self, other: &Self) -> bool {
        self.amount == other.amount && self.is_like(other)
    }
}

/// A map as a list of pairs, since the keys of a JSON object can only be strings.
mod pairs {
    use serde::{Deserializer, Serializer};

    use super::*;

    type Map = BTreeMap<(Name, Name), Property>;

    pub fn serialize<S: Serializer>(map: &Map, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Map, D::Error> {
        Vec::deserialize(deserializer).map(Map::from_iter)
    }
}
