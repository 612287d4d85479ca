//! What a check has found: one finding for each cause, the most harmful first.

use std::path::PathBuf;
use std::sync::Arc;

use super::play::Step;
use super::reading;
use crate::{Error, ErrorKind, Location};

/// A line longer than this is minified, so it holds many causes.
const LONGEST_WRITTEN_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Problem,
    Warning,
    /// Our gap, not the author's.
    NotChecked,
}

/// What tells one fault from another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    /// A hang, or another trip, in this pack. The line at which it is stopped is a matter of chance.
    Trip(ErrorKind, Option<String>),
    /// The rejection of the form that is shown here, or of any form.
    FormRejected(Option<Location>),
    Line(ErrorKind, Location),
    Message(String, Option<Location>),
}

impl Cause {
    pub fn of(error: &Error) -> Self {
        let (kind, message) = (error.kind(), error.message());
        match error.location().cloned() {
            _ if message.starts_with("[Watchdog]") && kind != ErrorKind::Slow => {
                Self::Trip(kind, error.pack().map(str::to_owned))
            }
            place if message.starts_with("FormRejectError") => Self::FormRejected(place),
            Some(mut place) if kind != ErrorKind::Unmodelled && !place.file.ends_with(".json") => {
                let line =
                    error.source_text().and_then(|it| it.lines().nth(place.line as usize - 1));
                // Reading and the engine point at different parts of one call.
                if line.is_none_or(|line| line.len() <= LONGEST_WRITTEN_LINE) {
                    place.column = 1;
                }
                Self::Line(kind, place)
            }
            place => Self::Message(message.to_owned(), place),
        }
    }

    /// Forms whose rejection is not handled are one habit, however many there are.
    pub fn or_its_family(self) -> Self {
        if let Self::FormRejected(_) = self { Self::FormRejected(None) } else { self }
    }

    pub fn stops_the_pack(&self) -> bool {
        matches!(self, Self::Trip(..))
    }
}

#[derive(Clone)]
pub(super) struct Finding {
    pub error: Error,
    pub weight: Weight,
    /// The event whose callback reaches it, if reading found it.
    pub event: Option<Arc<str>>,
    pub by_reading: bool,
    pub by_play: bool,
    /// What leads to it in a new world.
    pub steps: Option<Vec<Step>>,
    pub notes: Vec<String>,
    /// The other places of the same habit.
    pub elsewhere: Vec<Location>,
    /// The test that was written for it.
    pub test: Option<PathBuf>,
}

impl Finding {
    pub fn new(error: Error, weight: Weight) -> Self {
        Self {
            weight: if error.kind() == ErrorKind::Unmodelled { Weight::NotChecked } else { weight },
            error,
            event: None,
            by_reading: false,
            by_play: false,
            steps: None,
            notes: Vec::new(),
            elsewhere: Vec::new(),
            test: None,
        }
    }

    pub fn read(found: reading::Finding) -> Self {
        let weight = if found.is_harmless { Weight::Warning } else { Weight::Problem };
        Self { event: found.event, by_reading: true, ..Self::new(found.error, weight) }
    }

    /// `is_warning` says how the bridge reported it.
    pub fn played(error: Error, is_warning: bool) -> Self {
        let is_misuse = matches!(error.kind(), ErrorKind::Privilege | ErrorKind::LateWrite);
        let only_logs = matches!(Cause::of(&error), Cause::FormRejected(_));
        let weight =
            if (is_warning && !is_misuse) || only_logs { Weight::Warning } else { Weight::Problem };
        Self { by_play: true, ..Self::new(error, weight) }
    }

    /// Whether it is a script's fault, which a test can show.
    pub fn has_steps(&self) -> bool {
        let is_in_json = self.error.location().is_some_and(|at| at.file.ends_with(".json"));
        let is_rejection = matches!(Cause::of(&self.error), Cause::FormRejected(_));
        (self.weight == Weight::Problem && !is_in_json) || is_rejection
    }

    pub fn also_at(&mut self, other: &Error) {
        if let Cause::FormRejected(Some(place)) = Cause::of(other)
            && self.error.location() != Some(&place)
            && !self.elsewhere.contains(&place)
        {
            self.elsewhere.push(place);
        }
    }

    /// Lower is worse.
    fn harm(&self) -> u8 {
        let is_stale = self.error.message().starts_with("InvalidEntityError");
        match self.error.kind() {
            ErrorKind::Input | ErrorKind::Syntax | ErrorKind::Import => 0,
            _ if self.steps.as_ref().is_some_and(Vec::is_empty) => 1,
            _ if Cause::of(&self.error).stops_the_pack() => 2,
            ErrorKind::Privilege | ErrorKind::LateWrite => 3,
            _ if is_stale => 5,
            _ => 4,
        }
    }
}

/// Joins what both halves found. Reading words a fault better, and play has its steps.
pub(super) fn merge(read: Vec<reading::Finding>, played: Vec<Finding>) -> Vec<Finding> {
    let mut all = Vec::<Finding>::new();
    let mut by_place = rustc_hash::FxHashMap::default();
    for finding in read.into_iter().map(Finding::read).chain(played) {
        // The use of a name that does not exist ends in an uncaught error.
        let cause = match Cause::of(&finding.error) {
            Cause::Line(ErrorKind::Compatibility, place) => Cause::Line(ErrorKind::Uncaught, place),
            cause => cause,
        };
        let index = *by_place.entry(cause).or_insert(all.len());
        match all.get_mut(index) {
            Some(known) if finding.by_play => {
                let weight = known.weight.min(finding.weight);
                let (error, event, by_reading) =
                    (known.error.clone(), known.event.take(), known.by_reading);
                *known = Finding { error, event, weight, by_reading, ..finding };
            }
            Some(_) => {}
            None => all.push(finding),
        }
    }
    all.sort_by_cached_key(|it| {
        let place = it.error.location().map(|at| (at.file.clone(), at.line, at.column));
        (it.weight, it.harm(), !it.by_play, place)
    });
    all
}
