//! The passing of time, and world clocks.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Ops;
use crate::host::*;

/// What one more tick has brought to its end. Each of these becomes an action.
#[derive(Default)]
pub(crate) struct Elapsed {
    /// The clocks that have reached the highest time.
    pub full_clocks: Vec<Name>,
    pub ended_weather: Vec<DimensionId>,
    /// The effects that heal or hurt in this tick.
    pub effect_ticks: Vec<(EntityId, Effect)>,
    pub expired: Vec<EntityId>,
    /// The markers that clocks have ticked onto, each after its clock's name.
    markers: Vec<(Name, Name)>,
}

/// Makes all the writes that [`Change::Tick`] stands for.
pub(super) fn advance(world: &mut dyn WorldMut, tick: u64) -> Elapsed {
    world.begin_tick(tick);
    let mut elapsed = Elapsed {
        ended_weather: world.settings_mut().map_or_default(|all| all.take_ended_weather()),
        effect_ticks: world.effects_mut().map_or_default(|all| all.take_pulses()),
        expired: world.lifecycle().map_or_default(|all| all.take_expired()),
        ..Elapsed::default()
    };
    let days_pass = GameRule::DoDayLightCycle.is_on(world);
    let Some(clocks) = world.clocks_mut() else { return elapsed };
    let mut advanced = SmallVec::<_, 4>::new();
    let runs = |clock: &&Clock| !clock.is_paused && (days_pass || clock.name != Clock::OVERWORLD);
    for Clock { name, time, markers, .. } in clocks.all().iter().filter(runs) {
        let Some(time) = time.checked_add(1) else {
            elapsed.full_clocks.push(name.clone());
            continue;
        };
        advanced.push((name.clone(), time));
        let reached = markers.iter().filter(|marker| marker.latest(time) == Some(time));
        elapsed.markers.extend(reached.map(|marker| (name.clone(), marker.name.clone())));
    }
    advanced.into_iter().for_each(|(name, time)| clocks.set_time(&name, time));
    elapsed
}

impl Ops<'_> {
    /// Lets one tick pass in the world.
    pub fn begin_tick(&mut self) -> Elapsed {
        let tick = self.log.tick();
        let mut elapsed = advance(self.world, tick);
        self.log.record_write(|| Change::Tick { tick });
        for names in elapsed.markers.drain(..) {
            let clock = Datum::Clock(names.0.clone());
            let event = Event::new("worldClockOnTimeMarker");
            let marker = Datum::TimeMarker(Arc::new(names));
            self.log.record(event.with("timeMarker", marker).with("clock", clock));
        }
        elapsed
    }

    /// Adds a clock. One that the world has saved under this name keeps its time.
    pub fn add_clock(&mut self, clock: Clock) -> Result<(), MissingPart> {
        if self.world.clocks_mut().needs("ClocksMut")?.clock(&clock.name).is_some() {
            return Ok(());
        }
        self.write(Change::Clock { clock })
    }

    pub fn set_time(&mut self, name: &Name, time: i32) -> Result<(), MissingPart> {
        self.edit_clock(name, Some("worldClockOnTimeModified"), |clock| clock.time = time)
    }

    pub fn set_clock_paused(&mut self, name: &Name, paused: bool) -> Result<(), MissingPart> {
        let event = if paused { "worldClockOnPaused" } else { "worldClockOnResumed" };
        self.edit_clock(name, Some(event), |clock| clock.is_paused = paused)
    }

    pub fn add_time_marker(&mut self, name: &Name, marker: TimeMarker) -> Result<(), MissingPart> {
        self.edit_clock(name, None, |clock| clock.markers.push(marker))
    }

    pub fn remove_time_marker(&mut self, name: &Name, marker: &str) -> Result<(), MissingPart> {
        self.edit_clock(name, None, |clock| clock.markers.retain(|own| own.name != marker))
    }

    /// Changes the clock of this name, if there is one, and raises `event` if that made a difference.
    fn edit_clock(
        &mut self,
        name: &Name,
        event: Option<&'static str>,
        edit: impl FnOnce(&mut Clock),
    ) -> Result<(), MissingPart> {
        let Some(old) = self.world.clocks_mut().needs("ClocksMut")?.clock(name) else {
            return Ok(());
        };
        let mut clock = Clock::clone(&old);
        edit(&mut clock);
        if clock != *old {
            self.write(Change::Clock { clock })?;
            if let Some(event) = event {
                self.log.record(Event::new(event).with("clock", Datum::Clock(name.clone())));
            }
        }
        Ok(())
    }
}
