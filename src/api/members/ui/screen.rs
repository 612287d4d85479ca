//! `ScreenDisplay`: titles, the action bar, and which parts of the HUD are hidden.

use rustc_hash::FxHashMap;

use crate::api::binding::declared::Declared;
use crate::api::members::player::basics::PlayerPart;
use crate::api::members::prelude::*;
use crate::host::{Audience, Cue, Datum, EntityId};

const HUD_ELEMENTS: u8 = 13;
const WHOLE_HUD: u16 = (1 << HUD_ELEMENTS) - 1;
/// `HudVisibility.Hide`.
const HIDE: Datum = Datum::Number(0.0);

/// For each player, a bit for each `HudElement` that a script has hidden.
#[derive(Default)]
struct Hidden(FxHashMap<EntityId, u16>);

pub(crate) fn register(members: &mut Members) {
    members
        .class("ScreenDisplay")
        .cues(&["setActionBar", "updateSubtitle"])
        .cue_with("setTitle", check_durations)
        .cue_with("resetHudElementsVisibility", |call, cue| hide(call, cue, |_| 0))
        .cue_with("hideAllExcept", |call, cue| {
            hide(call, cue, |_| WHOLE_HUD & !elements(cue.args.first()).unwrap_or(0))
        })
        .cue_with("setHudVisibility", |call, cue| {
            let named = elements(cue.args.get(1)).unwrap_or(WHOLE_HUD);
            let hides = cue.args.first() == Some(&HIDE);
            hide(call, cue, |old| if hides { old | named } else { old & !named })
        })
        .add("getHiddenHudElements", |call: &mut Call, screen: PlayerPart| Ok(hidden(call, screen)))
        .add("isForcedHidden", |call: &mut Call, screen: PlayerPart, element: Declared| {
            Ok(hidden(call, screen).contains(&element.variant()))
        });
}

fn check_durations(_: &mut Call, cue: &mut Cue) -> Result<Value> {
    for name in ["fadeInDuration", "fadeOutDuration", "stayDuration"] {
        if let Some(&Datum::Number(ticks)) = cue.args.get(1).and_then(|options| options.field(name))
            && ticks.trunc() < 0.0
        {
            return Err(Throw::out_of_bounds(0, Some(name), ticks.trunc(), (0.0, f64::INFINITY)));
        }
    }
    Ok(Value::UNDEFINED)
}

fn elements(list: Option<&Datum>) -> Option<u16> {
    let Datum::List(elements) = list? else { return None };
    let bit = |element: &Datum| 1 << Declared(element.clone()).variant();
    Some(elements.iter().map(bit).fold(0, |mask, bit| mask | bit))
}

fn hide(call: &Call, cue: &Cue, change: impl FnOnce(u16) -> u16) -> Result<Value> {
    if let Audience::Entity(player) = cue.audience {
        let state = call.cx.script.session.state::<Hidden>();
        let Hidden(players) = &mut *state.borrow_mut();
        let mask = PlayerPart(player).entry(call, players);
        *mask = change(*mask);
    }
    Ok(Value::UNDEFINED)
}

fn hidden(call: &Call, PlayerPart(player): PlayerPart) -> Vec<u8> {
    let mask = call.cx.script.session.state::<Hidden>().borrow().0.get(&player).copied();
    (0..HUD_ELEMENTS).filter(|element| mask.unwrap_or(0) >> element & 1 == 1).collect()
}
