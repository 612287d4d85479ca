//! The values of an action that guards can replace.

use std::marker::PhantomData;

use smallvec::SmallVec;

use super::modifier::fold;
use super::{Action, Modifier, Operation, Source};
use crate::host::{Datum, FromDatum, ScriptEnum};

/// What a slot holds, which decides what a script may write to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SlotKind {
    /// A number that is read as an `f32`.
    Float,
    /// A number that is read as an `i32`, truncated.
    Int,
    /// A value of the named string enum.
    OneOf(&'static str, &'static [&'static str]),
    /// A string.
    Text,
    /// A [`BlockList`](crate::host::BlockList).
    Blocks,
    /// A [`Permutation`](crate::host::catalog::Permutation).
    Permutation,
    /// An [`ItemStack`](crate::host::ItemStack), or none.
    Item,
    /// A list of entities, or none.
    Entities,
    /// Any other [`Datum`].
    Any,
}

impl SlotKind {
    /// The values of `T`.
    pub const fn one_of<T: ScriptEnum>() -> Self {
        Self::OneOf(T::NAME, T::SPELLINGS)
    }

    /// Whether it is a number, and so takes all four operations.
    #[inline]
    pub(crate) const fn is_number(self) -> bool {
        matches!(self, Self::Float | Self::Int)
    }

    #[inline]
    fn round(self, number: f64) -> f64 {
        match self {
            // 100 × 1.15 is a hair under 115 in binary, and must not be truncated to 114.
            Self::Int => f64::from((number * (1.0 + 1e-12)) as i32),
            _ => f64::from((number as f32).clamp(f32::MIN, f32::MAX)),
        }
    }
}

/// The declaration of a slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlotSpec {
    pub(crate) name: &'static str,
    pub(crate) kind: SlotKind,
    pub(crate) scriptable: bool,
    range: (f64, f64),
}

impl SlotSpec {
    /// A slot that scripts know as `name`.
    pub const fn new(name: &'static str, kind: SlotKind) -> Self {
        Self { name, kind, scriptable: true, range: (f64::MIN, f64::MAX) }
    }

    /// Bounds the final value. Values on the way there are not bounded.
    pub const fn range(self, min: f64, max: f64) -> Self {
        assert!(min <= max, "the range is empty");
        Self { range: (min, max), ..self }
    }

    /// Keeps it from scripts.
    pub const fn native_only(self) -> Self {
        Self { scriptable: false, ..self }
    }
}

/// Names a slot of the action `A`, which holds a `T`: `f64` for any number.
pub struct Slot<A, T> {
    pub(super) index: usize,
    types: PhantomData<fn(A) -> T>,
}

impl<A, T> std::fmt::Debug for Slot<A, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Slot").field(&self.index).finish()
    }
}

impl<A, T> Clone for Slot<A, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A, T> Copy for Slot<A, T> {}

impl<A: Action, T> Slot<A, T> {
    /// The slot of this name in [`Action::SLOTS`].
    ///
    /// # Panics
    /// If the action declares no such slot. In a `const`, that is a compile error.
    pub const fn named(name: &str) -> Self {
        let mut index = 0;
        while index < A::SLOTS.len() {
            if A::SLOTS[index].name.eq_ignore_ascii_case(name) {
                return Self { index, types: PhantomData };
            }
            index += 1;
        }
        panic!("the action does not declare this slot")
    }
}

/// The base of each slot of one action, and the modifiers on them.
#[derive(Clone, Debug)]
pub(crate) struct SlotValues {
    pub specs: &'static [SlotSpec],
    /// Each a `Set` or a `Replace`. The first ones are inline, which is all of them for most actions.
    bases: [Option<Operation>; 2],
    more_bases: Vec<Option<Operation>>,
    /// In ascending priority, and then in the order declared.
    modifiers: SmallVec<Modifier, 2>,
}

impl SlotValues {
    #[inline]
    pub fn new(specs: &'static [SlotSpec]) -> Self {
        Self {
            specs,
            bases: Default::default(),
            more_bases: Vec::new(),
            modifiers: SmallVec::new(),
        }
    }

    /// The index of the slot that scripts know as `name`.
    #[inline]
    pub fn find(&self, name: &str) -> Option<usize> {
        self.specs.iter().position(|spec| spec.scriptable && spec.name == name)
    }

    #[inline]
    fn stored_base(&self, slot: usize) -> Option<&Operation> {
        match self.bases.get(slot) {
            Some(base) => base.as_ref(),
            None => {
                std::hint::cold_path();
                self.more_bases.get(slot - self.bases.len())?.as_ref()
            }
        }
    }

    pub fn base(&self, slot: usize) -> Datum {
        self.stored_base(slot).and_then(Operation::replacement).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn set_base(&mut self, slot: usize, value: Datum) {
        let base =
            if matches!(value, Datum::Undefined) { None } else { Some(Operation::set(value)) };
        match slot.checked_sub(self.bases.len()) {
            None => self.bases[slot] = base,
            Some(index) => {
                self.more_bases.resize(self.more_bases.len().max(index + 1), None);
                self.more_bases[index] = base;
            }
        }
    }

    #[inline]
    pub fn modifiers(&self, slot: usize) -> impl Iterator<Item = &Modifier> {
        self.modifiers.iter().filter(move |modifier| usize::from(modifier.slot) == slot)
    }

    /// Whether a slot can take an operation: a finite one for a number, a replacement otherwise.
    pub fn accepts(&self, slot: usize, operation: &Operation) -> bool {
        match operation.operand() {
            Some(number) => self.specs[slot].kind.is_number() && number.is_finite(),
            None => !self.specs[slot].kind.is_number(),
        }
    }

    /// Records a modifier that the slot [accepts](Self::accepts).
    #[inline]
    pub fn declare(&mut self, slot: usize, operation: Operation, priority: i32, source: &Source) {
        let modifier = Modifier { operation, priority, source: source.clone(), slot: slot as u8 };
        if self.modifiers.last().is_none_or(|last| last.priority <= priority) {
            return self.modifiers.push(modifier);
        }
        self.modifiers.insert(
            self.modifiers.partition_point(|earlier| earlier.priority <= priority),
            modifier,
        );
    }

    /// Records a listener's write: a `set` at priority 0, in place of its own earlier one.
    #[inline]
    pub fn assign(&mut self, slot: usize, operation: Operation, source: &Source) {
        if self.modifiers.is_empty() {
            let (source, slot) = (source.clone(), slot as u8);
            return self.modifiers.push(Modifier { operation, priority: 0, source, slot });
        }
        let latest = self
            .modifiers
            .iter_mut()
            .rfind(|earlier| earlier.priority == 0 && usize::from(earlier.slot) == slot);
        match latest {
            Some(own) if own.source == *source => own.operation = operation,
            _ => self.declare(slot, operation, 0, source),
        }
    }

    /// A number with the modifiers up to `priority`, unrounded.
    #[inline]
    pub fn exact(&self, slot: usize, priority: i32) -> f64 {
        match self.modifiers.last() {
            None => self.base_number(slot),
            // A `set` replaces all that came before it, and is what listeners declare.
            Some(last @ Modifier { operation: Operation::Set(number), .. })
                if usize::from(last.slot) == slot && last.priority <= priority =>
            {
                *number
            }
            Some(_) => self.folded(slot, priority),
        }
    }

    #[inline]
    fn base_number(&self, slot: usize) -> f64 {
        if let Some(&Operation::Set(base)) = self.stored_base(slot) { base } else { 0.0 }
    }

    #[inline(never)]
    fn folded(&self, slot: usize, priority: i32) -> f64 {
        fold(self.base_number(slot), self.modifiers_up_to(slot, priority))
    }

    fn modifiers_up_to(&self, slot: usize, priority: i32) -> impl Iterator<Item = &Modifier> {
        self.modifiers(slot).take_while(move |modifier| modifier.priority <= priority)
    }

    /// What a guard of this priority reads.
    #[inline]
    pub fn seen(&self, slot: usize, priority: i32) -> Datum {
        self.seen_number(slot, priority)
            .map_or_else(|| self.replaced(slot, priority), Datum::Number)
    }

    /// The same, if the slot is a number.
    #[inline]
    pub fn seen_number(&self, slot: usize, priority: i32) -> Option<f64> {
        let kind = &self.specs[slot].kind;
        if kind.is_number() { Some(kind.round(self.exact(slot, priority))) } else { None }
    }

    fn replaced(&self, slot: usize, priority: i32) -> Datum {
        self.modifiers_up_to(slot, priority)
            .last()
            .and_then(|modifier| modifier.operation.replacement())
            .unwrap_or_else(|| self.base(slot))
    }

    /// The final value: every modifier, and then the range.
    pub fn settled(&self, slot: usize) -> Datum {
        let number = self.settled_number(slot, &self.specs[slot]);
        number.map_or_else(|| self.replaced(slot, i32::MAX), Datum::Number)
    }

    #[inline]
    fn settled_number(&self, slot: usize, spec: &SlotSpec) -> Option<f64> {
        let SlotSpec { kind, range: (min, max), .. } = spec;
        kind.is_number().then(|| kind.round(self.exact(slot, i32::MAX).max(*min).min(*max)))
    }

    /// The final value as a `T`, if it is one. These are the slots of an `A`.
    #[inline]
    pub(super) fn get<A: Action, T: FromDatum>(&self, slot: Slot<A, T>) -> Option<T> {
        match self.settled_number(slot.index, &A::SLOTS[slot.index]) {
            Some(number) => T::from_number(number),
            None => T::from_datum(self.replaced(slot.index, i32::MAX)),
        }
    }
}
