//! Chooses the script that a pack starts from: the one that its manifest names, or the source of that.

use std::path::{Path, PathBuf};

use super::files::Files;
use super::layout::{self, SCRIPTS, TYPESCRIPT, has_extension, is_named};
use super::transpile::{Dialect, transpile};
use crate::{Error, ErrorKind};

const SOURCE_FOLDERS: &[&str] =
    &["src", "scripts", "src/scripts", "source", "data/gametests/src", "packs/data/gametests/src"];
const USUAL_NAMES: [&str; 2] = ["main.js", "index.js"];

/// The script that a pack starts from.
pub(super) enum Entry {
    /// What the game itself would be given.
    Built(PathBuf),
    /// What a compiler or bundler would be given.
    Source(PathBuf),
}

impl Entry {
    pub(super) fn path(&self) -> &Path {
        let (Self::Built(path) | Self::Source(path)) = self;
        path
    }
}

/// Where one pack's entry may be.
pub(super) struct EntrySearch<'a> {
    pub files: &'a Files,
    pub pack: &'a Path,
    /// The pack's folder, and those around it that were opened with it.
    pub opened: Vec<&'a Path>,
    /// The project around all those. It is searched only when nothing is built.
    pub project: Option<&'a Path>,
    /// Whether TypeScript wins over a built script, which may be stale.
    pub prefers_sources: bool,
}

impl EntrySearch<'_> {
    /// The entry of a pack whose manifest names none.
    pub(super) fn usual(&self) -> Option<PathBuf> {
        self.source(self.roots(), &USUAL_NAMES.map(Path::new), SCRIPTS)
    }

    /// The entry for a manifest that names `declared`, and what is doubtful about that choice. A
    /// doubt of the kind [`Input`](ErrorKind::Input) means that the game would run no script.
    pub(super) fn declared(&self, declared: &Path) -> Result<(Entry, Option<Error>), Error> {
        let built = self.pack.join(declared);
        let name = declared.strip_prefix("scripts").ok().filter(|it| has_extension(it, &["js"]));
        match (name, self.files.is_file(&built)) {
            (Some(name), true) => {
                let roots = self.opened.iter().copied().filter(|_| self.prefers_sources);
                let source = self.source(roots, &[name], TYPESCRIPT).filter(|it| self.has_code(it));
                Ok((source.map_or(Entry::Built(built), Entry::Source), None))
            }
            (None, true) => {
                let doubt = self.unless_a_build_mends_it(format!(
                    "the entry is {}, and the game runs only a .js file in scripts/",
                    shown(declared)
                ));
                let is_source = has_extension(&built, TYPESCRIPT);
                Ok((
                    if is_source { Entry::Source(built) } else { Entry::Built(built) },
                    Some(doubt),
                ))
            }
            (Some(name), false) => self
                .source(self.roots(), &[name], SCRIPTS)
                .filter(|source| !self.is_shipped(source))
                .map(|source| (Entry::Source(source), None))
                .or_else(|| self.renamed(declared))
                .ok_or_else(|| self.missing(declared)),
            (None, false) => Err(self.missing(declared)),
        }
    }

    /// A fault in the manifest: only a warning in a project, whose build may write another.
    pub(super) fn unless_a_build_mends_it(&self, message: String) -> Error {
        let kind = if self.project.is_some() { ErrorKind::Compatibility } else { ErrorKind::Input };
        Error::new(kind, message).with_hint(r#"write "entry": "scripts/main.js""#)
    }

    /// A bundler may give its output any name, but a name that nothing builds is a typing mistake.
    fn renamed(&self, declared: &Path) -> Option<(Entry, Option<Error>)> {
        let source = self.usual().filter(|_| self.lookalike(declared).is_none())?;
        if self.is_in_configuration(declared) {
            return Some((Entry::Source(source), None));
        }
        // What is compiled in place keeps its name.
        let is_bundled = !source.starts_with(self.pack.join("scripts"));
        (is_bundled && is_named(declared, &USUAL_NAMES)).then(|| {
            let (declared, name) = (shown(declared), self.files.name(&source));
            let message =
                format!("no source is named like {declared}, so {name} runs in its place");
            let hint = "if your build makes the one from the other, say so with --entry";
            let doubt = Error::new(ErrorKind::Compatibility, message).with_hint(hint);
            (Entry::Source(source), Some(doubt))
        })
    }

    /// Whether `package.json`, a build script or the like has the name of the file.
    fn is_in_configuration(&self, declared: &Path) -> bool {
        let name = declared.file_name().unwrap_or_default().to_string_lossy();
        let is_configuration = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            (has_extension(path, SCRIPTS) || has_extension(path, &["cjs", "json"]))
                && !["manifest", "lock"].iter().any(|word| name.contains(word))
        };
        let candidates = self.roots().flat_map(|root| self.files.children(root));
        let mut texts = candidates.filter(is_configuration).flat_map(|path| self.files.text(&path));
        texts.any(|text| text.source.contains(&format!("/{name}")))
    }

    /// A script in the pack that the author probably meant.
    fn lookalike(&self, declared: &Path) -> Option<PathBuf> {
        let scripts = self.pack.join("scripts");
        let in_scripts = |name: &Path| scripts.join(name).with_extension("js");
        let name = declared.file_name().map(Path::new);
        let others = name.into_iter().chain(USUAL_NAMES.map(Path::new)).map(in_scripts);
        let mut candidates = [self.pack.join(declared)].into_iter().chain(others);
        candidates.find_map(|path| self.files.find_ignoring_case(&path))
    }

    fn missing(&self, declared: &Path) -> Error {
        let message =
            format!("the entry {} does not exist, and no source for it was found", shown(declared));
        Error::new(ErrorKind::Input, message).with_hint(
            match (self.lookalike(declared), self.usual()) {
                (Some(other), _) => format!(
                    "the game would run no script; did you mean {}?",
                    shown(other.strip_prefix(self.pack).unwrap_or(&other))
                ),
                (None, Some(source)) => format!(
                    "mend the name or, if your build makes it from {0}, add --entry {0}",
                    self.files.name(&source)
                ),
                (None, None) => "name the script with --entry".to_owned(),
            },
        )
    }

    /// JavaScript in the pack's `scripts` goes to the game as it is, under its own name.
    fn is_shipped(&self, script: &Path) -> bool {
        script.starts_with(self.pack.join("scripts")) && !has_extension(script, TYPESCRIPT)
    }

    /// False for a leftover of a template that holds only comments, types and unused imports.
    fn has_code(&self, source: &Path) -> bool {
        let script =
            self.files.text(source).and_then(|it| transpile(&it, &Dialect::default(), false));
        !script.is_ok_and(|script| matches!(script.code.trim(), "" | "export {};"))
    }

    fn roots(&self) -> impl Iterator<Item = &Path> {
        self.opened.iter().copied().chain(self.project)
    }

    fn source<'a>(
        &self,
        mut roots: impl Iterator<Item = &'a Path>,
        names: &[&Path],
        extensions: &[&str],
    ) -> Option<PathBuf> {
        let within = |folder: PathBuf| {
            let names = names.iter().map(|name| folder.join(name));
            let mut paths =
                names.flat_map(|name| extensions.iter().map(move |e| name.with_extension(e)));
            paths.find(|path| self.files.is_file(path))
        };
        roots.find_map(|root| {
            let pointer = "/compilerOptions/rootDir";
            let root_dir = layout::configured_folder(self.files, root, "tsconfig.json", pointer);
            SOURCE_FOLDERS.iter().map(|folder| root.join(folder)).chain(root_dir).find_map(within)
        })
    }
}

/// A path inside a pack as a manifest writes it.
fn shown(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
