use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::ErrorKind;

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn open(file_name: &str, bytes: &[u8]) -> Result<Vec<Pack>, Error> {
    let root = folder(&[]);
    fs::write(root.path().join(file_name), bytes).unwrap();
    Pack::open(root.path().join(file_name))
}

fn mcpack(name: &str) -> Vec<u8> {
    zip(&[
        ("manifest.json", manifest(name, "").as_bytes()),
        ("scripts\\main.js", b"import './lib/a';"),
        ("scripts/lib/a.js", b""),
    ])
}

#[test]
fn an_mcpack_loads_whichever_slashes_it_has() {
    let names = module_names(&only(open("a.mcpack", &mcpack("a")).unwrap()));
    assert!(names[0].ends_with("a.mcpack/scripts/lib/a.js"), "{names:?}");
}

#[test]
fn an_mcaddon_gives_its_nested_packs_and_folders_but_no_resource_pack() {
    let addon = zip(&[
        ("a.mcpack", &mcpack("a")),
        ("data/manifest.json", br#"{"header": {"name": "d"}, "modules": [{"type": "data"}]}"#),
        ("looks/manifest.json", br#"{"modules": [{"type": "resources"}]}"#),
    ]);
    let packs = open("both.mcaddon", &addon).unwrap();
    let found: Vec<_> = packs.iter().map(|pack| (&**pack.name(), pack.entry().is_some())).collect();
    assert_eq!(found, [("a", true), ("d", false)]);
}

#[test]
fn the_attribute_files_of_macos_are_passed_over() {
    let pack = zip(&[
        ("manifest.json", manifest("a", "").as_bytes()),
        ("scripts/main.js", b""),
        ("entities/._cow.json", b"\0"),
    ]);
    let addon = zip(&[("a.mcpack", &pack), ("._a.mcpack", b"\0"), ("__MACOSX/._a.mcpack", b"\0")]);
    assert_eq!(only(open("a.mcaddon", &addon).unwrap()).data_files("entities").count(), 0);
}

#[test]
fn a_misnamed_manifest_in_an_archive_is_named() {
    let pack =
        zip(&[("manifest.json.txt", br#"{ "format_version": 2 }"#), ("scripts/main.js", b"")]);
    assert_says(&open("a.mcpack", &pack).unwrap_err(), "manifest.json.txt is not named");
}

#[test]
fn a_cut_archive_is_called_broken() {
    let whole = mcpack("a");
    for length in [0, 10, whole.len() / 2, whole.len() - 5] {
        assert_says(
            &open("a.mcpack", &whole[..length]).unwrap_err(),
            "a.mcpack is a broken archive",
        );
    }
}

#[test]
fn an_entry_may_not_leave_the_archive() {
    let error = open("a.mcpack", &zip(&[("../up.js", b"")])).unwrap_err();
    assert_says(&error, "leaves the pack: ../up.js");
}

#[test]
fn expansion_and_nesting_are_limited() {
    let error = open("a.mcpack", &zip(&[("big.json", &vec![b' '; 5 << 20])])).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert_says(&error, "at big.json");

    let nested = (0..3).fold(mcpack("a"), |inner, _| zip(&[("a.mcpack", &inner)]));
    assert_says(&open("a.mcaddon", &nested).unwrap_err(), "archives deep");
}

#[test]
fn a_zipped_build_folder_is_a_pack() {
    let built =
        zip(&[("dist/manifest.json", manifest("a", "").as_bytes()), ("dist/scripts/main.js", b"")]);
    let pack = only(open("a.mcpack", &built).unwrap());
    assert_eq!((&**pack.name(), pack.warnings().len()), ("a", 0));
}

#[test]
fn an_mcpack_of_sources_alone_loads_with_an_error() {
    let sources = zip(&[("manifest.json", manifest("a", "").as_bytes()), ("scripts/main.ts", b"")]);
    let pack = only(open("a.mcpack", &sources).unwrap());
    assert_says(&pack.problems()[0], "manifest.json:3: the archive has no scripts/main.js");
    assert!(only(open("project.zip", &sources).unwrap()).problems().is_empty());
    let project = folder(&[
        ("a.mcaddon/manifest.json", &manifest("a", "")),
        ("a.mcaddon/scripts/main.ts", ""),
    ]);
    assert!(only(Pack::open(project.path().join("a.mcaddon")).unwrap()).problems().is_empty());
}
