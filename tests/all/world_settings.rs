//! Time, clocks, weather and the other settings, as scripts see them.

use crate::action_scene::Scene;

/// Runs `top` as a pack loads and `body` once the world has, and then some ticks.
fn run(top: &str, body: &str, ticks: u32) -> Vec<String> {
    let mut scene = Scene::new(&format!(
        "const logError = (f) => {{ try {{ f() }} catch (error) {{ log(error.name) }} }};
        {top}; world.afterEvents.worldLoad.subscribe(() => {{ {body} }});"
    ));
    scene.game.tick(ticks);
    scene.game.console()
}

#[test]
fn time_passes_unless_a_rule_or_a_pause_stops_it() {
    let read = "system.runTimeout(() => log(world.getAbsoluteTime()), 5)";
    assert_eq!(run("", read, 5), ["5"]);
    assert_eq!(run("", &format!("world.gameRules.doDayLightCycle = false; {read}"), 5), ["0"]);
    let pause = "world.getClock('minecraft:overworld').isPaused = true";
    let listen = "world.afterEvents.worldClockOnPaused.subscribe((e) => log(e.clock.isPaused))";
    assert_eq!(run(listen, &format!("{pause}; {read}"), 5), ["true", "0"]);
}

#[test]
fn a_time_below_zero_is_in_the_day_before() {
    let body = "world.setAbsoluteTime(-100); log(world.getTimeOfDay(), world.getDay(), world.getMoonPhase())";
    assert_eq!(run("", body, 0), ["23900 -1 7"]);
}

#[test]
fn a_clock_jumps_between_its_markers() {
    let body = "const clock = world.getClock('minecraft:overworld');
        logError(() => clock.rewindTo('minecraft:noon'));
        for (const move of ['set', 'skipTo', 'skipTo', 'rewindTo']) { clock[move]('minecraft:noon'); log(clock.time) }
        clock.addTimeMarker({ name: 'town:tea', time: 10 });
        const tea = clock.timeMarkers.at(-1);
        log(tea.name, tea.time, tea.period);
        logError(() => clock.addTimeMarker({ name: 'town:tea', time: 11 }));
        clock.removeTimeMarker(tea);
        logError(() => tea.time);
        logError(() => clock.set(tea));
        logError(() => clock.removeTimeMarker('minecraft:noon'));
        logError(() => { clock.time = -5 });";
    let expected = "WorldClockRewindError|6000|30000|54000|30000|town:tea 10 undefined|\
        WorldClockAddTimeMarkerError|WorldClockInvalidTimeMarkerError|WorldClockTimeMarkerNotFoundError|\
        WorldClockRemoveMinecraftTimeMarkerError|PropertyOutOfBoundsError";
    assert_eq!(run("", body, 0).join("|"), expected);
}

#[test]
fn a_registered_clock_runs_rings_and_restarts() {
    let top = "let registry;
        system.beforeEvents.startup.subscribe((e) => {
            registry = e.worldClockRegistry;
            const timeMarkers = [{ name: 'town:hour', time: 1, period: 2 }, { name: 'town:once', time: 2 }];
            registry.registerClock('town:bell', { timeMarkers });
            logError(() => registry.registerClock('town:bell'));
        });
        guard('worldClockOnRestart', (e) => log('restart', e.clock.name));
        world.afterEvents.worldClockOnTimeMarker.subscribe((e) => log(e.timeMarker.name, e.clock.time),
            { clock: 'town:bell', timeMarker: 'town:hour' })";
    let body = "logError(() => registry.registerClock('town:late')); world.getClock('town:bell').time = 2 ** 31 - 1";
    let expected = "WorldClockRegistrationError|WorldClockInvalidRegistryError|restart town:bell|\
        town:hour 1|town:hour 3";
    assert_eq!(run(top, body, 5).join("|"), expected);
}

#[test]
fn rain_clears_when_its_time_is_up() {
    let listen =
        "world.afterEvents.weatherChange.subscribe((e) => log(system.currentTick, e.newWeather))";
    let rain = "world.getDimension('overworld').setWeather('Rain', 3)";
    assert_eq!(run(listen, rain, 9), ["0 Rain", "3 Clear"]);
    assert_eq!(
        run(listen, &format!("world.gameRules.doWeatherCycle = false; {rain}"), 9),
        ["0 Rain"]
    );
}

#[test]
fn game_rules_are_bounded_and_announce_changes() {
    let listen = "world.afterEvents.gameRuleChange.subscribe((e) => log(e.rule, e.value))";
    let body = "Object.assign(world.gameRules, { pvp: true, randomTickSpeed: -1, spawnRadius: 2.9,
        functionCommandLimit: 20000, keepInventory: true, playerWaypoints: 'Off' })";
    assert_eq!(
        run(listen, body, 0),
        ["spawnRadius 2", "keepInventory true", "playerWaypoints Off"]
    );
}

#[test]
fn the_plain_settings_read_back() {
    let body = "world.setDifficulty('Hard'); world.setDefaultSpawnLocation({ x: -0.5, y: 70.9, z: 3 });
        logError(() => world.setDefaultSpawnLocation({ x: 0, y: 1000, z: 0 }));
        const { x, y } = world.getDefaultSpawnLocation();
        log(world.getDifficulty(), x, y, world.seed, world.isHardcore, system.serverSystemInfo.memoryTier,
            JSON.stringify(world.getPackSettings()))";
    assert_eq!(run("", body, 0), ["LocationOutOfWorldBoundariesError", "Hard -1 70 0 false 4 {}"]);
}
