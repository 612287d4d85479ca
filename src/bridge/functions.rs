//! Runs the functions that a tick brings: those of each pack's `tick.json`, and scheduled ones.

use rustc_hash::FxHashSet;

use super::Bridge;
use crate::Report;
use crate::host::{CommandSource, Name, WorldMut};

#[derive(Default)]
pub(super) struct TickFunctions {
    /// What the loaded packs list in `functions/tick.json`.
    pub every_tick: Vec<Name>,
    /// Those that have failed, so that each is reported once and not twenty times a second.
    reported: FxHashSet<Name>,
}

impl Bridge {
    pub(super) fn run_functions(&mut self, world: &mut dyn WorldMut) {
        let listed = self.functions.every_tick.iter();
        let mut due: Vec<_> = listed.map(|path| (path.clone(), CommandSource::server())).collect();
        let scheduled = self.pipeline.ops(world).take_due_functions();
        due.extend(scheduled.into_iter().map(|function| (function.path, function.source)));
        for (path, source) in due {
            let source = CommandSource { level: CommandSource::GAME_DIRECTORS, ..source };
            // Not `{:?}`, which also escapes combining marks, in a way that commands do not read.
            let line = format!("function \"{}\"", path.replace('\\', r"\\").replace('"', "\\\""));
            if let Err(error) = self.run_line(world, &source, &line)
                && self.functions.reported.insert(path.clone())
            {
                let hint = format!("tick.json or `schedule` runs the function `{path}`");
                self.session.report(Report::Error(error.with_hint(hint)));
            }
        }
    }
}
