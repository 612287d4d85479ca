//! The game rules that stop an action.

use crate::host::{DamageCause, DamageSource, EntityId, GameRule, HealCause, ScriptEnum, World};
use crate::pipeline::{Action, Verdict};

/// What outcomes call these guards.
pub(crate) const NAME: &str = "game rules";

#[inline]
fn require<A: Action>(world: &dyn World, rule: GameRule) -> Verdict<A> {
    if rule.is_on(world) { Verdict::pass() } else { refuse(rule) }
}

#[cold]
fn refuse<A: Action>(rule: GameRule) -> Verdict<A> {
    Verdict::veto([rule.spelling(), " is off"].concat())
}

/// The damage switches, and `pvp`.
#[inline]
pub(crate) fn damage<A: Action>(
    world: &dyn World,
    target: EntityId,
    source: &DamageSource,
) -> Verdict<A> {
    let switch = match source.cause {
        DamageCause::Drowning => Some(GameRule::DrowningDamage),
        DamageCause::Freezing => Some(GameRule::FreezeDamage),
        cause if cause.is_fall() => Some(GameRule::FallDamage),
        cause if cause.is_fire() => Some(GameRule::FireDamage),
        _ => None,
    };
    let breaks_peace = |attacker: EntityId| {
        !GameRule::Pvp.is_on(world)
            && attacker != target
            && attacker.is_player(world)
            && target.is_player(world)
    };
    match switch {
        Some(switch) if !switch.is_on(world) => refuse(switch),
        _ if source.attacker.is_some_and(breaks_peace) => refuse(GameRule::Pvp),
        _ => Verdict::pass(),
    }
}

/// `naturalRegeneration`.
pub(crate) fn heal<A: Action>(world: &dyn World, cause: HealCause) -> Verdict<A> {
    match cause {
        HealCause::SelfHeal => require(world, GameRule::NaturalRegeneration),
        _ => Verdict::pass(),
    }
}

/// Whether `mobGriefing` keeps this entity from changing the world.
pub(crate) fn is_restrained(world: &dyn World, entity: EntityId) -> bool {
    !GameRule::MobGriefing.is_on(world)
        && world.entity(entity).is_some_and(|entity| entity.kind.is_in_family("mob"))
}

/// `mobGriefing`.
pub(crate) fn griefing<A: Action>(world: &dyn World, entity: EntityId) -> Verdict<A> {
    if is_restrained(world, entity) { refuse(GameRule::MobGriefing) } else { Verdict::pass() }
}

/// Whether the entity is primed TNT, loose or in a minecart.
pub(crate) fn is_tnt(world: &dyn World, entity: EntityId) -> bool {
    let id = world.entity(entity).map(|entity| entity.kind.id());
    matches!(id.as_deref(), Some("minecraft:tnt" | "minecraft:tnt_minecart"))
}

/// `tntExplodes`.
pub(crate) fn explosion<A: Action>(world: &dyn World, source: Option<EntityId>) -> Verdict<A> {
    match source {
        Some(source) if is_tnt(world, source) => require(world, GameRule::TntExplodes),
        _ => Verdict::pass(),
    }
}
