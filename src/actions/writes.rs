//! Writes that no guard can stop, each made and logged in one place.

use crate::host::catalog::{EffectType, Permutation};
use crate::host::{
    BlockAt, Change, Datum, DimensionId, EntityId, EntityInfo, EquipmentSlot, Event, GameRule,
    Health, Link, Name, PlayerUpdate, RuleValue, Vec3, World, WorldMut,
};
use crate::limits::MAX_FUNCTION_COMMANDS;
use crate::pipeline::ChangeLog;

/// Stores `health` with `current` as its new value, which the log shows as it is, even below 0.
#[inline]
pub(crate) fn set_health(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    mut health: Health,
    current: f32,
) {
    let old = std::mem::replace(&mut health.current, current.max(0.0));
    world.set_health(entity, health);
    if current != old {
        log.record(Change::Health { entity, old, new: current });
    }
}

/// Takes every effect off an entity.
pub(crate) fn clear_effects(world: &mut dyn WorldMut, entity: EntityId) {
    let Some(effects) = world.effects_mut() else { return };
    for effect in effects.active(entity).to_vec() {
        effects.remove_effect(entity, effect.kind);
    }
}

/// Sets a game rule to a value of its type, within the game's bounds; `None` if the world has none.
pub(crate) fn set_game_rule(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    rule: GameRule,
    value: RuleValue,
) -> Option<()> {
    let settings = world.settings_mut()?;
    let value = match (rule, value) {
        (GameRule::RandomTickSpeed, RuleValue::Number(..0)) => return Some(()),
        (GameRule::FunctionCommandLimit, RuleValue::Number(limit)) => {
            RuleValue::Number(limit.min(MAX_FUNCTION_COMMANDS))
        }
        _ => value,
    };
    if settings.game_rule(rule) != value {
        settings.set_game_rule(rule, value);
        log.record(Event::new("gameRuleChange").with("rule", rule).with("value", value));
    }
    Some(())
}

/// Sets a clock's time; `None` if the world has no such clock.
pub(crate) fn set_time(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    clock: &Name,
    time: i32,
) -> Option<()> {
    if std::mem::replace(&mut world.clocks_mut()?.clock_mut(clock)?.time, time) != time {
        log.record(
            Event::new("worldClockOnTimeModified").with("clock", Datum::Clock(clock.clone())),
        );
    }
    Some(())
}

/// Replaces a block, and gives the old one; `None` if the world has no block there.
pub(crate) fn set_block(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    at: BlockAt,
    block: Permutation,
) -> Option<Permutation> {
    let blocks = world.blocks_mut()?;
    let old = blocks.block(at)?;
    if old != block {
        blocks.set_block(at, block.clone());
        if old.block_type().is_custom() || block.block_type().is_custom() {
            raise_hooks(log, at, &old, &block);
        }
        log.record(Change::Block { at, block });
    }
    Some(old)
}

/// Tells the custom components of a block that it has come, gone or changed.
#[cold]
fn raise_hooks(log: &mut ChangeLog, at: BlockAt, old: &Permutation, new: &Permutation) {
    let event = |hook, field, block: &Permutation| {
        let event = Event::new(hook).with("block", at).with("permutation", new.clone());
        event.with(field, block.clone())
    };
    if old.block_type() == new.block_type() {
        return log.record(event("onBlockStateChange", "previousPermutation", old));
    }
    if old.block_type().is_custom() {
        log.record(event("onBreak", "brokenBlockPermutation", old));
    }
    if new.block_type().is_custom() {
        log.record(event("onPlace", "previousBlock", old));
    }
}

/// Moves an entity, off whatever it rides. Gives `None` if the world cannot.
pub(crate) fn teleport(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    dimension: DimensionId,
    location: Vec3,
) -> Option<()> {
    let from = world.entity(entity)?;
    world.motion_mut()?.teleport(entity, dimension, location);
    if let Some(states) = world.states_mut().filter(|own| own.link(entity, Link::Vehicle).is_some())
    {
        states.set_link(entity, Link::Vehicle, None);
    }
    if from.dimension != dimension && from.kind.is_player() {
        log.record(
            Event::new("playerDimensionChange")
                .with("player", entity)
                .with("fromDimension", from.dimension)
                .with("fromLocation", from.location)
                .with("toDimension", dimension)
                .with("toLocation", location),
        );
    }
    Some(())
}

/// Puts another hotbar slot in a player's hand. Gives `None` if the world has no such player.
pub(crate) fn select_slot(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    player: EntityId,
    slot: u8,
) -> Option<()> {
    let players = world.players_mut()?;
    let previous = players.player(player)?.selected_slot;
    if previous != slot {
        players.update(player, PlayerUpdate::SelectedSlot(slot));
        let held = world.equipment().and_then(|worn| worn.item(player, EquipmentSlot::Mainhand));
        log.record(
            Event::new("playerHotbarSelectedSlotChange")
                .with("player", player)
                .with("previousSlotSelected", previous)
                .with("newSlotSelected", slot)
                .with("itemStack", held),
        );
    }
    Some(())
}

/// Allows or bars the `InputPermissionCategory` with this number. Gives `None` if the world has no
/// such player.
pub(crate) fn permit_input(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    player: EntityId,
    category: u8,
    enabled: bool,
) -> Option<()> {
    let players = world.players_mut()?;
    let (old, bit) = (players.player(player)?.locked_inputs, 1 << category);
    let locked = if enabled { old & !bit } else { old | bit };
    if locked != old {
        players.update(player, PlayerUpdate::LockedInputs(locked));
        log.record(
            Event::new("playerInputPermissionCategoryChange")
                .with("player", player)
                .with("category", category)
                .with("enabled", enabled),
        );
    }
    Some(())
}

/// Adds an entity; `cause` is an `EntityInitializationCause`. Gives `None` if the world refuses.
pub(crate) fn spawn(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityInfo,
    cause: &'static str,
) -> Option<EntityId> {
    let id = world.lifecycle()?.spawn(entity)?;
    announce_spawn(log, id, cause);
    Some(id)
}

pub(super) fn announce_spawn(log: &mut ChangeLog, id: EntityId, cause: &'static str) {
    log.record(Event::new("entitySpawn").with("entity", id).with("cause", cause));
}

/// How much of an entity's greatest health it owes to Health Boost.
pub(crate) fn extra_health(world: &dyn World, entity: EntityId) -> f32 {
    let boost = world.effects().and_then(|all| all.effect(entity, EffectType::HEALTH_BOOST));
    boost.map_or(0.0, |boost| boost.extra_health())
}
