//! Storage for entities, with ids that are never given out twice.

use rustc_hash::FxHashSet;

use super::undo::Journal;
use crate::host::{EntityId, Savepoints};

/// An id is a slot's index in its low half and the slot's generation in its high half.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Arena<T> {
    slots: Vec<(EntityId, Option<T>)>,
    vacant: Vec<u32>,
    len: usize,
    /// The ids whose slots wait for the same entity to return.
    reserved: FxHashSet<EntityId>,
    /// What each slot held before a write. A slot that is emptied under a savepoint is not reused
    /// until the last has ended, so that its entity can come back under the same id.
    journal: Journal<(EntityId, Option<T>)>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        let (slots, vacant, reserved, journal) = Default::default();
        Self { slots, vacant, len: 0, reserved, journal }
    }
}

/// Generations count down from here, so that ids are negative, as in the game.
const FIRST_GENERATION: u64 = (u32::MAX as u64) << 32;

impl<T: Clone> Arena<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn insert(&mut self, value: T) -> EntityId {
        let index = self.vacant.pop().map_or(self.slots.len(), |index| index as usize);
        if index == self.slots.len() {
            self.slots.push((EntityId(FIRST_GENERATION | index as u64), None));
        }
        let id = self.slots[index].0;
        self.fill(id, value);
        id
    }

    /// Keeps an id from being retired, so that its slot can be filled again after a removal.
    pub fn reserve(&mut self, id: EntityId) {
        self.reserved.insert(id);
    }

    /// Fills the empty slot of an id that is new or reserved.
    pub fn fill(&mut self, id: EntityId, value: T) {
        self.journal.note(|| (id, None));
        self.put(id, Some(value));
    }

    pub fn remove(&mut self, id: EntityId) -> Option<T> {
        self.get_mut(id)?;
        let value = self.put(id, None);
        self.recycle(id);
        value
    }

    fn put(&mut self, id: EntityId, value: Option<T>) -> Option<T> {
        self.len += usize::from(value.is_some());
        let old = std::mem::replace(&mut self.slots[id.0 as u32 as usize].1, value);
        self.len -= usize::from(old.is_some());
        old
    }

    /// Retires an id whose entity is gone and cannot come back, and frees its slot.
    fn recycle(&mut self, id: EntityId) {
        let (own, slot) = &mut self.slots[id.0 as u32 as usize];
        // A slot that has used up its generations is left empty for good.
        if let (None, Some(next)) = (slot, id.0.checked_sub(1 << 32))
            && *own == id
            && !self.journal.is_open()
            && !self.reserved.contains(&id)
        {
            *own = EntityId(next);
            self.vacant.push(id.0 as u32);
        }
    }

    #[inline]
    pub fn get(&self, id: EntityId) -> Option<&T> {
        self.slots.get(id.0 as u32 as usize).filter(|(own, _)| *own == id)?.1.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: EntityId) -> Option<&mut T> {
        let (_, slot) = self.slots.get_mut(id.0 as u32 as usize).filter(|(own, _)| *own == id)?;
        let value = slot.as_mut()?;
        self.journal.note(|| (id, Some(value.clone())));
        Some(value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &T)> {
        self.slots.iter().filter_map(|(id, slot)| Some((*id, slot.as_ref()?)))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|(id, slot)| {
            let value = slot.as_mut()?;
            self.journal.note(|| (*id, Some(value.clone())));
            Some(value)
        })
    }
}

impl<T: Clone> Savepoints for Arena<T> {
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
