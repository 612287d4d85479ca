//! The ways to get a [`Pack`].

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::constants::{Constants, Define};
use super::entry::{Entry, EntrySearch};
use super::files::{Files, Tree};
use super::layout;
use super::manifest::Manifest;
use super::regolith::Regolith;
use super::resolve::Resolver;
use super::{ApiVersion, Contents, Opener, Pack, PackOptions, versions};
use crate::table::Versions;
use crate::{Error, ErrorKind};

impl Pack {
    /// Opens a pack folder, a project folder, a `.mcpack`, a `.mcaddon`, or one `.ts` or `.js` file.
    ///
    /// A project or an add-on may hold several behaviour packs. Resource packs are left out.
    /// Each starts from the script that its manifest names or, if that is not built, from its source.
    ///
    /// # Errors
    ///
    /// If there is no behaviour pack at `path`, an archive or manifest is broken or past a
    /// [limit](crate::limits), a manifest asks for an unsupported API, or its script is not found.
    /// Faults in the scripts themselves show when they are loaded.
    pub fn open(path: impl AsRef<Path>) -> Result<Vec<Pack>, Error> {
        Self::open_with(path, &PackOptions::default())
    }

    /// As [`open`](Self::open), with a choice of entry or API.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open); also if an entry is given and several packs at `path` have scripts.
    pub fn open_with(path: impl AsRef<Path>, options: &PackOptions) -> Result<Vec<Pack>, Error> {
        Opener { options: options.clone(), ..Opener::default() }.open(path.as_ref())
    }

    /// A pack of one script, named after the file's stem, on the stable API. It is TypeScript if
    /// `file_name` ends in `.ts`. It may import any of the game's modules, and no file.
    pub fn from_source(file_name: &str, source: impl Into<String>) -> Pack {
        let path = Path::new(Files::MEMORY_ROOT).join(file_name);
        let files = Files::memory(Tree::from([(path.clone(), Some(source.into().into_bytes()))]));
        Draft::loose(&files, &path).assemble(Some(&path), None, Constants::default())
    }

    /// A pack folder held in memory: each file's path inside the pack, and its contents.
    ///
    /// The pack is called `name` unless a `manifest.json` says otherwise. Without a manifest it
    /// starts from `main` or `index` in `scripts/` or `src/`.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open); also if a path leaves the pack.
    pub fn from_files(
        name: &str,
        files: impl IntoIterator<Item = (impl AsRef<Path>, impl Into<Vec<u8>>)>,
    ) -> Result<Pack, Error> {
        let root = Path::new(Files::MEMORY_ROOT);
        let tree = files
            .into_iter()
            .map(|(path, contents)| Ok((inside(root, path.as_ref())?, Some(contents.into()))))
            .collect::<Result<_, Error>>()?;
        let files = Files::memory(tree);
        let manifest =
            layout::has_manifest(&files, root).then(|| Manifest::read(&files, root, None));
        let mut draft = Draft::folder(&files, root, manifest.transpose()?, name.into());
        let entry = draft.find_entry(false)?;
        draft.finish(entry, &[])
    }

    pub(super) fn with_options(self, options: &PackOptions) -> Self {
        Self { api: options.api.unwrap_or(self.api), ..self }
    }
}

/// `folder/relative`, unless that would lead out of `folder`.
pub(super) fn inside(folder: &Path, relative: &Path) -> Result<PathBuf, Error> {
    let mut path = folder.to_owned();
    for component in relative.components() {
        match component {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            Component::ParentDir if path != folder => _ = path.pop(),
            _ => return Err(leaves_the_pack(relative)),
        }
    }
    Ok(path)
}

fn leaves_the_pack(path: &Path) -> Error {
    Error::new(ErrorKind::Input, format!("the path {} leaves the pack", path.display()))
}

pub(super) fn no_script_module(manifest: &Manifest) -> Error {
    let message = format!(
        "the manifest has no script module; its modules' types are {:?}",
        manifest.module_types
    );
    let error = Error::new(ErrorKind::Input, message)
        .with_hint(r#"a pack with scripts has { "type": "script", "entry": "scripts/main.js", … } in "modules", unless Regolith's filter "gametests" adds it"#);
    manifest.text.place_at_first(error, "\"modules\"")
}

fn stem(path: &Path) -> Arc<str> {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// A pack whose entry is not yet settled.
pub(super) struct Draft {
    pub name: Arc<str>,
    pub files: Files,
    pub folder: Option<PathBuf>,
    pub manifest: Option<Manifest>,
    versions: Versions,
    /// The folder or the lone script as it was reached, perhaps through a link.
    place: PathBuf,
    /// The folder that the user gave.
    opened: PathBuf,
    regolith: Option<Regolith>,
    /// Whether other packs in that folder have scripts, so that a source outside this one may be theirs.
    pub has_rivals: bool,
    /// Whether it came in an archive that the game takes as it is.
    pub is_for_the_game: bool,
    pub problems: Vec<Error>,
}

impl Draft {
    pub(super) fn loose(files: &Files, script: &Path) -> Self {
        let folder = Self::folder(files, layout::parent(script), None, stem(script));
        Self { folder: None, place: script.to_owned(), ..folder }
    }

    /// The pack whose manifest is in `place`, at or under `opened`.
    pub(super) fn read(files: &Files, place: &Path, opened: &Path) -> Result<Self, Error> {
        let folder = files.real(place)?;
        let regolith = Regolith::of_pack(files, place)?;
        let script = regolith.as_ref().and_then(Regolith::script_module);
        let manifest = Manifest::read(files, &folder, script.as_ref())?;
        let problems = regolith.iter().filter_map(|it| it.skipped_steps(files)).collect();
        let draft = Self::folder(files, &folder, Some(manifest), stem(layout::namesake(place)));
        Ok(Self { place: place.to_owned(), opened: opened.to_owned(), regolith, problems, ..draft })
    }

    fn folder(
        files: &Files,
        folder: &Path,
        mut manifest: Option<Manifest>,
        name: Arc<str>,
    ) -> Self {
        let name = manifest.as_ref().and_then(|m| m.name.as_deref()).map_or(name, Arc::from);
        for warning in manifest.iter_mut().flat_map(|manifest| &mut manifest.warnings) {
            *warning = warning.clone().in_pack(name.clone());
        }
        let versions = manifest.as_ref().map_or_else(Versions::stable, |it| it.versions);
        Self {
            name,
            files: files.clone(),
            folder: Some(folder.to_owned()),
            manifest,
            versions,
            place: folder.to_owned(),
            opened: folder.to_owned(),
            regolith: None,
            has_rivals: false,
            is_for_the_game: false,
            problems: Vec::new(),
        }
    }

    /// A project whose build makes the manifest: the typings that it installs tell its API.
    pub(super) fn bare_project(files: &Files, root: &Path) -> Self {
        let range = ["dependencies", "devDependencies"].iter().find_map(|section| {
            let pointer = format!("/{section}/@minecraft~1server");
            layout::configured(files, &root.join("package.json"), &pointer)
        });
        let versions =
            versions::of_typings(range.as_ref().and_then(|it| it.as_str()).unwrap_or(""));
        Self { versions, ..Self::folder(files, root, None, stem(root)) }
    }

    pub(super) fn has_script(&self) -> bool {
        self.manifest.as_ref().is_none_or(|manifest| manifest.has_script)
    }

    /// The entry that the user names: from the working folder, or else from the one that was opened.
    pub(super) fn given_entry(&self, entry: &Path) -> Result<Option<Entry>, Error> {
        let within = self.opened.join(entry);
        let is_within = !self.files.is_file(entry) && self.files.is_file(&within);
        Ok(Some(Entry::Source(self.files.real(if is_within { &within } else { entry })?)))
    }

    pub(super) fn find_entry(&mut self, prefers_sources: bool) -> Result<Option<Entry>, Error> {
        let Some(pack) = &self.folder else { return Ok(Some(Entry::Source(self.place.clone()))) };
        if !self.has_script() {
            return Ok(None);
        }
        let outermost = if self.has_rivals { &self.place } else { &self.opened };
        let around = self.place.ancestors().skip(1).take_while(|it| it.starts_with(outermost));
        let search = EntrySearch {
            files: &self.files,
            pack,
            opened: [&**pack].into_iter().chain(around).collect(),
            project: [outermost, pack]
                .into_iter()
                .find_map(|it| layout::project_around(&self.files, it)),
            prefers_sources: prefers_sources && !self.is_for_the_game,
        };
        let (entry, doubt) = self.choose_entry(&search)?;
        self.problems.extend(doubt);
        Ok(Some(match entry {
            Entry::Source(path) => Entry::Source(self.files.real(&path)?),
            built => built,
        }))
    }

    fn choose_entry(&self, search: &EntrySearch) -> Result<(Entry, Option<Error>), Error> {
        let usual = |otherwise: String| {
            let missing = || {
                Error::new(ErrorKind::Input, otherwise).with_hint("name the script with --entry")
            };
            search.usual().map(Entry::Source).ok_or_else(missing)
        };
        let Some(manifest) = &self.manifest else {
            let folder = self.files.name(search.pack);
            let entry = usual(format!(
                "{folder} holds no behaviour pack: no manifest.json with a script module, and no src/main.ts"
            ))?;
            return Ok((entry, None));
        };
        let place = |error| {
            manifest.text.place_at_first(error, manifest.entry.as_deref().unwrap_or("\"script\""))
        };
        let Some(declared) = &manifest.entry else {
            let message = "the script module names no entry";
            let entry = usual(format!("{message}, and none was found")).map_err(place)?;
            return Ok((entry, Some(place(search.unless_a_build_mends_it(message.to_owned())))));
        };
        let relative =
            inside(Path::new(""), Path::new(&declared.replace('\\', "/"))).map_err(place)?;
        let is_built = self.files.is_file(&search.pack.join(&relative));
        if let Some(regolith) = &self.regolith
            && let Some(script) = regolith.script_module()
            && (search.prefers_sources || !is_built)
        {
            let message = format!(
                "the gametests filter starts from {}, which is no file of the project",
                self.files.name(&script.source)
            );
            return match script.source.starts_with(&regolith.root)
                && self.files.is_file(&script.source)
            {
                true => Ok((Entry::Source(script.source), None)),
                false => {
                    Err(regolith.place(Error::new(ErrorKind::Input, message), "\"gametests\""))
                }
            };
        }
        let (entry, mut doubt) = search.declared(&relative).map_err(place)?;
        if self.is_for_the_game && !is_built {
            let message = format!("the archive has no {declared}, so the game would run no script");
            doubt = Some(
                Error::new(ErrorKind::Input, message)
                    .with_hint("build the project, and zip what the build makes"),
            );
        }
        Ok((entry, doubt.map(place)))
    }

    pub(super) fn finish(self, entry: Option<Entry>, defines: &[Define]) -> Result<Pack, Error> {
        let built = self.folder.clone().filter(|_| matches!(entry, Some(Entry::Built(_))));
        let constants = self.constants(entry.as_ref(), defines)?;
        Ok(self.assemble(entry.as_ref().map(Entry::path), built, constants))
    }

    /// The project's constants are for its sources: no bundler comes between a built script and the game.
    fn constants(&self, entry: Option<&Entry>, given: &[Define]) -> Result<Constants, Error> {
        let mut constants = Constants::default();
        if !matches!(entry, Some(Entry::Built(_))) {
            self.regolith.iter().try_for_each(|regolith| constants.add_regolith(regolith))?;
            let start = entry.map_or(&*self.place, Entry::path);
            let around = start.ancestors().find(|it| self.files.is_file(&it.join("package.json")));
            around
                .into_iter()
                .try_for_each(|project| constants.add_project(&self.files, project))?;
        }
        constants.add(given.iter().cloned()).map(|()| constants)
    }

    /// The pack, starting from a test file, and the folders that its own scripts are in.
    #[cfg(feature = "cli")]
    pub(super) fn for_test(
        mut self,
        file: &Path,
        defines: &[Define],
    ) -> Result<(Pack, Vec<PathBuf>), Error> {
        let known = self.problems.len();
        let entry = self.find_entry(true).unwrap_or_else(|error| {
            self.problems.extend(self.manifest.is_some().then_some(error));
            None
        });
        for problem in &mut self.problems[known..] {
            let hint = "the tests still run, since they import their scripts; `beforehand check` tells more";
            *problem = problem.clone().of_kind(ErrorKind::Compatibility).with_hint(hint);
        }
        let sources = entry.iter().map(|entry| layout::parent(entry.path()).to_owned());
        let folders = sources.chain(self.folder.clone()).collect();
        let built = self.folder.clone().filter(|_| matches!(entry, Some(Entry::Built(_))));
        let constants = self.constants(entry.as_ref(), defines)?;
        Ok((self.assemble(Some(file), built, constants), folders))
    }

    /// `built` is the pack's folder if the JavaScript in it is what the game would be given.
    fn assemble(self, entry: Option<&Path>, built: Option<PathBuf>, constants: Constants) -> Pack {
        let Self { name, files, folder, manifest, versions, opened, regolith, problems, .. } = self;
        let problems = problems.into_iter().map(|it| it.in_pack(name.clone())).collect();
        let opened = regolith.map_or(opened, |it| it.root);
        let resolver = Resolver::new(files.clone(), entry, folder.as_deref(), opened, built);
        let entry = entry.map(|path| resolver.follow_links(path));
        let entry = entry.map(|path| files.name(&path));
        let contents = Contents {
            name,
            files,
            folder,
            manifest,
            versions,
            problems,
            constants: constants.into(),
            resolver,
            modules: <_>::default(),
            derived: <_>::default(),
        };
        let api = if versions.server.is_beta { ApiVersion::Beta } else { ApiVersion::Stable };
        Pack { contents: Arc::new(contents), entry, api, substitutes: None }
    }
}
