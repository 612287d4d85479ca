//! The properties of event objects.

use std::any::{Any, TypeId};
use std::cell::{Cell, OnceCell};

use rustc_hash::FxHashSet;

use super::channels::{Channel, Style};
use crate::ErrorKind;
use crate::actions::children::{Children, Pending};
use crate::api::args::{Text, WRONG_TYPE};
use crate::api::call::{Access, Call, Cx};
use crate::api::dispatch::Bound;
use crate::api::members::children;
use crate::api::results::IntoScript;
use crate::api::throw::{Result, Throw};
use crate::engine::{Completion, Invocation, Value};
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockList, Datum, EntityId, ItemStack, Name, Record, World};
use crate::pipeline::{Intent, Operation, Resources, SlotKind, SlotValues};
use crate::table::{Member, MemberKind};

const CANCEL: &str = "cancel";

/// The Rust side of an event object.
///
/// While a before-event runs this is empty, and reads go to the lent [`Live`]. The fields are copied
/// in only if a script still holds the object when it ends.
#[derive(Default)]
pub(crate) struct EventData(pub(super) OnceCell<Record>);

impl EventData {
    pub fn ended(fields: Record) -> Self {
        Self(fields.into())
    }

    pub fn has_ended(&self) -> bool {
        self.0.get().is_some()
    }
}

/// The before-event under way, as one listener sees it.
pub(crate) struct Live<'a> {
    pub(super) action: TypeId,
    pub(super) intent: &'a dyn Intent,
    pub(super) slots: &'a mut SlotValues,
    pub(super) listener: &'a super::Listener,
    /// Whether an earlier listener cancelled, which this one cannot take back.
    pub(super) cancelled: bool,
    pub(super) cancels: bool,
}

#[inline]
fn data<'a>(call: &Invocation<'a>) -> Result<&'a EventData> {
    call.instance.and_then(|instance| instance.data.downcast_ref()).ok_or_else(Throw::no_model)
}

/// A property of an event.
pub(crate) struct EventProperty {
    member: Member,
    /// What it turned out to be in the action that it was last used on.
    place: Cell<Option<(TypeId, Place)>>,
}

#[derive(Clone, Copy)]
enum Place {
    Field(usize),
    Slot(usize),
    Cancel,
    Missing,
}

impl Live<'_> {
    /// The action's pending children, if it has any, with handles that are this listener's alone.
    pub fn children<'a>(
        &'a self,
        world: &'a dyn World,
        resources: &'a Resources,
    ) -> Option<Children<'a>> {
        let pending: &Pending = (self.intent as &dyn Any).downcast_ref()?;
        Some(pending.children(std::ptr::from_ref(self.listener).addr(), world, resources))
    }

    fn find(&self, name: &str) -> Place {
        match (self.slots.find(name), self.intent.field_index(name)) {
            (Some(slot), _) => Place::Slot(slot),
            (None, Some(field)) => Place::Field(field),
            (None, None) if name == CANCEL => Place::Cancel,
            (None, None) => Place::Missing,
        }
    }
}

impl EventProperty {
    pub fn new(member: &Member) -> Self {
        Self { member: *member, place: Cell::new(None) }
    }

    #[inline(always)]
    fn place(&self, live: &Live<'_>) -> Place {
        match self.place.get() {
            Some((action, place)) if action == live.action => place,
            _ => self.look_up(live),
        }
    }

    #[cold]
    fn look_up(&self, live: &Live<'_>) -> Place {
        let place = live.find(self.member.name);
        self.place.set(Some((live.action, place)));
        place
    }

    #[inline(always)]
    pub fn get(&self, cx: Cx<'_>, call: &Invocation<'_>) -> Completion {
        let Ok(data) = data(call) else { return Ok(Value::UNDEFINED) };
        let Cx { script, realm } = cx;
        read(cx, &self.member, self.member.name, data, |live| self.place(live))
            .map_err(|throw| Cx { script, realm }.raise(throw, Some(&self.member)))
    }

    #[inline(never)]
    pub fn set(&self, cx: Cx<'_>, call: &Invocation<'_>) -> Completion {
        let written = data(call)
            .and_then(|data| write(cx, &self.member, data, call, |live| self.place(live)));
        written.map_err(|throw| cx.raise(throw, Some(&self.member)))
    }
}

pub(super) fn get(
    cx: Cx<'_>,
    Bound { member, .. }: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    read(cx, member, member.name, data(call)?, |live| live.find(member.name))
}

pub(super) fn set(
    cx: Cx<'_>,
    Bound { member, .. }: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    write(cx, member, data(call)?, call, |live| live.find(member.name))
}

/// `getImpactedBlocks()` reads `impactedBlocks`, and `setImpactedBlocks(…)` writes it.
pub(super) fn method(
    cx: Cx<'_>,
    Bound { member, .. }: &Bound,
    call: &Invocation<'_>,
) -> Result<Value> {
    let data = data(call)?;
    let (verb, noun) = member.name.split_at_checked(3).ok_or_else(Throw::no_model)?;
    let mut name = Text::new(noun);
    name.get_mut(..1).map(str::make_ascii_lowercase);
    match (verb, call.args.len()) {
        ("get", 0) => read(cx, member, &name, data, |live| live.find(&name)),
        ("set", 1) => write(cx, member, data, call, |live| live.find(&name)),
        _ => Err(Throw::no_model()),
    }
}

#[inline(always)]
fn read(
    cx: Cx<'_>,
    member: &Member,
    name: &str,
    data: &EventData,
    place: impl FnOnce(&Live<'_>) -> Place,
) -> Result<Value> {
    cx.with_world(|call| {
        let (None, Access::Shared { world, event: Some(live), .. }) = (data.0.get(), &*call.access)
        else {
            return read_ended(call, member, name, data);
        };
        match place(live) {
            Place::Slot(slot) => match live.slots.seen_number(slot, live.listener.priority) {
                Some(number) => Ok(Value::number(number)),
                None => call.value(live.slots.seen(slot, live.listener.priority)),
            },
            Place::Field(field) => (&live.intent.field_at(field, *world)).into_script(call),
            Place::Cancel => Ok(Value::bool(live.cancelled || live.cancels)),
            Place::Missing => missing(member),
        }
    })
}

#[inline(never)]
fn read_ended(call: &Call<'_, '_>, member: &Member, name: &str, data: &EventData) -> Result<Value> {
    data.0
        .get()
        .ok_or_else(Throw::stale)?
        .get(name)
        .map_or_else(|| missing(member), |field| call.value(field))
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

#[inline(always)]
fn write(
    cx: Cx<'_>,
    member: &Member,
    data: &EventData,
    call: &Invocation<'_>,
    place: impl FnOnce(&Live<'_>) -> Place,
) -> Result<Value> {
    if data.0.get().is_some() {
        warn_of_late_write(cx, member);
        return Ok(Value::UNDEFINED);
    }
    // A number or a boolean is read without running script. Anything else needs the world given back.
    let replaced = with_live(cx, member, |live| {
        match place(live) {
            Place::Cancel => {
                live.cancels = cx.argument::<bool>(member, call, 0)? && live.intent.is_cancellable()
            }
            Place::Slot(slot) => {
                let number = match live.slots.specs[slot].kind {
                    SlotKind::Float => cx.argument::<f32>(member, call, 0)?.into(),
                    SlotKind::Int => cx.argument::<i32>(member, call, 0)?.into(),
                    _ => return Ok(Some(slot)),
                };
                live.slots.assign(slot, Operation::Set(number), &live.listener.source);
            }
            Place::Field(_) | Place::Missing => return Err(Throw::no_model()),
        }
        Ok(None)
    })?;
    replaced.map_or(Ok(()), |slot| replace(cx, member, call, slot)).map(|()| Value::UNDEFINED)
}

#[inline(never)]
fn replace(cx: Cx<'_>, member: &Member, call: &Invocation<'_>, slot: usize) -> Result<()> {
    let kind = with_live(cx, member, |live| Ok(live.slots.specs[slot].kind))?;
    let value = read_replacement(cx, member, call, kind)?;
    with_live(cx, member, |live| {
        let value = conform(value, kind, &live.slots.base(slot)).map_err(Throw::type_error)?;
        live.slots.assign(slot, Operation::set(value), &live.listener.source);
        Ok(())
    })
}

#[inline(always)]
fn with_live<R>(
    cx: Cx<'_>,
    member: &Member,
    body: impl FnOnce(&mut Live<'_>) -> Result<R>,
) -> Result<R> {
    cx.with_world(|call| match call.access {
        Access::Shared { event: Some(live), .. } if live.listener.style == Style::Subscribe => {
            body(live)
        }
        Access::Shared { event: Some(_), .. } => Err(read_only(member)),
        _ => Err(Throw::stale()),
    })
}

#[cold]
fn read_only(member: &Member) -> Throw {
    Throw::type_error(format!("'{}' is read-only: a guard returns its verdict", member.name))
}

#[inline(never)]
fn read_replacement(
    cx: Cx<'_>,
    member: &Member,
    call: &Invocation<'_>,
    kind: SlotKind,
) -> Result<Datum> {
    Ok(match kind {
        SlotKind::Text => cx.argument::<Name>(member, call, 0)?.into(),
        SlotKind::Permutation => cx.argument::<Permutation>(member, call, 0)?.into(),
        SlotKind::Item => cx.argument::<Option<ItemStack>>(member, call, 0)?.into(),
        SlotKind::Entities => cx.argument::<Option<Vec<EntityId>>>(member, call, 0)?.into(),
        SlotKind::Float | SlotKind::Int | SlotKind::Any => cx.argument(member, call, 0)?,
        SlotKind::Blocks => {
            block_list(&cx.argument::<Vec<BlockAt>>(member, call, 0)?).map_err(Throw::type_error)?
        }
        SlotKind::OneOf(expected, spellings) => {
            let text = cx.argument::<Text>(member, call, 0)?;
            let wrong = || {
                Throw::type_error(format!(
                    "{WRONG_TYPE} Function return value expected type: {expected}"
                ))
            };
            (*spellings.iter().find(|spelling| **spelling == text).ok_or_else(wrong)?).into()
        }
    })
}

fn block_list(blocks: &[BlockAt]) -> Result<Datum, String> {
    let dimension = blocks.first().map(|at| at.dimension).unwrap_or_default();
    if blocks.iter().any(|at| at.dimension != dimension) {
        return Err("The blocks are in different dimensions.".to_owned());
    }
    // The blocks are a set. What a script filters from the computed list is still in order.
    let positions = blocks.iter().map(|at| at.pos);
    let positions = if positions.clone().is_sorted_by(|a, b| a < b) {
        positions.collect()
    } else {
        let mut seen = FxHashSet::default();
        positions.filter(|pos| seen.insert(*pos)).collect()
    };
    Ok(BlockList { dimension, positions }.into())
}

/// Checks that a value can replace `base` in a slot of `kind`; the error is a sentence.
pub(crate) fn conform(value: Datum, kind: SlotKind, base: &Datum) -> Result<Datum, String> {
    let wrong = |expected: &str| Err(format!("Expected type: {expected}."));
    match (kind, value) {
        (SlotKind::Blocks, Datum::List(items)) => {
            let blocks: Option<Vec<_>> = items
                .iter()
                .map(|item| if let Datum::Block(at) = item { Some(*at) } else { None })
                .collect();
            blocks.map_or_else(
                || wrong("Block[]"),
                |blocks| conform(block_list(&blocks)?, kind, base),
            )
        }
        (SlotKind::Blocks, Datum::Blocks(list)) => match base {
            Datum::Blocks(base)
                if list.positions.is_empty() || base.dimension == list.dimension =>
            {
                Ok(BlockList { dimension: base.dimension, ..list }.into())
            }
            _ => Err("The blocks are not in the event's dimension.".to_owned()),
        },
        (SlotKind::OneOf(_, spellings), Datum::Text(text))
            if spellings.contains(&text.as_str()) =>
        {
            Ok(text.into())
        }
        (SlotKind::Entities, Datum::List(items))
            if items.iter().all(|item| matches!(item, Datum::Entity(_))) =>
        {
            Ok(Datum::List(items))
        }
        (SlotKind::Float | SlotKind::Int, value @ Datum::Number(_))
        | (SlotKind::Text, value @ Datum::Text(_))
        | (SlotKind::Permutation, value @ Datum::Permutation(_))
        | (SlotKind::Item, value @ (Datum::Item(_) | Datum::Undefined))
        | (SlotKind::Entities, value @ Datum::Undefined)
        | (SlotKind::Any, value) => Ok(value),
        (SlotKind::Float | SlotKind::Int, _) => wrong("number"),
        (SlotKind::Text, _) => wrong("string"),
        (SlotKind::Blocks, _) => wrong("Block[]"),
        (SlotKind::Permutation, _) => wrong("BlockPermutation"),
        (SlotKind::Item, _) => wrong("ItemStack | undefined"),
        (SlotKind::Entities, _) => wrong("Entity[] | undefined"),
        (SlotKind::OneOf(name, _), _) => wrong(name),
    }
}

#[cold]
fn warn_of_late_write(cx: Cx<'_>, member: &Member) {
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
    shape
        .fields
        .iter()
        .copied()
        .chain(slots)
        .chain(children::getters_of(channel.name))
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
            is_static: false,
            allowed_early: false,
            allowed_restricted: true,
            required: 0,
            params: &[],
            ty: "unknown",
        }
    }
}
