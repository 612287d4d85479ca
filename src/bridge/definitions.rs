//! Reads what packs define in JSON, and hands it to the pipeline.

use std::ops::Range;
use std::sync::Arc;
use std::thread;

use super::Bridge;
use super::references::{LootReferences, missing_function};
use crate::definitions::{Definitions, Notes, PackDefinitions};
use crate::host::Name;
use crate::host::catalog::Catalog;
use crate::{Error, Pack, Report, pack};

/// Room for the deepest JSON that the parser takes, in a build without optimisation.
const STACK_BYTES: usize = 8 << 20;

/// A pack's JSON, as it is kept with the pack.
struct Read {
    definitions: Arc<PackDefinitions>,
    tick_functions: Vec<Name>,
    loot_references: LootReferences,
    problems: Vec<Report>,
}

/// As in the game, a file that is broken is reported and the rest are read.
fn read(pack: &Pack) -> Arc<Read> {
    pack.derived(|| {
        let (mut definitions, mut problems) = (PackDefinitions::default(), Vec::new());
        let mut loot_references = LootReferences::default();
        for (folder, read_file) in PackDefinitions::FOLDERS {
            problems.extend(pack.miscased(folder).map(Report::Warning));
            for file in pack.data_files(folder) {
                let mut notes = Notes::default();
                match file {
                    Ok(file) => {
                        read_file(&mut definitions, &file.path, &file.json, &mut notes);
                        let placed =
                            notes.0.into_iter().map(|(note, word)| file.place(note, &word));
                        problems.extend(
                            placed.map(|note| Report::Warning(note.in_pack(pack.name().clone()))),
                        );
                        loot_references.add(file);
                    }
                    Err(error) => problems.push(Report::Error(error)),
                }
            }
        }
        let listed = pack.tick_functions().map_err(|error| problems.push(Report::Error(error)));
        let tick_functions = listed.into_iter().flatten().map(Name::from).collect();
        Read { definitions: Arc::new(definitions), tick_functions, loot_references, problems }
    })
}

/// Transpiles `packs` and reads their JSON on other cores while `meanwhile` runs.
pub(super) fn read_during<R>(packs: &[Pack], meanwhile: impl FnOnce() -> R) -> R {
    let unread: Vec<_> = packs.iter().filter(|pack| pack.has_unread_data()).collect();
    let preloading: Vec<_> = packs.iter().map(Pack::preload).collect();
    let read_all = || {
        // The engine needs the scripts first, and a further thread would take its core from it.
        preloading.into_iter().for_each(|scripts| scripts.wait());
        unread.iter().for_each(|pack| _ = read(pack));
    };
    thread::scope(|scope| {
        if !unread.is_empty() {
            // With no thread to be had, they are read when they are needed.
            _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, read_all);
        }
        meanwhile()
    })
}

impl Bridge {
    /// The types of block, item and entity that scripts can name: the game's, the host's and those of
    /// the loaded packs. It changes when a pack is loaded, reloaded or unloaded.
    pub fn catalog(&self) -> &Catalog {
        &self.pipeline.resources.definitions.catalog
    }

    /// The catalogue as it will be once `packs` are [loaded](Self::load) too. No script runs, so with
    /// this you can read your saved world before the packs see it.
    ///
    /// # Errors
    /// If the packs depend on each other in a circle.
    pub fn catalog_with(&self, packs: &[Pack]) -> Result<Catalog, Error> {
        let packs = pack::order(packs.to_vec())?;
        let all = self.scripts.iter().map(|script| &script.pack).chain(&packs);
        let definitions = all.map(|pack| read(pack).definitions.clone()).collect();
        Ok(Definitions::new(self.catalog.as_ref(), definitions).catalog)
    }

    /// Makes the definitions those of the loaded packs and then of `loading`, whose problems it reports.
    pub(super) fn define(&mut self, loading: &[Pack]) {
        self.define_at(self.scripts.len()..self.scripts.len(), loading);
    }

    /// As [`define`](Self::define), with `loading` in place of the `replaced` packs.
    pub(super) fn define_at(&mut self, replaced: Range<usize>, loading: &[Pack]) {
        for pack in loading {
            read(pack).problems.iter().for_each(|problem| self.session.report(problem.clone()));
        }
        let mut packs: Vec<_> = self.scripts.iter().map(|script| &script.pack).collect();
        packs.splice(replaced, loading);
        let all: Vec<_> = packs.iter().copied().map(read).collect();
        self.functions.every_tick = all.iter().flat_map(|it| it.tick_functions.clone()).collect();
        let definitions = all.iter().map(|it| it.definitions.clone()).collect();
        self.session.parsed_commands.take();
        self.pipeline.resources.state.pack_ids =
            packs.iter().map(|it| Name::new(it.id())).collect();
        self.pipeline.resources.definitions = Definitions::new(self.catalog.as_ref(), definitions);
        for pack in loading {
            let own = read(pack);
            let functions = own.tick_functions.iter().filter_map(|it| missing_function(it, &packs));
            let tables = own.loot_references.missing(&self.pipeline.resources.definitions);
            for warning in functions.chain(tables) {
                self.session.report(Report::Warning(warning.in_pack(pack.name().clone())));
            }
        }
    }
}
