//! A pack's files other than scripts: entities, blocks, items, loot tables and functions.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxc_resolver::FileSystem;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::Value;

use super::layout::{has_extension, is_macos_attributes, parent};
use super::open::inside;
use super::text::Text;
use super::{Contents, Pack};
use crate::{Error, ErrorKind};

/// One of a pack's JSON files.
#[derive(Clone)]
pub(crate) struct DataFile {
    /// Inside the pack, with forward slashes.
    pub path: String,
    pub json: Value,
    text: Text,
}

impl DataFile {
    /// Places `error` where `needle` first occurs, or else at the start.
    pub fn place(&self, error: Error, needle: &str) -> Error {
        self.text.place_at_first(error, needle)
    }
}

impl Pack {
    /// What `make` works out from the pack's files: made once, and shared by the pack's clones.
    pub(crate) fn derived<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let derived = self.contents.derived.get_or_init(|| Arc::new(make()));
        derived.clone().downcast().expect("only one type is derived from a pack")
    }

    /// Whether the pack has a folder, and nothing has been [derived](Self::derived) from it yet.
    pub(crate) fn has_unread_data(&self) -> bool {
        self.contents.folder.is_some() && self.contents.derived.get().is_none()
    }

    /// The functions that `functions/tick.json` lists.
    pub(crate) fn tick_functions(&self) -> Result<Vec<String>, Error> {
        #[derive(Deserialize)]
        struct Listing {
            #[serde(default)]
            values: Vec<String>,
        }
        let listing = |text: Text| text.json().map(|listing: Listing| listing.values);
        let listed =
            self.find("functions/tick.json").and_then(|text| text.map(listing).transpose());
        listed.map(Option::unwrap_or_default).map_err(|error| self.blame(error))
    }

    /// Every JSON file under one of the pack's folders, sorted by path.
    pub(crate) fn data_files(
        &self,
        folder: &str,
    ) -> impl Iterator<Item = Result<DataFile, Error>> + use<'_> {
        let depth = self.contents.folder.iter().flatten().count();
        self.paths(folder, "json").into_iter().map(move |path| {
            let path = path.map_err(|error| self.blame(error))?;
            let parts: Vec<_> =
                path.iter().skip(depth).map(|part| part.to_string_lossy()).collect();
            let parsed =
                self.contents.files.text_of_file(&path).and_then(|text| {
                    Ok(DataFile { path: parts.join("/"), json: text.json()?, text })
                });
            parsed.map_err(|error| self.blame(error))
        })
    }

    /// A warning if the pack has one of its folders only in another letter case.
    pub(crate) fn miscased(&self, folder: &str) -> Option<Error> {
        let (files, root) = (&self.contents.files, self.contents.folder.as_ref()?);
        let siblings = (!files.is_folder(&root.join(folder))).then(|| files.children(root))?;
        let other = siblings
            .iter()
            .find(|it| it.file_name().is_some_and(|name| name.eq_ignore_ascii_case(folder)))?;
        let message =
            format!("{} is not read, since its name is not `{folder}`", files.name(other));
        Some(self.blame(Error::new(ErrorKind::Compatibility, message)))
    }

    /// The ids of the pack's structure files: `a:b/c` for `structures/a/b/c.mcstructure`, and
    /// `mystructure:c` for one that is in no subfolder.
    pub(crate) fn structure_ids(&self) -> Vec<String> {
        let id = |path: &PathBuf| {
            let path = path.strip_prefix(self.contents.folder.as_ref()?.join("structures")).ok()?;
            let path = path.with_extension("").to_str()?.replace('\\', "/");
            let (namespace, name) = path.split_once('/').unwrap_or(("mystructure", &path));
            Some(format!("{namespace}:{name}"))
        };
        self.paths("structures", "mcstructure").iter().flatten().filter_map(id).collect()
    }

    /// The structure file with this id, if there is one.
    pub(crate) fn structure_file(&self, id: &str) -> Result<Option<Vec<u8>>, Error> {
        let Some((folder, (namespace, name))) =
            self.contents.folder.as_ref().zip(id.split_once(':'))
        else {
            return Ok(None);
        };
        let files = &self.contents.files;
        let subfolders = [Some(namespace), (namespace == "mystructure").then_some(".")];
        let mut paths = subfolders.into_iter().flatten().map(|subfolder| {
            inside(folder, Path::new(&format!("structures/{subfolder}/{name}.mcstructure")))
        });
        let Some(path) = paths.find_map(|path| path.ok().filter(|path| files.is_file(path))) else {
            return Ok(None);
        };
        self.follow(&path)?;
        files.bytes(&path).map(Some)
    }

    /// The files of one kind under one of the pack's folders, sorted, and why any cannot be reached.
    fn paths(&self, folder: &str, extension: &str) -> Vec<Result<PathBuf, Error>> {
        let files = &self.contents.files;
        let top = self.contents.folder.iter().map(|root| root.join(folder));
        let mut pending: Vec<_> =
            top.filter(|top| files.symlink_metadata(top).is_ok()).map(|top| (top, false)).collect();
        let (mut found, mut links) = (Vec::new(), FxHashSet::default());
        // Following every link of every path would cost more than reading the files.
        while let Some((path, is_plain)) = pending.pop() {
            let is_wanted = has_extension(&path, &[extension]) && !is_macos_attributes(&path);
            if is_plain || files.is_file(&path) {
                found.extend(
                    is_wanted.then(|| {
                        if is_plain { Ok(path) } else { self.follow(&path).and(Ok(path)) }
                    }),
                );
                continue;
            }
            match self.folder_entries(&path, &mut links) {
                Ok(entries) => pending.extend(entries.into_iter().rev()),
                Err(error) => found.push(Err(error)),
            }
        }
        found
    }

    /// What a folder holds. A link is followed once, and not back to a folder that it lies in.
    fn folder_entries(
        &self,
        folder: &Path,
        links: &mut FxHashSet<PathBuf>,
    ) -> Result<Vec<(PathBuf, bool)>, Error> {
        let files = &self.contents.files;
        let real = self.follow(folder)?;
        let own = files.real(parent(folder))?.join(folder.file_name().unwrap_or_default());
        let is_link = files.symlink_metadata(folder).is_ok_and(|it| it.is_symlink());
        if !files.is_folder(&real) || (is_link && (own.starts_with(&real) || !links.insert(own))) {
            return Ok(Vec::new());
        }
        files.entries(folder)
    }

    /// The text file at a path inside the pack, if there is one.
    pub(crate) fn text_file(&self, path: &str) -> Result<Option<Arc<str>>, Error> {
        Ok(self.find(path).map_err(|error| self.blame(error))?.map(|text| text.source))
    }

    fn find(&self, path: &str) -> Result<Option<Text>, Error> {
        let Some(folder) = &self.contents.folder else { return Ok(None) };
        let path = inside(folder, Path::new(path))?;
        self.contents.files.is_file(&path).then(|| self.read(&path)).transpose()
    }

    fn read(&self, path: &Path) -> Result<Text, Error> {
        self.follow(path)?;
        self.contents.files.text(path)
    }

    /// Where a path really leads. A pack may come from a stranger, so its links must stay in its project.
    fn follow(&self, path: &Path) -> Result<PathBuf, Error> {
        let Contents { files, resolver, .. } = &*self.contents;
        let real = files.real(path)?;
        if resolver.is_in_project(&real) {
            return Ok(real);
        }
        let (name, target) = (files.name(path), files.name(&real));
        let message = format!("{name} leaves the pack and its project: it leads to {target}");
        Err(Error::new(ErrorKind::Input, message)
            .with_hint("copy the files in, or give a folder that holds both"))
    }
}
