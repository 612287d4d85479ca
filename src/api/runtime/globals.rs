//! The global object: what the bridge takes from it, and what it adds.

use std::hash::BuildHasher;

use super::built_ins;
use super::console;
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::engine::{Completion, Key, Property, Value};
use crate::host::Random;

/// Parts of the language, kept before any script could replace them.
pub(crate) struct Intrinsics {
    pub error: Value,
    type_error: Value,
    reference_error: Value,
    range_error: Value,
    syntax_error: Value,
    pub string: Value,
    unbox_string: Value,
    object: Value,
    pub keys: Value,
    define_property: Value,
    iterator: Value,
    pub promise: Value,
    pub with_resolvers: Value,
    parse_json: Value,
}

impl Intrinsics {
    pub fn error_class(&self, name: &str) -> Option<Value> {
        match name {
            "Error" => Some(self.error),
            "TypeError" => Some(self.type_error),
            "ReferenceError" => Some(self.reference_error),
            "RangeError" => Some(self.range_error),
            "SyntaxError" => Some(self.syntax_error),
            _ => None,
        }
    }
}

/// A promise that Rust settles, by calling one of its functions.
pub(crate) struct Deferred {
    pub promise: Value,
    pub resolve: Value,
    pub reject: Value,
}

/// Sets up the global object. It comes before anything else in a realm.
pub(super) fn install_globals(cx: RealmContext<'_>) -> Completion<()> {
    let realm = cx.realm;
    let keep = |path: &[&'static str]| built_ins::built_in(cx, path).map(|value| realm.keep(value));
    _ = cx.script.intrinsics.set(Intrinsics {
        error: keep(&["Error"])?,
        type_error: keep(&["TypeError"])?,
        reference_error: keep(&["ReferenceError"])?,
        range_error: keep(&["RangeError"])?,
        syntax_error: keep(&["SyntaxError"])?,
        string: keep(&["String"])?,
        unbox_string: keep(&["String", "prototype", "valueOf"])?,
        object: keep(&["Object"])?,
        keys: keep(&["Object", "keys"])?,
        define_property: keep(&["Object", "defineProperty"])?,
        iterator: keep(&["Symbol", "iterator"])?,
        promise: keep(&["Promise"])?,
        with_resolvers: keep(&["Promise", "withResolvers"])?,
        parse_json: keep(&["JSON", "parse"])?,
    });
    built_ins::match_the_games_built_ins(cx)?;
    console::install_console(cx)?;
    if let Some(seed) = cx.script.session.settings.seed {
        // Mixed, so that packs draw different numbers from each other and from the world.
        let own = rustc_hash::FxBuildHasher.hash_one((seed, cx.script.order + 1));
        // A pack that starts again must not repeat its draws, from which it may have made ids.
        let session = &cx.script.session;
        let start = (session.endings.get() << 32).wrapping_add(session.tick.get());
        let own = own ^ rustc_hash::FxBuildHasher.hash_one(start);
        *cx.script.random.borrow_mut() = Random::new(own.cast_signed());
        let random = FreeFunction::Bare(|cx, _| {
            Ok(Value::number(cx.script.random.borrow_mut().next_double()))
        });
        realm.define(
            built_ins::built_in(cx, &["Math"])?,
            Key::Fixed("random"),
            Property::Hidden(cx.function("random", 0, random)?),
        )?;
    }
    Ok(())
}

/// Whether an object was made by `new String`.
#[cold]
pub(crate) fn is_boxed_string(cx: RealmContext<'_>, object: Value) -> bool {
    cx.realm.call(cx.intrinsics().unbox_string, object, &[]).is_ok()
}

/// Whether `object` belongs to no class, as a literal does.
pub(crate) fn is_plain(cx: RealmContext<'_>, object: Value) -> Completion<bool> {
    let class = cx.realm.get(object, Key::Fixed("constructor"))?;
    Ok(class.is_nullish() || cx.realm.same(class, cx.intrinsics().object))
}

/// `JSON.parse(json)`.
pub(super) fn parse_json(cx: RealmContext<'_>, json: &str) -> Completion {
    cx.realm.call(cx.intrinsics().parse_json, Value::UNDEFINED, &[cx.realm.string(json)?])
}

/// Gives `object` a `[Symbol.iterator]` method; the seam has no symbol keys.
pub(crate) fn define_iterator(
    cx: RealmContext<'_>,
    object: Value,
    method: Value,
) -> Completion<()> {
    let Intrinsics { define_property, iterator, .. } = *cx.intrinsics();
    let descriptor = cx.realm.record(&[("value", method), ("writable", Value::bool(true))])?;
    cx.realm.call(define_property, Value::UNDEFINED, &[object, iterator, descriptor]).map(drop)
}
