//! `damage_sensor` and `cannot_be_attacked`.

use beforehand::ErrorKind;
use beforehand::actions::{Attack, Hurt};
use beforehand::host::*;
use serde_json::{Value, json};

use crate::action_scene::{at, stack};
use crate::json_packs::file;
use crate::support::Game;

/// A game with a dummy of 100 health, which has these components and an event `ouch`.
fn with_dummy(mut components: Value) -> (Game, EntityId) {
    components["minecraft:health"] = json!({ "value": 100 });
    let body = json!({ "components": components, "events": { "ouch": {} } });
    let script =
        "world.afterEvents.dataDrivenEntityTrigger.subscribe(it => console.log(it.eventId));
        world.beforeEvents.entityHurt.subscribe(it => { it.cancel = it.damage === 13 })";
    let mut game =
        Game::defining(script, &[("entities/dummy.json", file("entity", "demo:dummy", body))]);
    game.run("spawn('demo:dummy', 2.5)");
    let dummy = game.find("demo:dummy")[0];
    (game, dummy)
}

fn sensing(triggers: Value) -> (Game, EntityId) {
    with_dummy(json!({ "minecraft:damage_sensor": { "triggers": triggers } }))
}

/// The damage of a hit that falls in no earlier one's window.
fn dealt(game: &mut Game, hurt: Hurt) -> f32 {
    let before = game.health(hurt.target);
    game.perform(hurt);
    game.tick(10);
    before - game.health(hurt.target)
}

fn by(attacker: EntityId) -> DamageSource {
    DamageSource { attacker: Some(attacker), ..DamageCause::EntityAttack.into() }
}

#[test]
fn the_first_trigger_that_matches_decides() {
    let (mut game, dummy) = sensing(json!([
        { "cause": "void" },
        { "cause": "fall", "damage_modifier": -1, "damage_multiplier": 0.5, "deals_damage": true },
        { "cause": "fire_tick", "damage_multiplier": 0.01, "deals_damage": "yes" },
        { "cause": "magic", "damage_modifier": -50 },
        { "cause": "lava", "deals_damage": false },
        { "cause": "all", "deals_damage": "no" },
    ]));
    use DamageCause::*;
    let causes = [Void, Fall, FireTick, Magic, Lava, Anvil, SelfDestruct];
    let damage = causes.map(|cause| dealt(&mut game, Hurt::new(dummy, 9.0, cause)));
    assert_eq!(damage, [9.0, 4.0, 1.0, 0.0, 0.0, 0.0, 9.0]);
    let outcome = game.perform(Hurt::new(dummy, 9.0, Lava));
    assert_eq!(outcome.veto().unwrap().source.name(), "damage_sensor");
    assert!(game.warnings().is_empty());
}

#[test]
fn filters_ask_about_their_subjects() {
    let family =
        |subject, value| json!({ "test": "is_family", "subject": subject, "value": value });
    let rows = [
        (family("other", "zombie"), true),
        (family("self", "zombie"), false),
        (family("damager", "zombie"), false),
        (family("damager", "pig"), true),
        (
            json!({ "test": "is_family", "subject": "other", "operator": "!=", "value": "zombie" }),
            false,
        ),
        (json!({ "other_with_families": "zombie" }), true),
        (
            json!({ "all_of": [family("other", "zombie")], "any_of": [family("other", "cow")] }),
            false,
        ),
        (json!([family("other", "zombie"), { "test": "has_damage", "value": "projectile" }]), true),
        (json!({ "test": "has_damage", "value": "fatal" }), false),
        (json!({ "test": "is_variant", "operator": "==", "value": 0 }), true),
        (json!({ "test": "in_caravan", "value": false }), true),
        (
            json!({ "test": "is_block", "subject": "block", "value": "minecraft:sweet_berry_bush" }),
            true,
        ),
        (json!({ "test": "is_difficulty", "operator": "!=", "value": "hard" }), true),
        (json!({ "test": "is_owner", "subject": "other" }), true),
        (json!({ "test": "has_component", "value": "minecraft:damage_sensor" }), true),
        (json!({ "test": "on_fire", "subject": "other" }), true),
        (json!({ "test": "on_fire" }), false),
    ];
    for (filters, holds) in rows {
        let (mut game, dummy) =
            sensing(json!({ "on_damage": { "filters": filters }, "deals_damage": "no" }));
        let (zombie, thrown) = (game.spawn("zombie"), game.spawn("pig"));
        game.world.set_link(dummy, Link::Owner, Some(zombie));
        game.world.set_fire_ticks(zombie, 100);
        game.put(at(2, 64, 0), "sweet_berry_bush");
        let shot =
            DamageSource { cause: DamageCause::Projectile, projectile: Some(thrown), ..by(zombie) };
        assert_eq!(game.perform(Hurt::new(dummy, 5.0, shot)).veto().is_some(), holds, "{filters}");
        assert!(game.warnings().is_empty(), "{filters}");
    }
}

#[test]
fn a_test_that_cannot_be_evaluated_is_reported_and_matches_neither_way() {
    let unknown = json!({ "test": "has_trade_supply" });
    let (mut game, dummy) = sensing(json!([
        { "on_damage": { "filters": unknown }, "deals_damage": "no" },
        { "on_damage": { "filters": { "none_of": [unknown] } }, "deals_damage": "no" },
    ]));
    let [warning] = &game.warnings()[..] else { panic!() };
    assert_eq!(warning.kind(), ErrorKind::Unmodelled);
    assert!(
        warning.to_string().contains("entities/dummy.json")
            && warning.message().contains("has_trade_supply")
    );
    assert_eq!(dealt(&mut game, Hurt::new(dummy, 5.0, DamageCause::Fall)), 5.0);
}

#[test]
fn an_empty_sensor_changes_nothing() {
    let (mut game, dummy) = with_dummy(json!({ "minecraft:damage_sensor": {} }));
    assert_eq!(dealt(&mut game, Hurt::new(dummy, 5.0, DamageCause::Fall)), 5.0);
}

#[test]
fn on_damage_survives_the_sensors_own_veto_and_not_a_scripts() {
    let on_damage = json!({ "event": "ouch", "target": "self" });
    let (mut game, dummy) = sensing(json!([
        { "cause": "fall", "on_damage": on_damage, "deals_damage": "no", "on_damage_sound_event": "thud" },
        { "on_damage": on_damage },
    ]));
    for (amount, cause, events) in
        [(13.0, DamageCause::Fall, 1), (13.0, DamageCause::Magic, 0), (5.0, DamageCause::Magic, 1)]
    {
        dealt(&mut game, Hurt::new(dummy, amount, cause));
        assert_eq!(game.console(), vec!["ouch"; events]);
    }
    assert_eq!(game.world.take_cues().iter().map(Cue::text).collect::<Vec<_>>(), ["thud"]);
}

#[test]
fn the_no_but_forms_wear_the_weapon_and_knock_back() {
    let forms = [
        ("no", 0, false),
        ("no_but_side_effects_apply", 1, false),
        ("no_but_entity_effects_apply", 1, true),
    ];
    for (form, wear, is_pushed) in forms {
        let (mut game, dummy) = sensing(json!({ "deals_damage": form }));
        let (alex, hand) = (game.find("minecraft:player")[0], EquipmentSlot::Mainhand);
        game.world.set_item(alex, hand, Some(stack("iron_sword", 1)));
        game.perform(Attack::new(alex, dummy));
        assert_eq!(game.health(dummy), 100.0);
        assert_eq!(game.world.item(alex, hand).unwrap().details().damage, wear, "{form}");
        assert_eq!(game.world.velocity(dummy).x > 0.0, is_pushed, "{form}");
    }
}

#[test]
fn only_those_who_ignore_cannot_be_attacked_get_through() {
    let (mut game, dummy) = with_dummy(json!({
        "minecraft:cannot_be_attacked": {},
        "minecraft:ignore_cannot_be_attacked": { "filters": { "test": "has_tag", "subject": "other", "value": "prey" } },
    }));
    game.run("spawn('demo:dummy')");
    let (twin, zombie) = (game.find("demo:dummy")[1], game.spawn("zombie"));
    assert_eq!(dealt(&mut game, Hurt::new(dummy, 5.0, by(twin))), 0.0);
    game.world.add_tag(dummy, "prey".into());
    assert_eq!(dealt(&mut game, Hurt::new(dummy, 5.0, by(twin))), 5.0);
    assert_eq!(dealt(&mut game, Hurt::new(dummy, 5.0, by(zombie))), 0.0);
    assert_eq!(dealt(&mut game, Hurt::new(dummy, 5.0, DamageCause::Fall)), 5.0);
}
