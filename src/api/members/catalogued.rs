//! `getComponent` and its kin for items and blocks, whose type alone decides what they have.

use std::any::Any;
use std::rc::Rc;

use super::prelude::*;
use super::system::custom_components;
use crate::host::Datum;
use crate::host::catalog::bare;
use crate::table::ComponentKind;

/// A component's id, with its namespace, and whether a type has it.
pub(super) type Modelled<Kind> = (&'static str, fn(&Kind) -> bool);

/// The components of one sort of owner.
pub(in crate::api) trait Kinds: 'static {
    type Owner: Receiver;
    type Kind;

    /// The class of its custom components.
    const CUSTOM: &str;
    const TABLE: ComponentKind;
    const MODELLED: &[Modelled<Self::Kind>];

    fn kind(call: &Call, owner: &Self::Owner) -> Result<Self::Kind>;

    fn datum(owner: &Self::Owner) -> Datum;

    /// The Rust side of one of an owner's components; `id` is `None` for a custom one.
    fn data(owner: &Self::Owner, id: Option<&'static str>) -> Rc<dyn Any>;

    /// For a component with no model, named without its namespace: `false` if a type surely lacks it.
    fn may_have(kind: &Self::Kind, id: &str) -> bool;
}

/// Models the three component methods of the current class.
pub(super) fn register_owner<K: Kinds>(members: &mut Members) {
    members
        .add("hasComponent", |call: &mut Call, owner: K::Owner, id: Text| {
            Ok(get::<K>(call, owner, id)?.is_some())
        })
        .add("getComponent", get::<K>)
        .add("getComponents", |call: &mut Call, owner: K::Owner| {
            let kind = K::kind(call, &owner)?;
            let ids = call.cx.script.surface.classes().iter().filter_map(|it| it.component_id());
            warn_of_left_out(call, ids.filter(|id| find::<K>(call, &kind, id).is_err()));
            let present =
                K::MODELLED.iter().filter(|(id, has)| has(&kind) && is_in_version::<K>(call, id));
            let ids = custom_components::ids(call, &K::datum(&owner));
            let custom = ids.iter().filter_map(|id| custom::<K>(call, &owner, id).transpose());
            present
                .map(|(id, _)| make::<K>(call, &owner, id))
                .chain(custom)
                .collect::<Result<Vec<_>>>()
        });
}

/// Says that `getComponents` gives a list that may be shorter than the game's.
pub(super) fn warn_of_left_out(call: &Call, mut unknown: impl Iterator<Item = &'static str>) {
    if let Some(id) = unknown.next() {
        let message =
            format!("getComponents leaves out the components that have no model, such as {id}");
        call.cx.script.warn(call.cx.error_here(crate::ErrorKind::Unmodelled, message));
    }
}

fn get<K: Kinds>(call: &mut Call, owner: K::Owner, id: Text) -> Result<Option<Value>> {
    match find::<K>(call, &K::kind(call, &owner)?, &id)? {
        Some(id) => is_in_version::<K>(call, id).then(|| make::<K>(call, &owner, id)).transpose(),
        None => custom::<K>(call, &owner, &id),
    }
}

/// The component `id`, in a version of the API that knows it as `old_id`.
pub(in crate::api) fn get_as<K: Kinds>(
    call: &Call,
    owner: &K::Owner,
    id: &'static str,
    old_id: &'static str,
) -> Result<Option<Value>> {
    let found = find::<K>(call, &K::kind(call, owner)?, id)?;
    let found = found.filter(|_| is_in_version::<K>(call, old_id));
    found.map(|id| instance::<K>(call, K::data(owner, Some(id)), old_id)).transpose()
}

fn is_in_version<K: Kinds>(call: &Call, id: &str) -> bool {
    call.cx.script.surface.component_class(K::TABLE, id).is_some()
}

fn custom<K: Kinds>(call: &Call, owner: &K::Owner, id: &str) -> Result<Option<Value>> {
    custom_components::instance(call, &K::datum(owner), id, K::CUSTOM, K::data(owner, None))
}

/// The full id of a component that a type has.
pub(super) fn find<K: Kinds>(
    call: &Call,
    kind: &K::Kind,
    id: &str,
) -> Result<Option<&'static str>> {
    let id = bare(id);
    match K::MODELLED.iter().find(|(known, _)| bare(known) == id) {
        Some((known, has)) => Ok(has(kind).then_some(known)),
        None if is_in_version::<K>(call, id) && K::may_have(kind, id) => {
            Err(Throw::unmodelled(format!("the component minecraft:{id} has no model")))
        }
        None => Ok(None),
    }
}

pub(super) fn make<K: Kinds>(call: &Call, owner: &K::Owner, id: &'static str) -> Result<Value> {
    instance::<K>(call, K::data(owner, Some(id)), id)
}

fn instance<K: Kinds>(call: &Call, data: Rc<dyn Any>, id: &'static str) -> Result<Value> {
    let class = call.cx.script.surface.component_class(K::TABLE, id);
    let class = class.ok_or_else(|| Throw::unmodelled(format!("this version has no {id}")))?;
    Ok(call.cx.instance(class, data, &[("typeId", call.value(id)?)])?)
}
