//! Checks in debug builds that only the realm of the innermost scope is used.

use std::cell::Cell;
use std::ptr;

thread_local! {
    /// The address of the handle tables of the realm whose scope is innermost, or 0.
    static INNERMOST: Cell<usize> = const { Cell::new(0) };
}

/// Marks a realm's scope as the innermost until it is dropped.
pub(super) struct OpenScope {
    outer: usize,
}

impl OpenScope {
    #[inline]
    pub fn of<T>(tables: &T) -> Self {
        let address = ptr::from_ref(tables).addr();
        Self { outer: if cfg!(debug_assertions) { INNERMOST.replace(address) } else { 0 } }
    }
}

impl Drop for OpenScope {
    #[inline]
    fn drop(&mut self) {
        if cfg!(debug_assertions) {
            INNERMOST.set(self.outer);
        }
    }
}

#[inline]
#[track_caller]
pub(super) fn debug_assert_innermost<T>(tables: &T) {
    debug_assert!(
        INNERMOST.get() == ptr::from_ref(tables).addr(),
        "a realm was used outside its scope, or inside the scope of another realm"
    );
}
