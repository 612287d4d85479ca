//! Old block names, old states and data values.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::is_among;
use crate::host::Name;
use crate::host::catalog::{BlockType, Permutation, StateError, StateValue, bare};
use crate::tsv::{self, Row};

/// Blocks that once shared a name, such as `wool`.
struct Family {
    names: &'static str,
    /// The states that told its varieties apart, such as `color`.
    states: Vec<&'static str>,
    /// Each with its values of those states.
    varieties: Vec<(BlockType, Vec<StateValue>)>,
}

/// A state that another has replaced.
struct RenamedState {
    old: &'static str,
    new: &'static str,
    /// Old and new.
    values: Vec<(StateValue, StateValue)>,
    blocks: &'static str,
}

/// What is left of a block type's past.
#[derive(Clone, Copy, Default)]
struct History {
    variety: Option<(&'static Family, &'static [StateValue])>,
    renamed: Option<&'static RenamedState>,
}

static FAMILIES: LazyLock<Vec<Family>> =
    LazyLock::new(|| tsv::rows(include_str!("blocks.tsv")).map(read_family).collect());

static RENAMED: LazyLock<Vec<RenamedState>> =
    LazyLock::new(|| tsv::rows(include_str!("states.tsv")).map(read_renamed).collect());

static HISTORIES: LazyLock<FxHashMap<BlockType, History>> = LazyLock::new(|| {
    let mut histories = FxHashMap::<_, History>::default();
    for family in FAMILIES.iter().filter(|family| !family.states.is_empty()) {
        for (kind, values) in &family.varieties {
            histories.entry(kind.clone()).or_default().variety.get_or_insert((family, values));
        }
    }
    for state in RENAMED.iter() {
        for id in state.blocks.split(' ') {
            histories.entry(block(id)).or_default().renamed = Some(state);
        }
    }
    histories
});

fn block(id: &str) -> BlockType {
    BlockType::vanilla(id).unwrap_or_else(|| panic!("a built-in table has the unknown block {id}"))
}

fn value(text: &'static str) -> StateValue {
    let typed = text.parse().map(StateValue::Bool).or_else(|_| text.parse().map(StateValue::Int));
    typed.unwrap_or(StateValue::Text(Name::fixed(text)))
}

fn read_family(mut row: Row) -> Family {
    let variety = |cell: &'static str| match cell.split_once('=') {
        Some((id, values)) => (block(id), values.split(',').map(value).collect()),
        None => (block(cell), Vec::new()),
    };
    Family {
        names: row.text(),
        states: row.text().split_ascii_whitespace().collect(),
        varieties: row.text().split(' ').map(variety).collect(),
    }
}

fn read_renamed(mut row: Row) -> RenamedState {
    let (old, new) = (row.text(), row.text());
    let pairs = row.text().split(' ').filter_map(|pair| pair.split_once('='));
    let values = pairs.map(|(old, new)| (value(old), value(new))).collect();
    RenamedState { old, new, values, blocks: row.text() }
}

fn family(id: &str) -> Option<&'static Family> {
    FAMILIES.iter().find(|family| is_among(id, family.names))
}

/// Today's blocks for an old name, the one that it means by itself first; none for any other name.
pub(crate) fn block_varieties(id: &str) -> impl Iterator<Item = BlockType> + use<> {
    family(id).into_iter().flat_map(|family| &family.varieties).map(|(kind, _)| kind.clone())
}

/// The old states that a data value stands for; `None` if it is not known what it means.
pub(crate) fn states_of_data_value(
    id: &str,
    data: usize,
) -> Option<impl Iterator<Item = (&'static str, StateValue)> + use<>> {
    let name = family(id).and_then(|family| family.names.split(' ').next()).unwrap_or(bare(id));
    let mut row = tsv::rows(include_str!("data_values.tsv"))
        .find_map(|mut row| is_among(name, row.text()).then_some(row))?;
    let states = row.text().split(' ');
    let values = row.text().split(' ').nth(data).filter(|values| *values != "-")?;
    Some(states.zip(values.split(',').map(value)))
}

impl Permutation {
    fn history(&self) -> History {
        let kind = self.block_type();
        if kind.is_custom() { None } else { HISTORIES.get(kind).copied() }.unwrap_or_default()
    }

    /// The states that the block had in older releases, which scripts still see.
    pub(crate) fn old_states(&self) -> impl Iterator<Item = (&'static str, StateValue)> + use<> {
        let History { variety, renamed } = self.history();
        let renamed = renamed.and_then(|state| {
            let current = self.state(state.new)?;
            let (old, _) = state.values.iter().find(|(_, new)| *new == current)?;
            Some((state.old, old.clone()))
        });
        let of_variety = variety
            .into_iter()
            .flat_map(|(family, values)| family.states.iter().copied().zip(values.iter().cloned()));
        of_variety.chain(renamed)
    }

    /// The value of a state, which may be an old one.
    pub(crate) fn any_state(&self, name: &str) -> Option<StateValue> {
        let old = || self.old_states().find(|(old, _)| *old == name).map(|(_, value)| value);
        self.state(name).or_else(old)
    }

    /// Changes a state, which may be an old one. One such as `color` gives a block of another type.
    pub(crate) fn with_any_state(
        &self,
        name: &str,
        value: &StateValue,
    ) -> Result<Self, StateError> {
        match self.with_state(name, value) {
            Err(StateError::UnknownState) => self.with_old_state(name, value),
            changed => changed,
        }
    }

    fn with_old_state(&self, name: &str, value: &StateValue) -> Result<Self, StateError> {
        let History { variety, renamed } = self.history();
        if let Some(state) = renamed.filter(|state| state.old == name) {
            let pair = state.values.iter().find(|(old, _)| old == value);
            return self.with_state(state.new, &pair.ok_or(StateError::InvalidValue)?.1);
        }
        let (family, own) = variety.ok_or(StateError::UnknownState)?;
        let at = family.states.iter().position(|state| *state == name);
        let mut wanted = own.to_vec();
        wanted[at.ok_or(StateError::UnknownState)?] = value.clone();
        let found = family.varieties.iter().find(|(_, values)| *values == wanted);
        let other = Self::from(found.ok_or(StateError::InvalidValue)?.0.clone());
        Ok(self
            .states()
            .fold(other, |block, (name, value)| block.with_state(name, value).unwrap_or(block)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_old_state_of_every_block_reads_back_as_it_is_set() {
        let mut count = 0;
        for block in BlockType::all().map(Permutation::from) {
            for (name, value) in block.old_states() {
                assert_eq!(block.state(name), None, "{block}");
                assert_eq!(block.with_any_state(name, &value).as_ref(), Ok(&block));
                count += 1;
            }
        }
        assert!(count > HISTORIES.len());
    }

    #[test]
    fn a_data_value_can_set_both_the_variety_and_other_states() {
        let block = |id, data| {
            let first = block_varieties(id).next().unwrap_or_else(|| block(id));
            let set = |block: Permutation, (name, value)| block.with_any_state(name, &value);
            states_of_data_value(id, data).unwrap().try_fold(first.into(), set).unwrap().to_string()
        };
        assert_eq!(block("log", 5), "minecraft:spruce_log[pillar_axis=x]");
        assert_eq!(
            block("stone_slab", 11),
            "minecraft:cobblestone_slab[minecraft:vertical_half=top]"
        );
        assert_eq!(block("furnace", 4), "minecraft:furnace[minecraft:cardinal_direction=west]");
        assert!(states_of_data_value("wool", 16).is_none());
    }
}
