//! Entity files.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::components::{Components, Routine, is_unmodelled};
use super::event::Response;
use super::filter::Filter;
use super::json::{self, Notes};
use super::projectile::Projectile;
use super::sensor::Trigger;
use super::{PackDefinitions, PropertySpec};
use crate::host::catalog::{EntityDefinition, EntityType};
use crate::host::{Datum, EntityId, Name, World};
use crate::limits::{MAX_CONTAINER_SLOTS, MAX_HITBOX_SIDE};
use crate::{Error, ErrorKind};

const HEALTH: &str = "minecraft:health";

/// What an entity's file says.
pub(crate) struct EntityFile {
    id: Name,
    summonable: bool,
    base: Layer,
    pub(crate) groups: FxHashMap<Name, Layer>,
    pub(crate) events: FxHashMap<Name, Response>,
    pub properties: FxHashMap<Name, PropertySpec>,
    unmodelled: Option<Error>,
}

/// The entity's own components, or those of one group.
pub(crate) struct Layer {
    components: Value,
    /// The same, as entity types carry them.
    data: Vec<(Name, Datum)>,
    pub typed: Components,
    pub sensor: Option<Vec<Trigger>>,
    pub projectile: Option<Projectile>,
    pub cannot_be_attacked: bool,
    /// Whom it attacks even though they cannot be attacked.
    pub ignores: Option<Filter>,
}

impl Layer {
    fn read(components: &Value, notes: &mut Notes) -> Self {
        let health = &components[HEALTH]["value"];
        if !health.is_null() && json::range(health).is_none() {
            notes.invalid(
                HEALTH,
                format!("a health must be a number or a range, not {health}; it is ignored"),
            );
        }
        let triggers = |sensor: &Value| {
            // Files from before 1.10 list the triggers in the component's place.
            let triggers = if sensor.is_array() { sensor } else { &sensor["triggers"] };
            json::list(triggers).iter().filter_map(|json| Trigger::read(json, notes)).collect()
        };
        Self {
            sensor: components.get("minecraft:damage_sensor").map(triggers),
            projectile: components
                .get("minecraft:projectile")
                .map(|json| Projectile::read(json, notes)),
            cannot_be_attacked: components.get("minecraft:cannot_be_attacked").is_some(),
            ignores: components
                .get("minecraft:ignore_cannot_be_attacked")
                .map(|component| Filter::read(&component["filters"], notes)),
            typed: Components::read(components, notes),
            components: components.clone(),
            data: json::members(components)
                .map(|(id, json)| (Name::new(id), json::datum(json)))
                .collect(),
        }
    }
}

pub(crate) fn read(pack: &mut PackDefinitions, path: &str, file: &Value, notes: &mut Notes) {
    let Some((id, body)) = notes.identified(file, "minecraft:entity") else { return };
    let description = &body["description"];
    let mut entity = EntityFile {
        summonable: description["is_summonable"].as_bool().unwrap_or(true),
        base: Layer::read(&body["components"], notes),
        groups: json::members(&body["component_groups"])
            .map(|(name, group)| (Name::new(name), Layer::read(group, notes)))
            .collect(),
        properties: json::members(&description["properties"])
            .filter_map(|(name, json)| {
                Some((Name::new(name), PropertySpec::read(name, json, notes)?))
            })
            .collect(),
        events: FxHashMap::default(),
        unmodelled: None,
        id,
    };
    entity.events = json::members(&body["events"])
        .map(|(name, event)| (Name::new(name), Response::read(event, &entity, notes)))
        .collect();
    entity.unmodelled = entity.name_unmodelled(path);
    pack.catalog.add_entity(entity.kind(&[]));
    pack.entities.insert(entity.id.clone(), entity);
}

impl EntityFile {
    pub(crate) fn guards_hurts(&self) -> bool {
        self.all_layers().any(|layer| layer.sensor.is_some() || layer.cannot_be_attacked)
    }

    pub(crate) fn has_triggers(&self) -> bool {
        self.all_layers().any(|layer| layer.typed.has_triggers())
    }

    fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        self.groups.values().chain([&self.base])
    }

    /// The warning to give when such an entity is in the world, if some of its components do nothing.
    pub fn unmodelled(&self) -> Option<&Error> {
        self.unmodelled.as_ref()
    }

    fn name_unmodelled(&self, path: &str) -> Option<Error> {
        let is_player = self.id == "minecraft:player";
        let ids = self.all_layers().flat_map(|layer| &layer.data).map(|(id, _)| id.as_str());
        let ids: BTreeSet<_> = ids.filter(|id| is_unmodelled(id, is_player)).collect();
        let list = (!ids.is_empty()).then(|| Vec::from_iter(ids).join(", "))?;
        let message = format!("these components of {} do nothing here: {list}", self.id);
        let hint = format!("they are in {path}; in the game they can change what happens");
        Some(Error::new(ErrorKind::Unmodelled, message).with_hint(hint))
    }

    /// What an entity's components do as time passes, by component.
    pub fn routines(&self, world: &dyn World, id: EntityId) -> Vec<(&'static str, Arc<[Routine]>)> {
        let mut all: Vec<_> =
            self.layers_of(world, id).flat_map(|layer| &layer.typed.routines).cloned().collect();
        // The sort is stable, so the layer that wins stays first.
        all.sort_by_key(|(id, _)| Routine::order(id));
        all.dedup_by_key(|(id, _)| *id);
        all
    }

    /// The layers that apply with these groups, the one that wins first.
    fn layers(&self, groups: impl AsRef<[Name]>) -> impl Iterator<Item = &Layer> {
        let newest_first = (0..groups.as_ref().len()).rev();
        newest_first.filter_map(move |at| self.groups.get(&groups.as_ref()[at])).chain([&self.base])
    }

    /// The layers that apply to an entity, the one that wins first.
    pub(crate) fn layers_of(
        &self,
        world: &dyn World,
        id: EntityId,
    ) -> impl Iterator<Item = &Layer> {
        self.layers(groups_of(world, id))
    }

    /// A component of an entity, as its JSON.
    pub(crate) fn component(&self, world: &dyn World, id: EntityId, name: &str) -> Option<&Value> {
        self.component_with(&groups_of(world, id), name)
    }

    pub(crate) fn component_with(&self, groups: &[Name], name: &str) -> Option<&Value> {
        self.layers(groups).find_map(|layer| layer.components.get(name))
    }

    pub fn has_event(&self, name: &str) -> bool {
        self.events.contains_key(name)
    }

    /// Whether a group brings health of its own, which refills the entity as the group is added.
    pub fn gives_health(&self, group: &str) -> bool {
        self.groups.get(group).is_some_and(|layer| layer.components.get(HEALTH).is_some())
    }

    /// The health that an entity with these groups starts with, and the most that it can have.
    pub fn health(&self, groups: &[Name]) -> Option<(f32, f32)> {
        let health = self.component_with(groups, HEALTH)?;
        let (start, most) = (json::range(&health["value"]).map(|it| it.0), health["max"].as_f64());
        let start = start.or(most).unwrap_or(20.0).clamp(0.0, f32::MAX.into());
        Some((start as f32, most.unwrap_or(0.0).clamp(start, f32::MAX.into()) as f32))
    }

    /// The entity's type as it is with these groups.
    pub fn kind(&self, groups: &[Name]) -> EntityType {
        let component = |name| self.component_with(groups, name).unwrap_or(&Value::Null);
        let plain = EntityDefinition::new(&self.id);
        let scale = component("minecraft:scale")["value"].as_f64().unwrap_or(1.0);
        let side = |name: &str, default: f32| {
            let side = component("minecraft:collision_box")[name].as_f64();
            (side.map_or(default, |side| side as f32) * scale as f32).clamp(0.0, MAX_HITBOX_SIDE)
        };
        let mut components = BTreeMap::new();
        for (id, fields) in self.layers(groups).flat_map(|layer| &layer.data) {
            components.entry(id.clone()).or_insert_with(|| fields.clone());
        }
        let inventory_size = if self.id == "minecraft:player" {
            // The game gives players theirs, whatever the file says.
            EntityType::vanilla(&self.id).and_then(|player| player.definition().inventory_size)
        } else {
            let slots = |json: &Value| json["inventory_size"].as_f64().unwrap_or(5.0) as usize;
            let inventory = self.component_with(groups, "minecraft:inventory");
            inventory.map(|json| slots(json).min(MAX_CONTAINER_SLOTS))
        };
        let defaults =
            self.properties.iter().map(|(name, spec)| (name.clone(), spec.default.clone()));
        EntityType::custom(EntityDefinition {
            max_health: self.health(groups).map(|(_, most)| most),
            width: side("width", plain.width),
            height: side("height", plain.height),
            families: json::names(&component("minecraft:type_family")["family"]),
            inventory_size,
            // The files of today's villagers say that they cannot be summoned, but they can.
            summonable: self.summonable
                || EntityType::vanilla(&self.id).is_some_and(|_| self.id.ends_with("villager_v2")),
            components,
            property_defaults: defaults.collect(),
            ..plain
        })
    }
}

fn groups_of(world: &dyn World, id: EntityId) -> Cow<'_, [Name]> {
    world.behaviours().map_or_default(|part| part.groups(id))
}
