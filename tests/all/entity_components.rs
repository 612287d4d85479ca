//! The components of an entity's file that fire events or change an action's numbers.

use beforehand::actions::{Attack, Hurt, InteractWithEntity};
use beforehand::host::*;
use beforehand::pipeline::Status;
use serde_json::{Value, json};

use crate::action_scene::{at, stack};
use crate::json_packs::file;
use crate::support::Game;

/// A game with Alex and a boss of 40 health. Its event `on` adds `group`, and `off` removes it.
fn with_boss(mut components: Value, group: Value) -> (Game, EntityId, EntityId) {
    components["minecraft:health"] = json!({ "value": 40 });
    let groups = json!({ "component_groups": ["group"] });
    let events =
        json!({ "ping": {}, "pong": {}, "on": { "add": groups }, "off": { "remove": groups } });
    let body = json!({ "components": components, "component_groups": { "group": group }, "events": events });
    let loot =
        json!({ "pools": [{ "rolls": 1, "entries": [{ "type": "item", "name": "apple" }] }] });
    let script =
        "let start; world.afterEvents.entitySpawn.subscribe(() => start ??= system.currentTick);
        world.afterEvents.dataDrivenEntityTrigger.subscribe(it =>
            it.eventId.startsWith('p') && console.log(it.eventId, system.currentTick - start))";
    let files = [
        ("entities/boss.json", file("entity", "demo:boss", body)),
        ("loot_tables/gift.json", loot.to_string()),
    ];
    let mut game = Game::defining(script, &files);
    game.run("spawn('demo:boss', 2.5)");
    let (boss, alex) = (game.find("demo:boss")[0], game.find("minecraft:player")[0]);
    (game, boss, alex)
}

fn boss_of(components: Value) -> (Game, EntityId, EntityId) {
    with_boss(components, json!({}))
}

fn trigger(game: &mut Game, boss: EntityId, event: &'static str) {
    game.perform(beforehand::actions::TriggerEvent::new(boss, event));
}

fn heard(game: &mut Game, ticks: u32) -> Vec<String> {
    game.tick(ticks);
    game.console()
}

fn timer(seconds: f64, looping: bool) -> Value {
    json!({ "minecraft:timer": { "time": seconds, "looping": looping, "time_down_event": "ping" } })
}

#[test]
fn an_attack_deals_its_damage_and_gives_its_effect() {
    let attack = json!({ "damage": [3, 5], "effect_name": "slowness", "effect_duration": 2 });
    let (mut game, boss, _) = boss_of(json!({ "minecraft:attack": attack }));
    let mut dealt = std::collections::BTreeSet::new();
    for _ in 0..40 {
        let cow = game.spawn("cow");
        game.perform(Attack::new(boss, cow));
        dealt.insert(10 - game.health(cow) as u8);
        assert_eq!(game.world.active(cow)[0].duration, 40);
    }
    assert_eq!(Vec::from_iter(dealt), [3, 4, 5]);
}

#[test]
fn a_blow_that_does_not_land_gives_no_effect() {
    let attack = json!({ "damage": 1, "effect_name": "slowness", "effect_duration": 2 });
    let (mut game, boss, alex) = boss_of(json!({ "minecraft:attack": attack }));
    game.perform(Hurt::new(alex, 5.0, DamageCause::Fall));
    game.perform(Attack::new(boss, alex));
    assert!(game.world.active(alex).is_empty());
}

#[test]
fn a_timer_fires_once_or_loops() {
    assert_eq!(heard(&mut boss_of(timer(1.0, false)).0, 65), ["ping 20"]);
    assert_eq!(heard(&mut boss_of(timer(1.0, true)).0, 65), ["ping 20", "ping 40", "ping 60"]);
}

#[test]
fn a_timer_starts_afresh_with_its_group_and_ends_with_it() {
    let (mut game, boss, _) = with_boss(json!({}), timer(1.0, false));
    for (event, ticks) in [("on", 15), ("on", 25), ("on", 10), ("off", 30)] {
        trigger(&mut game, boss, event);
        game.tick(ticks);
    }
    assert_eq!(game.console().len(), 1);
}

#[test]
fn hurts_and_death_run_their_triggers() {
    let by_fall = json!({ "test": "has_damage", "value": "fall" });
    let (mut game, boss, alex) = boss_of(json!({
        "minecraft:on_hurt": { "event": "ping", "filters": by_fall },
        "minecraft:on_hurt_by_player": { "event": "pong" },
        "minecraft:on_death": { "event": "on" },
    }));
    game.perform(Attack::new(alex, boss));
    game.perform(Hurt::new(boss, 100.0, DamageCause::Fall));
    let names: Vec<_> = heard(&mut game, 1).iter().map(|line| line[..4].to_owned()).collect();
    assert_eq!(names, ["pong", "ping"]);
    assert_eq!(*game.world.groups(boss), ["group"]);
}

#[test]
fn an_interaction_takes_its_item_gives_loot_and_cools_down() {
    let holds =
        json!({ "test": "has_equipment", "subject": "other", "domain": "hand", "value": "bone" });
    let (mut game, boss, alex) = boss_of(json!({ "minecraft:interact": { "interactions": [{
        "on_interact": { "event": "ping", "filters": holds },
        "use_item": true, "cooldown": 1, "spawn_entities": "cow",
        "spawn_items": { "table": "loot_tables/gift.json" },
    }] } }));
    let click = |game: &mut Game| {
        game.perform(InteractWithEntity::new(alex, boss));
        game.tick(10);
        let left = game.world.item(alex, EquipmentSlot::Mainhand).map(|held| held.amount);
        (left, game.find("minecraft:item").len(), game.find("minecraft:cow").len())
    };
    assert_eq!(click(&mut game), (None, 0, 0));
    game.world.set_item(alex, EquipmentSlot::Mainhand, Some(stack("bone", 5)));
    let clicks = [(); 3].map(|()| click(&mut game));
    assert_eq!(clicks, [(Some(4), 1, 1), (Some(4), 1, 1), (Some(3), 2, 2)]);
    assert_eq!(game.console().len(), 2);
}

#[test]
fn clicks_tame_heal_and_seat() {
    let (mut game, boss, alex) = boss_of(json!({
        "minecraft:tameable": { "tame_items": "bone", "tame_event": { "event": "on" } },
        "minecraft:healable": { "items": [{ "item": "bone", "heal_amount": 3 }] },
        "minecraft:rideable": { "family_types": ["player"] },
    }));
    game.perform(Hurt::new(boss, 5.0, DamageCause::Fall));
    game.world.set_item(alex, EquipmentSlot::Mainhand, Some(stack("bone", 2)));
    (0..3).for_each(|_| _ = game.perform(InteractWithEntity::new(alex, boss)));
    assert_eq!(*game.world.groups(boss), ["group"]);
    assert_eq!((game.health(boss), game.world.riders(boss)), (38.0, vec![alex]));
}

#[test]
fn sensors_fire_while_their_filters_hold() {
    let trigger = json!({ "event": "ping", "filters": { "test": "is_underground" } });
    let (mut game, boss, _) =
        boss_of(json!({ "minecraft:environment_sensor": { "triggers": trigger } }));
    assert!(heard(&mut game, 3).is_empty());
    let BlockPos { x, y, z } = game.world.entity(boss).unwrap().location.block();
    game.put(at(x, y + 9, z), "stone");
    assert_eq!(heard(&mut game, 3).len(), 3);

    let cows = json!({ "test": "is_family", "subject": "other", "value": "cow" });
    let sensor = json!({ "event": "pong", "event_filters": cows, "range": [4, 4], "cooldown": 1 });
    let (mut game, ..) = boss_of(json!({ "minecraft:entity_sensor": { "subsensors": [sensor] } }));
    game.run("spawn('cow', 9.5)");
    assert!(heard(&mut game, 3).is_empty());
    game.start("spawn('cow', 4.5)");
    assert_eq!(heard(&mut game, 30).len(), 2);
}

#[test]
fn filters_know_the_time_the_weather_and_chance() {
    let count = |filter: Value, command: &str| {
        let trigger = json!({ "event": "ping", "filters": filter });
        let (mut game, boss, _) =
            with_boss(json!({}), json!({ "minecraft:environment_sensor": trigger }));
        game.run(&format!("world.getDimension('overworld').runCommand('{command}')"));
        self::trigger(&mut game, boss, "on");
        assert_eq!(game.warnings().len(), 0);
        heard(&mut game, 100).len()
    };
    assert_eq!(count(json!({ "test": "is_daytime" }), "time set noon"), 100);
    assert_eq!(count(json!({ "test": "is_daytime" }), "time set midnight"), 0);
    assert_eq!(count(json!({ "test": "in_water_or_rain" }), "weather rain"), 100);
    assert_eq!(count(json!({ "test": "weather", "value": "thunderstorm" }), "weather rain"), 0);
    let near = json!({ "test": "distance_to_nearest_player", "operator": "<", "value": 5 });
    assert_eq!(count(near.clone(), "time set noon"), 100);
    assert_eq!(count(near, "tp @a 90 64 90"), 0);
    assert!(
        (10..45).contains(&count(json!({ "test": "random_chance", "value": 4 }), "time set noon"))
    );
}

#[test]
fn a_transformation_replaces_the_entity_after_its_delay() {
    let (mut game, boss, _) = with_boss(
        json!({}),
        json!({ "minecraft:transformation": { "into": "cow", "delay": 0.5 } }),
    );
    game.world.set_name_tag(boss, "Bob".into());
    trigger(&mut game, boss, "on");
    game.tick(9);
    assert!(game.world.entity(boss).is_some());
    game.tick(1);
    assert!(game.world.entity(boss).is_none());
    assert_eq!(game.world.name_tag(game.find("minecraft:cow")[0]), "Bob");
}

#[test]
fn effects_and_hurts_come_with_their_components() {
    let (mut game, boss, alex) = with_boss(
        json!({ "minecraft:mob_effect_immunity": { "mob_effects": ["poison"] } }),
        json!({
            "minecraft:spell_effects": { "add_effects": [
                { "effect": "speed", "duration": 5 }, { "effect": "poison", "duration": 5 }] },
            "minecraft:area_attack": { "damage_range": 3, "damage_per_tick": 4, "cause": "magic" },
            "minecraft:hurt_on_condition": { "damage_conditions": [{ "cause": "lava", "damage_per_tick": 2 }] },
            "minecraft:spawn_entity": { "entities": { "min_wait_time": 0, "max_wait_time": 0, "single_use": true } },
        }),
    );
    trigger(&mut game, boss, "on");
    game.tick(5);
    let effects: Vec<_> = game.world.active(boss).iter().map(|effect| effect.kind).collect();
    assert_eq!(effects, [catalog::EffectType::SPEED]);
    assert_eq!((game.health(boss), game.health(alex)), (38.0, 16.0));
    assert_eq!(game.find("minecraft:item").len(), 1);
}

#[test]
fn fire_immunity_and_knockback_resistance_count() {
    let (mut game, boss, alex) = boss_of(json!({
        "minecraft:fire_immune": {},
        "minecraft:knockback_resistance": { "value": 0.75 },
    }));
    assert_eq!(game.perform(Hurt::new(boss, 5.0, DamageCause::Lava)).status(), Status::Vetoed);
    game.perform(Attack::new(alex, boss));
    assert_eq!(game.world.velocity(boss).y, 0.1);
}

#[test]
fn components_with_no_model_are_named_once() {
    let (mut game, ..) = with_boss(
        json!({ "minecraft:despawn": {}, "minecraft:physics": {}, "minecraft:is_baby": {} }),
        json!({ "minecraft:behavior.melee_attack": {} }),
    );
    game.run("spawn('demo:boss', 5.5)");
    game.tick(3);
    let said: Vec<_> = game.warnings().iter().map(|it| it.message().to_owned()).collect();
    let list = "minecraft:behavior.melee_attack, minecraft:despawn";
    assert_eq!(said, [format!("these components of demo:boss do nothing here: {list}")]);
}

#[test]
fn an_entity_gets_its_equipment_and_its_rider_and_takes_what_it_is_given() {
    let hand = "slot.weapon.mainhand";
    let (mut game, boss, alex) = boss_of(json!({
        "minecraft:equipment": { "table": "loot_tables/gift.json" },
        "minecraft:rideable": {},
        "minecraft:leashable": {},
        "minecraft:addrider": { "entity_type": "pig" },
        "minecraft:interact": { "interactions": { "equip_item_slot": hand, "drop_item_slot": hand } },
    }));
    let held = |game: &Game, id| game.world.item(id, EquipmentSlot::Mainhand);
    assert_eq!(held(&game, boss), Some(stack("apple", 1)));
    assert_eq!((game.world.riders(boss).len(), game.find("minecraft:pig").len()), (1, 1));
    game.world.set_item(alex, EquipmentSlot::Mainhand, Some(stack("lead", 3)));
    (0..2).for_each(|_| _ = game.perform(InteractWithEntity::new(alex, boss)));
    assert_eq!(game.world.link(boss, Link::LeashHolder), Some(alex));
    assert_eq!([boss, alex].map(|id| held(&game, id)), [1, 1].map(|it| Some(stack("lead", it))));
    assert_eq!(game.find("minecraft:item").len(), 1);
}

#[test]
fn one_click_does_one_thing() {
    let (mut game, boss, alex) = boss_of(json!({
        "minecraft:nameable": {},
        "minecraft:interact": { "interactions": { "use_item": true } },
    }));
    let mut tags = stack("name_tag", 3);
    tags.details_mut().name_tag = Some("Bob".into());
    game.world.set_item(alex, EquipmentSlot::Mainhand, Some(tags));
    game.perform(InteractWithEntity::new(alex, boss));
    assert_eq!(game.world.name_tag(boss), "Bob");
    assert_eq!(game.world.item(alex, EquipmentSlot::Mainhand).unwrap().amount, 2);
}
