//! Copies of a piece of a world, and placing them again.

mod orientation;

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

pub(crate) use self::orientation::Orientation;
use super::{items, writes};
pub(crate) use crate::definitions::structure::Structure;
use crate::definitions::structure::{Contents, SavedEntity, bounds};
use crate::host::catalog::Permutation;
use crate::host::*;
use crate::pipeline::ChangeLog;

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
