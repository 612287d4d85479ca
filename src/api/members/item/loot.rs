//! `LootTableManager`.

use std::hash::{BuildHasher, RandomState};

use crate::api::members::prelude::*;
use crate::definitions::loot;
use crate::definitions::loot::Occasion;
use crate::host::catalog::{BlockType, EntityType, Permutation};
use crate::host::{BlockAt, EntityId, ItemStack, Name, Random};
use crate::ops::drops;

/// Where the game keeps its own tables, which are not shipped.
const VANILLA_FOLDERS: [&str; 7] =
    ["chests/", "dispensers/", "entities/", "equipment/", "gameplay/", "pots/", "spawners/"];

/// The path of a `LootTable`.
#[derive(Clone)]
struct TablePath(Name);
receiver!(TablePath);

type Tool = Option<ItemStack>;
type Stacks = Result<Vec<ItemStack>>;

pub(crate) fn register(members: &mut Members) {
    members.class("World").singleton("getLootTableManager");
    members.class("LootTable").add("path", |_: &mut Call, TablePath(path)| Ok(path));
    members
        .class("LootTableManager")
        .add("getLootTable", find)
        .add(
            "generateLootFromTable",
            |call: &mut Call, (): (), table: Native<TablePath>, tool: Tool| {
                let TablePath(path) = &*table;
                let occasion = Occasion { tool: tool.as_ref(), ..Occasion::default() };
                with_dice(call, |dice| Ok(loot::roll(call.definitions(), path, occasion, dice)))
            },
        )
        .add("generateLootFromBlock", |call: &mut Call, (): (), at: BlockAt, tool: Tool| {
            of_block(call, &crate::api::members::block::basics::read(call, at)?, tool)
        })
        .add(
            "generateLootFromBlockPermutation",
            |call: &mut Call, (): (), block: Permutation, tool: Tool| of_block(call, &block, tool),
        )
        .add(
            "generateLootFromBlockType",
            |call: &mut Call, (): (), kind: Native<BlockType>, tool: Tool| {
                of_block(call, &BlockType::clone(&kind).into(), tool)
            },
        )
        .add("generateLootFromEntity", |call: &mut Call, (): (), id: EntityId, tool: Tool| {
            of_entity(call, &call.entity(id)?.kind, tool)
        })
        .add(
            "generateLootFromEntityType",
            |call: &mut Call, (): (), kind: Native<EntityType>, tool: Tool| {
                of_entity(call, &kind, tool)
            },
        );
}

fn with_dice(call: &Call, roll: impl FnOnce(&mut Random) -> Stacks) -> Stacks {
    let session = &call.cx.script.session;
    let seed =
        || session.settings.seed.unwrap_or_else(|| RandomState::new().hash_one(0).cast_signed());
    roll(session.loot_dice.borrow_mut().get_or_insert_with(|| Random::new(seed())))
}

fn find(call: &mut Call, (): (), path: Text) -> Result<Option<New<TablePath>>> {
    match call.definitions().loot_table(&path) {
        Some(table) => Ok(Some(New("LootTable", TablePath(table.path.clone())))),
        None if VANILLA_FOLDERS.iter().any(|folder| path.starts_with(folder)) => {
            Err(Throw::unmodelled(format!(
                "no pack has `{path}`, and the game's own tables are not known"
            )))
        }
        None => Ok(None),
    }
}

fn of_block(call: &Call, block: &Permutation, tool: Tool) -> Stacks {
    with_dice(call, |dice| Ok(drops::roll(block, tool.as_ref(), call.definitions(), dice)))
}

fn of_entity(call: &Call, kind: &EntityType, tool: Tool) -> Stacks {
    let definitions = call.definitions();
    if definitions.entity(&kind.id()).is_none() {
        return Err(Throw::unmodelled(format!("no pack says what {} drops", kind.id())));
    }
    let occasion =
        Occasion { tool: tool.as_ref(), killed_by_player: tool.is_some(), is_burning: false };
    with_dice(call, |dice| Ok(loot::of_entity(definitions, kind, occasion, dice)))
}
