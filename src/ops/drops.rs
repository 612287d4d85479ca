//! What a block leaves behind.

use super::Ops;
use crate::definitions::loot;
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, ContainerId, GameRule, ItemStack, World};
use crate::pipeline::Stages;

/// What a block holds, which spills when it is destroyed.
pub(crate) fn contents(world: &dyn World, at: BlockAt) -> Vec<ItemStack> {
    let mut stacks = Vec::new();
    if let Some(inventories) = world.inventories() {
        inventories.filled(ContainerId::Block(at), &mut |_, stack| stacks.push(stack.clone()));
    }
    stacks
}

/// Leaves air where a block was, and drops what it held and what it gives when mined. Says whether
/// there was anything to destroy.
pub(crate) fn destroy_block(stages: &mut Stages<'_>, at: BlockAt) -> bool {
    let found = stages.world.blocks().and_then(|blocks| blocks.block(at));
    let Some(block) = found.filter(|block| !block.block_type().is_air()) else { return false };
    let mut stacks = contents(stages.world, at);
    if GameRule::DoTileDrops.is_on(stages.world) {
        let (random, definitions) = stages.random_and_definitions();
        stacks.extend(loot::of_block(definitions, &block, None, random));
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
