//! Mirroring and turning a structure.

use crate::host::catalog::{Permutation, StateValue};
use crate::host::{BlockPos, Vec3};

/// Mirrors first, and then turns about the vertical axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    /// Whether east and west change places.
    pub flips_x: bool,
    /// Whether north and south do.
    pub flips_z: bool,
    /// Clockwise, seen from above.
    pub quarter_turns: usize,
}

/// How a state spells north, east, south and west.
fn compass(state: &str) -> Option<[StateValue; 4]> {
    Some(match state {
        "minecraft:block_face"
        | "minecraft:cardinal_direction"
        | "minecraft:facing_direction"
        | "torch_facing_direction" => ["north", "east", "south", "west"].map(StateValue::from),
        "facing_direction" => [2, 5, 3, 4].map(StateValue::from),
        "weirdo_direction" => [3, 0, 2, 1].map(StateValue::from),
        _ => return None,
    })
}

impl Orientation {
    /// Where a point in a box of `size` goes, counted from the lowest corner before and after.
    pub fn point(self, Vec3 { x, y, z }: Vec3, size: BlockPos) -> Vec3 {
        let (width, depth) = (f64::from(size.x), f64::from(size.z));
        let x = if self.flips_x { width - x } else { x };
        let z = if self.flips_z { depth - z } else { z };
        match self.quarter_turns % 4 {
            0 => Vec3::new(x, y, z),
            1 => Vec3::new(depth - z, y, x),
            2 => Vec3::new(width - x, y, depth - z),
            _ => Vec3::new(z, y, width - x),
        }
    }

    /// Which way an entity looks afterwards, in degrees clockwise from south.
    pub fn yaw(self, yaw: f32) -> f32 {
        let yaw = if self.flips_x { 0.0 - yaw } else { yaw };
        let yaw = if self.flips_z { 180.0 - yaw } else { yaw };
        yaw + 90.0 * (self.quarter_turns % 4) as f32
    }

    /// The block with its axis and facing turned.
    pub fn block(self, block: &Permutation) -> Permutation {
        if self == Self::default() {
            return block.clone();
        }
        block.states().fold(block.clone(), |turned, (name, value)| {
            let value = self.state(name, value);
            value.and_then(|value| turned.with_state(name, &value).ok()).unwrap_or(turned)
        })
    }

    fn state(self, name: &str, value: &StateValue) -> Option<StateValue> {
        if name == "pillar_axis" {
            let axes = ["x", "z"].map(StateValue::from);
            let axis = axes.iter().position(|axis| axis == value)?;
            return Some(axes[(axis + self.quarter_turns) % 2].clone());
        }
        let compass = compass(name)?;
        let heading = compass.iter().position(|heading| heading == value)?;
        let flips = if heading % 2 == 0 { self.flips_z } else { self.flips_x };
        Some(compass[(heading + 2 * usize::from(flips) + self.quarter_turns) % 4].clone())
    }
}
