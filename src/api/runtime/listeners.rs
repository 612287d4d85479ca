//! The listeners of each event, in the order in which they run.

use std::any::TypeId;
use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::pack_runtime::{Callback, PackRuntime};
use super::session::Session;
use crate::api::binding::context::RealmContext;
use crate::api::binding::live_event::EventData;
use crate::engine::View;
use crate::host::{Name, Record, World};
use crate::pipeline::{Action, GuardRequest, SlotSpec, Source};
use crate::table::ClassId;

/// The before-event in which a pack can ask to be forgiven a trip.
pub(crate) const WATCHDOG_TERMINATE: &str = "watchdogTerminate";

/// Which side of a change an event is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Timing {
    Before,
    After,
}

/// How a listener was registered. At one priority, subscribers go first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Style {
    Subscribe,
    Guard,
}

pub(crate) struct Listener {
    pub callback: Callback,
    pub style: Style,
    pub priority: i32,
    pub source: Source,
    /// The class of its event object.
    pub(in crate::api) class: ClassId,
    pub(in crate::api) filter: Option<Box<dyn EventFilter>>,
    /// Set for the hook of a custom component.
    pub(in crate::api) hook: Option<Hook>,
    /// Cleared when it unsubscribes, which the delivery of an after-event under way must notice.
    pub(in crate::api) active: Cell<bool>,
}

impl Listener {
    /// Whether it belongs to the `subscribe` group. A hook writes as those do, but is a guard of its own.
    #[inline]
    pub fn is_subscriber(&self) -> bool {
        self.style == Style::Subscribe && self.hook.is_none()
    }
}

/// The options of a subscription, which decide without entering the engine whether it is called.
pub(crate) trait EventFilter {
    /// Whether an action that is under way passes.
    fn admits_action(&self, request: &GuardRequest<'_>, session: &Session) -> bool;

    /// Whether an after-event with these fields passes.
    fn admits_event(&self, fields: &Record, world: &dyn World, session: &Session) -> bool;
}

/// What makes a listener a hook.
pub(crate) struct Hook {
    pub kind: &'static HookKind,
    pub component: Name,
}

/// A property of `BlockCustomComponent` or `ItemCustomComponent`.
pub(crate) struct HookKind {
    pub name: &'static str,
    pub class: &'static str,
    pub timing: Timing,
    /// The event that causes it. Where that is the hook's own name, a host can publish it.
    pub event: &'static str,
    /// The event's field that holds the block or the item.
    pub owner: &'static str,
    /// The hook's names for the event's fields, where they differ.
    pub aliases: &'static [(&'static str, &'static str)],
}

/// What an action shows to scripts.
pub(crate) struct Shape {
    pub fields: Vec<&'static str>,
    pub slots: &'static [SlotSpec],
}

/// One event, and its listeners.
pub(crate) struct Channel {
    pub name: &'static str,
    /// Set if an action raises it.
    pub shape: OnceCell<Shape>,
    /// Copied on write, so that a dispatch goes on over the list that it began with.
    listeners: RefCell<Rc<Vec<Rc<Listener>>>>,
    /// How many in that list are no longer active. They are taken out together, before it is read.
    inactive: Cell<usize>,
    /// The active subscribers, by the identity hash of their function.
    subscribers: RefCell<FxHashMap<u64, SmallVec<Rc<Listener>, 1>>>,
}

impl Channel {
    fn new(name: &'static str) -> Self {
        Self {
            name,
            shape: OnceCell::new(),
            listeners: RefCell::default(),
            inactive: Cell::new(0),
            subscribers: RefCell::default(),
        }
    }

    #[inline]
    fn active(&self) -> Ref<'_, Rc<Vec<Rc<Listener>>>> {
        if self.inactive.get() > 0 {
            self.remove_inactive();
        }
        self.listeners.borrow()
    }

    #[cold]
    fn remove_inactive(&self) {
        self.inactive.set(0);
        Rc::make_mut(&mut self.listeners.borrow_mut()).retain(|listener| listener.active.get());
    }

    pub fn listener_count(&self) -> usize {
        self.listeners.borrow().len() - self.inactive.get()
    }

    #[inline]
    pub fn listeners(&self) -> Option<Rc<Vec<Rc<Listener>>>> {
        let listeners = self.active();
        (!listeners.is_empty()).then(|| listeners.clone())
    }

    /// The index of the first listener that `is_wanted`, which must not run script.
    #[inline]
    pub(in crate::api) fn position(&self, is_wanted: impl Fn(&Listener) -> bool) -> Option<usize> {
        self.active().iter().position(|listener| is_wanted(listener))
    }

    pub(in crate::api) fn add(&self, cx: RealmContext<'_>, listener: Listener) {
        let listener = Rc::new(listener);
        if listener.is_subscriber() {
            let hash = identity_hash(cx, &listener.callback);
            self.subscribers.borrow_mut().entry(hash).or_default().push(listener.clone());
        }
        let rank =
            |it: &Listener| (it.priority, it.style, it.hook.is_some(), it.callback.script.order);
        let mut listeners = self.listeners.borrow_mut();
        let index = listeners.partition_point(|earlier| rank(earlier) <= rank(&listener));
        Rc::make_mut(&mut listeners).insert(index, listener);
    }

    /// Whether the pack of `cx` has subscribed this function to events of `class`. In 1.x, two signals
    /// can share a channel.
    pub(in crate::api) fn is_subscribed(
        &self,
        cx: RealmContext<'_>,
        function: &Callback,
        class: ClassId,
    ) -> bool {
        let subscribers = self.subscribers.borrow();
        let mut candidates = subscribers.get(&identity_hash(cx, function)).into_iter().flatten();
        candidates.any(|listener| calls(cx, listener, function, class))
    }

    pub(in crate::api) fn unsubscribe(
        &self,
        cx: RealmContext<'_>,
        function: &Callback,
        class: ClassId,
    ) {
        let (mut subscribers, hash) = (self.subscribers.borrow_mut(), identity_hash(cx, function));
        let Some(candidates) = subscribers.get_mut(&hash) else { return };
        let Some(index) = candidates.iter().position(|it| calls(cx, it, function, class)) else {
            return;
        };
        candidates.swap_remove(index).active.set(false);
        if candidates.is_empty() {
            subscribers.remove(&hash);
        }
        self.inactive.update(|count| count + 1);
        // Waiting until half are inactive keeps the cost constant for each.
        if self.inactive.get() > self.listener_count() {
            self.remove_inactive();
        }
    }

    fn forget(&self, script: &PackRuntime) {
        for listener in self.listeners.borrow().iter().filter(|it| it.callback.is_of(script)) {
            listener.active.set(false);
        }
        self.subscribers.borrow_mut().retain(|_, candidates| {
            candidates.retain(|listener| listener.active.get());
            !candidates.is_empty()
        });
        self.remove_inactive();
    }
}

fn identity_hash(cx: RealmContext<'_>, function: &Callback) -> u64 {
    if let View::Object(object) = function.value.view() {
        cx.realm.identity_hash(object)
    } else {
        0
    }
}

fn calls(cx: RealmContext<'_>, listener: &Listener, function: &Callback, class: ClassId) -> bool {
    listener.class == class
        && listener.callback.is_of(cx.script)
        && cx.realm.same(listener.callback.value, function.value)
}

#[derive(Default)]
pub(crate) struct Channels {
    by_name: RefCell<FxHashMap<(Timing, &'static str), Rc<Channel>>>,
    /// Only the actions that have ever had a listener, so that the rest are passed by at once.
    by_action: elsa::FrozenVec<Box<(TypeId, Rc<Channel>)>>,
    actions: RefCell<Vec<(TypeId, &'static str)>>,
    /// The data of the last before-event, if no script kept it. The next one uses it again.
    pub(in crate::api) spare: Cell<Option<Rc<EventData>>>,
}

impl Channels {
    /// Lets scripts guard an action.
    pub fn register<A: Action>(&self) {
        let shape = || Shape {
            fields: A::FIELDS.iter().map(|field| field.name()).collect(),
            slots: A::SLOTS,
        };
        let channel = self.open(Timing::Before, A::NAME);
        channel.shape.get_or_init(shape);
        self.actions.borrow_mut().push((TypeId::of::<A>(), A::NAME));
        if channel.listeners().is_some() {
            self.activate(&channel);
        }
    }

    pub fn open(&self, timing: Timing, name: &'static str) -> Rc<Channel> {
        let new = || Rc::new(Channel::new(name));
        self.by_name.borrow_mut().entry((timing, name)).or_insert_with(new).clone()
    }

    pub fn find(&self, timing: Timing, name: &'static str) -> Option<Rc<Channel>> {
        self.by_name.borrow().get(&(timing, name)).cloned()
    }

    /// The before-event of a registered action.
    pub fn of_action_named(&self, name: &str) -> Option<Rc<Channel>> {
        let (_, name) = *self.actions.borrow().iter().find(|(_, known)| *known == name)?;
        self.find(Timing::Before, name)
    }

    /// Notes that a channel has a listener.
    pub(in crate::api) fn activate(&self, channel: &Rc<Channel>) {
        for &(action, _) in self
            .actions
            .borrow()
            .iter()
            .filter(|(_, name)| channel.shape.get().is_some() && *name == channel.name)
        {
            if self.guarding(&action).is_none() {
                self.by_action.push(Box::new((action, channel.clone())));
            }
        }
    }

    /// An action's before-event, if that has ever had a listener.
    #[inline]
    pub(in crate::api) fn guarding(&self, action: &TypeId) -> Option<&Channel> {
        self.by_action.iter().find(|(known, _)| known == action).map(|(_, channel)| &**channel)
    }

    /// The events that have listeners, sorted.
    pub fn subscribed(&self) -> Vec<(Timing, Rc<Channel>)> {
        let by_name = self.by_name.borrow();
        let subscribed = by_name.iter().filter(|(_, channel)| channel.listeners().is_some());
        let mut subscribed: Vec<_> =
            subscribed.map(|(&(timing, _), channel)| (timing, channel.clone())).collect();
        subscribed.sort_by_key(|(timing, channel)| (*timing, channel.name));
        subscribed
    }

    pub fn forget(&self, script: &PackRuntime) {
        self.by_name.borrow().values().for_each(|channel| channel.forget(script));
    }
}
