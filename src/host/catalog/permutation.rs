//! A block type together with a value for each of its states.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxBuildHasher;

use super::{BlockType, StateDefinition, StateValue};
use crate::host::Name;

/// What one position of a world holds: a block type and the values of its states.
///
/// ```
/// use beforehand::host::catalog::{BlockType, Permutation};
///
/// let log = Permutation::from(BlockType::vanilla("oak_log").unwrap());
/// assert_eq!(log.state("pillar_axis"), Some("y".into()));
/// let fallen = log.with_state("pillar_axis", &"x".into()).unwrap();
/// assert_eq!(fallen.to_string(), "minecraft:oak_log[pillar_axis=x]");
/// ```
#[derive(Clone, Eq)]
pub struct Permutation {
    block_type: BlockType,
    /// A number with one digit for each state, the first state least significant.
    index: u64,
}

/// Why a state could not be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    /// The block has no state of that name.
    #[error("the block has no such state")]
    UnknownState,
    /// The state does not take that value.
    #[error("the state does not take that value")]
    InvalidValue,
}

impl Permutation {
    /// Air, which has no states.
    pub const fn air() -> Self {
        Self { block_type: BlockType::air(), index: 0 }
    }

    /// Its block type.
    #[inline]
    pub fn block_type(&self) -> &BlockType {
        &self.block_type
    }

    /// The value of a state, if the block has one of that name.
    pub fn state(&self, name: &str) -> Option<StateValue> {
        self.states().find(|(state, _)| *state == name).map(|(_, value)| value.clone())
    }

    /// The name and value of every state.
    pub fn states(&self) -> impl Iterator<Item = (&Name, &StateValue)> {
        self.places().map(|(state, place)| (state.name(), state.value(self.digit(state, place))))
    }

    /// The same block with one state changed.
    ///
    /// # Errors
    /// If the block has no such state, or the state does not take `value`.
    pub fn with_state(&self, name: &str, value: &StateValue) -> Result<Self, StateError> {
        let (state, place) = self
            .places()
            .find(|(state, _)| state.name() == name)
            .ok_or(StateError::UnknownState)?;
        let digit = state.digit(value).ok_or(StateError::InvalidValue)?;
        let index = self.index - self.digit(state, place) * place + digit * place;
        Ok(Self { block_type: self.block_type.clone(), index })
    }

    #[cold]
    fn has_states_of(&self, other: &Self) -> bool {
        self.states().count() == other.states().count()
            && self.states().all(|own| other.states().any(|theirs| theirs == own))
    }

    /// Each state with the place value of its digit.
    fn places(&self) -> impl Iterator<Item = (&StateDefinition, u64)> {
        self.block_type.states().iter().scan(1, |next, state| {
            let place = *next;
            *next *= state.radix();
            Some((state, place))
        })
    }

    fn digit(&self, state: &StateDefinition, place: u64) -> u64 {
        self.index / place % state.radix()
    }
}

/// Equal when their ids and their states are, however each one's definition orders those.
impl PartialEq for Permutation {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        if std::ptr::eq(self.block_type.definition(), other.block_type.definition()) {
            return self.index == other.index;
        }
        self.block_type == other.block_type && self.has_states_of(other)
    }
}

impl Hash for Permutation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let states = self.states().map(|state| FxBuildHasher.hash_one(state));
        (&self.block_type, states.fold(0, u64::wrapping_add)).hash(state);
    }
}

impl Default for Permutation {
    fn default() -> Self {
        Self::air()
    }
}

/// The block with every state at its default.
impl From<BlockType> for Permutation {
    fn from(block_type: BlockType) -> Self {
        Self { block_type, index: 0 }
    }
}

/// `minecraft:oak_log[pillar_axis=y]`, or the id alone if the block has no states.
impl fmt::Display for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.block_type.id())?;
        for (at, (name, value)) in self.states().enumerate() {
            write!(f, "{}{name}={value}", if at == 0 { '[' } else { ',' })?;
        }
        f.write_str(if self.block_type.states().is_empty() { "" } else { "]" })
    }
}

impl fmt::Debug for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
