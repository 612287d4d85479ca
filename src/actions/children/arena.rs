//! Owns the children of one action, and tells live handles from all others.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Refusal;
use crate::host::{Name, PendingMob, Property};
use crate::limits::MAX_PENDING_MOBS;

/// One call of one listener.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    /// Its address names the action. While a handle holds it, no other action can have that address.
    action: Rc<()>,
    epoch: u64,
    listener: usize,
}

/// Names a pending child, for the length of the callback that got it.
///
/// It can be kept, but anywhere else it is refused: in a later callback, in a nested action, in
/// another world, or once its child has been removed.
#[derive(Clone, Debug)]
pub struct ChildId {
    pub(crate) turn: Turn,
    pub(crate) place: ArenaSlot,
}

impl PartialEq for ChildId {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place && self.turn.admits(&other.turn).is_ok()
    }
}

/// The right to put an unattached child in the list. Doing so uses it up.
#[derive(Debug)]
#[must_use = "a child that is not appended is destroyed"]
pub struct Token(pub(super) ChildId);

impl Token {
    /// Its child, to edit.
    pub fn id(&self) -> &ChildId {
        &self.0
    }
}

/// A slot, and how many children it has held before this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ArenaSlot {
    pub slot: u16,
    pub generation: u16,
}

/// A host's mob, with what is installed on it if it joins.
pub(super) struct Child {
    pub mob: Box<dyn PendingMob>,
    pub is_attached: bool,
    pub tags: Vec<Name>,
    /// By pack and key.
    pub properties: BTreeMap<(Name, Name), Property>,
}

#[derive(Default)]
pub(super) struct Arena {
    action: Rc<()>,
    pub epoch: u64,
    slots: Vec<(u16, Option<Child>)>,
    vacant: Vec<u16>,
    /// The attached children, in order.
    pub list: Vec<ArenaSlot>,
    /// What all the attachments so far have come to.
    pub attached_bytes: usize,
}

impl Turn {
    /// Checks that a handle from `other` may be used in this turn.
    pub fn admits(&self, other: &Self) -> Result<(), Refusal> {
        if !Rc::ptr_eq(&self.action, &other.action) {
            Err(Refusal::Foreign)
        } else if (self.epoch, self.listener) != (other.epoch, other.listener) {
            Err(Refusal::Expired)
        } else {
            Ok(())
        }
    }
}

impl Arena {
    pub fn new(epoch: u64, children: usize) -> Self {
        let (slots, list) = (Vec::with_capacity(children), Vec::with_capacity(children));
        Self { epoch, slots, list, ..Self::default() }
    }

    /// `listener` is any number that no other listener of this action has.
    pub fn turn(&self, listener: usize, epoch: u64) -> Turn {
        Turn { action: self.action.clone(), epoch, listener }
    }

    /// Takes in an unattached child.
    pub fn insert(&mut self, mob: Box<dyn PendingMob>) -> Result<ArenaSlot, Refusal> {
        let slot = self.vacant.pop().map_or(self.slots.len(), usize::from);
        if slot == MAX_PENDING_MOBS {
            return Err(Refusal::OverBudget);
        }
        if slot == self.slots.len() {
            self.slots.push((0, None));
        }
        let (generation, child) = &mut self.slots[slot];
        *child =
            Some(Child { mob, is_attached: false, tags: Vec::new(), properties: BTreeMap::new() });
        Ok(ArenaSlot { slot: slot as u16, generation: *generation })
    }

    pub fn get(&self, place: ArenaSlot) -> Result<&Child, Refusal> {
        match self.slots.get(usize::from(place.slot)) {
            Some((generation, Some(child))) if *generation == place.generation => Ok(child),
            _ => Err(Refusal::Removed),
        }
    }

    pub fn get_mut(&mut self, place: ArenaSlot) -> Result<&mut Child, Refusal> {
        match self.slots.get_mut(usize::from(place.slot)) {
            Some((generation, Some(child))) if *generation == place.generation => Ok(child),
            _ => Err(Refusal::Removed),
        }
    }

    /// Puts an unattached child at the end of the list.
    pub fn attach(&mut self, place: ArenaSlot) -> Result<(), Refusal> {
        self.get_mut(place)?.is_attached = true;
        self.list.push(place);
        Ok(())
    }

    /// Takes a child out of its slot. The caller must remove it from the list.
    pub fn take(&mut self, place: ArenaSlot) -> Result<Child, Refusal> {
        self.get(place)?;
        let (generation, child) = &mut self.slots[usize::from(place.slot)];
        // A slot that has used up its generations is left empty for good.
        if let Some(next) = generation.checked_add(1) {
            *generation = next;
            self.vacant.push(place.slot);
        }
        child.take().ok_or(Refusal::Removed)
    }

    /// The attached children, in order. The others are destroyed with the iterator.
    pub fn into_list(mut self) -> impl ExactSizeIterator<Item = Child> {
        std::mem::take(&mut self.list).into_iter().map(move |place| {
            self.slots[usize::from(place.slot)]
                .1
                .take()
                .expect("the list holds each live child once")
        })
    }
}
