//! What the server keeps about a player.

use super::motion::require_in_reach;
use super::{OpError, Ops};
use crate::host::*;

impl Ops<'_> {
    fn player(&mut self, id: EntityId) -> Result<Option<PlayerInfo>, MissingPart> {
        Ok(self.world.players_mut().needs("PlayersMut")?.player(id))
    }

    /// Adds a player who has no client. Gives `None` if the world refuses.
    #[cfg(feature = "cli")]
    pub fn add_player(
        &mut self,
        player: PlayerInfo,
        dimension: DimensionId,
        location: Vec3,
    ) -> Result<Option<EntityId>, MissingPart> {
        let players = self.world.players_mut().needs("PlayersMut")?;
        Ok(players.join(player.clone(), dimension, location).inspect(|&entity| {
            let player = Box::new(player);
            self.log.record_write(|| Change::Joined { entity, player, dimension, location });
        }))
    }

    /// Stores a value that needs no check and raises no event.
    pub fn update_player(
        &mut self,
        entity: EntityId,
        update: PlayerUpdate,
    ) -> Result<(), MissingPart> {
        self.write(Change::Player { entity, update })
    }

    /// Changes a player's experience, and gives the new one; `None` if there is no such player.
    pub fn change_experience(
        &mut self,
        id: EntityId,
        change: impl FnOnce(Experience) -> Experience,
    ) -> Result<Option<Experience>, MissingPart> {
        let Some(player) = self.player(id)? else { return Ok(None) };
        let experience = change(player.experience);
        self.update_player(id, PlayerUpdate::Experience(experience)).map(|()| Some(experience))
    }

    /// Sets the block at which a player respawns. With `None` that is the world's spawn.
    pub fn set_spawn_point(&mut self, id: EntityId, point: Option<BlockAt>) -> Result<(), OpError> {
        point.iter().try_for_each(|&at| self.require_inside_world(at))?;
        let point = point.map(|at| (at.dimension, at.pos.corner()));
        Ok(self.update_player(id, PlayerUpdate::SpawnPoint(point))?)
    }

    pub(super) fn require_inside_world(&self, at: BlockAt) -> Result<(), OpError> {
        match self.world.dimension(at.dimension) {
            Some(dimension) if dimension.heights.contains(&at.pos.y) => {
                require_in_reach(at.pos.corner())
            }
            _ => Err(OpError::OutsideWorld(at.pos.corner())),
        }
    }

    /// Puts another hotbar slot in a player's hand.
    pub fn select_slot(&mut self, id: EntityId, slot: u8) -> Result<(), MissingPart> {
        let previous = self.player(id)?.map(|player| player.selected_slot);
        let Some(previous) = previous.filter(|&previous| previous != slot) else { return Ok(()) };
        self.update_player(id, PlayerUpdate::SelectedSlot(slot))?;
        self.log.record(
            Event::new("playerHotbarSelectedSlotChange")
                .with("player", id)
                .with("previousSlotSelected", previous)
                .with("newSlotSelected", slot)
                .with("itemStack", super::hand::held(self.world, id)),
        );
        Ok(())
    }

    /// Allows or bars the `InputPermissionCategory` with this number.
    pub fn permit_input(
        &mut self,
        id: EntityId,
        category: u8,
        enabled: bool,
    ) -> Result<(), MissingPart> {
        let Some(PlayerInfo { locked_inputs: old, .. }) = self.player(id)? else { return Ok(()) };
        let locked = if enabled { old & !(1 << category) } else { old | 1 << category };
        if locked != old {
            self.update_player(id, PlayerUpdate::LockedInputs(locked))?;
            self.log.record(
                Event::new("playerInputPermissionCategoryChange")
                    .with("player", id)
                    .with("category", category)
                    .with("enabled", enabled),
            );
        }
        Ok(())
    }

    /// Sets what a player with no client is pressing. Holding sneak also makes them sneak.
    #[cfg(feature = "cli")]
    pub fn set_input(&mut self, entity: EntityId, input: Input) -> Result<(), MissingPart> {
        let old = self.world.players().and_then(|all| all.input(entity)).needs("Players::input")?;
        self.write(Change::Input { entity, input })?;
        if input.mode != old.mode {
            let event = Event::new("playerInputModeChange").with("player", entity);
            let event = event.with("previousInputModeUsed", old.mode);
            self.log.record(event.with("newInputModeUsed", input.mode));
        }
        let buttons = [("Jump", old.jump, input.jump), ("Sneak", old.sneak, input.sneak)];
        for (button, _, is_held) in buttons.into_iter().filter(|(_, old, new)| old != new) {
            let event =
                Event::new("playerButtonInput").with("player", entity).with("button", button);
            self.log
                .record(event.with("newButtonState", if is_held { "Pressed" } else { "Released" }));
        }
        if input.sneak != old.sneak {
            self.set_flag(entity, Flag::Sneaking, input.sneak)?;
        }
        Ok(())
    }

    pub fn start_cooldown(
        &mut self,
        entity: EntityId,
        category: Name,
        ticks: u32,
    ) -> Result<(), MissingPart> {
        let players = self.world.players().needs("Players")?;
        players.cooldown(entity, &category).needs("Players::cooldown")?;
        self.write(Change::Cooldown { entity, category, ticks })
    }
}
