//! One view of files on disk, in an archive or in memory, all under absolute paths.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Read};
use std::ops::Bound;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use oxc_resolver::{FileMetadata, FileSystem, FileSystemOs, PathUtil, ResolveError};

use super::text::Text;
use super::windows;
use crate::limits::MAX_FILE_BYTES;
use crate::{Error, ErrorKind};

/// Each file's contents; `None` for one that was too large to unpack.
pub(super) type Tree = BTreeMap<PathBuf, Option<Vec<u8>>>;

#[derive(Clone)]
pub(super) struct Files {
    /// The disk is used when there is no tree.
    tree: Option<Arc<Tree>>,
    /// Paths under this folder are named relative to it.
    base: Arc<Path>,
}

impl Files {
    /// The folder that holds the files of an in-memory pack.
    pub(super) const MEMORY_ROOT: &str = if cfg!(windows) { r"C:\" } else { "/" };

    pub(super) fn disk() -> Self {
        let base = env::current_dir().and_then(|folder| canonical(&folder)).unwrap_or_default();
        Self { tree: None, base: base.into() }
    }

    pub(super) fn memory(tree: Tree) -> Self {
        Self { tree: Some(Arc::new(tree)), base: Path::new(Self::MEMORY_ROOT).into() }
    }

    /// Files unpacked from an archive, named as if the archive were a folder.
    pub(super) fn unpacked(&self, tree: Tree) -> Self {
        Self { tree: Some(Arc::new(tree)), base: self.base.clone() }
    }

    /// The path as its user would write it, which is also a script's module name.
    pub(super) fn name(&self, path: &Path) -> Arc<str> {
        match path.strip_prefix(&self.base).unwrap_or(path).to_string_lossy().as_ref() {
            "" => ".".into(),
            name => name.replace(MAIN_SEPARATOR, "/").into(),
        }
    }

    /// The inverse of [`name`](Self::name).
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.base.join(name)
    }

    pub(super) fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(FileMetadata::is_file)
    }

    pub(super) fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(FileMetadata::is_dir)
    }

    /// The path with every link followed.
    pub(super) fn real(&self, path: &Path) -> Result<PathBuf, Error> {
        self.canonicalize(path).map_err(|cause| self.unreadable(path, &cause))
    }

    /// What a folder holds, sorted; nothing if it cannot be listed.
    pub(super) fn children(&self, folder: &Path) -> Vec<PathBuf> {
        self.entries(folder).into_iter().flatten().map(|(path, _)| path).collect()
    }

    /// What a folder holds, sorted, each with whether it is a file itself, and not a folder or a link.
    pub(super) fn entries(&self, folder: &Path) -> Result<Vec<(PathBuf, bool)>, Error> {
        let mut entries: Vec<(OsString, bool)> = match &self.tree {
            Some(tree) => below(tree, folder)
                .filter_map(|path| {
                    let mut parts = path.strip_prefix(folder).ok()?.iter();
                    Some((parts.next()?.to_owned(), parts.next().is_none()))
                })
                .collect(),
            None => fs::read_dir(folder)
                .and_then(|entries| {
                    let read =
                        |entry: fs::DirEntry| Ok((entry.file_name(), entry.file_type()?.is_file()));
                    entries.map(|entry| read(entry?)).collect()
                })
                .map_err(|cause| self.unreadable(folder, &cause))?,
        };
        entries.sort_unstable();
        entries.dedup();
        Ok(entries.into_iter().map(|(name, is_file)| (folder.join(name), is_file)).collect())
    }

    /// The file that `path` would name on a file system that ignores letter case.
    pub(super) fn find_ignoring_case(&self, path: &Path) -> Option<PathBuf> {
        let existing = path.ancestors().find(|ancestor| self.is_folder(ancestor))?;
        let mut found = existing.to_owned();
        for part in path.strip_prefix(existing).ok()? {
            let matches =
                |child: &PathBuf| child.file_name().is_some_and(|n| n.eq_ignore_ascii_case(part));
            found = self.children(&found).into_iter().find(matches)?;
        }
        self.is_file(&found).then_some(found)
    }

    pub(super) fn text(&self, path: &Path) -> Result<Text, Error> {
        self.decode(path, self.read(path))
    }

    /// The same for what is known to be a file. Not asking again saves a look-up of its path, which
    /// for a small file costs about as much as reading it.
    pub(super) fn text_of_file(&self, path: &Path) -> Result<Text, Error> {
        self.decode(path, self.read_file(path))
    }

    fn decode(&self, path: &Path, bytes: io::Result<Vec<u8>>) -> Result<Text, Error> {
        let source = bytes
            .map(with_line_feeds)
            .and_then(utf8)
            .map_err(|cause| self.unreadable(path, &cause))?;
        let source = source.strip_prefix('\u{feff}').unwrap_or(&source);
        Ok(Text { name: self.name(path), source: source.into() })
    }

    fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(tree) = &self.tree {
            let bytes = tree.get(path).ok_or(io::ErrorKind::NotFound)?;
            let past_limit =
                || io::Error::new(io::ErrorKind::FileTooLarge, "too much was unpacked before it");
            let bytes = bytes.as_ref().ok_or_else(past_limit)?;
            return read_within_limit(bytes.as_slice(), bytes.len() as u64);
        }
        let file = fs::File::open(path)?;
        read_within_limit(&file, file.metadata()?.len())
    }

    pub(super) fn bytes(&self, path: &Path) -> Result<Vec<u8>, Error> {
        self.read(path).map_err(|cause| self.unreadable(path, &cause))
    }

    pub(super) fn unreadable(&self, path: &Path, cause: &io::Error) -> Error {
        let kind = match cause.kind() {
            io::ErrorKind::FileTooLarge => ErrorKind::Limit,
            _ => ErrorKind::Input,
        };
        Error::new(kind, format!("cannot read {}: {cause}", self.name(path)))
    }
}

/// The path on disk with every link followed, and in the letter case that the disk has.
fn canonical(path: &Path) -> io::Result<PathBuf> {
    let on_windows = |path: &Path, mend: fn(&str) -> Option<String>| {
        path.to_str().filter(|_| cfg!(windows)).and_then(mend).map(PathBuf::from)
    };
    let real = fs::canonicalize(
        on_windows(path, windows::without_stray_quote).as_deref().unwrap_or(path),
    )?;
    Ok(on_windows(&real, windows::without_verbatim_prefix).unwrap_or(real))
}

fn below<'a>(tree: &'a Tree, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
    tree.range::<Path, _>((Bound::Excluded(folder), Bound::Unbounded))
        .map(|(path, _)| path)
        .take_while(move |path| path.starts_with(folder))
}

fn read_within_limit(file: impl Read, size: u64) -> io::Result<Vec<u8>> {
    if size > MAX_FILE_BYTES {
        let message = format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Ends with a line feed each line that a carriage return alone ends, so that readers need not
/// know of those.
fn with_line_feeds(mut bytes: Vec<u8>) -> Vec<u8> {
    if bytes.contains(&b'\r') {
        let mut rest = bytes.iter_mut().peekable();
        while let Some(byte) = rest.next() {
            if *byte == b'\r' && rest.peek().is_none_or(|next| **next != b'\n') {
                *byte = b'\n';
            }
        }
    }
    bytes
}

fn utf8(bytes: Vec<u8>) -> io::Result<String> {
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8 text; save the file as UTF-8"))
    })
}

impl FileSystem for Files {
    fn new() -> Self {
        Self::disk()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Asked before opening, because opening a pipe would block.
        if self.tree.is_none() && !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        self.read_file(path)
    }

    fn read_to_string(&self, path: &Path) -> io::Result<String> {
        // The resolver takes a `tsconfig.json` that it cannot read to be absent.
        Ok(String::from_utf8_lossy(&with_line_feeds(self.read(path)?)).into_owned())
    }

    fn metadata(&self, path: &Path) -> io::Result<FileMetadata> {
        match &self.tree {
            None => Ok(fs::metadata(path)?.into()),
            Some(tree) if tree.contains_key(path) => Ok(FileMetadata::new(true, false, false)),
            Some(tree) => below(tree, path)
                .next()
                .map(|_| FileMetadata::new(false, true, false))
                .ok_or_else(|| io::ErrorKind::NotFound.into()),
        }
    }

    fn symlink_metadata(&self, path: &Path) -> io::Result<FileMetadata> {
        match self.tree {
            None => FileSystemOs.symlink_metadata(path),
            Some(_) => self.metadata(path),
        }
    }

    fn read_link(&self, path: &Path) -> Result<PathBuf, ResolveError> {
        match self.tree {
            None => FileSystemOs.read_link(path),
            Some(_) => Err(io::Error::from(io::ErrorKind::InvalidInput).into()),
        }
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        match self.tree {
            None => canonical(path),
            Some(_) => Ok(path.normalize()),
        }
    }
}
