//! `playerBreakBlock`.

use super::{Swing, block_at, require, require_player, wear};
use crate::definitions::loot;
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, EntityId, Event, GameRule, ItemStack, SwingSource, World};
use crate::ops::{drops, hand};
use crate::pipeline::{
    Action, Commit, Compute, Field, NoEffect, Rule, Slot, SlotKind, SlotSpec, Step,
};
use crate::rules::permissions;

/// A player is about to break a block.
///
/// Compute rolls the [`DROPS`](Self::DROPS), so a script's veto draws nothing. Commit leaves air,
/// drops them with whatever the block held, and wears the tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BreakBlock {
    /// Who breaks it.
    pub player: EntityId,
    /// The block.
    pub block: BlockAt,
}

impl BreakBlock {
    /// The tool. A replacement decides the drops, and takes the tool's place in the hand.
    pub const ITEM_STACK: Slot<Self, Option<ItemStack>> = Slot::named("itemStack");
    /// What the block drops: nothing in creative mode, or with `doTileDrops` off.
    pub const DROPS: Slot<Self, Vec<ItemStack>> = Slot::named("drops");

    /// `player` finishes mining `block`.
    pub fn new(player: EntityId, block: BlockAt) -> Self {
        Self { player, block }
    }

    fn target(&self, world: &dyn World) -> Result<Permutation, NoEffect> {
        let block = block_at(world, self.block)?;
        let kind = block.block_type();
        require(!kind.is_air() && !kind.is_liquid(), "there is nothing to break")?;
        let can_break = kind.hardness() >= 0.0 || hand::is_creative(world, self.player);
        require(can_break, "the block cannot be mined")?;
        Ok(block)
    }

    /// The durability that mining `block` costs `tool`.
    fn wear(&self, tool: &ItemStack, block: &Permutation, world: &dyn World) -> u32 {
        if block.block_type().hardness() == 0.0 || hand::is_creative(world, self.player) {
            0
        } else if tool.kind.has_tag("minecraft:is_sword") {
            2
        } else {
            ["minecraft:digger", "minecraft:is_shears"]
                .iter()
                .any(|tag| tool.kind.has_tag(tag))
                .into()
        }
    }
}

impl Action for BreakBlock {
    const NAME: &'static str = "playerBreakBlock";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("player", |mining, _| mining.player.into()),
        Field::new("block", |mining, _| mining.block.into()),
        Field::new("dimension", |mining, _| mining.block.dimension.into()),
    ];
    const SLOTS: &'static [SlotSpec] = &[
        SlotSpec::new("itemStack", SlotKind::Item),
        SlotSpec::new("drops", SlotKind::Any).native_only(),
    ];
    const RULES: &'static [Rule<Self>] = &[Rule::new(permissions::NAME, |check| {
        let BreakBlock { player, block } = *check.intent;
        permissions::build(check.world, player, block, |tool| &tool.can_destroy)
    })];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)?;
        self.target(compute.world())?;
        compute.set(Self::ITEM_STACK, hand::held(compute.world(), self.player));
        Ok(())
    }

    fn compute(&self, compute: &mut Compute<'_, Self>) -> Step {
        let (world, mut stacks) = (compute.world(), Vec::new());
        if GameRule::DoTileDrops.is_on(world) && !hand::is_creative(world, self.player) {
            let (block, tool) = (self.target(world)?, compute.get(Self::ITEM_STACK)?);
            if loot::can_harvest(block.block_type(), tool.as_ref()) {
                stacks =
                    loot::of_block(compute.definitions, &block, tool.as_ref(), compute.random());
            }
        }
        compute.set(Self::DROPS, stacks);
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let (block, tool) = (self.target(commit.world)?, commit.get(Self::ITEM_STACK)?);
        let mut stacks = commit.get(Self::DROPS)?;
        stacks.extend(drops::contents(commit.world, self.block));
        commit
            .ops()
            .set_block(self.block, Permutation::air())
            .ok_or(NoEffect("the host has no `BlocksMut`"))?;
        Swing::new(self.player, SwingSource::Mine).record(commit);
        let worn = tool.clone().and_then(|tool| {
            let points = self.wear(&tool, &block, commit.world);
            wear::worn(tool, points, commit.random())
        });
        commit.ops().hold(self.player, worn.clone());
        commit.record(
            Event::new(Self::NAME)
                .with("player", self.player)
                .with("block", self.block)
                .with("dimension", self.block.dimension)
                .with("brokenBlockPermutation", block)
                .with("itemStackBeforeBreak", tool)
                .with("itemStackAfterBreak", worn),
        );
        commit.ops().scatter(self.block, stacks);
        Ok(())
    }
}
