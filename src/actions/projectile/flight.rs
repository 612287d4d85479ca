//! One tick of a projectile's flight.

use super::{HitTarget, ProjectileHit};
use crate::actions::Remove;
use crate::definitions::projectile::Projectile;
use crate::host::*;
use crate::limits::MAX_RAY_LENGTH;
use crate::ops::require_in_reach;
use crate::pipeline::Stages;

/// How much wider than its hitbox an entity is to a projectile, on each side, as in Java Edition.
const MARGIN: f64 = 0.3;
/// How far below the world a projectile falls before it is removed.
const VOID_DEPTH: f64 = 64.0;
/// How long an arrow stays in a block.
const STUCK_ARROW_TICKS: u32 = 1_200;

/// What one tick does to a projectile.
enum Progress {
    Stays,
    Ends,
    ComesLoose,
    Flies { to: Vec3, velocity: Vec3 },
    Hits(ProjectileHit),
}

/// Moves every projectile on by a tick, and performs its hit.
pub(in crate::actions) fn advance_flights(stages: &mut Stages<'_>) {
    for id in stages.world.mechanics().map_or_default(|all| all.projectiles()) {
        let Some(entity) = stages.world.entity(id) else { continue };
        let projectile = stages.definitions().projectile(stages.world, id);
        match projectile.and_then(|projectile| progress(id, &entity, projectile, stages.world)) {
            None | Some(Progress::Stays) => {}
            Some(Progress::Ends) => _ = stages.perform(Remove { entity: id }),
            Some(Progress::ComesLoose) => stages.ops().edit_flight(id, |it| it.stuck_in = None),
            Some(Progress::Flies { to, velocity }) => {
                _ = stages.ops().place_entity(id, entity.dimension, to);
                _ = stages.ops().set_velocity(id, velocity);
            }
            Some(Progress::Hits(hit)) => {
                _ = stages.ops().place_entity(id, entity.dimension, hit.location);
                stages.perform(hit);
            }
        }
    }
}

fn progress(
    id: EntityId,
    entity: &EntityInfo,
    projectile: &Projectile,
    world: &dyn World,
) -> Option<Progress> {
    let (flight, velocity) = (world.mechanics()?.flight(id)?, world.motion()?.velocity(id));
    let block = |pos| world.blocks()?.block(BlockAt { dimension: entity.dimension, pos });
    if let Some(holder) = flight.stuck_in {
        let is_held = block(holder.pos).is_none_or(|it| it.block_type().has_collision());
        return Some(if !is_held || velocity != Vec3::default() {
            Progress::ComesLoose
        } else if flight.age >= STUCK_ARROW_TICKS && entity.kind.id() == "minecraft:arrow" {
            Progress::Ends
        } else {
            Progress::Stays
        });
    }
    let (from, step) = (entity.location, velocity * (MAX_RAY_LENGTH / velocity.length()).min(1.0));
    let floor = f64::from(world.dimension(entity.dimension)?.heights.start) - VOID_DEPTH;
    if from.y < floor || require_in_reach(from + step).is_err() {
        return Some(Progress::Ends);
    }
    let on_block = first_block(entity, step, world);
    let on_entity = first_entity(id, entity, step, world, |other, target| {
        let is_owner = || world.states().and_then(|all| all.link(id, Link::Owner)) == Some(other);
        flight.last_hit != Some(other)
            && !projectile.ignored.contains(&target.kind.definition().id)
            && (flight.age > projectile.owner_immunity || !is_owner())
    });
    if let Some((share, target)) =
        on_entity.into_iter().chain(on_block).min_by(|a, b| a.0.total_cmp(&b.0))
    {
        return Some(Progress::Hits(ProjectileHit::new(id, target, from + step * share)));
    }
    let inertia = if block(from.block()).is_some_and(|it| it.block_type().is_liquid()) {
        flight.liquid_inertia.unwrap_or(projectile.liquid_inertia)
    } else {
        flight.air_inertia.unwrap_or(projectile.air_inertia)
    };
    let fall = Vec3::new(0.0, flight.gravity.unwrap_or(projectile.gravity).into(), 0.0);
    let next = step * f64::from(inertia) - fall;
    Some(match next {
        _ if step == Vec3::default() && next == step => Progress::Stays,
        _ if !next.length().is_finite() => Progress::Ends,
        _ => Progress::Flies { to: from + step, velocity: next },
    })
}

/// The first block that stops a step, and how much of the step comes before it.
fn first_block(entity: &EntityInfo, step: Vec3, world: &dyn World) -> Option<(f64, HitTarget)> {
    let (blocks, mut previous) = (world.blocks()?, None::<BlockPos>);
    // What has no speed hits nothing, wherever it is.
    step.unit()?;
    entity.location.crossings(step).take_while(|it| it.distance <= 1.0).find_map(|crossing| {
        let at = BlockAt { dimension: entity.dimension, pos: crossing.pos };
        let travel = previous.replace(at.pos).map(|from| at.pos.corner() - from.corner());
        blocks.block(at).filter(|block| block.block_type().has_collision())?;
        // One that starts on a block's side and moves away from it is not inside that block.
        let inside = (entity.location + step * 1e-6).block();
        if travel.is_none() && inside != at.pos {
            return None;
        }
        Some((crossing.distance, HitTarget::Block(at, Direction::met_by(travel.unwrap_or(step)))))
    })
}

/// The same for the first living entity that `can_hit` accepts.
fn first_entity(
    id: EntityId,
    entity: &EntityInfo,
    step: Vec3,
    world: &dyn World,
    can_hit: impl Fn(EntityId, &EntityInfo) -> bool,
) -> Option<(f64, HitTarget)> {
    step.unit()?;
    let near = Aabb::around(entity.location + step * 0.5, step.length() / 2.0 + MARGIN);
    let mut nearest = None;
    world.entities(entity.dimension, Some(near), &mut |other| {
        let is_alive = world.health(other).is_some_and(|health| health.is_alive());
        let Some(target) = is_alive.then(|| world.entity(other)).flatten() else { return };
        let Aabb { min, max } = target.hitbox();
        let widened =
            Aabb { min: min.map(|part| part - MARGIN), max: max.map(|part| part + MARGIN) };
        if let Some(share) = widened.entry(entity.location, step).filter(|&share| share <= 1.0)
            && nearest.is_none_or(|(best, _)| share < best)
            && other != id
            && is_solid(other, &target, world)
            && can_hit(other, &target)
        {
            nearest = Some((share, HitTarget::Entity(other)));
        }
    });
    nearest
}

/// Projectiles pass through one another, and through items, orbs and spectators.
fn is_solid(id: EntityId, entity: &EntityInfo, world: &dyn World) -> bool {
    !matches!(entity.kind.id().as_str(), "minecraft:item" | "minecraft:xp_orb")
        && entity.kind.component("minecraft:projectile").is_none()
        && world.players().and_then(|all| all.game_mode(id)) != Some(GameMode::Spectator)
}
