//! Sets up worlds and bridges to time.

use std::hint::black_box;

use beforehand::actions::Hurt;
use beforehand::host::catalog::{BlockType, EntityType};
use beforehand::host::{
    BlockAt, BlockPos, DamageCause, DimensionId, EntityId, EntityInfo, Health, Random, Vec3,
    WorldMut,
};
use beforehand::pipeline::Attempt;
use beforehand::{Bridge, Engine, Pack, Report, Sim, Watchdog};

use crate::measure::time;

/// The listener that every hurt benchmark runs.
pub const REFERENCE: &str = r#"(e) => {
    if (e.damageSource.cause === "fall") e.cancel = true;
    else if (e.hurtEntity.typeId === "minecraft:player") e.damage *= 0.5;
}"#;

/// A one-file pack whose script has `world` and `system`.
pub fn pack(name: &str, script: &str) -> Pack {
    Pack::from_source(
        &format!("{name}.js"),
        format!("import {{ world, system }} from '@minecraft/server'; {script}"),
    )
}

/// A bridge with its watchdog on, on which any script error ends the benchmark.
pub fn bridge(world: &mut dyn WorldMut, packs: impl IntoIterator<Item = Pack>) -> Bridge {
    bridge_on(Engine::default(), world, packs)
}

pub fn bridge_on(
    engine: Engine,
    world: &mut dyn WorldMut,
    packs: impl IntoIterator<Item = Pack>,
) -> Bridge {
    let fail = |report| assert!(matches!(report, Report::Console { .. }), "{report:?}");
    // Some rows perform actions for seconds on end, with no tick between them.
    let mut watchdog = Watchdog::default();
    watchdog.tick = std::time::Duration::from_secs(3600);
    let mut bridge = Bridge::builder().engine(engine).watchdog(watchdog).on_report(fail).build();
    bridge.load(world, packs).unwrap();
    bridge
}

pub fn hit(target: EntityId) -> Hurt {
    black_box(Hurt::new(target, 4.0, DamageCause::EntityAttack))
}

/// Times the guards of one hit on each player, where [`REFERENCE`] listens.
pub fn time_guard_stage(
    bridge: &mut Bridge,
    world: &mut dyn WorldMut,
    players: &[EntityId],
) -> f64 {
    let mut stages = bridge.stages(world);
    time(players.len(), || {
        for &player in players {
            let mut attempt = Attempt::new(hit(player));
            stages.screen(&mut attempt);
            attempt.set_computed(Hurt::DAMAGE, 4.0);
            assert!(stages.review(&mut attempt) && attempt.get(Hurt::DAMAGE) == Some(2.0));
        }
    })
}

pub fn spawn(world: &mut dyn WorldMut, kind: &str, count: usize) -> Vec<EntityId> {
    let kind = EntityType::vanilla(kind).unwrap();
    let at = |index| Vec3::new((index % 100) as f64, 64.0, (index / 100) as f64);
    let entity = |index| EntityInfo {
        kind: kind.clone(),
        dimension: DimensionId::OVERWORLD,
        location: at(index),
    };
    (0..count).map(|index| world.lifecycle().unwrap().spawn(entity(index)).unwrap()).collect()
}

/// Gives each entity 20 health and closes its invulnerability window, so that the next hit lands.
pub fn restore(world: &mut dyn WorldMut, entities: &[EntityId]) {
    entities.iter().for_each(|&entity| world.set_health(entity, Health::full(20.0)));
}

/// Fills the cube that reaches `radius` from 0 64 0 with a seeded mix of blocks.
pub fn terrain(world: &mut Sim, radius: i32, mix: &[&str]) {
    let (mut random, span) = (Random::new(7), -radius..=radius);
    let mix: Vec<_> = mix.iter().map(|id| BlockType::vanilla(id).unwrap()).collect();
    for x in span.clone() {
        for y in span.clone() {
            for z in span.clone() {
                let at =
                    BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(x, 64 + y, z) };
                world
                    .blocks_mut()
                    .unwrap()
                    .set_block(at, mix[random.below(mix.len() as u32) as usize].clone().into());
            }
        }
    }
}
