//! The time of day, `WorldClock`, `TimeMarker` and the clock registry.

use std::borrow::Cow;
use std::rc::Rc;

use crate::api::members::prelude::*;
use crate::api::{PackRuntime, Phase};
use crate::host::{Clock, Name, TimeMarker};

const OVERWORLD: Name = Name::fixed(Clock::OVERWORLD);
const MOON_PHASES: i32 = 8;

/// The Rust side of a `WorldClock`.
#[derive(Clone)]
struct ClockName(Name);
receiver!(ClockName);

/// The Rust side of a `TimeMarker`: its clock's name and its own.
type Marker = Native<(Name, Name)>;
type MarkerName = Either<Name, Marker>;

interface! {
    struct MarkerOptions as "TimeMarkerOptions" {
        name: Name = "name",
        period: Option<i32> = "period",
        time: i32 = "time",
    }
}

interface! {
    struct ClockOptions as "WorldClockRegistrationOptions" {
        markers: Option<Vec<MarkerOptions>> = "timeMarkers",
    }
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("World")
        .add("getAbsoluteTime", |call: &mut Call, (): ()| now(call))
        .add("getDay", |call: &mut Call, (): ()| day(call))
        .add("getMoonPhase", |call: &mut Call, (): ()| Ok(day(call)?.rem_euclid(MOON_PHASES)))
        .add("getTimeOfDay", |call: &mut Call, (): ()| Ok(now(call)?.rem_euclid(Clock::DAY)))
        .add("setAbsoluteTime", |call: &mut Call, (): (), time: i32| set(call, &OVERWORLD, time))
        .add("setTimeOfDay", set_time_of_day)
        .add("getClock", |call: &mut Call, (): (), name: Text| {
            handle(call, read(call, &name)?.name.clone())
        });
    members
        .class("WorldClock")
        .add("name", |_: &mut Call, ClockName(name)| Ok(name))
        .add("time", |call: &mut Call, this: ClockName| Ok(read(call, &this.0)?.time))
        .setter("time", set_clock_time)
        .add("isPaused", |call: &mut Call, this: ClockName| Ok(read(call, &this.0)?.is_paused))
        .setter("isPaused", set_paused)
        .add("timeMarkers", |call: &mut Call, this: ClockName| {
            let Clock { name, markers, .. } = &*read(call, &this.0)?;
            let handle =
                |marker: &TimeMarker| New("TimeMarker", (name.clone(), marker.name.clone()));
            Ok(markers.iter().map(handle).collect::<Vec<_>>())
        })
        .add("addTimeMarker", |call: &mut Call, this: ClockName, options: MarkerOptions| {
            let marker =
                new_marker(&*read(call, &this.0)?, options, "WorldClockAddTimeMarkerError")?;
            Ok(call.ops()?.add_time_marker(&this.0, marker)?)
        })
        .add("removeTimeMarker", remove_marker)
        .add("set", |call: &mut Call, this: ClockName, marker: MarkerName| {
            jump(call, this, marker, |marker, _| Some(marker.time))
        })
        .add("skipTo", |call: &mut Call, this: ClockName, marker: MarkerName| {
            jump(call, this, marker, |marker, time| Some(marker.next(time)))
        })
        .add("rewindTo", |call: &mut Call, this: ClockName, marker: MarkerName| {
            jump(call, this, marker, |marker, time| {
                marker.latest(time.saturating_sub(1)).or(marker.latest(time))
            })
        });
    members
        .class("TimeMarker")
        .add("name", |_: &mut Call, this: Marker| Ok(this.1.clone()))
        .add("time", |call: &mut Call, this: Marker| Ok(read_marker(call, &this)?.time))
        .add("period", |call: &mut Call, this: Marker| Ok(read_marker(call, &this)?.period));
    members.class("StartupEvent").singleton("worldClockRegistry");
    members.class("WorldClockRegistry").add("registerClock", register_clock);
}

/// The `WorldClock` of this name.
pub(crate) fn handle(call: &Call, name: Name) -> Result<Value> {
    named_object(call, "WorldClock", name.clone(), ClockName(name), |_, _| Ok([]))
}

fn not_found(name: &str) -> Throw {
    Throw::new("WorldClockNotFoundError", format!("Failed to find world clock '{name}'."))
}

fn read<'a>(call: &'a Call, name: &str) -> Result<Cow<'a, Clock>> {
    call.world().clocks().needs("Clocks")?.clock(name).ok_or_else(|| not_found(name))
}

fn set(call: &mut Call, name: &Name, time: i32) -> Result<()> {
    read(call, name)?;
    Ok(call.ops()?.set_time(name, time)?)
}

fn now(call: &Call) -> Result<i32> {
    Ok(read(call, Clock::OVERWORLD)?.time)
}

fn day(call: &Call) -> Result<i32> {
    Ok(now(call)?.div_euclid(Clock::DAY))
}

fn set_time_of_day(call: &mut Call, (): (), time: i32) -> Result<()> {
    if !(0..Clock::DAY).contains(&time) {
        return Err(Throw::error("timeOfDay must be between 0 and 23999 (inclusive)."));
    }
    set(call, &OVERWORLD, day(call)?.saturating_mul(Clock::DAY).saturating_add(time))
}

fn require_not_negative(name: &str, ticks: i32) -> Result<()> {
    let bounds = (0.0, i32::MAX.into());
    if ticks < 0 { Err(Throw::property_out_of_bounds(name, ticks.into(), bounds)) } else { Ok(()) }
}

/// A time that skips the typings' one-sided check, since the game's error names both bounds.
struct Time(i32);

from_script!(Time as "number", |cx, value| cx.read(value).map(Self));

fn set_clock_time(call: &mut Call, this: ClockName, Time(time): Time) -> Result<()> {
    require_not_negative("time", time)?;
    set(call, &this.0, time)
}

fn set_paused(call: &mut Call, this: ClockName, paused: bool) -> Result<()> {
    read(call, &this.0)?;
    Ok(call.ops()?.set_clock_paused(&this.0, paused)?)
}

fn read_marker(call: &Call, (clock, name): &(Name, Name)) -> Result<TimeMarker> {
    read(call, clock)?.marker(name).cloned().ok_or_else(|| {
        Throw::new("WorldClockInvalidTimeMarkerError", format!("Time marker '{name}' is invalid."))
    })
}

fn find_marker(clock: &Clock, marker: MarkerName) -> Result<&TimeMarker> {
    let name = match marker {
        Either::Left(name) => name,
        Either::Right(marker) => marker.1.clone(),
    };
    clock.marker(&name).ok_or_else(|| {
        Throw::new(
            "WorldClockTimeMarkerNotFoundError",
            format!("Failed to find time marker '{name}' in world clock '{}'.", clock.name),
        )
    })
}

fn new_marker(clock: &Clock, options: MarkerOptions, error: &'static str) -> Result<TimeMarker> {
    let MarkerOptions { name, period, time } = options;
    require_not_negative("period", period.unwrap_or(0))?;
    require_not_negative("time", time)?;
    let problem = if clock.marker(&name).is_some() {
        "Time marker name already exists."
    } else if !name.has_own_namespace() {
        "Time marker name needs a namespace other than 'minecraft'."
    } else {
        return Ok(TimeMarker { name, time, period });
    };
    let text =
        format!("Failed to add time marker '{name}' on world clock '{}' {problem}", clock.name);
    Err(Throw::new(error, text))
}

fn remove_marker(call: &mut Call, this: ClockName, marker: MarkerName) -> Result<()> {
    let clock = &read(call, &this.0)?.into_owned();
    let name = find_marker(clock, marker)?.name.clone();
    if name.starts_with("minecraft:") {
        return Err(Throw::new(
            "WorldClockRemoveMinecraftTimeMarkerError",
            format!(
                "Failed to remove time marker '{name}' from world clock '{}'. \
                 A time marker with the 'minecraft' namespace cannot be removed.",
                clock.name
            ),
        ));
    }
    Ok(call.ops()?.remove_time_marker(&this.0, &name)?)
}

/// Moves a clock to the occurrence of a marker that `pick` chooses, given the present time.
fn jump(
    call: &mut Call,
    this: ClockName,
    marker: MarkerName,
    pick: fn(&TimeMarker, i32) -> Option<i32>,
) -> Result<()> {
    let clock = &read(call, &this.0)?.into_owned();
    let marker = find_marker(clock, marker)?;
    let time = pick(marker, clock.time).ok_or_else(|| {
        let text =
            format!("Time marker '{}' has not yet occurred on '{}'.", marker.name, clock.name);
        Throw::new("WorldClockRewindError", text)
    })?;
    set(call, &this.0, time)
}

fn register_clock(
    call: &mut Call,
    (): (),
    name: Name,
    options: Option<ClockOptions>,
) -> Result<()> {
    const REFUSED: &str = "WorldClockRegistrationError";
    let refusal = |class, why| {
        Err(Throw::new(class, format!("Failed to register world clock '{name}'. {why}")))
    };
    let session = &call.cx.script.session;
    let has_it = |script: &Rc<PackRuntime>| script.registrations.borrow().clocks.contains(&name);
    if session.phase.get() != Phase::Early {
        return refusal("WorldClockInvalidRegistryError", "Clocks are registered during startup.");
    } else if !name.has_own_namespace() {
        return refusal(REFUSED, "The name needs a namespace other than 'minecraft'.");
    } else if session.scripts().iter().any(has_it) {
        return refusal(REFUSED, "The name is already registered.");
    }
    call.world().clocks().needs("Clocks")?;
    let mut clock = Clock::new(name.clone());
    for marker in options.and_then(|options| options.markers).unwrap_or_default() {
        clock.markers.push(new_marker(&clock, marker, REFUSED)?);
    }
    call.cx.script.registrations.borrow_mut().clocks.insert(name);
    call.add_clock(clock);
    Ok(())
}
