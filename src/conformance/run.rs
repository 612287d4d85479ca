//! Plays one case, and judges what it printed.

use std::time::{Duration, Instant};

use super::{Case, CaseResult, Finding, Host, Transcript, session};
use crate::{Bridge, Builder, Engine, Error, ErrorKind, Report};

/// A case that asks for a restart in every session would never end.
const MAX_SESSIONS: usize = 8;

impl Case {
    /// Runs the case on `host`, which is to be an empty world, for 60 ticks after its last restart.
    pub fn run(&self, host: &mut impl Host, engine: Engine) -> CaseResult {
        self.run_on(host, || Bridge::builder().engine(engine))
    }

    pub(crate) fn run_on(&self, host: &mut impl Host, builder: impl Fn() -> Builder) -> CaseResult {
        let started = Instant::now();
        let finding = match self.missing_part(host) {
            Some(part) => Finding::Skipped(part.to_owned()),
            None => {
                let (printed, errors) = session::split(self.play(host, builder));
                self.finding(self.judge(&printed, errors))
            }
        };
        CaseResult { case: self.clone(), finding, duration: started.elapsed() }
    }

    /// What it means for the suite that the case passed, or failed with these errors.
    pub(crate) fn finding(&self, verdict: Result<(), Vec<Error>>) -> Finding {
        match (verdict, self.is_known_to_fail) {
            (Ok(()), false) => Finding::Passed,
            (Ok(()), true) => Finding::UnexpectedPass,
            (Err(errors), _) if let Some(part) = errors.iter().find_map(lacked_part) => {
                Finding::Skipped(part)
            }
            (Err(errors), false) => Finding::Failed(errors),
            (Err(errors), true) => Finding::KnownFailure(errors),
        }
    }

    /// Judges the case by all of its [sessions](Self::run_session), in order.
    pub fn judge_sessions(&self, sessions: &[Transcript]) -> CaseResult {
        let printed: Vec<_> = sessions.iter().flat_map(|it| it.printed.clone()).collect();
        let errors = sessions.iter().flat_map(|it| &it.errors);
        let errors = errors.map(|text| Error::new(ErrorKind::Uncaught, text)).collect();
        let finding = self.finding(self.judge(&printed, errors));
        CaseResult { case: self.clone(), finding, duration: Duration::ZERO }
    }

    fn play(&self, host: &mut impl Host, builder: impl Fn() -> Builder) -> Vec<Report> {
        let mut reports = Vec::new();
        for _ in 0..MAX_SESSIONS {
            let (reported, asks_for_restart) = self.session(host, builder());
            reports.extend(reported);
            if !asks_for_restart {
                return reports;
            }
            if let Err(error) = self.catalog().and_then(|catalog| host.restart(&catalog)) {
                reports.push(Report::Error(error));
                return reports;
            }
        }
        let message = format!("the case has asked for {MAX_SESSIONS} restarts");
        reports.push(Report::Error(Error::new(ErrorKind::Input, message)));
        reports
    }

    fn judge(&self, printed: &[String], mut errors: Vec<Error>) -> Result<(), Vec<Error>> {
        let mut faults = Vec::from_iter(self.first_difference(printed));
        if self.expects_error && errors.is_empty() {
            faults.push(self.failure("an error was expected, and none came".to_owned(), 1));
        }
        // No script can be blamed for a failure of the engine or the runner.
        errors.retain(|error| {
            !self.expects_error || matches!(error.kind(), ErrorKind::Engine | ErrorKind::Input)
        });
        faults.append(&mut errors);
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    fn first_difference(&self, printed: &[String]) -> Option<Error> {
        let pairs = self.expected.iter().zip(printed);
        let index = pairs.take_while(|((_, wanted), got)| wanted == *got).count();
        let message = match (self.expected.get(index), printed.get(index)) {
            (None, None) => return None,
            (Some((_, wanted)), Some(got)) => {
                format!("expected {wanted:?}, but it printed {got:?}")
            }
            (Some((_, wanted)), None) => format!("expected {wanted:?}, but it printed no more"),
            (None, Some(got)) => format!("expected no more, but it printed {got:?}"),
        };
        let (line, _) = self.expected.get(index).or(self.expected.last())?;
        let error = self.failure(message, *line);
        Some(match self.sources() {
            [] => error,
            [source, ..] => error.with_hint(format!("{}: {source}", self.standing().name())),
        })
    }
}

/// What the host turned out to lack, such as `Blocks::sign`, though the case did not list it.
fn lacked_part(error: &Error) -> Option<String> {
    let (_, rest) = error.message().split_once("the host does not implement `")?;
    let (part, _) = rest.split_once('`').filter(|_| error.kind() == ErrorKind::Unmodelled)?;
    Some(part.to_owned())
}
