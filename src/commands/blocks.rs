//! Commands that set and test blocks.

use super::prelude::*;
use super::reader::look_up;
use crate::host::catalog::{BlockType, Catalog, Permutation, StateValue, old};
use crate::host::{BlockAt, BlockBox, BlockPos};
use crate::limits::MAX_COMMAND_BLOCKS;
use crate::ops::drops::destroy_block;

/// A block as it was written. As a test, it asks only about the states that it names.
pub(super) struct Pattern {
    block: Permutation,
    named: Vec<Name>,
    /// The other types that a test admits, if no type has this name now.
    varieties: Vec<BlockType>,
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
        let (id, kind) = reader.id(Catalog::block_by_any_name)?;
        let is_old = reader.vocabulary.catalog.block(&id).is_none();
        let varieties = if is_old { old::block_varieties(&id).collect() } else { Vec::new() };
        let mut pattern = Self { block: kind.into(), named: Vec::new(), varieties };
        if reader.remaining().starts_with('[') {
            reader.list(["[", "]"], |reader| pattern.read_state(reader))?;
        } else if let Some(data @ 0..) = reader.maybe(|word| word.parse::<i32>().ok()) {
            let states = old::states_of_data_value(&id, data as usize);
            if states.is_none() && data > 0 {
                return Err(unmodelled("this data value of a block"));
            }
            for (name, value) in states.into_iter().flatten() {
                if let Ok(block) = pattern.block.with_any_state(name, &value) {
                    pattern.block = block;
                    pattern.named.push(name.into());
                }
            }
        }
        Ok(pattern)
    }

    fn read_state(&mut self, reader: &mut CommandReader) -> Result<()> {
        let name = reader.value(|name| self.block.any_state(name).map(|_| Name::new(name)))?;
        reader.expect("=")?;
        let is_quoted = reader.remaining().starts_with('"');
        self.block =
            reader.value(|word| self.block.with_any_state(&name, &state(word, is_quoted)?).ok())?;
        self.named.retain(|earlier| *earlier != name);
        self.named.push(name);
        Ok(())
    }

    pub fn matches(&self, found: &Permutation) -> bool {
        let kind = found.block_type();
        (kind == self.block.block_type() || self.varieties.contains(kind))
            && self.named.iter().all(|name| found.any_state(name) == self.block.any_state(name))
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
