//! An action, and how far it has come.

use std::mem;

use super::outcome::Ending;
use super::stages::FollowUp;
use super::verdict::Ruling;
use super::{Action, Outcome, Slot, SlotValues, Source, Veto};
use crate::debug::debug_fields;
use crate::host::{Datum, FromDatum, Name};

/// The last stage that an attempt has been through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    New,
    Screened,
    Computed,
    Reviewed,
    /// It was vetoed or had no effect, and the log knows.
    Stopped,
}

/// An action on its way through the [`Stages`](super::Stages), for a host that computes or commits by itself.
pub struct Attempt<A> {
    pub(super) intent: A,
    pub(super) progress: Progress,
    pub(super) outcome: Outcome,
    pub(super) follow_ups: Vec<Box<dyn FollowUp>>,
}

debug_fields!(<A> Attempt<A>: outcome);

impl<A: Action> Attempt<A> {
    /// An attempt that no guard has seen.
    #[inline]
    pub fn new(intent: A) -> Self {
        let outcome = Outcome {
            action: A::NAME,
            ending: Ending::Committed,
            slots: SlotValues::new(A::SLOTS),
        };
        Self { intent, progress: Progress::New, outcome, follow_ups: Vec::new() }
    }

    /// What is being attempted.
    pub fn intent(&self) -> &A {
        &self.intent
    }

    /// A slot's value with every modifier so far.
    #[inline]
    pub fn get<T: FromDatum>(&self, slot: Slot<A, T>) -> Option<T> {
        self.outcome.slots.get(slot)
    }

    /// Supplies a computed result, after [`screen`](super::Stages::screen), in place of the action's own compute.
    #[inline]
    pub fn set_computed<T: Into<Datum>>(&mut self, slot: Slot<A, T>, base: T) {
        self.outcome.slots.set_base(slot.index, base.into());
        if self.progress == Progress::Screened {
            self.progress = Progress::Computed;
        }
    }

    /// Takes in a native guard's ruling. A veto keeps that guard's own follow-ups and no others.
    #[inline(never)]
    pub(super) fn enact(
        &mut self,
        ruling: &mut Ruling,
        source: &Source,
        priority: i32,
    ) -> Option<Box<Veto>> {
        let Ruling { mut veto, mut modifiers, follow_ups } = mem::take(ruling);
        let slots = &mut self.outcome.slots;
        if !modifiers.iter().all(|(slot, operation, _)| slots.accepts(*slot, operation)) {
            modifiers.clear();
            veto.get_or_insert(Name::fixed("a modifier is not finite, or not of its slot's type"));
        }
        if let Some(reason) = veto.filter(|_| A::CANCELLABLE) {
            self.follow_ups = follow_ups;
            return Some(Veto::new(source.clone(), reason));
        }
        for (slot, operation, own_priority) in modifiers {
            slots.declare(slot, operation, own_priority.unwrap_or(priority), source);
        }
        self.follow_ups.extend(follow_ups);
        None
    }
}
