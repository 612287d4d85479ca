//! Places in a world.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Name;

/// A point or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec3 {
    /// East.
    pub x: f64,
    /// Up.
    pub y: f64,
    /// South.
    pub z: f64,
}

impl Vec3 {
    /// A vector of these parts.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// Its length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The dot product.
    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The same direction at length 1; `None` for the zero vector.
    pub(crate) fn unit(self) -> Option<Self> {
        let length = self.length();
        (length > 0.0).then(|| self.map(|part| part / length))
    }

    /// Applies `change` to each part.
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self::new(change(self.x), change(self.y), change(self.z))
    }

    /// The block that holds this point.
    #[inline]
    pub fn block(self) -> BlockPos {
        // `f64::floor` is a library call on baseline x86-64, and this is on the path of every ray.
        let floor = |part: f64| {
            let whole = part as i32;
            whole.saturating_sub(i32::from(part < f64::from(whole)))
        };
        BlockPos::new(floor(self.x), floor(self.y), floor(self.z))
    }
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        self.map(|part| part * factor)
    }
}

impl fmt::Display for Vec3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.z)
    }
}

/// Where an entity looks, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rotation {
    /// Down from the horizon; `x` in scripts.
    pub pitch: f32,
    /// Clockwise from south; `y` in scripts.
    pub yaw: f32,
}

impl Rotation {
    /// With the yaw brought between -180 and 180.
    pub fn new(pitch: f32, yaw: f32) -> Self {
        let is_wrapped = (-180.0..=180.0).contains(&yaw);
        Self { pitch, yaw: if is_wrapped { yaw } else { (yaw + 180.0).rem_euclid(360.0) - 180.0 } }
    }

    /// The rotation that looks along `direction`.
    pub(crate) fn towards(direction: Vec3) -> Self {
        let Vec3 { x, y, z } = direction;
        // Subtracting from 0, unlike negating, never gives -0.
        let degrees = |rise: f64, run: f64| (0.0 - rise).atan2(run).to_degrees() as f32;
        Self { pitch: degrees(y, x.hypot(z)), yaw: degrees(x, z) }
    }

    /// The direction that it looks in, at length 1.
    pub fn direction(self) -> Vec3 {
        let [(down, level), (west, south)] =
            [self.pitch, self.yaw].map(|angle| f64::from(angle).to_radians().sin_cos());
        Vec3::new(0.0 - west * level, 0.0 - down, south * level)
    }
}

/// The coordinates of a block.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct BlockPos {
    /// East.
    pub x: i32,
    /// Up.
    pub y: i32,
    /// South.
    pub z: i32,
}

impl BlockPos {
    /// The block at these coordinates.
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    /// The block this far away.
    pub const fn offset(self, x: i32, y: i32, z: i32) -> Self {
        Self::new(self.x.saturating_add(x), self.y.saturating_add(y), self.z.saturating_add(z))
    }

    /// Its lowest corner.
    pub fn corner(self) -> Vec3 {
        Vec3::new(self.x.into(), self.y.into(), self.z.into())
    }

    /// The middle of its bottom side.
    pub(crate) fn floor_center(self) -> Vec3 {
        self.corner() + Vec3::new(0.5, 0.0, 0.5)
    }

    /// Its centre.
    pub fn center(self) -> Vec3 {
        self.corner().map(|part| part + 0.5)
    }
}

impl fmt::Display for BlockPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.corner().fmt(f)
    }
}

/// A box whose sides follow the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aabb {
    /// The lowest corner.
    pub min: Vec3,
    /// The highest corner.
    pub max: Vec3,
}

impl Aabb {
    /// The cube that reaches `radius` from `center` along each axis.
    pub fn around(center: Vec3, radius: f64) -> Self {
        Self { min: center.map(|part| part - radius), max: center.map(|part| part + radius) }
    }

    /// Whether two boxes share any space. Those that only touch do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let is_below = |low: Vec3, high: Vec3| low.x < high.x && low.y < high.y && low.z < high.z;
        is_below(self.min, other.max) && is_below(other.min, self.max)
    }

    /// Where a ray enters the box, in lengths of `direction`; 0 if it starts inside.
    pub fn entry(self, origin: Vec3, direction: Vec3) -> Option<f64> {
        let (low, high) = (self.min - origin, self.max - origin);
        let axes = [
            (low.x, high.x, direction.x),
            (low.y, high.y, direction.y),
            (low.z, high.z, direction.z),
        ];
        let (mut enters, mut leaves) = (0.0, f64::INFINITY);
        for (low, high, step) in axes {
            if step != 0.0 {
                enters = (low / step).min(high / step).max(enters);
                leaves = (low / step).max(high / step).min(leaves);
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        // From a side of the box, `max` may give either zero, and -0 would sort first.
        (enters <= leaves).then_some(enters.abs())
    }
}

/// Names a dimension of a world.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct DimensionId(pub u16);

impl DimensionId {
    /// `minecraft:overworld`.
    pub const OVERWORLD: Self = Self(0);
    /// `minecraft:nether`.
    pub const NETHER: Self = Self(1);
    /// `minecraft:the_end`.
    pub const THE_END: Self = Self(2);
}

/// What a dimension is called and how tall it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DimensionInfo {
    /// Its namespaced id.
    pub name: Name,
    /// The heights that blocks can be at.
    pub heights: std::ops::Range<i32>,
}

impl DimensionInfo {
    /// One of the game's three dimensions.
    #[inline]
    pub fn vanilla(id: DimensionId) -> Option<Self> {
        let (name, heights) = match id {
            DimensionId::OVERWORLD => ("minecraft:overworld", -64..320),
            DimensionId::NETHER => ("minecraft:nether", 0..128),
            DimensionId::THE_END => ("minecraft:the_end", 0..256),
            _ => return None,
        };
        Some(Self { name: Name::fixed(name), heights })
    }
}

/// The place of a block in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BlockAt {
    /// Its dimension.
    pub dimension: DimensionId,
    /// Its coordinates.
    pub pos: BlockPos,
}

impl BlockAt {
    /// The block this far away, in the same dimension.
    pub const fn offset(self, by: BlockPos) -> Self {
        Self { pos: self.pos.offset(by.x, by.y, by.z), ..self }
    }
}

/// Blocks of one dimension. Cloning it shares the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlockList {
    /// Their dimension.
    pub dimension: DimensionId,
    /// Their coordinates.
    pub positions: Arc<[BlockPos]>,
}

impl BlockList {
    /// The place of each block.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = BlockAt> {
        self.positions.iter().map(|&pos| BlockAt { dimension: self.dimension, pos })
    }
}
