//! Waits for files to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::FxHashSet;

use super::find;
use crate::{Error, ErrorKind, pack};

/// Saving in an editor makes several events. A run starts once there has been none for this long.
const QUIET: Duration = Duration::from_millis(50);

pub(super) struct Watcher {
    system: RecommendedWatcher,
    events: mpsc::Receiver<notify::Result<Event>>,
    folders: FxHashSet<PathBuf>,
}

fn refusal(cause: notify::Error) -> Error {
    Error::new(ErrorKind::Input, format!("cannot watch for changes: {cause}"))
}

impl Watcher {
    pub fn new() -> Result<Self, Error> {
        let (sender, events) = mpsc::channel();
        let system = notify::recommended_watcher(sender).map_err(refusal)?;
        Ok(Self { system, events, folders: FxHashSet::default() })
    }

    /// Watches a file or a folder, and says whether it has anything that a pack is read from.
    ///
    /// Folders are added one by one, since node_modules alone can use up what the system allows.
    pub fn add(&mut self, root: &Path) -> Result<bool, Error> {
        let Ok(root) = root.canonicalize() else { return Ok(false) };
        let mut has_sources = false;
        for entry in find::walk(&root).flatten() {
            has_sources |= pack::is_readable(entry.path());
            // Editors replace a file when they save it, which would end a watch on the file itself.
            let folder =
                if entry.file_type().is_dir() { Some(entry.path()) } else { entry.path().parent() };
            if let Some(folder) = folder.filter(|folder| !self.folders.contains(*folder)) {
                match self.system.watch(folder, RecursiveMode::NonRecursive) {
                    Err(cause) if folder.exists() => return Err(refusal(cause)),
                    Err(_) => {}
                    Ok(()) => _ = self.folders.insert(folder.to_owned()),
                }
            }
        }
        Ok(has_sources)
    }

    /// Returns once a script or data file has changed, come or gone since the last call.
    pub fn wait(&mut self) -> Result<(), Error> {
        let mut has_changed = false;
        loop {
            let patience = if has_changed { QUIET } else { Duration::MAX };
            let Ok(event) = self.events.recv_timeout(patience) else { return Ok(()) };
            let event = event.map_err(refusal)?;
            has_changed |= event.need_rescan();
            for path in event.paths.iter().filter(|_| !event.kind.is_access()) {
                has_changed |= if !path.is_dir() {
                    self.folders.remove(path) || pack::is_readable(path)
                } else {
                    !self.folders.contains(path) && !find::is_left_out(path) && self.add(path)?
                };
            }
        }
    }
}
