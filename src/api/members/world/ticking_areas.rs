//! `TickingAreaManager`: the chunks that a pack wants to stay loaded.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::dimension::describe;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::members::block::search::{chunk_of, is_loaded};
use crate::api::members::prelude::*;
use crate::api::{Callback, PackRuntime, RealmContext};
use crate::host::{BlockBox, BlockPos, DimensionId, DimensionInfo, Name, Vec3, WorldMut};
use crate::limits::MAX_TICKING_CHUNKS;

#[derive(Default)]
struct Areas {
    by_name: BTreeMap<Name, Area>,
    /// The function that resolves the promise of each area that is not loaded yet.
    awaited: BTreeMap<Name, Callback>,
    is_polling: bool,
}

#[derive(Clone, Copy)]
struct Area {
    dimension: DimensionId,
    /// In chunk coordinates.
    chunks: BlockBox,
}

from_script!(Area as "TickingAreaOptions", |cx, value| {
    let object = cx.interface(value)?;
    let corner = |name| cx.field(object, name).map(|at: Vec3| chunk_of(at.block()));
    let dimension = cx.field(object, "dimension")?;
    Ok(Self { dimension, chunks: BlockBox::between(corner("from")?, corner("to")?) })
});

impl Area {
    fn blocks(self, call: &Call) -> Result<BlockBox> {
        Ok(self.blocks_in(describe(call, self.dimension)?))
    }

    fn blocks_in(self, DimensionInfo { heights, .. }: DimensionInfo) -> BlockBox {
        let BlockBox { min, max } = self.chunks;
        BlockBox {
            min: BlockPos::new(min.x << 4, heights.start, min.z << 4),
            max: BlockPos::new(max.x << 4 | 15, heights.end, max.z << 4 | 15),
        }
    }

    fn is_loaded(self, call: &Call) -> bool {
        self.chunks
            .positions()
            .all(|chunk| matches!(is_loaded(call, self.dimension, chunk), Ok(true)))
    }

    fn keep_loaded(self, call: &mut Call, keep: bool) -> Result<()> {
        let blocks = self.blocks(call)?;
        call.world_mut()?.blocks_mut().needs("BlocksMut")?.keep_loaded(
            self.dimension,
            blocks,
            keep,
        );
        Ok(())
    }
}

struct Named(Name, Area);

into_script!(Named, |Named(name, area), call| call.object(&[
    ("isFullyLoaded", call.value(area.is_loaded(call))?),
    ("identifier", call.value(name)?),
    ("dimension", call.value(area.dimension)?),
    ("chunkCount", call.value(area.chunks.volume())?),
    ("boundingBox", call.value(area.blocks(call)?)?),
]));

interface! {
    struct Described as "TickingArea" { name: Name = "identifier" }
}

fn name_of(area: Either<Name, Described>) -> Name {
    let (Either::Left(name) | Either::Right(Described { name })) = area;
    name
}

pub(crate) fn register(members: &mut Members) {
    members.class("World").singleton("tickingAreaManager");
    members
        .class("TickingAreaManager")
        .add("maxChunkCount", |_: &mut Call, (): ()| Ok(MAX_TICKING_CHUNKS))
        .add("chunkCount", |call: &mut Call, (): ()| Ok(chunk_count(call, None)))
        .add("hasCapacity", |call: &mut Call, (): (), area: Area| Ok(has_room(call, area)))
        .add("hasTickingArea", |call: &mut Call, (): (), name: Name| Ok(find(call, name).is_some()))
        .add("getTickingArea", |call: &mut Call, (): (), area| Ok(find(call, name_of(area))))
        .add("getAllTickingAreas", |call: &mut Call, (): ()| Ok(all(call)))
        .add("createTickingArea", create)
        .add("removeTickingArea", |call: &mut Call, (): (), area| remove(call, &name_of(area)))
        .add("removeAllTickingAreas", |call: &mut Call, (): ()| {
            all(call).iter().try_for_each(|Named(name, _)| remove(call, name))
        });
}

impl PackRuntime {
    pub(crate) fn release_ticking_areas(&self, world: &mut dyn WorldMut) {
        for area in self.state::<Areas>().take().by_name.into_values() {
            if let Some((dimension, blocks)) =
                world.dimension(area.dimension).zip(world.blocks_mut())
            {
                blocks.keep_loaded(area.dimension, area.blocks_in(dimension), false);
            }
        }
    }
}

fn all(call: &Call) -> Vec<Named> {
    let areas = call.cx.script.state::<Areas>();
    areas.borrow().by_name.iter().map(|(name, area)| Named(name.clone(), *area)).collect()
}

fn find(call: &Call, name: Name) -> Option<Named> {
    let area = *call.cx.script.state::<Areas>().borrow().by_name.get(&name)?;
    Some(Named(name, area))
}

/// Chunks that several areas share count once.
fn chunk_count(call: &Call, added: Option<Area>) -> usize {
    let areas = all(call).into_iter().map(|Named(_, area)| area).chain(added);
    let chunks = areas.flat_map(|area| area.chunks.positions().map(move |at| (area.dimension, at)));
    chunks.collect::<FxHashSet<_>>().len()
}

fn has_room(call: &Call, area: Area) -> bool {
    area.chunks.volume() <= MAX_TICKING_CHUNKS as u64
        && chunk_count(call, Some(area)) <= MAX_TICKING_CHUNKS
}

fn refusal(reason: &'static str, message: String) -> Throw {
    Throw::new("TickingAreaError", message).with("reason", reason)
}

fn create(call: &mut Call, (): (), name: Name, area: Area) -> Result<Value> {
    if find(call, name.clone()).is_some() {
        return Err(refusal(
            "IdentifierAlreadyExists",
            format!("Identifier '{name}' already exists."),
        ));
    }
    if !has_room(call, area) {
        let message = format!(
            "Adding '{name}' pushes the ticking chunks over the limit of '{MAX_TICKING_CHUNKS}'."
        );
        return Err(refusal("OverChunkLimit", message));
    }
    area.keep_loaded(call, true)?;
    let (areas, deferred) = (call.cx.script.state::<Areas>(), call.cx.deferred()?);
    areas.borrow_mut().by_name.insert(name.clone(), area);
    areas.borrow_mut().awaited.insert(name, Callback::new(call.cx, deferred.resolve));
    settle(call)?;
    Ok(deferred.promise)
}

/// Resolves the promises of the areas that have loaded, and looks at the others again next tick.
fn settle(call: &Call) -> Result<()> {
    let (cx, areas) = (call.cx, call.cx.script.state::<Areas>());
    let Areas { by_name, awaited, is_polling } = &mut *areas.borrow_mut();
    let is_loaded = |name: &Name| by_name.get(name).is_some_and(|area| area.is_loaded(call));
    for (_, resolve) in awaited.extract_if(.., |name, _| is_loaded(name)) {
        // With nothing to resolve it with, this runs no script.
        cx.realm.call(resolve.value, Value::UNDEFINED, &[])?;
    }
    if !awaited.is_empty() && !std::mem::replace(is_polling, true) {
        let class = cx.class_id("TickingAreaManager")?;
        let task = cx.stable(class, 1, || Ok(cx.function("", 0, FreeFunction::Bare(poll))?))?;
        let session = &cx.script.session;
        session.scheduler.borrow_mut().schedule(
            Callback::new(cx, task),
            session.tick.get() + 1,
            None,
        );
    }
    Ok(())
}

fn poll(cx: RealmContext<'_>, _: &Invocation<'_>) -> Result<Value> {
    cx.script.state::<Areas>().borrow_mut().is_polling = false;
    cx.with_world(|call| settle(call)).map(|()| Value::UNDEFINED)
}

fn remove(call: &mut Call, name: &Name) -> Result<()> {
    let areas = call.cx.script.state::<Areas>();
    areas.borrow_mut().awaited.remove(name);
    let area = areas.borrow_mut().by_name.remove(name);
    area.ok_or_else(|| refusal("UnknownIdentifier", format!("Unknown identifier '{name}'.")))?
        .keep_loaded(call, false)
}
