//! The host's own listeners, native or WebAssembly.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use super::Birth;
use crate::debug::debug_fields;
use crate::host::Name;
use crate::pipeline::{Action, Pipeline, Source, Veto};
use crate::{Error, ErrorKind};

/// Keeps [`SpawnsChildren`] to this crate's actions.
pub trait Sealed {}

/// An action whose result is pending children: [`Split`](crate::actions::Split) or
/// [`Breed`](crate::actions::Breed).
pub trait SpawnsChildren: Action + Copy + Sealed {}

type Callback = dyn Fn(&mut Birth<'_>) -> Result<(), Error>;

/// Edits or cancels the children of an action. Add it with [`Pipeline::listen`].
#[derive(Clone)]
pub struct Listener {
    name: Name,
    priority: i32,
    callback: Rc<Callback>,
}

debug_fields!(Listener: name, priority);

impl Listener {
    /// A listener at priority 0, which outcomes and reports credit as `name`.
    ///
    /// If `callback` fails or panics, the action is vetoed and the failure is reported.
    pub fn new(
        name: impl Into<Name>,
        callback: impl Fn(&mut Birth<'_>) -> Result<(), Error> + 'static,
    ) -> Self {
        Self { name: name.into(), priority: 0, callback: Rc::new(callback) }
    }

    /// Sets its place among the host's listeners: lower runs first, and a later one sees its edits.
    pub fn priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    /// Calls it, and gives its veto.
    pub(super) fn call(&self, birth: &mut Birth<'_>) -> Option<Box<Veto>> {
        // After a panic the veto drops the arena and restores the world, so no half-made change is seen.
        let reason = match catch_unwind(AssertUnwindSafe(|| (self.callback)(birth))) {
            Ok(Ok(())) => birth.cancelled.take()?,
            Ok(Err(error)) => self.report(birth, error),
            Err(panic) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
                self.report(birth, Error::new(ErrorKind::Host, format!("it panicked: {text}")))
            }
        };
        Some(Veto::new(Source::native(self.name.clone()), reason))
    }

    fn report(&self, birth: &Birth<'_>, error: Error) -> Name {
        let reason = Name::new(error.message());
        birth.savepoint.report(crate::Report::Error(
            error.prefixed(format_args!("the listener '{}' failed", self.name)),
        ));
        reason
    }
}

impl Pipeline {
    /// Adds a listener for the children of `A`. The host's listeners run before those of scripts.
    pub fn listen<A: SpawnsChildren>(&mut self, listener: Listener) {
        let mut all = self.listeners::<A>().map_or_default(Rc::unwrap_or_clone);
        all.insert(all.partition_point(|earlier| earlier.priority <= listener.priority), listener);
        self.set_listeners_of::<A>(Rc::new(all));
    }

    /// In ascending priority. A dispatch shares the list, as it may nest.
    pub(super) fn listeners<A: SpawnsChildren>(&self) -> Option<Rc<Vec<Listener>>> {
        self.listeners_of::<A>()?.clone().downcast().ok()
    }
}
