//! `entityItemDrop`.

use super::{EMPTY_HAND, NO_PLAYER, Swing, require_player};
use crate::host::{EntityId, Event, ItemLockMode, SwingSource};
use crate::ops::hand;
use crate::pipeline::{
    Action, Commit, Compute, Field, NoEffect, Rule, Slot, SlotKind, SlotSpec, Step, Verdict,
};
use crate::rules::permissions;

/// A player is about to drop what they hold, at their feet. The game has only its after-event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DropItem {
    /// Who drops it.
    pub player: EntityId,
    /// How many, of as many as they hold.
    pub amount: u8,
}

impl DropItem {
    /// How many leave the hand.
    pub const AMOUNT: Slot<Self, f64> = Slot::named("amount");

    /// `player` drops up to `amount` of the item in their hand.
    pub fn new(player: EntityId, amount: u8) -> Self {
        Self { player, amount }
    }
}

impl Action for DropItem {
    const NAME: &'static str = "entityItemDrop";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("entity", |drop, _| drop.player.into()),
        Field::new("itemStack", |drop, world| hand::held(world, drop.player).into()),
    ];
    const SLOTS: &'static [SlotSpec] = &[SlotSpec::new("amount", SlotKind::Int).range(0.0, 255.0)];
    const RULES: &'static [Rule<Self>] = &[
        Rule::new(permissions::NAME, |check| permissions::touch(check.world, check.intent.player)),
        Rule::new("lockMode", |check| {
            let held = hand::held(check.world, check.intent.player);
            let is_locked = held.is_some_and(|held| held.details().lock_mode != ItemLockMode::None);
            Verdict::veto_if(is_locked, "the item is locked in the inventory")
        }),
    ];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)?;
        let held = hand::held(compute.world(), self.player).ok_or(EMPTY_HAND)?;
        compute.set(Self::AMOUNT, self.amount.min(held.amount).into());
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let body = commit.world.entity(self.player).ok_or(NO_PLAYER)?;
        let held = hand::held(commit.world, self.player).ok_or(EMPTY_HAND)?;
        let amount = held.amount.min(commit.get(Self::AMOUNT)? as u8);
        let dropped = held.with_amount(amount).ok_or(NoEffect("the amount is not above 0"))?;
        let item = commit
            .ops()
            .drop_item(body.dimension, body.location, dropped)
            .ok_or(NoEffect("the world takes no dropped item"))?;
        Swing::new(self.player, SwingSource::DropItem).record(commit);
        commit.ops().hold(self.player, held.with_amount(held.amount - amount));
        commit.record(Event::new(Self::NAME).with("entity", self.player).with("items", vec![item]));
        Ok(())
    }
}
