//! `effectAdd`.

use super::upkeep::EffectTick;
use super::{NO_ENTITY, require};
use crate::definitions::json_names;
use crate::host::catalog::EffectType;
use crate::host::{Datum, Effect, EntityId, Event};
use crate::pipeline::{
    Action, Commit, Compute, Field, NoEffect, Rule, Slot, SlotKind, SlotSpec, Step, Verdict,
};

const NO_EFFECTS: NoEffect = NoEffect("the host has no `Effects`");

/// An entity is about to get a status effect.
///
/// It replaces one of the same kind only if it is stronger, or as strong and at least as long. That
/// is decided at commit, since guards can change its length. Instant Health and Instant Damage act
/// straight afterwards, as a [`Heal`](super::Heal) or a [`Hurt`](super::Hurt).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddEffect {
    /// Who gets it.
    pub target: EntityId,
    /// What they get.
    pub effect: Effect,
}

impl AddEffect {
    /// Its length in ticks. At 0 or less it is dropped.
    pub const DURATION: Slot<Self, f64> = Slot::named("duration");
}

impl Action for AddEffect {
    const NAME: &'static str = "effectAdd";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("entity", |add, _| add.target.into()),
        Field::new("effectType", |add, _| add.effect.display_name().into()),
    ];
    const SLOTS: &'static [SlotSpec] =
        &[SlotSpec::new("duration", SlotKind::Int).range(0.0, 20_000_000.0)];
    const RULES: &'static [Rule<Self>] = &[Rule::new("mob_effect_immunity", |check| {
        let AddEffect { target, effect } = *check.intent;
        let file = check.definitions.file_of(check.world, target);
        let immunity =
            file.and_then(|it| it.component(check.world, target, "minecraft:mob_effect_immunity"));
        let names = immunity.map_or_default(|it| json_names(&it["mob_effects"]));
        let is_immune = names.iter().any(|name| EffectType::vanilla(name) == Some(effect.kind));
        Verdict::veto_if(is_immune, "the entity is immune to this effect")
    })];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        compute.world().entity(self.target).ok_or(NO_ENTITY)?;
        compute.set(Self::DURATION, self.effect.duration.into());
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let effect = Effect { duration: commit.get(Self::DURATION)? as u32, ..self.effect };
        let effects = commit.world.effects().ok_or(NO_EFFECTS)?;
        let rank = |effect: Effect| (effect.amplifier, effect.duration);
        require(effect.duration > 0, "the duration is not above 0")?;
        let current = effects.effect(self.target, effect.kind).map(rank);
        require(current <= Some(rank(effect)), "the entity has a stronger or longer one")?;
        commit.ops().set_effect(self.target, effect).or(Err(NO_EFFECTS))?;
        if effect.kind == EffectType::ABSORPTION
            && let Some(mut health) = commit.world.health(self.target)
        {
            health.absorption = 4.0 * (f32::from(effect.amplifier) + 1.0);
            commit.ops().store_health(self.target, health);
        }
        commit.record(
            Event::new(Self::NAME)
                .with("entity", self.target)
                .with("effect", Datum::Effect(self.target, effect.kind)),
        );
        if effect.kind.is_instant() {
            match EffectTick::of(effect, self.target, commit.world) {
                Some(EffectTick::Heal(heal)) => commit.then(heal),
                Some(EffectTick::Hurt(hurt)) => commit.then(hurt),
                None => {}
            }
        }
        Ok(())
    }
}
