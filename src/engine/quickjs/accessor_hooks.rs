//! The class of native objects whose accessors are called without a look at the prototype. In each
//! hook the object is of that class, and the values passed in are live.

use std::ffi::c_int;

use rquickjs::qjs;

use super::QuickJs;
use super::natives::{Extra, NO_HOOKS, Native, hooked, refuse};
use crate::engine::{Accessor, Completion, Instance, Invocation, Key, Realm, Value};

pub(super) static HOOKS: qjs::JSClassExoticMethods =
    qjs::JSClassExoticMethods { get_property: Some(get), set_property: Some(set), ..NO_HOOKS };

/// The index of a function in `QuickJs::reflect`.
#[derive(Clone, Copy)]
enum Inherited {
    Get,
    Set,
}

impl QuickJs {
    /// Keeps `Reflect`'s functions. This comes before any script runs.
    pub(super) fn keep_reflect(&self) -> Completion<()> {
        let reflect = self.get(self.global(), Key::Fixed("Reflect"))?;
        let keep = |name| self.get(reflect, Key::Fixed(name)).map(|function| self.keep(function));
        _ = self.reflect.set([keep("get")?, keep("set")?]);
        Ok(())
    }

    /// Does what an ordinary object does with a property that it does not have itself. `rest` are the
    /// arguments of `Reflect.get` or `Reflect.set` that follow the key.
    #[cold]
    #[inline(never)]
    unsafe fn inherit(
        &self,
        operation: Inherited,
        object: qjs::JSValue,
        atom: qjs::JSAtom,
        rest: &[qjs::JSValue],
    ) -> qjs::JSValue {
        let _scope = self.handles.scope();
        let forward = || {
            // SAFETY: the caller's values are live, and the two calls return owned ones.
            let (prototype, key) = unsafe {
                let prototype =
                    self.handles.complete(qjs::JS_GetPrototype(self.context, object))?;
                (prototype, self.handles.complete(qjs::JS_AtomToValue(self.context, atom))?)
            };
            // With no prototype nothing is inherited, and an empty object without one says the same.
            let target = if prototype.is_nullish() { self.record(&[])? } else { prototype };
            if prototype.is_nullish() {
                self.set_prototype(target, Value::NULL)?;
            }
            // SAFETY: as above.
            let rest = rest
                .iter()
                .map(|&value| unsafe { self.handles.adopt(qjs::JS_DupValue(self.context, value)) });
            let function =
                self.reflect.get().map_or(Value::UNDEFINED, |reflect| reflect[operation as usize]);
            self.call(
                function,
                Value::UNDEFINED,
                &[target, key].into_iter().chain(rest).collect::<Vec<_>>(),
            )
        };
        self.serve(forward).map_or(qjs::JS_EXCEPTION, |result| self.handles.owned(result))
    }
}

#[inline]
unsafe fn accessor<'a>(
    object: qjs::JSValue,
    atom: qjs::JSAtom,
) -> Option<(&'a Instance, &'a Accessor)> {
    // SAFETY: see the module's comment. The realm keeps a class's accessors as long as its runtime.
    unsafe {
        let Native { instance, extra: Extra::Accessors(accessors) } = hooked(object)? else {
            return None;
        };
        accessors.as_ref().iter().find(|(own, _)| *own == atom).map(|(_, found)| (instance, found))
    }
}

unsafe extern "C" fn get(
    context: *mut qjs::JSContext,
    object: qjs::JSValue,
    atom: qjs::JSAtom,
    receiver: qjs::JSValue,
) -> qjs::JSValue {
    // SAFETY: see the module's comment.
    unsafe {
        let realm = QuickJs::of(context);
        let Some((instance, accessor)) = accessor(object, atom) else {
            return realm.inherit(Inherited::Get, object, atom, &[receiver]);
        };
        let invocation = Invocation { this: Value::UNDEFINED, instance: Some(instance), args: &[] };
        realm.answer(&realm.handles.scope(), accessor.get, &invocation)
    }
}

unsafe extern "C" fn set(
    context: *mut qjs::JSContext,
    object: qjs::JSValue,
    atom: qjs::JSAtom,
    value: qjs::JSValue,
    receiver: qjs::JSValue,
    flags: c_int,
) -> c_int {
    // SAFETY: see the module's comment. `Reflect.set` returns a boolean, which needs no freeing.
    unsafe {
        let realm = QuickJs::of(context);
        let Some((instance, accessor)) = accessor(object, atom) else {
            let accepted = realm.inherit(Inherited::Set, object, atom, &[value, receiver]);
            return match qjs::JS_ToBool(context, accepted) {
                0 => refuse(context, flags),
                status => status,
            };
        };
        let mut scope = realm.handles.scope();
        let args = &[scope.lend(value)];
        let invocation = Invocation { this: Value::UNDEFINED, instance: Some(instance), args };
        realm.serve(|| realm.embedder.call(realm, accessor.set, &invocation)).map_or(-1, |_| 1)
    }
}
