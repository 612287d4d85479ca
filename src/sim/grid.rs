//! Which entities stand in each column of 8 × 8 blocks, so that a search need not visit them all.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::host::{Aabb, DimensionId, EntityInfo, Vec3};

/// More than rounding can move the side of a box.
const SLACK: f64 = 0.001;
/// A search that covers more columns visits every entity instead. So it never does much work beyond
/// its visits, which is all that the limit on a command can count.
const MOST_COLUMNS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Column {
    dimension: DimensionId,
    x: i32,
    z: i32,
}

impl Column {
    pub fn of(entity: &EntityInfo) -> Self {
        Self::at(entity.dimension, entity.location)
    }

    fn at(dimension: DimensionId, point: Vec3) -> Self {
        let block = point.block();
        Self { dimension, x: block.x >> 3, z: block.z >> 3 }
    }
}

/// Knows entities by their slots in the arena.
#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// None is empty.
    columns: FxHashMap<Column, SmallVec<u32, 4>>,
    /// Where each slot is in its column's list.
    places: Vec<u32>,
    /// The width of the widest hitbox so far.
    widest: f32,
}

/// It only repeats what the entities say, so it never tells two worlds apart.
impl PartialEq for Grid {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Grid {
    /// Follows a slot whose entity was in the column `from`, and is now `entity`.
    pub fn update(&mut self, slot: u32, from: Option<Column>, entity: Option<&EntityInfo>) {
        self.widest = entity.map_or(self.widest, |entity| self.widest.max(entity.kind.width()));
        let to = entity.map(Column::of);
        if from != to {
            from.inspect(|&column| self.remove(slot, column));
            to.inspect(|&column| self.add(slot, column));
        }
    }

    fn add(&mut self, slot: u32, column: Column) {
        let list = self.columns.entry(column).or_default();
        self.places.resize(self.places.len().max(slot as usize + 1), 0);
        self.places[slot as usize] = list.len() as u32;
        list.push(slot);
    }

    fn remove(&mut self, slot: u32, column: Column) {
        let Entry::Occupied(mut list) = self.columns.entry(column) else { return };
        let place = self.places[slot as usize];
        list.get_mut().swap_remove(place as usize);
        match list.get().get(place as usize) {
            Some(&moved) => self.places[moved as usize] = place,
            None if place == 0 => _ = list.remove(),
            None => {}
        }
    }

    /// In order, the slots of the columns from which a hitbox could touch `area`. `None` if it is
    /// quicker to go through all slots.
    pub fn slots_near(&self, dimension: DimensionId, area: Aabb) -> Option<Vec<u32>> {
        let reach = f64::from(self.widest) / 2.0 + SLACK;
        let min = Column::at(dimension, area.min.map(|part| part - reach));
        let max = Column::at(dimension, area.max.map(|part| part + reach));
        let span = |low: i32, high: i32| u64::from(low.abs_diff(high)) + 1;
        if span(min.x, max.x) * span(min.z, max.z) > self.columns.len().min(MOST_COLUMNS) as u64 {
            return None;
        }
        let row = |x| (min.z..=max.z).map(move |z| Column { dimension, x, z });
        let lists = (min.x..=max.x).flat_map(row).filter_map(|column| self.columns.get(&column));
        let mut slots = Vec::new();
        lists.for_each(|list| slots.extend_from_slice(list));
        // Each list is nearly in order, and the stable sort merges such runs.
        slots.sort();
        Some(slots)
    }
}
