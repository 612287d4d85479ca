//! `ride`.

use super::entities::{for_each, is_summonable};
use super::prelude::*;
use crate::actions::Remove;
use crate::actions::trigger_event::summon;
use crate::host::catalog::EntityType;
use crate::host::{EntityInfo, Link};
use crate::ops::{can_ride, free_seats};

/// Which riders `summon_ride` gives a new ride.
#[derive(Clone, Copy, PartialEq)]
enum RideRule {
    All,
    /// Those that neither ride nor are ridden.
    Unattached,
    /// Those that do not ride.
    OnFoot,
}

/// Reads the rest of one form of the command, given its targets.
type ReadVerb = fn(Selector, &mut CommandReader) -> Result<Run>;

pub(super) fn ride(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector()?;
    let verbs: [(&str, ReadVerb); 5] = [
        ("start_riding", start_riding),
        ("stop_riding", |riders, _| for_each(riders, |shell, id| Ok(shell.ops().dismount(id)?))),
        ("evict_riders", |rides, _| {
            for_each(rides, |shell, id| Ok(shell.ops().eject_riders(id)?))
        }),
        ("summon_rider", summon_rider),
        ("summon_ride", summon_ride),
    ];
    reader.choice(&verbs)?(targets, reader)
}

fn seat(shell: &mut Shell, rider: EntityId, vehicle: EntityId) -> Result<bool> {
    shell.ops().require(Part::States)?;
    let fits = can_ride(shell.world(), rider, vehicle);
    fits.then(|| shell.ops().mount(rider, vehicle)).transpose()?;
    Ok(fits)
}

fn start_riding(riders: Selector, reader: &mut CommandReader) -> Result<Run> {
    let vehicle = reader.selector()?;
    let mut option = |off, on| reader.optional(|it| it.choice(&[(off, false), (on, true)]));
    let moves_vehicle = option("teleport_rider", "teleport_ride")? == Some(true);
    let needs_room_for_all = option("until_full", "if_group_fits")? == Some(true);
    runs(move |shell, source| {
        let Some(vehicle) = shell.only(&vehicle, source)? else { return Ok(0) };
        let (riders, world) = (shell.select(&riders, source)?, shell.world());
        let first = riders.iter().find(|&&rider| can_ride(world, rider, vehicle));
        let Some(first) = first.and_then(|&rider| world.entity(rider)) else { return Ok(0) };
        // The game cannot bring one ride to several riders.
        if (needs_room_for_all && riders.len() > free_seats(world, vehicle))
            || (moves_vehicle && riders.len() > 1)
        {
            return Ok(0);
        }
        if moves_vehicle {
            shell.ops().move_entity(vehicle, first.dimension, first.location)?;
        }
        shell.each(riders, |shell, rider| seat(shell, rider, vehicle))
    })
}

/// The entity that a `summon_…` form brings.
struct Newcomer {
    kind: EntityType,
    event: Option<Name>,
    name: Option<Name>,
}

impl Newcomer {
    fn read(kind: EntityType, reader: &mut CommandReader) -> Result<Self> {
        let event =
            reader.optional(CommandReader::text)?.filter(|it| !["", "*"].contains(&it.as_str()));
        Ok(Self { kind, event, name: reader.optional(CommandReader::text)? })
    }

    /// Summons it where `partner` is. If `join` cannot then seat the two, it is taken away again.
    fn summon(
        &self,
        shell: &mut Shell,
        partner: EntityId,
        join: impl FnOnce(&mut Shell, EntityId) -> Result<bool>,
    ) -> Result<bool> {
        let Some(place) = shell.world().entity(partner).filter(|_| is_summonable(&self.kind))
        else {
            return Ok(false);
        };
        let info = EntityInfo { kind: self.kind.clone(), ..place };
        let Some(entity) = summon(shell.stages, info, None, self.event.clone())? else {
            return Ok(false);
        };
        if let Some(name) = &self.name {
            shell.ops().set_name_tag(entity, name.clone())?;
        }
        let is_seated = join(shell, entity)?;
        if !is_seated {
            shell.commits(Remove { entity });
        }
        Ok(is_seated)
    }
}

fn summon_rider(vehicles: Selector, reader: &mut CommandReader) -> Result<Run> {
    let rider = Newcomer::read(reader.entity_type()?, reader)?;
    for_each(vehicles, move |shell, vehicle| {
        Ok(free_seats(shell.world(), vehicle) > 0
            && rider.summon(shell, vehicle, |shell, rider| seat(shell, rider, vehicle))?)
    })
}

fn summon_ride(riders: Selector, reader: &mut CommandReader) -> Result<Run> {
    let rules = [
        ("reassign_rides", RideRule::All),
        ("no_ride_change", RideRule::Unattached),
        ("skip_riders", RideRule::OnFoot),
    ];
    let kind = reader.entity_type()?;
    let rule = reader.optional(|reader| reader.choice(&rules))?.unwrap_or(RideRule::All);
    let vehicle = Newcomer::read(kind, reader)?;
    for_each(riders, move |shell, rider| {
        let states = shell.world().states().needs("States")?;
        let rides =
            states.link(rider, Link::Vehicle).is_some_and(|it| shell.world().entity(it).is_some());
        let is_passed_over = match rule {
            RideRule::All => false,
            RideRule::Unattached => rides || !states.riders(rider).is_empty(),
            RideRule::OnFoot => rides,
        };
        Ok(!is_passed_over && vehicle.summon(shell, rider, |shell, new| seat(shell, rider, new))?)
    })
}
