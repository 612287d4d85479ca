//! What is behind an event object: the before-event under way, or a copy of the fields.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::call::Access;
use crate::actions::children::{Children, Pending};
use crate::api::runtime::listeners::Listener;
use crate::engine::Invocation;
use crate::host::{Datum, Record};
use crate::pipeline::{GuardRequest, SlotValues};

/// The Rust side of an event object.
///
/// While a before-event runs this is empty, and reads go to the lent [`Live`]. The fields are copied
/// in only if a script still holds the object when it ends.
#[derive(Default)]
pub(crate) struct EventData {
    /// The fields of any event but a before-event.
    pub record: Option<Record>,
    /// A before-event as it ended, with `cancel`. An engine that collects garbage in batches still
    /// holds every event then, so this is filled in place.
    pub snapshot: RefCell<SmallVec<(&'static str, Datum), 4>>,
}

impl EventData {
    pub fn ended(fields: Record) -> Self {
        Self { record: Some(fields), snapshot: RefCell::default() }
    }

    pub fn has_ended(&self) -> bool {
        self.record.is_some() || !self.snapshot.borrow().is_empty()
    }
}

/// The before-event under way, as one listener sees it.
pub(crate) struct Live<'a> {
    pub request: &'a GuardRequest<'a>,
    pub slots: &'a mut SlotValues,
    pub listener: &'a Listener,
    /// The Rust side of its event objects.
    data: &'a EventData,
    /// Whether an earlier listener cancelled, which this one cannot take back.
    pub cancelled: bool,
    pub cancels: bool,
}

/// What a property's name stands for in an action.
#[derive(Clone, Copy)]
pub(crate) enum PropertySource {
    Field(usize),
    Slot(usize),
    Cancel,
    Missing,
}

impl<'a> Live<'a> {
    /// The world, for reading, with the event that `listener` is about to be given.
    #[inline]
    pub fn lend(
        request: &'a GuardRequest<'a>,
        slots: &'a mut SlotValues,
        listener: &'a Listener,
        data: &'a EventData,
        cancelled: bool,
    ) -> Access<'a> {
        let live = Self { request, slots, listener, data, cancelled, cancels: false };
        Access::Shared { world: request.world, resources: request.resources, event: Some(live) }
    }

    /// Whether the receiver of a call is this event, and not one that the script has kept.
    #[inline]
    pub fn receives(&self, call: &Invocation<'_>) -> bool {
        call.instance.is_some_and(|this| std::ptr::addr_eq(Rc::as_ptr(&this.data), self.data))
    }

    /// The action's pending children, if it has any, with handles that are this listener's alone.
    pub fn children(&self) -> Option<Children<'a>> {
        let GuardRequest { intent, world, resources, .. } = *self.request;
        let pending: &Pending = (intent as &dyn Any).downcast_ref()?;
        Some(pending.children(std::ptr::from_ref(self.listener).addr(), world, resources))
    }

    pub fn find(&self, name: &str) -> PropertySource {
        match (self.slots.find(name), self.request.intent.field_index(name)) {
            (Some(slot), _) => PropertySource::Slot(slot),
            (None, Some(field)) => PropertySource::Field(field),
            (None, None) if name == "cancel" => PropertySource::Cancel,
            (None, None) => PropertySource::Missing,
        }
    }
}

impl Access<'_> {
    /// Whether the listener that this was lent to has cancelled its event.
    #[inline]
    pub fn cancels(&self) -> bool {
        matches!(self, Self::Shared { event: Some(Live { cancels: true, .. }), .. })
    }
}
