//! A pack's files other than scripts: entities, blocks, items, loot tables and functions.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::Value;

use super::Pack;
use super::layout::has_extension;
use super::open::{inside, leaves_the_pack};
use super::text::Text;
use crate::Error;

/// One of a pack's JSON files.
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
            let parts: Vec<_> =
                path.iter().skip(depth).map(|part| part.to_string_lossy()).collect();
            let parsed =
                self.contents.files.text_of_file(&path).and_then(|text| {
                    Ok(DataFile { path: parts.join("/"), json: text.json()?, text })
                });
            parsed.map_err(|error| self.blame(error))
        })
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
        self.paths("structures", "mcstructure").iter().filter_map(id).collect()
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
        if !self.holds(&files.real(&path)?) {
            return Err(leaves_the_pack(&path));
        }
        files.bytes(&path).map(Some)
    }

    /// The files of one kind under one of the pack's folders, sorted. Links out of the pack are
    /// not followed.
    fn paths(&self, folder: &str, extension: &str) -> Vec<PathBuf> {
        let files = &self.contents.files;
        let mut found = Vec::new();
        let mut pending: Vec<_> =
            self.contents.folder.iter().map(|root| (root.join(folder), false)).collect();
        // Links can lead back to a folder that has been seen.
        let mut seen = FxHashSet::default();
        // Following every link of every path would cost more than reading the files.
        while let Some((path, is_plain)) = pending.pop() {
            if !is_plain && files.is_folder(&path) {
                if files.real(&path).is_ok_and(|real| self.holds(&real) && seen.insert(real)) {
                    pending.extend(files.entries(&path).into_iter().rev());
                }
            } else if has_extension(&path, &[extension])
                && (is_plain
                    || files
                        .real(&path)
                        .is_ok_and(|real| self.holds(&real) && files.is_file(&real)))
            {
                found.push(path);
            }
        }
        found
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
        if !self.holds(&self.contents.files.real(path)?) {
            return Err(leaves_the_pack(path));
        }
        self.contents.files.text(path)
    }

    fn holds(&self, real_path: &Path) -> bool {
        self.contents.folder.as_ref().is_some_and(|folder| real_path.starts_with(folder))
    }
}
