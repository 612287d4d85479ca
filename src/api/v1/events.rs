//! `itemUseOn`, `worldInitialize`, and the game modes in events.

use super::{OldCall, spelling};
use crate::api::Session;
use crate::api::events::{Channel, Timing, add_subscriber};
use crate::api::members::prelude::*;
use crate::api::runtime::listeners::EventFilter;
use crate::host::{Datum, Record, World};
use crate::pipeline::GuardRequest;
use crate::table::Member;

/// `itemUseOn` is this event, for a player who holds an item.
const INTERACTION: &str = "playerInteractWithBlock";

struct HoldsAnItem;

impl EventFilter for HoldsAnItem {
    fn admits_action(&self, request: &GuardRequest<'_>, _: &Session) -> bool {
        matches!(request.intent.field("itemStack", request.world), Some(Datum::Item(_)))
    }

    fn admits_event(&self, fields: &Record, _: &dyn World, _: &Session) -> bool {
        matches!(fields.get("beforeItemStack"), Some(Datum::Item(_)))
    }
}

pub(super) fn register(members: &mut Members) {
    members
        .class("WorldInitializeBeforeEvent")
        .singleton("blockComponentRegistry")
        .singleton("itemComponentRegistry");
    members.class("WorldBeforeEvents").adapt("itemUseOn", |old| signal(old, Timing::Before));
    members.class("WorldAfterEvents").adapt("itemUseOn", |old| signal(old, Timing::After));
    for class in ["ItemUseOnBeforeEventSignal", "ItemUseOnAfterEventSignal"] {
        members.class(class).adapt("subscribe", subscribe_to_item_use);
    }
    members
        .class("ItemUseOnAfterEvent")
        .adapt("source", |old| field(old, "player"))
        // After the event, the hand may be empty.
        .adapt("itemStack", |old| field(old, "beforeItemStack").or_else(|_| old.unchanged()));
    for class in ["PlayerGameModeChangeBeforeEvent", "PlayerGameModeChangeAfterEvent"] {
        members.class(class).adapt("fromGameMode", game_mode).adapt("toGameMode", game_mode);
    }
    members.class("PlayerGameModeChangeBeforeEvent").adapt_setter("toGameMode", |old| {
        let written: Text = old.argument(0)?;
        let mode =
            old.cx.realm.string(spelling::from_v1("GameMode", &written).unwrap_or_default())?;
        old.run(&Member { is_v1: false, ..*old.member }, &[mode])
    });
}

fn signal(OldCall { cx, member, .. }: OldCall<'_>, timing: Timing) -> Result<Value> {
    let class = cx.class_id(member.ty)?;
    cx.stable(class, 0, || {
        Ok(cx.instance(class, cx.script.session.channels.open(timing, INTERACTION), &[])?)
    })
}

fn subscribe_to_item_use(old: OldCall<'_>) -> Result<Value> {
    let Native(channel) = Native::<Channel>::receive(old.invocation).ok_or_else(Throw::stale)?;
    let class = old.cx.class_id(old.member.class.trim_end_matches("Signal"))?;
    add_subscriber(old.cx, &channel, class, old.argument(0)?, Some(Box::new(HoldsAnItem)))?;
    Ok(old.invocation.args[0])
}

/// Reads the event's field by its name in 2.x.
fn field(old: OldCall<'_>, name: &'static str) -> Result<Value> {
    old.run(&Member { name, is_v1: false, ..*old.member }, &[])
}

fn game_mode(old: OldCall<'_>) -> Result<Value> {
    let mode: Text = old.cx.read(old.unchanged()?)?;
    Ok(old.cx.realm.string(spelling::to_v1("GameMode", &mode))?)
}
