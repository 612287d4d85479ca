//! `itemUse`, and the events of an item that takes time to use.

use super::projectile::launcher::HeldLauncher;
use super::{AddEffect, EMPTY_HAND, require, require_player};
use crate::host::catalog::{Cooldown, Food, ItemType};
use crate::host::{Attribute, EntityId, Event, ItemStack, Name};
use crate::ops::hand;
use crate::pipeline::{
    Action, Commit, Compute, Field, NoEffect, Ops, Rule, Slot, SlotKind, SlotSpec, Step,
};
use crate::rules::permissions;

/// For how many ticks the button must be held, if the item is not used at once.
fn use_ticks(kind: &ItemType) -> Option<u32> {
    kind.definition().use_ticks.or_else(|| match kind.id().strip_prefix("minecraft:") {
        Some("bow" | "trident") => Some(72_000),
        Some("spyglass") => Some(1_200),
        Some("honey_bottle") => Some(40),
        Some("potion" | "milk_bucket") => Some(32),
        Some("crossbow") => Some(25),
        Some("dried_kelp") => Some(16),
        _ => kind.is_food().then_some(32),
    })
}

fn use_event(name: &'static str, player: EntityId, stack: &ItemStack) -> Event {
    Event::new(name).with("source", player).with("itemStack", stack.clone())
}

/// A player is about to use the item in their hand.
///
/// Food, a bow and the like also raise `itemStartUse`, and wait for an [`EndUse`]. In a world with
/// [`Mechanics`](crate::host::Mechanics), what is thrown or shot follows as a [`Launch`](super::Launch).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UseItem {
    /// Who uses it.
    pub player: EntityId,
}

impl UseItem {
    /// The item. A replacement takes its place in the hand.
    pub const ITEM_STACK: Slot<Self, Option<ItemStack>> = Slot::named("itemStack");

    /// `player` presses the use button.
    pub fn new(player: EntityId) -> Self {
        Self { player }
    }
}

impl Action for UseItem {
    const NAME: &'static str = "itemUse";
    const FIELDS: &'static [Field<Self>] = &[Field::new("source", |using, _| using.player.into())];
    const SLOTS: &'static [SlotSpec] = &[SlotSpec::new("itemStack", SlotKind::Item)];
    const RULES: &'static [Rule<Self>] = &[Rule::new(permissions::NAME, |check| {
        permissions::touch(check.world, check.intent.player)
    })];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)?;
        let held = hand::held(compute.world(), self.player).ok_or(EMPTY_HAND)?;
        let left = |cooldown: &Cooldown| {
            compute.world().players()?.cooldown(self.player, &cooldown.category)
        };
        let left = held.kind.definition().cooldown.as_ref().and_then(left);
        require(left.unwrap_or(0) == 0, "the item is cooling down")?;
        compute.set(Self::ITEM_STACK, Some(held));
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let stack = commit.get(Self::ITEM_STACK)?.ok_or(EMPTY_HAND)?;
        commit.ops().hold(self.player, Some(stack.clone()));
        if let Some(Cooldown { category, ticks }) = &stack.kind.definition().cooldown {
            // A host need not keep cooldowns.
            _ = commit.ops().start_cooldown(self.player, category.clone(), *ticks);
        }
        commit.record(use_event(Self::NAME, self.player, &stack));
        let ticks = use_ticks(&stack.kind);
        let launcher = HeldLauncher::of(self.player, &stack, commit);
        let goes_on = launcher.is_none_or(|launcher| launcher.press(ticks.is_some(), commit));
        if let Some(ticks) = ticks.filter(|_| goes_on) {
            commit
                .record(use_event("itemStartUse", self.player, &stack).with("useDuration", ticks));
        }
        Ok(())
    }
}

/// A player lets go of an item that takes time to use. Scripts hear of it only afterwards.
///
/// Held for long enough, it raises `itemCompleteUse` and food is eaten; otherwise it raises
/// `itemReleaseUse`. Either way `itemStopUse` follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndUse {
    /// Who was using it.
    pub player: EntityId,
    /// For how many ticks.
    pub ticks: u32,
}

impl EndUse {
    /// `player` lets go after `ticks`.
    pub fn after(player: EntityId, ticks: u32) -> Self {
        Self { player, ticks }
    }

    /// `player` holds on to the end.
    pub fn completed(player: EntityId) -> Self {
        Self::after(player, u32::MAX)
    }

    fn consume(&self, stack: &ItemStack, commit: &mut Commit<'_, Self>) {
        let leftover = match stack.kind.id().strip_prefix("minecraft:") {
            Some("potion" | "honey_bottle") => Some(Name::fixed("glass_bottle")),
            Some("beetroot_soup" | "mushroom_stew" | "rabbit_stew" | "suspicious_stew") => {
                Some(Name::fixed("bowl"))
            }
            Some("milk_bucket") => Some(Name::fixed("bucket")),
            _ => stack.kind.definition().leftover.clone(),
        };
        let vessel = leftover.and_then(|id| commit.definitions.catalog.item(&id));
        if let Some(food) = stack.kind.food() {
            feed(&mut commit.ops(), self.player, food);
        }
        if commit.world.mechanics().is_some() && stack.kind.id() == "minecraft:potion" {
            let effects = stack.details().potion.effects();
            effects.for_each(|effect| commit.then(AddEffect { target: self.player, effect }));
        }
        if stack.kind.is_food() || vessel.is_some() {
            commit.ops().spend_held(self.player, stack);
        }
        if let Some(vessel) = vessel.filter(|_| !hand::is_creative(commit.world, self.player)) {
            commit.ops().give(self.player, ItemStack::new(vessel, 1));
        }
    }
}

/// Saturation never rises above hunger.
fn feed(ops: &mut Ops<'_>, player: EntityId, food: Food) {
    let points = food.nutrition as f32;
    let mut most = f32::MAX;
    let saturation = 2.0 * points * food.saturation_modifier;
    for (attribute, gain) in [(Attribute::Hunger, points), (Attribute::Saturation, saturation)] {
        if let Some(gauge) = ops.world.states().and_then(|all| all.attribute(player, attribute)) {
            most = (gauge.current + gain).min(gauge.max).min(most);
            _ = ops.set_attribute(player, attribute, most);
        }
    }
}

impl Action for EndUse {
    const NAME: &'static str = "itemStopUse";
    const FIELDS: &'static [Field<Self>] = &[Field::new("source", |end, _| end.player.into())];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        require_player(commit.world, self.player)?;
        let stack = hand::held(commit.world, self.player).ok_or(EMPTY_HAND)?;
        let needed = use_ticks(&stack.kind).ok_or(NoEffect("the item is used at once"))?;
        let left = needed.saturating_sub(self.ticks);
        for name in [if left == 0 { "itemCompleteUse" } else { "itemReleaseUse" }, Self::NAME] {
            commit.record(use_event(name, self.player, &stack).with("useDuration", left));
        }
        if let Some(launcher) = HeldLauncher::of(self.player, &stack, commit) {
            launcher.release(self.ticks.min(needed), commit);
        } else if left == 0 {
            self.consume(&stack, commit);
        }
        Ok(())
    }
}
