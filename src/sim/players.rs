//! The players of the built-in world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::catalog::EntityType;
use crate::host::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub info: PlayerInfo,
    client: ClientInfo,
    input: Input,
    /// The tick at which each category's cooldown ends.
    cooldowns: BTreeMap<Name, u64>,
}

impl Sim {
    /// Sets what a player's client says about itself.
    pub fn set_client(&mut self, id: EntityId, client: ClientInfo) {
        self.edit_player(id, |player| player.client = client);
    }

    /// Sets what a player is pressing.
    pub fn set_input(&mut self, id: EntityId, input: Input) {
        self.edit_player(id, |player| player.input = input);
    }

    /// Takes a player out, and keeps what the game would save until they join again.
    pub(super) fn take_offline(&mut self, id: EntityId) {
        self.set_link(id, Link::Vehicle, None);
        self.online.retain(|&player| player != id);
        let Some(mut entity) = self.entities.remove(id) else { return };
        self.follow_player(id, false);
        let Some(player) = &mut entity.player else { return };
        player.input = Input::default();
        let name = player.info.name.clone();
        entity.name_tag = name.clone();
        entity.state.clear_flags();
        self.offline.insert(name, (id, entity));
    }

    #[inline]
    pub(super) fn find_player(&self, id: EntityId) -> Option<&Player> {
        self.entities.get(id)?.player.as_deref()
    }

    fn edit_player(&mut self, id: EntityId, change: impl FnOnce(&mut Player)) {
        self.edit(id, |entity| _ = entity.player.as_deref_mut().map(change));
    }
}

impl Players for Sim {
    fn online(&self) -> Vec<EntityId> {
        self.online.to_vec()
    }

    fn player(&self, id: EntityId) -> Option<PlayerInfo> {
        Some(self.find_player(id)?.info.clone())
    }

    #[inline]
    fn game_mode(&self, id: EntityId) -> Option<GameMode> {
        Some(self.find_player(id)?.info.game_mode)
    }

    fn client(&self, id: EntityId) -> Option<ClientInfo> {
        Some(self.find_player(id)?.client.clone())
    }

    fn input(&self, id: EntityId) -> Option<Input> {
        Some(self.find_player(id)?.input)
    }

    fn cooldown(&self, id: EntityId, category: &str) -> Option<u32> {
        let end = self.find_player(id)?.cooldowns.get(category);
        Some(end.map_or(0, |end| end.saturating_sub(self.tick) as u32))
    }
}

impl PlayersMut for Sim {
    fn update(&mut self, id: EntityId, update: PlayerUpdate) {
        self.edit_player(id, |player| player.info.apply(update));
    }

    fn set_input(&mut self, id: EntityId, input: Input) {
        Self::set_input(self, id, input);
    }

    fn set_cooldown(&mut self, id: EntityId, category: &str, ticks: u32) {
        let now = self.tick;
        self.edit_player(id, |player| {
            player.cooldowns.retain(|_, end| *end > now);
            player.cooldowns.insert(Name::new(category), now + u64::from(ticks));
        });
    }

    fn join(&mut self, info: PlayerInfo, dimension: DimensionId, at: Vec3) -> Option<EntityId> {
        if let Some((id, entity)) = self.offline.remove(&info.name) {
            self.entities.fill(id, entity);
            self.online.push(id);
            self.follow_player(id, true);
            return Some(id);
        }
        let kind = EntityType::vanilla("player")?;
        let id = self.spawn(EntityInfo { kind, dimension, location: at })?;
        self.entities.reserve(id);
        self.edit(id, |entity| {
            entity.name_tag = info.name.clone();
            let (client, input, cooldowns) = Default::default();
            entity.player = Some(Box::new(Player { info, client, input, cooldowns }));
        });
        self.online.push(id);
        self.follow_player(id, true);
        Some(id)
    }
}
