//! `entityItemPickup`.

use super::{NO_LIFECYCLE, Remove, require};
use crate::host::{ContainerId, EntityId, Event, ItemStack, World};
use crate::ops::{Part, items};
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Rule, Step};
use crate::rules::{game_rules, permissions};

/// An entity is about to pick up a dropped item. What does not fit stays on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickUpItem {
    /// Who picks it up.
    pub entity: EntityId,
    /// The `minecraft:item` entity.
    pub item: EntityId,
}

impl PickUpItem {
    /// `entity` reaches for `item`.
    pub fn new(entity: EntityId, item: EntityId) -> Self {
        Self { entity, item }
    }

    /// The stack, if some of it fits.
    fn stack(&self, world: &dyn World) -> Result<ItemStack, NoEffect> {
        let stack = items::dropped(world, self.item).ok_or(NoEffect("there is no such item"))?;
        let has_room = items::has_room(world, ContainerId::Entity(self.entity), &stack);
        require(has_room, "the entity has no room for it")?;
        Ok(stack)
    }
}

impl Action for PickUpItem {
    const NAME: &'static str = "entityItemPickup";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("entity", |pickup, _| pickup.entity.into()),
        Field::new("item", |pickup, _| pickup.item.into()),
    ];
    const RULES: &'static [Rule<Self>] = &[
        Rule::new(game_rules::NAME, |check| game_rules::griefing(check.world, check.intent.entity)),
        Rule::new(permissions::NAME, |check| permissions::touch(check.world, check.intent.entity)),
    ];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        self.stack(compute.world()).map(drop)
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let stack = commit.definitions.catalog.refresh_item(self.stack(commit.world)?);
        commit
            .ops()
            .require(Part::Inventories)
            .or(Err(NoEffect("the host has no `InventoriesMut`")))?;
        commit.ops().require(Part::Lifecycle).or(Err(NO_LIFECYCLE))?;
        let left = commit.ops().add_to_container(ContainerId::Entity(self.entity), stack.clone());
        let taken = stack.with_amount(stack.amount - left.as_ref().map_or(0, |left| left.amount));
        commit.record(
            Event::new(Self::NAME).with("entity", self.entity).with("items", Vec::from_iter(taken)),
        );
        match left {
            None => commit.then(Remove { entity: self.item }),
            left => commit.ops().set_stack(ContainerId::Dropped(self.item), 0, left),
        }
        Ok(())
    }
}
