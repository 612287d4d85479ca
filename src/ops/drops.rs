//! What a block leaves behind.

use super::Ops;
use crate::definitions::Definitions;
use crate::definitions::loot;
use crate::definitions::loot::Occasion;
use crate::host::catalog::{EnchantmentType, Permutation};
use crate::host::{BlockAt, ContainerId, GameRule, ItemStack, Random, World};
use crate::pipeline::Stages;

/// Rolls the drops of a block that is broken with `tool`.
pub(crate) fn roll(
    block: &Permutation,
    tool: Option<&ItemStack>,
    definitions: &Definitions,
    random: &mut Random,
) -> Vec<ItemStack> {
    let item = |id: &str| definitions.catalog.item(id);
    let kind = block.block_type();
    let occasion = Occasion { tool, ..Occasion::default() };
    let has_silk_touch = occasion.level(EnchantmentType::SILK_TOUCH) > 0;
    if let Some(itself) = has_silk_touch.then(|| item(&kind.id())).flatten() {
        return vec![ItemStack::new(itself, 1)];
    }
    if let Some(stacks) = loot::of_block(definitions, block, occasion, random) {
        return stacks;
    }
    let Some(usual) = kind.drop_item().and_then(|id| item(&id)) else { return Vec::new() };
    let fortune = occasion.level(EnchantmentType::FORTUNE);
    let is_lucky = fortune > 0 && kind.id().ends_with("_ore");
    let amount = if is_lucky { random.below(u32::from(fortune) + 2).clamp(1, 64) } else { 1 };
    vec![ItemStack::new(usual, amount as u8)]
}

/// What a block holds, which spills when it is destroyed.
pub(crate) fn contents(world: &dyn World, at: BlockAt) -> Vec<ItemStack> {
    let mut stacks = Vec::new();
    if let Some(inventories) = world.inventories() {
        inventories.filled(ContainerId::Block(at), &mut |_, stack| stacks.push(stack.clone()));
    }
    stacks
}

/// Leaves air where a block was, and drops what it held and what it gives a bare hand. Says whether
/// there was anything to destroy.
pub(crate) fn destroy_block(stages: &mut Stages<'_>, at: BlockAt) -> bool {
    let found = stages.world.blocks().and_then(|blocks| blocks.block(at));
    let Some(block) = found.filter(|block| !block.block_type().is_air()) else { return false };
    let mut stacks = contents(stages.world, at);
    if GameRule::DoTileDrops.is_on(stages.world) {
        let (random, definitions) = stages.random_and_definitions();
        stacks.extend(roll(&block, None, definitions, random));
    }
    stages.ops().set_block(at, Permutation::air());
    stages.ops().scatter(at, stacks);
    true
}

impl Ops<'_> {
    /// Puts stacks on the ground where a block was.
    pub fn scatter(&mut self, at: BlockAt, stacks: Vec<ItemStack>) {
        for stack in stacks {
            self.drop_item(at.dimension, at.pos.center(), stack);
        }
    }
}
