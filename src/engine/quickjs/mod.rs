//! The QuickJS adapter.
//!
//! It uses rquickjs's raw bindings: the safe wrappers clone a context for every value and cannot
//! be re-entered, and both are on the path of every event.
//!
//! Throughout, a "live" value is one that the handle tables or a calling C frame holds a
//! reference to, and an "owned" value is one whose reference the holder must free or pass on.

mod callbacks;
mod handles;
mod heap;
mod realm;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ptr;
use std::rc::Rc;

use rquickjs::qjs;
use rustc_hash::FxHashMap;

use self::handles::Handles;
use self::heap::Heap;
use super::watch::stack_address;
use super::{CodeCache, Embedder, Realm, RealmOptions, Value, Watch};
use crate::{Error, ErrorKind};

struct QuickJs {
    runtime: *mut qjs::JSRuntime,
    context: *mut qjs::JSContext,
    /// The one engine class of all native objects; their opaque pointer is a boxed `Instance`.
    native_class: qjs::JSClassID,
    handles: Handles,
    /// Owned promises that were rejected with no handler, oldest first.
    rejections: RefCell<VecDeque<qjs::JSValue>>,
    /// The kept exports of ready-made modules that are not yet evaluated, by module address.
    exports: RefCell<FxHashMap<usize, Vec<(&'static str, Value)>>>,
    /// The floor that the engine's stack limit was last set for.
    stack_floor: Cell<usize>,
    embedder: Rc<dyn Embedder>,
    watch: Rc<Watch>,
    cache: Option<CodeCache>,
    /// The runtime points at this until it is freed.
    heap: Rc<Heap>,
}

pub(super) fn start(options: RealmOptions) -> Result<Rc<dyn Realm>, Error> {
    let RealmOptions { embedder, watch, memory_limit, cache } = options;
    let failed = || Error::new(ErrorKind::Engine, "QuickJS could not start: out of memory");
    let heap = Rc::new(Heap::new(watch.clone()));
    let class = qjs::JSClassDef {
        class_name: c"Object".as_ptr(),
        finalizer: Some(callbacks::finalize),
        gc_mark: None,
        call: None,
        exotic: ptr::null_mut(),
    };
    // SAFETY: each pointer is checked before use. The heap and the realm are reference-counted, so
    // their addresses are fixed, and both outlive the runtime, which the realm's destructor frees.
    unsafe {
        let runtime = qjs::JS_NewRuntime2(&heap::FUNCTIONS, Rc::as_ptr(&heap).cast_mut().cast());
        if runtime.is_null() {
            return Err(failed());
        }
        let mut native_class = 0;
        qjs::JS_NewClassID(runtime, &mut native_class);
        let registered = qjs::JS_NewClass(runtime, native_class, &class) == 0;
        let context = if registered { qjs::JS_NewContext(runtime) } else { ptr::null_mut() };
        if context.is_null() {
            qjs::JS_FreeRuntime(runtime);
            return Err(failed());
        }
        // Only now: QuickJS does not survive running out of memory while it makes a context.
        heap.set_limit(memory_limit);
        let realm = Rc::new(QuickJs {
            runtime,
            context,
            native_class,
            handles: Handles::new(context),
            rejections: RefCell::default(),
            exports: RefCell::default(),
            stack_floor: Cell::new(0),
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
        Ok(realm)
    }
}

impl QuickJs {
    /// Brings the engine's stack limit into line with the watch's.
    #[inline]
    fn limit_stack(&self) {
        let floor = self.watch.stack_floor();
        if self.stack_floor.replace(floor) != floor {
            self.set_stack_size(stack_address().saturating_sub(floor).max(1));
        }
    }

    /// Makes every further call fail. The Promise constructor and async generators swallow an
    /// interrupt, but cannot get far without calling anything.
    fn starve_stack(&self) {
        self.stack_floor.set(usize::MAX);
        // SAFETY: the runtime is live. The size counts from the top that was last recorded.
        unsafe { qjs::JS_SetMaxStackSize(self.runtime, 1) }
    }

    fn set_stack_size(&self, size: usize) {
        // SAFETY: the runtime is live.
        unsafe {
            qjs::JS_UpdateStackTop(self.runtime);
            qjs::JS_SetMaxStackSize(self.runtime, size as _);
        }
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
