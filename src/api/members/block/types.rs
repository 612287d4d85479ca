//! The type objects of blocks, their states and biomes.

use crate::api::members::prelude::*;
use crate::host::Name;
use crate::host::catalog::{BiomeType, BlockType, StateDefinition};

into_script!(BlockType, |kind, call| named_object(
    call,
    "BlockType",
    kind.id(),
    kind,
    |kind, id| { Ok([("localizationKey", call.value(kind.localization_key())?), ("id", id)]) }
));
into_script!(StateDefinition, |state, call| {
    named_object(call, "BlockStateType", state.name().clone(), state, |_, id| Ok([("id", id)]))
});
into_script!(BiomeType, |biome, call| {
    named_object(call, "BiomeType", Name::fixed(biome.id()), biome, |_, id| Ok([("id", id)]))
});

pub(crate) fn register(members: &mut Members) {
    members
        .class("BlockType")
        .add("id", |_: &mut Call, kind: Native<BlockType>| Ok(kind.id()))
        .add(
            "localizationKey",
            |_: &mut Call, kind: Native<BlockType>| Ok(kind.localization_key()),
        );
    members
        .class("BlockTypes")
        .add("get", |call: &mut Call, (): (), id: Text| Ok(call.catalog().block(&id)))
        .add("getAll", |call: &mut Call, (): ()| Ok(call.catalog().blocks().collect::<Vec<_>>()));
    members
        .class("BlockStateType")
        .add("id", |_: &mut Call, state: Native<StateDefinition>| Ok(state.name().clone()))
        .add("validValues", |_: &mut Call, state: Native<StateDefinition>| {
            Ok(state.values().to_vec())
        });
    members
        .class("BlockStates")
        .add("get", |call: &mut Call, (): (), name: Text| {
            let added = || added_states(call).find(|state| state.name() == name.as_str());
            Ok(StateDefinition::vanilla(&name).cloned().or_else(added))
        })
        .add("getAll", |call: &mut Call, (): ()| Ok(states(call)));
    members
        .class("BiomeType")
        .add("id", |_: &mut Call, biome: Native<BiomeType>| Ok(biome.id()))
        .add("getTags", |_: &mut Call, biome: Native<BiomeType>| tags(*biome))
        .add("hasTags", |_: &mut Call, biome: Native<BiomeType>, wanted: Vec<Text>| {
            tags(*biome).map(|own| wanted.iter().all(|tag| own.contains(&tag.as_str())))
        });
    members
        .class("BiomeTypes")
        .add("get", |_: &mut Call, (): (), id: Text| Ok(BiomeType::vanilla(&id)))
        .add("getAll", |_: &mut Call, (): ()| Ok(BiomeType::all().collect::<Vec<_>>()));
}

fn tags(biome: BiomeType) -> Result<Vec<&'static str>> {
    biome
        .tags()
        .ok_or_else(|| Throw::unmodelled(format!("the tags of {} are not known", biome.id())))
}

fn added_states(call: &Call) -> impl Iterator<Item = StateDefinition> {
    let added = call.catalog().blocks().filter(|kind| !kind.id().starts_with("minecraft:"));
    added.flat_map(|kind| kind.states().to_vec())
}

/// The vanilla states and those of the packs' blocks, by name.
fn states(call: &Call) -> Vec<StateDefinition> {
    let mut all: Vec<_> = StateDefinition::all().cloned().chain(added_states(call)).collect();
    all.sort_by(|a, b| a.name().cmp(b.name()));
    all.dedup_by(|a, b| a.name() == b.name());
    all
}
