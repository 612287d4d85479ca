//! The context in which Rust works with a pack's values.
//!
//! Two more files add methods to it: `args.rs` reads values, and `classes.rs` makes objects.

use super::api::Api;
use super::args::FromScript;
use super::call::{Access, Call};
use super::throw::{Result, Throw};
use crate::api::runtime::faults;
use crate::api::runtime::globals::{Deferred, Intrinsics};
use crate::api::runtime::pack_runtime::{Callback, PackRuntime};
use crate::engine::{AnyRealm, Completion, Key, Value, View};
use crate::{Error, ErrorKind, Location};

/// A pack and its realm, inside a scope. It has no world: getters on an argument may need that.
#[derive(Clone, Copy)]
pub(crate) struct RealmContext<'a> {
    pub script: &'a PackRuntime,
    pub realm: &'a AnyRealm,
}

impl<'a> RealmContext<'a> {
    pub fn api(self) -> &'static dyn Api {
        self.script.session.api
    }

    /// Takes the world for the length of `body`. Read arguments first: their getters may need it.
    #[inline]
    pub fn with_world<R>(self, body: impl FnOnce(&mut Call<'_, '_>) -> Result<R>) -> Result<R> {
        let result = self.script.session.loan.borrow(|access| body(&mut Call { cx: self, access }));
        result.unwrap_or_else(|| Err(Throw::world_in_use()))
    }

    /// Runs `body`, which calls `callback`, with `access` lent to it. Anything that it throws is
    /// reported, and gives `None`.
    #[inline]
    pub fn reporting<R>(
        self,
        callback: &Callback,
        access: &mut Access<'_>,
        body: impl FnOnce() -> Result<R>,
    ) -> Option<R> {
        callback.note_run();
        self.script.session.loan.lend(access, || {
            body().map_err(|throw| faults::report_failure(self, throw, callback)).ok()
        })
    }

    #[cfg(feature = "cli")]
    pub fn phase(self) -> crate::api::Phase {
        self.script.session.phase.get()
    }

    /// Where `error` was made or, without one, where the script is now; innermost first.
    pub fn locations(self, error: Option<Value>) -> impl Iterator<Item = Location> {
        let frames = self.realm.frames(error).into_iter();
        frames.filter_map(|frame| self.script.pack.locate(&frame.module, frame.line, frame.column))
    }

    /// An error at the line that the script has reached.
    pub fn error_here(self, kind: ErrorKind, message: impl Into<String>) -> Error {
        self.script.error_at(kind, message, self.locations(None).collect())
    }

    pub(crate) fn intrinsics(self) -> &'a Intrinsics {
        self.script.intrinsics.get().expect("globals are installed before any script runs")
    }

    /// `String(value)`, which may run script.
    pub fn display(self, value: Value) -> Completion<String> {
        let string = match value.view() {
            View::String(_) => value,
            _ => self.realm.call(self.intrinsics().string, Value::UNDEFINED, &[value])?,
        };
        let View::String(string) = string.view() else { return Ok(String::new()) };
        self.realm.with_text(string, str::to_owned)
    }

    /// `Object.keys(object)`.
    pub fn keys(self, object: Value) -> Result<Vec<String>> {
        self.read(self.realm.call(self.intrinsics().keys, Value::UNDEFINED, &[object])?)
    }

    /// `Object.entries(value)`, for a `Record<string, T>` of the typings.
    pub(crate) fn entries<T: FromScript>(self, value: Value) -> Result<Vec<(String, T)>> {
        let entry = |key: String| {
            self.read(self.realm.get(value, Key::Text(&key))?).map(|read| (key, read))
        };
        self.keys(self.interface(value)?)?.into_iter().map(entry).collect()
    }

    pub fn deferred(self) -> Completion<Deferred> {
        let parts =
            self.realm.call(self.intrinsics().with_resolvers, self.intrinsics().promise, &[])?;
        let part = |name| self.realm.get(parts, Key::Fixed(name));
        Ok(Deferred {
            promise: part("promise")?,
            resolve: part("resolve")?,
            reject: part("reject")?,
        })
    }
}
