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
    /// Links that lead nowhere, each of which may have been a pack.
    pub broken_links: Vec<PathBuf>,
    /// Folders that cannot be listed, and manifests under a wrong name.
    pub faults: Vec<Error>,
    /// The folders whose packs do not load: build output, and those that lie too deep.
    passed_over: VecDeque<PathBuf>,
    /// The real path of each folder that has been looked into, since links can lead to one twice.
    seen: FxHashSet<PathBuf>,
}

impl Search {
    pub(super) fn of(files: &Files, root: &Path) -> Self {
        let mut search = Self::default();
        let mut queue = VecDeque::from([(root.to_owned(), 0)]);
        // Regolith and bridge. projects say which pack is the source.
        if let Some(named) = layout::configured_pack(files, root)
            && !layout::has_manifest(files, root)
            && layout::has_manifest(files, &named)
        {
            queue[0].0 = named;
            search.passed_over.push_back(root.to_owned());
        }
        while let Some((folder, depth)) = queue.pop_front() {
            let children = search.visit(files, &folder);
            let goes_on = depth < SEARCH_DEPTH && search.packs.last() != Some(&folder);
            for child in children {
                if goes_on && !is_named(&child, BUILD_FOLDERS) {
                    queue.push_back((child, depth + 1));
                } else {
                    search.passed_over.push_back(child);
                }
            }
        }
        search
    }

    /// The folders with a manifest among those that were passed over.
    pub(super) fn left_out(self, files: &Files) -> Vec<PathBuf> {
        let mut queue = self.passed_over;
        let mut further = Self { seen: self.seen, ..Self::default() };
        for _ in 0..MAX_FURTHER_FOLDERS {
            let Some(folder) = queue.pop_front() else { break };
            queue.extend(further.visit(files, &folder));
        }
        further.packs
    }

    /// Notes what `folder` is, and gives the folders in it that may hold packs.
    fn visit(&mut self, files: &Files, folder: &Path) -> Vec<PathBuf> {
        if files.real(folder).is_ok_and(|real| !self.seen.insert(real)) {
            return Vec::new();
        }
        let mut entries = files.entries(folder).unwrap_or_else(|error| {
            let hint = "it may hold a pack; make it readable, or name each pack's folder";
            self.faults.push(error.with_hint(hint));
            Vec::new()
        });
        if entries.iter().any(|(path, _)| is_named(path, &[FILE_NAME]))
            || layout::has_manifest(files, folder)
        {
            self.packs.push(folder.to_owned());
            // A world template has packs inside it.
            entries.retain(|(path, _)| is_named(path, &["behavior_packs"]));
        } else {
            self.faults.extend(entries.iter().find_map(|(path, _)| misnamed(files, path)));
        }
        let mut folders = Vec::new();
        for (path, is_file) in entries {
            if is_file || layout::is_hidden(&path) || is_named(&path, FOREIGN_FOLDERS) {
                continue;
            }
            if files.is_folder(&path) {
                folders.push(path);
            } else if files.real(&path).is_err() {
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
