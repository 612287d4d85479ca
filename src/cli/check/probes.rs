//! Gives probes their worlds, and judges what went wrong in them.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::reading::Finding;
use super::{Identity, identity};
use crate::cli::hard_stop::supervise;
use crate::cli::parallel;
use crate::cli::results::Case;
use crate::cli::test::case::{Conditions, Declared, Evaluation};
use crate::{Error, ErrorKind, Pack};

pub(super) const PROBES_NAME: &str = "beforehand check";

#[derive(Clone)]
pub(super) struct Probes {
    pub conditions: Conditions,
    pub packs: Arc<[Pack]>,
    /// The last has the players leave, to make way for another probe in the same world.
    pub tests: Arc<[Declared]>,
}

impl Probes {
    /// Runs `chosen` on every core, with at most `sharing` in one world, and adds to `found`.
    pub fn run(
        &self,
        chosen: Range<usize>,
        sharing: usize,
        found: &mut Vec<Finding>,
    ) -> Result<(), Error> {
        let known: FxHashSet<_> = found.iter().map(identity).collect();
        let run = |group: usize| {
            let start = chosen.start + group * sharing;
            self.run_group(start..chosen.end.min(start + sharing), &known)
        };
        parallel::in_order(chosen.len().div_ceil(sharing), None, run, |more| found.extend(more))
    }

    /// Only the first probe of a world is believed: a later one that finds something new is run
    /// again, as the first of the next. So no finding comes of what another probe left behind.
    fn run_group(&self, mut rest: Range<usize>, known: &FxHashSet<Identity>) -> Vec<Finding> {
        let mut found = Vec::new();
        while rest.len() > 1 {
            let known = known.iter().cloned().chain(found.iter().map(identity)).collect();
            let (own, range) = (self.clone(), rest.clone());
            // It is not known which probe got stuck, so each is then run alone.
            let Ok((first, count)) = supervise(move || Ok(own.share_a_world(range, &known))) else {
                break;
            };
            found.extend(first);
            rest.start += count;
        }
        let alone = self.conditions.run(&self.packs, &self.tests, &Vec::from_iter(rest));
        found.extend(alone.into_iter().flat_map(findings));
        found
    }

    /// Runs probes until one finds something new. Gives the first's findings, and how many are done.
    fn share_a_world(
        &self,
        chosen: Range<usize>,
        known: &FxHashSet<Identity>,
    ) -> (Vec<Finding>, usize) {
        let mut world = Evaluation::new(&self.conditions, None);
        let mut run = |index: usize| findings(world.run(&self.packs, &self.tests[index]));
        let is_old = |found: &[Finding]| {
            found.iter().all(|one| !stops_a_pack(one) && known.contains(&identity(one)))
        };
        let first = run(chosen.start);
        if !is_old(&first) {
            return (first, 1);
        }
        // What else the leaving brings about, such as the rejection of an open form, is no probe's.
        let is_done = |&index: &usize| {
            !run(self.tests.len() - 1).iter().any(stops_a_pack) && is_old(&run(index))
        };
        (first, 1 + chosen.skip(1).take_while(is_done).count())
    }
}

fn stops_a_pack(Finding { error, .. }: &Finding) -> bool {
    matches!(
        error.kind(),
        ErrorKind::Hang | ErrorKind::Memory | ErrorKind::Stack | ErrorKind::Limit
    )
}

/// What went wrong in a probe, less what the probe itself may have caused.
pub(super) fn findings(case: Case) -> Vec<Finding> {
    // Those players have the packs' tags without whatever the packs set along with them.
    let tagged = case.name.strip_suffix(" > tagged");
    let (is_contrived, event) = (tagged.is_some(), Arc::<str>::from(tagged.unwrap_or(&case.name)));
    let is_ours = |error: &Error| {
        error.pack() == Some(PROBES_NAME)
            || error.location().is_some_and(|at| at.file.starts_with(PROBES_NAME))
    };
    // Past an unmodelled member, a script is in a state that the game would not leave it in.
    let mut is_sound = !is_contrived
        && case.warnings.iter().all(|warning| warning.kind() != ErrorKind::Unmodelled);
    let mut found = Vec::new();
    for error in case.errors.into_iter().chain(case.warnings) {
        let error = match error.kind() {
            _ if is_ours(&error) && is_contrived => continue,
            _ if is_ours(&error) => {
                Error::new(ErrorKind::Unmodelled, format!("{event}: {}", error.message()))
            }
            ErrorKind::Uncaught if !is_sound => continue,
            _ => error,
        };
        is_sound &= error.kind() != ErrorKind::Unmodelled;
        found.push(Finding { error, event: Some(event.clone()) });
    }
    found
}
