//! Which blocks an explosion's rays reach.

use std::sync::LazyLock;

use super::Explosion;
use crate::host::catalog::Permutation;
use crate::host::{BlockPos, Random, Vec3};

const STEP: f64 = 0.3f32 as f64;
const DECAY: f32 = 0.225_000_01;

/// One step of each ray: towards the points on the shell of a 16³ grid.
static STEPS: LazyLock<Vec<Vec3>> = LazyLock::new(|| {
    let grid = (0..16).flat_map(|x| (0..16).flat_map(move |y| (0..16).map(move |z| [x, y, z])));
    let step = |point: [u8; 3]| {
        let [x, y, z] = point.map(|part| f64::from(f32::from(part) / 15.0 * 2.0 - 1.0));
        let length = Vec3::new(x, y, z).length();
        Vec3::new(x, y, z).map(|part| part / length * STEP)
    };
    grid.filter(|point| point.iter().any(|part| part % 15 == 0)).map(step).collect()
});

/// What a block does to a ray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Matter {
    /// The strength that each step inside it takes.
    cost: f32,
    breakable: bool,
}

impl Matter {
    /// A ray ends where the world does.
    pub const VOID: Self = Self { cost: f32::INFINITY, breakable: false };

    pub fn of(block: Option<Permutation>, explosion: &Explosion) -> Self {
        let Some(block) = block else { return Self::VOID };
        let kind = block.block_type();
        if kind.is_air() || (explosion.allow_underwater && kind.is_liquid()) {
            return Self { cost: 0.0, breakable: false };
        }
        Self { cost: (kind.resistance() + 0.3) * 0.3, breakable: true }
    }
}

/// Draws the strength that each ray starts with.
pub(super) fn strengths(power: f32, random: &mut Random) -> Vec<f32> {
    STEPS.iter().map(|_| power * (0.7 + random.next_float() * 0.6)).collect()
}

/// A block that has been looked up. Once it is hit, it is no longer `breakable`.
#[derive(Clone, Copy)]
struct Seen {
    pos: BlockPos,
    matter: Matter,
}

/// The blocks that the rays break, sorted.
///
/// Rays cross the same few hundred blocks many thousands of times, so look-ups are remembered in a
/// grid that wraps every 16 blocks: exact for TNT, and still a good cache for any larger blast.
pub(super) fn cast(
    center: Vec3,
    strengths: &[f32],
    mut matter: impl FnMut(BlockPos) -> Matter,
) -> Vec<BlockPos> {
    let unseen =
        Seen { pos: BlockPos::new(i32::MIN, 0, 0), matter: Matter { cost: 0.0, breakable: false } };
    let mut grid = vec![unseen; 16 * 16 * 16];
    let mut broken = Vec::new();
    for (&step, &start) in STEPS.iter().zip(strengths) {
        let (mut point, mut strength) = (center, start);
        while strength > 0.0 {
            let pos = BlockPos::new(floor(point.x), floor(point.y), floor(point.z));
            let seen = &mut grid[((pos.x & 15) << 8 | (pos.y & 15) << 4 | pos.z & 15) as usize];
            if seen.pos != pos {
                *seen = Seen { pos, matter: matter(pos) };
            }
            strength -= seen.matter.cost;
            if seen.matter.breakable && strength > 0.0 {
                seen.matter.breakable = false;
                broken.push(pos);
            }
            strength -= DECAY;
            point = point + step;
        }
    }
    broken.sort_unstable();
    broken.dedup();
    broken
}

/// The floor of a coordinate well inside `i32`, with no range checks: adding 1.5 × 2⁵² leaves the
/// nearest integer in the low bits.
#[inline]
fn floor(coordinate: f64) -> i32 {
    const SHIFT: f64 = (3u64 << 51) as f64;
    let shifted = coordinate + SHIFT;
    shifted.to_bits() as i32 - i32::from(shifted - SHIFT > coordinate)
}
