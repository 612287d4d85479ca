//! The components of vanilla entities that scripts can ask for, in the form of an entity file's.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::handle;
use crate::host::{Datum, Name, Record};
use crate::tsv;

const TABLE: &str = include_str!("entity_components.tsv");

static BY_TYPE: LazyLock<FxHashMap<&str, BTreeMap<Name, Datum>>> = LazyLock::new(|| {
    let mut by_type = FxHashMap::<_, BTreeMap<_, _>>::default();
    for mut row in tsv::rows(TABLE) {
        let (id, fields) = (row.text(), fields(row.text()));
        for kind in row.text().split_ascii_whitespace() {
            by_type.entry(kind).or_default().insert(Name::fixed(id), fields.clone());
        }
    }
    by_type
});

fn fields(cell: &'static str) -> Datum {
    let value = |text: &'static str| match (text.parse::<f64>(), text.parse::<bool>()) {
        (Ok(number), _) => Datum::from(number),
        (_, Ok(flag)) => flag.into(),
        _ if text.contains(',') => text.split(',').collect::<Vec<_>>().into(),
        _ => text.into(),
    };
    let fields = cell.split_ascii_whitespace().filter_map(|field| field.split_once('='));
    Record(fields.map(|(name, text)| (Name::fixed(name), value(text))).collect()).into()
}

/// The listed components of a vanilla type.
pub(super) fn of(kind: &str) -> BTreeMap<Name, Datum> {
    BY_TYPE.get(handle::bare(kind)).cloned().unwrap_or_default()
}

/// Whether the table says which vanilla types have this component.
pub(super) fn is_listed(id: &str) -> bool {
    static IDS: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| tsv::rows(TABLE).map(|mut row| row.text()).collect());
    IDS.contains(id)
}
