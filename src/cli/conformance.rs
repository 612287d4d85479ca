//! `beforehand conformance`.

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;

use super::options::EngineChoice;
use super::results::{self, Reporting};
use super::{Exit, hard_stop, parallel};
use crate::conformance::{Case, CaseResult, Finding, Results, Suite};
use crate::{Engine, Error, Sim};

/// Check that scripts behave as they do in the game: the built-in cases, or your own
#[derive(Args)]
#[command(
    after_help = "Examples:\n  beforehand conformance\n  beforehand conformance -t hurt/ --verbose\n  \
                        beforehand conformance my_cases --expectations known.txt --junit results.xml"
)]
pub(super) struct Conformance {
    /// Case files, or folders to search [default: the built-in suite]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Run only the cases whose name, topic/file.js, contains this
    #[arg(short = 't', long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    filter: String,
    /// The cases known to fail, one a line. Any other failure fails the run, and so does their passing
    #[arg(long, visible_alias = "expect", value_name = "FILE")]
    expectations: Option<PathBuf>,
    #[command(flatten)]
    choice: EngineChoice,
    #[command(flatten)]
    reporting: Reporting,
}

impl Conformance {
    pub fn execute(self) -> Exit {
        let suite = match self.suite() {
            Ok(suite) => suite,
            Err(error) => return self.reporting.output().refuse(&error),
        };
        let mut reporter = self.reporting.start(0);
        let (cases, mut results) = (suite.cases(), Results(Vec::new()));
        let run = |index: usize| run_case(&cases[index], self.choice.engine);
        if let Err(error) = parallel::in_order(cases.len(), None, run, |ran| results.0.push(ran)) {
            return self.reporting.output().refuse(&error);
        }
        let topics = results.cases().chunk_by(|a, b| a.case.topic() == b.case.topic());
        let suites = topics.map(|topic| results::Suite {
            name: topic[0].case.topic().to_owned(),
            cases: topic.iter().map(reported).collect(),
            loaded: Vec::new(),
        });
        reporter.add_tabulated(suites, &results.table());
        reporter.finish()
    }

    fn suite(&self) -> Result<Suite, Error> {
        let mut suite =
            if self.paths.is_empty() { Suite::built_in() } else { Suite::open(&self.paths)? };
        if let Some(file) = &self.expectations {
            suite = suite.expecting(file)?;
        }
        Ok(suite.filter(|case| case.name().contains(&self.filter)))
    }
}

/// Runs a case on the built-in world, under the hard stop.
fn run_case(case: &Case, engine: Engine) -> CaseResult {
    let (started, copy) = (Instant::now(), case.clone());
    let run = move || Ok(copy.run_on(&mut Sim::new(0), || hard_stop::bridge().engine(engine)));
    hard_stop::supervise(run).unwrap_or_else(|error| CaseResult {
        case: case.clone(),
        finding: case.finding(Err(vec![error])),
        duration: started.elapsed(),
    })
}

fn reported(result: &CaseResult) -> results::Case {
    let CaseResult { case, finding, duration } = result;
    let mut properties = vec![("standing", case.standing().name().to_owned())];
    properties.extend(case.sources().first().map(|source| ("source", source.clone())));
    let reason = match finding {
        Finding::Skipped(part) => Some(format!("the host lacks `{part}`")),
        Finding::KnownFailure(_) => Some("known to fail".to_owned()),
        _ => None,
    };
    results::Case {
        name: case.name().to_owned(),
        is_skipped: reason.is_some(),
        duration: *duration,
        errors: result.faults(),
        properties: properties.into_iter().chain(reason.map(|why| ("reason", why))).collect(),
        ..results::Case::default()
    }
}
