//! How the cases ended, and the table of that.

use std::fmt;
use std::time::Duration;

use super::{Case, Standing};
use crate::Error;

/// How a case ended.
#[derive(Clone, Debug)]
pub enum Finding {
    /// It printed what it should.
    Passed,
    /// It did not: the first line that differs, and any errors that it did not expect.
    Failed(Vec<Error>),
    /// The host lacks this part, trait or method, which the case needs.
    Skipped(String),
    /// It failed, as the [expectations](super::Suite::expecting) say.
    KnownFailure(Vec<Error>),
    /// It passed, though the expectations list it. That fails the run, so that the list stays true.
    UnexpectedPass,
}

/// One case, run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CaseResult {
    /// The case.
    pub case: Case,
    /// How it ended.
    pub finding: Finding,
    /// How long it took.
    pub duration: Duration,
}

impl CaseResult {
    /// Why it fails the run; empty if it does not.
    pub fn faults(&self) -> Vec<Error> {
        match &self.finding {
            Finding::Failed(errors) => errors.clone(),
            Finding::UnexpectedPass => {
                let message = "it passes, but is listed as known to fail".to_owned();
                vec![self.case.failure(message, 1).with_hint("take it off the expectations")]
            }
            Finding::Passed | Finding::Skipped(_) | Finding::KnownFailure(_) => Vec::new(),
        }
    }
}

/// A suite, run. It displays as its [table](Self::table), and then each failure.
#[derive(Clone, Debug)]
#[must_use]
pub struct Results(pub(crate) Vec<CaseResult>);

impl Results {
    /// Each case, in the suite's order.
    pub fn cases(&self) -> &[CaseResult] {
        &self.0
    }

    /// Whether some case passed, and none failed or passed against the expectations.
    pub fn is_ok(&self) -> bool {
        self.0.iter().any(passed) && !self.0.iter().any(failed)
    }

    /// How many cases passed.
    pub fn passed(&self) -> usize {
        count(&self.0, passed)
    }

    /// How many cases were skipped for a part that the host lacks.
    pub fn skipped(&self) -> usize {
        count(&self.0, skipped)
    }

    /// A row for each topic: under each standing, how many of its cases passed; then how many failed,
    /// are known to fail, and were skipped.
    pub fn table(&self) -> String {
        let is_used = |standing: &_| self.0.iter().any(|own| own.case.standing() == *standing);
        let standings: Vec<_> = Standing::ALL.into_iter().filter(is_used).collect();
        let topics = self.0.chunk_by(|a, b| a.case.topic() == b.case.topic());
        let rows = topics.map(|topic| (topic[0].case.topic(), topic)).chain([("all", &self.0[..])]);
        let width = rows.clone().map(|(name, _)| name.chars().count()).fold(5, usize::max);
        let line = |name: &str, cells: Vec<String>| {
            let cells: String = cells.iter().map(|cell| format!("{cell:>12}")).collect();
            format!("{name:<width$}{cells}\n")
        };
        let titles = standings.iter().map(|standing| standing.name());
        let titles = titles.chain(["failed", "known", "skipped"]).map(str::to_owned);
        let mut table = line("topic", titles.collect());
        for (name, results) in rows {
            let shares = standings.iter().map(|&standing| share(results, standing));
            let counts = [failed, known, skipped].map(|kind| count(results, kind).to_string());
            table += &line(name, shares.chain(counts).collect());
        }
        table
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.table())?;
        for result in self.0.iter().filter(|result| failed(result)) {
            writeln!(f, "\nFAIL {}", result.case.name())?;
            result.faults().iter().try_for_each(|fault| writeln!(f, "  {fault}"))?;
        }
        Ok(())
    }
}

fn share(results: &[CaseResult], standing: Standing) -> String {
    let all = || results.iter().filter(|result| result.case.standing() == standing);
    match all().count() {
        0 => "-".to_owned(),
        total => format!("{}/{total}", all().filter(|result| passed(result)).count()),
    }
}

fn count(results: &[CaseResult], is_counted: fn(&CaseResult) -> bool) -> usize {
    results.iter().filter(|result| is_counted(result)).count()
}

fn passed(result: &CaseResult) -> bool {
    matches!(result.finding, Finding::Passed)
}

fn failed(result: &CaseResult) -> bool {
    matches!(result.finding, Finding::Failed(_) | Finding::UnexpectedPass)
}

fn known(result: &CaseResult) -> bool {
    matches!(result.finding, Finding::KnownFailure(_))
}

fn skipped(result: &CaseResult) -> bool {
    matches!(result.finding, Finding::Skipped(_))
}
