//! Reads a `.mcstructure` file.

use super::nbt::{self, Tag};
use super::{Contents, SavedEntity, Structure, bounds};
use crate::host::catalog::{Catalog, EnchantmentType, Permutation, StateValue};
use crate::host::{BlockPos, ItemStack, Name, Vec3};
use crate::limits::MAX_STRUCTURE_BLOCKS;
use crate::{Error, ErrorKind};

/// The names of what a file has and the structure does not.
type LeftOut = std::collections::BTreeSet<String>;

impl Structure {
    /// Blocks with their states and water, and entities. The blocks, items, enchantments and entities that
    /// are not known are named in `left_out`.
    ///
    /// The error is of the kind `Input` if the file is corrupt, and `Unmodelled` if the game may read it.
    pub fn read(file: &[u8], catalog: &Catalog, left_out: &mut LeftOut) -> Result<Self, Error> {
        let corrupt = |why: &str| Error::new(ErrorKind::Input, why);
        let root = nbt::parse(file)
            .ok_or_else(|| corrupt("it is cut short, or is not a structure file"))?;
        let size = vector(root.get("size")).ok_or_else(|| corrupt("it has no size"))?.block();
        if size.x.min(size.y).min(size.z) < 1 {
            return Err(corrupt(&format!("its size is {size}")));
        }
        if bounds(size).volume() > MAX_STRUCTURE_BLOCKS {
            let why = format!("its size, {size}, is more than {MAX_STRUCTURE_BLOCKS} blocks");
            return Err(Error::new(ErrorKind::Unmodelled, why));
        }
        let (mut structure, body) = (Self::empty(size), root.get("structure"));
        let palettes = body.get("palette").get("default");
        let palette = palettes
            .get("block_palette")
            .items()
            .map(|entry| permutation(entry, catalog, left_out));
        let palette: Vec<_> = palette.collect();
        // Files count along z, then y, then x. An index of -1 leaves the world's block alone.
        let place =
            |at: i32| BlockPos::new(at / size.z / size.y, at / size.z % size.y, at % size.z);
        let entry =
            |index: Tag| palette.get(usize::try_from(index.number()? as i64).ok()?)?.as_ref();
        let mut layers = body.get("block_indices").items().map(Tag::items);
        let blocks = layers.next().ok_or_else(|| corrupt("it has no blocks"))?;
        // Format 2 leaves the second layer out when nothing is waterlogged.
        let mut liquids = layers.next().into_iter().flatten();
        for (at, index) in (0..).zip(blocks) {
            let liquid = liquids.next().and_then(entry);
            let waterlogged = liquid.is_some_and(|liquid| liquid.block_type().is_liquid());
            let stored = structure.set_block(place(at), entry(index).cloned(), waterlogged);
            stored.ok_or_else(|| corrupt("it has more blocks than its size allows"))?;
        }
        for (at, data) in palettes.get("block_position_data").fields() {
            let Ok(pos) = at.parse().map(place) else { continue };
            let Some((Some(block), _)) = structure.block(pos) else { continue };
            let Some(slots) = block.block_type().container_size() else { continue };
            let contents: &mut Contents = structure.contents.entry(pos).or_default();
            contents.stacks =
                stacks(data.get("block_entity_data").get("Items"), slots, catalog, left_out);
        }
        let origin = vector(root.get("structure_world_origin")).unwrap_or_default();
        let entities = body.get("entities").items();
        structure.entities =
            entities.filter_map(|saved| entity(saved, origin, catalog, left_out)).collect();
        Ok(structure)
    }
}

fn vector(list: Tag<'_>) -> Option<Vec3> {
    let mut parts = list.items().map(|part| part.number().filter(|part| part.is_finite()));
    Some(Vec3::new(parts.next()??, parts.next()??, parts.next()??))
}

/// The name and the states may be old ones. States that the block never had are passed over.
fn permutation(entry: Tag<'_>, catalog: &Catalog, left_out: &mut LeftOut) -> Option<Permutation> {
    let id = entry.get("name").text().unwrap_or_default();
    let kind = known(catalog.block_by_any_name(id), || format!("the block {id}"), left_out)?;
    Some(entry.get("states").fields().fold(kind.into(), |block: Permutation, (name, tag)| {
        let value = match block.any_state(name) {
            Some(StateValue::Bool(_)) => tag.number().map(|bit| (bit != 0.0).into()),
            Some(StateValue::Int(_)) => tag.number().map(|number| (number as i32).into()),
            _ => tag.text().map(|text| StateValue::Text(Name::new(text))),
        };
        value.and_then(|value| block.with_any_state(name, &value).ok()).unwrap_or(block)
    }))
}

/// The enchantments, in the order of the numbers that files give them.
const ENCHANTMENTS: &str = "protection fire_protection feather_falling blast_protection \
    projectile_protection thorns respiration depth_strider aqua_affinity sharpness smite \
    bane_of_arthropods knockback fire_aspect looting efficiency silk_touch unbreaking fortune power \
    punch flame infinity luck_of_the_sea lure frost_walker mending binding vanishing impaling riptide \
    loyalty channeling multishot piercing quick_charge soul_speed swift_sneak";

/// Passes on what was found, and notes the name of what was not.
fn known<T>(found: Option<T>, name: impl FnOnce() -> String, left_out: &mut LeftOut) -> Option<T> {
    if found.is_none() {
        left_out.insert(name());
    }
    found
}

fn stack(saved: Tag<'_>, catalog: &Catalog, left_out: &mut LeftOut) -> Option<ItemStack> {
    let (id, data) =
        (saved.get("Name").text().filter(|id| !id.is_empty())?, saved.get("Damage").number());
    let variety = data.and_then(|data| catalog.item_variety(id, data as i32));
    let kind = variety.or_else(|| catalog.item_by_any_name(id));
    let mut stack = ItemStack::new(known(kind, || format!("the item {id}"), left_out)?, 1);
    let tag = saved.get("tag");
    stack.set_data_value(tag.get("Damage").number().or(data).unwrap_or(0.0) as u16);
    for entry in tag.get("ench").items() {
        let [number, level] = ["id", "lvl"].map(|key| entry.get(key).number().unwrap_or(0.0));
        let kind = ENCHANTMENTS.split(' ').nth(number as usize).and_then(EnchantmentType::vanilla);
        if let Some(kind) = known(kind, || format!("the enchantment numbered {number}"), left_out) {
            stack.details_mut().enchantments.push((kind, level as u8));
        }
    }
    if let Some(name) = tag.get("display").get("Name").text() {
        stack.details_mut().name_tag = Some(Name::new(name));
    }
    for line in tag.get("display").get("Lore").items().filter_map(Tag::text) {
        stack.details_mut().lore.push(Name::new(line).into());
    }
    stack.with_amount(saved.get("Count").number()? as u8)
}

fn stacks(
    list: Tag<'_>,
    slots: usize,
    catalog: &Catalog,
    left_out: &mut LeftOut,
) -> Vec<Option<ItemStack>> {
    let mut stacks = vec![None; slots];
    for saved in list.items() {
        if let Some(slot) =
            saved.get("Slot").number().and_then(|slot| stacks.get_mut(slot as usize))
        {
            *slot = stack(saved, catalog, left_out);
        }
    }
    stacks
}

fn entity(
    saved: Tag<'_>,
    origin: Vec3,
    catalog: &Catalog,
    left_out: &mut LeftOut,
) -> Option<SavedEntity> {
    let id = saved.get("identifier").text()?;
    let kind = known(catalog.entity(id), || format!("the entity {id}"), left_out);
    Some(SavedEntity {
        kind: kind.filter(|kind| !kind.is_player())?,
        location: vector(saved.get("Pos"))? - origin,
        name_tag: saved.get("CustomName").text().map(Name::new).unwrap_or_default(),
        tags: saved.get("Tags").items().filter_map(Tag::text).map(Name::new).collect(),
        inventory: Vec::new(),
        dropped: stack(saved.get("Item"), catalog, left_out),
        state: Default::default(),
    })
}
