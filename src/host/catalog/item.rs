//! Item types.

use std::sync::{Arc, LazyLock};

use super::EnchantmentType;
use super::handle::{self, Definition, Handle, Vanilla};
use crate::host::Name;
use crate::tsv::{self, Row};

static VANILLA: LazyLock<Vanilla<ItemDefinition>> =
    LazyLock::new(|| Vanilla::new(tsv::rows(include_str!("items.tsv")).map(read)));

fn read(mut row: Row) -> ItemDefinition {
    ItemDefinition {
        id: Name::fixed(row.text()),
        localization_key: Name::fixed(row.text()),
        use_ticks: None,
        dyeable: false,
        default_color: None,
        max_amount: row.number(),
        cooldown: row
            .optional_text()
            .map(|category| Cooldown { category: Name::fixed(category), ticks: row.number() }),
        block: row.optional_text().map(Name::fixed),
        tags: handle::names(row.text()),
        max_durability: row.optional_number(),
        enchantment_slot: row.optional_text().map(Name::fixed),
        composting_chance: row.optional_number(),
        attack_damage: row.optional_number().unwrap_or(0.0),
        armor: row.optional_text().map(|slot| Armor {
            slot: match slot {
                "head" => ArmorSlot::Head,
                "chest" => ArmorSlot::Chest,
                "legs" => ArmorSlot::Legs,
                _ => ArmorSlot::Feet,
            },
            points: row.number(),
            toughness: row.number(),
        }),
        leftover: None,
        food: row.optional_number().map(|nutrition| Food {
            nutrition,
            saturation_modifier: row.number(),
            can_always_eat: row.text() == "1",
        }),
    }
}

/// Where a piece of armour is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArmorSlot {
    /// Helmets, pumpkins and mob heads.
    Head,
    /// Chestplates and elytra.
    Chest,
    /// Leggings.
    Legs,
    /// Boots.
    Feet,
}

/// What an item does when worn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Armor {
    /// Where it is worn.
    pub slot: ArmorSlot,
    /// Armour points: a diamond set has 20.
    pub points: f32,
    /// Armour toughness: a diamond set has 8.
    pub toughness: f32,
}

/// What an item does when eaten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Food {
    /// The hunger points that it restores.
    pub nutrition: u32,
    /// It restores twice this much saturation for each hunger point.
    pub saturation_modifier: f32,
    /// Whether a player who is not hungry can eat it.
    pub can_always_eat: bool,
}

/// The wait after an item is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cooldown {
    /// Items of one category wait together.
    pub category: Name,
    /// How long it lasts.
    pub ticks: u32,
}

/// The facts about an item type.
#[derive(Clone, Debug)]
pub struct ItemDefinition {
    /// With its namespace.
    pub id: Name,
    /// What its name is translated under.
    pub localization_key: Name,
    /// The wait after it is used, if there is one.
    pub cooldown: Option<Cooldown>,
    /// How many make a full stack.
    pub max_amount: u8,
    /// The damage that it takes before it breaks, if it wears at all.
    pub max_durability: Option<u32>,
    /// What it adds to the damage of a bare hand, which is 1.
    pub attack_damage: f32,
    /// What it does when worn.
    pub armor: Option<Armor>,
    /// What it does when eaten.
    pub food: Option<Food>,
    /// The id of the item that eating it leaves behind. Vanilla items name none.
    pub leftover: Option<Name>,
    /// The ticks that a pack's item takes to use, if its file says.
    pub use_ticks: Option<u32>,
    /// Whether its file has `minecraft:dyeable`. Leather armour does not.
    pub dyeable: bool,
    /// Its red, green and blue before it is dyed, each from 0 to 1, if its file says.
    pub default_color: Option<[f32; 3]>,
    /// The chance in a hundred that it fills a layer of a composter, if one takes it.
    pub composting_chance: Option<u8>,
    /// Decides its enchantments, spelt as in `minecraft:enchantable`: `sword`, `armor_head`, `all`.
    pub enchantment_slot: Option<Name>,
    /// The id of the block that it places.
    pub block: Option<Name>,
    /// Its tags, such as `minecraft:is_sword`.
    pub tags: Vec<Name>,
}

impl ItemDefinition {
    /// An item whose file has no components: it stacks to 64 and does nothing.
    pub fn new(id: &str) -> Self {
        Self {
            id: Name::namespaced(id),
            localization_key: format!("item.{id}").into(),
            cooldown: None,
            use_ticks: None,
            dyeable: false,
            default_color: None,
            max_amount: 64,
            max_durability: None,
            attack_damage: 0.0,
            armor: None,
            food: None,
            composting_chance: None,
            leftover: None,
            enchantment_slot: None,
            block: None,
            tags: Vec::new(),
        }
    }
}

impl Definition for ItemDefinition {
    fn id(&self) -> &Name {
        &self.id
    }
}

/// A kind of item, such as `minecraft:diamond_sword`. Types with one id are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ItemType(Handle<ItemDefinition>);

impl ItemType {
    /// Finds a vanilla item by its id, with or without `minecraft:`.
    pub fn vanilla(id: &str) -> Option<Self> {
        VANILLA.get(id).map(Self)
    }

    /// Every vanilla item.
    pub fn all() -> impl Iterator<Item = Self> {
        VANILLA.all().map(Self)
    }

    /// An item that a pack or a host defines.
    pub fn custom(definition: ItemDefinition) -> Self {
        Self(Handle::Custom(Arc::new(definition)))
    }

    /// All that is known about it.
    pub fn definition(&self) -> &ItemDefinition {
        &self.0
    }

    /// Its id, with the namespace.
    #[inline]
    pub fn id(&self) -> Name {
        self.0.id.clone()
    }

    /// Whether it is `minecraft:air`, which stands for no item.
    pub fn is_air(&self) -> bool {
        self.0.id == "minecraft:air"
    }

    /// Whether a pack or a host defines it.
    pub(crate) fn is_custom(&self) -> bool {
        matches!(self.0, Handle::Custom(_))
    }

    /// See [`ItemDefinition::localization_key`].
    pub(crate) fn localization_key(&self) -> Name {
        self.0.localization_key.clone()
    }

    /// See [`ItemDefinition::max_amount`].
    pub(crate) fn max_amount(&self) -> u8 {
        self.0.max_amount
    }

    /// See [`ItemDefinition::max_durability`].
    pub fn max_durability(&self) -> Option<u32> {
        self.0.max_durability
    }

    /// See [`ItemDefinition::attack_damage`].
    pub(crate) fn attack_damage(&self) -> f32 {
        self.0.attack_damage
    }

    /// What it does when worn, if it can be.
    #[inline]
    pub(crate) fn armor(&self) -> Option<Armor> {
        self.0.armor
    }

    /// What it does when eaten, if it can be.
    pub(crate) fn food(&self) -> Option<Food> {
        self.0.food
    }

    /// Whether it has a tag, as written in [`tags`](Self::tags).
    pub(crate) fn has_tag(&self, tag: &str) -> bool {
        self.0.tags.iter().any(|own| own == tag)
    }

    /// Whether it can be eaten.
    pub fn is_food(&self) -> bool {
        self.0.food.is_some()
    }

    /// Whether it takes any enchantment.
    pub(crate) fn is_enchantable(&self) -> bool {
        self.0.enchantment_slot.is_some()
    }

    /// Whether it takes this enchantment, other enchantments aside.
    pub fn accepts(&self, enchantment: EnchantmentType) -> bool {
        self.0.enchantment_slot.as_ref().is_some_and(|slot| enchantment.fits(slot))
    }

    /// See [`ItemDefinition::block`].
    pub(crate) fn block(&self) -> Option<Name> {
        self.0.block.clone()
    }

    /// See [`ItemDefinition::tags`].
    pub(crate) fn tags(&self) -> &[Name] {
        &self.0.tags
    }
}
