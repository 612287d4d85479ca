//! `playerGameModeChange`.

use super::{NO_PLAYER, require};
use crate::host::{EntityId, Event, GameMode, PlayerUpdate, World};
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Slot, SlotKind, SlotSpec, Step};

/// A player's game mode is about to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChangeGameMode {
    /// Whose.
    pub player: EntityId,
    /// To what.
    pub mode: GameMode,
}

impl ChangeGameMode {
    /// The new mode.
    pub const TO_GAME_MODE: Slot<Self, GameMode> = Slot::named("toGameMode");

    /// Puts `player` in `mode`.
    pub fn new(player: EntityId, mode: GameMode) -> Self {
        Self { player, mode }
    }

    fn current(&self, world: &dyn World) -> Option<GameMode> {
        world.players()?.game_mode(self.player)
    }

    /// The current mode, if `to` differs from it.
    fn leaving(&self, to: GameMode, world: &dyn World) -> Result<GameMode, NoEffect> {
        let from = self.current(world).ok_or(NO_PLAYER)?;
        require(from != to, "the player is already in that mode").map(|()| from)
    }
}

impl Action for ChangeGameMode {
    const NAME: &'static str = "playerGameModeChange";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("player", |change, _| change.player.into()),
        Field::new("fromGameMode", |change, world| change.current(world).into()),
    ];
    const SLOTS: &'static [SlotSpec] =
        &[SlotSpec::new("toGameMode", SlotKind::one_of::<GameMode>())];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        self.leaving(self.mode, compute.world())?;
        compute.set(Self::TO_GAME_MODE, self.mode);
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let to = commit.get(Self::TO_GAME_MODE)?;
        let from = self.leaving(to, commit.world)?;
        let updated = commit.ops().update_player(self.player, PlayerUpdate::GameMode(to));
        updated.or(Err(NoEffect("the host has no `PlayersMut`")))?;
        let event = Event::new(Self::NAME).with("player", self.player);
        commit.record(event.with("fromGameMode", from).with("toGameMode", to));
        Ok(())
    }
}
