//! What time alone brings about as a tick begins.

use std::sync::Arc;

use super::{ChangeWeather, Heal, Hurt, Remove, RestartClock};
use crate::host::catalog::EffectType;
use crate::host::{
    Clock, DamageCause, Datum, Effect, EntityId, Event, GameRule, HealCause, Weather, World,
};
use crate::pipeline::Stages;

/// Advances the clocks, and performs what the world says is due.
pub(crate) fn run(stages: &mut Stages<'_>) {
    advance_clocks(stages);
    let ended = stages.world.settings_mut().map(|settings| settings.take_ended_weather());
    for dimension in ended.unwrap_or_default() {
        stages.perform(ChangeWeather::new(dimension, Weather::Clear));
    }
    let pulses = stages.world.effects_mut().map(|effects| effects.take_pulses());
    for (target, effect) in pulses.unwrap_or_default() {
        match EffectTick::of(effect, target, stages.world) {
            Some(EffectTick::Heal(heal)) => _ = stages.perform(heal),
            Some(EffectTick::Hurt(hurt)) => _ = stages.perform(hurt),
            None => {}
        }
    }
    let expired = stages.world.lifecycle().map(|lifecycle| lifecycle.take_expired());
    for entity in expired.unwrap_or_default() {
        stages.perform(Remove { entity });
    }
}

fn advance_clocks(stages: &mut Stages<'_>) {
    let days_pass = GameRule::DoDayLightCycle.is_on(stages.world);
    for index in 0.. {
        let Some(clocks) = stages.world.clocks_mut() else { return };
        let Some(name) = clocks.all().get(index).map(|clock| clock.name.clone()) else { return };
        let runs = |clock: &&mut Clock| !clock.is_paused && (days_pass || name != Clock::OVERWORLD);
        let Some(clock) = clocks.clock_mut(&name).filter(runs) else { continue };
        let Some(time) = clock.time.checked_add(1) else {
            stages.perform(RestartClock::new(name));
            continue;
        };
        clock.time = time;
        for marker in clock.markers.iter().filter(|marker| marker.latest(time) == Some(time)) {
            let marker = Datum::TimeMarker(Arc::new((name.clone(), marker.name.clone())));
            let event = Event::new("worldClockOnTimeMarker").with("timeMarker", marker);
            stages.pipeline.log().record(event.with("clock", Datum::Clock(name.clone())));
        }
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
