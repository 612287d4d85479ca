//! Players: entities with a client behind them.

use serde::{Deserialize, Serialize};

use super::{ClientInfo, DimensionId, EntityId, Experience, Input, Name, Vec3, script_enum};

script_enum! {
    /// The rules that a player plays by.
    pub enum GameMode as "GameMode" {
        Survival = "Survival",
        Creative = "Creative",
        Adventure = "Adventure",
        Spectator = "Spectator",
    }
}

/// What a player may do to the world: `PlayerPermissionLevel`, with the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerPermission {
    /// May only look.
    Visitor = 0,
    /// May build, mine and fight.
    Member = 1,
    /// May also run operators' commands.
    Operator = 2,
    /// Has a mix of their own.
    Custom = 3,
}

/// What the server keeps about a player. Cloning it does not allocate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerInfo {
    /// The name of their account.
    pub name: Name,
    /// Their game mode.
    pub game_mode: GameMode,
    /// What they may do to the world.
    pub permission: PlayerPermission,
    /// Their `CommandPermissionLevel`, from 0 (`Any`) to 4 (`Owner`).
    pub command_level: u8,
    /// The hotbar slot in their hand, from 0 to 8.
    pub selected_slot: u8,
    /// Their level, and their progress to the next.
    pub experience: Experience,
    /// Where they respawn, if not at the world's spawn.
    pub spawn_point: Option<(DimensionId, Vec3)>,
    /// Bit `n` is set while the `InputPermissionCategory` numbered `n` is turned off.
    pub locked_inputs: u16,
}

/// A new value for one of the fields of [`PlayerInfo`], so that a server knows what to send.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PlayerUpdate {
    /// [`PlayerInfo::game_mode`].
    GameMode(GameMode),
    /// [`PlayerInfo::permission`].
    Permission(PlayerPermission),
    /// [`PlayerInfo::command_level`].
    CommandLevel(u8),
    /// [`PlayerInfo::selected_slot`].
    SelectedSlot(u8),
    /// [`PlayerInfo::experience`].
    Experience(Experience),
    /// [`PlayerInfo::spawn_point`].
    SpawnPoint(Option<(DimensionId, Vec3)>),
    /// [`PlayerInfo::locked_inputs`].
    LockedInputs(u16),
}

impl PlayerInfo {
    /// A member who has just joined for the first time, in survival.
    pub fn new(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            game_mode: GameMode::Survival,
            permission: PlayerPermission::Member,
            command_level: 0,
            selected_slot: 0,
            experience: Experience::default(),
            spawn_point: None,
            locked_inputs: 0,
        }
    }

    /// Stores an update.
    pub fn apply(&mut self, update: PlayerUpdate) {
        match update {
            PlayerUpdate::GameMode(mode) => self.game_mode = mode,
            PlayerUpdate::Permission(permission) => self.permission = permission,
            PlayerUpdate::CommandLevel(level) => self.command_level = level,
            PlayerUpdate::SelectedSlot(slot) => self.selected_slot = slot,
            PlayerUpdate::Experience(experience) => self.experience = experience,
            PlayerUpdate::SpawnPoint(point) => self.spawn_point = point,
            PlayerUpdate::LockedInputs(locked) => self.locked_inputs = locked,
        }
    }
}

/// Reads players. Each is also an entity of the type `minecraft:player`.
pub trait Players {
    /// Every player, in the order in which they joined.
    fn online(&self) -> Vec<EntityId>;

    /// The player with this id; `None` for any other entity.
    fn player(&self, id: EntityId) -> Option<PlayerInfo>;

    /// A player's game mode. Every hit asks, so answer it directly if `player` is costly.
    fn game_mode(&self, id: EntityId) -> Option<GameMode> {
        Some(self.player(id)?.game_mode)
    }

    /// What a player's client has said about itself, if the host keeps that.
    fn client(&self, id: EntityId) -> Option<ClientInfo> {
        let _ = id;
        None
    }

    /// What a player is pressing, if the host keeps that.
    fn input(&self, id: EntityId) -> Option<Input> {
        let _ = id;
        None
    }

    /// The ticks until a player can use items of `category` again, if the host keeps cooldowns.
    fn cooldown(&self, id: EntityId, category: &str) -> Option<u32> {
        let _ = (id, category);
        None
    }
}

/// Writes players. They leave as other entities do, by [`Lifecycle::despawn`](super::Lifecycle).
pub trait PlayersMut: Players {
    /// Changes one thing about a player.
    fn update(&mut self, id: EntityId, update: PlayerUpdate);

    /// Starts a cooldown. Called only if [`Players::cooldown`] answers.
    fn set_cooldown(&mut self, id: EntityId, category: &str, ticks: u32) {
        let _ = (id, category, ticks);
    }

    /// Sets what a player who has no client is pressing. Called only if [`Players::input`] answers.
    fn set_input(&mut self, id: EntityId, input: Input) {
        let _ = (id, input);
    }

    /// Adds a player who has no client, as tests do. By default the host refuses.
    ///
    /// In the built-in world, one who has left under this name returns as and where they were,
    /// with the same id.
    fn join(&mut self, player: PlayerInfo, dimension: DimensionId, at: Vec3) -> Option<EntityId> {
        let _ = (player, dimension, at);
        None
    }
}
