//! Behaviour packs: finding them, reading their manifests, and turning their scripts into modules.

mod archive;
mod awaits;
mod commonjs;
mod constants;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) mod coverage;
mod data;
mod entry;
mod escaped;
mod files;
mod layout;
mod linkage;
mod literals;
mod manifest;
mod modules;
pub(crate) mod nesting;
mod open;
mod opener;
mod order;
mod preload;
#[cfg(feature = "cli")]
mod reach;
mod regolith;
mod reread;
mod resolve;
mod search;
mod substitutes;
#[cfg(feature = "cli")]
mod test_packs;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod transpile;
mod versions;
mod windows;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

#[cfg(feature = "cli")]
pub(crate) use archive::is_readable;
pub(crate) use constants::Define;
pub(crate) use data::DataFile;
use files::Files;
use manifest::Manifest;
pub(crate) use modules::Module;
use modules::Modules;
pub(crate) use opener::Opener;
pub(crate) use order::order;
pub(crate) use resolve::{PATHS_TRIED, Resolved};
pub(crate) use substitutes::{ACTUAL, Substitutes};
#[cfg(feature = "cli")]
pub(crate) use test_packs::TestPacks;

pub use versions::ApiVersion;

use crate::table::{self, Surface, Versions};
use crate::{Error, ErrorKind, Location, Report};

/// What [`Pack::open_with`] cannot infer, or should not.
#[derive(Clone, Debug, Default)]
pub struct PackOptions {
    /// The script to start from, in place of the one that the manifest leads to. It is taken from
    /// the working folder, or else from the folder being opened, and resolves as a bundler would.
    pub entry: Option<PathBuf>,
    /// The API to use, in place of the one that the manifest asks for.
    pub api: Option<ApiVersion>,
}

/// A behaviour pack: its manifest, scripts and JSON.
///
/// Scripts are read and transpiled once, when first needed. Clones are cheap and share that work,
/// across threads too, so open a pack again to see files that have changed.
#[derive(Clone)]
pub struct Pack {
    contents: Arc<Contents>,
    entry: Option<Arc<str>>,
    api: ApiVersion,
    substitutes: Option<Arc<Substitutes>>,
}

struct Contents {
    name: Arc<str>,
    files: Files,
    /// The folder of the manifest and the JSON; a lone script has none.
    folder: Option<PathBuf>,
    manifest: Option<Manifest>,
    /// The versions that it asks for.
    versions: Versions,
    /// What was found wrong or left out while it was opened.
    problems: Vec<Error>,
    constants: Arc<constants::Constants>,
    resolver: resolve::Resolver,
    modules: Modules,
    derived: std::sync::OnceLock<Arc<dyn std::any::Any + Send + Sync>>,
}

impl Pack {
    /// The same pack on another API than its manifest asks for.
    #[must_use]
    pub fn with_api(self, api: ApiVersion) -> Self {
        Self { api, ..self }
    }

    /// The name in the manifest, without formatting codes, or else the file's or folder's.
    pub fn name(&self) -> &Arc<str> {
        &self.contents.name
    }

    /// The `uuid` in the manifest's header, in lower case.
    pub fn uuid(&self) -> Option<&str> {
        self.manifest()?.uuid.as_deref()
    }

    /// What tells it from other packs: its uuid or, if it has none, its name. Its dynamic properties
    /// are stored under this.
    pub fn id(&self) -> &str {
        self.uuid().unwrap_or(self.name())
    }

    /// The API that the pack's scripts see.
    pub fn api(&self) -> ApiVersion {
        self.api
    }

    /// The names that its scripts see.
    pub(crate) fn surface(&self) -> &'static Surface {
        table::surface(self.api.applied_to(self.contents.versions))
    }

    /// A report for each reason why the game would not run its scripts.
    pub(crate) fn refusals(&self) -> impl Iterator<Item = Report> {
        let refusals = self.manifest().into_iter().flat_map(|manifest| &manifest.refusals);
        refusals.map(|refusal| self.blame(refusal.clone())).map(|refusal| match self.api {
            ApiVersion::Declared => Report::Error(refusal),
            _ => Report::Warning(refusal.of_kind(ErrorKind::Compatibility)),
        })
    }

    fn manifest(&self) -> Option<&Manifest> {
        self.contents.manifest.as_ref()
    }

    /// Whether the manifest has the capability `script_eval`.
    pub(crate) fn allows_eval(&self) -> bool {
        self.manifest().is_some_and(|manifest| manifest.allows_eval)
    }

    /// Whether scripts may import one of the game's modules. Without a manifest, all are allowed.
    pub(crate) fn declares(&self, module_name: &str) -> bool {
        self.manifest().is_none_or(|manifest| manifest.declares(module_name))
    }

    /// The name and default value of each setting in the manifest.
    pub(crate) fn settings(&self) -> &[(String, serde_json::Value)] {
        self.manifest().map_or(&[], |manifest| &manifest.settings)
    }

    /// The ways in which the pack loads otherwise than it asks.
    pub(crate) fn warnings(&self) -> &[Error] {
        self.manifest().map_or(&[], |manifest| &manifest.warnings)
    }

    /// What was found wrong or left out while the pack was opened. With one of the kind
    /// [`Input`](crate::ErrorKind::Input), the game would not run its script.
    pub(crate) fn problems(&self) -> &[Error] {
        &self.contents.problems
    }

    /// The name of its manifest's file.
    #[cfg(feature = "cli")]
    pub(crate) fn manifest_name(&self) -> Option<&str> {
        Some(&self.manifest()?.text.name)
    }

    /// The built script that the manifest names, if that exists and another is the entry.
    #[cfg(feature = "cli")]
    pub(crate) fn unused_build(&self) -> Option<Arc<str>> {
        let Contents { files, folder, .. } = &*self.contents;
        let built = files.real(&folder.as_ref()?.join(self.manifest()?.entry.as_ref()?)).ok()?;
        Some(files.name(&built))
            .filter(|name| files.is_file(&built) && self.entry.as_ref() != Some(name))
    }

    /// The name of the module to evaluate; a pack of data alone has none.
    pub(crate) fn entry(&self) -> Option<&str> {
        self.entry.as_deref()
    }

    /// The author's text of the module that `location` lies in.
    pub(crate) fn source_text(&self, location: &Location) -> Option<Arc<str>> {
        Some(self.contents.modules.loaded(&location.file)?.text.source.clone())
    }

    /// The text of its entry, which need not parse.
    #[cfg(feature = "conformance")]
    pub(crate) fn entry_text(&self) -> Result<text::Text, Error> {
        let files = &self.contents.files;
        files.text(&files.path(self.entry().unwrap_or_default()))
    }

    fn blame(&self, error: Error) -> Error {
        error.in_pack(self.name().clone())
    }
}

/// Reads a file that is no part of a pack as those of packs are read.
#[cfg(feature = "conformance")]
pub(crate) fn read_text(path: &std::path::Path) -> Result<text::Text, Error> {
    Files::disk().text(path)
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pack")
            .field("name", self.name())
            .field("entry", &self.entry)
            .field("api", &self.api)
            .finish_non_exhaustive()
    }
}
