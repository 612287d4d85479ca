//! Takes from the language's built-ins what the game's older engine lacks.
//!
//! This runs for every realm, so it deletes by name: listing what is there would cost more, and
//! make QuickJS build each function that it would otherwise build on first use.

use crate::Engine;
use crate::api::binding::call::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::binding::throw::Result;
use crate::engine::{Completion, Invocation, Key, Property, Value, View};

/// What some engine has and the game does not: the path to an object, and its members to delete.
/// The global object comes last, since the other paths start there.
#[rustfmt::skip]
const NEWER: &[(&[&str], &[&str])] = &[
    (&["Array"], &["fromAsync"]),
    (&["ArrayBuffer", "prototype"], &[
        "detached", "immutable", "maxByteLength", "resizable", "resize", "sliceToImmutable",
        "transfer", "transferToFixedLength", "transferToImmutable",
    ]),
    (&["BigInt", "prototype"], &["toLocaleString"]),
    (&["DataView", "prototype"], &["getFloat16", "setFloat16"]),
    (&["Date", "prototype"], &["toTemporalInstant"]),
    (&["Error"], &["captureStackTrace", "isError", "prepareStackTrace"]),
    (&["Function", "prototype"], &["columnNumber"]),
    (&["Iterator", "prototype"], &[
        "chunks", "constructor", "drop", "every", "filter", "find", "flatMap", "forEach", "includes",
        "join", "map", "reduce", "some", "take", "toArray", "windows",
    ]),
    (&["JSON"], &["isRawJSON", "rawJSON"]),
    (&["Map", "prototype"], &["getOrInsert", "getOrInsertComputed"]),
    (&["Math"], &["f16round", "sumPrecise"]),
    (&["Promise"], &["try"]),
    (&["RegExp"], &["escape"]),
    (&["Set", "prototype"], &[
        "difference", "intersection", "isDisjointFrom", "isSubsetOf", "isSupersetOf",
        "symmetricDifference", "union",
    ]),
    (&["SharedArrayBuffer", "prototype"], &["grow", "growable", "maxByteLength"]),
    (&["Uint8Array"], &["fromBase64", "fromHex"]),
    (&["Uint8Array", "prototype"], &["setFromBase64", "setFromHex", "toBase64", "toHex"]),
    (&["WeakMap", "prototype"], &["getOrInsert", "getOrInsertComputed"]),
    (&[], &[
        "AsyncDisposableStack", "Atomics", "DOMException", "DisposableStack", "Float16Array", "Intl",
        "Iterator", "SuppressedError", "Temporal", "TypedArray", "WebAssembly", "atob", "btoa",
        "performance", "queueMicrotask",
    ]),
];

/// Without these, V8 records no stacks and leaves its fast path for regular expressions.
const NEEDED_BY_V8: &[(&[&str], &[&str])] =
    &[(&["Error"], &["stackTraceLimit"]), (&["RegExp", "prototype"], &["unicodeSets"])];

/// Statics of `RegExp` that QuickJS never had.
#[rustfmt::skip]
const LAST_MATCH: &[&str] = &[
    "$1", "$2", "$3", "$4", "$5", "$6", "$7", "$8", "$9", "$_", "$&", "$+", "$`", "$'", "input",
    "lastMatch", "lastParen", "leftContext", "rightContext",
];

impl RealmContext<'_> {
    /// Follows `path` from the global object; `undefined` if it leads nowhere.
    pub(crate) fn built_in(self, path: &[&'static str]) -> Completion {
        path.iter().try_fold(self.realm.global(), |object, name| match object.view() {
            View::Undefined => Ok(object),
            _ => self.realm.get(object, Key::Fixed(name)),
        })
    }

    pub(crate) fn match_the_games_built_ins(self) -> Completion<()> {
        let (realm, engine) = (self.realm, self.script.session.settings.engine);
        let delete_property = self.built_in(&["Reflect", "deleteProperty"])?;
        let delete = |object: Value, key| match object.view() {
            View::Object(_) => {
                realm.call(delete_property, Value::UNDEFINED, &[object, key]).map(drop)
            }
            _ => Ok(()),
        };
        let delete_all = |&(path, names): &(&[&'static str], &[&str])| {
            let object = self.built_in(path)?;
            names.iter().try_for_each(|name| delete(object, realm.string(name)?))
        };
        let iterator = self.built_in(&["Iterator", "prototype"])?;
        delete(iterator, self.built_in(&["Symbol", "dispose"])?)?;
        delete(iterator, self.built_in(&["Symbol", "toStringTag"])?)?;
        NEWER.iter().try_for_each(delete_all)?;
        if engine != Engine::Deno {
            NEEDED_BY_V8.iter().try_for_each(delete_all)?;
        }
        if engine != Engine::QuickJs {
            delete_all(&(&["RegExp"], LAST_MATCH))?;
            self.add_internal_error()?;
        }
        if !self.script.pack.allows_eval() {
            delete_all(&(&[], &["eval"]))?;
            self.refuse_code_from_strings()?;
        }
        Ok(())
    }

    /// Puts a constructor in the place of the one that `prototype` had.
    fn replace_constructor(
        self,
        name: &'static str,
        prototype: Value,
        body: fn(RealmContext<'_>, &Invocation<'_>) -> Result<Value>,
    ) -> Completion {
        let constructor = self.function(name, 1, FreeFunction::BareConstructor(body))?;
        self.realm.define(constructor, Key::Fixed("prototype"), Property::Hidden(prototype))?;
        self.realm.define(prototype, Key::Fixed("constructor"), Property::Hidden(constructor))?;
        Ok(constructor)
    }

    /// The four function constructors can be reached only through their prototypes and `Function`.
    fn refuse_code_from_strings(self) -> Completion<()> {
        let refuse: fn(RealmContext<'_>, &Invocation<'_>) -> _ =
            |cx, _| Err(cx.code_from_string().into());
        let prototype = self.built_in(&["Function", "prototype"])?;
        let function = self.replace_constructor("Function", prototype, refuse)?;
        self.realm.define(
            self.realm.global(),
            Key::Fixed("Function"),
            Property::Hidden(function),
        )?;
        let names = ["AsyncFunction", "GeneratorFunction", "AsyncGeneratorFunction"];
        for (name, prototype) in names.into_iter().zip(self.realm.coroutine_prototypes()?) {
            self.replace_constructor(name, prototype, refuse)?;
        }
        Ok(())
    }

    fn add_internal_error(self) -> Completion<()> {
        const NAME: &str = "InternalError";
        let (realm, error) = (self.realm, self.intrinsics().error);
        let prototype = realm.record(&[])?;
        realm.set_prototype(prototype, realm.get(error, Key::Fixed("prototype"))?)?;
        realm.define(prototype, Key::Fixed("name"), Property::Hidden(realm.string(NAME)?))?;
        realm.define(prototype, Key::Fixed("message"), Property::Hidden(realm.string("")?))?;
        let constructor = self.replace_constructor(NAME, prototype, |cx, call| {
            let class = if call.this.is_nullish() { cx.built_in(&[NAME])? } else { call.this };
            let error = cx.realm.construct(cx.intrinsics().error, call.args)?;
            cx.realm.set_prototype(error, cx.realm.get(class, Key::Fixed("prototype"))?)?;
            Ok(error)
        })?;
        realm.set_prototype(constructor, error)?;
        realm.define(realm.global(), Key::Fixed(NAME), Property::Hidden(constructor))
    }
}
