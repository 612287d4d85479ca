//! Shows the game's components to the bridge.

use std::borrow::Cow;

use beforehand::host::catalog::{EffectType, Permutation};
use beforehand::host::*;
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::{Component, Entity, Schedule};

use super::game::{self, Body, Buffs, CORPSE_TICKS, Corpse, Saved, Terrain, Vitals};

pub struct Server {
    ecs: bevy_ecs::world::World,
    schedule: Schedule,
    /// Holds what packs save on the world itself.
    level: Entity,
}

impl Default for Server {
    fn default() -> Self {
        let mut ecs = bevy_ecs::world::World::new();
        ecs.init_resource::<Terrain>();
        let level = ecs.spawn(Saved::default()).id();
        Self { ecs, schedule: game::schedule(), level }
    }
}

/// The bits include the generation, so a removed entity's id is not given to another.
fn id_of(entity: Entity) -> EntityId {
    EntityId(entity.to_bits())
}

impl Server {
    fn get<T: Component>(&self, id: EntityId) -> Option<&T> {
        self.ecs.get(Entity::try_from_bits(id.0)?)
    }

    fn get_mut<T: Component<Mutability = Mutable>>(&mut self, id: EntityId) -> Option<&mut T> {
        Some(self.ecs.get_mut::<T>(Entity::try_from_bits(id.0)?)?.into_inner())
    }

    fn edit_buffs(&mut self, id: EntityId, edit: impl FnOnce(&mut Buffs, Option<&mut Vitals>)) {
        let mut affected = self.ecs.query::<(&mut Buffs, Option<&mut Vitals>)>();
        if let Some(entity) = Entity::try_from_bits(id.0)
            && let Ok((mut buffs, vitals)) = affected.get_mut(&mut self.ecs, entity)
        {
            edit(&mut buffs, vitals.map(|vitals| vitals.into_inner()));
        }
    }

    fn holder(&self, owner: Owner) -> EntityId {
        match owner {
            Owner::World => id_of(self.level),
            Owner::Entity(id) => id,
        }
    }
}

impl World for Server {
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        let Body { kind, dimension, position } = self.get(id)?;
        Some(EntityInfo { kind: kind.clone(), dimension: *dimension, location: *position })
    }

    fn entities(&self, dimension: DimensionId, _: Option<Aabb>, visit: &mut dyn FnMut(EntityId)) {
        let Some(mut bodies) = self.ecs.try_query::<(Entity, &Body)>() else { return };
        let there = bodies.iter(&self.ecs).filter(|(_, body)| body.dimension == dimension);
        there.for_each(|(entity, _)| visit(id_of(entity)));
    }

    fn health(&self, id: EntityId) -> Option<Health> {
        self.get(id).map(|Vitals(health)| *health)
    }

    fn blocks(&self) -> Option<&dyn Blocks> {
        Some(self)
    }

    fn effects(&self) -> Option<&dyn Effects> {
        Some(self)
    }

    fn properties(&self) -> Option<&dyn Properties> {
        Some(self)
    }
}

impl WorldMut for Server {
    fn set_health(&mut self, id: EntityId, health: Health) {
        let Some(Vitals(stored)) = self.get_mut(id) else { return };
        let dies = std::mem::replace(stored, health).is_alive() && !health.is_alive();
        if dies && self.get(id).is_some_and(|body: &Body| !body.kind.is_player()) {
            self.ecs.entity_mut(Entity::from_bits(id.0)).insert(Corpse(0));
        }
    }

    fn begin_tick(&mut self, _: u64) {
        self.schedule.run(&mut self.ecs);
    }

    fn blocks_mut(&mut self) -> Option<&mut dyn BlocksMut> {
        Some(self)
    }

    fn effects_mut(&mut self) -> Option<&mut dyn EffectsMut> {
        Some(self)
    }

    fn lifecycle(&mut self) -> Option<&mut dyn Lifecycle> {
        Some(self)
    }

    fn properties_mut(&mut self) -> Option<&mut dyn PropertiesMut> {
        Some(self)
    }
}

impl Lifecycle for Server {
    fn spawn(&mut self, EntityInfo { kind, dimension, location }: EntityInfo) -> Option<EntityId> {
        let max_health = kind.max_health();
        let body = Body { kind, dimension, position: location };
        let mut entity = self.ecs.spawn((body, Buffs::default(), Saved::default()));
        if let Some(max) = max_health {
            entity.insert(Vitals(Health::full(max)));
        }
        Some(id_of(entity.id()))
    }

    fn despawn(&mut self, id: EntityId) {
        Entity::try_from_bits(id.0).map(|entity| self.ecs.despawn(entity));
    }

    fn take_expired(&mut self) -> Vec<EntityId> {
        let mut corpses = self.ecs.query::<(Entity, &Corpse)>();
        let old = corpses.iter(&self.ecs).filter(|(_, Corpse(age))| *age >= CORPSE_TICKS);
        old.map(|(entity, _)| id_of(entity)).collect()
    }
}

impl Blocks for Server {
    fn block(&self, at: BlockAt) -> Option<Permutation> {
        let Terrain(terrain) = self.ecs.resource();
        let is_inside = self.dimension(at.dimension)?.heights.contains(&at.pos.y);
        is_inside.then(|| terrain.get(&at).cloned().unwrap_or_default())
    }
}

impl BlocksMut for Server {
    fn set_block(&mut self, at: BlockAt, block: Permutation) {
        self.ecs.resource_mut::<Terrain>().0.insert(at, block);
    }
}

impl Effects for Server {
    fn active(&self, id: EntityId) -> Cow<'_, [Effect]> {
        self.get(id).map_or_default(|Buffs(buffs)| buffs[..].into())
    }
}

impl EffectsMut for Server {
    fn set_effect(&mut self, id: EntityId, effect: Effect) {
        self.edit_buffs(id, |buffs, vitals| buffs.start(effect, vitals));
    }

    fn remove_effect(&mut self, id: EntityId, kind: EffectType) {
        self.edit_buffs(id, |buffs, vitals| buffs.end(|buff| buff.kind == kind, vitals));
    }

    fn take_pulses(&mut self) -> Vec<(EntityId, Effect)> {
        let mut pulses = Vec::new();
        for (entity, Buffs(buffs)) in self.ecs.query::<(Entity, &Buffs)>().iter(&self.ecs) {
            let due = buffs.iter().filter(|buff| buff.is_due());
            pulses.extend(due.map(|&buff| (id_of(entity), buff)));
        }
        pulses
    }
}

impl Properties for Server {
    fn property(&self, owner: Owner, pack: &str, key: &str) -> Option<Property> {
        self.get::<Saved>(self.holder(owner))?.0.get(pack)?.get(key).cloned()
    }

    fn keys(&self, owner: Owner, pack: &str) -> Vec<Name> {
        let saved = self.get(self.holder(owner)).and_then(|Saved(packs)| packs.get(pack));
        saved.into_iter().flat_map(|saved| saved.keys().cloned()).collect()
    }
}

impl PropertiesMut for Server {
    fn set_property(&mut self, owner: Owner, pack: &str, key: &str, value: Option<Property>) {
        let Some(Saved(packs)) = self.get_mut(self.holder(owner)) else { return };
        let saved = packs.entry(pack.to_owned()).or_default();
        match value {
            Some(value) => saved.insert(Name::new(key), value),
            None => saved.remove(key),
        };
    }
}
