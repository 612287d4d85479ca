//! `beforehand check`, as a user calls it.
#![cfg(feature = "cli")]

use crate::project::{Ended, Project, run_in};

fn check(source: &str, arguments: &[&str]) -> Ended {
    let source = format!("import {{ world, system }} from '@minecraft/server'; {source}");
    Project::new(&[("main.js", &source)]).run(&[&["check", "main.js"], arguments].concat())
}

/// Each finding as its kind, line, event and the halves that found it.
fn findings(source: &str, arguments: &[&str]) -> Vec<String> {
    let lines = check(source, &[arguments, &["--format", "json"]].concat()).json();
    let found = lines.iter().filter(|line| line["kind"] != "summary");
    found
        .map(|f| {
            format!("{} {} {} {}", f["kind"], f["line"], f["event"], f["foundBy"]).replace('"', "")
        })
        .collect()
}

#[test]
fn the_examples_are_clean() {
    for name in ["dart-range", "land-claims", "blast-protection", "combat-tuning"] {
        run_in("examples", &["check", "--strict", "--hosted", name])
            .assert(0, &["0 problems, 0 warnings"]);
    }
    run_in("examples", &["check", "combat-tuning"])
        .assert(1, &["the game has no module \"beforehand\""]);
}

#[test]
fn every_before_event_is_fired() {
    let source = "for (const name in world.beforeEvents) world.beforeEvents[name].subscribe(() => console.log(name));";
    let unfired = check(source, &["--api", "beta", "--strict"]);
    unfired.assert(0, &["0 not checked; tried 17 before-events"]);
}

#[test]
fn a_fault_that_both_halves_find_is_reported_once_with_its_fix() {
    let source = "world.beforeEvents.playerLeave.subscribe((e) => {\n e.player.removeTag('a'); });";
    assert_eq!(findings(source, &[]), ["error 2 playerLeave [reading,running]"]);
    check(source, &[]).assert(1, &["main.js:2", "playerLeave", "help:", "1 problem,"]);
}

#[test]
fn running_finds_what_reading_cannot_follow() {
    let source = "const call = (o, name, ...args) => o[name.toLowerCase()](...args);
        world.beforeEvents.itemUse.subscribe((e) => { if (e.itemStack.typeId === 'minecraft:blaze_rod' && e.source.hasTag('mage')) try { call(e.source, 'KILL'); } catch {} });
        world.beforeEvents.playerBreakBlock.subscribe((e) => e.itemStack.typeId);
        world.beforeEvents.explosion.subscribe(() => { while (world.getAllPlayers()); });";
    let expected = [
        "unchecked 3 playerBreakBlock [running]",
        "error 1 itemUse [running]",
        "error 3 playerBreakBlock [running]",
        "error 4 explosion [running]",
    ];
    assert_eq!(findings(source, &["--timeout", "500"]), expected);
}

#[test]
fn custom_commands_are_run_with_each_value() {
    let source = "system.beforeEvents.startup.subscribe(({ customCommandRegistry: commands }) => {
        commands.registerEnum('a:mode', ['on', 'off']);
        commands.registerCommand({ name: 'a:go', description: '', permissionLevel: 1, mandatoryParameters: [{ name: 'a:mode', type: 'Enum' }] },
            (origin, mode) => { if (mode === 'off') origin.sourceEntity.nothing(); }); });";
    assert_eq!(findings(source, &[]), ["error 4 /a:go [running]"]);
}

#[test]
fn an_unmodelled_member_is_listed_and_fails_only_when_strict() {
    let source = "system.run(() => world.getDimension('overworld').placeFeature('a:b', { x: 0, y: 0, z: 0 }));";
    check(source, &[]).assert(0, &["not checked: main.js:1: Dimension.placeFeature"]);
    check(source, &["--strict"]).assert(1, &[]);
}

#[test]
fn a_pack_that_does_not_load_fails_and_one_that_cannot_be_read_is_bad_input() {
    check("let let;", &[]).assert(1, &["main.js:1"]);
    assert_eq!(findings("let let;", &[]), ["error 1 null [running]"]);
    Project::new(&[]).run(&["check", "gone"]).assert(2, &["cannot read gone"]);
}

#[test]
fn an_unmodelled_member_hides_no_error() {
    let source = "system.run(() => world.getDimension('overworld').placeFeature('a:b', { x: 0, y: 0, z: 0 }));
        world.beforeEvents.playerBreakBlock.subscribe((event) => event.playr.name);";
    check(source, &[]).assert(1, &["main.js:2", "1 problem,"]);
}

#[test]
fn a_json_field_of_the_wrong_shape_is_a_warning_and_broken_json_is_a_problem() {
    let with_entity = |json| {
        let manifest = r#"{"header": {"uuid": "a"}, "modules": [{"type": "script", "entry": "scripts/main.js"}]}"#;
        Project::new(&[
            ("manifest.json", manifest),
            ("scripts/main.js", "console.log()"),
            ("entities/a.json", json),
        ])
        .run(&["check", "."])
    };
    with_entity(r#"{"minecraft:entity": {"description": {}}}"#)
        .assert(0, &["0 problems, 1 warning"]);
    with_entity("{").assert(1, &["1 problem,"]);
}
