//! `schedule`: functions that run in a later tick.

use super::prelude::*;
use super::reader::number;
use crate::host::{Clock, TICKS_PER_SECOND};
use crate::state::{Due, ScheduledFunction};

pub(super) fn schedule(reader: &mut CommandReader) -> Result<Run> {
    if reader.keyword("clear") {
        return clearing(reader.text()?, |_| true);
    }
    let is_delay = reader.choice(&[("delay", true), ("on_area_loaded", false)])?;
    let is_adding = reader.choice(&[("add", true), ("clear", false)])?;
    match (is_delay, is_adding) {
        (true, true) => delay(reader),
        (true, false) => clearing(reader.text()?, ScheduledFunction::is_delayed),
        _ if reader.is_at("tickingarea") => Err(unmodelled("a schedule for a ticking area")),
        (false, true) => on_area_loaded(reader),
        (false, false) => {
            reader.choice(&[("function", ())])?;
            clearing(reader.text()?, |waiting| !waiting.is_delayed())
        }
    }
}

fn delay(reader: &mut CommandReader) -> Result<Run> {
    let (function, ticks) = (reader.text()?, reader.value(duration)?);
    let modes = [("replace", true), ("append", false)];
    let replaces = reader.optional(|reader| reader.choice(&modes))?.unwrap_or(true);
    runs(move |shell, source| {
        if replaces {
            shell.unschedule(&function, ScheduledFunction::is_delayed)?;
        }
        let due = Due::AtTick(shell.stages.pipeline.tick().saturating_add(ticks));
        shell.schedule(&function, source, due)
    })
}

/// `20`, `20t`, `1.5s` or `2d`, in ticks.
fn duration(word: &str) -> Option<u64> {
    let units =
        [(['t', 'T'], 1.0), (['s', 'S'], TICKS_PER_SECOND.into()), (['d', 'D'], Clock::DAY.into())];
    let unit = units.into_iter().find_map(|(unit, ticks)| Some((word.strip_suffix(unit)?, ticks)));
    let (count, ticks) = unit.unwrap_or((word, 1.0));
    number(count).filter(|count| *count >= 0.0).map(|count| (count * ticks).round() as u64)
}

/// Of a circle, only the middle has to be loaded.
fn on_area_loaded(reader: &mut CommandReader) -> Result<Run> {
    let corners = if reader.keyword("circle") {
        let middle = reader.position()?;
        reader.int().map(|_| [middle; 2])?
    } else {
        [reader.position()?, reader.position()?]
    };
    let function = reader.text()?;
    runs(move |shell, source| {
        shell.schedule(&function, source, Due::WhenLoaded(corners.map(|at| at.block(source))))
    })
}

fn clearing(function: Name, is_meant: fn(&ScheduledFunction) -> bool) -> Result<Run> {
    runs(move |shell, _| shell.unschedule(&function, is_meant).map(u32::from))
}

impl Shell<'_, '_> {
    fn schedule(&mut self, function: &Name, source: &CommandSource, due: Due) -> Result<u32> {
        if !self.has_function(function)? {
            return Ok(0);
        }
        self.ops().schedule(ScheduledFunction { path: function.clone(), source: *source, due })?;
        Ok(1)
    }

    /// Says whether there was anything to take off the schedule.
    fn unschedule(
        &mut self,
        function: &Name,
        is_meant: fn(&ScheduledFunction) -> bool,
    ) -> Result<bool> {
        self.spend(self.state().schedule.len())?;
        Ok(self.ops().unschedule(function, is_meant))
    }
}
