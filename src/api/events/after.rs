//! Delivers events that have nothing to veto.

use std::rc::Rc;

use super::channels::{Channel, Listener};
use super::enumerable_fields;
use super::hooks::Hook;
use super::object::EventData;
use crate::api::binding::call::{Access, Phase, RealmContext};
use crate::api::binding::throw::Result;
use crate::api::runtime::pack_runtime::PackRuntime;
use crate::engine::Value;
use crate::host::Record;
use crate::table::ClassId;

impl Channel {
    fn event_object(
        &self,
        cx: RealmContext<'_>,
        class: ClassId,
        data: &Rc<EventData>,
    ) -> Result<Value> {
        let bake = |fields| cx.with_world(|call| enumerable_fields::of(call, self.name, fields));
        let baked = data.record.as_ref().map(bake).transpose()?.unwrap_or_default();
        Ok(cx.instance(class, data.clone(), &baked)?)
    }

    /// Calls the listeners of the packs that `hears` picks. Those of one pack share an event object.
    pub fn deliver(
        &self,
        fields: Record,
        phase: Phase,
        access: &mut Access<'_>,
        mut hears: impl FnMut(&PackRuntime) -> bool,
    ) {
        let Some(listeners) = self.listeners() else { return };
        let data = Rc::new(EventData::ended(fields));
        let field = |name: &str| data.record.as_ref()?.get(name).cloned();
        for group in listeners.chunk_by(|a, b| b.callback.is_of(&a.callback.script)) {
            let script = &group[0].callback.script;
            if !hears(script) {
                continue;
            }
            let mut event = None;
            for listener in group {
                if let Some(hook) = &listener.hook {
                    data.record.as_ref().map(|cause| call_hook(listener, hook, cause, access));
                    continue;
                }
                let admitted = listener
                    .filter
                    .as_ref()
                    .is_none_or(|filter| filter.admits(field, access.world(), &script.session));
                if admitted && listener.active.get() {
                    _ = script.enter(phase, |cx| {
                        cx.reporting(&listener.callback, access, || {
                            let event = match &event {
                                Some(kept) => kept,
                                None => event.insert(crate::api::Callback::new(
                                    cx,
                                    self.event_object(cx, listener.class, &data)?,
                                )),
                            };
                            listener.call(cx, event.value, None)
                        });
                    });
                }
            }
        }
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
