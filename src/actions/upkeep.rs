//! What time alone brings about as a tick begins.

use super::projectile::advance_flights;
use super::{ChangeWeather, Detonate, Heal, Hurt, Remove, RestartClock};
use crate::host::catalog::EffectType;
use crate::host::{Countdown, DamageCause, Effect, EntityId, HealCause, Weather, World};
use crate::pipeline::{Attempt, Stages};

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
    let Some(mechanics) = stages.world.mechanics() else { return };
    for countdown in mechanics.due_countdowns() {
        match countdown {
            Countdown::Fuse(entity) if stages.world.entity(entity).is_none() => {}
            Countdown::Fuse(entity) => _ = stages.perform(Detonate { entity }),
            Countdown::Switch(at) => _ = stages.ops().release_switch(at),
            Countdown::Chat(player) => _ = stages.ops().close_screen(player),
        }
    }
    advance_flights(stages);
    settle_chunks(stages);
}

/// Takes out the entities whose chunks have unloaded, and brings back those whose chunks have loaded.
pub(crate) fn settle_chunks(stages: &mut Stages<'_>) {
    for entity in stages.world.mechanics().map_or_default(|all| all.entities_to_unload()) {
        // To scripts this is a removal, so they get its before-event.
        stages.record(Attempt::new(Remove { entity }), []);
        stages.ops().unload_entity(entity);
    }
    stages.ops().load_entities();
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
