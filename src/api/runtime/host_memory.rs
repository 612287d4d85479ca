//! Counts what a pack makes Rust hold or do, which no engine sees.

use std::any::Any;
use std::cell::{Cell, RefCell, RefMut};
use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;

use crate::api::binding::context::RealmContext;
use crate::api::binding::throw::{Result, Throw};
use crate::engine::{Instance, Trip, Value};
use crate::limits::{MAX_ARGUMENT_BYTES, MAX_PROMISE_JOBS};
use crate::quota::{ENTRY_BYTES, Quota};

#[derive(Default)]
pub(crate) struct HostMemoryUsage {
    /// The bytes that the member under way has taken from the script, or made for it.
    call_bytes: Cell<usize>,
    /// The callbacks that Rust keeps.
    pub callbacks: Cell<usize>,
    /// How many of those are the library's, and so can settle none of the pack's promises.
    pub library_callbacks: Cell<usize>,
    /// By address: the native objects that a script may have made large.
    large_objects: RefCell<FxHashMap<usize, Weak<dyn Any>>>,
    /// The bytes of all the long names and lists that the pack has ever given Rust to keep.
    kept_text: Cell<usize>,
    objects: RefCell<Quota>,
    pub properties: RefCell<Quota>,
    tick_usage: RefCell<TickUsage>,
}

/// What a pack has used in one tick.
#[derive(Default)]
pub(crate) struct TickUsage {
    tick: u64,
    promise_jobs: u32,
    effect_bytes: usize,
    pub console_bytes: usize,
}

pub(super) fn tick_usage(cx: RealmContext<'_>) -> RefMut<'_, TickUsage> {
    let (usage, tick) = (&cx.script.host_memory, cx.script.session.tick.get());
    let mut tick_usage = usage.tick_usage.borrow_mut();
    if tick_usage.tick != tick {
        *tick_usage = TickUsage { tick, ..TickUsage::default() };
        // What is read outside any member, such as a verdict, has no end of a call to clear it.
        usage.call_bytes.take();
    }
    tick_usage
}

/// Notes that the receiver or the result of the member under way may have grown by `bytes`.
pub(crate) fn note_growth(cx: RealmContext<'_>, bytes: usize) {
    let call_bytes = &cx.script.host_memory.call_bytes;
    call_bytes.set(call_bytes.get().saturating_add(bytes));
}

/// Counts `bytes` of an argument before they are copied, since one string can be in a list a million times.
#[inline(never)]
pub(crate) fn charge_argument(cx: RealmContext<'_>, bytes: usize) -> Result<()> {
    drop(tick_usage(cx));
    note_growth(cx, bytes);
    if cx.script.host_memory.call_bytes.get() > MAX_ARGUMENT_BYTES {
        cx.script.host_memory.call_bytes.take();
        return Err(Throw::past_limit("bytes in the arguments of a call", MAX_ARGUMENT_BYTES));
    }
    Ok(())
}

/// Counts the arguments of the member under way as kept for good. Short strings count as nothing, so
/// a pack that makes and deletes things with ordinary names never gets near the limit.
pub(crate) fn charge_kept_text(cx: RealmContext<'_>) {
    let usage = &cx.script.host_memory;
    usage.kept_text.update(|bytes| bytes.saturating_add(usage.call_bytes.get()));
    if usage.kept_text.get() > cx.script.session.settings.watchdog.memory {
        cx.script.watch.trip(Trip::Memory);
    }
}

/// Charges the bytes that a member has taken to its receiver and its result.
#[inline]
pub(crate) fn end_member_call(
    cx: RealmContext<'_>,
    receiver: Option<&Instance>,
    result: Option<Value>,
) {
    if cx.script.host_memory.call_bytes.get() != 0 {
        charge_objects(cx, receiver, result);
    }
}

/// What is behind a pack's native objects has a memory limit, as its heap has.
#[cold]
fn charge_objects(cx: RealmContext<'_>, receiver: Option<&Instance>, result: Option<Value>) {
    let (usage, session) = (&cx.script.host_memory, &cx.script.session);
    let mut large_objects = usage.large_objects.borrow_mut();
    let result = result.and_then(|result| cx.instance_of(result));
    let mut bytes = 0;
    for Instance { data, .. } in receiver.into_iter().chain(&result) {
        if cx.api().size_estimator(&**data).is_some() {
            // Pruning before the table grows keeps it in proportion to the objects that are alive.
            if large_objects.len() == large_objects.capacity() {
                large_objects.retain(|_, object| object.strong_count() > 0);
                let alive = large_objects.len();
                large_objects.reserve(alive + 1);
            }
            large_objects.insert(Rc::as_ptr(data).addr(), Rc::downgrade(data));
            bytes = usage.call_bytes.get();
        }
    }
    usage.call_bytes.take();
    let size = |object: Rc<dyn Any>| Some(cx.api().size_estimator(&*object)?(&*object));
    let measure = || large_objects.values().filter_map(Weak::upgrade).filter_map(size).sum();
    let limit = session.settings.watchdog.memory;
    if !usage.objects.borrow_mut().admits(bytes, limit, session.tick.get(), measure) {
        cx.script.watch.trip(Trip::Memory);
    }
}

/// The messages, script events and other effects of one tick have a memory limit too.
pub(crate) fn charge_effect(cx: RealmContext<'_>) {
    let mut tick_usage = tick_usage(cx);
    tick_usage.effect_bytes += 2 * ENTRY_BYTES + cx.script.host_memory.call_bytes.get();
    if tick_usage.effect_bytes > cx.script.session.settings.watchdog.memory {
        cx.script.watch.trip(Trip::Memory);
    }
}

pub(super) fn charge_promise_job(cx: RealmContext<'_>) {
    let mut tick_usage = tick_usage(cx);
    tick_usage.promise_jobs += 1;
    if tick_usage.promise_jobs >= MAX_PROMISE_JOBS {
        cx.script.watch.trip(Trip::Promises);
    }
}
