//! What a click on a block does, in a world that leaves that to the bridge.

use super::{InteractWithBlock, PlaceBlock, block_at, trigger_event, wear};
use crate::host::catalog::{BlockType, Permutation};
use crate::host::*;
use crate::ops::{Ops, hand};
use crate::pipeline::Commit;

type ClickCommit<'a> = Commit<'a, InteractWithBlock>;

/// The ends of the names of vanilla blocks that open a screen and hold nothing that scripts can read.
const WORKSTATIONS: [&str; 8] = [
    "crafting_table",
    "enchanting_table",
    "cartography_table",
    "smithing_table",
    "anvil",
    "grindstone",
    "loom",
    "stonecutter_block",
];
/// The same for those that take a click and open no screen. The last five hold items all the same.
const OTHER_USES: [&str; 12] = [
    "bed",
    "bell",
    "cake",
    "noteblock",
    "_repeater",
    "_comparator",
    "daylight_detector",
    "chiseled_bookshelf",
    "_shelf",
    "decorated_pot",
    "jukebox",
    "lectern",
];

/// What took a click.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Used {
    Block,
    Item,
    /// Nothing that is known here. The hooks of the block and of the item both hear of it.
    Unknown,
    /// The same, but the player sneaks with an item, which passes the block over.
    NotTheBlock,
}

/// A click that has passed its guards.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Click {
    pub touch: InteractWithBlock,
    /// What was in the hand before.
    pub item: Option<ItemStack>,
}

impl Click {
    /// Logs the after-events of the click.
    pub fn announce(&self, used: Used, ops: &mut Ops<'_>) {
        let InteractWithBlock { player, block, face, face_location, is_first, .. } = self.touch;
        let mut event = Event::new("playerInteractWithBlock")
            .with("player", player)
            .with("block", block)
            .with("blockFace", face)
            .with("faceLocation", face_location)
            .with("isFirstEvent", is_first)
            .with("itemStack", hand::held(ops.world, player))
            .with("beforeItemStack", self.item.clone());
        if matches!(used, Used::Item | Used::NotTheBlock) {
            // This keeps the click from `onPlayerInteract`.
            event = event.with("usedBlock", Datum::Undefined);
        }
        ops.log.record(event);
        if used == Used::Item && is_first {
            let of_use = |name| {
                let event = Event::new(name).with("source", player).with("block", block);
                event.with("itemStack", self.item.clone())
            };
            ops.log.record(of_use("itemStartUseOn").with("blockFace", face));
            ops.log.record(of_use("itemStopUseOn"));
        }
    }

    /// Uses the block, or else the item on it.
    pub fn play_out(self, commit: &mut ClickCommit<'_>) {
        let (player, clicked) =
            (self.touch.player, block_at(commit.world, self.touch.block).unwrap_or_default());
        let is_sneaking = commit.world.states().is_some_and(|all| all.flag(player, Flag::Sneaking));
        let skips_block = is_sneaking && self.item.is_some();
        let used = if !skips_block && self.use_block(&clicked, commit) {
            Used::Block
        } else if let Some(place) = self.placement(&clicked, commit) {
            // The click counts only if the block is placed, so that announces it.
            return commit.then(place.after(self));
        } else if self.use_item(&clicked, commit).is_some() {
            Used::Item
        } else if skips_block {
            Used::NotTheBlock
        } else {
            Used::Unknown
        };
        self.announce(used, &mut commit.ops());
    }

    fn use_block(&self, clicked: &Permutation, commit: &mut ClickCommit<'_>) -> bool {
        let InteractWithBlock { player, block: at, .. } = self.touch;
        let Some(name) = clicked.block_type().vanilla_name() else {
            return commit.has_hook("onPlayerInteract", &clicked.clone().into());
        };
        let is_one_of = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
        if is_one_of(&OTHER_USES) || commit.ops().click_switch(player, at).is_some() {
            return true;
        }
        let has_screen = clicked.block_type().container_size().is_some()
            || is_one_of(&WORKSTATIONS)
            || matches!(name, "ender_chest" | "beacon");
        if has_screen {
            commit.ops().open_screen(player, OpenScreen::Block(at));
        }
        has_screen
    }

    /// Where something that the item puts down goes, if there is room for it.
    fn free_place(&self, clicked: &Permutation, world: &dyn World) -> Option<BlockAt> {
        let InteractWithBlock { block, face, .. } = self.touch;
        let at = if clicked.block_type().is_replaceable() { block } else { block.step(face) };
        block_at(world, at).ok().filter(|present| present.block_type().is_replaceable()).map(|_| at)
    }

    fn placement(&self, clicked: &Permutation, commit: &ClickCommit<'_>) -> Option<PlaceBlock> {
        let kind = commit.definitions.catalog.block(&self.item.as_ref()?.kind.block()?)?;
        let at = self.free_place(clicked, commit.world)?;
        let mut place = PlaceBlock::new(self.touch.player, at, kind).against(self.touch.face);
        place.face_location = self.touch.face_location;
        Some(place.oriented(commit.world, commit.definitions))
    }

    /// Gives `None` if the item does nothing to a block.
    fn use_item(&self, clicked: &Permutation, commit: &mut ClickCommit<'_>) -> Option<()> {
        let (InteractWithBlock { player, block, face, .. }, item) =
            (&self.touch, self.item.as_ref()?);
        let mode = commit.world.players().and_then(|players| players.game_mode(*player));
        let may_build = mode != Some(GameMode::Adventure);
        match item.kind.id().as_str() {
            "minecraft:flint_and_steel" | "minecraft:fire_charge" if may_build => {
                if clicked.block_type().vanilla_name() == Some("tnt") {
                    GameRule::TntExplodes.is_on(commit.world).then_some(())?;
                    commit.ops().set_block(*block, Permutation::air())?;
                    commit.ops().light_tnt(*block, None);
                } else {
                    self.put("fire", clicked, commit)?;
                }
                if item.kind.max_durability().is_none() {
                    commit.ops().spend_held(*player, item);
                } else if mode != Some(GameMode::Creative) {
                    let left = wear::worn(item.clone(), 1, commit.random());
                    commit.ops().hold(*player, left);
                }
            }
            id @ ("minecraft:water_bucket" | "minecraft:lava_bucket") if may_build => {
                self.put(id.strip_suffix("_bucket")?, clicked, commit)?;
                if mode != Some(GameMode::Creative) {
                    let empty = commit.definitions.catalog.item("bucket");
                    commit.ops().hold(*player, empty.map(|kind| ItemStack::new(kind, 1)));
                }
            }
            _ => {
                let Some(named) = commit.definitions.item_use(&item.kind).spawns else {
                    return commit.has_hook("onUseOn", &item.clone().into()).then_some(());
                };
                let (id, event) = trigger_event::split_spawn_event(&named);
                let kind = commit.definitions.catalog.entity(id)?;
                let location = block.step(*face).pos.floor_center();
                trigger_event::spawn(
                    EntityInfo { kind, dimension: block.dimension, location },
                    event,
                    commit,
                )?;
                commit.ops().spend_held(*player, item);
            }
        }
        Some(())
    }

    fn put(&self, id: &str, clicked: &Permutation, commit: &mut ClickCommit<'_>) -> Option<()> {
        let at = self.free_place(clicked, commit.world)?;
        commit.ops().set_block(at, BlockType::vanilla(id)?.into()).map(drop)
    }
}
