//! The action under way, as listeners are lent it.

use std::cell::RefCell;

use super::Children;
use super::arena::Arena;
use super::checks::ChildConstraints;
use crate::Error;
use crate::debug::debug_fields;
use crate::host::{Datum, EntityId, Name, World, WorldMut};
use crate::pipeline::{Action, Intent, Outcome, Resources, Stages, Transaction};

/// An intent with its children. Scripts are given this as the intent, and so find them.
pub(crate) struct Pending {
    pub(super) intent: Box<dyn Intent>,
    pub(super) constraints: ChildConstraints,
    pub(super) arena: RefCell<Arena>,
}

impl Pending {
    /// `listener` is any number that no other listener of this action has.
    pub fn children<'a>(
        &'a self,
        listener: usize,
        world: &'a dyn World,
        resources: &'a Resources,
    ) -> Children<'a> {
        let arena = self.arena.borrow_mut();
        let turn = arena.turn(listener, world.mobs().map_or(0, |host| host.epoch()));
        Children { arena, constraints: &self.constraints, world, resources, turn }
    }
}

impl Intent for Pending {
    fn is_cancellable(&self) -> bool {
        true
    }

    fn field_index(&self, name: &str) -> Option<usize> {
        self.intent.field_index(name)
    }

    fn field_at(&self, index: usize, world: &dyn World) -> Datum {
        self.intent.field_at(index, world)
    }

    fn field(&self, name: &str, world: &dyn World) -> Option<Datum> {
        self.intent.field(name, world)
    }

    fn fields(&self, world: &dyn World, visit: &mut dyn FnMut(&'static str, Datum)) {
        self.intent.fields(world, visit);
    }
}

/// A split or a breeding whose children have been built, lent to a [`Listener`](super::Listener).
pub struct Birth<'a> {
    pub(super) savepoint: Transaction<'a>,
    pub(super) pending: &'a Pending,
    pub(super) parents: &'a [EntityId],
    /// The place of the listener that is running.
    pub(super) listener: usize,
    pub(super) cancelled: Option<Name>,
}

debug_fields!(Birth<'_>: parents, cancelled);

impl Birth<'_> {
    /// The cube that splits, or the two that breed.
    pub fn parents(&self) -> &[EntityId] {
        self.parents
    }

    /// The world.
    pub fn world(&self) -> &dyn World {
        self.savepoint.world
    }

    /// Borrows the list. The borrow must end before the world is written or another action runs.
    pub fn children(&mut self) -> Children<'_> {
        let Stages { pipeline, world, .. } = &*self.savepoint;
        self.pending.children(self.listener, &**world, &pipeline.resources)
    }

    /// Ends the action with no children once this listener returns. It cannot be taken back.
    pub fn cancel(&mut self, reason: impl Into<Name>) {
        self.cancelled.get_or_insert_with(|| reason.into());
    }

    /// The world to write to, inside the action's savepoint: unless children are born, it is undone.
    ///
    /// # Errors
    /// As for [`Stages::transaction`].
    pub fn world_mut(&mut self) -> Result<&mut dyn WorldMut, Error> {
        self.savepoint.open()?;
        Ok(self.savepoint.world())
    }

    /// The operations, inside the action's savepoint.
    #[cfg(feature = "wasm")]
    pub(crate) fn ops(&mut self) -> Result<crate::ops::Ops<'_>, Error> {
        self.savepoint.open()?;
        Ok(self.savepoint.ops())
    }

    /// Runs a nested action inside the action's savepoint. Its listeners cannot reach these children.
    ///
    /// # Errors
    /// As for [`Stages::transaction`].
    pub fn perform(&mut self, intent: impl Action) -> Result<Outcome, Error> {
        self.savepoint.open()?;
        Ok(self.savepoint.perform(intent))
    }

    /// Starts a transaction inside the action's savepoint, for nested actions that may be undone alone.
    ///
    /// # Errors
    /// As for [`Stages::transaction`].
    pub fn transaction(&mut self) -> Result<Transaction<'_>, Error> {
        self.savepoint.open()?;
        self.savepoint.transaction()
    }
}
