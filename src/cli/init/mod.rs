//! `beforehand init`.

mod package;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use clap::Args;
use serde_json::Value as Json;
use uuid::Uuid;

use self::package::Origin;
use super::Exit;
use super::output::{Format, Output, print, printable};
use super::test::find;
use crate::pack::Opener;
use crate::{Error, ErrorKind, Pack};

const MANIFEST: &str = "manifest.json";
const TEST: &str = "tests/main.test.ts";
const TSCONFIG: &str = "tsconfig.json";

const TYPINGS: &[(&str, &str)] = &[
    ("typings/beforehand.d.ts", include_str!("../../../typings/beforehand.d.ts")),
    ("typings/beforehand-test.d.ts", include_str!("../../../typings/beforehand-test.d.ts")),
];

const FOR_A_NEW_PACK: [(&str, &str); 4] = [
    ("scripts/main.ts", include_str!("template/scripts/main.ts")),
    (TEST, include_str!("template/tests/main.test.ts")),
    ("build.mjs", include_str!("template/build.mjs")),
    (".gitignore", include_str!("template/gitignore")),
];

type Files = Vec<(&'static str, String)>;

/// Start a TypeScript pack with a test, or add what tests need to a project. Replaces nothing of yours
#[derive(Args)]
#[command(after_help = "Examples:\n  beforehand init my_pack\n  beforehand init")]
pub(super) struct Init {
    /// The project's folder, which is made if it does not exist
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Do not run `npm install`, as is done when npm starts this command
    #[arg(long)]
    no_install: bool,
}

impl Init {
    pub fn execute(self) -> Exit {
        let output = Output::new(Format::Text);
        self.write(output).map_or_else(|error| output.refuse(&error), |()| Exit::Clean)
    }

    fn write(&self, output: Output) -> Result<(), Error> {
        let made =
            fs::create_dir_all(&self.folder).and_then(|()| dunce::canonicalize(&self.folder));
        let root = made.map_err(|cause| unwritable(&self.folder, &cause))?;
        let is_manifest = |name: String| name.to_lowercase().starts_with(MANIFEST);
        let has_manifest = || {
            find::walk(&root)
                .flatten()
                .any(|entry| is_manifest(entry.file_name().display().to_string()))
        };
        let opener = Opener { prefers_sources: true, ..Opener::default() };
        let (mut files, is_new_pack) = match opener.open_all([&root]) {
            Ok(packs) => (first_test(&root, &packs)?, false),
            // A second pack beside a broken one would only hide the fault.
            Err(error) if has_manifest() => return Err(error),
            Err(_) => (for_new(&root), true),
        };
        let origin = Origin::of(&root);
        files.extend(for_types(origin));
        let has_new_packages = write_package(&root, is_new_pack, origin)?;
        for (name, text) in files {
            let path = root.join(name);
            let is_new = create(&path, &text).map_err(|cause| unwritable(&path, &cause))?;
            print(&format!("{} {name}", if is_new { "created" } else { "kept   " }));
            if name == TSCONFIG
                && origin == Origin::Path
                && !fs::read(&path).is_ok_and(|kept| kept == text.as_bytes())
            {
                output.note(
                    "for types in tests, tsconfig.json must include the folders tests and typings",
                );
            }
        }
        let installs = has_new_packages && origin != Origin::Path && !self.no_install;
        let is_installed = installs && package::install(&root).transpose()?.is_some();
        let place = printable(&self.folder.to_string_lossy());
        let place = if place == "." { String::new() } else { format!(", in {place}") };
        let steps = match origin {
            Origin::Path => {
                "beforehand test\n  npm install    # optional: types for your editor, and the build"
            }
            _ if has_new_packages && !is_installed => "npm install\n  npx beforehand test",
            _ => "npx beforehand test",
        };
        print(&format!("\nNext{place}:\n  {steps}"));
        Ok(())
    }
}

fn for_new(root: &Path) -> Files {
    let name = root.file_name().map_or("pack".into(), |name| name.to_string_lossy());
    let manifest = include_str!("template/manifest.json")
        .replace("PACK_UUID", &Uuid::new_v4().to_string())
        .replace("MODULE_UUID", &Uuid::new_v4().to_string())
        .replace("\"PACK_NAME\"", &Json::from(name).to_string());
    let others = FOR_A_NEW_PACK.map(|(name, text)| (name, text.to_owned()));
    [(MANIFEST, manifest)].into_iter().chain(others).collect()
}

fn for_types(origin: Origin) -> Files {
    let tsconfig = include_str!("template/tsconfig.json");
    if origin == Origin::Path {
        let all = [(TSCONFIG, tsconfig)].into_iter().chain(TYPINGS.iter().copied());
        return all.map(|(name, text)| (name, text.to_owned())).collect();
    }
    let types = "\"types\": [\"beforehand\", \"beforehand/test\"],\n    \"strict\"";
    vec![(TSCONFIG, tsconfig.replace("\"strict\"", types))]
}

/// A test of the project's packs, unless it has one.
fn first_test(root: &Path, packs: &[Pack]) -> Result<Files, Error> {
    if !find::test_files(&[root.to_owned()])?.is_empty() {
        return Ok(Vec::new());
    }
    let only = match packs {
        [only] => only.entry().and_then(|entry| dunce::canonicalize(entry).ok()),
        _ => None,
    };
    let (imports, loading) = match only.as_ref().and_then(|entry| entry.strip_prefix(root).ok()) {
        Some(entry) => {
            let built = entry.extension().unwrap_or_default().to_string_lossy().replace("ts", "js");
            let entry = Path::new("..").join(entry).with_extension(built);
            let specifier = Json::from(entry.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
            ("expect, sim, test", format!("import {specifier};"))
        }
        // Each pack needs its own manifest, which an import would not give it.
        None if packs.len() > 1 => (
            "expect, loadPacks, sim, test",
            "\n// Every pack of the project.\nloadPacks(\"..\");".to_owned(),
        ),
        None => return Ok(Vec::new()),
    };
    Ok(vec![(
        TEST,
        include_str!("first.test.ts.in").replace("IMPORTS", imports).replace("LOADING", &loading),
    )])
}

/// Writes `package.json`, or adds to it what it lacks. Says whether there may be packages to install.
fn write_package(root: &Path, is_new_pack: bool, origin: Origin) -> Result<bool, Error> {
    let path = root.join(package::FILE_NAME);
    let wanted = package::wanted(is_new_pack, path.exists(), origin);
    let update = || {
        let old = fs::read_to_string(&path).map_err(|cause| unwritable(&path, &cause))?;
        let new = package::complete(&old, &wanted)?;
        if new == old {
            return Ok("kept   ");
        }
        fs::write(&path, new).map(|()| "updated").map_err(|cause| unwritable(&path, &cause))
    };
    let is_new =
        create(&path, &format!("{wanted:#}\n")).map_err(|cause| unwritable(&path, &cause))?;
    let done = if is_new { "created" } else { update()? };
    print(&format!("{done} {}", package::FILE_NAME));
    Ok(done != "kept   " && wanted["devDependencies"].as_object().is_some_and(|it| !it.is_empty()))
}

/// Writes a file unless something has its name, and says whether it did.
fn create(path: &Path, text: &str) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(text.as_bytes()).map(|()| true),
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::new(ErrorKind::Input, format!("cannot write {}: {cause}", path.display()))
}
