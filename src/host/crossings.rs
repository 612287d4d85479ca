//! The blocks along a line.

use super::{BlockPos, Vec3};

/// A line's entry into a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub pos: BlockPos,
    /// How far along it is, in lengths of the direction.
    pub distance: f64,
}

impl Vec3 {
    /// The blocks that a line from here enters, starting with its own. It ends only if `direction` is 0.
    pub(crate) fn crossings(self, direction: Self) -> impl Iterator<Item = Crossing> {
        let (origin, direction) =
            ([self.x, self.y, self.z], [direction.x, direction.y, direction.z]);
        std::iter::successors(Some(Crossing { pos: self.block(), distance: 0.0 }), move |last| {
            let mut cell = [last.pos.x, last.pos.y, last.pos.z];
            let exit = |axis: usize| {
                (f64::from(cell[axis]) + f64::from(direction[axis] > 0.0) - origin[axis])
                    / direction[axis]
            };
            let exits =
                (0..3).filter(|&axis| direction[axis] != 0.0).map(|axis| (axis, exit(axis)));
            let (axis, distance) = exits.min_by(|a, b| a.1.total_cmp(&b.1))?;
            cell[axis] = cell[axis].checked_add(if direction[axis] > 0.0 { 1 } else { -1 })?;
            Some(Crossing { pos: BlockPos::new(cell[0], cell[1], cell[2]), distance })
        })
    }
}
