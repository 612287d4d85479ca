//! How an action ended, and why.

use std::fmt;

use super::{Action, Modifier, NoEffect, Slot, SlotValues, Source};
use crate::host::{Datum, FromDatum, Name};

/// How an action ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Its result is in the world.
    Committed,
    /// A guard ended it.
    Vetoed,
    /// There was nothing to do.
    NoEffect,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Committed => "committed",
            Self::Vetoed => "vetoed",
            Self::NoEffect => "no-effect",
        })
    }
}

/// Who ended an action, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Veto {
    /// The guard.
    pub source: Source,
    /// Its reason; empty for a listener that set `cancel`.
    pub reason: Name,
}

impl Veto {
    pub(crate) fn new(source: Source, reason: impl Into<Name>) -> Box<Self> {
        Box::new(Self { source, reason: reason.into() })
    }
}

impl fmt::Display for Veto {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "vetoed by {}", self.source)?;
        if self.reason.is_empty() { Ok(()) } else { write!(f, ": {}", self.reason) }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Ending {
    Committed,
    Vetoed(Box<Veto>),
    NoEffect(NoEffect),
}

/// The end of an action. Displaying it explains it; until then nothing is formatted.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(super) action: &'static str,
    pub(super) ending: Ending,
    pub(crate) slots: SlotValues,
}

impl Outcome {
    /// The name of the action.
    pub fn action(&self) -> &'static str {
        self.action
    }

    /// How it ended.
    #[inline]
    pub fn status(&self) -> Status {
        match self.ending {
            Ending::Committed => Status::Committed,
            Ending::Vetoed(_) => Status::Vetoed,
            Ending::NoEffect(_) => Status::NoEffect,
        }
    }

    /// Who vetoed it.
    pub fn veto(&self) -> Option<&Veto> {
        if let Ending::Vetoed(veto) = &self.ending { Some(veto) } else { None }
    }

    /// Why there was nothing to do.
    pub fn no_effect(&self) -> Option<NoEffect> {
        if let Ending::NoEffect(reason) = self.ending { Some(reason) } else { None }
    }

    /// A slot's final value; `None` if the action did not get as far as setting it, or is not an `A`.
    pub fn value<A: Action, T: FromDatum>(&self, slot: Slot<A, T>) -> Option<T> {
        self.index(slot).and_then(|_| self.slots.get(slot))
    }

    /// A slot's value before any modifier, on the same terms as [`value`](Self::value).
    pub fn base<A: Action, T: FromDatum>(&self, slot: Slot<A, T>) -> Option<T> {
        T::from_datum(self.slots.base(self.index(slot)?))
    }

    /// The modifiers on a slot, in the order in which they apply.
    pub fn modifiers<A: Action, T>(&self, slot: Slot<A, T>) -> impl Iterator<Item = &Modifier> {
        self.index(slot).into_iter().flat_map(|index| self.slots.modifiers(index))
    }

    fn index<A: Action, T>(&self, slot: Slot<A, T>) -> Option<usize> {
        let is_ours = self.action == A::NAME && slot.index < self.slots.specs.len();
        (is_ours && self.is_set(slot.index)).then_some(slot.index)
    }

    fn is_set(&self, slot: usize) -> bool {
        !matches!(self.slots.base(slot), Datum::Undefined)
            || (!self.slots.specs[slot].kind.is_number()
                && self.slots.modifiers(slot).next().is_some())
    }

    /// The indices of the slots worth explaining: those that were set, less untouched internal ones.
    pub(crate) fn explained_slots(&self) -> impl Iterator<Item = usize> {
        let specs = self.slots.specs.iter().enumerate();
        specs
            .filter(|&(slot, spec)| {
                self.is_set(slot)
                    && (spec.scriptable || self.slots.modifiers(slot).next().is_some())
            })
            .map(|(slot, _)| slot)
    }
}

/// One line: who vetoed, or for each slot its base → modifiers → final value.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.ending {
            Ending::Vetoed(veto) => return veto.fmt(f),
            Ending::NoEffect(NoEffect(reason)) => write!(f, "no-effect ({reason})")?,
            Ending::Committed => f.write_str("committed")?,
        }
        for (count, slot) in self.explained_slots().enumerate() {
            let (base, last) = (self.slots.base(slot), self.slots.settled(slot));
            write!(f, "{} {} ", if count == 0 { ":" } else { ";" }, self.slots.specs[slot].name)?;
            if self.slots.modifiers(slot).next().is_some() {
                write!(f, "{base} → ")?;
            }
            for Modifier { operation, priority, source, .. } in self.slots.modifiers(slot) {
                match *priority {
                    0 | i32::MIN => write!(f, "{operation} by {source} → ")?,
                    _ => write!(f, "{operation} at priority {priority} by {source} → ")?,
                }
            }
            last.fmt(f)?;
        }
        Ok(())
    }
}
