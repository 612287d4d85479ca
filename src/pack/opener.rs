//! Turns the paths that a user gives into packs.

use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::files::Files;
use super::layout::{self, has_extension, parent};
use super::manifest::{self, Manifest};
use super::open::{Draft, no_script_module};
use super::search::{self, Search};
use super::{Define, Pack, PackOptions, archive, order};
use crate::{Error, ErrorKind};

/// How packs are opened.
#[derive(Clone, Default)]
pub(crate) struct Opener {
    pub options: PackOptions,
    /// For an author at work: TypeScript runs in place of a built script, which may be stale.
    pub prefers_sources: bool,
    /// These win over the project's own.
    pub defines: Vec<Define>,
}

impl Opener {
    /// The behaviour packs at `path`, in the order in which they were found.
    pub(crate) fn open(&self, path: &Path) -> Result<Vec<Pack>, Error> {
        self.settle(drafts_at(path)?)
    }

    /// The packs at all of `paths`, in loading order. At least one has a script.
    pub(crate) fn open_all(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Vec<Pack>, Error> {
        let mut drafts = Vec::new();
        for path in paths {
            drafts.extend(drafts_at(path.as_ref())?);
        }
        let packs = self.settle(drafts)?;
        match packs.first().and_then(Pack::manifest) {
            Some(first) if packs.iter().all(|p| p.entry.is_none()) => Err(no_script_module(first)),
            _ => order(packs),
        }
    }

    /// Gives each pack its entry.
    fn settle(&self, mut drafts: Vec<Draft>) -> Result<Vec<Pack>, Error> {
        let scripted = drafts.iter().filter(|draft| draft.has_script()).count();
        if self.options.entry.is_some() && drafts.len() > 1 && scripted != 1 {
            let names: Vec<_> = drafts.iter().map(|draft| &*draft.name).collect();
            let message =
                format!("an entry is given, but there are several packs: {}", names.join(", "));
            return Err(Error::new(ErrorKind::Input, message).with_hint("name one pack's folder"));
        }
        let entry_of = |draft: &mut Draft| match &self.options.entry {
            Some(entry) if draft.has_script() || scripted == 0 => draft.given_entry(entry),
            _ => draft.find_entry(self.prefers_sources),
        };
        let entries = drafts.iter_mut().map(entry_of).collect::<Result<Vec<_>, _>>()?;
        refuse_shared_sources(&drafts, &entries)?;
        let finish = |(draft, entry): (Draft, _)| {
            Ok(draft.finish(entry, &self.defines)?.with_options(&self.options))
        };
        drafts.into_iter().zip(entries).map(finish).collect()
    }
}

/// A source outside the packs is the entry of one of them, and nothing tells which.
fn refuse_shared_sources(drafts: &[Draft], entries: &[Option<Entry>]) -> Result<(), Error> {
    let source = |index: usize| match &entries[index] {
        Some(Entry::Source(path)) => Some(path),
        _ => None,
    };
    for (index, first) in drafts.iter().enumerate() {
        let Some(path) = source(index) else { continue };
        let rivals = (index + 1..drafts.len()).filter(|&other| source(other) == Some(path));
        let rivals = rivals.map(|other| &drafts[other]).filter(|it| it.folder != first.folder);
        let describe = |draft: &Draft| match &draft.folder {
            Some(folder) => format!("{} ({})", draft.name, draft.files.name(folder)),
            None => draft.name.to_string(),
        };
        let names: Vec<_> = [first].into_iter().chain(rivals).map(describe).collect();
        if names.len() > 1 {
            let (source, names) = (first.files.name(path), names.join(", "));
            let message = format!("{source} could be the entry of any of these packs: {names}");
            let hint = "name one pack's folder, with --entry if its source is another; or build the packs first";
            return Err(Error::new(ErrorKind::Input, message).with_hint(hint));
        }
    }
    Ok(())
}

fn drafts_at(given: &Path) -> Result<Vec<Draft>, Error> {
    let disk = Files::disk();
    let path = disk.real(given)?;
    if disk.is_folder(&path) {
        drafts_in(&disk, &path)
    } else if has_extension(&path, layout::SCRIPTS) {
        Ok(vec![Draft::loose(&disk, &path)])
    } else if has_extension(&path, archive::EXTENSIONS) {
        let files = archive::unpack(&disk, &path)?;
        let mut drafts = drafts_in(&files, &search::archive_root(&files, &path))?;
        let is_for_the_game = has_extension(&path, &["mcpack", "mcaddon"]);
        drafts.iter_mut().for_each(|draft| draft.is_for_the_game = is_for_the_game);
        Ok(drafts)
    } else if path.ends_with(manifest::FILE_NAME) {
        drafts_in(&disk, parent(&path))
    } else {
        let message = format!("{} is not a pack", disk.name(&path));
        let hint = "give a pack or project folder, a .mcpack, a .mcaddon, or a .ts or .js file";
        Err(Error::new(ErrorKind::Input, message).with_hint(hint))
    }
}

fn drafts_in(files: &Files, root: &Path) -> Result<Vec<Draft>, Error> {
    let search = Search::of(files, root);
    if let Some(fault) = search.faults.first() {
        return Err(fault.clone());
    }
    let mut drafts = behaviour_packs(files, root, &search)?;
    if drafts.is_empty() {
        drafts.push(Draft::bare_project(files, root));
    }
    if drafts.iter().filter(|draft| draft.has_script()).count() > 1 {
        drafts.iter_mut().for_each(|draft| draft.has_rivals = true);
    }
    let unloaded = unloaded(files, search, &drafts);
    drafts[0].problems.extend(unloaded);
    Ok(drafts)
}

pub(super) fn behaviour_packs(
    files: &Files,
    root: &Path,
    search: &Search,
) -> Result<Vec<Draft>, Error> {
    let mut drafts = Vec::new();
    for place in &search.packs {
        let draft = Draft::read(files, place, root)?;
        match &draft.manifest {
            Some(manifest) if manifest.is_behaviour_pack => drafts.push(draft),
            Some(manifest) if place == root => return Err(no_script_module(manifest)),
            _ => {}
        }
    }
    Ok(drafts)
}

/// Warns of each behaviour pack that does not load and is no copy of one that does.
fn unloaded(files: &Files, search: Search, drafts: &[Draft]) -> Vec<Error> {
    let warning = |message: String| Error::new(ErrorKind::Compatibility, message);
    let mut known: Vec<_> =
        drafts.iter().flat_map(|draft| &draft.manifest).map(|it| it.uuid.clone()).collect();
    let broken = |link: &PathBuf| warning(format!("the link {} leads nowhere", files.name(link)));
    let mut warnings: Vec<_> = search.broken_links.iter().map(broken).collect();
    for folder in &search.left_out(files) {
        if let Ok(manifest) = Manifest::read(files, folder, None)
            && manifest.is_behaviour_pack
            && !known.contains(&manifest.uuid)
        {
            known.push(manifest.uuid);
            let message = format!("the pack in {} is not loaded", files.name(folder));
            warnings.push(warning(message).with_hint("to load it too, name its folder"));
        }
    }
    warnings
}
