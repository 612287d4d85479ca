//! What every engine offers, and what it may ask of the bridge.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use super::{AnyRealm, Handle, Value, View};

/// A value that a script threw, or that a native function throws.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thrown(pub Value);

pub(crate) type Completion<T = Value> = Result<T, Thrown>;

/// A property name. Fixed ones are interned by address, so they cost no hashing of text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Key<'a> {
    Fixed(&'static str),
    Text(&'a str),
    Index(u32),
}

/// How [`Realm::define`] defines a property.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Property {
    /// Writable, enumerable and configurable, as by assignment.
    Plain(Value),
    /// Writable and configurable but not enumerable.
    Hidden(Value),
    /// Enumerable only.
    ReadOnly(Value),
    /// Enumerable and configurable.
    Accessor { get: Value, set: Value },
}

/// What sort of object a value is, found without running script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Array,
    Function,
    Promise,
    Error,
    Other,
}

/// The Rust side of a native object, out of any script's reach.
#[derive(Clone)]
pub(crate) struct Instance {
    pub class: u16,
    /// Dropped when the engine collects the object, so its destructor must not use the realm.
    pub data: Rc<dyn Any>,
}

/// Names a native function to the [`Embedder`]. Below 2¹⁵, which is what QuickJS can store.
pub(crate) type NativeId = u16;

/// The native functions behind a property.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "not every adapter needs it")]
pub(crate) struct Accessor {
    pub name: &'static str,
    pub get: NativeId,
    pub set: NativeId,
}

/// One call of a native function.
pub(crate) struct Invocation<'a> {
    /// The receiver. For a constructor: `new.target`, or `undefined` if called without `new`.
    pub this: Value,
    /// The receiver's Rust side, if it is a native object.
    pub instance: Option<&'a Instance>,
    pub args: &'a [Value],
}

/// A position in the code that the engine was given, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub module: String,
    pub line: u32,
    pub column: u32,
}

impl Frame {
    /// Reads the script frames of a `stack` text with lines like `at name (file:line:column)`.
    pub(super) fn parse_stack(stack: &str) -> Vec<Self> {
        let parse = |line: &str| {
            let line = line.trim_start().strip_prefix("at ")?;
            let place = match line.strip_suffix(')') {
                Some(named) => named.split_once(" (")?.1,
                None => line,
            };
            let (rest, column) = place.rsplit_once(':')?;
            let (module, line) = rest.rsplit_once(':')?;
            Some(Self {
                module: module.to_owned(),
                line: line.parse().ok()?,
                column: column.parse().ok()?,
            })
        };
        stack.lines().filter_map(parse).collect()
    }
}

/// The contents of a module.
pub(crate) enum ModuleBody {
    Code(Arc<str>),
    /// Ready-made exports.
    Exports(Vec<(&'static str, Value)>),
}

/// The bridge, as an engine sees it. Each call has a scope of its own, and may re-enter the realm.
pub(crate) trait Embedder {
    fn call(&self, realm: &AnyRealm, native: NativeId, invocation: &Invocation<'_>) -> Completion;

    /// Names the module that `importer` means. Equal names are one module.
    fn resolve(&self, realm: &AnyRealm, importer: &str, specifier: &str) -> Completion<Arc<str>>;

    /// Supplies a module that `resolve` named; asked once for each name.
    fn load(&self, realm: &AnyRealm, name: &str) -> Completion<ModuleBody>;
}

/// One isolated runtime with one global object.
///
/// Every method but `scope`, `release`, `has_pending` and `memory_used` is called inside a scope or
/// an [`Embedder`] call. Scopes nest, also through other realms, but only the realm of the innermost
/// may be used; debug builds check that. Once the realm's [`Watch`](super::Watch) has tripped, running script ends as soon as
/// the engine allows.
pub(crate) trait Realm {
    /// Runs `body` once, and then frees the handles that it made.
    fn scope(&self, body: &mut dyn FnMut());
    /// Gives a handle that lasts until it is released or the realm is dropped.
    fn keep(&self, value: Value) -> Value;
    fn release(&self, kept: Value);

    fn global(&self) -> Value;
    /// The prototypes of async, generator and async generator functions, which no global leads to.
    fn coroutine_prototypes(&self) -> Completion<[Value; 3]>;
    fn string(&self, text: &str) -> Completion;
    /// A string that is made once for each realm.
    fn fixed_string(&self, text: &'static str) -> Completion;
    /// Shows a string's text to `reader`, with U+FFFD for lone surrogates.
    fn read_string(&self, string: Handle, reader: &mut dyn FnMut(&str)) -> Completion<()>;
    fn array(&self, items: &[Value]) -> Completion;
    /// A plain object. Inherited setters are not run.
    fn record(&self, fields: &[(&'static str, Value)]) -> Completion;
    /// A native object with a kept `prototype`, and `fields` as read-only properties of its own.
    fn instance(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion;
    /// Lets the engine call these accessors of a class's prototype without looking there, and so
    /// without a `this`, if that is faster. A script that replaces one may then go unnoticed.
    fn cache_accessors(&self, class: u16, accessors: &[Accessor]) -> Completion<()> {
        let _ = (class, accessors);
        Ok(())
    }
    /// A function that calls the embedder. A constructor returns the object that it made.
    fn function(
        &self,
        name: &str,
        length: u8,
        native: NativeId,
        is_constructor: bool,
    ) -> Completion;

    fn sort(&self, object: Handle) -> Sort;
    fn instance_of(&self, object: Handle) -> Option<Instance>;
    /// Compares as `===` does.
    fn same(&self, left: Value, right: Value) -> bool;
    /// A number that stays the same for one object, and that few others have.
    fn identity_hash(&self, object: Handle) -> u64;
    fn get(&self, object: Value, key: Key<'_>) -> Completion;
    fn define(&self, object: Value, key: Key<'_>, property: Property) -> Completion<()>;
    fn set_prototype(&self, object: Value, prototype: Value) -> Completion<()>;
    /// Calls a function. Promise jobs that it queues stay queued.
    fn call(&self, function: Value, this: Value, args: &[Value]) -> Completion;
    fn construct(&self, constructor: Value, args: &[Value]) -> Completion;

    /// Resolves `specifier` for the importer `""`, evaluates it, and gives a promise of the end of that.
    /// The promise is not reported by `take_rejection`.
    fn import(&self, specifier: &str) -> Completion;
    /// How a promise has settled, if it has.
    fn settled(&self, promise: Value) -> Option<Completion>;
    /// Whether there is a promise job to run or a rejection to take.
    fn has_pending(&self) -> bool;
    /// Runs promise jobs, at least one if there is any, and says whether there was.
    fn run_jobs(&self) -> Completion<bool>;
    /// The reason of the oldest rejected promise that still has no handler.
    fn take_rejection(&self) -> Option<Value>;

    /// Where `error` was made or, without one, where the script is now; innermost first. An
    /// engine that stops a script by throwing `undefined` gives for that where it was stopped.
    fn frames(&self, error: Option<Value>) -> Vec<Frame>;
    /// The size of the script heap in bytes, if the engine can tell.
    fn memory_used(&self) -> Option<usize>;
}

impl dyn Realm + '_ {
    /// [`Realm::scope`] for a body that returns something.
    #[inline(always)]
    pub fn scoped<R>(&self, body: impl FnOnce() -> R) -> R {
        let (mut body, mut result) = (Some(body), None);
        self.scope(&mut || result = body.take().map(|body| body()));
        result.expect("a scope runs its body once")
    }

    /// The script frames in an error's `stack`.
    #[cfg(any(feature = "boa", feature = "deno-adapter"))]
    pub(super) fn stack_of(&self, error: Value) -> Vec<Frame> {
        self.get(error, Key::Fixed("stack")).map(|stack| self.frames_in(stack)).unwrap_or_default()
    }

    pub(super) fn frames_in(&self, stack: Value) -> Vec<Frame> {
        match stack.view() {
            View::String(stack) => self.with_text(stack, Frame::parse_stack).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// [`Realm::read_string`] for a reader that returns something.
    #[inline]
    pub fn with_text<R>(&self, string: Handle, reader: impl FnOnce(&str) -> R) -> Completion<R> {
        let (mut reader, mut result) = (Some(reader), None);
        self.read_string(string, &mut |text| result = reader.take().map(|reader| reader(text)))?;
        Ok(result.expect("a string is shown once"))
    }
}
