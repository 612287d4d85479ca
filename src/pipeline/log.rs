//! The change log.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Veto;
use crate::host::Change;
use crate::limits::MAX_LOG_ENTRIES;

/// One entry of the log.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// When it was logged.
    pub tick: u64,
    /// What happened.
    pub what: Logged,
}

/// What an entry records.
#[derive(Clone, Debug, PartialEq)]
pub enum Logged {
    /// Something changed.
    Change(Change),
    /// The named action was vetoed.
    Rejection(&'static str, Box<Veto>),
}

/// A reader's place in a log. Dropping it lets go of the entries that it has not read.
#[derive(Debug)]
pub struct Cursor {
    /// The number of the next entry. The log shares it, to know what everyone has passed.
    next: Arc<AtomicU64>,
    missed: u64,
}

impl Cursor {
    /// How many entries were dropped unread because this reader fell too far behind.
    pub fn missed(&self) -> u64 {
        self.missed
    }
}

/// What has happened, in order. It keeps only the entries that some [`Cursor`] has yet to read.
#[derive(Debug, Default)]
pub struct ChangeLog {
    entries: VecDeque<Entry>,
    /// The number of the first of `entries`.
    first: u64,
    readers: Vec<Arc<AtomicU64>>,
    pub(super) tick: u64,
}

impl ChangeLog {
    /// Starts reading from now.
    pub fn cursor(&mut self) -> Cursor {
        let next = Arc::new(AtomicU64::new(self.end()));
        self.readers.push(next.clone());
        Cursor { next, missed: 0 }
    }

    /// The entries since `cursor` last read, which it then has passed. The cursor of another log
    /// reads nothing.
    pub fn read<'a>(
        &'a mut self,
        cursor: &mut Cursor,
    ) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.drop_passed();
        let mut start = self.end();
        if self.readers.iter().any(|reader| Arc::ptr_eq(reader, &cursor.next)) {
            start = cursor.next.swap(start, Relaxed);
            cursor.missed += self.first.saturating_sub(start);
        }
        self.entries.range(start.saturating_sub(self.first) as usize..)
    }

    /// Logs a change that has been made, so that its after-event fires.
    #[inline]
    pub fn record(&mut self, change: impl Into<Change>) {
        self.append(Logged::Change(change.into()));
    }

    #[inline]
    pub(super) fn append(&mut self, what: Logged) {
        if self.entries.len() == self.entries.capacity() && !self.make_room() {
            return;
        }
        self.entries.push_back(Entry { tick: self.tick, what });
    }

    /// Frees what it can, and says whether anyone is reading.
    #[cold]
    fn make_room(&mut self) -> bool {
        self.drop_passed();
        if self.entries.len() >= MAX_LOG_ENTRIES {
            self.entries.pop_front();
            self.first += 1;
        }
        !self.readers.is_empty()
    }

    fn drop_passed(&mut self) {
        self.readers.retain(|reader| Arc::strong_count(reader) > 1);
        let slowest =
            self.readers.iter().map(|reader| reader.load(Relaxed)).min().unwrap_or(self.end());
        let passed = slowest.saturating_sub(self.first);
        self.entries.drain(..passed as usize);
        self.first += passed;
    }

    fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }
}
