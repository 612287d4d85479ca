//! Fills the agenda: from what the packs register, and from the moves that reached new code.

use rustc_hash::FxHashSet;

use super::agenda::{Agenda, Priority};
use super::hints::{self, Hint, Test};
use super::inputs;
use super::kinds::*;
use super::moves::{MARKERS, TEMPLATES, recast, replaced};
use super::scene::Scene;
use super::step::{Move, Needs, Player, Slot, Step};
use super::words::Words;
use crate::host::{Datum, ItemStack, Name};
use crate::pack::coverage::{Registration, Role};

const FIRST: Priority = Priority { cost: 0, patience: usize::MAX };
const LIKELY: Priority = Priority { cost: 1, patience: 4 };
const POSSIBLE: Priority = Priority { cost: 2, patience: 2 };
const UNLIKELY: Priority = Priority { cost: 3, patience: 1 };
/// These find faults in code that has run already, so new code is no measure of them.
const DISTURBING: Priority = Priority { cost: 1, patience: 16 };

const IDS: [Slot; 3] = [Slot::Item, Slot::Block, Slot::Mob];
/// How many of the blocks or items that have a custom component are tried for each of its hooks.
const MOST_OWNERS: usize = 6;

pub(super) struct Ideas {
    pub agenda: Agenda,
    words: Words,
    /// For each of [`IDS`], those that the packs define or mention.
    ids: [Vec<Name>; 3],
    registered: FxHashSet<Registration>,
    /// The forms, ids and gifts that have had their moves.
    seen: FxHashSet<String>,
}

/// Names a move by what it does, whatever with.
pub(super) fn purpose(steps: &[Step]) -> String {
    let acts = steps.iter().filter(|step| *step.kind != TAG && *step.kind != STATE);
    acts.map(|step| step.kind.says).collect()
}

impl Ideas {
    pub fn new(words: Words) -> Self {
        let (agenda, ids, registered, seen) = Default::default();
        Self { agenda, words, ids, registered, seen }
    }

    /// Adds the moves for every pack, and gives them.
    pub fn begin(&mut self, scene: &Scene) -> Vec<Move> {
        self.ids = IDS.map(|slot| {
            let mut ids = hints::ids(scene, slot);
            ids.retain(|id| id.has_own_namespace() || self.words.ids.contains(&**id));
            ids.sort_by_key(|id| (!self.words.ids.contains(&**id), !id.has_own_namespace()));
            ids
        });
        let usual = TEMPLATES.iter().filter(|it| it.is_for_every_pack());
        let usual: Vec<_> = usual.map(|it| it.steps()).collect();
        self.agenda.add("usual", Priority { cost: 1, ..FIRST }, usual.clone());
        usual
            .iter()
            .filter(|it| *it[0].kind != WEAR)
            .for_each(|it| self.with_each_id(it, UNLIKELY));
        let longest = scene.timers(0).map(|ticks| vec![Step::wait(ticks)]);
        self.agenda.add("longest timer", POSSIBLE, longest);
        let tagged = |tag: &String| vec![TAG.with(Player::Alex, &[tag]), Step::wait(100)];
        self.agenda.add("tags", POSSIBLE, self.words.tags.iter().map(tagged));
        usual
    }

    fn with_each_id(&mut self, steps: &[Step], priority: Priority) {
        for (slot, ids) in IDS.into_iter().zip(&self.ids) {
            let moves = ids.iter().filter_map(|id| replaced(steps, slot, id));
            self.agenda.add(&format!("ids {slot:?} {}", purpose(steps)), priority, moves);
        }
    }

    /// Adds the moves that can reach a callback.
    pub fn registered(&mut self, callback: Registration, scene: &Scene) {
        if callback.role == Role::Task || !self.registered.insert(callback.clone()) {
            return;
        }
        let (owner, event) = callback.name.rsplit_once(' ').unwrap_or_default();
        for steps in TEMPLATES.iter().filter(|it| it.raises(event)).map(|it| it.steps()) {
            if callback.role == Role::Hook {
                self.hooked(&steps, owner, scene);
                continue;
            }
            self.agenda.forget(&steps);
            self.agenda.add("events", FIRST, [steps.clone()]);
            if self.seen.insert(format!("{steps:?}")) {
                self.with_each_id(&steps, POSSIBLE);
            }
        }
        let Words { chat, ids, .. } = &self.words;
        match event {
            "chatSend" => {
                let moves = chat.iter().map(|text| vec![CHAT.with(Player::Alex, &[text])]);
                self.agenda.add("chat", POSSIBLE, moves);
            }
            "scriptEventReceive" => {
                let is_event = |id: &&String| {
                    !id.starts_with("minecraft:")
                        && !IDS.iter().any(|&slot| hints::takes(scene, slot, id))
                };
                let send = |id: &String| vec![SCRIPT_EVENT.with(Player::Alex, &[id, ""])];
                self.agenda.add("namespaces", FIRST, self.words.namespaced.iter().map(send));
                self.agenda.add("script events", POSSIBLE, ids.iter().filter(is_event).map(send));
            }
            _ if callback.role == Role::Command => {
                if let Some(command) = scene.command(&callback.name) {
                    let mut uses = inputs::commands(&command).into_iter();
                    self.agenda.add("commands", FIRST, uses.next());
                    self.agenda.add(&callback.name, Priority { cost: 1, patience: 2 }, uses);
                }
            }
            _ => {}
        }
    }

    fn hooked(&mut self, steps: &[Step], component: &str, scene: &Scene) {
        let owner = |slot, id: &Name| match slot {
            Slot::Item => Some(Datum::from(ItemStack::new(scene.catalog.item(id)?, 1))),
            _ => Some(Datum::Permutation(scene.catalog.block(id)?.into())),
        };
        for (slot, ids) in IDS.into_iter().zip(&self.ids).take(2) {
            let has_it =
                |id: &&Name| owner(slot, id).is_some_and(|it| scene.has_component(&it, component));
            let owners = ids.iter().filter(has_it).take(MOST_OWNERS);
            let mut moves = owners.filter_map(|id| replaced(steps, slot, id));
            self.agenda.add("hooks", FIRST, moves.next());
            self.agenda.add(&format!("hooks of {component}"), POSSIBLE, moves);
        }
    }

    pub fn hinted(&mut self, hint: &Hint, steps: &[Step], scene: &Scene) {
        // What a task asks after is tried in the move that only holds or waits.
        let is_idle =
            steps.iter().all(|step| step.kind.needs != Needs::Free || *step.kind == STATE);
        if hint.test == Test::Tag && hint.is_polled {
            let tagged = vec![TAG.with(Player::Alex, &[&hint.other]), Step::wait(100)];
            self.agenda.add("polled tags", LIKELY, [tagged]);
        }
        for (slot, new) in hint.apply(steps, scene) {
            let priority = match slot {
                Slot::Text | Slot::Json => Priority { cost: 0, patience: 3 },
                Slot::Word
                    if hint.is_polled && !self.seen.insert(format!("tag {}", hint.other)) =>
                {
                    continue;
                }
                _ if hint.is_polled && !is_idle => UNLIKELY,
                _ => Priority { cost: 1, patience: 2 },
            };
            let name = format!("hints {slot:?} {} {}", hint.is_polled, purpose(steps));
            // Code that looks a word up in a table runs alike for each, so it shows nothing new yet.
            let longer = extended(&new, MARKERS[0]).filter(|_| slot == Slot::Text);
            self.agenda.add(&name, priority, [new]);
            self.agenda.add(&format!("longer {name}"), POSSIBLE, longer);
        }
    }

    /// Adds the other answers to a form that `steps` opened, and gives the first, unless it is known.
    pub fn shown(
        &mut self,
        steps: &[Step],
        player: Player,
        scene: &Scene,
        is_new: bool,
    ) -> Option<Step> {
        let form = scene.form(player)?;
        let identity = inputs::identity(&form);
        if !self.seen.insert(identity.clone()) {
            return None;
        }
        let mut answers = inputs::answers(&form, player).into_iter();
        let first = answers.next();
        let priority = if is_new { Priority { cost: 1, patience: 3 } } else { UNLIKELY };
        self.agenda.add(&identity, priority, answers.map(|answer| [steps, &[answer]].concat()));
        self.agenda.add("leaving a form", UNLIKELY, [[steps, &[LEAVE.by(player)]].concat()]);
        first
    }

    /// Adds moves in which something gets in between `steps` and the timers that they set.
    pub fn interrupt(&mut self, steps: &[Step], wait: &Step) {
        let Some(player) = actor(steps) else { return };
        let own = [&LEAVE, &DIE, &GO_FAR].map(|kind| kind.by(player));
        for step in own.into_iter().chain(losses(steps, player)) {
            let name = format!("interrupted: {}", step.kind.says);
            let priority = if *step.kind == DIE { POSSIBLE } else { DISTURBING };
            self.agenda.add(&name, priority, [[steps, &[step, wait.clone()]].concat()]);
        }
    }

    /// Adds moves like one that reached new code.
    pub fn vary(&mut self, steps: &[Step], scene: &Scene) {
        let (Some(player), Some((last, before))) = (actor(steps), steps.split_last()) else {
            return;
        };
        let is_answer = last.kind.needs == Needs::Form;
        let mut add = |name: &str, priority, steps: Move| {
            self.agenda.add(&format!("{name} {is_answer}"), priority, [steps]);
        };
        add("member", POSSIBLE, recast(steps, Player::partner));
        add("again", POSSIBLE, [steps, steps].concat());
        add("and leaving", POSSIBLE, [steps, &[LEAVE.by(player), Step::wait(20)]].concat());
        if !is_answer && last.kind.needs == Needs::Free {
            let again = [steps, &[RESTART.by(player)], steps].concat();
            add("across a restart", Priority { cost: 4, patience: 1 }, again);
        }
        if is_answer {
            for loss in losses(before, player) {
                add(loss.kind.says, POSSIBLE, [before, &[loss, last.clone()]].concat());
            }
        } else if last.kind.slots.contains(&Slot::Text) {
            for more in ["example", "Sam", "1", "Sam 1", "Sam example", "example sample"] {
                self.agenda.add(&format!("words {more}"), LIKELY, extended(steps, more));
            }
        } else if last.kind.needs == Needs::Free {
            let after = |first: Step| [&[first], steps].concat();
            add("sneaking", LIKELY, after(STATE.with(player, &["isSneaking"])));
            add("creative", UNLIKELY, after(MODE.with(player, &["Creative"])));
            add("nether", UNLIKELY, after(TRAVEL.with(player, &["nether"])));
        }
        self.try_everywhere(steps);
        self.try_gifts(player, scene);
    }

    /// An id that mattered to one listener may matter to the others.
    fn try_everywhere(&mut self, steps: &[Step]) {
        let own = steps
            .iter()
            .flat_map(Step::slots)
            .filter(|(slot, id)| IDS.contains(slot) && !id.starts_with("minecraft:"));
        for (slot, id) in own.filter(|(_, id)| self.seen.insert((*id).to_owned())) {
            let events = || self.registered.iter().filter_map(|it| it.name.rsplit(' ').next());
            for template in TEMPLATES.iter().filter(|it| events().any(|event| it.raises(event))) {
                let steps = template.steps();
                let name = format!("known {slot:?} {}", purpose(&steps));
                self.agenda.add(&name, POSSIBLE, replaced(&steps, slot, id));
            }
        }
    }

    /// An item that the pack gave may have a name or data that a plain one lacks.
    fn try_gifts(&mut self, player: Player, scene: &Scene) {
        for (slot, id) in scene.hotbar(player) {
            if self.seen.insert(format!("gift {id}")) {
                let select = SELECT.with(player, &[&slot.to_string()]);
                let click =
                    vec![PUT.with(player, &["minecraft:stone"]), select.clone(), CLICK.by(player)];
                self.agenda.add(
                    "gifts",
                    Priority { cost: 0, patience: 4 },
                    [vec![select, USE.by(player)], click],
                );
            }
        }
    }
}

/// The move with `more` after its chat line or message, if that has room and no marker at its end.
fn extended(steps: &[Step], more: &str) -> Option<Move> {
    let last = steps.last().filter(|last| *last.kind == CHAT || *last.kind == SCRIPT_EVENT)?;
    let text = last.values.last()?;
    let is_open = text.split(' ').count() < 4 && !MARKERS.iter().any(|it| text.ends_with(it));
    replaced(steps, Slot::Text, format!("{text} {more}").trim_start()).filter(|_| is_open)
}

/// Who takes the last of the steps that need a player.
pub(super) fn actor(steps: &[Step]) -> Option<Player> {
    steps.iter().rfind(|step| step.kind.needs != Needs::Nobody).map(|step| step.player)
}

/// The steps that take away something which `steps` dealt with.
fn losses(steps: &[Step], player: Player) -> Vec<Step> {
    let has = |slot| steps.iter().any(|step| step.kind.slots.contains(&slot));
    let partner = player.partner();
    let names_partner = |step: &Step| {
        step.involves_partner()
            || *step.kind == SUBMIT
            || step.values.iter().any(|it| it.contains(partner.name()))
    };
    let all = [
        (steps.iter().any(names_partner), LEAVE.by(partner)),
        (has(Slot::Mob), DESPAWN.by(player)),
        (has(Slot::Block), CLEAR.by(player)),
        (has(Slot::Item), EMPTY_HAND.by(player)),
    ];
    all.into_iter().filter_map(|(applies, step)| applies.then_some(step)).collect()
}
