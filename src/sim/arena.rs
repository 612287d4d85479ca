//! Storage for entities, with ids that are never given out twice.

use crate::host::EntityId;

/// An id is a slot's index in its low half and the slot's generation in its high half.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Arena<T> {
    slots: Vec<(EntityId, Option<T>)>,
    vacant: Vec<u32>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), vacant: Vec::new() }
    }
}

/// Generations count down from here, so that ids are negative, as in the game.
const FIRST_GENERATION: u64 = (u32::MAX as u64) << 32;

impl<T> Arena<T> {
    pub fn len(&self) -> usize {
        self.slots.len() - self.vacant.len()
    }

    pub fn insert(&mut self, value: T) -> EntityId {
        let index = self.vacant.pop().map_or(self.slots.len(), |index| index as usize);
        if index == self.slots.len() {
            self.slots.push((EntityId(FIRST_GENERATION | index as u64), None));
        }
        self.slots[index].1 = Some(value);
        self.slots[index].0
    }

    pub fn remove(&mut self, id: EntityId) -> Option<T> {
        let (own, slot) = self.slots.get_mut(id.0 as u32 as usize).filter(|(own, _)| *own == id)?;
        let value = slot.take()?;
        // A slot that has used up its generations is left empty for good.
        if let Some(next) = id.0.checked_sub(1 << 32) {
            *own = EntityId(next);
            self.vacant.push(id.0 as u32);
        }
        Some(value)
    }

    #[inline]
    pub fn get(&self, id: EntityId) -> Option<&T> {
        self.slots.get(id.0 as u32 as usize).filter(|(own, _)| *own == id)?.1.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: EntityId) -> Option<&mut T> {
        self.slots.get_mut(id.0 as u32 as usize).filter(|(own, _)| *own == id)?.1.as_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &T)> {
        self.slots.iter().filter_map(|(id, slot)| Some((*id, slot.as_ref()?)))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|(_, slot)| slot.as_mut())
    }
}
