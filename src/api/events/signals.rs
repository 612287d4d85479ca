//! `subscribe` and `unsubscribe`.

use std::cell::Cell;
use std::rc::Rc;

use super::filter::Filter;
use super::hooks::Hook;
use crate::api::binding::args::Text;
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::Bound;
use crate::api::binding::registry::{Native, Receiver};
use crate::api::binding::throw::{CallSite, Result, Throw};
use crate::api::runtime::faults;
use crate::api::runtime::listeners::{Channel, EventFilter, Listener, Style, Timing};
use crate::api::runtime::pack_runtime::Callback;
use crate::engine::{Invocation, Value};
use crate::limits::MAX_LISTENERS;
use crate::pack::coverage::Role;
use crate::pipeline::Source;
use crate::table::{ClassId, SERVER};
use crate::{ErrorKind, Location};

/// A property of `world.beforeEvents` or the like.
pub(super) fn get(cx: RealmContext<'_>, bound: &Bound, _: &Invocation<'_>) -> Result<Value> {
    let member = &bound.member;
    let class = cx.class_id(member.ty)?;
    cx.stable(class, member.name.as_ptr().addr() as u64, || {
        let timing = if member.class.contains("Before") { Timing::Before } else { Timing::After };
        Ok(cx.instance(class, cx.script.session.channels.open(timing, member.name), &[])?)
    })
}

pub(super) fn subscribe(
    cx: RealmContext<'_>,
    bound: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    let Some(Native(channel)) = Native::<Channel>::receive(call) else {
        return bound.foreign_receiver();
    };
    let callback: Callback = cx.argument(&bound.member, call, 0)?;
    let class = cx.script.surface.event_class(bound.class).ok_or_else(Throw::no_model)?;
    let place = || CallSite {
        name: "Function argument [1]".to_owned(),
        expected: bound.member.params[1].ty.to_owned(),
        container: "",
    };
    let filter = match call.args.get(1).filter(|options| !options.is_nullish()) {
        Some(&options) => Filter::read(cx, options, class, bound.member.params[1].ty)
            .map_err(|throw| throw.within(place))?,
        None => None,
    };
    add_subscriber(cx, &channel, class, callback, filter)?;
    Ok(call.args[0])
}

/// Subscribes to events of `class`, unless the callback has already.
pub(in crate::api) fn add_subscriber(
    cx: RealmContext<'_>,
    channel: &Rc<Channel>,
    class: ClassId,
    callback: Callback,
    filter: Option<Box<dyn EventFilter>>,
) -> Result<()> {
    if !channel.is_subscribed(cx, &callback, class) {
        check_listener_limit(cx, channel)?;
        let before = cx.script.session.channels.find(Timing::Before, channel.name);
        let side =
            if before.is_some_and(|it| Rc::ptr_eq(&it, channel)) { "before" } else { "after" };
        let callback = callback.tracked(cx, Role::Listener, &[side, channel.name]);
        let plain = listener(cx, channel, callback, Style::Subscribe, class);
        add(cx, channel, Listener { filter, ..plain });
    }
    Ok(())
}

pub(super) fn unsubscribe(
    cx: RealmContext<'_>,
    bound: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    let Some(Native(channel)) = Native::<Channel>::receive(call) else {
        return bound.foreign_receiver();
    };
    let callback: Callback = cx.argument(&bound.member, call, 0)?;
    let class = cx.script.surface.event_class(bound.class).ok_or_else(Throw::no_model)?;
    channel.unsubscribe(cx, &callback, class);
    Ok(Value::UNDEFINED)
}

/// Adds a `guard`. `options` may hold the same filters as the signal's `subscribe` takes.
pub(super) fn listen(
    cx: RealmContext<'_>,
    channel: &Rc<Channel>,
    callback: Callback,
    priority: i32,
    options: Option<Value>,
) -> Result<()> {
    check_listener_limit(cx, channel)?;
    let callback = callback.tracked(cx, Role::Listener, &["before", channel.name]);
    let surface = cx.script.surface;
    let signal = surface
        .class(cx.class_id("WorldBeforeEvents")?)
        .members
        .iter()
        .find(|member| member.name == channel.name);
    let signal = signal.and_then(|member| surface.class_id(member.ty));
    let class = match signal.and_then(|signal| surface.event_class(signal)) {
        Some(class) => class,
        None => cx.added_class(channel.name, || super::object::members(channel))?,
    };
    let subscribe = signal.and_then(|signal| {
        surface.class(signal).members.iter().find(|member| member.name == "subscribe")
    });
    let filter = match (options, subscribe.and_then(|member| member.params.get(1))) {
        (Some(options), Some(param)) => Filter::read(cx, options, class, param.ty)?,
        _ => None,
    };
    add(
        cx,
        channel,
        Listener { priority, filter, ..listener(cx, channel, callback, Style::Guard, class) },
    );
    Ok(())
}

/// Adds the hook of a custom component. One that this version of the API lacks gets a warning.
pub(crate) fn listen_for_hook(cx: RealmContext<'_>, hook: Hook, callback: Callback) -> Result<()> {
    let Some(class) = cx.script.surface.class_id(hook.kind.class) else {
        if let Some(absence) = cx.script.surface.absent_export(SERVER, hook.kind.class) {
            let message = format!("the hook {} never runs: {absence}", hook.kind.name);
            let warning = cx.error_here(ErrorKind::Compatibility, message);
            cx.script.warn(warning.with_hint(absence.fix()));
        }
        return Ok(());
    };
    let channel = cx.script.session.channels.open(hook.kind.timing, hook.kind.event);
    check_listener_limit(cx, &channel)?;
    let callback = callback.tracked(cx, Role::Hook, &[&hook.component, hook.kind.name]);
    let plain = listener(cx, &channel, callback, Style::Subscribe, class);
    add(cx, &channel, Listener { hook: Some(hook), ..plain });
    Ok(())
}

fn check_listener_limit(cx: RealmContext<'_>, channel: &Channel) -> Result<()> {
    let own = || {
        channel
            .listeners()
            .unwrap_or_default()
            .iter()
            .filter(|it| it.callback.is_of(cx.script))
            .count()
    };
    if channel.listener_count() >= MAX_LISTENERS && own() >= MAX_LISTENERS {
        return Err(Throw::past_limit("listeners of one pack to one event", MAX_LISTENERS));
    }
    Ok(())
}

/// Where the script is now. QuickJS places a call at the last name in its arguments, which for options
/// that follow a callback is the callback's end; then the place where the callback starts is taken.
fn registration_site(cx: RealmContext<'_>, callback: Value) -> Option<Location> {
    let is_anonymous = cx.field(callback, "name").is_ok_and(|name: Text| name.is_empty());
    let start = faults::start_of(cx, callback).filter(|_| is_anonymous);
    cx.realm.frames(None).into_iter().find_map(|call| {
        let (line, column) = start
            .as_ref()
            .filter(|(module, line)| *module == call.module && *line < call.line)
            .map_or((call.line, call.column), |&(_, line)| (line, 1));
        cx.script.pack.locate(&call.module, line, column)
    })
}

/// A listener at priority 0 with no filter.
fn listener(
    cx: RealmContext<'_>,
    channel: &Channel,
    callback: Callback,
    style: Style,
    class: ClassId,
) -> Listener {
    // Only outcomes name a listener's line, and finding it costs a stack trace and a source map.
    let location = channel.shape.get().and_then(|_| registration_site(cx, callback.value));
    let source = Source::script(cx.script.pack.name().clone(), location, style == Style::Subscribe);
    let active = Cell::new(true);
    Listener { callback, style, priority: 0, source, class, filter: None, hook: None, active }
}

fn add(cx: RealmContext<'_>, channel: &Rc<Channel>, listener: Listener) {
    channel.add(cx, listener);
    cx.script.session.channels.activate(channel);
}
