//! Where users of `beforehand test` wait, each in a whole process.

use std::fs;
use std::process::{Command, Stdio};

use crate::measure::{Table, Target, time};

/// Gives a test file for work of a given size.
type Work = fn(usize) -> String;

fn rows(count: usize) -> String {
    format!("[{}]", (0..count).map(|row| row.to_string()).collect::<Vec<_>>().join(","))
}

fn tests(count: usize) -> String {
    format!("test.each({})('row %i', (n) => expect(n).toBe(n));", rows(count))
}

fn groups(count: usize) -> String {
    format!("describe.each({})('row %i', (n) => test('a', () => expect(n).toBe(n)));", rows(count))
}

fn maps(count: usize) -> String {
    format!(
        "const entries = (key) => Array.from({{ length: {count} }}, (_, n) => [key(n), {{ n }}]);
        test.each([String, (x) => ({{ x }})])('maps', (key) =>
            expect(new Map(entries(key))).toEqual(new Map(entries(key).reverse())), 60000);"
    )
}

/// With the smaller size.
const SCALING: [(&str, usize, Work); 3] = [
    ("rows of test.each", 200, tests),
    ("rows of describe.each", 200, groups),
    ("entries of compared Maps", 1000, maps),
];

/// A project of 300 modules, each with 100 functions and a listener.
fn large_project(test_count: usize) -> Vec<(String, String)> {
    let functions: String = (0..100)
        .map(|n| {
            format!("export const f{n} = (p: any) => p.hasTag('t{n}') && p.sendMessage('m{n}');\n")
        })
        .collect();
    let module = format!(
        "import {{ world }} from '@minecraft/server';\n{functions}
        world.afterEvents.playerSpawn.subscribe(({{ player }}) => f0(player));"
    );
    let imports: String = (0..300).map(|n| format!("import './m{n}';\n")).collect();
    let modules = (0..300).map(|n| (format!("m{n}.ts"), module.clone()));
    modules.chain([("a.test.ts".to_owned(), imports + &tests(test_count))]).collect()
}

fn testing(files: Vec<(String, String)>) -> impl FnMut() -> f64 {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_beforehand"));
    command.arg("test").stdout(Stdio::null());
    move || time(1, || assert!(command.current_dir(&folder).status().unwrap().success()))
}

pub fn run(table: &Table) {
    let name = "W1 100 tests on 30,000 lines, against one";
    if table.wants(name) {
        let [many, one] = &mut [100, 1].map(|count| testing(large_project(count)));
        table.compare(name, Target::Within(10.0), many, one);
    }
    for (what, count, work) in SCALING {
        let name = format!("W5 {} {what}", 10 * count);
        if table.wants(&name) {
            let file = |size| vec![("a.test.ts".to_owned(), work(size))];
            let [large, small] = &mut [10 * count, count].map(|size| testing(file(size)));
            table.compare(&name, Target::Within(12.0), large, small);
        }
    }
}
