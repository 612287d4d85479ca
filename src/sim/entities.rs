//! What the built-in world knows about an entity.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Sim;
use super::behaviour::Behaviour;
use super::inventories::Stacks;
use super::mobs::Growth;
use super::players::Player;
use super::properties::Store;
use super::states::State;
use super::tag_list::TagList;
use crate::host::catalog::EffectType;
use crate::host::*;
use crate::limits::MAX_ENTITIES;

/// How long a corpse stays, as measured in the game.
const CORPSE_TICKS: u64 = 21;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entity {
    pub info: EntityInfo,
    pub health: Option<Health>,
    pub effects: Vec<Effect>,
    pub behaviour: Behaviour,
    pub equipment: Vec<(EquipmentSlot, ItemStack)>,
    pub stacks: Stacks,
    pub rotation: Rotation,
    pub velocity: Vec3,
    pub state: State,
    pub growth: Growth,
    pub player: Option<Box<Player>>,
    pub tags: TagList,
    pub name_tag: Name,
    pub properties: Store,
}

impl Entity {
    pub fn new(info: EntityInfo) -> Self {
        Self {
            health: info.kind.max_health().map(Health::full),
            info,
            effects: Vec::new(),
            behaviour: Behaviour::default(),
            equipment: Vec::new(),
            stacks: Stacks::default(),
            rotation: Rotation::default(),
            velocity: Vec3::default(),
            state: State::default(),
            growth: Growth::default(),
            player: None,
            tags: TagList::default(),
            name_tag: Name::default(),
            properties: Store::new(),
        }
    }

    pub fn count_down_effects(&mut self) {
        self.effects
            .iter_mut()
            .for_each(|effect| effect.duration = effect.duration.saturating_sub(1));
        self.end_effects(|effect| effect.duration == 0);
    }

    fn end_effects(&mut self, ends: impl Fn(&Effect) -> bool) {
        for ended in self.effects.extract_if(.., |effect| ends(effect)) {
            let Some(health) = &mut self.health else { continue };
            if ended.kind == EffectType::ABSORPTION {
                health.absorption = 0.0;
            }
            health.max -= ended.extra_health();
            health.current = health.current.min(health.max);
        }
    }
}

impl Sim {
    /// Takes an entity in, if there is room.
    pub(super) fn add(&mut self, entity: Entity) -> Option<EntityId> {
        let count = self.entities.len() + self.offline.len() + self.unloaded.len();
        let id = (count < MAX_ENTITIES).then(|| self.entities.insert(entity))?;
        self.note_arrival(id);
        Some(id)
    }

    /// Changes an entity, if it is there, in anything but its type and place.
    pub(super) fn edit(&mut self, id: EntityId, change: impl FnOnce(&mut Entity)) {
        self.entities.get_mut(id).map(change);
    }

    #[inline]
    pub(super) fn store_health(&mut self, id: EntityId, health: Health) {
        let Some(entity) = self.entities.get_mut(id) else { return };
        let was_alive = entity.health.replace(health).is_some_and(|old| old.is_alive());
        if was_alive && !health.is_alive() && !entity.info.kind.is_player() {
            self.corpses.push_back((self.tick + CORPSE_TICKS, id));
            self.forget_scores(id);
        }
    }

    fn forget_scores(&mut self, id: EntityId) {
        // Under a savepoint, the first write copies the whole board.
        if self.scoreboard.identity(&Participant::Entity(id)).is_some() {
            self.scoreboard.forget(&Participant::Entity(id));
        }
    }

    /// The inventory slot that an equipment slot stands for, if it is a player's main hand.
    #[inline]
    fn hotbar_index(&self, id: EntityId, slot: EquipmentSlot) -> Option<usize> {
        let player = self.find_player(id).filter(|_| slot == EquipmentSlot::Mainhand)?;
        Some(player.info.selected_slot.into())
    }
}

impl Lifecycle for Sim {
    fn spawn(&mut self, entity: EntityInfo) -> Option<EntityId> {
        self.add(Entity::new(entity))
    }

    fn despawn(&mut self, id: EntityId) {
        self.end_activity(id);
        if self.game_mode(id).is_some() {
            return self.take_offline(id);
        }
        self.entities.remove(id);
        self.forget_scores(id);
    }

    fn take_expired(&mut self) -> Vec<EntityId> {
        let due = self.corpses.partition_point(|&(tick, _)| tick <= self.tick);
        let is_corpse = |id: &EntityId| {
            self.entities
                .get(*id)
                .and_then(|entity| entity.health)
                .is_some_and(|health| !health.is_alive())
        };
        self.corpses.drain(..due).map(|(_, id)| id).filter(is_corpse).collect()
    }
}

impl Effects for Sim {
    #[inline]
    fn active(&self, id: EntityId) -> Cow<'_, [Effect]> {
        self.entities.get(id).map_or_default(|entity| entity.effects[..].into())
    }
}

impl EffectsMut for Sim {
    fn take_pulses(&mut self) -> Vec<(EntityId, Effect)> {
        let all = self
            .entities
            .iter()
            .flat_map(|(id, entity)| entity.effects.iter().map(move |&effect| (id, effect)));
        all.filter(|(_, effect)| effect.is_due()).collect()
    }

    fn set_effect(&mut self, id: EntityId, effect: Effect) {
        self.edit(id, |entity| {
            let old = entity.effects.iter_mut().find(|old| old.kind == effect.kind);
            if let Some(health) = &mut entity.health {
                health.max +=
                    effect.extra_health() - old.as_deref().map_or(0.0, Effect::extra_health);
            }
            match old {
                Some(old) => *old = effect,
                None => entity.effects.push(effect),
            }
        });
    }

    fn remove_effect(&mut self, id: EntityId, kind: EffectType) {
        self.edit(id, |entity| entity.end_effects(|effect| effect.kind == kind));
    }
}

impl Equipment for Sim {
    fn item(&self, id: EntityId, slot: EquipmentSlot) -> Option<ItemStack> {
        if let Some(index) = self.hotbar_index(id, slot) {
            return self.stack(ContainerId::Entity(id), index);
        }
        self.entities
            .get(id)?
            .equipment
            .iter()
            .find(|(own, _)| *own == slot)
            .map(|(_, item)| item.clone())
    }

    fn defence(&self, id: EntityId, cause: DamageCause) -> Defence {
        let equipment = self.entities.get(id).map_or(&[][..], |entity| &entity.equipment);
        let worn = equipment.iter().filter(|(slot, _)| *slot <= EquipmentSlot::Feet);
        worn.fold(Defence::default(), |defence, (_, item)| defence.wearing(item, cause))
    }
}

impl EquipmentMut for Sim {
    fn set_item(&mut self, id: EntityId, slot: EquipmentSlot, item: Option<ItemStack>) {
        if let Some(index) = self.hotbar_index(id, slot) {
            return self.set_stack(ContainerId::Entity(id), index, item);
        }
        self.edit(id, |entity| {
            entity.equipment.retain(|(own, _)| *own != slot);
            entity.equipment.extend(item.map(|item| (slot, item)));
        });
    }
}

impl Motion for Sim {
    fn rotation(&self, id: EntityId) -> Rotation {
        self.entities.get(id).map(|entity| entity.rotation).unwrap_or_default()
    }

    fn velocity(&self, id: EntityId) -> Vec3 {
        self.entities.get(id).map(|entity| entity.velocity).unwrap_or_default()
    }
}

impl MotionMut for Sim {
    fn teleport(&mut self, id: EntityId, dimension: DimensionId, location: Vec3) {
        self.entities.edit_info(id, |entity| {
            (entity.info.dimension, entity.info.location) = (dimension, location)
        });
        self.note_arrival(id);
    }

    fn set_rotation(&mut self, id: EntityId, rotation: Rotation) {
        self.edit(id, |entity| entity.rotation = rotation);
    }

    fn set_velocity(&mut self, id: EntityId, velocity: Vec3) {
        self.edit(id, |entity| entity.velocity = velocity);
    }
}

impl Tags for Sim {
    fn of(&self, id: EntityId) -> Cow<'_, [Name]> {
        self.entities.get(id).map_or_default(|entity| entity.tags.as_slice().into())
    }

    fn has(&self, id: EntityId, tag: &str) -> bool {
        self.entities.get(id).is_some_and(|entity| entity.tags.contains(tag))
    }

    fn tag_count(&self, id: EntityId) -> usize {
        self.entities.get(id).map_or(0, |entity| entity.tags.len())
    }

    fn name_tag(&self, id: EntityId) -> Cow<'_, str> {
        self.entities.get(id).map_or_default(|entity| entity.name_tag.as_str().into())
    }
}

impl TagsMut for Sim {
    fn add_tag(&mut self, id: EntityId, tag: Name) {
        self.edit(id, |entity| entity.tags.add(tag));
    }

    fn remove_tag(&mut self, id: EntityId, tag: &str) {
        self.edit(id, |entity| entity.tags.remove(tag));
    }

    fn set_name_tag(&mut self, id: EntityId, name: Name) {
        self.edit(id, |entity| entity.name_tag = name);
    }
}
