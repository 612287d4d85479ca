//! Runs the top level of a pack on 1.x of the API without the promises that it queues.
//!
//! An engine tells that a module has ended only through a promise, which settles after those. So the
//! entry is imported by a module of ours, whose own code runs as soon as the entry has ended.

use super::promises;
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::engine::{Completion, ModuleBody, Value};

/// The module that imports the entry. Its specifiers are names of modules as they stand.
pub(super) const WRAPPER: &str = "v1:entry";
const MARK: &str = "v1:mark";

/// The promise of the top level, unless that has ended well.
pub(super) fn import(cx: RealmContext<'_>) -> Completion<Option<Value>> {
    let has_ended = || cx.script.backlog.borrow().has_top_level_ended;
    let evaluation = cx.realm.import(WRAPPER)?;
    promises::run_jobs_until(cx, has_ended);
    Ok((!has_ended()).then_some(evaluation))
}

pub(super) fn module(cx: RealmContext<'_>, name: &str) -> Option<Completion<ModuleBody>> {
    let mark = FreeFunction::Bare(|cx, _| {
        cx.script.backlog.borrow_mut().has_top_level_ended = true;
        Ok(Value::UNDEFINED)
    });
    match name {
        WRAPPER => {
            let entry = serde_json::Value::from(cx.script.pack.entry());
            let code = format!("import {entry}; import mark from '{MARK}'; mark();");
            Some(Ok(ModuleBody::Code(code.into())))
        }
        MARK => Some(cx.function("", 0, mark).map(|it| ModuleBody::Exports(vec![("default", it)]))),
        _ => None,
    }
}
