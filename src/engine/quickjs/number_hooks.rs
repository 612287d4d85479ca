//! The class of native objects with three read-only numbers of their own, such as a block's
//! coordinates. In each hook the object is of that class, and the values passed in are live.

use std::ffi::c_int;

use rquickjs::qjs;

use super::natives::{Extra, NO_HOOKS, Native, hooked, refuse};

pub(super) static HOOKS: qjs::JSClassExoticMethods = qjs::JSClassExoticMethods {
    get_own_property: Some(describe_number),
    get_own_property_names: Some(list_numbers),
    delete_property: Some(delete_number),
    define_own_property: Some(define_beside_numbers),
    ..NO_HOOKS
};

#[inline]
unsafe fn numbers<'a>(object: qjs::JSValue) -> &'a [(qjs::JSAtom, f64)] {
    // SAFETY: see the module's comment.
    if let Some(Native { extra: Extra::Numbers(numbers), .. }) = unsafe { hooked(object) } {
        numbers
    } else {
        &[]
    }
}

unsafe extern "C" fn describe_number(
    _: *mut qjs::JSContext,
    descriptor: *mut qjs::JSPropertyDescriptor,
    object: qjs::JSValue,
    atom: qjs::JSAtom,
) -> c_int {
    // SAFETY: see the module's comment. The descriptor is null, or ours to fill.
    unsafe {
        let Some(&(_, number)) = numbers(object).iter().find(|(own, _)| *own == atom) else {
            return 0;
        };
        if !descriptor.is_null() {
            let (flags, value) = (super::layouts::READ_ONLY, qjs::JS_NewFloat64(number));
            descriptor.write(qjs::JSPropertyDescriptor {
                flags,
                value,
                getter: qjs::JS_UNDEFINED,
                setter: qjs::JS_UNDEFINED,
            });
        }
        1
    }
}

unsafe extern "C" fn list_numbers(
    context: *mut qjs::JSContext,
    list: *mut *mut qjs::JSPropertyEnum,
    length: *mut u32,
    object: qjs::JSValue,
) -> c_int {
    // SAFETY: see the module's comment. The engine frees the list and its atoms.
    unsafe {
        let names = qjs::js_malloc(context, size_of::<[qjs::JSPropertyEnum; 3]>() as _)
            .cast::<qjs::JSPropertyEnum>();
        if names.is_null() {
            return -1;
        }
        for (index, &(atom, _)) in numbers(object).iter().enumerate() {
            names.add(index).write(qjs::JSPropertyEnum {
                is_enumerable: true,
                atom: qjs::JS_DupAtom(context, atom),
            });
        }
        (*list, *length) = (names, numbers(object).len() as u32);
        0
    }
}

unsafe extern "C" fn delete_number(
    _: *mut qjs::JSContext,
    object: qjs::JSValue,
    atom: qjs::JSAtom,
) -> c_int {
    // SAFETY: see the module's comment.
    unsafe { numbers(object) }.iter().all(|(own, _)| *own != atom).into()
}

unsafe extern "C" fn define_beside_numbers(
    context: *mut qjs::JSContext,
    object: qjs::JSValue,
    atom: qjs::JSAtom,
    value: qjs::JSValue,
    getter: qjs::JSValue,
    setter: qjs::JSValue,
    flags: c_int,
) -> c_int {
    const CHANGES: u32 = qjs::JS_PROP_HAS_VALUE
        | qjs::JS_PROP_HAS_GET
        | qjs::JS_PROP_HAS_SET
        | qjs::JS_PROP_WRITABLE
        | qjs::JS_PROP_CONFIGURABLE;
    // SAFETY: see the module's comment.
    unsafe {
        if numbers(object).iter().all(|(own, _)| *own != atom) {
            return qjs::JS_DefineProperty(
                context,
                object,
                atom,
                value,
                getter,
                setter,
                flags | qjs::JS_PROP_NO_EXOTIC as c_int,
            );
        }
        // Freezing asks for what is already so.
        if flags as u32 & CHANGES == 0 { 1 } else { refuse(context, flags) }
    }
}
