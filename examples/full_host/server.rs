//! The server, its file, and the two traits that every host has.

use std::path::Path;
use std::{fs, io};

use beforehand::conformance::Host;
use beforehand::host::catalog::Catalog;
use beforehand::host::*;

use crate::Result;
use crate::data::{Actor, Level, payload};

pub struct Server {
    pub level: Level,
    pub catalog: Catalog,
    /// Stands for the packets to clients.
    pub outbox: Vec<String>,
    /// For each open savepoint, the world and the length of the outbox.
    savepoints: Vec<(Level, usize)>,
}

impl Server {
    pub fn new(catalog: Catalog) -> Self {
        let level = Level { clocks: vec![Clock::overworld()], ..Level::default() };
        Self { level, catalog, outbox: Vec::new(), savepoints: Vec::new() }
    }

    /// Only a file that is missing gives a new world. One that cannot be read is an error.
    pub fn open(file: &Path, catalog: Catalog) -> Result<Self> {
        match fs::read(file) {
            Ok(bytes) => Ok(Self { level: rmp_serde::from_slice(&bytes)?, ..Self::new(catalog) }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::new(catalog)),
            Err(error) => Err(error.into()),
        }
    }

    /// Call `Bridge::save` or `Bridge::shutdown` first. A crash half way leaves the old file whole.
    pub fn save_to(&self, file: &Path) -> Result<()> {
        let unfinished = file.with_extension("new");
        fs::write(&unfinished, rmp_serde::to_vec_named(&self.level)?)?;
        Ok(fs::rename(unfinished, file)?)
    }

    pub fn actor(&self, id: EntityId) -> Option<&Actor> {
        self.level.actors.get(&id)
    }

    pub fn edit(&mut self, id: EntityId, change: impl FnOnce(&mut Actor)) {
        self.level.actors.get_mut(&id).map(change);
    }
}

impl Host for Server {}

/// The server implements each part itself.
macro_rules! parts {
    (& $($accessor:ident: $part:ident),+) => {$(
        fn $accessor(&self) -> Option<&dyn $part> {
            Some(self)
        }
    )+};
    (mut $($accessor:ident: $part:ident),+) => {$(
        fn $accessor(&mut self) -> Option<&mut dyn $part> {
            Some(self)
        }
    )+};
}

impl World for Server {
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        let &Actor { ref kind, ref groups, dimension, location, .. } = self.actor(id)?;
        Some(EntityInfo {
            kind: self.catalog.entity_with_groups(kind, groups)?,
            dimension,
            location,
        })
    }

    fn entities(&self, dimension: DimensionId, _: Option<Aabb>, visit: &mut dyn FnMut(EntityId)) {
        let there = self.level.actors.iter().filter(|(_, actor)| actor.dimension == dimension);
        there.for_each(|(&id, _)| visit(id));
    }

    fn health(&self, id: EntityId) -> Option<Health> {
        self.actor(id)?.health
    }

    fn dimension(&self, id: DimensionId) -> Option<DimensionInfo> {
        let added = || self.level.dimensions.get(usize::from(id.0) - 3).cloned();
        DimensionInfo::vanilla(id).or_else(added)
    }

    fn entity_payload(&self, id: EntityId) -> Option<Payload> {
        payload(&self.actor(id)?.brain)
    }

    parts!(& behaviours: Behaviours, blocks: Blocks, clocks: Clocks, effects: Effects,
        equipment: Equipment, inventories: Inventories, mobs: Mobs, motion: Motion, players: Players,
        properties: Properties, scoreboard: Scoreboard, settings: Settings, states: States, tags: Tags);
}

impl WorldMut for Server {
    fn set_health(&mut self, id: EntityId, health: Health) {
        let Some(actor) = self.level.actors.get_mut(&id) else { return };
        actor.health = Some(health);
        let is_corpse = !health.is_alive() && actor.player.is_none();
        actor.died_at = is_corpse.then(|| actor.died_at.unwrap_or(self.level.tick));
        if is_corpse {
            self.forget_scores(id);
        }
    }

    fn begin_tick(&mut self, tick: u64) {
        self.level.tick = tick;
        self.level.actors.values_mut().for_each(Actor::grow_older);
        self.outbox.clear();
    }

    fn show(&mut self, cue: Cue) {
        self.outbox.push(format!("{} {}", cue.call, cue.text()));
    }

    fn add_dimension(&mut self, dimension: DimensionInfo) {
        self.level.dimensions.push(dimension);
    }

    fn set_entity_payload(&mut self, id: EntityId, payload: Payload) {
        self.edit(id, |actor| actor.brain = payload.to_vec());
    }

    fn random(&mut self) -> Option<&mut Random> {
        Some(&mut self.level.random)
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.level.records)
    }

    parts!(mut behaviours_mut: BehavioursMut, blocks_mut: BlocksMut, clocks_mut: ClocksMut,
        effects_mut: EffectsMut, equipment_mut: EquipmentMut, forms: Forms,
        inventories_mut: InventoriesMut, lifecycle: Lifecycle, mobs_mut: MobsMut, motion_mut: MotionMut,
        players_mut: PlayersMut, properties_mut: PropertiesMut, savepoints: Savepoints,
        scoreboard_mut: ScoreboardMut, settings_mut: SettingsMut, states_mut: StatesMut, tags_mut: TagsMut);
}

/// Copying the whole world is the simplest way. A large one would note what each write replaces.
impl Savepoints for Server {
    fn save(&mut self) {
        self.savepoints.push((self.level.clone(), self.outbox.len()));
    }

    fn restore(&mut self) {
        if let Some((level, sent)) = self.savepoints.pop() {
            self.level = Level { last_id: self.level.last_id, ..level };
            self.outbox.truncate(sent);
        }
    }

    fn release(&mut self) {
        self.savepoints.pop();
    }
}
