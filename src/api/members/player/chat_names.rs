//! What chat puts around a player's name and messages. After each change a host gets all three
//! texts, as the cue `setChatAffixes`.

use rustc_hash::FxHashMap;

use super::basics;
use super::basics::PlayerPart;
use crate::api::members::prelude::*;
use crate::host::{Audience, Cue, EntityId, Name};

const AFFIXES: [&str; 3] = ["chatNamePrefix", "chatNameSuffix", "chatMessagePrefix"];

type Affixes = [Option<Name>; 3];

#[derive(Default)]
struct ByPlayer(FxHashMap<EntityId, Affixes>);

pub(crate) fn register(members: &mut Members) {
    members.class("Player").add("chatDisplayName", |call: &mut Call, id: EntityId| {
        let [prefix, suffix, _] = change(call, id, |_| ()).map(Option::unwrap_or_default);
        Ok(format!("{prefix}{}{suffix}", basics::read(call, id)?.name))
    });
    for (index, name) in AFFIXES.into_iter().enumerate() {
        members
            .add(name, move |call: &mut Call, id: EntityId| {
                Ok(change(call, id, |_| ())[index].take())
            })
            .setter(name, move |call: &mut Call, id: EntityId, text: Option<Name>| {
                let args = change(call, id, |own| own[index] = text).map(Into::into).into();
                call.show(Cue { audience: Audience::Entity(id), call: "setChatAffixes", args });
                Ok(())
            });
    }
}

/// Gives a player's texts as `edit` leaves them.
fn change(call: &Call, id: EntityId, edit: impl FnOnce(&mut Affixes)) -> Affixes {
    let state = call.cx.script.session.state::<ByPlayer>();
    let ByPlayer(all) = &mut *state.borrow_mut();
    let own = PlayerPart(id).entry(call, all);
    edit(own);
    own.clone()
}
