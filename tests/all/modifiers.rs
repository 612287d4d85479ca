//! How modifiers fold, from scripts and from Rust.

use beforehand::Sim;
use beforehand::actions::Hurt;
use beforehand::host::DamageCause;
use beforehand::pipeline::*;
use proptest::prelude::*;

use crate::support::{Game, seeded};

/// The damage of a hit of 10 under a script, with what the script logged.
fn damage_under(script: &str) -> (f64, Vec<String>) {
    let mut game = Game::new(&format!("const hurt = world.beforeEvents.entityHurt; {script}"));
    let golem = game.spawn("iron_golem");
    let damage =
        game.perform(Hurt::new(golem, 10.0, DamageCause::Magic)).value(Hurt::DAMAGE).unwrap();
    assert_eq!(f64::from(game.health(golem)), 100.0 - damage);
    (damage, game.console())
}

#[test]
fn listeners_chain() {
    assert_eq!(
        damage_under(
            "hurt.subscribe((e) => e.damage *= 0.5); hurt.subscribe((e) => e.damage -= 1);"
        )
        .0,
        4.0
    );
}

#[test]
fn one_priority_combines_in_any_order() {
    let mut modifiers =
        ["add(2)", "addMultipliedBase(0.5)", "addMultipliedBase(0.25)", "addMultipliedTotal(1)"];
    for turn in 0..8 {
        if turn == 4 {
            modifiers.reverse()
        } else {
            modifiers.rotate_left(1)
        }
        assert_eq!(
            damage_under(&format!(
                "guard('entityHurt', () => ({{ damage: [{}] }}));",
                modifiers.join(",")
            ))
            .0,
            42.0
        );
    }
}

#[test]
fn priorities_apply_in_ascending_order() {
    let script =
        "guard('entityHurt', { priority: 10 }, () => ({ damage: addMultipliedTotal(0.5) }));
        hurt.subscribe((e) => { console.log(e.damage); e.damage *= 0.5; });
        guard('entityHurt', { priority: -1 }, () => ({ damage: add(2) }));";
    assert_eq!(damage_under(script), (9.0, vec!["12".to_owned()]));
}

#[test]
fn a_later_priority_outlives_a_set_even_if_declared_first() {
    let script =
        "guard('entityHurt', { priority: -5 }, () => ({ damage: add(5, { priority: 10 }) }));
        hurt.subscribe((e) => { console.log(e.damage); e.damage = 1; });";
    assert_eq!(damage_under(script), (6.0, vec!["10".to_owned()]));
}

#[test]
fn the_range_applies_to_the_final_value_only() {
    let script = "hurt.subscribe((e) => { e.damage = -3; console.log(e.damage); });";
    assert_eq!(damage_under(script), (0.0, vec!["-3".to_owned()]));
    assert_eq!(
        damage_under(&format!("{script} guard('entityHurt', () => ({{ damage: add(5) }}));")).0,
        2.0
    );
}

#[test]
fn a_bad_write_throws_and_leaves_the_slot() {
    let script = "hurt.subscribe((e) => { for (const bad of [NaN, Infinity, '3', null, {}])
        try { e.damage = bad; } catch (error) { console.log(error.name); } });";
    assert_eq!(damage_under(script), (10.0, vec!["TypeError".to_owned(); 5]));
}

#[test]
fn an_outcome_explains_itself() {
    let mut game = Game::new(
        "world.beforeEvents.entityHurt.subscribe((e) => e.damage /= 2);
        guard('entityHurt', { priority: 3 }, (e) => e.damage > 4 ? veto('too hard') : { damage: add(1) });",
    );
    let (cow, pig) = (game.spawn("cow"), game.spawn("pig"));
    assert_eq!(
        game.perform(Hurt::new(cow, 6.0, DamageCause::Magic)).to_string(),
        "committed: damage 6 → set 3 by main (main.js:1) → add 1 at priority 3 by main (main.js:2) → 4"
    );
    assert_eq!(
        game.perform(Hurt::new(pig, 9.0, DamageCause::Magic)).to_string(),
        "vetoed by main (main.js:2): too hard"
    );
}

/// An action of the host's own, with one unbounded number.
struct Price(f64);

const PRICE: Slot<Price, f64> = Slot::named("price");

impl Action for Price {
    const NAME: &'static str = "price";
    const SLOTS: &'static [SlotSpec] = &[SlotSpec::new("price", SlotKind::Float)];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        compute.set(PRICE, self.0);
        Ok(())
    }

    fn commit(&self, _: &mut Commit<'_, Self>) -> Step {
        Ok(())
    }
}

fn fold(base: f64, declared: &[(i32, Operation)]) -> Outcome {
    let mut pipeline = Pipeline::new();
    for (priority, operation) in declared.iter().cloned() {
        pipeline.add_guard(Guard::new("test", move |_| {
            Verdict::pass().modify(PRICE, operation.clone()).at_priority(priority)
        }));
    }
    pipeline.perform(&mut Sim::new(0), Price(base))
}

/// The rule as it is stated: priority by priority, from the last `set`, as a closed formula.
fn model(base: f64, declared: &[(i32, Operation)]) -> f64 {
    (-2..=2).fold(base, |mut base, priority| {
        let mut level: Vec<_> = declared
            .iter()
            .filter(|(own, _)| *own == priority)
            .map(|(_, operation)| operation)
            .collect();
        while let Some(at) =
            level.iter().position(|operation| matches!(operation, Operation::Set(_)))
        {
            if let Some(Operation::Set(value)) = level.drain(..=at).next_back() {
                base = *value;
            }
        }
        let operands = |pick: fn(&Operation) -> Option<f64>| {
            level.iter().filter_map(move |operation| pick(operation))
        };
        let added: f64 =
            operands(|o| if let Operation::Add(n) = *o { Some(n) } else { None }).sum();
        let shares: f64 =
            operands(|o| if let Operation::AddMultipliedBase(n) = *o { Some(n) } else { None })
                .sum();
        let total: f64 =
            operands(
                |o| if let Operation::AddMultipliedTotal(n) = *o { Some(1.0 + n) } else { None },
            )
            .product();
        (base + added) * (1.0 + shares) * total
    })
}

fn declarations(
    operand: impl Strategy<Value = f64>,
) -> impl Strategy<Value = Vec<(i32, Operation)>> {
    let operations = [
        Operation::Set,
        Operation::Add,
        Operation::AddMultipliedBase,
        Operation::AddMultipliedTotal,
    ];
    prop::collection::vec(
        (-2..=2, 0..4usize, operand)
            .prop_map(move |(priority, kind, n)| (priority, operations[kind](n))),
        0..10,
    )
}

proptest! {
    #![proptest_config(seeded(256))]

    // Quarters keep every step exact.
    #[test]
    fn the_fold_follows_the_formula(base in -20..20i32, declared in declarations((-12..12).prop_map(|n| f64::from(n) / 4.0))) {
        prop_assert_eq!(fold(f64::from(base), &declared).value(PRICE), Some(f64::from(model(f64::from(base), &declared) as f32)));
    }

    #[test]
    fn the_fold_is_always_finite(declared in declarations(prop::sample::select(vec![f64::MAX, f64::MIN, -1.0, 0.0, 1e200]))) {
        prop_assert!(fold(1.0, &declared).value(PRICE).unwrap().is_finite());
    }
}

#[test]
fn a_native_modifier_that_is_not_finite_vetoes() {
    assert_eq!(fold(1.0, &[(0, Operation::Add(f64::NAN))]).status(), Status::Vetoed);
}

#[test]
fn scripts_can_guard_an_action_of_the_hosts_own() {
    let mut game = Game::empty(beforehand::Bridge::builder());
    game.bridge.register::<Price>();
    game.load([crate::support::pack(
        "shop",
        "guard('price', (e) => e.price > 50 ? veto() : { price: add(e.price) });",
    )])
    .unwrap();
    assert_eq!(game.perform(Price(20.0)).value(PRICE), Some(40.0));
    assert_eq!(game.perform(Price(60.0)).status(), Status::Vetoed);
}

#[test]
fn a_listener_with_options_is_credited_where_it_starts() {
    let mut game = Game::new(
        "\nworld.beforeEvents.entityHurt.subscribe((e) => {
            e.cancel = true;
        }, { allowedDamageCauses: [mc.EntityDamageCause.magic] });",
    );
    let cow = game.spawn("cow");
    assert_eq!(
        game.perform(Hurt::new(cow, 1.0, DamageCause::Magic)).to_string(),
        "vetoed by main (main.js:2)"
    );
}

#[test]
fn a_whole_number_is_not_lost_to_binary_fractions() {
    let game = Game::new(
        "guard('effectAdd', () => ({ duration: addMultipliedTotal(0.15) }));
        system.run(() => {
            const spawn = () => world.getDimension('overworld').spawnEntity('cow', { x: 0, y: 64, z: 0 });
            console.log([100, 10].map((ticks) => spawn().addEffect('speed', ticks).duration));
        });",
    );
    assert_eq!(game.console(), ["115,11"]);
}
