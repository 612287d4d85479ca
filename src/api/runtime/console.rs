//! `console` and `print`.

use super::host_memory;
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::binding::library::Function;
use crate::api::binding::throw::Result;
use crate::engine::{Completion, Invocation, Key, Property, Value};
use crate::limits::MAX_CONSOLE_BYTES;
use crate::quota::ENTRY_BYTES;
use crate::{ErrorKind, Level, Report};

const INFO: Function = |cx, call| print(cx, Level::Info, call);

pub(super) fn install_console(cx: RealmContext<'_>) -> Completion<()> {
    let named = |name, body: Function| {
        cx.function(name, 0, FreeFunction::Bare(body)).map(|made| (name, made))
    };
    let console = cx.realm.record(&[
        named("log", |cx, call| print(cx, Level::Log, call))?,
        named("info", INFO)?,
        named("warn", |cx, call| print(cx, Level::Warn, call))?,
        named("error", |cx, call| print(cx, Level::Error, call))?,
    ])?;
    [("console", console), named("print", INFO)?].into_iter().try_for_each(|(name, value)| {
        cx.realm.define(cx.realm.global(), Key::Fixed(name), Property::Hidden(value))
    })
}

/// Cuts `text` to what the pack may still print in this tick; false if that is nothing.
fn fit_to_console(cx: RealmContext<'_>, text: &mut String) -> bool {
    let room = MAX_CONSOLE_BYTES.saturating_sub(host_memory::tick_usage(cx).console_bytes);
    if room == 0 {
        return false;
    }
    host_memory::tick_usage(cx).console_bytes += ENTRY_BYTES + text.len();
    if ENTRY_BYTES + text.len() >= room {
        text.truncate(text.floor_char_boundary(room));
        let message =
            format!("console output past {MAX_CONSOLE_BYTES} bytes in one tick is dropped");
        cx.script.warn(cx.error_here(ErrorKind::Limit, message));
    }
    true
}

fn print(cx: RealmContext<'_>, level: Level, call: &Invocation<'_>) -> Result<Value> {
    let mut parts = Vec::new();
    for &arg in call.args {
        let mut part = cx.display(arg)?;
        if !fit_to_console(cx, &mut part) {
            break;
        }
        parts.push(part);
    }
    if !parts.is_empty() || (call.args.is_empty() && fit_to_console(cx, &mut String::new())) {
        let (session, pack) = (&cx.script.session, cx.script.pack.name().clone());
        let (tick, text) = (session.tick.get(), parts.join(" "));
        session.report(Report::Console { level, pack, tick, text });
    }
    Ok(Value::UNDEFINED)
}
