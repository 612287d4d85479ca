//! Tells a pack's coverage what its scripts register and run.

use std::sync::atomic::Ordering;

use super::built_ins::built_in;
use super::faults::start_of;
use super::pack_runtime::Callback;
use crate::api::binding::args::Text;
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::binding::library::argument;
use crate::engine::{Completion, Key, Property, Value};
use crate::pack::coverage::{GLOBAL, Purpose, Registration, Role};

/// Adds the object that instrumented code reports to.
pub(super) fn install_counters(cx: RealmContext<'_>) -> Completion<()> {
    if cx.script.pack.coverage().is_none() {
        return Ok(());
    }
    let hit = FreeFunction::Bare(|cx, call| {
        let module: Text = argument(cx, call, 0, "hit")?;
        cx.script.pack.count(&module, argument(cx, call, 1, "hit")?);
        Ok(Value::UNDEFINED)
    });
    // A module may have a `Uint8Array` of its own, so it cannot make this itcx.
    let flags = FreeFunction::Bare(|cx, call| {
        Ok(cx.realm.construct(built_in(cx, &["Uint8Array"])?, call.args)?)
    });
    let object = cx.realm.record(&[
        ("hit", cx.function("hit", 2, hit)?),
        ("flags", cx.function("flags", 1, flags)?),
    ])?;
    cx.realm.define(cx.realm.global(), Key::Fixed(GLOBAL), Property::Hidden(object))
}

impl Callback {
    /// Lists it among the callbacks that `check` accounts for, at its first line or else at this call.
    #[inline]
    pub(crate) fn tracked(mut self, cx: RealmContext<'_>, role: Role, name: &[&str]) -> Self {
        let coverage = cx.script.pack.coverage().filter(|it| it.purpose() == Purpose::Play);
        self.has_run = coverage.and_then(|coverage| {
            let start = start_of(cx, self.value).map(|(module, line)| (module.to_string(), line));
            let here = || cx.realm.frames(None).into_iter().next().map(|at| (at.module, at.line));
            let (module, line) = start.or_else(here)?;
            Some(coverage.register(Registration { role, name: name.join(" "), module, line }))
        });
        self
    }

    #[inline]
    pub(crate) fn note_run(&self) {
        if let Some(has_run) = &self.has_run {
            has_run.store(true, Ordering::Relaxed);
        }
    }
}
