//! `beforehand check`.

mod callbacks;
mod findings;
mod ignores;
mod play;
mod progress;
mod reading;
mod report;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{panic, thread};

use clap::Args;

use self::findings::{Finding, Weight};
use self::play::test_file::TestWriter;
use self::progress::Progress;
use self::report::Report;
use super::Exit;
use super::loaded::Loaded;
use super::options::{Loading, Packs};
use super::output::{Format, Output};
use crate::{Error, ErrorKind, Pack};

/// Read and play a pack to find its crashes, with no tests and no set-up
#[derive(Args)]
#[command(
    after_help = "Examples:\n  beforehand check my_pack\n  beforehand check my_pack --write-tests tests/found\n  \
                  beforehand check addon.mcaddon --steps 50000 --format json"
)]
pub(super) struct Check {
    #[command(flatten)]
    packs: Packs,
    /// How many steps the players may take. More steps reach more code
    #[arg(long, default_value = "4000", value_name = "N")]
    steps: NonZero<usize>,
    /// Write each finding of play into this folder, as a test that fails until it is fixed
    #[arg(long, value_name = "DIR")]
    write_tests: Option<PathBuf>,
    /// Also fail if something could not be checked
    #[arg(long)]
    strict: bool,
    /// The packs are for a host that runs beforehand, so they may import "beforehand"
    #[arg(long)]
    hosted: bool,
    /// How long one callback may run before it counts as a hang
    #[arg(long, default_value = "3000", value_name = "MS")]
    timeout: NonZero<u32>,
    #[command(flatten)]
    loading: Loading,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Check {
    pub fn execute(self) -> Exit {
        self.check().unwrap_or_else(|error| Output::new(self.format).refuse(&error))
    }

    fn check(&self) -> Result<Exit, Error> {
        let packs = self.packs.open(&self.loading)?;
        let settings = play::Settings {
            engine: self.loading.engine(),
            seed: self.loading.seed,
            hang: Duration::from_millis(self.timeout.get().into()),
            steps: self.steps.get(),
            progress: Progress::on_terminal(),
        };
        let (read, played) = thread::scope(|scope| {
            let reader = scope.spawn(|| self.read(&packs));
            let played = play::play(&packs, &settings);
            (reader.join().unwrap_or_else(|payload| panic::resume_unwind(payload)), played)
        });
        settings.progress.clear();
        let play::Play { findings, callbacks, steps } = played?;
        let mut findings = findings::merge(read?, findings);
        let ignored = ignores::apply(&packs, &mut findings);
        if let Some(folder) = &self.write_tests {
            self.write_tests(folder, &mut findings)?;
        }
        let packs = packs.iter().map(Loaded::of).collect();
        let report = Report { findings, ignored, callbacks, steps, packs };
        report.print(self.format);
        let fails = report.count(Weight::Problem) > 0
            || (self.strict && report.count(Weight::NotChecked) > 0);
        Ok(if fails { Exit::Failed } else { Exit::Clean })
    }

    fn read(&self, packs: &[Pack]) -> Result<Vec<reading::Finding>, Error> {
        let mut read = Vec::new();
        for pack in packs {
            read.extend(reading::findings(pack)?);
        }
        read.retain(|found| !(self.hosted && found.error.kind() == ErrorKind::Import));
        Ok(read)
    }

    fn write_tests(&self, folder: &Path, findings: &mut [Finding]) -> Result<(), Error> {
        let mut writer = TestWriter::new(folder, &self.packs.paths, self.loading.arguments())?;
        for finding in findings {
            finding.test =
                finding.steps.as_ref().map(|it| writer.write(finding, it)).transpose()?;
        }
        Ok(())
    }
}
