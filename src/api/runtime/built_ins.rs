//! Takes from the language's built-ins what the game's older engine lacks.
//!
//! This runs for every realm, so it deletes by name: listing what is there would cost more, and
//! make QuickJS build each function that it would otherwise build on first use.

use super::faults;
use crate::Engine;
use crate::api::binding::context::RealmContext;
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

/// Follows `path` from the global object; `undefined` if it leads nowhere.
pub(crate) fn built_in(cx: RealmContext<'_>, path: &[&'static str]) -> Completion {
    path.iter().try_fold(cx.realm.global(), |object, name| match object.view() {
        View::Undefined => Ok(object),
        _ => cx.realm.get(object, Key::Fixed(name)),
    })
}

pub(super) fn match_the_games_built_ins(cx: RealmContext<'_>) -> Completion<()> {
    let (realm, engine) = (cx.realm, cx.script.session.settings.engine);
    let delete_property = built_in(cx, &["Reflect", "deleteProperty"])?;
    let delete = |object: Value, key| match object.view() {
        View::Object(_) => realm.call(delete_property, Value::UNDEFINED, &[object, key]).map(drop),
        _ => Ok(()),
    };
    let delete_all = |&(path, names): &(&[&'static str], &[&str])| {
        let object = built_in(cx, path)?;
        names.iter().try_for_each(|name| delete(object, realm.string(name)?))
    };
    let iterator = built_in(cx, &["Iterator", "prototype"])?;
    delete(iterator, built_in(cx, &["Symbol", "dispose"])?)?;
    delete(iterator, built_in(cx, &["Symbol", "toStringTag"])?)?;
    NEWER.iter().try_for_each(delete_all)?;
    if engine != Engine::Deno {
        NEEDED_BY_V8.iter().try_for_each(delete_all)?;
    }
    if engine != Engine::QuickJs {
        delete_all(&(&["RegExp"], LAST_MATCH))?;
        add_internal_error(cx)?;
    }
    if !cx.script.pack.allows_eval() {
        delete_all(&(&[], &["eval"]))?;
        refuse_code_from_strings(cx)?;
    }
    Ok(())
}

/// Puts a constructor in the place of the one that `prototype` had.
fn replace_constructor(
    cx: RealmContext<'_>,
    name: &'static str,
    prototype: Value,
    body: fn(RealmContext<'_>, &Invocation<'_>) -> Result<Value>,
) -> Completion {
    let constructor = cx.function(name, 1, FreeFunction::BareConstructor(body))?;
    cx.realm.define(constructor, Key::Fixed("prototype"), Property::Hidden(prototype))?;
    cx.realm.define(prototype, Key::Fixed("constructor"), Property::Hidden(constructor))?;
    Ok(constructor)
}

/// The four function constructors can be reached only through their prototypes and `Function`.
fn refuse_code_from_strings(cx: RealmContext<'_>) -> Completion<()> {
    let refuse: fn(RealmContext<'_>, &Invocation<'_>) -> _ =
        |cx, _| Err(faults::code_from_string(cx).into());
    let prototype = built_in(cx, &["Function", "prototype"])?;
    let function = replace_constructor(cx, "Function", prototype, refuse)?;
    cx.realm.define(cx.realm.global(), Key::Fixed("Function"), Property::Hidden(function))?;
    let names = ["AsyncFunction", "GeneratorFunction", "AsyncGeneratorFunction"];
    for (name, prototype) in names.into_iter().zip(cx.realm.coroutine_prototypes()?) {
        replace_constructor(cx, name, prototype, refuse)?;
    }
    Ok(())
}

fn add_internal_error(cx: RealmContext<'_>) -> Completion<()> {
    const NAME: &str = "InternalError";
    let (realm, error) = (cx.realm, cx.intrinsics().error);
    let prototype = realm.record(&[])?;
    realm.set_prototype(prototype, realm.get(error, Key::Fixed("prototype"))?)?;
    realm.define(prototype, Key::Fixed("name"), Property::Hidden(realm.string(NAME)?))?;
    realm.define(prototype, Key::Fixed("message"), Property::Hidden(realm.string("")?))?;
    let constructor = replace_constructor(cx, NAME, prototype, |cx, call| {
        let class = if call.this.is_nullish() { built_in(cx, &[NAME])? } else { call.this };
        let error = cx.realm.construct(cx.intrinsics().error, call.args)?;
        cx.realm.set_prototype(error, cx.realm.get(class, Key::Fixed("prototype"))?)?;
        Ok(error)
    })?;
    realm.set_prototype(constructor, error)?;
    realm.define(realm.global(), Key::Fixed(NAME), Property::Hidden(constructor))
}
