//! The built-in world: a host like any other, with no terrain or AI, in which only projectiles move by themselves.

mod arena;
mod behaviour;
mod blocks;
mod chunks;
mod cues;
mod entities;
mod grid;
mod inventories;
mod loading;
mod mechanics;
mod mobs;
mod players;
mod properties;
mod saving;
mod scoreboard;
mod settings;
mod states;
mod tag_list;
mod undo;

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use self::arena::Arena;
use self::blocks::BlockDetails;
use self::chunks::Chunks;
use self::entities::Entity;
use self::inventories::Stacks;
use self::properties::Store;
use self::settings::Setup;
use self::undo::{Moment, Saved};
use crate::host::*;

/// A world in memory. It starts with air everywhere, all of it loaded, and no entities. The same
/// seed and the same calls give the same world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sim {
    tick: u64,
    random: Random,
    setup: Saved<Setup>,
    /// The dimensions that packs have added, whose ids follow the game's three.
    dimensions: Saved<Vec<DimensionInfo>>,
    chunks: Chunks,
    block_details: Saved<BlockDetails>,
    /// What each block holds, if it holds anything.
    block_stacks: Saved<FxHashMap<BlockAt, Stacks>>,
    entities: Arena,
    /// The players, in the order in which they joined.
    online: Saved<Vec<EntityId>>,
    /// The players who have left, by name. Their scores stay where they were.
    offline: Saved<BTreeMap<Name, (EntityId, Entity)>>,
    /// The entities whose chunks are not loaded.
    unloaded: Saved<BTreeMap<EntityId, Entity>>,
    loading: Saved<loading::Loading>,
    activity: Saved<mechanics::Activity>,
    /// The tick at which each corpse goes, soonest first.
    corpses: Saved<VecDeque<(u64, EntityId)>>,
    properties: Saved<Store>,
    scoreboard: Saved<scoreboard::Board>,
    /// The records of the bridge.
    storage: Saved<BTreeMap<String, Vec<u8>>>,
    #[serde(skip)]
    cues: cues::Shown,
    /// One for each open savepoint.
    #[serde(skip)]
    moments: Vec<Moment>,
}

impl Sim {
    /// An empty world whose randomness starts from `seed`.
    pub fn new(seed: i64) -> Self {
        let mut sim = Self { random: Random::new(seed), ..Self::default() };
        sim.setup.seed = seed;
        sim
    }
}

impl World for Sim {
    #[inline]
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        Some(self.entities.get(id)?.info.clone())
    }

    fn entities(
        &self,
        dimension: DimensionId,
        near: Option<Aabb>,
        visit: &mut dyn FnMut(EntityId),
    ) {
        self.entities.visit(dimension, near, visit);
    }

    #[inline]
    fn health(&self, id: EntityId) -> Option<Health> {
        self.entities.get(id)?.health
    }

    #[inline]
    fn dimension(&self, id: DimensionId) -> Option<DimensionInfo> {
        let added = || self.dimensions.get(usize::from(id.0 - DimensionId::THE_END.0 - 1)).cloned();
        DimensionInfo::vanilla(id).or_else(added)
    }

    fn as_any(&self) -> Option<&dyn std::any::Any> {
        Some(self)
    }

    fn behaviours(&self) -> Option<&dyn Behaviours> {
        Some(self)
    }

    fn blocks(&self) -> Option<&dyn Blocks> {
        Some(self)
    }

    fn clocks(&self) -> Option<&dyn Clocks> {
        Some(&*self.setup)
    }

    fn settings(&self) -> Option<&dyn Settings> {
        Some(&*self.setup)
    }

    fn effects(&self) -> Option<&dyn Effects> {
        Some(self)
    }

    fn equipment(&self) -> Option<&dyn Equipment> {
        Some(self)
    }

    fn inventories(&self) -> Option<&dyn Inventories> {
        Some(self)
    }

    fn mechanics(&self) -> Option<&dyn Mechanics> {
        Some(self)
    }

    fn mobs(&self) -> Option<&dyn Mobs> {
        Some(self)
    }

    fn motion(&self) -> Option<&dyn Motion> {
        Some(self)
    }

    fn players(&self) -> Option<&dyn Players> {
        Some(self)
    }

    fn states(&self) -> Option<&dyn States> {
        Some(self)
    }

    fn properties(&self) -> Option<&dyn Properties> {
        Some(self)
    }

    fn scoreboard(&self) -> Option<&dyn Scoreboard> {
        Some(&*self.scoreboard)
    }

    fn tags(&self) -> Option<&dyn Tags> {
        Some(self)
    }
}

impl WorldMut for Sim {
    #[inline]
    fn set_health(&mut self, id: EntityId, health: Health) {
        self.store_health(id, health);
    }

    fn begin_tick(&mut self, tick: u64) {
        self.tick = tick;
        self.advance_loading();
        self.advance_activity();
        for entity in self.entities.values_mut() {
            entity.count_down_effects();
            entity.grow();
        }
    }

    fn show(&mut self, cue: Cue) {
        self.keep_cue(cue);
    }

    fn add_dimension(&mut self, dimension: DimensionInfo) {
        if !self.dimensions.contains(&dimension) {
            self.dimensions.push(dimension);
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn random(&mut self) -> Option<&mut Random> {
        Some(&mut self.random)
    }

    fn behaviours_mut(&mut self) -> Option<&mut dyn BehavioursMut> {
        Some(self)
    }

    fn blocks_mut(&mut self) -> Option<&mut dyn BlocksMut> {
        Some(self)
    }

    fn clocks_mut(&mut self) -> Option<&mut dyn ClocksMut> {
        Some(&mut *self.setup)
    }

    fn settings_mut(&mut self) -> Option<&mut dyn SettingsMut> {
        Some(&mut *self.setup)
    }

    fn effects_mut(&mut self) -> Option<&mut dyn EffectsMut> {
        Some(self)
    }

    fn equipment_mut(&mut self) -> Option<&mut dyn EquipmentMut> {
        Some(self)
    }

    fn inventories_mut(&mut self) -> Option<&mut dyn InventoriesMut> {
        Some(self)
    }

    fn forms(&mut self) -> Option<&mut dyn Forms> {
        Some(self)
    }

    fn lifecycle(&mut self) -> Option<&mut dyn Lifecycle> {
        Some(self)
    }

    fn mechanics_mut(&mut self) -> Option<&mut dyn MechanicsMut> {
        Some(self)
    }

    fn mobs_mut(&mut self) -> Option<&mut dyn MobsMut> {
        Some(self)
    }

    fn savepoints(&mut self) -> Option<&mut dyn Savepoints> {
        Some(self)
    }

    fn motion_mut(&mut self) -> Option<&mut dyn MotionMut> {
        Some(self)
    }

    fn players_mut(&mut self) -> Option<&mut dyn PlayersMut> {
        Some(self)
    }

    fn states_mut(&mut self) -> Option<&mut dyn StatesMut> {
        Some(self)
    }

    fn properties_mut(&mut self) -> Option<&mut dyn PropertiesMut> {
        Some(self)
    }

    fn scoreboard_mut(&mut self) -> Option<&mut dyn ScoreboardMut> {
        Some(&mut *self.scoreboard)
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut *self.storage)
    }

    fn tags_mut(&mut self) -> Option<&mut dyn TagsMut> {
        Some(self)
    }
}
