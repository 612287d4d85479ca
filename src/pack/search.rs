//! Finds the folders of a project that hold packs.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::files::Files;
use super::layout::{self, SEARCH_DEPTH, is_named};
use super::manifest::FILE_NAME;
use crate::{Error, ErrorKind};

/// Folders of copies that a build made.
const BUILD_FOLDERS: &[&str] = &["dist", "build", "out", "lib"];
/// Folders of other programs, which can be huge.
const FOREIGN_FOLDERS: &[&str] = &["node_modules", "target"];
/// How many further folders are looked into, only to name the packs that do not load.
const MAX_FURTHER_FOLDERS: usize = 2_000;

/// What lies at or under a folder. Paths are as they were reached, through any links.
#[derive(Default)]
pub(super) struct Search {
    /// The folders that have a manifest, nearest first.
    pub packs: Vec<PathBuf>,
    /// Those that have one too, but lie in build output or too deep.
    pub left_out: Vec<PathBuf>,
    /// Links that lead nowhere, each of which may have been a pack.
    pub broken_links: Vec<PathBuf>,
    /// Folders that cannot be listed, and manifests under a wrong name.
    pub faults: Vec<Error>,
}

impl Search {
    pub(super) fn of(files: &Files, root: &Path) -> Self {
        let mut search = Self::default();
        // Regolith and bridge. projects say which pack is the source.
        let named = layout::configured_pack(files, root)
            .filter(|pack| !layout::has_manifest(files, root) && layout::has_manifest(files, pack));
        let mut seen = FxHashSet::from_iter(named.iter().flat_map(|pack| files.real(pack)));
        let mut queue = VecDeque::from([(root.to_owned(), 0, named.is_none())]);
        search.packs.extend(named);
        let mut further = 0;
        while let Some((folder, depth, loads)) = queue.pop_front() {
            further += usize::from(!loads);
            if (!loads && further > MAX_FURTHER_FOLDERS)
                || files.real(&folder).is_ok_and(|real| !seen.insert(real))
            {
                continue;
            }
            for child in search.visit(files, &folder, loads) {
                let loads = loads
                    && depth < SEARCH_DEPTH
                    && !is_named(&child, BUILD_FOLDERS)
                    && search.packs.last() != Some(&folder);
                // Those that load go first, so that a link in build output cannot claim a pack.
                let place = if loads { queue.partition_point(|next| next.2) } else { queue.len() };
                queue.insert(place, (child, depth + 1, loads));
            }
        }
        search
    }

    /// Notes what `folder` is, and gives the folders in it that may hold packs.
    fn visit(&mut self, files: &Files, folder: &Path, loads: bool) -> Vec<PathBuf> {
        let mut entries = files.entries(folder).unwrap_or_else(|error| {
            let hint = "it may hold a pack; make it readable, or name each pack's folder";
            self.faults.extend(loads.then(|| error.with_hint(hint)));
            Vec::new()
        });
        if entries.iter().any(|(path, _)| is_named(path, &[FILE_NAME]))
            || layout::has_manifest(files, folder)
        {
            if loads { &mut self.packs } else { &mut self.left_out }.push(folder.to_owned());
            // A world template has packs inside it.
            entries.retain(|(path, _)| is_named(path, &["behavior_packs"]));
        } else if loads {
            self.faults.extend(entries.iter().find_map(|(path, _)| misnamed(files, path)));
        }
        let mut folders = Vec::new();
        for (path, is_file) in entries {
            if is_file || layout::is_hidden(&path) || is_named(&path, FOREIGN_FOLDERS) {
                continue;
            }
            if files.is_folder(&path) {
                folders.push(path);
            } else if loads && files.real(&path).is_err() {
                self.broken_links.push(path);
            }
        }
        folders
    }
}

/// Whether a file's name is a slip away from `manifest.json`. A build's template, such as
/// `manifest.base.json`, is further away.
pub(super) fn resembles_manifest(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut parts = name.split('.');
    // Windows calls a copy `manifest (1).json` or `manifest - Copy.json`.
    let stem = parts.next().and_then(|stem| stem.split_whitespace().next()).unwrap_or_default();
    let is_usual = |part: &str| matches!(part.trim(), "json" | "txt" | "jsn" | "jso" | "josn");
    parts.all(is_usual) && strsim::osa_distance(stem, "manifest") <= 2
}

fn misnamed(files: &Files, path: &Path) -> Option<Error> {
    let text = resembles_manifest(path).then(|| files.text(path).ok())??;
    text.source.contains("\"format_version\"").then(|| {
        let message = format!("{} is not named {FILE_NAME}, so it makes no pack", text.name);
        Error::new(ErrorKind::Input, message).with_hint(
            "rename it, in small letters; Windows hides the end of a name unless \"File name extensions\" is on",
        )
    })
}

/// Where to look for the packs of an archive. Zipping a build's output often keeps its folder,
/// which a search would pass over.
pub(super) fn archive_root(files: &Files, archive: &Path) -> PathBuf {
    match &files.children(archive)[..] {
        [only] if is_named(only, BUILD_FOLDERS) || is_named(only, FOREIGN_FOLDERS) => only.clone(),
        _ => archive.to_owned(),
    }
}
