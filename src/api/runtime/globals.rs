//! The global object: what the bridge takes from it, and what it adds.

use std::hash::BuildHasher;

use crate::api::binding::args::FromScript;
use crate::api::binding::call::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::binding::throw::Result;
use crate::engine::{Completion, Key, Property, Value, View};
use crate::host::Random;

/// Parts of the language, kept before any script could replace them.
pub(crate) struct Intrinsics {
    pub error: Value,
    type_error: Value,
    reference_error: Value,
    range_error: Value,
    syntax_error: Value,
    string: Value,
    unbox_string: Value,
    object: Value,
    keys: Value,
    define_property: Value,
    iterator: Value,
    promise: Value,
    with_resolvers: Value,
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

impl<'a> RealmContext<'a> {
    /// Sets up the global object. It comes before anything else in a realm.
    pub(crate) fn install_globals(self) -> Completion<()> {
        let realm = self.realm;
        let keep = |path: &[&'static str]| self.built_in(path).map(|value| realm.keep(value));
        _ = self.script.intrinsics.set(Intrinsics {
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
        self.match_the_games_built_ins()?;
        self.install_console()?;
        if let Some(seed) = self.script.session.settings.seed {
            // Mixed, so that packs draw different numbers from each other and from the world.
            let own = rustc_hash::FxBuildHasher.hash_one((seed, self.script.order + 1));
            *self.script.random.borrow_mut() = Random::new(own.cast_signed());
            let random = FreeFunction::Bare(|cx, _| {
                Ok(Value::number(cx.script.random.borrow_mut().next_double()))
            });
            realm.define(
                self.built_in(&["Math"])?,
                Key::Fixed("random"),
                Property::Hidden(self.function("random", 0, random)?),
            )?;
        }
        Ok(())
    }

    pub(crate) fn intrinsics(self) -> &'a Intrinsics {
        self.script.intrinsics.get().expect("globals are installed before any script runs")
    }

    /// `String(value)`, which may run script.
    pub fn display(self, value: Value) -> Completion<String> {
        let string = match value.view() {
            View::String(_) => value,
            _ => self.realm.call(self.intrinsics().string, Value::UNDEFINED, &[value])?,
        };
        let View::String(string) = string.view() else { return Ok(String::new()) };
        self.realm.with_text(string, str::to_owned)
    }

    /// Whether an object was made by `new String`.
    #[cold]
    pub(crate) fn is_boxed_string(self, object: Value) -> bool {
        self.realm.call(self.intrinsics().unbox_string, object, &[]).is_ok()
    }

    /// Whether `object` belongs to no class, as a literal does.
    pub(crate) fn is_plain(self, object: Value) -> Completion<bool> {
        let class = self.realm.get(object, Key::Fixed("constructor"))?;
        Ok(class.is_nullish() || self.realm.same(class, self.intrinsics().object))
    }

    /// `JSON.parse(json)`.
    pub(crate) fn parse_json(self, json: &str) -> Completion {
        self.realm.call(self.intrinsics().parse_json, Value::UNDEFINED, &[self.realm.string(json)?])
    }

    /// `Object.keys(object)`.
    pub fn keys(self, object: Value) -> Result<Vec<String>> {
        self.read(self.realm.call(self.intrinsics().keys, Value::UNDEFINED, &[object])?)
    }

    /// `Object.entries(value)`, for a `Record<string, T>` of the typings.
    pub(crate) fn entries<T: FromScript>(self, value: Value) -> Result<Vec<(String, T)>> {
        let entry = |key: String| {
            self.read(self.realm.get(value, Key::Text(&key))?).map(|read| (key, read))
        };
        self.keys(self.interface(value)?)?.into_iter().map(entry).collect()
    }

    /// Gives `object` a `[Symbol.iterator]` method; the seam has no symbol keys.
    pub(crate) fn define_iterator(self, object: Value, method: Value) -> Completion<()> {
        let Intrinsics { define_property, iterator, .. } = *self.intrinsics();
        let descriptor =
            self.realm.record(&[("value", method), ("writable", Value::bool(true))])?;
        self.realm
            .call(define_property, Value::UNDEFINED, &[object, iterator, descriptor])
            .map(drop)
    }

    pub fn deferred(self) -> Completion<Deferred> {
        let parts =
            self.realm.call(self.intrinsics().with_resolvers, self.intrinsics().promise, &[])?;
        let part = |name| self.realm.get(parts, Key::Fixed(name));
        Ok(Deferred {
            promise: part("promise")?,
            resolve: part("resolve")?,
            reject: part("reject")?,
        })
    }
}
