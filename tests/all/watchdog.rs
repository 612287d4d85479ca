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
