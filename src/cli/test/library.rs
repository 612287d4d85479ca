//! The module `beforehand/test`: the scripts of js/test, and the functions that they call.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use super::case::{Declared, Flags, Progress};
use super::{clock, glob, inspect, sim};
use crate::api::binding::library::functions;
use crate::api::binding::library::{Function, Library, argument};
use crate::api::binding::throw::{Result, Throw};
use crate::api::runtime::faults;
use crate::api::{Callback, Phase, RealmContext};
use crate::engine::{Invocation, ModuleBody, Thrown, Value, View};

pub(in crate::cli) static LIBRARY: Library = Library { prelude: "./prelude.js", module };

macro_rules! scripts {
    ($($name:literal),+) => {
        [$((concat!("./", $name), include_str!(concat!("../../../js/test/", $name)).into())),+]
    };
}

static SCRIPTS: LazyLock<[(&str, Arc<str>); 16]> = LazyLock::new(|| {
    scripts!(
        "absent.js",
        "clock.js",
        "debugging.js",
        "equality.js",
        "expect.js",
        "glob.js",
        "matchers.js",
        "mocks.js",
        "patterns.js",
        "printing.js",
        "running.js",
        "spies.js",
        "spy-matchers.js",
        "suite.js",
        "titles.js",
        "vi.js"
    )
});

/// What a test file may use without an import.
#[rustfmt::skip]
pub(super) const GLOBALS: [&str; 12] = [
    "afterAll", "afterEach", "beforeAll", "beforeEach", "describe", "expect", "it", "onTestFailed",
    "onTestFinished", "suite", "test", "vi",
];

const FUNCTIONS: &[(&str, Function)] = &[
    ("wantedTest", |cx, _| {
        let Some(address) = progress(cx).borrow().wanted.clone() else {
            return Ok(Value::UNDEFINED);
        };
        let places: Vec<_> = address.into_iter().map(|it| Value::number(it.into())).collect();
        Ok(cx.realm.array(&places)?)
    }),
    ("setCollecting", |cx, call| {
        progress(cx).borrow_mut().is_collecting = argument(cx, call, 0, "setCollecting")?;
        Ok(Value::UNDEFINED)
    }),
    ("declare", declare),
    ("loadPacks", load_packs),
    ("fail", |cx, call| {
        let error = faults::diagnose(cx, argument(cx, call, 0, "fail")?);
        progress(cx).borrow_mut().failures.extend(error);
        Ok(Value::UNDEFINED)
    }),
    ("hasFailed", |cx, _| Ok(Value::bool(!progress(cx).borrow().failures.is_empty()))),
    ("refuse", |cx, call| {
        Err(Thrown(faults::unmodelled_error(cx, argument(cx, call, 0, "refuse")?)?).into())
    }),
    ("finish", |cx, call| {
        let (progress, is_skipped) = (progress(cx), argument(cx, call, 0, "finish")?);
        let mut progress = progress.borrow_mut();
        (progress.is_finished, progress.is_skipped) = (true, is_skipped);
        Ok(Value::UNDEFINED)
    }),
    ("tick", tick),
    ("forgive", forgive),
];

const TIME: &[(&str, Function)] = &[
    ("now", |cx, _| Ok(Value::number(clock::now(cx)))),
    ("setNow", |cx, call| {
        match argument(cx, call, 0, "vi.setSystemTime")? {
            Some(milliseconds) => clock::set(cx, milliseconds),
            None => clock::reset(cx),
        }
        Ok(Value::UNDEFINED)
    }),
];

fn module(
    cx: RealmContext<'_>,
    specifier: &str,
    names: Option<&str>,
) -> Option<Result<ModuleBody>> {
    let exports = match specifier {
        "beforehand/test" | "vitest" => return Some(Ok(ModuleBody::Code(index(names).into()))),
        // A test file's pack has a substitute for it.
        "./prelude.js" => return Some(Ok(ModuleBody::Code(r#"import "./clock.js";"#.into()))),
        "./native.js" => functions(cx, &[FUNCTIONS, glob::FUNCTIONS, inspect::FUNCTIONS].concat()),
        "./time.js" => functions(cx, TIME),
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
    for (name, file) in [("sim", "./sim.js"), ("vi", "./vi.js")] {
        if names.is_none_or(|names| names.split(',').any(|imported| imported == name)) {
            _ = write!(code, r#"export {{ {name} }} from "{file}";"#);
        }
    }
    // The engine would only say that the export is missing.
    let is_ours = |name: &&str| {
        GLOBALS.contains(name) || matches!(*name, "" | "expectError" | "loadPacks" | "sim")
    };
    let absent: BTreeSet<_> = names.unwrap_or("").split(',').filter(|it| !is_ours(it)).collect();
    for (index, name) in absent.into_iter().map(|name| serde_json::json!(name)).enumerate() {
        _ = write!(code, r#"import {{ absent as a{index} }} from "./absent.js";"#);
        _ = write!(code, "const b{index} = a{index}({name}); export {{ b{index} as {name} }};");
    }
    code
}

fn progress(cx: RealmContext<'_>) -> Rc<RefCell<Progress>> {
    super::state::TestState::of(&cx.script.session).progress.clone()
}

/// Takes what the bridge has reported so far, so that the test goes on with a clean record.
pub(in crate::cli) fn take_reports(cx: RealmContext<'_>) -> crate::cli::results::Case {
    progress(cx).borrow().heard.take().into_case("", Vec::new(), false)
}

fn declare(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let declared = Declared {
        name: argument::<Vec<String>>(cx, call, 0, "test")?.join(" > "),
        address: argument(cx, call, 1, "test")?,
        flags: argument::<Flags>(cx, call, 2, "test")?,
        frames: if progress(cx).borrow().wanted.is_none() {
            cx.realm.frames(None)
        } else {
            Vec::new()
        },
    };
    let body: Callback = argument(cx, call, 3, "test")?;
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
