//! An explosion's rays, cast away from the world.

use super::Explosion;
use super::rays::{self, Matter};
use crate::debug::debug_fields;
use crate::host::{BlockList, BlockPos, Vec3};
use crate::limits::MAX_OFFLOADED_POWER;
use crate::pipeline::{CancellationToken, Compute, NoEffect, Offload, Step};

/// How far a ray gets through air for each unit of power: 1.3 × 0.3 / 0.225, rounded up.
const REACH: f32 = 1.74;

/// The cube that the rays can reach, and the strength of each.
pub struct Snapshot {
    center: Vec3,
    strengths: Vec<f32>,
    corner: BlockPos,
    side: i32,
    cube: Vec<Matter>,
}

debug_fields!(Snapshot: center, side);

/// The blocks that the rays break, and every block that they met.
pub struct Cast {
    broken: Vec<BlockPos>,
    met: Vec<(BlockPos, Matter)>,
}

debug_fields!(Cast: broken);

/// The result is stale once a block that a ray met would treat that ray otherwise.
impl Offload for Explosion {
    type Snapshot = Snapshot;
    type Computed = Cast;

    fn snapshot(&self, compute: &mut Compute<'_, Self>) -> Option<Snapshot> {
        let is_worth_it = self.breaks_blocks && self.power <= MAX_OFFLOADED_POWER;
        let blocks = compute.world().blocks().filter(|_| is_worth_it)?;
        let radius = (self.power * REACH).ceil() as i32;
        let (corner, side) =
            (self.center.block().offset(-radius, -radius, -radius), 2 * radius + 1);
        let cube = (0..side.pow(3))
            .map(|index| corner.offset(index / side / side, index / side % side, index % side))
            .map(|pos| self.matter(blocks, &compute.definitions.catalog, pos))
            .collect();
        let strengths = rays::strengths(self.power, compute.random());
        Some(Snapshot { center: self.center, strengths, corner, side, cube })
    }

    fn work(snapshot: Snapshot, token: &CancellationToken) -> Cast {
        let Snapshot { center, strengths, corner, side, cube } = snapshot;
        let (mut met, mut is_met) = (Vec::new(), vec![false; cube.len()]);
        // Each look-up is a checkpoint: once cancelled, the world ends there.
        let broken = rays::cast(center, &strengths, |pos| {
            if token.is_cancelled() {
                return Matter::VOID;
            }
            let (x, y, z) = (pos.x - corner.x, pos.y - corner.y, pos.z - corner.z);
            let index = ((x * side + y) * side + z) as usize;
            if !std::mem::replace(&mut is_met[index], true) {
                met.push((pos, cube[index]));
            }
            cube[index]
        });
        Cast { broken, met }
    }

    fn accept(&self, cast: Cast, compute: &mut Compute<'_, Self>) -> Step {
        let is_current = compute.world().blocks().is_some_and(|blocks| {
            cast.met.iter().all(|&(pos, matter)| {
                self.matter(blocks, &compute.definitions.catalog, pos) == matter
            })
        });
        if !is_current {
            return Err(NoEffect("the world has changed since the rays were cast"));
        }
        let impacted = BlockList { dimension: self.dimension, positions: cast.broken.into() };
        compute.set(Self::IMPACTED_BLOCKS, impacted);
        Ok(())
    }
}
