//! Native objects: their three engine classes, and the Rust side that each carries.
//!
//! A class with hooks costs QuickJS less than real properties do, so two of the classes have them.
//! To a script, all three behave as ordinary objects. In each hook the object is of the hook's class
//! and has its `Native`, and the values passed in are live.

use std::cell::RefCell;
use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::ptr;
use std::rc::Rc;

use rquickjs::qjs;

use super::QuickJs;
use crate::engine::{Accessor, Completion, Instance, Invocation, Key, Realm, Value, View};

/// Enough boxes for a loop that makes and drops objects never to reach the allocator.
const SPARE_BOXES: usize = 512;

/// What the opaque pointer of a native object points at.
pub(super) struct Native {
    pub instance: Instance,
    extra: Extra,
}

type Accessors = Rc<[(qjs::JSAtom, Accessor)]>;

enum Extra {
    None,
    /// Three read-only properties of its own, such as a block's coordinates.
    Numbers([(qjs::JSAtom, f64); 3]),
    /// Accessors that are called without looking at the prototype.
    Accessors(Accessors),
}

/// The runtime's opaque pointer.
#[derive(Default)]
#[expect(clippy::vec_box, reason = "the boxes are what is being reused")]
pub(super) struct Pool(RefCell<Vec<Box<MaybeUninit<Native>>>>);

pub(super) struct Natives {
    /// The plain class; the one with numbers and the one with accessors follow it.
    first_class: qjs::JSClassID,
    /// By the class of the instance.
    accessors: RefCell<Vec<Option<Accessors>>>,
    /// `Reflect.get` and `Reflect.set`, kept.
    reflect: std::cell::OnceCell<[Value; 2]>,
    pool: Rc<Pool>,
}

pub(super) const NO_HOOKS: qjs::JSClassExoticMethods = qjs::JSClassExoticMethods {
    get_own_property: None,
    get_own_property_names: None,
    delete_property: None,
    define_own_property: None,
    has_property: None,
    get_property: None,
    set_property: None,
};

static NUMBER_HOOKS: qjs::JSClassExoticMethods = qjs::JSClassExoticMethods {
    get_own_property: Some(describe_number),
    get_own_property_names: Some(list_numbers),
    delete_property: Some(delete_number),
    define_own_property: Some(define_beside_numbers),
    ..NO_HOOKS
};

static ACCESSOR_HOOKS: qjs::JSClassExoticMethods =
    qjs::JSClassExoticMethods { get_property: Some(get), set_property: Some(set), ..NO_HOOKS };

impl Natives {
    /// Registers the classes with a live runtime, which must be freed before the result is dropped.
    pub unsafe fn register(runtime: *mut qjs::JSRuntime) -> Option<Self> {
        let pool = Rc::new(Pool::default());
        let ids = [ptr::null(), &raw const NUMBER_HOOKS, &raw const ACCESSOR_HOOKS].map(|hooks| {
            let (class_name, exotic) = (c"Object".as_ptr(), hooks.cast_mut());
            let class = qjs::JSClassDef {
                class_name,
                finalizer: Some(finalize),
                gc_mark: None,
                call: None,
                exotic,
            };
            // SAFETY: by the caller's promise. The engine only reads the hooks.
            unsafe {
                qjs::JS_SetRuntimeOpaque(runtime, Rc::as_ptr(&pool).cast_mut().cast());
                let id = qjs::JS_NewClassID(runtime, &mut 0);
                (qjs::JS_NewClass(runtime, id, &class) == 0).then_some(id)
            }
        });
        let first_class = ids[0].filter(|&first| ids[1..] == [Some(first + 1), Some(first + 2)])?;
        Some(Self { first_class, accessors: RefCell::default(), reflect: Default::default(), pool })
    }

    /// The class with no hooks.
    pub fn plain_class(&self) -> qjs::JSClassID {
        self.first_class
    }

    /// The Rust side of a live value, for as long as it stays live.
    #[inline]
    pub unsafe fn of<'a>(&self, value: qjs::JSValue) -> Option<&'a Native> {
        let mut class = 0;
        // SAFETY: the opaque pointer of our classes is null or a `Native`.
        unsafe {
            let opaque = qjs::JS_GetAnyOpaque(value, &mut class).cast::<Native>();
            if class.wrapping_sub(self.first_class) < 3 { opaque.as_ref() } else { None }
        }
    }
}

impl QuickJs {
    /// Keeps `Reflect`'s functions. This comes before any script runs.
    pub(super) fn keep_reflect(&self) -> Completion<()> {
        let reflect = self.get(self.global(), Key::Fixed("Reflect"))?;
        let keep = |name| self.get(reflect, Key::Fixed(name)).map(|function| self.keep(function));
        _ = self.natives.reflect.set([keep("get")?, keep("set")?]);
        Ok(())
    }

    /// The one object of a new class, for the adapter's own use.
    pub(super) fn hooked_object(
        &self,
        hooks: &'static qjs::JSClassExoticMethods,
        call: qjs::JSClassCall,
    ) -> Completion {
        let (class_name, exotic) = (c"Object".as_ptr(), ptr::from_ref(hooks).cast_mut());
        let class = qjs::JSClassDef { class_name, finalizer: None, gc_mark: None, call, exotic };
        // SAFETY: the runtime is live, the engine only reads the hooks, and the new object is owned.
        unsafe {
            let id = qjs::JS_NewClassID(self.runtime, &mut 0);
            self.check(qjs::JS_NewClass(self.runtime, id, &class))?;
            self.handles.complete(qjs::JS_NewObjectProtoClass(self.context, qjs::JS_NULL, id))
        }
    }

    pub(super) fn set_accessors(&self, class: u16, accessors: &[Accessor]) -> Completion<()> {
        let with_atom =
            |&accessor: &Accessor| Ok((self.handles.intern(accessor.name)?.atom, accessor));
        let accessors = accessors.iter().map(with_atom).collect::<Completion<_>>()?;
        let mut by_class = self.natives.accessors.borrow_mut();
        let length = by_class.len().max(usize::from(class) + 1);
        by_class.resize(length, None);
        by_class[usize::from(class)] = Some(accessors);
        Ok(())
    }

    #[inline]
    pub(super) fn new_native(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        if fields.is_empty() {
            let accessors =
                self.natives.accessors.borrow().get(usize::from(instance.class)).cloned();
            if let Some(Some(accessors)) = accessors {
                return self.assemble(prototype, instance, Extra::Accessors(accessors), &[]);
            }
        }
        self.new_with_fields(prototype, instance, fields)
    }

    #[inline(never)]
    fn new_with_fields(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        if let [(a, first), (b, second), (c, third)] = *fields
            && let (View::Number(first), View::Number(second), View::Number(third)) =
                (first.view(), second.view(), third.view())
        {
            let atom = |name| self.handles.intern(name).map(|name| name.atom);
            let numbers =
                Extra::Numbers([(atom(a)?, first), (atom(b)?, second), (atom(c)?, third)]);
            return self.assemble(prototype, instance, numbers, &[]);
        }
        self.assemble(prototype, instance, Extra::None, fields)
    }

    #[inline(always)]
    fn assemble(
        &self,
        prototype: Value,
        instance: Instance,
        extra: Extra,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        let class = self.natives.first_class
            + match extra {
                Extra::None => 0,
                Extra::Numbers(_) => 1,
                Extra::Accessors(_) => 2,
            };
        let (context, prototype) = (self.context, self.handles.live(prototype));
        // SAFETY: the prototype is live, and the class is registered.
        let create = move || unsafe { qjs::JS_NewObjectProtoClass(context, prototype, class) };
        let (handle, object) =
            self.build(u64::from(instance.class) + 2, create, fields, super::realm::READ_ONLY)?;
        let spare = self.natives.pool.0.borrow_mut().pop().unwrap_or_else(Box::new_uninit);
        let native = Box::into_raw(Box::write(spare, Native { instance, extra }));
        // SAFETY: the object is of one of our classes, whose finalizer takes the box back.
        unsafe { qjs::JS_SetOpaque(object, native.cast()) };
        Ok(handle)
    }

    /// Does what an ordinary object does with a property that it does not have itself: `which` is 0
    /// for `Reflect.get` and 1 for `Reflect.set`, and `rest` follows the key.
    #[cold]
    unsafe fn inherit(
        &self,
        which: usize,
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
                self.natives.reflect.get().map_or(Value::UNDEFINED, |reflect| reflect[which]);
            self.call(
                function,
                Value::UNDEFINED,
                &[target, key].into_iter().chain(rest).collect::<Vec<_>>(),
            )
        };
        self.serve(forward).map_or(qjs::JS_EXCEPTION, |result| self.handles.owned(result))
    }
}

unsafe extern "C" fn finalize(runtime: *mut qjs::JSRuntime, object: qjs::JSValue) {
    // SAFETY: the pointer is null or came from `Box::into_raw`, and is dropped once. The pool outlives
    // the runtime.
    unsafe {
        let native = qjs::JS_GetAnyOpaque(object, &mut 0).cast::<Native>();
        if !native.is_null() {
            native.drop_in_place();
            let empty = Box::from_raw(native.cast::<MaybeUninit<Native>>());
            let mut spare = (*qjs::JS_GetRuntimeOpaque(runtime).cast::<Pool>()).0.borrow_mut();
            if spare.len() < SPARE_BOXES {
                spare.push(empty);
            }
        }
    }
}

/// The Rust side of the object of a hook. Only the objects that pin a layout have none, and no script
/// sees those.
#[inline]
unsafe fn hooked<'a>(object: qjs::JSValue) -> Option<&'a Native> {
    // SAFETY: see the module's comment.
    unsafe { qjs::JS_GetAnyOpaque(object, &mut 0).cast::<Native>().as_ref() }
}

#[inline]
unsafe fn accessor<'a>(
    object: qjs::JSValue,
    atom: qjs::JSAtom,
) -> Option<(&'a Instance, &'a Accessor)> {
    // SAFETY: see the module's comment.
    let Native { instance, extra: Extra::Accessors(accessors) } = (unsafe { hooked(object)? })
    else {
        return None;
    };
    accessors.iter().find(|(own, _)| *own == atom).map(|(_, accessor)| (instance, accessor))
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
            return realm.inherit(0, object, atom, &[receiver]);
        };
        let scope = realm.handles.scope();
        let invocation = Invocation { this: Value::UNDEFINED, instance: Some(instance), args: &[] };
        realm
            .serve(|| realm.embedder.call(realm, accessor.get, &invocation))
            .map_or(qjs::JS_EXCEPTION, |result| scope.escape(result))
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
            let accepted = realm.inherit(1, object, atom, &[value, receiver]);
            return match qjs::JS_ToBool(context, accepted) {
                0 => refuse(context, flags),
                status => status,
            };
        };
        let mut scope = realm.handles.scope();
        let invocation = Invocation {
            this: Value::UNDEFINED,
            instance: Some(instance),
            args: &[scope.lend(value)],
        };
        realm.serve(|| realm.embedder.call(realm, accessor.set, &invocation)).map_or(-1, |_| 1)
    }
}

/// Fails a write: by throwing if the caller asks for that, as all module code does.
unsafe fn refuse(context: *mut qjs::JSContext, flags: c_int) -> c_int {
    if flags as u32 & (qjs::JS_PROP_THROW | qjs::JS_PROP_THROW_STRICT) == 0 {
        return 0;
    }
    // SAFETY: the context is live, and the format has no placeholders.
    unsafe { qjs::JS_ThrowTypeError(context, c"property is read-only".as_ptr()) };
    -1
}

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
            let (flags, value) = (super::realm::READ_ONLY, qjs::JS_NewFloat64(number));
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
