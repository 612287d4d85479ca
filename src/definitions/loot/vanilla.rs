//! The tables that vanilla mobs drop from, for when no pack has them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::condition::{Condition, Party};
use super::function::{Change, Function};
use super::{Entry, Gives, Pool, Range, Rolls, Table};
use crate::host::Name;
use crate::host::catalog::PotionType;
use crate::tsv;

pub(super) static TABLES: LazyLock<FxHashMap<&str, Table>> = LazyLock::new(|| {
    let mut tables = FxHashMap::default();
    for mut row in tsv::rows(include_str!("mob_drops.tsv")) {
        let path = row.text();
        let entries = row.text().split(", ").map(entry).collect();
        let rolls = Rolls::Weighted(row.optional_text().map_or(Range(1.0, 1.0), range));
        let conditions = row.text().split_ascii_whitespace().map(condition).collect();
        let table = tables.entry(path).or_insert(Table { path: path.into(), pools: Vec::new() });
        table.pools.push(Pool { conditions, rolls, entries });
    }
    tables
});

/// `3` or `1-3`.
pub(super) fn range(text: &str) -> Range {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    Range(tsv::number(least), tsv::number(most))
}

/// An item, a table or `nothing`, and then its weight and what changes it.
fn entry(text: &'static str) -> Entry {
    let mut words = text.split(' ');
    let gives = match words.next() {
        None | Some("nothing") => Gives::Nothing,
        Some(path) if path.contains('/') => Gives::Table(path.into()),
        Some(id) => Gives::Item(id.into()),
    };
    let (mut weight, mut functions) = (1.0, Vec::new());
    for word in words {
        let mut conditions = Vec::new();
        let change = match word.split_once('=').unwrap_or((word, "")) {
            ("weight", number) => {
                weight = tsv::number(number);
                continue;
            }
            ("count", count) => Change::Count(range(count)),
            ("looting", more) => match more.split_once('/') {
                Some((more, limit)) => Change::Looting(range(more), tsv::number(limit)),
                None => Change::Looting(range(more), i32::MAX),
            },
            ("cooks", _) => {
                conditions.push(Condition::Burning(true));
                Change::Smelt
            }
            ("dyed", _) => Change::DataFromColor,
            ("potion", id) if let Some(potion) = PotionType::vanilla(id) => Change::Potion(potion),
            _ => panic!("a built-in loot table has the unknown word `{word}`"),
        };
        functions.push(Function { conditions, change });
    }
    Entry { gives, weight, conditions: Vec::new(), functions, pools: Vec::new() }
}

fn condition(word: &str) -> Condition {
    let party =
        |party, ids: &str| Condition::Is(party, ids.split(',').map(Name::namespaced).collect());
    match word.split_once('=').unwrap_or((word, "")) {
        ("player", _) => Condition::KilledByPlayer { or_pet: false },
        ("player_or_pet", _) => Condition::KilledByPlayer { or_pet: true },
        ("baby", _) => Condition::Baby,
        ("unsheared", _) => Condition::Unsheared,
        ("killer", ids) => party(Party::Killer, ids),
        ("weapon", ids) => party(Party::Damager, ids),
        ("vehicle", ids) => party(Party::Vehicle, ids),
        ("chance", chances) if let Some((chance, looting)) = chances.split_once('+') => {
            Condition::Chance(tsv::number(chance), tsv::number(looting))
        }
        _ => panic!("a built-in loot table has the unknown condition `{word}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::catalog::Catalog;

    #[test]
    fn every_entry_names_an_item_or_a_table_that_exists() {
        for entry in TABLES.values().flat_map(|table| &table.pools).flat_map(|pool| &pool.entries) {
            match &entry.gives {
                Gives::Item(id) => {
                    assert!(Catalog::default().item_by_any_name(id).is_some(), "{id}")
                }
                Gives::Table(path) => assert!(TABLES.contains_key(path.as_str()), "{path}"),
                Gives::Nothing => {}
            }
        }
    }
}
