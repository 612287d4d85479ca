//! Who listens to what, in the order in which they run.

use std::any::TypeId;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::filter::Filter;
use super::hooks::Hook;
use super::object::EventData;
use crate::api::runtime::pack_runtime::{Callback, PackRuntime};
use crate::pipeline::{Action, SlotSpec, Source};
use crate::table::ClassId;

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
    pub(super) class: ClassId,
    pub(super) filter: Option<Filter>,
    /// Set for the hook of a custom component.
    pub(super) hook: Option<Hook>,
    /// Cleared when it unsubscribes, which the delivery of an after-event under way must notice.
    pub(super) active: Cell<bool>,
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
    pub(super) fn position(&self, is_wanted: impl Fn(&Listener) -> bool) -> Option<usize> {
        self.listeners.borrow().iter().position(|listener| is_wanted(listener))
    }

    pub(super) fn add(&self, listener: Listener) {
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

    pub(super) fn remove(&self, unwanted: impl Fn(&Listener) -> bool) {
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
    /// The data of the last before-event, if no script kept it.
    pub(super) spare: Cell<Option<Rc<EventData>>>,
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
    pub(super) fn activate(&self, channel: &Rc<Channel>) {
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
    pub(super) fn guarding(&self, action: &TypeId) -> Option<&Channel> {
        self.by_action.iter().find(|(known, _)| known == action).map(|(_, channel)| &**channel)
    }

    /// The events that have listeners, sorted.
    pub fn subscribed(&self) -> Vec<(Timing, Rc<Channel>)> {
        let by_name = self.by_name.borrow();
        let heard = by_name.iter().filter(|(_, channel)| channel.listeners().is_some());
        let mut heard: Vec<_> =
            heard.map(|(&(timing, _), channel)| (timing, channel.clone())).collect();
        heard.sort_by_key(|(timing, channel)| (*timing, channel.name));
        heard
    }

    pub fn forget(&self, script: &PackRuntime) {
        self.by_name
            .borrow()
            .values()
            .for_each(|channel| channel.remove(|listener| listener.callback.is_of(script)));
    }
}
