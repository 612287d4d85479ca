//! `watchdogTerminate`, and reports of slow packs.

use std::time::Duration;

use beforehand::limits::{MAX_FORGIVEN_TRIPS, SLOW_AVERAGE_TICKS};
use beforehand::pipeline::Status;
use beforehand::{ApiVersion, Bridge, ErrorKind, Watchdog};

use crate::support::{Game, pack};

const FORGIVE: &str = "system.beforeEvents.watchdogTerminate.subscribe((e) => {
    e.cancel = true; console.log(e.terminateReason); world.sendMessage('sorry') });";

/// Only before-events, and so not the game's own loading, have a short limit.
fn game(scripts: &[&str]) -> Game {
    let mut watchdog = Watchdog::game();
    (watchdog.before_event, watchdog.memory) = (Duration::from_millis(50), 16 << 20);
    let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
    let beta = |(name, script): (_, &&str)| pack(name, script).with_api(ApiVersion::Beta);
    game.load(["first", "second"].into_iter().zip(scripts).map(beta)).unwrap();
    game
}

/// A listener that runs `script` for a hurt of 1.
fn on_hurt(script: &str) -> String {
    format!(
        "world.beforeEvents.entityHurt.subscribe((e) => {{ if (e.damage === 1) {{ {script} }} }});"
    )
}

fn hurt(game: &mut Game, damage: f32) -> Status {
    let status = game.hurt_a_cow(damage).status();
    game.tick(1);
    status
}

fn is_stopped(game: &Game) -> bool {
    game.bridge.packs().next().unwrap().is_stopped
}

#[test]
fn cancelling_forgives_a_few_trips() {
    let trips = [
        ("for (;;);", ErrorKind::Hang, "Hang"),
        ("new Promise(() => { for (;;); })", ErrorKind::Hang, "Hang"),
        ("(function f() { f() })()", ErrorKind::Stack, "StackOverflow"),
    ];
    for (script, kind, reason) in trips {
        let mut game = game(&[&format!("{FORGIVE} {}", on_hurt(script))]);
        for _ in 0..MAX_FORGIVEN_TRIPS {
            assert_eq!(hurt(&mut game, 1.0), Status::Vetoed);
            let [fault] = &game.errors()[..] else { panic!("{script}: not one fault") };
            assert!(fault.kind() == kind && fault.message().contains("goes on"), "{fault}");
            assert_eq!(game.console(), [reason]);
            assert_eq!(game.world.take_cues().len(), 1);
            assert_eq!(hurt(&mut game, 2.0), Status::Committed);
        }
        hurt(&mut game, 1.0);
        assert!(game.errors()[0].message().ends_with("the pack is stopped"));
        assert!(game.console().is_empty() && is_stopped(&game));
        assert_eq!(hurt(&mut game, 2.0), Status::Vetoed);
    }
}

#[test]
fn a_pack_is_stopped_unless_its_own_listener_cancels_and_returns() {
    let hangs = on_hurt("for (;;);");
    let listening = |body| {
        format!("{hangs} system.beforeEvents.watchdogTerminate.subscribe((e) => {{ {body} }});")
    };
    for first in [hangs.clone(), listening(""), listening("e.cancel = true; for (;;);")] {
        let mut game = game(&[&first, FORGIVE]);
        hurt(&mut game, 1.0);
        assert!(is_stopped(&game), "{first}");
        assert!(!game.errors().is_empty() && game.console().is_empty());
    }
}

#[test]
#[cfg(feature = "quickjs")]
fn a_memory_trip_is_never_forgiven() {
    let mut game = game(&[&format!("{FORGIVE} {}", on_hurt("new ArrayBuffer(1e9)"))]);
    hurt(&mut game, 1.0);
    assert_eq!(game.errors()[0].kind(), ErrorKind::Memory);
    assert!(game.console().is_empty() && is_stopped(&game));
}

#[test]
fn a_hang_in_shutdown_is_reported_though_it_cannot_be_forgiven() {
    let mut game = game(&[&format!(
        "{FORGIVE} system.beforeEvents.shutdown.subscribe(() => {{ for (;;); }})"
    )]);
    game.bridge.shutdown(&mut game.world);
    assert_eq!(game.errors()[0].kind(), ErrorKind::Hang);
}

#[test]
fn slow_packs_are_reported_only_if_the_host_asks() {
    let warnings = |spike, slow| {
        let mut watchdog = Watchdog::game();
        (watchdog.spike, watchdog.slow) = (spike, slow);
        let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
        let busy = "system.runTimeout(() => { for (let i = 0; i < 1e4; i++); }, 2)";
        let quiet = format!(
            "import {{ disableWatchdogTimingWarnings as mute }} from '@minecraft/debug-utilities';
            system.run(() => mute(true)); {busy}"
        );
        let quiet = pack("quiet", &quiet).with_api(ApiVersion::Beta);
        game.load([pack("busy", busy), pack("idle", ""), quiet]).unwrap();
        game.tick(2 * SLOW_AVERAGE_TICKS);
        let start = |warning: &beforehand::Error| {
            assert_eq!(warning.kind(), ErrorKind::Slow);
            warning.message().split(" (").next().unwrap().to_owned()
        };
        Vec::from_iter(game.warnings().iter().map(start))
    };
    let (none, any, hour) = (None, Some(Duration::ZERO), Some(Duration::from_secs(3600)));
    assert_eq!(warnings(any, none), ["[Watchdog] Spike from 'busy'"]);
    assert_eq!(warnings(none, any), ["[Watchdog] Slowdown from 'busy'"]);
    assert!(warnings(none, none).is_empty() && warnings(hour, hour).is_empty());
}

/// A statement that keeps the thread busy for 20 ms. It calls the API, since only then does Boa read the clock.
const BUSY: &str = "for (const end = Date.now() + 20; Date.now() < end;) system.currentTick;";

/// No single callback comes near its hang limit, but 100 of them pass the budget of a tick.
fn game_with_a_short_tick(script: &str) -> Game {
    let (mut watchdog, limit) = (Watchdog::game(), Duration::from_secs(1));
    (watchdog.before_event, watchdog.task, watchdog.tick) = (limit, limit, limit);
    let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
    let calm = "system.runTimeout(() => console.log('alive'), 2);
        world.beforeEvents.entityHurt.subscribe(() => {})";
    game.load([pack("busy", script), pack("calm", calm)]).unwrap();
    game
}

#[test]
fn many_slow_callbacks_in_one_tick_stop_their_pack() {
    let tasks = format!("for (let i = 0; i < 100; i++) system.runTimeout(() => {{ {BUSY} }}, 1)");
    for script in [tasks, on_hurt(BUSY)] {
        let mut game = game_with_a_short_tick(&script);
        (0..100).for_each(|_| _ = game.hurt_a_cow(1.0));
        game.tick(3);
        let [fault] = &game.errors()[..] else { panic!("{script}: not one fault") };
        let message =
            "[Watchdog] 'busy' ran for more than 1000 ms in one tick; the pack is stopped";
        assert_eq!((fault.kind(), fault.message()), (ErrorKind::Hang, message));
        assert_eq!(game.console(), ["alive"]);
    }
}

#[test]
fn each_tick_has_a_new_budget() {
    let mut game = game_with_a_short_tick(&format!("system.runInterval(() => {{ {BUSY} }})"));
    game.tick(60);
    assert_eq!(game.console(), ["alive"]);
}

#[test]
fn only_the_pack_that_keeps_a_chain_going_is_stopped() {
    let on = |id, body| {
        format!(
            "system.afterEvents.scriptEventReceive.subscribe({body}, {{ namespaces: ['{id}'] }});"
        )
    };
    let send = |id| format!("system.sendScriptEvent('{id}:x', '')");
    let (again, echo) = (send("loop"), send("echo"));
    let loops = [
        on("loop", format!("() => {again}")),
        on("loop", format!("async () => {{ await 0; {again} }}")),
        on("loop", "() => { const spin = () => system.runTimeout(spin, 0); spin() }".to_owned()),
    ];
    // This pack starts the chain, and causes more events than the one that loops.
    let bystander = on("loop", format!("() => {{ for (let i = 0; i < 9; i++) {echo} }}"))
        + &on("echo", "() => {}".to_owned())
        + &format!("system.run(() => {again}); system.runTimeout(() => console.log('alive'), 1);");
    for script in loops {
        let mut watchdog = Watchdog::game();
        watchdog.tick = Duration::MAX;
        let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
        game.load([pack("bystander", &bystander), pack("looper", &script)]).unwrap();
        game.tick(2);
        let [fault] = &game.errors()[..] else { panic!("{script}: not one fault") };
        assert_eq!((fault.kind(), fault.pack()), (ErrorKind::Limit, Some("looper")), "{script}");
        assert_eq!(game.console(), ["alive"]);
    }
}
