//! All that the server saves. Types are kept as ids, and looked up in the catalogue when they are read.

use std::collections::{BTreeMap, HashMap};

use beforehand::host::catalog::StateValue;
use beforehand::host::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Level {
    pub tick: u64,
    pub random: Random,
    /// The bridge's own records. They go into the same file, so that the two always agree.
    pub records: BTreeMap<String, Vec<u8>>,
    /// The last id that was given out. It is saved, so that no id is ever used twice.
    pub last_id: u64,
    pub actors: BTreeMap<EntityId, Actor>,
    /// The players who are away, by name.
    pub away: BTreeMap<Name, (EntityId, Actor)>,
    pub online: Vec<EntityId>,
    /// Each block's id and states. The index is the server's own number for it.
    pub palette: Vec<(Name, BTreeMap<Name, StateValue>)>,
    pub blocks: HashMap<BlockAt, usize>,
    pub tiles: HashMap<BlockAt, Tile>,
    /// Those that packs have added. Their order is their ids, which must not change.
    pub dimensions: Vec<DimensionInfo>,
    pub properties: DynamicProperties,
    pub objectives: BTreeMap<Name, (Name, BTreeMap<Participant, i32>)>,
    pub identities: BTreeMap<Participant, u64>,
    pub last_identity: u64,
    pub displayed: BTreeMap<DisplaySlot, Displayed>,
    pub rules: BTreeMap<GameRule, RuleValue>,
    pub difficulty: Option<Difficulty>,
    pub spawn: Option<BlockPos>,
    pub forbids_cheats: bool,
    /// The weather, and the ticks that are left of it.
    pub weather: BTreeMap<DimensionId, (Weather, u32)>,
    pub clocks: Vec<Clock>,
}

/// By the id of the pack, and then by key.
pub type DynamicProperties = BTreeMap<String, BTreeMap<String, Property>>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Actor {
    pub kind: Name,
    pub groups: Vec<Name>,
    pub dimension: DimensionId,
    pub location: Vec3,
    pub rotation: Rotation,
    pub velocity: Vec3,
    pub health: Option<Health>,
    pub died_at: Option<u64>,
    pub effects: Vec<Effect>,
    pub name: String,
    pub tags: Vec<String>,
    pub flags: Vec<Flag>,
    pub fire_ticks: u32,
    pub attributes: BTreeMap<Attribute, f32>,
    pub links: Vec<(Link, EntityId)>,
    pub riders: Vec<EntityId>,
    pub size: Option<u8>,
    pub color: Option<u8>,
    pub age: i32,
    pub love: Love,
    pub entity_properties: BTreeMap<Name, Property>,
    pub properties: DynamicProperties,
    pub equipment: BTreeMap<EquipmentSlot, Item>,
    /// Its inventory, its ender chest, and the one stack under its cursor or that it is.
    pub containers: [Slots; 3],
    pub player: Option<PlayerInfo>,
    /// The tick at which each ends.
    pub cooldowns: BTreeMap<String, u64>,
    /// Stands for what scripts know nothing of, such as a villager's trades.
    pub brain: Vec<u8>,
}

/// What a block has besides its place in the palette.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tile {
    pub is_wet: bool,
    pub sign: Sign,
    pub fluid_color: [f32; 4],
    pub slots: Slots,
    /// Stands for what scripts know nothing of, such as a spawner's mob.
    pub nbt: Vec<u8>,
}

pub type Slots = BTreeMap<usize, Item>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Item {
    pub id: Name,
    pub count: u8,
    pub details: ItemDetails,
    /// Stands for what scripts know nothing of, such as the contents of a shulker box.
    pub nbt: Vec<u8>,
}

/// The server's own bytes, as the bridge carries them.
pub fn payload(bytes: &[u8]) -> Option<Payload> {
    (!bytes.is_empty()).then(|| Payload::new(bytes))
}
