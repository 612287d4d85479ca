//! `DimensionTypes`, and the dimensions that packs add.

use super::dimension::describe;
use crate::api::Phase;
use crate::api::members::prelude::*;
use crate::api::members::system::basics::require_own_namespace;
use crate::host::{DimensionId, DimensionInfo, Name};
use crate::limits::MAX_PACK_DIMENSIONS;

/// The Rust side of a `DimensionType`.
#[derive(Clone)]
struct DimensionType(Name);
receiver!(DimensionType);

into_script!(DimensionType, |kind, call| {
    named_object(call, "DimensionType", kind.0.clone(), kind, |_, id| Ok([("typeId", id)]))
});

pub(crate) fn register(members: &mut Members) {
    members.class("StartupEvent").singleton("dimensionRegistry");
    members.class("DimensionRegistry").add("registerCustomDimension", register_dimension);
    members.class("Dimension").add("localizationKey", |_: &mut Call, id: DimensionId| {
        let key = DimensionInfo::vanilla(id).map(|_| format!("dimension.dimensionName{}", id.0));
        key.ok_or_else(|| Throw::unmodelled("the game's key for an added dimension is not known"))
    });
    members.class("DimensionType").add("typeId", |_: &mut Call, DimensionType(name)| Ok(name));
    members
        .class("DimensionTypes")
        .add("get", |call: &mut Call, (): (), id: Text| {
            Ok(DimensionId::find(call.world(), &id).and_then(|id| type_of(call, id)))
        })
        .add("getAll", |call: &mut Call, (): ()| {
            Ok((0..=u16::MAX).map_while(|id| type_of(call, DimensionId(id))).collect::<Vec<_>>())
        });
}

fn type_of(call: &Call, id: DimensionId) -> Option<DimensionType> {
    describe(call, id).ok().map(|dimension| DimensionType(dimension.name))
}

/// The world gets the dimension when `startup` ends.
fn register_dimension(call: &mut Call, (): (), name: Name) -> Result<()> {
    let script = call.cx.script;
    if script.session.phase.get() != Phase::Early {
        let message = format!("Cannot register custom dimension '{name}' outside of StartupEvent.");
        return Err(Throw::new("CustomDimensionInvalidRegistryError", message));
    }
    require_own_namespace(&name)?;
    let refuse =
        |class, why: &str| Err(Throw::new(class, format!("Custom dimension '{name}' {why}.")));
    let registered = &mut script.registrations.borrow_mut().dimensions;
    if !name.chars().all(|letter| letter.is_ascii_alphanumeric() || ":_-.".contains(letter)) {
        return refuse("CustomDimensionNameError", "has invalid characters");
    }
    if registered.len() >= MAX_PACK_DIMENSIONS {
        return refuse(
            "RangeError",
            &format!("is past the limit of {MAX_PACK_DIMENSIONS} for a pack"),
        );
    }
    if !registered.insert(name.clone()) {
        return refuse("CustomDimensionAlreadyRegisteredError", "was already registered");
    }
    if DimensionId::find(call.world(), &name).is_none() {
        call.add_dimension(DimensionInfo { name, heights: -64..320 });
    }
    Ok(())
}
