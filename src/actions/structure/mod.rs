//! Copies of a piece of a world, and placing them again.

mod file;
mod nbt;
mod orientation;

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

pub(crate) use self::orientation::Orientation;
use super::{items, writes};
use crate::host::catalog::{EntityType, Permutation};
use crate::host::*;
use crate::limits::MAX_STRUCTURE_SIZE;
use crate::pipeline::ChangeLog;

/// Blocks and entities, at places counted from its lowest corner.
#[derive(Clone)]
pub(crate) struct Structure {
    size: BlockPos,
    /// In the order of [`BlockBox::positions`]. `None` leaves the world's block alone.
    blocks: Vec<Option<Permutation>>,
    contents: BTreeMap<BlockPos, Contents>,
    entities: Vec<SavedEntity>,
}

/// What a block has besides its permutation.
#[derive(Clone, Default, PartialEq)]
struct Contents {
    waterlogged: bool,
    sign: Option<Sign>,
    stacks: Vec<Option<ItemStack>>,
}

#[derive(Clone)]
struct SavedEntity {
    kind: EntityType,
    location: Vec3,
    name_tag: Name,
    tags: Vec<Name>,
    inventory: Vec<Option<ItemStack>>,
    dropped: Option<ItemStack>,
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
    /// An id with the namespace that the game gives one that has none.
    pub fn full_id(id: Name) -> Name {
        if id.contains(':') { id } else { format!("mystructure:{id}").into() }
    }

    /// Whether the game saves a structure of this size.
    pub fn can_span(size: BlockPos) -> bool {
        let [x, y, z] = MAX_STRUCTURE_SIZE;
        BlockBox::between(BlockPos::new(1, 1, 1), BlockPos::new(x, y, z)).contains(size)
    }

    /// One with no blocks. Each side is at least 1, and the caller limits the volume.
    pub fn empty(size: BlockPos) -> Self {
        let blocks = vec![None; bounds(size).volume() as usize];
        Self { size, blocks, contents: BTreeMap::new(), entities: Vec::new() }
    }

    pub fn size(&self) -> BlockPos {
        self.size
    }

    pub fn volume(&self) -> u64 {
        self.blocks.len() as u64
    }

    fn index(&self, pos: BlockPos) -> Option<usize> {
        let index = || ((pos.y * self.size.z + pos.z) * self.size.x + pos.x) as usize;
        bounds(self.size).contains(pos).then(index)
    }

    /// The block at a place and whether it is waterlogged; `None` outside the structure.
    pub fn block(&self, pos: BlockPos) -> Option<(Option<Permutation>, bool)> {
        let waterlogged = self.contents.get(&pos).is_some_and(|contents| contents.waterlogged);
        Some((self.blocks[self.index(pos)?].clone(), waterlogged))
    }

    /// Replaces a block; `None` outside the structure.
    pub fn set_block(
        &mut self,
        pos: BlockPos,
        block: Option<Permutation>,
        waterlogged: bool,
    ) -> Option<()> {
        self.store(pos, block, Contents { waterlogged, ..Contents::default() })
    }

    fn store(
        &mut self,
        pos: BlockPos,
        block: Option<Permutation>,
        contents: Contents,
    ) -> Option<()> {
        let index = self.index(pos)?;
        self.blocks[index] = block;
        if contents == Contents::default() {
            self.contents.remove(&pos);
        } else {
            self.contents.insert(pos, contents);
        }
        Some(())
    }

    /// Copies the blocks that start at `corner`.
    pub fn save_blocks(&mut self, world: &dyn World, corner: BlockAt) {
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
    pub fn save_entities(&mut self, world: &dyn World, corner: BlockAt) {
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

    /// Places each block for which `keeps` says so.
    pub fn place_blocks(
        &self,
        world: &mut dyn WorldMut,
        log: &mut ChangeLog,
        placement: &Placement,
        mut keeps: impl FnMut(&Permutation) -> bool,
    ) {
        let Placement { corner, orientation, floods } = *placement;
        let plain = Contents::default();
        for (pos, block) in bounds(self.size).positions().zip(&self.blocks) {
            let Some(block) = block.as_ref().filter(|block| keeps(block)) else { continue };
            let at = corner.offset(orientation.point(pos.center(), self.size).block());
            if writes::set_block(world, log, at, orientation.block(block)).is_none() {
                continue;
            }
            let contents = self.contents.get(&pos).unwrap_or(&plain);
            if let Some(blocks) = world.blocks_mut() {
                let wet = contents.waterlogged || floods && block.block_type().can_hold_water();
                if blocks.is_waterlogged(at) == Some(!wet) {
                    blocks.set_waterlogged(at, wet);
                }
                if let Some(sign) = &contents.sign {
                    blocks.set_sign(at, sign.clone());
                }
            }
            restock(world, log, ContainerId::Block(at), &contents.stacks);
        }
    }

    /// Spawns a copy of each entity.
    pub fn place_entities(
        &self,
        world: &mut dyn WorldMut,
        log: &mut ChangeLog,
        Placement { corner, orientation, .. }: &Placement,
    ) {
        for saved in &self.entities {
            let location = corner.pos.corner() + orientation.point(saved.location, self.size);
            let info =
                EntityInfo { kind: saved.kind.clone(), dimension: corner.dimension, location };
            let Some(id) = writes::spawn(world, log, info, "Loaded") else { continue };
            if let Some(tags) = world.tags_mut() {
                tags.set_name_tag(id, saved.name_tag.clone());
                saved.tags.iter().for_each(|tag| tags.add_tag(id, tag.clone()));
            }
            restock(world, log, ContainerId::Entity(id), &saved.inventory);
            items::set_stack(world, log, ContainerId::Dropped(id), 0, saved.dropped.clone());
        }
    }
}

fn bounds(size: BlockPos) -> BlockBox {
    BlockBox { min: BlockPos::default(), max: size.offset(-1, -1, -1) }
}

fn restock(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    container: ContainerId,
    stacks: &[Option<ItemStack>],
) {
    for (slot, stack) in stacks.iter().enumerate() {
        items::set_stack(world, log, container, slot, stack.clone());
    }
}
