//! The packs of test files.

use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::files::Files;
use super::layout::{enclosing_project, has_extension, parent};
use super::{Pack, PackOptions, archive};
use crate::{Error, ErrorKind};

/// Opens test files. Those of one folder resolve imports alike, so the project's scripts are
/// transpiled and its JSON is read once for all of them.
pub(crate) struct TestPacks {
    disk: Files,
    pub(crate) options: PackOptions,
    by_folder: Mutex<FxHashMap<PathBuf, Pack>>,
}

impl TestPacks {
    pub(crate) fn new(options: PackOptions) -> Self {
        Self { disk: Files::disk(), options, by_folder: Mutex::default() }
    }

    /// The pack of the project around a test file, starting from that file.
    pub(crate) fn open(&self, file: &Path) -> Result<Pack, Error> {
        let file = self.disk.real(file)?;
        if has_extension(&file, archive::EXTENSIONS) {
            let message = format!("{} is a pack, not a test file", self.disk.name(&file));
            let hint = "to test it, name it in `loadPacks(…)` at the top of a test file";
            return Err(Error::new(ErrorKind::Input, message).with_hint(hint));
        }
        let mut by_folder = self.by_folder.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = match by_folder.entry(parent(&file).to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Pack::for_test_file(&self.disk, &file, &self.options)?)
            }
        };
        Ok(Pack { entry: Some(self.disk.name(&file)), ..shared.clone() })
    }

    /// The folder of that project.
    pub(crate) fn project_around(&self, file: &Path) -> Option<PathBuf> {
        Some(enclosing_project(&self.disk, &self.disk.real(file).ok()?).to_owned())
    }
}
