//! `world`.

use super::prelude::*;
use crate::host::{DimensionId, EntityId, World};

pub(super) fn register(members: &mut Members) {
    members
        .class("World")
        .singleton("afterEvents")
        .singleton("beforeEvents")
        .add("getDimension", get_dimension)
        .add("getEntity", get_entity);
}

/// The dimension that a script means by `id`.
pub(super) fn find_dimension(world: &dyn World, id: &str) -> Option<DimensionId> {
    let id = id.strip_prefix("minecraft:").unwrap_or(id);
    let id = if id == "the end" { "the_end" } else { id };
    let mut all =
        (0..=u16::MAX).map(DimensionId).map_while(|own| Some((own, world.dimension(own)?.name)));
    all.find(|(_, name)| name.strip_prefix("minecraft:").unwrap_or(name) == id).map(|(own, _)| own)
}

fn get_dimension(call: &mut Call, (): (), id: Text) -> Result<DimensionId> {
    find_dimension(call.world(), &id)
        .ok_or_else(|| Throw::error(format!("Dimension '{id}' is invalid.")))
}

fn get_entity(call: &mut Call, (): (), id: Text) -> Result<Option<EntityId>> {
    let number: i64 =
        id.parse().map_err(|_| Throw::error(format!("Entity id '{id}' is invalid.")))?;
    Ok(Some(EntityId(number.cast_unsigned())).filter(|&id| call.world().entity(id).is_some()))
}
