//! The two traits that every host implements.

use super::catalog::bare;
use super::*;

/// Reads a world. This is all that a guard gets.
pub trait World {
    /// The entity with this id, if it is in the world. A corpse still is.
    fn entity(&self, id: EntityId) -> Option<EntityInfo>;

    /// Visits the entities of a dimension, in an order that is the same from run to run.
    ///
    /// `near` is a hint for hosts with a spatial index: an entity whose hitbox does not touch it may
    /// be left out.
    fn entities(&self, dimension: DimensionId, near: Option<Aabb>, visit: &mut dyn FnMut(EntityId));

    /// The health of an entity, if it has any.
    fn health(&self, id: EntityId) -> Option<Health>;

    /// The dimension with this id. Ids run from 0 without gaps; by default they are the game's three.
    fn dimension(&self, id: DimensionId) -> Option<DimensionInfo> {
        DimensionInfo::vanilla(id)
    }

    /// The world as its own type, for a host's own guards and compute to downcast.
    ///
    /// ```
    /// # use beforehand::{Sim as MyWorld, host::World};
    /// let world: &dyn World = &MyWorld::default();
    /// assert!(world.as_any().is_some_and(|any| any.is::<MyWorld>()));
    /// ```
    fn as_any(&self) -> Option<&dyn std::any::Any> {
        None
    }

    /// What else the host keeps on an entity, for a structure to carry to its copies.
    fn entity_payload(&self, id: EntityId) -> Option<Payload> {
        let _ = id;
        None
    }

    /// Component groups and entity properties, if the world stores them.
    fn behaviours(&self) -> Option<&dyn Behaviours> {
        None
    }

    /// Blocks, if the world has them.
    fn blocks(&self) -> Option<&dyn Blocks> {
        None
    }

    /// World clocks and the time of day, if the world has them.
    fn clocks(&self) -> Option<&dyn Clocks> {
        None
    }

    /// Game rules, difficulty and weather, if the world has them.
    fn settings(&self) -> Option<&dyn Settings> {
        None
    }

    /// Status effects, if the world has them.
    fn effects(&self) -> Option<&dyn Effects> {
        None
    }

    /// What entities wear and hold, if the world has that.
    fn equipment(&self) -> Option<&dyn Equipment> {
        None
    }

    /// Containers and dropped items, if the world has them.
    fn inventories(&self) -> Option<&dyn Inventories> {
        None
    }

    /// Flights, countdowns and open screens, if the bridge is to play out what the world does by itself.
    fn mechanics(&self) -> Option<&dyn Mechanics> {
        None
    }

    /// Sizes, ages and children, if the world's mobs split and breed.
    fn mobs(&self) -> Option<&dyn Mobs> {
        None
    }

    /// Rotation and velocity, if the world has them.
    fn motion(&self) -> Option<&dyn Motion> {
        None
    }

    /// Players, if the world has them.
    fn players(&self) -> Option<&dyn Players> {
        None
    }

    /// The flags, fire, attributes and links of entities, if the world has them.
    fn states(&self) -> Option<&dyn States> {
        None
    }

    /// Dynamic properties, if the world stores them.
    fn properties(&self) -> Option<&dyn Properties> {
        None
    }

    /// The scoreboard, if the world has one.
    fn scoreboard(&self) -> Option<&dyn Scoreboard> {
        None
    }

    /// Tags and name tags, if the world has them.
    fn tags(&self) -> Option<&dyn Tags> {
        None
    }
}

/// Writes to a world. Setters only store: the checks have been made, and the log is kept for you.
pub trait WorldMut: World {
    /// Stores the health of an entity that has some, to be given back whole by [`World::health`].
    fn set_health(&mut self, id: EntityId, health: Health);

    /// Called as each tick begins, for a world with no loop of its own.
    fn begin_tick(&mut self, tick: u64) {
        let _ = tick;
    }

    /// Shows something to players: a message, a sound, a title. By default nothing is shown.
    fn show(&mut self, cue: Cue) {
        let _ = cue;
    }

    /// Adds an empty dimension that a pack has registered, with the next id. By default the world
    /// does not, and scripts will not find it.
    fn add_dimension(&mut self, dimension: DimensionInfo) {
        let _ = dimension;
    }

    /// Gives an entity from a structure the [payload](World::entity_payload) of its original.
    fn set_entity_payload(&mut self, id: EntityId, payload: Payload) {
        let _ = (id, payload);
    }

    /// The world as its own type, for the commit of a host's own actions to downcast.
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        None
    }

    /// The world's generator. Without one, actions draw from the pipeline's.
    fn random(&mut self) -> Option<&mut Random> {
        None
    }

    /// The writing half of [`World::behaviours`].
    fn behaviours_mut(&mut self) -> Option<&mut dyn BehavioursMut> {
        None
    }

    /// The writing half of [`World::blocks`].
    fn blocks_mut(&mut self) -> Option<&mut dyn BlocksMut> {
        None
    }

    /// The writing half of [`World::clocks`].
    fn clocks_mut(&mut self) -> Option<&mut dyn ClocksMut> {
        None
    }

    /// The writing half of [`World::settings`].
    fn settings_mut(&mut self) -> Option<&mut dyn SettingsMut> {
        None
    }

    /// The host's own command engine, if it has one.
    fn commands(&mut self) -> Option<&mut dyn Commands> {
        None
    }

    /// The writing half of [`World::effects`].
    fn effects_mut(&mut self) -> Option<&mut dyn EffectsMut> {
        None
    }

    /// The writing half of [`World::equipment`].
    fn equipment_mut(&mut self) -> Option<&mut dyn EquipmentMut> {
        None
    }

    /// The writing half of [`World::inventories`].
    fn inventories_mut(&mut self) -> Option<&mut dyn InventoriesMut> {
        None
    }

    /// The players' screens, if scripts can put forms on them.
    fn forms(&mut self) -> Option<&mut dyn Forms> {
        None
    }

    /// Spawning and removal, if the world lets scripts do that.
    fn lifecycle(&mut self) -> Option<&mut dyn Lifecycle> {
        None
    }

    /// The writing half of [`World::mechanics`].
    fn mechanics_mut(&mut self) -> Option<&mut dyn MechanicsMut> {
        None
    }

    /// The writing half of [`World::mobs`].
    fn mobs_mut(&mut self) -> Option<&mut dyn MobsMut> {
        None
    }

    /// Saving and restoring, if the world can undo what is written to it.
    fn savepoints(&mut self) -> Option<&mut dyn Savepoints> {
        None
    }

    /// The writing half of [`World::motion`].
    fn motion_mut(&mut self) -> Option<&mut dyn MotionMut> {
        None
    }

    /// The writing half of [`World::players`].
    fn players_mut(&mut self) -> Option<&mut dyn PlayersMut> {
        None
    }

    /// The writing half of [`World::states`].
    fn states_mut(&mut self) -> Option<&mut dyn StatesMut> {
        None
    }

    /// The writing half of [`World::properties`].
    fn properties_mut(&mut self) -> Option<&mut dyn PropertiesMut> {
        None
    }

    /// The writing half of [`World::scoreboard`].
    fn scoreboard_mut(&mut self) -> Option<&mut dyn ScoreboardMut> {
        None
    }

    /// Where the bridge keeps what it must find again after a restart, if the world is saved.
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        None
    }

    /// The writing half of [`World::tags`].
    fn tags_mut(&mut self) -> Option<&mut dyn TagsMut> {
        None
    }
}

impl EntityId {
    /// Whether it names a player who is in the world.
    #[inline]
    pub(crate) fn is_player(self, world: &dyn World) -> bool {
        matches!(&world.entity(self), Some(entity) if entity.kind.is_player())
    }
}

impl DimensionId {
    /// Each of a world's dimensions.
    pub(crate) fn all(world: &dyn World) -> impl Iterator<Item = (Self, DimensionInfo)> {
        (0..=u16::MAX).map(Self).map_while(|id| Some((id, world.dimension(id)?)))
    }

    /// Whether the chunk of a place is loaded. In a world with no blocks, every chunk is.
    pub(crate) fn is_loaded_at(self, location: Vec3, world: &dyn World) -> bool {
        let (Some(blocks), Some(info)) = (world.blocks(), world.dimension(self)) else {
            return true;
        };
        let pos = BlockPos { y: info.heights.start, ..location.block() };
        blocks.block(BlockAt { dimension: self, pos }).is_some()
    }

    /// The dimension that a script or a command means by `id`.
    pub(crate) fn find(world: &dyn World, id: &str) -> Option<Self> {
        let id = if bare(id) == "the end" { "the_end" } else { bare(id) };
        Self::all(world).find(|(_, info)| bare(&info.name) == id).map(|(own, _)| own)
    }
}
