//! `fog`, `hud` and `controlscheme`.

use super::players::for_each;
use super::prelude::*;
use super::reader::{look_up, spelled};
use crate::host::{Audience, Datum};
use crate::ops::WHOLE_HUD;

/// The command's names for the values of `HudElement`.
const HUD_ELEMENTS: &[(&str, u8)] = &[
    ("paperdoll", 0),
    ("armor", 1),
    ("tooltips", 2),
    ("touch_controls", 3),
    ("crosshair", 4),
    ("hotbar", 5),
    ("health", 6),
    ("progress_bar", 7),
    ("hunger", 8),
    ("air_bubbles", 9),
    ("horse_health", 10),
    ("status_effects", 11),
    ("item_text", 12),
];

pub(super) fn fog(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector()?;
    if reader.keyword("push") {
        let (id, tag) = (reader.text()?, reader.text()?);
        return for_each(targets, move |shell, _, player| {
            succeeded(shell.ops().push_fogs(player, vec![id.clone()], tag.clone(), false))
        });
    }
    let (removes_all, tag) = (reader.choice(&[("pop", false), ("remove", true)])?, reader.text()?);
    for_each(targets, move |shell, _, player| match removes_all {
        true => Ok(shell.ops().remove_fogs(player, Some(&tag))),
        false => Ok(shell.ops().pop_fog(player, Some(&tag)).is_some()),
    })
}

pub(super) fn hud(reader: &mut CommandReader) -> Result<Run> {
    let (targets, hides) =
        (reader.selector()?, reader.choice(&[("hide", true), ("reset", false)])?);
    let element = match reader.is_done() || reader.keyword("all") {
        true => None,
        false => Some(reader.value(|word| look_up(HUD_ELEMENTS, word))?),
    };
    // The host gets the same cue as from `setHudVisibility`, where `Hide` is 0 and `Reset` is 1.
    let mut args = vec![Datum::from(u8::from(!hides))];
    args.extend(element.map(|element| Datum::from(vec![element])));
    let elements = element.map_or(WHOLE_HUD, |element| 1 << element);
    for_each(targets, move |shell, _, player| {
        shell.ops().set_hud_hidden(player, elements, hides);
        shell.show(Audience::Entity(player), "setHudVisibility", args.clone());
        Ok(true)
    })
}

pub(super) fn control_scheme(reader: &mut CommandReader) -> Result<Run> {
    let (targets, sets) = (reader.selector()?, reader.choice(&[("set", true), ("clear", false)])?);
    let scheme = sets.then(|| reader.value(spelled)).transpose()?;
    for_each(targets, move |shell, _, player| {
        shell.ops().set_control_scheme(player, scheme);
        Ok(true)
    })
}
