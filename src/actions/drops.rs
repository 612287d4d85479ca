//! What a block leaves behind.

use super::items;
use crate::definitions::loot;
use crate::definitions::loot::Occasion;
use crate::host::catalog::{Catalog, EnchantmentType, Permutation};
use crate::host::{BlockAt, ContainerId, ItemStack, Random, World, WorldMut};
use crate::pipeline::{ChangeLog, Resources};

/// Rolls the drops of a block that is broken with `tool`.
pub(crate) fn roll(
    block: &Permutation,
    tool: Option<&ItemStack>,
    resources: &Resources,
    random: &mut Random,
) -> Vec<ItemStack> {
    let item = |id: &str| Catalog::of(resources).item(id);
    let kind = block.block_type();
    let occasion = Occasion { tool, ..Occasion::default() };
    let has_silk_touch = occasion.level(EnchantmentType::SILK_TOUCH) > 0;
    if let Some(itself) = has_silk_touch.then(|| item(&kind.id())).flatten() {
        return vec![ItemStack::new(itself, 1)];
    }
    if let Some(stacks) = loot::of_block(resources, block, occasion, random) {
        return stacks;
    }
    let Some(usual) = kind.drop_item().and_then(|id| item(&id)) else { return Vec::new() };
    let fortune = occasion.level(EnchantmentType::FORTUNE);
    let is_lucky = fortune > 0 && kind.id().ends_with("_ore");
    let amount = if is_lucky { random.below(u32::from(fortune) + 2).clamp(1, 64) } else { 1 };
    vec![ItemStack::new(usual, amount as u8)]
}

/// What a block holds, which spills when it is destroyed.
pub(super) fn contents(world: &dyn World, at: BlockAt) -> Vec<ItemStack> {
    let mut stacks = Vec::new();
    if let Some(inventories) = world.inventories() {
        inventories.filled(ContainerId::Block(at), &mut |_, stack| stacks.push(stack.clone()));
    }
    stacks
}

/// Puts stacks on the ground where a block was.
pub(super) fn scatter(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    at: BlockAt,
    stacks: Vec<ItemStack>,
) {
    for stack in stacks {
        items::drop_item(world, log, at.dimension, at.pos.center(), stack);
    }
}
