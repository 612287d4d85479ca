//! Commands for any entity.

use super::prelude::*;
use super::reader::{lowercase, spelled};
use crate::actions::trigger_event::summon as spawn;
use crate::actions::{self, AddEffect, Hurt, TriggerEvent};
use crate::host::catalog::{EffectType, EntityType};
use crate::host::{DamageCause, DamageSource, Effect, EntityInfo, TICKS_PER_SECOND};

const DEFAULT_EFFECT_SECONDS: u32 = 30;

/// Does something to each target, and counts those for which it succeeds.
pub(super) fn for_each(
    targets: Selector,
    act: impl Fn(&mut Shell, EntityId) -> Result<bool> + 'static,
) -> Result<Run> {
    runs(move |shell, source| {
        let found = shell.select(&targets, source)?;
        shell.each(found, &act)
    })
}

pub(super) fn test_for(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector()?;
    runs(move |shell, source| Ok(shell.select(&targets, source)?.len() as u32))
}

pub(super) fn kill(reader: &mut CommandReader) -> Result<Run> {
    for_each(reader.selector_or_source()?, |shell, id| Ok(actions::kill(shell.stages, id)))
}

pub(super) fn damage(reader: &mut CommandReader) -> Result<Run> {
    let (targets, amount) = (reader.selector()?, reader.float()? as f32);
    let cause = reader.optional(|reader| reader.value(spelled))?.unwrap_or(DamageCause::None);
    let attacker = reader.keyword("entity").then(|| reader.selector()).transpose()?;
    runs(move |shell, source| {
        let attacker = match attacker.as_ref().map(|one| shell.only(one, source)).transpose()? {
            Some(None) => return Ok(0),
            found => found.flatten(),
        };
        let (found, by) =
            (shell.select(&targets, source)?, DamageSource { attacker, ..cause.into() });
        shell.each(found, |shell, id| Ok(shell.commits(Hurt::new(id, amount, by))))
    })
}

pub(super) fn effect(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector()?;
    let kind = |reader: &mut CommandReader| reader.value(|id| EffectType::vanilla(&lowercase(id)));
    if reader.keyword("clear") {
        return clearing(targets, reader.optional(kind)?);
    }
    let kind = kind(reader)?;
    let seconds = match reader.keyword("infinite") {
        true => Some(u32::MAX),
        false => reader.optional(|reader| reader.value(|word| word.parse().ok()))?,
    };
    let amplifier = reader.optional(|reader| reader.value(|word| word.parse().ok()))?.unwrap_or(0);
    let show_particles = reader.optional(CommandReader::boolean)? != Some(true);
    let duration = match seconds {
        Some(0) => return clearing(targets, Some(kind)),
        ticks if kind.is_instant() => ticks.unwrap_or(1),
        _ => seconds.unwrap_or(DEFAULT_EFFECT_SECONDS).saturating_mul(TICKS_PER_SECOND),
    };
    let effect =
        Effect { kind, amplifier, duration: duration.min(i32::MAX as u32), show_particles };
    for_each(targets, move |shell, target| {
        shell.ops().require(Part::Effects)?;
        Ok(shell.commits(AddEffect { target, effect }))
    })
}

fn clearing(targets: Selector, only: Option<EffectType>) -> Result<Run> {
    for_each(targets, move |shell, id| Ok(shell.ops().remove_effects(id, only)?))
}

pub(super) fn tag(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector()?;
    if reader.keyword("list") {
        return for_each(targets, |_, _| Ok(true));
    }
    let (adds, tag) = (reader.choice(&[("add", true), ("remove", false)])?, reader.text()?);
    for_each(targets, move |shell, id| match adds {
        true => changed(shell.ops().add_tag(id, tag.clone())),
        false => Ok(shell.ops().remove_tag(id, &tag)?),
    })
}

pub(super) fn event(reader: &mut CommandReader) -> Result<Run> {
    reader.choice(&[("entity", ())])?;
    let (targets, event) = (reader.selector()?, reader.text()?);
    for_each(targets, move |shell, id| {
        shell.ops().require(Part::Behaviours)?;
        Ok(shell.commits(TriggerEvent::new(id, event.clone())))
    })
}

pub(super) fn is_summonable(kind: &EntityType) -> bool {
    kind.definition().summonable && !kind.is_player_or_item()
}

/// `summon type name [position]`, or `summon type [position] [yaw pitch | facing …] [event] [name]`.
pub(super) fn summon(reader: &mut CommandReader) -> Result<Run> {
    let kind = reader.entity_type()?;
    let first_name =
        (!reader.is_done() && !reader.is_at_number()).then(|| reader.text()).transpose()?;
    let place = reader.optional(CommandReader::position)?.unwrap_or(Position::HERE);
    let (mut turn, mut event, mut name) = (None, None, first_name);
    if name.is_none() {
        turn = reader.turn()?;
        event = reader
            .optional(CommandReader::text)?
            .filter(|event| !["", "*"].contains(&event.as_str()));
        name = reader.optional(CommandReader::text)?;
    }
    let is_summonable = is_summonable(&kind);
    runs(move |shell, source| {
        let location = place.resolve(source);
        let facing = turn.as_ref().map(|turn| turn.resolve(shell, source)).transpose()?;
        let is_loaded = source.dimension.is_loaded_at(location, shell.stages.world);
        if !is_summonable || !is_loaded || matches!(facing, Some(None)) {
            return Ok(0);
        }
        let entity = EntityInfo { kind: kind.clone(), dimension: source.dimension, location };
        let rotation = facing.flatten().map(|facing| facing.rotation(location));
        let spawned = spawn(shell.stages, entity, rotation, event.clone());
        let Ok(Some(id)) = spawned else { return succeeded(spawned).map(|_| 0) };
        if let Some(name) = &name {
            shell.ops().set_name_tag(id, name.clone())?;
        }
        Ok(1)
    })
}
