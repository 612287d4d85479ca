//! Functions that run in a later tick.

use super::{OpError, Ops, Part};
use crate::host::{Change, Name};
use crate::limits::MAX_QUEUED_COMMANDS;
use crate::state::ScheduledFunction;

impl Ops<'_> {
    pub fn schedule(&mut self, scheduled: ScheduledFunction) -> Result<(), OpError> {
        self.require(Part::Storage)?;
        if self.state.schedule.len() >= MAX_QUEUED_COMMANDS {
            let (what, limit) = ("scheduled functions", MAX_QUEUED_COMMANDS);
            return Err(OpError::PastLimit { what, limit });
        }
        let function = scheduled.path.clone();
        self.state.schedule.push(scheduled);
        self.state.unsaved.schedule = true;
        self.log.record_write(|| Change::Schedule { function, waiting: true });
        Ok(())
    }

    /// Takes the calls of a function that `is_meant` picks off the schedule. Says whether there were any.
    pub fn unschedule(&mut self, path: &Name, is_meant: fn(&ScheduledFunction) -> bool) -> bool {
        let before = self.state.schedule.len();
        self.state.schedule.retain(|waiting| waiting.path != *path || !is_meant(waiting));
        for _ in self.state.schedule.len()..before {
            self.log.record_write(|| Change::Schedule { function: path.clone(), waiting: false });
        }
        self.state.unsaved.schedule |= self.state.schedule.len() < before;
        self.state.schedule.len() < before
    }

    /// Takes the functions that are due off the schedule, for the caller to run.
    pub fn take_due_functions(&mut self) -> Vec<ScheduledFunction> {
        let (now, world) = (self.log.tick(), &*self.world);
        let due: Vec<_> =
            self.state.schedule.extract_if(.., |waiting| waiting.is_due(now, world)).collect();
        for ScheduledFunction { path, .. } in &due {
            self.log.record_write(|| Change::Schedule { function: path.clone(), waiting: false });
        }
        self.state.unsaved.schedule |= !due.is_empty();
        due
    }
}
