//! Absolute, relative (`~`) and local (`^`) coordinates.

use super::reader::{CommandReader, number};
use super::shell::Result;
use crate::host::{BlockAt, CommandSource, Rotation, Vec3};

/// One coordinate or angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Coordinate {
    Absolute(f64),
    Relative(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Position {
    World([Coordinate; 3]),
    /// To the left of, above and ahead of the source.
    Local(Vec3),
}

/// A yaw and a pitch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Angles(pub Coordinate, pub Coordinate);

impl CommandReader<'_> {
    fn offset(&mut self, sigil: &str) -> Result<f64> {
        let offset =
            self.marked(sigil, |word| if word.is_empty() { Some(0.0) } else { number(word) });
        offset.ok_or_else(|| self.unexpected())
    }

    pub fn coordinate(&mut self) -> Result<Coordinate> {
        if self.remaining().starts_with('~') {
            self.offset("~").map(Coordinate::Relative)
        } else {
            self.float().map(Coordinate::Absolute)
        }
    }

    /// An x or a z: a whole number means the middle of that block.
    pub fn horizontal(&mut self) -> Result<Coordinate> {
        match self.maybe(|word| word.parse::<i32>().ok()) {
            Some(whole) => Ok(Coordinate::Absolute(f64::from(whole) + 0.5)),
            None => self.coordinate(),
        }
    }

    pub fn position(&mut self) -> Result<Position> {
        Ok(if self.remaining().starts_with('^') {
            Position::Local(Vec3::new(self.offset("^")?, self.offset("^")?, self.offset("^")?))
        } else {
            Position::World([self.horizontal()?, self.coordinate()?, self.horizontal()?])
        })
    }

    /// Whether what comes next can only be a coordinate.
    pub fn is_at_number(&self) -> bool {
        self.remaining()
            .starts_with(|first: char| first.is_ascii_digit() || "~^+-.".contains(first))
    }

    /// A yaw, and a pitch that may be left out.
    pub fn angles(&mut self) -> Result<Angles> {
        Ok(Angles(self.coordinate()?, self.attempt(Self::coordinate).unwrap_or(Coordinate::SAME)))
    }
}

impl Coordinate {
    pub const SAME: Self = Self::Relative(0.0);

    fn resolve(self, origin: f64) -> f64 {
        match self {
            Self::Absolute(value) => value,
            Self::Relative(offset) => origin + offset,
        }
    }
}

impl Position {
    pub const HERE: Self = Self::World([Coordinate::SAME; 3]);

    pub fn resolve(self, source: &CommandSource) -> Vec3 {
        let CommandSource { position: origin, rotation: Rotation { pitch, yaw }, .. } = *source;
        match self {
            Self::World([x, y, z]) => {
                Vec3::new(x.resolve(origin.x), y.resolve(origin.y), z.resolve(origin.z))
            }
            Self::Local(Vec3 { x: left, y: up, z: ahead }) => {
                let along = |pitch, yaw, length| Rotation { pitch, yaw }.direction() * length;
                let offset = along(0.0, yaw - 90.0, left)
                    + along(pitch - 90.0, yaw, up)
                    + along(pitch, yaw, ahead);
                // Rounded, or the sine's last digit could pick the wrong block.
                origin + offset.map(|part| (part * 1e9).round() / 1e9)
            }
        }
    }

    pub fn block(self, source: &CommandSource) -> BlockAt {
        BlockAt { dimension: source.dimension, pos: self.resolve(source).block() }
    }
}

impl Angles {
    pub fn resolve(self, origin: Rotation) -> Rotation {
        let Self(yaw, pitch) = self;
        let pitch = pitch.resolve(origin.pitch.into()).clamp(-90.0, 90.0);
        Rotation::new(pitch as f32, yaw.resolve(origin.yaw.into()) as f32)
    }
}
