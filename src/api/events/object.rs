//! The properties of event objects.

use std::any::TypeId;
use std::cell::Cell;

use super::replacement::{self, conform};
use crate::ErrorKind;
use crate::actions::{Breed, Split};
use crate::api::binding::args::Text;
use crate::api::binding::call::{Access, Call};
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::{Bound, DirectProperty};
use crate::api::binding::live_event::{EventData, Live, PropertySource};
use crate::api::binding::results::IntoScript;
use crate::api::binding::throw::raise;
use crate::api::binding::throw::{Result, Throw};
use crate::api::runtime::listeners::{Channel, Style};
use crate::engine::{Completion, Invocation, Value};
use crate::host::{Datum, Name};
use crate::pipeline::{Action, Operation, SlotKind};
use crate::table::{Member, MemberKind};

/// The events that have pending children.
pub(in crate::api) const EVENTS_WITH_CHILDREN: [&str; 2] = [Split::NAME, Breed::NAME];

/// A property of an event.
pub(in crate::api) struct EventProperty {
    member: Member,
    /// What it turned out to be in the action that it was last used on.
    place: Cell<(TypeId, PropertySource)>,
}

impl EventProperty {
    pub fn new(member: &Member) -> Self {
        Self { member: *member, place: Cell::new((TypeId::of::<()>(), PropertySource::Missing)) }
    }

    #[inline]
    fn place(&self, live: &Live<'_>) -> PropertySource {
        let (action, place) = self.place.get();
        if action == live.request.action { place } else { self.look_up(live) }
    }

    #[cold]
    fn look_up(&self, live: &Live<'_>) -> PropertySource {
        let place = live.find(self.member.name);
        self.place.set((live.request.action, place));
        place
    }
}

impl DirectProperty for EventProperty {
    fn get(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Completion {
        read(cx, &self.member, self.member.name, call, |live| self.place(live))
            .map_err(|throw| raise(cx, throw, Some(&self.member)))
    }

    fn set(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Completion {
        write(cx, &self.member, call, |live| self.place(live))
            .map_err(|throw| raise(cx, throw, Some(&self.member)))
    }
}

fn data<'a>(call: &Invocation<'a>) -> Option<&'a EventData> {
    call.instance?.data.downcast_ref()
}

pub(super) fn get(
    cx: RealmContext<'_>,
    Bound { member, .. }: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    data(call).ok_or_else(Throw::no_model)?;
    read(cx, member, member.name, call, |live| live.find(member.name))
}

pub(super) fn set(
    cx: RealmContext<'_>,
    Bound { member, .. }: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    write(cx, member, call, |live| live.find(member.name))
}

/// `getImpactedBlocks()` reads `impactedBlocks`, and `setImpactedBlocks(…)` writes it.
pub(super) fn method(
    cx: RealmContext<'_>,
    Bound { member, .. }: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    if member.name == "isName" {
        let asked = Datum::from(cx.argument::<Name>(member, call, 0)?);
        let own = data(call).and_then(|data| data.record.as_ref()?.get("name"));
        return own.map_or_else(|| missing(member), |own| Ok(Value::bool(*own == asked)));
    }
    let words = data(call).and_then(|_| member.name.split_at_checked(3));
    let (verb, noun) = words.ok_or_else(Throw::no_model)?;
    let mut name = Text::new(noun);
    name.get_mut(..1).map(str::make_ascii_lowercase);
    match (verb, call.args.len()) {
        ("get", 0) => read(cx, member, &name, call, |live| live.find(&name)),
        ("set", 1) => write(cx, member, call, |live| live.find(&name)),
        _ => Err(Throw::no_model()),
    }
}

#[inline]
fn read(
    cx: RealmContext<'_>,
    member: &Member,
    name: &str,
    call: &Invocation<'_>,
    place: impl FnOnce(&Live<'_>) -> PropertySource,
) -> Result<Value> {
    cx.with_world(|lent| {
        let live = match &*lent.access {
            Access::Shared { event: Some(live), .. } if live.receives(call) => live,
            _ => return read_ended(lent, member, name, call),
        };
        match place(live) {
            PropertySource::Slot(slot) => {
                match live.slots.seen_number(slot, live.listener.priority) {
                    Some(number) => Ok(Value::number(number)),
                    None => lent.value(live.slots.seen(slot, live.listener.priority)),
                }
            }
            PropertySource::Field(field) => {
                live.request.intent.field_at(field, live.request.world).into_script(lent)
            }
            PropertySource::Cancel => Ok(Value::bool(live.cancelled || live.cancels)),
            PropertySource::Missing => missing(member),
        }
    })
}

#[inline(never)]
fn read_ended(
    lent: &Call<'_, '_>,
    member: &Member,
    name: &str,
    call: &Invocation<'_>,
) -> Result<Value> {
    let Some(data) = data(call) else { return Ok(Value::UNDEFINED) };
    let snapshot = data.snapshot.borrow();
    let field = match &data.record {
        Some(record) => record.get(name),
        None if snapshot.is_empty() => return Err(Throw::stale()),
        None => snapshot.iter().find(|(own, _)| *own == name).map(|(_, field)| field),
    };
    field.map_or_else(|| missing(member), |field| lent.value(field))
}

#[cold]
fn missing(member: &Member) -> Result<Value> {
    let is_optional = member.ty.ends_with("| undefined");
    if is_optional {
        Ok(Value::UNDEFINED)
    } else {
        Err(Throw::unmodelled("the host did not supply this field"))
    }
}

#[inline]
fn write(
    cx: RealmContext<'_>,
    member: &Member,
    call: &Invocation<'_>,
    place: impl FnOnce(&Live<'_>) -> PropertySource,
) -> Result<Value> {
    // A number or a boolean is read without running script. Anything else needs the world given back.
    let replaced = with_live(cx, call, |live| {
        match place(live) {
            PropertySource::Cancel => {
                let cancels = cx.argument::<bool>(member, call, 0)?;
                live.cancels = cancels && live.request.intent.is_cancellable();
            }
            PropertySource::Slot(slot) => {
                let number = match live.slots.specs[slot].kind {
                    SlotKind::Float => cx.argument::<f32>(member, call, 0)?.into(),
                    SlotKind::Int => cx.argument::<i32>(member, call, 0)?.into(),
                    _ => return Ok(Some(slot)),
                };
                live.slots.assign(slot, Operation::Set(number), &live.listener.source);
            }
            PropertySource::Field(_) | PropertySource::Missing => return Err(Throw::no_model()),
        }
        Ok(None)
    });
    match replaced {
        Some(Ok(None)) => {}
        Some(Ok(Some(slot))) => replace(cx, member, call, slot)?,
        Some(Err(throw)) => return Err(throw),
        None => refuse_write(cx, member, call)?,
    }
    Ok(Value::UNDEFINED)
}

#[inline(never)]
fn replace(
    cx: RealmContext<'_>,
    member: &Member,
    call: &Invocation<'_>,
    slot: usize,
) -> Result<()> {
    let kind = with_live(cx, call, |live| live.slots.specs[slot].kind).ok_or_else(Throw::stale)?;
    let value = replacement::read(cx, member, call, kind)?;
    let assign = |live: &mut Live<'_>| {
        let value = conform(value, kind, &live.slots.base(slot)).map_err(Throw::type_error)?;
        live.slots.assign(slot, Operation::set(value), &live.listener.source);
        Ok(())
    };
    with_live(cx, call, assign).ok_or_else(Throw::stale)?
}

/// Runs `body` if the receiver is the event under way, and its listener may write to it.
#[inline]
fn with_live<R>(
    cx: RealmContext<'_>,
    call: &Invocation<'_>,
    body: impl FnOnce(&mut Live<'_>) -> R,
) -> Option<R> {
    cx.script.session.loan.borrow(|access| match access {
        Access::Shared { event: Some(live), .. }
            if live.receives(call) && live.listener.style == Style::Subscribe =>
        {
            Some(body(live))
        }
        _ => None,
    })?
}

/// A write to an event that has ended is a warning. Any other that cannot be made throws.
#[cold]
fn refuse_write(cx: RealmContext<'_>, member: &Member, call: &Invocation<'_>) -> Result<()> {
    if data(call).ok_or_else(Throw::no_model)?.has_ended() {
        warn_of_late_write(cx, member);
        return Ok(());
    }
    cx.with_world(|lent| match lent.access {
        Access::Shared { event: Some(_), .. } => {
            let name = member.name;
            Err(Throw::type_error(format!("'{name}' is read-only: a guard returns its verdict")))
        }
        _ => Err(Throw::stale()),
    })
}

#[cold]
fn warn_of_late_write(cx: RealmContext<'_>, member: &Member) {
    let message = format!(
        "{}.{} changes nothing here: the event has already ended",
        member.class, member.name
    );
    let hint = "only the synchronous part of a listener counts; do this before any `await`, and outside `system.run`";
    cx.script.warn(cx.error_here(ErrorKind::LateWrite, message).with_hint(hint));
}

/// The members of the event class of an action that the typings do not know.
pub(super) fn members(channel: &Channel) -> Vec<Member> {
    let getter = |name| Member::added_getter(channel.name, name);
    let Some(shape) = channel.shape.get() else { return Vec::new() };
    let slots = shape.slots.iter().filter(|slot| slot.scriptable).map(|slot| slot.name);
    let of_children =
        EVENTS_WITH_CHILDREN.contains(&channel.name).then_some(["children", "cancel"]);
    shape
        .fields
        .iter()
        .copied()
        .chain(slots)
        .chain(of_children.into_iter().flatten())
        .map(getter)
        .collect()
}

impl Member {
    /// A getter of a class that the typings do not have, which restricted execution allows.
    pub(in crate::api) fn added_getter(class: &'static str, name: &'static str) -> Self {
        Self {
            class,
            name,
            kind: MemberKind::Getter,
            is_v1: false,
            is_static: false,
            allowed_early: false,
            allowed_restricted: true,
            required: 0,
            params: &[],
            ty: "unknown",
        }
    }
}
