//! `schedule`: functions that run in a later tick.

use super::prelude::*;
use super::reader::number;
use crate::host::{BlockAt, Clock, TICKS_PER_SECOND, World};
use crate::limits::MAX_QUEUED_COMMANDS;
use crate::{Error, ErrorKind};

/// The functions that wait, in the order in which they were scheduled. It is a pipeline's resource.
#[derive(Default)]
pub(crate) struct Schedule(Vec<Waiting>);

struct Waiting {
    function: Name,
    source: CommandSource,
    until: Until,
}

enum Until {
    Tick(u64),
    /// Two corners of an area.
    Loaded([BlockAt; 2]),
}

impl Schedule {
    /// Takes the functions that are due, each with the source that it runs as.
    pub fn take_due(&mut self, now: u64, world: &dyn World) -> Vec<(Name, CommandSource)> {
        let is_loaded = |at: &BlockAt| world.blocks().and_then(|all| all.block(*at)).is_some();
        let due = self.0.extract_if(.., |waiting| match &waiting.until {
            Until::Tick(tick) => *tick <= now,
            Until::Loaded(corners) => corners.iter().all(is_loaded),
        });
        due.map(|waiting| (waiting.function, waiting.source)).collect()
    }
}

impl Waiting {
    fn is_delayed(&self) -> bool {
        matches!(self.until, Until::Tick(_))
    }
}

pub(super) fn schedule(reader: &mut CommandReader) -> Result<Run> {
    if reader.keyword("clear") {
        return clearing(reader.text()?, |_| true);
    }
    let is_delay = reader.choice(&[("delay", true), ("on_area_loaded", false)])?;
    let is_adding = reader.choice(&[("add", true), ("clear", false)])?;
    match (is_delay, is_adding) {
        (true, true) => delay(reader),
        (true, false) => clearing(reader.text()?, Waiting::is_delayed),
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
            shell.unschedule(&function, Waiting::is_delayed)?;
        }
        let until = Until::Tick(shell.stages.pipeline.tick().saturating_add(ticks));
        shell.schedule(&function, source, until)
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
        shell.schedule(&function, source, Until::Loaded(corners.map(|at| at.block(source))))
    })
}

fn clearing(function: Name, is_meant: fn(&Waiting) -> bool) -> Result<Run> {
    runs(move |shell, _| shell.unschedule(&function, is_meant).map(u32::from))
}

impl Shell<'_, '_> {
    fn waiting(&mut self) -> &mut Vec<Waiting> {
        &mut self.stages.pipeline.resources.get_mut::<Schedule>().0
    }

    fn schedule(&mut self, function: &Name, source: &CommandSource, until: Until) -> Result<u32> {
        if !self.has_function(function)? {
            return Ok(0);
        }
        if self.waiting().len() == MAX_QUEUED_COMMANDS {
            let message = format!("at most {MAX_QUEUED_COMMANDS} functions can be scheduled");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.waiting().push(Waiting { function: function.clone(), source: *source, until });
        Ok(1)
    }

    /// Says whether there was anything to take off the schedule.
    fn unschedule(&mut self, function: &Name, is_meant: fn(&Waiting) -> bool) -> Result<bool> {
        let before = self.waiting().len();
        self.spend(before)?;
        self.waiting().retain(|waiting| waiting.function != *function || !is_meant(waiting));
        Ok(self.waiting().len() < before)
    }
}
