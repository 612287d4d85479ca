//! `ScreenDisplay`: titles, the action bar, and which parts of the HUD are hidden.

use crate::api::binding::declared::Declared;
use crate::api::members::player::basics::PlayerPart;
use crate::api::members::prelude::*;
use crate::host::{Audience, Cue, Datum};
use crate::ops::{HUD_ELEMENTS, WHOLE_HUD};

/// `HudVisibility.Hide`.
const HIDE: Datum = Datum::Number(0.0);

pub(crate) fn register(members: &mut Members) {
    members
        .class("ScreenDisplay")
        .cues(&["setActionBar", "updateSubtitle"])
        .cue_with("setTitle", check_durations)
        .cue_with("resetHudElementsVisibility", |call, cue| hide(call, cue, WHOLE_HUD, false))
        .cue_with("hideAllExcept", |call, cue| {
            let shown = elements(cue.args.first()).unwrap_or(0);
            hide(call, cue, shown, false)?;
            hide(call, cue, WHOLE_HUD & !shown, true)
        })
        .cue_with("setHudVisibility", |call, cue| {
            let named = elements(cue.args.get(1)).unwrap_or(WHOLE_HUD);
            hide(call, cue, named, cue.args.first() == Some(&HIDE))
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

fn hide(call: &mut Call, cue: &Cue, elements: u16, hidden: bool) -> Result<Value> {
    if let Audience::Entity(player) = cue.audience {
        call.ops()?.set_hud_hidden(player, elements, hidden);
    }
    Ok(Value::UNDEFINED)
}

fn hidden(call: &Call, PlayerPart(player): PlayerPart) -> Vec<u8> {
    let mask = call.state().screen(player).hidden_hud;
    (0..HUD_ELEMENTS).filter(|element| mask >> element & 1 == 1).collect()
}
