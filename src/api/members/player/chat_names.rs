//! What chat puts around a player's name and messages. After each change a host gets all three
//! texts, as the cue `setChatAffixes`.

use super::basics;
use crate::api::members::prelude::*;
use crate::api::runtime::host_memory;
use crate::host::{EntityId, Name};

const AFFIXES: [&str; 3] = ["chatNamePrefix", "chatNameSuffix", "chatMessagePrefix"];

pub(crate) fn register(members: &mut Members) {
    members.class("Player").add("chatDisplayName", |call: &mut Call, id: EntityId| {
        let [prefix, suffix, _] =
            call.state().screen(id).chat_affixes.map(Option::unwrap_or_default);
        Ok(format!("{prefix}{}{suffix}", basics::read(call, id)?.name))
    });
    for (index, name) in AFFIXES.into_iter().enumerate() {
        members
            .add(name, move |call: &mut Call, id: EntityId| {
                Ok(call.state().screen(id).chat_affixes[index].take())
            })
            .setter(name, move |call: &mut Call, id: EntityId, text: Option<Name>| {
                host_memory::charge_effect(call.cx);
                call.ops().map(|mut ops| ops.set_chat_affix(id, index, text))
            });
    }
}
