//! Walking, a player's controls, and which chunks are loaded.

use super::arguments::{Acting, Player, Present, require};
use super::methods;
use super::recording::perform_until;
use crate::actions::{Hurt, Walk, upkeep};
use crate::api::Call;
use crate::api::binding::args::interface;
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::host::*;
use crate::limits::MAX_WALK_BLOCKS;

interface! {
    struct Steering as "Vector2" { x: f32 = "x", y: f32 = "y" }
}

interface! {
    struct Controls as "InputOptions" {
        jump: Option<bool> = "jump",
        sneak: Option<bool> = "sneak",
        movement: Option<Steering> = "movement",
        mode: Option<InputMode> = "mode",
    }
}

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "move" => |call, entity: Acting<Present>, to: Vec3| {
        let distance = (to - call.entity(entity)?.location).length();
        require(distance <= MAX_WALK_BLOCKS, || format!("a walk is at most {MAX_WALK_BLOCKS} blocks; use teleport"))?;
        perform_until::<Hurt>(call, Walk::new(entity, to))?
    },
    "setInput" => |call, player: Player, controls: Controls| set_input(call, player, controls)?,
    "closeScreen" => |call, player: Player| {
        let was_open = call.ops()?.close_screen(player);
        require(was_open, || "the player has no chat or container open; for a form, use sim.closeForm".into())?
    },
    "loadChunks" => |call, from: Option<Vec3>, to: Option<Vec3>, dimension: Option<DimensionId>| match from {
        Some(from) => request(call, ChunkRequest::Load, from, to.unwrap_or(from), dimension)?,
        None if to.is_none() && dimension.is_none() => call.ops()?.request_chunks(ChunkRequest::LoadAll),
        None => return Err(Throw::type_error("sim.loadChunks takes two corners, or no arguments")),
    },
    "unloadChunks" => |call, from: Vec3, to: Option<Vec3>, dimension: Option<DimensionId>| {
        request(call, ChunkRequest::Unload, from, to.unwrap_or(from), dimension)?
    },
};

fn set_input(call: &mut Call, player: EntityId, controls: Controls) -> Result<()> {
    let old = call.world().players().and_then(|all| all.input(player)).needs("Players::input")?;
    let movement = controls.movement.map_or(old.movement, |Steering { x, y }| [x, y]);
    require(movement.iter().all(|part| part.abs() <= 1.0), || {
        "each part of a movement is from -1 to 1".into()
    })?;
    let input = Input {
        movement,
        jump: controls.jump.unwrap_or(old.jump),
        sneak: controls.sneak.unwrap_or(old.sneak),
        mode: controls.mode.unwrap_or(old.mode),
        ..old
    };
    Ok(call.ops()?.set_input(player, input)?)
}

fn request(
    call: &mut Call,
    kind: fn(DimensionId, BlockBox) -> ChunkRequest,
    from: Vec3,
    to: Vec3,
    dimension: Option<DimensionId>,
) -> Result<()> {
    let area = BlockBox::between(from.block(), to.block());
    call.ops()?.request_chunks(kind(dimension.unwrap_or(DimensionId::OVERWORLD), area));
    upkeep::settle_chunks(call.stages()?);
    Ok(())
}
