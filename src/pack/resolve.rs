//! Finds the file that an import names: as the game does for built JavaScript, and as a bundler
//! does for everything else.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use oxc_resolver::{
    JSONError, PathUtil, Resolution, ResolveContext, ResolveError, ResolveOptions, ResolverGeneric,
    TsConfig, TsconfigDiscovery,
};
use rustc_hash::FxHashMap;

use super::escaped::{Escaped, escape, escape_text, unescape, unescape_text};
use super::files::Files;
use super::layout::{self, has_extension, parent};
use super::text::Text;
use crate::{Error, ErrorKind, Location};

/// Parts the game's sentence about a missing import from the paths that we add to it.
pub(crate) const PATHS_TRIED: &str = " Tried ";

/// What an import refers to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Resolved {
    /// One of the pack's modules, by name.
    File(Arc<str>),
    /// A module that the bridge provides, under the name that the script wrote.
    Native,
}

/// How a script came by a specifier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// It stands in the source, where the author can see it.
    Literal,
    Computed,
    /// It stands in a call of `require`.
    Required,
}

pub(super) struct Resolver {
    files: Files,
    entry: Option<PathBuf>,
    pack_folder: Option<PathBuf>,
    /// The pack's folder, if the JavaScript in it is what the game would be given.
    built: Option<PathBuf>,
    /// The folder that the user gave.
    opened: PathBuf,
    /// Where in the pack each built script is that a link leads to, by its real path.
    linked: Mutex<FxHashMap<PathBuf, PathBuf>>,
    bundler: OnceLock<ResolverGeneric<Escaped>>,
    /// The same for `require`, which takes other files of a package.
    requirer: OnceLock<ResolverGeneric<Escaped>>,
    roots: OnceLock<Vec<PathBuf>>,
}

impl Resolver {
    pub(super) fn new(
        files: Files,
        entry: Option<&Path>,
        pack_folder: Option<&Path>,
        opened: PathBuf,
        built: Option<PathBuf>,
    ) -> Self {
        let (entry, pack_folder) = (entry.map(Path::to_owned), pack_folder.map(Path::to_owned));
        Self {
            files,
            entry,
            pack_folder,
            built,
            opened,
            linked: Mutex::default(),
            bundler: OnceLock::new(),
            requirer: OnceLock::new(),
            roots: OnceLock::new(),
        }
    }

    /// One that also finds the files that have been added since this one looked.
    pub(super) fn without_caches(&self) -> Self {
        let Self { files, entry, pack_folder, built, opened, linked, .. } = self;
        let (entry, folder) = (entry.as_deref(), pack_folder.as_deref());
        let linked = linked.lock().unwrap_or_else(std::sync::PoisonError::into_inner).clone();
        let fresh = Self::new(files.clone(), entry, folder, opened.clone(), built.clone());
        Self { linked: Mutex::new(linked), ..fresh }
    }

    /// The real path of a script, which names its module. Its imports still start from `path`, as
    /// the game knows nothing of links.
    pub(super) fn follow_links(&self, path: &Path) -> PathBuf {
        let real = self.files.real(path).unwrap_or_else(|_| path.to_owned());
        if real != path {
            self.linked().entry(real.clone()).or_insert_with(|| path.to_owned());
        }
        real
    }

    fn linked(&self) -> MutexGuard<'_, FxHashMap<PathBuf, PathBuf>> {
        self.linked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn resolve(
        &self,
        importer: &Path,
        specifier: &str,
        spelling: Spelling,
    ) -> Result<PathBuf, Error> {
        let in_pack = self.linked().get(importer).cloned();
        let in_pack = in_pack.as_deref().unwrap_or(importer);
        let is_built = |pack: &&PathBuf| {
            in_pack.starts_with(pack.join("scripts"))
                && has_extension(importer, &["js"])
                && !is_test(importer)
        };
        match self.built.as_ref().filter(is_built) {
            Some(pack) => self.as_the_game(pack, in_pack, specifier),
            None => self.as_a_bundler(importer, specifier, spelling),
        }
    }

    /// The `tsconfig.json` that governs a source file.
    pub(super) fn tsconfig(&self, file: &Path) -> Result<Option<Arc<TsConfig>>, Error> {
        let found = self.bundler().find_tsconfig(escape(file));
        found.map_err(|cause| {
            self.broken_json(&cause)
                .unwrap_or_else(|| Error::new(ErrorKind::Input, unescape_text(&cause.to_string())))
        })
    }

    /// The fault in a `tsconfig.json` or `package.json`, if that is what `cause` comes to.
    fn broken_json(&self, cause: &ResolveError) -> Option<Error> {
        let JSONError { path, message, line, column } = match cause {
            ResolveError::Json(fault) => fault,
            ResolveError::TsconfigLoadFailed { source, .. } => return self.broken_json(source),
            _ => return None,
        };
        let what = message.rsplit_once(" at line ").map_or(&**message, |(what, _)| what);
        let error = Error::new(ErrorKind::Input, format!("invalid JSON: {what}"));
        let place = |Text { name, source }| {
            error
                .at(Location::new(name, *line.max(&1) as u32, *column.max(&1) as u32), Some(source))
        };
        Some(self.files.text(&unescape(path)).map_or_else(|unreadable| unreadable, place))
    }

    fn as_the_game(&self, pack: &Path, importer: &Path, specifier: &str) -> Result<PathBuf, Error> {
        let scripts = pack.join("scripts");
        let file = with_js(specifier);
        let tried = if is_relative(specifier) {
            vec![parent(importer).join(file).normalize()]
        } else {
            vec![scripts.join(&file).normalize(), pack.join(&file).normalize()]
        };
        if !tried[0].starts_with(pack) {
            return Err(self.leaves(specifier, &tried[0], "pack"));
        }
        if let Some(path) = tried.iter().find(|p| p.starts_with(pack) && self.files.is_file(p)) {
            let real = self.follow_links(path);
            return if real.starts_with(pack) || self.is_in_project(&real) {
                Ok(real)
            } else {
                Err(self.leaves(specifier, &real, "pack and its project"))
            };
        }
        let missing = &tried[0];
        let shown =
            missing.strip_prefix(&scripts).or(missing.strip_prefix(pack)).unwrap_or(missing);
        let error = self.not_found(&self.files.name(shown), &tried[..1]);
        Err(if let Some(other) = self.files.find_ignoring_case(missing) {
            error.with_hint(format!("{} differs only in letter case", self.files.name(&other)))
        } else if self.as_a_bundler(importer, specifier, Spelling::Computed).is_ok() {
            error.with_hint(
                "only a bundler finds this; if one builds the pack, name its input with --entry",
            )
        } else {
            error
        })
    }

    fn as_a_bundler(
        &self,
        importer: &Path,
        specifier: &str,
        spelling: Spelling,
    ) -> Result<PathBuf, Error> {
        let tsconfig = self.tsconfig(importer)?;
        let mut context = ResolveContext::default();
        let mut search = |folder: &Path, specifier: &str| {
            // `#name` is an entry of `imports` in package.json.
            let is_path = is_relative(specifier) || Path::new(specifier).has_root();
            let resolver =
                if spelling == Spelling::Required { self.requirer() } else { self.bundler() };
            resolver.resolve_with_context(
                escape(folder),
                &if is_path { escape_text(specifier) } else { specifier.to_owned() },
                tsconfig.as_deref(),
                &mut context,
            )
        };
        let is_bare = !is_relative(specifier) && !Path::new(specifier).has_root();
        let mut found = search(parent(importer), specifier);
        let is_code = |found: &Resolution| !is_declarations(found.path());
        if is_bare && !found.as_ref().is_ok_and(is_code) {
            // Sources that `tsc` compiles one by one use the game's paths from the scripts' root.
            let from_root = |root: PathBuf| search(&root, &format!("./{specifier}")).ok();
            found = self
                .script_roots(importer)
                .filter_map(from_root)
                .min_by_key(|found| !is_code(found))
                .filter(|other| found.is_err() || is_code(other))
                .map_or(found, Ok);
        }
        let path = match found {
            // Where letter case does not count, `./Util` and `./util` must still be one module.
            Ok(found) if cfg!(any(windows, target_os = "macos")) => {
                self.files.real(&unescape(found.path()))?
            }
            Ok(found) => unescape(found.path()),
            Err(ResolveError::NotFound(_) | ResolveError::ExtensionAlias(..)) => {
                self.recover(importer, specifier, context)?
            }
            Err(cause) if let Some(error) = self.broken_json(&cause) => return Err(error),
            Err(cause) => {
                let message = format!("Import [{specifier}] cannot be resolved: {cause}");
                return Err(Error::new(ErrorKind::Import, unescape_text(&message)));
            }
        };
        // Package managers hoist and link packages to places outside the project.
        let is_package = is_installed(&path) && (is_bare || is_installed(importer));
        let is_driven = || {
            spelling == Spelling::Literal && has_extension(&path, layout::SCRIPTS) && self.is_lone()
        };
        if !is_package && !self.is_in_project(&path) && !is_driven() {
            let hint = "a project is the nearest folder around the entry with a package.json or tsconfig.json";
            return Err(self.leaves(specifier, &path, "pack and its project").with_hint(hint));
        }
        if !has_extension(&path, layout::SCRIPTS) && !has_extension(&path, &["cjs", "json"]) {
            let message = format!("Import [{specifier}] is neither a script nor JSON.");
            return Err(Error::new(ErrorKind::Import, message));
        }
        Ok(path)
    }

    /// Projects written on Windows or macOS build there whatever the letter case of their imports.
    fn recover(
        &self,
        importer: &Path,
        specifier: &str,
        context: ResolveContext,
    ) -> Result<PathBuf, Error> {
        let mut tried: Vec<_> =
            context.missing_dependencies.iter().map(|it| unescape(it)).collect();
        tried.retain(|path| !path.ends_with("package.json") && !path.ends_with("node_modules"));
        tried.sort();
        let indexes = tried.iter().flat_map(|path| ["index.ts", "index.js"].map(|i| path.join(i)));
        let mut candidates = tried.iter().cloned().chain(indexes).filter(|p| self.is_in_project(p));
        if let Some(path) = candidates.find_map(|path| self.files.find_ignoring_case(&path)) {
            return self.files.real(&path);
        }
        let is_likely = |path: &PathBuf| {
            // Neither `a.d.ts` nor `a.js.ts`.
            let is_script = has_extension(path, &["ts", "js"])
                && !has_extension(&path.with_extension(""), &["d", "js"]);
            is_script
                || (specifier.ends_with(".json")
                    && path.ends_with(specifier.trim_start_matches(['.', '/'])))
        };
        tried.retain(is_likely);
        if !is_relative(specifier) {
            let project = layout::enclosing_project(&self.files, importer);
            tried.push(project.join("node_modules").join(specifier));
            tried.dedup();
        }
        // A one-file pack in JavaScript is as good as built, so it is told as the game would tell it.
        let is_as_built = self.is_lone() && has_extension(importer, &["js"]);
        let file = specifier.strip_prefix("./").filter(|_| is_as_built).map(with_js);
        let error = self.not_found(file.as_deref().unwrap_or(specifier), &tried);
        Err(match specifier {
            "@jest/globals" => {
                error.with_hint("import test and expect from \"beforehand/test\"")
            }
            _ if is_relative(specifier) => error,
            _ if specifier.starts_with("@minecraft/") => error.with_hint(
                "the game has no module of this name; if it is an npm package, install it in node_modules",
            ),
            _ => {
                let project = self.files.name(layout::enclosing_project(&self.files, importer));
                error.with_hint(format!("if this is an npm package, install it in node_modules: run `npm install` in {project}"))
            }
        })
    }

    /// Any `scripts` or `src` folder around the importer, the entry's folder, and the pack's
    /// `scripts`, where a build may have put a file that it generates.
    fn script_roots<'a>(&'a self, importer: &'a Path) -> impl Iterator<Item = PathBuf> {
        let around = importer.ancestors().filter(|f| f.ends_with("scripts") || f.ends_with("src"));
        // The tests of a project share one resolver, whose entry is the first of them.
        let entry =
            self.entry.as_deref().map(|entry| if is_test(entry) { importer } else { entry });
        let roots = around.chain(entry.map(parent)).map(Path::to_owned);
        let built = self.pack_folder.iter().map(|pack| pack.join("scripts"));
        roots.chain(built).filter(|root| self.is_in_project(root) || self.is_lone())
    }

    /// A script in no pack or project has nothing to stay in, and may drive any project's scripts.
    fn is_lone(&self) -> bool {
        let is_loose = |entry: &PathBuf| {
            !layout::is_project(&self.files, layout::enclosing_project(&self.files, entry))
        };
        self.pack_folder.is_none() && self.entry.as_ref().is_some_and(is_loose)
    }

    pub(super) fn is_in_project(&self, path: &Path) -> bool {
        let roots = self.roots.get_or_init(|| {
            let manifest = self.pack_folder.as_ref().map(|folder| folder.join("manifest.json"));
            let anchors = self.entry.iter().chain(&manifest);
            let roots = anchors.flat_map(|file| layout::import_roots(&self.files, file));
            roots.chain([self.opened.clone()]).collect()
        });
        roots.iter().chain(&self.pack_folder).any(|root| path.starts_with(root))
    }

    fn bundler(&self) -> &ResolverGeneric<Escaped> {
        let strings = |items: &[&str]| items.iter().map(|&item| item.to_owned()).collect();
        self.bundler.get_or_init(|| {
            let options = ResolveOptions {
                tsconfig: Some(TsconfigDiscovery::Auto),
                extensions: strings(&[".ts", ".js", ".json", ".d.ts"]),
                extension_alias: vec![
                    (".js".to_owned(), strings(&[".ts", ".js", ".d.ts"])),
                    (".mjs".to_owned(), strings(&[".mts", ".mjs"])),
                ],
                condition_names: strings(&["import", "module"]),
                main_fields: strings(&["module", "main"]),
                node_path: false,
                ..ResolveOptions::default()
            };
            ResolverGeneric::new_with_file_system(Escaped(self.files.clone()), options)
        })
    }

    fn requirer(&self) -> &ResolverGeneric<Escaped> {
        self.requirer.get_or_init(|| {
            self.bundler().clone_with_options(ResolveOptions {
                condition_names: vec!["require".to_owned()],
                node_path: false,
                ..ResolveOptions::default()
            })
        })
    }

    fn not_found(&self, what: &str, tried: &[PathBuf]) -> Error {
        let mut message = format!("Import [{what}] not found.");
        if !tried.is_empty() {
            let names: Vec<_> = tried.iter().map(|path| self.files.name(path)).collect();
            message += &format!("{PATHS_TRIED}{}.", names.join(", "));
        }
        Error::new(ErrorKind::Import, message)
    }

    fn leaves(&self, specifier: &str, path: &Path, what: &str) -> Error {
        let path = self.files.name(path);
        Error::new(
            ErrorKind::Import,
            format!("Import [{specifier}] leaves the {what}: it leads to {path}."),
        )
    }
}

/// The file that the game takes a specifier to name.
fn with_js(specifier: &str) -> String {
    format!("{}.js", specifier.strip_suffix(".js").unwrap_or(specifier))
}

fn is_test(path: &Path) -> bool {
    has_extension(&path.with_extension(""), &["spec", "test"])
}

fn is_relative(specifier: &str) -> bool {
    matches!(specifier.split('/').next(), Some("." | ".."))
}

pub(super) fn is_declarations(path: &Path) -> bool {
    has_extension(path, &["ts"]) && has_extension(&path.with_extension(""), &["d"])
}

pub(super) fn is_installed(path: &Path) -> bool {
    path.iter().any(|part| part == "node_modules")
}
