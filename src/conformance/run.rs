//! Plays one case, and judges what it printed.

use std::sync::mpsc;
use std::time::Instant;

use super::host::Request;
use super::{Case, CaseResult, Finding, Host};
use crate::{Bridge, Builder, Engine, Error, ErrorKind, Report, Watchdog};

/// How long each case runs after loading.
const TICKS: u32 = 60;

impl Case {
    /// Runs the case on `host`, which is to be an empty world, for 60 ticks.
    pub fn run(&self, host: &mut impl Host, engine: Engine) -> CaseResult {
        self.run_on(host, Bridge::builder().engine(engine))
    }

    pub(crate) fn run_on(&self, host: &mut impl Host, builder: Builder) -> CaseResult {
        let started = Instant::now();
        let finding = match self.missing_part(host) {
            Some(part) => Finding::Skipped(part.to_owned()),
            None => self.finding(self.judge(self.play(host, builder))),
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

    fn play(&self, host: &mut impl Host, builder: Builder) -> Vec<Report> {
        let (sender, reports) = mpsc::channel();
        let builder = builder.watchdog(Watchdog::game()).seed(0);
        let mut bridge = builder.on_report(move |report| _ = sender.send(report)).build();
        host.prepare(&mut bridge);
        let fault = self.drive(host, &mut bridge).err().map(Report::Error);
        reports.try_iter().chain(fault).collect()
    }

    fn drive(&self, host: &mut impl Host, bridge: &mut Bridge) -> Result<(), Error> {
        let mut cursor = bridge.pipeline().log().cursor();
        bridge.load(host, [self.pack.clone()])?;
        for _ in 0..TICKS {
            let logged = bridge.pipeline().log().read(&mut cursor);
            for request in logged.filter_map(Request::logged_in).collect::<Vec<_>>() {
                request?.perform(host, bridge)?;
            }
            host.tick(bridge);
        }
        bridge.shutdown(host);
        Ok(())
    }

    fn judge(&self, reports: Vec<Report>) -> Result<(), Vec<Error>> {
        let (mut printed, mut errors) = (Vec::new(), Vec::new());
        for report in reports {
            match report {
                Report::Console { text, .. } => printed.extend(text.split('\n').map(str::to_owned)),
                Report::Error(error) => errors.push(error),
                _ => {}
            }
        }
        let mut faults = Vec::from_iter(self.first_difference(&printed));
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
