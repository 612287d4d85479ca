//! `entityHurt`.

use super::{Die, Heal, Knockback, TriggerEvent, Wear, pack_rules};
use crate::host::catalog::EffectType;
use crate::host::{
    Change, DamageCause, DamageSource, Defence, EntityId, EquipmentSlot, HealCause, Health, Hit,
    World,
};
use crate::pipeline::{
    Action, Check, Commit, Compute, Field, NoEffect, Rule, Slot, SlotKind, SlotSpec, Stage, Step,
    Verdict,
};
use crate::rules::{game_rules, permissions};

/// How many ticks a hit shields its victim from hits that are no stronger.
const WINDOW: u64 = 10;

/// An entity is about to take damage.
///
/// Cheap guards can change [`AMOUNT`](Self::AMOUNT). Compute applies armour, Protection, Resistance
/// and the invulnerability window, which gives [`DAMAGE`](Self::DAMAGE) for scripts. Commit takes it
/// from absorption and then from health, and knocks the target away from its attacker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hurt {
    /// Who is hit.
    pub target: EntityId,
    /// How hard, before any reduction.
    pub amount: f32,
    /// By what.
    pub source: DamageSource,
    /// Whether it comes from the attacker's hand, so that what they hold wears.
    pub is_melee: bool,
}

impl Hurt {
    /// The damage before any reduction.
    pub const AMOUNT: Slot<Self, f64> = Slot::named("amount");
    /// The damage that lands; inside the invulnerability window, the excess over the last hit.
    pub const DAMAGE: Slot<Self, f64> = Slot::named("damage");
    /// 1 if compute has found the hit inside the window. A host's own compute has no such window.
    const IS_IN_WINDOW: Slot<Self, f64> = Slot::named("isInWindow");

    /// A hit on `target` from a [`DamageCause`] or a whole [`DamageSource`].
    pub fn new(target: EntityId, amount: f32, source: impl Into<DamageSource>) -> Self {
        Self { target, amount, source: source.into(), is_melee: false }
    }

    /// The push that comes with the hit, if any.
    #[inline]
    pub(crate) fn knockback(&self) -> Option<Knockback> {
        let attacker = self.source.attacker.filter(|_| !self.source.cause.is_explosion())?;
        Some(Knockback::new(attacker, self.target))
    }

    /// The wear that comes with the hit, if any.
    #[inline]
    pub(crate) fn wear(&self, world: &dyn World) -> Option<Wear> {
        let wear = Wear::new(self.source.attacker.filter(|_| self.is_melee)?, self.target);
        wear.weapon(world).map(|_| wear)
    }

    /// For a host's own commit: takes `damage` from the target's health and does no more than the
    /// scripts need. It raises `entityHurt` and `entityHealthChanged`, and a lethal hit goes on to [`Die`].
    ///
    /// # Errors
    /// [`NoEffect`] if the target is dead or has no health.
    pub fn land(&self, commit: &mut Commit<'_, Self>, damage: f32) -> Step {
        let health = self.victim(commit.world)?;
        self.announce(commit, damage, health, health.current - damage);
        if damage >= health.current {
            commit.then(Die { entity: self.target, source: self.source });
        }
        Ok(())
    }

    #[inline]
    fn announce(&self, commit: &mut Commit<'_, Self>, damage: f32, health: Health, left: f32) {
        commit.record(Change::Hurt { entity: self.target, damage, source: self.source });
        commit.ops().set_health(self.target, health, left);
        if commit.definitions.has_triggers() {
            self.run_triggers(damage, commit);
        }
    }

    /// Runs the events that the target's file has for a hit that landed.
    #[cold]
    fn run_triggers(&self, damage: f32, commit: &mut Commit<'_, Self>) {
        let is_by_player = self.source.attacker.is_some_and(|id| id.is_player(commit.world));
        let by_player = is_by_player.then_some("minecraft:on_hurt_by_player");
        for component in by_player.into_iter().chain(["minecraft:on_hurt"]) {
            let (definitions, hit) = (commit.definitions, Some((damage, self.source)));
            let event =
                TriggerEvent::of_component(component, definitions, commit.world, self.target, hit);
            event.into_iter().for_each(|event| commit.then(event));
        }
    }

    /// Ends a lethal hit. A totem in either hand is used up, and heals before death can follow.
    #[cold]
    fn kill(&self, commit: &mut Commit<'_, Self>) {
        let cause = self.source.cause;
        let totem =
            [EquipmentSlot::Offhand, EquipmentSlot::Mainhand].into_iter().find_map(|slot| {
                let held = commit.world.equipment()?.item(self.target, slot)?;
                (held.kind.id() == "minecraft:totem_of_undying").then_some((slot, held))
            });
        if let Some((slot, held)) =
            totem.filter(|_| !cause.is_absolute() && cause != DamageCause::Void)
        {
            let left = held.with_amount(held.amount.saturating_sub(1));
            commit.ops().equip(self.target, slot, left);
            // As in the game, damage that a listener wrote takes the totem and still kills.
            if !commit.was_assigned(Self::DAMAGE) {
                commit.then(Heal::new(self.target, 1.0, HealCause::TotemOfUndying));
            }
        }
        commit.then(Die { entity: self.target, source: self.source });
    }

    /// Whether the game takes up the hit at all, which is what `applyDamage` returns.
    #[inline]
    pub(crate) fn victim(&self, world: &dyn World) -> Result<Health, NoEffect> {
        match world.health(self.target) {
            None => Err(NoEffect("the entity has no health")),
            Some(health) if !health.is_alive() => Err(NoEffect("the entity is dead")),
            Some(health) if self.amount > 0.0 => Ok(health),
            Some(_) => Err(NoEffect("the amount is not above 0")),
        }
    }

    /// The amount of the hit whose window this one falls in.
    #[inline]
    fn shielded_up_to(&self, health: &Health, tick: u64) -> Option<f32> {
        let hit = health.last_hit.filter(|_| !self.source.cause.is_absolute())?;
        (tick.wrapping_sub(hit.tick) < WINDOW).then_some(hit.amount)
    }

    #[inline]
    fn reduce(&self, mut damage: f32, world: &dyn World) -> f32 {
        use DamageCause::*;
        let cause = self.source.cause;
        if matches!(cause, SelfDestruct | Void | Starve) {
            return damage;
        }
        let Defence { armor, toughness, protection } = world
            .equipment()
            .map(|equipment| equipment.defence(self.target, cause))
            .unwrap_or_default();
        let ignores_armor = cause.is_fall()
            || matches!(
                cause,
                Drowning
                    | FireTick
                    | FlyIntoWall
                    | Freezing
                    | Magic
                    | Override
                    | SonicBoom
                    | Suffocation
                    | Wither
            );
        if armor > 0.0 && !ignores_armor {
            let helmet = || world.equipment()?.item(self.target, EquipmentSlot::Head);
            if matches!(cause, Anvil | FallingBlock | Stalactite) && helmet().is_some() {
                damage *= 0.75;
            }
            damage *=
                1.0 - (armor - damage / (2.0 + toughness / 4.0)).max(armor / 5.0).min(20.0) / 25.0;
        }
        if protection > 0.0 && cause != SonicBoom {
            damage *= 1.0 - protection.min(20.0) / 25.0;
        }
        match world
            .effects()
            .and_then(|effects| effects.effect(self.target, EffectType::RESISTANCE))
        {
            Some(resistance) if cause != Override => {
                damage * (4.0 - f32::from(resistance.amplifier)).max(0.0) / 5.0
            }
            _ => damage,
        }
    }
}

// Functions, not closures, so that they are inlined into a host's crate.

#[inline]
fn switched_off(check: &Check<'_, Hurt>) -> Verdict<Hurt> {
    game_rules::damage(check.world, check.intent.target, &check.intent.source)
}

#[inline]
fn immune(check: &Check<'_, Hurt>) -> Verdict<Hurt> {
    permissions::damage(check.world, check.intent.target, check.intent.source.cause)
}

#[inline]
fn fireproof(check: &Check<'_, Hurt>) -> Verdict<Hurt> {
    let Hurt { target, source, .. } = *check.intent;
    let resists = source.cause.is_fire() && crate::ops::resists_fire(check.world, target);
    Verdict::veto_if(resists, "the entity does not burn")
}

impl Action for Hurt {
    const NAME: &'static str = "entityHurt";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("hurtEntity", |hurt, _| hurt.target.into()),
        Field::new("damageSource", |hurt, _| hurt.source.into()),
    ];
    const SLOTS: &'static [SlotSpec] = &[
        SlotSpec::new("amount", SlotKind::Float).range(0.0, f64::MAX).native_only(),
        SlotSpec::new("damage", SlotKind::Float).range(0.0, f64::MAX),
        SlotSpec::new("isInWindow", SlotKind::Int).native_only(),
    ];
    const RULES: &'static [Rule<Self>] = &[
        Rule::new("cannot_be_attacked", pack_rules::cannot_be_attacked),
        Rule::new("damage_sensor", pack_rules::damage_sensor),
        Rule::new(game_rules::NAME, switched_off),
        Rule::new(permissions::NAME, immune),
        Rule::new("fire resistance", fireproof),
    ];
    const SCRIPTS: Stage = Stage::AfterCompute;

    #[inline]
    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        self.victim(compute.world())?;
        compute.set(Self::AMOUNT, self.amount.min(f32::MAX).into());
        Ok(())
    }

    #[inline]
    fn compute(&self, compute: &mut Compute<'_, Self>) -> Step {
        let world = compute.world();
        let damage = self.reduce(compute.get(Self::AMOUNT)? as f32, world);
        let excess = match self.shielded_up_to(&self.victim(world)?, compute.tick()) {
            Some(last) if damage <= last => {
                return Err(NoEffect("no stronger than the last hit, within 10 ticks"));
            }
            Some(last) => {
                compute.set(Self::IS_IN_WINDOW, 1.0);
                f64::from(damage) - f64::from(last)
            }
            None => damage.into(),
        };
        compute.set(Self::DAMAGE, excess);
        Ok(())
    }

    #[inline]
    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let mut health = self.victim(commit.world)?;
        let damage = commit.get(Self::DAMAGE)? as f32;
        let shielded = self.shielded_up_to(&health, commit.tick());
        let remembered = match shielded.filter(|_| commit.exact(Self::IS_IN_WINDOW) > 0.0) {
            None => damage,
            // Unrounded, so that an untouched excess adds up to exactly the whole hit.
            Some(last) if !commit.was_assigned(Self::DAMAGE) => {
                (f64::from(last) + commit.exact(Self::DAMAGE).max(0.0)) as f32
            }
            // The game takes what a listener wrote for the whole hit, and weighs it against the window.
            Some(last) if damage > last => damage,
            Some(_) => {
                return Err(NoEffect("rewritten to no more than the last hit, within 10 ticks"));
            }
        };
        let absorbed =
            if self.source.cause.is_absolute() { 0.0 } else { damage.min(health.absorption) };
        let left = health.current - (damage - absorbed);
        health.absorption -= absorbed;
        health.last_hit = Some(Hit { tick: commit.tick(), amount: remembered });
        self.announce(commit, damage, health, left);
        if let Some(knockback) = self.knockback() {
            knockback.apply(&mut commit.ops());
        }
        if let Some(wear) = self.wear(commit.world) {
            commit.then(wear);
        }
        if left <= 0.0 {
            self.kill(commit);
        }
        Ok(())
    }
}
