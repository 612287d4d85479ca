//! `EntityTypes` and `EntityType`.

use std::hash::BuildHasher;
use std::rc::Rc;

use super::prelude::*;
use crate::api::results::into_script;
use crate::host::catalog::EntityType;
use crate::host::{EntityId, Name};

pub(super) fn register(members: &mut Members) {
    members
        .class("EntityTypes")
        .add("get", |call: &mut Call, (): (), id: Either<Text, Native<EntityType>>| {
            Ok(call.catalog().entity(&id_of(id)))
        })
        .add("getAll", |call: &mut Call, (): ()| Ok(call.catalog().entities().collect::<Vec<_>>()));
    members.class("Entity").add("localizationKey", |call: &mut Call, id: Native<EntityId>| {
        id.check_in(call, "call function 'localizationKey'")?;
        Ok(localization_key(&call.entity(*id)?.kind))
    });
}

/// With its namespace.
pub(super) fn id_of(kind: Either<Text, Native<EntityType>>) -> Name {
    match kind {
        Either::Left(id) => Name::namespaced(&id),
        Either::Right(kind) => kind.id(),
    }
}

fn localization_key(kind: &EntityType) -> String {
    let id = kind.id();
    format!("entity.{}.name", id.strip_prefix("minecraft:").unwrap_or(&id))
}

into_script!(EntityType, |kind, call| {
    let class = call.cx.class_id("EntityType")?;
    call.cx.stable(class, rustc_hash::FxBuildHasher.hash_one(&kind), || {
        let key = call.value(localization_key(&kind))?;
        let baked = [("localizationKey", key), ("id", call.value(kind.id())?)];
        Ok(call.cx.instance(class, Rc::new(kind), &baked)?)
    })
});
