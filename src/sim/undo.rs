//! Savepoints. Each part of the world saves only what is written while one is open.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::{Random, Savepoints};

/// A part that is copied whole, the first time that it is written under a savepoint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Saved<T> {
    value: T,
    /// For each open savepoint, the value before the first write under it.
    #[serde(skip, default = "Vec::new")]
    copies: Vec<Option<T>>,
}

impl<T> Deref for Saved<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Clone> DerefMut for Saved<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        if let Some(copy @ None) = self.copies.last_mut() {
            *copy = Some(self.value.clone());
        }
        &mut self.value
    }
}

impl<T> Savepoints for Saved<T> {
    fn save(&mut self) {
        self.copies.push(None);
    }

    fn restore(&mut self) {
        if let Some(Some(copy)) = self.copies.pop() {
            self.value = copy;
        }
    }

    fn release(&mut self) {
        if let (Some(copy), Some(outer @ None)) = (self.copies.pop(), self.copies.last_mut()) {
            *outer = copy;
        }
    }
}

/// What each write replaced, for a part that is too large to copy.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Journal<T> {
    entries: Vec<T>,
    /// For each open savepoint, how many entries came before it.
    marks: Vec<usize>,
}

impl<T> Default for Journal<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), marks: Vec::new() }
    }
}

impl<T> Journal<T> {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.marks.is_empty()
    }

    #[inline]
    pub fn note(&mut self, entry: impl FnOnce() -> T) {
        if self.is_open() {
            self.push(entry);
        }
    }

    #[cold]
    #[inline(never)]
    fn push(&mut self, entry: impl FnOnce() -> T) {
        self.entries.push(entry());
    }

    pub fn save(&mut self) {
        self.marks.push(self.entries.len());
    }

    /// Ends the innermost savepoint, and gives what is to be undone, newest first.
    pub fn restore(&mut self) -> impl Iterator<Item = T> + use<T> {
        let mark = self.marks.pop().unwrap_or(self.entries.len());
        self.entries.split_off(mark).into_iter().rev()
    }

    /// Ends the innermost savepoint. If that was the last, gives what now stands, oldest first.
    pub fn release(&mut self) -> Vec<T> {
        self.marks.pop();
        if self.is_open() { Vec::new() } else { std::mem::take(&mut self.entries) }
    }
}

/// What is small enough to copy at every savepoint.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Moment {
    tick: u64,
    random: Random,
}

impl Sim {
    fn parts(&mut self) -> impl Iterator<Item = &mut dyn Savepoints> {
        // Every field is named, so that a new one cannot be forgotten here.
        let Self {
            tick: _,
            random: _,
            moments: _,
            setup,
            dimensions,
            chunks,
            block_details,
            block_stacks,
            entities,
            online,
            offline,
            unloaded,
            loading,
            activity,
            corpses,
            properties,
            scoreboard,
            storage,
            cues,
        } = self;
        let parts: [&mut dyn Savepoints; _] = [
            setup,
            dimensions,
            chunks,
            block_details,
            block_stacks,
            entities,
            online,
            offline,
            unloaded,
            loading,
            activity,
            corpses,
            properties,
            scoreboard,
            storage,
            cues,
        ];
        parts.into_iter()
    }
}

impl Savepoints for Sim {
    fn save(&mut self) {
        self.moments.push(Moment { tick: self.tick, random: self.random.clone() });
        self.parts().for_each(Savepoints::save);
    }

    fn restore(&mut self) {
        if let Some(Moment { tick, random }) = self.moments.pop() {
            (self.tick, self.random) = (tick, random);
        }
        self.parts().for_each(Savepoints::restore);
    }

    fn release(&mut self) {
        self.moments.pop();
        self.parts().for_each(Savepoints::release);
    }
}
