//! Delivers events that have nothing to veto.

use std::rc::Rc;

use super::enumerable_fields;
use super::hooks::Hook;
use crate::api::binding::call::{Access, Phase};
use crate::api::binding::context::RealmContext;
use crate::api::binding::live_event::EventData;
use crate::api::binding::throw::Result;
use crate::api::runtime::listeners::{Channel, Listener};
use crate::api::runtime::pack_runtime::{Callback, PackRuntime};
use crate::engine::Value;
use crate::host::Record;
use crate::table::ClassId;

/// One event on its way to the listeners that it had when it began.
pub(crate) struct Delivery {
    name: &'static str,
    listeners: Rc<Vec<Rc<Listener>>>,
    data: Rc<EventData>,
}

impl Channel {
    /// The turns in which its listeners run: the name of each kind of hook, and `None` for the rest.
    pub fn turns(&self) -> Vec<Option<&'static str>> {
        let listeners = self.listeners().unwrap_or_default();
        let mut turns: Vec<_> = listeners.iter().map(|listener| turn(listener)).collect();
        turns.sort_unstable();
        turns.dedup();
        turns
    }

    /// Starts to deliver an event to the listeners of one [turn](Self::turns), unless nobody listens.
    pub fn delivery(&self, fields: Record, hook: Option<&str>) -> Option<Delivery> {
        let mut listeners = self.listeners()?;
        if listeners.iter().any(|listener| turn(listener) != hook) {
            Rc::make_mut(&mut listeners).retain(|listener| turn(listener) == hook);
        }
        Some(Delivery { name: self.name, listeners, data: Rc::new(EventData::ended(fields)) })
    }
}

fn turn(listener: &Listener) -> Option<&'static str> {
    listener.hook.as_ref().map(|hook| hook.kind.name)
}

impl Delivery {
    /// The listeners in order, grouped by pack.
    pub fn by_pack(&self) -> impl Iterator<Item = (&PackRuntime, &[Rc<Listener>])> {
        let groups = self.listeners.chunk_by(|a, b| b.callback.is_of(&a.callback.script));
        groups.map(|group| (&*group[0].callback.script, group))
    }

    /// Calls the listeners of one pack. They share an event object.
    pub fn call(&self, listeners: &[Rc<Listener>], phase: Phase, access: &mut Access<'_>) {
        let Some(fields) = &self.data.record else { return };
        let mut event = None;
        for listener in listeners {
            if let Some(hook) = &listener.hook {
                call_hook(listener, hook, fields, access);
                continue;
            }
            let script = &listener.callback.script;
            let admitted = listener
                .filter
                .as_ref()
                .is_none_or(|filter| filter.admits_event(fields, access.world(), &script.session));
            if !admitted || !listener.active.get() {
                continue;
            }
            _ = script.enter(phase, |cx| {
                cx.reporting(&listener.callback, access, || {
                    let (_, event) = match &event {
                        Some(kept @ (class, _)) if *class == listener.class => kept,
                        _ => {
                            let object = Callback::new(cx, self.object(cx, listener.class)?);
                            event.insert((listener.class, object))
                        }
                    };
                    listener.call(cx, event.value, None)
                });
            });
        }
    }

    fn object(&self, cx: RealmContext<'_>, class: ClassId) -> Result<Value> {
        let read = |fields| cx.with_world(|call| enumerable_fields::of(call, self.name, fields));
        let own_fields = self.data.record.as_ref().map(read).transpose()?.unwrap_or_default();
        Ok(cx.instance(class, self.data.clone(), &own_fields)?)
    }
}

/// Calls a hook, with an event of its own, if the block or item of `cause` has its component.
fn call_hook(
    listener: &Listener,
    hook: &Hook,
    cause: &Record,
    access: &mut Access<'_>,
) -> Option<()> {
    let (world, field) = (access.world(), |name: &str| cause.get(name).cloned());
    let parameters = hook.parameters(field, world, access.resources())?;
    let data = Rc::new(EventData::ended(hook.fields(cause, world)));
    let called = listener.callback.script.enter(Phase::Default, |cx| {
        cx.reporting(&listener.callback, access, || {
            listener.call(cx, cx.instance(listener.class, data, &[])?, Some(&parameters))
        });
    });
    called.ok()
}
