//! Native objects: their three engine classes, and the Rust side that each carries.
//!
//! A class with hooks costs QuickJS less than real properties do, so two of the classes have them.
//! To a script, all three behave as ordinary objects.

use std::cell::{OnceCell, UnsafeCell};
use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::ptr::{self, NonNull};
use std::rc::Rc;

use rquickjs::qjs;

use super::{QuickJs, accessor_hooks, number_hooks};
use crate::engine::{Accessor, Completion, Instance, Value, View};

/// Enough boxes for a loop that makes and drops objects never to reach the allocator.
const SPARE_BOXES: usize = 512;

/// What the opaque pointer of a native object points at.
pub(super) struct Native {
    pub instance: Instance,
    pub extra: Extra,
}

type Accessors = [(qjs::JSAtom, Accessor)];

#[derive(Clone, Copy)]
pub(super) enum Extra {
    None,
    /// Three read-only properties of its own, such as a block's coordinates.
    Numbers([(qjs::JSAtom, f64); 3]),
    /// Accessors that are called without looking at the prototype. [`Natives`] owns them.
    Accessors(NonNull<Accessors>),
}

/// Empty boxes, to be used again. The runtime's opaque pointer points at this.
#[derive(Default)]
#[expect(clippy::vec_box, reason = "the boxes are what is being reused")]
struct Pool(UnsafeCell<Vec<Box<MaybeUninit<Native>>>>);

impl Pool {
    #[inline]
    fn take(&self) -> Box<MaybeUninit<Native>> {
        // SAFETY: the type is not `Sync`, and neither of its methods runs other code meanwhile.
        unsafe { &mut *self.0.get() }.pop().unwrap_or_else(Box::new_uninit)
    }

    #[inline]
    fn give_back(&self, empty: Box<MaybeUninit<Native>>) {
        // SAFETY: as in `take`.
        let spare = unsafe { &mut *self.0.get() };
        if spare.len() < SPARE_BOXES {
            spare.push(empty);
        }
    }
}

pub(super) struct Natives {
    /// The plain class; the one with numbers and the one with accessors follow it.
    first_class: qjs::JSClassID,
    /// By the class of the instance; empty for most. None is ever replaced.
    accessors: elsa::FrozenVec<Box<OnceCell<Box<Accessors>>>>,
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

impl Natives {
    /// Registers the classes with a live runtime, which must be freed before the result is dropped.
    pub unsafe fn register(runtime: *mut qjs::JSRuntime) -> Option<Self> {
        let pool = Rc::new(Pool::default());
        let ids = [ptr::null(), &raw const number_hooks::HOOKS, &raw const accessor_hooks::HOOKS]
            .map(|hooks| {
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
        Some(Self { first_class, accessors: Default::default(), pool })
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
        let by_class = &self.natives.accessors;
        (by_class.len()..=class.into()).for_each(|_| by_class.push(Box::default()));
        _ = by_class[class.into()].set(accessors);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn new_native(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        match *fields {
            [] => self.new_without_fields(prototype, instance),
            [(a, first), (b, second), (c, third)]
                if let (View::Number(first), View::Number(second), View::Number(third)) =
                    (first.view(), second.view(), third.view()) =>
            {
                let atom = |name| self.handles.intern(name).map(|name| name.atom);
                let numbers = [(atom(a)?, first), (atom(b)?, second), (atom(c)?, third)];
                self.assemble(prototype, instance, Extra::Numbers(numbers), &[])
            }
            _ => self.new_plain(prototype, instance, fields),
        }
    }

    #[inline(always)]
    fn new_without_fields(&self, prototype: Value, instance: Instance) -> Completion {
        match self.natives.accessors.get(instance.class.into()).and_then(OnceCell::get) {
            Some(own) => {
                self.assemble(prototype, instance, Extra::Accessors(NonNull::from_ref(own)), &[])
            }
            None => self.new_plain(prototype, instance, &[]),
        }
    }

    #[inline(never)]
    fn new_plain(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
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
        // SAFETY: the prototype is live, and the class is one of ours, whose finalizer takes the box back.
        unsafe {
            let create = move || qjs::JS_NewObjectProtoClass(context, prototype, class);
            let signature = u64::from(instance.class) + 2;
            let (handle, object) =
                self.build(signature, create, fields, super::layouts::READ_ONLY)?;
            let native = Box::write(self.natives.pool.take(), Native { instance, extra });
            qjs::JS_SetOpaque(object, Box::into_raw(native).cast());
            Ok(handle)
        }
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
            (*qjs::JS_GetRuntimeOpaque(runtime).cast::<Pool>()).give_back(empty);
        }
    }
}

/// The Rust side of the object of a hook. Only the objects that pin a layout have none, and no script
/// sees those.
#[inline]
pub(super) unsafe fn hooked<'a>(object: qjs::JSValue) -> Option<&'a Native> {
    // SAFETY: the caller passes a live object of one of our classes.
    unsafe { qjs::JS_GetAnyOpaque(object, &mut 0).cast::<Native>().as_ref() }
}

/// Fails a write: by throwing if the caller asks for that, as all module code does.
pub(super) unsafe fn refuse(context: *mut qjs::JSContext, flags: c_int) -> c_int {
    if flags as u32 & (qjs::JS_PROP_THROW | qjs::JS_PROP_THROW_STRICT) == 0 {
        return 0;
    }
    // SAFETY: the context is live, and the format has no placeholders.
    unsafe { qjs::JS_ThrowTypeError(context, c"property is read-only".as_ptr()) };
    -1
}
