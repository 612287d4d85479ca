//! `StructureManager` and `Structure`.

use std::rc::Rc;

use crate::ErrorKind;
use crate::api::binding::named_objects::deletable_object;
use crate::api::members::prelude::*;
use crate::api::runtime::faults;
use crate::definitions::structure::Structure;
use crate::engine::Thrown;
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockBox, BlockPos, DimensionId, Name, Vec3, script_enum};
use crate::limits::MAX_STRUCTURE_SIZE;
use crate::ops::{Orientation, Placement, StructureParts};
use crate::state::{SaveMode, StructureSource};

/// The Rust side of a `Structure`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Handle {
    id: Name,
    serial: u64,
}

type Which = Either<Name, Native<Handle>>;

impl Handle {
    fn structure(&self, call: &Call) -> Result<Rc<Structure>> {
        let stored = call.state().structures.get(&self.id);
        Ok(stored
            .filter(|stored| stored.serial == self.serial)
            .ok_or_else(missing)?
            .structure
            .clone())
    }
}

fn missing() -> Throw {
    Throw::new("InvalidStructureError", "Structure does not exist.")
}

into_script!(Handle, |own, call| {
    deletable_object(call, "Structure", (own.id.clone(), own.serial), own, &[], |own, call| {
        own.structure(call).is_ok()
    })
});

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
        mode: Option<SaveMode> = "saveMode",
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
        .add(
            "createEmpty",
            |call: &mut Call, (): (), id: Name, size: Vec3, mode: Option<SaveMode>| {
                let mode = mode.unwrap_or(SaveMode::Memory);
                create(call, id, size.block(), mode, |_| Ok(Structure::empty(size.block())))
            },
        )
        .add("createFromWorld", create_from_world)
        .add("get", |call: &mut Call, (): (), id: Name| find(call, id))
        .add("delete", delete)
        .add("place", place)
        .add("getPackStructureIds", |call: &mut Call, (): ()| {
            Ok(call.cx.script.pack.structure_ids())
        })
        .add("getWorldStructureIds", |call: &mut Call, (): ()| {
            Ok(call.state().structures.world_ids())
        });
    members
        .class("Structure")
        .add("id", |_: &mut Call, this: Native<Handle>| Ok(this.id.clone()))
        .add("isValid", |call: &mut Call, this: Native<Handle>| Ok(this.structure(call).is_ok()))
        .add("size", |call: &mut Call, this: Native<Handle>| Ok(this.structure(call)?.size()))
        .add("getBlockPermutation", |call: &mut Call, this: Native<Handle>, at: Vec3| {
            Ok(block(call, &this, at)?.0)
        })
        .add("getIsWaterlogged", |call: &mut Call, this: Native<Handle>, at: Vec3| {
            Ok(block(call, &this, at)?.1)
        })
        .add("setBlockPermutation", set_block)
        .add("saveAs", save_as)
        .add("saveToWorld", |call: &mut Call, this: Native<Handle>| {
            this.structure(call)?;
            Ok(call.ops()?.save_structure_to_world(this.id.clone())?)
        });
}

/// A structure that has been made, or else one in the calling pack's files.
fn find(call: &mut Call, id: Name) -> Result<Option<Handle>> {
    let (id, pack) = (Structure::full_id(id), &call.cx.script.pack);
    match call.stages()?.open_structure(&id, || pack.structure_file(&id)) {
        Ok(found) => Ok(found.map(|stored| Handle { id, serial: stored.serial })),
        Err(error) if error.kind() == ErrorKind::Limit => {
            Err(Throw::new("RangeError", error.message()))
        }
        Err(error) if error.kind() == ErrorKind::Input => {
            let fault =
                call.cx.error_here(ErrorKind::Input, format!("InvalidStructureError: {error}"));
            Err(Thrown(faults::diagnosed_error(call.cx, "InvalidStructureError", fault)?).into())
        }
        Err(error) => Err(Throw::unmodelled(error.message().to_owned())),
    }
}

/// Keeps what `build` makes, once `id` is known to be free and `size` to be allowed.
fn create(
    call: &mut Call,
    id: Name,
    size: BlockPos,
    mode: SaveMode,
    build: impl FnOnce(&Call) -> Result<Structure>,
) -> Result<Handle> {
    if !id.has_own_namespace() {
        return Err(Throw::invalid_value(0, "Invalid or missing namespace."));
    }
    if call.state().structures.has(&id) {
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
    let structure = build(call)?;
    let serial = call.ops()?.save_structure(id.clone(), structure, mode)?.serial;
    Ok(Handle { id, serial })
}

fn parts(blocks: Option<bool>, entities: Option<bool>) -> StructureParts {
    StructureParts { blocks: blocks != Some(false), entities: entities != Some(false) }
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
    let CreateOptions { blocks, entities, mode } = options.unwrap_or_default();
    let area = BlockBox::between(from.block(), to.block());
    create(call, id, area.span(), mode.unwrap_or(SaveMode::World), |call| {
        Ok(Structure::copy_of(
            (call.world(), call.state()),
            dimension,
            area,
            parts(blocks, entities),
        )?)
    })
}

fn save_as(
    call: &mut Call,
    this: Native<Handle>,
    id: Name,
    mode: Option<SaveMode>,
) -> Result<Handle> {
    let original = this.structure(call)?;
    create(call, id, original.size(), mode.unwrap_or(SaveMode::World), |_| {
        Ok(Structure::clone(&original))
    })
}

fn delete(call: &mut Call, (): (), which: Which) -> Result<bool> {
    let id = match &which {
        Either::Left(id) => id,
        Either::Right(handle) if handle.structure(call).is_ok() => &handle.id,
        Either::Right(_) => return Ok(false),
    };
    let is_of_the_pack = match call.state().structures.get(id) {
        Some(stored) => stored.source == StructureSource::PackFile,
        None => call.cx.script.pack.structure_ids().iter().any(|own| **own == **id),
    };
    if is_of_the_pack {
        return Err(Throw::invalid_value(0, format_args!("Structure '{id}' cannot be deleted.")));
    }
    Ok(call.ops()?.delete_structure(id))
}

/// A structure's block, and whether it is waterlogged.
fn block(call: &Call, this: &Handle, at: Vec3) -> Result<(Option<Permutation>, bool)> {
    let structure = this.structure(call)?;
    structure.block(at.block()).ok_or_else(|| {
        let [at, size] =
            [at.block(), structure.size()].map(|BlockPos { x, y, z }| format!("({x}, {y}, {z})"));
        let sentence =
            format!("The provided location {at} is outside the structure bounds {size}.");
        Throw::invalid_value(0, sentence)
    })
}

fn set_block(
    call: &mut Call,
    this: Native<Handle>,
    at: Vec3,
    new: Option<Permutation>,
    waterlogged: Option<bool>,
) -> Result<()> {
    block(call, &this, at)?;
    call.ops()?.set_structure_block(&this.id, at.block(), new, waterlogged == Some(true));
    Ok(())
}

fn place(
    call: &mut Call,
    (): (),
    which: Which,
    dimension: DimensionId,
    at: Vec3,
    options: Option<PlaceOptions>,
) -> Result<()> {
    let structure = match which {
        Either::Left(id) => find(call, id)?.ok_or_else(missing)?.structure(call)?,
        Either::Right(handle) => handle.structure(call)?,
    };
    let options = options.unwrap_or_default();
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
    let keeps = placement.decay(integrity, options.seed.as_deref());
    let parts = parts(options.blocks, options.entities);
    Ok(call.ops()?.place_structure(&structure, &placement, parts, keeps)?)
}
