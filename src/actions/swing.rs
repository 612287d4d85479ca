//! `playerSwingStart` and `entityHitBlock`, which scripts hear of only afterwards.

use super::{NO_ENTITY, block_at, require_player};
use crate::host::{BlockAt, Direction, EntityId, Event, SwingSource};
use crate::ops::hand;
use crate::pipeline::{Action, Commit, Field, Rule, Step};
use crate::rules::permissions;

/// A player swings their arm. Attacking, mining and building swing by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    /// Who swings.
    pub player: EntityId,
    /// Why.
    pub source: SwingSource,
}

impl Swing {
    /// A swing by `player`.
    pub fn new(player: EntityId, source: SwingSource) -> Self {
        Self { player, source }
    }

    /// Logs it as part of another action. Only players' swings are announced.
    pub(super) fn record<A: Action>(&self, commit: &mut Commit<'_, A>) {
        if self.player.is_player(commit.world) {
            let held = hand::held(commit.world, self.player);
            let event = Event::new(Self::NAME).with("player", self.player);
            commit.record(event.with("heldItemStack", held).with("swingSource", self.source));
        }
    }
}

impl Action for Swing {
    const NAME: &'static str = "playerSwingStart";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("player", |swing, _| swing.player.into()),
        Field::new("swingSource", |swing, _| swing.source.into()),
    ];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        require_player(commit.world, self.player)?;
        self.record(commit);
        Ok(())
    }
}

/// An entity strikes a block, as a player does to start mining it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitBlock {
    /// Who strikes.
    pub attacker: EntityId,
    /// The block.
    pub block: BlockAt,
    /// The side that is struck.
    pub face: Direction,
}

impl HitBlock {
    /// A blow on top of `block`.
    pub fn new(attacker: EntityId, block: BlockAt) -> Self {
        Self { attacker, block, face: Direction::Up }
    }
}

impl Action for HitBlock {
    const NAME: &'static str = "entityHitBlock";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("damagingEntity", |hit, _| hit.attacker.into()),
        Field::new("hitBlock", |hit, _| hit.block.into()),
    ];
    const RULES: &'static [Rule<Self>] = &[Rule::new(permissions::NAME, |check| {
        permissions::touch(check.world, check.intent.attacker)
    })];

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        commit.world.entity(self.attacker).ok_or(NO_ENTITY)?;
        let block = block_at(commit.world, self.block)?;
        Swing::new(self.attacker, SwingSource::Mine).record(commit);
        commit.record(
            Event::new(Self::NAME)
                .with("damagingEntity", self.attacker)
                .with("hitBlock", self.block)
                .with("blockFace", self.face)
                .with("hitBlockPermutation", block.clone()),
        );
        if commit.world.mechanics().is_some() && self.attacker.is_player(commit.world) {
            commit.record(
                Event::at_block("playerStartBreakingBlock", self.block)
                    .with("player", self.attacker)
                    .with("face", self.face)
                    .with("blockPermutation", block)
                    .with("heldItemStack", hand::held(commit.world, self.attacker)),
            );
        }
        Ok(())
    }
}
