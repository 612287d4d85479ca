//! Loot tables.

use beforehand::actions::BreakBlock;
use serde_json::{Value, json};

use crate::action_scene::at;
use crate::json_packs::file;
use crate::support::Game;

const PROPS: &str = "const loot = world.getLootTableManager();
    const show = stacks => log(stacks.map(it => `${it.amount} ${it.typeId.split(':')[1]}`));
    const roll = tool => loot.generateLootFromTable(loot.getLootTable('chest'), tool);";

fn item(name: &str, count: u32) -> Value {
    json!({ "type": "item", "name": name, "functions": [{ "function": "set_count", "count": count }] })
}

fn with_pools(pools: Value) -> Game {
    let crop = json!({
        "description": { "states": { "demo:ripe": [false, true] } },
        "components": { "minecraft:loot": "loot_tables/empty.json" },
        "permutations": [{
            "condition": "q.block_state('demo:ripe')",
            "components": { "minecraft:loot": "loot_tables/chest.json" },
        }],
    });
    let mimic = json!({ "components": {
        "minecraft:health": { "value": 1 },
        "minecraft:loot": { "table": "loot_tables/chest.json" },
    } });
    let files = [
        ("loot_tables/chest.json", json!({ "pools": pools }).to_string()),
        (
            "loot_tables/more/gems.json",
            json!({ "pools": [{ "entries": [item("emerald", 2)] }] }).to_string(),
        ),
        ("blocks/crop.json", file("block", "demo:crop", crop)),
        ("entities/mimic.json", file("entity", "demo:mimic", mimic)),
    ];
    Game::defining("", &files)
}

#[test]
fn pools_give_their_entries_in_stacks() {
    let for_pickaxes = json!([{ "condition": "match_tool", "minecraft:match_tool_filter_any": ["minecraft:is_pickaxe"] }]);
    let logged = with_pools(json!([
        { "rolls": 2, "entries": [{ "type": "loot_table", "name": "loot_tables/more/gems.json" }] },
        { "rolls": 1, "entries": [item("minecraft:stone", 70)], "conditions": for_pickaxes },
        { "rolls": 1, "entries": [item("dirt", 1)], "conditions": [{ "condition": "random_chance", "chance": 0 }] },
    ]))
    .run(&format!(
        "{PROPS} show(roll()); show(roll(new mc.ItemStack('iron_pickaxe')));
        log(loot.getLootTable('more/gems').path, loot.getLootTable('none'));"
    ));
    assert_eq!(
        logged,
        ["2 emerald,2 emerald", "2 emerald,2 emerald,64 stone,6 stone", "more/gems undefined"]
    );
}

#[test]
fn draws_follow_the_weights_and_the_seed() {
    let count = || {
        let entries =
            json!([{ "type": "item", "name": "apple" }, { "type": "empty", "weight": 3 }]);
        with_pools(json!([{ "rolls": 1000, "entries": entries }]))
            .run(&format!("{PROPS} log(roll().length)"))
    };
    assert!((200..300).contains(&count()[0].parse().unwrap()));
    assert_eq!(count(), count());
}

#[test]
fn functions_change_the_item_and_unknown_ones_are_reported() {
    let functions = json!([
        { "function": "set_name", "name": "Pick" },
        { "function": "minecraft:set_damage", "damage": 0.5 },
        { "function": "specific_enchants", "enchants": [{ "id": "fortune", "level": 2 }] },
        { "function": "exploration_map" },
    ]);
    let mut game = with_pools(
        json!([{ "entries": [{ "type": "item", "name": "iron_pickaxe", "functions": functions }] }]),
    );
    let logged = game.run(&format!(
        "{PROPS} const [pick] = roll();
        log(pick.nameTag, pick.getComponent('durability').damage, pick.getComponent('enchantable').getEnchantment('fortune').level)"
    ));
    assert_eq!(logged, ["Pick 125 2"]);
    let [warning] = &game.warnings()[..] else { panic!() };
    assert!(warning.message().contains("exploration_map"));
}

#[test]
fn a_burning_mob_drops_cooked_food() {
    let burning = json!([{ "condition": "entity_properties", "entity": "this", "properties": { "on_fire": true } }]);
    let cook = json!([{ "function": "furnace_smelt", "conditions": burning }]);
    let logged = with_pools(json!([{ "entries": [{ "type": "item", "name": "beef", "functions": cook }] }])).run(
        "const [cold, hot] = [spawn('demo:mimic'), spawn('demo:mimic')];
        hot.setOnFire(5); cold.kill(); hot.kill();
        log(overworld.getEntities({ type: 'item' }).map(item => item.getComponent('item').itemStack.typeId));",
    );
    assert_eq!(logged, ["minecraft:beef,minecraft:cooked_beef"]);
}

#[test]
fn a_table_that_refers_to_itself_ends() {
    let itself = json!([{ "type": "loot_table", "name": "loot_tables/chest.json" }]);
    let logged = with_pools(json!([{ "rolls": 1e9, "entries": itself }]))
        .run(&format!("{PROPS} log(roll().length)"));
    assert_eq!(logged, ["0"]);
}

#[test]
fn blocks_and_mobs_drop_from_their_tables() {
    let mut game = with_pools(json!([{ "entries": [item("wheat", 3)] }]));
    game.run(
        "for (const x of [0, 1]) overworld.setBlockPermutation(at(x, 70, 0), mc.BlockPermutation.resolve('demo:crop', { 'demo:ripe': x === 1 }));
        spawn('demo:mimic', 9).kill();",
    );
    let alex = game.find("minecraft:player")[0];
    for x in [0, 1] {
        game.perform(BreakBlock::new(alex, at(x, 70, 0)));
    }
    let logged = game.run(
        "for (const item of overworld.getEntities({ type: 'item' })) log(item.location.x, item.getComponent('item').itemStack.amount)",
    );
    assert_eq!(logged, ["9 3", "1.5 3"]);
}

#[test]
fn an_inverted_condition_holds_when_its_term_is_known_not_to() {
    let unless = |term| json!([{ "condition": "inverted", "term": term }]);
    let shears = json!({ "condition": "match_tool", "item": "shears" });
    let logged = with_pools(json!([
        { "entries": [item("apple", 1)] },
        { "entries": [item("stick", 1)], "conditions": unless(shears) },
        { "entries": [item("dirt", 1)], "conditions": unless(json!({ "condition": "odd" })) },
    ]))
    .run(&format!("{PROPS} show(roll()); show(roll(new mc.ItemStack('shears')));"));
    assert_eq!(logged, ["1 apple,1 stick", "1 apple"]);
}
