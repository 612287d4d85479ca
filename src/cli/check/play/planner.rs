//! Chooses the steps of a play, and steers towards code that has not run yet.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::agenda::GroupId;
use super::hints::{self, Hint};
use super::ideas::{self, Ideas};
use super::kinds::{CLOSE, RELOAD, RESTART};
use super::scene::Scene;
use super::stage::{Director, Record};
use super::step::{Move, Needs, Player, Step};
use super::words::Words;
use super::{inputs, moves};
use crate::Pack;
use crate::cli::check::findings::Cause;
use crate::cli::check::progress::Progress;
use crate::host::Random;

/// One move in this many repeats an earlier one, in the state that the world has reached since.
const REPEAT_EVERY: usize = 5;
/// With nothing left on the agenda, play ends after this many steps that show nothing new.
const MOST_IDLE_STEPS: usize = 400;
/// Restarts divide the budget into this many parts, so that the packs have saved something by then.
const RESTARTS: usize = 4;
/// A move grows no longer than this by answers and waits.
const LONGEST_MOVE: usize = 24;

/// Where a move starts among the steps of a world, and the modules in which it reached new code.
pub(super) struct Played {
    pub start: usize,
    pub modules: FxHashSet<Arc<str>>,
}

/// The move under way.
#[derive(Default)]
struct Current {
    /// The steps that have been taken.
    steps: Move,
    rest: VecDeque<Step>,
    group: Option<GroupId>,
    is_opening: bool,
    /// Set once it is over, while what it changed is put back.
    is_undoing: bool,
    /// Whether it showed something new before the wait that it ends with.
    is_waiting_on_news: bool,
    /// The last task that was queued before its last step.
    last_task: u32,
}

pub(super) struct Planner {
    packs: Vec<Pack>,
    ideas: Ideas,
    random: Random,
    progress: Progress,
    pub budget: usize,
    pub taken: usize,
    /// The moves of this world.
    pub played: Vec<Played>,
    current: Current,
    hints: Vec<Hint>,
    has_new_words: bool,
    /// The moves that are worth repeating.
    repertoire: Vec<Move>,
    /// How many counters each pack had reached at the last look, and how many faults there were.
    reached: Vec<usize>,
    faults_seen: usize,
    causes: FxHashSet<Cause>,
    last_news: usize,
    restarts: usize,
}

impl Planner {
    pub fn new(packs: &[Pack], seed: i64, budget: usize, progress: Progress) -> Self {
        Self {
            packs: packs.to_vec(),
            ideas: Ideas::new(Words::of(packs)),
            random: Random::new(seed),
            progress,
            budget,
            taken: 0,
            played: Vec::new(),
            current: Current::default(),
            hints: Vec::new(),
            has_new_words: false,
            repertoire: Vec::new(),
            reached: vec![0; packs.len()],
            faults_seen: 0,
            causes: FxHashSet::default(),
            last_news: 0,
            restarts: 0,
        }
    }

    /// Gets ready for a new world. What it has learnt stays.
    pub fn open(&mut self) {
        self.faults_seen = 0;
        self.start(moves::opening(), None, 0);
        self.current.is_opening = true;
    }

    fn start(&mut self, steps: Move, group: Option<GroupId>, start: usize) {
        self.played.push(Played { start, modules: FxHashSet::default() });
        self.current = Current { rest: steps.into(), group, ..Current::default() };
        self.has_new_words = true;
    }

    /// Whether new code has run, or a new fault was met, since the last call.
    fn has_news(&mut self, record: &Record) -> bool {
        let mut has_news = false;
        for (pack, reached) in self.packs.iter().zip(&mut self.reached) {
            let modules = pack.coverage().map(|it| it.reached_since(*reached)).unwrap_or_default();
            *reached += modules.len();
            has_news |= !modules.is_empty();
            self.played.last_mut().into_iter().for_each(|it| it.modules.extend(modules.clone()));
        }
        for fault in &record.faults[self.faults_seen..] {
            has_news |= self.causes.insert(Cause::of(&fault.error));
        }
        self.faults_seen = record.faults.len();
        if has_news {
            self.last_news = self.taken;
            self.current.group.into_iter().for_each(|group| self.ideas.agenda.reward(group));
        }
        has_news
    }

    /// Learns from the steps so far, and gives a further one if the move should go on.
    fn review(&mut self, scene: &Scene, record: &Record) -> Option<Step> {
        if self.repertoire.is_empty() {
            self.repertoire = self.ideas.begin(scene);
        }
        let was_waiting = std::mem::take(&mut self.current.is_waiting_on_news);
        let is_new = self.has_news(record) || was_waiting;
        let steps = self.current.steps.clone();
        // The opening is no move to repeat, but a form that it shows comes again with a join.
        let steps = match self.current.is_opening {
            true => [Step::join(Player::Alex)]
                .into_iter()
                .chain(steps.into_iter().skip(moves::opening().len()))
                .collect(),
            false => steps,
        };
        for hint in std::mem::take(&mut self.hints) {
            self.ideas.hinted(&hint, &steps, scene);
        }
        if is_new || self.current.is_opening {
            let callbacks =
                self.packs.iter().filter_map(Pack::coverage).flat_map(|it| it.callbacks());
            callbacks.for_each(|(callback, _)| self.ideas.registered(callback, scene));
        }
        let mut players = ideas::actor(&steps).into_iter().chain(Player::ALL);
        let asked = players.find(|&player| scene.form(player).is_some());
        let has_room = steps.len() < LONGEST_MOVE;
        let is_answer = steps.last().is_some_and(|last| last.kind.needs == Needs::Form);
        let has_acted = steps.last().is_some_and(|last| last.kind.needs != Needs::Nobody);
        let is_repeat = self.current.group.is_none();
        if let Some(ticks) = scene.timers(self.current.last_task)
            && (is_new || is_answer || is_repeat)
            && (has_acted && has_room && asked.is_none())
        {
            let wait = Step::wait(ticks);
            if is_new {
                self.ideas.interrupt(&steps, &wait);
                self.ideas.vary(&steps, scene);
            }
            self.current.is_waiting_on_news = is_new;
            return Some(wait);
        }
        if is_new {
            if !was_waiting {
                self.ideas.vary(&steps, scene);
            }
            // A restart costs as much as many steps, and has its own turns.
            if steps.iter().all(|step| *step.kind != RESTART && *step.kind != RELOAD) {
                self.repertoire.push(steps.clone());
            }
        }
        let player = asked.filter(|_| has_room)?;
        self.ideas.shown(&steps, player, scene, is_new).or_else(|| {
            let wanders = is_repeat && self.random.below(3) > 0;
            let form = scene.form(player).filter(|_| wanders)?;
            pick(&mut self.random, &inputs::answers(&form, player))
        })
    }

    /// The steps that put back what the move changed, and that close the forms which it left open.
    fn undoing(&self, scene: &Scene) -> VecDeque<Step> {
        let open = Player::ALL.into_iter().filter(|&player| scene.form(player).is_some());
        let mut steps: VecDeque<_> = open.map(|player| CLOSE.by(player)).collect();
        for undo in self.current.steps.iter().rev().filter_map(Step::undo) {
            if !steps.contains(&undo) {
                steps.push_back(undo);
            }
        }
        steps
    }

    fn choose(&mut self, spent: usize) -> Option<(Move, Option<GroupId>)> {
        let is_idle = self.taken - self.last_news > MOST_IDLE_STEPS / 2;
        if spent * RESTARTS / self.budget > self.restarts || (is_idle && self.restarts == 0) {
            self.restarts += 1;
            return Some((moves::restart(), None));
        }
        if !self.played.len().is_multiple_of(REPEAT_EVERY)
            && let Some((steps, group)) = self.ideas.agenda.take()
        {
            self.last_news = self.taken;
            return Some((steps, Some(group)));
        }
        if self.taken - self.last_news > MOST_IDLE_STEPS {
            return None;
        }
        let steps = pick(&mut self.random, &self.repertoire)?;
        Some(match self.random.below(8) {
            0 => (
                moves::recast(&steps, |it| if it == Player::Alex { Player::Kai } else { it }),
                None,
            ),
            1..=2 => (moves::recast(&steps, Player::partner), None),
            _ => (steps, None),
        })
    }
}

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[random.below(items.len() as u32) as usize].clone())
}

impl Director for Planner {
    fn next(&mut self, scene: &Scene, record: &Record) -> Option<Step> {
        let spent = self.taken + record.work;
        if spent >= self.budget || scene.has_stopped_pack() {
            return None;
        }
        self.taken += 1;
        self.progress.show(format_args!("playing: step {} of at most {}", spent, self.budget));
        loop {
            let Current { steps, rest, is_undoing, last_task, .. } = &mut self.current;
            // A form that comes up on the way is answered, in place of the steps that were to follow.
            let is_asked =
                |next: &Step| next.kind.needs == Needs::Free && scene.form(next.player).is_some();
            if !steps.is_empty() && !*is_undoing && rest.front().is_some_and(is_asked) {
                rest.clear();
            }
            if let Some(step) = rest.pop_front() {
                *last_task = scene.last_task();
                return Some(steps.push_mut(step).clone());
            }
            if *is_undoing {
                self.has_news(record);
                self.hints.clear();
                let (steps, group) = self.choose(spent)?;
                self.start(steps, group, record.steps.len());
                // Whoever the move names is there for it.
                if !scene.is_present(Player::Sam)
                    && self.current.rest.iter().any(|it| {
                        it.values.iter().any(|it| it.contains("Sam"))
                            || it.kind.needs == Needs::Form
                    })
                {
                    return Some(Step::join(Player::Sam));
                }
            } else if let Some(step) = self.review(scene, record) {
                self.current.rest.push_back(step);
                self.has_new_words = true;
            } else {
                self.current.rest = self.undoing(scene);
                self.current.is_undoing = true;
            }
        }
    }

    fn new_words(&mut self) -> Option<(String, Vec<String>)> {
        std::mem::take(&mut self.has_new_words).then(|| {
            let Current { steps, rest, .. } = &self.current;
            let all: Vec<_> = steps.iter().chain(rest).cloned().collect();
            // What a script compares typed words with depends on the words before them.
            let typed = all.iter().filter(|step| {
                step.kind.slots.contains(&super::step::Slot::Text) || step.kind.needs == Needs::Form
            });
            let typed: String = typed.map(|step| step.values.concat()).collect();
            (ideas::purpose(&all) + &typed, hints::words(&all))
        })
    }

    fn hint(&mut self, hint: Hint) {
        self.hints.push(hint);
    }
}
