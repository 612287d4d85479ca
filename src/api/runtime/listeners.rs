//! The listeners of each event, in the order in which they run.

use std::any::TypeId;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::pack_runtime::{Callback, PackRuntime};
use super::session::Session;
use crate::api::binding::live_event::EventData;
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
}

impl Channel {
    #[inline]
    pub fn listeners(&self) -> Option<Rc<Vec<Rc<Listener>>>> {
        let listeners = self.listeners.borrow();
        (!listeners.is_empty()).then(|| listeners.clone())
    }

    /// The place of the first listener that `is_wanted`, which must not run script.
    #[inline]
    pub(in crate::api) fn position(&self, is_wanted: impl Fn(&Listener) -> bool) -> Option<usize> {
        self.listeners.borrow().iter().position(|listener| is_wanted(listener))
    }

    pub(in crate::api) fn add(&self, listener: Listener) {
        let rank = |listener: &Listener| {
            (
                listener.priority,
                listener.style,
                listener.hook.is_some(),
                listener.callback.script.order,
            )
        };
        let mut listeners = self.listeners.borrow_mut();
        let place = listeners.partition_point(|earlier| rank(earlier) <= rank(&listener));
        Rc::make_mut(&mut listeners).insert(place, Rc::new(listener));
    }

    pub(in crate::api) fn remove(&self, unwanted: impl Fn(&Listener) -> bool) {
        let mut listeners = self.listeners.borrow_mut();
        Rc::make_mut(&mut listeners)
            .extract_if(.., |listener| unwanted(listener))
            .for_each(|gone| gone.active.set(false));
    }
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
        let new =
            || Rc::new(Channel { name, shape: OnceCell::new(), listeners: RefCell::default() });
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
        self.by_name
            .borrow()
            .values()
            .for_each(|channel| channel.remove(|listener| listener.callback.is_of(script)));
    }
}
