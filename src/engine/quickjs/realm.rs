//! The seam's operations, on QuickJS.

use std::ffi::{CStr, CString, c_int};
use std::{mem, ptr, slice};

use rquickjs::qjs;
use smallvec::SmallVec;

use super::layouts::{HIDDEN, PLAIN, READ_ONLY};
use super::{QuickJs, callbacks};
use crate::engine::{
    Accessor, Completion, Frame, Handle, Instance, Key, NativeId, Property, Realm, Sort, Thrown,
    Value,
};

/// A C string of the text before any NUL.
pub(super) fn c_string(text: &str) -> CString {
    CString::new(text.split('\0').next().unwrap_or_default()).unwrap_or_default()
}

impl QuickJs {
    #[inline]
    pub(super) fn check(&self, status: c_int) -> Completion<()> {
        if status < 0 { Err(self.handles.exception()) } else { Ok(()) }
    }

    /// Sets a property as a script would.
    pub(super) fn assign(&self, object: Value, name: &CStr, value: Value) -> Completion<()> {
        let (object, value) = (self.handles.live(object), self.handles.owned(value));
        // SAFETY: the object is live, and the call takes over the value.
        self.check(unsafe { qjs::JS_SetPropertyStr(self.context, object, name.as_ptr(), value) })
    }

    #[inline]
    fn with_atom<R>(
        &self,
        key: Key<'_>,
        body: impl FnOnce(qjs::JSAtom) -> Completion<R>,
    ) -> Completion<R> {
        // SAFETY: the text is valid for its length, and the new atom is freed after its one use.
        unsafe {
            let atom = match key {
                Key::Fixed(text) => return body(self.handles.intern(text)?.atom),
                Key::Text(text) => {
                    qjs::JS_NewAtomLen(self.context, text.as_ptr().cast(), text.len() as _)
                }
                Key::Index(index) => qjs::JS_NewAtomUInt32(self.context, index),
            };
            let result = if atom == 0 { Err(self.handles.exception()) } else { body(atom) };
            qjs::JS_FreeAtom(self.context, atom);
            result
        }
    }

    #[inline(never)]
    fn live_all(&self, values: &[Value]) -> SmallVec<qjs::JSValue, 8> {
        values.iter().map(|&value| self.handles.live(value)).collect()
    }

    /// Runs script through `run`, which gets the live arguments and must return an owned value.
    #[inline]
    unsafe fn invoke(
        &self,
        args: &[Value],
        run: impl FnOnce(c_int, *mut qjs::JSValue) -> qjs::JSValue,
    ) -> Completion {
        let returned = match *args {
            [] => run(0, ptr::null_mut()),
            [only] if let Some(event) = only.handle() => run(1, &mut self.handles.at(event)),
            _ => {
                let mut args = self.live_all(args);
                run(args.len() as _, args.as_mut_ptr())
            }
        };
        // SAFETY: by the caller's promise.
        unsafe { self.handles.complete(returned) }
            .inspect_err(|&Thrown(error)| self.watch.latch_overflow(self, error))
    }
}

impl Realm for QuickJs {
    #[inline(always)]
    fn scope(&self, body: &mut dyn FnMut()) {
        self.limit_stack();
        self.handles.enter(|| {
            if self.heap.take_thrashing() {
                self.pad_heap();
            }
            body();
        });
    }

    fn keep(&self, value: Value) -> Value {
        self.handles.keep(value)
    }

    fn release(&self, kept: Value) {
        self.handles.release(kept);
    }

    fn global(&self) -> Value {
        // SAFETY: the call returns an owned value.
        unsafe { self.handles.adopt(qjs::JS_GetGlobalObject(self.context)) }
    }

    fn coroutine_prototypes(&self) -> Completion<[Value; 3]> {
        // The ids of the engine's classes are private, but their names are not.
        let prototype = |name| {
            // SAFETY: every id below that of our own class is registered. Each name is only compared
            // before it is freed, and the prototype is owned.
            self.with_atom(Key::Text(name), |wanted| unsafe {
                let is_wanted = |&class: &qjs::JSClassID| {
                    let atom = qjs::JS_GetClassName(self.runtime, class);
                    qjs::JS_FreeAtom(self.context, atom);
                    atom == wanted
                };
                let class = (1..self.natives.plain_class())
                    .find(is_wanted)
                    .expect("QuickJS has this class");
                self.handles.complete(qjs::JS_GetClassProto(self.context, class))
            })
        };
        Ok([
            prototype("AsyncFunction")?,
            prototype("GeneratorFunction")?,
            prototype("AsyncGeneratorFunction")?,
        ])
    }

    fn string(&self, text: &str) -> Completion {
        // SAFETY: the text is valid for its length, and the call returns an owned value.
        unsafe {
            self.handles.complete(qjs::JS_NewStringLen(
                self.context,
                text.as_ptr().cast(),
                text.len() as _,
            ))
        }
    }

    #[inline]
    fn fixed_string(&self, text: &'static str) -> Completion {
        Ok(self.handles.intern(text)?.string())
    }

    fn read_string(&self, string: Handle, reader: &mut dyn FnMut(&str)) -> Completion<()> {
        struct Borrowed(*mut qjs::JSContext, *const std::ffi::c_char);
        impl Drop for Borrowed {
            fn drop(&mut self) {
                // SAFETY: the pointer came from `JS_ToCStringLen2`, and is no longer read.
                unsafe { qjs::JS_FreeCString(self.0, self.1) }
            }
        }
        let mut length = 0;
        // SAFETY: the value is live. The bytes are valid for `length` until they are freed.
        let (bytes, _borrowed) = unsafe {
            let start =
                qjs::JS_ToCStringLen2(self.context, &mut length, self.handles.at(string), false);
            if start.is_null() {
                return Err(self.handles.exception());
            }
            (
                slice::from_raw_parts(start.cast::<u8>(), length as usize),
                Borrowed(self.context, start),
            )
        };
        if bytes.is_ascii() {
            // SAFETY: ASCII is UTF-8.
            reader(unsafe { str::from_utf8_unchecked(bytes) });
        } else {
            // A lone surrogate is three invalid bytes, of which only the first is 0xED.
            let chunks = bytes.utf8_chunks().flat_map(|chunk| {
                [chunk.valid(), if chunk.invalid().starts_with(&[0xED]) { "\u{FFFD}" } else { "" }]
            });
            reader(&chunks.collect::<String>());
        }
        Ok(())
    }

    fn array(&self, items: &[Value]) -> Completion {
        let items: Vec<_> = items.iter().map(|&item| self.handles.owned(item)).collect();
        // SAFETY: the call takes over the items and returns an owned value.
        unsafe {
            self.handles.complete(qjs::JS_NewArrayFrom(
                self.context,
                items.len() as _,
                items.as_ptr(),
            ))
        }
    }

    #[inline(always)]
    fn record(&self, fields: &[(&'static str, Value)]) -> Completion {
        // SAFETY: the context is live, and a new object is owned and empty.
        let built = unsafe { self.build(1, || qjs::JS_NewObject(self.context), fields, PLAIN) };
        built.map(|(object, _)| object)
    }

    #[inline(always)]
    fn instance(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        self.new_native(prototype, instance, fields)
    }

    fn cache_accessors(&self, class: u16, accessors: &[Accessor]) -> Completion<()> {
        self.set_accessors(class, accessors)
    }

    fn function(
        &self,
        name: &str,
        length: u8,
        native: NativeId,
        is_constructor: bool,
    ) -> Completion {
        let kind = match is_constructor {
            true => qjs::JSCFunctionEnum_JS_CFUNC_constructor_or_func_magic,
            false => qjs::JSCFunctionEnum_JS_CFUNC_generic_magic,
        };
        let callback: qjs::JSCFunctionMagic = Some(callbacks::call);
        // SAFETY: QuickJS stores the pointer in a union, and calls it with the signature that `kind`
        // names, which is its real one. The name is copied.
        unsafe {
            let callback = mem::transmute::<qjs::JSCFunctionMagic, qjs::JSCFunction>(callback);
            let name = c_string(name);
            let function = qjs::JS_NewCFunction2(
                self.context,
                callback,
                name.as_ptr(),
                length.into(),
                kind,
                native.into(),
            );
            self.handles.complete(function)
        }
    }

    #[inline]
    fn sort(&self, object: Handle) -> Sort {
        let object = self.handles.at(object);
        // SAFETY: the value is live.
        unsafe {
            match () {
                () if qjs::JS_IsArray(object) => Sort::Array,
                () if qjs::JS_IsFunction(self.context, object) => Sort::Function,
                () if qjs::JS_IsPromise(object) => Sort::Promise,
                () if qjs::JS_IsError(object) => Sort::Error,
                () => Sort::Other,
            }
        }
    }

    #[inline]
    fn instance_of(&self, object: Handle) -> Option<Instance> {
        // SAFETY: the value is live.
        unsafe { self.natives.of(self.handles.at(object)) }.map(|native| native.instance.clone())
    }

    fn identity_hash(&self, object: Handle) -> u64 {
        // SAFETY: only the address is read, and QuickJS never moves an object.
        unsafe { qjs::JS_VALUE_GET_PTR(self.handles.at(object)) }.addr() as u64
    }

    fn same(&self, left: Value, right: Value) -> bool {
        // SAFETY: both values are live.
        unsafe {
            qjs::JS_IsStrictEqual(self.context, self.handles.live(left), self.handles.live(right))
        }
    }

    #[inline]
    fn get(&self, object: Value, key: Key<'_>) -> Completion {
        let object = self.handles.live(object);
        if let Key::Index(index) = key {
            // SAFETY: the object is live, and the call returns an owned value.
            return unsafe {
                self.handles.complete(qjs::JS_GetPropertyUint32(self.context, object, index))
            };
        }
        // SAFETY: the object and the atom are live, and the call returns an owned value.
        self.with_atom(key, |atom| unsafe {
            self.handles.complete(qjs::JS_GetProperty(self.context, object, atom))
        })
    }

    fn define(&self, object: Value, key: Key<'_>, property: Property) -> Completion<()> {
        let object = self.handles.live(object);
        // SAFETY: the object and the atom are live. The last call takes over both functions.
        self.with_atom(key, |atom| unsafe {
            match property {
                Property::Plain(value) => self.define_value(object, atom, value, PLAIN),
                Property::Hidden(value) => self.define_value(object, atom, value, HIDDEN),
                Property::ReadOnly(value) => self.define_value(object, atom, value, READ_ONLY),
                Property::Accessor { get, set } => {
                    let (get, set) = (self.handles.owned(get), self.handles.owned(set));
                    let flags = (qjs::JS_PROP_CONFIGURABLE | qjs::JS_PROP_ENUMERABLE) as _;
                    self.check(qjs::JS_DefinePropertyGetSet(
                        self.context,
                        object,
                        atom,
                        get,
                        set,
                        flags,
                    ))
                }
            }
        })
    }

    fn set_prototype(&self, object: Value, prototype: Value) -> Completion<()> {
        // SAFETY: both values are live.
        self.check(unsafe {
            qjs::JS_SetPrototype(
                self.context,
                self.handles.live(object),
                self.handles.live(prototype),
            )
        })
    }

    #[inline]
    fn call(&self, function: Value, this: Value, args: &[Value]) -> Completion {
        let (function, this) = (self.handles.live(function), self.handles.live(this));
        // SAFETY: every value stays live: inner scopes free only later handles, and releases wait.
        unsafe {
            self.invoke(args, |count, args| qjs::JS_Call(self.context, function, this, count, args))
        }
    }

    fn construct(&self, constructor: Value, args: &[Value]) -> Completion {
        let constructor = self.handles.live(constructor);
        // SAFETY: as in `call`.
        unsafe {
            self.invoke(args, |count, args| {
                qjs::JS_CallConstructor(self.context, constructor, count, args)
            })
        }
    }

    fn import(&self, specifier: &str) -> Completion {
        let specifier = c_string(specifier);
        // SAFETY: both strings are valid, and the call returns an owned promise.
        unsafe {
            let promise = self.handles.complete(self.collecting_late(|| {
                qjs::JS_LoadModule(
                    self.context,
                    c"".as_ptr(),
                    specifier.as_ptr(),
                    qjs::JS_UNDEFINED,
                )
            }))?;
            qjs::JS_PromiseMarkAsHandled(self.context, self.handles.live(promise));
            self.forget_rejection(self.handles.live(promise));
            Ok(promise)
        }
    }

    fn settled(&self, promise: Value) -> Option<Completion> {
        let promise = self.handles.live(promise);
        // SAFETY: the value is live, and `JS_PromiseResult` returns an owned one.
        unsafe {
            let result = || self.handles.adopt(qjs::JS_PromiseResult(self.context, promise));
            match qjs::JS_PromiseState(self.context, promise) {
                qjs::JSPromiseStateEnum_JS_PROMISE_FULFILLED => Some(Ok(result())),
                qjs::JSPromiseStateEnum_JS_PROMISE_REJECTED => {
                    let reason = result();
                    self.watch.latch_overflow(self, reason);
                    Some(Err(Thrown(reason)))
                }
                _ => None,
            }
        }
    }

    fn has_pending(&self) -> bool {
        // SAFETY: the runtime is live.
        !self.rejections.borrow().is_empty() || unsafe { qjs::JS_IsJobPending(self.runtime) }
    }

    fn run_jobs(&self) -> Completion<bool> {
        // SAFETY: the runtime is live, and the context that is written back is not used.
        let status = unsafe { qjs::JS_ExecutePendingJob(self.runtime, &mut ptr::null_mut()) };
        self.check(status).map(|()| status > 0)
    }

    fn take_rejection(&self) -> Option<Value> {
        let promise = self.rejections.borrow_mut().pop_front()?;
        // SAFETY: the queue owned the promise.
        self.settled(unsafe { self.handles.adopt(promise) })?.err().map(|Thrown(reason)| reason)
    }

    fn frames(&self, error: Option<Value>) -> Vec<Frame> {
        // After a trip, reading `stack` needs the room that was taken away.
        self.limit_stack();
        // SAFETY: the call returns an owned value.
        let here = || unsafe { self.handles.complete(qjs::JS_NewError(self.context)).ok() };
        let stack = |error| self.call(*self.stack_getter.get()?, error, &[]).ok();
        error.or_else(here).and_then(stack).map(|stack| self.frames_in(stack)).unwrap_or_default()
    }

    fn memory_used(&self) -> Option<usize> {
        Some(self.heap.used())
    }
}
