//! `FogSettings`. After each change a host gets the whole stack, as the cue `setFogStack`.

use rustc_hash::FxHashMap;

use crate::api::members::player::basics::PlayerPart;
use crate::api::members::prelude::*;
use crate::host::{Audience, Cue, EntityId, Name};
use crate::limits::MAX_FOGS;

struct Fog {
    id: Name,
    tag: Name,
}

/// Each player's fogs, from the bottom.
#[derive(Default)]
struct Stacks(FxHashMap<EntityId, Vec<Fog>>);

pub(crate) fn register(members: &mut Members) {
    members
        .class("FogSettings")
        .add("getStack", |call: &mut Call, this: PlayerPart| {
            with_stack(call, this, |fogs| Ok(ids(fogs)))
        })
        .add("getTags", |call: &mut Call, this: PlayerPart| {
            with_stack(call, this, |fogs| Ok(tags(fogs)))
        })
        .add("push", |call: &mut Call, this: PlayerPart, id: Name, tag: Option<Name>| {
            with_stack(call, this, |fogs| keep_and_add(fogs, fogs.len(), vec![id], tag))
        })
        .add("setStack", |call: &mut Call, this: PlayerPart, ids: Vec<Name>, tag: Option<Name>| {
            with_stack(call, this, |fogs| keep_and_add(fogs, 0, ids, tag).map(drop))
        })
        .add("pop", |call: &mut Call, this: PlayerPart, tag: Option<Name>| {
            with_stack(call, this, |fogs| {
                Ok(fogs.iter().rposition(|fog| fog.is_meant_by(&tag)).map(|at| fogs.remove(at).id))
            })
        })
        .add("remove", |call: &mut Call, this: PlayerPart, tag: Option<Name>| {
            with_stack(call, this, |fogs| {
                Ok(fogs.extract_if(.., |fog| fog.is_meant_by(&tag)).count() > 0)
            })
        });
}

impl Fog {
    fn is_meant_by(&self, tag: &Option<Name>) -> bool {
        tag.as_ref().is_none_or(|tag| *tag == self.tag)
    }
}

fn ids(fogs: &[Fog]) -> Vec<Name> {
    fogs.iter().map(|fog| fog.id.clone()).collect()
}

fn tags(fogs: &[Fog]) -> Vec<Name> {
    let is_first = |&(at, fog): &(usize, &Fog)| fogs[..at].iter().all(|below| below.tag != fog.tag);
    fogs.iter().enumerate().filter(is_first).map(|(_, fog)| fog.tag.clone()).collect()
}

/// Puts `ids` on top of the lowest `kept` fogs, and gives the index of the first.
fn keep_and_add(
    fogs: &mut Vec<Fog>,
    kept: usize,
    ids: Vec<Name>,
    tag: Option<Name>,
) -> Result<usize> {
    if kept + ids.len() > MAX_FOGS {
        let message = format!("A player's fog stack can hold at most {MAX_FOGS} entries.");
        return Err(Throw::new("FogSettingsError", message));
    }
    let tag = tag.unwrap_or(Name::fixed("untagged"));
    fogs.truncate(kept);
    fogs.extend(ids.into_iter().map(|id| Fog { id, tag: tag.clone() }));
    Ok(kept)
}

fn with_stack<R>(
    call: &mut Call,
    player: PlayerPart,
    body: impl FnOnce(&mut Vec<Fog>) -> Result<R>,
) -> Result<R> {
    let state = call.cx.script.session.state::<Stacks>();
    let Stacks(stacks) = &mut *state.borrow_mut();
    let fogs = player.entry(call, stacks);
    let before = ids(fogs);
    let result = body(fogs)?;
    if ids(fogs) != before {
        let args = vec![ids(fogs).into()];
        call.show(Cue { audience: Audience::Entity(player.0), call: "setFogStack", args });
    }
    Ok(result)
}
