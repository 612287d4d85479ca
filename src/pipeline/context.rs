//! What each stage is given. Only commit can write to the world.

use std::marker::PhantomData;
use std::rc::Rc;

use super::stages::FollowUp;
use super::{Action, ChangeLog, NoEffect, Ops, Scripts, Slot, SlotValues};
use crate::debug::debug_fields;
use crate::definitions::Definitions;
use crate::host::{Change, Datum, FromDatum, Name, Random, World, WorldMut};
use crate::state::WorldState;

const UNSET: NoEffect = NoEffect("a slot has no value of its type");

/// What a guard is given.
pub struct Check<'a, A> {
    /// The attempt.
    pub intent: &'a A,
    /// The world, for this call only.
    pub world: &'a dyn World,
    pub(crate) definitions: &'a Definitions,
    pub(super) slots: &'a SlotValues,
    pub(super) priority: i32,
}

debug_fields!(<A> Check<'_, A>: priority);

impl<A: Action> Check<'_, A> {
    /// A slot's value, with the modifiers up to this guard's priority. Before compute, a computed
    /// number is 0 and any other computed value is `None`.
    pub fn get<T: FromDatum>(&self, slot: Slot<A, T>) -> Option<T> {
        T::from_datum(self.slots.seen(slot.index, self.priority))
    }
}

/// What [`Action::propose`] and [`Action::compute`] are given.
pub struct Compute<'a, A> {
    pub(crate) definitions: &'a Definitions,
    /// Held only for its generator.
    pub(super) world: &'a mut dyn WorldMut,
    pub(super) random: &'a mut Random,
    pub(super) slots: &'a mut SlotValues,
    pub(super) tick: u64,
    pub(super) action: PhantomData<fn(A)>,
}

debug_fields!(<A> Compute<'_, A>: tick);

impl<A: Action> Compute<'_, A> {
    /// The world.
    #[inline]
    pub fn world(&self) -> &dyn World {
        self.world
    }

    /// The current tick.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The generator. What is drawn stays drawn, even if a later guard vetoes.
    pub fn random(&mut self) -> &mut Random {
        self.world.random().unwrap_or(self.random)
    }

    /// A slot's value, with every modifier so far.
    ///
    /// # Errors
    /// [`NoEffect`] if nothing of that type was set.
    #[inline]
    pub fn get<T: FromDatum>(&self, slot: Slot<A, T>) -> Result<T, NoEffect> {
        self.slots.get(slot).ok_or(UNSET)
    }

    /// Sets a slot's base.
    #[inline]
    pub fn set<T: Into<Datum>>(&mut self, slot: Slot<A, T>, base: T) {
        self.slots.set_base(slot.index, base.into());
    }
}

/// What [`Action::commit`] is given.
pub struct Commit<'a, A> {
    /// The world.
    pub world: &'a mut dyn WorldMut,
    pub(crate) definitions: &'a Definitions,
    pub(super) state: &'a mut WorldState,
    pub(super) log: &'a mut ChangeLog,
    pub(super) random: &'a mut Random,
    pub(super) slots: &'a SlotValues,
    pub(super) scripts: &'a Option<Rc<dyn Scripts>>,
    pub(super) follow_ups: &'a mut Vec<Box<dyn FollowUp>>,
    pub(super) action: PhantomData<fn(A)>,
}

debug_fields!(<A> Commit<'_, A>);

impl<A: Action> Commit<'_, A> {
    /// The current tick.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.log.tick
    }

    /// The generator.
    pub fn random(&mut self) -> &mut Random {
        self.world.random().unwrap_or(self.random)
    }

    /// A slot's final value.
    ///
    /// # Errors
    /// [`NoEffect`] if nothing of that type was set.
    #[inline]
    pub fn get<T: FromDatum>(&self, slot: Slot<A, T>) -> Result<T, NoEffect> {
        self.slots.get(slot).ok_or(UNSET)
    }

    /// A number before it is rounded and bounded.
    #[inline]
    pub(crate) fn exact(&self, slot: Slot<A, f64>) -> f64 {
        self.slots.exact(slot.index, i32::MAX)
    }

    /// Whether a `subscribe` listener wrote to a slot.
    #[inline]
    pub(crate) fn was_assigned<T>(&self, slot: Slot<A, T>) -> bool {
        self.slots.modifiers(slot.index).any(|modifier| modifier.source.assigns())
    }

    /// Whether a custom component of a block or an item has this hook.
    pub(crate) fn has_hook(&self, hook: &str, owner: &Datum) -> bool {
        let has_it = |name: &Name, _| self.scripts.as_ref()?.has_hook(hook, name).then_some(());
        self.definitions.custom_component(owner, self.world, has_it).is_some()
    }

    /// The operations, which write and log.
    #[inline]
    pub(crate) fn ops(&mut self) -> Ops<'_> {
        Ops { world: self.world, state: self.state, log: self.log }
    }

    /// Logs a change that has been made.
    #[inline]
    pub fn record(&mut self, change: impl Into<Change>) {
        self.log.record(change);
    }

    /// Adds an action to run straight after this one, with its own guards.
    pub fn then(&mut self, intent: impl Action) {
        self.follow_ups.push(Box::new(intent));
    }
}
