//! Latches a stack overflow that the script catches.
//!
//! QuickJS has no hook for one, but it converts `Error.stackTraceLimit` to a number whenever it
//! records where an error was made. So that limit is an object of ours, and an error made at the very
//! end of the stack is an overflow. In each hook, the values passed in are live.

use std::ffi::c_int;

use rquickjs::qjs;

use super::QuickJs;
use super::natives::NO_HOOKS;
use crate::engine::stack::stack_address;
use crate::engine::{Completion, Key, Realm, Trip};

/// More than a call takes, unless its function has about a thousand variables.
const LAST_BYTES: usize = 16 << 10;
/// The engine's own default.
const FRAMES: i32 = 10;
/// The conversion is a call, and QuickJS drops an interrupt that falls on it. A loop could make each
/// one fall there, so after a trip only this many more errors get a stack.
const TRACES_AFTER_A_TRIP: u32 = 16;

static HOOKS: qjs::JSClassExoticMethods =
    qjs::JSClassExoticMethods { get_property: Some(find_conversion), ..NO_HOOKS };

impl QuickJs {
    /// This comes before any script runs. The bridge then deletes `Error.stackTraceLimit`.
    pub(super) fn watch_for_overflows(&self) -> Completion<()> {
        let limit = self.hooked_object(&HOOKS, Some(convert))?;
        let error = self.get(self.global(), Key::Fixed("Error"))?;
        self.assign(error, c"stackTraceLimit", limit)
    }
}

/// The object is its own `Symbol.toPrimitive`, which is all that is asked of it.
unsafe extern "C" fn find_conversion(
    context: *mut qjs::JSContext,
    object: qjs::JSValue,
    _: qjs::JSAtom,
    _: qjs::JSValue,
) -> qjs::JSValue {
    // SAFETY: see the module's comment. The engine ignores a conversion that fails.
    unsafe {
        let QuickJs { watch, traces, .. } = QuickJs::of(context);
        if stack_address().saturating_sub(watch.stack_floor()) < LAST_BYTES {
            watch.trip(Trip::Stack);
        }
        if watch.tripped().is_none() {
            traces.set(0);
        } else if traces.replace(traces.get().saturating_add(1)) >= TRACES_AFTER_A_TRIP {
            return qjs::JS_EXCEPTION;
        }
        qjs::JS_DupValue(context, object)
    }
}

/// A class's own `call` runs with no check of the stack, unlike a function.
unsafe extern "C" fn convert(
    _: *mut qjs::JSContext,
    _: qjs::JSValue,
    _: qjs::JSValue,
    _: c_int,
    _: *mut qjs::JSValue,
    _: c_int,
) -> qjs::JSValue {
    qjs::JS_MKVAL(qjs::JS_TAG_INT, FRAMES)
}
