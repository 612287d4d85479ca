//! One run of a server, from its start to its stop. A case that asks for a restart has several.

use std::sync::mpsc;

use serde::{Deserialize, Serialize};

use super::host::Request;
use super::{Case, Host};
use crate::{Bridge, Builder, Engine, Error, Report, Watchdog};

/// How long a session lasts after loading, unless the case asks for a restart.
const TICKS: u32 = 60;

/// What came of one [session](Case::run_session). `serde` can carry it from one process to another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Transcript {
    pub(super) printed: Vec<String>,
    pub(super) errors: Vec<String>,
    asks_for_restart: bool,
}

impl Transcript {
    /// Whether the case goes on in another session, on the world as this one has left it.
    pub fn asks_for_restart(&self) -> bool {
        self.asks_for_restart
    }
}

/// The lines that were printed, and the errors.
pub(super) fn split(reports: Vec<Report>) -> (Vec<String>, Vec<Error>) {
    let (mut printed, mut errors) = (Vec::new(), Vec::new());
    for report in reports {
        match report {
            Report::Console { text, .. } => printed.extend(text.split('\n').map(str::to_owned)),
            Report::Error(error) => errors.push(error),
            _ => {}
        }
    }
    (printed, errors)
}

impl Case {
    /// Runs the case until it ends or asks for a restart, and shuts it down. This lets a host restart
    /// its whole process between sessions; [`judge_sessions`](Self::judge_sessions) then decides.
    pub fn run_session(&self, host: &mut impl Host, engine: Engine) -> Transcript {
        let (reports, asks_for_restart) = self.session(host, Bridge::builder().engine(engine));
        let (printed, errors) = split(reports);
        Transcript {
            printed,
            errors: errors.iter().map(Error::to_string).collect(),
            asks_for_restart,
        }
    }

    /// What was reported, and whether the case has asked for a restart.
    pub(super) fn session(&self, host: &mut impl Host, builder: Builder) -> (Vec<Report>, bool) {
        let (sender, reports) = mpsc::channel();
        let builder = builder.watchdog(Watchdog::game()).seed(0);
        let mut bridge = builder.on_report(move |report| _ = sender.send(report)).build();
        host.prepare(&mut bridge);
        let ended = self.drive(host, &mut bridge);
        let asks_for_restart = matches!(ended, Ok(true));
        (reports.try_iter().chain(ended.err().map(Report::Error)).collect(), asks_for_restart)
    }

    fn drive(&self, host: &mut impl Host, bridge: &mut Bridge) -> Result<bool, Error> {
        let (mut cursor, mut asks_for_restart) = (bridge.pipeline().log().cursor(), false);
        bridge.load(host, self.packs())?;
        for _ in 0..TICKS {
            let logged = bridge.pipeline().log().read(&mut cursor);
            for request in logged.filter_map(Request::logged_in).collect::<Vec<_>>() {
                let request = request?;
                asks_for_restart |= matches!(request, Request::Restart {});
                request.perform(host, bridge)?;
            }
            if asks_for_restart {
                break;
            }
            host.tick(bridge);
        }
        bridge.shutdown(host);
        Ok(asks_for_restart)
    }
}
