//! Files that were written for vitest. benches/vitest/differential compares their verdicts with vitest's own.
#![cfg(feature = "cli")]

use crate::project::{Ended, Project, run_in};

const MAIN: &str = "import { world } from '@minecraft/server';
    world.afterEvents.playerSpawn.subscribe(({ player }) => player.sendMessage('hi'));
    export const log = (value) => console.log(value);";

fn test(source: &str) -> Ended {
    Project::new(&[("main.js", MAIN), ("a.spec.ts", source)]).run(&["test"])
}

#[test]
fn modules_are_mocked_before_they_are_imported() {
    run_in("benches/vitest/differential/cases", &["test", "mocks.test.ts"])
        .assert(1, &["has no export forgotten", "1 failed, 8 passed"]);
}

#[test]
fn a_mock_is_for_one_file_only() {
    let file = |mock, value| {
        format!("import {{ n }} from '../n'; {mock} it('a', () => expect(n).toBe({value}));")
    };
    let (mocked, real) = (file("vi.mock('../n', () => ({ n: 2 }));", 2), file("", 1));
    let files = [
        ("package.json", "{}"),
        ("n.ts", "export const n = 1;"),
        ("a/a.test.js", &mocked),
        ("b/b.test.js", &real),
        ("c/c.test.js", &file("vi.hoisted(() => {}); vi.mock('../n', () => ({ n: 3 }));", 3)),
    ];
    Project::new(&files).run(&["test"]).assert(0, &["3 passed"]);
}

#[test]
fn the_games_methods_are_spies_where_a_file_treats_them_so() {
    test(
        "import { world } from '@minecraft/server'; import { sim } from 'beforehand/test'; import './main';
        const [[listener]] = vi.mocked(world.afterEvents.playerSpawn.subscribe).mock.calls;
        it('a', async () => {
            const [alex, sam] = [sim.join('Alex'), sim.join('Sam')];
            listener({ player: alex });
            expect(alex.sendMessage).toHaveBeenCalledExactlyOnceWith('hi');
            expect(sam.sendMessage).not.toHaveBeenCalled();
            expect(sim.messages(alex)).toEqual(['hi']);
        });",
    )
    .assert(0, &["1 passed"]);
}

#[test]
fn what_is_missing_fails_by_name_even_if_it_is_caught() {
    for (code, name) in [
        ("vi.advanceTimersByTime(1)", "vi.advanceTimersByTime is not available"),
        ("expect.poll(() => 1)", "use vi.waitFor"),
        ("expect(1).to.equal(1)", "expect(…).to is not available"),
        ("assert.ok(1)", "assert is not available"),
        ("test.extend({})", "test.extend is not available"),
        ("vi.mock('./main')", "at the top level"),
    ] {
        test(&format!(
            "import {{ assert }} from 'vitest'; it('a', () => {{ try {{ {code} }} catch {{}} }});"
        ))
        .assert(1, &[name]);
    }
    test("\nvi.mock('@minecraft/server');").assert(1, &["modules are real", "a.spec.ts:2"]);
    test("vi.mock('./gone');").assert(1, &["not found"]);
    test("vi.mock('./gone', () => ({})); it('a', () => {});")
        .assert(0, &["vi.mock replaces nothing"]);
    test("import.meta.glob('./*.js');").assert(1, &["import scripts by name"]);
    test("import.meta.glob('../*', { query: '?raw' });").assert(1, &["leaves the project"]);
    test("it('a', { repeats: 2 }, () => {});").assert(1, &["the test option repeats"]);
}

#[test]
fn only_the_test_file_logs_fields() {
    test("import { log } from './main'; it('a', () => { console.log({ a: [1] }); log({}); });")
        .assert(0, &["{ a: [ 1 ] }", "[object Object]"]);
}

#[test]
#[cfg(feature = "quickjs")]
fn stacks_have_the_lines_of_the_typescript() {
    let source = "type A = 1;\n\ninterface B {}\n\nit('a', () => {\n  throw new Error(new Error().stack);\n});";
    test(source).assert(1, &["(a.spec.ts:6:", "[a.spec.ts:6:"]);
}

#[test]
fn settings_that_are_not_read_are_named() {
    let files = [
        ("package.json", "{}"),
        ("vitest.config.ts", "export default { test: { setupFiles: ['a.ts'] } };"),
        ("a.test.js", "it('a', () => {});"),
    ];
    Project::new(&files).run(&["test"]).assert(0, &["vitest.config.ts is not read", "setupFiles"]);
}
