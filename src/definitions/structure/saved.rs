//! What a structure keeps of an entity, and the compact form of its blocks in a saved record.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::host::catalog::Permutation;
use crate::host::*;
use crate::limits::MAX_STRUCTURE_BLOCKS;

/// What an entity has besides its type, place, names and items. The default is a new entity's.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EntityState {
    pub rotation: Option<Rotation>,
    pub health: Option<Health>,
    pub effects: Vec<Effect>,
    pub equipment: Vec<(EquipmentSlot, ItemStack)>,
    pub flags: Vec<Flag>,
    pub fire_ticks: u32,
    /// Those that are not at their defaults.
    pub attributes: Vec<(Attribute, f32)>,
    pub owner: Option<EntityId>,
    pub groups: Vec<Name>,
    pub entity_properties: BTreeMap<Name, Property>,
    /// Each after the id of its pack and its key.
    pub dynamic_properties: Vec<(Name, Name, Property)>,
    pub growth: Option<Growth>,
    pub payload: Option<Payload>,
}

/// The fields of a [`Mob`] that are kept nowhere else.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Growth {
    pub size: Option<u8>,
    pub age: i32,
    pub color: Option<u8>,
}

impl Growth {
    pub fn of(&Mob { size, age, color, .. }: &Mob) -> Self {
        Self { size, age, color }
    }
}

#[derive(Serialize, Deserialize)]
struct Runs<Block> {
    palette: Vec<Block>,
    /// An index into the palette, and how many blocks in a row have it.
    runs: Vec<(usize, usize)>,
}

pub(super) fn write_blocks<S: Serializer>(
    blocks: &[Option<Permutation>],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let (mut palette, mut indices) = (Vec::new(), FxHashMap::default());
    let mut index_of = |block| {
        *indices.entry(block).or_insert_with(|| {
            palette.push(block);
            palette.len() - 1
        })
    };
    let runs = blocks.chunk_by(PartialEq::eq).map(|run| (index_of(&run[0]), run.len())).collect();
    Runs { palette, runs }.serialize(serializer)
}

pub(super) fn read_blocks<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Option<Permutation>>, D::Error> {
    let Runs::<Option<Permutation>> { palette, runs } = Runs::deserialize(deserializer)?;
    let mut blocks = Vec::new();
    for (index, length) in runs {
        let fits = length <= MAX_STRUCTURE_BLOCKS as usize - blocks.len();
        let block = palette.get(index).filter(|_| fits);
        let block = block.ok_or_else(|| Error::custom("its blocks are damaged"))?;
        blocks.resize(blocks.len() + length, block.clone());
    }
    Ok(blocks)
}
