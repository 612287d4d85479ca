//! The properties of event objects.

use std::cell::OnceCell;

use super::channels::{Channel, Style};
use crate::ErrorKind;
use crate::api::args::{Text, WRONG_TYPE};
use crate::api::call::{Access, Call, Cx};
use crate::api::dispatch::Bound;
use crate::api::throw::{Result, Throw};
use crate::engine::{Invocation, Value};
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockList, Datum, EntityId, ItemStack, Name, Record};
use crate::pipeline::{Intent, Operation, SlotKind, SlotValues};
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
}

/// The before-event under way, as one listener sees it.
pub(crate) struct Live<'a> {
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

pub(super) fn get(cx: Cx<'_>, bound: &Bound, call: &Invocation<'_>) -> Result<Value> {
    read(cx, &bound.member, bound.member.name, data(call)?)
}

pub(super) fn set(cx: Cx<'_>, bound: &Bound, call: &Invocation<'_>) -> Result<Value> {
    write(cx, &bound.member, bound.member.name, data(call)?, call)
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
        ("get", 0) => read(cx, member, &name, data),
        ("set", 1) => write(cx, member, &name, data, call),
        _ => Err(Throw::no_model()),
    }
}

#[inline]
fn read(cx: Cx<'_>, member: &Member, name: &str, data: &EventData) -> Result<Value> {
    cx.with_world(|call| {
        let (world, live) = match (data.0.get(), &*call.access) {
            (Some(fields), _) => return show(call, member, fields.get(name)),
            (None, Access::Shared { world, event: Some(live), .. }) => (*world, live),
            (None, _) => return Err(Throw::stale()),
        };
        match live.slots.find(name) {
            Some(slot) => match live.slots.seen_number(slot, live.listener.priority) {
                Some(number) => Ok(Value::number(number)),
                None => call.value(&live.slots.seen(slot, live.listener.priority)),
            },
            None if name == CANCEL => Ok(Value::bool(live.cancelled || live.cancels)),
            None => show(call, member, live.intent.field(name, world).as_ref()),
        }
    })
}

#[inline]
fn show(call: &Call<'_, '_>, member: &Member, field: Option<&Datum>) -> Result<Value> {
    match field {
        Some(field) => call.value(field),
        None if member.ty.ends_with("| undefined") => Ok(Value::UNDEFINED),
        None => Err(Throw::unmodelled("the host did not supply this field")),
    }
}

#[inline]
fn write(
    cx: Cx<'_>,
    member: &Member,
    name: &str,
    data: &EventData,
    call: &Invocation<'_>,
) -> Result<Value> {
    if data.0.get().is_some() {
        warn_of_late_write(cx, member);
    } else if name == CANCEL {
        let cancels = cx.argument(member, call, 0)?;
        with_live(cx, name, |live| {
            live.cancels = cancels && live.intent.is_cancellable();
            Ok(())
        })?;
    } else {
        let (slot, kind) = with_live(cx, name, |live| {
            let slot = live.slots.find(name).ok_or_else(Throw::no_model)?;
            Ok((slot, &live.slots.specs[slot].kind))
        })?;
        let operation = match kind {
            SlotKind::Float => Operation::Set(cx.argument::<f32>(member, call, 0)?.into()),
            SlotKind::Int => Operation::Set(cx.argument::<i32>(member, call, 0)?.into()),
            _ => {
                let value = read_replacement(cx, member, call, *kind)?;
                let conform = |live: &mut Live<'_>| {
                    conform(value, *kind, live.slots.base(slot)).map_err(Throw::type_error)
                };
                Operation::set(with_live(cx, name, conform)?)
            }
        };
        with_live(cx, name, |live| {
            live.slots.assign(slot, operation, &live.listener.source);
            Ok(())
        })?;
    }
    Ok(Value::UNDEFINED)
}

#[inline]
fn with_live<R>(
    cx: Cx<'_>,
    name: &str,
    body: impl FnOnce(&mut Live<'_>) -> Result<R>,
) -> Result<R> {
    cx.with_world(|call| match call.access {
        Access::Shared { event: Some(live), .. } if live.listener.style == Style::Subscribe => {
            body(live)
        }
        Access::Shared { event: Some(_), .. } => {
            Err(Throw::type_error(format!("'{name}' is read-only: a guard returns its verdict")))
        }
        _ => Err(Throw::stale()),
    })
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
    Ok(BlockList { dimension, positions: blocks.iter().map(|at| at.pos).collect() }.into())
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
    let getter = |name| Member {
        class: channel.name,
        name,
        kind: MemberKind::Getter,
        is_static: false,
        allowed_early: false,
        allowed_restricted: true,
        required: 0,
        params: &[],
        ty: "unknown",
    };
    let Some(shape) = channel.shape.get() else { return Vec::new() };
    let slots = shape.slots.iter().filter(|slot| slot.scriptable).map(|slot| slot.name);
    shape.fields.iter().copied().chain(slots).map(getter).collect()
}
