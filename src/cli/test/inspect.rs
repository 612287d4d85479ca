//! What the scripts of js/test cannot find out for themselves: diffs, source lines, and the game's objects.

use std::fmt::Write;
use std::time::Duration;

use crate::api::RealmContext;
use crate::api::binding::library::{Function, argument};
use crate::api::binding::throw::Result;
use crate::engine::{Invocation, Value};
use crate::host::Datum;
use crate::table::MemberKind;

const DIFF_TIME: Duration = Duration::from_millis(200);

pub(super) const FUNCTIONS: &[(&str, Function)] = &[
    ("diff", diff),
    ("describeNative", describe_native),
    ("compareNative", compare_native),
    ("ownersOfMethod", owners_of_method),
    ("locate", locate),
    ("isCalledByTest", |cx, _| {
        let caller = cx.locations(None).next();
        Ok(Value::bool(caller.is_some_and(|at| Some(&*at.file) == cx.script.pack.entry())))
    }),
];

fn owners_of_method(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let name: String = argument(cx, call, 0, "ownersOfMethod")?;
    let mut owners = Vec::new();
    for class in cx.script.surface.classes() {
        let method =
            class.members.iter().find(|it| it.kind == MemberKind::Method && it.name == name);
        if let Some((method, id)) = method.zip(cx.script.surface.class_id(class.name)) {
            let built = cx.class(id)?;
            owners.push(if method.is_static { built.constructor } else { built.prototype });
        }
    }
    Ok(cx.realm.array(&owners)?)
}

fn locate(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let module: String = argument(cx, call, 0, "locate")?;
    let [line, column] = [1, 2].map(|index| argument::<u32>(cx, call, index, "locate"));
    // The other adapters read `stack` as a script does, and would map its lines a second time.
    let is_safe = cx.script.session.settings.engine == crate::Engine::QuickJs;
    match cx.script.pack.locate(&module, line?, column?).filter(|_| is_safe) {
        Some(at) => Ok(cx.realm.string(&format!("{}:{}:{}", at.file, at.line, at.column))?),
        None => Ok(Value::UNDEFINED),
    }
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
