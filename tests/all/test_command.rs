//! `beforehand test` and `beforehand init`, as a user calls them.
#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::project::{Ended, Project, command, run_in};

/// Starts each test file, on its first line.
const IMPORTS: &str = "import { world, system } from '@minecraft/server'; \
    import { describe, expect, expectError, loadPacks, sim, test } from 'beforehand/test'; ";

fn test(source: &str, arguments: &[&str]) -> Ended {
    Project::new(&[("a.test.ts", &format!("{IMPORTS}{source}"))])
        .run(&[&["test"], arguments].concat())
}

/// Each test as its name and its status.
fn statuses(source: &str, arguments: &[&str]) -> Vec<String> {
    let lines = test(source, &[arguments, &["--reporter", "json"]].concat()).json();
    let tests = lines.iter().filter(|line| line["kind"] == "test");
    tests.map(|test| format!("{} {}", test["name"], test["status"]).replace('"', "")).collect()
}

#[test]
fn the_library_passes_its_own_tests() {
    run_in(".", &["test", "--strict", "tests/library"]).assert(0, &[]);
}

#[test]
fn the_examples_pass_their_tests() {
    run_in(".", &["test", "--strict", "examples"])
        .assert(0, &["land-claims", "combat-tuning", "blast-protection"]);
}

#[test]
fn a_failed_expectation_shows_its_typescript_line() {
    let source = "enum A { B }\ntest('sums', async () => {\n  await sim.tick();\n  expect<A>(A.B).toBe(1);\n});\n\
        test('later', () =>\n  expect(sim.tick()).resolves.toBe(1));";
    let parts = [
        "FAIL a.test.ts > sums",
        "expected 0 to be 1",
        "4 │   expect<A>(A.B).toBe(1);",
        "[a.test.ts:7:",
    ];
    test(source, &[]).assert(1, &parts);
}

#[test]
fn a_test_that_never_ends_fails_by_name_and_the_rest_run() {
    let source = "test('spins', () => { for (;;) try { for (;;); } catch {} }, 50);
        test('listener', () => { world.beforeEvents.playerLeave.subscribe(() => { for (;;); }); sim.leave(sim.join('A')); }, 50);
        test('promises', async () => { for (;;) await 0; }, 50);
        test('ticks', async () => { for (;;) await sim.tick(); }, 50);
        test('waits', () => new Promise(() => {}));
        test('recurses', function again() { again(); });
        test('forgets', () => { sim.tick(5); });
        test('ends', () => {});";
    let failed = ["spins", "listener", "promises", "ticks", "waits", "recurses", "forgets"];
    let expected: Vec<_> =
        failed.iter().map(|name| format!("{name} failed")).chain(["ends passed".into()]).collect();
    assert_eq!(statuses(source, &[]), expected);
}

#[test]
fn only_skip_and_the_filter_choose_tests() {
    let source = "describe.only('a', () => { test('x', () => {}); test('y', () => {}); test.skip('z', () => {}); test.todo('w'); });
        test('x', () => {});";
    let expected = ["a > x passed", "a > y skipped", "a > z skipped", "a > w skipped", "x skipped"];
    assert_eq!(statuses(source, &["-t", "x"]), expected);
    assert_eq!(statuses(source, &[])[1], "a > y passed");
}

#[test]
fn a_run_without_tests_fails() {
    Project::new(&[("node_modules/a.test.js", "")]).run(&["test"]).assert(1, &["no test files"]);
    Project::new(&[]).run(&["test", "nowhere"]).assert(2, &["cannot read nowhere"]);
    test("", &[]).assert(1, &["the file has no tests"]);
    test("test('a', () => {});", &["-t", "b"]).assert(1, &["no tests ran"]);
}

#[test]
fn a_file_that_does_not_load_fails_with_the_cause() {
    test("\nworld.getAllPlayers();", &[]).assert(1, &["early execution", "a.test.ts:2"]);
    test("sim.join('A');", &[]).assert(1, &["sim.join belongs in a test"]);
    test("import { vi } from 'vitest'; vi.fn();", &[]).assert(1, &["vitest needs Node"]);
    test("it('a', () => {});", &[]).assert(1, &["tests have no globals"]);
    test("import { vi } from 'beforehand/test'; vi.mock('a');", &[])
        .assert(1, &["there is no vi.mock here"]);
    test("loadPacks('gone'); test('a', () => {});", &[]).assert(1, &["cannot read gone"]);
    test("test('a', () => test('b', () => {}));", &[]).assert(1, &["while the file loads"]);
}

#[test]
fn a_swallowed_privilege_error_is_a_warning_unless_strict() {
    let source = "world.beforeEvents.playerLeave.subscribe((e) => { try { e.player.addTag('a'); } catch {} });
        test('leaves', () => { sim.leave(sim.join('A')); });";
    test(source, &[]).assert(0, &["warning", "[Entity::addTag]"]);
    test(source, &["--strict"]).assert(1, &["FAIL a.test.ts > leaves"]);
}

#[test]
fn an_unmodelled_member_fails_even_if_caught_unless_expected() {
    let call = "try { world.getDimension('overworld').placeFeature('a:b', { x: 0, y: 0, z: 0 }); } catch {}";
    let source = format!(
        "test('caught', () => {{ {call} }}); test('expected', () => {{ expectError('placeFeature'); {call} }});"
    );
    assert_eq!(statuses(&source, &[]), ["caught failed", "expected passed"]);
}

#[test]
fn the_seed_decides_math_random() {
    let draw = |seed| {
        test("test('a', () => console.log(Math.random()));", &["--seed", seed, "--format", "json"])
            .json()[0]["console"]
            .clone()
    };
    assert_eq!(draw("1"), draw("1"));
    assert_ne!(draw("1"), draw("2"));
}

#[test]
fn a_scripts_text_stays_text_in_every_reporter() {
    let source = r#"test('<a> & "b"\x1b[2J', () => { console.log(']]>\0'); throw new Error('</failure>\uffff'); }); test.skip('c');"#;
    let junit = test(source, &["--reporter", "junit"]);
    let name = r#"name="&lt;a&gt; &amp; &quot;b&quot;\u{1b}[2J""#;
    junit.assert(
        1,
        &[name, r#"tests="2" failures="1" errors="0" skipped="1""#, "&lt;/failure&gt;", "]]&gt;"],
    );
    assert!(!junit.text.contains(['\x1b', '\0', '\u{ffff}']));
    assert!(!test(source, &[]).text.contains(['\x1b', '\0']));
    assert_eq!(test(source, &["--reporter", "json"]).json()[0]["name"], "<a> & \"b\"\x1b[2J");
}

#[test]
fn watch_runs_again_when_an_import_or_a_function_changes() {
    let source =
        format!("{IMPORTS} import {{ n }} from '../n'; test('a', () => expect(n).toBe(22));");
    let project = Project::new(&[("tests/a.test.ts", &source), ("n.ts", "export const n = 1;")]);
    let mut child = command(project.path(""), &["test", "tests", "--watch"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.find(|line| line.starts_with("Tests:"));
    project.write("n.ts", "export const n = 22;");
    let later = lines.find(|line| line.starts_with("Tests: 1 passed"));
    project.write("functions/new.mcfunction", "say hi");
    let last = lines.find(|line| line.starts_with("Tests: 1 passed"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first.unwrap().contains("1 failed") && later.is_some() && last.is_some());
}

#[test]
fn init_makes_a_pack_whose_test_passes_until_the_script_breaks() {
    let project = Project::new(&[]);
    project.run(&["init"]).assert(0, &["created manifest.json"]);
    project.run(&["test", "--strict"]).assert(0, &["2 passed"]);
    project.run(&["check", "--strict", "."]).assert(0, &["0 problems"]);
    let broken = project.read("scripts/main.ts").replace(
        "system.run(() => player.playSound(\"note.bass\"))",
        "player.playSound(\"note.bass\")",
    );
    project.write("scripts/main.ts", &broken);
    project.run(&["test"]).assert(
        1,
        &["[Player::playSound] cannot be used in restricted execution", "scripts/main.ts:10"],
    );
    assert!(!project.run(&["init"]).text.contains("created"));
    assert_eq!(project.read("scripts/main.ts"), broken);
}

#[test]
fn init_imports_an_entry_of_any_extension() {
    for entry in ["src/main.mts", "src/main.mjs"] {
        let project = Project::new(&[("package.json", "{}"), (entry, "console.log('mine');")]);
        project.run(&["init"]).assert(0, &["created tests/main.test.ts"]);
        project.run(&["test"]).assert(0, &["mine", "1 passed"]);
    }
}

#[test]
fn init_adds_only_what_a_project_lacks() {
    let manifest = include_str!("../../examples/blast-protection/manifest.json");
    let project = Project::new(&[
        ("BP/manifest.json", manifest),
        ("BP/scripts/main.js", "console.log('mine');"),
        ("tsconfig.json", "{}"),
    ]);
    project.run(&["init"]).assert(0, &["kept    tsconfig.json", "created tests/main.test.ts"]);
    assert!(project.read("tsconfig.json") == "{}" && !project.path("manifest.json").exists());
    project.run(&["test"]).assert(0, &["mine", "1 passed"]);
    project.write("BP/manifest.json", "{");
    project.run(&["init"]).assert(2, &["manifest.json"]);
}
