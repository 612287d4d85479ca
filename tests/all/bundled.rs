//! Projects that need their bundler: constants and CommonJS packages.
#![cfg(feature = "cli")]

use serde_json::json;

use crate::project::Project;

const MANIFEST: &str = include_str!("../../examples/blast-protection/manifest.json");

#[test]
fn constants_come_from_the_project_and_the_command_line() {
    let package =
        json!({ "beforehand": { "define": { "DEBUG": true, "process.env.MODE": "live" } } });
    let project = Project::new(&[
        ("package.json", &package.to_string()),
        (
            "src/main.ts",
            "import './other.js'; declare const DEBUG: boolean;
            console.log(JSON.stringify({ DEBUG }), ((DEBUG) => DEBUG)('own'), typeof process);",
        ),
        (
            "src/other.js",
            "// A comment.\n\nexport const fail = () => process.env.MODE.nothing();\nconsole.log(process.env.MODE);",
        ),
        (
            "src/a.test.ts",
            "import { test } from 'beforehand/test'; import { fail } from './other'; test('a', fail);",
        ),
    ]);
    project.run(&["run", "."]).assert(0, &["] live", r#"{"DEBUG":true} own undefined"#]);
    project.run(&["run", ".", "--define", "DEBUG={\"a\": 1}"]).assert(0, &[r#"{"DEBUG":{"a":1}}"#]);
    project.run(&["check", "."]).assert(0, &["0 problems"]);
    project.run(&["test"]).assert(1, &["│ live", "src/other.js:3:"]);
    project.run(&["run", ".", "--define", "MODE=live"]).assert(2, &["live is not JSON"]);
    project.run(&["run", ".", "--define", "a b=1"]).assert(2, &["cannot be defined", "a b"]);
    project.write("package.json", "{ \"beforehand\": {\n\"defines\": {} } }");
    project.run(&["run", "."]).assert(2, &["unknown field `defines`", "package.json:"]);
}

#[test]
fn the_projects_constants_do_not_mend_a_built_script() {
    let project = Project::new(&[
        ("package.json", r#"{ "beforehand": { "define": { "DEBUG": true } } }"#),
        ("manifest.json", MANIFEST),
        ("scripts/main.js", "console.log(DEBUG);"),
    ]);
    project.run(&["run", "."]).assert(1, &["DEBUG", "is not defined"]);
    project.run(&["run", ".", "--define", "DEBUG=7"]).assert(0, &["] 7"]);
}

#[test]
fn the_constants_and_dropped_labels_of_a_regolith_build_apply() {
    let options = json!({ "define": { "MODE": "'live'" }, "dropLabels": ["DEBUG"] });
    let settings = json!({ "modules": ["@minecraft/server@2.8.0"], "buildOptions": options });
    let profile = json!({ "filters": [{ "filter": "gametests", "settings": settings }] });
    let configuration = json!({ "packs": { "behaviorPack": "BP" }, "regolith": { "profiles": { "default": profile } } });
    let project = Project::new(&[
        ("config.json", &configuration.to_string()),
        ("BP/manifest.json", r#"{ "modules": [{ "type": "data" }] }"#),
        ("packs/data/gametests/src/main.ts", "DEBUG: throw 1;\nOTHER: console.log(MODE);"),
    ]);
    project.run(&["run", "."]).assert(0, &["] live"]);
}

#[test]
fn commonjs_packages_load_as_in_a_bundle() {
    let main = "import emitter, { on } from 'umd'; import * as umd from 'umd';
        import compiled, { named } from 'compiled'; import * as all from 'compiled';
        import { cycle, optional, data, flavour } from './own.cjs';
        console.log(emitter.on === on, umd.off, compiled, named, Object.keys(all).join());
        console.log(cycle, optional, data.a, flavour);";
    let umd = "#!/usr/bin/env node\n(function (root, make) {
        if (typeof module === 'object') module.exports = make(); else root.umd = make();
        })(this, () => (console.log('once'), Object.fromEntries([['on', () => {}], ['off', 'off']])));";
    let compiled = "Object.defineProperty(exports, '__esModule', { value: true }); exports.default = 'default';
        const star = (from, to) => Object.assign(to, from); star(require('./named'), exports);
        if (false) require('./never');";
    let own = "exports.early = 1; exports.cycle = require('./back.cjs'); exports.data = require('./data.json');
        exports.flavour = require('dual'); try { require('fs'); } catch (error) { exports.optional = error.code; }";
    let project = Project::new(&[
        ("package.json", "{}"),
        ("src/main.ts", main),
        ("src/own.cjs", own),
        ("src/back.cjs", "module.exports = require('./own.cjs').early;"),
        ("src/data.json", r#"{ "a": 2 }"#),
        ("node_modules/umd/index.js", umd),
        ("node_modules/compiled/index.js", compiled),
        ("node_modules/compiled/named.js", "module.exports = { named: 'named' };"),
        ("node_modules/compiled/never.js", "exports.a = 1; throw 1;"),
        (
            "node_modules/dual/package.json",
            r#"{ "exports": { "import": "./a.mjs", "require": "./a.js" } }"#,
        ),
        ("node_modules/dual/a.js", "module.exports = 'required';"),
    ]);
    let ended = project.run(&["run", "."]);
    ended.assert(0, &["true off default named default,named\n", "1 MODULE_NOT_FOUND 2 required"]);
    assert_eq!(ended.text.matches("once").count(), 1);
    project.run(&["check", "."]).assert(0, &["0 problems"]);
    project.write("src/back.cjs", "exports.a = 1;\nrequire('fs');");
    project.run(&["run", "."]).assert(1, &["Cannot find module 'fs'", "src/back.cjs:2"]);
}
