//! The ways to get a [`Pack`].

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::files::{Files, Tree};
use super::layout::{self, Entry, has_extension, parent};
use super::manifest::{self, Manifest};
use super::resolve::Resolver;
use super::{ApiVersion, Contents, Pack, PackOptions, archive};
use crate::{Error, ErrorKind};

impl Pack {
    /// Opens a pack folder, a project folder, a `.mcpack`, a `.mcaddon`, or one `.ts` or `.js` file.
    ///
    /// A project or an add-on may hold several behaviour packs. Resource packs are left out.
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
        let disk = Files::disk();
        let path = disk.real(path.as_ref())?;
        let entry = options.entry.as_deref();
        let packs = if disk.is_folder(&path) {
            open_folder(&disk, &path, entry)?
        } else if has_extension(&path, layout::SCRIPTS) {
            vec![Draft::loose(&disk, &path).finish(Some(Entry::Source(path)))?]
        } else if has_extension(&path, archive::EXTENSIONS) {
            let files = archive::unpack(&disk, &path)?;
            open_folder(&files, &layout::archive_root(&files, &path), entry)?
        } else if path.ends_with(manifest::FILE_NAME) {
            open_folder(&disk, parent(&path), entry)?
        } else {
            let message = format!("{} is not a pack", disk.name(&path));
            let hint = "give a pack or project folder, a .mcpack, a .mcaddon, or a .ts or .js file";
            return Err(Error::new(ErrorKind::Input, message).with_hint(hint));
        };
        Ok(packs.into_iter().map(|pack| pack.with_options(options)).collect())
    }

    /// A pack of one script, named after the file's stem, on the stable API. It is TypeScript if
    /// `file_name` ends in `.ts`. It may import any of the game's modules, and no file.
    pub fn from_source(file_name: &str, source: impl Into<String>) -> Pack {
        let path = Path::new(Files::MEMORY_ROOT).join(file_name);
        let files = Files::memory(Tree::from([(path.clone(), source.into().into_bytes())]));
        Draft::loose(&files, &path).assemble(Some(&path), None)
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
            .map(|(path, contents)| Ok((inside(root, path.as_ref())?, contents.into())))
            .collect::<Result<_, Error>>()?;
        let files = Files::memory(tree);
        let manifest = layout::has_manifest(&files, root).then(|| Manifest::read(&files, root));
        let draft = Draft::folder(&files, root, manifest.transpose()?, name.into());
        let entry = draft.find_entry(root)?;
        draft.finish(entry)
    }

    /// The pack of the project around a test file, starting from that file.
    #[cfg(feature = "cli")]
    pub(super) fn for_test_file(
        disk: &Files,
        path: &Path,
        options: &PackOptions,
    ) -> Result<Pack, Error> {
        let project = layout::enclosing_project(disk, path);
        let mut drafts = behaviour_packs(disk, project)?;
        if drafts.iter().any(Draft::has_script) {
            drafts.retain(Draft::has_script);
        }
        // Among several packs, none has more claim to the test than another.
        let draft = drafts.pop().filter(|_| drafts.is_empty());
        let draft = draft.unwrap_or_else(|| Draft::bare_project(disk, project));
        let built = match draft.find_entry(project) {
            Ok(Some(Entry::Built(_))) => draft.folder.clone(),
            _ => None,
        };
        Ok(draft.assemble(Some(path), built).with_options(options))
    }

    fn with_options(self, options: &PackOptions) -> Self {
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

pub(super) fn leaves_the_pack(path: &Path) -> Error {
    Error::new(ErrorKind::Input, format!("the path {} leaves the pack", path.display()))
}

fn open_folder(files: &Files, root: &Path, entry: Option<&Path>) -> Result<Vec<Pack>, Error> {
    let mut drafts = behaviour_packs(files, root)?;
    if drafts.is_empty() {
        drafts.push(Draft::bare_project(files, root));
    }
    let scripted = drafts.iter().filter(|draft| draft.has_script()).count();
    if entry.is_some() && drafts.len() > 1 && scripted != 1 {
        let message = format!("an entry is given, but {} holds several packs", files.name(root));
        return Err(Error::new(ErrorKind::Input, message).with_hint("name one pack's folder"));
    }
    let is_for_the_game =
        root.ancestors().any(|path| has_extension(path, &["mcpack", "mcaddon"]) && path.is_file());
    let open = |mut draft: Draft| {
        if is_for_the_game {
            draft.warn_if_unbuilt();
        }
        let entry = match entry {
            Some(entry) if draft.has_script() || scripted == 0 => {
                let within = root.join(entry);
                let use_within = !files.is_file(entry) && files.is_file(&within);
                Some(Entry::Source(files.real(if use_within { &within } else { entry })?))
            }
            // Sources outside the packs cannot be told apart when several packs have scripts.
            _ if scripted > 1 => draft.find_entry(draft.folder.as_deref().unwrap_or(root))?,
            _ => draft.find_entry(root)?,
        };
        draft.finish(entry)
    };
    drafts.into_iter().map(open).collect()
}

fn behaviour_packs(files: &Files, root: &Path) -> Result<Vec<Draft>, Error> {
    let mut drafts = Vec::new();
    for folder in layout::pack_folders(files, root) {
        let manifest = Manifest::read(files, &folder)?;
        if manifest.is_behaviour_pack {
            drafts.push(Draft::folder(
                files,
                &folder,
                Some(manifest),
                stem(layout::namesake(&folder)),
            ));
        } else if folder == root {
            return Err(no_script_module(&manifest));
        }
    }
    Ok(drafts)
}

pub(super) fn no_script_module(manifest: &Manifest) -> Error {
    let message = format!(
        "the manifest has no script module; its modules' types are {:?}",
        manifest.module_types
    );
    let error = Error::new(ErrorKind::Input, message)
        .with_hint(r#"a pack with scripts has { "type": "script", "entry": "scripts/main.js", … } in "modules""#);
    manifest.text.place_at_first(error, "\"modules\"")
}

fn stem(path: &Path) -> Arc<str> {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// A pack whose entry is not yet settled.
struct Draft {
    name: Arc<str>,
    files: Files,
    folder: Option<PathBuf>,
    manifest: Option<Manifest>,
    api: ApiVersion,
}

impl Draft {
    fn loose(files: &Files, script: &Path) -> Self {
        let api = ApiVersion::Stable;
        Self { name: stem(script), files: files.clone(), folder: None, manifest: None, api }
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
        let api = manifest.as_ref().map_or(ApiVersion::Stable, |manifest| manifest.api);
        Self { name, files: files.clone(), folder: Some(folder.to_owned()), manifest, api }
    }

    /// A project whose build makes the manifest: the typings that it installs tell its API.
    fn bare_project(files: &Files, root: &Path) -> Self {
        let is_beta = ["dependencies", "devDependencies"].iter().any(|section| {
            let pointer = format!("/{section}/@minecraft~1server");
            layout::configured(files, &root.join("package.json"), &pointer)
                .is_some_and(|version| version.as_str().is_some_and(|v| v.contains("beta")))
        });
        let api = if is_beta { ApiVersion::Beta } else { ApiVersion::Stable };
        Self { api, ..Self::folder(files, root, None, stem(root)) }
    }

    fn has_script(&self) -> bool {
        self.manifest.as_ref().is_none_or(|manifest| manifest.has_script)
    }

    /// Sources run here in place of a missing entry, but the game would load nothing.
    fn warn_if_unbuilt(&mut self) {
        if let (Some(folder), Some(manifest)) = (&self.folder, &mut self.manifest)
            && let Some(entry) = &manifest.entry
            && inside(folder, Path::new(entry)).is_ok_and(|path| !self.files.is_file(&path))
        {
            let message = format!("the archive has no {entry}, so the game would run no script");
            let warning = Error::new(ErrorKind::Compatibility, message)
                .in_pack(self.name.clone())
                .with_hint("build the project, and zip what the build makes");
            manifest.warnings.push(manifest.text.place_at_first(warning, entry));
        }
    }

    fn find_entry(&self, opened: &Path) -> Result<Option<Entry>, Error> {
        let Some(folder) = self.folder.as_deref().filter(|_| self.has_script()) else {
            return Ok(None);
        };
        let declared = self.manifest.as_ref().and_then(|manifest| manifest.entry.as_deref());
        let place = |error: Error| match &self.manifest {
            Some(manifest) => manifest.text.place_at_first(error, declared.unwrap_or("\"script\"")),
            None => error,
        };
        let relative = declared.map(|entry| inside(Path::new(""), Path::new(entry)));
        let relative = relative.transpose().map_err(place)?;
        if let Some(entry) = layout::find_entry(&self.files, folder, opened, relative.as_deref()) {
            return Ok(Some(entry));
        }
        let message = match (declared, &self.manifest) {
            (Some(entry), _) => {
                format!("the entry {entry} does not exist, and no source for it was found")
            }
            (None, Some(_)) => "the script module names no entry, and none was found".to_owned(),
            (None, None) => format!(
                "{} holds no behaviour pack: no manifest.json with a script module, and no src/main.ts",
                self.files.name(folder)
            ),
        };
        Err(place(Error::new(ErrorKind::Input, message).with_hint("name the script with --entry")))
    }

    fn finish(self, entry: Option<Entry>) -> Result<Pack, Error> {
        Ok(match entry {
            None => self.assemble(None, None),
            Some(Entry::Source(path)) => {
                let path = self.files.real(&path)?;
                self.assemble(Some(&path), None)
            }
            Some(Entry::Built(path)) => {
                let built = self.folder.clone();
                self.assemble(Some(&path), built)
            }
        })
    }

    /// `built` is the pack's folder if the JavaScript in it is what the game would be given.
    fn assemble(self, entry: Option<&Path>, built: Option<PathBuf>) -> Pack {
        let Self { name, files, folder, manifest, api } = self;
        let resolver = Resolver::new(files.clone(), entry, folder.as_deref(), built);
        let entry = entry.map(|path| files.name(path));
        let contents = Contents {
            name,
            files,
            folder,
            manifest,
            resolver,
            modules: <_>::default(),
            derived: <_>::default(),
        };
        Pack { contents: Arc::new(contents), entry, api }
    }
}
