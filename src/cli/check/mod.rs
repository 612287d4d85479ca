//! `beforehand check`.

mod reading;
mod running;
mod words;

use std::io;
use std::num::NonZero;
use std::time::Duration;

use clap::Args;
use miette::Severity;
use rustc_hash::FxHashMap;
use serde_json::json;

use self::reading::Finding;
use super::Exit;
use super::loaded::Loaded;
use super::options::{Loading, Packs};
use super::output::{Format, Output, print, printable, problem_json, render, wants_colour};
use crate::{Error, ErrorKind};

/// Find privilege errors, late writes, uncaught errors and hangs, with no tests and no set-up
#[derive(Args)]
#[command(
    after_help = "Examples:\n  beforehand check my_pack\n  beforehand check addon.mcaddon --format json\n  \
                  beforehand check BP --entry code/start.ts --strict"
)]
pub(super) struct Check {
    #[command(flatten)]
    packs: Packs,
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// Our gap, not the author's.
    NotChecked,
    Warning,
    Problem,
}

/// A finding, and whether each half came upon it.
struct Merged {
    finding: Finding,
    by_reading: bool,
    by_running: bool,
    is_note: bool,
}

impl Check {
    pub fn execute(self) -> Exit {
        self.check().unwrap_or_else(|error| Output::new(self.format).refuse(&error))
    }

    fn check(&self) -> Result<Exit, Error> {
        let packs = self.packs.open(&self.loading)?;
        let mut read = Vec::new();
        for pack in &packs {
            read.extend(reading::findings(pack)?);
        }
        read.retain(|found| !(self.hosted && found.error.kind() == ErrorKind::Import));
        let hang = Duration::from_millis(self.timeout.get().into());
        let run = running::run(&packs, self.loading.engine(), self.loading.seed, hang);
        let merged = merge(read, run.findings, &run.notes);
        merged.iter().for_each(|found| self.show(found));
        let [problems, warnings, unchecked] =
            [Weight::Problem, Weight::Warning, Weight::NotChecked]
                .map(|weight| merged.iter().filter(|found| found.weight() == weight).count());
        let (events, commands) = (run.events, run.commands);
        let loaded: Vec<_> = packs.iter().map(Loaded::of).collect();
        if self.format == Format::Text {
            loaded.iter().for_each(|pack| print(&pack.to_string()));
        }
        print(&match self.format {
            Format::Json => json!({
                "kind": "summary", "problems": problems, "warnings": warnings, "unchecked": unchecked,
                "events": events, "commands": commands, "packs": loaded,
            })
            .to_string(),
            Format::Text => format!(
                "{}, {}, {unchecked} not checked; tried {} and {}",
                counted(problems, "problem"),
                counted(warnings, "warning"),
                counted(events, "before-event"),
                counted(commands, "command"),
            ),
        });
        Ok(if problems > 0 || (self.strict && unchecked > 0) { Exit::Failed } else { Exit::Clean })
    }

    fn show(&self, found: &Merged) {
        let Finding { error, event } = &found.finding;
        let severity =
            if found.weight() == Weight::Problem { Severity::Error } else { Severity::Warning };
        let halves = [("reading", found.by_reading), ("running", found.by_running)];
        let halves: Vec<_> =
            halves.into_iter().filter_map(|(half, has)| has.then_some(half)).collect();
        match (self.format, found.weight()) {
            (Format::Json, weight) => {
                let mut line = problem_json(severity, error);
                if weight == Weight::NotChecked {
                    line["kind"] = "unchecked".into();
                }
                line["event"] = event.as_deref().into();
                line["foundBy"] = halves.into();
                line["callers"] = error.callers().iter().map(ToString::to_string).collect();
                print(&line.to_string());
            }
            (Format::Text, Weight::NotChecked) => {
                print(&printable(&format!("not checked: {error}")))
            }
            (Format::Text, _) => {
                let event = event.as_ref().map(|event| format!("{event}: ")).unwrap_or_default();
                print(&printable(&format!("{event}found by {}", halves.join(" and "))));
                print(&render(severity, error, wants_colour(&io::stdout())));
            }
        }
    }
}

impl Merged {
    fn weight(&self) -> Weight {
        match self.finding.error.kind() {
            ErrorKind::Unmodelled => Weight::NotChecked,
            ErrorKind::Compatibility | ErrorKind::Slow if !self.by_reading => Weight::Warning,
            _ if self.is_note => Weight::Warning,
            _ => Weight::Problem,
        }
    }
}

/// One finding for each line and kind, in the words of the first, with the problems last.
fn merge(read: Vec<Finding>, ran: Vec<Finding>, notes: &[Error]) -> Vec<Merged> {
    let mut merged = FxHashMap::default();
    let all = read
        .into_iter()
        .map(|found| (found, true))
        .chain(ran.into_iter().map(|found| (found, false)));
    for (finding, by_reading) in all {
        let error = &finding.error;
        let place = error
            .location()
            .map(|at| (at.file.clone(), at.line))
            .ok_or_else(|| error.message().to_owned());
        let is_note = notes.iter().any(|note| note.message() == error.message());
        let entry = merged.entry((place, error.kind())).or_insert(Merged {
            finding,
            by_reading,
            by_running: false,
            is_note,
        });
        entry.by_running |= !by_reading;
    }
    let mut merged: Vec<_> = merged.into_iter().collect();
    merged
        .sort_by_cached_key(|((place, kind), found)| (found.weight(), place.clone(), *kind as u8));
    merged.into_iter().map(|(_, found)| found).collect()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
