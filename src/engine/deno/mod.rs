//! The deno_core adapter.
//!
//! Each realm is a bare isolate on deno_core's V8 platform, which a host's own `JsRuntime`s share.
//! A `JsRuntime` would not do: its event loop runs promise jobs when it chooses, it cannot be
//! re-entered, and it aborts the process if V8 posts a delayed task outside Tokio.
//!
//! V8 wants isolates entered and left in stack order. So an isolate is left as soon as it is made,
//! and is entered only for the length of a scope, or to be dropped.

mod instances;
mod modules;
mod realm;
mod ticker;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ffi::c_void;
use std::mem::{self, ManuallyDrop};
use std::ptr::NonNull;
use std::rc::{Rc, Weak};

use deno_core::{JsRuntime, v8};

use self::instances::Instances;
use self::modules::Modules;
use self::ticker::Ticker;
use super::slots::Slots;
use super::{Completion, Embedder, Frame, Realm, RealmOptions, Thrown, Trip, Value, View, Watch};
use crate::{Error, ErrorKind};

/// The isolate's data slot that points at its `Deno`.
const REALM_SLOT: u32 = 0;
const FRAMES_SHOWN: usize = 10;

/// Dropping an isolate copies the shared pointer to the platform, whose count the stand-in does not
/// make atomic (`std__shared_ptr__v8__Platform__COPY` in v8x 149.4). Two at once can free the platform.
#[cfg(feature = "deno-stand-in")]
static DISPOSAL: std::sync::Mutex<()> = std::sync::Mutex::new(());

/// A handle whose real lifetime is kept by `Slots`: each of its scopes lies within one of V8's.
type Local<T = v8::Value> = v8::Local<'static, T>;
/// A handle that is valid for as long as the `Global` beside it.
type Kept<T> = (Local<T>, v8::Global<T>);

struct Deno {
    /// Dropped first, while the isolate is entered.
    heap: ManuallyDrop<Heap>,
    isolate: ManuallyDrop<v8::OwnedIsolate>,
    ticker: Ticker,
    /// Whether script has run since the last checkpoint. V8 does not say if it has jobs queued.
    may_have_jobs: Cell<bool>,
    is_terminating: Cell<bool>,
    /// Where the script was when it was terminated, which throws no value.
    stopped_at: RefCell<Vec<Frame>>,
    embedder: Rc<dyn Embedder>,
    watch: Rc<Watch>,
}

/// Everything that refers into the isolate.
struct Heap {
    context: Kept<v8::Context>,
    slots: Slots<Local, v8::Global<v8::Value>>,
    instances: Instances,
    modules: Modules,
    /// Promises that were rejected with no handler, oldest first. They may have got one since.
    rejections: RefCell<VecDeque<v8::Global<v8::Promise>>>,
}

pub(super) fn start(options: RealmOptions) -> Result<Rc<dyn Realm>, Error> {
    let RealmOptions { embedder, watch, memory_limit, .. } = options;
    JsRuntime::init_platform(None);
    apart(|| {
        let mut isolate =
            v8::Isolate::new(v8::CreateParams::default().heap_limits(0, memory_limit));
        isolate.set_microtasks_policy(v8::MicrotasksPolicy::Explicit);
        isolate.set_promise_reject_callback(track_rejection);
        isolate.set_host_import_module_dynamically_callback(modules::import_later);
        let ticker = Ticker::start(isolate.thread_safe_handle(), interrupt).map_err(|error| {
            Error::new(ErrorKind::Engine, format!("V8's watchdog could not start: {error}"))
        })?;
        let heap = {
            v8::scope!(let scope, &mut isolate);
            let context = v8::Context::new(scope, v8::ContextOptions::default());
            let scope = &mut v8::ContextScope::new(scope, context);
            Heap {
                context: persist(scope, context),
                slots: Slots::default(),
                instances: Instances::new(scope),
                modules: Modules::default(),
                rejections: RefCell::default(),
            }
        };
        let realm = Rc::new_cyclic(|realm: &Weak<Deno>| {
            let address = realm.as_ptr().cast_mut().cast();
            isolate.set_data(REALM_SLOT, address);
            isolate.add_near_heap_limit_callback(near_heap_limit, address);
            // SAFETY: making the isolate entered it, and `drop` enters it again.
            unsafe { isolate.exit() };
            Deno {
                heap: ManuallyDrop::new(heap),
                isolate: ManuallyDrop::new(isolate),
                ticker,
                may_have_jobs: Cell::new(false),
                is_terminating: Cell::new(false),
                stopped_at: RefCell::default(),
                embedder,
                watch,
            }
        });
        Ok(realm as Rc<dyn Realm>)
    })
}

impl Drop for Deno {
    fn drop(&mut self) {
        // SAFETY: no scope is open on this isolate, and neither field is used again. Dropping the
        // isolate leaves it, which makes the one that was current before current again.
        apart(|| unsafe {
            self.isolate.enter();
            self.isolate.remove_near_heap_limit_callback(near_heap_limit, 0);
            ManuallyDrop::drop(&mut self.heap);
            #[cfg(feature = "deno-stand-in")]
            let _alone = DISPOSAL.lock();
            ManuallyDrop::drop(&mut self.isolate);
        });
    }
}

/// Runs `body`, which may use an isolate other than the one whose scopes are open on this thread.
#[inline]
fn apart<R>(body: impl FnOnce() -> R) -> R {
    #[cfg(feature = "deno")]
    // SAFETY: V8's handles never leave the tables of their own realm, those that `body` makes are
    // cleared with the scopes that it opens, and it closes them all.
    return unsafe { v8::allow_scopes_of_another_isolate(body) };
    #[cfg(not(feature = "deno"))]
    body()
}

fn persist<T>(isolate: &mut v8::Isolate, value: v8::Local<'_, T>) -> Kept<T> {
    let cell = v8::Global::new(isolate, value).into_raw();
    // SAFETY: a `Local` is the address of a cell, as `Global::open` relies on, and the `Global` takes
    // its cell back.
    unsafe { (mem::transmute::<NonNull<T>, Local<T>>(cell), v8::Global::from_raw(isolate, cell)) }
}

/// Keeps an isolate entered, also until a panic has passed.
struct Entered(v8::Isolate);

impl Drop for Entered {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: scopes nest, so whatever was entered after this isolate has been left.
        unsafe { self.0.exit() }
    }
}

impl Deno {
    /// The realm of an isolate that is calling back.
    #[inline]
    fn of<'a>(isolate: &v8::Isolate) -> &'a Self {
        // SAFETY: callbacks are set only on isolates whose slot points at their realm, and they run
        // only inside a scope of that realm.
        unsafe { &*isolate.get_data(REALM_SLOT).cast() }
    }

    #[inline]
    fn isolate(&self) -> v8::Isolate {
        // SAFETY: this is only a pointer, and no caller keeps it for longer than `self`.
        unsafe { v8::Isolate::from_raw_isolate_ptr(self.isolate.as_raw_isolate_ptr()) }
    }

    #[inline]
    fn enter(&self, body: &mut dyn FnMut()) {
        apart(|| {
            // SAFETY: `Entered` leaves it again.
            unsafe { self.isolate.enter() };
            let mut entered = Entered(self.isolate());
            v8::scope!(let scope, &mut entered.0);
            let _context = v8::ContextScope::new(scope, self.heap.context.0);
            let _scope = self.heap.slots.scope();
            body();
        });
    }

    /// Gives `body` the innermost scope, in which its handles are made.
    #[inline]
    fn with<R>(&self, body: impl FnOnce(&mut v8::PinScope<'_, '_>) -> R) -> R {
        // SAFETY: the seam has a scope of this realm open, and none of another realm inside it.
        v8::callback_scope!(unsafe scope, self.heap.context.0);
        // V8 refuses to work on an isolate that is not the current one; the stand-in does not notice.
        #[cfg(debug_assertions)]
        drop(v8::ContextScope::new(scope, self.heap.context.0));
        body(scope)
    }

    /// [`Self::attempt`] for an operation that is meant to run script.
    #[inline]
    fn run<R>(&self, body: impl FnOnce(&mut v8::PinScope<'_, '_>) -> Option<R>) -> Completion<R> {
        let result = self.attempt(body);
        self.may_have_jobs.set(true);
        result
    }

    /// Runs an operation that may throw, which it tells by giving `None`.
    #[inline]
    fn attempt<R>(
        &self,
        body: impl FnOnce(&mut v8::PinScope<'_, '_>) -> Option<R>,
    ) -> Completion<R> {
        if self.is_terminating.get() && self.watch.tripped().is_none() {
            self.is_terminating.set(false);
            self.isolate.cancel_terminate_execution();
        }
        self.ticker.arm();
        self.with(|scope| {
            v8::tc_scope!(let scope, scope);
            body(scope).ok_or_else(|| match scope.exception() {
                Some(error) if !self.is_terminating.get() => Thrown(self.share(error)),
                _ => Thrown(Value::UNDEFINED),
            })
        })
    }

    /// Runs `body` for V8 in a scope of its own, and `export`s its result from there. If it throws or
    /// the watch trips, gives `None` with an exception or termination pending.
    #[inline]
    fn serve<T, R>(
        &self,
        scope: &v8::PinScope<'_, '_>,
        body: impl FnOnce() -> Completion<T>,
        export: impl FnOnce(T) -> R,
    ) -> Option<R> {
        self.may_have_jobs.set(true);
        let _frame = self.heap.slots.frame();
        match self.watch.native(body) {
            Some(Ok(result)) => return Some(export(result)),
            Some(Err(Thrown(error))) => _ = scope.throw_exception(self.live(scope, error)),
            None => {
                self.terminate();
                // Termination takes effect at V8's next check, and the script must not go on till then.
                scope.throw_exception(v8::undefined(scope).into());
            }
        }
        None
    }

    #[cold]
    fn terminate(&self) {
        if !self.is_terminating.replace(true) {
            self.stopped_at.replace(self.current_frames());
        }
        self.isolate.terminate_execution();
    }

    fn current_frames(&self) -> Vec<Frame> {
        self.with(|scope| {
            v8::scope!(let scope, scope);
            let Some(trace) = v8::StackTrace::current_stack_trace(scope, FRAMES_SHOWN) else {
                return Vec::new();
            };
            let frame = |index| {
                let frame = trace.get_frame(scope, index)?;
                Some(Frame {
                    module: frame.get_script_name(scope)?.to_rust_string_lossy(scope),
                    line: frame.get_line_number().try_into().ok()?,
                    column: frame.get_column().try_into().ok()?,
                })
            };
            (0..trace.get_frame_count()).filter_map(frame).collect()
        })
    }

    #[inline]
    fn share(&self, value: v8::Local<'_, v8::Value>) -> Value {
        // SAFETY: the innermost scope of the slots ends no later than V8's, in which this was made.
        let local =
            || self.heap.slots.local(unsafe { mem::transmute::<v8::Local<'_, _>, Local>(value) });
        if value.is_object() {
            Value::object(local())
        } else if value.is_undefined() {
            Value::UNDEFINED
        } else if let Ok(number) = value.try_cast::<v8::Number>() {
            Value::number(number.value())
        } else if value.is_string() {
            Value::string(local())
        } else if value.is_boolean() {
            Value::bool(value.is_true())
        } else if value.is_null() {
            Value::NULL
        } else {
            Value::other(local())
        }
    }

    #[inline]
    fn live<'s>(&self, scope: &v8::PinScope<'s, '_>, value: Value) -> v8::Local<'s, v8::Value> {
        match value.view() {
            View::Undefined => v8::undefined(scope).into(),
            View::Null => v8::null(scope).into(),
            View::Bool(flag) => v8::Boolean::new(scope, flag).into(),
            View::Number(number) => v8::Number::new(scope, number).into(),
            View::String(handle) | View::Object(handle) | View::Other(handle) => {
                self.heap.slots.at(handle).unwrap_or_else(|| v8::undefined(scope).into())
            }
        }
    }
}

unsafe extern "C" fn interrupt(isolate: v8::UnsafeRawIsolatePtr, _: *mut c_void) {
    // SAFETY: V8 passes the isolate that is running.
    let realm = Deno::of(&unsafe { v8::Isolate::from_raw_isolate_ptr(isolate) });
    if realm.watch.poll() {
        realm.terminate();
    }
    realm.ticker.arm();
}

unsafe extern "C" fn near_heap_limit(realm: *mut c_void, limit: usize, _: usize) -> usize {
    // SAFETY: the callback was added with the address of its realm, and is removed before that goes.
    let realm = unsafe { &*realm.cast::<Deno>() };
    realm.watch.trip(Trip::Memory);
    // Not `terminate`, which may allocate, and this is the middle of a collection.
    realm.is_terminating.set(true);
    realm.isolate.terminate_execution();
    // V8 aborts the process unless it gets room to unwind.
    limit.saturating_mul(2)
}

unsafe extern "C" fn track_rejection(message: v8::PromiseRejectMessage<'_>) {
    if message.get_event() == v8::PromiseRejectEvent::PromiseRejectWithNoHandler {
        // SAFETY: V8 is calling back with this message.
        v8::callback_scope!(unsafe scope, &message);
        let promise = v8::Global::new(scope, message.get_promise());
        Deno::of(scope).heap.rejections.borrow_mut().push_back(promise);
    }
}
