//! The change log.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Ops, Veto};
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

/// A write that an abort does not undo, and so is made again after one.
struct Survivor(Box<Redo>);

type Redo = dyn Fn(&mut Ops<'_>) + Send + Sync;

impl fmt::Debug for Survivor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Survivor")
    }
}

/// What has happened, in order. It keeps only the entries that some [`Cursor`] has yet to read.
#[derive(Debug, Default)]
pub struct ChangeLog {
    entries: VecDeque<Entry>,
    /// The number of the first of `entries`.
    first: u64,
    readers: Vec<Arc<AtomicU64>>,
    /// How many of the readers want only what raises an after-event.
    event_readers: usize,
    pub(super) tick: u64,
    /// For each open savepoint, the number of its first entry and of its first survivor. Nobody reads
    /// past the outermost.
    holds: Vec<(u64, usize)>,
    survivors: Vec<Survivor>,
}

impl ChangeLog {
    /// Starts reading from now.
    pub fn cursor(&mut self) -> Cursor {
        let next = Arc::new(AtomicU64::new(self.published()));
        self.readers.push(next.clone());
        Cursor { next, missed: 0 }
    }

    /// A cursor for the bridge, which keeps it for good and skips most writes.
    pub(crate) fn event_cursor(&mut self) -> Cursor {
        self.event_readers += 1;
        self.cursor()
    }

    /// The current tick.
    #[inline]
    pub(crate) fn tick(&self) -> u64 {
        self.tick
    }

    /// Goes on from the tick at which a world was saved.
    pub(crate) fn resume_at(&mut self, tick: u64) {
        self.tick = self.tick.max(tick);
    }

    /// Whether anyone could read a write that raises no after-event.
    #[inline]
    pub(crate) fn wants_writes(&self) -> bool {
        self.readers.len() > self.event_readers || !self.holds.is_empty()
    }

    /// Logs a write that raises no after-event. It is not even built unless someone could read it.
    #[inline]
    pub(crate) fn record_write(&mut self, change: impl FnOnce() -> Change) {
        if self.wants_writes() {
            self.record(change());
        }
    }

    /// The entries since `cursor` last read, which it then has passed. The cursor of another log
    /// reads nothing.
    pub fn read<'a>(
        &'a mut self,
        cursor: &mut Cursor,
    ) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.drop_passed();
        let end = self.published();
        let mut start = end;
        if self.readers.iter().any(|reader| Arc::ptr_eq(reader, &cursor.next)) {
            start = cursor.next.swap(start, Relaxed);
            cursor.missed += self.first.min(end).saturating_sub(start);
        }
        self.entries.range(self.index(start)..self.index(end))
    }

    /// As [`Self::read`], with the number of each entry.
    pub(crate) fn read_numbered<'a>(
        &'a mut self,
        cursor: &mut Cursor,
    ) -> impl Iterator<Item = (u64, &'a Entry)> + use<'a> {
        (cursor.next.load(Relaxed).max(self.first)..).zip(self.read(cursor))
    }

    /// Logs a change that has been made, so that its after-event fires.
    #[inline]
    pub fn record(&mut self, change: impl Into<Change>) {
        self.append(|| Logged::Change(change.into()));
    }

    /// The entry is made only once there is room, which saves a copy.
    #[inline]
    pub(super) fn append(&mut self, what: impl FnOnce() -> Logged) {
        if self.entries.len() < self.entries.capacity() || self.make_room() {
            self.entries.push_back(Entry { tick: self.tick, what: what() });
        }
    }

    /// Keeps what is logged from now on from every reader, until the matching release.
    pub(super) fn hold(&mut self) {
        self.holds.push((self.end(), self.survivors.len()));
    }

    pub(super) fn release(&mut self) {
        self.holds.pop();
        if self.holds.is_empty() {
            self.survivors.clear();
        }
    }

    /// Frees what it can, and says whether anyone is reading.
    #[cold]
    fn make_room(&mut self) -> bool {
        self.drop_passed();
        if self.entries.len() >= MAX_LOG_ENTRIES {
            self.entries.pop_front();
            self.first += 1;
        }
        !self.readers.is_empty() || !self.holds.is_empty()
    }

    fn drop_passed(&mut self) {
        self.readers.retain(|reader| Arc::strong_count(reader) > 1);
        let slowest = self
            .readers
            .iter()
            .map(|reader| reader.load(Relaxed))
            .min()
            .unwrap_or(self.published());
        let passed = slowest.saturating_sub(self.first);
        self.entries.drain(..passed as usize);
        self.first += passed;
    }

    fn index(&self, number: u64) -> usize {
        number.saturating_sub(self.first) as usize
    }

    /// The number of the first entry that nobody may read yet.
    fn published(&self) -> u64 {
        self.holds.first().map_or(self.end(), |&(first, _)| first)
    }

    pub(super) fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }
}

impl Ops<'_> {
    /// Makes a write that stands even if a transaction around it aborts.
    pub fn write_for_good(&mut self, write: impl Fn(&mut Ops<'_>) + Send + Sync + 'static) {
        write(self);
        if !self.log.holds.is_empty() {
            self.log.survivors.push(Survivor(Box::new(write)));
        }
    }

    /// Forgets what the log's innermost hold has kept, and redoes its survivors on the restored world.
    pub(super) fn restore_log(&mut self) {
        let log = &mut *self.log;
        let Some(&(first_entry, first_survivor)) = log.holds.last() else { return };
        log.entries.truncate(log.index(first_entry));
        log.first = log.first.min(first_entry);
        let survivors = std::mem::take(&mut log.survivors);
        survivors[first_survivor..].iter().for_each(|Survivor(redo)| redo(self));
        self.log.survivors = survivors;
        self.log.release();
    }
}
