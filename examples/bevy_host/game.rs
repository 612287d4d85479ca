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
    /// Absorption takes its extra points with it.
    pub fn end(&mut self, ends: impl Fn(&Effect) -> bool, vitals: Option<&mut Vitals>) {
        let absorbs = self.0.iter().any(|buff| ends(buff) && buff.kind == EffectType::ABSORPTION);
        if let Some(Vitals(health)) = vitals.filter(|_| absorbs) {
            health.absorption = 0.0;
        }
        self.0.retain(|buff| !ends(buff));
    }
}
