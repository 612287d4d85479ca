//! What a host implements, and the plain data that crosses it.
//!
//! A host needs [`World`] and [`WorldMut`]. Everything else is an opt-in part behind an accessor
//! that defaults to `None`; a script that needs a missing part gets an error naming it. Each part
//! is a pair of traits, one that reads and one that writes. Guards get only the reading half.
//!
//! No trait makes you lend from your storage: where one gives a `Cow`, a host whose data is behind a
//! lock gives a copy.

mod behaviour;
mod block_box;
mod blocks;
pub mod catalog;
mod change;
mod client;
mod clocks;
mod commands;
mod crossings;
mod cue;
mod damage;
mod data_value;
mod datum;
mod effects;
mod entities;
mod equipment;
mod experience;
mod filter;
mod form_json;
mod forms;
mod game_rule;
mod geometry;
mod inventories;
mod item;
mod mechanics;
mod mobs;
mod name;
mod part;
mod payload;
mod players;
mod properties;
mod query;
mod random;
mod savepoints;
mod scoreboard;
mod screen;
mod script_enum;
mod settings;
mod states;
mod storage;
mod tags;
mod world;

pub use behaviour::{Behaviours, BehavioursMut};
pub use block_box::{BlockBox, Direction};
pub use blocks::{
    BlockProperties, Blocks, BlocksMut, DyeColor, Light, Piston, PistonState, Sign, SignFace,
};
pub use change::{Change, Event};
pub use client::{ClientInfo, GraphicsMode, Input, InputMode, Platform, SwingSource};
pub(crate) use clocks::TICKS_PER_SECOND;
pub use clocks::{Clock, Clocks, ClocksMut, TimeMarker};
pub use commands::{CommandAnswer, CommandSource, Commands};
pub use cue::{Audience, Cue, CueKind, RawText, TitleTimes};
pub use damage::{DamageCause, DamageSource, HealCause, Health, Hit};
pub use datum::{Datum, FromDatum, Record};
pub use effects::{Effect, Effects, EffectsMut};
pub use entities::{EntityId, EntityInfo, Lifecycle, Motion, MotionMut};
pub use equipment::{Defence, Equipment, EquipmentMut, EquipmentSlot};
pub use experience::Experience;
pub(crate) use filter::{Comparison, Condition, EntityFilter};
pub use forms::{Control, Form, FormAnswer, FormId, FormKind, FormRow, Forms};
pub use game_rule::{GameRule, RuleValue};
pub use geometry::{
    Aabb, BlockAt, BlockList, BlockPos, DimensionId, DimensionInfo, Rotation, Vec3,
};
pub use inventories::{ContainerId, Inventories, InventoriesMut};
pub use item::{Book, ItemDetails, ItemLockMode, ItemStack};
pub use mechanics::{ChunkRequest, Countdown, Flight, Mechanics, MechanicsMut, OpenScreen};
pub use mobs::{Love, Mob, Mobs, MobsMut, PendingMob};
pub use name::Name;
pub(crate) use part::{MissingPart, Needs};
pub use payload::Payload;
pub use players::{GameMode, PlayerInfo, PlayerPermission, PlayerUpdate, Players, PlayersMut};
pub use properties::{Owner, Properties, PropertiesMut, Property};
pub(crate) use query::{Keep, Query};
pub use random::Random;
pub use savepoints::Savepoints;
pub use scoreboard::{DisplaySlot, Displayed, Participant, Scoreboard, ScoreboardMut};
pub use screen::{ControlScheme, Fog, Screen, Waypoint, WaypointTarget};
pub use script_enum::ScriptEnum;
pub(crate) use script_enum::{read_spelling, script_enum};
pub use settings::{Difficulty, Settings, SettingsMut, Weather};
pub use states::{Attribute, Flag, Gauge, Link, States, StatesMut};
pub use storage::Storage;
pub use tags::{Tags, TagsMut};
pub use world::{World, WorldMut};
