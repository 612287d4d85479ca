//! Commands for any entity.

use super::prelude::*;
use super::reader::{lowercase, spelled};
use crate::actions::trigger_event::summon as spawn;
use crate::actions::{self, AddEffect, Hurt, TriggerEvent, labels, writes};
use crate::host::catalog::EffectType;
use crate::host::{DamageCause, DamageSource, Effect, EntityInfo, Link, TICKS_PER_SECOND};
use crate::limits::{MAX_TAG_CHARS, MAX_TAGS};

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
        shell.stages.world.effects_mut().needed("EffectsMut")?;
        Ok(shell.commits(AddEffect { target, effect }))
    })
}

fn clearing(targets: Selector, only: Option<EffectType>) -> Result<Run> {
    for_each(targets, move |shell, id| {
        let effects = shell.stages.world.effects_mut().needed("EffectsMut")?;
        let before = effects.active(id).len();
        match only {
            Some(kind) => effects.remove_effect(id, kind),
            None => writes::clear_effects(shell.stages.world, id),
        }
        Ok(shell.world().effects().needed("Effects")?.active(id).len() < before)
    })
}

pub(super) fn tag(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector()?;
    if reader.keyword("list") {
        return for_each(targets, |_, _| Ok(true));
    }
    let (adds, tag) = (reader.choice(&[("add", true), ("remove", false)])?, reader.text()?);
    let fits = tag.chars().count() <= MAX_TAG_CHARS;
    for_each(targets, move |shell, id| {
        let fits = fits && (!adds || labels::has_room(shell.stages, tag.len()));
        let tags = shell.stages.world.tags_mut().needed("TagsMut")?;
        let changes =
            fits && tags.has(id, &tag) != adds && !(adds && tags.of(id).len() >= MAX_TAGS);
        match (changes, adds) {
            (true, true) => tags.add_tag(id, tag.clone()),
            (true, false) => tags.remove_tag(id, &tag),
            (false, _) => {}
        }
        Ok(changes)
    })
}

pub(super) fn event(reader: &mut CommandReader) -> Result<Run> {
    reader.choice(&[("entity", ())])?;
    let (targets, event) = (reader.selector()?, reader.text()?);
    for_each(targets, move |shell, id| {
        shell.stages.world.behaviours_mut().needed("BehavioursMut")?;
        Ok(shell.commits(TriggerEvent::new(id, event.clone())))
    })
}

pub(super) fn ride(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector()?;
    if let Some(verb) =
        ["start_riding", "summon_ride", "summon_rider"].iter().find(|verb| reader.is_at(verb))
    {
        return Err(unmodelled(format_args!("the command `ride … {verb}`")));
    }
    let evicts = reader.choice(&[("evict_riders", true), ("stop_riding", false)])?;
    for_each(targets, move |shell, id| {
        let states = shell.stages.world.states_mut().needed("StatesMut")?;
        let riders = match evicts {
            true => states.riders(id),
            false => states.link(id, Link::Vehicle).map(|_| id).into_iter().collect(),
        };
        riders.iter().for_each(|&rider| states.set_link(rider, Link::Vehicle, None));
        Ok(!riders.is_empty())
    })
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
    let is_summonable = kind.definition().summonable && !kind.is_player_or_item();
    runs(move |shell, source| {
        shell.stages.world.lifecycle().needed("Lifecycle")?;
        let location = place.resolve(source);
        let rotation =
            turn.as_ref().map(|turn| turn.resolve(shell, source, location)).transpose()?;
        if !is_summonable || rotation == Some(None) {
            return Ok(0);
        }
        let entity = EntityInfo { kind: kind.clone(), dimension: source.dimension, location };
        let Some(id) = spawn(shell.stages, entity, event.clone()) else { return Ok(0) };
        if let Some(rotation) = rotation.flatten() {
            shell.stages.world.motion_mut().needed("MotionMut")?.set_rotation(id, rotation);
        }
        if let Some(name) = name.as_ref().filter(|name| labels::has_room(shell.stages, name.len()))
        {
            shell.stages.world.tags_mut().needed("TagsMut")?.set_name_tag(id, name.clone());
        }
        Ok(1)
    })
}
