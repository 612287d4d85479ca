use serde_json::json;

use super::*;
use crate::pack::order;
use crate::{ErrorKind, PackOptions};

fn with(name: &str, rest: &str) -> Result<Pack, Error> {
    Pack::from_files("test", [("manifest.json", &*manifest(name, rest)), ("scripts/main.js", "")])
}

fn needing(name: &str, other: &str) -> Pack {
    with(name, &format!(r#""dependencies": [{{"uuid": "UUID-{other}"}}]"#)).unwrap()
}

#[test]
fn a_manifest_loads_as_people_save_it() {
    let saved = "\u{feff}{ // format 3\r\n \"modules\": [{\"entry\": \"./scripts/main.js\", \"type\": \"script\",},],\r\n\
        /* later */ \"header\": {\"name\": \"§6Café §lclaims\", \"uuid\": \"AB\"}, \"capabilities\": [\"script_eval\"],\r\n\
        \"settings\": [{\"type\": \"label\"}, {\"name\": \"a:size\", \"default\": 3}], }";
    let pack = in_memory(&[("manifest.json", saved), ("scripts/main.js", "")]);
    assert_eq!((&**pack.name(), pack.uuid()), ("Café claims", Some("ab")));
    assert_eq!(pack.entry(), Some("scripts/main.js"));
    assert_eq!(pack.settings(), [("a:size".to_owned(), json!(3))]);
    assert!(pack.allows_eval() && !with("a", "").unwrap().allows_eval());
}

#[test]
fn a_name_that_is_a_key_is_translated() {
    let pack = in_memory(&[
        ("manifest.json", &manifest("pack.name", "")),
        ("texts/en_US.lang", "pack.description=No\r\npack.name=Claims\t## note\r\n"),
        ("scripts/main.js", ""),
    ]);
    assert_eq!(&**pack.name(), "Claims");
}

#[test]
fn faults_in_a_manifest_are_placed() {
    assert_says(&with("a", r#""settings": 3"#).unwrap_err(), "manifest.json:4: invalid JSON");
    let unknown = with("a", r#""dependencies": [{"module_name": "@minecraft/math"}]"#);
    assert_says(&unknown.unwrap_err(), "@minecraft/math, which is not a module of the game");
    assert_says(&Pack::from_files("a", [("manifest.json", "")]).unwrap_err(), "the file is empty");
    let escaping = manifest("a", "").replace("scripts/", "../");
    let error = Pack::from_files("a", [("manifest.json", escaping)]).unwrap_err();
    assert_says(&error, "manifest.json:3: the path ../main.js leaves the pack");
}

#[test]
fn a_data_pack_needs_a_scripted_one_beside_it() {
    let root =
        folder(&[("data/manifest.json", r#"{"modules": [{"type": "data"}]}"#), ("a.js", "")]);
    let open = |paths: &[&str]| {
        Pack::open_all(paths.iter().map(|path| root.path().join(path)), &PackOptions::default())
    };
    assert_says(
        &open(&["data"]).unwrap_err(),
        r#"no script module; its modules' types are ["data"]"#,
    );
    assert_eq!(open(&["data", "a.js"]).unwrap().len(), 2);
}

#[test]
fn packs_follow_their_dependencies_and_otherwise_keep_their_order() {
    let packs = order(vec![needing("a", "c"), needing("b", "absent"), needing("c", "absent")]);
    let names: Vec<_> = packs.unwrap().iter().map(|pack| pack.name().to_string()).collect();
    assert_eq!(names, ["c", "a", "b"]);
}

#[test]
fn cycles_and_duplicates_are_named() {
    let cycle = order(vec![needing("a", "b"), needing("b", "c"), needing("c", "b")]);
    assert_says(&cycle.unwrap_err(), "dependency cycle between packs: b → c → b");
    let twins = order(vec![needing("a", "x"), needing("a", "y")]);
    assert_says(&twins.unwrap_err(), "has the uuid uuid-a too");
}

#[test]
fn data_files_come_sorted_and_stay_inside_the_pack() {
    let pack = in_memory(&[
        ("scripts/main.js", ""),
        ("entities/z.json", "{ \"a\": 1 /* one */ }"),
        ("entities/mobs/broken.json", "{\n\"a\" 1 }"),
        ("entities/notes.txt", ""),
        ("functions/go.mcfunction", "\u{feff}say hi"),
    ]);
    let mut files = pack.data_files("entities");
    assert_says(&files.next().unwrap().err().unwrap(), "entities/mobs/broken.json:2: invalid JSON");
    let sound = files.next().unwrap().unwrap();
    assert_eq!((sound.path.as_str(), sound.json), ("entities/z.json", json!({ "a": 1 })));
    assert!(files.next().is_none());
    assert_eq!(pack.text_file("functions/go.mcfunction").unwrap().as_deref(), Some("say hi"));
    assert_eq!(pack.text_file("functions/none.mcfunction").unwrap(), None);
    assert_eq!(pack.text_file("functions/../../secret").unwrap_err().kind(), ErrorKind::Input);
}
