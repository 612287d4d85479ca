//! The handle tables of an engine whose values can be cloned.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::scope_rule::{OpenScope, debug_assert_innermost};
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
pub(super) struct Frame<'a, T> {
    locals: &'a RefCell<Vec<T>>,
    mark: usize,
}

impl<T> Frame<'_, T> {
    /// Takes the value of the frame's newest handle, if `value` is that: a native call's usual result.
    #[inline]
    pub fn take_newest(&self, value: Value) -> Option<T> {
        let (Handle(index), mut locals) = (value.handle()?, self.locals.borrow_mut());
        let is_newest = locals.len() > self.mark && index + 1 == locals.len() as u64;
        locals.pop_if(|_| is_newest)
    }
}

impl<T> Drop for Frame<'_, T> {
    #[inline]
    fn drop(&mut self) {
        self.locals.borrow_mut().truncate(self.mark);
    }
}

/// A frame that Rust opens, which may be the outermost.
pub(super) struct Scope<'a, T, Owner> {
    slots: &'a Slots<T, Owner>,
    _frame: Frame<'a, T>,
    _open: OpenScope,
}

impl<T, Owner> Drop for Scope<'_, T, Owner> {
    #[inline]
    fn drop(&mut self) {
        let slots = self.slots;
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
        Scope { slots: self, _frame: self.frame(), _open: OpenScope::of(self) }
    }

    /// For a call from the engine, which is always inside a scope.
    #[inline]
    pub fn frame(&self) -> Frame<'_, T> {
        Frame { locals: &self.locals, mark: self.locals.borrow().len() }
    }

    /// Gives a handle that lasts until the innermost frame ends.
    #[inline]
    pub fn local(&self, value: T) -> Handle {
        debug_assert_innermost(self);
        let mut locals = self.locals.borrow_mut();
        locals.push(value);
        Handle(locals.len() as u64 - 1)
    }

    /// The value behind a handle, unless the handle has run out.
    #[inline]
    pub fn at(&self, handle: Handle) -> Option<T> {
        self.read(handle, |value| Some(value.clone()))
    }

    /// The same without a copy. `reader` must not use the slots.
    #[inline]
    pub fn read<R>(
        &self,
        Handle(handle): Handle,
        reader: impl FnOnce(&T) -> Option<R>,
    ) -> Option<R> {
        debug_assert_innermost(self);
        let index = handle as u32 as usize;
        if handle & KEPT == 0 {
            reader(self.locals.borrow().get(index)?)
        } else {
            reader(&self.kept.borrow().get(index)?.as_ref()?.0)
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
