//! Finds faults by playing the packs.
//!
//! A few players take [steps](step) in one lasting world. Each step is a line of a test, so whatever
//! play finds can be written as one. The [planner] prefers moves like those that reached new code, and
//! learns its words from what the scripts compare the players' input with.

mod agenda;
mod hints;
mod ideas;
mod inputs;
mod kinds;
mod moves;
mod planner;
mod scene;
mod shrink;
mod stage;
mod step;
pub(super) mod test_file;
mod words;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustc_hash::FxHashMap;

use self::planner::{Planner, Played};
use self::shrink::{Shrinker, Shrunk};
use self::stage::{Fault, Record, Stage, lock};
pub(super) use self::step::{Step, sentences};
use super::callbacks::Callbacks;
use super::findings::{Cause, Finding, Weight};
use super::progress::Progress;
use crate::cli::parallel;
use crate::pack::coverage::Purpose;
use crate::{Engine, Error, ErrorKind, Pack};

/// A pack that is stopped, as by a hang, gets a new world, up to this many in all.
const MOST_WORLDS: usize = 3;
/// Starting a world takes about as long as one step for this much code.
const BYTES_PER_STEP: usize = 8 << 10;

pub(super) struct Settings {
    pub engine: Engine,
    pub seed: i64,
    pub hang: Duration,
    /// How many steps play may take. Shrinking gets up to three times as many.
    pub steps: usize,
    pub progress: Progress,
}

pub(super) struct Play {
    pub findings: Vec<Finding>,
    pub callbacks: Callbacks,
    pub steps: usize,
}

type World = (Record, Vec<Played>);

pub(super) fn play(packs: &[Pack], settings: &Settings) -> Result<Play, Error> {
    packs.iter().for_each(|pack| pack.record_coverage(Purpose::Play));
    let stage = Stage::new(packs, settings.engine, settings.seed, settings.hang)?;
    let planner = Planner::new(packs, settings.seed, settings.steps, settings.progress);
    let planner = Arc::new(Mutex::new(planner));
    let (mut worlds, mut findings) = (Vec::<World>::new(), Vec::new());
    loop {
        lock(&planner).open();
        let record = stage.perform(planner.clone());
        let played = std::mem::take(&mut lock(&planner).played);
        let was_stopped =
            record.faults.iter().any(|fault| Cause::of(&fault.error).stops_the_pack());
        let got_nowhere = played.len() == 1;
        worlds.push((record, played));
        if !was_stopped {
            break;
        }
        if got_nowhere || worlds.len() == MOST_WORLDS {
            let message = "play ended early, since a pack keeps being stopped";
            findings.push(Finding::played(Error::new(ErrorKind::Unmodelled, message), true));
            break;
        }
    }
    let callbacks = Callbacks::of(packs);
    findings.extend(explain(packs, &stage, &worlds, settings)?);
    Ok(Play { findings, callbacks, steps: lock(&planner).taken })
}

/// One finding for each cause. Those that a player brings about get their steps.
fn explain(
    packs: &[Pack],
    stage: &Stage,
    worlds: &[World],
    settings: &Settings,
) -> Result<Vec<Finding>, Error> {
    let (mut firsts, mut by_cause) =
        (Vec::<(&World, &Fault, Finding)>::new(), FxHashMap::default());
    for world in worlds {
        for fault in &world.0.faults {
            let index =
                *by_cause.entry(Cause::of(&fault.error).or_its_family()).or_insert(firsts.len());
            match firsts.get_mut(index) {
                Some((.., first)) => first.also_at(&fault.error),
                None => firsts.push((
                    world,
                    fault,
                    Finding::played(fault.error.clone(), fault.is_warning),
                )),
            }
        }
    }
    let (shrinkable, rest): (Vec<_>, Vec<_>) =
        firsts.into_iter().partition(|(.., it)| it.has_steps());
    let modules = packs.iter().filter_map(Pack::coverage).flat_map(|it| it.modules());
    let load_cost = 10 + modules.map(|module| module.code.len()).sum::<usize>() / BYTES_PER_STEP;
    let shrinker = |index: usize, budget: usize| {
        let is_slow = Cause::of(&shrinkable[index].1.error).stops_the_pack();
        // Each time that a hang is met again, it takes its time.
        let (stage, budget) =
            if is_slow { (stage.impatient(), budget / 16) } else { (stage.clone(), budget) };
        Shrinker { stage, budget, load_cost }
    };
    let (count, budget) = (shrinkable.len(), settings.steps);
    let first_try = |index: usize| {
        let ((record, moves), fault, _) = &shrinkable[index];
        shrinker(index, budget / count).first_try(record, moves, fault)
    };
    let (mut tried, mut findings) = (Vec::new(), Vec::new());
    settings.progress.show(format_args!("shortening the steps of {count} findings"));
    parallel::in_order(count, None, first_try, |shrunk| tried.push(shrunk))?;
    let unfinished = tried.iter().filter(|shrunk| !shrunk.is_shortest).count();
    let finish =
        |index| shrinker(index, 2 * budget / unfinished.max(2)).finish(tried[index].clone());
    parallel::in_order(count, None, finish, |shrunk| {
        findings.push(with_steps(shrinkable[findings.len()].2.clone(), shrunk));
        settings.progress.show(format_args!("shortening: finding {} of {count}", findings.len()));
    })?;
    findings.extend(rest.into_iter().map(|(.., finding)| finding));
    Ok(findings)
}

fn with_steps(mut finding: Finding, shrunk: Shrunk) -> Finding {
    let Shrunk { error, steps, gap, is_shortest, needs_skipping, .. } = shrunk;
    if !is_shortest {
        finding.notes.push("fewer steps may do; a larger --steps shortens them further".to_owned());
    }
    if needs_skipping {
        finding.weight = Weight::Warning;
        finding.notes.push("this happened only when play skipped ticks".to_owned());
    }
    if let Some(gap) = gap.filter(|_| error.kind() == ErrorKind::Uncaught) {
        finding.notes.push(format!("this may follow from something that was not checked: {gap}"));
    }
    Finding { error, steps: Some(steps), ..finding }
}
