//! The files as the resolver sees them.
//!
//! It reads `?` and `#` in a path as the start of a URL's query or fragment. So it gets paths in
//! which those are replaced by noncharacters, which Unicode keeps for such private use.

use std::io;
use std::path::{Component, Path, PathBuf};

use oxc_resolver::{FileMetadata, FileSystem, ResolveError};

use super::files::Files;

const QUESTION_MARK: &str = "\u{fdd0}";
const NUMBER_SIGN: &str = "\u{fdd1}";

pub(super) fn escape_text(text: &str) -> String {
    text.replace('?', QUESTION_MARK).replace('#', NUMBER_SIGN)
}

pub(super) fn unescape_text(text: &str) -> String {
    text.replace(QUESTION_MARK, "?").replace(NUMBER_SIGN, "#")
}

pub(super) fn escape(path: &Path) -> PathBuf {
    rename(path, &['?', '#'], escape_text)
}

pub(super) fn unescape(path: &Path) -> PathBuf {
    rename(path, &['\u{fdd0}', '\u{fdd1}'], unescape_text)
}

/// Changes only the names of files and folders, so that the `\\?\` of a Windows path stays.
fn rename(path: &Path, marks: &[char], change: fn(&str) -> String) -> PathBuf {
    if !path.to_string_lossy().contains(marks) {
        return path.to_owned();
    }
    let renamed = path.components().map(|part| match part {
        Component::Normal(name) if let Some(name) = name.to_str() => change(name).into(),
        other => other.as_os_str().to_owned(),
    });
    renamed.collect()
}

#[derive(Clone)]
pub(super) struct Escaped(pub Files);

impl FileSystem for Escaped {
    fn new() -> Self {
        Self(Files::disk())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.read(&unescape(path))
    }

    fn read_to_string(&self, path: &Path) -> io::Result<String> {
        self.0.read_to_string(&unescape(path))
    }

    fn metadata(&self, path: &Path) -> io::Result<FileMetadata> {
        self.0.metadata(&unescape(path))
    }

    fn symlink_metadata(&self, path: &Path) -> io::Result<FileMetadata> {
        self.0.symlink_metadata(&unescape(path))
    }

    fn read_link(&self, path: &Path) -> Result<PathBuf, ResolveError> {
        self.0.read_link(&unescape(path)).map(|target| escape(&target))
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.canonicalize(&unescape(path)).map(|real| escape(&real))
    }
}
