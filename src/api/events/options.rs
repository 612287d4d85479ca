//! The subscription options that are off the hot paths, each as a closure over an event's fields.

use crate::api::binding::args::{Either, FromScript, Text, interface};
use crate::api::binding::context::RealmContext;
use crate::api::binding::registry::Native;
use crate::api::binding::throw::{Result, Throw};
use crate::engine::Value;
use crate::host::catalog::ItemType;
use crate::host::{
    Datum, EntityFilter, HealCause, ItemStack, Name, ScriptEnum, SwingSource, World, script_enum,
};
use crate::ops::items;

/// Reads an event's field by name.
pub(super) type Fields<'a> = &'a dyn Fn(&str) -> Option<Datum>;
pub(super) type Condition = Box<dyn Fn(Fields<'_>, &dyn World) -> bool>;

script_enum! {
    enum Holding as "HeldItemOption" { AnyItem = "AnyItem", NoItem = "NoItem" }
}

interface! {
    struct ItemFilter as "ItemFilter" {
        types: Option<Vec<Either<Text, Native<ItemType>>>> = "includeTypes",
    }
}

interface! {
    struct SourceFilter as "ContainerAccessSourceFilter" {
        entity: Option<EntityFilter> = "entityFilter",
    }
}

/// One option, as a script gave it.
struct Given<'a> {
    cx: RealmContext<'a>,
    options: Value,
    key: &'static str,
}

impl Given<'_> {
    /// The option holds if `test` does, for its value and the event.
    fn holds<T: FromScript + 'static>(
        &self,
        test: impl Fn(&T, Fields<'_>, &dyn World) -> bool + 'static,
    ) -> Result<Option<Condition>> {
        let wanted = self.cx.field::<Option<T>>(self.options, self.key)?;
        Ok(wanted.map(|wanted| -> Condition {
            Box::new(move |fields, world| test(&wanted, fields, world))
        }))
    }

    /// The option is the name in one of the fields `names`.
    fn is<T: FromScript + 'static>(
        &self,
        names: &'static [&'static str],
        matches: fn(&T, &str) -> bool,
    ) -> Result<Option<Condition>> {
        self.holds(move |wanted, fields, _| {
            let name = names.iter().find_map(|name| name_in(fields(name)?));
            name.is_some_and(|name| matches(wanted, &name))
        })
    }

    /// The option lists ids or tags, one of which a slot's old or new item must have, or must not.
    fn lists_item(&self, has: fn(&ItemStack, &str) -> bool) -> Result<Option<Condition>> {
        let includes = self.key.starts_with("include");
        self.holds(move |listed: &Vec<Text>, fields, world| {
            let stacks = stacks_in(&["beforeItemStack", "itemStack"], fields, world);
            let found = stacks.iter().any(|stack| listed.iter().any(|entry| has(stack, entry)));
            listed.is_empty() || found == includes
        })
    }
}

/// What a field is called in an option.
fn name_in(field: Datum) -> Option<Name> {
    match field {
        Datum::Text(name) | Datum::Clock(name) => Some(name),
        Datum::TimeMarker(names) => Some(names.1.clone()),
        Datum::Object(_, source) => name_in(source.get("cause")?.clone()),
        _ => None,
    }
}

/// The stacks in some fields, whether as such, as item entities, or in lists.
fn stacks_in(names: &[&str], fields: Fields<'_>, world: &dyn World) -> Vec<ItemStack> {
    let stack = |field: &Datum| match field {
        Datum::Item(stack) => Some(stack.clone()),
        Datum::Entity(entity) => items::dropped(world, *entity),
        _ => None,
    };
    let mut stacks = Vec::new();
    for field in names.iter().filter_map(|name| fields(name)) {
        match &field {
            Datum::List(all) => stacks.extend(all.iter().filter_map(stack)),
            one => stacks.extend(stack(one)),
        }
    }
    stacks
}

/// Whether `id`, which may leave out `minecraft:`, is `full`.
fn is_id(full: &str, id: &str) -> bool {
    full == id || full.strip_prefix("minecraft:") == Some(id)
}

/// Reads the option `key`; `None` if it is `undefined`.
pub(super) fn read(
    cx: RealmContext<'_>,
    options: Value,
    key: &'static str,
) -> Result<Option<Condition>> {
    let given = Given { cx, options, key };
    let equals = |wanted: &Text, name: &str| wanted == name;
    let lists = |wanted: &Vec<Text>, name: &str| wanted.iter().any(|entry| entry == name);
    match key {
        "allowedHealCauses" => given.is(&["healSource"], |causes: &Vec<HealCause>, name| {
            causes.iter().any(|cause| cause.spelling() == name)
        }),
        "buttons" => given.is(&["button"], lists),
        "clock" => given.is(&["clock"], equals),
        "eventTypes" => given.is(&["eventId", "upgradeId"], lists),
        "inventoryType" => given.is(&["inventoryType"], equals),
        "namespaces" => given.is(&["id"], |namespaces: &Vec<Text>, id| {
            id.split_once(':').is_some_and(|(own, _)| namespaces.iter().any(|entry| entry == own))
        }),
        "state" => given.is(&["newButtonState"], equals),
        "swingSource" => {
            given.is(&["swingSource"], |source: &SwingSource, name| source.spelling() == name)
        }
        "timeMarker" => given.is(&["timeMarker"], equals),
        "allowedSlots" => given.holds(|slots: &Vec<i32>, fields, _| {
            let slot = fields("slot").or_else(|| fields("newSlotSelected"));
            slots.iter().any(|&allowed| slot == Some(allowed.into()))
        }),
        "heldItemOption" => given.holds(|&holding: &Holding, fields, _| {
            matches!(fields("heldItemStack"), Some(Datum::Item(_))) == (holding == Holding::AnyItem)
        }),
        "includeItems" | "excludeItems" => {
            given.lists_item(|stack, id| is_id(&stack.kind.id(), id))
        }
        "includeTags" | "excludeTags" => {
            given.lists_item(|stack, tag| stack.kind.tags().iter().any(|own| is_id(own, tag)))
        }
        "ignoreQuantityChange" => given.holds(|&ignores: &bool, fields, world| {
            let stacks = stacks_in(&["beforeItemStack", "itemStack"], fields, world);
            !(ignores && matches!(&stacks[..], [before, after] if before.is_like(after)))
        }),
        "itemFilter" => given.holds(admits_item),
        "accessSourceFilter" => given.holds(admits_source),
        _ => match cx.field::<Option<Value>>(options, key)? {
            Some(_) => Err(Throw::unmodelled(format!("the option `{key}` is not evaluated"))),
            None => Ok(None),
        },
    }
}

fn admits_item(filter: &ItemFilter, fields: Fields<'_>, world: &dyn World) -> bool {
    let types = filter.types.as_deref().unwrap_or_default();
    let is_listed = |stack: &ItemStack| {
        types.iter().any(|entry| match entry {
            Either::Left(id) => is_id(&stack.kind.id(), id),
            Either::Right(kind) => stack.kind == **kind,
        })
    };
    types.is_empty()
        || stacks_in(&["item", "items", "itemStack"], fields, world).iter().any(is_listed)
}

fn admits_source(filter: &SourceFilter, fields: Fields<'_>, world: &dyn World) -> bool {
    let Some(filter) = &filter.entity else { return true };
    let Some(Datum::Record(source)) = fields("openSource").or_else(|| fields("closeSource")) else {
        return false;
    };
    matches!(source.get("entity"), Some(&Datum::Entity(entity)) if filter.matches(entity, world))
}
