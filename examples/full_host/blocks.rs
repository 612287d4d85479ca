//! Blocks, as numbers in the server's own palette.

use std::collections::BTreeMap;

use beforehand::host::catalog::{BiomeType, Permutation};
use beforehand::host::*;

use crate::data::{Tile, payload};
use crate::server::Server;

impl Server {
    fn read_tile<T: Default>(&self, at: BlockAt, read: impl FnOnce(&Tile) -> T) -> T {
        self.level.tiles.get(&at).map_or_default(read)
    }

    pub fn tile_mut(&mut self, at: BlockAt) -> &mut Tile {
        self.level.tiles.entry(at).or_default()
    }
}

impl Blocks for Server {
    /// A block whose pack is gone counts as not loaded, so that nothing overwrites it.
    fn block(&self, at: BlockAt) -> Option<Permutation> {
        self.dimension(at.dimension).filter(|dimension| dimension.heights.contains(&at.pos.y))?;
        let Some(&number) = self.level.blocks.get(&at) else { return Some(Permutation::air()) };
        let (id, states) = &self.level.palette[number];
        Some(self.catalog.block(id)?.with_saved_states(states))
    }

    fn is_waterlogged(&self, at: BlockAt) -> Option<bool> {
        Some(self.read_tile(at, |tile| tile.is_wet))
    }

    fn sign(&self, at: BlockAt) -> Option<Sign> {
        Some(self.read_tile(at, |tile| tile.sign.clone()))
    }

    fn fluid_color(&self, at: BlockAt) -> Option<[f32; 4]> {
        Some(self.read_tile(at, |tile| tile.fluid_color))
    }

    fn block_payload(&self, at: BlockAt) -> Option<Payload> {
        self.read_tile(at, |tile| payload(&tile.nbt))
    }

    // This server has no redstone and generates no terrain.

    fn piston(&self, _: BlockAt) -> Option<Piston> {
        Some(Piston { state: PistonState::Retracted, attached: Vec::new() })
    }

    fn generated_structures(&self, _: BlockAt) -> Option<Vec<Name>> {
        Some(Vec::new())
    }

    fn biome(&self, at: BlockAt) -> Option<BiomeType> {
        BiomeType::vanilla(match at.dimension {
            DimensionId::NETHER => "hell",
            DimensionId::THE_END => "the_end",
            _ => "plains",
        })
    }
}

impl BlocksMut for Server {
    fn set_block(&mut self, at: BlockAt, block: Permutation) {
        let kind = block.block_type();
        if self.block(at).is_none_or(|old| old.block_type() != kind)
            && let Some(tile) = self.level.tiles.get_mut(&at)
        {
            *tile = Tile { is_wet: tile.is_wet && kind.can_hold_water(), ..Tile::default() };
        }
        let states: BTreeMap<_, _> = block.states().map(|(a, b)| (a.clone(), b.clone())).collect();
        let (entry, palette) = ((kind.id(), states), &mut self.level.palette);
        let number = palette.iter().position(|known| *known == entry).unwrap_or_else(|| {
            palette.push(entry);
            palette.len() - 1
        });
        self.level.blocks.insert(at, number);
    }

    fn set_waterlogged(&mut self, at: BlockAt, waterlogged: bool) {
        self.tile_mut(at).is_wet = waterlogged;
    }

    fn set_sign(&mut self, at: BlockAt, sign: Sign) {
        self.tile_mut(at).sign = sign;
    }

    fn set_fluid_color(&mut self, at: BlockAt, color: [f32; 4]) {
        self.tile_mut(at).fluid_color = color;
    }

    fn set_block_payload(&mut self, at: BlockAt, payload: Option<Payload>) {
        self.tile_mut(at).nbt = payload.map_or_default(|bytes| bytes.to_vec());
    }
}
