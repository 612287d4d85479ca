//! `beforehand check`, as a user calls it.
#![cfg(feature = "cli")]

use crate::project::{Ended, Project, command, run_in};

const IMPORTS: &str = "import { world, system, ItemStack } from '@minecraft/server'; \
                       import { ActionFormData, ModalFormData } from '@minecraft/server-ui';";

fn project(source: &str) -> Project {
    Project::new(&[("main.js", &format!("{IMPORTS} {source}"))])
}

fn check(source: &str, arguments: &[&str]) -> Ended {
    project(source).run(&[&["check", "main.js"], arguments].concat())
}

/// Each finding as its kind, its line, the halves that found it and its steps.
fn findings(source: &str, arguments: &[&str]) -> Vec<String> {
    let lines = check(source, &[arguments, &["--format", "json"]].concat()).json();
    let found = lines.iter().filter(|line| line["foundBy"].is_array());
    let show = |f: &serde_json::Value| {
        format!("{} {} {} {}", f["kind"], f["line"], f["foundBy"], f["steps"])
    };
    found.map(|finding| show(finding).replace(['"', '\\'], "")).collect()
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
    let source =
        "for (const name in world.beforeEvents) world.beforeEvents[name].subscribe(() => {});";
    check(source, &["--api", "beta", "--strict"]).assert(0, &["ran 17 of 17 listeners"]);
}

#[test]
fn a_callback_that_never_ran_is_listed_and_fails_only_when_strict() {
    let source = "world.afterEvents.itemUse.subscribe(() => {});
        world.afterEvents.entityHurt.subscribe(() => {}, { entities: [], entityTypes: ['a:none'] });
        system.runTimeout(() => {}, 20 * 60 * 60 * 24);";
    let parts =
        ["never ran: main.js:2: listener after entityHurt", "1 of 2 listeners, 1 of 1 task"];
    check(source, &[]).assert(0, &parts);
    check(source, &["--strict"]).assert(1, &["1 not checked"]);
}

#[test]
fn a_fault_that_both_halves_find_is_reported_once_with_its_fix_and_its_steps() {
    let source = "world.beforeEvents.playerLeave.subscribe((e) => {\n e.player.removeTag('a'); });";
    let parts = [
        "main.js:2",
        "playerLeave",
        "help:",
        "1. Alex joins as an operator, leaves\n",
        "1 problem,",
    ];
    check(source, &[]).assert(1, &parts);
}

#[test]
fn play_learns_the_items_tags_and_words_that_a_script_asks_for() {
    let source = "const call = (o, name) => o[name.toLowerCase()](), rod = ['blaze', 'rod'].join('_');
        world.beforeEvents.itemUse.subscribe((e) => { if (e.itemStack.typeId.endsWith(rod) && e.source.hasTag('ma' + 'ge')) try { call(e.source, 'KILL'); } catch {} });
        const commands = new Map([['warp', { home: (who) => who.home.x }]]);
        world.afterEvents.chatSend.subscribe(({ message, sender }) => {
            if (!message.startsWith('%%')) return;
            const [name, which] = message.slice(2).split(' '), table = commands.get(name) ?? {};
            table[which]?.(sender);
        });";
    let expected = [
        "error 1 [running] [Alex joins as an operator, is given the tag mage, holds minecraft:blaze_rod, uses the item]",
        "error 3 [running] [Alex joins as an operator, says %%warp home]",
    ];
    assert_eq!(findings(source, &["--api", "beta"]), expected);
}

#[test]
fn a_fault_that_needs_earlier_steps_keeps_only_those() {
    let source = "const armed = new Set();
        system.afterEvents.scriptEventReceive.subscribe((e) => { if (e.id === 'a:arm') armed.add(e.sourceEntity.id); });
        world.afterEvents.playerBreakBlock.subscribe((e) => { if (armed.has(e.player.id)) e.blok.x; });";
    let found = findings(source, &[]);
    assert!(found[0].contains("a:arm") && found[0].ends_with("breaks the block]"), "{found:?}");
    assert!(found[0].matches(", ").count() <= 4, "{found:?}");
}

#[test]
fn a_timer_that_outlives_its_player_is_a_problem_and_a_rejected_form_a_warning() {
    let source = "world.afterEvents.itemUse.subscribe(({ source }) => system.runTimeout(() => source.addTag('a'), 40));
        world.afterEvents.playerInteractWithEntity.subscribe((e) => new ActionFormData().button('a').show(e.player));";
    let found = findings(source, &[]);
    let stale = "error 1 [running] [Alex joins as an operator, holds minecraft:stick, uses the item, leaves,39 ticks pass]";
    assert_eq!(found[0], stale);
    assert!(found[1].starts_with("warning 2") && found.len() == 2, "{found:?}");
}

#[test]
fn state_that_fails_to_load_after_a_restart_is_found() {
    let source = "world.afterEvents.itemUse.subscribe((e) => world.setDynamicProperty('last', e.source.name));
        world.afterEvents.worldLoad.subscribe(() => JSON.parse(world.getDynamicProperty('last') ?? '0'));";
    let found = findings(source, &[]);
    assert!(found[0].starts_with("error 2") && found[0].contains("uses the item,"), "{found:?}");
}

#[test]
fn play_goes_on_in_a_new_world_after_a_hang() {
    let source = "world.beforeEvents.itemUse.subscribe((e) => { while (e.itemStack.typeId === 'minecraft:stick' && e.source.isSneaking); });
        world.afterEvents.playerDimensionChange.subscribe((e) => e.player.dimension.id.at(99).length);";
    let found = findings(source, &["--timeout", "400", "--steps", "600"]);
    assert!(found[0].starts_with("error 1") && found[1].starts_with("error 2"), "{found:?}");
}

const SHOP: &str = "async function shop(player) {
        if ((await new ActionFormData().button('Leave').button('§aSell').show(player)).selection !== 1) return;
        const { formValues } = await new ModalFormData().toggle('All').show(player);
        if (formValues?.[0]) player.sendMessage(undefined);
    }
    system.beforeEvents.startup.subscribe(({ customCommandRegistry: commands }) => {
        commands.registerEnum('a:mode', ['on', 'off']);
        commands.registerCommand({ name: 'a:go', description: '', permissionLevel: 1, mandatoryParameters: [{ name: 'a:mode', type: 'Enum' }] },
            ({ sourceEntity }, mode) => { if (mode === 'off') system.run(() => shop(sourceEntity).catch((e) => { if (!e.reason) throw e; })); }); });
    world.beforeEvents.playerBreakBlock.subscribe((e) => { try { e.block.setType('air'); } catch {} });";

#[test]
fn commands_and_forms_are_walked_through_and_the_same_seed_gives_the_same_result() {
    let found = findings(SHOP, &[]);
    assert!(
        found[1].ends_with("types /a:go off, presses button 2 (Sell), submits [true]]"),
        "{found:?}"
    );
    assert_eq!(findings(SHOP, &[]), found);
}

#[test]
fn a_written_test_fails_until_its_fault_is_mended() {
    let manifest = r#"{"header": {"uuid": "a"}, "modules": [{"type": "script", "entry": "scripts/main.js"}],
        "dependencies": [{"module_name": "@minecraft/server", "version": "2.1.0"}, {"module_name": "@minecraft/server-ui", "version": "2.0.0"}]}"#;
    let source = format!("{IMPORTS} {SHOP}");
    let project = Project::new(&[("manifest.json", manifest), ("scripts/main.js", &source)]);
    project.write("found here/main-4.test.js", "// The author's own.");
    project.run(&["check", ".", "--write-tests", "found here"]).assert(1, &["main-4-2.test.js"]);
    assert_eq!(project.read("found here/main-4.test.js"), "// The author's own.");
    std::fs::remove_file(project.path("found here/main-4.test.js")).unwrap();
    project.run(&["test"]).assert(1, &["2 failed", "scripts/main.js:4", "scripts/main.js:10"]);
    let mended = source.replace("(undefined)", "('sold')").replace("e.block.setType('air');", "");
    project.write("scripts/main.js", &mended);
    project.run(&["test"]).assert(0, &["2 passed"]);
}

#[test]
fn a_comment_accepts_a_finding_if_it_gives_a_reason_and_is_reported_if_unused() {
    let with = |comment: &str, line: &str| {
        check(
            &format!("world.afterEvents.itemUse.subscribe((e) => {{\n{comment}\n{line} }});"),
            &[],
        )
    };
    with("// beforehand-ignore: known", "e.a.b;")
        .assert(0, &["0 warnings, 0 not checked, 1 ignored"]);
    with("// beforehand-ignore", "e.a.b;").assert(1, &["needs a reason"]);
    with("'// beforehand-ignore: a string';", "e.a.b;").assert(1, &["1 problem, 0 warnings"]);
    with("// beforehand-ignore: known", "").assert(0, &["is unused", "1 warning"]);
}

#[test]
fn findings_are_annotated_in_github_actions() {
    let project = project(
        "world.afterEvents.itemUse.subscribe(() => {\nthrow new Error('100%\\n::stop'); });",
    );
    let mut check = command(project.path(""), &["check", "main.js"]);
    let output =
        check.env("GITHUB_ACTIONS", "true").env_remove("GITHUB_WORKSPACE").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let annotation = text.lines().find(|line| line.starts_with("::")).unwrap();
    assert!(annotation.starts_with("::error file=main.js,line=2,"), "{text}");
    assert!(annotation.contains("::Error: 100%25%0A::stop%0Ato see it:%0A"), "{text}");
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
    assert_eq!(findings("let let;", &[]), ["error 1 [running] []"]);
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
