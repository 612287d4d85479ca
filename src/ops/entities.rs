//! Spawning and removal, health, effects, states, and what an entity's file lets its events change.

use super::Ops;
use crate::host::catalog::{EffectType, EntityType};
use crate::host::*;

/// How much of an entity's greatest health it owes to Health Boost.
pub(crate) fn extra_health(world: &dyn World, entity: EntityId) -> f32 {
    let boost = world.effects().and_then(|all| all.effect(entity, EffectType::HEALTH_BOOST));
    boost.map_or(0.0, |boost| boost.extra_health())
}

/// Whether an entity has Fire Resistance or `minecraft:fire_immune`.
pub(crate) fn resists_fire(world: &dyn World, entity: EntityId) -> bool {
    world.effects().and_then(|all| all.effect(entity, EffectType::FIRE_RESISTANCE)).is_some()
        || world.entity(entity).is_some_and(|body| {
            body.kind.component("minecraft:fire_immune").is_some_and(|it| *it != false.into())
        })
}

impl Ops<'_> {
    /// Adds an entity; `cause` is an `EntityInitializationCause`. Gives `None` if the world refuses.
    pub fn spawn(&mut self, info: EntityInfo, cause: &'static str) -> Option<EntityId> {
        let entity = self.world.lifecycle()?.spawn(info.clone())?;
        self.log.record_write(|| Change::Spawned { entity, info: info.clone() });
        self.follow_components(entity, &info.kind);
        self.announce_spawn(entity, cause);
        Some(entity)
    }

    pub fn announce_spawn(&mut self, entity: EntityId, cause: &'static str) {
        self.log.record(Event::new("entitySpawn").with("entity", entity).with("cause", cause));
    }

    /// Takes an entity of this type out of the world.
    pub fn despawn(&mut self, entity: EntityId, kind: EntityType) -> Result<(), MissingPart> {
        self.world.lifecycle().needs("Lifecycle")?.despawn(entity);
        self.log.record(Change::Removed { entity, kind });
        Ok(())
    }

    /// Stores `health` with `current` as its new value, which `entityHealthChanged` shows as it is,
    /// even below 0.
    #[inline]
    pub fn set_health(&mut self, entity: EntityId, mut health: Health, current: f32) {
        let old = std::mem::replace(&mut health.current, current.max(0.0));
        self.store_health(entity, health);
        if current != old {
            self.log.record(Change::Health { entity, old, new: current });
        }
    }

    /// Stores `health`, and raises no event.
    #[inline]
    pub fn store_health(&mut self, entity: EntityId, health: Health) {
        self.world.set_health(entity, health);
        self.log.record_write(|| Change::HealthStored { entity, health });
    }

    pub fn set_effect(&mut self, entity: EntityId, effect: Effect) -> Result<(), MissingPart> {
        self.write(Change::EffectAdded { entity, effect })
    }

    /// Takes away one kind of effect, or with `None` all of them. Says whether the entity had any.
    pub fn remove_effects(
        &mut self,
        entity: EntityId,
        only: Option<EffectType>,
    ) -> Result<bool, MissingPart> {
        let mut active = self.world.effects_mut().needs("EffectsMut")?.active(entity).to_vec();
        active.retain(|effect| only.is_none_or(|kind| kind == effect.kind));
        for effect in &active {
            self.write(Change::EffectRemoved { entity, kind: effect.kind })?;
        }
        Ok(!active.is_empty())
    }

    pub fn set_flag(&mut self, entity: EntityId, flag: Flag, on: bool) -> Result<(), MissingPart> {
        let was_on = self.world.states().is_some_and(|all| all.flag(entity, flag));
        self.write(Change::Flag { entity, flag, on })?;
        if flag == Flag::Sneaking && on != was_on {
            let name = if on { "entityStartSneaking" } else { "entityStopSneaking" };
            self.log.record(Event::new(name).with("entity", entity));
        }
        Ok(())
    }

    /// Lights an entity, and says whether it caught fire. A fire that has longer to burn is not cut short.
    pub fn ignite(&mut self, entity: EntityId, ticks: u32) -> Result<bool, MissingPart> {
        let resists = resists_fire(self.world, entity);
        let states = self.world.states_mut().needs("StatesMut")?;
        if ticks == 0 || resists || states.flag(entity, Flag::InWater) {
            return Ok(false);
        }
        let ticks = ticks.max(states.fire_ticks(entity));
        self.write(Change::Fire { entity, ticks }).map(|()| true)
    }

    pub fn extinguish(&mut self, entity: EntityId) -> Result<(), MissingPart> {
        self.write(Change::Fire { entity, ticks: 0 })
    }

    pub fn set_attribute(
        &mut self,
        entity: EntityId,
        attribute: Attribute,
        value: f32,
    ) -> Result<(), MissingPart> {
        self.write(Change::Attribute { entity, attribute, value })
    }

    pub fn set_link(
        &mut self,
        entity: EntityId,
        link: Link,
        to: Option<EntityId>,
    ) -> Result<(), MissingPart> {
        self.write(Change::Link { entity, link, to })
    }

    pub fn set_groups(
        &mut self,
        entity: EntityId,
        groups: Vec<Name>,
        kind: EntityType,
    ) -> Result<(), MissingPart> {
        self.state.ticking_entities.insert(entity);
        self.write(Change::Groups { entity, groups, kind: kind.clone() })?;
        self.follow_components(entity, &kind);
        Ok(())
    }

    /// Sets the tick at which a component's timer ends, or with `None` forgets it.
    pub fn set_component_timer(
        &mut self,
        entity: EntityId,
        name: &Name,
        end: Option<u64>,
    ) -> Result<(), MissingPart> {
        let stored = |world: &dyn World| {
            world.behaviours().and_then(|all| all.component_timer(entity, name))
        };
        if self.world.entity(entity).is_none() || stored(self.world) == end {
            return Ok(());
        }
        self.write(Change::ComponentTimer { entity, name: name.clone(), end })?;
        (stored(self.world) == end).then_some(()).needs("BehavioursMut::set_component_timer")
    }

    pub fn set_entity_property(
        &mut self,
        entity: EntityId,
        name: Name,
        value: Property,
    ) -> Result<(), MissingPart> {
        self.write(Change::EntityProperty { entity, name, value })
    }

    /// Leaves an event to the host, for an entity that no loaded pack defines.
    pub fn run_host_event(&mut self, entity: EntityId, event: Name) -> Result<(), MissingPart> {
        self.write(Change::EntityEvent { entity, event })
    }

    /// Stores a dynamic property of the world or of an entity, or with `None` deletes it.
    pub fn set_property(
        &mut self,
        owner: Owner,
        pack: &str,
        key: &str,
        value: Option<Property>,
    ) -> Result<(), MissingPart> {
        let properties = self.world.properties_mut().needs("PropertiesMut")?;
        properties.set_property(owner, pack, key, value.clone());
        // Packs write these every tick, so the names are copied only if someone reads the log.
        self.log.record_write(|| Change::Property {
            owner,
            pack: Name::new(pack),
            key: Name::new(key),
            value,
        });
        Ok(())
    }
}
