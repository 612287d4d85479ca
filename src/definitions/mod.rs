//! What the JSON of packs defines: entities, blocks, items and loot tables.

mod block;
pub(crate) mod components;
mod entity;
mod event;
mod filter;
mod item;
pub(crate) mod item_use;
mod json;
mod light;
pub(crate) mod liquid;
pub(crate) mod loot;
mod molang;
pub(crate) mod projectile;
mod property;
pub(crate) mod sensor;
pub(crate) mod structure;

use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use self::block::BlockFile;
pub(crate) use self::entity::EntityFile;
pub(crate) use self::event::{EventCall, Firing};
pub(crate) use self::filter::Scene;
pub(crate) use self::json::{Notes, datum as json_datum, names as json_names};
use self::loot::Table;
pub(crate) use self::property::{Misfit, PropertySpec};
use crate::host::catalog::{Catalog, ComponentGroups, EntityType, Permutation};
use crate::host::{Datum, EntityId, Name, Random, World};

/// The custom components of a block or an item, each with its parameters.
type CustomComponents = Vec<(Name, Datum)>;

/// Reads one file, given its path inside the pack.
type ReadDefinition = fn(&mut PackDefinitions, &str, &Value, &mut Notes);

/// What one pack defines. It never changes once it is read, so bridges share it.
#[derive(Default)]
pub(crate) struct PackDefinitions {
    catalog: Catalog,
    entities: FxHashMap<Name, EntityFile>,
    blocks: FxHashMap<Name, BlockFile>,
    items: FxHashMap<Name, CustomComponents>,
    item_uses: FxHashMap<Name, item_use::ItemUse>,
    loot: FxHashMap<Name, Table>,
    camera_presets: Vec<Name>,
}

impl PackDefinitions {
    /// The folders that hold definitions, in the order in which they are to be read.
    pub const FOLDERS: [(&str, ReadDefinition); 6] = [
        ("entities", entity::read),
        ("blocks", block::read),
        // After the blocks, since an item file replaces the item that a block comes with.
        ("items", item::read),
        ("loot_tables", loot::read),
        ("cameras", read_camera_preset),
        ("dimensions", name_dimension),
    ];

    fn is_empty(&self) -> bool {
        self.entities.is_empty()
            && self.blocks.is_empty()
            && self.items.is_empty()
            && self.loot.is_empty()
            && self.camera_presets.is_empty()
    }
}

impl ComponentGroups for Vec<Arc<PackDefinitions>> {
    fn entity_with(&self, id: &str, groups: &[Name]) -> Option<EntityType> {
        Some(self.iter().rev().find_map(|pack| pack.entities.get(id))?.kind(groups))
    }
}

fn read_camera_preset(pack: &mut PackDefinitions, _: &str, file: &Value, _: &mut Notes) {
    let id = file["minecraft:camera_preset"]["identifier"].as_str();
    pack.camera_presets.extend(id.map(Name::namespaced));
}

fn name_dimension(_: &mut PackDefinitions, _: &str, file: &Value, notes: &mut Notes) {
    if let Some((id, _)) = notes.identified(file, "minecraft:dimension") {
        let message =
            format!("dimension files are not modelled, so this one has no effect on {id}");
        notes.unmodelled(&id, message);
    }
}

/// What the loaded packs define. A later pack's file replaces an earlier one's whole.
#[derive(Default)]
pub(crate) struct Definitions {
    /// The vanilla types, with those of the host and of the loaded packs.
    pub catalog: Catalog,
    packs: Vec<Arc<PackDefinitions>>,
    guards_hurts: bool,
    has_entities: bool,
    has_triggers: bool,
    /// How many times a filter has left something to chance.
    filter_draws: Cell<u64>,
}

impl Definitions {
    /// The host's own types, and what `packs` define.
    pub fn new(host: Option<&Catalog>, mut packs: Vec<Arc<PackDefinitions>>) -> Self {
        packs.retain(|pack| !pack.is_empty());
        let mut catalog = host.cloned().unwrap_or_default();
        packs.iter().for_each(|pack| catalog.extend(&pack.catalog));
        catalog.groups = Some(Arc::new(packs.clone()));
        let entities = || packs.iter().flat_map(|pack| pack.entities.values());
        Self {
            catalog,
            guards_hurts: entities().any(EntityFile::guards_hurts),
            has_entities: entities().next().is_some(),
            has_triggers: entities().any(EntityFile::has_triggers),
            filter_draws: Cell::default(),
            packs,
        }
    }

    fn find<'a, T>(&'a self, pick: impl Fn(&'a PackDefinitions) -> Option<T>) -> Option<T> {
        self.packs.iter().rev().find_map(|pack| pick(pack))
    }

    /// The file of an entity type, by its id with the namespace.
    pub fn entity(&self, id: &str) -> Option<&EntityFile> {
        self.find(|pack| pack.entities.get(id))
    }

    /// The file of an entity's type.
    pub fn file_of(&self, world: &dyn World, entity: EntityId) -> Option<&EntityFile> {
        self.entity(&world.entity(entity)?.kind.definition().id)
    }

    /// Whether any pack defines an entity.
    #[inline]
    pub fn has_entities(&self) -> bool {
        self.has_entities
    }

    /// Whether any entity has a component such as `minecraft:on_hurt`.
    #[inline]
    pub fn has_triggers(&self) -> bool {
        self.has_triggers
    }

    /// The component that `pick` finds in the entity's file, from the layer that wins.
    pub fn active<'a, T>(
        &'a self,
        world: &dyn World,
        entity: EntityId,
        pick: impl Fn(&'a components::Components) -> Option<T>,
    ) -> Option<T> {
        let file = self.has_entities.then(|| self.file_of(world, entity))??;
        file.layers_of(world, entity).find_map(|layer| pick(&layer.typed))
    }

    /// A generator for one draw of a filter. A guard cannot write, so it cannot use the world's.
    fn filter_dice(&self, world: &dyn World) -> Random {
        let draw = self.filter_draws.replace(self.filter_draws.get() + 1);
        let mut hasher = std::hash::DefaultHasher::new();
        (world.settings().map(|settings| settings.seed()), draw).hash(&mut hasher);
        Random::new(hasher.finish().cast_signed())
    }

    fn block(&self, block: &Permutation) -> Option<&BlockFile> {
        self.find(|pack| pack.blocks.get(&block.block_type().definition().id))
    }

    /// The first thing that `pick` finds among the custom components of a block or an item. They come
    /// with their parameters, and those of a permutation before the block's own.
    pub fn custom_component<'a, T>(
        &'a self,
        owner: &Datum,
        world: &dyn World,
        mut pick: impl FnMut(&'a Name, &'a Datum) -> Option<T>,
    ) -> Option<T> {
        let mut among = |all: &'a CustomComponents| {
            all.iter().find_map(|(name, parameters)| pick(name, parameters))
        };
        let block = match owner {
            Datum::Item(stack) => {
                return among(self.find(|pack| pack.items.get(&stack.kind.definition().id))?);
            }
            Datum::Block(at) => &world.blocks()?.block(*at)?,
            Datum::Permutation(block) => block,
            _ => return None,
        };
        self.block(block)?.custom_components(block).find_map(among)
    }

    /// The shortest fall onto a block that raises `onEntityFallOn`, if any does.
    pub fn min_fall_distance(&self, block: &Permutation) -> Option<f64> {
        self.block(block)?.min_fall_distance(block)
    }

    /// The degrees that a block's file adds to the way that a player faces as they place it.
    pub fn placement_turn(&self, block: &Permutation) -> f32 {
        self.block(block).map_or(0.0, |file| file.placement_turn)
    }

    /// Whether a pack has a camera preset, by its id with the namespace.
    pub fn has_camera_preset(&self, id: &Name) -> bool {
        self.packs.iter().any(|pack| pack.camera_presets.contains(id))
    }

    /// How often a block gets `onTick`.
    pub fn ticking(&self, block: &Permutation) -> Option<block::Ticking> {
        self.block(block)?.ticking(block)
    }
}
