//! What the loader hands to an engine has to run there.

use beforehand::{Bridge, Error, ErrorKind, Pack};

use crate::support::Game;

fn pack(files: &[(&str, &str)]) -> Pack {
    Pack::from_files("test", files.iter().copied()).unwrap()
}

fn output(files: &[(&str, &str)]) -> Vec<String> {
    Game::with_packs([pack(files)]).console()
}

fn failure(files: &[(&str, &str)]) -> Error {
    let mut game = Game::empty(Bridge::builder());
    let loaded = game.load([pack(files)]);
    loaded.err().unwrap_or_else(|| game.errors().remove(0))
}

#[test]
fn typescript_runs_with_its_json_enums_and_barrels() {
    let lines = output(&[
        (
            "src/main.ts",
            "import data, { size } from './data.json' with { type: 'json' };
            import { Colour, Shapes, Vector3, system } from './barrel';
            const origin: Vector3 = { x: Colour.Red, y: size, z: data['the depth'] };
            console.log(JSON.stringify(origin), new Shapes.Square(2).side, system.currentTick);",
        ),
        ("src/data.json", "{ \"size\": 2, /* deep */ \"the depth\": 3 }"),
        (
            "src/barrel/index.ts",
            "export { Colour, Shape, Shapes } from './shapes.js';
            export { Vector3, system } from '@minecraft/server';",
        ),
        (
            "src/barrel/shapes.ts",
            "export interface Shape {}
            export const enum Colour { Red = 1 }
            export namespace Shapes { export class Square { constructor(public side: number) {} } }",
        ),
    ]);
    assert_eq!(lines, [r#"{"x":1,"y":2,"z":3} 2 0"#]);
}

#[test]
fn experimental_decorators_apply_innermost_first() {
    let lines = output(&[
        ("tsconfig.json", r#"{ "compilerOptions": { "experimentalDecorators": true } }"#),
        (
            "src/main.ts",
            "const wrap = (mark) => (_, __, { value }) => ({ value: () => mark + value() });
            const note = (_, key, index) => console.log(key, index);
            const rename = (base) => class extends base { name = 'new'; };
            @rename class A {
                @note field = 1;
                @wrap('a') @wrap('b') method(first, @note second) { return 'c'; }
            }
            console.log(new A().method(), new A().name);",
        ),
    ]);
    assert_eq!(lines, ["field undefined", "method 1", "abc new"]);
}

#[test]
fn a_computed_import_loads_or_rejects() {
    let lines = output(&[
        (
            "scripts/main.js",
            "for (const name of ['here', 'gone'])
                await import(`./${name}`).then((m) => console.log(m.text), (e) => console.log(e.message));",
        ),
        ("scripts/here.js", "export const text = 'found';"),
    ]);
    assert_eq!(lines[0], "found");
    assert_eq!(lines[1], "Import [./gone] not found.");
}

#[test]
fn failures_name_the_author_s_file_and_line() {
    let main = ("src/main.ts", "import { fail } from './a';\n\nfail();");
    for (kind, line, a) in [
        (
            ErrorKind::Uncaught,
            4,
            "type A = 1;\n\nexport function fail(): A {\n  throw new Error('no');\n}",
        ),
        (ErrorKind::Syntax, 2, "export function fail() {\n  let 1;\n}"),
        (ErrorKind::Import, 3, "export function fail() {}\n\nimport './gone';"),
    ] {
        let error = failure(&[main, ("src/a.ts", a)]);
        assert_eq!(error.kind(), kind, "{error}");
        assert_eq!(error.location().unwrap().to_string(), format!("src/a.ts:{line}"));
    }
}

#[test]
fn data_is_not_read_by_a_json_parse_that_a_script_has_replaced() {
    let main = format!(
        "import './patch'; import data from './data.json';
        const globalThis = 0, table = [{}];
        console.log(data.size, table.length);",
        "'a row',".repeat(4000)
    );
    let patch = ("src/patch.ts", "JSON.parse = () => 'patched';");
    let lines = output(&[("src/main.ts", &main), patch, ("src/data.json", r#"{ "size": 2 }"#)]);
    assert_eq!(lines, ["2 4000"]);
}
