//! `system`.

use crate::api::Callback;
use crate::api::binding::args::WRONG_TYPE;
use crate::api::members::prelude::*;
use crate::engine::{Key, Sort};
use crate::host::{Event, Name};
use crate::limits::MAX_CALLBACKS;
use crate::pack::coverage::Role;

pub(crate) fn register(members: &mut Members) {
    members
        .class("System")
        .singleton("afterEvents")
        .singleton("beforeEvents")
        .add("currentTick", |call: &mut Call, (): ()| Ok(call.cx.script.session.tick.get()))
        .add("isEditorWorld", |_: &mut Call, (): ()| Ok(false))
        .add("run", run)
        .add("runTimeout", |call: &mut Call, (): (), task: Callback, delay: Option<u32>| {
            schedule(call, task, delay.unwrap_or(0), false)
        })
        .add("runInterval", |call: &mut Call, (): (), task: Callback, period: Option<u32>| {
            schedule(call, task, period.unwrap_or(0), true)
        })
        .add("waitTicks", wait_ticks)
        .add("clearRun", clear_run)
        .add("runJob", run_job)
        .add("clearJob", clear_job)
        .add("sendScriptEvent", send_script_event);
    members.class("@minecraft/debug-utilities").add(
        "disableWatchdogTimingWarnings",
        |call: &mut Call, (): (), are_disabled: bool| {
            call.cx.script.meter.is_muted.set(are_disabled);
            Ok(())
        },
    );
}

fn make_room(call: &Call) -> Result<()> {
    if call.cx.script.host_memory.callbacks.get() > MAX_CALLBACKS {
        return Err(Throw::past_limit("tasks, jobs and listeners of one pack", MAX_CALLBACKS));
    }
    Ok(())
}

fn schedule(call: &mut Call, task: Callback, delay: u32, repeats: bool) -> Result<u32> {
    make_room(call)?;
    let task = task.tracked(call.cx, Role::Task, &[]);
    let (session, delay) = (&call.cx.script.session, u64::from(delay));
    Ok(session.scheduler.borrow_mut().schedule(
        task,
        session.tick.get() + delay,
        repeats.then_some(delay),
    ))
}

fn run(call: &mut Call, (): (), task: Callback) -> Result<u32> {
    let in_task = call.cx.script.session.scheduler.borrow().in_task;
    schedule(call, task, in_task.into(), false)
}

fn wait_ticks(call: &mut Call, (): (), ticks: u32) -> Result<Value> {
    let deferred = call.cx.deferred()?;
    schedule(call, Callback::new(call.cx, deferred.resolve), ticks, false)?;
    Ok(deferred.promise)
}

fn clear_run(call: &mut Call, (): (), id: u32) -> Result<()> {
    call.cx.script.session.scheduler.borrow_mut().clear_task(call.cx.script, id);
    Ok(())
}

struct Generator(Callback);

from_script!(Generator as "Generator<void, void, void>", |cx, value| {
    match cx.sort(cx.realm.get(cx.interface(value)?, Key::Fixed("next"))?) {
        Some(Sort::Function) => Ok(Self(Callback::new(cx, value))),
        _ => Err(Throw::conversion(WRONG_TYPE)),
    }
});

fn run_job(call: &mut Call, (): (), Generator(generator): Generator) -> Result<u32> {
    make_room(call)?;
    let generator = generator.tracked(call.cx, Role::Task, &[]);
    Ok(call.cx.script.session.scheduler.borrow_mut().add_job(generator))
}

fn clear_job(call: &mut Call, (): (), id: u32) -> Result<()> {
    call.cx.script.session.scheduler.borrow_mut().clear_job(call.cx.script, id);
    Ok(())
}

fn send_script_event(call: &mut Call, (): (), id: Name, message: Name) -> Result<()> {
    require_own_namespace(&id)?;
    call.publish(
        Event::new("scriptEventReceive")
            .with("id", id)
            .with("message", message)
            .with("sourceType", "Server"),
    );
    Ok(())
}

/// Checks a name that a pack makes up, which needs a namespace other than the game's.
pub(crate) fn require_own_namespace(name: &Name) -> Result<()> {
    if name.has_own_namespace() {
        return Ok(());
    }
    let (problem, reason) = if name.starts_with("minecraft:") {
        ("has invalid namespace (minecraft)", "DisallowedNamespace")
    } else {
        ("must be prefixed with a namespace (eg. namespace:value)", "NoNamespace")
    };
    Err(Throw::new(
        "NamespaceNameError",
        format!("There was an error with name '{name}': string {problem}."),
    )
    .with("reason", reason))
}
