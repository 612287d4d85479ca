//! `beforehand test --coverage`.
#![cfg(feature = "cli")]

use crate::project::Project;

const PRICES: &str = include_str!("../coverage/prices.js");
const TESTS: &str = include_str!("../coverage/prices.cases.js");
/// What vitest 5 with its V8 provider reports for those two files.
const VITEST: &str = include_str!("../coverage/vitest.info");

/// The totals, and whether each line and branch ran. Counts differ, as each test has a new world.
fn facts(lcov: &str) -> Vec<String> {
    let fact = |line: &str| match line.split_once(':')? {
        ("FNF" | "FNH" | "LF" | "LH" | "BRF" | "BRH", _) => Some(line.to_owned()),
        (kind @ ("DA" | "BRDA"), fields) => {
            let mut fields: Vec<_> = fields.split(',').collect();
            let has_run = fields.pop()? != "0";
            // Decisions are numbered in another order.
            let way = fields.get(2).unwrap_or(&"");
            Some(format!("{kind} {} {way} {has_run}", fields[0]))
        }
        _ => None,
    };
    let mut facts: Vec<_> = lcov.lines().filter_map(fact).collect();
    facts.sort();
    facts
}

#[test]
fn it_agrees_with_vitest() {
    let tests = format!("import {{ expect, test }} from 'beforehand/test';\n{TESTS}");
    let project = Project::new(&[("prices.js", PRICES), ("prices.test.js", &tests)]);
    project.run(&["test", "--coverage"]).assert(0, &["prices.js", "All files"]);
    assert_eq!(facts(&project.read("coverage/lcov.info")), facts(VITEST));
}

#[test]
fn typescript_keeps_its_lines_and_a_script_that_no_test_loads_counts() {
    let manifest =
        r#"{"header": {"uuid": "a"}, "modules": [{"type": "script", "entry": "scripts/main.js"}]}"#;
    let sign = "interface Unused {\n  a: 1;\n}\nexport function sign(n: number) {\n  if (n < 0)\n    throw new Error('no');\n  return 1;\n}";
    let project = Project::new(&[
        ("manifest.json", manifest),
        ("scripts/main.ts", "import { sign } from './sign';\nsign(1);"),
        ("scripts/sign.ts", sign),
        (
            "a.test.ts",
            "import { test } from 'beforehand/test'; import { sign } from './scripts/sign'; test('a', () => sign(-1));",
        ),
    ]);
    project.run(&["test", "--coverage"]).assert(1, &["scripts/sign.ts:6:", "66% 2/3", "0% 0/1"]);
    let lcov = project.read("coverage/lcov.info");
    assert!(lcov.contains("FN:4,sign\n") && lcov.contains("DA:5,1\nDA:6,1\nDA:7,0\n"), "{lcov}");
    assert!(lcov.contains("SF:scripts/main.ts\n") && !lcov.contains("a.test.ts"), "{lcov}");
}

#[test]
fn counters_change_nothing_that_a_script_does() {
    let script = include_str!("../coverage/awkward.js");
    let test =
        "import { test } from 'beforehand/test'; import './main.js'; test('loads', () => {});";
    let early = "import { hoisted } from './main.js'; export const early = hoisted();";
    let project = Project::new(&[("main.js", script), ("early.js", early), ("a.test.js", test)]);
    for arguments in
        [&["run", "main.js"][..], &["test", "--coverage"], &["check", "main.js", "--steps", "9"]]
    {
        project.run(arguments).assert(0, &[]);
    }
}
