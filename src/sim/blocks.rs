//! Blocks, with what they hold. Nothing here flows or carries a signal.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::catalog::{BiomeType, Permutation};
use crate::host::*;
use crate::state::ChunkArea;

/// What blocks have besides their permutations and containers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct BlockDetails {
    waterlogged: FxHashSet<BlockAt>,
    signs: FxHashMap<BlockAt, Sign>,
    fluid_colors: FxHashMap<BlockAt, [f32; 4]>,
    properties: FxHashMap<BlockAt, BlockProperties>,
}

impl Blocks for Sim {
    #[inline]
    fn block(&self, at: BlockAt) -> Option<Permutation> {
        self.dimension(at.dimension).filter(|dimension| dimension.heights.contains(&at.pos.y))?;
        if self.loading.has(at) { self.chunks.get(at) } else { None }
    }

    fn is_waterlogged(&self, at: BlockAt) -> Option<bool> {
        Some(self.block_details.waterlogged.contains(&at))
    }

    fn sign(&self, at: BlockAt) -> Option<Sign> {
        Some(self.block_details.signs.get(&at).cloned().unwrap_or_default())
    }

    fn piston(&self, _: BlockAt) -> Option<Piston> {
        Some(Piston { state: PistonState::Retracted, attached: Vec::new() })
    }

    fn generated_structures(&self, _: BlockAt) -> Option<Vec<Name>> {
        Some(Vec::new())
    }

    fn fluid_color(&self, at: BlockAt) -> Option<[f32; 4]> {
        Some(self.block_details.fluid_colors.get(&at).copied().unwrap_or_default())
    }

    fn block_properties(&self, at: BlockAt) -> Option<BlockProperties> {
        Some(self.block_details.properties.get(&at).cloned().unwrap_or_default())
    }

    fn biome(&self, at: BlockAt) -> Option<BiomeType> {
        match at.dimension {
            DimensionId::NETHER => BiomeType::vanilla("hell"),
            DimensionId::THE_END => BiomeType::vanilla("the_end"),
            _ => Some(BiomeType::PLAINS),
        }
    }
}

impl BlocksMut for Sim {
    fn set_block(&mut self, at: BlockAt, block: Permutation) {
        let kind = block.block_type().clone();
        if *self.chunks.replace(at, block).block_type() == kind {
            return;
        }
        // Each is read first, since a write under a savepoint copies all of it.
        if self.block_stacks.contains_key(&at) {
            self.block_stacks.remove(&at);
        }
        let details = &mut self.block_details;
        if details.signs.contains_key(&at) || details.fluid_colors.contains_key(&at) {
            details.signs.remove(&at);
            details.fluid_colors.remove(&at);
        }
        if details.properties.contains_key(&at) {
            details.properties.remove(&at);
        }
        if details.waterlogged.contains(&at) && !kind.can_hold_water() {
            details.waterlogged.remove(&at);
        }
    }

    fn keep_loaded(&mut self, dimension: DimensionId, area: BlockBox, keep: bool) {
        self.loading.keep_ticking(ChunkArea::between(dimension, area.min, area.max), keep);
    }

    fn set_waterlogged(&mut self, at: BlockAt, waterlogged: bool) {
        let all = &mut self.block_details.waterlogged;
        _ = if waterlogged { all.insert(at) } else { all.remove(&at) };
    }

    fn set_fluid_color(&mut self, at: BlockAt, color: [f32; 4]) {
        self.block_details.fluid_colors.insert(at, color);
    }

    fn set_block_properties(&mut self, at: BlockAt, properties: BlockProperties) {
        let all = &mut self.block_details.properties;
        _ = if properties.is_empty() { all.remove(&at) } else { all.insert(at, properties) };
    }

    fn set_sign(&mut self, at: BlockAt, sign: Sign) {
        self.block_details.signs.insert(at, sign);
    }
}
