//! Lends a borrowed value to native functions, which an engine requires to be `'static`.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ptr::NonNull;

/// A type with a lifetime, named without it.
pub(crate) trait Lendable {
    type Of<'a>;
}

/// A slot that holds an exclusive borrow for the length of one call.
pub(crate) struct Lender<L: Lendable> {
    loan: Cell<Option<NonNull<()>>>,
    family: PhantomData<fn(L) -> L>,
}

/// Puts the slot back as it was, also on a panic, so that no pointer outlives its borrow.
struct Restore<'a> {
    slot: &'a Cell<Option<NonNull<()>>>,
    previous: Option<NonNull<()>>,
}

impl Drop for Restore<'_> {
    #[inline]
    fn drop(&mut self) {
        self.slot.set(self.previous);
    }
}

impl<L: Lendable> Default for Lender<L> {
    fn default() -> Self {
        Self { loan: Cell::new(None), family: PhantomData }
    }
}

impl<L: Lendable> Lender<L> {
    /// Offers `value` to [`Self::borrow`] while `body` runs, hiding any earlier loan.
    #[inline]
    pub fn lend<R>(&self, value: &mut L::Of<'_>, body: impl FnOnce() -> R) -> R {
        let previous = self.loan.replace(Some(NonNull::from(value).cast()));
        let _restore = Restore { slot: &self.loan, previous };
        body()
    }

    /// Takes the loan for the length of `body`. Gives `None` if nothing is lent, or it is taken.
    #[inline]
    pub fn borrow<R>(&self, body: impl for<'a> FnOnce(&mut L::Of<'a>) -> R) -> Option<R> {
        let loan = self.loan.take()?;
        let _restore = Restore { slot: &self.loan, previous: Some(loan) };
        // SAFETY: the pointer is in the slot only while the `lend` that holds its exclusive borrow is
        // running, and was taken out above, so this is the only reference. `body` works for every
        // lifetime, so it can neither keep the reference nor store a shorter-lived one through it.
        Some(body(unsafe { loan.cast::<L::Of<'_>>().as_mut() }))
    }
}
