//! `LocatorBar` and the three kinds of `Waypoint`.

use std::cell::{Cell, RefCell};

use super::basics::{DimensionLocation, PlayerId, PlayerPart};
use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;
use crate::host::{Datum, EntityId, Name, Record, Waypoint, WaypointTarget};
use crate::limits::MAX_WAYPOINTS;

/// The most entries that a texture selector can have, as the typings say.
const MOST_TEXTURES: usize = 16;

/// The Rust side of a `Waypoint`. The bars that it is on hold copies, which each change renews.
struct Handle {
    waypoint: RefCell<Waypoint>,
    is_removed: Cell<bool>,
}

type This = Native<Handle>;

pub(crate) fn register(members: &mut Members) {
    register_bar(members.class("LocatorBar"));
    members
        .class("Waypoint")
        .add("isValid", |call: &mut Call, this: This| Ok(this.check_valid(call).is_ok()))
        .add("getDimensionLocation", location)
        .add("remove", |call: &mut Call, this: This| {
            this.is_removed.set(true);
            call.ops()?.remove_waypoints(None, |it| it.id == this.id());
            Ok(())
        });
    for name in ["color", "isEnabled", "textureSelector"] {
        members.add(name, move |_: &mut Call, this: This| Ok(this.setting(name)));
        members.setter(name, move |call: &mut Call, this: This, value: Declared| {
            check_textures(&value)?;
            this.edit(call, |waypoint| waypoint.settings.set(name, value.0))
        });
    }
    members
        .class("LocationWaypoint")
        .add("constructor", |call: &mut Call, (): (), place: DimensionLocation, textures, color| {
            let target = WaypointTarget::Place(place.0, place.1);
            construct(call, "LocationWaypoint", target, textures, color, Record::default())
        })
        .add("setDimensionLocation", |call: &mut Call, this: This, place: DimensionLocation| {
            this.edit(call, |waypoint| waypoint.target = WaypointTarget::Place(place.0, place.1))
        });
    members
        .class("EntityWaypoint")
        .add("constructor", |call: &mut Call, (): (), entity, textures, Declared(rules), color| {
            let rules = Record::default().with("entityRules", rules);
            construct(
                call,
                "EntityWaypoint",
                WaypointTarget::Entity(entity),
                textures,
                color,
                rules,
            )
        })
        .add("entity", |call: &mut Call, this: This| {
            this.check_valid(call).map(|()| this.waypoint.borrow().entity())
        })
        .add("entityRules", |call: &mut Call, this: This| {
            this.check_valid(call).map(|()| this.setting("entityRules"))
        });
    members
        .class("PlayerWaypoint")
        .add(
            "constructor",
            |call: &mut Call, (): (), PlayerId(id), textures, Declared(rules), color| {
                let rules =
                    Record::default().with("entityRules", rules.clone()).with("playerRules", rules);
                construct(
                    call,
                    "PlayerWaypoint",
                    WaypointTarget::Entity(id),
                    textures,
                    color,
                    rules,
                )
            },
        )
        .add("playerRules", |call: &mut Call, this: This| {
            this.check_valid(call).map(|()| this.setting("playerRules"))
        });
}

fn register_bar(members: &mut Members) {
    members
        .add("count", |call: &mut Call, PlayerPart(player)| Ok(on_bar(call, player).len()))
        .add("maxCount", |_: &mut Call, _: PlayerPart| Ok(MAX_WAYPOINTS))
        .add("hasWaypoint", |call: &mut Call, PlayerPart(player), waypoint: This| {
            Ok(on_bar(call, player).contains(&waypoint.id()))
        })
        .add("getAllWaypoints", |call: &mut Call, PlayerPart(player)| {
            let objects = call.cx.script.waypoints.borrow();
            Ok(on_bar(call, player)
                .iter()
                .filter_map(|id| objects.get(id).copied())
                .collect::<Vec<_>>())
        })
        .add("addWaypoint", add)
        .add("removeWaypoint", |call: &mut Call, PlayerPart(player), waypoint: This| {
            let was_there = call.ops()?.remove_waypoints(Some(player), |it| it.id == waypoint.id());
            let absent = || refusal("WaypointNotFound", "The waypoint is not in the locator bar.");
            was_there.then_some(()).ok_or_else(absent)
        })
        .add("removeAllWaypoints", |call: &mut Call, PlayerPart(player)| {
            let pack = call.cx.script.storage_key();
            call.ops()?.remove_waypoints(Some(player), |it| it.pack == pack);
            Ok(())
        });
}

fn refusal(reason: &'static str, message: &str) -> Throw {
    Throw::new("LocatorBarError", message).with("reason", reason)
}

/// The ids of this pack's valid waypoints on a player's bar.
fn on_bar(call: &Call, player: EntityId) -> Vec<u64> {
    let all = call.state().screens.get(&player).into_iter().flat_map(|screen| &screen.waypoints);
    let own = all.filter(|it| it.pack == call.cx.script.storage_key() && it.is_valid(call.world()));
    own.map(|waypoint| waypoint.id).collect()
}

fn add(call: &mut Call, PlayerPart(player): PlayerPart, object: Value) -> Result<()> {
    let (cx, handle) = (call.cx, call.cx.read::<This>(object)?);
    handle.check_valid(call)?;
    if on_bar(call, player).contains(&handle.id()) {
        return Err(refusal(
            "WaypointAlreadyExists",
            "The waypoint is already in the locator bar.",
        ));
    }
    let waypoint = handle.waypoint.borrow().clone();
    let full = |_| refusal("WaypointLimitExceeded", "The locator bar is full.");
    call.ops()?.add_waypoint(player, waypoint).map_err(full)?;
    // A bar keeps its waypoints' objects alive, so that it can give the same ones back.
    let mut objects = cx.script.waypoints.borrow_mut();
    objects.entry(handle.id()).or_insert_with(|| cx.realm.keep(object));
    let bars = call.state().screens.values().map(|screen| &screen.waypoints);
    if objects.len() > 2 * bars.clone().map(Vec::len).sum::<usize>() {
        let shown: rustc_hash::FxHashSet<_> = bars.flatten().map(|it| it.id).collect();
        objects.extract_if(|id, _| !shown.contains(id)).for_each(|(_, old)| cx.realm.release(old));
    }
    Ok(())
}

fn check_textures(selector: &Declared) -> Result<()> {
    let all = Declared(selector.field("textureBoundsList")).items();
    let is_negative = |bounds: &Datum| {
        let ends = ["lowerBound", "upperBound"].map(|end| bounds.field(end)?.number());
        ends.into_iter().flatten().any(|distance| distance < 0.0)
    };
    if all.len() > MOST_TEXTURES || all.iter().any(is_negative) {
        let message =
            format!("A selector has at most {MOST_TEXTURES} textures, and no bound below 0.");
        return Err(Throw::new("InvalidWaypointTextureSelectorError", message));
    }
    Ok(())
}

fn construct(
    call: &Call,
    class: &'static str,
    target: WaypointTarget,
    textures: Declared,
    Declared(color): Declared,
    rules: Record,
) -> Result<New<Handle>> {
    check_textures(&textures)?;
    let made = &call.cx.script.session.waypoints_made;
    made.update(|count| count + 1);
    let waypoint = Waypoint {
        id: made.get(),
        pack: Name::new(call.cx.script.storage_key()),
        target,
        settings: rules
            .with("textureSelector", textures.0)
            .with("color", color)
            .with("isEnabled", true),
    };
    Ok(New(class, Handle { waypoint: waypoint.into(), is_removed: false.into() }))
}

fn location(call: &mut Call, this: This) -> Result<Value> {
    this.check_valid(call)?;
    let target = this.waypoint.borrow().target;
    match target {
        WaypointTarget::Place(dimension, at) => DimensionLocation(dimension, at).to_object(call),
        WaypointTarget::Entity(id) => {
            let entity = call.entity(id)?;
            DimensionLocation(entity.dimension, entity.location).to_object(call)
        }
    }
}

impl Handle {
    fn id(&self) -> u64 {
        self.waypoint.borrow().id
    }

    fn setting(&self, name: &str) -> Option<Datum> {
        self.waypoint.borrow().settings.get(name).cloned()
    }

    fn check_valid(&self, call: &Call) -> Result<()> {
        if self.is_removed.get() || !self.waypoint.borrow().is_valid(call.world()) {
            return Err(Throw::new("InvalidWaypointError", "The waypoint is no longer valid."));
        }
        Ok(())
    }

    fn edit(&self, call: &mut Call, change: impl FnOnce(&mut Waypoint)) -> Result<()> {
        let mut ops = call.ops()?;
        change(&mut self.waypoint.borrow_mut());
        ops.update_waypoint(&self.waypoint.borrow());
        Ok(())
    }
}
