//! `entityDie`.

use super::{Hurt, Remove, Split, TriggerEvent, require};
use crate::definitions::loot;
use crate::definitions::loot::Victim;
use crate::host::{
    ContainerId, DamageCause, DamageSource, EntityId, EquipmentSlot, Event, GameRule, ItemStack,
    ScriptEnum,
};
use crate::ops::{hand, items};
use crate::pipeline::{Action, Commit, Compute, Field, Stages, Status, Step};

/// An entity's health has run out. Scripts hear of it only afterwards.
///
/// A player drops what they carry, unless `keepInventory` is on. A mob drops from its loot
/// table, unless `doMobLoot` is off. A large cube then [splits](Split).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    /// Who died.
    pub entity: EntityId,
    /// Of what.
    pub source: DamageSource,
}

impl Die {
    fn drop_loot(&self, commit: &mut Commit<'_, Self>) {
        let Some(body) = commit.world.entity(self.entity) else { return };
        let Some(victim) = Victim::of(commit.world, self.entity, Some(self.source)) else { return };
        let tool = self.source.attacker.and_then(|killer| hand::held(commit.world, killer));
        for stack in loot::of_entity(commit.definitions, &victim, tool.as_ref(), commit.random()) {
            commit.ops().drop_item(body.dimension, body.location, stack);
        }
    }

    fn drop_belongings(&self, commit: &mut Commit<'_, Self>) {
        let Some(body) = commit.world.entity(self.entity).filter(|body| body.kind.is_player())
        else {
            return;
        };
        let is_lost = |stack: &ItemStack| !stack.details().keep_on_death;
        let inventory = ContainerId::Entity(self.entity);
        let mut lost = Vec::new();
        let carried: Vec<_> = items::stacks(commit.world, inventory).collect();
        for (slot, stack) in carried.into_iter().enumerate() {
            if let Some(stack) = stack.filter(is_lost) {
                commit.ops().set_stack(inventory, slot, None);
                lost.push(stack);
            }
        }
        for &slot in EquipmentSlot::ALL {
            let worn = commit.world.equipment().and_then(|all| all.item(self.entity, slot));
            if let Some(stack) = worn.filter(is_lost) {
                commit.ops().equip(self.entity, slot, None);
                lost.push(stack);
            }
        }
        for stack in lost {
            commit.ops().drop_item(body.dimension, body.location, stack);
        }
    }
}

impl Action for Die {
    const NAME: &'static str = "entityDie";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("deadEntity", |die, _| die.entity.into()),
        Field::new("damageSource", |die, _| die.source.into()),
    ];
    const CANCELLABLE: bool = false;

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        let health = compute.world().health(self.entity);
        require(health.is_none_or(|health| !health.is_alive()), "the entity has health left")
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        commit.record(
            Event::new(Self::NAME)
                .with("deadEntity", self.entity)
                .with("damageSource", self.source),
        );
        if GameRule::DoMobLoot.is_on(commit.world) {
            self.drop_loot(commit);
        }
        if !GameRule::KeepInventory.is_on(commit.world) {
            self.drop_belongings(commit);
        }
        let (definitions, hit) = (commit.definitions, Some((0.0, self.source)));
        let event = TriggerEvent::of_component(
            "minecraft:on_death",
            definitions,
            commit.world,
            self.entity,
            hit,
        );
        event.into_iter().for_each(|event| commit.then(event));
        let split = Split::new(self.entity);
        if split.parent(commit.world).is_ok() {
            commit.then(split);
        }
        Ok(())
    }
}

/// Hits an entity for all its health, or ends one that has none. Says whether that was committed.
pub(crate) fn kill(stages: &mut Stages<'_>, entity: EntityId) -> bool {
    let is_stand =
        stages.world.entity(entity).is_some_and(|it| it.kind.id() == "minecraft:armor_stand");
    let outcome = match stages.world.health(entity) {
        // It is gone at once, and is neither hurt nor said to die.
        _ if is_stand => stages.perform(Remove { entity }),
        Some(health) => {
            stages.perform(Hurt::new(entity, health.current, DamageCause::SelfDestruct))
        }
        None => {
            stages.perform(Die { entity, source: DamageCause::SelfDestruct.into() });
            stages.perform(Remove { entity })
        }
    };
    outcome.status() == Status::Committed
}
