//! Stages, vetoes and the change log.

use std::cell::RefCell;
use std::rc::Rc;

use beforehand::actions::{Explosion, Hurt};
use beforehand::host::catalog::{EffectType, EnchantmentType, ItemType};
use beforehand::host::*;
use beforehand::pipeline::*;
use proptest::prelude::*;

use crate::action_scene;
use crate::support::{Game, seeded};

const CENTER: Vec3 = Vec3::new(0.5, 64.5, 0.5);

fn read(game: &mut Game, cursor: &mut Cursor) -> Vec<Logged> {
    game.bridge.pipeline().log().read(cursor).map(|entry| entry.what.clone()).collect()
}

#[test]
fn a_cheap_veto_casts_no_ray_and_enters_no_engine() {
    let mut game =
        Game::new("world.beforeEvents.explosion.subscribe(() => console.log('entered'));");
    game.put(action_scene::at(1, 64, 0), "dirt");
    let is_spawn = |check: &Check<'_, Explosion>| {
        Verdict::veto_if(check.intent.center == CENTER, "spawn is protected")
    };
    game.bridge.pipeline().add_guard(Guard::new("spawn", is_spawn));
    let (mut cursor, before) = (game.bridge.pipeline().log().cursor(), game.world.clone());

    let outcome = game.perform(Explosion::new(DimensionId::OVERWORLD, CENTER, 4.0));
    assert_eq!(outcome.to_string(), "vetoed by spawn: spawn is protected");
    // Each ray draws from the world's generator, which is part of what is compared.
    assert!(game.world == before && game.console().is_empty());
    assert!(matches!(read(&mut game, &mut cursor)[..], [Logged::Rejection("explosion", _)]));

    game.perform(Explosion::new(DimensionId::OVERWORLD, Vec3::new(0.5, 200.0, 0.5), 4.0));
    assert!(game.world != before && game.console() == ["entered"]);
}

#[test]
fn guards_run_in_order_and_the_first_veto_ends_the_action() {
    let mut game =
        Game::new("world.beforeEvents.entityHurt.subscribe(() => console.log('script'));");
    let seen = Rc::new(RefCell::new(Vec::new()));
    let guard = |name: &'static str, verdict: fn(f64) -> Verdict<Hurt>| {
        let seen = seen.clone();
        Guard::new(name, move |check| {
            let amount = check.get(Hurt::AMOUNT).unwrap();
            seen.borrow_mut().push((name, amount));
            verdict(amount)
        })
    };
    let pipeline = game.bridge.pipeline();
    pipeline.add_guard(guard("late", |_| Verdict::pass()).after_compute().priority(0));
    pipeline
        .add_guard(guard("cap", |amount| Verdict::veto_if(amount > 6.0, "too hard")).priority(5));
    pipeline.add_guard(guard("double", |amount| Verdict::pass().set(Hurt::AMOUNT, 2.0 * amount)));
    let (cow, pig) = (game.spawn("cow"), game.spawn("pig"));

    game.perform(Hurt::new(cow, 3.0, DamageCause::Magic));
    assert_eq!(seen.take(), [("double", 3.0), ("cap", 6.0), ("late", 6.0)]);
    assert_eq!((game.health(cow), game.console().len()), (4.0, 1));

    game.perform(Hurt::new(pig, 4.0, DamageCause::Magic));
    assert_eq!(seen.take(), [("double", 4.0), ("cap", 8.0)]);
    assert_eq!((game.health(pig), game.console().len()), (10.0, 0));
}

#[test]
fn armour_protection_resistance_and_absorption_apply_in_order() {
    let damage_by = |cause: DamageCause, amount, protection, resistance: Option<u8>| {
        let mut game = Game::new("");
        let golem = game.spawn("iron_golem");
        use EquipmentSlot::*;
        for (slot, piece) in
            [(Head, "helmet"), (Chest, "chestplate"), (Legs, "leggings"), (Feet, "boots")]
        {
            let mut item =
                ItemStack::new(ItemType::vanilla(&format!("diamond_{piece}")).unwrap(), 1);
            item.details_mut().enchantments.push((EnchantmentType::PROTECTION, protection));
            game.world.equipment_mut().unwrap().set_item(golem, slot, Some(item));
        }
        let effect =
            |kind, amplifier| Effect { kind, amplifier, duration: 100, show_particles: false };
        resistance.inspect(|&amplifier| {
            game.world.set_effect(golem, effect(EffectType::RESISTANCE, amplifier))
        });
        game.perform(beforehand::actions::AddEffect {
            target: golem,
            effect: effect(EffectType::ABSORPTION, 0),
        });
        let damage = game.perform(Hurt::new(golem, amount, cause)).value(Hurt::DAMAGE).unwrap();
        let absorbed = if cause.is_absolute() { 0.0 } else { 4.0 };
        assert!(
            (f64::from(100.0 - game.health(golem)) - (damage - absorbed).max(0.0)).abs() < 1e-4
        );
        format!("{damage:.2}")
    };
    assert_eq!(damage_by(DamageCause::Temperature, 10.0, 0, None), "3.00");
    assert_eq!(damage_by(DamageCause::Anvil, 10.0, 0, None), "2.06");
    assert_eq!(damage_by(DamageCause::Override, 10.0, 4, None), "3.60");
    let damage_to = |amount, protection, resistance| {
        damage_by(DamageCause::EntityAttack, amount, protection, resistance)
    };
    assert_eq!(damage_to(8.0, 0, None), "2.24");
    assert_eq!(damage_to(10.0, 0, None), "3.00");
    assert_eq!(damage_to(10.0, 4, None), "1.08");
    assert_eq!(damage_to(10.0, 0, Some(1)), "1.80");
    assert_eq!(damage_to(40.0, 0, None), "24.00");
}

#[test]
fn declared_modifiers_act_on_the_excess_inside_the_window() {
    let mut game = Game::new("guard('entityHurt', () => ({ damage: addMultipliedTotal(-0.5) }));");
    let golem = game.spawn("iron_golem");
    game.perform(Hurt::new(golem, 8.0, DamageCause::Magic));
    assert_eq!(game.perform(Hurt::new(golem, 4.0, DamageCause::Magic)).status(), Status::NoEffect);
    game.perform(Hurt::new(golem, 6.0, DamageCause::Magic));
    assert_eq!(game.health(golem), 100.0 - 4.0 - 1.0);
}

#[test]
fn a_wall_shelters_from_a_blast() {
    let health_behind = |block| {
        let mut game = Game::new("");
        let chicken = game.spawn("chicken");
        game.world.set_health(chicken, Health::full(100.0));
        game.put(action_scene::at(2, 64, 0), block);
        game.perform(Explosion::new(DimensionId::OVERWORLD, Vec3::new(4.5, 64.3, 0.5), 4.0));
        game.health(chicken)
    };
    // About half the reach away: 7 × 4 × (0.25 + 0.5) + 1 in the open, and only the 1 behind cover.
    assert_eq!((health_behind("air").round(), health_behind("obsidian")), (78.0, 99.0));
}

#[test]
fn a_host_can_compute_and_commit_by_itself() {
    let mut game = Game::new(
        "world.beforeEvents.entityHurt.subscribe((e) => { e.damage += 1; e.cancel = e.damage > 50; });
        world.afterEvents.entityHurt.subscribe((e) => console.log(e.damage));",
    );
    let (entity, source) = (game.spawn("cow"), DamageCause::Magic.into());
    for (computed, status) in [(7.0, Status::Committed), (70.0, Status::Vetoed)] {
        let (mut stages, mut attempt) =
            (game.bridge.stages(&mut game.world), Attempt::new(Hurt::new(entity, 2.0, source)));
        assert!(stages.screen(&mut attempt));
        attempt.set_computed(Hurt::DAMAGE, computed);
        assert_eq!(stages.review(&mut attempt), status == Status::Committed);
        let damage = attempt.get(Hurt::DAMAGE).unwrap() as f32;
        assert_eq!(
            stages.record(attempt, [Change::Hurt { entity, damage, source }]).status(),
            status
        );
    }
    game.tick(1);
    assert_eq!((game.console(), game.health(entity)), (vec!["8".to_owned()], 10.0));
}

#[test]
fn a_replaced_compute_also_serves_scripts() {
    let mut game =
        Game::new("system.runTimeout(() => world.getEntity('-4294967296').applyDamage(1), 1);");
    let cow = game.spawn("cow");
    game.bridge.pipeline().set_compute(|hurt: &Hurt, compute| {
        compute.set(Hurt::DAMAGE, 3.0 * f64::from(hurt.amount));
        Ok(())
    });
    game.tick(1);
    assert_eq!(game.health(cow), 7.0);
}

#[test]
fn actions_that_cause_one_another_for_ever_are_cut_off() {
    struct Echo;
    impl Action for Echo {
        const NAME: &'static str = "echo";
        fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
            commit.record(Event::new("echoed"));
            commit.then(Echo);
            Ok(())
        }
    }
    let mut game = Game::new("");
    let mut cursor = game.bridge.pipeline().log().cursor();
    game.perform(Echo);
    let log = read(&mut game, &mut cursor);
    assert_eq!(log.len(), beforehand::limits::MAX_NESTED_ACTIONS as usize + 1);
    assert!(matches!(log.last(), Some(Logged::Rejection("echo", _))));
}

#[test]
fn randomness_matches_java() {
    let mut random = Random::new(0);
    assert_eq!((random.next_int(), random.next_int()), (-1_155_484_576, -723_955_400));
    let mut random = Random::new(2);
    assert_eq!(2 + random.below(3), 3);
    assert_eq!(
        [(); 3].map(|()| random.next_float() * 360.0),
        [105.615_54, 324.521_15, 1.496_179_1]
    );
    assert_eq!(random.next_int(), 2_133_836_778);
    assert_eq!(Random::new(0).next_double(), 0.730_967_787_376_657);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn each_cursor_reads_each_entry_once(steps in prop::collection::vec((0..4u8, 0..3usize), 0..200)) {
        let mut log = ChangeLog::default();
        let mut readers: [Option<(Cursor, Vec<Logged>)>; 3] = Default::default();
        for (number, (step, reader)) in (0u32..).zip(steps) {
            match (step, &mut readers[reader]) {
                (0, reader @ None) => *reader = Some((log.cursor(), Vec::new())),
                (0, reader) => *reader = None,
                (1, Some((cursor, unread))) => {
                    prop_assert_eq!(log.read(cursor).map(|entry| entry.what.clone()).collect::<Vec<_>>(), std::mem::take(unread));
                }
                _ => {
                    let change = Change::from(Event::new("counted").with("number", number));
                    readers.iter_mut().flatten().for_each(|(_, unread)| unread.push(Logged::Change(change.clone())));
                    log.record(change);
                }
            }
        }
    }

    #[test]
    fn an_entity_id_is_never_given_out_twice(steps in prop::collection::vec(prop::option::of(0..8usize), 0..100)) {
        let mut game = Game::empty(beforehand::Bridge::builder());
        let (mut live, mut gone) = (Vec::new(), Vec::new());
        for step in steps {
            match step.filter(|&index| index < live.len()) {
                Some(index) => gone.push(live.swap_remove(index)),
                None => live.push(game.spawn("cow")),
            }
            gone.iter().for_each(|&id| game.world.despawn(id));
            prop_assert!(live.iter().all(|&id| game.world.entity(id).is_some()));
            prop_assert!(gone.iter().all(|&id| game.world.entity(id).is_none()));
        }
    }
}

#[test]
fn a_hurt_that_no_listener_wants_allocates_nothing_and_enters_no_engine() {
    let mut game = Game::new(
        "const heard = () => console.log('entered');
        world.beforeEvents.entityHurt.subscribe(heard, { allowedDamageCauses: ['fall'] });
        guard('entityHurt', { entityFilter: { type: 'pig' } }, heard);",
    );
    let cows: Vec<_> = (0..50).map(|_| game.spawn("cow")).collect();
    let hit_all = |game: &mut Game| {
        for &cow in &cows {
            assert_eq!(
                game.perform(Hurt::new(cow, 1.0, DamageCause::Magic)).status(),
                Status::Committed
            );
        }
    };
    // The first round grows the change log to its working size.
    hit_all(&mut game);
    game.tick(10);
    assert_eq!(allocation_counter::measure(|| hit_all(&mut game)).count_total, 0);
    assert!(game.console().is_empty());
}
