//! `Player`: who they are, their experience, and the objects that hang off them.

use std::rc::Rc;

use crate::actions::ChangeGameMode;
use crate::api::binding::args::WRONG_TYPE;
use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;
use crate::host::{
    BlockAt, ControlScheme, DimensionId, EntityId, Experience, GameMode, Name, PlayerInfo,
    PlayerUpdate, Players, Vec3,
};
use crate::ops::items::HOTBAR_SLOTS;

const LAST_HOTBAR_SLOT: u8 = HOTBAR_SLOTS as u8 - 1;

/// An argument that must be a `Player`, though perhaps one who has left.
pub(crate) struct PlayerId(pub EntityId);

from_script!(PlayerId as "Player", |cx, value| {
    let (id, class) = (cx.read(value)?, cx.class_id("Player")?);
    let is_player = cx.instance_of(value).is_some_and(|instance| instance.class == class.0);
    if is_player { Ok(Self(id)) } else { Err(Throw::conversion(WRONG_TYPE)) }
});

/// The Rust side of an object that belongs to a player, such as their `camera`.
#[derive(Clone, Copy)]
pub(crate) struct PlayerPart(pub EntityId);

receiver!(PlayerPart, |part, call| part.0.check_in(call, "call function 'Player'"));

const PARTS: [(&str, &str); 6] = [
    ("camera", "Camera"),
    ("fogSettings", "FogSettings"),
    ("inputInfo", "InputInfo"),
    ("inputPermissions", "PlayerInputPermissions"),
    ("locatorBar", "LocatorBar"),
    ("onScreenDisplay", "ScreenDisplay"),
];

pub(crate) fn register(members: &mut Members) {
    members
        .class("Player")
        .add("name", getter(|player| player.name))
        .add("playerPermissionLevel", getter(|player| player.permission as u8))
        .add("commandPermissionLevel", getter(|player| player.command_level))
        .setter("commandPermissionLevel", |call: &mut Call, id: EntityId, level: Declared| {
            Ok(call.ops()?.update_player(id, PlayerUpdate::CommandLevel(level.variant()))?)
        })
        .add("getGameMode", getter(|player| player.game_mode))
        .add("setGameMode", set_game_mode)
        .add("selectedSlotIndex", getter(|player| player.selected_slot))
        .setter("selectedSlotIndex", select_slot)
        .add("getControlScheme", |call: &mut Call, id: EntityId| {
            let set = call.state().screens.get(&id).and_then(|screen| screen.control_scheme);
            Ok(set.unwrap_or(ControlScheme::LockedPlayerRelativeStrafe))
        })
        .add("setControlScheme", |call: &mut Call, id: EntityId, scheme: Option<ControlScheme>| {
            call.ops()?.set_control_scheme(id, scheme);
            Ok(())
        })
        .add("getSpawnPoint", spawn_point)
        .add("setSpawnPoint", set_spawn_point)
        .add("getItemCooldown", |call: &mut Call, id: EntityId, category: Text| {
            cooldown(call, id, &category)
        })
        .add("startItemCooldown", |call: &mut Call, id: EntityId, category: Name, ticks: u32| {
            Ok(call.ops()?.start_cooldown(id, category, ticks)?)
        });
    register_experience(members);
    for (name, class) in PARTS {
        members.add(name, move |call: &mut Call, id: Native<EntityId>| {
            call.cx.part_of(*id, call.cx.class_id(class)?, || Rc::new(PlayerPart(*id)))
        });
    }
    for class in ["Camera", "ScreenDisplay"] {
        members.class(class).add("isValid", |call: &mut Call, part: Native<PlayerPart>| {
            Ok(PlayerPart::check(&part, call).is_ok())
        });
    }
}

fn register_experience(members: &mut Members) {
    members
        .add("level", getter(|player| player.experience.level))
        .add("xpEarnedAtCurrentLevel", getter(|player| player.experience.points))
        .add("totalXpNeededForNextLevel", getter(|player| player.experience.needed()))
        .add("getTotalXp", getter(|player| player.experience.total()))
        .add("addExperience", |call: &mut Call, id: EntityId, points: i32| {
            Ok(earn(call, id, |old| old.plus_points(points))?.total())
        })
        .add("addLevels", |call: &mut Call, id: EntityId, levels: i32| {
            Ok(earn(call, id, |old| old.plus_levels(levels))?.level)
        })
        .add("resetLevel", |call: &mut Call, id: EntityId| {
            earn(call, id, |_| Experience::default()).map(drop)
        });
}

pub(crate) fn players<'a>(call: &'a Call) -> Result<&'a dyn Players> {
    Ok(call.world().players().needs("Players")?)
}

pub(crate) fn read(call: &Call, id: EntityId) -> Result<PlayerInfo> {
    players(call)?.player(id).ok_or_else(Throw::stale)
}

/// The model of a member that gives one thing about a player.
fn getter<T>(pick: fn(PlayerInfo) -> T) -> impl Fn(&mut Call, Native<EntityId>) -> Result<T> {
    move |call, id| read(call, *id).map(pick)
}

fn earn(
    call: &mut Call,
    id: EntityId,
    change: impl FnOnce(Experience) -> Experience,
) -> Result<Experience> {
    call.ops()?.change_experience(id, change)?.ok_or_else(Throw::stale)
}

fn set_game_mode(call: &mut Call, player: EntityId, mode: Option<GameMode>) -> Result<()> {
    call.ops()?.require(Part::Players)?;
    call.perform(ChangeGameMode::new(player, mode.unwrap_or(GameMode::Survival))).map(drop)
}

pub(crate) fn cooldown(call: &Call, id: EntityId, category: &str) -> Result<u32> {
    Ok(players(call)?.cooldown(id, category).needs("Players::cooldown")?)
}

fn select_slot(call: &mut Call, id: EntityId, slot: i32) -> Result<()> {
    let slot =
        u8::try_from(slot).ok().filter(|&slot| slot <= LAST_HOTBAR_SLOT).ok_or_else(|| {
            Throw::property_out_of_bounds(
                "selectedSlot",
                slot.into(),
                (0.0, LAST_HOTBAR_SLOT.into()),
            )
        })?;
    Ok(call.ops()?.select_slot(id, slot)?)
}

fn spawn_point(call: &mut Call, id: EntityId) -> Result<Option<Value>> {
    let point = read(call, id)?.spawn_point;
    point.map(|(dimension, at)| DimensionLocation(dimension, at).to_object(call)).transpose()
}

pub(super) struct DimensionLocation(pub DimensionId, pub Vec3);

impl DimensionLocation {
    pub fn to_object(&self, call: &mut Call) -> Result<Value> {
        let [x, y, z] = [self.1.x, self.1.y, self.1.z].map(Value::number);
        call.object(&[("z", z), ("y", y), ("x", x), ("dimension", call.value(self.0)?)])
    }
}

from_script!(DimensionLocation as "DimensionLocation", |cx, value| {
    Ok(Self(cx.field(cx.interface(value)?, "dimension")?, cx.read(value)?))
});

fn set_spawn_point(call: &mut Call, id: EntityId, point: Option<DimensionLocation>) -> Result<()> {
    let point =
        point.map(|DimensionLocation(dimension, at)| BlockAt { dimension, pos: at.block() });
    call.ops()?.set_spawn_point(id, point).map_err(|error| match error {
        OpError::OutsideWorld(at) => {
            Throw::outside_the_world("Failed to set the player spawn location. ", at)
        }
        other => other.into(),
    })
}
