//! `BlockPermutation`, with the members that a `Block` has too.

use super::basics;
use crate::api::binding::results::IntoScript;
use crate::api::members::prelude::*;
use crate::definitions::liquid::LiquidReaction;
use crate::host::catalog::{BlockType, Catalog, ItemType, Permutation, StateError, StateValue};
use crate::host::{BlockAt, Datum, Direction, ItemStack, Record, script_enum};

script_enum! {
    enum Liquid as "LiquidType" { Water = "Water" }
}

from_script!(StateValue as "boolean | number | string", |cx, value| match value.view() {
    View::Bool(flag) => Ok(flag.into()),
    View::String(_) => cx.read(value).map(Self::Text),
    _ => cx.read(value).map(Self::Int).map_err(Throw::no_variant),
});
into_script!(StateValue, |value, call| call.value(datum(value)));

fn datum(value: StateValue) -> Datum {
    match value {
        StateValue::Bool(flag) => flag.into(),
        StateValue::Int(number) => number.into(),
        StateValue::Text(text) => text.into(),
    }
}

/// Values for some of a block's states.
pub(crate) struct States(Vec<(String, StateValue)>);

from_script!(States as "Record<string, boolean | number | string>", |cx, value| cx.entries(value).map(Self));

impl States {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn to_json(&self) -> serde_json::Value {
        let json = |value: &StateValue| match value {
            StateValue::Bool(flag) => serde_json::Value::from(*flag),
            StateValue::Int(number) => (*number).into(),
            StateValue::Text(text) => text.as_str().into(),
        };
        self.0.iter().map(|(name, value)| (name.clone(), json(value))).collect()
    }
}

pub(crate) fn has_states(block: &Permutation, states: &States) -> bool {
    states.0.iter().all(|(name, value)| block.any_state(name).as_ref() == Some(value))
}

/// A receiver that stands for a permutation.
trait BlockView: Receiver + 'static {
    fn block(&self, call: &Call) -> Result<Permutation>;
}

impl BlockView for BlockAt {
    #[inline]
    fn block(&self, call: &Call) -> Result<Permutation> {
        basics::read(call, *self)
    }
}

impl BlockView for Native<Permutation> {
    #[inline]
    fn block(&self, _: &Call) -> Result<Permutation> {
        Ok(Permutation::clone(self))
    }
}

pub(crate) fn register(members: &mut Members) {
    register_view::<BlockAt>(members.class("Block"));
    members
        .add("permutation", |call: &mut Call, at: BlockAt| at.block(call))
        .add(
            "liquidCanFlowFromDirection",
            |call: &mut Call, at: BlockAt, _: Liquid, side: Direction| {
                Ok(call.definitions().liquid_rule(&at.block(call)?).lets_through(side))
            },
        )
        .add("isLiquid", of_type::<BlockAt, _>(BlockType::is_liquid))
        .add("isSolid", of_type::<BlockAt, _>(BlockType::is_solid));
    register_view::<Native<Permutation>>(members.class("BlockPermutation"));
    members
        .add("resolve", resolve)
        .add("withState", with_state)
        .add("getState", |_: &mut Call, block: Native<Permutation>, name: Text| {
            Ok(block.any_state(&name))
        })
        .add("getAllStates", |_: &mut Call, block: Native<Permutation>| {
            let states = block.states().map(|(name, value)| (name.clone(), datum(value.clone())));
            let old = block.old_states().map(|(name, value)| (name.into(), datum(value)));
            Ok(Datum::from(Record(states.chain(old).collect())))
        });
}

fn register_view<B: BlockView>(members: &mut Members) {
    members
        .add("type", of_type::<B, _>(BlockType::clone))
        .add("localizationKey", of_type::<B, _>(BlockType::localization_key))
        .add("getTags", of_type::<B, _>(|kind| kind.tags().to_vec()))
        .add("hasTag", |call: &mut Call, this: B, tag: Text| {
            Ok(this.block(call)?.block_type().tags().iter().any(|own| own == tag.as_str()))
        })
        .add("canContainLiquid", |call: &mut Call, this: B, _: Liquid| {
            let block = this.block(call)?;
            Ok(block.block_type().can_hold_water() || block.block_type().is_air())
        })
        .add("isLiquidBlocking", reacts::<B>(&[LiquidReaction::Blocking]))
        .add(
            "canBeDestroyedByLiquidSpread",
            reacts::<B>(&[LiquidReaction::Broken, LiquidReaction::Popped]),
        )
        .add("liquidSpreadCausesSpawn", reacts::<B>(&[LiquidReaction::Popped]))
        .add("matches", |call: &mut Call, this: B, id: Text, states: Option<States>| {
            let block = this.block(call)?;
            Ok(call.catalog().block(&id).as_ref() == Some(block.block_type())
                && states.is_none_or(|states| has_states(&block, &states)))
        })
        .add("getItemStack", |call: &mut Call, this: B, amount: Option<i32>| {
            let item = item_of(call.catalog(), this.block(call)?.block_type());
            Ok(item.map(|item| ItemStack::new(item, amount.unwrap_or(1) as u8)))
        });
}

/// A member that says whether the block meets flowing water in one of these ways.
fn reacts<B: BlockView>(
    ways: &'static [LiquidReaction],
) -> impl Fn(&mut Call, B, Liquid) -> Result<bool> {
    move |call, this, _| {
        Ok(ways.contains(&call.definitions().liquid_rule(&this.block(call)?).reaction))
    }
}

/// A member that only reads the block's type.
fn of_type<B: BlockView, R: IntoScript>(
    read: impl Fn(&BlockType) -> R,
) -> impl Fn(&mut Call, B) -> Result<R> {
    move |call, this| Ok(read(this.block(call)?.block_type()))
}

/// The item that places a block, or failing that what it drops.
fn item_of(catalog: &Catalog, kind: &BlockType) -> Option<ItemType> {
    if kind.is_air() || kind.is_liquid() {
        return None;
    }
    let id = kind.id();
    let places = |item: &ItemType| item.definition().block.as_ref() == Some(&id);
    let namesake = catalog.item(&id);
    let placer = namesake.clone().filter(places).or_else(|| catalog.items().find(places));
    placer.or(namesake).or_else(|| catalog.item(&kind.drop_item()?))
}

/// A value that a state does not take leaves it at its default.
fn resolve(call: &mut Call, (): (), id: Text, states: Option<States>) -> Result<Permutation> {
    let kind = call.catalog().block_by_any_name(&id);
    let kind = kind.ok_or_else(|| Throw::error(format!("Failed to resolve block \"{id}\".")))?;
    let Some(states) = states else { return Ok(kind.into()) };
    states.0.iter().try_fold(Permutation::from(kind), |block, (name, value)| {
        match block.with_any_state(name, value) {
            Err(StateError::UnknownState) => Err(Throw::error(format!(
                "Failed to resolve block \"{id}\" with properties: {}\n",
                states.to_json()
            ))),
            changed => Ok(changed.unwrap_or(block)),
        }
    })
}

/// A number out of range is refused, while any other value that does not fit gives the default.
fn with_state(
    _: &mut Call,
    block: Native<Permutation>,
    name: Text,
    value: StateValue,
) -> Result<Permutation> {
    let default = || {
        let state =
            block.block_type().states().iter().find(|state| state.name() == name.as_str())?;
        match (state.default_value(), &value) {
            (StateValue::Int(_), StateValue::Int(_)) => None,
            (default, _) => block.with_state(&name, default).ok(),
        }
    };
    block.with_any_state(&name, &value).ok().or_else(default).ok_or_else(|| {
        let id = block.block_type().id();
        Throw::error(format!("Failed to set property '{name}' on block '{id}'."))
    })
}
