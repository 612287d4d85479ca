use super::*;

fn built(main: &str, others: &[(&str, &str)]) -> Pack {
    let manifest = manifest(
        "a",
        r#""dependencies": [{"module_name": "@minecraft/server", "version": "2.0.0"}]"#,
    );
    in_memory(&[&[("manifest.json", &*manifest), ("scripts/main.js", main)], others].concat())
}

#[test]
fn built_scripts_resolve_as_in_the_game() {
    let pack = built(
        "import './a'; import '@minecraft/common'; await import('./late.js');",
        &[
            ("scripts/a.js", "import 'lib/b';"),
            ("scripts/lib/b.js", "import '../a.js'; import '@minecraft/server';"),
            ("scripts/late.js", ""),
        ],
    );
    let expected = ["scripts/a.js", "scripts/late.js", "scripts/lib/b.js", "scripts/main.js"];
    assert_eq!(module_names(&pack), expected);
}

#[test]
fn built_scripts_fail_as_in_the_game() {
    let fail = |main| load(&built(main, &[("scripts/lib/index.js", "")])).unwrap_err();
    let error = fail("\nimport './lib';");
    assert_says(&error, "scripts/main.js:2: Import [lib.js] not found. Tried scripts/lib.js.");
    assert!(error.hint().unwrap().contains("bundler"));
    assert!(fail("import './lib/Index';").hint().unwrap().contains("letter case"));
    assert_says(
        &fail("import '@minecraft/server-ui';"),
        "Module [@minecraft/server-ui] is unrecognized.",
    );
    assert_says(
        &fail("import { a } from 'lib/index';"),
        "main.js:1: SyntaxError: Could not find export 'a'",
    );
}

#[test]
fn sources_resolve_as_in_a_bundler() {
    let pack = in_memory(&[
        ("tsconfig.json", r#"{"extends": "absent", "compilerOptions": {"paths": {"@/*": ["./src/*"]},}}"#),
        ("src/main.ts", "import './a.js'; import './folder'; import '@/b'; import 'pkg'; import './Cased';
            import { size } from './data.json' with { type: 'json' }; import { Shape } from './absent';
            export * from './types'; const shape: Shape = size;"),
        ("src/a.ts", ""),
        ("src/b.ts", ""),
        ("src/bare.ts", ""),
        ("src/cased.ts", ""),
        ("src/data.json", r#"{ "size": 1 }"#),
        ("src/folder/index.ts", "import 'bare';"),
        ("src/types.d.ts", "export interface A {}\nexport const b: number;"),
        ("node_modules/pkg/package.json", r#"{"exports": {"require": "./no.js", "import": "./yes.js"}}"#),
        ("node_modules/pkg/yes.js", ""),
    ]);
    let expected = "node_modules/pkg/yes.js src/a.ts src/b.ts src/bare.ts src/cased.ts src/data.json \
        src/folder/index.ts src/main.ts src/types.d.ts";
    assert_eq!(module_names(&pack).join(" "), expected);
}

#[test]
fn a_failed_import_lists_the_paths_tried() {
    let error = load(&in_memory(&[("src/main.ts", "\nimport './gone';")])).unwrap_err();
    assert_says(&error, "src/main.ts:2: Import [./gone] not found. Tried ");
    assert_says(&error, "src/gone.ts");
    let error = load(&in_memory(&[("src/main.ts", "import './gone.js';")])).unwrap_err();
    assert_says(&error, "Tried src/gone.js, src/gone.ts.");
    let error = load(&in_memory(&[("src/main.ts", "import '@minecraft/sever';")])).unwrap_err();
    assert!(error.hint().unwrap().starts_with("the game has no module of this name"));
}

#[test]
fn broken_json_that_an_import_needs_is_named_with_its_line() {
    let utf16: Vec<_> = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, contents, expected) in [
        ("tsconfig.json", &b"{\n\"extends\" }"[..], "tsconfig.json:2: invalid JSON: expected `:`"),
        ("tsconfig.json", &utf16, "tsconfig.json: line 1 is not UTF-8"),
        ("package.json", b"{\n\"name\": \"a\", }", "package.json:2: invalid JSON: trailing comma"),
        ("src/a.json", b"\n", "src/a.json:1: invalid JSON: the file is empty"),
    ] {
        let files =
            [("src/main.ts", &b"import './a.json';"[..]), ("src/a.json", b"1"), (name, contents)];
        assert_says(&load(&Pack::from_files("a", files).unwrap()).unwrap_err(), expected);
    }
}

#[test]
fn imports_stay_inside_the_pack_or_project() {
    let root = folder(&[
        ("outside.js", ""),
        ("built/manifest.json", &manifest("a", "")),
        ("built/scripts/main.js", "import '../../outside.js';"),
        ("project/package.json", "{}"),
        ("project/src/main.ts", "import '../../outside.js';"),
    ]);
    for name in ["built", "project", "project/src/main.ts"] {
        let pack = only(Pack::open(root.path().join(name)).unwrap());
        assert_says(&load(&pack).unwrap_err(), "Import [../../outside.js] leaves the pack");
    }
}

#[cfg(unix)]
#[test]
fn links_do_not_lead_out_of_the_pack() {
    let root = folder(&[
        ("outside.json", "{}"),
        ("linked/manifest.json", &manifest("a", "")),
        ("linked/scripts/main.js", "import './link.js';"),
    ]);
    let at = |path| root.path().join(path);
    std::os::unix::fs::symlink(at("outside.json"), at("linked/scripts/link.js")).unwrap();
    std::os::unix::fs::symlink(at("outside.json"), at("linked/scripts/link.json")).unwrap();
    let pack = only(Pack::open(at("linked")).unwrap());
    assert_says(&pack.data_files("scripts").next().unwrap().err().unwrap(), "leaves the pack");
    assert_says(&load(&pack).unwrap_err(), "leaves the pack");
    assert_says(&pack.text_file("scripts/link.js").unwrap_err(), "leaves the pack");
}

#[test]
fn types_passed_on_without_the_keyword_are_dropped() {
    let code = load(&in_memory(&[
        ("src/main.ts", "export { Shape, area, Vector3, Other, world } from './barrel';"),
        ("src/barrel.ts", "import { Other } from './shapes'; export { Other };
            export { Shape, area } from './shapes'; export { Vector3, world } from '@minecraft/server';"),
        ("src/shapes.ts", "export interface Shape {} export type Other = 1; export const area = 1;"),
    ]))
    .unwrap();
    assert_eq!(code["src/main.ts"], "export { area, world } from \"./barrel\";\n");
    let barrel = &code["src/barrel.ts"];
    assert!(["Shape", "Other", "Vector3"].iter().all(|name| !barrel.contains(name)), "{barrel}");
}

#[test]
fn imported_names_are_known_unless_any_may_be_used() {
    let names = |source: &str| {
        let module = Pack::from_source("a.ts", source).module("a.ts").unwrap();
        module.imported_names("@minecraft/server").map(|names| names.join(" "))
    };
    let named = "import { world, Player } from '@minecraft/server'; let p: Player = world;
        export { system as s } from '@minecraft/server';";
    assert_eq!(names(named).as_deref(), Some("world system"));
    for open in ["export * from '@minecraft/server';", "import('@minecraft/server');", "import(p);"]
    {
        assert_eq!(names(&format!("{named} {open}")), None, "{open}");
    }
}

#[test]
fn a_large_graph_loads_the_same_from_many_threads() {
    let padding = format!("// {}\n", "x".repeat(2000));
    let file = |n: usize| {
        let source = format!("{padding}import './{}'; import './{}';", (n + 1) % 100, n * 7 % 100);
        (format!("src/{n}.ts"), source)
    };
    let main = ("src/main.ts".to_owned(), "import './0';".to_owned());
    let pack = Pack::from_files("large", (0..100).map(file).chain([main])).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(module_names(&pack).len(), 101));
        }
    });
}

#[test]
fn a_generated_script_is_preferred_to_its_declarations() {
    let manifest = manifest("a", r#""format_version": 2"#);
    let project = [
        ("manifest.json", manifest.as_str()),
        (
            "tsconfig.json",
            r#"{ "compilerOptions": { "paths": { "config": ["./src/config.d.ts"] } } }"#,
        ),
        ("src/main.ts", "import config from 'config'; console.log(config);"),
        ("src/config.d.ts", "declare const config: object; export default config;"),
        ("scripts/config.js", "export default {};"),
    ];
    assert_eq!(module_names(&in_memory(&project)), ["scripts/config.js", "src/main.ts"]);
    let error = load(&in_memory(&project[..4])).unwrap_err();
    assert!(error.hint().unwrap().contains("only declares types"), "{error:?}");
}
