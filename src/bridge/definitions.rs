//! Reads what packs define in JSON, and hands it to the pipeline.

use std::ops::Range;
use std::sync::Arc;

use super::Bridge;
use crate::rules::defined::{Definitions, Notes, PackDefinitions};
use crate::{Pack, Report};

/// A pack's JSON, as it is kept with the pack.
struct Read {
    definitions: Arc<PackDefinitions>,
    problems: Vec<Report>,
}

/// As in the game, a file that is broken is reported and the rest are read.
fn read(pack: &Pack) -> Arc<Read> {
    pack.derived(|| {
        let (mut definitions, mut problems) = (PackDefinitions::default(), Vec::new());
        for (folder, read_file) in PackDefinitions::FOLDERS {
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
                    }
                    Err(error) => problems.push(Report::Error(error)),
                }
            }
        }
        Read { definitions: Arc::new(definitions), problems }
    })
}

impl Bridge {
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
        let definitions = packs.into_iter().map(|pack| read(pack).definitions.clone()).collect();
        Definitions::install(&mut self.pipeline.resources, self.catalog.as_ref(), definitions);
    }
}
