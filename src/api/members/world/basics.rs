//! `world`.

use crate::api::members::prelude::*;
use crate::host::{DimensionId, EntityId};

pub(crate) fn register(members: &mut Members) {
    members
        .class("World")
        .singleton("afterEvents")
        .singleton("beforeEvents")
        .add("getDimension", get_dimension)
        .add("getEntity", get_entity);
}

fn get_dimension(call: &mut Call, (): (), id: Text) -> Result<DimensionId> {
    DimensionId::find(call.world(), &id)
        .ok_or_else(|| Throw::error(format!("Dimension '{id}' is invalid.")))
}

fn get_entity(call: &mut Call, (): (), id: Text) -> Result<Option<EntityId>> {
    let number: i64 =
        id.parse().map_err(|_| Throw::error(format!("Entity id '{id}' is invalid.")))?;
    Ok(Some(EntityId(number.cast_unsigned())).filter(|&id| call.world().entity(id).is_some()))
}
