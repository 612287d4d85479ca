//! Block types.

use std::iter;
use std::sync::{Arc, LazyLock};

use super::handle::{self, Definition, Handle, Vanilla};
use super::state::{self, StateDefinition};
use crate::host::Name;
use crate::tsv::{self, Row};

/// Kept out of the table so that an empty world never reads it.
static AIR: BlockDefinition = BlockDefinition {
    id: Name::fixed("minecraft:air"),
    localization_key: Name::fixed("tile.air.name"),
    resistance: 0.0,
    hardness: 0.0,
    shape: BlockShape::Air,
    holds_water: false,
    has_properties: false,
    container_slots: None,
    needs_tool: false,
    drop: None,
    states: Vec::new(),
    tags: Vec::new(),
};

static VANILLA: LazyLock<Vanilla<BlockDefinition>> =
    LazyLock::new(|| Vanilla::new(tsv::rows(include_str!("blocks.tsv")).map(read)));

fn read(mut row: Row) -> BlockDefinition {
    let state = |at| state::VANILLA[tsv::number::<usize>(at)].clone();
    BlockDefinition {
        id: Name::fixed(row.text()),
        localization_key: Name::fixed(row.text()),
        resistance: row.number(),
        hardness: row.number(),
        shape: match row.text() {
            "liquid" => BlockShape::Liquid,
            "passable" => BlockShape::Passable,
            "partial" => BlockShape::Partial,
            _ => BlockShape::Solid,
        },
        holds_water: row.text() == "1",
        has_properties: false,
        container_slots: None,
        needs_tool: row.text() == "1",
        drop: row.optional_text().map(Name::fixed),
        states: row.text().split_ascii_whitespace().map(state).collect(),
        tags: handle::names(row.text()),
    }
}

/// How a block fills its space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockShape {
    /// Not at all.
    Air,
    /// Water or lava.
    Liquid,
    /// Entities walk through it: a flower, a torch.
    Passable,
    /// It stops entities but is no opaque cube: a fence, a slab, glass.
    Partial,
    /// A cube that the game calls solid: the opaque ones, and a few more such as slime.
    Solid,
}

/// The facts about a block type.
#[derive(Clone, Debug)]
pub struct BlockDefinition {
    /// With its namespace.
    pub id: Name,
    /// What its name is translated under.
    pub localization_key: Name,
    /// Blast resistance: stone has 6.
    pub resistance: f32,
    /// How long it takes to mine: stone has 1.5, and what cannot be mined has -1.
    pub hardness: f32,
    /// How it fills its space.
    pub shape: BlockShape,
    /// Whether it can be waterlogged.
    pub holds_water: bool,
    /// Whether scripts can store dynamic properties on it.
    pub has_properties: bool,
    /// The slots of its container, if it is a pack's or a host's block that has one.
    pub container_slots: Option<usize>,
    /// Whether it drops only when it is mined with the kind and tier of tool that its tags name.
    pub needs_tool: bool,
    /// The id of the item that it usually drops when mined with the right tool.
    pub drop: Option<Name>,
    /// Its states.
    pub states: Vec<StateDefinition>,
    /// Its tags, such as `wood` and `minecraft:crop`.
    pub tags: Vec<Name>,
}

impl BlockDefinition {
    /// A block whose file has no components: a solid cube that resists nothing and drops itself.
    pub fn new(id: &str) -> Self {
        let id = Name::namespaced(id);
        let localization_key = format!("tile.{id}.name").into();
        Self {
            drop: Some(id.clone()),
            id,
            localization_key,
            shape: BlockShape::Solid,
            ..AIR.clone()
        }
    }
}

impl Definition for BlockDefinition {
    fn id(&self) -> &Name {
        &self.id
    }
}

/// A kind of block, such as `minecraft:oak_log`. Types with one id are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BlockType(Handle<BlockDefinition>);

impl BlockType {
    /// `minecraft:air`.
    pub const fn air() -> Self {
        Self(Handle::Vanilla(&AIR))
    }

    /// Finds a vanilla block by its id, with or without `minecraft:`.
    pub fn vanilla(id: &str) -> Option<Self> {
        if handle::bare(id) == "air" { Some(Self::air()) } else { VANILLA.get(id).map(Self) }
    }

    /// Every vanilla block.
    pub fn all() -> impl Iterator<Item = Self> {
        iter::once(Self::air()).chain(VANILLA.all().map(Self))
    }

    /// A block that a pack or a host defines. `None` if its states allow 2⁶⁴ permutations or more;
    /// the game allows 65,536.
    pub fn custom(definition: BlockDefinition) -> Option<Self> {
        definition.states.iter().try_fold(1u64, |count, state| count.checked_mul(state.radix()))?;
        Some(Self(Handle::Custom(Arc::new(definition))))
    }

    /// All that is known about it.
    #[inline]
    pub fn definition(&self) -> &BlockDefinition {
        &self.0
    }

    /// Its id, with the namespace.
    #[inline]
    pub fn id(&self) -> Name {
        self.0.id.clone()
    }

    /// Whether a pack or a host defines it.
    #[inline]
    pub(crate) fn is_custom(&self) -> bool {
        matches!(self.0, Handle::Custom(_))
    }

    /// See [`BlockDefinition::localization_key`].
    #[inline]
    pub(crate) fn localization_key(&self) -> Name {
        self.0.localization_key.clone()
    }

    /// See [`BlockDefinition::resistance`].
    #[inline]
    pub fn resistance(&self) -> f32 {
        self.0.resistance
    }

    /// See [`BlockDefinition::hardness`].
    pub(crate) fn hardness(&self) -> f32 {
        self.0.hardness
    }

    /// Whether it is air.
    #[inline]
    pub fn is_air(&self) -> bool {
        self.0.shape == BlockShape::Air
    }

    /// Whether it is water or lava.
    #[inline]
    pub(crate) fn is_liquid(&self) -> bool {
        self.0.shape == BlockShape::Liquid
    }

    /// Whether it is a solid cube, as the script API's `isSolid` means it.
    #[inline]
    pub(crate) fn is_solid(&self) -> bool {
        self.0.shape == BlockShape::Solid
    }

    /// Whether it stops entities, as glass and fences do though they are not solid.
    #[inline]
    pub(crate) fn has_collision(&self) -> bool {
        matches!(self.0.shape, BlockShape::Partial | BlockShape::Solid)
    }

    /// See [`BlockDefinition::drop`].
    pub(crate) fn drop_item(&self) -> Option<Name> {
        self.0.drop.clone()
    }

    /// Its id with no namespace, if that is `minecraft:`.
    pub(crate) fn vanilla_name(&self) -> Option<&str> {
        self.0.id.strip_prefix("minecraft:")
    }

    /// Whether a block that a player places takes its place, as with grass and water.
    pub(crate) fn is_replaceable(&self) -> bool {
        const NAMES: [&str; 12] = [
            "fire",
            "soul_fire",
            "short_grass",
            "tall_grass",
            "fern",
            "large_fern",
            "deadbush",
            "seagrass",
            "vine",
            "glow_lichen",
            "snow_layer",
            "structure_void",
        ];
        self.is_air()
            || self.is_liquid()
            || self.vanilla_name().is_some_and(|name| NAMES.contains(&name))
    }

    /// Whether it is a vanilla sign.
    pub(crate) fn is_sign(&self) -> bool {
        self.0.id.starts_with("minecraft:") && self.0.id.ends_with("_sign")
    }

    /// See [`BlockDefinition::holds_water`].
    pub fn can_hold_water(&self) -> bool {
        self.0.holds_water
    }

    /// How many slots it has, if it is a container. A chest counts alone, paired or not.
    pub fn container_size(&self) -> Option<usize> {
        let Some(id) = self.0.id.strip_prefix("minecraft:") else { return self.0.container_slots };
        Some(match id {
            "chest" | "trapped_chest" | "barrel" => 27,
            id if id.ends_with("shulker_box") || id.ends_with("copper_chest") => 27,
            "dispenser" | "dropper" | "crafter" => 9,
            "chiseled_bookshelf" => 6,
            "hopper" | "brewing_stand" => 5,
            id if ["furnace", "smoker", "_shelf"].iter().any(|end| id.ends_with(end)) => 3,
            "decorated_pot" | "jukebox" | "lectern" => 1,
            _ => return None,
        })
    }

    /// Its states, with their values and defaults.
    pub(crate) fn states(&self) -> &[StateDefinition] {
        &self.0.states
    }

    /// See [`BlockDefinition::tags`].
    pub(crate) fn tags(&self) -> &[Name] {
        &self.0.tags
    }
}
