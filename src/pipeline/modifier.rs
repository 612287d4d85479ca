//! Changes to slots, as records, and how numbers fold.

use std::fmt;
use std::sync::Arc;

use crate::Location;
use crate::host::{Datum, Name};

/// What a modifier does to a slot.
#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// Replaces a number, and all that came before.
    Set(f64),
    /// Adds to a number.
    Add(f64),
    /// Adds this share of the priority's base, with its additions.
    AddMultipliedBase(f64),
    /// Multiplies the priority's total by one plus this.
    AddMultipliedTotal(f64),
    /// Replaces a value that is not a number.
    Replace(Arc<Datum>),
}

impl Operation {
    /// `Set` for a number, `Replace` for anything else.
    #[inline]
    pub fn set<T: Into<Datum>>(value: T) -> Self {
        match value.into() {
            Datum::Number(number) => Self::Set(number),
            value => Self::Replace(Arc::new(value)),
        }
    }

    /// The value that it sets, if it is one of the two that do.
    pub(super) fn replacement(&self) -> Option<Datum> {
        match self {
            Self::Set(number) => Some(Datum::Number(*number)),
            Self::Replace(value) => Some(Datum::clone(value)),
            _ => None,
        }
    }

    pub(super) fn operand(&self) -> Option<f64> {
        match *self {
            Self::Set(n)
            | Self::Add(n)
            | Self::AddMultipliedBase(n)
            | Self::AddMultipliedTotal(n) => Some(n),
            Self::Replace(_) => None,
        }
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, number) = match *self {
            Self::Set(number) => ("set", number),
            Self::Add(number) => ("add", number),
            Self::AddMultipliedBase(number) => ("add_multiplied_base", number),
            Self::AddMultipliedTotal(number) => ("add_multiplied_total", number),
            Self::Replace(ref value) => return write!(f, "set {value}"),
        };
        write!(f, "{name} {}", Datum::Number(number))
    }
}

/// Who declared a modifier or a veto.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source(Arc<Origin>);

#[derive(Debug, PartialEq, Eq)]
struct Origin {
    name: Name,
    location: Option<Location>,
    assigns: bool,
}

impl Source {
    pub(crate) fn native(name: Name) -> Self {
        Self(Arc::new(Origin { name, location: None, assigns: false }))
    }

    /// `assigns` marks a `subscribe` listener, which writes to its event, from a declared `guard`.
    pub(crate) fn script(pack: Arc<str>, location: Option<Location>, assigns: bool) -> Self {
        Self(Arc::new(Origin { name: pack.into(), location, assigns }))
    }

    /// The name of the pack, the rule or the host's guard.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Where a script registered its listener.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    #[inline]
    pub(super) fn assigns(&self) -> bool {
        self.0.assigns
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.location().map_or(Ok(()), |location| write!(f, " ({location})"))
    }
}

/// One declared change to a slot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Modifier {
    /// What it does.
    pub operation: Operation,
    /// When it applies: ascending, and then in the order declared.
    pub priority: i32,
    /// Who declared it.
    pub source: Source,
    pub(super) slot: u8,
}

/// Applies modifiers, which are in order, to a number.
pub(super) fn fold<'a>(base: f64, modifiers: impl Iterator<Item = &'a Modifier>) -> f64 {
    // `level` stays empty while there are only sets, which is all that a listener can declare.
    let (mut value, mut level, mut priority) = (base, None::<Level>, i32::MIN);
    for modifier in modifiers {
        if modifier.priority != priority {
            (value, priority) = (level.take().map_or(value, Level::total), modifier.priority);
        }
        match modifier.operation {
            Operation::Set(number) => (value, level) = (number, None),
            ref operation => level.get_or_insert(Level::on(value)).combine(operation),
        }
    }
    level.map_or(value, Level::total)
}

/// The modifiers of one priority, which combine as Java's attribute modifiers do.
struct Level {
    sum: f64,
    shares: f64,
    product: f64,
}

impl Level {
    fn on(base: f64) -> Self {
        Self { sum: base, shares: 1.0, product: 1.0 }
    }

    fn combine(&mut self, operation: &Operation) {
        match *operation {
            Operation::Add(amount) => self.sum = finite(self.sum + amount),
            Operation::AddMultipliedBase(share) => self.shares = finite(self.shares + share),
            Operation::AddMultipliedTotal(share) => {
                self.product = finite(self.product * (1.0 + share))
            }
            Operation::Set(_) | Operation::Replace(_) => {}
        }
    }

    fn total(self) -> f64 {
        finite(finite(self.sum * self.shares) * self.product)
    }
}

/// An overflow stays finite, so that a later factor of 0 cannot turn it into NaN.
fn finite(number: f64) -> f64 {
    number.clamp(f64::MIN, f64::MAX)
}
