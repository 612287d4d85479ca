//! `test --coverage`: which lines, functions and branches of the author's scripts the tests ran.

mod lcov;
mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::pack::TestPacks;
use crate::pack::coverage::{Purpose, SiteKind};
use crate::{Error, ErrorKind, Pack};

const LCOV: &str = "coverage/lcov.info";

/// The packs that the tests of one run have loaded.
#[derive(Clone, Default)]
pub(super) struct Recorder(Arc<Mutex<Vec<Pack>>>);

/// For each site of one file, by line, column and kind: the number of worlds in which it ran.
#[derive(Default)]
struct File(BTreeMap<(u32, u32, SiteKind), u32>);

/// By the path of each file.
pub(super) struct Report(BTreeMap<String, File>);

impl Recorder {
    /// Call it before a world loads `packs`.
    pub fn record(&self, packs: &[Pack]) {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for pack in packs.iter().filter(|pack| pack.coverage().is_none()) {
            pack.record_coverage(Purpose::Report);
            known.push(pack.clone());
        }
    }

    /// Scripts that the game would load and no test did are in it too, as never run.
    pub fn report(&self, opener: &TestPacks, tests: &[PathBuf]) -> Report {
        let projects: BTreeSet<_> =
            tests.iter().filter_map(|it| opener.project_around(it)).collect();
        // Tests may lie in a folder that is no pack, and then there is no entry to start from.
        let whole: Vec<_> =
            projects.iter().flat_map(|it| opener.opener.open(it)).flatten().collect();
        let mut files = BTreeMap::<_, File>::new();
        for pack in self.0.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            let same = whole.iter().filter(|whole| whole.id() == pack.id());
            for entry in same.chain([pack]).filter_map(Pack::entry) {
                pack.reachable_from(entry).iter().for_each(|module| _ = pack.instrumented(module));
            }
            for module in pack.coverage().map(|it| it.modules()).unwrap_or_default() {
                let file = files.entry(module.text.name.replace(MAIN_SEPARATOR, "/")).or_default();
                for (at, kind, count) in module.counts() {
                    *file.0.entry((at.line, at.column, kind)).or_default() += count;
                }
            }
        }
        files.retain(|_, file| !file.0.is_empty());
        Report(files)
    }
}

impl File {
    /// Each line on which a statement starts, with the highest count among those.
    fn lines(&self) -> BTreeMap<u32, u32> {
        let mut lines = BTreeMap::new();
        for ((line, ..), &count) in self.0.iter().filter(|(site, _)| site.2 == SiteKind::Statement)
        {
            let most = lines.entry(*line).or_default();
            *most = count.max(*most);
        }
        lines
    }

    fn functions(&self) -> impl Iterator<Item = (u32, Option<&str>, u32)> {
        self.0.iter().filter_map(|((line, _, kind), &count)| match kind {
            SiteKind::Function(name) => Some((*line, name.as_deref(), count)),
            _ => None,
        })
    }

    /// Each as its line, its decision, its way out of that, and its count.
    fn branches(&self) -> impl Iterator<Item = [u32; 4]> {
        self.0.iter().filter_map(|((line, _, kind), &count)| match *kind {
            SiteKind::Branch { decision, way } => Some([*line, decision, way, count]),
            _ => None,
        })
    }

    /// For lines, functions and branches.
    fn shares(&self) -> [Share; 3] {
        [
            Share::of(self.lines().into_values()),
            Share::of(self.functions().map(|(.., count)| count)),
            Share::of(self.branches().map(|[.., count]| count)),
        ]
    }
}

#[derive(Clone, Copy, Default, serde::Serialize)]
struct Share {
    covered: usize,
    total: usize,
}

impl Share {
    fn of(counts: impl Iterator<Item = u32>) -> Self {
        counts.fold(Self::default(), |sum, count| {
            sum.plus(Self { covered: (count > 0).into(), total: 1 })
        })
    }

    fn plus(self, other: Self) -> Self {
        Self { covered: self.covered + other.covered, total: self.total + other.total }
    }
}

impl Report {
    pub fn write_lcov(&self) -> Result<(), Error> {
        let folder = Path::new(LCOV).with_file_name("");
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(LCOV, lcov::text(self)));
        written
            .map_err(|cause| Error::new(ErrorKind::Input, format!("cannot write {LCOV}: {cause}")))
    }

    /// One object for each file.
    pub fn json(&self) -> impl Iterator<Item = serde_json::Value> {
        self.0.iter().map(|(path, file)| {
            let [lines, functions, branches] = file.shares();
            serde_json::json!({
                "kind": "coverage", "file": path, "lines": lines, "functions": functions, "branches": branches,
            })
        })
    }
}
