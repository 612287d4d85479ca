//! The blocks of a world.

use serde::{Deserialize, Serialize};

use super::catalog::{BiomeType, Permutation, StateValue};
use super::{BlockAt, BlockBox, BlockPos, Datum, DimensionId, Name, Payload, script_enum};

/// A block's dynamic properties, by the id of their pack and their key.
pub type BlockProperties = std::collections::BTreeMap<(Name, Name), super::Property>;

/// Reads blocks.
///
/// Only [`block`](Self::block) is required. The rest is asked only where that finds a block, and a
/// script that needs what a host leaves at `None` gets an error naming it.
pub trait Blocks {
    /// The block at a place, or `None` where the world is not loaded or has no such height.
    fn block(&self, at: BlockAt) -> Option<Permutation>;

    /// Whether a block has water in it.
    fn is_waterlogged(&self, at: BlockAt) -> Option<bool> {
        let _ = at;
        None
    }

    /// What a sign says.
    fn sign(&self, at: BlockAt) -> Option<Sign> {
        let _ = at;
        None
    }

    /// What a piston is doing.
    fn piston(&self, at: BlockAt) -> Option<Piston> {
        let _ = at;
        None
    }

    /// The red, green, blue and alpha of a cauldron's dye, each from 0 to 1; all 0 if it has none.
    fn fluid_color(&self, at: BlockAt) -> Option<[f32; 4]> {
        let _ = at;
        None
    }

    /// What else the host keeps in a block, such as a spawner's mob, for structures and `/clone` to
    /// carry. Here `None` means that there is nothing.
    fn block_payload(&self, at: BlockAt) -> Option<Payload> {
        let _ = at;
        None
    }

    /// The dynamic properties of a block whose type [has them](super::catalog::BlockDefinition::has_properties).
    fn block_properties(&self, at: BlockAt) -> Option<BlockProperties> {
        let _ = at;
        None
    }

    /// The biome at a place.
    fn biome(&self, at: BlockAt) -> Option<BiomeType> {
        let _ = at;
        None
    }

    /// The ids of the villages, fortresses and the like that a place is in.
    fn generated_structures(&self, at: BlockAt) -> Option<Vec<Name>> {
        let _ = at;
        None
    }

    /// The light at a place. With `None` the bridge works it out from the blocks around.
    fn light(&self, at: BlockAt) -> Option<Light> {
        let _ = at;
        None
    }

    /// The strength of a block's signal; by default its `redstone_signal` state. Here `None` means
    /// that the block is no part of a circuit.
    fn redstone_power(&self, at: BlockAt) -> Option<u8> {
        match self.block(at)?.state("redstone_signal")? {
            StateValue::Int(power) => power.try_into().ok(),
            _ => None,
        }
    }
}

/// Writes blocks.
pub trait BlocksMut: Blocks {
    /// Replaces a block that [`Blocks::block`] finds. If its type changes, what it held is lost.
    fn set_block(&mut self, at: BlockAt, block: Permutation);

    /// Floods or drains a block. Called only if [`Blocks::is_waterlogged`] answers.
    fn set_waterlogged(&mut self, at: BlockAt, waterlogged: bool) {
        let _ = (at, waterlogged);
    }

    /// Rewrites a sign. Called only if [`Blocks::sign`] answers.
    fn set_sign(&mut self, at: BlockAt, sign: Sign) {
        let _ = (at, sign);
    }

    /// Replaces a block's dynamic properties. Called only if [`Blocks::block_properties`] answers.
    fn set_block_properties(&mut self, at: BlockAt, properties: BlockProperties) {
        let _ = (at, properties);
    }

    /// Dyes a cauldron. Called only if [`Blocks::fluid_color`] answers.
    fn set_fluid_color(&mut self, at: BlockAt, color: [f32; 4]) {
        let _ = (at, color);
    }

    /// Gives a block that has been copied the [payload](Blocks::block_payload) of its original.
    fn set_block_payload(&mut self, at: BlockAt, payload: Option<Payload>) {
        let _ = (at, payload);
    }

    /// A script wants these whole chunks loaded, or with `false` withdraws one such wish. Areas may
    /// overlap. A world that never unloads has nothing to do. Do not save these wishes: the bridge
    /// makes those that last again after a restart.
    fn keep_loaded(&mut self, dimension: DimensionId, area: BlockBox, keep: bool) {
        let _ = (dimension, area, keep);
    }
}

/// How bright a place is, from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Light {
    /// From every source.
    pub total: u8,
    /// From the sky alone.
    pub sky: u8,
}

/// What is written on a sign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sign {
    /// Its front.
    pub front: SignFace,
    /// Its back.
    pub back: SignFace,
    /// Whether players can no longer edit it.
    pub waxed: bool,
}

/// One side of a sign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SignFace {
    /// A string or a `RawText`.
    pub text: Datum,
    /// The dye that has been put on it.
    pub dye: Option<DyeColor>,
}

impl Default for SignFace {
    fn default() -> Self {
        Self { text: "".into(), dye: None }
    }
}

/// What a piston is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piston {
    /// Where its arm is.
    pub state: PistonState,
    /// The blocks that it is moving.
    pub attached: Vec<BlockPos>,
}

script_enum! {
    /// Where a piston's arm is.
    pub enum PistonState as "BlockPistonState" {
        Retracted = "Retracted",
        Expanding = "Expanding",
        Expanded = "Expanded",
        Retracting = "Retracting",
    }
}

script_enum! {
    /// The colour of a dye.
    pub enum DyeColor as "DyeColor" {
        White = "White",
        Orange = "Orange",
        Magenta = "Magenta",
        LightBlue = "LightBlue",
        Yellow = "Yellow",
        Lime = "Lime",
        Pink = "Pink",
        Gray = "Gray",
        Silver = "Silver",
        Cyan = "Cyan",
        Purple = "Purple",
        Blue = "Blue",
        Brown = "Brown",
        Green = "Green",
        Red = "Red",
        Black = "Black",
    }
}
