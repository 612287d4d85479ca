//! Entities, blocks and items from a pack's JSON.

use beforehand::{Bridge, ErrorKind};
use serde_json::json;

use crate::json_packs::{file, pack_of};
use crate::support::Game;

fn golem(health: u32) -> (&'static str, String) {
    let components = json!({
        "minecraft:health": { "value": health, "max": 50 },
        "minecraft:type_family": { "family": ["golem"] },
    });
    ("entities/golem.json", file("entity", "demo:golem", json!({ "components": components })))
}

const HEALTH: &str = "try { const health = spawn('demo:golem').getComponent('health');
    log(health.currentValue, health.effectiveMax) } catch (error) { log(error.name) }";

#[test]
fn files_read_the_same_however_they_were_saved() {
    let saved = golem(30).1.replace("{\"", "{ // a comment\r\n\"").replace("]", ",]");
    let mut game = Game::defining("", &[("entities/big mobs/石.json", format!("\u{feff}{saved}"))]);
    assert_eq!(game.run(HEALTH), ["30 50"]);
    assert_eq!(game.run("log(overworld.getEntities({ families: ['golem'] }).length)"), ["1"]);
    assert!(game.warnings().is_empty());
}

#[test]
fn a_later_pack_overrides_and_a_failed_or_unloaded_one_leaves_nothing() {
    let mut game = Game::defining("", &[golem(10)]);
    game.load([pack_of("broken", "throw new Error('no')", &[golem(20)])]).unwrap_err();
    assert_eq!(game.run(HEALTH), ["10 50"]);
    game.load([pack_of("later", "", &[golem(30)])]).unwrap();
    assert_eq!(game.run(HEALTH), ["30 50"]);
    game.bridge.shutdown(&mut game.world);
    assert_eq!(game.run(HEALTH), ["InvalidArgumentError"]);
}

#[test]
fn a_broken_file_is_named_on_every_load_and_the_rest_are_read() {
    let files = [
        ("entities/cut.json", "{\n\"minecraft:entity\": {".to_owned()),
        ("items/nameless.json", "{\n\n\"minecraft:item\": {} }".to_owned()),
        golem(30),
    ];
    let pack = pack_of("data", "", &files);
    for _ in 0..2 {
        let mut game = Game::empty(Bridge::builder());
        game.load([pack.clone()]).unwrap();
        let ([error], [warning]) = (&game.errors()[..], &game.warnings()[..]) else { panic!() };
        assert!(error.to_string().contains("entities/cut.json:2"), "{error}");
        assert!(warning.to_string().contains("items/nameless.json:3"), "{warning}");
        assert!(warning.message().contains("description.identifier"));
        assert_eq!(warning.kind(), ErrorKind::Compatibility);
        assert_eq!(game.run(HEALTH), ["30 50"]);
    }
}

#[test]
fn what_is_not_summonable_cannot_be_spawned() {
    let ghost = file("entity", "demo:ghost", json!({ "description": { "is_summonable": false } }));
    let logged = Game::defining("", &[("entities/ghost.json", ghost)])
        .run("log(fails(() => spawn('demo:ghost')))");
    assert!(logged[0].contains("'demo:ghost' is not summonable"), "{logged:?}");
}

#[test]
fn blocks_have_their_states_traits_tags_and_resistance() {
    let block = |id, resistance| {
        let description = json!({
            "states": { "demo:age": { "values": { "min": 2, "max": 4 } }, "demo:lit": [false, true] },
            "traits": { "minecraft:placement_position": { "enabled_states": ["minecraft:vertical_half"] } },
        });
        let components =
            json!({ "tag:crop": {}, "minecraft:destructible_by_explosion": resistance });
        file("block", id, json!({ "description": description, "components": components }))
    };
    let files = [
        ("blocks/vault.json", block("demo:vault", json!(false))),
        ("blocks/hay.json", block("demo:hay", json!({ "explosion_resistance": 2 }))),
    ];
    let logged = Game::defining("", &files).run(
        "const hay = mc.BlockPermutation.resolve('demo:hay', { 'demo:lit': true });
        log(JSON.stringify(hay.getAllStates()), hay.getTags());
        overworld.setBlockType(at(9, 64, 0), 'demo:hay');
        overworld.setBlockType(at(11, 64, 0), 'demo:vault');
        overworld.createExplosion(at(10.5, 64.5, 0.5), 2);
        log(overworld.getBlock(at(9, 64, 0)).typeId, overworld.getBlock(at(11, 64, 0)).typeId);",
    );
    let states = r#"{"demo:age":2,"demo:lit":true,"minecraft:vertical_half":"bottom"} crop"#;
    assert_eq!(logged, [states, "minecraft:air demo:vault"]);
}

#[test]
fn items_have_their_stack_size_durability_food_tags_and_cooldown() {
    let item = |id, components| file("item", id, json!({ "components": components }));
    let wand = json!({
        "minecraft:durability": { "max_durability": 70 },
        "minecraft:cooldown": { "category": "spell", "duration": 1.5 },
        "minecraft:tags": { "tags": ["demo:magic"] },
    });
    let pie = json!({ "minecraft:max_stack_size": 16, "minecraft:food": { "nutrition": 7 } });
    let files =
        [("items/wand.json", item("demo:wand", wand)), ("items/pie.json", item("demo:pie", pie))];
    let logged = Game::defining("", &files).run(
        "const [wand, pie] = ['demo:wand', 'demo:pie'].map(id => new mc.ItemStack(id));
        log(wand.maxAmount, wand.getComponent('durability').maxDurability, wand.getTags());
        log(wand.getComponent('cooldown').cooldownTicks, pie.maxAmount, pie.getComponent('food').nutrition);",
    );
    assert_eq!(logged, ["1 70 demo:magic", "30 16 7"]);
}

#[test]
fn an_ageable_entity_lists_what_it_is_fed() {
    let items = json!(["wheat", { "item": "milk_bucket", "growth": 0.5, "result_item": "bucket" }]);
    let body = json!({ "components": { "minecraft:ageable": { "feed_items": items } } });
    let mut game = Game::defining("", &[("entities/kid.json", file("entity", "farm:kid", body))]);
    let lines = game.run(
        "const ageable = spawn('farm:kid').getComponent('ageable');
         log(ageable.duration);
         for (const food of ageable.getFeedItems())
           log(food instanceof mc.EntityDefinitionFeedItem, food.item, food.growth.toFixed(1), food.resultItem);",
    );
    let expected = [
        "1200",
        "true minecraft:wheat 0.1 undefined",
        "true minecraft:milk_bucket 0.5 minecraft:bucket",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_block_placed_after_a_reload_has_its_new_states() {
    let lamp = |state: &str| {
        let body = json!({ "description": { "states": { state: [false, true] } } });
        [("blocks/lamp.json", file("block", "home:lamp", body))]
    };
    let place = |x| {
        format!(
            "overworld.setBlockType(at({x}, 64, 0), 'home:lamp');
             log(Object.keys(overworld.getBlock(at({x}, 64, 0)).permutation.getAllStates())[0]);"
        )
    };
    let mut game = Game::defining("", &lamp("home:lit"));
    assert_eq!(game.run(&place(1)), ["home:lit"]);
    game.bridge.reload(&mut game.world, pack_of("data", "", &lamp("home:dim"))).unwrap();
    assert_eq!(game.run(&place(2)), ["home:dim"]);
}

#[test]
fn camera_presets_and_dyes_come_from_files() {
    let preset = json!({ "minecraft:camera_preset": { "identifier": "demo:drone" } }).to_string();
    let components =
        json!({ "components": { "minecraft:dyeable": { "default_color": "#ff0000" } } });
    let files = [
        ("cameras/presets/drone.json", preset),
        ("items/hat.json", file("item", "demo:hat", components)),
    ];
    let logged = Game::defining("", &files).run(
        "alex.camera.setCamera('demo:drone'); log(fails(() => alex.camera.setCamera('demo:kite')));
        log(fails(() => alex.camera.addShake({ intensity: 9, duration: 1, type: 'Positional' })).endsWith('max: 4'));
        const { red, blue } = new mc.ItemStack('demo:hat').getComponent('dyeable').defaultColor; log(red, blue);",
    );
    assert_eq!(logged, ["Error: Invalid camera preset.", "true", "1 0"]);
}

#[test]
fn a_dimension_file_is_named_as_not_modelled() {
    let game =
        Game::defining("", &[("dimensions/sky.json", file("dimension", "demo:sky", json!({})))]);
    let [warning] = &game.warnings()[..] else { panic!() };
    assert!(warning.kind() == ErrorKind::Unmodelled && warning.message().contains("demo:sky"));
}
