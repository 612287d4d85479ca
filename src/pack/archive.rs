//! Unpacks the scripts and data of a `.mcpack` or `.mcaddon` into memory.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;

use zip::ZipArchive;

use super::files::{Files, Tree};
use super::layout::{SCRIPTS, has_extension, is_macos_attributes};
use super::search::resembles_manifest;
use crate::limits::{
    MAX_ARCHIVE_ENTRIES, MAX_ARCHIVE_EXPANSION, MAX_ARCHIVE_NESTING, MAX_UNPACKED_BYTES,
    MAX_UNPACKED_STRUCTURE_BYTES,
};
use crate::{Error, ErrorKind};

pub(super) const EXTENSIONS: &[&str] = &["mcpack", "mcaddon", "zip"];

/// Whether a pack may be read from a file of this kind. Textures and sounds are never read.
pub(crate) fn is_readable(path: &Path) -> bool {
    let data = &["json", "lang", "mcfunction", "mcstructure"];
    let is_of_kind = [EXTENSIONS, SCRIPTS, data].iter().any(|kinds| has_extension(path, kinds));
    (is_of_kind || resembles_manifest(path)) && !is_macos_attributes(path)
}

/// Small archives of repetitive text compress unusually well, and are harmless.
const ALWAYS_ALLOWED_BYTES: u64 = 4 << 20;

/// The files of the archive at `path`, under that path as if it were a folder.
pub(super) fn unpack(disk: &Files, path: &Path) -> Result<Files, Error> {
    let unreadable = |cause| disk.unreadable(path, &cause);
    let file = File::open(path).map_err(unreadable)?;
    let packed = file.metadata().map_err(unreadable)?.len();
    let allowed = packed.saturating_mul(MAX_ARCHIVE_EXPANSION);
    let bytes_left = allowed.clamp(ALWAYS_ALLOWED_BYTES, MAX_UNPACKED_BYTES);
    let mut unpacker = Unpacker {
        disk,
        tree: Tree::new(),
        bytes_left,
        structure_bytes_left: MAX_UNPACKED_STRUCTURE_BYTES,
        entries: 0,
    };
    unpacker.add(BufReader::new(file), path, 1)?;
    Ok(disk.unpacked(unpacker.tree))
}

struct Unpacker<'a> {
    disk: &'a Files,
    tree: Tree,
    bytes_left: u64,
    structure_bytes_left: u64,
    entries: usize,
}

impl Unpacker<'_> {
    fn add(&mut self, reader: impl Read + Seek, path: &Path, depth: usize) -> Result<(), Error> {
        let name = self.disk.name(path);
        let broken = |cause: &dyn Display| {
            Error::new(ErrorKind::Input, format!("{name} is a broken archive: {cause}"))
        };
        let too_much = |what: String| Error::new(ErrorKind::Limit, format!("{name} {what}"));

        if depth > MAX_ARCHIVE_NESTING {
            return Err(too_much(format!(
                "is nested more than {MAX_ARCHIVE_NESTING} archives deep"
            )));
        }
        let mut archive = ZipArchive::new(reader).map_err(|cause| broken(&cause))?;
        self.entries += archive.len();
        if self.entries > MAX_ARCHIVE_ENTRIES {
            return Err(too_much(format!("has more than {MAX_ARCHIVE_ENTRIES} entries")));
        }
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(|cause| broken(&cause))?;
            let written = entry.name().map_err(|cause| broken(&cause))?.into_owned();
            let Some(inner) = entry.enclosed_name() else {
                let message = format!("{name} has an entry whose path leaves the pack: {written}");
                return Err(Error::new(ErrorKind::Input, message));
            };
            let is_archive = has_extension(&inner, EXTENSIONS);
            let is_structure = has_extension(&inner, &["mcstructure"]);
            if entry.is_dir() || !is_readable(&inner) || inner.starts_with("__MACOSX") {
                continue;
            }
            // The sizes that an archive states may be false, so count what comes out.
            let mut bytes = Vec::new();
            let most = if is_structure { self.structure_bytes_left } else { self.bytes_left } + 1;
            let read = entry.by_ref().take(most).read_to_end(&mut bytes);
            read.map_err(|cause| broken(&format_args!("{written}: {cause}")))?;
            if is_structure {
                let left = self.structure_bytes_left.checked_sub(bytes.len() as u64);
                self.structure_bytes_left = left.unwrap_or(0);
                self.tree.insert(path.join(inner), left.map(|_| bytes));
                continue;
            }
            self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or_else(|| {
                too_much(format!(
                    "unpacks to more than {MAX_ARCHIVE_EXPANSION} times its size or {} MiB, at {written}",
                    MAX_UNPACKED_BYTES >> 20
                ))
            })?;
            if is_archive {
                self.add(Cursor::new(bytes), &path.join(inner), depth + 1)?;
            } else {
                self.tree.insert(path.join(inner), Some(bytes));
            }
        }
        Ok(())
    }
}
