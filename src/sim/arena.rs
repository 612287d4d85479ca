//! Storage for entities, with ids that are never given out twice.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::entities::Entity;
use super::grid::{Column, Grid};
use super::undo::Journal;
use crate::host::{Aabb, DimensionId, EntityId, Savepoints};

/// An id is a slot's index in its low half and the slot's generation in its high half.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Arena {
    slots: Vec<(EntityId, Option<Entity>)>,
    vacant: Vec<u32>,
    len: usize,
    #[serde(skip)]
    grid: Grid,
    /// The ids whose slots wait for the same entity to return.
    reserved: FxHashSet<EntityId>,
    /// What each slot held before a write. A slot that is emptied under a savepoint is not reused
    /// until the last has ended, so that its entity can come back under the same id.
    #[serde(skip)]
    journal: Journal<(EntityId, Option<Entity>)>,
}

/// Generations count down from here, so that ids are negative, as in the game.
const FIRST_GENERATION: u64 = (u32::MAX as u64) << 32;
/// Packs take the player with this id for the world's owner, so nobody gets it by chance.
const OWNER: u64 = (-4_294_967_295_i64).cast_unsigned();

#[inline]
fn slot_of(id: EntityId) -> u32 {
    id.0 as u32
}

impl Arena {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn insert(&mut self, entity: Entity) -> EntityId {
        let index = self.vacant.pop().map_or(self.slots.len(), |index| index as usize);
        if index == self.slots.len() {
            let first = FIRST_GENERATION | index as u64;
            self.slots.push((EntityId(first - if first == OWNER { 1 << 32 } else { 0 }), None));
        }
        let id = self.slots[index].0;
        self.fill(id, entity);
        id
    }

    /// Keeps an id from being retired, so that its slot can be filled again after a removal.
    pub fn reserve(&mut self, id: EntityId) {
        self.reserved.insert(id);
    }

    /// Lets the id of an entity that has come back be retired again.
    pub fn end_reservation(&mut self, id: EntityId) {
        // A restore may take the entity out again, and its id must then still be kept.
        if !self.journal.is_open() {
            self.reserved.remove(&id);
        }
    }

    /// Fills the empty slot of an id that is new or reserved.
    #[inline]
    pub fn fill(&mut self, id: EntityId, entity: Entity) {
        self.journal.note(|| (id, None));
        self.put(id, Some(entity));
    }

    pub fn remove(&mut self, id: EntityId) -> Option<Entity> {
        self.get_mut(id)?;
        let entity = self.put(id, None);
        self.recycle(id);
        entity
    }

    #[inline]
    fn put(&mut self, id: EntityId, entity: Option<Entity>) -> Option<Entity> {
        let (_, slot) = &mut self.slots[slot_of(id) as usize];
        let from = slot.as_ref().map(|old| Column::of(&old.info));
        self.grid.update(slot_of(id), from, entity.as_ref().map(|new| &new.info));
        self.len = self.len + usize::from(entity.is_some()) - usize::from(slot.is_some());
        std::mem::replace(slot, entity)
    }

    /// Retires an id whose entity is gone and cannot come back, and frees its slot.
    fn recycle(&mut self, id: EntityId) {
        let (own, slot) = &mut self.slots[slot_of(id) as usize];
        // A slot that has used up its generations is left empty for good.
        if let (None, Some(next)) = (slot, id.0.checked_sub(1 << 32))
            && *own == id
            && !self.journal.is_open()
            && !self.reserved.contains(&id)
        {
            *own = EntityId(next);
            self.vacant.push(slot_of(id));
        }
    }

    #[inline]
    pub fn get(&self, id: EntityId) -> Option<&Entity> {
        self.slots.get(slot_of(id) as usize).filter(|(own, _)| *own == id)?.1.as_ref()
    }

    /// To change an entity's type or place, use [`edit_info`](Self::edit_info).
    #[inline]
    pub fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        let (_, slot) = self.slots.get_mut(slot_of(id) as usize).filter(|(own, _)| *own == id)?;
        let entity = slot.as_mut()?;
        self.journal.note(|| (id, Some(entity.clone())));
        Some(entity)
    }

    /// Changes an entity, its type and place included, if it is there.
    pub fn edit_info(&mut self, id: EntityId, change: impl FnOnce(&mut Entity)) {
        let Some(entity) = self.get_mut(id) else { return };
        let from = Column::of(&entity.info);
        change(entity);
        let (_, entity) = &self.slots[slot_of(id) as usize];
        self.grid.update(slot_of(id), Some(from), entity.as_ref().map(|new| &new.info));
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &Entity)> {
        self.slots.iter().filter_map(|(id, slot)| Some((*id, slot.as_ref()?)))
    }

    /// The grid is not saved, since it only repeats what the entities say.
    pub fn rebuild_grid(&mut self) {
        for (slot, (_, entity)) in (0..).zip(&self.slots) {
            self.grid.update(slot, None, entity.as_ref().map(|entity| &entity.info));
        }
    }

    /// Visits a dimension's entities in the order of their slots, leaving out some that are not `near`.
    pub fn visit(
        &self,
        dimension: DimensionId,
        near: Option<Aabb>,
        visit: &mut dyn FnMut(EntityId),
    ) {
        match near.and_then(|near| self.grid.slots_near(dimension, near)) {
            Some(slots) => slots.into_iter().for_each(|slot| visit(self.slots[slot as usize].0)),
            None => {
                let there = self.iter().filter(|(_, entity)| entity.info.dimension == dimension);
                there.for_each(|(id, _)| visit(id));
            }
        }
    }

    /// As with [`get_mut`](Self::get_mut), types and places must stay.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Entity> {
        self.slots.iter_mut().filter_map(|(id, slot)| {
            let entity = slot.as_mut()?;
            self.journal.note(|| (*id, Some(entity.clone())));
            Some(entity)
        })
    }
}

impl Savepoints for Arena {
    fn save(&mut self) {
        self.journal.save();
    }

    fn restore(&mut self) {
        let mut undone = Vec::new();
        for (id, old) in self.journal.restore() {
            undone.extend(old.is_none().then_some(id));
            self.put(id, old);
        }
        for id in undone {
            // A script may have seen this id, so it is retired like any other.
            self.journal.note(|| (id, None));
            self.recycle(id);
        }
    }

    fn release(&mut self) {
        self.journal.release().into_iter().for_each(|(id, _)| self.recycle(id));
    }
}
