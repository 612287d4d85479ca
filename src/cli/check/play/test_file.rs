//! Writes the steps of a finding as a test, which fails until the fault is mended.

use std::fmt::Write;
use std::fs;
use std::path::{Component, Path, PathBuf};

use rustc_hash::FxHashSet;
use serde_json::json;

use super::step::{HELPERS, Step, sentences};
use crate::cli::check::findings::Finding;
use crate::cli::output::printable;
use crate::{Error, ErrorKind};

/// Writes into one folder.
pub(in crate::cli::check) struct TestWriter {
    folder: PathBuf,
    /// The arguments of `loadPacks`.
    packs: String,
    /// The options that `beforehand test` needs in order to load the packs as `check` did.
    options: String,
    names: FxHashSet<String>,
}

fn cannot_write(path: &Path, cause: std::io::Error) -> Error {
    Error::new(ErrorKind::Input, format!("cannot write {}: {cause}", path.display()))
}

impl TestWriter {
    pub fn new(folder: &Path, packs: &[PathBuf], options: String) -> Result<Self, Error> {
        let real =
            |path: &Path| dunce::canonicalize(path).map_err(|cause| cannot_write(folder, cause));
        fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, cause))?;
        let from = real(folder)?;
        let literal = |pack: &PathBuf| Ok(json!(relative(&from, &real(pack)?)).to_string());
        let packs = packs.iter().map(literal).collect::<Result<Vec<_>, Error>>()?.join(", ");
        Ok(Self { folder: folder.to_owned(), packs, options, names: FxHashSet::default() })
    }

    /// Gives the path of the file. A file of that name that says something else is left alone.
    pub fn write(&mut self, finding: &Finding, steps: &[Step]) -> Result<PathBuf, Error> {
        let place = finding.error.location().map_or("pack".to_owned(), |at| {
            let stem = Path::new(&*at.file).file_stem().unwrap_or_default().to_string_lossy();
            format!("{}-{}", stem.replace(|it: char| !it.is_alphanumeric(), "-"), at.line)
        });
        let source = self.source(&finding.error, steps);
        let mut name = place.clone();
        for copy in 2.. {
            let there = fs::read(self.folder.join(format!("{name}.test.js")));
            if there.ok().is_none_or(|it| it == source.as_bytes())
                && self.names.insert(name.clone())
            {
                break;
            }
            name = format!("{place}-{copy}");
        }
        let path = self.folder.join(format!("{name}.test.js"));
        fs::write(&path, source).map_err(|cause| cannot_write(&path, cause))?;
        Ok(path)
    }

    fn source(&self, error: &Error, steps: &[Step]) -> String {
        let mut body: String = steps.iter().map(|step| format!("  {}\n", step.code())).collect();
        if steps.is_empty() {
            body += "  await sim.tick();\n";
        }
        let mut source =
            String::from("// Written by `beforehand check`. It fails until this is fixed:\n");
        for line in printable(&error.to_string()).split(['\n', '\u{2028}', '\u{2029}']) {
            _ = writeln!(source, "// {line}");
        }
        if !self.options.is_empty() {
            _ = writeln!(source, "// Run it with:{}", self.options);
        }
        _ = write!(
            source,
            "import {{ loadPacks, sim, test }} from \"beforehand/test\";\n\nloadPacks({});\n\n",
            self.packs
        );
        let words: FxHashSet<_> = body.split(|it: char| !it.is_alphanumeric()).collect();
        for (_, code) in HELPERS.iter().filter(|(name, _)| words.contains(name)) {
            _ = writeln!(source, "{code}");
        }
        let title = match sentences(steps).join("; ") {
            title if title.is_empty() => "the pack loads".to_owned(),
            title if title.len() > 200 => format!("{}…", &title[..title.floor_char_boundary(200)]),
            title => title,
        };
        _ = write!(
            source,
            "\ntest({}, {{ strict: true }}, async () => {{\n{body}}});\n",
            json!(title)
        );
        source
    }
}

/// The way from one real path to another, with the separator that works everywhere.
fn relative(from: &Path, to: &Path) -> String {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        // They are on different drives.
        return to.to_string_lossy().into_owned();
    }
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    let parts =
        up.chain(to.components().skip(shared)).map(|part| part.as_os_str().to_string_lossy());
    let parts: Vec<_> = parts.collect();
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}
