//! The moves that are still to be tried, in groups that take turns by how well they have done.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::step::Move;

/// A group goes when no other costs less. Its cost rises with each move that shows nothing new.
#[derive(Clone, Copy)]
pub(super) struct Priority {
    pub cost: usize,
    /// How many such moves add one to the cost.
    pub patience: usize,
}

struct Group {
    priority: Priority,
    misses: usize,
    moves: VecDeque<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct GroupId(usize);

#[derive(Default)]
pub(super) struct Agenda {
    groups: Vec<Group>,
    by_name: FxHashMap<String, usize>,
    known: FxHashSet<Move>,
}

impl Agenda {
    /// Adds the moves that were never added before to the group with this name.
    pub fn add(&mut self, name: &str, priority: Priority, moves: impl IntoIterator<Item = Move>) {
        let new: Vec<_> = moves.into_iter().filter(|it| self.known.insert(it.clone())).collect();
        if new.is_empty() {
            return;
        }
        let index = *self.by_name.entry(name.to_owned()).or_insert_with(|| {
            self.groups.push(Group { priority, misses: 0, moves: VecDeque::new() });
            self.groups.len() - 1
        });
        self.groups[index].moves.extend(new);
    }

    /// Lets a move be added again, for a listener that was not there the first time.
    pub fn forget(&mut self, steps: &Move) {
        if !self.groups.iter().any(|group| group.moves.contains(steps)) {
            self.known.remove(steps);
        }
    }

    /// The next move, with its group.
    pub fn take(&mut self) -> Option<(Move, GroupId)> {
        let waiting = self.groups.iter_mut().enumerate().filter(|(_, it)| !it.moves.is_empty());
        let cost = |group: &Group| group.priority.cost + group.misses / group.priority.patience;
        let (index, group) = waiting.min_by_key(|(_, group)| cost(group))?;
        group.misses += 1;
        Some((group.moves.pop_front()?, GroupId(index)))
    }

    /// Notes that the last move of a group showed something new.
    pub fn reward(&mut self, GroupId(index): GroupId) {
        self.groups[index].misses = 0;
    }
}
