//! `beforehand init` beside npm, and in a project of several packs.
#![cfg(feature = "cli")]

use serde_json::Value as Json;

use crate::project::Project;

#[test]
fn a_package_file_gets_what_it_lacks_and_keeps_the_rest() {
    let own = "\u{feff}{\r\n\t\"scripts\": {\r\n\t\t\"test\": \"echo \\\"Error: no test specified\\\" && exit 1\",\r\n\t\t\
        \"check\": \"mine\"\r\n\t},\r\n\t\"dependencies\": { \"typescript\": \"6\" }\r\n}\r\n";
    let project = Project::new(&[("package.json", own)]);
    project.run(&["init"]).assert(0, &["updated package.json"]);
    let text = project.read("package.json");
    assert!(text.contains("\r\n\t\t\"build\": \"node build.mjs"), "{text}");
    let package: Json = serde_json::from_str(text.strip_prefix('\u{feff}').unwrap()).unwrap();
    let (scripts, tools) = (&package["scripts"], &package["devDependencies"]);
    assert!(scripts["test"] == "beforehand test" && scripts["check"] == "mine");
    assert!(tools["esbuild"].is_string() && tools["typescript"].is_null());
    project.run(&["init"]).assert(0, &["kept    package.json"]);
}

#[test]
fn the_declarations_come_from_the_npm_package_if_that_is_installed() {
    let project = Project::new(&[("node_modules/beforehand/bin/beforehand.js", "")]);
    project.run(&["init", "--no-install"]).assert(0, &["npm install\n  npx beforehand test"]);
    assert!(
        project.read("tsconfig.json").contains("beforehand/test")
            && !project.path("typings").exists()
    );
}

#[test]
fn the_first_test_of_several_packs_gives_each_its_own_manifest() {
    let project = Project::new(&[]);
    for name in ["A", "B"] {
        let manifest = serde_json::json!({
            "header": { "name": name, "uuid": name },
            "modules": [{ "type": "script", "entry": "scripts/main.js" }],
            "dependencies": [{ "module_name": "@minecraft/server", "version": "beta" }],
        });
        let script = "import { world } from '@minecraft/server'; world.beforeEvents.chatSend.subscribe(() => {});";
        project.write(&format!("{name}/manifest.json"), &manifest.to_string());
        project.write(&format!("{name}/scripts/main.js"), script);
    }
    project.run(&["init"]).assert(0, &["created tests/main.test.ts"]);
    project.run(&["test"]).assert(0, &["1 passed", "A/scripts/main.js", "B/scripts/main.js"]);
}

#[test]
fn no_second_pack_is_made_beside_a_misnamed_manifest() {
    let project = Project::new(&[("manifest.json.txt", r#"{ "format_version": 2 }"#)]);
    project.run(&["init"]).assert(2, &["manifest.json.txt is not named"]);
}
