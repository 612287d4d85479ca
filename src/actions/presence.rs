//! A player's coming and going: `playerJoin`, `playerSpawn` and `playerLeave`.

use super::{NO_ENTITY, NO_PLAYER, Remove, require, require_player, trigger_event};
use crate::host::{
    BlockAt, BlockPos, ChunkRequest, DimensionId, EntityId, Event, Health, PlayerInfo, Vec3, World,
};
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Step};

fn profile(world: &dyn World, player: EntityId) -> Result<PlayerInfo, NoEffect> {
    world.players().and_then(|players| players.player(player)).ok_or(NO_PLAYER)
}

/// The fields by which scripts know a player who is not in the world.
fn by_name(name: &'static str, player: EntityId, world: &dyn World) -> Result<Event, NoEffect> {
    let event = Event::new(name).with("playerId", player.to_string());
    Ok(event.with("playerName", profile(world, player)?.name))
}

fn spawned(player: EntityId, is_initial: bool) -> Event {
    Event::new(Respawn::NAME).with("player", player).with("initialSpawn", is_initial)
}

/// A player whom the host has just added has arrived: `playerJoin`, and then `playerSpawn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Join {
    /// Who.
    pub player: EntityId,
}

impl Join {
    /// The arrival of `player`, who is already in the world.
    pub fn new(player: EntityId) -> Self {
        Self { player }
    }
}

impl Action for Join {
    const NAME: &'static str = "playerJoin";
    const FIELDS: &'static [Field<Self>] = &[Field::new("player", |join, _| join.player.into())];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let joined = by_name(Self::NAME, self.player, commit.world)?;
        commit.ops().reset_screen(self.player);
        commit.ops().request_chunks(ChunkRequest::LoadAround(self.player));
        commit.record(joined);
        commit.record(spawned(self.player, true));
        trigger_event::adopt_file(self.player, commit);
        Ok(())
    }
}

/// A dead player comes back at their spawn point, at full health and with no effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Respawn {
    /// Who.
    pub player: EntityId,
}

impl Respawn {
    /// The return of `player`.
    pub fn new(player: EntityId) -> Self {
        Self { player }
    }
}

/// The default spawn. One above the world is on the highest ground, or at 0 if there is none.
fn world_spawn(world: &dyn World) -> Option<(DimensionId, Vec3)> {
    let (dimension, mut pos) = (DimensionId::OVERWORLD, world.settings()?.default_spawn());
    let heights = world.dimension(dimension)?.heights;
    if pos.y >= heights.end {
        let block = |y| world.blocks()?.block(BlockAt { dimension, pos: BlockPos { y, ..pos } });
        let is_ground = |&y: &i32| block(y).is_some_and(|block| block.block_type().has_collision());
        pos.y = heights.rev().find(is_ground).map_or(0, |ground| ground + 1);
    }
    Some((dimension, pos.floor_center()))
}

impl Action for Respawn {
    const NAME: &'static str = "playerSpawn";
    const FIELDS: &'static [Field<Self>] =
        &[Field::new("player", |respawn, _| respawn.player.into())];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let place = profile(commit.world, self.player)?.spawn_point;
        let health = commit.world.health(self.player).ok_or(NO_ENTITY)?;
        require(!health.is_alive(), "the player is alive")?;
        _ = commit.ops().remove_effects(self.player, None);
        let Health { max, .. } = commit.world.health(self.player).ok_or(NO_ENTITY)?;
        let fresh = Health { current: health.current, ..Health::full(max) };
        commit.ops().set_health(self.player, fresh, max);
        let place = place.or_else(|| world_spawn(commit.world));
        if let Some((dimension, location)) = place {
            // In a world with no `MotionMut` they come back where they died.
            _ = commit.ops().set_velocity(self.player, Vec3::default());
            _ = commit.ops().move_entity(self.player, dimension, location);
        }
        commit.ops().request_chunks(ChunkRequest::LoadAround(self.player));
        commit.record(spawned(self.player, false));
        Ok(())
    }
}

/// A player is about to leave. Scripts can only watch; the after-event comes a tick later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leave {
    /// Who.
    pub player: EntityId,
}

impl Leave {
    /// The departure of `player`.
    pub fn new(player: EntityId) -> Self {
        Self { player }
    }
}

impl Action for Leave {
    const NAME: &'static str = "playerLeave";
    const FIELDS: &'static [Field<Self>] = &[Field::new("player", |leave, _| leave.player.into())];
    const CANCELLABLE: bool = false;

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let left = by_name(Self::NAME, self.player, commit.world)?;
        commit.ops().close_screen(self.player);
        commit.record(left);
        commit.then(Remove { entity: self.player });
        Ok(())
    }
}
