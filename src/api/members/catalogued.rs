//! `getComponent` and its kin for items and blocks, whose type alone decides what they have.

use std::any::Any;
use std::rc::Rc;

use super::prelude::*;
use crate::table::ComponentKind;

/// A component's id, with its namespace, and whether a type has it.
pub(super) type Modelled<Kind> = (&'static str, fn(&Kind) -> bool);

/// The components of one sort of owner.
pub(super) trait Kinds: 'static {
    type Owner: Receiver;
    type Kind;

    const TABLE: ComponentKind;
    const MODELLED: &[Modelled<Self::Kind>];

    fn kind(call: &Call, owner: &Self::Owner) -> Result<Self::Kind>;

    /// The Rust side of one of an owner's components.
    fn data(owner: &Self::Owner, id: &'static str) -> Rc<dyn Any>;

    /// For a component with no model, named without its namespace: `false` if a type surely lacks it.
    fn may_have(kind: &Self::Kind, id: &str) -> bool;
}

/// Models the three component methods of the current class.
pub(super) fn register_owner<K: Kinds>(members: &mut Members) {
    members
        .add("hasComponent", |call: &mut Call, owner: K::Owner, id: Text| {
            Ok(find::<K>(call, &K::kind(call, &owner)?, &id)?.is_some())
        })
        .add("getComponent", |call: &mut Call, owner: K::Owner, id: Text| {
            let found = find::<K>(call, &K::kind(call, &owner)?, &id)?;
            found.map(|id| make::<K>(call, &owner, id)).transpose()
        })
        .add("getComponents", |call: &mut Call, owner: K::Owner| {
            let kind = K::kind(call, &owner)?;
            let present = K::MODELLED.iter().filter(|(_, has)| has(&kind));
            present.map(|(id, _)| make::<K>(call, &owner, id)).collect::<Result<Vec<_>>>()
        });
}

/// The full id of a component that a type has.
pub(super) fn find<K: Kinds>(
    call: &Call,
    kind: &K::Kind,
    id: &str,
) -> Result<Option<&'static str>> {
    let bare = id.strip_prefix("minecraft:").unwrap_or(id);
    match K::MODELLED.iter().find(|(known, _)| known.strip_prefix("minecraft:") == Some(bare)) {
        Some((known, has)) => Ok(has(kind).then_some(known)),
        None if call.cx.script.surface.component_class(K::TABLE, id).is_some()
            && K::may_have(kind, bare) =>
        {
            Err(Throw::unmodelled(format!("the component minecraft:{bare} has no model")))
        }
        None => Ok(None),
    }
}

pub(super) fn make<K: Kinds>(call: &Call, owner: &K::Owner, id: &'static str) -> Result<Value> {
    let class = call.cx.script.surface.component_class(K::TABLE, id);
    let class = class.ok_or_else(|| Throw::unmodelled(format!("this version has no {id}")))?;
    Ok(call.cx.instance(class, K::data(owner, id), &[("typeId", call.value(id)?)])?)
}
