//! What the command loads from a project, and what it refuses to guess.
#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::project::{Project, command};

const HELLO: &str = "console.log('hello');";

fn manifest(name: &str, entry: &str) -> String {
    let manifest = json!({
        "format_version": 2,
        "header": { "name": name, "uuid": name },
        "modules": [{ "type": "script", "entry": entry }],
        "dependencies": [{ "module_name": "@minecraft/server", "version": "2.10.0" }],
    });
    format!("{manifest:#}")
}

/// A project with a pack in each of `packs`, which is named after its folder.
fn project(packs: &[&str], files: &[(&str, &str)]) -> Project {
    let project = Project::new(files);
    for pack in packs {
        project.write(&format!("{pack}/manifest.json"), &manifest(pack, "scripts/main.js"));
    }
    project
}

fn with_entry(entry: &str, files: &[(&str, &str)]) -> Project {
    let project = Project::new(files);
    project.write("manifest.json", &manifest("a", entry));
    project
}

#[test]
fn a_mistyped_entry_is_refused() {
    for (entry, script) in [
        ("scripts/mian.js", "scripts/main.js"),
        ("scripts/mian.js", "scripts/main.ts"),
        ("scripts/mian.js", "src/main.ts"),
        ("scripts/index.js", "scripts/main.js"),
        ("scripts/index.js", "scripts/main.ts"),
        ("scripts/main.js", "scripts/main.mjs"),
        ("script/main.js", "scripts/main.js"),
        ("main.js", "scripts/main.js"),
    ] {
        let ended =
            with_entry(entry, &[(script, HELLO), ("package.json", "{}")]).run(&["check", "."]);
        ended.assert(2, &[&format!("the entry {entry} does not exist"), "manifest.json:"]);
    }
}

#[test]
fn tests_that_pass_name_a_mistyped_entry() {
    let test =
        "import { test } from 'beforehand/test'; import './scripts/main.js'; test('a', () => {});";
    let project = with_entry("scripts/mian.js", &[("scripts/main.js", HELLO), ("a.test.js", test)]);
    project.run(&["test"]).assert(0, &["warning: the entry scripts/mian.js does not exist"]);
}

#[test]
fn a_source_of_another_name_runs_if_a_build_may_rename_it() {
    let build = r#"{ "scripts": { "build": "esbuild src/index.ts --outfile=scripts/all.js" } }"#;
    let bundled = with_entry("scripts/all.js", &[("src/index.ts", HELLO), ("package.json", build)]);
    bundled
        .run(&["check", "."])
        .assert(0, &["0 warnings", "loaded a (manifest.json): src/index.ts"]);
    let guessed = with_entry("scripts/main.js", &[("src/index.ts", HELLO)]);
    guessed.run(&["run", "."]).assert(0, &["hello", "so src/index.ts runs in its place"]);
}

#[test]
fn an_entry_that_the_game_would_not_run_fails() {
    for entry in ["scripts/main.ts", "main.js"] {
        let ended = with_entry(entry, &[(entry, HELLO)]).run(&["check", "."]);
        ended.assert(1, &["the game runs only a .js file in scripts/"]);
    }
}

#[test]
fn a_misnamed_manifest_is_refused_and_a_template_is_not() {
    let with = |name: &str| {
        let files = [("A/scripts/main.js", HELLO), (&format!("B/{name}"), &manifest("B", "b.js"))];
        project(&["A"], &files).run(&["check", "."])
    };
    for name in ["manifest.json.txt", "manifest.txt", "mainfest.json", "manifest (1).json"] {
        with(name).assert(2, &[&format!("B/{name} is not named manifest.json")]);
    }
    if cfg!(target_os = "linux") {
        with("Manifest.json").assert(2, &["B/Manifest.json is not named manifest.json"]);
    }
    with("manifest.base.json").assert(0, &[]);
}

#[test]
fn a_slip_in_the_modules_does_not_drop_a_pack() {
    for (right, wrong, message) in [
        ("\"script\"", "\"scripts\"", "no module type \"scripts\""),
        ("\"script\"", "\"data\"", "runs no entry"),
        ("\"modules\"", "\"module\"", "has no modules"),
    ] {
        let project =
            project(&["A", "B"], &[("A/scripts/main.js", HELLO), ("B/scripts/main.js", HELLO)]);
        project.write("B/manifest.json", &project.read("B/manifest.json").replace(right, wrong));
        project.run(&["check", "."]).assert(2, &[message, "B/manifest.json:"]);
    }
}

#[test]
fn every_summary_names_its_packs_and_entries() {
    let test = "import { test } from 'beforehand/test'; test('a', () => {});";
    let files = [
        ("BP/scripts/main.js", HELLO),
        ("src/main.ts", HELLO),
        ("package.json", "{}"),
        ("a.test.ts", test),
    ];
    let project = project(&["BP"], &files);
    let line =
        "loaded BP (BP/manifest.json): src/main.ts, in place of the built BP/scripts/main.js";
    for command in ["run", "check"] {
        project.run(&[command, "."]).assert(0, &[line]);
        let summary = project.run(&[command, "BP", "--format", "json"]).json().pop().unwrap();
        let pack =
            json!({ "name": "BP", "manifest": "BP/manifest.json", "entry": "BP/scripts/main.js" });
        assert_eq!((&summary["kind"], &summary["packs"]), (&json!("summary"), &json!([pack])));
    }
    project
        .run(&["test"])
        .assert(0, &["loaded BP (BP/manifest.json): the scripts that the tests import"]);
}

#[test]
fn a_source_with_no_code_does_not_hide_the_built_script() {
    for source in ["", "// TODO\n", "import { world } from '@minecraft/server'; type A = 1;"] {
        let project =
            project(&["BP"], &[("BP/scripts/main.js", HELLO), ("scripts/main.ts", source)]);
        project.run(&["run", "."]).assert(0, &["hello", "): BP/scripts/main.js\n"]);
    }
}

#[test]
fn one_source_is_not_the_entry_of_two_packs() {
    let project = project(&["A", "B"], &[("package.json", "{}"), ("src/main.ts", HELLO)]);
    for arguments in [&["run", "."][..], &["run", "A", "B"]] {
        project
            .run(arguments)
            .assert(2, &["src/main.ts could be the entry of any of these packs: A (A), B (B)"]);
    }
}

#[test]
fn a_pack_that_is_passed_over_is_named_unless_it_is_a_copy() {
    let project = project(&["A", "lib/B", "a/b/c/d/C"], &[("A/scripts/main.js", HELLO)]);
    project.write("dist/A/manifest.json", &project.read("A/manifest.json"));
    let ended = project.run(&["check", "."]);
    ended.assert(
        0,
        &["the pack in lib/B is not loaded", "the pack in a/b/c/d/C is not loaded", "2 warnings"],
    );
}

#[test]
fn a_test_among_several_packs_runs_in_the_one_that_it_imports() {
    let test = "import { test, sim } from 'beforehand/test'; import '../B/scripts/main.js';
        test('a', () => sim.join('Alex').dimension.spawnEntity('a:b', { x: 0, y: 64, z: 0 }));";
    let files = [
        ("package.json", "{}"),
        ("A/scripts/main.js", HELLO),
        ("B/scripts/main.js", HELLO),
        ("B/entities/b.json", ENTITY),
        ("tests/b.test.ts", test),
    ];
    project(&["A", "B"], &files).run(&["test"]).assert(0, &["loaded B (B/manifest.json)"]);
}

#[test]
fn a_regolith_project_gets_the_script_module_of_its_filter() {
    let settings = json!({
        "modules": ["@minecraft/server@2.8.0", "@minecraft/server-ui@2.0.0"],
        "buildOptions": { "entryPoints": ["data/gametests/src/start.ts"] },
    });
    let configuration = json!({
        "packs": { "behaviorPack": "./packs/BP" },
        "regolith": { "dataPath": "./packs/data", "profiles": {
            "other": { "filters": [{ "filter": "gametests" }] },
            "default": { "filters": [{ "filter": "jsonte" }, { "profile": "scripts" }, { "profile": "default" }] },
            "scripts": { "filters": [{ "filter": "gametests", "settings": settings }] },
        } },
    });
    let test = "import { test } from 'beforehand/test'; import './start'; test('a', () => {});";
    let project = Project::new(&[
        ("config.json", &configuration.to_string()),
        (
            "packs/BP/manifest.json",
            r#"{ "header": { "name": "r" }, "modules": [{ "type": "data" }] }"#,
        ),
        ("packs/data/gametests/package.json", "{}"),
        (
            "packs/data/gametests/src/start.ts",
            "import '@minecraft/server-ui'; console.log('hello');",
        ),
        ("packs/data/gametests/src/start.test.ts", test),
    ]);
    for path in [".", "packs/BP"] {
        project
            .run(&["run", path])
            .assert(0, &["[r] hello", "Regolith build are not run: jsonte\n"]);
    }
    project.run(&["test"]).assert(0, &["loaded r (packs/BP/manifest.json)"]);
    for (right, wrong, message) in [
        ("./packs/BP", "./BP", "cannot read BP"),
        ("src/start.ts", "src/strat.ts", "src/strat.ts, which is no file of the project"),
        ("\"dataPath\":", "\"dataPath\"", "invalid JSON"),
    ] {
        project.write("config.json", &configuration.to_string().replace(right, wrong));
        project.run(&["run", "."]).assert(2, &[message, "config.json:1"]);
    }
}

#[test]
fn tsconfig_applies_whatever_the_folder_is_called() {
    let tsconfig = r#"{ "compilerOptions": { "target": "es2020", "paths": { "~/*": ["./scripts/*"] } }, "include": ["scripts"] }"#;
    let main = "import { A } from '~/a'; import './b#1'; class B extends A { x!: number; } console.log('x is', new B().x);";
    let names = ["Addon #2", "Pack[BP]", "100% {a,b}", "why?"];
    for name in names.into_iter().filter(|name| cfg!(unix) || !name.contains('?')) {
        let project = project(&[name], &[]);
        for (file, text) in [
            ("tsconfig.json", tsconfig),
            ("scripts/main.ts", main),
            ("scripts/a.ts", "export class A { x = 1; }"),
            ("scripts/b#1.ts", ""),
        ] {
            project.write(&format!("{name}/{file}"), text);
        }
        project.run(&["run", name]).assert(0, &["x is 1"]);
    }
}

const ENTITY: &str =
    r#"{ "minecraft:entity": { "description": { "identifier": "a:b", "is_summonable": true } } }"#;

#[cfg(unix)]
mod links {
    use std::os::unix::fs::symlink;

    use super::*;

    const SPAWN: &str = "import { system, world } from '@minecraft/server'; import 'lib/a';
        system.run(() => console.log(world.getDimension('overworld').spawnEntity('a:b', { x: 0, y: 64, z: 0 }).typeId));";

    #[test]
    fn linked_folders_in_the_project_are_read_like_any_other() {
        let files = [
            ("built/main.js", SPAWN),
            ("built/b.js", HELLO),
            ("shared/a.js", "import '../b';"),
            ("common/b.json", ENTITY),
        ];
        let project = project(&["BP"], &files);
        for (target, link) in [
            ("../built", "BP/scripts"),
            ("../shared", "built/lib"),
            ("../common", "BP/entities"),
            ("..", "common/up"),
        ] {
            symlink(target, project.path(link)).unwrap();
        }
        project.run(&["run", "."]).assert(0, &["hello", "] a:b"]);
        project.run(&["run", "BP"]).assert(1, &["leaves the pack"]);
    }

    #[test]
    fn a_linked_pack_loads_once_with_the_sources_beside_its_link() {
        let (elsewhere, own) = (project(&["BP"], &[]), Project::new(&[("src/main.ts", HELLO)]));
        symlink(elsewhere.path("BP"), own.path("BP")).unwrap();
        symlink("BP", own.path("again")).unwrap();
        symlink("nowhere", own.path("other")).unwrap();
        own.run(&["run", "."]).assert(0, &["hello", "the link other leads nowhere"]);
    }

    #[test]
    fn a_data_folder_that_cannot_be_reached_is_an_error() {
        let project = project(&["BP"], &[("BP/scripts/main.js", HELLO)]);
        symlink("nowhere", project.path("BP/entities")).unwrap();
        project.run(&["check", "."]).assert(1, &["cannot read BP/entities"]);
    }
}

#[cfg(unix)]
#[test]
fn an_unreadable_folder_is_not_taken_for_an_empty_one() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;
    let project = project(&["A", "B"], &[("A/scripts/main.js", HELLO)]);
    let allow =
        |name, mode| fs::set_permissions(project.path(name), Permissions::from_mode(mode)).unwrap();
    allow("", 0o755);
    allow("B", 0);
    let mut check = command(project.path(""), &["check", "."]);
    // The superuser reads everything. Nobody else may be able to reach the build folder.
    if fs::read_dir(project.path("B")).is_ok() {
        fs::copy(check.get_program(), project.path("beforehand")).unwrap();
        check = std::process::Command::new(project.path("beforehand"));
        check.current_dir(project.path("")).args(["check", "."]).uid(NOBODY);
    }
    // Another thread's child may hold the copy open for a moment.
    let is_busy = |cause: &std::io::Error| cause.kind() == std::io::ErrorKind::ExecutableFileBusy;
    let output =
        std::iter::repeat_with(|| check.output()).find(|it| !it.as_ref().is_err_and(is_busy));
    let output = output.unwrap().unwrap();
    allow("B", 0o755);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot read B"));
}

#[test]
fn a_top_level_that_does_not_finish_is_reported() {
    let run = |source: &str, arguments: &[&str]| {
        let source = format!("import {{ system, world }} from '@minecraft/server';\n{source}");
        Project::new(&[("main.js", &source)]).run(&[arguments, &["main.js"]].concat())
    };
    run("await new Promise(() => {});", &["check"])
        .assert(1, &["`await` never ends", "main.js:2:"]);
    run("await new Promise(() => {});", &["check", "--steps", "1"]).assert(1, &["never ends"]);
    let joined = "await new Promise((done) => world.afterEvents.playerJoin.subscribe(done));";
    run(joined, &["run"]).assert(0, &["`await` was still waiting"]);
    assert!(!run("await system.waitTicks(5);", &["run"]).text.contains("await"));
}

#[test]
fn what_the_json_asks_for_and_does_not_get_is_named() {
    let entity = r#"{ "minecraft:entity": { "description": { "identifier": "a:b" }, "components": {
        "minecraft:health": { "value": "ten" }, "minecraft:loot": { "table": "loot_tables/b.json" } } } }"#;
    let files = [
        ("BP/scripts/main.js", HELLO),
        ("BP/entities/b.json", entity),
        ("BP/entities/._b.json", "\0\x05\x16\x07"),
        ("BP/functions/tick.json", r#"{ "values": ["clock"] }"#),
    ];
    let project = project(&["BP"], &files);
    let named = [
        "0 problems",
        "a health must be a number",
        "no loaded pack has the loot table loot_tables/b.json",
        "lists `clock`",
    ];
    project.run(&["check", "."]).assert(0, &named);
    project.write("BP/loot_tables/b.json", "{}");
    project.write("BP/functions/clock.mcfunction", "");
    assert!(!project.run(&["check", "."]).text.contains("no loaded pack"));
}

#[test]
fn a_corrupt_structure_is_the_authors_problem_even_if_the_script_catches_it() {
    let main = "import { system, world } from '@minecraft/server';
        system.run(() => { try { world.structureManager.get('a:b'); } catch {} });";
    let project =
        project(&["BP"], &[("BP/scripts/main.js", main), ("BP/structures/a/b.mcstructure", "x")]);
    project
        .run(&["check", "."])
        .assert(1, &["the file of a:b cannot be used: it is cut short", "main.js:2:"]);
}

#[test]
fn parts_of_a_pack_that_are_not_read_are_named() {
    let project =
        project(&["BP"], &[("BP/scripts/main.js", HELLO), ("BP/Entities/b.json", ENTITY)]);
    let more = r#""subpacks": [{}],
        "modules": [{ "type": "script", "entry": "scripts/main.js" },"#;
    project.write(
        "BP/manifest.json",
        &project.read("BP/manifest.json").replace(r#""modules": ["#, more),
    );
    let ended = project.run(&["check", ".", "--strict"]);
    ended.assert(1, &["subpacks are not applied", "only the first script module is run"]);
    assert_eq!(
        ended.text.contains("BP/Entities is not read"),
        !project.path("BP/entities").exists()
    );
}

#[test]
fn lists_that_are_cut_short_say_so() {
    let entity = json!({ "minecraft:entity": {
        "description": { "identifier": "a:b", "is_summonable": true },
        "events": { "a:go": { "queue_command": { "command": vec!["tag @s add a"; 101] } } },
    } });
    let main = "import { system, world } from '@minecraft/server';
        system.run(() => {
            const entity = world.getDimension('overworld').spawnEntity('a:b', { x: 0, y: 64, z: 0 });
            for (let i = 0; i < 100; i++) entity.triggerEvent('a:go');
            entity.dimension.getBlock(entity.location).getComponents();
        });";
    let project = project(
        &["BP"],
        &[("BP/scripts/main.js", main), ("BP/entities/b.json", &entity.to_string())],
    );
    let named = ["queued more than 10000 commands", "getComponents leaves out"];
    project.run(&["run", ".", "--quiet", "--ticks", "3"]).assert(1, &named);
}

#[test]
fn a_rejected_form_is_placed_at_its_show() {
    let test = "import { test, sim } from 'beforehand/test'; import { ActionFormData } from '@minecraft/server-ui';
        test('a', async () => { const alex = sim.join('Alex');
            new ActionFormData().button('a').show(alex);
            sim.leave(alex); await sim.tick(2); });";
    Project::new(&[("a.test.ts", test)])
        .run(&["test"])
        .assert(1, &["FormRejectError: Player quit", "a.test.ts:3:"]);
}

#[test]
fn a_run_ends_when_its_reader_does() {
    let main = "import { system } from '@minecraft/server'; system.runInterval(() => console.log('tick'));";
    let project = Project::new(&[("main.js", main)]);
    let mut run = command(project.path(""), &["run", "main.js", "--ticks", "1000000000000"]);
    let mut run = run.stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(run.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_cannot_be_written_is_no_success() {
    let test = "import { test } from 'beforehand/test'; test('a', () => {});";
    let project = Project::new(&[("main.js", HELLO), ("a.test.js", test)]);
    for arguments in [
        &["run", "main.js"][..],
        &["check", "main.js"],
        &["test"],
        &["conformance", "-t", "globals/"],
        &["init", "new"],
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command(project.path(""), arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the report"));
    }
}
