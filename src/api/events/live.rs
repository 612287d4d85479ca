//! The before-event under way, as one listener sees it.

use std::any::Any;
use std::rc::Rc;

use super::channels::Listener;
use super::object::EventData;
use crate::actions::children::{Children, Pending};
use crate::api::binding::call::Access;
use crate::engine::Invocation;
use crate::pipeline::{GuardRequest, SlotValues};

pub(crate) struct Live<'a> {
    pub(super) request: &'a GuardRequest<'a>,
    pub(super) slots: &'a mut SlotValues,
    pub(super) listener: &'a Listener,
    /// The Rust side of its event objects.
    data: &'a EventData,
    /// Whether an earlier listener cancelled, which this one cannot take back.
    pub(super) cancelled: bool,
    pub(super) cancels: bool,
}

/// What a property's name stands for in an action.
#[derive(Clone, Copy)]
pub(super) enum PropertySource {
    Field(usize),
    Slot(usize),
    Cancel,
    Missing,
}

impl<'a> Live<'a> {
    /// The world, for reading, with the event that `listener` is about to be given.
    #[inline(always)]
    pub(super) fn lend(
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
    #[inline(always)]
    pub(super) fn receives(&self, call: &Invocation<'_>) -> bool {
        call.instance.is_some_and(|this| std::ptr::addr_eq(Rc::as_ptr(&this.data), self.data))
    }

    /// The action's pending children, if it has any, with handles that are this listener's alone.
    pub fn children(&self) -> Option<Children<'a>> {
        let GuardRequest { intent, world, resources, .. } = *self.request;
        let pending: &Pending = (intent as &dyn Any).downcast_ref()?;
        Some(pending.children(std::ptr::from_ref(self.listener).addr(), world, resources))
    }

    pub(super) fn find(&self, name: &str) -> PropertySource {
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
    #[inline(always)]
    pub(super) fn cancels(&self) -> bool {
        matches!(self, Self::Shared { event: Some(Live { cancels: true, .. }), .. })
    }
}
