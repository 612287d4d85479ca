//! Reuses the allocations behind short-lived native objects.

use std::rc::Rc;

/// Enough for the blocks of a large explosion.
const CAPACITY: usize = 1024;

/// A ring of the `Rc`s that were handed out. One that nothing else holds any more is used again.
pub(super) struct Recycler<T> {
    ring: Vec<Rc<T>>,
    next: usize,
}

impl<T> Default for Recycler<T> {
    fn default() -> Self {
        Self { ring: Vec::new(), next: 0 }
    }
}

impl<T> Recycler<T> {
    /// As `Rc::new`.
    #[inline]
    pub fn share(&mut self, value: T) -> Rc<T> {
        let place = self.next;
        self.next = (place + 1) % CAPACITY;
        match self.ring.get_mut(place).map(Rc::get_mut) {
            Some(Some(unused)) => *unused = value,
            Some(None) => self.ring[place] = Rc::new(value),
            None => self.ring.push(Rc::new(value)),
        }
        self.ring[place].clone()
    }
}
