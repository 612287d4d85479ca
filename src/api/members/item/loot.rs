//! `LootTableManager`.

use std::hash::{BuildHasher, RandomState};

use crate::api::members::prelude::*;
use crate::definitions::loot;
use crate::definitions::loot::{Occasion, Victim};
use crate::host::catalog::{BlockType, EntityType, Permutation};
use crate::host::{BlockAt, EntityId, ItemStack, Name, Random};

/// Where the game keeps its own tables, of which only what mobs drop is built in.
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
    members
        .class("LootTable")
        .add("path", |_: &mut Call, TablePath(path)| Ok(format!("loot_tables/{path}.json")));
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
            id.check(call)?;
            of_entity(call, Victim::of(call.world(), id, None).ok_or_else(Throw::stale)?, tool)
        })
        .add(
            "generateLootFromEntityType",
            |call: &mut Call, (): (), kind: Native<EntityType>, tool: Tool| {
                of_entity(call, Victim::of_kind(EntityType::clone(&kind)), tool)
            },
        );
}

fn with_dice(call: &Call, roll: impl FnOnce(&mut Random) -> Stacks) -> Stacks {
    let session = &call.cx.script.session;
    let seed =
        || session.settings.seed.unwrap_or_else(|| RandomState::new().hash_one(0).cast_signed());
    roll(session.loot_dice.borrow_mut().get_or_insert_with(|| Random::new(seed())))
}

/// The path is without its folder and extension, as the game requires.
fn find(call: &mut Call, (): (), path: Text) -> Result<Option<New<TablePath>>> {
    if path.starts_with("loot_tables/") || path.ends_with(".json") {
        return Ok(None);
    }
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

/// `None` if the tool is not good enough.
fn of_block(call: &Call, block: &Permutation, tool: Tool) -> Result<Option<Vec<ItemStack>>> {
    let roll = |dice: &mut _| Ok(loot::of_block(call.definitions(), block, tool.as_ref(), dice));
    let can_harvest = loot::can_harvest(block.block_type(), tool.as_ref());
    can_harvest.then(|| with_dice(call, roll)).transpose()
}

fn of_entity(call: &Call, mut victim: Victim, tool: Tool) -> Stacks {
    victim.killed_by_player = tool.is_some();
    with_dice(call, |dice| Ok(loot::of_entity(call.definitions(), &victim, tool.as_ref(), dice)))
}
