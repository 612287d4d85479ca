//! An entity moves by itself: `onStepOn`, `onStepOff`, `onEntityFallOn`, plates and tripwires.

use super::{Hurt, NO_ENTITY, require};
use crate::host::catalog::{BlockShape, EffectType, Permutation};
use crate::host::*;
use crate::limits::MAX_WALK_BLOCKS;
use crate::ops::require_in_reach;
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Step};

/// How far an entity falls unhurt.
const SAFE_FALL: f64 = 3.0;

/// An entity is about to go to a place in a straight line. Nothing in the way stops it.
///
/// It steps off and on each block under that line, and presses the plates and wires on it. Where
/// it comes down on a block from higher up it has fallen, and may get a [`Hurt`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Walk {
    /// Who moves.
    pub entity: EntityId,
    /// Where their feet end up, in the same dimension.
    pub to: Vec3,
}

impl Walk {
    /// `entity` goes to `to`.
    pub fn new(entity: EntityId, to: Vec3) -> Self {
        Self { entity, to }
    }

    fn raise(&self, hook: &'static str, (at, block): &Ground, commit: &mut Commit<'_, Self>) {
        if block.block_type().is_custom() {
            commit.record(Event::at_block(hook, *at).with("entity", self.entity));
        }
    }

    fn land(&self, (at, block): &Ground, distance: f64, commit: &mut Commit<'_, Self>) {
        if commit.definitions.min_fall_distance(block).is_some_and(|least| distance >= least) {
            let event = Event::at_block("onEntityFallOn", *at).with("entity", self.entity);
            commit.record(event.with("fallDistance", distance));
        }
        let effect = |kind| commit.world.effects().and_then(|all| all.effect(self.entity, kind));
        let boost = effect(EffectType::JUMP_BOOST).map_or(0.0, |it| f64::from(it.amplifier) + 1.0);
        let share = match block.block_type().vanilla_name() {
            _ if effect(EffectType::SLOW_FALLING).is_some() => 0.0,
            Some("slime") => 0.0,
            Some("hay_block" | "honey_block") => 0.2,
            _ => 1.0,
        };
        let damage = ((distance - SAFE_FALL - boost) * share).ceil() as f32;
        if damage > 0.0 && commit.world.health(self.entity).is_some() {
            commit.then(Hurt::new(self.entity, damage, DamageCause::Fall));
        }
    }
}

/// A block that is stood on.
type Ground = (BlockAt, Permutation);

/// What holds up feet that are in a block: that block if it is a slab or the like, or else the one below.
fn ground(feet: BlockAt, world: &dyn World) -> Option<Ground> {
    let block = |at| Some((at, world.blocks()?.block(at)?));
    match block(feet) {
        Some((_, own)) if own.block_type().is_solid() => None,
        Some((_, ref own)) if own.block_type().definition().shape == BlockShape::Partial => {
            block(feet)
        }
        _ => block(feet.step(Direction::Down)).filter(|(_, it)| it.block_type().has_collision()),
    }
}

/// The blocks that feet enter on the way, after their own.
fn path(from: Vec3, to: Vec3) -> impl Iterator<Item = BlockPos> {
    let (start, end) = (from.block(), to.block());
    let crossed = from.crossings(to - from).take_while(|it| it.distance < 1.0).map(|it| it.pos);
    crossed.filter(move |&pos| pos != end).chain([end]).filter(move |&pos| pos != start)
}

impl Action for Walk {
    const NAME: &'static str = "walk";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("entity", |walk, _| walk.entity.into()),
        Field::new("location", |walk, _| walk.to.into()),
    ];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        let from = compute.world().entity(self.entity).ok_or(NO_ENTITY)?.location;
        require(require_in_reach(self.to).is_ok(), "the place is outside the world")?;
        require((self.to - from).length() <= MAX_WALK_BLOCKS, "the place is too far to walk to")
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let Self { entity, to } = *self;
        let EntityInfo { dimension, location: from, kind } =
            commit.world.entity(entity).ok_or(NO_ENTITY)?;
        let mut under = ground(BlockAt { dimension, pos: from.block() }, commit.world);
        commit
            .ops()
            .move_entity(entity, dimension, to)
            .or(Err(NoEffect("the host has no `MotionMut`")))?;
        if kind.is_player() {
            commit.ops().request_chunks(ChunkRequest::LoadAround(entity));
        }
        if commit.world.players().and_then(|all| all.game_mode(entity)) == Some(GameMode::Spectator)
        {
            return Ok(());
        }
        let is_flying = commit
            .world
            .states()
            .is_some_and(|all| all.flag(entity, Flag::Flying) || all.flag(entity, Flag::Gliding));
        let mut highest = from.y;
        for pos in path(from, to) {
            let feet = BlockAt { dimension, pos };
            let height = if pos.y == to.block().y { to.y } else { pos.y.into() };
            let next = ground(feet, commit.world);
            if next != under {
                under.inspect(|old| self.raise("onStepOff", old, commit));
                next.as_ref().inspect(|new| self.raise("onStepOn", new, commit));
            }
            let block = commit.world.blocks().and_then(|blocks| blocks.block(feet));
            if is_flying || block.is_some_and(|block| block.block_type().is_liquid()) {
                highest = height;
            }
            if let Some(ground) = &next {
                if highest > height {
                    self.land(ground, highest - height, commit);
                }
                highest = height;
            }
            if commit.world.mechanics().is_some() {
                commit.ops().step_into(entity, feet);
            }
            under = next;
        }
        _ = commit.ops().set_flag(entity, Flag::OnGround, under.is_some());
        Ok(())
    }
}
