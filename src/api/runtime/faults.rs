//! Turns what goes wrong in a script into reports, placed in the author's source.

use std::cell::RefCell;
use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::hints;
use super::pack_runtime::{Callback, PackRuntime};
use crate::api::binding::args::Text;
use crate::api::binding::call::Phase;
use crate::api::binding::context::RealmContext;
use crate::api::binding::throw::Throw;
use crate::api::binding::throw::new_error;
use crate::api::binding::throw::raise;
use crate::engine::{Completion, Thrown, Value, View};
use crate::{Error, ErrorKind, Location, Report};

/// A loop that catches errors must not make Rust hold them all.
const MAX_RAISED: usize = 64;
/// Past this many distinct warnings, a pack's further ones are not reported.
const MAX_WARNINGS: usize = 10_000;

#[derive(Default)]
pub(crate) struct Faults {
    /// Errors that the bridge threw and knows more about than the script, with their kept objects.
    /// One that does not come back uncaught was caught.
    raised: RefCell<VecDeque<(Value, Error)>>,
    reported: RefCell<FxHashSet<(Option<Location>, String)>>,
    /// While a pack loads, the fault that stops it is returned to the host, not reported.
    pub load_fault: RefCell<Option<Option<Error>>>,
}

impl PackRuntime {
    /// An error of this pack, at the first of `frames`.
    pub fn error_at(
        &self,
        kind: ErrorKind,
        message: impl Into<String>,
        mut frames: Vec<Location>,
    ) -> Error {
        let error = Error::new(kind, message).in_pack(self.pack.name().clone());
        if frames.is_empty() {
            return error;
        }
        frames.dedup();
        let location = frames.remove(0);
        let text = self.pack.source_text(&location);
        error.at(location, text).called_from(frames)
    }

    /// Reports a warning, unless the same was reported for the same place.
    pub fn warn(&self, warning: Error) {
        if self.is_first_report(&warning) {
            self.session.report(Report::Warning(warning));
        }
    }

    /// Reports what was wrong with the pack's files, though not enough to refuse it.
    pub fn report_pack_warnings(&self) {
        self.pack.refusals().for_each(|refusal| self.session.report(refusal));
        for warning in self.pack.warnings() {
            self.session.report(Report::Warning(warning.clone()));
        }
        for problem in self.pack.problems() {
            let report =
                if problem.kind() == ErrorKind::Input { Report::Error } else { Report::Warning };
            self.session.report(report(problem.clone()));
        }
    }

    fn is_first_report(&self, error: &Error) -> bool {
        let mut reported = self.faults.reported.borrow_mut();
        // Unmodelled members have room of their own, since other warnings must not hide the first.
        let most = MAX_WARNINGS * if error.kind() == ErrorKind::Unmodelled { 2 } else { 1 };
        reported.len() < most
            && reported.insert((error.location().cloned(), error.message().to_owned()))
    }

    /// An unmodelled member was reported when it was called.
    fn report_diagnosis(&self, diagnosis: Option<Error>) {
        if let Some(error) = diagnosis.filter(|error| error.kind() != ErrorKind::Unmodelled) {
            self.session.report(Report::Error(error));
        }
    }

    pub(super) fn report_fault(&self, fault: Error) {
        if let Some(slot) = &mut *self.faults.load_fault.borrow_mut() {
            *slot = Some(fault);
            return;
        }
        self.session.report(Report::Error(fault));
    }
}

/// Makes an error for the script, and remembers `diagnosis` in case it comes back uncaught.
pub(crate) fn diagnosed_error(cx: RealmContext<'_>, class: &str, diagnosis: Error) -> Completion {
    let message = diagnosis.message();
    let error = new_error(
        cx,
        class,
        message.strip_prefix(class).map_or(message, |rest| rest.trim_start_matches(": ")),
    )?;
    cx.script.faults.raised.borrow_mut().push_back((cx.realm.keep(error), diagnosis));
    report_raised_beyond(cx, MAX_RAISED);
    Ok(error)
}

pub(crate) fn privilege_error(cx: RealmContext<'_>, message: &str, phase: Phase) -> Completion {
    let hint = match phase {
        Phase::Restricted(event) => {
            format!("this ran inside `{event}`, which may only read the world; defer it with `system.run(() => …)`")
        }
        _ => "this ran before the world had loaded; defer it with `system.run(() => …)`, or move it into a \
              `world.afterEvents.worldLoad` listener"
            .to_owned(),
    };
    let diagnosis = cx.error_here(ErrorKind::Privilege, format!("ReferenceError: {message}"));
    diagnosed_error(cx, "ReferenceError", diagnosis.with_hint(hint))
}

pub(super) fn code_from_string(cx: RealmContext<'_>) -> Thrown {
    let message = "TypeError: Function from string is not supported";
    let diagnosis = cx.error_here(ErrorKind::Uncaught, message).with_hint(hints::NEEDS_EVAL);
    diagnosed_error(cx, "TypeError", diagnosis).map_or_else(|thrown| thrown, Thrown)
}

pub(crate) fn unmodelled_error(cx: RealmContext<'_>, message: String) -> Completion {
    let diagnosis = cx.error_here(ErrorKind::Unmodelled, message);
    if cx.script.is_first_report(&diagnosis) {
        cx.script.session.report(Report::Error(diagnosis.clone()));
    }
    diagnosed_error(cx, "Error", diagnosis)
}

/// Once no promise can still hand them back, the errors that were raised have been caught.
#[inline]
pub(super) fn report_caught_errors(cx: RealmContext<'_>) {
    if !cx.script.faults.raised.borrow().is_empty()
        && !cx.realm.has_pending()
        && cx.script.is_outermost()
    {
        report_raised_beyond(cx, 0);
    }
}

#[cold]
fn report_raised_beyond(cx: RealmContext<'_>, keep: usize) {
    let raised = &cx.script.faults.raised;
    let excess = raised.borrow().len().saturating_sub(keep);
    let caught: Vec<_> = raised.borrow_mut().drain(..excess).collect();
    for (error, diagnosis) in caught {
        cx.realm.release(error);
        match diagnosis.kind() {
            ErrorKind::Privilege => cx.script.warn(diagnosis),
            // A broken file is an error, whatever the script makes of it.
            ErrorKind::Input if cx.script.is_first_report(&diagnosis) => {
                cx.script.report_diagnosis(Some(diagnosis))
            }
            _ => {}
        }
    }
}

/// What a thrown value means; `None` if it is only the interrupt of a trip.
pub(crate) fn diagnose(cx: RealmContext<'_>, thrown: Value) -> Option<Error> {
    let PackRuntime { faults, trips, watch, .. } = cx.script;
    let frames = || {
        // Some engines stop a script without throwing an error.
        if matches!(thrown.view(), View::Object(_)) || watch.tripped().is_some() {
            cx.locations(Some(thrown)).collect()
        } else {
            Vec::new()
        }
    };
    if watch.tripped().is_some() {
        if trips.frames.borrow().is_empty() {
            trips.frames.replace(frames());
        }
        return None;
    }
    let known = faults.raised.borrow().iter().position(|(error, _)| cx.realm.same(*error, thrown));
    if let Some((error, diagnosis)) =
        known.and_then(|index| faults.raised.borrow_mut().remove(index))
    {
        cx.realm.release(error);
        return Some(diagnosis);
    }
    let text =
        cx.display(thrown).unwrap_or_else(|_| "a value that cannot be shown was thrown".to_owned());
    let error = cx.script.error_at(ErrorKind::Uncaught, text, frames());
    Some(hints::advise(error, &cx.script.pack))
}

#[cold]
pub(crate) fn report_uncaught(cx: RealmContext<'_>, thrown: Value) {
    cx.script.report_diagnosis(diagnose(cx, thrown));
}

/// Reports what a callback threw, or why its result was refused. Only an `Error` that a script
/// made has a stack, so the rest are placed at the callback.
#[cold]
pub(crate) fn report_failure(cx: RealmContext<'_>, throw: Throw, callback: &Callback) {
    let start = || {
        let (module, line) = start_of(cx, callback.value)?;
        cx.script.pack.locate(&module, line, 1)
    };
    let place = |error: Error| match error.location().is_none().then(start).flatten() {
        Some(start) => {
            let text = cx.script.pack.source_text(&start);
            error
                .at(start, text)
                .with_hint("this is where the callback starts; no closer place is known")
        }
        None => error,
    };
    cx.script.report_diagnosis(diagnose(cx, raise(cx, throw, None).0).map(place));
}

/// The module and the line at which a function starts, if the engine tells.
pub(crate) fn start_of(cx: RealmContext<'_>, function: Value) -> Option<(Text, u32)> {
    Some((cx.field(function, "fileName").ok()?, cx.field(function, "lineNumber").ok()?))
}
