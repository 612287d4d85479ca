//! The tables that stand between the seam's handles and the engine's values.

use std::cell::{Cell, UnsafeCell};
use std::ffi::{c_int, c_void};
use std::{mem, ptr};

use rquickjs::qjs;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::engine::scope_rule::{OpenScope, debug_assert_innermost};
use crate::engine::{Completion, Handle, Thrown, Value, View};

/// Marks a handle as an index into `kept`, not `locals`.
const KEPT: u64 = 1 << 32;
const RECENT_NAMES: usize = 256;
const RECENT_SHAPES: usize = 32;

/// A fixed string, interned.
#[derive(Clone, Copy)]
pub(super) struct Interned {
    text: &'static str,
    pub atom: qjs::JSAtom,
    /// The index of its string in `kept`.
    string: u32,
}

impl Interned {
    pub fn string(self) -> Value {
        Value::string(Handle(KEPT | u64::from(self.string)))
    }
}

/// An engine value that is not a number. The engine's own type has a union, which the compiler copies
/// in one piece just after it was written in two, and that stalls the processor.
#[derive(Clone, Copy)]
struct Entry {
    pointer: *mut c_void,
    tag: c_int,
}

impl Entry {
    const UNDEFINED: Self = Self { pointer: ptr::null_mut(), tag: qjs::JS_TAG_UNDEFINED };

    /// The value must not be a number.
    #[inline]
    unsafe fn of(value: qjs::JSValue) -> Self {
        // SAFETY: both only read the value's own bits.
        unsafe { Self { pointer: qjs::JS_VALUE_GET_PTR(value), tag: qjs::JS_VALUE_GET_TAG(value) } }
    }

    #[inline]
    fn value(self) -> qjs::JSValue {
        qjs::JS_MKPTR(self.tag, self.pointer)
    }
}

/// Every value in here is owned, except the locals that a [`Scope`] was lent.
#[derive(Default)]
struct Tables {
    locals: Vec<Entry>,
    kept: Vec<Entry>,
    vacant: Vec<u32>,
    /// A running script may still be using these, so they are freed when the outermost scope ends.
    released: Vec<Entry>,
    names: FxHashMap<(usize, usize), Interned>,
    pinned_shapes: FxHashSet<u64>,
}

pub(super) struct Handles {
    runtime: *mut qjs::JSRuntime,
    context: *mut qjs::JSContext,
    tables: UnsafeCell<Tables>,
    depth: Cell<u32>,
    /// A direct-mapped cache in front of `pinned_shapes`.
    recent_shapes: [Cell<u64>; RECENT_SHAPES],
    /// A direct-mapped cache in front of `names`.
    recent: [Cell<Option<Interned>>; RECENT_NAMES],
}

/// Frees the handles made since it was opened.
pub(super) struct Scope<'a> {
    handles: &'a Handles,
    /// The locals from here are the scope's.
    start: usize,
    /// The locals from here are owned. Those before are a native call's, which the engine holds.
    owned: usize,
}

impl Scope<'_> {
    /// Gives a handle to a value that stays live for the whole scope. This comes before any other
    /// use of the scope.
    #[inline]
    pub unsafe fn lend(&mut self, live: qjs::JSValue) -> Value {
        // SAFETY: by the caller's promise; the scope will not free it.
        let value = unsafe { self.handles.adopt(live) };
        self.owned = self.handles.with(|t| t.locals.len());
        value
    }

    /// An owned reference to what `value` stands for, which outlives the scope.
    #[inline]
    pub fn escape(&self, value: Value) -> qjs::JSValue {
        // Usually the result is the only handle that was made, and its reference is handed over.
        let is_only = |t: &Tables, Handle(index)| {
            index == self.owned as u64 && t.locals.len() == self.owned + 1
        };
        let only =
            |handle| self.handles.with(|t| if is_only(t, handle) { t.locals.pop() } else { None });
        match value.handle() {
            Some(handle) => only(handle).unwrap_or_else(|| self.handles.duplicate(handle)).value(),
            None => primitive(value),
        }
    }
}

impl Drop for Scope<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.handles.with(|t| t.locals.len()) > self.owned {
            self.handles.free_locals_from(self.owned);
        }
        if self.owned > self.start {
            self.handles.with(|t| t.locals.truncate(self.start));
        }
    }
}

#[inline]
fn primitive(value: Value) -> qjs::JSValue {
    match value.view() {
        View::Number(number) => qjs::JS_NewFloat64(number),
        View::Bool(flag) => qjs::JS_MKVAL(qjs::JS_TAG_BOOL, flag.into()),
        View::Null => qjs::JS_NULL,
        _ => qjs::JS_UNDEFINED,
    }
}

impl Handles {
    /// The runtime and the context must stay live until [`Self::free_all`].
    pub unsafe fn new(runtime: *mut qjs::JSRuntime, context: *mut qjs::JSContext) -> Self {
        Self {
            runtime,
            context,
            tables: UnsafeCell::default(),
            depth: Cell::new(0),
            recent_shapes: [const { Cell::new(0) }; _],
            recent: [const { Cell::new(None) }; _],
        }
    }

    #[inline]
    fn with<R>(&self, body: impl FnOnce(&mut Tables) -> R) -> R {
        // SAFETY: this is private, the type is not `Sync`, and no body in this file calls the engine
        // or `with`, so the reference is the only one.
        body(unsafe { &mut *self.tables.get() })
    }

    /// The value must have just been taken out of the tables, which owned it.
    #[inline]
    unsafe fn free(&self, owned: Entry) {
        // SAFETY: by the caller's promise.
        unsafe { qjs::JS_FreeValueRT(self.runtime, owned.value()) }
    }

    #[inline(never)]
    fn free_locals_from(&self, first: usize) {
        while let Some(value) =
            self.with(|t| if t.locals.len() > first { t.locals.pop() } else { None })
        {
            // SAFETY: callers pass the index from which the locals are owned.
            unsafe { self.free(value) };
        }
    }

    #[cold]
    fn free_released(&self) {
        while let Some(value) = self.with(|t| t.released.pop()) {
            // SAFETY: the table owned it.
            unsafe { self.free(value) };
        }
    }

    #[inline]
    pub fn scope(&self) -> Scope<'_> {
        let start = self.with(|t| t.locals.len());
        Scope { handles: self, start, owned: start }
    }

    /// Runs `body` in a scope that Rust opens, which may be the outermost.
    #[inline(always)]
    pub fn enter<R>(&self, body: impl FnOnce() -> R) -> R {
        struct Depth<'a>(&'a Handles);
        impl Drop for Depth<'_> {
            #[inline]
            fn drop(&mut self) {
                let Self(handles) = self;
                handles.depth.set(handles.depth.get() - 1);
                if !handles.with(|t| t.released.is_empty()) && handles.depth.get() == 0 {
                    handles.free_released();
                }
            }
        }
        self.depth.set(self.depth.get() + 1);
        let (_open, _depth, _scope) = (OpenScope::of(self), Depth(self), self.scope());
        body()
    }

    /// The live value behind a handle. One that has run out gives `undefined` or some other live
    /// value; debug builds notice the first case.
    #[inline]
    pub fn at(&self, Handle(index): Handle) -> qjs::JSValue {
        debug_assert_innermost(self);
        self.with(|t| {
            let table = if index & KEPT == 0 { &t.locals } else { &t.kept };
            debug_assert!((index as u32 as usize) < table.len(), "a handle outlived its scope");
            table.get(index as u32 as usize).copied().unwrap_or(Entry::UNDEFINED)
        })
        .value()
    }

    /// The live value that `value` stands for.
    #[inline]
    pub fn live(&self, value: Value) -> qjs::JSValue {
        value.handle().map_or_else(|| primitive(value), |handle| self.at(handle))
    }

    /// A new owned reference to what `value` stands for.
    #[inline]
    pub fn owned(&self, value: Value) -> qjs::JSValue {
        value.handle().map_or_else(|| primitive(value), |handle| self.duplicate(handle).value())
    }

    #[inline]
    fn duplicate(&self, handle: Handle) -> Entry {
        // SAFETY: the value is live.
        unsafe { Entry::of(qjs::JS_DupValue(self.context, self.at(handle))) }
    }

    /// Gives a handle to an owned value, which the current scope frees.
    #[inline(always)]
    pub unsafe fn adopt(&self, owned: qjs::JSValue) -> Value {
        // SAFETY: by the caller's promise. Each payload is read as its tag says.
        unsafe {
            let local = || self.push(owned);
            match qjs::JS_VALUE_GET_NORM_TAG(owned) {
                qjs::JS_TAG_OBJECT => Value::object(local()),
                qjs::JS_TAG_INT => Value::number(qjs::JS_VALUE_GET_INT(owned).into()),
                qjs::JS_TAG_FLOAT64 => Value::number(qjs::JS_VALUE_GET_FLOAT64(owned)),
                qjs::JS_TAG_BOOL => Value::bool(qjs::JS_VALUE_GET_BOOL(owned)),
                qjs::JS_TAG_NULL => Value::NULL,
                qjs::JS_TAG_UNDEFINED | qjs::JS_TAG_UNINITIALIZED => Value::UNDEFINED,
                qjs::JS_TAG_STRING | qjs::JS_TAG_STRING_ROPE => Value::string(local()),
                _ => Value::other(local()),
            }
        }
    }

    /// As [`Self::adopt`], for a value that is not a number.
    #[inline]
    unsafe fn push(&self, owned: qjs::JSValue) -> Handle {
        // SAFETY: by the caller's promise.
        let entry = unsafe { Entry::of(owned) };
        let handle = self.with(|t| {
            t.locals.push(entry);
            Handle(t.locals.len() as u64 - 1)
        });
        // This comes last, so that the scope still frees the value if it fails.
        debug_assert_innermost(self);
        handle
    }

    /// [`Self::complete`] for a call that returns an object.
    #[inline]
    pub unsafe fn complete_object(&self, returned: qjs::JSValue) -> Completion {
        // SAFETY: by the caller's promise.
        unsafe {
            if qjs::JS_IsObject(returned) {
                Ok(Value::object(self.push(returned)))
            } else {
                Err(self.exception())
            }
        }
    }

    /// Adopts what an engine call returned: an owned value, or the marker of a pending exception.
    #[inline]
    pub unsafe fn complete(&self, returned: qjs::JSValue) -> Completion {
        // SAFETY: by the caller's promise.
        unsafe {
            if qjs::JS_IsException(returned) {
                Err(self.exception())
            } else {
                Ok(self.adopt(returned))
            }
        }
    }

    /// Takes the pending exception.
    #[cold]
    pub fn exception(&self) -> Thrown {
        // SAFETY: the context is live, and hands its reference over.
        Thrown(unsafe { self.adopt(qjs::JS_GetException(self.context)) })
    }

    fn store(&self, owned: Entry) -> u32 {
        self.with(|t| match t.vacant.pop() {
            Some(index) => {
                t.kept[index as usize] = owned;
                index
            }
            None => {
                t.kept.push(owned);
                t.kept.len() as u32 - 1
            }
        })
    }

    pub fn keep(&self, value: Value) -> Value {
        value.map_handle(|handle| Handle(KEPT | u64::from(self.store(self.duplicate(handle)))))
    }

    pub fn release(&self, value: Value) {
        if let Some(Handle(index)) = value.handle()
            && index & KEPT != 0
        {
            self.with(|t| {
                if let Some(slot) = t.kept.get_mut(index as u32 as usize) {
                    t.released.push(mem::replace(slot, Entry::UNDEFINED));
                    t.vacant.push(index as u32);
                }
            });
        }
    }

    #[inline]
    pub fn intern(&self, text: &'static str) -> Completion<Interned> {
        let recent =
            &self.recent[text.as_ptr().addr().wrapping_add(text.len() << 3) % RECENT_NAMES];
        match recent.get() {
            Some(name) if ptr::eq(name.text, text) => Ok(name),
            _ => self.intern_slowly(text).inspect(|name| recent.set(Some(*name))),
        }
    }

    #[inline(never)]
    fn intern_slowly(&self, text: &'static str) -> Completion<Interned> {
        let key = (text.as_ptr().addr(), text.len());
        if let Some(name) = self.with(|t| t.names.get(&key).copied()) {
            return Ok(name);
        }
        // SAFETY: the text is valid for its length. The atom and the string go into the tables.
        let name = unsafe {
            let atom = qjs::JS_NewAtomLen(self.context, text.as_ptr().cast(), text.len() as _);
            let string = if atom == 0 {
                qjs::JS_EXCEPTION
            } else {
                qjs::JS_AtomToString(self.context, atom)
            };
            if qjs::JS_IsException(string) {
                qjs::JS_FreeAtom(self.context, atom);
                return Err(self.exception());
            }
            Interned { text, atom, string: self.store(Entry::of(string)) }
        };
        self.with(|t| t.names.insert(key, name));
        Ok(name)
    }

    /// Says whether this is the first object with the layout that `signature` stands for.
    #[inline]
    pub fn is_new_shape(&self, signature: u64) -> bool {
        let recent = &self.recent_shapes[(signature ^ signature >> 17) as usize % RECENT_SHAPES];
        recent.replace(signature) != signature && self.with(|t| t.pinned_shapes.insert(signature))
    }

    /// Gives up every reference. No script may be running.
    pub unsafe fn free_all(&mut self) {
        let Tables { locals, kept, released, names, .. } = mem::take(self.tables.get_mut());
        for value in locals.into_iter().chain(kept).chain(released) {
            // SAFETY: with no scope open, the tables owned every value.
            unsafe { self.free(value) }
        }
        for name in names.values() {
            // SAFETY: the table owned the atom.
            unsafe { qjs::JS_FreeAtom(self.context, name.atom) }
        }
    }
}
