//! `StructureManager` and `Structure`. The bridge keeps them, for all of its packs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use crate::actions::structure::{Orientation, Placement, Structure};
use crate::api::Callback;
use crate::api::members::prelude::*;
use crate::engine::Thrown;
use crate::host::catalog::{Catalog, Permutation};
use crate::host::{BlockAt, BlockBox, BlockPos, DimensionId, Name, Vec3, script_enum};
use crate::limits::{MAX_STRUCTURE_BLOCKS, MAX_STRUCTURE_SIZE};
use crate::{Error, ErrorKind, Pack};

#[derive(Default)]
pub(crate) struct Structures {
    by_id: BTreeMap<Name, Rc<Saved>>,
    blocks: u64,
}

pub(crate) struct Saved {
    pub structure: RefCell<Structure>,
    is_from_pack: bool,
    /// Each pack's one object for it.
    handles: RefCell<Vec<Callback>>,
}

/// The Rust side of a `Structure`.
struct Handle {
    id: Name,
    saved: Weak<Saved>,
}

type Which = Either<Name, Native<Handle>>;

impl Handle {
    fn saved(&self) -> Result<Rc<Saved>> {
        self.saved.upgrade().ok_or_else(missing)
    }
}

fn missing() -> Throw {
    Throw::new("InvalidStructureError", "Structure does not exist.")
}

into_script!(Handle, |handle, call| {
    let (cx, saved) = (call.cx, handle.saved()?);
    let mut handles = saved.handles.borrow_mut();
    // A structure outlives the packs that are reloaded meanwhile, and must not keep them.
    handles.retain(|known| !known.script.is_stopped());
    if let Some(known) = handles.iter().find(|known| known.is_of(cx.script)) {
        return Ok(known.value);
    }
    let object = call.value(New("Structure", handle))?;
    handles.push(Callback::new(cx, object));
    Ok(object)
});

script_enum! {
    enum SaveMode as "StructureSaveMode" { Memory = "Memory", World = "World" }
}

script_enum! {
    enum Mirror as "StructureMirrorAxis" { None = "None", X = "X", Z = "Z", Both = "XZ" }
}

script_enum! {
    enum Turn as "StructureRotation" {
        None = "None",
        Quarter = "Rotate90",
        Half = "Rotate180",
        ThreeQuarters = "Rotate270",
    }
}

interface! {
    #[derive(Default)]
    struct CreateOptions as "StructureCreateOptions" {
        blocks: Option<bool> = "includeBlocks",
        entities: Option<bool> = "includeEntities",
    }
}

interface! {
    #[derive(Default)]
    struct PlaceOptions as "StructurePlaceOptions" {
        blocks: Option<bool> = "includeBlocks",
        entities: Option<bool> = "includeEntities",
        integrity: Option<f32> = "integrity",
        seed: Option<Text> = "integritySeed",
        mirror: Option<Mirror> = "mirror",
        turn: Option<Turn> = "rotation",
        floods: Option<bool> = "waterlogged",
    }
}

pub(crate) fn register(members: &mut Members) {
    members.class("World").singleton("structureManager");
    members
        .class("StructureManager")
        .add("createEmpty", |call: &mut Call, (): (), id: Name, size: Vec3, _: Option<SaveMode>| {
            create(call, id, size.block(), |_| ())
        })
        .add("createFromWorld", create_from_world)
        .add("get", |call: &mut Call, (): (), id: Name| find(call, id))
        .add("delete", delete)
        .add("place", place)
        .add("getPackStructureIds", |call: &mut Call, (): ()| {
            Ok(call.cx.script.pack.structure_ids())
        })
        .add("getWorldStructureIds", |call: &mut Call, (): ()| {
            let all = structures(call);
            let all = all.borrow();
            let made = all.by_id.iter().filter(|(_, saved)| !saved.is_from_pack);
            Ok(made.map(|(id, _)| id.clone()).collect::<Vec<_>>())
        });
    members
        .class("Structure")
        .add("id", |_: &mut Call, this: Native<Handle>| Ok(this.id.clone()))
        .add("isValid", |_: &mut Call, this: Native<Handle>| Ok(this.saved().is_ok()))
        .add("size", |_: &mut Call, this: Native<Handle>| {
            Ok(this.saved()?.structure.borrow().size())
        })
        .add("getBlockPermutation", |_: &mut Call, this: Native<Handle>, at: Vec3| {
            Ok(within(&this, at, |structure, pos| structure.block(pos))?.0)
        })
        .add("getIsWaterlogged", |_: &mut Call, this: Native<Handle>, at: Vec3| {
            Ok(within(&this, at, |structure, pos| structure.block(pos))?.1)
        })
        .add("setBlockPermutation", set_block)
        .add("saveAs", save_as)
        // Saved or not, a structure lasts as long as the bridge.
        .add("saveToWorld", |_: &mut Call, this: Native<Handle>| this.saved().map(drop));
}

fn structures(call: &Call) -> Rc<RefCell<Structures>> {
    call.cx.script.session.state()
}

impl Structures {
    /// A structure that has been made, or else one in the files of `packs`.
    pub fn find<'a>(
        &mut self,
        id: &Name,
        packs: impl IntoIterator<Item = &'a Pack>,
        catalog: &Catalog,
    ) -> Result<Option<Rc<Saved>>, Error> {
        if let Some(saved) = self.by_id.get(id) {
            return Ok(Some(saved.clone()));
        }
        // A limit on reading files is ours, and not the game's.
        let unusable = |why: Error| {
            let kind =
                if why.kind() == ErrorKind::Input { why.kind() } else { ErrorKind::Unmodelled };
            Error::new(kind, format!("the file of {id} cannot be used: {why}"))
        };
        let file = packs.into_iter().find_map(|pack| pack.structure_file(id).transpose());
        let Some(file) = file else { return Ok(None) };
        let file = file.map_err(unusable)?;
        let structure = Structure::read(&file, catalog).map_err(unusable)?;
        self.keep(id.clone(), structure, true).map(Some)
    }

    /// Adds a structure, in place of any with its id.
    pub fn keep(
        &mut self,
        id: Name,
        structure: Structure,
        is_from_pack: bool,
    ) -> Result<Rc<Saved>, Error> {
        let replaced = self.by_id.get(&id).map_or(0, |old| old.structure.borrow().volume());
        let blocks = self.blocks - replaced + structure.volume();
        if blocks > MAX_STRUCTURE_BLOCKS {
            let message =
                format!("There can be at most {MAX_STRUCTURE_BLOCKS} blocks in all structures.");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.blocks = blocks;
        let saved = Rc::new(Saved {
            structure: structure.into(),
            is_from_pack,
            handles: RefCell::default(),
        });
        self.by_id.insert(id, saved.clone());
        Ok(saved)
    }

    pub fn delete(&mut self, id: &str) -> bool {
        let gone = self.by_id.remove(id);
        gone.map(|saved| self.blocks -= saved.structure.borrow().volume()).is_some()
    }
}

fn refusal(error: Error) -> Throw {
    match error.kind() {
        ErrorKind::Limit => Throw::new("RangeError", error.message()),
        _ => Throw::unmodelled(error.message().to_owned()),
    }
}

/// A structure that has been made, or else one in the calling pack's files.
fn find(call: &Call, id: Name) -> Result<Option<Handle>> {
    let id = Structure::full_id(id);
    let found = structures(call).borrow_mut().find(&id, [&call.cx.script.pack], call.catalog());
    let found = found.map_err(|error| match error.kind() {
        ErrorKind::Input => {
            let fault =
                call.cx.error_here(ErrorKind::Input, format!("InvalidStructureError: {error}"));
            call.cx
                .diagnosed_error("InvalidStructureError", fault)
                .map_or_else(|it| it, Thrown)
                .into()
        }
        _ => refusal(error),
    });
    Ok(found?.map(|saved| Handle { id, saved: Rc::downgrade(&saved) }))
}

fn create(
    call: &Call,
    id: Name,
    size: BlockPos,
    fill: impl FnOnce(&mut Structure),
) -> Result<Handle> {
    if !id.has_own_namespace() {
        return Err(Throw::invalid_value(0, "Invalid or missing namespace."));
    }
    if structures(call).borrow().by_id.contains_key(&id) {
        return Err(Throw::invalid_value(
            0,
            format_args!("Structure with identifier '{id}' already exists."),
        ));
    }
    if !Structure::can_span(size) {
        let [x, y, z] = MAX_STRUCTURE_SIZE;
        let rule = format_args!("A structure's size is from 1 1 1 to {x} {y} {z}, not {size}.");
        return Err(Throw::invalid_value(1, rule));
    }
    let mut structure = Structure::empty(size);
    fill(&mut structure);
    let saved =
        structures(call).borrow_mut().keep(id.clone(), structure, false).map_err(refusal)?;
    Ok(Handle { id, saved: Rc::downgrade(&saved) })
}

fn create_from_world(
    call: &mut Call,
    (): (),
    id: Name,
    dimension: DimensionId,
    from: Vec3,
    to: Vec3,
    options: Option<CreateOptions>,
) -> Result<Handle> {
    let (area, options) =
        (BlockBox::between(from.block(), to.block()), options.unwrap_or_default());
    let corner = BlockAt { dimension, pos: area.min };
    call.world().blocks().needs("Blocks")?;
    create(call, id, area.span(), |structure| {
        if options.blocks != Some(false) {
            structure.save_blocks(call.world(), corner);
        }
        if options.entities != Some(false) {
            structure.save_entities(call.world(), corner);
        }
    })
}

fn save_as(call: &mut Call, this: Native<Handle>, id: Name, _: Option<SaveMode>) -> Result<Handle> {
    let saved = this.saved()?;
    let original = saved.structure.borrow();
    create(call, id, original.size(), |copy| copy.clone_from(&original))
}

fn delete(call: &mut Call, (): (), which: Which) -> Result<bool> {
    let id = match &which {
        Either::Left(id) => id,
        Either::Right(handle) if handle.saved().is_ok() => &handle.id,
        Either::Right(_) => return Ok(false),
    };
    Ok(structures(call).borrow_mut().delete(id))
}

/// Runs `access`, which gives `None` for a place outside the structure.
fn within<R>(
    this: &Handle,
    at: Vec3,
    access: impl FnOnce(&mut Structure, BlockPos) -> Option<R>,
) -> Result<R> {
    let saved = this.saved()?;
    let mut structure = saved.structure.borrow_mut();
    access(&mut structure, at.block()).ok_or_else(|| {
        let [at, size] =
            [at.block(), structure.size()].map(|BlockPos { x, y, z }| format!("({x}, {y}, {z})"));
        let sentence =
            format!("The provided location {at} is outside the structure bounds {size}.");
        Throw::invalid_value(0, sentence)
    })
}

fn set_block(
    _: &mut Call,
    this: Native<Handle>,
    at: Vec3,
    block: Option<Permutation>,
    waterlogged: Option<bool>,
) -> Result<()> {
    within(&this, at, |structure, pos| structure.set_block(pos, block, waterlogged == Some(true)))
}

fn place(
    call: &mut Call,
    (): (),
    which: Which,
    dimension: DimensionId,
    at: Vec3,
    options: Option<PlaceOptions>,
) -> Result<()> {
    let saved = match which {
        Either::Left(id) => find(call, id)?.ok_or_else(missing)?.saved()?,
        Either::Right(handle) => handle.saved()?,
    };
    let (structure, options) = (saved.structure.borrow(), options.unwrap_or_default());
    let integrity = options.integrity.unwrap_or(1.0);
    if !(0.0..=1.0).contains(&integrity) {
        return Err(Throw::out_of_bounds(3, Some("integrity"), integrity.into(), (0.0, 1.0)));
    }
    let orientation = Orientation {
        flips_x: matches!(options.mirror, Some(Mirror::Z | Mirror::Both)),
        flips_z: matches!(options.mirror, Some(Mirror::X | Mirror::Both)),
        quarter_turns: options.turn.map_or(0, |turn| turn as usize),
    };
    let corner = BlockAt { dimension, pos: at.block() };
    let placement = Placement { corner, orientation, floods: options.floods == Some(true) };
    let (world, log) = call.writer()?;
    world.blocks_mut().needs("BlocksMut")?;
    if options.blocks != Some(false) {
        let keeps = placement.decay(integrity, options.seed.as_deref());
        structure.place_blocks(world, log, &placement, keeps);
    }
    if options.entities != Some(false) {
        structure.place_entities(world, log, &placement);
    }
    Ok(())
}
