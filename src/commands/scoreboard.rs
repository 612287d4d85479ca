//! `scoreboard`, and the scores that other commands read.

use std::cmp::Ordering;

use super::prelude::*;
use super::reader::spelled;
use crate::host::{DisplaySlot, Displayed, Participant, Scoreboard};

/// Who holds scores: a selector or a name, or `None` for `*`.
pub(super) struct Holders(pub Option<Selector>);

/// The new scores of a target and of its operand; `None` if that overflows or divides by zero.
type Operation = fn(i32, i32) -> Option<(i32, i32)>;

/// A symbol comes before those that it starts with.
const OPERATIONS: &[(&str, Operation)] = &[
    ("+=", |a, b| Some((a.wrapping_add(b), b))),
    ("-=", |a, b| Some((a.wrapping_sub(b), b))),
    ("*=", |a, b| Some((a.wrapping_mul(b), b))),
    ("/=", |a, b| Some((a.checked_div(b)?, b))),
    ("%=", |a, b| Some((a.checked_rem(b)?, b))),
    ("><", |a, b| Some((b, a))),
    ("=", |_, b| Some((b, b))),
    ("<", |a, b| Some((a.min(b), b))),
    (">", |a, b| Some((a.max(b), b))),
];

type Comparison = fn(Ordering) -> bool;

const COMPARISONS: &[(&str, Comparison)] = &[
    ("<=", Ordering::is_le),
    (">=", Ordering::is_ge),
    ("=", Ordering::is_eq),
    ("<", Ordering::is_lt),
    (">", Ordering::is_gt),
];

impl CommandReader<'_> {
    pub fn holders(&mut self) -> Result<Holders> {
        Ok(Holders(if self.keyword("*") { None } else { Some(self.selector()?) }))
    }

    fn symbol<T: Copy>(&mut self, symbols: &[(&str, T)]) -> Result<T> {
        let found = symbols.iter().find(|(symbol, _)| self.eat(symbol));
        found.map(|&(_, meaning)| meaning).ok_or_else(|| self.unexpected())
    }
}

impl Shell<'_, '_> {
    fn board(&self) -> Result<&dyn Scoreboard> {
        Ok(self.world().scoreboard().needs("Scoreboard")?)
    }

    fn has_objective(&self, objective: &str) -> Result<bool> {
        Ok(self.board()?.display_name(objective).is_some())
    }

    /// A name that no player in the world has is a fake player's.
    fn holders(&mut self, holders: &Holders, source: &CommandSource) -> Result<Vec<Participant>> {
        let Some(selector) = &holders.0 else {
            let all = self.board()?.participants();
            return self.spend(all.len()).map(|()| all);
        };
        let found = self.select(selector, source)?;
        Ok(match selector.name() {
            Some(name) if found.is_empty() => vec![Participant::Fake(name.clone())],
            _ => found.into_iter().filter_map(|id| Participant::of(self.world(), id)).collect(),
        })
    }

    /// The scores of those holders that have one.
    pub fn scores(
        &mut self,
        holders: &Holders,
        objective: &str,
        source: &CommandSource,
    ) -> Result<Vec<i32>> {
        let (holders, board) = (self.holders(holders, source)?, self.board()?);
        Ok(holders.iter().filter_map(|who| board.score(objective, who)).collect())
    }
}

pub(super) fn scoreboard(reader: &mut CommandReader) -> Result<Run> {
    type Parse = fn(&mut CommandReader) -> Result<Run>;
    const OBJECTIVES: &[(&str, Parse)] = &[
        ("add", add_objective),
        ("list", |_| runs(|shell, _| Ok((!shell.board()?.objectives().is_empty()).into()))),
        ("remove", remove_objective),
        ("setdisplay", set_display),
    ];
    const PLAYERS: &[(&str, Parse)] = &[
        ("add", |reader| change(reader, i32::wrapping_add)),
        ("list", list),
        ("operation", operation),
        ("random", random),
        ("remove", |reader| change(reader, i32::wrapping_sub)),
        ("reset", reset),
        ("set", |reader| change(reader, |_, count| count)),
        ("test", test),
    ];
    let verbs = reader.choice(&[("objectives", OBJECTIVES), ("players", PLAYERS)])?;
    reader.choice(verbs)?(reader)
}

fn add_objective(reader: &mut CommandReader) -> Result<Run> {
    let objective = reader.text()?;
    reader.choice(&[("dummy", ())])?;
    let shown = reader.optional(CommandReader::text)?;
    runs(move |shell, _| Ok(shell.ops().add_objective(objective.clone(), shown.clone())?.into()))
}

fn remove_objective(reader: &mut CommandReader) -> Result<Run> {
    let objective = reader.text()?;
    runs(move |shell, _| Ok(shell.ops().remove_objective(objective.clone())?.into()))
}

fn set_display(reader: &mut CommandReader) -> Result<Run> {
    let (slot, objective) =
        (reader.value(spelled::<DisplaySlot>)?, reader.optional(CommandReader::text)?);
    let order =
        reader.optional(|reader| reader.choice(&[("ascending", true), ("descending", false)]))?;
    let displayed =
        objective.map(|objective| Displayed { objective, ascending: order == Some(true) });
    runs(move |shell, _| Ok(shell.ops().display_objective(slot, displayed.clone())?.into()))
}

/// Gives each holder the score that `next` makes of their old one, or of 0.
fn update(
    (holders, objective): (Holders, Name),
    next: impl Fn(&mut Shell, &CommandSource, i32) -> Result<Option<i32>> + 'static,
) -> Result<Run> {
    runs(move |shell, source| {
        if !shell.has_objective(&objective)? {
            return Ok(0);
        }
        let holders = shell.holders(&holders, source)?;
        shell.each(holders, |shell, who| {
            let old = shell.board()?.score(&objective, &who).unwrap_or(0);
            let Some(new) = next(shell, source, old)? else { return Ok(false) };
            shell.ops().set_score(objective.clone(), who, new)?;
            Ok(true)
        })
    })
}

fn score(reader: &mut CommandReader) -> Result<(Holders, Name)> {
    Ok((reader.holders()?, reader.text()?))
}

fn change(reader: &mut CommandReader, combine: fn(i32, i32) -> i32) -> Result<Run> {
    let (target, count) = (score(reader)?, reader.int()?);
    update(target, move |_, _, old| Ok(Some(combine(old, count))))
}

fn random(reader: &mut CommandReader) -> Result<Run> {
    let (target, min, max) = (score(reader)?, reader.int()?, reader.int()?);
    let span = f64::from(max) - f64::from(min) + 1.0;
    update(target, move |shell, _, _| {
        let mut draw = || (f64::from(min) + (shell.random().next_double() * span).floor()) as i32;
        Ok((min <= max).then(&mut draw))
    })
}

fn operation(reader: &mut CommandReader) -> Result<Run> {
    let (target, operate, (operands, objective)) =
        (score(reader)?, reader.symbol(OPERATIONS)?, score(reader)?);
    update(target, move |shell, source, old| {
        let mut result = None;
        for who in shell.holders(&operands, source)? {
            let operand = shell.board()?.score(&objective, &who);
            let Some(operand) = operand else { continue };
            let Some((new, left)) = operate(result.unwrap_or(old), operand) else { continue };
            if left != operand {
                shell.ops().set_score(objective.clone(), who, left)?;
            }
            result = Some(new);
        }
        Ok(result)
    })
}

fn reset(reader: &mut CommandReader) -> Result<Run> {
    let (holders, objective) = (reader.holders()?, reader.optional(CommandReader::text)?);
    runs(move |shell, source| {
        let objectives = match &objective {
            Some(only) if !shell.has_objective(only)? => return Ok(0),
            Some(only) => vec![only.clone()],
            None => shell.board()?.objectives(),
        };
        let holders = shell.holders(&holders, source)?;
        shell.spend(holders.len() * objectives.len())?;
        shell.each(holders, |shell, who| {
            for objective in &objectives {
                shell.ops().reset_score(objective.clone(), who.clone())?;
            }
            Ok(true)
        })
    })
}

fn list(reader: &mut CommandReader) -> Result<Run> {
    let holders = reader.optional(CommandReader::holders)?.unwrap_or(Holders(None));
    runs(move |shell, source| {
        let (holders, board) = (shell.holders(&holders, source)?, shell.board()?);
        Ok(holders.iter().any(|who| board.identity(who).is_some()).into())
    })
}

/// Counts the holders whose score passes a test.
fn counting(
    (holders, objective): (Holders, Name),
    passes: impl Fn(&i32) -> bool + 'static,
) -> Result<Run> {
    runs(move |shell, source| {
        Ok(shell.scores(&holders, &objective, source)?.into_iter().filter(&passes).count() as u32)
    })
}

fn test(reader: &mut CommandReader) -> Result<Run> {
    let target = score(reader)?;
    let bound = |reader: &mut CommandReader, open| {
        if reader.keyword("*") { Ok(open) } else { reader.int() }
    };
    let min = bound(reader, i32::MIN)?;
    let max = reader.optional(|reader| bound(reader, i32::MAX))?.unwrap_or(i32::MAX);
    counting(target, move |score| (min..=max).contains(score))
}

/// What follows `execute if score`.
pub(super) fn comparison(reader: &mut CommandReader) -> Result<Run> {
    let left = score(reader)?;
    if reader.keyword("matches") {
        let (wanted, range) = (reader.is_wanted(), reader.range()?);
        return counting(left, move |score| range.contains(score) == wanted);
    }
    let (holds, right) = (reader.symbol(COMPARISONS)?, score(reader)?);
    runs(move |shell, source| {
        let (left, right) =
            (shell.scores(&left.0, &left.1, source)?, shell.scores(&right.0, &right.1, source)?);
        Ok(matches!((&left[..], &right[..]), ([left], [right]) if holds(left.cmp(right))).into())
    })
}
