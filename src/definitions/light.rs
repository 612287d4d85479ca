//! Works out the light at a place when it is asked for, so that no write has to keep it up to date.

use std::f64::consts::{PI, TAU};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Definitions;
use crate::host::catalog::{Permutation, light};
use crate::host::{
    BlockAt, BlockPos, Clock, DimensionId, Direction, Light, ScriptEnum, Weather, World,
};

const BRIGHTEST: u8 = 15;

/// How many levels the night and the weather take from the sky's light, as in Java Edition.
fn darkness(world: &dyn World, dimension: DimensionId) -> u8 {
    let time = world.clocks().and_then(|all| all.clock(Clock::OVERWORLD)).map_or(0, |it| it.time);
    let since_noon = (f64::from(time) / f64::from(Clock::DAY) - 0.25).rem_euclid(1.0);
    let sun = (2.0 * since_noon + 0.5 - (since_noon * PI).cos() / 2.0) / 3.0;
    let daylight = 0.5 + 2.0 * (sun * TAU).cos().clamp(-0.25, 0.25);
    let clouds: f64 = match world.settings().map(|settings| settings.weather(dimension)) {
        None | Some(Weather::Clear) => 0.0,
        Some(Weather::Rain) => 1.0,
        Some(Weather::Thunder) => 2.0,
    };
    ((1.0 - daylight * (11.0_f64 / 16.0).powf(clouds)) * 11.0) as u8
}

impl Definitions {
    /// The light that a block gives, and the light that it takes from what passes through it.
    fn optics(&self, block: &Permutation) -> (u8, u8) {
        match block.block_type() {
            kind if kind.is_air() => (0, 0),
            kind if kind.is_custom() => {
                self.block(block).map_or((0, BRIGHTEST), |it| it.light(block))
            }
            _ => light::of(block),
        }
    }

    /// The height of the highest block that shades this column, if that is above `lowest`.
    fn roof(&self, world: &dyn World, at: BlockAt, lowest: i32) -> Option<i32> {
        let (blocks, top) = (world.blocks()?, world.dimension(at.dimension)?.heights.end);
        let block = |y| blocks.block(BlockAt { pos: BlockPos { y, ..at.pos }, ..at });
        (lowest..top).rev().find(|&y| block(y).is_some_and(|block| self.optics(&block).1 > 0))
    }

    /// Whether nothing shades a place from above.
    pub fn sees_sky(&self, world: &dyn World, at: BlockAt) -> bool {
        self.roof(world, at, at.pos.y.max(i16::MIN.into())).is_none()
    }

    pub fn is_daytime(&self, world: &dyn World) -> bool {
        darkness(world, DimensionId::OVERWORLD) < 4
    }

    /// The host's answer, or else what the sky and the blocks around give. `None` if it is not loaded.
    pub fn light(&self, world: &dyn World, at: BlockAt) -> Option<Light> {
        let blocks = world.blocks()?;
        blocks.block(at)?;
        if let Some(light) = blocks.light(at) {
            return Some(light);
        }
        let has_sky = !matches!(at.dimension, DimensionId::NETHER | DimensionId::THE_END);
        let (darkness, lowest) = (darkness(world, at.dimension), at.pos.y - i32::from(BRIGHTEST));
        let (mut roofs, mut seen) = (FxHashMap::default(), FxHashSet::from_iter([at.pos]));
        let (mut sky, mut glow) = (0, 0);
        // Searches outwards from the place, by how much of a source's light would be left on arrival.
        let mut frontiers: [Vec<BlockPos>; BRIGHTEST as usize + 1] = Default::default();
        frontiers[usize::from(BRIGHTEST)].push(at.pos);
        for left in (1..=BRIGHTEST).rev() {
            if (!has_sky || sky >= left) && glow.max(sky.saturating_sub(darkness)) >= left {
                break;
            }
            for pos in std::mem::take(&mut frontiers[usize::from(left)]) {
                let here = BlockAt { pos, ..at };
                let Some(block) = blocks.block(here) else { continue };
                let (given, taken) = self.optics(&block);
                glow = glow.max((given + left).saturating_sub(BRIGHTEST));
                if has_sky && sky < left {
                    let roof = roofs.entry((pos.x, pos.z));
                    if *roof.or_insert_with(|| self.roof(world, here, lowest)) < Some(pos.y) {
                        sky = left;
                    }
                }
                let beyond = left.saturating_sub(taken.max(1));
                let neighbours = Direction::ALL.iter().map(|&face| pos.step(face, 1));
                if beyond > 0 {
                    frontiers[usize::from(beyond)].extend(neighbours.filter(|&it| seen.insert(it)));
                }
            }
        }
        Some(Light { total: glow.max(sky.saturating_sub(darkness)), sky })
    }
}
