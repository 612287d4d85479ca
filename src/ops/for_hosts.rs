//! The operations that a host's own commit needs, since events follow from them.

use crate::host::catalog::Permutation;
use crate::host::{BlockAt, EntityId, Health};
use crate::pipeline::{Action, Commit, Stages};

impl<A: Action> Commit<'_, A> {
    /// Stores `health` with `current` as its new value, and raises `entityHealthChanged` if that
    /// differs from `health.current`. Below 0, the event shows it and 0 is stored.
    pub fn set_health(&mut self, entity: EntityId, health: Health, current: f32) {
        self.ops().set_health(entity, health, current);
    }

    /// As [`Stages::set_block`].
    pub fn set_block(&mut self, at: BlockAt, block: Permutation) -> Option<Permutation> {
        self.ops().set_block(at, block)
    }
}

impl Stages<'_> {
    /// Replaces a block, logs that, and gives the old one; `None` if the world has no block there.
    ///
    /// Unlike a write of the host's own, this lets a pack's block hear `onBreak` or `onPlace`, and
    /// starts its `minecraft:tick`.
    pub fn set_block(&mut self, at: BlockAt, block: Permutation) -> Option<Permutation> {
        self.ops().set_block(at, block)
    }
}
