//! Raises `onTick` for the blocks that have `minecraft:tick`.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Bridge;
use crate::host::{BlockAt, Event, WorldMut};

#[derive(Default)]
pub(super) struct BlockTicks {
    /// The blocks of packs that have been set in this tick.
    pub placed: Vec<BlockAt>,
    due: BTreeMap<u64, Vec<BlockAt>>,
    waiting: FxHashSet<BlockAt>,
}

impl Bridge {
    /// Starts the clocks of the blocks that the last tick placed, and ticks those that are due.
    pub(super) fn tick_blocks(&mut self, world: &mut dyn WorldMut) {
        let now = self.pipeline.tick();
        for at in std::mem::take(&mut self.block_ticks.placed) {
            self.schedule_block(world, at, now - 1, false);
        }
        for at in self.block_ticks.due.remove(&now).unwrap_or_default() {
            self.block_ticks.waiting.remove(&at);
            if self.schedule_block(world, at, now, true).is_some() {
                self.publish(
                    Event::new("onTick").with("block", at).with("dimension", at.dimension),
                );
            }
        }
    }

    /// `None` if the block does not tick.
    fn schedule_block(
        &mut self,
        world: &mut dyn WorldMut,
        at: BlockAt,
        from: u64,
        has_ticked: bool,
    ) -> Option<()> {
        let block = world.blocks()?.block(at)?;
        let ticking = self.pipeline.resources.definitions.ticking(&block)?;
        if (ticking.looping || !has_ticked) && self.block_ticks.waiting.insert(at) {
            let spread = ticking.most - ticking.least;
            let random = world.random().filter(|_| spread > 0);
            let wait =
                ticking.least + random.map_or(0, |random| random.below(spread.saturating_add(1)));
            self.block_ticks.due.entry(from + u64::from(wait.max(1))).or_default().push(at);
        }
        Some(())
    }
}
