//! Where authors put things: packs inside a project, and sources beside or above a pack.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::files::Files;
use super::manifest;

pub(super) const TYPESCRIPT: &[&str] = &["ts", "mts"];
pub(super) const SCRIPTS: &[&str] = &["ts", "mts", "js", "mjs"];

const PROJECT_MARKERS: &[&str] = &["package.json", "tsconfig.json", "jsconfig.json"];
const SOURCE_FOLDERS: &[&str] =
    &["src", "scripts", "src/scripts", "source", "data/gametests/src", "packs/data/gametests/src"];
/// Folders that are part of a project rather than its root.
const INNER_FOLDERS: &[&str] = &["src", "scripts", "test", "tests", "__tests__"];
/// Folders of other people's code and of copies that a build made.
const SKIPPED_FOLDERS: &[&str] = &["node_modules", "dist", "build", "out", "lib", "target"];

/// How far apart a pack and its project may lie, as in `project/src/behavior_packs/name`.
const SEARCH_DEPTH: usize = 4;

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|e| found.eq_ignore_ascii_case(e)))
}

pub(super) fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn is_named(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|found| names.iter().any(|name| found == *name))
}

/// The folder to name a pack after when its manifest has no name.
pub(super) fn namesake(pack: &Path) -> &Path {
    pack.ancestors()
        .find(|folder| !is_named(folder, &["BP", "behavior_pack", "packs"]))
        .unwrap_or(pack)
}

pub(super) fn has_manifest(files: &Files, folder: &Path) -> bool {
    files.is_file(&folder.join(manifest::FILE_NAME))
}

pub(super) fn is_project(files: &Files, folder: &Path) -> bool {
    PROJECT_MARKERS.iter().any(|marker| files.is_file(&folder.join(marker)))
}

/// A value in one of the project's own configuration files, which are only ever hints.
pub(super) fn configured(files: &Files, file: &Path, pointer: &str) -> Option<Value> {
    Some(files.text(file).ok()?.json::<Value>().ok()?.pointer_mut(pointer)?.take())
}

fn configured_folder(files: &Files, folder: &Path, file: &str, pointer: &str) -> Option<PathBuf> {
    let named = folder.join(configured(files, &folder.join(file), pointer)?.as_str()?);
    files.real(&named).ok().filter(|named| named.starts_with(folder))
}

/// The folders at or under `root` that have a manifest.
pub(super) fn pack_folders(files: &Files, root: &Path) -> Vec<PathBuf> {
    if has_manifest(files, root) {
        return vec![root.to_owned()];
    }
    // Regolith and bridge. projects say which pack is the source.
    let named = configured_folder(files, root, "config.json", "/packs/behaviorPack");
    if let Some(folder) = named.filter(|folder| has_manifest(files, folder)) {
        return vec![folder];
    }
    let mut found = Vec::new();
    let mut level = vec![root.to_owned()];
    for _ in 0..SEARCH_DEPTH {
        let is_hidden = |path: &Path| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        let (packs, others): (Vec<_>, _) = level
            .iter()
            .flat_map(|folder| files.children(folder))
            .filter(|path| !is_hidden(path) && !is_named(path, SKIPPED_FOLDERS))
            .filter(|path| files.is_folder(path))
            .partition(|folder| has_manifest(files, folder));
        found.extend(packs.iter().filter_map(|folder| files.real(folder).ok()));
        level = others;
    }
    found
}

/// Where to look for the packs of an archive. Zipping a build's output often keeps its folder,
/// which a search would pass over.
pub(super) fn archive_root(files: &Files, archive: &Path) -> PathBuf {
    match &files.children(archive)[..] {
        [only] if is_named(only, SKIPPED_FOLDERS) => only.clone(),
        _ => archive.to_owned(),
    }
}

/// The nearest folder around a script that holds a project's or a pack's configuration. Failing
/// that, the script's own folder, or the one above if that is `src`, `tests` or the like.
pub(super) fn enclosing_project<'a>(files: &Files, script: &'a Path) -> &'a Path {
    let around = || parent(script).ancestors();
    around()
        .find(|folder| is_project(files, folder) || has_manifest(files, folder))
        .or_else(|| around().find(|folder| !is_named(folder, INNER_FOLDERS)))
        .unwrap_or(parent(script))
}

/// The folders that a bundled script may import from: its pack, its project and their workspace.
pub(super) fn import_roots(files: &Files, script: &Path) -> Vec<PathBuf> {
    let is_workspace = |folder: &&Path| {
        files.is_file(&folder.join("pnpm-workspace.yaml"))
            || configured(files, &folder.join("package.json"), "/workspaces").is_some()
    };
    let nearest = enclosing_project(files, script);
    let project = nearest.ancestors().take(SEARCH_DEPTH).find(|folder| is_project(files, folder));
    let workspace = project.and_then(|project| project.ancestors().find(is_workspace));
    [Some(nearest), project, workspace].into_iter().flatten().map(Path::to_owned).collect()
}

/// The script that a pack starts from.
pub(super) enum Entry {
    /// What the game itself would be given.
    Built(PathBuf),
    /// What a compiler or bundler would be given.
    Source(PathBuf),
}

/// The entry of the pack in `folder`, whose manifest names `declared`.
///
/// TypeScript in `folder` or above it, as far as `opened`, wins over built scripts, which may be
/// stale. Only when nothing is built does the search go on to the project around `opened`.
pub(super) fn find_entry(
    files: &Files,
    folder: &Path,
    opened: &Path,
    declared: Option<&Path>,
) -> Option<Entry> {
    let stem = declared.map(|path| path.strip_prefix("scripts").unwrap_or(path));
    let inside = || folder.ancestors().take_while(|ancestor| ancestor.starts_with(opened));

    let built = declared.map(|path| folder.join(path)).filter(|path| files.is_file(path));
    if let Some(built) = built {
        if has_extension(&built, TYPESCRIPT) {
            return Some(Entry::Source(built));
        }
        let source = inside().find_map(|root| find_source(files, root, &[stem?], TYPESCRIPT));
        return Some(source.map_or(Entry::Built(built), Entry::Source));
    }
    let stems: Vec<_> = stem.into_iter().chain(["main", "index"].map(Path::new)).collect();
    let project = opened.ancestors().take(SEARCH_DEPTH).find(|folder| is_project(files, folder));
    inside()
        .chain(project)
        .find_map(|root| find_source(files, root, &stems, SCRIPTS))
        .map(Entry::Source)
}

fn find_source(
    files: &Files,
    root: &Path,
    stems: &[&Path],
    extensions: &[&str],
) -> Option<PathBuf> {
    let root_dir = configured_folder(files, root, "tsconfig.json", "/compilerOptions/rootDir");
    let mut folders = SOURCE_FOLDERS.iter().map(|folder| root.join(folder)).chain(root_dir);
    folders.find_map(|folder| {
        let stems = stems.iter().map(|stem| folder.join(stem));
        let mut paths =
            stems.flat_map(|stem| extensions.iter().map(move |e| stem.with_extension(e)));
        paths.find(|path| files.is_file(path))
    })
}
