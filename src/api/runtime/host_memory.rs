//! Counts what a pack makes Rust hold or do, which no engine sees.

use std::any::Any;
use std::cell::{Cell, RefCell, RefMut};
use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;

use crate::api::binding::call::RealmContext;
use crate::api::binding::throw::{Result, Throw};
use crate::engine::{Instance, Trip, Value};
use crate::limits::{MAX_ARGUMENT_BYTES, MAX_PROMISE_JOBS};
use crate::quota::{ENTRY_BYTES, Quota};

#[derive(Default)]
pub(crate) struct HostMemoryUsage {
    /// The bytes that the member under way has taken from the script, or made for it.
    intake: Cell<usize>,
    /// The callbacks that Rust keeps.
    pub callbacks: Cell<usize>,
    /// By address: the native objects that may have come to hold an intake.
    heavy: RefCell<FxHashMap<usize, Weak<dyn Any>>>,
    objects: RefCell<Quota>,
    pub properties: RefCell<Quota>,
    spent: RefCell<Spent>,
}

/// What a pack has used in one tick.
#[derive(Default)]
pub(crate) struct Spent {
    tick: u64,
    promise_jobs: u32,
    effect_bytes: usize,
    pub console_bytes: usize,
}

impl<'a> RealmContext<'a> {
    pub(crate) fn spent(self) -> RefMut<'a, Spent> {
        let (usage, tick) = (&self.script.host_memory, self.script.session.tick.get());
        let mut spent = usage.spent.borrow_mut();
        if spent.tick != tick {
            *spent = Spent { tick, ..Spent::default() };
            // What is read outside any member, such as a verdict, is never settled.
            usage.intake.take();
        }
        spent
    }

    /// Notes that the receiver or the result of the member under way may have grown by `bytes`.
    pub(crate) fn note_growth(self, bytes: usize) {
        let intake = &self.script.host_memory.intake;
        intake.set(intake.get().saturating_add(bytes));
    }

    /// Comes before `bytes` of an argument are copied, since one string can be in a list a million times.
    #[inline(never)]
    pub(crate) fn take_in(self, bytes: usize) -> Result<()> {
        drop(self.spent());
        self.note_growth(bytes);
        if self.script.host_memory.intake.get() > MAX_ARGUMENT_BYTES {
            self.script.host_memory.intake.take();
            return Err(Throw::past_limit("bytes in the arguments of a call", MAX_ARGUMENT_BYTES));
        }
        Ok(())
    }

    /// Ends a member's call.
    #[inline]
    pub(crate) fn settle_intake(self, receiver: Option<&Instance>, result: Option<Value>) {
        if self.script.host_memory.intake.get() != 0 {
            self.charge_objects(receiver, result);
        }
    }

    /// What is behind a pack's native objects has a memory limit, as its heap has.
    #[cold]
    fn charge_objects(self, receiver: Option<&Instance>, result: Option<Value>) {
        let (usage, session) = (&self.script.host_memory, &self.script.session);
        let mut heavy = usage.heavy.borrow_mut();
        let result = result.and_then(|result| self.instance_of(result));
        let mut bytes = 0;
        for Instance { data, .. } in receiver.into_iter().chain(&result) {
            if self.api().size_estimator(&**data).is_some() {
                // Pruning before the table grows keeps it in proportion to the objects that are alive.
                if heavy.len() == heavy.capacity() {
                    heavy.retain(|_, object| object.strong_count() > 0);
                    let alive = heavy.len();
                    heavy.reserve(alive + 1);
                }
                heavy.insert(Rc::as_ptr(data).addr(), Rc::downgrade(data));
                bytes = usage.intake.get();
            }
        }
        usage.intake.take();
        let weight = |object: Rc<dyn Any>| Some(self.api().size_estimator(&*object)?(&*object));
        let measure = || heavy.values().filter_map(Weak::upgrade).filter_map(weight).sum();
        let limit = session.settings.watchdog.memory;
        if !usage.objects.borrow_mut().admits(bytes, limit, session.tick.get(), measure) {
            self.script.watch.trip(Trip::Memory);
        }
    }

    /// So have the messages, script events and other effects of one tick.
    pub(crate) fn charge_effect(self) {
        let mut spent = self.spent();
        spent.effect_bytes += 2 * ENTRY_BYTES + self.script.host_memory.intake.get();
        if spent.effect_bytes > self.script.session.settings.watchdog.memory {
            self.script.watch.trip(Trip::Memory);
        }
    }

    pub(crate) fn charge_promise_job(self) {
        let mut spent = self.spent();
        spent.promise_jobs += 1;
        if spent.promise_jobs >= MAX_PROMISE_JOBS {
            self.script.watch.trip(Trip::Promises);
        }
    }
}
