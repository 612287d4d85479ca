//! What QuickJS calls. In each, the context's opaque pointer is the `QuickJs` that owns it, and
//! the values passed in are live.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::Arc;
use std::{ptr, slice};

use rquickjs::qjs;
use smallvec::SmallVec;

use super::QuickJs;
use super::handles::Scope;
use super::realm::c_string;
use crate::engine::{Completion, Invocation, ModuleBody, NativeId, Realm, Thrown, Value};

impl QuickJs {
    #[inline]
    pub(super) unsafe fn of<'a>(context: *mut qjs::JSContext) -> &'a Self {
        // SAFETY: see the module's comment; the realm outlives any call into its runtime.
        unsafe { &*qjs::JS_GetContextOpaque(context).cast() }
    }

    /// Runs `body`. If it throws or the watch trips, gives `None` with an exception pending.
    #[inline(always)]
    pub(super) fn serve<R>(&self, body: impl FnOnce() -> Completion<R>) -> Option<R> {
        match self.watch.native(body) {
            Some(Ok(result)) => return Some(result),
            Some(Err(thrown)) => self.throw(thrown),
            None => self.throw_interrupt(),
        }
        None
    }

    #[cold]
    fn throw(&self, Thrown(error): Thrown) {
        // SAFETY: the call takes over the value.
        unsafe { qjs::JS_Throw(self.context, self.handles.owned(error)) };
    }

    /// Calls a native function in `scope`, and gives its result to the engine.
    #[inline(always)]
    pub(super) fn answer(
        &self,
        scope: &Scope<'_>,
        native: NativeId,
        call: &Invocation<'_>,
    ) -> qjs::JSValue {
        match self.serve(|| self.embedder.call(self, native, call)) {
            Some(result) => scope.escape(result),
            None => qjs::JS_EXCEPTION,
        }
    }

    #[cold]
    pub(super) fn throw_interrupt(&self) {
        // SAFETY: the format has no placeholders, and `JS_Throw` takes over the new error.
        unsafe {
            let error = qjs::JS_NewInternalError(self.context, c"interrupted".as_ptr());
            if !qjs::JS_IsException(error) {
                qjs::JS_SetUncatchableError(self.context, error);
                qjs::JS_Throw(self.context, error);
            }
        }
        self.starve_stack();
    }

    fn compile(&self, name: &str, code: Arc<str>) -> Completion<*mut qjs::JSModuleDef> {
        let cached = self.cache.as_ref().and_then(|cache| cache.get(name, &code));
        // SAFETY: the cache holds only what `JS_WriteObject` wrote in this process. The source ends in
        // the NUL that `JS_Eval` needs. The context keeps the module, so our reference can go.
        unsafe {
            let module = if let Some(bytes) = &cached {
                qjs::JS_ReadObject(
                    self.context,
                    bytes.as_ptr(),
                    bytes.len() as _,
                    qjs::JS_READ_OBJ_BYTECODE as _,
                )
            } else {
                let source = [code.as_bytes(), b"\0"].concat();
                let flags = qjs::JS_EVAL_TYPE_MODULE | qjs::JS_EVAL_FLAG_COMPILE_ONLY;
                qjs::JS_Eval(
                    self.context,
                    source.as_ptr().cast(),
                    code.len() as _,
                    c_string(name).as_ptr(),
                    flags as _,
                )
            };
            if qjs::JS_IsException(module) {
                return Err(self.handles.exception());
            }
            if let (Some(cache), None) = (&self.cache, cached) {
                let mut length = 0;
                let bytes = qjs::JS_WriteObject(
                    self.context,
                    &mut length,
                    module,
                    qjs::JS_WRITE_OBJ_BYTECODE as _,
                );
                if !bytes.is_null() {
                    cache.insert(name, code, slice::from_raw_parts(bytes, length as usize));
                    qjs::js_free(self.context, bytes.cast());
                }
            }
            qjs::JS_FreeValue(self.context, module);
            Ok(qjs::JS_VALUE_GET_PTR(module).cast())
        }
    }

    fn declare(
        &self,
        name: &str,
        mut exports: Vec<(&'static str, Value)>,
    ) -> Completion<*mut qjs::JSModuleDef> {
        // SAFETY: the names are valid strings, which the engine copies.
        let module =
            unsafe { qjs::JS_NewCModule(self.context, c_string(name).as_ptr(), Some(evaluate)) };
        for (name, value) in &mut exports {
            // SAFETY: as above, and the module is checked first.
            let added = !module.is_null()
                && unsafe {
                    qjs::JS_AddModuleExport(self.context, module, c_string(name).as_ptr())
                } == 0;
            if !added {
                return Err(self.handles.exception());
            }
            *value = self.keep(*value);
        }
        self.exports.borrow_mut().insert(module.addr(), exports);
        Ok(module)
    }

    /// Drops a live promise from the unhandled rejections.
    pub(super) unsafe fn forget_rejection(&self, promise: qjs::JSValue) {
        let mut rejections = self.rejections.borrow_mut();
        // SAFETY: only addresses are compared, and the queue owned the reference that is freed.
        unsafe {
            let same = |queued: &qjs::JSValue| {
                qjs::JS_VALUE_GET_PTR(*queued) == qjs::JS_VALUE_GET_PTR(promise)
            };
            if let Some(queued) =
                rejections.iter().rposition(same).and_then(|index| rejections.remove(index))
            {
                qjs::JS_FreeValue(self.context, queued);
            }
        }
    }
}

pub(super) unsafe extern "C" fn call(
    context: *mut qjs::JSContext,
    this: qjs::JSValue,
    count: c_int,
    args: *mut qjs::JSValue,
    native: c_int,
) -> qjs::JSValue {
    // SAFETY: see the module's comment. `args` holds `count` values.
    unsafe {
        match count {
            0 => call_with::<0>(context, this, &[], native),
            1 => call_with::<1>(context, this, &*args.cast(), native),
            2 => call_with::<2>(context, this, &*args.cast(), native),
            _ => call_with_many(context, this, count, args, native),
        }
    }
}

/// Getters and most methods have so few arguments that a loop over them would be much of the call.
/// The C convention passes their values in registers.
#[inline(never)]
unsafe extern "C" fn call_with<const COUNT: usize>(
    context: *mut qjs::JSContext,
    this: qjs::JSValue,
    args: &[qjs::JSValue; COUNT],
    native: c_int,
) -> qjs::JSValue {
    // SAFETY: by the caller's promise that the values are live.
    unsafe { call_native(context, this, native, |scope| args.map(|arg| scope.lend(arg))) }
}

#[inline(never)]
unsafe extern "C" fn call_with_many(
    context: *mut qjs::JSContext,
    this: qjs::JSValue,
    count: c_int,
    args: *const qjs::JSValue,
    native: c_int,
) -> qjs::JSValue {
    // SAFETY: by the caller's promise that the values are live.
    unsafe {
        call_native(context, this, native, |scope| {
            (0..count as usize)
                .map(|index| scope.lend(*args.add(index)))
                .collect::<SmallVec<_, 6>>()
        })
    }
}

#[inline]
unsafe fn call_native<A: AsRef<[Value]>>(
    context: *mut qjs::JSContext,
    this: qjs::JSValue,
    native: c_int,
    lend_args: impl FnOnce(&mut Scope<'_>) -> A,
) -> qjs::JSValue {
    // SAFETY: see the module's comment. An instance lives as long as its object.
    unsafe {
        let realm = QuickJs::of(context);
        let instance = realm.natives.of(this).map(|native| &native.instance);
        let mut scope = realm.handles.scope();
        let (this, args) = (scope.lend(this), lend_args(&mut scope));
        realm.answer(&scope, native as _, &Invocation { this, instance, args: args.as_ref() })
    }
}

pub(super) unsafe extern "C" fn interrupt(context: *mut qjs::JSContext, _: *mut c_void) -> c_int {
    // SAFETY: see the module's comment.
    let realm = unsafe { QuickJs::of(context) };
    let must_stop = realm.watch.poll();
    if must_stop {
        realm.starve_stack();
    }
    must_stop.into()
}

pub(super) unsafe extern "C" fn resolve(
    context: *mut qjs::JSContext,
    importer: *const c_char,
    specifier: *const c_char,
    _: *mut c_void,
) -> *mut c_char {
    // SAFETY: see the module's comment. Both are C strings, and the engine frees the copy.
    unsafe {
        let realm = QuickJs::of(context);
        let (importer, specifier) = (
            CStr::from_ptr(importer).to_string_lossy(),
            CStr::from_ptr(specifier).to_string_lossy(),
        );
        let copy = |name: Arc<str>| qjs::js_strndup(context, name.as_ptr().cast(), name.len() as _);
        let _scope = realm.handles.scope();
        realm
            .serve(|| realm.embedder.resolve(realm, &importer, &specifier))
            .map_or(ptr::null_mut(), copy)
    }
}

pub(super) unsafe extern "C" fn load(
    context: *mut qjs::JSContext,
    name: *const c_char,
    _: *mut c_void,
) -> *mut qjs::JSModuleDef {
    // SAFETY: see the module's comment. The name is a C string.
    let (realm, name) = unsafe { (QuickJs::of(context), CStr::from_ptr(name).to_string_lossy()) };
    let define = || match realm.embedder.load(realm, &name)? {
        ModuleBody::Code(code) => realm.compile(&name, code),
        ModuleBody::Exports(exports) => realm.declare(&name, exports),
    };
    let _scope = realm.handles.scope();
    realm.serve(define).unwrap_or(ptr::null_mut())
}

unsafe extern "C" fn evaluate(
    context: *mut qjs::JSContext,
    module: *mut qjs::JSModuleDef,
) -> c_int {
    // SAFETY: see the module's comment.
    let realm = unsafe { QuickJs::of(context) };
    let exports = realm.exports.borrow_mut().remove(&module.addr()).unwrap_or_default();
    for (name, value) in exports {
        // SAFETY: the export was declared, and the call takes over the value.
        let status = unsafe {
            qjs::JS_SetModuleExport(
                context,
                module,
                c_string(name).as_ptr(),
                realm.handles.owned(value),
            )
        };
        realm.release(value);
        if status < 0 {
            return status;
        }
    }
    0
}

pub(super) unsafe extern "C" fn track_rejection(
    context: *mut qjs::JSContext,
    promise: qjs::JSValue,
    _reason: qjs::JSValue,
    is_handled: bool,
    _: *mut c_void,
) {
    // SAFETY: see the module's comment.
    unsafe {
        let realm = QuickJs::of(context);
        if is_handled {
            realm.forget_rejection(promise);
        } else {
            realm.rejections.borrow_mut().push_back(qjs::JS_DupValue(context, promise));
        }
    }
}
