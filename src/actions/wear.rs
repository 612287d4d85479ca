//! Durability wear.

use super::require;
use crate::host::catalog::EnchantmentType;
use crate::host::{EntityId, ItemStack, Random, World};
use crate::ops::hand;
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Slot, SlotKind, SlotSpec, Step};

/// The item in an entity's hand is about to lose durability from a hit. It cannot be vetoed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wear {
    /// Who holds it.
    pub attacker: EntityId,
    /// Whom they hit.
    pub target: EntityId,
}

impl Wear {
    /// The durability to lose, before Unbreaking: 2 for a digging tool, otherwise 1.
    pub const DURABILITY_DAMAGE: Slot<Self, f64> = Slot::named("durabilityDamage");
    /// The item that wears. A replacement takes its place in the hand.
    pub const ITEM_STACK: Slot<Self, Option<ItemStack>> = Slot::named("itemStack");

    /// The wear from `attacker` hitting `target`.
    pub fn new(attacker: EntityId, target: EntityId) -> Self {
        Self { attacker, target }
    }

    /// The weapon, if it is one that wears.
    pub(super) fn weapon(&self, world: &dyn World) -> Option<ItemStack> {
        hand::held(world, self.attacker)
            .filter(|stack| wears(stack) && !hand::is_creative(world, self.attacker))
    }
}

fn wears(stack: &ItemStack) -> bool {
    stack.kind.max_durability().is_some() && !stack.details().unbreakable
}

/// What is left of a stack after `points` of wear; `None` if it breaks.
pub(super) fn worn(mut stack: ItemStack, points: u32, random: &mut Random) -> Option<ItemStack> {
    let Some(most) = stack.kind.max_durability().filter(|_| wears(&stack)) else {
        return Some(stack);
    };
    let points = match stack.enchantment_level(EnchantmentType::UNBREAKING) {
        0 => points,
        // Each point is a roll. No item outlasts `u16::MAX` of them by enough to matter.
        level => (0..points.min(u16::MAX.into()))
            .map(|_| u32::from(random.below(u32::from(level) + 1) == 0))
            .sum(),
    };
    if points > 0 {
        stack.details_mut().damage = stack.details().damage.saturating_add(points);
    }
    (stack.details().damage <= most).then_some(stack)
}

impl Action for Wear {
    const NAME: &'static str = "durabilityDamage";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("attackingEntity", |wear, _| wear.attacker.into()),
        Field::new("hitEntity", |wear, _| wear.target.into()),
    ];
    const SLOTS: &'static [SlotSpec] = &[
        SlotSpec::new("durabilityDamage", SlotKind::Int).range(0.0, f64::MAX),
        SlotSpec::new("itemStack", SlotKind::Item),
    ];
    const CANCELLABLE: bool = false;

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        let weapon = self.weapon(compute.world()).ok_or(NoEffect("nothing in the hand wears"))?;
        let points = if weapon.kind.has_tag("minecraft:digger") { 2.0 } else { 1.0 };
        compute.set(Self::DURABILITY_DAMAGE, points);
        compute.set(Self::ITEM_STACK, Some(weapon));
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let points = commit.get(Self::DURABILITY_DAMAGE)? as u32;
        let left =
            commit.get(Self::ITEM_STACK)?.and_then(|stack| worn(stack, points, commit.random()));
        require(left != hand::held(commit.world, self.attacker), "the item lost no durability")?;
        commit.ops().hold(self.attacker, left);
        Ok(())
    }
}
