//! `beforehand run`, as a user calls it.
#![cfg(feature = "cli")]

use crate::project::{Project, command, run_in};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = command(".", &["run"]).args(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run_source(source: &str, arguments: &[&str]) -> (i32, String, String) {
    let project = Project::new(&[("mön pack.ts", source)]);
    let file = project.path("mön pack.ts");
    run(&[&[file.to_str().unwrap()], arguments].concat())
}

#[test]
fn the_readme_shows_the_tour_and_its_real_output() {
    let (status, stdout, stderr) = run(&["examples/tour"]);
    let readme = include_str!("../../README.md");
    assert_eq!((status, stdout.lines().count()), (0, 4));
    assert!(
        stderr.contains("[Dimension::setBlockType] cannot be used in restricted execution"),
        "{stderr}"
    );
    for line in stdout
        .lines()
        .chain(stderr.lines())
        .chain(include_str!("../../examples/tour/scripts/main.ts").lines())
    {
        assert!(readme.contains(&line.replace('\\', "/")), "the README lacks: {line}");
    }
}

#[test]
fn an_error_shows_the_typescript_line() {
    let (status, _, stderr) =
        run_source("enum A { B }\nconst list: any = null;\n\nconst c: A = list.length;\n", &[]);
    assert_eq!(status, 1);
    assert!(
        stderr.contains("mön pack.ts:4:") && stderr.contains("4 │ const c: A = list.length;"),
        "{stderr}"
    );
}

#[test]
fn unreadable_input_and_bad_usage_exit_with_2() {
    let (status, _, stderr) = run(&["no such pack"]);
    assert!(status == 2 && stderr.contains("no such pack"), "{stderr}");
    assert_eq!(run(&["examples/tour", "--ticks", "many"]).0, 2);
}

#[test]
fn the_help_of_each_command_describes_every_option_and_has_examples_that_use_only_those() {
    for name in ["run", "test", "check", "conformance", "init"] {
        let help = run_in(".", &[name, "--help"]).text;
        let (usage, examples) = help.split_once("Examples:").expect(name);
        for line in usage.lines().map(str::trim).filter(|line| line.starts_with(['-', '<', '['])) {
            assert!(line.contains("  "), "{name}: {line}");
        }
        assert!(examples.contains(&format!("beforehand {name}")), "{name}");
        for option in examples.split_whitespace().filter(|word| word.starts_with('-')) {
            assert!(usage.contains(option), "{name}: {option}");
        }
    }
}

#[test]
fn script_text_stays_text() {
    let source =
        r#"console.log("\x1b[2J\u202e\"\nt0 forged"); throw new Error("\x1b]0;title\x07");"#;
    let (_, stdout, stderr) = run_source(source, &[]);
    assert!(
        !format!("{stdout}{stderr}").contains(['\x1b', '\x07', '\u{202e}'])
            && !stdout.contains("\nt0 forged")
    );

    let (_, stdout, _) = run_source(source, &["--format", "json"]);
    let records: Vec<serde_json::Value> =
        stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(records[0]["text"], "\x1b[2J\u{202e}\"\nt0 forged");
    assert_eq!((&records[1]["kind"], &records[1]["line"]), (&"error".into(), &1.into()));
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let draw = |seed| run_source("console.log(Math.random());", &["--seed", seed]).1;
    assert!(draw("5") == draw("5") && draw("5") != draw("6"));
}

#[test]
fn an_engine_runs_if_it_was_built_and_otherwise_names_its_feature() {
    for (engine, is_built) in [
        ("quickjs", cfg!(feature = "quickjs")),
        ("boa", cfg!(feature = "boa")),
        ("deno", cfg!(feature = "deno-adapter")),
    ] {
        let (status, stdout, stderr) = run_source("console.log(6 * 7)", &["--engine", engine]);
        if is_built {
            assert_eq!((status, stdout.contains("42")), (0, true), "{stderr}");
        } else {
            assert_eq!(status, 2);
            assert!(stderr.contains(&format!("enable the feature `{engine}`")), "{stderr}");
        }
    }
}

#[test]
fn a_lone_script_may_name_scripts_elsewhere_but_not_data() {
    let elsewhere =
        Project::new(&[("main.ts", "console.log('driven' as string);"), ("secret.json", "{}")]);
    let path = |name| format!("{:?}", elsewhere.path(name));
    assert!(run_source(&format!("import {};", path("main.js")), &[]).1.contains("driven"));
    for source in [
        format!("import {};", path("secret.json")),
        format!("await import([{}][0]);", path("main.js")),
    ] {
        let (status, _, stderr) = run_source(&source, &[]);
        assert!(status == 1 && stderr.contains("leaves the pack"), "{stderr}");
    }
}

#[test]
fn every_kind_of_line_end_gives_the_same_run() {
    let manifest = r#"// A comment.
        { "header": { "name": "pack.name", "uuid": "a" },
          "modules": [{ "type": "script", "entry": "scripts/main.js" }],
          "dependencies": [{ "module_name": "@minecraft/server", "version": "2.10.0" }] }"#;
    let script = "import { system, world } from '@minecraft/server'; // A comment.
        import { word } from '~/word';
        system.run(() => world.getDimension('overworld').runCommand('function greet'));
        system.run(() => word.nothing());";
    let files = [
        ("manifest.json", manifest),
        (
            "tsconfig.json",
            "// A comment.\n{ \"compilerOptions\": { \"paths\": { \"~/*\": [\"./scripts/*\"] } } }",
        ),
        ("texts/en_US.lang", "## A comment.\npack.name=Greeter\npack.description=Greets"),
        ("functions/greet.mcfunction", "# A comment.\nsay one\nsay two"),
        ("scripts/main.ts", script),
        ("scripts/word.ts", "export const word = `a\nb`;\nconsole.log(word.length);"),
    ];
    let [clean, others @ ..] = ["\n", "\r\n", "\r"].map(|end| {
        let project = Project::new(&[]);
        files.iter().for_each(|(name, text)| project.write(name, &text.replace('\n', end)));
        project.run(&["run", "."])
    });
    clean.assert(1, &["[Greeter] 3", "one", "two", "scripts/main.ts:4:"]);
    others.iter().for_each(|other| assert_eq!(other.text, clean.text));
}

#[test]
fn usual_mistakes_are_named() {
    let subscribe = |event| {
        format!("import {{ world }} from '@minecraft/server'; world.{event}.subscribe(() => {{}});")
    };
    let project = Project::new(&[
        ("typo.js", &subscribe("afterEvents.playerSpwan")),
        ("timing.js", &subscribe("beforeEvents.playerSpawn")),
        ("a.test.js", "import 'beforehand/test';"),
        ("a.mcpack", ""),
    ]);
    project.run(&["run", "typo.js"]).assert(1, &["the API has no `afterEvents.playerSpwan`\n"]);
    project.run(&["run", "timing.js"]).assert(1, &["only `afterEvents.playerSpawn`"]);
    project.run(&["run", "a.test.js"]).assert(1, &["run those with `beforehand test`"]);
    project.run(&["test", "a.mcpack"]).assert(1, &["a.mcpack is a pack", "loadPacks"]);
}
