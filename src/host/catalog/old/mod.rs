//! The names, states and data values that blocks and items had in older releases.
//!
//! The game still takes them in scripts, commands, loot tables and structure files. These tables are
//! read only when one of them is looked for.

mod blocks;
mod items;

pub(crate) use blocks::{block_varieties, states_of_data_value};
pub(crate) use items::item_varieties;

use super::bare;

/// Whether `id` is one of the names in a cell. Old names come in any case, such as `muttonRaw`.
fn is_among(id: &str, names: &str) -> bool {
    names.split(' ').any(|name| name.eq_ignore_ascii_case(bare(id)))
}
