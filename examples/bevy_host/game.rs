//! A game's own components and systems.

use std::collections::{BTreeMap, HashMap};

use beforehand::host::catalog::{EffectType, EntityType, Permutation};
use beforehand::host::{BlockAt, DimensionId, Effect, Health, Name, Property, Vec3};
use bevy_ecs::prelude::{Commands, Component, Entity, Query, Resource, Schedule};

/// How long a corpse stays.
pub const CORPSE_TICKS: u32 = 21;

#[derive(Component)]
pub struct Body {
    pub kind: EntityType,
    pub dimension: DimensionId,
    pub position: Vec3,
}

#[derive(Component)]
pub struct Vitals(pub Health);

#[derive(Component, Default)]
pub struct Buffs(pub Vec<Effect>);

/// What each pack has saved on an entity.
#[derive(Component, Default)]
pub struct Saved(pub HashMap<String, BTreeMap<Name, Property>>);

/// The ticks that a dead mob has lain for.
#[derive(Component)]
pub struct Corpse(pub u32);

/// Every block that has been set; the rest is air.
#[derive(Resource, Default)]
pub struct Terrain(pub HashMap<BlockAt, Permutation>);

/// What runs as each tick begins.
pub fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.add_systems((wear_off, decay));
    schedule
}

fn wear_off(mut affected: Query<(&mut Buffs, Option<&mut Vitals>)>) {
    for (mut buffs, vitals) in &mut affected {
        buffs.0.iter_mut().for_each(|buff| buff.duration = buff.duration.saturating_sub(1));
        buffs.end(|buff| buff.duration == 0, vitals.map(|vitals| vitals.into_inner()));
    }
}

fn decay(mut corpses: Query<(Entity, &mut Corpse, &Vitals)>, mut commands: Commands) {
    for (entity, mut corpse, vitals) in &mut corpses {
        corpse.0 += 1;
        if vitals.0.is_alive() {
            commands.entity(entity).remove::<Corpse>();
        }
    }
}

impl Buffs {
    /// Health Boost raises the most health that its bearer can have.
    pub fn start(&mut self, buff: Effect, vitals: Option<&mut Vitals>) {
        let replaced = self.0.extract_if(.., |old| old.kind == buff.kind).next();
        self.0.push(buff);
        if let Some(Vitals(health)) = vitals {
            health.max += buff.extra_health() - replaced.map_or(0.0, |old| old.extra_health());
        }
    }

    /// Health Boost and Absorption take their extra points with them.
    pub fn end(&mut self, ends: impl Fn(&Effect) -> bool, mut vitals: Option<&mut Vitals>) {
        for ended in self.0.extract_if(.., |buff| ends(buff)) {
            let Some(Vitals(health)) = &mut vitals else { continue };
            health.max -= ended.extra_health();
            health.current = health.current.min(health.max);
            if ended.kind == EffectType::ABSORPTION {
                health.absorption = 0.0;
            }
        }
    }
}
