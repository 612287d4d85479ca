//! `beforehand test`.

pub(super) mod case;
mod clock;
mod file;
pub(super) mod find;
mod heard;
pub(super) mod library;
mod refusals;
mod sim;

use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;

use super::options::Loading;
use super::results::Reporting;
use super::{Exit, parallel};
use crate::engine::CodeCache;
use crate::pack::TestPacks;
use crate::{Error, ErrorKind};

/// Run the tests in *.test.ts and *.test.js files, each in a new world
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
    /// Fail on warnings too: caught privilege errors and late writes
    #[arg(long)]
    strict: bool,
    /// How many files to run at once [default: one for each core]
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
        let mut watched = self.paths.clone();
        loop {
            let started = std::time::SystemTime::now();
            let exit = self.run_all(&mut watched).unwrap_or_else(|error| output.refuse(&error));
            if !self.watch {
                return exit;
            }
            output.note("waiting for changes; press Ctrl+C to stop");
            watched.sort();
            watched.dedup();
            find::wait_for_change(&watched, started);
        }
    }

    /// Adds the folders that the tests depend on to `watched`.
    fn run_all(&self, watched: &mut Vec<PathBuf>) -> Result<Exit, Error> {
        let files = find::test_files(&self.paths)?;
        if files.is_empty() {
            let error = Error::new(ErrorKind::Input, "no test files were found");
            let hint = "their names end in .test.ts or .test.js; `beforehand init` adds one";
            self.reporting.output().error(&error.with_hint(hint));
            return Ok(Exit::Failed);
        }
        let packs = TestPacks::new(self.loading.opener());
        if self.watch {
            watched.extend(files.iter().filter_map(|file| packs.project_around(file)));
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
        };
        let run =
            |index: usize| file::run(&files[index], &packs, self.filter.as_deref(), &conditions);
        let mut refusals = refusals::Refusals::default();
        parallel::in_order(files.len(), self.jobs, run, |(suite, further)| {
            reporter.add(refusals.gather(suite));
            watched.extend(further);
        })?;
        Ok(reporter.finish())
    }
}
