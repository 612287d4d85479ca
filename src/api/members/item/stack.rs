//! `ItemStack` and `ItemType`, with the members that a `ContainerSlot` has too.

use std::cell::RefCell;

use crate::api::binding::declared::Declared;
use crate::api::binding::results::IntoScript;
use crate::api::members::block::permutation;
use crate::api::members::block::permutation::States;
use crate::api::members::prelude::*;
use crate::api::members::world::properties::{Holder, register_holder};
use crate::api::runtime::host_memory;
use crate::host::catalog::{ItemType, bare};
use crate::host::{Datum, ItemDetails, ItemLockMode, ItemStack, Name, Property, Record};
use crate::limits::{
    MAX_ITEM_NAME_CHARS, MAX_ITEM_PROPERTIES, MAX_LORE_LINE_CHARS, MAX_LORE_LINES,
};
use crate::quota::ENTRY_BYTES;

/// The Rust side of an `ItemStack`, which belongs to the script.
pub(crate) type OwnStack = Native<RefCell<ItemStack>>;

/// A receiver that stands for a stack.
pub(crate) trait StackView: Receiver + 'static {
    fn stack(&self, call: &Call) -> Result<ItemStack>;

    fn edit<R>(&self, call: &mut Call, change: impl FnOnce(&mut ItemStack) -> R) -> Result<R>;
}

impl StackView for OwnStack {
    #[inline]
    fn stack(&self, _: &Call) -> Result<ItemStack> {
        Ok(self.borrow().clone())
    }

    fn edit<R>(&self, _: &mut Call, change: impl FnOnce(&mut ItemStack) -> R) -> Result<R> {
        Ok(change(&mut self.borrow_mut()))
    }
}

into_script!(ItemType, |kind, call| named_object(call, "ItemType", kind.id(), kind, |kind, id| {
    Ok([("localizationKey", call.value(kind.localization_key())?), ("id", id)])
}));

pub(crate) fn register(members: &mut Members) {
    register_view::<OwnStack>(members.class("ItemStack"));
    members
        .add("constructor", construct)
        .add("clone", reader::<OwnStack, _>(|stack| stack))
        .add("localizationKey", reader::<OwnStack, _>(|stack| stack.kind.localization_key()))
        .add("weight", reader::<OwnStack, _>(|stack| weight(&stack)))
        .add("matches", matches);
    members
        .class("ItemType")
        .add("id", |_: &mut Call, kind: Native<ItemType>| Ok(kind.id()))
        .add("localizationKey", |_: &mut Call, kind: Native<ItemType>| Ok(kind.localization_key()));
    members
        .class("ItemTypes")
        .add("get", |call: &mut Call, (): (), id: Text| Ok(call.catalog().item(&id)))
        .add("getAll", |call: &mut Call, (): ()| Ok(call.catalog().items().collect::<Vec<_>>()));
}

/// Models, for the current class, what stacks and slots have in common.
pub(crate) fn register_view<S: StackView>(members: &mut Members) {
    register_holder::<PropertiesOf<S>>(members);
    members
        .add("type", reader::<S, _>(|stack| stack.kind))
        .add("typeId", reader::<S, _>(|stack| stack.kind.id()))
        .add("maxAmount", reader::<S, _>(|stack| stack.kind.max_amount()))
        .add("isStackable", reader::<S, _>(|stack| stack.kind.max_amount() > 1))
        .add("isStackableWith", |call: &mut Call, this: S, other: ItemStack| {
            Ok(this.stack(call)?.stacks_with(&other))
        })
        .add("getTags", reader::<S, _>(|stack| stack.kind.tags().to_vec()))
        .add("hasTag", has_tag::<S>)
        .add("amount", reader::<S, _>(|stack| stack.amount))
        .setter("amount", |call: &mut Call, this: S, amount: i32| {
            this.edit(call, |stack| stack.amount = stack.kind.max_amount().min(amount as u8).max(1))
        })
        .add("keepOnDeath", reader::<S, _>(|stack| stack.details().keep_on_death))
        .setter("keepOnDeath", |call: &mut Call, this: S, keeps: bool| {
            this.edit(call, |stack| stack.details_mut().keep_on_death = keeps)
        })
        .add("lockMode", reader::<S, _>(|stack| stack.details().lock_mode))
        .setter("lockMode", |call: &mut Call, this: S, mode: ItemLockMode| {
            this.edit(call, |stack| stack.details_mut().lock_mode = mode)
        })
        .add("nameTag", reader::<S, _>(|stack| stack.details().name_tag.clone()))
        .setter("nameTag", set_name_tag::<S>)
        .add("getLore", reader::<S, _>(|stack| lore(&stack, Datum::plain_text)))
        .add("getRawLore", reader::<S, _>(|stack| lore(&stack, raw_message)))
        .add("setLore", set_lore::<S>)
        .add("getCanDestroy", reader::<S, _>(|stack| bare_ids(&stack.details().can_destroy)))
        .add("setCanDestroy", block_lister::<S>("setCanDestroy", |it| &mut it.can_destroy))
        .add("getCanPlaceOn", reader::<S, _>(|stack| bare_ids(&stack.details().can_place_on)))
        .add("setCanPlaceOn", block_lister::<S>("setCanPlaceOn", |it| &mut it.can_place_on));
}

/// A member that only reads the stack.
pub(crate) fn reader<S: StackView, R: IntoScript>(
    read: impl Fn(ItemStack) -> R,
) -> impl Fn(&mut Call, S) -> Result<R> {
    move |call, this| this.stack(call).map(&read)
}

fn construct(
    call: &mut Call,
    (): (),
    kind: Either<Text, Native<ItemType>>,
    amount: Option<i32>,
) -> Result<ItemStack> {
    let kind = match kind {
        Either::Left(id) => call
            .catalog()
            .item_by_any_name(&id)
            .ok_or_else(|| Throw::error(format!("Invalid item identifier '{id}'.")))?,
        Either::Right(kind) => ItemType::clone(&kind),
    };
    Ok(ItemStack::new(kind, amount.unwrap_or(1) as u8))
}

/// The room that a stack takes in a bundle, which has 64.
pub(crate) fn weight(stack: &ItemStack) -> u32 {
    u32::from(stack.amount) * 64 / u32::from(stack.kind.max_amount().max(1))
}

fn matches(call: &mut Call, this: OwnStack, id: Text, states: Option<States>) -> Result<bool> {
    let kind = this.stack(call)?.kind;
    let has_states = |states: States| {
        let block = kind.block().and_then(|id| call.catalog().block(&id));
        block.is_some_and(|block| permutation::has_states(&block.into(), &states))
    };
    Ok(call.catalog().item(&id).as_ref() == Some(&kind)
        && states.filter(|states| !states.is_empty()).is_none_or(has_states))
}

fn has_tag<S: StackView>(call: &mut Call, this: S, tag: Text) -> Result<bool> {
    let is_it = |own: &Name| own == tag.as_str() || bare(own) == tag;
    Ok(this.stack(call)?.kind.tags().iter().any(is_it))
}

fn set_name_tag<S: StackView>(call: &mut Call, this: S, name: Option<Name>) -> Result<()> {
    let name = name.filter(|name| !name.is_empty());
    name.iter().try_for_each(|name| {
        Throw::check_length("nameTag", name.chars().count(), MAX_ITEM_NAME_CHARS)
    })?;
    this.edit(call, |stack| stack.details_mut().name_tag = name)
}

fn lore<T>(stack: &ItemStack, show: fn(&Datum) -> T) -> Vec<T> {
    stack.details().lore.iter().map(show).collect()
}

/// A message as a `RawMessage`, whichever way it was written.
pub(crate) fn raw_message(message: &Datum) -> Datum {
    match message {
        Datum::Text(text) => Record::default().with("text", text.clone()).into(),
        Datum::List(parts) => Record::default()
            .with("rawtext", parts.iter().map(raw_message).collect::<Vec<_>>())
            .into(),
        raw => raw.clone(),
    }
}

fn set_lore<S: StackView>(call: &mut Call, this: S, lines: Declared) -> Result<()> {
    let lines = lines.items();
    Throw::check_length("Lore line count", lines.len(), MAX_LORE_LINES)?;
    for line in &lines {
        if let Datum::Text(text) = line {
            Throw::check_length("Lore line length", text.chars().count(), MAX_LORE_LINE_CHARS)?;
        }
    }
    this.edit(call, |stack| stack.details_mut().lore = lines)
}

fn bare_ids(ids: &[Name]) -> Vec<String> {
    ids.iter().map(|id| bare(id).to_owned()).collect()
}

/// The method `name`, which replaces one of a stack's lists of blocks.
fn block_lister<S: StackView>(
    name: &'static str,
    list: fn(&mut ItemDetails) -> &mut Vec<Name>,
) -> impl Fn(&mut Call, S, Option<Vec<Text>>) -> Result<()> {
    move |call, this, ids| {
        let ids = ids.iter().flatten().map(|id| Some(call.catalog().block_by_any_name(id)?.id()));
        let ids = ids.collect::<Option<_>>().ok_or_else(|| {
            Throw::error(format!("Function {name} failed. Invalid block identifier provided."))
        })?;
        this.edit(call, |stack| *list(stack.details_mut()) = ids)
    }
}

/// The dynamic properties of a stack.
struct PropertiesOf<S>(S);

impl<S: Receiver> Receiver for PropertiesOf<S> {
    fn receive(call: &Invocation<'_>) -> Option<Self> {
        S::receive(call).map(Self)
    }
}

fn property_key(call: &Call, key: &str) -> (Name, Name) {
    (Name::new(call.cx.script.storage_key()), Name::new(key))
}

impl<S: StackView> Holder for PropertiesOf<S> {
    fn get(&self, call: &Call, key: &str) -> Result<Option<Property>> {
        Ok(self.0.stack(call)?.details().properties.get(&property_key(call, key)).cloned())
    }

    fn set(&self, call: &mut Call, key: &str, value: Option<Property>) -> Result<()> {
        let stack = self.0.stack(call)?;
        if stack.kind.max_amount() > 1 {
            return Err(Throw::unsupported("Cannot set dynamic properties on stackable items."));
        }
        let (key, properties) = (property_key(call, key), &stack.details().properties);
        if value.is_some()
            && properties.len() >= MAX_ITEM_PROPERTIES
            && !properties.contains_key(&key)
        {
            return Err(Throw::past_limit("dynamic properties on one item", MAX_ITEM_PROPERTIES));
        }
        // Otherwise the edit would copy the details.
        drop(stack);
        host_memory::note_growth(call.cx, ENTRY_BYTES);
        self.0.edit(call, |stack| {
            let properties = &mut stack.details_mut().properties;
            match value {
                Some(value) => properties.insert(key, value),
                None => properties.remove(&key),
            };
        })
    }

    fn keys(&self, call: &Call) -> Result<Vec<Name>> {
        let (stack, pack) = (self.0.stack(call)?, call.cx.script.storage_key());
        let own = stack.details().properties.keys().filter(|(owner, _)| owner == pack);
        Ok(own.map(|(_, key)| key.clone()).collect())
    }
}
