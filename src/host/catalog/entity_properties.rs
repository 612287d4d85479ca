//! The properties of vanilla entities, such as a pig's `minecraft:climate_variant`.

use std::ops::RangeInclusive;

use super::bare;
use crate::host::{Name, Property};
use crate::tsv;

/// The values that a property takes.
pub(crate) enum PropertyValues {
    /// With its default.
    Bool(bool),
    /// The default is the least.
    Int(RangeInclusive<i32>),
    /// The default is the first.
    Enum(Vec<Name>),
}

impl PropertyValues {
    fn read(cell: &'static str) -> Self {
        if let Some((least, most)) = cell.split_once("..") {
            return Self::Int(tsv::number(least)..=tsv::number(most));
        }
        let values = super::handle::names(cell);
        values[0].parse().map_or(Self::Enum(values), Self::Bool)
    }

    pub fn default_value(&self) -> Property {
        match self {
            Self::Bool(default) => Property::Bool(*default),
            Self::Int(range) => Property::Number((*range.start()).into()),
            Self::Enum(values) => Property::Text(values[0].clone()),
        }
    }
}

/// The properties of a vanilla type.
pub(crate) fn vanilla_properties(kind: &str) -> impl Iterator<Item = (Name, PropertyValues)> {
    tsv::rows(include_str!("entity_properties.tsv")).filter_map(move |mut row| {
        let (name, values) = (row.text(), row.text());
        let has_it = row.text().split(' ').any(|own| own == bare(kind));
        has_it.then(|| (Name::fixed(name), PropertyValues::read(values)))
    })
}
