//! `projectileHitEntity` and `projectileHitBlock`.

use super::end_hit::{EndHit, Struck};
use crate::actions::{AddEffect, Explosion, Hurt, Knockback, NO_ENTITY, TriggerEvent, block_at};
use crate::definitions::Scene;
use crate::definitions::projectile::{HitEvent, ImpactDamage, Projectile};
use crate::host::catalog::bare;
use crate::host::*;
use crate::pipeline::{Action, Commit, Field, NoEffect, Step};

/// How far a splash potion reaches.
const SPLASH_RADIUS: f64 = 4.0;
/// What an ender pearl costs its thrower.
const PEARL_DAMAGE: f32 = 5.0;

/// What a projectile hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitTarget {
    /// An entity.
    Entity(EntityId),
    /// A side of a block.
    Block(BlockAt, Direction),
}

/// A projectile has reached something. Scripts hear of it only afterwards.
///
/// What its file lists under `on_hit` follows: a [`Hurt`], effects, an event, its removal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProjectileHit {
    /// Which projectile. It still has the velocity that it came with.
    pub projectile: EntityId,
    /// What it hits.
    pub target: HitTarget,
    /// Where.
    pub location: Vec3,
}

/// A hit, with all that is known about its projectile.
struct Impact<'a> {
    hit: ProjectileHit,
    dimension: DimensionId,
    velocity: Vec3,
    owner: Option<EntityId>,
    flight: Flight,
    file: &'a Projectile,
}

type HitCommit<'a> = Commit<'a, ProjectileHit>;

impl ProjectileHit {
    /// `projectile` hits `target` at `location`.
    pub fn new(projectile: EntityId, target: HitTarget, location: Vec3) -> Self {
        Self { projectile, target, location }
    }
}

impl Action for ProjectileHit {
    const NAME: &'static str = "projectileHit";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("projectile", |hit, _| hit.projectile.into()),
        Field::new("location", |hit, _| hit.location.into()),
    ];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let (id, world) = (self.projectile, &*commit.world);
        let owner = world.states().and_then(|all| all.link(id, Link::Owner));
        let impact = Impact {
            hit: *self,
            dimension: world.entity(id).ok_or(NO_ENTITY)?.dimension,
            velocity: world.motion().map_or_default(|all| all.velocity(id)),
            owner: owner.filter(|&owner| world.entity(owner).is_some()),
            flight: world.mechanics().and_then(|all| all.flight(id)).unwrap_or_default(),
            file: commit
                .definitions
                .projectile(world, id)
                .ok_or(NoEffect("it is no projectile"))?,
        };
        let struck = match self.target {
            HitTarget::Entity(target) => Some(impact.on_entity(target, commit)?),
            HitTarget::Block(at, face) => impact.on_block(at, face, commit).map(|()| None)?,
        };
        impact.on_anything(commit);
        commit.then(EndHit { projectile: id, struck, is_removed: impact.file.is_removed_on_hit });
        Ok(())
    }
}

impl Impact<'_> {
    fn event(&self, name: &'static str) -> Event {
        Event::new(name)
            .with("dimension", self.dimension)
            .with("hitVector", self.velocity.unit().unwrap_or_default())
            .with("location", self.hit.location)
            .with("projectile", self.hit.projectile)
            .with("source", self.owner)
    }

    fn on_block(&self, at: BlockAt, face: Direction, commit: &mut HitCommit<'_>) -> Step {
        let block = block_at(commit.world, at)?;
        let place = self.hit.location - at.pos.corner();
        let info =
            Record::default().with("block", at).with("face", face).with("faceLocation", place);
        commit.record(self.event("projectileHitBlock").with("blockHit", info));
        if block.block_type().vanilla_name() == Some("target") {
            // The greatest of the three distances from the centre is the one to the side that was hit.
            let mut offsets = [place.x, place.y, place.z].map(|part| (part - 0.5).abs());
            offsets.sort_by(f64::total_cmp);
            let power = (15.0 * (1.0 - 2.0 * offsets[1])).ceil().clamp(1.0, 15.0);
            commit.record(
                Event::at_block("targetBlockHit", at)
                    .with("hitVector", self.hit.location)
                    .with("previousRedstonePower", 0)
                    .with("redstonePower", power)
                    .with("source", self.hit.projectile),
            );
        }
        _ = commit.ops().set_velocity(self.hit.projectile, Vec3::default());
        commit.ops().edit_flight(self.hit.projectile, |it| (it.stuck_in, it.age) = (Some(at), 0));
        Ok(())
    }

    fn on_entity(&self, target: EntityId, commit: &mut HitCommit<'_>) -> Result<Struck, NoEffect> {
        let (projectile, victim) =
            (self.hit.projectile, commit.world.entity(target).ok_or(NO_ENTITY)?);
        let info = Record::default().with("entity", target);
        commit.record(self.event("projectileHitEntity").with("entityHit", info));
        commit.ops().edit_flight(projectile, |flight| flight.last_hit = Some(target));
        let damage = self.file.damage.as_ref();
        let is_meant =
            |only: &Name| victim.kind.is_in_family(only) || bare(&victim.kind.id()) == bare(only);
        let hurting = damage.filter(|damage| damage.filter.as_ref().is_none_or(is_meant));
        let amount = hurting.map_or(0.0, |damage| self.roll(damage, commit.random()));
        if amount > 0.0 {
            let (cause, attacker) = (DamageCause::Projectile, self.owner);
            let source = DamageSource { cause, attacker, projectile: Some(projectile) };
            commit.then(Hurt::new(target, amount, source));
        } else if damage.is_some_and(|damage| damage.knocks_back) {
            commit.then(Knockback::new(self.owner.unwrap_or(projectile), target));
        }
        let difficulty = match commit.world.settings().map(|settings| settings.difficulty()) {
            Some(Difficulty::Peaceful | Difficulty::Easy) => 0,
            Some(Difficulty::Hard) => 2,
            _ => 1,
        };
        for effect in &self.file.effects {
            let duration = effect.durations[difficulty];
            let effect = Effect {
                kind: effect.kind,
                amplifier: effect.amplifier,
                duration,
                show_particles: true,
            };
            commit.then(AddEffect { target, effect });
        }
        let sets_fire = self.flight.sets_fire.unwrap_or(self.file.sets_fire)
            || commit.world.states().is_some_and(|all| all.fire_ticks(projectile) > 0);
        let fire_ticks =
            self.flight.fire_seconds.unwrap_or(self.file.fire_seconds) * TICKS_PER_SECOND as f32;
        let removes = damage.filter(|damage| damage.removes_projectile);
        Ok(Struck {
            target,
            health_before: commit.world.health(target),
            tried_to_hurt: amount > 0.0,
            fire_ticks: if sets_fire { fire_ticks as u32 } else { 0 },
            is_removed_if_hurt: removes.is_some(),
            is_removed_anyway: removes.is_some_and(|damage| !damage.removal_needs_damage),
            bounces: self.file.bounces,
        })
    }

    fn roll(&self, damage: &ImpactDamage, random: &mut Random) -> f32 {
        let (least, most) = damage.range;
        let spread = (most - least) as u32;
        let extra = if spread > 0 { random.below(spread.saturating_add(1)) } else { 0 };
        let mut amount =
            least + f64::from(extra) + damage.speed_multiplier * self.velocity.length();
        if self.flight.power_level > 0 {
            amount *= 1.25 + 0.25 * f64::from(self.flight.power_level);
        }
        if damage.rounds_up {
            // Rounded first, so that the noise in a speed of exactly 3 does not add a point.
            amount = f64::from(amount as f32).ceil();
        }
        if self.flight.is_critical && damage.speed_multiplier > 0.0 {
            amount += f64::from(random.below((amount / 2.0) as u32 + 2));
        }
        amount as f32
    }

    fn on_anything(&self, commit: &mut HitCommit<'_>) {
        let ProjectileHit { projectile, location, .. } = self.hit;
        if let Some(event) = &self.file.event {
            self.run_event(event, commit);
        }
        if let Some(potion) = self.flight.potion.filter(|_| self.file.splashes) {
            for (target, distance) in self.within(SPLASH_RADIUS, commit.world) {
                let is_direct = self.hit.target == HitTarget::Entity(target);
                let share = if is_direct { 1.0 } else { 1.0 - distance / SPLASH_RADIUS };
                let is_living = commit
                    .world
                    .entity(target)
                    .is_some_and(|it| it.kind.is_mob() || it.kind.is_player());
                for effect in potion.effects().filter(|_| is_living) {
                    let duration = (f64::from(effect.duration) * share).ceil() as u32;
                    commit.then(AddEffect { target, effect: Effect { duration, ..effect } });
                }
            }
        }
        if let Some(owner) = self.owner.filter(|_| self.file.teleports_owner) {
            _ = commit.ops().move_entity(owner, self.dimension, location);
            if commit
                .world
                .entity(projectile)
                .is_some_and(|it| it.kind.id() == "minecraft:ender_pearl")
            {
                commit.then(Hurt::new(owner, PEARL_DAMAGE, DamageCause::Fall));
            }
        }
        if self.file.explodes {
            let breaks_blocks = GameRule::MobGriefing.is_on(commit.world);
            commit.then(Explosion {
                source: Some(projectile),
                breaks_blocks,
                causes_fire: breaks_blocks && self.file.sets_fire,
                ..Explosion::new(self.dimension, location, 1.0)
            });
        }
    }

    /// The entities near the hit, each with its distance.
    fn within(&self, radius: f64, world: &dyn World) -> Vec<(EntityId, f64)> {
        let (origin, dimension) = (self.hit.location, Some(self.dimension));
        let found =
            Query { dimension, origin, max_distance: Some(radius), ..Query::default() }.run(world);
        let distance = |id| Some((id, (world.entity(id)?.location - origin).length()));
        found.into_iter().filter(|&id| id != self.hit.projectile).filter_map(distance).collect()
    }

    fn run_event(&self, event: &HitEvent, commit: &mut HitCommit<'_>) {
        let Some(name) = &event.call.event else { return };
        let struck = if let HitTarget::Entity(id) = self.hit.target { Some(id) } else { None };
        let near = event.radius.map_or_default(|radius| self.within(radius, commit.world));
        let chosen = [
            event.on_projectile.then_some(self.hit.projectile),
            self.owner.filter(|_| event.on_shooter),
            struck.filter(|_| event.on_target),
        ];
        for own in chosen.into_iter().flatten().chain(near.into_iter().map(|(id, _)| id)) {
            let other = if own == self.hit.projectile { struck } else { Some(self.hit.projectile) };
            let scene = Scene::new(commit.definitions, commit.world, own, other);
            if let Some(entity) =
                scene.entity(event.call.target).filter(|_| event.call.filter.holds(&scene))
            {
                commit.then(TriggerEvent { other, ..TriggerEvent::new(entity, name.clone()) });
            }
        }
    }
}
