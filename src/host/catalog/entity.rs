//! Entity types.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::handle::{self, Definition, Handle, Vanilla};
use crate::host::{Datum, Name, Property};
use crate::tsv::{self, Row};

static VANILLA: LazyLock<Vanilla<EntityDefinition>> =
    LazyLock::new(|| Vanilla::new(tsv::rows(include_str!("entities.tsv")).map(read)));

fn read(mut row: Row) -> EntityDefinition {
    let id = row.text();
    EntityDefinition {
        id: Name::fixed(id),
        components: super::entity_components::of(id),
        property_defaults: super::vanilla_properties(id)
            .map(|(name, values)| (name, values.default_value()))
            .collect(),
        max_health: row.optional_number(),
        width: row.number(),
        height: row.number(),
        families: handle::names(row.text()),
        inventory_size: row.optional_number(),
        summonable: row.text() != "1",
    }
}

/// The facts about an entity type. Those of vanilla mobs describe an adult.
#[derive(Clone, Debug)]
pub struct EntityDefinition {
    /// With its namespace.
    pub id: Name,
    /// `None` for what has no health, such as an arrow.
    pub max_health: Option<f32>,
    /// The width and depth of its hitbox, in blocks.
    pub width: f32,
    /// The height of its hitbox, in blocks.
    pub height: f32,
    /// Its type families, such as `monster` and `undead`.
    pub families: Vec<Name>,
    /// Whether scripts and commands can spawn it.
    pub summonable: bool,
    /// The components in its file, by id, each as its JSON. Vanilla types list those that
    /// scripts can ask for, with only the fields that are modelled.
    pub components: BTreeMap<Name, Datum>,
    /// The entity properties that its file declares, each with its default.
    pub property_defaults: BTreeMap<Name, Property>,
    /// The slots of its inventory, if it has one. A vanilla mount has them once it is tamed.
    pub inventory_size: Option<usize>,
}

impl EntityDefinition {
    /// An entity whose file has no components: no health, no families, and a player's hitbox.
    pub fn new(id: &str) -> Self {
        let id = Name::namespaced(id);
        Self {
            id,
            max_health: None,
            width: 0.6,
            height: 1.8,
            families: Vec::new(),
            summonable: true,
            components: BTreeMap::new(),
            property_defaults: BTreeMap::new(),
            inventory_size: None,
        }
    }
}

impl Definition for EntityDefinition {
    fn id(&self) -> &Name {
        &self.id
    }
}

/// A kind of entity, such as `minecraft:cow`. Types with one id are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EntityType(Handle<EntityDefinition>);

impl EntityType {
    /// Finds a vanilla entity type by its id, with or without `minecraft:`.
    pub fn vanilla(id: &str) -> Option<Self> {
        VANILLA.get(id).map(Self)
    }

    /// Every vanilla entity type, with those that cannot be summoned, such as `minecraft:item`.
    pub fn all() -> impl Iterator<Item = Self> {
        VANILLA.all().map(Self)
    }

    /// An entity type that a pack or a host defines.
    pub fn custom(definition: EntityDefinition) -> Self {
        Self(Handle::Custom(Arc::new(definition)))
    }

    /// All that is known about it.
    #[inline]
    pub fn definition(&self) -> &EntityDefinition {
        &self.0
    }

    /// Its id, with the namespace.
    #[inline]
    pub fn id(&self) -> Name {
        self.0.id.clone()
    }

    /// Whether it is `minecraft:player`.
    #[inline]
    pub fn is_player(&self) -> bool {
        self.0.id == "minecraft:player"
    }

    /// Whether it is one of the two types that only come about in a way of their own.
    pub(crate) fn is_player_or_item(&self) -> bool {
        self.is_player() || self.0.id == "minecraft:item"
    }

    /// See [`EntityDefinition::max_health`].
    pub fn max_health(&self) -> Option<f32> {
        self.0.max_health
    }

    /// See [`EntityDefinition::families`].
    pub(crate) fn families(&self) -> &[Name] {
        &self.0.families
    }

    /// Whether it comes from this crate's table, rather than from a pack or a host.
    pub(crate) fn is_built_in(&self) -> bool {
        matches!(self.0, Handle::Vanilla(_))
    }

    /// Whether it has a component; `None` if it is built in and the table does not say.
    pub(crate) fn has_component(&self, id: &str) -> Option<bool> {
        let is_known = !self.is_built_in() || super::entity_components::is_listed(id);
        is_known.then(|| self.component(id).is_some())
    }

    /// One of its [components](EntityDefinition::components), by its id with the namespace.
    pub fn component(&self, id: &str) -> Option<&Datum> {
        self.0.components.get(id)
    }

    /// Whether `family` is one of its [families](EntityDefinition::families).
    pub fn is_in_family(&self, family: &str) -> bool {
        self.0.families.iter().any(|own| own == family)
    }

    /// The sizes that it comes in, smallest first: 1, 2 and 4 for the cubes, and none for the rest.
    pub fn sizes(&self) -> &'static [u8] {
        match self.0.id.as_str() {
            "minecraft:slime" | "minecraft:magma_cube" | "minecraft:sulfur_cube" => &[1, 2, 4],
            _ => &[],
        }
    }

    /// Whether it is a living thing other than a player. Items and orbs have health too.
    pub(crate) fn is_mob(&self) -> bool {
        let is_thing =
            self.is_in_family("inanimate") || self.is_built_in() && self.families().is_empty();
        self.max_health().is_some() && !self.is_player() && !is_thing
    }

    /// Whether it can have this value of `minecraft:color`.
    pub(crate) fn has_color(&self, color: u8) -> bool {
        color < 16 && self.component("minecraft:color").is_some()
    }

    /// See [`EntityDefinition::width`].
    pub fn width(&self) -> f32 {
        self.0.width
    }

    /// See [`EntityDefinition::height`].
    pub fn height(&self) -> f32 {
        self.0.height
    }

    /// How far its eyes are above its feet: 1.62 for a player, otherwise taken as 85% of its height.
    pub fn eye_height(&self) -> f32 {
        if self.is_player() { 1.62 } else { self.0.height * 0.85 }
    }
}
