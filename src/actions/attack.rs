//! `entityHitEntity`: a melee attack.

use super::{AddEffect, Hurt, NO_ENTITY, Swing, require};
use crate::host::catalog::{EffectType, EnchantmentType, EntityType};
use crate::host::{
    DamageCause, DamageSource, EntityId, Event, Health, ItemStack, SwingSource, World,
};
use crate::ops::hand;
use crate::pipeline::{Action, Commit, Compute, Field, Rule, Slot, SlotKind, SlotSpec, Step};
use crate::rules::{game_rules, permissions};

/// An entity is about to strike another with what it holds.
///
/// The damage is a [`Hurt`] of its own, which is where scripts can stop it. If that lands, the target
/// is knocked back and the weapon wears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Who strikes.
    pub attacker: EntityId,
    /// Who is struck.
    pub target: EntityId,
    /// Whether it deals half as much again.
    pub is_critical: bool,
}

impl Attack {
    /// The damage of the attacker's `minecraft:attack` and its weapon, with Strength, Weakness and enchantments.
    pub const AMOUNT: Slot<Self, f64> = Slot::named("amount");

    /// An ordinary blow.
    pub fn new(attacker: EntityId, target: EntityId) -> Self {
        Self { attacker, target, is_critical: false }
    }

    fn source(&self) -> DamageSource {
        DamageSource { attacker: Some(self.attacker), ..DamageCause::EntityAttack.into() }
    }

    fn amount(&self, unarmed: f32, victim: &EntityType, world: &dyn World) -> f32 {
        let weapon = hand::held(world, self.attacker);
        let levels = |kind| {
            let effect = world.effects().and_then(|all| all.effect(self.attacker, kind));
            effect.map_or(0, |effect| u16::from(effect.amplifier) + 1)
        };
        let enchanted =
            |kind| weapon.as_ref().map_or(0.0, |weapon| f32::from(weapon.enchantment_level(kind)));
        let against =
            |family, kind| if victim.is_in_family(family) { enchanted(kind) } else { 0.0 };

        let mut base = unarmed + weapon.as_ref().map_or(0.0, |weapon| weapon.kind.attack_damage());
        base = (0..levels(EffectType::STRENGTH)).fold(base, |base, _| base * 1.3 + 1.0);
        base = (0..levels(EffectType::WEAKNESS)).fold(base, |base, _| base * 0.8 - 0.5);
        let bonus = 1.25 * enchanted(EnchantmentType::SHARPNESS)
            + 2.5 * against("undead", EnchantmentType::SMITE)
            + 2.5 * against("arthropod", EnchantmentType::BANE_OF_ARTHROPODS);
        base.max(0.0) * if self.is_critical { 1.5 } else { 1.0 } + bonus.floor()
    }
}

impl Action for Attack {
    const NAME: &'static str = "entityHitEntity";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("damagingEntity", |attack, _| attack.attacker.into()),
        Field::new("hitEntity", |attack, _| attack.target.into()),
    ];
    const SLOTS: &'static [SlotSpec] =
        &[SlotSpec::new("amount", SlotKind::Float).range(0.0, f64::MAX).native_only()];
    const RULES: &'static [Rule<Self>] = &[
        Rule::new(game_rules::NAME, |check| {
            game_rules::damage(check.world, check.intent.target, &check.intent.source())
        }),
        Rule::new(permissions::NAME, |check| {
            permissions::interact(check.world, check.intent.attacker)
        }),
    ];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        let world = compute.world();
        world.entity(self.attacker).and(world.entity(self.target)).ok_or(NO_ENTITY)?;
        require(self.attacker != self.target, "an entity cannot strike itself")
    }

    fn compute(&self, compute: &mut Compute<'_, Self>) -> Step {
        let victim = compute.world().entity(self.target).ok_or(NO_ENTITY)?.kind;
        let melee =
            compute.definitions.active(compute.world(), self.attacker, |it| it.attack.as_ref());
        let unarmed = melee.map_or(1.0, |melee| melee.roll(compute.random()));
        compute.set(Self::AMOUNT, self.amount(unarmed, &victim, compute.world()).into());
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let hurt = Hurt::new(self.target, commit.get(Self::AMOUNT)? as f32, self.source());
        Swing::new(self.attacker, SwingSource::Attack).record(commit);
        commit.record(
            Event::new(Self::NAME)
                .with("damagingEntity", self.attacker)
                .with("hitEntity", self.target),
        );
        commit.then(Hurt { is_melee: true, ..hurt });
        let weapon = hand::held(commit.world, self.attacker);
        let before = commit.world.health(self.target);
        if let Some(weapon) = weapon.filter(|weapon| weapon.kind.is_custom()) {
            commit.then(Struck { attack: *self, weapon, before });
        }
        let melee = commit.definitions.active(commit.world, self.attacker, |it| it.attack.as_ref());
        if let Some(effect) = melee.and_then(|melee| melee.effect) {
            commit.then(AttackEffect { add: AddEffect { target: self.target, effect }, before });
        }
        Ok(())
    }
}

/// Raises `onHitEntity` for a pack's item, once it is known whether its hurt landed.
struct Struck {
    attack: Attack,
    weapon: ItemStack,
    before: Option<Health>,
}

impl Action for Struck {
    const NAME: &'static str = "onHitEntity";

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let Attack { attacker, target, .. } = self.attack;
        let event = Event::new(Self::NAME)
            .with("attackingEntity", attacker)
            .with("hitEntity", target)
            .with("hadEffect", commit.world.health(target) != self.before)
            .with("itemStack", self.weapon.clone());
        commit.record(event);
        Ok(())
    }
}

/// Gives the effect of a `minecraft:attack`, once it is known whether its hurt landed.
struct AttackEffect {
    add: AddEffect,
    before: Option<Health>,
}

impl Action for AttackEffect {
    const NAME: &'static str = "attackEffect";

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        require(commit.world.health(self.add.target) != self.before, "the blow did not land")?;
        commit.then(self.add);
        Ok(())
    }
}
