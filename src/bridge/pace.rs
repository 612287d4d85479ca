//! Reports packs that are slow, though not slow enough to be stopped.

use super::Bridge;
use crate::api::{Pace, PackRuntime};
use crate::limits::SLOW_AVERAGE_TICKS;
use crate::{ErrorKind, Report};

/// Leaves out the time that a pack has taken so far, which is that of loading.
pub(super) fn start(script: &PackRuntime) {
    let time = script.time_used();
    script.meter.pace.replace(Pace { after_tick: time, after_average: time, ticks: 0 });
}

impl Bridge {
    /// Comes as a tick ends. The actions since the last one count towards it.
    pub(super) fn report_pace(&self) {
        let watchdog = &self.session.settings.watchdog;
        if !watchdog.reports_pace() {
            return;
        }
        for script in self.scripts.iter().filter(|script| !script.is_stopped()) {
            let (time, mut pace) = (script.time_used(), script.meter.pace.borrow_mut());
            let spike = time - std::mem::replace(&mut pace.after_tick, time);
            pace.ticks = (pace.ticks + 1) % SLOW_AVERAGE_TICKS;
            let average = (pace.ticks == 0)
                .then(|| time - std::mem::replace(&mut pace.after_average, time))
                .map(|sum| sum / SLOW_AVERAGE_TICKS);
            if watchdog.spike.is_some_and(|limit| spike > limit) {
                warn(script, "Spike", format!("{}ms", spike.as_millis()));
            }
            if let Some((average, limit)) = average.zip(watchdog.slow)
                && average > limit
            {
                warn(script, "Slowdown", format!("{}ms average", average.as_millis()));
            }
        }
    }
}

fn warn(script: &PackRuntime, what: &str, time: String) {
    if !script.meter.is_muted.get() {
        let message = format!("[Watchdog] {what} from '{}' ({time})", script.pack.name());
        script.session.report(Report::Warning(script.error_at(
            ErrorKind::Slow,
            message,
            Vec::new(),
        )));
    }
}
