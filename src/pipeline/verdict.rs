//! What a guard answers.

use std::marker::PhantomData;

use smallvec::SmallVec;

use super::stages::FollowUp;
use super::{Action, Operation, Slot};
use crate::debug::debug_fields;
use crate::host::{Datum, Name};

/// A guard's answer for the action `A`: pass, veto, or modifiers for slots that `A` declares.
#[must_use]
pub struct Verdict<A> {
    /// `None` is a plain pass, which costs nothing to make or drop.
    pub(super) ruling: Option<Ruling>,
    action: PhantomData<fn(A)>,
}

debug_fields!(<A> Verdict<A>);

#[derive(Default)]
pub(super) struct Ruling {
    pub veto: Option<Name>,
    /// The slot, the operation, and the priority if it is not the guard's.
    pub modifiers: SmallVec<(usize, Operation, Option<i32>), 1>,
    pub follow_ups: Vec<Box<dyn FollowUp>>,
}

impl<A: Action> Verdict<A> {
    /// Lets the action go on.
    #[inline]
    pub const fn pass() -> Self {
        Self { ruling: None, action: PhantomData }
    }

    /// Ends the action.
    pub fn veto(reason: impl Into<Name>) -> Self {
        Self::pass().ruling(|ruling| ruling.veto = Some(reason.into()))
    }

    /// Ends the action if `refused`.
    #[inline]
    pub fn veto_if(refused: bool, reason: &'static str) -> Self {
        if refused { Self::veto(reason) } else { Self::pass() }
    }

    /// Replaces a slot's value.
    pub fn set<T: Into<Datum>>(self, slot: Slot<A, T>, value: T) -> Self {
        self.ruling(|ruling| ruling.modifiers.push((slot.index, Operation::set(value), None)))
    }

    /// Changes a number. An operand that is not finite turns the verdict into a veto.
    pub fn modify(self, slot: Slot<A, f64>, operation: Operation) -> Self {
        self.ruling(|ruling| ruling.modifiers.push((slot.index, operation, None)))
    }

    /// Gives the latest modifier a priority other than the guard's.
    pub fn at_priority(self, priority: i32) -> Self {
        self.ruling(|ruling| {
            ruling.modifiers.iter_mut().rev().take(1).for_each(|latest| latest.2 = Some(priority))
        })
    }

    /// Adds an action to run straight after this one, unless a later guard vetoes.
    pub fn then(self, intent: impl Action) -> Self {
        self.ruling(|ruling| ruling.follow_ups.push(Box::new(intent)))
    }

    /// [`then`](Self::then), if there is an action.
    pub(crate) fn then_any(self, intent: Option<impl Action>) -> Self {
        intent.into_iter().fold(self, Self::then)
    }

    fn ruling(mut self, edit: impl FnOnce(&mut Ruling)) -> Self {
        edit(self.ruling.get_or_insert_default());
        self
    }
}
