//! `entityHeal`.

use super::{AddEffect, require};
use crate::host::catalog::EffectType;
use crate::host::{Datum, Effect, EntityId, Event, HealCause, Health, Record, World};
use crate::pipeline::{
    Action, Commit, Compute, Field, NoEffect, Rule, Slot, SlotKind, SlotSpec, Step,
};
use crate::rules::game_rules;

/// What a totem gives in place of its holder's effects, with amplifier and duration.
const TOTEM_EFFECTS: [(EffectType, u8, u32); 3] = [
    (EffectType::REGENERATION, 1, 800),
    (EffectType::FIRE_RESISTANCE, 0, 800),
    (EffectType::ABSORPTION, 1, 100),
];

/// An entity is about to regain health. Only a totem heals one that has none left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heal {
    /// Who is healed.
    pub target: EntityId,
    /// By how much.
    pub amount: f32,
    /// By what.
    pub cause: HealCause,
}

impl Heal {
    /// The health to add. What goes past the most that the entity can have is lost.
    pub const HEALING: Slot<Self, f64> = Slot::named("healing");

    /// Healing for `target`.
    pub fn new(target: EntityId, amount: f32, cause: HealCause) -> Self {
        Self { target, amount, cause }
    }

    fn patient(&self, world: &dyn World) -> Result<Health, NoEffect> {
        let health = world.health(self.target).ok_or(NoEffect("the entity has no health"))?;
        require(
            health.is_alive() || self.cause == HealCause::TotemOfUndying,
            "the entity is dead",
        )?;
        require(health.current < health.max, "the entity is at full health")?;
        Ok(health)
    }

    fn source(&self) -> Datum {
        Datum::Object("EntityHealSource", Record::default().with("cause", self.cause).into())
    }

    fn revive(&self, commit: &mut Commit<'_, Self>) {
        _ = commit.ops().remove_effects(self.target, None);
        for (kind, amplifier, duration) in TOTEM_EFFECTS {
            let effect = Effect { kind, amplifier, duration, show_particles: true };
            commit.then(AddEffect { target: self.target, effect });
        }
    }
}

impl Action for Heal {
    const NAME: &'static str = "entityHeal";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("healedEntity", |heal, _| heal.target.into()),
        Field::new("healSource", |heal, _| heal.source()),
    ];
    const SLOTS: &'static [SlotSpec] =
        &[SlotSpec::new("healing", SlotKind::Float).range(0.0, f64::MAX)];
    const RULES: &'static [Rule<Self>] =
        &[Rule::new(game_rules::NAME, |check| game_rules::heal(check.world, check.intent.cause))];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        self.patient(compute.world())?;
        require(self.amount > 0.0, "the amount is not above 0")?;
        compute.set(Self::HEALING, self.amount.min(f32::MAX).into());
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let (health, healing) = (self.patient(commit.world)?, commit.get(Self::HEALING)? as f32);
        require(healing > 0.0, "the healing is not above 0")?;
        let event = Event::new(Self::NAME).with("healedEntity", self.target);
        commit.record(event.with("healing", healing).with("healSource", self.source()));
        let current = (health.current + healing).min(health.max);
        commit.ops().set_health(self.target, health, current);
        if self.cause == HealCause::TotemOfUndying {
            self.revive(commit);
        }
        Ok(())
    }
}
