//! Where authors put things: the project around a pack or a script, and its configuration.

use std::path::{Path, PathBuf};

use oxc_resolver::PathUtil;
use serde_json::Value;

use super::files::Files;
use super::manifest;

pub(super) const TYPESCRIPT: &[&str] = &["ts", "mts"];
pub(super) const SCRIPTS: &[&str] = &["ts", "mts", "js", "mjs"];

const PROJECT_MARKERS: &[&str] = &["package.json", "tsconfig.json", "jsconfig.json"];
/// Folders that are part of a project rather than its root.
const INNER_FOLDERS: &[&str] = &["src", "scripts", "test", "tests", "__tests__"];

/// How far apart a pack and its project may lie, as in `project/src/behavior_packs/name`.
pub(super) const SEARCH_DEPTH: usize = 4;

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|e| found.eq_ignore_ascii_case(e)))
}

pub(super) fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub(super) fn is_named(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|found| names.iter().any(|name| found == *name))
}

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// macOS keeps the attributes of `a.json` in `._a.json`, in archives and on other systems' disks.
pub(super) fn is_macos_attributes(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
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

/// A folder inside `folder` that one of its configuration files names.
pub(super) fn configured_folder(
    files: &Files,
    folder: &Path,
    file: &str,
    pointer: &str,
) -> Option<PathBuf> {
    let named = configured(files, &folder.join(file), pointer)?.as_str()?.replace('\\', "/");
    Some(folder.join(named).normalize()).filter(|named| named.starts_with(folder))
}

/// The behaviour pack of a Regolith or bridge. project.
pub(super) fn configured_pack(files: &Files, root: &Path) -> Option<PathBuf> {
    configured_folder(files, root, "config.json", "/packs/behaviorPack")
}

/// The nearest folder at or around `folder` that has a project's configuration.
pub(super) fn project_around<'a>(files: &Files, folder: &'a Path) -> Option<&'a Path> {
    folder.ancestors().take(SEARCH_DEPTH).find(|folder| is_project(files, folder))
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
    let project = project_around(files, nearest);
    let workspace = project.and_then(|project| project.ancestors().find(is_workspace));
    [Some(nearest), project, workspace].into_iter().flatten().map(Path::to_owned).collect()
}
