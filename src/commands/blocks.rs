//! Commands that set and test blocks.

use super::prelude::*;
use super::reader::{Named, look_up};
use crate::host::catalog::{BlockType, Permutation, StateValue, old_names};
use crate::host::{BlockAt, BlockBox, BlockPos};
use crate::limits::MAX_COMMAND_BLOCKS;
use crate::ops::drops::destroy_block;

/// A block as it was written. As a test, it asks only about the states that it names.
pub(super) struct Pattern {
    block: Permutation,
    named: Vec<Name>,
    kinds: Named<BlockType>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Replace,
    /// Only air is replaced.
    Keep,
    /// What was there drops as if mined.
    Destroy,
    /// Only the box's shell is set.
    Outline,
    /// The same, and its inside is emptied.
    Hollow,
}

const MODES: &[(&str, Mode)] = &[
    ("replace", Mode::Replace),
    ("keep", Mode::Keep),
    ("destroy", Mode::Destroy),
    ("outline", Mode::Outline),
    ("hollow", Mode::Hollow),
];

impl Pattern {
    /// A type, perhaps with a data value or with states such as `["open_bit"=true]`.
    pub fn read(reader: &mut CommandReader) -> Result<Self> {
        let kinds = reader.block()?;
        let mut pattern = Self { block: kinds.kind.clone().into(), named: Vec::new(), kinds };
        if reader.remaining().starts_with('[') {
            reader.list(["[", "]"], |reader| pattern.read_state(reader))?;
        } else if let Some(data @ 0..) = reader.maybe(|word| word.parse::<i32>().ok()) {
            match pattern.kinds.variety(data) {
                Some(variety) => pattern.narrow(variety.clone()),
                None if data > 0 => return Err(unmodelled("this data value of a block")),
                None => {}
            }
        }
        Ok(pattern)
    }

    fn read_state(&mut self, reader: &mut CommandReader) -> Result<()> {
        reader.refuse_retired()?;
        let variety = reader.attempt(|reader| {
            let (name, catalog) = (reader.text()?, reader.vocabulary.catalog);
            reader.expect("=")?;
            reader.value(|word| {
                catalog.block(&old_names::by_state(&self.kinds.id, &name, &state(word, true)?)?)
            })
        });
        if let Some(variety) = variety {
            self.narrow(variety);
            return Ok(());
        }
        let name = reader.value(|name| self.block.state(name).map(|_| Name::new(name)))?;
        reader.expect("=")?;
        let is_quoted = reader.remaining().starts_with('"');
        self.block =
            reader.value(|word| self.block.with_state(&name, &state(word, is_quoted)?).ok())?;
        self.named.retain(|earlier| *earlier != name);
        self.named.push(name);
        Ok(())
    }

    /// Makes it one variety of its old name, with the states that it has been given so far.
    fn narrow(&mut self, variety: BlockType) {
        self.block = self.block.states().fold(variety.clone().into(), |block, (name, value)| {
            Permutation::with_state(&block, name, value).unwrap_or(block)
        });
        (self.kinds.kind, self.kinds.is_old) = (variety, false);
    }

    pub fn matches(&self, found: &Permutation) -> bool {
        self.kinds.admits(found.block_type())
            && self.named.iter().all(|name| found.state(name) == self.block.state(name))
    }
}

fn state(word: &str, is_quoted: bool) -> Option<StateValue> {
    if is_quoted {
        return Some(StateValue::Text(Name::new(word)));
    }
    word.parse().map(StateValue::Bool).or_else(|_| word.parse().map(StateValue::Int)).ok()
}

impl Shell<'_, '_> {
    pub fn block(&self, at: BlockAt) -> Result<Option<Permutation>> {
        Ok(self.world().blocks().needs("Blocks")?.block(at))
    }

    /// The box between two corners, unless it is too large or partly outside the world.
    pub fn region(
        &mut self,
        corners: [Position; 2],
        source: &CommandSource,
    ) -> Result<Option<BlockBox>> {
        let [from, to] = corners.map(|corner| corner.block(source));
        let region = BlockBox::between(from.pos, to.pos);
        if region.volume() > MAX_COMMAND_BLOCKS || self.block(from)?.and(self.block(to)?).is_none()
        {
            return Ok(None);
        }
        self.spend(region.volume() as usize).map(|()| Some(region))
    }
}

pub(super) fn set_block(reader: &mut CommandReader) -> Result<Run> {
    let (place, Pattern { block, .. }) = (reader.position()?, Pattern::read(reader)?);
    let mode = reader.optional(|reader| reader.choice(&MODES[..3]))?;
    filling([place; 2], block, mode.unwrap_or(Mode::Replace), None)
}

pub(super) fn fill(reader: &mut CommandReader) -> Result<Run> {
    let corners = [reader.position()?, reader.position()?];
    let Pattern { block, .. } = Pattern::read(reader)?;
    let mode = reader.maybe(|word| look_up(MODES, word));
    let only = if mode == Some(Mode::Replace) { reader.optional(Pattern::read)? } else { None };
    filling(corners, block, mode.unwrap_or(Mode::Replace), only)
}

fn filling(
    corners: [Position; 2],
    block: Permutation,
    mode: Mode,
    only: Option<Pattern>,
) -> Result<Run> {
    runs(move |shell, source| {
        shell.ops().require(Part::Blocks)?;
        let Some(region) = shell.region(corners, source)? else { return Ok(0) };
        let (dimension, mut changed) = (source.dimension, 0);
        if mode == Mode::Destroy {
            let is_destroyed =
                |&pos: &BlockPos| destroy_block(shell.stages, BlockAt { dimension, pos });
            changed += region.positions().filter(is_destroyed).count();
        }
        let is_set = |pos: &BlockPos| {
            !matches!(mode, Mode::Outline | Mode::Hollow) || region.has_on_shell(*pos)
        };
        let replaces = |old: &Permutation| match &only {
            Some(only) => only.matches(old),
            None => mode != Mode::Keep || old.block_type().is_air(),
        };
        let places = region.positions().filter(is_set);
        changed += shell.ops().fill(dimension, places, &block, replaces)?.len();
        if mode == Mode::Hollow {
            let inside = region.positions().filter(|pos| !is_set(pos));
            changed += shell.ops().fill(dimension, inside, &Permutation::air(), |_| true)?.len();
        }
        shell.spend(changed * 4)?;
        Ok((changed > 0).into())
    })
}

pub(super) fn test_for_block(reader: &mut CommandReader) -> Result<Run> {
    let (place, pattern) = (reader.position()?, Pattern::read(reader)?);
    runs(move |shell, source| {
        Ok(shell.block(place.block(source))?.is_some_and(|found| pattern.matches(&found)).into())
    })
}

/// Whether a box has the same blocks as another; if `masked`, only where the first is not air.
pub(super) fn test_for_blocks(reader: &mut CommandReader) -> Result<Run> {
    let (corners, other) = ([reader.position()?, reader.position()?], reader.position()?);
    let is_masked =
        reader.maybe(|word| look_up(&[("all", false), ("masked", true)], word)) == Some(true);
    runs(move |shell, source| {
        let Some(region) = shell.region(corners, source)? else { return Ok(0) };
        let (blocks, other) = (shell.world().blocks().needs("Blocks")?, other.block(source).pos);
        let block = |pos| blocks.block(BlockAt { dimension: source.dimension, pos });
        let is_same = |pos: BlockPos| {
            let twin = pos.zip(region.min, i32::saturating_sub).zip(other, i32::saturating_add);
            block(pos).is_some_and(|own| {
                (is_masked && own.block_type().is_air()) || block(twin) == Some(own)
            })
        };
        Ok(region.positions().all(is_same).into())
    })
}
