//! Raises `onTick` for the blocks that have `minecraft:tick`.

use super::Bridge;
use crate::host::{BlockAt, Event, TICKS_PER_SECOND, WorldMut};

impl Bridge {
    /// Starts the timers of the blocks that have been placed in this tick.
    pub(super) fn start_block_timers(&mut self, world: &mut dyn WorldMut) {
        for at in std::mem::take(&mut self.placed_blocks) {
            if !self.pipeline.resources.state.block_ticks.has_timer(at)
                && let Some((wait, _)) = self.next_wait(world, at, false)
            {
                self.pipeline.ops(world).set_block_timer(at, Some(wait));
            }
        }
    }

    pub(super) fn tick_blocks(&mut self, world: &mut dyn WorldMut) {
        let now = self.pipeline.tick();
        while let Some(at) = self.pipeline.resources.state.block_ticks.first_due(now) {
            let block = world.blocks().and_then(|blocks| blocks.block(at));
            let catalog = &self.pipeline.resources.definitions.catalog;
            // Its chunk or its pack may be loaded later, above all just after a restart.
            let wait = if block.is_none_or(|it| catalog.block(&it.block_type().id()).is_none()) {
                Some(TICKS_PER_SECOND)
            } else if let Some((wait, loops)) = self.next_wait(world, at, true) {
                let event = Event::new("onTick").with("block", at).with("dimension", at.dimension);
                self.pipeline.log().record(event);
                loops.then_some(wait)
            } else {
                None
            };
            self.pipeline.ops(world).set_block_timer(at, wait);
        }
    }

    /// How long a block waits for its next tick, and whether it loops; `None` if it does not tick.
    fn next_wait(
        &self,
        world: &mut dyn WorldMut,
        at: BlockAt,
        has_ticked: bool,
    ) -> Option<(u32, bool)> {
        let block = world.blocks()?.block(at)?;
        let ticking = self.pipeline.resources.definitions.ticking(&block)?;
        let spread = ticking.most - ticking.least;
        let random = world.random().filter(|_| spread > 0 && (ticking.looping || !has_ticked));
        let extra = random.map_or(0, |random| random.below(spread.saturating_add(1)));
        Some((ticking.least + extra, ticking.looping))
    }
}
