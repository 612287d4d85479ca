//! Finds the fewest steps that still lead to a fault, by playing parts of them in new worlds.

use std::sync::{Arc, Mutex};

use super::kinds::{SKIP, WAIT};
use super::planner::Played;
use super::scene::Scene;
use super::stage::{Director, Fault, Record, Stage};
use super::step::{Move, Needs, Player, Step};
use crate::cli::check::findings::Cause;
use crate::{Error, ErrorKind};

/// A skip of at most this many ticks is played out in full before a finding is reported.
const LONGEST_REAL_WAIT: u64 = 400;

struct Replay {
    steps: std::vec::IntoIter<Step>,
    goal: Cause,
}

impl Director for Replay {
    fn next(&mut self, _: &Scene, record: &Record) -> Option<Step> {
        let is_done = record.faults.iter().any(|fault| Cause::of(&fault.error) == self.goal);
        self.steps.next().filter(|_| !is_done)
    }
}

/// A fault, with steps that lead to it in a new world.
#[derive(Clone)]
pub(super) struct Shrunk {
    pub error: Error,
    pub steps: Move,
    /// The first member without a model that the same pack used on the way.
    pub gap: Option<Error>,
    /// False if the budget ran out first.
    pub is_shortest: bool,
    /// Whether it goes away when the ticks that play skipped are run one by one.
    pub needs_skipping: bool,
    /// Parts of the steps that are still to be tried.
    guesses: Vec<Move>,
}

impl Shrunk {
    fn of(record: &Record, fault: &Fault) -> Self {
        let is_gap = |other: &&Fault| {
            other.error.kind() == ErrorKind::Unmodelled
                && !other.is_warning
                && other.after <= fault.after
                && other.error.pack() == fault.error.pack()
        };
        Self {
            error: fault.error.clone(),
            steps: record.steps[..fault.after].to_vec(),
            gap: record.faults.iter().find(is_gap).map(|gap| gap.error.clone()),
            is_shortest: false,
            needs_skipping: false,
            guesses: Vec::new(),
        }
    }
}

pub(super) struct Shrinker {
    pub stage: Stage,
    /// In steps.
    pub budget: usize,
    /// What starting a world counts as.
    pub load_cost: usize,
}

impl Shrinker {
    /// Tries the last move alone, which is enough for most faults.
    pub fn first_try(&mut self, record: &Record, moves: &[Played], fault: &Fault) -> Shrunk {
        let full = Shrunk::of(record, fault);
        if full.steps.is_empty() {
            return Shrunk { is_shortest: true, ..full };
        }
        let guesses = guesses(&full, moves);
        let Some(mut best) = self.replay(guesses[0].clone(), &full.error) else {
            return Shrunk { guesses: guesses[1..].to_vec(), ..full };
        };
        self.remove_steps(&mut best);
        best
    }

    /// Goes on from the [first try](Self::first_try), as far as the budget allows.
    pub fn finish(mut self, mut best: Shrunk) -> Shrunk {
        for guess in std::mem::take(&mut best.guesses) {
            if self.budget > 0
                && let Some(found) = self.replay(guess, &best.error)
            {
                best = found;
                break;
            }
        }
        if !best.is_shortest {
            self.remove_steps(&mut best);
        }
        self.wait_for_real(&mut best);
        best
    }

    fn replay(&mut self, mut steps: Move, error: &Error) -> Option<Shrunk> {
        // An interval may come round at another tick than it did.
        steps.push(WAIT.with(Player::Alex, &["20"]));
        let goal = Cause::of(error);
        let director = Replay { steps: steps.into_iter(), goal: goal.clone() };
        let record = self.stage.perform(Arc::new(Mutex::new(director)));
        self.budget = self.budget.saturating_sub(self.load_cost + record.steps.len() + record.work);
        let fault = record.faults.iter().find(|fault| Cause::of(&fault.error) == goal)?;
        Some(Shrunk::of(&record, fault))
    }

    /// Tries without each half of the steps, then each quarter, and so on down to each step.
    fn remove_steps(&mut self, best: &mut Shrunk) {
        let mut size = best.steps.len();
        while size > 1 {
            size = if best.steps.len() > 8 { size.min(best.steps.len()).div_ceil(2) } else { 1 };
            // The last steps are nearly always needed, so they go only one at a time.
            let kept = if size > 1 { 3 } else { 0 };
            let mut start = 0;
            while start + kept < best.steps.len() {
                let mut steps = best.steps.clone();
                let end = (steps.len() - kept).min(start + size);
                let removed: Vec<_> = steps.drain(start..end).collect();
                if is_needed(&removed, &steps[start..]) {
                    start += size;
                    continue;
                }
                if self.budget == 0 {
                    return;
                }
                match self.replay(steps, &best.error) {
                    Some(found) if found.steps.len() < best.steps.len() => *best = found,
                    _ => start += size,
                }
            }
        }
        best.is_shortest = true;
    }

    fn wait_for_real(&mut self, best: &mut Shrunk) {
        let is_short = |step: &Step| {
            *step.kind == SKIP
                && step.values[0].parse().is_ok_and(|it: u64| it <= LONGEST_REAL_WAIT)
        };
        if !(1..=4).contains(&best.steps.iter().filter(|step| is_short(step)).count()) {
            return;
        }
        let real = |step: &Step| match is_short(step) {
            true => Step { kind: &WAIT, ..step.clone() },
            false => step.clone(),
        };
        match self.replay(best.steps.iter().map(real).collect(), &best.error) {
            Some(found) => *best = Shrunk { is_shortest: best.is_shortest, ..found },
            None => best.needs_skipping = true,
        }
    }
}

/// Whether the next step cannot do without `removed`, which is its join or what opens its form.
fn is_needed(removed: &[Step], after: &[Step]) -> bool {
    match (removed, after.first()) {
        ([step], Some(next)) if step.player == next.player => match next.kind.needs {
            Needs::Nobody => false,
            Needs::Form => step.kind.needs != Needs::Nobody,
            _ => step.kind.needs == Needs::Absent,
        },
        _ => false,
    }
}

/// Parts of the steps that are likely to be enough, shortest first. Each ends with the last move.
fn guesses(full: &Shrunk, moves: &[Played]) -> Vec<Move> {
    let moves = &moves[..moves.partition_point(|it| it.start < full.steps.len()).max(1)];
    let stack = || full.error.location().into_iter().chain(full.error.callers());
    let is_related = |played: &Played| stack().any(|at| played.modules.contains(&at.file));
    let last = moves.len() - 1;
    let those = |is_kept: &dyn Fn(usize, &Played) -> bool| -> Move {
        let end = |index: usize| moves.get(index + 1).map_or(full.steps.len(), |next| next.start);
        let kept =
            moves.iter().enumerate().filter(|&(index, it)| index == last || is_kept(index, it));
        kept.flat_map(|(index, it)| &full.steps[it.start..end(index)]).cloned().collect()
    };
    let mut guesses = vec![
        those(&|_, _| false),
        those(&|index, _| index == 0 || index + 1 == last),
        those(&|index, it| index == 0 || is_related(it)),
        those(&|index, _| index == 0 || index + 12 > last),
        those(&|index, it| index == 0 || !it.modules.is_empty()),
    ];
    guesses.dedup();
    guesses
}
