//! The registries of custom components, and what `getComponent` gives for one.

use std::rc::Rc;

use super::basics::require_own_namespace;
use crate::api::events::hooks::{self, BLOCK_HOOKS, Hook, HookKind, ITEM_HOOKS};
use crate::api::events::listen_for_hook;
use crate::api::members::prelude::*;
use crate::api::{Callback, PackRuntime, Phase, RealmContext};
use crate::host::{Datum, Name};

type Callbacks = Vec<(&'static HookKind, Callback)>;

struct BlockHooks(Callbacks);
struct ItemHooks(Callbacks);

from_script!(BlockHooks as "BlockCustomComponent", |cx, value| read(cx, value, BLOCK_HOOKS).map(Self));
from_script!(ItemHooks as "ItemCustomComponent", |cx, value| read(cx, value, ITEM_HOOKS).map(Self));

fn read(cx: RealmContext<'_>, value: Value, kinds: &'static [HookKind]) -> Result<Callbacks> {
    let object = cx.interface(value)?;
    let given = |kind: &'static HookKind| {
        let callback = cx.field::<Option<Callback>>(object, kind.name);
        callback.map(|callback| Some((kind, callback?))).transpose()
    };
    kinds.iter().filter_map(given).collect()
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("StartupEvent")
        .singleton("blockComponentRegistry")
        .singleton("itemComponentRegistry");
    members.class("BlockComponentRegistry").add(
        "registerCustomComponent",
        |call: &mut Call, (): (), name: Name, BlockHooks(hooks)| {
            add(call.cx, "Block", "BlockCustomComponentAlreadyRegisteredError", name, hooks)
        },
    );
    members.class("ItemComponentRegistry").add(
        "registerCustomComponent",
        |call: &mut Call, (): (), name: Name, ItemHooks(hooks)| {
            add(call.cx, "Item", "ItemCustomComponentAlreadyRegisteredError", name, hooks)
        },
    );
}

fn add(
    cx: RealmContext<'_>,
    owner: &'static str,
    if_taken: &'static str,
    component: Name,
    callbacks: Callbacks,
) -> Result<()> {
    if cx.script.session.phase.get() != Phase::Early && !cx.script.is_starting.get() {
        let message = "Cannot register custom component outside of the ModuleStartup event.";
        return Err(Throw::new("CustomComponentInvalidRegistryError", message));
    }
    require_own_namespace(&component)?;
    let key = (owner, component.clone());
    let holds_it = |script: &Rc<PackRuntime>| {
        !script.is_stopped() && script.registrations.borrow().components.contains(&key)
    };
    if cx.script.session.scripts().iter().any(holds_it) {
        let message = format!("{owner} custom component '{component}' was already registered.");
        return Err(Throw::new(if_taken, message));
    }
    cx.script.registrations.borrow_mut().components.insert(key);
    for (kind, callback) in callbacks {
        listen_for_hook(cx, Hook { kind, component: component.clone() }, callback)?;
    }
    Ok(())
}

/// The ids of the custom components of a block or an item.
pub(crate) fn ids(call: &Call, owner: &Datum) -> Vec<Name> {
    let mut ids = Vec::new();
    call.definitions().custom_component(owner, call.world(), |id, _| {
        if !ids.contains(id) {
            ids.push(id.clone());
        }
        None::<()>
    });
    ids
}

/// The custom component `id` of a block or an item, as an instance of `class` around `data`.
pub(crate) fn instance(
    call: &Call,
    owner: &Datum,
    id: &str,
    class: &str,
    data: Rc<dyn std::any::Any>,
) -> Result<Option<Value>> {
    let Some(class) = call.cx.script.surface.class_id(class) else { return Ok(None) };
    let make = |parameters: Datum| {
        let own_fields = [
            ("typeId", call.value(id.to_owned())?),
            ("customComponentParameters", call.value(&parameters)?),
        ];
        Ok(call.cx.instance(class, data, &own_fields)?)
    };
    hooks::parameters(owner, id, call.world(), call.access.resources()).map(make).transpose()
}
