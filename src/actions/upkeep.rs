//! What time alone brings about as a tick begins.

use super::{ChangeWeather, Heal, Hurt, Remove, RestartClock};
use crate::host::catalog::EffectType;
use crate::host::{DamageCause, Effect, EntityId, HealCause, Weather, World};
use crate::pipeline::Stages;

/// Lets a tick pass, and then performs what was put off until it and what has come due.
pub(crate) fn run(stages: &mut Stages<'_>) {
    let elapsed = stages.ops().begin_tick();
    stages.perform_deferred();
    for clock in elapsed.full_clocks {
        stages.perform(RestartClock::new(clock));
    }
    for dimension in elapsed.ended_weather {
        stages.perform(ChangeWeather::new(dimension, Weather::Clear));
    }
    for (target, effect) in elapsed.effect_ticks {
        match EffectTick::of(effect, target, stages.world) {
            Some(EffectTick::Heal(heal)) => _ = stages.perform(heal),
            Some(EffectTick::Hurt(hurt)) => _ = stages.perform(hurt),
            None => {}
        }
    }
    for entity in elapsed.expired {
        stages.perform(Remove { entity });
    }
}

/// What an effect does to health each time that it acts.
pub(super) enum EffectTick {
    Heal(Heal),
    Hurt(Hurt),
}

impl EffectTick {
    pub fn of(effect: Effect, target: EntityId, world: &dyn World) -> Option<Self> {
        let is_undead = world.entity(target)?.kind.is_in_family("undead");
        let potency = 2f32.powi(effect.amplifier.into());
        let heal = |amount, cause| Some(Self::Heal(Heal::new(target, amount, cause)));
        let hurt = |amount, cause: DamageCause| Some(Self::Hurt(Hurt::new(target, amount, cause)));
        match (effect.kind, is_undead) {
            (EffectType::INSTANT_HEALTH, false) | (EffectType::INSTANT_DAMAGE, true) => {
                heal(4.0 * potency, HealCause::Heal)
            }
            (EffectType::INSTANT_HEALTH | EffectType::INSTANT_DAMAGE, _) => {
                hurt(6.0 * potency, DamageCause::Magic)
            }
            (EffectType::REGENERATION, false) => heal(1.0, HealCause::Regeneration),
            (EffectType::POISON, false) if world.health(target)?.current > 1.0 => {
                hurt(1.0, DamageCause::Magic)
            }
            (EffectType::FATAL_POISON, false) => hurt(1.0, DamageCause::Magic),
            (EffectType::WITHER, _) => hurt(1.0, DamageCause::Wither),
            _ => None,
        }
    }
}
