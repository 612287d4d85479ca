//! The game's actions, one to a file: intent, slots, rules, compute and commit.

mod add_effect;
mod attack;
mod break_block;
mod breed;
mod change_game_mode;
mod change_weather;
mod chat;
pub mod children;
mod click;
mod die;
mod drop_item;
pub(crate) mod entity_file;
mod explosion;
mod fuse;
mod heal;
mod hurt;
mod interact;
mod knockback;
mod pack_rules;
mod pick_up_item;
mod place_block;
mod presence;
mod projectile;
mod remove;
mod restart_clock;
mod spawn;
mod species;
mod split;
mod swing;
mod tame;
pub(crate) mod trigger_event;
pub(crate) mod upkeep;
mod use_item;
mod walk;
mod wear;

pub use add_effect::AddEffect;
pub use attack::Attack;
pub use break_block::BreakBlock;
pub use breed::{Breed, LayEgg};
pub use change_game_mode::ChangeGameMode;
pub use change_weather::ChangeWeather;
pub use chat::Chat;
pub use die::Die;
pub(crate) use die::kill;
pub use drop_item::DropItem;
pub use explosion::Explosion;
pub use fuse::Detonate;
pub use heal::Heal;
pub use hurt::Hurt;
pub use interact::{InteractWithBlock, InteractWithEntity};
pub use knockback::Knockback;
pub use pick_up_item::PickUpItem;
pub use place_block::PlaceBlock;
pub use presence::{Join, Leave, Respawn};
pub use projectile::{HitTarget, Launch, ProjectileHit};
pub use remove::Remove;
pub use restart_clock::RestartClock;
pub use spawn::Spawn;
pub use split::Split;
pub use swing::{HitBlock, Swing};
pub use tame::Tame;
pub use trigger_event::TriggerEvent;
pub use use_item::{EndUse, UseItem};
pub use walk::Walk;
pub use wear::Wear;

use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockPos, Direction, EntityId, Vec3, World};
use crate::pipeline::{Action, NoEffect, Step};

const EMPTY_HAND: NoEffect = NoEffect("the hand is empty");
const NO_ENTITY: NoEffect = NoEffect("the entity is not in the world");
const NO_LIFECYCLE: NoEffect = NoEffect("the host has no `Lifecycle`");
const NO_MOBS: NoEffect = NoEffect("the host has no `Mobs`");
const NO_PLAYER: NoEffect = NoEffect("there is no such player");

/// Ends an action for `reason` unless `condition` holds.
#[inline]
fn require(condition: bool, reason: &'static str) -> Step {
    if condition { Ok(()) } else { Err(NoEffect(reason)) }
}

fn require_player(world: &dyn World, id: EntityId) -> Step {
    id.is_player(world).then_some(()).ok_or(NO_PLAYER)
}

fn block_at(world: &dyn World, at: BlockAt) -> Result<Permutation, NoEffect> {
    let block = world.blocks().and_then(|blocks| blocks.block(at));
    block.ok_or(NoEffect("the place is not loaded, or is outside the world"))
}

/// The middle of a block's side, from its lowest corner.
fn face_center(face: Direction) -> Vec3 {
    BlockPos::default().step(face, 1).corner().map(|part| 0.5 + part / 2.0)
}

/// Something that is told of each action that scripts can guard.
pub(crate) trait Registry {
    fn add<A: Action>(&mut self);
}

/// Lists the actions that have a before-event.
pub(crate) fn register(registry: &mut impl Registry) {
    registry.add::<AddEffect>();
    registry.add::<BreakBlock>();
    registry.add::<Breed>();
    registry.add::<ChangeGameMode>();
    registry.add::<ChangeWeather>();
    registry.add::<Chat>();
    registry.add::<DropItem>();
    registry.add::<Explosion>();
    registry.add::<Heal>();
    registry.add::<Hurt>();
    registry.add::<InteractWithBlock>();
    registry.add::<InteractWithEntity>();
    registry.add::<Leave>();
    registry.add::<PickUpItem>();
    registry.add::<PlaceBlock>();
    registry.add::<Remove>();
    registry.add::<RestartClock>();
    registry.add::<Split>();
    registry.add::<Tame>();
    registry.add::<UseItem>();
    registry.add::<Wear>();
}
