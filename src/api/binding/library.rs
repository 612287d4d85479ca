//! Modules and functions that are not the game's.

use super::args::FromScript;
use super::context::RealmContext;
use super::throw::{CallSite, Result, Throw};
use crate::engine::{Invocation, ModuleBody, Value};

/// Modules that the maker of a bridge supplies, as the command does `beforehand/test`.
pub(crate) struct Library {
    /// The module that is evaluated in each realm before the pack's entry.
    pub prelude: &'static str,
    pub module: Supplier,
}

/// Gives the module of a specifier, if it is the library's. The last argument lists the names that
/// the importer takes, between commas, unless it may take any. Code imports the library's other
/// modules by their specifiers, and packs cannot.
type Supplier = fn(RealmContext<'_>, &str, Option<&str>) -> Option<Result<ModuleBody>>;

/// A function that needs no privilege, and reads its own arguments.
pub(crate) type Function = fn(RealmContext<'_>, &Invocation<'_>) -> Result<Value>;

#[cfg(feature = "cli")]
pub(crate) fn functions(
    cx: RealmContext<'_>,
    functions: &[(&'static str, Function)],
) -> Result<Vec<(&'static str, Value)>> {
    let make = |&(name, function): &(&'static str, Function)| {
        Ok((name, cx.function(name, 0, super::dispatch::FreeFunction::Bare(function))?))
    };
    functions.iter().map(make).collect()
}

/// Reads an argument of the named function.
pub(crate) fn argument<T: FromScript>(
    cx: RealmContext<'_>,
    call: &Invocation<'_>,
    index: usize,
    function: &str,
) -> Result<T> {
    let place = || CallSite {
        name: format!("Argument [{index}] of {function}"),
        expected: T::expected(),
        container: "",
    };
    cx.read(call.args.get(index).copied().unwrap_or(Value::UNDEFINED))
        .map_err(|throw: Throw| throw.within(place))
}
