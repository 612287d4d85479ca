//! The Boa adapter.

mod hooks;
mod realm;
mod repairs;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Duration;

use boa_engine::error::{EngineError, RuntimeLimitError};
use boa_engine::gc::{Finalize, Trace, empty_trace};
use boa_engine::job::{Job, NativeAsyncJob};
use boa_engine::{Context, JsData, JsError, JsObject, JsResult, JsValue, JsVariant, Module};
use rustc_hash::FxHashMap;

use super::slots::{self, Slots};
use super::stack::stack_address;
use super::{
    AnyRealm, Completion, Embedder, Frame, Instance, Lendable, Lender, Realm, RealmOptions, Thrown,
    Trip, Value, View, Watch,
};
use crate::limits::{BOA_CALL_DEPTH, BOA_LOOP_TURNS_PER_MILLISECOND, BOA_STACK_VALUES};
use crate::{Error, ErrorKind};

pub(crate) struct Boa {
    link: Link,
    slots: Slots<JsValue>,
    /// Borrowed by the outermost scope, which lends it. Boa hands it back to each native call.
    context: RefCell<Context>,
    lender: Lender<Context>,
    object_prototype: JsObject,
    modules: RefCell<FxHashMap<Arc<str>, Module>>,
    jobs: RefCell<VecDeque<Job>>,
    /// Boa's requests for the imports of a module.
    loads: RefCell<VecDeque<NativeAsyncJob>>,
    /// Promises that were rejected with no handler, oldest first.
    rejections: RefCell<VecDeque<JsObject>>,
    /// The hang limit that the loop limit was last set for.
    hang_limit: Cell<Duration>,
    /// Where the last uncatchable error, which is no script value, was raised.
    stopped_at: RefCell<Vec<Frame>>,
    embedder: Rc<dyn Embedder>,
    watch: Rc<Watch>,
}

/// So that code reads alike whether [`AnyRealm`] is this type or the trait object.
impl std::ops::Deref for Boa {
    type Target = dyn Realm;

    #[inline]
    fn deref(&self) -> &Self::Target {
        self
    }
}

impl Lendable for Context {
    type Of<'a> = Self;
}

/// Rust data in Boa's heap. The collector does not look inside, and takes any script value in
/// there for a root.
#[derive(Clone)]
struct Untraced<T>(T);

impl<T> Finalize for Untraced<T> {}
// SAFETY: a value that is not traced is never freed before its holder.
unsafe impl<T> Trace for Untraced<T> {
    empty_trace!();
}
impl JsData for Untraced<Instance> {}

/// How Boa's callbacks find their realm.
type Link = Untraced<Weak<Boa>>;

impl Link {
    #[inline]
    fn realm(&self) -> Rc<Boa> {
        self.0.upgrade().expect("only a live realm runs its context")
    }
}

pub(super) fn start(options: RealmOptions) -> Result<Rc<AnyRealm>, Error> {
    let RealmOptions { embedder, watch, .. } = options;
    let hooks = Rc::new(hooks::Hooks::default());
    let mut context = Context::builder()
        .host_hooks(hooks.clone())
        .job_executor(hooks.clone())
        .module_loader(hooks.clone())
        .build()
        .map_err(|error| Error::new(ErrorKind::Engine, format!("Boa could not start: {error}")))?;
    context.runtime_limits_mut().set_recursion_limit(BOA_CALL_DEPTH);
    context.runtime_limits_mut().set_stack_size_limit(BOA_STACK_VALUES);
    Ok(Rc::new_cyclic(|realm| Boa {
        link: hooks.0.get_or_init(|| Untraced(realm.clone())).clone(),
        slots: Slots::default(),
        object_prototype: context.intrinsics().constructors().object().prototype(),
        context: RefCell::new(context),
        lender: Lender::default(),
        modules: RefCell::default(),
        jobs: RefCell::default(),
        loads: RefCell::default(),
        rejections: RefCell::default(),
        hang_limit: Cell::new(Duration::MAX),
        stopped_at: RefCell::default(),
        embedder,
        watch,
    }))
}

impl Boa {
    #[inline]
    fn with<R>(&self, body: impl FnOnce(&mut Context) -> R) -> R {
        self.lender.borrow(body).expect("a realm is used inside a scope")
    }

    /// Runs an operation that may run script.
    #[inline]
    fn attempt<R>(&self, body: impl FnOnce(&mut Context) -> JsResult<R>) -> Completion<R> {
        self.with(|context| {
            if self.hang_limit.get() != self.watch.hang_limit() {
                self.limit_loops(context);
            }
            // Boa has assertions that fail when a limit ends a script in the wrong place.
            match panic::catch_unwind(AssertUnwindSafe(|| body(context))) {
                Ok(result) => result.map_err(|error| self.thrown(error, context)),
                Err(_) => {
                    self.watch.poll();
                    self.watch.trip(Trip::Engine);
                    Err(Thrown(Value::UNDEFINED))
                }
            }
        })
    }

    #[cold]
    fn limit_loops(&self, context: &mut Context) {
        let limit = self.watch.hang_limit();
        let turns = limit.as_secs_f64() * 1e3 * BOA_LOOP_TURNS_PER_MILLISECOND as f64;
        context.runtime_limits_mut().set_loop_iteration_limit(turns as u64);
        self.hang_limit.set(limit);
    }

    #[cold]
    fn thrown(&self, error: JsError, context: &mut Context) -> Thrown {
        let uncatchable = match error.into_opaque(context) {
            Ok(value) => return Thrown(self.share(value)),
            Err(uncatchable) => uncatchable,
        };
        self.stopped_at.replace(Frame::parse_stack(&uncatchable.to_string()));
        self.watch.trip(match uncatchable.as_engine() {
            Some(EngineError::RuntimeLimit(RuntimeLimitError::LoopIteration)) => Trip::Hang,
            Some(EngineError::RuntimeLimit(_)) => Trip::Stack,
            _ => Trip::Engine,
        });
        Thrown(Value::UNDEFINED)
    }

    /// Runs `body` for Boa in a scope of its own, and `export`s its result from there.
    #[inline]
    fn serve<T, R>(
        &self,
        context: &mut Context,
        body: impl FnOnce() -> Completion<T>,
        export: impl FnOnce(T, &slots::Frame<'_, JsValue>) -> R,
    ) -> JsResult<R> {
        // Boa counts calls, and knows nothing of the frames that other realms and Rust have used.
        if stack_address() < self.watch.stack_floor() {
            self.watch.trip(Trip::Stack);
        }
        let frame = self.slots.frame();
        match self.lender.lend(context, || self.watch.native(body)) {
            Some(Ok(result)) => Ok(export(result, &frame)),
            Some(Err(Thrown(error))) => Err(JsError::from_opaque(self.live(error))),
            // No script can catch this, and the watch already holds the real cause.
            None => Err(RuntimeLimitError::LoopIteration.into()),
        }
    }

    #[inline]
    fn share(&self, value: JsValue) -> Value {
        if value.is_object() {
            return Value::object(self.slots.local(value));
        }
        match value.variant() {
            JsVariant::Undefined => Value::UNDEFINED,
            JsVariant::Null => Value::NULL,
            JsVariant::Boolean(flag) => Value::bool(flag),
            JsVariant::Integer32(number) => Value::number(number.into()),
            JsVariant::Float64(number) => Value::number(number),
            JsVariant::String(_) => Value::string(self.slots.local(value)),
            _ => Value::other(self.slots.local(value)),
        }
    }

    #[inline]
    fn live(&self, value: Value) -> JsValue {
        match value.view() {
            View::Undefined => JsValue::undefined(),
            View::Null => JsValue::null(),
            View::Bool(flag) => flag.into(),
            // Boa's fast paths are for integers. Comparing bits leaves -0 a float.
            View::Number(number) if f64::from(number as i32).to_bits() == number.to_bits() => {
                (number as i32).into()
            }
            View::Number(number) => number.into(),
            View::String(handle) | View::Object(handle) | View::Other(handle) => {
                self.slots.at(handle).unwrap_or_default()
            }
        }
    }
}

/// The Rust side of a native object. A copy, since Boa panics if a borrowed object is written to.
#[inline]
fn instance_of(object: &JsObject) -> Option<Instance> {
    Some(object.downcast_ref::<Untraced<Instance>>()?.0.clone())
}
