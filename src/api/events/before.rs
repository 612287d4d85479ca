//! Runs the script guards of one action.

use std::any::TypeId;
use std::rc::Rc;

use super::channels::{Listener, Style};
use super::hooks::Hook;
use super::object::{EventData, Live};
use crate::api::call::{Access, Cx, Phase};
use crate::api::guard_module::{self, Ruling};
use crate::api::session::Session;
use crate::api::throw::Result;
use crate::engine::Value;
use crate::host::{Datum, Record, World, WorldMut};
use crate::pipeline::{ChangeLog, Intent, Resources, Scripts, SlotValues, Veto};
use crate::{Error, Report};

/// One before-event.
struct Dispatch<'a> {
    session: &'a Session,
    name: &'static str,
    action: TypeId,
    intent: &'a dyn Intent,
    slots: &'a mut SlotValues,
    world: &'a dyn World,
    resources: &'a Resources,
    data: &'a Rc<EventData>,
    /// Stands once it is set. The rest of the `subscribe` group still runs, and nothing else does.
    veto: Option<Box<Veto>>,
}

impl Scripts for Session {
    fn guard(
        &self,
        action: TypeId,
        intent: &dyn Intent,
        slots: &mut SlotValues,
        world: &mut dyn WorldMut,
        resources: &Resources,
        log: &mut ChangeLog,
    ) -> Option<Box<Veto>> {
        let veto = self.ask(action, intent, slots, world, resources);
        self.release_effects(world, log);
        veto
    }

    fn hear(&self, action: TypeId) -> bool {
        self.channels.guarding(action).is_some()
    }

    #[inline(always)]
    fn ask(
        &self,
        action: TypeId,
        intent: &dyn Intent,
        slots: &mut SlotValues,
        world: &dyn World,
        resources: &Resources,
    ) -> Option<Box<Veto>> {
        let (name, listeners) = self.channels.guarding(action)?;
        let first = listeners.iter().position(|listener| listener.admits(intent, world))?;
        self.dispatch(name, &listeners[first..], intent, slots, world, resources)
    }

    fn release(&self, world: &mut dyn WorldMut, log: &mut ChangeLog) {
        self.release_effects(world, log);
    }

    fn report_error(&self, error: Error) {
        self.report(Report::Error(error));
    }
}

impl Listener {
    /// Whether it belongs to the `subscribe` group. A hook writes as those do, but is a guard of its own.
    #[inline]
    pub(super) fn is_subscriber(&self) -> bool {
        self.style == Style::Subscribe && self.hook.is_none()
    }

    /// Calls it with its event and, for a hook, its component's parameters.
    #[inline]
    pub(super) fn call(
        &self,
        cx: Cx<'_>,
        event: Value,
        parameters: Option<&Datum>,
    ) -> Result<Value> {
        let call =
            |args: &[Value]| Ok(cx.realm.call(self.callback.value, Value::UNDEFINED, args)?);
        match parameters {
            None => call(&[event]),
            Some(parameters) => call(&[event, cx.with_world(|call| call.value(parameters))?]),
        }
    }

    #[inline]
    fn admits(&self, intent: &dyn Intent, world: &dyn World) -> bool {
        let session = &self.callback.script.session;
        self.filter
            .as_ref()
            .is_none_or(|filter| filter.admits(|name| intent.field(name, world), world, session))
    }
}

impl Session {
    /// Runs `listeners`, of which the first has passed its filter. The world can only be read.
    #[inline(never)]
    fn dispatch(
        &self,
        name: &'static str,
        listeners: &[Rc<Listener>],
        intent: &dyn Intent,
        slots: &mut SlotValues,
        world: &dyn World,
        resources: &Resources,
    ) -> Option<Box<Veto>> {
        let data = self.channels.spare.take().unwrap_or_default();
        let mut dispatch = Dispatch {
            session: self,
            name,
            action: (intent as &dyn std::any::Any).type_id(),
            intent,
            slots,
            world,
            resources,
            data: &data,
            veto: None,
        };
        let same_group = |a: &Rc<Listener>, b: &Rc<Listener>| {
            a.is_subscriber() && b.is_subscriber() && b.callback.is_of(&a.callback.script)
        };
        let mut in_group = false;
        for (index, group) in listeners.chunk_by(same_group).enumerate() {
            let subscribed = group[0].is_subscriber();
            if dispatch.veto.is_some() && !(subscribed && in_group) {
                break;
            }
            let first = if index == 0 {
                Some(0)
            } else {
                group.iter().position(|listener| listener.admits(intent, world))
            };
            if let Some(first) = first {
                dispatch.run(&group[first..]);
            }
            in_group = subscribed;
        }
        let veto = dispatch.end();
        if data.0.get().is_none() {
            self.channels.spare.set(Some(data));
        }
        veto
    }
}

impl Dispatch<'_> {
    /// Runs one guard, or the subscribers of one pack, which share an event object.
    #[inline]
    fn run(&mut self, group: &[Rc<Listener>]) {
        let leader = &group[0];
        let parameters = leader.hook.as_ref().map(|hook| self.parameters(hook));
        if matches!(parameters, Some(None)) {
            return;
        }
        let ran = leader.callback.script.enter(Phase::Restricted(self.name), |cx| {
            let event = cx.instance(leader.class, self.data.clone(), &[]);
            for (index, listener) in group.iter().enumerate() {
                if index == 0 || listener.admits(self.intent, self.world) {
                    self.call(cx, listener, || {
                        listener.call(cx, event?, parameters.as_ref().and_then(Option::as_ref))
                    });
                }
            }
        });
        if ran.is_err() && !self.session.settings.pass_when_stopped {
            self.refuse(leader, "its pack was stopped");
        }
    }

    #[inline]
    fn call(&mut self, cx: Cx<'_>, listener: &Listener, call: impl FnOnce() -> Result<Value>) {
        let specs = self.slots.specs;
        let live = Live {
            action: self.action,
            intent: self.intent,
            slots: self.slots,
            listener,
            cancelled: self.veto.is_some(),
            cancels: false,
        };
        let mut access =
            Access::Shared { world: self.world, resources: self.resources, event: Some(live) };
        if listener.style == Style::Subscribe {
            // What a listener set before it threw still stands.
            cx.reporting(&mut access, call);
            if matches!(access, Access::Shared { event: Some(Live { cancels: true, .. }), .. }) {
                self.refuse(listener, "");
            }
            return;
        }
        let ruling = cx.reporting(&mut access, || guard_module::read_verdict(cx, call()?, specs));
        match ruling
            .map(|ruling| ruling.declare(self.slots, listener, self.intent.is_cancellable()))
        {
            Some(Ruling::Pass) => {}
            Some(Ruling::Veto(reason)) => self.refuse(listener, reason),
            Some(Ruling::Malformed(why)) => {
                guard_module::report_malformed(cx, listener, self.name, &why);
                self.refuse(listener, "it did not return a verdict");
            }
            None if cx.script.watch.tripped().is_some() => {}
            None => self.refuse(listener, "it threw"),
        }
    }

    /// The second argument of a hook, if the block or item that the action began with has its component.
    #[cold]
    fn parameters(&self, hook: &Hook) -> Option<Datum> {
        let slot = |name: &str| Some(self.slots.base(self.slots.find(name)?));
        hook.parameters(slot, self.world, self.resources)
    }

    fn refuse(&mut self, listener: &Listener, reason: impl Into<crate::host::Name>) {
        if self.veto.is_none() && self.intent.is_cancellable() {
            self.veto = Some(Veto::new(listener.source.clone(), reason));
        }
    }

    #[inline]
    fn end(&mut self) -> Option<Box<Veto>> {
        if Rc::strong_count(self.data) > 1 {
            self.data.0.get_or_init(|| self.snapshot());
        }
        self.veto.take()
    }

    /// The event as it ended, for a script that has kept it.
    #[inline(never)]
    fn snapshot(&self) -> Record {
        let mut fields = Vec::with_capacity(6);
        let slots = self.slots.specs.iter().enumerate().filter(|(_, spec)| spec.scriptable);
        fields
            .extend(slots.map(|(slot, spec)| (spec.name.into(), self.slots.seen(slot, i32::MAX))));
        self.intent.fields(self.world, &mut |name, value| fields.push((name.into(), value)));
        for (_, value) in &fields {
            if let Datum::Entity(id) = *value
                && let Some(entity) = self.world.entity(id)
            {
                self.session.remember(id, entity.kind);
            }
        }
        Record(fields).with("cancel", self.veto.is_some())
    }
}
