//! The fields that the game copies onto an after-event object as properties of its own, where
//! `Object.keys` and `JSON.stringify` see them. The typings do not tell them from the others.

use smallvec::SmallVec;

use crate::api::binding::call::Call;
use crate::api::binding::throw::Result;
use crate::engine::Value;
use crate::host::Record;

/// In the order in which the game lists them.
fn names(event: &str) -> &'static [&'static str] {
    match event {
        "dataDrivenEntityTrigger" => &["eventId"],
        "entityHealthChanged" => &["oldValue", "newValue"],
        "entityHitBlock" | "itemStartUseOn" => &["blockFace"],
        "entityHurt" => &["damage"],
        "entityRemove" => &["typeId", "removedEntityId"],
        "entitySpawn" => &["cause"],
        "entityUpgrade" => &["upgradeId"],
        "itemCompleteUse" | "itemReleaseUse" | "itemStartUse" | "itemStopUse" => &["useDuration"],
        "messageReceive" => &["message", "id"],
        "playerButtonInput" => &["newButtonState", "button"],
        "playerHotbarSelectedSlotChange" => &["previousSlotSelected", "newSlotSelected"],
        "playerInputModeChange" => &["previousInputModeUsed", "newInputModeUsed"],
        "playerInventoryItemChange" => &["slot", "inventoryType"],
        "playerJoin" | "playerLeave" => &["playerName", "playerId"],
        "pressurePlatePop" | "pressurePlatePush" | "targetBlockHit" => {
            &["redstonePower", "previousRedstonePower"]
        }
        "scriptEventReceive" => &["sourceType", "message", "id"],
        "soundCompleted" => &["soundInstanceId"],
        "tripWireTrip" => &["isPowered"],
        "weatherChange" => &["previousWeather", "newWeather", "dimension"],
        _ => &[],
    }
}

/// Those of `fields` that the object of the after-event `event` owns.
pub(crate) fn of(
    call: &Call<'_, '_>,
    event: &str,
    fields: &Record,
) -> Result<SmallVec<(&'static str, Value), 3>> {
    let given = names(event).iter().filter_map(|&name| Some((name, fields.get(name)?)));
    given.map(|(name, field)| Ok((name, call.value(field.clone())?))).collect()
}
