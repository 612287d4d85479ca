//! The handle tables of an engine whose values can be cloned.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::{Handle, Value};

/// Marks a handle as an index into `kept`, not `locals`.
const KEPT: u64 = 1 << 32;

/// Values of type `T` by handle. A kept one lives as long as its `Owner`.
pub(super) struct Slots<T, Owner = ()> {
    locals: RefCell<Vec<T>>,
    kept: RefCell<Vec<Option<(T, Owner)>>>,
    vacant: RefCell<Vec<usize>>,
    /// A running script may still be using these, so they go when the outermost scope ends.
    released: RefCell<Vec<(T, Owner)>>,
    fixed: RefCell<FxHashMap<(usize, usize), Value>>,
    depth: Cell<u32>,
}

/// Ends the handles made since it was opened.
pub(super) struct Scope<'a, T, Owner> {
    slots: &'a Slots<T, Owner>,
    mark: usize,
}

impl<T, Owner> Drop for Scope<'_, T, Owner> {
    #[inline]
    fn drop(&mut self) {
        let slots = self.slots;
        slots.locals.borrow_mut().truncate(self.mark);
        slots.depth.set(slots.depth.get() - 1);
        if slots.depth.get() == 0 {
            slots.released.borrow_mut().clear();
        }
    }
}

impl<T, Owner> Default for Slots<T, Owner> {
    fn default() -> Self {
        Self {
            locals: RefCell::default(),
            kept: RefCell::default(),
            vacant: RefCell::default(),
            released: RefCell::default(),
            fixed: RefCell::default(),
            depth: Cell::new(0),
        }
    }
}

impl<T: Clone, Owner> Slots<T, Owner> {
    #[inline]
    pub fn scope(&self) -> Scope<'_, T, Owner> {
        self.depth.set(self.depth.get() + 1);
        Scope { slots: self, mark: self.locals.borrow().len() }
    }

    /// Gives a handle that lasts until the innermost scope ends.
    #[inline]
    pub fn local(&self, value: T) -> Handle {
        let mut locals = self.locals.borrow_mut();
        locals.push(value);
        Handle(locals.len() as u64 - 1)
    }

    /// The value behind a handle, unless the handle has run out.
    #[inline]
    pub fn at(&self, Handle(handle): Handle) -> Option<T> {
        let index = handle as u32 as usize;
        if handle & KEPT == 0 {
            self.locals.borrow().get(index).cloned()
        } else {
            self.kept.borrow().get(index)?.as_ref().map(|(value, _)| value.clone())
        }
    }

    /// Keeps `value` in the form that `own` gives it.
    pub fn keep(&self, value: Value, own: impl FnOnce(T) -> (T, Owner)) -> Value {
        value.map_handle(|handle| {
            let (entry, mut kept) = (self.at(handle).map(own), self.kept.borrow_mut());
            let index = self.vacant.borrow_mut().pop().unwrap_or_else(|| {
                kept.push(None);
                kept.len() - 1
            });
            kept[index] = entry;
            Handle(KEPT | index as u64)
        })
    }

    pub fn release(&self, value: Value) {
        if let Some(handle) = value.handle()
            && let Some(index) = handle.0.checked_sub(KEPT)
            && let Some(entry) =
                self.kept.borrow_mut().get_mut(index as usize).and_then(Option::take)
        {
            self.released.borrow_mut().push(entry);
            self.vacant.borrow_mut().push(index as usize);
        }
    }

    /// The kept string for `text`, which `make` supplies the first time.
    #[inline]
    pub fn fixed<E>(
        &self,
        text: &'static str,
        make: impl FnOnce() -> Result<Value, E>,
    ) -> Result<Value, E> {
        let key = (text.as_ptr().addr(), text.len());
        if let Some(&string) = self.fixed.borrow().get(&key) {
            return Ok(string);
        }
        make().inspect(|&string| _ = self.fixed.borrow_mut().insert(key, string))
    }
}
