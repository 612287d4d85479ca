use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::Sim;
use crate::host::catalog::EntityType;
use crate::host::{DimensionId, EntityInfo, Lifecycle, Vec3};

/// The answer for a cow with no other entity about, and how many notes reading the filter left.
fn answer(json: &Value) -> (Option<bool>, usize) {
    let (mut world, kind) = (Sim::new(0), EntityType::vanilla("cow").unwrap());
    let cow = EntityInfo { kind, dimension: DimensionId::OVERWORLD, location: Vec3::default() };
    let (cow, mut notes) = (world.spawn(cow).unwrap(), Notes::default());
    let filter = Filter::read(json, &mut notes);
    (filter.answer(&Scene::new(&Definitions::default(), &world, cow, None)), notes.0.len())
}

/// A filter, with its answer as a number: -1 for false, 0 for unknown and 1 for true.
fn filters() -> impl Strategy<Value = (Value, i8)> {
    let leaves = prop::sample::select(vec![
        (json!({ "test": "is_family", "value": "cow" }), 1),
        (json!({ "test": "is_family", "operator": "not", "value": "cow" }), -1),
        (json!({ "test": "is_family", "subject": "other", "operator": "!=", "value": "cow" }), -1),
        (json!({ "test": "actor_health", "operator": ">=", "value": 10 }), 1),
        (json!({ "test": "actor_health", "operator": "<", "value": 10 }), -1),
        (json!({ "test": "on_fire" }), -1),
        (json!({ "test": "on_fire", "value": false }), 1),
        (json!({ "with_families": ["pig", "cow"] }), 1),
        (json!({ "test": "has_trade_supply" }), 0),
    ]);
    leaves.prop_recursive(4, 32, 4, |inner| {
        let parts =
            || prop::collection::vec(inner.clone(), 0..4).prop_map(|it| it.into_iter().unzip());
        (parts(), parts(), 0..4u8).prop_map(|((a, of_a), (b, of_b), form): (Parts, Parts, u8)| {
            let (all, any) =
                (of_a.into_iter().min().unwrap_or(1), of_b.into_iter().max().unwrap_or(-1));
            match form {
                0 => (json!(a), all),
                1 => (json!({ "any_of": b }), any),
                2 => (json!({ "none_of": b }), -any),
                _ => (json!({ "all_of": a, "any_of": b }), all.min(any)),
            }
        })
    })
}

type Parts = (Vec<Value>, Vec<i8>);

/// Any JSON, made mostly of the words that filters use.
fn noise() -> impl Strategy<Value = Value> {
    let words = "test|value|operator|subject|domain|all_of|none_of|has_damage|is_family|int_property|other|<";
    let leaves = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        words.prop_map(Value::from),
    ];
    leaves.prop_recursive(4, 32, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((words, inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn groups_follow_three_valued_logic((json, expected) in filters()) {
        let (answer, notes) = answer(&json);
        prop_assert_eq!(answer, (expected != 0).then_some(expected > 0));
        prop_assert_eq!(notes > 0, json.to_string().contains("has_trade_supply"));
    }

    #[test]
    fn no_answer_is_unknown_without_a_note(json in noise()) {
        let (answer, notes) = answer(&json);
        prop_assert!(answer.is_some() || notes > 0);
    }
}
