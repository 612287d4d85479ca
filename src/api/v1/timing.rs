//! What a 1.x pack leaves for the end of a tick: `runCommandAsync`, and its promises.
//!
//! Both run once a tick, before the tasks and after-events. What those queue waits for the next tick.

use super::OldCall;
use crate::ErrorKind;
use crate::api::binding::throw::raise;
use crate::api::members::prelude::*;
use crate::api::runtime::backlog::{Backlog, QueuedCommand};
use crate::api::runtime::faults;
use crate::api::{Access, Callback, PackRuntime, Phase, RealmContext};
use crate::engine::{Completion, Thrown};
use crate::host::EntityId;

/// The game's own limit, which its typings state.
const MAX_ASYNC_COMMANDS: usize = 128;

pub(super) fn register(members: &mut Members) {
    for class in ["Dimension", "Entity"] {
        members.class(class).adapt("runCommandAsync", queue_command);
    }
}

fn queue_command(old: OldCall<'_>) -> Result<Value> {
    let OldCall { cx, member, invocation } = old;
    old.argument::<Text>(0)?;
    if let Some(entity) = EntityId::receive(invocation) {
        cx.with_world(|call| entity.check(call))?;
    }
    let backlog = &cx.script.backlog;
    if backlog.borrow().commands.len() == MAX_ASYNC_COMMANDS {
        return Err(Throw::past_limit("asynchronous commands in one tick", MAX_ASYNC_COMMANDS));
    }
    let deferred = cx.deferred()?;
    let [runner, line, resolve, reject] =
        [invocation.this, invocation.args[0], deferred.resolve, deferred.reject]
            .map(|value| Callback::new(cx, value));
    let (member, frames) = (*member, cx.realm.frames(None));
    backlog.borrow_mut().commands.push(QueuedCommand {
        member,
        runner,
        line,
        resolve,
        reject,
        frames,
    });
    Ok(deferred.promise)
}

/// Runs a pack's commands and then its promises, unless this tick has already had its turn.
pub(crate) fn flush(script: &PackRuntime, access: &mut Access<'_>) {
    let backlog = &script.backlog;
    if backlog.borrow().held_in == Some(script.session.tick.get()) {
        return;
    }
    let commands = std::mem::take(&mut backlog.borrow_mut().commands);
    for command in &commands {
        _ = script.enter(Phase::Default, |cx| {
            cx.reporting(&command.resolve, access, || Ok(command.run(cx)?));
        });
    }
    if script.has_pending() {
        script.settle_promises(access);
    }
}

/// Keeps what a tick's tasks and after-events have queued for the next tick. A bridge ends a tick
/// a second time, for the host's actions; if nothing is held, their promises still settle then.
pub(crate) fn hold(script: &PackRuntime) {
    let Backlog { commands, held_in, .. } = &mut *script.backlog.borrow_mut();
    *held_in = (script.has_pending() || !commands.is_empty()).then(|| script.session.tick.get());
}

impl QueuedCommand {
    fn run(&self, cx: RealmContext<'_>) -> Completion {
        let (this, args) = (self.runner.value, [self.line.value]);
        let instance = cx.instance_of(this);
        let invocation = Invocation { this, instance: instance.as_ref(), args: &args };
        let old = OldCall { cx, member: &self.member, invocation: &invocation };
        let (settle, outcome) = match old.forward("runCommand", &args) {
            Ok(result) => (&self.resolve, result),
            Err(throw) if throw.is_unmodelled() => {
                (&self.reject, raise(cx, throw, Some(&self.member)).0)
            }
            Err(throw) => (&self.reject, self.placed(cx, raise(cx, throw, Some(&self.member)))?),
        };
        cx.realm.call(settle.value, Value::UNDEFINED, &[outcome])
    }

    /// The same error, reported at the call should nothing handle it.
    fn placed(&self, cx: RealmContext<'_>, Thrown(error): Thrown) -> Completion {
        let part = |name| cx.field::<Text>(error, name).unwrap_or_default();
        let (class, pack) = (part("name"), &cx.script.pack);
        let places =
            self.frames.iter().filter_map(|at| pack.locate(&at.module, at.line, at.column));
        let text = format!("{class}: {}", part("message"));
        faults::diagnosed_error(
            cx,
            &class,
            cx.script.error_at(ErrorKind::Uncaught, text, places.collect()),
        )
    }
}
