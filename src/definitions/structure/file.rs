//! Reads a `.mcstructure` file.

use super::nbt::{self, Tag};
use super::{Contents, SavedEntity, Structure, bounds};
use crate::host::catalog::{Catalog, Permutation, StateValue};
use crate::host::{BlockPos, ItemStack, Name, Vec3};
use crate::limits::MAX_STRUCTURE_BLOCKS;
use crate::{Error, ErrorKind};

impl Structure {
    /// Blocks with their states and water, and entities. Of items it keeps the type and amount, and
    /// it leaves out the items and entities that `catalog` lacks.
    ///
    /// The error is of the kind `Input` if the file is corrupt, and `Unmodelled` if the game may read it.
    pub fn read(file: &[u8], catalog: &Catalog) -> Result<Self, Error> {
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
        let palette =
            palettes.get("block_palette").items().map(|entry| permutation(entry, catalog));
        let palette: Vec<_> = palette.collect::<Result<_, _>>()?;
        // Files count along z, then y, then x. An index of -1 leaves the world's block alone.
        let place =
            |at: i32| BlockPos::new(at / size.z / size.y, at / size.z % size.y, at % size.z);
        let entry = |index: Tag| palette.get(usize::try_from(index.number()? as i64).ok()?);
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
            contents.stacks = stacks(data.get("block_entity_data").get("Items"), slots, catalog);
        }
        let origin = vector(root.get("structure_world_origin")).unwrap_or_default();
        let entities = body.get("entities").items();
        structure.entities = entities.filter_map(|saved| entity(saved, origin, catalog)).collect();
        Ok(structure)
    }
}

fn vector(list: Tag<'_>) -> Option<Vec3> {
    let mut parts = list.items().map(|part| part.number().filter(|part| part.is_finite()));
    Some(Vec3::new(parts.next()??, parts.next()??, parts.next()??))
}

/// The name and the states may be old ones. States that the block never had are passed over.
fn permutation(entry: Tag<'_>, catalog: &Catalog) -> Result<Permutation, Error> {
    let id = entry.get("name").text().unwrap_or_default();
    let kind = catalog.block_by_any_name(id).ok_or_else(|| {
        Error::new(ErrorKind::Unmodelled, format!("it has the unknown block `{id}`"))
    })?;
    Ok(entry.get("states").fields().fold(kind.into(), |block: Permutation, (name, tag)| {
        let value = match block.any_state(name) {
            Some(StateValue::Bool(_)) => tag.number().map(|bit| (bit != 0.0).into()),
            Some(StateValue::Int(_)) => tag.number().map(|number| (number as i32).into()),
            _ => tag.text().map(|text| StateValue::Text(Name::new(text))),
        };
        value.and_then(|value| block.with_any_state(name, &value).ok()).unwrap_or(block)
    }))
}

fn stack(saved: Tag<'_>, catalog: &Catalog) -> Option<ItemStack> {
    let id = saved.get("Name").text()?;
    let variety =
        saved.get("Damage").number().and_then(|data| catalog.item_variety(id, data as i32));
    let kind = variety.or_else(|| catalog.item_by_any_name(id))?;
    ItemStack::new(kind, 1).with_amount(saved.get("Count").number()? as u8)
}

fn stacks(list: Tag<'_>, slots: usize, catalog: &Catalog) -> Vec<Option<ItemStack>> {
    let mut stacks = vec![None; slots];
    for saved in list.items() {
        if let Some(slot) =
            saved.get("Slot").number().and_then(|slot| stacks.get_mut(slot as usize))
        {
            *slot = stack(saved, catalog);
        }
    }
    stacks
}

fn entity(saved: Tag<'_>, origin: Vec3, catalog: &Catalog) -> Option<SavedEntity> {
    Some(SavedEntity {
        kind: catalog.entity(saved.get("identifier").text()?).filter(|kind| !kind.is_player())?,
        location: vector(saved.get("Pos"))? - origin,
        name_tag: saved.get("CustomName").text().map(Name::new).unwrap_or_default(),
        tags: saved.get("Tags").items().filter_map(Tag::text).map(Name::new).collect(),
        inventory: Vec::new(),
        dropped: stack(saved.get("Item"), catalog),
        state: Default::default(),
    })
}
