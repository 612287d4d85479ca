//! The parts that are about one entity.

use std::borrow::Cow;

use beforehand::Error;
use beforehand::host::catalog::{EffectType, EntityType};
use beforehand::host::*;

use crate::data::Actor;
use crate::server::Server;

const CORPSE_TICKS: u64 = 21;

impl Actor {
    pub fn grow_older(&mut self) {
        self.effects.iter_mut().for_each(|it| it.duration = it.duration.saturating_sub(1));
        self.end_effects(|effect| effect.duration == 0);
        self.fire_ticks = self.fire_ticks.saturating_sub(1);
        self.love.ticks = self.love.ticks.saturating_sub(1);
        self.set_age(self.age - self.age.signum());
    }

    fn set_age(&mut self, age: i32) {
        if (std::mem::replace(&mut self.age, age) < 0) != (age < 0) {
            self.set_flag(Flag::Baby, age < 0);
        }
    }

    fn set_flag(&mut self, flag: Flag, on: bool) {
        self.flags.retain(|own| *own != flag);
        self.flags.extend(on.then_some(flag));
    }

    fn end_effects(&mut self, ends: impl Fn(&Effect) -> bool) {
        for ended in self.effects.extract_if(.., |effect| ends(effect)) {
            let Some(health) = &mut self.health else { continue };
            if ended.kind == EffectType::ABSORPTION {
                health.absorption = 0.0;
            }
            health.max -= ended.extra_health();
            health.current = health.current.min(health.max);
        }
    }
}

impl Lifecycle for Server {
    fn spawn(&mut self, EntityInfo { kind, dimension, location }: EntityInfo) -> Option<EntityId> {
        self.level.last_id += 1;
        let (id, health) = (EntityId(self.level.last_id), kind.max_health().map(Health::full));
        let actor = Actor { kind: kind.id(), dimension, location, health, ..Actor::default() };
        self.level.actors.insert(id, actor);
        Some(id)
    }

    fn despawn(&mut self, id: EntityId) {
        self.set_link(id, Link::Vehicle, None);
        self.forget_scores(id);
        self.level.online.retain(|player| *player != id);
        if let Some(actor) = self.level.actors.remove(&id)
            && let Some(player) = &actor.player
        {
            self.level.away.insert(player.name.clone(), (id, actor));
        }
    }

    fn take_expired(&mut self) -> Vec<EntityId> {
        let is_old = |died_at| died_at + CORPSE_TICKS <= self.level.tick;
        let old = self.level.actors.iter().filter(|(_, actor)| actor.died_at.is_some_and(is_old));
        old.map(|(&id, _)| id).collect()
    }
}

impl Effects for Server {
    fn active(&self, id: EntityId) -> Cow<'_, [Effect]> {
        self.actor(id).map_or_default(|actor| actor.effects[..].into())
    }
}

impl EffectsMut for Server {
    fn set_effect(&mut self, id: EntityId, effect: Effect) {
        self.edit(id, |actor| {
            let old = actor.effects.extract_if(.., |old| old.kind == effect.kind).next();
            if let Some(health) = &mut actor.health {
                health.max += effect.extra_health() - old.map_or(0.0, |old| old.extra_health());
            }
            actor.effects.push(effect);
        });
    }

    fn remove_effect(&mut self, id: EntityId, kind: EffectType) {
        self.edit(id, |actor| actor.end_effects(|effect| effect.kind == kind));
    }

    fn take_pulses(&mut self) -> Vec<(EntityId, Effect)> {
        let actors = self.level.actors.iter();
        let all = actors.flat_map(|(&id, actor)| actor.effects.iter().map(move |&it| (id, it)));
        all.filter(|(_, effect)| effect.is_due()).collect()
    }
}

impl Motion for Server {
    fn rotation(&self, id: EntityId) -> Rotation {
        self.actor(id).map_or_default(|actor| actor.rotation)
    }

    fn velocity(&self, id: EntityId) -> Vec3 {
        self.actor(id).map_or_default(|actor| actor.velocity)
    }
}

impl MotionMut for Server {
    fn teleport(&mut self, id: EntityId, dimension: DimensionId, location: Vec3) {
        self.edit(id, |actor| (actor.dimension, actor.location) = (dimension, location));
    }

    fn set_rotation(&mut self, id: EntityId, rotation: Rotation) {
        self.edit(id, |actor| actor.rotation = rotation);
    }

    fn set_velocity(&mut self, id: EntityId, velocity: Vec3) {
        self.edit(id, |actor| actor.velocity = velocity);
    }
}

impl Tags for Server {
    /// The server keeps plain strings, so it gives a copy, as it would from behind a lock.
    fn of(&self, id: EntityId) -> Cow<'_, [Name]> {
        self.actor(id).map_or_default(|actor| actor.tags.iter().map(|tag| Name::new(tag)).collect())
    }

    fn name_tag(&self, id: EntityId) -> Cow<'_, str> {
        self.actor(id).map_or_default(|actor| actor.name.as_str().into())
    }
}

impl TagsMut for Server {
    fn add_tag(&mut self, id: EntityId, tag: Name) {
        self.edit(id, |actor| actor.tags.push(tag.to_string()));
    }

    fn remove_tag(&mut self, id: EntityId, tag: &str) {
        self.edit(id, |actor| actor.tags.retain(|own| own != tag));
    }

    fn set_name_tag(&mut self, id: EntityId, name: Name) {
        self.edit(id, |actor| actor.name = name.to_string());
    }
}

impl Behaviours for Server {
    fn groups(&self, id: EntityId) -> Cow<'_, [Name]> {
        self.actor(id).map_or_default(|actor| actor.groups[..].into())
    }

    fn entity_property(&self, id: EntityId, name: &str) -> Option<Property> {
        self.actor(id)?.entity_properties.get(name).cloned()
    }
}

impl BehavioursMut for Server {
    /// The catalogue gives the same type again. A server that minds the cost would keep it too.
    fn set_groups(&mut self, id: EntityId, groups: Vec<Name>, _: EntityType) {
        self.edit(id, |actor| actor.groups = groups);
    }

    fn set_entity_property(&mut self, id: EntityId, name: Name, value: Property) {
        self.edit(id, |actor| _ = actor.entity_properties.insert(name, value));
    }
}

impl States for Server {
    fn flag(&self, id: EntityId, flag: Flag) -> bool {
        self.actor(id).is_some_and(|actor| actor.flags.contains(&flag))
    }

    fn fire_ticks(&self, id: EntityId) -> u32 {
        self.actor(id).map_or(0, |actor| actor.fire_ticks)
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> Option<Gauge> {
        let gauge = attribute.gauge_of(&self.entity(id)?.kind)?;
        let written = self.actor(id)?.attributes.get(&attribute);
        Some(written.map_or(gauge, |&current| Gauge { current, ..gauge }))
    }

    fn link(&self, id: EntityId, link: Link) -> Option<EntityId> {
        self.actor(id)?.links.iter().find(|(own, _)| *own == link).map(|&(_, other)| other)
    }

    fn riders(&self, id: EntityId) -> Vec<EntityId> {
        self.actor(id).map_or_default(|actor| actor.riders.clone())
    }
}

impl StatesMut for Server {
    fn set_flag(&mut self, id: EntityId, flag: Flag, on: bool) {
        self.edit(id, |actor| actor.set_flag(flag, on));
    }

    fn set_fire_ticks(&mut self, id: EntityId, ticks: u32) {
        self.edit(id, |actor| actor.fire_ticks = ticks);
    }

    fn set_attribute(&mut self, id: EntityId, attribute: Attribute, value: f32) {
        self.edit(id, |actor| _ = actor.attributes.insert(attribute, value));
    }

    fn set_link(&mut self, id: EntityId, link: Link, to: Option<EntityId>) {
        if let (Link::Vehicle, Some(old)) = (link, self.link(id, link)) {
            self.edit(old, |vehicle| vehicle.riders.retain(|rider| *rider != id));
        }
        if let (Link::Vehicle, Some(new)) = (link, to) {
            self.edit(new, |vehicle| vehicle.riders.push(id));
        }
        self.edit(id, |actor| {
            actor.links.retain(|(own, _)| *own != link);
            actor.links.extend(to.map(|other| (link, other)));
        });
    }
}

/// A child that is not in the world yet.
struct Unborn(Mob);

impl PendingMob for Unborn {
    fn mob(&self) -> Mob {
        self.0.clone()
    }

    fn update(&mut self, mob: Mob) {
        self.0 = mob;
    }
}

impl Mobs for Server {
    fn mob(&self, id: EntityId) -> Option<Mob> {
        let (actor, mut mob) = (self.actor(id)?, Mob::new(self.entity(id)?));
        (mob.yaw, mob.name_tag, mob.age) = (actor.rotation.yaw, Name::new(&actor.name), actor.age);
        (mob.size, mob.color) = (actor.size.or(mob.size), actor.color.or(mob.color));
        Some(mob)
    }

    fn love(&self, id: EntityId) -> Love {
        self.actor(id).map(|actor| actor.love).filter(|love| love.ticks > 0).unwrap_or_default()
    }

    fn construct(&self, mob: Mob) -> Option<Box<dyn PendingMob>> {
        Some(Box::new(Unborn(mob)))
    }
}

impl MobsMut for Server {
    fn set_mob(&mut self, id: EntityId, mob: Mob) {
        let old_size = self.mob(id).and_then(|old| old.size);
        self.edit(id, |actor| {
            if let Some(size) = mob.size.filter(|_| mob.size != old_size && actor.died_at.is_none())
            {
                actor.health = Some(Health::full(f32::from(size).powi(2)));
            }
            (actor.dimension, actor.location) = (mob.info.dimension, mob.info.location);
            (actor.rotation.yaw, actor.name) = (mob.yaw, mob.name_tag.to_string());
            (actor.size, actor.color) = (mob.size, mob.color);
            actor.set_age(mob.age);
        });
    }

    fn set_love(&mut self, id: EntityId, love: Love) {
        self.edit(id, |actor| actor.love = love);
    }

    fn admit(&mut self, child: Box<dyn PendingMob>) -> Result<Option<EntityId>, Error> {
        Ok(self.spawn(child.mob().info).inspect(|&id| self.set_mob(id, child.mob())))
    }
}
