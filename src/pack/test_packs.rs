//! The packs of test files.

use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::files::Files;
use super::layout::{self, enclosing_project, has_extension, parent};
use super::open::Draft;
use super::opener::behaviour_packs;
use super::regolith::Regolith;
use super::search::Search;
use super::text::Text;
use super::{Opener, Pack, Resolved, archive};
use crate::{Error, ErrorKind};

/// Opens test files. Those of one project resolve imports alike, so the project's scripts are
/// transpiled and its JSON is read once for all of them.
pub(crate) struct TestPacks {
    disk: Files,
    pub(crate) opener: Opener,
    by_project: Mutex<FxHashMap<PathBuf, Candidates>>,
}

/// The packs that the tests of one project may belong to.
#[derive(Clone)]
struct Candidates {
    /// The project's only pack or, if it has none or several, one with no manifest.
    usual: Pack,
    /// Each of several packs, with the folders of its scripts.
    several: Vec<(Pack, Vec<PathBuf>)>,
}

impl Pack {
    /// The real path that `relative` means in this pack's test file, and the project that it must be in.
    pub(crate) fn beside_test(&self, relative: &str) -> Result<(PathBuf, PathBuf), Error> {
        let files = &self.contents.files;
        let test = files.path(self.entry().unwrap_or_default());
        let project = enclosing_project(files, &test);
        let path = files.real(&match relative.strip_prefix('/') {
            Some(inner) => project.join(inner),
            None => parent(&test).join(relative),
        })?;
        match self.contents.resolver.is_in_project(&path) {
            true => Ok((path, project.to_owned())),
            false => Err(Error::new(ErrorKind::Input, format!("{relative} leaves the project"))),
        }
    }

    pub(crate) fn text_beside_test(&self, relative: &str) -> Result<Text, Error> {
        self.contents.files.text(&self.beside_test(relative)?.0)
    }
}

impl TestPacks {
    pub(crate) fn new(opener: Opener) -> Self {
        Self { disk: Files::disk(), opener, by_project: Mutex::default() }
    }

    /// The pack of the project around a test file, starting from that file.
    pub(crate) fn open(&self, file: &Path) -> Result<Pack, Error> {
        let file = self.disk.real(file)?;
        if has_extension(&file, archive::EXTENSIONS) {
            let message = format!("{} is a pack, not a test file", self.disk.name(&file));
            let hint = "to test it, name it in `loadPacks(…)` at the top of a test file";
            return Err(Error::new(ErrorKind::Input, message).with_hint(hint));
        }
        let project = enclosing_project(&self.disk, &file);
        let is_lone =
            !layout::is_project(&self.disk, project) && !layout::has_manifest(&self.disk, project);
        let key = if is_lone { parent(&file) } else { project }.to_owned();
        let mut by_project = self.by_project.lock().unwrap_or_else(PoisonError::into_inner);
        let Candidates { usual, several } = match by_project.entry(key) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(self.candidates(&file)?).clone(),
        };
        drop(by_project);
        let name = self.disk.name(&file);
        let pack = self.imported_by(&usual, &name, several).unwrap_or(usual);
        Ok(Pack { entry: Some(name), ..pack })
    }

    /// As [`open`](Self::open), without the manifest, for a test that loads its own project by name.
    pub(crate) fn open_bare(&self, file: &Path) -> Result<Pack, Error> {
        let file = self.disk.real(file)?;
        let draft = Draft::bare_project(&self.disk, &self.project(&file));
        Ok(draft.for_test(&file, &self.opener.defines)?.0.with_options(&self.opener.options))
    }

    /// The folder of that project.
    pub(crate) fn project_around(&self, file: &Path) -> Option<PathBuf> {
        Some(self.project(&self.disk.real(file).ok()?))
    }

    fn project(&self, file: &Path) -> PathBuf {
        // The scripts of a Regolith project have a package.json of their own.
        let nearest = enclosing_project(&self.disk, file);
        Regolith::around(&self.disk, nearest)
            .ok()
            .flatten()
            .map_or_else(|| nearest.to_owned(), |it| it.root)
    }

    fn candidates(&self, file: &Path) -> Result<Candidates, Error> {
        let (disk, project) = (&self.disk, self.project(file));
        let search = Search::of(disk, &project);
        // A test in no project may lie in any folder, among things that are not the author's.
        if let Some(fault) = search.faults.first().filter(|_| layout::is_project(disk, &project)) {
            return Err(fault.clone());
        }
        let mut drafts = behaviour_packs(disk, &project, &search)?;
        if drafts.iter().any(Draft::has_script) {
            drafts.retain(Draft::has_script);
        }
        let has_rivals = drafts.len() > 1;
        let open = |mut draft: Draft| {
            draft.has_rivals = has_rivals;
            let (pack, folders) = draft.for_test(file, &self.opener.defines)?;
            Ok::<_, Error>((pack.with_options(&self.opener.options), folders))
        };
        let mut several = drafts.into_iter().map(open).collect::<Result<Vec<_>, _>>()?;
        let only = several.pop_if(|_| !has_rivals);
        let (usual, _) = only.map_or_else(|| open(Draft::bare_project(disk, &project)), Ok)?;
        Ok(Candidates { usual, several })
    }

    /// The one pack among several whose scripts a test imports, unless the test names its packs.
    fn imported_by(
        &self,
        bare: &Pack,
        test: &str,
        several: Vec<(Pack, Vec<PathBuf>)>,
    ) -> Option<Pack> {
        let module = bare.transpiled(several.first().map(|_| test)?).ok()?;
        let mut imports = Vec::new();
        for request in module.requests() {
            if request.names.iter().any(|name| &**name == "loadPacks") {
                return None;
            }
            if let Ok(Resolved::File(name)) = bare.target(&module, request) {
                imports.push(self.disk.path(name));
            }
        }
        let is_imported = |folder: &PathBuf| imports.iter().any(|path| path.starts_with(folder));
        let mut owners = several.into_iter().filter(|(_, own)| own.iter().any(is_imported));
        owners.next().filter(|_| owners.next().is_none()).map(|(pack, _)| pack)
    }
}
