//! The module `beforehand`: guards that return their verdict.

use std::rc::Rc;

use smallvec::SmallVec;

use super::replacement::conform;
use crate::api::binding::args::{Text, interface};
use crate::api::binding::call::Phase;
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::binding::library::{Function, argument};
use crate::api::binding::registry::Native;
use crate::api::binding::throw::{Result, Throw};
use crate::api::runtime::faults;
use crate::api::runtime::globals;
use crate::api::runtime::listeners::Listener;
use crate::api::runtime::pack_runtime::Callback;
use crate::engine::{Invocation, Key, Sort, Value, View};
use crate::host::{Datum, Name};
use crate::pipeline::{Operation, SlotSpec, SlotValues};
use crate::table::ClassId;
use crate::{ErrorKind, Report};

/// What `veto(reason)` returns.
struct Vetoes(Name);

/// What `set(value)` and the other operations return.
pub(crate) struct Modifier {
    operation: Operation,
    priority: Option<i32>,
}

interface! {
    struct Priority as "ModifierOptions" { priority: Option<i32> = "priority" }
}

const FUNCTIONS: [(&str, u8, Function); 6] = [
    ("guard", 2, guard),
    ("veto", 0, |cx, call| {
        marker(cx, Vetoes(argument::<Option<Name>>(cx, call, 0, "veto")?.unwrap_or_default()))
    }),
    ("set", 1, |cx, call| declare(cx, call, "set", Operation::set::<Datum>)),
    ("add", 1, |cx, call| declare(cx, call, "add", Operation::Add)),
    ("addMultipliedBase", 1, |cx, call| {
        declare(cx, call, "addMultipliedBase", Operation::AddMultipliedBase)
    }),
    ("addMultipliedTotal", 1, |cx, call| {
        declare(cx, call, "addMultipliedTotal", Operation::AddMultipliedTotal)
    }),
];

pub(crate) fn exports(cx: RealmContext<'_>) -> Result<Vec<(&'static str, Value)>> {
    let class = marker_class(cx)?;
    let export = |(key, (name, length, function))| {
        Ok((
            name,
            cx.stable(class, key, || {
                Ok(cx.function(name, length, FreeFunction::Bare(function))?)
            })?,
        ))
    };
    (0..).zip(FUNCTIONS).map(export).collect()
}

pub(crate) fn exports_name(name: &str) -> bool {
    FUNCTIONS.iter().any(|(own, ..)| *own == name)
}

fn marker_class(cx: RealmContext<'_>) -> Result<ClassId> {
    Ok(cx.added_class("Verdict", Vec::new)?)
}

/// A native object, so that no script can forge or alter one.
fn marker(cx: RealmContext<'_>, data: impl std::any::Any) -> Result<Value> {
    Ok(cx.instance(marker_class(cx)?, Rc::new(data), &[])?)
}

fn declare<T: crate::api::binding::args::FromScript>(
    cx: RealmContext<'_>,
    call: &Invocation<'_>,
    name: &str,
    operation: fn(T) -> Operation,
) -> Result<Value> {
    let operation = operation(argument(cx, call, 0, name)?);
    let priority =
        argument::<Option<Priority>>(cx, call, 1, name)?.and_then(|options| options.priority);
    marker(cx, Modifier { operation, priority })
}

/// `guard(event, options?, callback)`.
fn guard(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    if let phase @ Phase::Restricted(_) = cx.script.session.phase.get() {
        return Err(crate::engine::Thrown(faults::privilege_error(
            cx,
            "guard cannot be used in restricted execution.",
            phase,
        )?)
        .into());
    }
    let name: Text = argument(cx, call, 0, "guard")?;
    let options =
        call.args.get(1).copied().filter(|options| call.args.len() > 2 && !options.is_nullish());
    let priority =
        if options.is_some() { argument::<Priority>(cx, call, 1, "guard")?.priority } else { None };
    let callback: Callback = argument(cx, call, call.args.len().clamp(2, 3) - 1, "guard")?;
    let Some(channel) = cx.script.session.channels.of_action_named(&name) else {
        return Err(Throw::type_error(format!(
            "There is no before-event named '{name}' to guard."
        )));
    };
    if let Some(absence) = cx.script.surface.absent_member("WorldBeforeEvents", &name) {
        return Err(Throw::type_error(format!("{}.", absence.hint())));
    }
    super::signals::listen(cx, &channel, callback, priority.unwrap_or(0), options)?;
    Ok(Value::UNDEFINED)
}

/// What a guard returned.
pub(crate) enum Verdict {
    Ruling(Ruling),
    Modifiers(SmallVec<(usize, Rc<Modifier>), 2>),
}

pub(crate) enum Ruling {
    Pass,
    Veto(Name),
    /// Why it is not a verdict.
    Malformed(String),
}

pub(super) fn read_verdict(
    cx: RealmContext<'_>,
    returned: Value,
    slots: &[SlotSpec],
) -> Result<Verdict> {
    let malformed = |why: String| Ok(Verdict::Ruling(Ruling::Malformed(why)));
    match (returned.view(), cx.sort(returned), cx.instance_of(returned)) {
        (View::Undefined, ..) => return Ok(Verdict::Ruling(Ruling::Pass)),
        (_, Some(Sort::Promise), _) => {
            return malformed("returned a promise; a guard cannot be async".to_owned());
        }
        (_, _, Some(instance)) => {
            return match instance.data.downcast_ref() {
                Some(Vetoes(reason)) => Ok(Verdict::Ruling(Ruling::Veto(reason.clone()))),
                None => malformed("returned a value that names no slot".to_owned()),
            };
        }
        (_, Some(Sort::Other), None) => {}
        _ => return malformed(format!("returned {}", cx.display(returned)?)),
    }
    let (keys, mut modifiers) = (cx.keys(returned)?, SmallVec::new());
    // A `Map` or a generator has no keys, and must not pass as `{}` does.
    if keys.is_empty() && !globals::is_plain(cx, returned)? {
        return malformed(format!("returned {}", cx.display(returned)?));
    }
    for key in keys {
        let Some(slot) = slots.iter().position(|slot| slot.scriptable && slot.name == key) else {
            return malformed(format!("replaced `{key}`, which is not one of its slots"));
        };
        let value = cx.realm.get(returned, Key::Fixed(slots[slot].name))?;
        let items = if cx.sort(value) == Some(Sort::Array) {
            cx.read::<Vec<Value>>(value)?.into()
        } else {
            SmallVec::<_, 1>::from([value])
        };
        for item in items.into_iter().filter(|item| !matches!(item.view(), View::Undefined)) {
            let Ok(Native(declared)) = cx.read(item) else {
                return malformed(format!("gave `{key}` something other than a modifier"));
            };
            modifiers.push((slot, declared));
        }
    }
    Ok(Verdict::Modifiers(modifiers))
}

impl Verdict {
    /// Declares its modifiers: all of them or, if one does not fit its slot, none.
    pub fn declare(self, slots: &mut SlotValues, guard: &Listener, cancellable: bool) -> Ruling {
        let modifiers = match self {
            Self::Ruling(Ruling::Veto(_)) if !cancellable => {
                return Ruling::Malformed("vetoed it, which cannot be done".to_owned());
            }
            Self::Ruling(ruling) => return ruling,
            Self::Modifiers(modifiers) => modifiers,
        };
        let fit = |(slot, declared): &(usize, Rc<Modifier>)| {
            let SlotSpec { name, kind, .. } = slots.specs[*slot];
            let operation = match &declared.operation {
                Operation::Replace(value) => {
                    conform(Datum::clone(value), kind, &slots.base(*slot)).map(Operation::set)
                }
                operation if slots.accepts(*slot, operation) => Ok(operation.clone()),
                _ => Err("It is not a number.".to_owned()),
            };
            let operation = operation
                .map_err(|why| format!("gave `{name}` a modifier that does not fit. {why}"))?;
            Ok((*slot, operation, declared.priority.unwrap_or(guard.priority)))
        };
        match modifiers.iter().map(fit).collect::<Result<SmallVec<_, 2>, String>>() {
            Ok(fitted) => {
                fitted.into_iter().for_each(|(slot, operation, priority)| {
                    slots.declare(slot, operation, priority, &guard.source)
                });
                Ruling::Pass
            }
            Err(why) => Ruling::Malformed(why),
        }
    }
}

#[cold]
pub(super) fn report_malformed(cx: RealmContext<'_>, guard: &Listener, event: &str, why: &str) {
    let place = guard.source.location().cloned().into_iter().collect();
    let error =
        cx.script.error_at(ErrorKind::BadVerdict, format!("A guard of `{event}` {why}"), place);
    let hint = "return nothing to pass, `veto(reason)`, or modifiers by slot, such as `{ damage: add(1) }`";
    cx.script.session.report(Report::Error(error.with_hint(hint)));
}
