//! The enchantments that loot functions give.

use super::{Range, weighted};
use crate::host::catalog::{EnchantmentType, ItemType};
use crate::host::{ItemStack, Random};

/// What an enchanting table never offers.
const TREASURE: [EnchantmentType; 4] = [
    EnchantmentType::BINDING,
    EnchantmentType::FROST_WALKER,
    EnchantmentType::MENDING,
    EnchantmentType::VANISHING,
];

/// What only a table that names it gives.
const NEVER_RANDOM: [EnchantmentType; 3] =
    [EnchantmentType::SOUL_SPEED, EnchantmentType::SWIFT_SNEAK, EnchantmentType::WIND_BURST];

/// The levels of an enchanting table's best offer.
const BEST_OFFER: f64 = 30.0;

/// A book becomes an enchanted book.
pub(super) fn enchant(stack: &mut ItemStack, kind: EnchantmentType, level: i32) {
    if stack.kind.id() == "minecraft:book"
        && let Some(enchanted) = ItemType::vanilla("enchanted_book")
    {
        stack.kind = enchanted;
    }
    let enchantments = &mut stack.details_mut().enchantments;
    enchantments.retain(|(own, _)| *own != kind);
    enchantments.push((kind, level.clamp(1, kind.max_level().into()) as u8));
}

/// One of the enchantments that could still be added.
fn draw(stack: &ItemStack, treasure: bool, random: &mut Random) -> Option<EnchantmentType> {
    let present = &stack.details().enchantments;
    let open: Vec<_> = EnchantmentType::all()
        .filter(|kind| !NEVER_RANDOM.contains(kind) && (treasure || !TREASURE.contains(kind)))
        .filter(|&kind| stack.kind.accepts(kind))
        .filter(|&kind| present.iter().all(|&(own, _)| own != kind && !own.excludes(kind)))
        .collect();
    weighted(&open, |_| 1.0, random).copied()
}

/// One enchantment, at any of its levels.
pub(super) fn randomly(stack: &mut ItemStack, treasure: bool, random: &mut Random) {
    if let Some(kind) = draw(stack, treasure, random) {
        enchant(stack, kind, Range(1.0, kind.max_level().into()).draw(random));
    }
}

/// One enchantment or more. Both their number and their strength grow with `levels`.
pub(super) fn with_levels(stack: &mut ItemStack, levels: i32, treasure: bool, random: &mut Random) {
    let (share, mut left) = (f64::from(levels) / BEST_OFFER, levels);
    while let Some(kind) = draw(stack, treasure, random) {
        enchant(stack, kind, (f64::from(kind.max_level()) * share).round() as i32);
        if random.below(50) as i32 > left {
            break;
        }
        left /= 2;
    }
}
