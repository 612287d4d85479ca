//! Copies a piece of a world into a structure, keeps it, and places it again.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{OpError, Ops, Orientation, Part, items};
use crate::definitions::structure::{Contents, SavedEntity, Structure, bounds};
use crate::host::catalog::Permutation;
use crate::host::*;
use crate::limits::MAX_STRUCTURE_BLOCKS;
use crate::pipeline::{Resources, Stages};
use crate::state::{SaveMode, StoredStructure, StructureSource, WorldState};
use crate::{Error, ErrorKind};

/// What is copied into a structure, or placed from one.
#[derive(Clone, Copy)]
pub(crate) struct StructureParts {
    pub blocks: bool,
    pub entities: bool,
}

/// Where and how a structure is placed.
pub(crate) struct Placement {
    pub corner: BlockAt,
    pub orientation: Orientation,
    /// Whether every block that can hold water gets some.
    pub floods: bool,
}

impl Placement {
    /// Keeps each block with the chance `integrity`. With no seed, the place decides which.
    pub fn decay(
        &self,
        integrity: f32,
        seed: Option<&str>,
    ) -> impl FnMut(&Permutation) -> bool + use<> {
        let mut random = Random::new(FxBuildHasher.hash_one(seed.ok_or(self.corner)).cast_signed());
        move |_| random.next_float() < integrity
    }
}

impl Structure {
    /// A copy of `area`, whose size the caller has checked.
    pub fn copy_of(
        (world, state): (&dyn World, &WorldState),
        dimension: DimensionId,
        area: BlockBox,
        parts: StructureParts,
    ) -> Result<Self, MissingPart> {
        world.blocks().needs("Blocks")?;
        let (mut copy, corner) = (Self::empty(area.span()), BlockAt { dimension, pos: area.min });
        if parts.blocks {
            copy.save_blocks(world, corner);
        }
        if parts.entities {
            copy.save_entities(world, &state.pack_ids, corner);
        }
        Ok(copy)
    }

    /// Copies the blocks that start at `corner`.
    fn save_blocks(&mut self, world: &dyn World, corner: BlockAt) {
        let Some(blocks) = world.blocks() else { return };
        for pos in bounds(self.size).positions() {
            let at = corner.offset(pos);
            let Some(block) = blocks.block(at) else { continue };
            let contents = Contents {
                waterlogged: blocks.is_waterlogged(at) == Some(true),
                sign: block.block_type().is_sign().then(|| blocks.sign(at)).flatten(),
                stacks: items::stacks(world, ContainerId::Block(at)).collect(),
                fluid_color: blocks.fluid_color(at).filter(|color| *color != [0.0; 4]),
                payload: blocks.block_payload(at),
            };
            self.store(pos, Some(block), contents);
        }
    }

    /// Copies the entities, other than players, whose feet are in the box that starts at `corner`.
    fn save_entities(&mut self, world: &dyn World, packs: &[Name], corner: BlockAt) {
        let origin = corner.pos.corner();
        let near = Aabb { min: origin, max: origin + self.size.corner() };
        world.entities(corner.dimension, Some(near), &mut |id| {
            let Some(EntityInfo { kind, location, .. }) = world.entity(id) else { return };
            let location = location - origin;
            if !kind.is_player() && bounds(self.size).contains(location.block()) {
                let copy = SavedEntity::copy_of(world, packs, id);
                self.entities.extend(copy.map(|copy| SavedEntity { location, ..copy }));
            }
        });
    }
}

impl Stages<'_> {
    /// A structure that is kept already, or else the one in the file that `read_file` finds.
    pub(crate) fn open_structure(
        &mut self,
        id: &Name,
        read_file: impl FnOnce() -> Result<Option<Vec<u8>>, Error>,
    ) -> Result<Option<StoredStructure>, Error> {
        let Resources { state, definitions } = &mut self.pipeline.resources;
        if let Some(stored) = state.structures.open(id, &definitions.catalog)? {
            return Ok(Some(stored));
        }
        // A limit on reading files is ours, and not the game's.
        let unusable = |why: Error| {
            let kind =
                if why.kind() == ErrorKind::Input { why.kind() } else { ErrorKind::Unmodelled };
            Error::new(kind, format!("the file of {id} cannot be used: {why}"))
        };
        let Some(file) = read_file().map_err(unusable)? else {
            return Ok(None);
        };
        let mut left_out = Default::default();
        let structure =
            Structure::read(&file, &self.definitions().catalog, &mut left_out).map_err(unusable)?;
        if !left_out.is_empty() {
            let list = Vec::from_iter(left_out).join(", ");
            let message = format!("the structure {id} is read without what is not known: {list}");
            self.report(crate::Report::Warning(Error::new(ErrorKind::Unmodelled, message)));
        }
        let mut ops = self.ops();
        ops.reserve_structure(id, &structure)?;
        Ok(Some(ops.state.structures.insert(id.clone(), structure, StructureSource::PackFile)))
    }
}

fn within_limit(volume: u64) -> Result<(), OpError> {
    let (what, limit) = ("blocks in all structures", MAX_STRUCTURE_BLOCKS as usize);
    if volume > MAX_STRUCTURE_BLOCKS { Err(OpError::PastLimit { what, limit }) } else { Ok(()) }
}

impl Ops<'_> {
    /// Keeps a structure, in place of any with its id. One in memory only hides a saved one, until
    /// the next restart.
    pub fn save_structure(
        &mut self,
        id: Name,
        structure: Structure,
        mode: SaveMode,
    ) -> Result<StoredStructure, OpError> {
        self.reserve_structure(&id, &structure)?;
        if mode == SaveMode::World {
            self.reserve_record(&id, &structure)?;
        }
        self.log.record_write(|| Change::Structure { id: id.clone(), exists: true });
        let stored = self.state.structures.insert(id.clone(), structure, StructureSource::Made);
        if mode == SaveMode::World {
            self.state.structures.save(id);
        }
        Ok(stored)
    }

    /// Saves a structure that is kept, as it is now. Later edits are not saved until this is called again.
    pub fn save_structure_to_world(&mut self, id: Name) -> Result<(), OpError> {
        let Some(stored) = self.state.structures.get(&id).cloned() else { return Ok(()) };
        self.reserve_record(&id, &stored.structure)?;
        self.state.structures.save(id);
        Ok(())
    }

    fn reserve_record(&mut self, id: &str, structure: &Structure) -> Result<(), OpError> {
        self.require(Part::Storage)?;
        within_limit(self.state.structures.saved_volume_without(id) + structure.volume())
    }

    fn reserve_structure(&mut self, id: &str, structure: &Structure) -> Result<(), OpError> {
        within_limit(self.state.structures.volume_without(id) + structure.volume())
    }

    /// Says whether there was a structure to delete.
    pub fn delete_structure(&mut self, id: &Name) -> bool {
        let existed = self.state.structures.remove(id);
        if existed {
            self.log.record_write(|| Change::Structure { id: id.clone(), exists: false });
        }
        existed
    }

    /// Replaces a block of a structure that is kept. Gives `None` for a place outside it.
    pub fn set_structure_block(
        &mut self,
        id: &Name,
        pos: BlockPos,
        block: Option<Permutation>,
        waterlogged: bool,
    ) -> Option<()> {
        self.state.structures.get_mut(id)?.set_block(pos, block, waterlogged)?;
        self.log.record_write(|| Change::Structure { id: id.clone(), exists: true });
        Some(())
    }

    /// Places a structure's `parts`. Of its blocks, only those that `keeps` picks are placed.
    pub fn place_structure(
        &mut self,
        structure: &Structure,
        placement: &Placement,
        parts: StructureParts,
        keeps: impl FnMut(&Permutation) -> bool,
    ) -> Result<(), OpError> {
        self.require(Part::Blocks)?;
        if parts.blocks {
            self.place_blocks(structure, placement, keeps);
        }
        if parts.entities {
            let Placement { corner, orientation, .. } = placement;
            for saved in &structure.entities {
                let location =
                    corner.pos.corner() + orientation.point(saved.location, structure.size);
                self.place_copy(saved, (corner.dimension, location), |yaw| orientation.yaw(yaw))?;
            }
        }
        Ok(())
    }

    fn place_blocks(
        &mut self,
        structure: &Structure,
        &Placement { corner, orientation, floods }: &Placement,
        mut keeps: impl FnMut(&Permutation) -> bool,
    ) {
        let plain = Contents::default();
        for (pos, block) in bounds(structure.size).positions().zip(&structure.blocks) {
            let Some(block) = block.as_ref().filter(|block| keeps(block)) else { continue };
            let at = corner.offset(orientation.point(pos.center(), structure.size).block());
            if self.set_block(at, orientation.block(block)).is_none() {
                continue;
            }
            // A host with no water or no signs still gets the blocks.
            let contents = structure.contents.get(&pos).unwrap_or(&plain);
            let is_wet = contents.waterlogged || floods && block.block_type().can_hold_water();
            _ = self.set_waterlogged(at, is_wet);
            if let Some(sign) = &contents.sign {
                _ = self.set_sign(at, sign.clone());
            }
            if let Some(color) = contents.fluid_color {
                _ = self.set_fluid_color(at, color);
            }
            if self.world.blocks().and_then(|blocks| blocks.block_payload(at)) != contents.payload {
                _ = self.write(Change::BlockPayload { at, payload: contents.payload.clone() });
            }
            self.restock(ContainerId::Block(at), &contents.stacks);
        }
    }

    pub(super) fn restock(&mut self, container: ContainerId, stacks: &[Option<ItemStack>]) {
        for (slot, stack) in stacks.iter().enumerate() {
            self.set_stack(container, slot, stack.clone());
        }
    }
}
