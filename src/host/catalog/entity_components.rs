//! The components of vanilla entities that scripts commonly ask for, in the form of an entity file's.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::handle;
use crate::host::{Datum, Name, Record};
use crate::tsv::{self, Row};

/// One component with one set of fields, and the types that have it so.
struct Listing {
    id: &'static str,
    fields: Datum,
    types: &'static str,
}

static LISTINGS: LazyLock<Vec<Listing>> =
    LazyLock::new(|| tsv::rows(include_str!("entity_components.tsv")).map(read).collect());

fn read(mut row: Row) -> Listing {
    let id = row.text();
    let fields = row.text().split_ascii_whitespace().filter_map(|field| field.split_once('='));
    let fields = fields.fold(Record::default(), |record, (name, text)| match text.parse::<f64>() {
        Ok(number) => record.with(name, number),
        Err(_) => record.with(name, text.split(',').collect::<Vec<_>>()),
    });
    Listing { id, fields: fields.into(), types: row.text() }
}

/// The listed components of a vanilla type.
pub(super) fn of(kind: &str) -> BTreeMap<Name, Datum> {
    let kind = handle::bare(kind);
    let own = LISTINGS.iter().filter(|listing| listing.types.split(' ').any(|own| own == kind));
    own.map(|listing| (Name::fixed(listing.id), listing.fields.clone())).collect()
}

/// Whether the table says which vanilla types have this component.
pub(super) fn is_listed(id: &str) -> bool {
    LISTINGS.iter().any(|listing| listing.id == id)
}
