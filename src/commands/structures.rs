//! Commands that copy a piece of the world: `clone` and `structure`.

use super::blocks::Pattern;
use super::prelude::*;
use super::reader::{look_up, number};
use crate::definitions::structure::Structure;
use crate::host::BlockBox;
use crate::host::catalog::Permutation;
use crate::ops::{Orientation, Placement, StructureParts};
use crate::state::SaveMode;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cloning {
    /// Refuses boxes that overlap.
    Normal,
    Force,
    Move,
}

pub(super) fn clone(reader: &mut CommandReader) -> Result<Run> {
    let (corners, target) = ([reader.position()?, reader.position()?], reader.position()?);
    let is_filtered = reader.keyword("filtered");
    let is_masked = !is_filtered && !reader.keyword("replace") && reader.keyword("masked");
    let modes = [("normal", Cloning::Normal), ("force", Cloning::Force), ("move", Cloning::Move)];
    let mode = reader.optional(|reader| reader.choice(&modes))?.unwrap_or(Cloning::Normal);
    let only = is_filtered.then(|| Pattern::read(reader)).transpose()?;
    runs(move |shell, source| {
        shell.ops().require(Part::Blocks)?;
        let Some(from) = shell.region(corners, source)? else { return Ok(0) };
        let corner = target.block(source);
        let far = corner.offset(from.max.zip(from.min, i32::saturating_sub));
        let overlaps = from.intersection(BlockBox::between(corner.pos, far.pos)).is_some();
        if (overlaps && mode == Cloning::Normal)
            || shell.block(corner)?.and(shell.block(far)?).is_none()
        {
            return Ok(0);
        }
        let is_copied = |block: &Permutation| match &only {
            Some(only) => only.matches(block),
            None => !is_masked || !block.block_type().is_air(),
        };
        let parts = StructureParts { blocks: true, entities: false };
        let copy =
            Structure::copy_of((shell.world(), shell.state()), corner.dimension, from, parts)?;
        shell.spend(copy.volume() as usize * 4)?;
        if mode == Cloning::Move {
            let air = Permutation::air();
            shell.ops().fill(corner.dimension, from.positions(), &air, is_copied)?;
        }
        let placement = Placement { corner, orientation: Orientation::default(), floods: false };
        let mut copied = false;
        shell.ops().place_structure(&copy, &placement, parts, |block| {
            is_copied(block).then(|| copied = true).is_some()
        })?;
        Ok(copied.into())
    })
}

pub(super) fn structure(reader: &mut CommandReader) -> Result<Run> {
    type Parse = fn(&mut CommandReader, Name) -> Result<Run>;
    let parse = reader.choice::<Parse>(&[("save", save), ("load", load), ("delete", delete)])?;
    let id = Structure::full_id(reader.text()?);
    parse(reader, id)
}

fn flag(reader: &mut CommandReader, default: bool) -> bool {
    reader.attempt(CommandReader::boolean).unwrap_or(default)
}

fn save(reader: &mut CommandReader, id: Name) -> Result<Run> {
    let (corners, has_entities) = ([reader.position()?, reader.position()?], flag(reader, true));
    let modes = [("disk", SaveMode::World), ("memory", SaveMode::Memory)];
    let mode = reader.maybe(|word| look_up(&modes, word)).unwrap_or(SaveMode::Memory);
    let has_blocks = flag(reader, true);
    runs(move |shell, source| {
        let [from, to] = corners.map(|corner| corner.block(source));
        let area = BlockBox::between(from.pos, to.pos);
        if !Structure::can_span(area.span()) {
            return Ok(0);
        }
        shell.spend(area.volume() as usize)?;
        let parts = StructureParts { blocks: has_blocks, entities: has_entities };
        let copy =
            Structure::copy_of((shell.world(), shell.state()), source.dimension, area, parts)?;
        shell.ops().save_structure(id.clone(), copy, mode)?;
        Ok(1)
    })
}

fn load(reader: &mut CommandReader, id: Name) -> Result<Run> {
    let place = reader.position()?;
    let turns = [("0_degrees", 0), ("90_degrees", 1), ("180_degrees", 2), ("270_degrees", 3)];
    let quarter_turns = reader.optional(|reader| reader.choice(&turns))?.unwrap_or(0);
    let mirrors =
        [("none", [false; 2]), ("x", [false, true]), ("z", [true, false]), ("xz", [true; 2])];
    let [flips_x, flips_z] = reader.maybe(|word| look_up(&mirrors, word)).unwrap_or_default();
    if reader.keyword("block_by_block") || reader.keyword("layer_by_layer") {
        reader.maybe(number);
    }
    let [has_entities, has_blocks, floods] = [true, true, false].map(|usual| flag(reader, usual));
    let integrity = reader.maybe(number).unwrap_or(100.0) as f32 / 100.0;
    let seed = reader.optional(CommandReader::text)?;
    let orientation = Orientation { flips_x, flips_z, quarter_turns };
    runs(move |shell, source| {
        shell.ops().require(Part::Blocks)?;
        let found = shell.stages.open_structure(&id, || shell.packs.structure_file(&id))?;
        let Some(structure) = found.map(|stored| stored.structure) else { return Ok(0) };
        shell.spend(structure.volume() as usize * 4)?;
        let placement = Placement { corner: place.block(source), orientation, floods };
        let parts = StructureParts { blocks: has_blocks, entities: has_entities };
        let keeps = placement.decay(integrity, seed.as_deref());
        shell.ops().place_structure(&structure, &placement, parts, keeps)?;
        Ok(1)
    })
}

fn delete(_: &mut CommandReader, id: Name) -> Result<Run> {
    runs(move |shell, _| Ok(shell.ops().delete_structure(&id).into()))
}
