//! S5: an explosion's rays.

use std::collections::HashSet;

use beforehand::Sim;
use beforehand::actions::Explosion;
use beforehand::host::{BlockAt, BlockPos, DimensionId, Random, Vec3, World, WorldMut};
use beforehand::pipeline::{Attempt, Pipeline};

use crate::measure::{Table, Target, time};
use crate::stage;

/// The algorithm as it is usually written: a direction for each ray, and a look-up for each step.
fn textbook(world: &dyn World, explosion: &Explosion, random: &mut Random) -> HashSet<BlockPos> {
    let (blocks, mut broken) = (world.blocks().unwrap(), HashSet::new());
    for cell in 0..16 * 16 * 16u16 {
        let cell = [cell / 256, cell / 16 % 16, cell % 16];
        if cell.iter().all(|part| (1..15).contains(part)) {
            continue;
        }
        let [x, y, z] = cell.map(|part| f64::from(f32::from(part) / 15.0 * 2.0 - 1.0));
        let length = (x * x + y * y + z * z).sqrt();
        let step = Vec3::new(x / length, y / length, z / length) * f64::from(0.3f32);
        let (mut point, mut strength) =
            (explosion.center, explosion.power * (0.7 + random.next_float() * 0.6));
        while strength > 0.0 {
            let pos = point.block();
            let Some(block) = blocks.block(BlockAt { dimension: explosion.dimension, pos }) else {
                break;
            };
            if !block.block_type().is_air() {
                strength -= (block.block_type().resistance() + 0.3) * 0.3;
                if strength > 0.0 {
                    broken.insert(pos);
                }
            }
            point = point + step;
            strength -= 0.225_000_01;
        }
    }
    broken
}

pub fn run(table: &Table) {
    let mixed = [
        "air",
        "air",
        "air",
        "air",
        "dirt",
        "dirt",
        "sand",
        "oak_leaves",
        "glass",
        "oak_planks",
        "stone",
    ];
    let sparse = [&["air"; 20][..], &["oak_leaves", "dirt"]].concat();
    for (name, target, power, mix) in [
        ("S5 rays, power 4, mixed terrain", Target::Faster(3.0), 4.0, &mixed[..]),
        ("S5 rays, power 12, sparse terrain", Target::None, 12.0, &sparse),
    ] {
        let mut world = Sim::new(0);
        stage::terrain(&mut world, 22, mix);
        let (explosion, mut pipeline) = (
            Explosion::new(DimensionId::OVERWORLD, Vec3::new(0.5, 64.5, 0.5), power),
            Pipeline::new(),
        );
        let terrain = world.clone();
        let expected = textbook(&terrain, &explosion, &mut Random::new(1));
        let product = &mut || {
            *world.random().unwrap() = Random::new(1);
            let mut attempt = Attempt::new(explosion);
            let elapsed = time(1, || _ = pipeline.stages(&mut world).review(&mut attempt));
            assert_eq!(
                attempt
                    .get(Explosion::IMPACTED_BLOCKS)
                    .unwrap()
                    .positions
                    .iter()
                    .copied()
                    .collect::<HashSet<_>>(),
                expected
            );
            elapsed
        };
        table.compare(name, target, product, &mut || {
            time(1, || {
                assert_eq!(
                    textbook(&terrain, &explosion, &mut Random::new(1)).len(),
                    expected.len()
                )
            })
        });
    }
}
