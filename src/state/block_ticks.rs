//! When each block with `minecraft:tick` ticks next.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Saving, chunk_of};
use crate::host::{BlockAt, BlockPos, DimensionId};

/// The timers of one chunk are saved together.
type Chunk = (DimensionId, i32, i32);

/// Timers that end in the same tick do so in the order in which they were started.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Timer {
    tick: u64,
    order: u64,
}

#[derive(Default)]
pub(crate) struct BlockTicks {
    queue: BTreeMap<Timer, BlockAt>,
    by_chunk: FxHashMap<Chunk, BTreeMap<BlockPos, Timer>>,
    next_order: u64,
    /// The chunks in which a block has begun or ceased to tick since they were saved.
    changed: BTreeSet<Chunk>,
    /// Those in which a timer has only been started again.
    advanced: BTreeSet<Chunk>,
}

fn chunk(at: BlockAt) -> Chunk {
    let BlockPos { x, z, .. } = chunk_of(at.pos);
    (at.dimension, x, z)
}

impl BlockTicks {
    pub fn has_timer(&self, at: BlockAt) -> bool {
        self.by_chunk.get(&chunk(at)).is_some_and(|timers| timers.contains_key(&at.pos))
    }

    /// The first block whose timer has ended. It stays first until it is started again or stopped.
    pub fn first_due(&self, now: u64) -> Option<BlockAt> {
        self.queue.first_key_value().filter(|(timer, _)| timer.tick <= now).map(|(_, at)| *at)
    }

    /// Starts a timer that ends at `tick`, in place of any that the block has.
    pub fn start(&mut self, at: BlockAt, tick: u64) {
        let had_timer = self.insert(at, Timer { tick, order: self.next_order });
        if had_timer { &mut self.advanced } else { &mut self.changed }.insert(chunk(at));
    }

    pub fn stop(&mut self, at: BlockAt) {
        let Some(timers) = self.by_chunk.get_mut(&chunk(at)) else { return };
        let Some(timer) = timers.remove(&at.pos) else { return };
        if timers.is_empty() {
            self.by_chunk.remove(&chunk(at));
        }
        self.queue.remove(&timer);
        self.changed.insert(chunk(at));
    }

    fn insert(&mut self, at: BlockAt, timer: Timer) -> bool {
        self.next_order = self.next_order.max(timer.order.saturating_add(1));
        let old = self.by_chunk.entry(chunk(at)).or_default().insert(at.pos, timer);
        old.inspect(|old| _ = self.queue.remove(old));
        self.queue.insert(timer, at);
        old.is_some()
    }

    pub(super) fn restore(&mut self, timers: Vec<(BlockAt, Timer)>) {
        timers.into_iter().for_each(|(at, timer)| _ = self.insert(at, timer));
    }

    pub(super) fn take_unsaved(&mut self, saving: Saving) -> Vec<(Chunk, Vec<(BlockAt, Timer)>)> {
        if saving == Saving::Everything {
            self.changed.append(&mut self.advanced);
        }
        let timers_of = |chunk @ (dimension, ..): Chunk| {
            self.advanced.remove(&chunk);
            let timers = self.by_chunk.get(&chunk).into_iter().flatten();
            (chunk, timers.map(|(&pos, &timer)| (BlockAt { dimension, pos }, timer)).collect())
        };
        std::mem::take(&mut self.changed).into_iter().map(timers_of).collect()
    }
}
