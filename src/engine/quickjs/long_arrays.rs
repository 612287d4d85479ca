//! Lets the watchdog into array methods that QuickJS runs without polling.
//!
//! Each is wrapped. On a long array the wrapper reads the clock first. On a huge one, which
//! can only be sparse, the method works through a proxy with no traps, and every look for a trap is a
//! poll; so the result is the same, if there is time for one. In each hook, the values passed in are
//! live.

use std::ffi::{CStr, c_int};
use std::mem::MaybeUninit;

use rquickjs::qjs;

use super::QuickJs;
use super::natives::NO_HOOKS;
use crate::engine::{Completion, Key, Realm, Value, View};

/// With their lengths. `concat`, `shift`, `slice`, `splice` and `unshift` are often so quick that a
/// wrapper would show.
const METHODS: [(&CStr, c_int); 7] = [
    (c"copyWithin", 2),
    (c"flat", 0),
    (c"flatMap", 1),
    (c"join", 1),
    (c"reverse", 0),
    (c"sort", 1),
    (c"toLocaleString", 0),
];
/// Going through this many items takes longer than reading the clock does.
const LONG: f64 = 1024.0;
/// More items than fit in the game's memory limit.
const HUGE: f64 = (1 << 24) as f64;

static HANDLER: qjs::JSClassExoticMethods =
    qjs::JSClassExoticMethods { get_property: Some(find_trap), ..NO_HOOKS };

impl QuickJs {
    /// This comes before any script runs.
    pub(super) fn wrap_array_methods(&self) -> Completion<()> {
        let handler = self.hooked_object(&HANDLER, None)?;
        let array = self.get(self.global(), Key::Fixed("Array"))?;
        let prototype = self.get(array, Key::Fixed("prototype"))?;
        for (name, length) in METHODS {
            let method = self.get(prototype, Key::Text(&name.to_string_lossy()))?;
            let mut data = [method, handler].map(|value| self.handles.live(value));
            // SAFETY: the name and the data are copied, and the call returns an owned value.
            let wrapper = unsafe {
                let (name, data) = (name.as_ptr(), data.as_mut_ptr());
                let made =
                    qjs::JS_NewCFunctionData2(self.context, Some(call), name, length, 0, 2, data);
                self.handles.complete(made)?
            };
            self.assign(prototype, name, wrapper)?;
        }
        Ok(())
    }

    /// The `length` that a live value has as plain data, or 0. This runs no script.
    #[inline]
    unsafe fn own_length(&self, value: qjs::JSValue) -> f64 {
        // SAFETY: by the caller's promise. A descriptor that is found is filled with owned values.
        unsafe {
            if qjs::JS_IsArray(value) {
                let mut length = 0;
                qjs::JS_GetLength(self.context, value, &mut length);
                return length as f64;
            }
            if !qjs::JS_IsObject(value) || qjs::JS_IsProxy(value) {
                return 0.0;
            }
            let (_scope, mut found) = (self.handles.scope(), MaybeUninit::uninit());
            let is_own = self.handles.intern("length").is_ok_and(|name| {
                qjs::JS_GetOwnProperty(self.context, found.as_mut_ptr(), value, name.atom) > 0
            });
            if !is_own {
                return 0.0;
            }
            let qjs::JSPropertyDescriptor { value, getter, setter, .. } = found.assume_init();
            let [length, ..] = [value, getter, setter].map(|owned| self.handles.adopt(owned));
            if let View::Number(length) = length.view() { length } else { 0.0 }
        }
    }
}

unsafe extern "C" fn call(
    context: *mut qjs::JSContext,
    this: qjs::JSValue,
    count: c_int,
    args: *mut qjs::JSValue,
    _: c_int,
    data: *mut qjs::JSValue,
) -> qjs::JSValue {
    // SAFETY: see the module's comment. `data` holds the method and the handler, and the proxy is owned.
    unsafe {
        let (realm, method, handler) = (QuickJs::of(context), *data, *data.add(1));
        let length = realm.own_length(this);
        if length > LONG && realm.watch.poll() {
            realm.throw_interrupt();
            return qjs::JS_EXCEPTION;
        }
        if length <= HUGE {
            return qjs::JS_Call(context, method, this, count, args);
        }
        let proxy = qjs::JS_NewProxy(context, this, handler);
        if qjs::JS_IsException(proxy) {
            return proxy;
        }
        let mut result = qjs::JS_Call(context, method, proxy, count, args);
        if qjs::JS_IsStrictEqual(context, result, proxy) {
            qjs::JS_FreeValue(
                context,
                std::mem::replace(&mut result, qjs::JS_DupValue(context, this)),
            );
        }
        qjs::JS_FreeValue(context, proxy);
        result
    }
}

unsafe extern "C" fn find_trap(
    context: *mut qjs::JSContext,
    _: qjs::JSValue,
    _: qjs::JSAtom,
    _: qjs::JSValue,
) -> qjs::JSValue {
    // SAFETY: see the module's comment.
    let realm = unsafe { QuickJs::of(context) };
    realm.serve(|| Ok(Value::UNDEFINED)).map_or(qjs::JS_EXCEPTION, |_| qjs::JS_UNDEFINED)
}
