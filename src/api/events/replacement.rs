//! Reads what a script puts in a slot that is not a number.

use rustc_hash::FxHashSet;

use crate::api::binding::args::{Text, WRONG_TYPE};
use crate::api::binding::context::RealmContext;
use crate::api::binding::throw::{Result, Throw};
use crate::engine::Invocation;
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockList, Datum, EntityId, ItemStack, Name};
use crate::pipeline::SlotKind;
use crate::table::Member;

/// Reads the one argument of a setter, which may run the script's getters.
pub(super) fn read(
    cx: RealmContext<'_>,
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
pub(super) fn conform(value: Datum, kind: SlotKind, base: &Datum) -> Result<Datum, String> {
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
