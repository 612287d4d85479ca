//! `console` and `print`.

use crate::api::binding::call::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::binding::library::Function;
use crate::api::binding::throw::Result;
use crate::engine::{Completion, Invocation, Key, Property, Value};
use crate::limits::MAX_CONSOLE_BYTES;
use crate::quota::ENTRY_BYTES;
use crate::{ErrorKind, Level, Report};

const INFO: Function = |cx, call| cx.print(Level::Info, call);

impl RealmContext<'_> {
    pub(crate) fn install_console(self) -> Completion<()> {
        let named = |name, body: Function| {
            self.function(name, 0, FreeFunction::Bare(body)).map(|made| (name, made))
        };
        let console = self.realm.record(&[
            named("log", |cx, call| cx.print(Level::Log, call))?,
            named("info", INFO)?,
            named("warn", |cx, call| cx.print(Level::Warn, call))?,
            named("error", |cx, call| cx.print(Level::Error, call))?,
        ])?;
        [("console", console), named("print", INFO)?].into_iter().try_for_each(|(name, value)| {
            self.realm.define(self.realm.global(), Key::Fixed(name), Property::Hidden(value))
        })
    }

    /// Cuts `text` to what the pack may still print in this tick; false if that is nothing.
    fn fit_to_console(self, text: &mut String) -> bool {
        let room = MAX_CONSOLE_BYTES.saturating_sub(self.spent().console_bytes);
        if room == 0 {
            return false;
        }
        self.spent().console_bytes += ENTRY_BYTES + text.len();
        if ENTRY_BYTES + text.len() >= room {
            text.truncate(text.floor_char_boundary(room));
            let message =
                format!("console output past {MAX_CONSOLE_BYTES} bytes in one tick is dropped");
            self.script.warn(self.error_here(ErrorKind::Limit, message));
        }
        true
    }

    fn print(self, level: Level, call: &Invocation<'_>) -> Result<Value> {
        let mut parts = Vec::new();
        for &arg in call.args {
            let mut part = self.display(arg)?;
            if !self.fit_to_console(&mut part) {
                break;
            }
            parts.push(part);
        }
        if !parts.is_empty() || (call.args.is_empty() && self.fit_to_console(&mut String::new())) {
            let (session, pack) = (&self.script.session, self.script.pack.name().clone());
            let (tick, text) = (session.tick.get(), parts.join(" "));
            session.report(Report::Console { level, pack, tick, text });
        }
        Ok(Value::UNDEFINED)
    }
}
