//! A player's level, and the points between levels.

use serde::{Deserialize, Serialize};

/// The highest level that the game gives.
const TOP_LEVEL: u32 = 24_791;

/// A level, and the points earned since reaching it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experience {
    /// The number above the bar.
    pub level: u32,
    /// Fewer than [`needed`](Self::needed).
    pub points: u32,
}

impl Experience {
    /// The points from the start of this level to the next.
    pub fn needed(self) -> u32 {
        match self.level.min(TOP_LEVEL) {
            level @ ..15 => 2 * level + 7,
            level @ ..30 => 5 * level - 38,
            level => 9 * level - 158,
        }
    }

    /// The points earned since level 0.
    pub fn total(self) -> u64 {
        let below = (0..self.level.min(TOP_LEVEL)).map(|level| Self { level, points: 0 }.needed());
        below.chain([self.points]).map(u64::from).sum()
    }

    /// With points added or taken, which may change the level.
    pub fn plus_points(self, points: i32) -> Self {
        let mut left = self.total().saturating_add_signed(points.into());
        let mut reached = Self::default();
        while reached.level < TOP_LEVEL && left >= reached.needed().into() {
            left -= u64::from(reached.needed());
            reached.level += 1;
        }
        Self { points: left.min((reached.needed() - 1).into()) as u32, ..reached }
    }

    /// With levels added or taken. The bar stays as full as it was, unless that goes below level 0.
    pub(crate) fn plus_levels(self, levels: i32) -> Self {
        let Some(level) = self.level.checked_add_signed(levels) else { return Self::default() };
        let reached = Self { level: level.min(TOP_LEVEL), points: 0 };
        let points =
            u64::from(self.points) * u64::from(reached.needed()) / u64::from(self.needed());
        Self { points: points as u32, ..reached }
    }
}
