//! Random operations, nesting and failures, against a simple model.

use beforehand::actions::children::Refusal;
use proptest::prelude::*;

use super::counting_host::CountingHost;
use super::programs::{Kind, OK, Op, Program, REGISTERS, STALE};
use super::*;
use crate::support::seeded;

/// The host refuses a child that looks this way.
const UNWELCOME: f32 = 3.0;

#[derive(Clone, Debug)]
enum Plan {
    Do(Op),
    /// A split with this listener, and whether a transaction around it aborts.
    Split(Vec<Plan>, bool),
}

fn op() -> impl Strategy<Value = Plan> {
    let register = || 0..REGISTERS;
    let op = prop_oneof![
        12 => (register(), 0..5usize).prop_map(|(into, index)| Op::Get(into, index)),
        10 => register().prop_map(|into| Op::Construct(into, "slime")),
        8 => register().prop_map(Op::Append),
        8 => (register(), register()).prop_map(|(old, new)| Op::Replace(old, new)),
        6 => register().prop_map(Op::Remove),
        10 => (register(), 1..20u8).prop_map(|(child, yaw)| Op::Yaw(child, yaw.into())),
        4 => register().prop_map(Op::Tag),
        2 => Just(Op::Say),
        1 => prop_oneof![Just(Op::Cancel), Just(Op::Fail)],
    ];
    op.prop_map(Plan::Do)
}

fn split(step: impl Strategy<Value = Plan>) -> impl Strategy<Value = Plan> {
    let parts = (prop::collection::vec(step, 0..20), prop::bool::weighted(0.2));
    parts.prop_map(|(steps, aborts)| Plan::Split(steps, aborts))
}

fn nested(depth: u32) -> BoxedStrategy<Plan> {
    if depth == 0 {
        return split(op()).boxed();
    }
    split(prop_oneof![12 => op(), 1 => nested(depth - 1)]).boxed()
}

/// What an abort undoes.
#[derive(Clone, Default)]
struct Effects {
    random: Random,
    /// Each child's yaw, and whether it is tagged.
    joined: Vec<(f32, bool)>,
    refused: usize,
    messages: usize,
}

/// Children are numbered for good, so the model has no slots or generations.
#[derive(Default)]
struct Model {
    /// Where the parents stand.
    world: Sim,
    splits: Vec<Split>,
    programs: Vec<Program>,
    /// Each with its action; `None` once destroyed.
    children: Vec<(usize, Option<(f32, bool)>)>,
    registers: [Option<usize>; REGISTERS],
    effects: Effects,
    messages_survive_vetoes: bool,
    failures: usize,
}

impl Model {
    fn build(&mut self, action: usize, yaw: f32) -> usize {
        self.children.push((action, Some((yaw, false))));
        self.children.len() - 1
    }

    /// Plays a split, and writes its listener's program with the result due at each step.
    fn split(&mut self, steps: &[Plan], aborts: bool) -> Split {
        let (action, outside) = (self.programs.len(), self.effects.clone());
        self.splits.push(dead_slime(&mut self.world, action));
        self.programs.push(Vec::new());
        let mut list = Vec::new();
        for _ in 0..2 + self.effects.random.below(3) {
            let yaw = self.effects.random.next_float() * 360.0;
            list.push(self.build(action, yaw));
        }
        let (savepoint, mut is_vetoed) = (self.effects.clone(), false);
        for step in steps {
            let step = match *step {
                Plan::Split(ref steps, aborts) => {
                    Some((Op::Nest(self.split(steps, aborts), aborts), OK))
                }
                Plan::Do(op) => {
                    self.has_handles(op).then(|| (op, self.apply(op, action, &mut list)))
                }
            };
            self.programs[action].extend(step);
            is_vetoed |= matches!(step, Some((Op::Cancel | Op::Fail, _)));
            if let Some((Op::Fail, _)) = step {
                self.failures += 1;
                break;
            }
        }
        if is_vetoed || list.is_empty() {
            let kept = if self.messages_survive_vetoes { &self.effects } else { &savepoint };
            self.effects = Effects { messages: kept.messages, ..savepoint };
        } else {
            let all = list.iter().map(|&child| self.children[child].1.unwrap());
            let (refused, joined): (Vec<_>, _) = all.partition(|&(yaw, _)| yaw == UNWELCOME);
            self.effects.refused += refused.len();
            self.effects.joined.extend::<Vec<_>>(joined);
        }
        if aborts {
            self.effects = outside;
        }
        self.splits[action]
    }

    fn has_handles(&self, op: Op) -> bool {
        match op {
            Op::Replace(old, new) => self.registers[old].and(self.registers[new]).is_some(),
            Op::Append(it) | Op::Remove(it) | Op::Yaw(it, _) | Op::Tag(it) => {
                self.registers[it].is_some()
            }
            _ => true,
        }
    }

    fn apply(&mut self, op: Op, action: usize, list: &mut Vec<usize>) -> Result<(), Refusal> {
        let live = |register: usize| {
            let child = self.registers[register].unwrap();
            match self.children[child] {
                (own, _) if own != action => STALE.map(|()| child),
                (_, None) => Err(Refusal::Removed),
                _ => Ok(child),
            }
        };
        let free = |register| {
            live(register)
                .and_then(|it| if list.contains(&it) { Err(Refusal::Owned) } else { Ok(it) })
        };
        match op {
            Op::Get(into, index) => {
                self.registers[into] = Some(*list.get(index).ok_or(Refusal::Unattached)?)
            }
            Op::Construct(into, _) => self.registers[into] = Some(self.build(action, 0.0)),
            Op::Append(child) => {
                let child = free(child)?;
                list.push(child);
            }
            Op::Replace(old, new) => {
                let (new, old) = (free(new)?, live(old)?);
                *list.iter_mut().find(|own| **own == old).ok_or(Refusal::Unattached)? = new;
                self.children[old].1 = None;
            }
            Op::Remove(child) => {
                let child = live(child)?;
                list.retain(|&own| own != child);
                self.children[child].1 = None;
            }
            Op::Yaw(child, _) | Op::Tag(child) => {
                let child = live(child)?;
                let (yaw, is_tagged) = self.children[child].1.as_mut().unwrap();
                if let Op::Yaw(_, new) = op { *yaw = new } else { *is_tagged = true }
            }
            Op::Say => self.effects.messages += 1,
            _ => {}
        }
        Ok(())
    }
}

fn agrees_with_the_model(kind: Kind, plans: &[Plan]) {
    let mut model = Model { messages_survive_vetoes: kind == Kind::Script, ..Model::default() };
    model.effects.random = Random::new(2);
    let play = |plan: &Plan| match *plan {
        Plan::Split(ref steps, aborts) => (model.split(steps, aborts), aborts),
        Plan::Do(_) => unreachable!("only splits are planned at the top"),
    };
    let splits: Vec<_> = plans.iter().map(play).collect();

    let mut scene = kind.scene(&model.programs);
    *model.world.random().unwrap() = Random::new(2);
    scene.game.world = model.world;
    let mut host =
        CountingHost { refuses: Some(UNWELCOME), ..CountingHost::new(&mut scene.game.world) };
    for (split, aborts) in splits {
        if aborts {
            scene.game.bridge.transaction(&mut host).unwrap().perform(split);
        } else {
            scene.game.bridge.perform(&mut host, split);
        }
        assert_eq!(host.leaked(), 0);
    }

    assert_eq!(kind.failures(&scene), model.failures);
    let Effects { mut random, joined, refused, messages } = model.effects;
    let children = scene.joined();
    let found: Vec<_> =
        children.iter().map(|(id, it)| (it.yaw, scene.game.world.has(*id, "marked"))).collect();
    assert_eq!(found, joined);
    assert_eq!(population(&scene.game.world), model.splits.len() + joined.len());
    assert_eq!((scene.take("childRefused").len(), scene.cues().len()), (refused, messages));
    assert_eq!(scene.next_draw(), random.next_int());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn native_listeners_agree(plans in prop::collection::vec(nested(3), 1..4)) {
        agrees_with_the_model(Kind::Native, &plans);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn scripts_agree(plans in prop::collection::vec(nested(0), 4..10)) {
        agrees_with_the_model(Kind::Script, &plans);
    }

    #[cfg(feature = "wasm")]
    #[test]
    fn guests_agree(plans in prop::collection::vec(nested(0), 4..10)) {
        agrees_with_the_model(Kind::Wasm, &plans);
    }
}
