//! Component groups, entity events and entity properties.

use beforehand::actions::{Join, PickUpItem, TriggerEvent};
use beforehand::host::{Behaviours, ContainerId, Inventories, InventoriesMut, World};
use beforehand::pipeline::Status;
use serde_json::json;

use crate::action_scene::stack;
use crate::json_packs::file;
use crate::support::Game;

fn with_boss(id: &str) -> Game {
    let add = |group| json!({ "add": { "component_groups": [group] } });
    let is_angry = json!({ "test": "enum_property", "domain": "demo:mood", "value": "angry" });
    let body = json!({
        "description": { "properties": {
            "demo:mood": { "type": "enum", "values": ["calm", "angry"], "default": "calm" },
            "demo:count": { "type": "int", "range": [0, 3], "default": 1 },
        } },
        "components": { "minecraft:health": { "value": 10 } },
        "component_groups": {
            "young": { "minecraft:type_family": { "family": ["young"] } },
            "giant": { "minecraft:health": { "value": 80 } },
            "shield": { "minecraft:damage_sensor": { "triggers": { "deals_damage": false } } },
            "gone": { "minecraft:instant_despawn": {} },
        },
        "events": {
            "minecraft:entity_spawned": add("young"),
            "grow": { "remove": { "component_groups": ["young"] }, "add": { "component_groups": ["giant"] } },
            "shield": add("shield"),
            "unshield": { "remove": { "component_groups": ["shield"] } },
            "go": add("gone"),
            "shout": { "queue_command": { "command": ["tag @s add loud", "event entity @s shout"] } },
            "provoke": { "sequence": [
                { "set_property": { "demo:mood": "angry", "demo:count": "q.property('demo:count') + 1" } },
                { "filters": is_angry, "trigger": "shield" },
            ] },
            "gamble": { "randomize": [
                { "weight": 3, "trigger": "shield" },
                { "weight": 1, "trigger": "grow" },
                { "weight": 0, "trigger": "go" },
            ] },
            "echo": { "sequence": [{ "trigger": "echo" }, { "trigger": "echo" }] },
        },
    });
    Game::defining("", &[("entities/boss.json", file("entity", id, body))])
}

#[test]
fn an_event_changes_the_groups_as_the_next_tick_begins() {
    let logged = with_boss("demo:boss").run(
        "const boss = spawn('demo:boss');
        const show = () => log(boss.matches({ families: ['young'] }), boss.getComponent('health').currentValue);
        world.afterEvents.dataDrivenEntityTrigger.subscribe(event => {
            const [{ addedComponentGroups, removedComponentGroups }] = event.getModifiers();
            log(event.eventId, addedComponentGroups, removedComponentGroups);
        }, { eventTypes: ['grow'] });
        boss.triggerEvent('grow'); show();
        await system.waitTicks(2); show();
        boss.triggerEvent('go');
        await system.waitTicks(1); log(boss.isValid);",
    );
    assert_eq!(logged, ["true 10", "grow giant young", "false 80", "false"]);
}

#[test]
fn a_groups_sensor_comes_and_goes_with_it() {
    let logged = with_boss("demo:boss").run(
        "const boss = overworld.spawnEntity('demo:boss', at(0, 64, 0), { spawnEvent: 'shield', initialRotation: 90 });
        const hit = () => { boss.applyDamage(4); log(boss.getComponent('health').currentValue) };
        log(boss.getRotation().y, boss.matches({ families: ['young'] }));
        hit(); boss.triggerEvent('unshield'); await system.waitTicks(1); hit();",
    );
    assert_eq!(logged, ["90 false", "10", "6"]);
}

#[test]
fn filters_see_the_entity_from_before_the_event() {
    let mut game = with_boss("demo:boss");
    game.run("spawn('demo:boss')");
    let boss = game.find("demo:boss")[0];
    game.perform(TriggerEvent::new(boss, "provoke"));
    assert_eq!(*game.world.groups(boss), ["young"]);
    (0..3).for_each(|_| _ = game.perform(TriggerEvent::new(boss, "provoke")));
    assert_eq!(*game.world.groups(boss), ["young", "shield"]);
    let count = "log(overworld.getEntities({ type: 'demo:boss' })[0].getProperty('demo:count'))";
    assert_eq!(game.run(count), ["3"]);
}

#[test]
fn queued_commands_run_once_a_tick() {
    let logged = with_boss("demo:boss").run(
        "const boss = spawn('demo:boss<shout>');
        for (let tick = 0; tick < 3; tick++) { log(boss.removeTag('loud')); await system.waitTicks(2) }",
    );
    assert_eq!(logged, ["false", "true", "true"]);
}

#[test]
fn randomize_draws_by_weight() {
    let mut game = with_boss("demo:boss");
    game.run("for (let count = 0; count < 200; count++) spawn('demo:boss<gamble>')");
    let bosses = game.find("demo:boss");
    let shielded = bosses.iter().filter(|boss| *game.world.groups(**boss) == ["shield"]).count();
    assert_eq!(bosses.len(), 200);
    assert!((130..170).contains(&shielded), "{shielded}");
}

#[test]
fn events_that_trigger_one_another_without_end_do_nothing() {
    let mut game = with_boss("demo:boss");
    game.run("spawn('demo:boss')");
    let echo = TriggerEvent::new(game.find("demo:boss")[0], "echo");
    assert_eq!(game.perform(echo).status(), Status::NoEffect);
}

#[test]
fn properties_are_checked_at_once_and_land_after_the_tick() {
    let logged = with_boss("demo:boss").run(
        "const boss = spawn('demo:boss'), mood = () => boss.getProperty('demo:mood');
        boss.setProperty('demo:mood', 'angry'); log(mood(), boss.getProperty('demo:none'));
        await system.waitTicks(1); log(mood(), boss.resetProperty('demo:mood'));
        await system.waitTicks(1); log(mood());
        for (const [name, value] of [['a:b', 1], ['demo:mood', 'sad'], ['demo:mood', 1]])
            log(fails(() => boss.setProperty(name, value)));
        log(fails(() => boss.setProperty('demo:count', 4)).split(':')[0]);
        log(fails(() => boss.triggerEvent('dance')));",
    );
    let invalid = |rest: &str| format!("InvalidArgumentError: Invalid {rest}");
    let errors = [
        invalid(
            r#"value passed to argument [0]. Property "a:b" does not exist on Entity of type "demo:boss"."#,
        ),
        invalid("type passed to argument [1]. Expected type: enum property"),
        invalid("type passed to argument [0]. Expected type: string property"),
        "ArgumentOutOfBoundsError".to_owned(),
        invalid("value passed to argument [0]. The event dance does not exist on demo:boss"),
    ];
    assert_eq!(logged[..3], ["calm undefined", "angry calm", "calm"]);
    assert_eq!(logged[3..], errors);
}

#[test]
fn a_vanilla_mobs_event_is_left_to_the_host_with_a_warning() {
    let mut game = Game::with_alex();
    let logged = game.run(
        "world.afterEvents.dataDrivenEntityTrigger.subscribe(event => log(event.eventId));
        spawn('creeper').triggerEvent('minecraft:start_exploding');
        log(fails(() => spawn('pig').triggerEvent('demo:fly')).endsWith('does not exist on minecraft:pig'));",
    );
    assert_eq!(logged, ["true", "minecraft:start_exploding"]);
    let [warning] = &game.warnings()[..] else { panic!() };
    assert!(warning.message().contains("minecraft:start_exploding"), "{warning}");
}

#[test]
fn a_player_takes_on_the_packs_player_file_on_joining() {
    let mut game = with_boss("minecraft:player");
    let sam = game.add_player("Sam");
    game.perform(Join::new(sam));
    assert_eq!(game.world.entity(sam).unwrap().kind.definition().families, ["young"]);
    assert_eq!(game.health(sam), 10.0);
}

#[test]
fn the_slots_that_an_inventory_has_lost_neither_fill_it_nor_take_items() {
    let slots = |size| json!({ "minecraft:inventory": { "inventory_size": size } });
    let body = json!({
        "components": slots(2),
        "component_groups": { "small": slots(1) },
        "events": { "shrink": { "add": { "component_groups": ["small"] } } },
    });
    for lost in [stack("iron_axe", 1), stack("egg", 1)] {
        let mule = file("entity", "demo:mule", body.clone());
        let mut game = Game::defining("", &[("entities/mule.json", mule)]);
        game.run("spawn('demo:mule'); overworld.spawnItem(new mc.ItemStack('egg'), at(0, 64, 0))");
        let (mule, egg) = (game.find("demo:mule")[0], game.find("minecraft:item")[0]);
        game.world.set_stack(ContainerId::Entity(mule), 1, Some(lost));
        game.perform(TriggerEvent::new(mule, "shrink"));
        game.perform(PickUpItem::new(mule, egg));
        assert_eq!(game.world.stack(ContainerId::Entity(mule), 0), Some(stack("egg", 1)));
    }
}
