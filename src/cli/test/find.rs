//! Finds test files, and waits for files to change.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::{DirEntry, WalkDir};

use crate::{Error, ErrorKind, pack};

const TEST_SUFFIXES: [&str; 4] = [".test.ts", ".test.js", ".test.mts", ".test.mjs"];
/// Other people's code, and copies that a build made.
const SKIPPED_FOLDERS: [&str; 3] = ["node_modules", "dist", "target"];
const POLL: Duration = Duration::from_millis(150);

pub(in crate::cli) fn walk(root: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name))
    })
}

fn is_test(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_named = entry.depth() == 0 || TEST_SUFFIXES.iter().any(|suffix| name.ends_with(suffix));
    is_named && entry.path().is_file()
}

/// The test files under `paths`. A file that is named outright is one, whatever its name.
pub(in crate::cli) fn test_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in paths.iter().flat_map(|path| walk(path)) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(Path::new("")).display();
            let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            Error::new(ErrorKind::Input, format!("cannot read {path}: {cause}"))
        })?;
        if is_test(&entry) {
            files.push(entry.path().strip_prefix(".").unwrap_or(entry.path()).to_owned());
        }
    }
    files.sort();
    files.dedup();
    Ok(files)
}

/// Returns once a script or data file under `roots` has changed since `since`, come or gone.
pub(super) fn wait_for_change(roots: &[PathBuf], since: SystemTime) {
    let snapshot = || -> Vec<_> {
        let entries = roots.iter().flat_map(|root| walk(root)).flatten();
        let files =
            entries.filter(|entry| pack::is_readable(entry.path()) && entry.path().is_file());
        files
            .filter_map(|file| {
                Some((file.path().metadata().ok()?.modified().ok()?, file.into_path()))
            })
            .collect()
    };
    let first = snapshot();
    let last_run = since..=SystemTime::now();
    if !first.iter().any(|(modified, _)| last_run.contains(modified)) {
        while snapshot() == first {
            std::thread::sleep(POLL);
        }
    }
}
