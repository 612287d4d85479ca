//! `TickingAreaManager`: the chunks that a pack wants to stay loaded.

use super::dimension::describe;
use crate::api::binding::dispatch::FreeFunction;
use crate::api::members::block::search::is_loaded;
use crate::api::members::prelude::*;
use crate::api::runtime::promises::AwaitedAreas;
use crate::api::{Callback, RealmContext};
use crate::host::{Name, Vec3};
use crate::limits::MAX_TICKING_CHUNKS;
use crate::state::{AreaOwner, ChunkArea, TickingArea};

from_script!(ChunkArea as "TickingAreaOptions", |cx, value| {
    let object = cx.interface(value)?;
    let corner = |name| cx.field(object, name).map(Vec3::block);
    Ok(Self::between(cx.field(object, "dimension")?, corner("from")?, corner("to")?))
});

into_script!(TickingArea, |TickingArea { name, area, .. }, call| call.object(&[
    ("isFullyLoaded", call.value(is_fully_loaded(call, area))?),
    ("identifier", call.value(name)?),
    ("dimension", call.value(area.dimension)?),
    ("chunkCount", call.value(area.chunks.volume())?),
    ("boundingBox", call.value(area.blocks(&describe(call, area.dimension)?))?),
]));

fn is_fully_loaded(call: &Call, area: ChunkArea) -> bool {
    area.chunks.positions().all(|chunk| matches!(is_loaded(call, area.dimension, chunk), Ok(true)))
}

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
        .add("chunkCount", |call: &mut Call, (): ()| {
            Ok(call.state().ticking_areas.chunk_count(&owner(call), None))
        })
        .add("hasCapacity", |call: &mut Call, (): (), area: ChunkArea| {
            Ok(call.state().ticking_areas.has_room(&owner(call), area))
        })
        .add(
            "hasTickingArea",
            |call: &mut Call, (): (), name: Text| Ok(find(call, &name).is_some()),
        )
        .add("getTickingArea", |call: &mut Call, (): (), area| Ok(find(call, &name_of(area))))
        .add("getAllTickingAreas", |call: &mut Call, (): ()| Ok(all(call)))
        .add("createTickingArea", create)
        .add("removeTickingArea", |call: &mut Call, (): (), area| remove(call, &name_of(area)))
        .add("removeAllTickingAreas", |call: &mut Call, (): ()| {
            all(call).iter().try_for_each(|area| remove(call, &area.name))
        });
}

fn owner(call: &Call) -> AreaOwner {
    AreaOwner::Pack(Name::new(call.cx.script.storage_key()))
}

fn all(call: &Call) -> Vec<TickingArea> {
    let mut all: Vec<_> = call.state().ticking_areas.of(&owner(call)).cloned().collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    all
}

fn find(call: &Call, name: &str) -> Option<TickingArea> {
    call.state().ticking_areas.find(&owner(call), name).cloned()
}

fn refusal(reason: &'static str, message: String) -> Throw {
    Throw::new("TickingAreaError", message).with("reason", reason)
}

fn create(call: &mut Call, (): (), name: Name, area: ChunkArea) -> Result<Value> {
    let new = TickingArea { owner: owner(call), name: name.clone(), area };
    let is_new = call.ops()?.add_ticking_area(new).map_err(|error| match error {
        OpError::Full => refusal(
            "OverChunkLimit",
            format!("Adding '{name}' pushes the ticking chunks over the limit of '{MAX_TICKING_CHUNKS}'."),
        ),
        other => other.into(),
    })?;
    if !is_new {
        return Err(refusal(
            "IdentifierAlreadyExists",
            format!("Identifier '{name}' already exists."),
        ));
    }
    let (loading, deferred) = (&call.cx.script.awaited_areas, call.cx.deferred()?);
    loading.borrow_mut().resolvers.insert(name, Callback::new(call.cx, deferred.resolve));
    settle(call)?;
    Ok(deferred.promise)
}

/// Resolves the promises of the areas that have loaded, and looks at the others again next tick.
fn settle(call: &Call) -> Result<()> {
    let (cx, loading) = (call.cx, &call.cx.script.awaited_areas);
    let AwaitedAreas { resolvers: awaited, is_polling } = &mut *loading.borrow_mut();
    let is_loaded =
        |name: &Name| find(call, name).is_some_and(|own| is_fully_loaded(call, own.area));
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
    cx.script.awaited_areas.borrow_mut().is_polling = false;
    cx.with_world(|call| settle(call)).map(|()| Value::UNDEFINED)
}

fn remove(call: &mut Call, name: &Name) -> Result<()> {
    call.cx.script.awaited_areas.borrow_mut().resolvers.remove(name);
    let owner = owner(call);
    if !call.ops()?.remove_ticking_areas(&owner, |area| area.name == *name) {
        return Err(refusal("UnknownIdentifier", format!("Unknown identifier '{name}'.")));
    }
    Ok(())
}
