use super::*;
use crate::pack::Opener;
use crate::{ApiVersion, PackOptions};

fn for_an_author() -> Opener {
    Opener { prefers_sources: true, ..Opener::default() }
}

/// The entry found when `opened` is opened among `files`, for an author.
fn entry_of(opened: &str, files: &[&str]) -> String {
    let manifest = manifest("a", "");
    let contents = |path: &str| {
        if path.ends_with("manifest.json") {
            &manifest
        } else if path.ends_with(".ts") {
            "run();"
        } else {
            "{}"
        }
    };
    let root = folder(&files.iter().map(|&path| (path, contents(path))).collect::<Vec<_>>());
    let pack = only(for_an_author().open(&root.path().join(opened)).unwrap());
    let root_name = format!("{}/", root.path().file_name().unwrap().display());
    pack.entry().unwrap().split_once(&root_name).unwrap().1.to_owned()
}

#[test]
fn sources_are_found_inside_beside_and_above_the_pack() {
    assert_eq!(entry_of("", &["manifest.json", "scripts/main.ts"]), "scripts/main.ts");
    assert_eq!(entry_of("", &["manifest.json", "src/index.ts"]), "src/index.ts");
    assert_eq!(entry_of("", &["BP/manifest.json", "src/main.ts"]), "src/main.ts");
    let deep = ["behavior_packs/a b/manifest.json", "scripts/main.ts", "package.json"];
    assert_eq!(entry_of("", &deep), "scripts/main.ts");
    assert_eq!(entry_of("behavior_packs/a b", &deep), "scripts/main.ts");
    assert_eq!(entry_of("", &["package.json", "src/main.ts"]), "src/main.ts");
}

#[test]
fn a_project_runs_its_sources_and_its_pack_folder_runs_the_build() {
    let files = ["BP/manifest.json", "BP/scripts/main.js", "src/main.ts", "dist/BP/manifest.json"];
    assert_eq!(entry_of("", &files), "src/main.ts");
    assert_eq!(entry_of("BP", &files), "BP/scripts/main.js");
}

#[test]
fn a_host_gets_the_script_that_the_manifest_names() {
    let files = [
        ("manifest.json", &*manifest("a", "")),
        ("scripts/main.js", ""),
        ("scripts/main.ts", "run();"),
    ];
    assert!(only(Pack::open(folder(&files).path()).unwrap()).entry().unwrap().ends_with("main.js"));
    assert_eq!(in_memory(&files).entry(), Some("scripts/main.js"));
}

#[test]
fn options_override_the_entry_and_the_api() {
    let root = folder(&[("manifest.json", &manifest("a", "")), ("odd/start.ts", "")]);
    let error = Pack::open(root.path()).unwrap_err();
    assert_says(&error, "the entry scripts/main.js does not exist");

    let options = PackOptions { entry: Some("odd/start.ts".into()), api: Some(ApiVersion::Beta) };
    let pack = only(Pack::open_with(root.path(), &options).unwrap());
    assert!(pack.entry().unwrap().ends_with("odd/start.ts"));
    assert_eq!(pack.api(), ApiVersion::Beta);
}

#[test]
fn what_is_no_pack_is_refused() {
    let root = folder(&[("notes.txt", "")]);
    assert_says(&Pack::open(root.path()).unwrap_err(), "holds no behaviour pack");
    assert_says(&Pack::open(root.path().join("notes.txt")).unwrap_err(), "is not a pack");
    assert_says(&Pack::open(root.path().join("absent")).unwrap_err(), "cannot read");
}

#[cfg(feature = "cli")]
fn test_packs() -> crate::pack::TestPacks {
    crate::pack::TestPacks::new(for_an_author())
}

#[cfg(feature = "cli")]
#[test]
fn test_files_of_one_folder_share_their_modules() {
    let root = folder(&[("a.test.ts", "import './c';"), ("b.test.ts", ""), ("c.ts", "")]);
    let packs = test_packs();
    let [a, b] =
        ["a.test.ts", "b.test.ts"].map(|name| packs.open(&root.path().join(name)).unwrap());
    let (names, of_b) = (module_names(&a), module_names(&b));
    assert!(names.len() == 2 && of_b.len() == 1 && of_b[0].ends_with("b.test.ts"));
    assert!(std::sync::Arc::ptr_eq(&a.module(&names[1]).unwrap(), &b.module(&names[1]).unwrap()));
}

#[cfg(feature = "cli")]
#[test]
fn a_test_file_gets_the_pack_of_its_project() {
    let root = folder(&[
        ("package.json", "{}"),
        ("BP/manifest.json", &manifest("claims", "")),
        ("BP/scripts/main.js", "import 'lib/a';"),
        ("BP/scripts/lib/a.js", ""),
        ("BP/entities/cow.json", "{}"),
        ("tests/a.test.ts", "import 'beforehand/test'; import '../BP/scripts/main';"),
    ]);
    let path = root.path().join("tests/a.test.ts");
    let pack = test_packs().open(&path).unwrap();
    assert_eq!(&**pack.name(), "claims");
    assert_eq!((module_names(&pack).len(), pack.data_files("entities").count()), (3, 1));
}

#[cfg(feature = "cli")]
#[test]
fn a_test_file_needs_no_configuration() {
    let root = folder(&[("scripts/a.ts", ""), ("tests/a.test.ts", "import '../scripts/a';")]);
    let pack = test_packs().open(&root.path().join("tests/a.test.ts"));
    assert_eq!(module_names(&pack.unwrap()).len(), 2);
}
