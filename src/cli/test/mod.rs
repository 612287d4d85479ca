//! `beforehand test`.

pub(super) mod case;
mod clock;
mod file;
pub(super) mod find;
mod glob;
mod heard;
mod inspect;
pub(super) mod library;
mod mocks;
mod refusals;
mod setup;
mod sim;
mod state;
mod watch;

use std::collections::BTreeSet;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;

use self::file::File;
use self::watch::Watcher;
use super::options::Loading;
use super::results::{Reporting, Suite};
use super::{Exit, parallel};
use crate::engine::CodeCache;
use crate::pack::TestPacks;
use crate::{Error, ErrorKind};

/// Enough to keep the cores equally busy. Handing over each test alone takes a tenth as long as a small one.
const BATCHES_IN_A_FILE: usize = 25;

/// Run the tests in *.test.ts, *.test.js, *.spec.ts and *.spec.js files, each in a new world
#[derive(Args)]
#[command(
    after_help = "Examples:\n  beforehand test\n  beforehand test tests/claims.test.ts -t chest --watch\n  \
                  beforehand test --strict --junit results.xml"
)]
pub(super) struct Test {
    /// Test files, or folders to search
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Run only the tests whose full name contains this
    #[arg(short = 't', long, value_name = "TEXT")]
    filter: Option<String>,
    /// Run again whenever a file changes
    #[arg(short, long)]
    watch: bool,
    /// How long a test may take, unless it names its own limit
    #[arg(long, default_value = "5000", value_name = "MS")]
    timeout: NonZero<u32>,
    /// Fail on warnings too: caught privilege errors and late writes; and on `.only`
    #[arg(long)]
    strict: bool,
    /// Show which code the tests ran, and write coverage/lcov.info
    #[arg(long)]
    coverage: bool,
    /// How many tests to run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    loading: Loading,
    #[command(flatten)]
    reporting: Reporting,
}

impl Test {
    pub fn execute(self) -> Exit {
        let output = self.reporting.output();
        let exit = if self.watch { self.keep_running() } else { self.run_all(&mut |_| Ok(())) };
        exit.unwrap_or_else(|error| output.refuse(&error))
    }

    fn keep_running(&self) -> Result<Exit, Error> {
        let (output, mut watcher) = (self.reporting.output(), Watcher::new()?);
        loop {
            let watch = &mut |path: &Path| watcher.add(path).map(drop);
            self.paths.iter().try_for_each(|path| watch(path))?;
            _ = self.run_all(watch).map_err(|error| output.refuse(&error));
            output.note("waiting for changes; press Ctrl+C to stop");
            watcher.wait()?;
        }
    }

    /// `watch` is given the folders that the tests depend on.
    fn run_all(&self, watch: &mut dyn FnMut(&Path) -> Result<(), Error>) -> Result<Exit, Error> {
        let files = find::test_files(&self.paths)?;
        if files.is_empty() {
            let error = Error::new(ErrorKind::Input, "no test files were found");
            let hint = "their names end in .test.ts, .test.js, .spec.ts or .spec.js; `beforehand init` adds one";
            self.reporting.output().error(&error.with_hint(hint));
            return Ok(Exit::Failed);
        }
        let packs = TestPacks::new(self.loading.opener());
        let projects: BTreeSet<_> =
            files.iter().filter_map(|it| packs.project_around(it)).collect();
        for project in &projects {
            watch(project)?;
            unread_configuration(project).iter().for_each(|it| self.reporting.output().note(it));
        }
        let mut reporter = self.reporting.start(files.len());
        let conditions = case::Conditions {
            engine: self.loading.engine(),
            seed: self.loading.seed,
            timeout: self.timeout.get(),
            hang: None,
            strict: self.strict,
            library: &library::LIBRARY,
            cache: CodeCache::default(),
            coverage: self.coverage.then(Default::default),
        };
        let list =
            |index: usize| File::list(&files[index], &packs, self.filter.as_deref(), &conditions);
        let mut listed = Vec::new();
        parallel::in_order(files.len(), self.jobs, list, |file| listed.push(file))?;
        let further: BTreeSet<_> = listed.iter().flat_map(|file| &file.further).collect();
        further.into_iter().try_for_each(|pack| watch(pack))?;
        let mut refusals = refusals::Refusals::default();
        self.run_tests(&listed, &conditions, |suite| reporter.add(refusals.gather(suite)))?;
        if let Some(recorder) = &conditions.coverage {
            reporter.coverage(&recorder.report(&packs, &files))?;
        }
        Ok(reporter.finish())
    }

    /// Shares the tests out among the cores a few at a time, whichever files they are in.
    fn run_tests(
        &self,
        files: &[File],
        conditions: &case::Conditions,
        mut report: impl FnMut(Suite),
    ) -> Result<(), Error> {
        let mut batches = Vec::new();
        for file in files {
            let size = file.chosen.len().div_ceil(BATCHES_IN_A_FILE).max(1);
            batches.extend(file.chosen.chunks(size).map(|chosen| (file, chosen)));
            // An empty batch ends each file.
            batches.push((file, &[]));
        }
        let run = |index: usize| {
            let (file, chosen) = batches[index];
            (file, conditions.run(&file.packs, &file.tests, chosen))
        };
        let mut cases = Vec::new();
        parallel::in_order(batches.len(), self.jobs, run, |(file, more)| match more.is_empty() {
            true => report(file.suite(std::mem::take(&mut cases))),
            false => cases.extend(more),
        })
    }
}

/// A sentence on the settings in a project's vitest configuration that change what a test sees.
fn unread_configuration(project: &Path) -> Option<String> {
    let names = ["vitest", "vite"].into_iter().flat_map(|tool| {
        ["ts", "js", "mts", "mjs"].map(|extension| format!("{tool}.config.{extension}"))
    });
    let read = |name| Some((std::fs::read_to_string(project.join(&name)).ok()?, name));
    let (text, name): (String, String) = names.into_iter().find_map(read)?;
    let keys = ["alias", "define", "setupFiles"].into_iter();
    let keys: Vec<_> = keys.filter(|key| text.contains(&format!("{key}:"))).collect();
    (!keys.is_empty())
        .then(|| format!("{name} is not read, so these do not apply: {}", keys.join(", ")))
}
