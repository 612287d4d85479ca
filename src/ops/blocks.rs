//! Blocks, and what they have besides their permutations.

use super::Ops;
use crate::host::catalog::Permutation;
use crate::host::*;

impl Ops<'_> {
    /// Replaces a block, and gives the old one; `None` if the world has no block there.
    pub fn set_block(&mut self, at: BlockAt, block: Permutation) -> Option<Permutation> {
        let blocks = self.world.blocks_mut()?;
        let old = blocks.block(at)?;
        if old != block {
            blocks.set_block(at, block.clone());
            if old.block_type().is_custom() || block.block_type().is_custom() {
                self.raise_block_hooks(at, &old, &block);
            }
            self.log.record(Change::Block { at, block });
        }
        Some(old)
    }

    /// Tells the custom components of a block that it has come, gone or changed.
    #[cold]
    fn raise_block_hooks(&mut self, at: BlockAt, old: &Permutation, new: &Permutation) {
        let mut raise = |hook, field| {
            let event = Event::new(hook).with("block", at).with("permutation", new.clone());
            self.log.record(event.with(field, old.clone()));
        };
        if old.block_type() == new.block_type() {
            return raise("onBlockStateChange", "previousPermutation");
        }
        if old.block_type().is_custom() {
            raise("onBreak", "brokenBlockPermutation");
        }
        if new.block_type().is_custom() {
            raise("onPlace", "previousBlock");
        }
    }

    /// Puts `block` wherever the world has a block that `replaces` accepts, and gives the places that
    /// changed. The caller keeps to [`MAX_VOLUME_BLOCKS`](crate::limits::MAX_VOLUME_BLOCKS).
    pub fn fill(
        &mut self,
        dimension: DimensionId,
        positions: impl Iterator<Item = BlockPos>,
        block: &Permutation,
        replaces: impl Fn(&Permutation) -> bool,
    ) -> Result<Vec<BlockPos>, MissingPart> {
        self.require(super::Part::Blocks)?;
        let changes = |&pos: &BlockPos| {
            let at = BlockAt { dimension, pos };
            let old = self.world.blocks().and_then(|blocks| blocks.block(at));
            old.is_some_and(|old| old != *block && replaces(&old))
                && self.set_block(at, block.clone()).is_some()
        };
        Ok(positions.filter(changes).collect())
    }

    pub fn set_waterlogged(&mut self, at: BlockAt, waterlogged: bool) -> Result<(), MissingPart> {
        let blocks = self.world.blocks().needs("Blocks")?;
        if blocks.is_waterlogged(at).needs("Blocks::is_waterlogged")? == waterlogged {
            return Ok(());
        }
        self.write(Change::Waterlogged { at, waterlogged })
    }

    pub fn set_sign(&mut self, at: BlockAt, sign: Sign) -> Result<(), MissingPart> {
        self.world.blocks().and_then(|blocks| blocks.sign(at)).needs("Blocks::sign")?;
        self.write(Change::Sign { at, sign: Box::new(sign) })
    }

    pub fn set_block_properties(
        &mut self,
        at: BlockAt,
        properties: BlockProperties,
    ) -> Result<(), MissingPart> {
        self.world
            .blocks()
            .and_then(|all| all.block_properties(at))
            .needs("Blocks::block_properties")?;
        self.write(Change::BlockProperties { at, properties })
    }

    pub fn set_fluid_color(&mut self, at: BlockAt, color: [f32; 4]) -> Result<(), MissingPart> {
        self.world.blocks().and_then(|all| all.fluid_color(at)).needs("Blocks::fluid_color")?;
        self.write(Change::FluidColor { at, color })
    }
}
