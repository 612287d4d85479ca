//! Copies a piece of a world into a structure, keeps it, and places it again.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{OpError, Ops, Orientation, Part, items};
use crate::definitions::structure::{Contents, SavedEntity, Structure, bounds};
use crate::host::catalog::Permutation;
use crate::host::*;
use crate::limits::MAX_STRUCTURE_BLOCKS;
use crate::pipeline::Stages;
use crate::state::{StoredStructure, StructureSource};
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
        world: &dyn World,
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
            copy.save_entities(world, corner);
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
            };
            self.store(pos, Some(block), contents);
        }
    }

    /// Copies the entities, other than players, whose feet are in the box that starts at `corner`.
    fn save_entities(&mut self, world: &dyn World, corner: BlockAt) {
        let origin = corner.pos.corner();
        let near = Aabb { min: origin, max: origin + self.size.corner() };
        world.entities(corner.dimension, Some(near), &mut |id| {
            let Some(EntityInfo { kind, location, .. }) = world.entity(id) else { return };
            let location = location - origin;
            if !kind.is_player() && bounds(self.size).contains(location.block()) {
                let labels =
                    world.tags().map(|tags| (Name::new(tags.name_tag(id)), tags.of(id).into()));
                let (name_tag, tags) = labels.unwrap_or_default();
                let inventory = items::stacks(world, ContainerId::Entity(id)).collect();
                let dropped = items::dropped(world, id);
                self.entities.push(SavedEntity {
                    kind,
                    location,
                    name_tag,
                    tags,
                    inventory,
                    dropped,
                });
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
        if let Some(stored) = self.pipeline.resources.state.structures.get(id) {
            return Ok(Some(stored.clone()));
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
        let structure = Structure::read(&file, &self.definitions().catalog).map_err(unusable)?;
        let mut ops = self.ops();
        ops.reserve_structure(id, &structure)?;
        Ok(Some(ops.state.structures.insert(id.clone(), structure, StructureSource::PackFile)))
    }
}

impl Ops<'_> {
    /// Keeps a structure, in place of any with its id.
    pub fn save_structure(
        &mut self,
        id: Name,
        structure: Structure,
    ) -> Result<StoredStructure, OpError> {
        self.reserve_structure(&id, &structure)?;
        self.log.record_write(|| Change::Structure { id: id.clone(), exists: true });
        Ok(self.state.structures.insert(id, structure, StructureSource::Made))
    }

    fn reserve_structure(&mut self, id: &str, structure: &Structure) -> Result<(), OpError> {
        if self.state.structures.volume_without(id) + structure.volume() > MAX_STRUCTURE_BLOCKS {
            let (what, limit) = ("blocks in all structures", MAX_STRUCTURE_BLOCKS as usize);
            return Err(OpError::PastLimit { what, limit });
        }
        Ok(())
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
            structure
                .entities
                .iter()
                .try_for_each(|saved| self.place_saved_entity(saved, structure.size, placement))?;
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
            self.restock(ContainerId::Block(at), &contents.stacks);
        }
    }

    fn place_saved_entity(
        &mut self,
        saved: &SavedEntity,
        size: BlockPos,
        Placement { corner, orientation, .. }: &Placement,
    ) -> Result<(), OpError> {
        let location = corner.pos.corner() + orientation.point(saved.location, size);
        let info = EntityInfo { kind: saved.kind.clone(), dimension: corner.dimension, location };
        let Some(id) = self.spawn(info, "Loaded") else { return Ok(()) };
        self.restock(ContainerId::Entity(id), &saved.inventory);
        self.set_stack(ContainerId::Dropped(id), 0, saved.dropped.clone());
        if self.world.tags_mut().is_some() {
            self.set_name_tag(id, saved.name_tag.clone())?;
            saved.tags.iter().try_for_each(|tag| self.add_tag(id, tag.clone()).map(drop))?;
        }
        Ok(())
    }

    fn restock(&mut self, container: ContainerId, stacks: &[Option<ItemStack>]) {
        for (slot, stack) in stacks.iter().enumerate() {
            self.set_stack(container, slot, stack.clone());
        }
    }
}
