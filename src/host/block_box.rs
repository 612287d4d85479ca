//! Boxes of whole blocks, and the six ways out of a block.

use serde::{Deserialize, Serialize};

use super::{BlockAt, BlockPos, Vec3, script_enum};

script_enum! {
    /// A side of a block.
    pub enum Direction as "Direction" {
        Down = "Down",
        Up = "Up",
        North = "North",
        South = "South",
        West = "West",
        East = "East",
    }
}

impl Direction {
    /// The side that something meets when it travels mostly this way.
    pub(crate) fn met_by(Vec3 { x, y, z }: Vec3) -> Self {
        use Direction::*;
        let faces = [(x, West), (-x, East), (z, North), (-z, South), (y, Down), (-y, Up)];
        faces.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Up, |(_, face)| face)
    }
}

impl BlockAt {
    /// The neighbour on one side.
    pub(crate) const fn step(self, direction: Direction) -> Self {
        Self { pos: self.pos.step(direction, 1), ..self }
    }
}

impl BlockPos {
    /// The block that is `steps` away in a direction.
    pub const fn step(self, direction: Direction, steps: i32) -> Self {
        let back = steps.saturating_neg();
        match direction {
            Direction::Down => self.offset(0, back, 0),
            Direction::Up => self.offset(0, steps, 0),
            Direction::North => self.offset(0, 0, back),
            Direction::South => self.offset(0, 0, steps),
            Direction::West => self.offset(back, 0, 0),
            Direction::East => self.offset(steps, 0, 0),
        }
    }

    /// Combines two places axis by axis.
    pub(crate) fn zip(self, other: Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(combine(self.x, other.x), combine(self.y, other.y), combine(self.z, other.z))
    }
}

/// The blocks between two corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlockBox {
    /// The lowest corner.
    pub min: BlockPos,
    /// The highest corner.
    pub max: BlockPos,
}

impl BlockBox {
    /// The box with these opposite corners, in any order.
    pub fn between(a: BlockPos, b: BlockPos) -> Self {
        Self { min: a.zip(b, i32::min), max: a.zip(b, i32::max) }
    }

    /// Its length along each axis.
    pub fn span(self) -> BlockPos {
        self.max.zip(self.min, |max, min| max.saturating_sub(min).saturating_add(1))
    }

    /// How many blocks it holds.
    pub fn volume(self) -> u64 {
        let BlockPos { x, y, z } = self.span();
        [x, y, z]
            .into_iter()
            .fold(1, |count, side| count.saturating_mul(side.unsigned_abs().into()))
    }

    /// Whether it holds a block.
    pub fn contains(self, pos: BlockPos) -> bool {
        pos.zip(self.min, i32::max).zip(self.max, i32::min) == pos
    }

    /// Whether it holds a block, in its outermost layer.
    pub(crate) fn has_on_shell(self, pos: BlockPos) -> bool {
        let touches =
            |corner: BlockPos| pos.x == corner.x || pos.y == corner.y || pos.z == corner.z;
        self.contains(pos) && (touches(self.min) || touches(self.max))
    }

    /// The smallest box that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.zip(other.min, i32::min), max: self.max.zip(other.max, i32::max) }
    }

    /// The blocks that are in both, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.zip(other.min, i32::max), self.max.zip(other.max, i32::min));
        (min.zip(max, i32::min) == min).then_some(Self { min, max })
    }

    /// Its blocks in the game's order: along x, then z, then y.
    pub fn positions(self) -> impl Iterator<Item = BlockPos> {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| {
            (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| BlockPos::new(x, y, z)))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn boxes() -> impl Strategy<Value = BlockBox> {
        let corner = || (-3..3, -3..3, -3..3).prop_map(|(x, y, z)| BlockPos::new(x, y, z));
        (corner(), corner()).prop_map(|(a, b)| BlockBox::between(a, b))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn two_boxes_intersect_in_the_blocks_that_they_share(a in boxes(), b in boxes()) {
            let shared: Vec<_> = a.positions().filter(|&pos| b.contains(pos)).collect();
            let intersection: Vec<_> = a.intersection(b).into_iter().flat_map(BlockBox::positions).collect();
            prop_assert_eq!(shared, intersection);
            prop_assert_eq!(a.volume(), a.positions().count() as u64);
        }
    }
}
