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
        .assert(0, &["dart-range", "land-claims", "combat-tuning", "blast-protection"]);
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
fn only_fails_under_strict() {
    let source = "test.only('a', () => {}); test('b', () => {});";
    assert_eq!(
        statuses(source, &["--strict"]),
        ["a passed", "b skipped", "the use of .only failed"]
    );
}

#[test]
fn tests_after_a_top_level_await_run() {
    let source =
        "test('a', () => {}); await system.waitTicks(3); test('b', () => expect(1).toBe(2));";
    assert_eq!(statuses(source, &[]), ["a passed", "b failed"]);
    test("test('a', () => {}); await new Promise(() => {});", &["--timeout", "2000"])
        .assert(1, &["the tests after it are never declared"]);
}

#[test]
fn fails_is_not_met_by_a_hang_or_by_what_is_missing_here() {
    let source = "test.fails('spins', () => { for (;;); }, 50);
        test.fails('waits', () => new Promise(() => {}), 50);
        test.fails('snapshot', () => expect(1).toMatchSnapshot());
        test.fails('throws', () => null.a);";
    let expected = ["spins failed", "waits failed", "snapshot failed", "throws passed"];
    assert_eq!(statuses(source, &[]), expected);
}

#[test]
fn objects_that_all_refer_to_each_other_are_shown_in_part() {
    let source = "test('a', () => {
        const all = Array.from({ length: 30 }, () => ({}));
        all.forEach((one) => Object.assign(one, all));
        expect(all).toEqual([]);
    }, 60000);";
    test(source, &[]).assert(1, &["AssertionError", "[Circular]"]);
}

#[test]
fn results_keep_their_order_on_any_number_of_cores() {
    let source =
        "describe.each([0, 1, 2])('%i', () => test.each([...Array(20).keys()])('%i', () => {}));";
    let expected: Vec<_> = (0..60).map(|n| format!("{} > {} passed", n / 20, n % 20)).collect();
    assert_eq!(statuses(source, &["-j", "1"]), expected);
    assert_eq!(statuses(source, &["-j", "4"]), expected);
}

#[test]
fn a_report_that_cannot_be_written_is_bad_input() {
    test("test('a', () => {});", &["--junit", "no/folder.xml"]).assert(2, &["cannot write"]);
}

#[test]
fn a_workflow_gets_annotations() {
    let source = format!("{IMPORTS}\ntest('a, b', () => {{ throw new Error('5%\\n::stop'); }});");
    let project = Project::new(&[("pack/a.test.ts", &source)]);
    let mut command = command(project.path("pack"), &["test"]);
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_WORKSPACE", project.path(""));
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let notes: Vec<_> = text.lines().filter(|line| line.trim_start().starts_with("::")).collect();
    assert!(
        matches!(notes[..], [note] if note.starts_with("::error file=pack/a.test.ts,line=2,")
        && note.ends_with("title=a.test.ts > a%2C b::Error: 5%25%0A::stop")),
        "{text}"
    );
}

#[test]
fn a_test_on_1_x_goes_on_after_a_restart() {
    let source = format!(
        "{IMPORTS} test('a', async () => {{ await sim.restart(); await system.waitTicks(2); }});"
    );
    let package = r#"{ "dependencies": { "@minecraft/server": "1.19.0" } }"#;
    Project::new(&[("package.json", package), ("a.test.js", &source)])
        .run(&["test"])
        .assert(0, &[]);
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
    test("import 'node:fs';", &[]).assert(1, &["node:fs needs Node"]);
    test("describe('a', () => null.a); test('b', () => {});", &[]).assert(1, &["TypeError"]);
    test("describe('a', () => {}); test('b', () => {});", &[]).assert(1, &["has no tests"]);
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
