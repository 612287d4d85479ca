//! Finds test files.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::{Error, ErrorKind};

/// All that vitest takes, so that a file which cannot run here fails rather than being left out.
const EXTENSIONS: [&str; 8] = ["ts", "js", "mts", "mjs", "cts", "cjs", "tsx", "jsx"];
/// Other people's code, and copies that a build made.
const SKIPPED_FOLDERS: [&str; 3] = ["node_modules", "dist", "target"];

pub(super) fn is_left_out(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name)
}

/// Follows links, but for those that lead nowhere or in a circle.
pub(in crate::cli) fn walk(root: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let is_bad_link = |error: &walkdir::Error| {
        error.depth() > 0 && error.path().is_some_and(|path| path.is_symlink())
    };
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry.path()))
        .filter(move |entry| !entry.as_ref().is_err_and(is_bad_link))
}

fn is_test(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_named = matches!(name.rsplitn(3, '.').collect::<Vec<_>>()[..],
        [extension, "spec" | "test", _] if EXTENSIONS.contains(&extension));
    (is_named || entry.depth() == 0) && entry.path().is_file()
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
    let mut seen = rustc_hash::FxHashSet::default();
    files.retain(|file| seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())));
    Ok(files)
}
