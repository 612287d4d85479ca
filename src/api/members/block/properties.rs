//! `BlockDynamicPropertiesComponent`.

use super::components::BlockComponent;
use crate::api::members::prelude::*;
use crate::host::{BlockProperties, Name, Property};
use crate::limits::MAX_BLOCK_PROPERTY_BYTES;

pub(crate) fn register(members: &mut Members) {
    members
        .class("BlockDynamicPropertiesComponent")
        .add("get", |call: &mut Call, this: BlockComponent, key: Name| {
            Ok(stored(call, this)?.remove(&(pack(call), key)))
        })
        .add("totalByteCount", |call: &mut Call, this: BlockComponent| {
            Ok(bytes(&stored(call, this)?, &pack(call)))
        })
        .add("set", set);
}

fn stored(call: &Call, this: BlockComponent) -> Result<BlockProperties> {
    let properties = call.world().blocks().and_then(|blocks| blocks.block_properties(this.at));
    Ok(properties.needs("Blocks::block_properties")?)
}

fn pack(call: &Call) -> Name {
    Name::new(call.cx.script.storage_key())
}

fn bytes(properties: &BlockProperties, pack: &Name) -> usize {
    let own = properties.iter().filter(|((owner, _), _)| owner == pack);
    own.map(|((_, key), value)| value.byte_count(key)).sum()
}

fn set(call: &mut Call, this: BlockComponent, key: Name, value: Option<Property>) -> Result<()> {
    let (mut properties, pack) = (stored(call, this)?, pack(call));
    match value {
        Some(value) => properties.insert((pack.clone(), key), value),
        None => properties.remove(&(pack.clone(), key)),
    };
    if bytes(&properties, &pack) > MAX_BLOCK_PROPERTY_BYTES {
        return Err(Throw::error(format!(
            "A block holds at most {MAX_BLOCK_PROPERTY_BYTES} bytes of a pack's dynamic properties."
        )));
    }
    Ok(call.ops()?.set_block_properties(this.at, properties)?)
}
