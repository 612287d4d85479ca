//! A bounded record that knows what it has lost.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::api::binding::throw::{Result, Throw};
use crate::limits::MAX_TEST_HISTORY;

/// Items by kind, so that a flood of one kind does not push out the others.
pub(super) struct History<T> {
    kinds: FxHashMap<&'static str, Kind<T>>,
    /// How many items there have been.
    pub count: usize,
    /// Whether items of unknown kinds never arrived.
    pub has_gap: bool,
}

struct Kind<T> {
    /// The latest items, each with its number.
    kept: VecDeque<(usize, T)>,
    has_lost: bool,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { kinds: FxHashMap::default(), count: 0, has_gap: false }
    }
}

impl<T> History<T> {
    pub fn push(&mut self, kind: &'static str, item: T) {
        let Kind { kept, has_lost } =
            self.kinds.entry(kind).or_insert(Kind { kept: VecDeque::new(), has_lost: false });
        if kept.len() == MAX_TEST_HISTORY {
            *has_lost = kept.pop_front().is_some();
        }
        kept.push_back((self.count, item));
        self.count += 1;
    }

    pub fn has(&self, kind: &str) -> bool {
        self.kinds.contains_key(kind)
    }

    /// The first item of a kind that came after `count` others.
    pub fn first_since(&self, kind: &str, count: usize) -> Option<&T> {
        let kept = &self.kinds.get(kind)?.kept;
        kept.get(kept.partition_point(|(number, _)| *number < count)).map(|(_, item)| item)
    }

    /// All the items, or those of one kind, in order. It fails rather than give only some.
    pub fn read(&self, only: Option<&str>) -> Result<impl Iterator<Item = &T> + use<'_, T>> {
        let wanted = self.kinds.iter().filter(|(name, _)| only.is_none_or(|only| only == **name));
        if self.has_gap || wanted.clone().any(|(_, kind)| kind.has_lost) {
            return Err(Throw::error(format!(
                "sim keeps {MAX_TEST_HISTORY} records of each kind, and the first ones are gone; \
                 read them sooner, and then call sim.clear()"
            )));
        }
        let mut items: Vec<_> = wanted.flat_map(|(_, kind)| &kind.kept).collect();
        items.sort_by_key(|(number, _)| number);
        Ok(items.into_iter().map(|(_, item)| item))
    }
}
