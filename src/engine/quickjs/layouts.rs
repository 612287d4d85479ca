//! Builds objects with given properties.

use std::ffi::c_int;

use rquickjs::qjs;

use super::QuickJs;
use crate::engine::{Completion, Realm, Value};

pub(super) const PLAIN: c_int = qjs::JS_PROP_C_W_E as _;
pub(super) const HIDDEN: c_int = (qjs::JS_PROP_CONFIGURABLE | qjs::JS_PROP_WRITABLE) as _;
pub(super) const READ_ONLY: c_int = qjs::JS_PROP_ENUMERABLE as _;

impl QuickJs {
    /// Makes an object with `fields`, and gives its handle and its live value. `create` must return an
    /// owned, empty one.
    ///
    /// QuickJS drops a layout with its last object and builds it again for the next, which triples
    /// the cost of a short-lived one. So one empty-valued object is kept for each step of a layout.
    #[inline(always)]
    pub(super) unsafe fn build(
        &self,
        mut signature: u64,
        create: impl Fn() -> qjs::JSValue + Copy,
        fields: &[(&'static str, Value)],
        flags: c_int,
    ) -> Completion<(Value, qjs::JSValue)> {
        for (name, _) in fields {
            signature = signature.rotate_left(17) ^ name.as_ptr().addr() as u64;
        }
        // SAFETY: by the caller's promise. The scope keeps the object live, and the tables the atoms.
        unsafe {
            if self.handles.is_new_shape(signature) {
                self.pin_shapes(create, fields, flags)?;
            }
            let object = create();
            let handle = self.handles.complete_object(object)?;
            for &(name, value) in fields {
                self.define_value(object, self.handles.intern(name)?.atom, value, flags)?;
            }
            Ok((handle, object))
        }
    }

    #[cold]
    #[inline(never)]
    unsafe fn pin_shapes(
        &self,
        create: impl Fn() -> qjs::JSValue,
        fields: &[(&'static str, Value)],
        flags: c_int,
    ) -> Completion<()> {
        for count in 0..=fields.len() {
            // SAFETY: as in `build`.
            unsafe {
                let pin = self.handles.live(self.keep(self.handles.complete(create())?));
                for (name, _) in &fields[..count] {
                    self.define_value(
                        pin,
                        self.handles.intern(name)?.atom,
                        Value::UNDEFINED,
                        flags,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// The object and the atom must be live.
    #[inline]
    pub(super) unsafe fn define_value(
        &self,
        object: qjs::JSValue,
        atom: qjs::JSAtom,
        value: Value,
        flags: c_int,
    ) -> Completion<()> {
        const WHOLE: u32 = qjs::JS_PROP_HAS_VALUE
            | qjs::JS_PROP_HAS_CONFIGURABLE
            | qjs::JS_PROP_HAS_WRITABLE
            | qjs::JS_PROP_HAS_ENUMERABLE;
        let (value, none) = (self.handles.live(value), qjs::JS_UNDEFINED);
        // SAFETY: by the caller's promise, and the value is live.
        self.check(unsafe {
            qjs::JS_DefineProperty(
                self.context,
                object,
                atom,
                value,
                none,
                none,
                flags | WHOLE as c_int,
            )
        })
    }
}
