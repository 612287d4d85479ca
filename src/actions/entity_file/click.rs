//! What a player's click does to an entity that a pack defines.

use super::spawning::Offspring;
use crate::actions::wear::worn;
use crate::actions::{Heal, Hurt, InteractWithEntity, Tame, TriggerEvent};
use crate::definitions::components::{Interaction, OwnSlot};
use crate::definitions::loot::{self, Occasion};
use crate::definitions::{Definitions, EntityFile, Scene, json_names};
use crate::host::{
    ContainerId, DamageCause, EntityId, EntityInfo, Flag, HealCause, ItemStack, Link, Name,
};
use crate::ops::items::ItemSlot;
use crate::ops::{self, hand};
use crate::pipeline::Commit;

struct Click<'a, 'b> {
    commit: &'a mut Commit<'b, InteractWithEntity>,
    definitions: &'b Definitions,
    file: &'b EntityFile,
    player: EntityId,
    target: EntityId,
    held: Option<ItemStack>,
}

/// Lets the first of the entity's components that takes the click act on it.
pub(in crate::actions) fn answer_click(
    InteractWithEntity { player, target }: InteractWithEntity,
    commit: &mut Commit<'_, InteractWithEntity>,
) -> Option<()> {
    let definitions = commit.definitions;
    let (file, held) =
        (definitions.file_of(commit.world, target)?, hand::held(commit.world, player));
    let mut click = Click { commit, definitions, file, player, target, held };
    [Click::leash, Click::interact, Click::tame, Click::heal, Click::ride]
        .into_iter()
        .find_map(|answer| answer(&mut click))
}

/// Each answer gives `None` if it leaves the click to the next.
impl<'b> Click<'_, 'b> {
    fn scene(&self) -> Scene<'_> {
        Scene::new(self.definitions, self.commit.world, self.target, Some(self.player))
    }

    fn component(&self, id: &str) -> Option<&'b serde_json::Value> {
        self.file.component(self.commit.world, self.target, id)
    }

    fn holds(&self, item: &str) -> bool {
        self.held.as_ref().map(|held| held.kind.clone()).is_some_and(|held| {
            self.definitions.catalog.item(item).is_some_and(|wanted| wanted == held)
        })
    }

    fn spend(&mut self) {
        if let Some(held) = &self.held {
            self.commit.ops().spend_held(self.player, held);
        }
    }

    fn leash(&mut self) -> Option<()> {
        self.component("minecraft:leashable").filter(|_| self.holds("lead"))?;
        let is_free = self.commit.world.states()?.link(self.target, Link::LeashHolder).is_none();
        is_free
            .then(|| self.commit.ops().set_link(self.target, Link::LeashHolder, Some(self.player)))?
            .ok()?;
        self.spend();
        Some(())
    }

    fn interact(&mut self) -> Option<()> {
        let (scene, now) = (self.scene(), self.commit.tick());
        let all =
            self.definitions.active(scene.world, self.target, |it| it.interactions.as_ref())?;
        let interaction = all.iter().find(|it| it.on_interact.filter.holds(&scene))?;
        let cools_until =
            scene.world.behaviours()?.component_timer(self.target, &interaction.timer);
        if cools_until.is_some_and(|end| now < end) {
            return None;
        }
        let (event, body) = (
            TriggerEvent::unfiltered(&interaction.on_interact, &scene),
            scene.world.entity(self.target)?,
        );
        if interaction.cooldown > 0 {
            let end = now + u64::from(interaction.cooldown);
            _ = self.commit.ops().set_component_timer(self.target, &interaction.timer, Some(end));
        }
        self.swap_items(interaction, &body);
        self.use_item(interaction);
        self.give_loot(interaction, &body);
        let kinds =
            interaction.spawns.iter().filter_map(|id| Offspring::of(id, self.definitions, &body));
        kinds.for_each(|offspring| self.commit.then(offspring));
        if interaction.health > 0.0 {
            self.commit.then(Heal::new(self.target, interaction.health, HealCause::Heal));
        } else if interaction.health < 0.0 {
            self.commit.then(Hurt::new(self.target, -interaction.health, DamageCause::None));
        }
        event.into_iter().for_each(|event| self.commit.then(event));
        Some(())
    }

    fn swap_items(&mut self, interaction: &Interaction, body: &EntityInfo) {
        let place = |slot| match slot {
            OwnSlot::Inventory(index) => {
                ItemSlot::Container(ContainerId::Entity(self.target), index)
            }
            OwnSlot::Worn(slot) => ItemSlot::Equipment(self.target, slot),
        };
        let (emptied, filled) =
            (interaction.emptied_slot.map(place), interaction.filled_slot.map(place));
        let mut ops = self.commit.ops();
        if let Some((slot, old)) = emptied.and_then(|slot| Some((slot, slot.get(ops.world)?))) {
            _ = ops.set_slot(slot, None);
            ops.drop_item(body.dimension, body.location, old);
        }
        if let Some((slot, held)) = filled.zip(self.held.as_ref()) {
            _ = ops.set_slot(slot, held.with_amount(1));
        }
    }

    fn use_item(&mut self, interaction: &Interaction) {
        let Some(held) = self.held.clone() else { return };
        let leftover =
            interaction.leftover.as_ref().and_then(|id| self.definitions.catalog.item(id));
        let is_creative = hand::is_creative(self.commit.world, self.player);
        match leftover.map(|kind| ItemStack::new(kind, 1)) {
            Some(leftover) if held.amount == 1 && !is_creative => {
                self.commit.ops().hold(self.player, Some(leftover));
            }
            Some(leftover) => {
                self.spend();
                self.commit.ops().give(self.player, leftover);
            }
            None if interaction.uses_item || interaction.filled_slot.is_some() => self.spend(),
            None if interaction.wear > 0 && !is_creative => {
                let left = worn(held, interaction.wear, self.commit.random());
                self.commit.ops().hold(self.player, left);
            }
            None => {}
        }
    }

    fn give_loot(&mut self, interaction: &Interaction, body: &EntityInfo) {
        for stack in self.roll(interaction.gives.as_ref()) {
            self.commit.ops().give(self.player, stack);
        }
        for stack in self.roll(interaction.drops.as_ref()) {
            self.commit.ops().drop_item(body.dimension, body.location, stack);
        }
    }

    fn roll(&mut self, table: Option<&Name>) -> Vec<ItemStack> {
        let occasion = Occasion { tool: self.held.as_ref(), ..Occasion::default() };
        table.map_or_default(|path| {
            loot::roll(self.definitions, path, occasion, self.commit.random())
        })
    }

    fn tame(&mut self) -> Option<()> {
        let tameable = self.component("minecraft:tameable")?;
        let is_wild = self.commit.world.states()?.link(self.target, Link::Owner).is_none();
        json_names(&tameable["tame_items"]).iter().find(|item| is_wild && self.holds(item))?;
        self.spend();
        if self.commit.random().next_double() < tameable["probability"].as_f64().unwrap_or(1.0) {
            self.commit.then(Tame::new(self.player, self.target));
        }
        Some(())
    }

    fn heal(&mut self) -> Option<()> {
        let scene = self.scene();
        let food = self.definitions.active(scene.world, self.target, |it| it.food.as_ref())?;
        let health = scene.world.health(self.target)?;
        let eats = (food.is_forced || health.current < health.max) && food.filter.holds(&scene);
        let (_, amount) = food.items.iter().find(|(item, _)| eats && self.holds(item))?;
        self.spend();
        self.commit.then(Heal::new(self.target, *amount, HealCause::Heal));
        Some(())
    }

    fn ride(&mut self) -> Option<()> {
        let rideable = self.component("minecraft:rideable")?;
        let is_skipped = rideable["crouching_skip_interact"] != false
            && self.commit.world.states()?.flag(self.player, Flag::Sneaking);
        // Any rider fits a vehicle that names no family, but a click seats only those whom it names.
        let is_named = rideable.get("family_types").is_some();
        (is_named && !is_skipped && ops::can_ride(self.commit.world, self.player, self.target))
            .then(|| self.commit.ops().mount(self.player, self.target).ok())?
    }
}
