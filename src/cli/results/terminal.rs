//! Results for people.

use std::io::{self, Write};

use miette::Severity;
use rustc_hash::FxHashSet;

use super::{Status, Suite, Totals};
use crate::Error;
use crate::cli::output::{obeys_escapes, print, printable, render, wants_colour};

const RED: u8 = 31;
const GREEN: u8 = 32;
const YELLOW: u8 = 33;
const DIM: u8 = 2;
const CLEAR_LINE: &str = "\r\x1b[K";

pub(super) struct Terminal {
    is_interactive: bool,
    colour: bool,
    verbose: bool,
}

impl Terminal {
    pub fn new(verbose: bool) -> Self {
        let stdout = io::stdout();
        Self { is_interactive: obeys_escapes(&stdout), colour: wants_colour(&stdout), verbose }
    }

    /// A line that the next output replaces.
    pub fn progress(&self, done: usize, all: usize) {
        self.overwrite(&if done < all {
            format!("running: {done} of {all} done")
        } else {
            String::new()
        });
    }

    fn overwrite(&self, text: &str) {
        if self.is_interactive {
            _ = write!(io::stdout(), "{CLEAR_LINE}{text}");
            _ = io::stdout().flush();
        }
    }

    pub fn suite(&self, suite: &Suite) {
        self.overwrite("");
        let totals = Totals::of([suite]);
        let status = match totals {
            Totals { failed: 1.., .. } => Status::Failed,
            Totals { passed: 1.., .. } => Status::Passed,
            _ => Status::Skipped,
        };
        print(&format!(
            "{} {} ({})",
            self.mark(status),
            one_line(&suite.name),
            self.counts(totals)
        ));
        for case in &suite.cases {
            if self.verbose || case.status() == Status::Failed || !case.console.is_empty() {
                print(&format!("  {} {}", self.mark(case.status()), one_line(&case.name)));
            }
            for line in &case.console {
                print(
                    &self.paint(
                        DIM,
                        &format!("    │ {}", printable(line).replace('\n', "\n    │ ")),
                    ),
                );
            }
        }
    }

    pub fn summary(&self, suites: &[Suite], totals: Totals) {
        let cases =
            || suites.iter().flat_map(|suite| suite.cases.iter().map(move |case| (suite, case)));
        let mut seen = FxHashSet::default();
        for warning in cases().flat_map(|(_, case)| &case.warnings) {
            if seen.insert((warning.location(), warning.message())) {
                print("");
                self.problem(Severity::Warning, warning);
            }
        }
        seen.clear();
        for (suite, case) in cases().filter(|(_, case)| case.status() == Status::Failed) {
            let (file, name) = (one_line(&suite.name), one_line(&case.name));
            print(&format!("\n{} {file} > {name}", self.paint(RED, "FAIL")));
            for error in &case.errors {
                if seen.insert((error.location(), error.message())) {
                    self.problem(Severity::Error, error);
                } else {
                    let summary = error.to_string();
                    print(&format!(
                        "  as above: {}",
                        printable(summary.lines().next().unwrap_or_default())
                    ));
                }
            }
        }
        print("");
        super::loaded(suites).iter().for_each(|pack| print(&pack.to_string()));
        print(&format!("Tests: {} in {} ms", self.counts(totals), totals.duration.as_millis()));
    }

    fn problem(&self, severity: Severity, problem: &Error) {
        print(render(severity, problem, self.colour).trim_end());
    }

    fn counts(&self, Totals { passed, failed, skipped, .. }: Totals) -> String {
        let parts =
            [(failed, "failed", RED), (passed, "passed", GREEN), (skipped, "skipped", YELLOW)];
        let shown = parts.into_iter().filter(|(count, ..)| *count > 0);
        let shown: Vec<_> = shown
            .map(|(count, word, colour)| self.paint(colour, &format!("{count} {word}")))
            .collect();
        if shown.is_empty() { "none".to_owned() } else { shown.join(", ") }
    }

    fn mark(&self, status: Status) -> String {
        match status {
            Status::Passed => self.paint(GREEN, "✓"),
            Status::Failed => self.paint(RED, "×"),
            Status::Skipped => self.paint(YELLOW, "-"),
        }
    }

    fn paint(&self, code: u8, text: &str) -> String {
        if self.colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }
}

fn one_line(name: &str) -> String {
    printable(name).replace('\n', "\\n")
}
