//! What entities wear and hold.

use super::catalog::EnchantmentType;
use super::{DamageCause, EntityId, ItemStack, script_enum};

script_enum! {
    /// A place where an entity wears or holds something.
    pub enum EquipmentSlot as "EquipmentSlot" {
        Head = "Head",
        Chest = "Chest",
        Legs = "Legs",
        Feet = "Feet",
        Body = "Body",
        Mainhand = "Mainhand",
        Offhand = "Offhand",
    }
}

/// How well an entity is protected from one kind of damage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Defence {
    /// Armour points.
    pub armor: f32,
    /// Armour toughness.
    pub toughness: f32,
    /// Protection points from enchantments.
    pub protection: f32,
}

impl EquipmentSlot {
    /// The names that commands and entity files give the slots.
    pub(crate) const NAMES: [(&str, Self); 7] = [
        ("slot.weapon.mainhand", Self::Mainhand),
        ("slot.weapon.offhand", Self::Offhand),
        ("slot.armor.head", Self::Head),
        ("slot.armor.chest", Self::Chest),
        ("slot.armor.legs", Self::Legs),
        ("slot.armor.feet", Self::Feet),
        ("slot.armor.body", Self::Body),
    ];
}

impl Defence {
    /// Adds what a worn item gives against `cause`.
    pub fn wearing(mut self, item: &ItemStack, cause: DamageCause) -> Self {
        let Some(armor) = item.kind.armor() else { return self };
        self.armor += armor.points;
        self.toughness += armor.toughness;
        for &(enchantment, level) in &item.details().enchantments {
            let weight = match enchantment {
                EnchantmentType::PROTECTION => 1.0,
                EnchantmentType::FIRE_PROTECTION if cause.is_fire() => 2.0,
                EnchantmentType::BLAST_PROTECTION if cause.is_explosion() => 2.0,
                EnchantmentType::PROJECTILE_PROTECTION if cause == DamageCause::Projectile => 2.0,
                EnchantmentType::FEATHER_FALLING if cause.is_fall() => 3.0,
                _ => 0.0,
            };
            self.protection += weight * f32::from(level);
        }
        self
    }
}

/// Reads equipment.
pub trait Equipment {
    /// What an entity has in a slot. A player's main hand is their selected hotbar slot.
    fn item(&self, id: EntityId, slot: EquipmentSlot) -> Option<ItemStack>;

    /// An entity's defence against `cause`; by default, that of the four pieces that it wears.
    fn defence(&self, id: EntityId, cause: DamageCause) -> Defence {
        [EquipmentSlot::Head, EquipmentSlot::Chest, EquipmentSlot::Legs, EquipmentSlot::Feet]
            .into_iter()
            .filter_map(|slot| self.item(id, slot))
            .fold(Defence::default(), |defence, item| defence.wearing(&item, cause))
    }
}

/// Writes equipment.
pub trait EquipmentMut: Equipment {
    /// Fills or empties a slot.
    fn set_item(&mut self, id: EntityId, slot: EquipmentSlot, item: Option<ItemStack>);
}
