//! What a world with no game loop of its own stores, so that the bridge can play it out.

use serde::{Deserialize, Serialize};

use super::catalog::PotionType;
use super::{BlockAt, BlockBox, DimensionId, EntityId};

/// What is known of a projectile, besides its place and its velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flight {
    /// The ticks since it was shot, or since it stuck. The world adds one as each tick begins.
    pub age: u32,
    /// The block that has stopped it.
    pub stuck_in: Option<BlockAt>,
    /// The entity that it has just hit, and now passes through.
    pub last_hit: Option<EntityId>,
    /// Whether it comes from a fully drawn bow.
    pub is_critical: bool,
    /// The level of Power on that bow.
    pub power_level: u8,
    /// What is in it, if it is a thrown potion.
    pub potion: Option<PotionType>,
    /// A script's value in place of its file's `gravity`.
    pub gravity: Option<f32>,
    /// The same for `inertia`.
    pub air_inertia: Option<f32>,
    /// The same for `liquid_inertia`.
    pub liquid_inertia: Option<f32>,
    /// The same for `catch_fire`.
    pub sets_fire: Option<bool>,
    /// The same for `on_fire_time`.
    pub fire_seconds: Option<f32>,
}

/// Something that counts down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Countdown {
    /// Until this lit TNT explodes.
    Fuse(EntityId),
    /// Until this button, pressure plate or tripwire springs back.
    Switch(BlockAt),
    /// Until this player closes the chat.
    Chat(EntityId),
}

/// One of the game's own screens. A player who has one open is too busy for a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum OpenScreen {
    /// The chat.
    Chat,
    /// That of a chest, a crafting table or the like.
    Block(BlockAt),
    /// That of a minecart with a chest or the like.
    Entity(EntityId),
}

/// A change to which chunks are loaded. It takes effect at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ChunkRequest {
    /// Keeps every chunk loaded.
    LoadAll,
    /// Keeps the chunks of these blocks loaded.
    Load(DimensionId, BlockBox),
    /// Unloads the chunks of these blocks, until something asks for them again.
    Unload(DimensionId, BlockBox),
    /// Loads the chunks around this player, without the wait that follows a teleport. If they have
    /// left, unloads those chunks without a wait.
    LoadAround(EntityId),
}

/// Reads what is flying, counting down, open or due to load.
///
/// With this part the bridge flies projectiles, burns fuses, works buttons, doors and chests, places
/// the block in a clicking hand, and moves entities in and out with their chunks. A server that does
/// those itself leaves it out.
pub trait Mechanics {
    /// The flight of a projectile.
    fn flight(&self, id: EntityId) -> Option<Flight>;

    /// The entities that have a flight, in an order that is the same from run to run.
    fn projectiles(&self) -> Vec<EntityId>;

    /// The ticks left on a countdown. The world takes one off as each tick begins, down to 0.
    fn countdown(&self, countdown: Countdown) -> Option<u32>;

    /// The countdowns that are at 0.
    fn due_countdowns(&self) -> Vec<Countdown>;

    /// The screen that a player has open.
    fn open_screen(&self, player: EntityId) -> Option<OpenScreen>;

    /// The entities that are in the world though their chunks are not loaded.
    fn entities_to_unload(&self) -> Vec<EntityId>;

    /// The unloaded entities whose chunks are loaded again.
    fn entities_to_load(&self) -> Vec<EntityId>;
}

/// Stores what [`Mechanics`] reads. All that is stored for an entity ends when it is removed.
pub trait MechanicsMut: Mechanics {
    /// Starts, changes or ends a flight.
    fn set_flight(&mut self, id: EntityId, flight: Option<Flight>);

    /// Starts or ends a countdown.
    fn set_countdown(&mut self, countdown: Countdown, ticks: Option<u32>);

    /// Opens or closes a player's screen.
    fn set_open_screen(&mut self, player: EntityId, screen: Option<OpenScreen>);

    /// Loads or unloads chunks. Their entities follow by the next two methods.
    fn request_chunks(&mut self, request: ChunkRequest);

    /// Takes an entity out of the world, and keeps it with its id.
    fn unload_entity(&mut self, id: EntityId);

    /// Puts an unloaded entity back.
    fn load_entity(&mut self, id: EntityId);
}
