//! `beforehand init`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use clap::Args;
use serde_json::Value as Json;
use uuid::Uuid;

use super::Exit;
use super::output::{Format, Output, print, printable};
use super::test::find;
use crate::pack::Opener;
use crate::{Error, ErrorKind, Pack};

const MANIFEST: &str = "manifest.json";
const PACKAGE: &str = include_str!("template/package.json");
const TEST: &str = "tests/main.test.ts";
const TSCONFIG: &str = "tsconfig.json";

const FOR_ANY_PROJECT: [(&str, &str); 3] = [
    (TSCONFIG, include_str!("template/tsconfig.json")),
    ("typings/beforehand.d.ts", include_str!("../../../typings/beforehand.d.ts")),
    ("typings/beforehand-test.d.ts", include_str!("../../../typings/beforehand-test.d.ts")),
];

const FOR_A_NEW_PACK: [(&str, &str); 5] = [
    ("scripts/main.ts", include_str!("template/scripts/main.ts")),
    (TEST, include_str!("template/tests/main.test.ts")),
    ("package.json", PACKAGE),
    ("tsconfig.build.json", include_str!("template/tsconfig.build.json")),
    (".gitignore", include_str!("template/gitignore")),
];

type Files = Vec<(&'static str, String)>;

/// Start a TypeScript pack with a test, or add what tests need to a project. Overwrites nothing
#[derive(Args)]
#[command(after_help = "Examples:\n  beforehand init my_pack\n  beforehand init")]
pub(super) struct Init {
    /// The project's folder, which is made if it does not exist
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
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
        let has_manifest =
            || find::walk(&root).flatten().any(|entry| entry.file_name() == MANIFEST);
        let mut files =
            match (Opener { prefers_sources: true, ..Opener::default() }.open_all([&root])) {
                Ok(packs) => for_existing(&root, &packs)?,
                // A second pack beside a broken one would only hide the fault.
                Err(error) if has_manifest() => return Err(error),
                Err(_) => for_new(&root),
            };
        files.extend(FOR_ANY_PROJECT.map(|(name, text)| (name, text.to_owned())));
        for (name, text) in files {
            let path = root.join(name);
            let is_new = create(&path, &text).map_err(|cause| unwritable(&path, &cause))?;
            print(&format!("{} {name}", if is_new { "created" } else { "kept   " }));
            if name == TSCONFIG && !fs::read(&path).is_ok_and(|kept| kept == text.as_bytes()) {
                output.note(
                    "for types in tests, tsconfig.json must include the folders tests and typings",
                );
            }
        }
        let place = printable(&self.folder.to_string_lossy());
        let place = if place == "." { String::new() } else { format!(", in {place}") };
        print(&format!(
            "\nNext{place}:\n  beforehand test\n  npm install    # optional: types for your editor"
        ));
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

fn for_existing(root: &Path, packs: &[Pack]) -> Result<Files, Error> {
    let mut package: Json = serde_json::from_str(PACKAGE).map_err(Error::host)?;
    package["scripts"].as_object_mut().and_then(|scripts| scripts.shift_remove("build"));
    let mut files = vec![("package.json", format!("{package:#}\n"))];
    let entry = packs.iter().find_map(|pack| dunce::canonicalize(pack.entry()?).ok());
    if let Some(entry) = entry.as_ref().and_then(|entry| entry.strip_prefix(root).ok())
        && find::test_files(&[root.to_owned()])?.is_empty()
    {
        let built = entry.extension().unwrap_or_default().to_string_lossy().replace("ts", "js");
        let entry = Path::new("..").join(entry).with_extension(built);
        let specifier = Json::from(entry.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
        files.push((
            TEST,
            include_str!("first.test.ts.in").replace("ENTRY", &specifier.to_string()),
        ));
    }
    Ok(files)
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
