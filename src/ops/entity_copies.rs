//! Copies an entity into a structure, and makes a new one from the copy.

use super::items::{self, ItemSlot};
use super::{OpError, Ops};
use crate::definitions::structure::{EntityState, Growth, SavedEntity};
use crate::host::*;

impl SavedEntity {
    /// A copy of an entity, with the dynamic properties of `packs`. Its place is still the world's.
    pub(super) fn copy_of(world: &dyn World, packs: &[Name], id: EntityId) -> Option<Self> {
        let info = world.entity(id)?;
        let mut state = EntityState {
            rotation: world.motion().map(|motion| motion.rotation(id)),
            health: world.health(id).map(|health| Health { last_hit: None, ..health }),
            effects: world.effects().map_or_default(|all| all.active(id).to_vec()),
            growth: world.mobs().and_then(|mobs| mobs.mob(id)).as_ref().map(Growth::of),
            payload: world.entity_payload(id),
            ..EntityState::default()
        };
        if let Some(equipment) = world.equipment() {
            let worn = |&slot| Some((slot, equipment.item(id, slot)?));
            state.equipment = EquipmentSlot::ALL.iter().filter_map(worn).collect();
        }
        if let Some(states) = world.states() {
            let changed = |&attribute| {
                let Gauge { current, default, .. } = states.attribute(id, attribute)?;
                (current != default).then_some((attribute, current))
            };
            state.flags = Flag::ALL.iter().copied().filter(|&flag| states.flag(id, flag)).collect();
            state.attributes = Attribute::ALL.iter().filter_map(changed).collect();
            (state.fire_ticks, state.owner) = (states.fire_ticks(id), states.link(id, Link::Owner));
        }
        if let Some(behaviours) = world.behaviours() {
            let stored = |name: &Name| Some((name.clone(), behaviours.entity_property(id, name)?));
            let declared = info.kind.definition().property_defaults.keys();
            state.entity_properties = declared.filter_map(stored).collect();
            state.groups = behaviours.groups(id).to_vec();
        }
        if let Some(properties) = world.properties() {
            for pack in packs {
                let stored = |key: Name| {
                    let value = properties.property(Owner::Entity(id), pack, &key)?;
                    Some((pack.clone(), key, value))
                };
                let keys = properties.keys(Owner::Entity(id), pack);
                state.dynamic_properties.extend(keys.into_iter().filter_map(stored));
            }
        }
        Some(Self {
            kind: info.kind,
            location: info.location,
            name_tag: world.tags().map_or_default(|tags| Name::new(&tags.name_tag(id))),
            tags: world.tags().map_or_default(|tags| tags.of(id).to_vec()),
            inventory: items::stacks(world, ContainerId::Entity(id)).collect(),
            dropped: items::dropped(world, id),
            state,
        })
    }
}

impl Ops<'_> {
    /// Adds an entity like the saved one, at this place. `turn` gives its new yaw.
    pub(super) fn place_copy(
        &mut self,
        saved: &SavedEntity,
        (dimension, location): (DimensionId, Vec3),
        turn: impl Fn(f32) -> f32,
    ) -> Result<(), OpError> {
        let info = EntityInfo { kind: saved.kind.clone(), dimension, location };
        let Some(id) = self.spawn(info, "Loaded") else { return Ok(()) };
        // The groups come first, since they decide how large its inventory is.
        if !saved.state.groups.is_empty() {
            self.set_groups(id, saved.state.groups.clone(), saved.kind.clone())?;
        }
        self.restock(ContainerId::Entity(id), &saved.inventory);
        self.set_stack(ContainerId::Dropped(id), 0, saved.dropped.clone());
        if self.world.tags_mut().is_some() {
            self.set_name_tag(id, saved.name_tag.clone())?;
            saved.tags.iter().try_for_each(|tag| self.add_tag(id, tag.clone()).map(drop))?;
        }
        if let Some(Rotation { pitch, yaw }) = saved.state.rotation {
            // An entity that cannot be turned is still worth placing.
            _ = self.set_rotation(id, Rotation::new(pitch, turn(yaw)));
        }
        Ok(self.give_state(id, &saved.state)?)
    }

    fn give_state(&mut self, entity: EntityId, state: &EntityState) -> Result<(), MissingPart> {
        if let Some(growth @ Growth { size, age, color }) = state.growth
            && let Some(mob) = self.world.mobs().and_then(|mobs| mobs.mob(entity))
            && Growth::of(&mob) != growth
        {
            self.set_mob(entity, Mob { size, age, color, ..mob })?;
        }
        state.effects.iter().try_for_each(|&effect| self.set_effect(entity, effect))?;
        // After the size and the effects, since both change the greatest health.
        if let Some(health) = state.health.filter(|_| self.world.health(entity).is_some()) {
            self.store_health(entity, health);
        }
        for (slot, stack) in &state.equipment {
            self.set_slot(ItemSlot::Equipment(entity, *slot), Some(stack.clone()))?;
        }
        state.flags.iter().try_for_each(|&flag| self.set_flag(entity, flag, true))?;
        for &(attribute, value) in &state.attributes {
            self.set_attribute(entity, attribute, value)?;
        }
        if state.fire_ticks > 0 {
            self.ignite(entity, state.fire_ticks)?;
        }
        if state.owner.is_some() {
            self.set_link(entity, Link::Owner, state.owner)?;
        }
        for (name, value) in &state.entity_properties {
            self.set_entity_property(entity, name.clone(), value.clone())?;
        }
        for (pack, key, value) in &state.dynamic_properties {
            self.set_property(Owner::Entity(entity), pack, key, Some(value.clone()))?;
        }
        let payload = state.payload.clone();
        payload.map_or(Ok(()), |payload| self.write(Change::EntityPayload { entity, payload }))
    }
}
