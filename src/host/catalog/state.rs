//! Block states: the named values that tell one permutation of a block from another.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::host::Name;
use crate::tsv::{self, Row};

/// One row for each combination of name, values and default that some vanilla block has.
pub(super) static VANILLA: LazyLock<Vec<StateDefinition>> =
    LazyLock::new(|| tsv::rows(include_str!("block_states.tsv")).map(read).collect());

fn read(mut row: Row) -> StateDefinition {
    let (name, kind, default) = (Name::fixed(row.text()), row.text(), row.number());
    let values = row.text().split(' ').map(|value| match kind {
        "bool" => StateValue::Bool(value == "1"),
        "int" => StateValue::Int(tsv::number(value)),
        _ => StateValue::Text(Name::fixed(value)),
    });
    StateDefinition { name, values: Cow::Borrowed(values.collect::<Vec<_>>().leak()), default }
}

/// The value of a block state.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StateValue {
    /// Such as `open_bit`.
    Bool(bool),
    /// Such as `growth`.
    Int(i32),
    /// Such as `pillar_axis`.
    Text(Name),
}

impl From<bool> for StateValue {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<i32> for StateValue {
    fn from(value: i32) -> Self {
        Self::Int(value)
    }
}

impl From<&'static str> for StateValue {
    fn from(value: &'static str) -> Self {
        Self::Text(value.into())
    }
}

impl fmt::Display for StateValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
        }
    }
}

/// A state of a block type, with the values that it can take.
#[derive(Clone, Debug)]
pub struct StateDefinition {
    name: Name,
    /// Never empty.
    values: Cow<'static, [StateValue]>,
    default: usize,
}

impl StateDefinition {
    /// A state whose default is its first value, as in a pack's block files. Repeats of a value
    /// are never used. `None` if there are no values.
    pub fn custom(name: Name, values: Vec<StateValue>) -> Option<Self> {
        (!values.is_empty()).then(|| Self { name, values: values.into(), default: 0 })
    }

    /// The vanilla state of this name, with every value that it takes on any block.
    pub fn vanilla(name: &str) -> Option<&'static Self> {
        Self::all().find(|state| state.name == name)
    }

    /// Every vanilla state, as [`vanilla`](Self::vanilla) gives it.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let by_name = VANILLA.chunk_by(|a, b| a.name == b.name);
        by_name.filter_map(|states| states.iter().max_by_key(|state| state.values.len()))
    }

    /// Such as `pillar_axis` or `minecraft:cardinal_direction`.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The values that it can take, in the game's order.
    pub fn values(&self) -> &[StateValue] {
        &self.values
    }

    /// Its value in the block's default permutation.
    pub fn default_value(&self) -> &StateValue {
        self.value(0)
    }

    /// The base of this state's digit in a permutation's index.
    pub(super) fn radix(&self) -> u64 {
        self.values.len() as u64
    }

    /// Digits count on from the default, so that index 0 is the default permutation of any block.
    pub(super) fn value(&self, digit: u64) -> &StateValue {
        &self.values[(self.default + digit as usize) % self.values.len()]
    }

    pub(super) fn digit(&self, value: &StateValue) -> Option<u64> {
        (0..self.radix()).find(|&digit| self.value(digit) == value)
    }
}
