//! How much of an entity a blast can see.

use super::Explosion;
use crate::host::{Aabb, BlockAt, Blocks, Vec3, World};

/// The share of points in `hitbox` that have a clear line to the explosion's centre.
pub(super) fn of(hitbox: Aabb, explosion: &Explosion, world: &dyn World) -> f64 {
    let Some(blocks) = world.blocks() else { return 1.0 };
    let size = hitbox.max - hitbox.min;
    // The points are 1 / (2 × size + 1) of a side apart, and centred on the floor of the box.
    let shares = |side: f64, centred: bool| {
        let parts = 2.0 * side + 1.0;
        let margin = if centred { parts.fract() / parts / 2.0 } else { 0.0 };
        (0..=parts as u32).map(move |index| f64::from(index) / parts * side + margin)
    };
    let (mut clear, mut all) = (0u32, 0u32);
    for x in shares(size.x, true) {
        for y in shares(size.y, false) {
            for z in shares(size.z, true) {
                all += 1;
                clear += u32::from(is_clear(hitbox.min + Vec3::new(x, y, z), explosion, blocks));
            }
        }
    }
    f64::from(clear) / f64::from(all)
}

fn is_clear(from: Vec3, explosion: &Explosion, blocks: &dyn Blocks) -> bool {
    let span = explosion.center - from;
    // A centre that lies on a block's face is not behind that block.
    from.crossings(span).take_while(|crossing| crossing.distance < 1.0 - 1e-9).all(|crossing| {
        let block = blocks.block(BlockAt { dimension: explosion.dimension, pos: crossing.pos });
        !block.is_some_and(|block| block.block_type().has_collision())
    })
}
