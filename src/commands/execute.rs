//! `execute`.

use super::prelude::*;
use crate::host::{DimensionId, Rotation, Vec3};
use crate::limits::MAX_EXECUTE_CLAUSES;
use crate::{Error, ErrorKind};

/// Turns one source into those that the rest of the command runs for.
type Clause = Box<dyn Fn(&mut Shell<'_, '_>, CommandSource) -> Result<Vec<CommandSource>>>;
type Parse = fn(&mut CommandReader) -> Result<Clause>;

const CLAUSES: &[(&str, Parse)] = &[
    ("align", align),
    ("anchored", anchored),
    ("as", |reader| for_each(reader, |source, to| CommandSource { entity: to.entity, ..source })),
    ("at", |reader| {
        for_each(reader, |source, to| CommandSource {
            entity: source.entity,
            level: source.level,
            ..to
        })
    }),
    ("facing", facing),
    ("if", |reader| condition(reader, true)),
    ("in", dimension),
    ("positioned", positioned),
    ("rotated", rotated),
    ("unless", |reader| condition(reader, false)),
];

pub(super) fn execute(reader: &mut CommandReader) -> Result<Run> {
    let mut clauses = Vec::new();
    let command = loop {
        reader.clauses += 1;
        if reader.clauses > MAX_EXECUTE_CLAUSES {
            let message = format!("`execute` has more than {MAX_EXECUTE_CLAUSES} clauses");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        if reader.keyword("run") {
            // The same chain goes on, which keeps both parsing and running flat.
            if reader.keyword("execute") {
                continue;
            }
            break Some(reader.command()?);
        }
        if reader.is_in_function && clauses.is_empty() && reader.is_at_selector() {
            // The form before 1.19.50, which the functions of packs that old still use.
            clauses
                .push(for_each(reader, |source, to| CommandSource { level: source.level, ..to })?);
            clauses.push(positioned(reader)?);
            if reader.keyword("detect") {
                clauses.push(passing(super::blocks::test_for_block(reader)?, true)?);
            }
            break Some(reader.command()?);
        }
        let is_condition = ["if", "unless"].iter().any(|word| reader.is_at(word));
        clauses.push(reader.choice(CLAUSES)?(reader)?);
        if is_condition && reader.is_done() {
            break None;
        }
    };
    runs(move |shell, source| {
        let mut sources = vec![*source];
        for clause in &clauses {
            for source in std::mem::take(&mut sources) {
                let next = clause(shell, source)?;
                shell.spend(1 + next.len() * Shell::WRITE_STEPS)?;
                sources.extend(next);
            }
        }
        let run = |source| command.as_ref().map_or(Ok(1), |run| run(shell, source));
        sources.iter().map(run).sum()
    })
}

fn clause(
    apply: impl Fn(&mut Shell<'_, '_>, CommandSource) -> Result<Vec<CommandSource>> + 'static,
) -> Result<Clause> {
    Ok(Box::new(apply))
}

fn changing(change: impl Fn(CommandSource) -> CommandSource + 'static) -> Result<Clause> {
    clause(move |_, source| Ok(vec![change(source)]))
}

/// Reads a selector, and makes a source for each target from the old one and the target's own.
fn for_each(
    reader: &mut CommandReader,
    merge: fn(CommandSource, CommandSource) -> CommandSource,
) -> Result<Clause> {
    let targets = reader.selector()?;
    clause(move |shell, source| {
        let found = shell.select(&targets, &source)?.into_iter();
        Ok(found
            .filter_map(|id| Some(merge(source, CommandSource::entity(shell.world(), id)?)))
            .collect())
    })
}

fn align(reader: &mut CommandReader) -> Result<Clause> {
    let axes = reader.value(|word| {
        let axes = ['x', 'y', 'z'].map(|axis| word.contains(axis));
        (axes.iter().filter(|&&is_named| is_named).count() == word.len()).then_some(axes)
    })?;
    changing(move |source| {
        let Vec3 { x, y, z } = source.position;
        let floor = |axis: usize, part: f64| if axes[axis] { part.floor() } else { part };
        CommandSource { position: Vec3::new(floor(0, x), floor(1, y), floor(2, z)), ..source }
    })
}

fn is_eyes(reader: &mut CommandReader) -> Result<bool> {
    reader.choice(&[("eyes", true), ("feet", false)])
}

fn anchor(shell: &Shell, id: EntityId, is_eyes: bool) -> Option<Vec3> {
    shell.world().entity(id).map(|entity| if is_eyes { entity.head() } else { entity.location })
}

fn anchored(reader: &mut CommandReader) -> Result<Clause> {
    let is_eyes = is_eyes(reader)?;
    clause(move |shell, source| {
        let position = source.entity.and_then(|id| anchor(shell, id, is_eyes));
        Ok(vec![CommandSource { position: position.unwrap_or(source.position), ..source }])
    })
}

fn facing(reader: &mut CommandReader) -> Result<Clause> {
    let face = |source: CommandSource, point| CommandSource {
        rotation: Rotation::towards(point - source.position),
        ..source
    };
    if !reader.keyword("entity") {
        let point = reader.position()?;
        return changing(move |source| face(source, point.resolve(&source)));
    }
    let (targets, is_eyes) = (reader.selector()?, is_eyes(reader)?);
    clause(move |shell, source| {
        let found = shell.select(&targets, &source)?.into_iter();
        Ok(found.filter_map(|id| Some(face(source, anchor(shell, id, is_eyes)?))).collect())
    })
}

fn dimension(reader: &mut CommandReader) -> Result<Clause> {
    let name = reader.text()?;
    clause(move |shell, source| {
        let found = DimensionId::find(shell.world(), &name);
        Ok(found.map(|dimension| CommandSource { dimension, ..source }).into_iter().collect())
    })
}

fn positioned(reader: &mut CommandReader) -> Result<Clause> {
    if reader.keyword("as") {
        return for_each(reader, |source, to| CommandSource { position: to.position, ..source });
    }
    let position = reader.position()?;
    changing(move |source| CommandSource { position: position.resolve(&source), ..source })
}

fn rotated(reader: &mut CommandReader) -> Result<Clause> {
    if reader.keyword("as") {
        return for_each(reader, |source, to| CommandSource { rotation: to.rotation, ..source });
    }
    let angles = reader.angles()?;
    changing(move |source| CommandSource { rotation: angles.resolve(source.rotation), ..source })
}

fn condition(reader: &mut CommandReader, wanted: bool) -> Result<Clause> {
    let test = reader.choice::<fn(&mut CommandReader) -> Result<Run>>(&[
        ("block", super::blocks::test_for_block),
        ("blocks", super::blocks::test_for_blocks),
        ("entity", super::entities::test_for),
        ("score", super::scoreboard::comparison),
    ])?(reader)?;
    passing(test, wanted)
}

fn passing(test: Run, wanted: bool) -> Result<Clause> {
    clause(move |shell, source| {
        Ok(if (test(shell, &source)? > 0) == wanted { vec![source] } else { Vec::new() })
    })
}
