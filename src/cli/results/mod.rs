//! The results of tests, and the reporters that print them.

mod json;
mod junit;
mod terminal;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use miette::Severity;

use super::loaded::Loaded;
use super::output::{Format, Output, print, printable};
use super::{Exit, annotations};
use crate::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Passed,
    Failed,
    Skipped,
}

/// One test. It has failed if it has errors.
#[derive(Default)]
pub(super) struct Case {
    pub name: String,
    pub is_skipped: bool,
    pub duration: Duration,
    pub errors: Vec<Error>,
    pub warnings: Vec<Error>,
    pub console: Vec<String>,
    /// Further facts, for the JSON and JUnit reports.
    pub properties: Vec<(&'static str, String)>,
}

impl Case {
    pub fn status(&self) -> Status {
        match self {
            Self { errors, .. } if !errors.is_empty() => Status::Failed,
            Self { is_skipped: true, .. } => Status::Skipped,
            _ => Status::Passed,
        }
    }
}

/// The tests of one file or topic.
pub(super) struct Suite {
    pub name: String,
    pub cases: Vec<Case>,
    pub loaded: Vec<Loaded>,
}

impl Suite {
    fn annotate(&self) {
        for case in &self.cases {
            let title = format!("{} > {}", self.name, case.name);
            for error in &case.errors {
                annotations::print(Severity::Error, error, Some(&self.name), &title, &[]);
            }
        }
    }
}

/// The packs of all the suites, each once.
fn loaded(suites: &[Suite]) -> BTreeSet<&Loaded> {
    suites.iter().flat_map(|suite| &suite.loaded).collect()
}

#[derive(Clone, Copy, Default)]
struct Totals {
    passed: usize,
    failed: usize,
    skipped: usize,
    duration: Duration,
}

impl Totals {
    fn of<'a>(suites: impl IntoIterator<Item = &'a Suite>) -> Self {
        let mut totals = Self::default();
        for case in suites.into_iter().flat_map(|suite| &suite.cases) {
            totals.duration += case.duration;
            *match case.status() {
                Status::Passed => &mut totals.passed,
                Status::Failed => &mut totals.failed,
                Status::Skipped => &mut totals.skipped,
            } += 1;
        }
        totals
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Style {
    #[value(alias = "terminal")]
    Text,
    Json,
    Junit,
}

/// How results are reported.
#[derive(Args)]
pub(super) struct Reporting {
    /// Text, one JSON object a line, or JUnit XML
    #[arg(long, visible_alias = "format", value_enum, default_value = "text")]
    reporter: Style,
    /// Also write JUnit XML to this file
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// List the tests that pass too
    #[arg(long)]
    verbose: bool,
}

impl Reporting {
    /// For problems that belong to no test.
    pub fn output(&self) -> Output {
        Output::new(if self.reporter == Style::Json { Format::Json } else { Format::Text })
    }

    /// Begins a run of this many suites.
    pub fn start(&self, suites: usize) -> Reporter<'_> {
        let terminal = terminal::Terminal::new(self.verbose);
        let reporter = Reporter {
            options: self,
            terminal,
            expected: suites,
            suites: Vec::new(),
            started: Instant::now(),
        };
        reporter.show_progress();
        reporter
    }
}

pub(super) struct Reporter<'a> {
    options: &'a Reporting,
    terminal: terminal::Terminal,
    expected: usize,
    suites: Vec<Suite>,
    started: Instant,
}

impl Reporter<'_> {
    pub fn add(&mut self, suite: Suite) {
        match self.options.reporter {
            Style::Text => self.terminal.suite(&suite),
            Style::Json => json::suite(&suite),
            Style::Junit => {}
        }
        self.suites.push(suite);
        self.show_progress();
    }

    /// Adds suites that `table` sums up. In text it stands for their lines, unless those were asked for.
    pub fn add_tabulated(&mut self, suites: impl Iterator<Item = Suite>, table: &str) {
        let is_text = self.options.reporter == Style::Text;
        if is_text && !self.options.verbose {
            self.suites.extend(suites);
        } else {
            suites.for_each(|suite| self.add(suite));
        }
        if is_text {
            print(printable(table).trim_end());
        }
    }

    pub fn coverage(&self, report: &super::coverage::Report) -> Result<(), Error> {
        match self.options.reporter {
            Style::Text => print(format!("\n{report}").trim_end()),
            Style::Json => report.json().for_each(|line| print(&line.to_string())),
            Style::Junit => {}
        }
        report.write_lcov()
    }

    fn show_progress(&self) {
        if self.options.reporter == Style::Text {
            self.terminal.progress(self.suites.len(), self.expected);
        }
    }

    /// Prints the summary. A run in which no test ran has failed.
    pub fn finish(self) -> Exit {
        let totals = Totals { duration: self.started.elapsed(), ..Totals::of(&self.suites) };
        match self.options.reporter {
            Style::Text => {
                self.suites.iter().for_each(Suite::annotate);
                self.terminal.summary(&self.suites, totals);
            }
            Style::Json => json::summary(&self.suites, totals),
            Style::Junit => print(&junit::document(&self.suites, totals)),
        }
        let refuse = |message: String, exit| {
            self.options.output().error(&Error::new(ErrorKind::Input, message));
            exit
        };
        if let Some(path) = &self.options.junit
            && let Err(cause) = std::fs::write(path, junit::document(&self.suites, totals))
        {
            return refuse(format!("cannot write {}: {cause}", path.display()), Exit::BadInput);
        }
        match totals {
            Totals { failed: 1.., .. } => Exit::Failed,
            Totals { passed: 0, .. } => refuse("no tests ran".to_owned(), Exit::Failed),
            _ => Exit::Clean,
        }
    }
}
