//! The module `beforehand/test`: the scripts of js/test, and the functions that they call.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::case::{Declared, Flags, Progress};
use super::{clock, sim};
use crate::api::binding::library::functions;
use crate::api::binding::library::{Function, Library, argument};
use crate::api::binding::throw::{Result, Throw};
use crate::api::runtime::faults;
use crate::api::{Callback, Phase, RealmContext};
use crate::engine::{Invocation, ModuleBody, Value, View};
use crate::host::Datum;

pub(in crate::cli) static LIBRARY: Library = Library { prelude: "./clock.js", module };

macro_rules! scripts {
    ($($name:literal),+) => {
        [$((concat!("./", $name), include_str!(concat!("../../../js/test/", $name)).into())),+]
    };
}

static SCRIPTS: LazyLock<[(&str, Arc<str>); 6]> = LazyLock::new(|| {
    scripts!("clock.js", "expect.js", "matchers.js", "spies.js", "suite.js", "values.js")
});

const DIFF_TIME: Duration = Duration::from_millis(200);

const FUNCTIONS: &[(&str, Function)] = &[
    ("wantedTest", |cx, _| {
        Ok(progress(cx)
            .borrow()
            .wanted
            .map_or(Value::UNDEFINED, |index| Value::number(index as f64)))
    }),
    ("declare", declare),
    ("loadPacks", load_packs),
    ("fail", |cx, call| {
        let error = faults::diagnose(cx, argument(cx, call, 0, "fail")?);
        progress(cx).borrow_mut().failures.extend(error);
        Ok(Value::UNDEFINED)
    }),
    ("finish", |cx, _| {
        progress(cx).borrow_mut().is_finished = true;
        Ok(Value::UNDEFINED)
    }),
    ("tick", tick),
    ("forgive", forgive),
    ("diff", diff),
    ("describeNative", describe_native),
    ("compareNative", compare_native),
];

fn module(
    cx: RealmContext<'_>,
    specifier: &str,
    names: Option<&str>,
) -> Option<Result<ModuleBody>> {
    let exports = match specifier {
        "beforehand/test" => return Some(Ok(ModuleBody::Code(index(names).into()))),
        "./native.js" => functions(cx, FUNCTIONS),
        "./time.js" => functions(cx, &[("now", |cx, _| Ok(Value::number(clock::now(cx))))]),
        "./sim.js" => sim::object(cx).map(|sim| vec![("sim", sim)]),
        _ => {
            let (_, code) = SCRIPTS.iter().find(|(name, _)| *name == specifier)?;
            return Some(Ok(ModuleBody::Code(code.clone())));
        }
    };
    Some(exports.map(ModuleBody::Exports))
}

/// Every test loads the library afresh, so it leaves out the parts that the file does not import.
fn index(names: Option<&str>) -> String {
    let mut code =
        String::from(r#"export * from "./suite.js"; export { expect } from "./expect.js";"#);
    for (name, file) in [("sim", "./sim.js"), ("vi", "./spies.js")] {
        if names.is_none_or(|names| names.split(',').any(|imported| imported == name)) {
            _ = write!(code, r#"export {{ {name} }} from "{file}";"#);
        }
    }
    code
}

fn progress(cx: RealmContext<'_>) -> Rc<RefCell<Progress>> {
    cx.script.session.state()
}

fn declare(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let declared = Declared {
        name: argument::<Vec<String>>(cx, call, 0, "test")?.join(" > "),
        flags: argument::<Flags>(cx, call, 1, "test")?,
        frames: if progress(cx).borrow().wanted.is_none() {
            cx.realm.frames(None)
        } else {
            Vec::new()
        },
    };
    let body: Callback = argument(cx, call, 2, "test")?;
    progress(cx).borrow_mut().declared.push((declared, body));
    Ok(Value::UNDEFINED)
}

fn load_packs(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    if cx.phase() != Phase::Early && !cx.script.is_starting.get() {
        return Err(Throw::error(
            "loadPacks must be called while the file loads, not in a test or a hook",
        ));
    }
    for index in 0..call.args.len() {
        let path = argument(cx, call, index, "loadPacks")?;
        progress(cx).borrow_mut().packs.push(path);
    }
    Ok(Value::UNDEFINED)
}

/// A promise that the runner resolves once the ticks have passed.
pub(super) fn tick(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    sim::require_test(cx, "tick")?;
    let count = argument::<Option<f64>>(cx, call, 0, "sim.tick")?.unwrap_or(1.0);
    if count < 0.0 || count.fract() != 0.0 {
        return Err(Throw::new(
            "RangeError",
            format!("sim.tick needs a whole number from 0, not {count}"),
        ));
    }
    let deferred = cx.deferred()?;
    let due = cx.script.session.tick.get().saturating_add(count as u64);
    progress(cx).borrow_mut().waiting.push((due, Callback::new(cx, deferred.resolve)));
    Ok(deferred.promise)
}

fn forgive(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let matches = argument(cx, call, 0, "forgive")?;
    let heard = progress(cx).borrow().heard.clone();
    let messages = heard.borrow().faults();
    let mut found = false;
    for message in messages {
        if let View::Bool(true) =
            cx.realm.call(matches, Value::UNDEFINED, &[cx.realm.string(&message)?])?.view()
        {
            found = true;
            heard.borrow_mut().forgiven.push(message);
        }
    }
    Ok(Value::bool(found))
}

fn diff(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let text = |index| argument::<String>(cx, call, index, "diff").map(|text| text + "\n");
    let (expected, received) = (text(0)?, text(1)?);
    let diff = similar::TextDiff::configure().timeout(DIFF_TIME).diff_lines(&expected, &received);
    let mut shown = String::from("- expected\n+ received\n");
    for (index, group) in diff.grouped_ops(5).iter().enumerate() {
        shown.push_str(if index == 0 { "\n" } else { "  …\n" });
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            _ = write!(shown, "{} {}", change.tag(), change.value());
        }
    }
    Ok(cx.realm.string(shown.trim_end())?)
}

/// For one of the game's objects: the value that it stands for, if it is of a kind that has one.
fn native(cx: RealmContext<'_>, value: Option<&Value>) -> Option<Option<Datum>> {
    cx.instance_of(*value?)?;
    Some(cx.read(*value?).ok())
}

fn describe_native(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let Some(datum) = native(cx, call.args.first()) else { return Ok(Value::UNDEFINED) };
    cx.with_world(|call| {
        let words = datum.and_then(|datum| crate::bridge::describe(&datum, call.world()));
        call.value(words.unwrap_or_default())
    })
}

fn compare_native(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    Ok(match (native(cx, call.args.first()), native(cx, call.args.get(1))) {
        (None, None) => Value::UNDEFINED,
        (Some(Some(left)), Some(Some(right))) => Value::bool(left == right),
        _ => Value::bool(false),
    })
}
