//! `FogSettings`. After each change a host gets the whole stack, as the cue `setFogStack`.

use crate::api::members::player::basics::PlayerPart;
use crate::api::members::prelude::*;
use crate::host::{Fog, Name};
use crate::limits::MAX_FOGS;

pub(crate) fn register(members: &mut Members) {
    members
        .class("FogSettings")
        .add("getStack", |call: &mut Call, PlayerPart(player)| {
            Ok(call.state().screen(player).fogs.into_iter().map(|fog| fog.id).collect::<Vec<_>>())
        })
        .add("getTags", |call: &mut Call, PlayerPart(player)| {
            Ok(tags(&call.state().screen(player).fogs))
        })
        .add("push", |call: &mut Call, this: PlayerPart, id: Name, tag: Option<Name>| {
            push(call, this, vec![id], tag, false)
        })
        .add("setStack", |call: &mut Call, this: PlayerPart, ids: Vec<Name>, tag: Option<Name>| {
            push(call, this, ids, tag, true).map(drop)
        })
        .add("pop", |call: &mut Call, PlayerPart(player), tag: Option<Text>| {
            Ok(call.ops()?.pop_fog(player, tag.as_deref()))
        })
        .add("remove", |call: &mut Call, PlayerPart(player), tag: Option<Text>| {
            Ok(call.ops()?.remove_fogs(player, tag.as_deref()))
        });
}

/// Each tag once, from the bottom of the stack.
fn tags(fogs: &[Fog]) -> Vec<Name> {
    let is_first = |&(at, fog): &(usize, &Fog)| fogs[..at].iter().all(|below| below.tag != fog.tag);
    fogs.iter().enumerate().filter(is_first).map(|(_, fog)| fog.tag.clone()).collect()
}

fn push(
    call: &mut Call,
    PlayerPart(player): PlayerPart,
    ids: Vec<Name>,
    tag: Option<Name>,
    replaces_stack: bool,
) -> Result<usize> {
    let tag = tag.unwrap_or(Name::fixed("untagged"));
    call.ops()?.push_fogs(player, ids, tag, replaces_stack).map_err(|_| {
        let message = format!("A player's fog stack can hold at most {MAX_FOGS} entries.");
        Throw::new("FogSettingsError", message)
    })
}
