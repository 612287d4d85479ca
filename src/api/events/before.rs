//! Runs the script guards of one action.

use std::any::TypeId;
use std::rc::Rc;
use std::slice;

use super::guard_module;
use super::guard_module::Ruling;
use super::hooks::{BLOCK_HOOKS, Hook, ITEM_HOOKS};
use crate::Report;
use crate::api::binding::call::Phase;
use crate::api::binding::context::RealmContext;
use crate::api::binding::live_event::EventData;
use crate::api::binding::live_event::Live;
use crate::api::binding::throw::Result;
use crate::api::runtime::listeners::{Channel, Listener, Style};
use crate::api::runtime::session::Session;
use crate::engine::{Completion, Value};
use crate::host::{Datum, Name};
use crate::pipeline::{Answer, GuardRequest, Ops, Scripts, SlotValues, Veto};

/// One before-event.
struct Dispatch<'a> {
    session: &'a Session,
    name: &'static str,
    request: &'a GuardRequest<'a>,
    slots: &'a mut SlotValues,
    data: Rc<EventData>,
    /// Stands once it is set. The rest of the `subscribe` group still runs, and nothing else does.
    veto: Option<Box<Veto>>,
}

impl Scripts for Session {
    fn has_guards(&self, action: TypeId) -> bool {
        self.channels.guarding(&action).is_some_and(|channel| channel.listeners().is_some())
    }

    fn has_hook(&self, hook: &str, component: &str) -> bool {
        let kind = BLOCK_HOOKS.iter().chain(ITEM_HOOKS).find(|kind| kind.name == hook);
        let is_meant = |listener: &Listener| {
            listener
                .hook
                .as_ref()
                .is_some_and(|it| it.kind.name == hook && it.component == component)
        };
        kind.and_then(|kind| self.channels.find(kind.timing, kind.event)?.position(is_meant))
            .is_some()
    }

    fn run_guards(&self, request: &GuardRequest<'_>, slots: &mut SlotValues) -> Answer {
        let channel = self.channels.guarding(&request.action);
        let veto = channel.and_then(|channel| {
            let first = channel.position(|listener| listener.admits(request))?;
            dispatch(self, channel, first, request, slots)
        });
        Answer { veto, holds_effects: !self.held.is_empty() }
    }

    fn release(&self, ops: &mut Ops<'_>) {
        self.release_effects(ops);
    }

    fn pass_on(&self, report: Report) {
        self.report(report);
    }
}

impl Listener {
    /// Calls it with its event and, for a hook, its component's parameters.
    #[inline]
    pub(super) fn call(
        &self,
        cx: RealmContext<'_>,
        event: Value,
        parameters: Option<&Datum>,
    ) -> Result<Value> {
        match parameters {
            None => Ok(cx.realm.call(self.callback.value, Value::UNDEFINED, &[event])?),
            Some(parameters) => self.call_hook(cx, event, parameters),
        }
    }

    #[inline(never)]
    fn call_hook(&self, cx: RealmContext<'_>, event: Value, parameters: &Datum) -> Result<Value> {
        // Components have parameters since 2.0.0.
        if cx.script.is_v1() {
            return Ok(cx.realm.call(self.callback.value, Value::UNDEFINED, &[event])?);
        }
        let args = [event, cx.with_world(|call| call.value(parameters))?];
        Ok(cx.realm.call(self.callback.value, Value::UNDEFINED, &args)?)
    }

    #[inline]
    fn admits(&self, request: &GuardRequest<'_>) -> bool {
        self.filter
            .as_ref()
            .is_none_or(|filter| filter.admits_action(request, &self.callback.script.session))
    }

    /// Takes from `waiting` the next listener that shares its event object and admits the action.
    /// Subscribers of one pack share one.
    #[inline]
    fn next_to_join<'a>(
        &self,
        waiting: &mut slice::Iter<'a, Rc<Self>>,
        request: &GuardRequest<'_>,
    ) -> Option<&'a Self> {
        while let [next, ..] = waiting.as_slice()
            && self.is_subscriber()
            && next.is_subscriber()
            && next.callback.is_of(&self.callback.script)
            && next.class == self.class
        {
            waiting.next();
            if next.admits(request) {
                return Some(next);
            }
        }
        None
    }
}

/// Runs a channel's listeners from `first`, which has passed its filter.
#[inline(never)]
fn dispatch(
    session: &Session,
    channel: &Channel,
    first: usize,
    request: &GuardRequest<'_>,
    slots: &mut SlotValues,
) -> Option<Box<Veto>> {
    let (listeners, data) =
        (channel.listeners()?, session.channels.spare.take().unwrap_or_default());
    let mut dispatch = Dispatch { session, name: channel.name, request, slots, data, veto: None };
    let mut waiting = listeners[first..].iter();
    let mut next = waiting.next();
    while let Some(leader) = next {
        dispatch.run(leader, &mut waiting);
        let is_due = |listener: &&Rc<Listener>| {
            dispatch.veto.is_none() || (leader.is_subscriber() && listener.is_subscriber())
        };
        next = waiting.by_ref().take_while(is_due).find(|listener| listener.admits(request));
    }
    if Rc::strong_count(&dispatch.data) > 1 {
        dispatch.copy_into_kept_object();
    } else {
        session.channels.spare.set(Some(dispatch.data));
    }
    dispatch.veto
}

impl Dispatch<'_> {
    /// Runs one guard, or a subscriber with those of `waiting` that join it.
    #[inline]
    fn run(&mut self, leader: &Listener, waiting: &mut slice::Iter<'_, Rc<Listener>>) {
        let parameters = match &leader.hook {
            None => None,
            Some(hook) => {
                let Some(parameters) = self.parameters(hook) else { return };
                Some(parameters)
            }
        };
        let ran = leader.callback.script.enter(Phase::Restricted(self.name), |cx| {
            let event = cx.instance(leader.class, self.data.clone(), &[]);
            let mut next = Some(leader);
            while let Some(listener) = next {
                self.call(cx, listener, event, parameters.as_deref());
                next = leader.next_to_join(waiting, self.request);
            }
        });
        if ran.is_err() && !self.session.settings.pass_when_stopped {
            self.refuse(leader, "its pack was stopped");
        }
    }

    #[inline]
    fn call(
        &mut self,
        cx: RealmContext<'_>,
        listener: &Listener,
        event: Completion,
        parameters: Option<&Datum>,
    ) {
        let specs = self.slots.specs;
        let mut access =
            Live::lend(self.request, self.slots, listener, &self.data, self.veto.is_some());
        if listener.style == Style::Subscribe {
            // What a listener set before it threw still stands.
            cx.reporting(&listener.callback, &mut access, || listener.call(cx, event?, parameters));
            if access.cancels() {
                self.refuse(listener, "");
            }
        } else {
            let verdict =
                || guard_module::read_verdict(cx, listener.call(cx, event?, None)?, specs);
            let ruling = cx.reporting(&listener.callback, &mut access, verdict);
            self.apply_verdict(cx, listener, ruling);
        }
    }

    /// Takes in what a guard returned, or `None` if it threw.
    #[inline(never)]
    fn apply_verdict(
        &mut self,
        cx: RealmContext<'_>,
        guard: &Listener,
        verdict: Option<guard_module::Verdict>,
    ) {
        let is_cancellable = self.request.intent.is_cancellable();
        match verdict.map(|verdict| verdict.declare(self.slots, guard, is_cancellable)) {
            Some(Ruling::Pass) => {}
            Some(Ruling::Veto(reason)) => self.refuse(guard, reason),
            Some(Ruling::Malformed(why)) => {
                guard_module::report_malformed(cx, guard, self.name, &why);
                self.refuse(guard, "it did not return a verdict");
            }
            None if cx.script.watch.tripped().is_some() => {}
            None => self.refuse(guard, "it threw"),
        }
    }

    /// The second argument of a hook, if the block or item that the action began with has its component.
    #[cold]
    fn parameters(&self, hook: &Hook) -> Option<Box<Datum>> {
        let slot = |name: &str| Some(self.slots.base(self.slots.find(name)?));
        hook.parameters(slot, self.request.world, self.request.resources).map(Box::new)
    }

    #[inline(never)]
    fn refuse(&mut self, listener: &Listener, reason: impl Into<Name>) {
        if self.veto.is_none() && self.request.intent.is_cancellable() {
            self.veto = Some(Veto::new(listener.source.clone(), reason));
        }
    }

    /// Copies the event into its object, which a script may have kept.
    #[inline(never)]
    fn copy_into_kept_object(&self) {
        let GuardRequest { intent, world, .. } = *self.request;
        let fields = &mut *self.data.snapshot.borrow_mut();
        for (slot, spec) in self.slots.specs.iter().enumerate().filter(|(_, spec)| spec.scriptable)
        {
            fields.push((spec.name, self.slots.seen(slot, i32::MAX)));
        }
        intent.fields(world, &mut |name, value| fields.push((name, value)));
        for (_, value) in &*fields {
            if let Datum::Entity(id) = *value
                && let Some(entity) = world.entity(id)
            {
                self.session.remember(id, entity.kind);
            }
        }
        fields.push(("cancel", self.veto.is_some().into()));
    }
}
