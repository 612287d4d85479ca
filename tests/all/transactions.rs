//! Transactions on the built-in world.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use beforehand::actions::{ChangeWeather, Hurt, Remove};
use beforehand::host::catalog::{BlockType, EntityType};
use beforehand::host::*;
use beforehand::limits::MAX_NESTED_TRANSACTIONS;
use beforehand::pipeline::{Pipeline, Stages};
use beforehand::{ErrorKind, Sim};
use proptest::prelude::*;

use crate::support::{self, Game, seeded};

#[derive(Clone, Debug)]
enum Step {
    Spawn,
    /// Acts on the entity of this rank, counted round.
    Hurt(usize),
    Remove(usize),
    Block(i32, &'static str),
    Property(u8),
    Say(u8),
    Rain,
    /// Some steps, and whether they commit.
    Enclose(Vec<Step>, bool),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let plain = prop_oneof![
        3 => Just(Step::Spawn),
        2 => (0..8usize).prop_map(Step::Hurt),
        2 => (0..8usize).prop_map(Step::Remove),
        2 => (14..18, prop_oneof![Just("stone"), Just("air")]).prop_map(|(x, id)| Step::Block(x, id)),
        1 => any::<u8>().prop_map(Step::Property),
        1 => any::<u8>().prop_map(Step::Say),
        1 => Just(Step::Rain),
    ];
    let enclose = |inner| {
        (prop::collection::vec(inner, 0..6), any::<bool>())
            .prop_map(|(all, commits)| Step::Enclose(all, commits))
    };
    prop::collection::vec(plain.prop_recursive(3, 24, 4, enclose), 0..12)
}

fn at(x: i32) -> BlockAt {
    crate::action_scene::at(x, 64, 0)
}

/// Each entity stands at a place that it drew, and drops nothing there. Ordered by that, they do not depend on their ids.
fn entities(world: &dyn World) -> Vec<(i32, EntityId)> {
    let with_x = |id| (world.entity(id).unwrap().location.x as i32, id);
    let mut all: Vec<_> = support::entities(world, None).into_iter().map(with_x).collect();
    all.sort();
    all
}

/// With `ids`, uses transactions. Without, leaves out what would abort.
fn play(steps: &[Step], stages: &mut Stages<'_>, ids: &mut Option<HashSet<EntityId>>) {
    for step in steps {
        let all = entities(stages.world());
        let pick = |rank: usize| all.iter().cycle().nth(rank).map(|&(_, id)| id);
        let world = stages.world();
        match *step {
            Step::Spawn => {
                let location = Vec3::new(world.random().unwrap().next_int().into(), 64.0, 0.0);
                let (kind, dimension) =
                    (EntityType::vanilla("fox").unwrap(), DimensionId::OVERWORLD);
                let id = world
                    .lifecycle()
                    .unwrap()
                    .spawn(EntityInfo { kind, dimension, location })
                    .unwrap();
                assert!(ids.as_mut().is_none_or(|ids| ids.insert(id)), "{id} was given out twice");
            }
            Step::Hurt(rank) => {
                _ = pick(rank)
                    .map(|it| stages.perform(Hurt::new(it, rank as f32 * 2.0, DamageCause::Fall)))
            }
            Step::Remove(rank) => _ = pick(rank).map(|entity| stages.perform(Remove { entity })),
            Step::Block(x, id) => {
                world.blocks_mut().unwrap().set_block(at(x), BlockType::vanilla(id).unwrap().into())
            }
            Step::Property(value) => {
                let value = Some(Property::Number(value.into()));
                world.properties_mut().unwrap().set_property(Owner::World, "pack", "key", value);
            }
            Step::Say(number) => world.show(Cue::message(Audience::Everyone, number.to_string())),
            Step::Rain => {
                _ = stages.perform(ChangeWeather::new(DimensionId::OVERWORLD, Weather::Rain))
            }
            Step::Enclose(ref inner, commits) if ids.is_some() => {
                let mut transaction = stages.transaction().unwrap();
                play(inner, &mut transaction, ids);
                if commits {
                    transaction.commit();
                }
            }
            Step::Enclose(ref inner, true) => play(inner, stages, ids),
            Step::Enclose(_, false) => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_aborts_might_never_have_happened(steps in steps()) {
        let [enclosed, plain] = [Some(HashSet::new()), None].map(|mut ids| {
            let (mut pipeline, mut world) = (Pipeline::new(), Sim::new(1));
            let mut cursor = pipeline.log().cursor();
            play(&steps, &mut pipeline.stages(&mut world), &mut ids);
            let mobs: Vec<_> = entities(&world).into_iter().map(|(x, id)| (x, world.health(id))).collect();
            let blocks: Vec<_> = (14..18).map(|x| world.block(at(x))).collect();
            let (property, logged) = (world.property(Owner::World, "pack", "key"), pipeline.log().read(&mut cursor).count());
            world.begin_tick(21);
            (mobs, blocks, property, logged, world.take_cues(), world.take_expired().len(), world.random().cloned())
        });
        prop_assert_eq!(enclosed, plain);
    }
}

#[test]
fn nothing_is_published_before_the_outermost_commit() {
    let mut game =
        Game::new("world.afterEvents.entityHurt.subscribe((event) => console.log(event.damage));");
    let (pig, mut cursor) = (game.spawn("pig"), game.bridge.pipeline().log().cursor());
    let mut outer = game.bridge.transaction(&mut game.world).unwrap();
    let mut inner = outer.transaction().unwrap();
    inner.perform(Hurt::new(pig, 3.0, DamageCause::Fall));
    inner.world().show(Cue::message(Audience::Everyone, "ouch"));
    inner.commit();
    assert_eq!(outer.log().read(&mut cursor).count(), 0);
    assert_eq!(outer.world().as_any_mut().unwrap().downcast_mut::<Sim>().unwrap().take_cues(), []);
    outer.commit();
    assert_eq!(
        (game.bridge.pipeline().log().read(&mut cursor).count(), game.world.take_cues().len()),
        (3, 1)
    );
    game.tick(1);
    assert_eq!(game.console(), ["3"]);
}

#[test]
fn a_panic_aborts_even_a_leaked_inner_transaction() {
    let mut game = Game::new("");
    let (pig, before) = (game.spawn("pig"), game.world.clone());
    let unwound = catch_unwind(AssertUnwindSafe(|| {
        let mut outer = game.bridge.transaction(&mut game.world).unwrap();
        outer.perform(Hurt::new(pig, 3.0, DamageCause::Fall));
        std::mem::forget(outer.transaction());
        resume_unwind(Box::new(()));
    }));
    assert!(unwound.is_err());
    assert_eq!(game.world, before);
}

#[test]
fn transactions_nest_up_to_a_limit() {
    fn depth(stages: &mut Stages<'_>) -> (usize, ErrorKind) {
        let inner = stages.transaction().map(|mut inner| depth(&mut inner));
        inner.map_or_else(|error| (0, error.kind()), |(below, kind)| (below + 1, kind))
    }
    let found = depth(&mut Pipeline::new().stages(&mut Sim::new(0)));
    assert_eq!(found, (MAX_NESTED_TRANSACTIONS, ErrorKind::Limit));
}
