//! The functions that `/schedule` has put off until later.

use serde::{Deserialize, Serialize};

use crate::host::{BlockAt, CommandSource, Name, World};

/// The functions that wait, in the order in which they were scheduled.
pub(crate) type Schedule = Vec<ScheduledFunction>;

#[derive(Serialize, Deserialize)]
pub(crate) struct ScheduledFunction {
    pub path: Name,
    /// Who it runs as.
    pub source: CommandSource,
    pub due: Due,
}

/// When a scheduled function runs.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Due {
    AtTick(u64),
    /// Once these two corners of an area are loaded.
    WhenLoaded([BlockAt; 2]),
}

impl ScheduledFunction {
    pub fn is_delayed(&self) -> bool {
        matches!(self.due, Due::AtTick(_))
    }

    pub fn is_due(&self, now: u64, world: &dyn World) -> bool {
        let is_loaded = |at: &BlockAt| world.blocks().and_then(|all| all.block(*at)).is_some();
        match &self.due {
            Due::AtTick(tick) => *tick <= now,
            Due::WhenLoaded(corners) => corners.iter().all(is_loaded),
        }
    }
}
