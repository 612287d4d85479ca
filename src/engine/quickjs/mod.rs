//! The QuickJS adapter.
//!
//! It uses rquickjs's raw bindings: the safe wrappers clone a context for every value and cannot
//! be re-entered, and both are on the path of every event.
//!
//! Throughout, a "live" value is one that the handle tables or a calling C frame holds a
//! reference to, and an "owned" value is one whose reference the holder must free or pass on. A
//! function that takes a raw value is `unsafe`, because its caller must promise which of the two it is.

mod accessor_hooks;
mod callbacks;
mod handles;
mod heap;
mod layouts;
mod long_arrays;
mod natives;
mod number_hooks;
mod overflow;
mod realm;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ptr;
use std::rc::Rc;

use rquickjs::qjs;
use rustc_hash::FxHashMap;

use self::handles::Handles;
use self::heap::Heap;
use self::natives::Natives;
use super::stack::stack_address;
use super::{AnyRealm, CodeCache, Completion, Embedder, Key, Realm, RealmOptions, Value, Watch};
use crate::{Error, ErrorKind};

/// By default QuickJS looks for cycles several times while even a small pack loads.
const FIRST_COLLECTION_BYTES: usize = 2 << 20;
/// The same while modules load, when little is garbage.
const LOADING_COLLECTION_BYTES: usize = 64 << 20;

pub(crate) struct QuickJs {
    runtime: *mut qjs::JSRuntime,
    context: *mut qjs::JSContext,
    natives: Natives,
    handles: Handles,
    /// `Reflect.get` and `Reflect.set`, kept.
    reflect: OnceCell<[Value; 2]>,
    /// The getter of `Error.prototype.stack`, kept, since a script may replace it.
    stack_getter: OnceCell<Value>,
    /// Owned promises that were rejected with no handler, oldest first.
    rejections: RefCell<VecDeque<qjs::JSValue>>,
    /// The kept exports of ready-made modules that are not yet evaluated, by module address.
    exports: RefCell<FxHashMap<usize, Vec<(&'static str, Value)>>>,
    /// The floor that the engine's stack limit was last set for.
    stack_floor: Cell<usize>,
    /// The errors that have been made since a trip.
    traces: Cell<u32>,
    /// Kept objects that only take up room; see `pad_heap`.
    padding: RefCell<VecDeque<Value>>,
    embedder: Rc<dyn Embedder>,
    watch: Rc<Watch>,
    cache: Option<CodeCache>,
    /// The runtime points at this until it is freed.
    heap: Rc<Heap>,
}

pub(super) fn start(options: RealmOptions) -> Result<Rc<AnyRealm>, Error> {
    let RealmOptions { embedder, watch, memory_limit, cache } = options;
    let failed = || Error::new(ErrorKind::Engine, "QuickJS could not start: out of memory");
    let heap = Rc::new(Heap::new(watch.clone()));
    // SAFETY: each pointer is checked before use. The heap and the realm are reference-counted, so
    // their addresses are fixed, and both outlive the runtime, which the realm's destructor frees.
    unsafe {
        let runtime = qjs::JS_NewRuntime2(&heap::FUNCTIONS, Rc::as_ptr(&heap).cast_mut().cast());
        if runtime.is_null() {
            return Err(failed());
        }
        let natives = Natives::register(runtime);
        let context = if natives.is_some() { qjs::JS_NewContext(runtime) } else { ptr::null_mut() };
        let Some(natives) = natives.filter(|_| !context.is_null()) else {
            qjs::JS_FreeRuntime(runtime);
            return Err(failed());
        };
        // Only now: QuickJS does not survive running out of memory while it makes a context.
        heap.set_limit(memory_limit);
        qjs::JS_SetGCThreshold(runtime, FIRST_COLLECTION_BYTES.min(memory_limit / 4) as _);
        let realm = Rc::new(QuickJs {
            runtime,
            context,
            natives,
            handles: Handles::new(runtime, context),
            reflect: OnceCell::new(),
            stack_getter: OnceCell::new(),
            rejections: RefCell::default(),
            exports: RefCell::default(),
            stack_floor: Cell::new(0),
            traces: Cell::new(0),
            padding: RefCell::default(),
            embedder,
            watch,
            cache,
            heap,
        });
        let opaque = Rc::as_ptr(&realm).cast_mut().cast();
        qjs::JS_SetContextOpaque(context, opaque);
        qjs::JS_SetInterruptHandler(runtime, Some(callbacks::interrupt), opaque);
        qjs::JS_SetModuleLoaderFunc(
            runtime,
            Some(callbacks::resolve),
            Some(callbacks::load),
            opaque,
        );
        qjs::JS_SetHostPromiseRejectionTracker(runtime, Some(callbacks::track_rejection), opaque);
        let prepare = || {
            realm.keep_reflect()?;
            realm.keep_stack_getter()?;
            realm.watch_for_overflows()?;
            realm.wrap_array_methods()
        };
        realm.handles.enter(prepare).map_err(|_| failed())?;
        Ok(realm)
    }
}

impl QuickJs {
    fn keep_stack_getter(&self) -> Completion<()> {
        let get = |object, name| self.get(object, Key::Fixed(name));
        let prototype = get(get(self.global(), "Error")?, "prototype")?;
        let find = get(prototype, "__lookupGetter__")?;
        _ = self.stack_getter.set(self.keep(self.call(
            find,
            prototype,
            &[self.string("stack")?],
        )?));
        Ok(())
    }

    /// Brings the engine's stack limit into line with the watch's.
    #[inline]
    fn limit_stack(&self) {
        let floor = self.watch.stack_floor();
        if self.stack_floor.replace(floor) != floor {
            self.set_stack_size(stack_address().saturating_sub(floor).max(1));
        }
    }

    /// QuickJS frees an arena as soon as it is empty. So when the others happen to be full, every
    /// short-lived object builds and frees a whole arena, until one more object is kept.
    #[cold]
    fn pad_heap(&self) {
        let mut padding = self.padding.borrow_mut();
        padding.extend(self.record(&[]).map(|object| self.keep(object)));
        if padding.len() > 16 {
            padding.drain(..8).for_each(|object| self.release(object));
        }
    }

    /// Runs `load` with the search for cycles put off.
    fn collecting_late<R>(&self, load: impl FnOnce() -> R) -> R {
        // SAFETY: the runtime is live.
        let threshold = || unsafe { qjs::JS_GetGCThreshold(self.runtime) as usize };
        // SAFETY: as above.
        let set = |bytes: usize| unsafe { qjs::JS_SetGCThreshold(self.runtime, bytes as _) };
        let usual = threshold();
        let late = usual.max(LOADING_COLLECTION_BYTES.min(self.heap.limit() / 4));
        set(late);
        let result = load();
        // A collection sets the next threshold itself.
        if threshold() == late {
            set(usual.max(self.heap.used() / 2 * 3));
        }
        result
    }

    /// Makes every further call fail. The Promise constructor and async generators swallow an
    /// interrupt, but cannot get far without calling anything.
    fn starve_stack(&self) {
        self.stack_floor.set(usize::MAX);
        // SAFETY: the runtime is live. The size counts from the top that was last recorded.
        unsafe { qjs::JS_SetMaxStackSize(self.runtime, 1) }
    }

    fn set_stack_size(&self, size: usize) {
        self.traces.set(0);
        // SAFETY: the runtime is live.
        unsafe {
            qjs::JS_UpdateStackTop(self.runtime);
            qjs::JS_SetMaxStackSize(self.runtime, size as _);
        }
    }
}

/// So that code reads alike whether [`AnyRealm`] is this type or the trait object.
impl std::ops::Deref for QuickJs {
    type Target = dyn Realm;

    #[inline]
    fn deref(&self) -> &Self::Target {
        self
    }
}

impl Drop for QuickJs {
    fn drop(&mut self) {
        // SAFETY: nothing is running, and every reference that Rust holds is given up before the
        // runtime checks for leaks.
        unsafe {
            for promise in self.rejections.take() {
                qjs::JS_FreeValue(self.context, promise);
            }
            self.handles.free_all();
            qjs::JS_FreeContext(self.context);
            qjs::JS_FreeRuntime(self.runtime);
        }
    }
}
