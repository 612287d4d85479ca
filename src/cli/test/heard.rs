//! What a bridge reports during a test, and which of that fails it.

use crate::cli::results::Case;
use crate::limits::MAX_TEST_REPORTS;
use crate::{Error, ErrorKind, Level, Report};

#[derive(Default)]
pub(super) struct Heard {
    /// Each distinct one, and whether it is an error rather than a warning.
    problems: Vec<(Error, bool)>,
    /// The messages that `expectError` has matched.
    pub forgiven: Vec<String>,
    pub has_too_many: bool,
    console: Vec<String>,
}

fn is_same(a: &Error, b: &Error) -> bool {
    a.location() == b.location() && a.message() == b.message()
}

/// Whether a warning is about what a script did, rather than about the pack's files.
fn is_misuse(warning: &Error) -> bool {
    matches!(warning.kind(), ErrorKind::Privilege | ErrorKind::LateWrite)
}

impl Heard {
    /// The messages that `expectError` can match.
    pub fn faults(&self) -> Vec<String> {
        let faults =
            self.problems.iter().filter(|(problem, is_error)| *is_error || is_misuse(problem));
        faults.map(|(problem, _)| problem.message().to_owned()).collect()
    }

    pub fn add(&mut self, report: Report) {
        let (problem, is_error) = match report {
            Report::Error(error) => (error, true),
            Report::Warning(warning) => (warning, false),
            Report::Console { level, text, .. } if self.console.len() <= MAX_TEST_REPORTS => {
                return self.console.push(match level {
                    _ if self.console.len() == MAX_TEST_REPORTS => "… and more".to_owned(),
                    Level::Log | Level::Info => text,
                    _ => format!("{}: {text}", level.name()),
                });
            }
            _ => return,
        };
        self.has_too_many |= self.problems.len() == MAX_TEST_REPORTS;
        let is_known =
            |(known, was_error): &(Error, bool)| *was_error == is_error && is_same(known, &problem);
        if !self.has_too_many && !self.problems.iter().any(is_known) {
            self.problems.push((problem, is_error));
        }
    }

    pub fn into_last_error(self) -> Option<Error> {
        self.problems.into_iter().rfind(|(_, is_error)| *is_error).map(|(error, _)| error)
    }

    /// The result of a test that itself threw `failures`. If `strict`, misuse fails it too.
    pub fn into_case(self, name: &str, failures: Vec<Error>, strict: bool) -> Case {
        let Self { mut problems, forgiven, console, .. } = self;
        problems
            .retain(|(problem, _)| !forgiven.iter().any(|message| message == problem.message()));
        let mut case = Case { name: name.to_owned(), console, ..Case::default() };
        for (problem, is_error) in problems {
            let fails = is_error || (strict && is_misuse(&problem));
            if fails { &mut case.errors } else { &mut case.warnings }.push(problem);
        }
        // These come last, since a listener's error is often why an assertion fails.
        for failure in failures {
            if !case.errors.iter().any(|known| is_same(known, &failure)) {
                case.errors.push(failure);
            }
        }
        case
    }
}
