//! `EntityTypes` and `EntityType`.

use crate::api::RealmContext;
use crate::api::binding::args::FromScript;
use crate::api::members::prelude::*;
use crate::host::catalog::{EntityType, bare};
use crate::host::{EntityId, Name};
use crate::table::Member;

pub(crate) fn register(members: &mut Members) {
    members
        .class("EntityTypes")
        .add("get", |call: &mut Call, (): (), TypeId(id)| Ok(call.catalog().entity(&id)))
        .add("getAll", |call: &mut Call, (): ()| Ok(call.catalog().entities().collect::<Vec<_>>()));
    members.class("Entity").add("localizationKey", |call: &mut Call, id: Native<EntityId>| {
        id.check_in(call, "call function 'localizationKey'")?;
        Ok(localization_key(&call.entity(*id)?.kind))
    });
}

/// An entity type's id with its namespace, given as a string or, where the typings allow, as the type.
struct TypeId(Name);

impl FromScript for TypeId {
    fn expected() -> String {
        "EntityType | string".to_owned()
    }

    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        Ok(Self(match cx.read::<Either<Text, Native<EntityType>>>(value)? {
            Either::Left(id) => Name::namespaced(&id),
            Either::Right(kind) => kind.id(),
        }))
    }

    fn from_argument(
        cx: RealmContext<'_>,
        value: Value,
        member: &Member,
        index: u8,
    ) -> Result<Self> {
        if member.params.get(usize::from(index)).is_some_and(|param| param.ty == "string") {
            return cx.read(value).map(|id: Text| Self(Name::namespaced(&id)));
        }
        cx.read(value)
    }
}

fn localization_key(kind: &EntityType) -> String {
    format!("entity.{}.name", bare(&kind.id()))
}

into_script!(EntityType, |kind, call| {
    named_object(call, "EntityType", kind.id(), kind, |kind, id| {
        Ok([("localizationKey", call.value(localization_key(kind))?), ("id", id)])
    })
});
