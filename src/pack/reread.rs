//! A pack as `/reload` sees it.

use std::sync::Arc;

use super::{Contents, Pack};

impl Pack {
    /// The same pack, whose scripts will be read from its folder again. As in the game, its manifest
    /// and its JSON stay as they were.
    pub(crate) fn with_scripts_unread(&self) -> Self {
        let old = &*self.contents;
        let contents = Contents {
            name: old.name.clone(),
            files: old.files.clone(),
            folder: old.folder.clone(),
            manifest: old.manifest.clone(),
            versions: old.versions,
            problems: old.problems.clone(),
            constants: old.constants.clone(),
            resolver: old.resolver.without_caches(),
            modules: Default::default(),
            derived: old.derived.clone(),
        };
        Self { contents: Arc::new(contents), ..self.clone() }
    }
}
