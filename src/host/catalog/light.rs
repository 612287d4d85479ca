//! How vanilla blocks give light and take it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Permutation, StateValue, bare};
use crate::tsv::{self, Row};

static LEVELS: LazyLock<FxHashMap<&str, (u8, u8)>> = LazyLock::new(|| {
    let read = |mut row: Row| (row.text(), (row.number(), row.number()));
    tsv::rows(include_str!("light.tsv")).map(read).collect()
});

/// The light that a block gives, and the light that it takes from what passes through it.
pub(crate) fn of(block: &Permutation) -> (u8, u8) {
    let id = bare(&block.block_type().definition().id);
    let (given, taken) = LEVELS.get(id).copied().unwrap_or((0, 15));
    (by_state(id, block).unwrap_or(given), taken)
}

/// The table has only each block's default state.
fn by_state(id: &str, block: &Permutation) -> Option<u8> {
    let is = |state| block.state(state) == Some(StateValue::Bool(true));
    let count = |state| match block.state(state) {
        Some(StateValue::Int(count)) => count as u8,
        _ => 0,
    };
    Some(match id {
        "campfire" | "soul_campfire" if is("extinguished") => 0,
        "sea_pickle" if is("dead_bit") => 0,
        "sea_pickle" => 6 + 3 * count("cluster_count"),
        "respawn_anchor" => (4 * count("respawn_anchor_charge")).saturating_sub(1),
        _ if id.contains("candle") && is("lit") => 3 + 3 * count("candles"),
        _ if id.ends_with("copper_bulb") && is("lit") => {
            let ages = [("exposed", 12), ("weathered", 8), ("oxidized", 4)];
            ages.into_iter().find(|(age, _)| id.contains(age)).map_or(15, |(_, level)| level)
        }
        _ => return None,
    })
}
