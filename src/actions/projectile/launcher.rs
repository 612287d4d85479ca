//! What using a snowball, a bow or a crossbow launches, and what that costs.

use super::Launch;
use crate::actions::{Swing, trigger_event, wear};
use crate::definitions::item_use::{Ammunition, Launcher};
use crate::host::catalog::EnchantmentType;
use crate::host::{ContainerId, EntityId, EquipmentSlot, ItemStack, SwingSource, World};
use crate::ops::hand;
use crate::ops::items::{self, ItemSlot};
use crate::pipeline::{Action, Commit};

/// The item in a player's hand, if it launches anything and the bridge is to do that.
pub(in crate::actions) struct HeldLauncher {
    player: EntityId,
    stack: ItemStack,
    launcher: Launcher,
}

impl HeldLauncher {
    pub fn of<A: Action>(
        player: EntityId,
        stack: &ItemStack,
        commit: &Commit<'_, A>,
    ) -> Option<Self> {
        commit.world.mechanics()?;
        let launcher = commit.definitions.item_use(&stack.kind).launcher?;
        Some(Self { player, stack: stack.clone(), launcher })
    }

    fn is_thrown(&self) -> bool {
        self.launcher.ammunition.is_empty()
    }

    /// The press of the button. Says whether the player goes on to draw.
    pub fn press<A: Action>(&self, takes_time: bool, commit: &mut Commit<'_, A>) -> bool {
        if let Some(loaded) = &self.stack.details().loaded_with {
            let mut empty = self.stack.clone();
            empty.details_mut().loaded_with = None;
            let kind = commit.definitions.catalog.item(loaded);
            self.shoot(empty, kind.map(|kind| ItemStack::new(kind, 1)), 1.0, commit);
            return false;
        }
        let Launcher { min_draw_ticks, full_draw_ticks, .. } = self.launcher;
        if !takes_time || self.is_thrown() && min_draw_ticks == 0 && full_draw_ticks == 0 {
            self.let_go(u32::MAX, commit);
            return false;
        }
        self.is_thrown() || self.find_ammunition(commit).is_some()
    }

    /// The end of a draw of `ticks`.
    pub fn release<A: Action>(&self, ticks: u32, commit: &mut Commit<'_, A>) {
        let Launcher { min_draw_ticks, full_draw_ticks, .. } = self.launcher;
        let was_drawn = !self.is_thrown() || min_draw_ticks > 0 || full_draw_ticks > 0;
        if was_drawn && ticks >= min_draw_ticks && self.stack.details().loaded_with.is_none() {
            self.let_go(ticks, commit);
        }
    }

    fn let_go<A: Action>(&self, ticks: u32, commit: &mut Commit<'_, A>) {
        let Launcher { full_draw_ticks, scales_with_draw, is_loaded_first, .. } = self.launcher;
        let drawn = (ticks as f32 / full_draw_ticks.max(1) as f32).min(1.0);
        // Java Edition's curve for a bow.
        let draw = if scales_with_draw { drawn * (drawn + 2.0) / 3.0 } else { 1.0 };
        if self.is_thrown() {
            Swing::new(self.player, SwingSource::ThrowItem).record(commit);
            commit.ops().spend_held(self.player, &self.stack);
            return self.launch(&self.stack, draw, commit);
        }
        if is_loaded_first && ticks < full_draw_ticks {
            return;
        }
        let Some((slot, ammunition)) = self.find_ammunition(commit) else { return };
        let is_free = hand::is_creative(commit.world, self.player)
            || self.stack.enchantment_level(EnchantmentType::INFINITY) > 0;
        if let Some(slot) = slot.filter(|_| !is_free) {
            _ = commit.ops().set_slot(slot, ammunition.with_amount(ammunition.amount - 1));
        }
        // The launcher may be its own ammunition.
        let Some(mut held) = hand::held(commit.world, self.player) else {
            return self.launch(&ammunition, draw, commit);
        };
        if is_loaded_first {
            held.details_mut().loaded_with = Some(ammunition.kind.id());
            commit.ops().hold(self.player, Some(held));
        } else {
            self.shoot(held, Some(ammunition), draw, commit);
        }
    }

    /// Launches `ammunition`, and puts `launcher` back in the hand a little worn.
    fn shoot<A: Action>(
        &self,
        launcher: ItemStack,
        ammunition: Option<ItemStack>,
        draw: f32,
        commit: &mut Commit<'_, A>,
    ) {
        let points = u32::from(!hand::is_creative(commit.world, self.player));
        let left = wear::worn(launcher, points, commit.random());
        commit.ops().hold(self.player, left);
        if let Some(ammunition) = ammunition {
            self.launch(&ammunition, draw, commit);
        }
    }

    fn launch<A: Action>(&self, item: &ItemStack, draw: f32, commit: &mut Commit<'_, A>) {
        let Some(named) = commit.definitions.item_use(&item.kind).projectile else { return };
        let (id, event) = trigger_event::split_spawn_event(&named);
        let Some(kind) = commit.definitions.catalog.entity(id) else { return };
        let strength = (self.launcher.strength * draw).min(self.launcher.max_strength);
        let mut launch = Launch { strength, event, ..Launch::new(self.player, kind) };
        launch.is_burning = self.stack.enchantment_level(EnchantmentType::FLAME) > 0;
        launch.flight.power_level = self.stack.enchantment_level(EnchantmentType::POWER);
        launch.flight.is_critical = !self.is_thrown() && draw >= 1.0 && !item.kind.is_custom();
        launch.flight.potion = Some(item.details().potion);
        commit.then(launch);
    }

    /// The first ammunition that the player has, and where. What creative mode gives is nowhere.
    fn find_ammunition<A: Action>(
        &self,
        commit: &Commit<'_, A>,
    ) -> Option<(Option<ItemSlot>, ItemStack)> {
        let (all, world) = (&self.launcher.ammunition, &*commit.world);
        let carried = all.iter().find_map(|ammunition| self.find(ammunition, world));
        carried.map(|(slot, stack)| (Some(slot), stack)).or_else(|| {
            let free = all
                .iter()
                .find(|it| it.is_free_in_creative && hand::is_creative(world, self.player))?;
            Some((None, ItemStack::new(commit.definitions.catalog.item(&free.item)?, 1)))
        })
    }

    fn find(&self, ammunition: &Ammunition, world: &dyn World) -> Option<(ItemSlot, ItemStack)> {
        let inventory = ContainerId::Entity(self.player);
        let offhand = ammunition.from_offhand.then_some(EquipmentSlot::Offhand);
        let hands = offhand.into_iter().chain([EquipmentSlot::Mainhand]);
        let searched =
            if ammunition.from_inventory { items::stacks(world, inventory).len() } else { 0 };
        hands
            .map(|slot| ItemSlot::equipment(world, self.player, slot))
            .chain((0..searched).map(|index| ItemSlot::Container(inventory, index)))
            .find_map(|slot| {
                Some((slot, slot.get(world).filter(|it| it.kind.id() == ammunition.item)?))
            })
    }
}
