//! An entity's tags. Adding, finding and removing one take the same time however many there are.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::host::Name;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct TagList {
    /// Each tag, with how many had been added before it.
    ages: FxHashMap<Name, u64>,
    added: u64,
    /// The tags in order. It is built when it is asked for, and dropped when one is removed.
    #[serde(skip)]
    ordered: OnceLock<Vec<Name>>,
}

impl TagList {
    pub fn len(&self) -> usize {
        self.ages.len()
    }

    pub fn contains(&self, tag: &str) -> bool {
        self.ages.contains_key(tag)
    }

    /// In the order in which they were added.
    pub fn as_slice(&self) -> &[Name] {
        self.ordered.get_or_init(|| {
            let mut tags: Vec<_> = self.ages.keys().cloned().collect();
            tags.sort_by_cached_key(|tag| self.ages[tag]);
            tags
        })
    }

    pub fn add(&mut self, tag: Name) {
        if self.contains(&tag) {
            return;
        }
        if let Some(ordered) = self.ordered.get_mut() {
            ordered.push(tag.clone());
        }
        self.ages.insert(tag, self.added);
        self.added += 1;
    }

    pub fn remove(&mut self, tag: &str) {
        if self.ages.remove(tag).is_some() {
            self.ordered.take();
        }
    }
}

impl PartialEq for TagList {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}
