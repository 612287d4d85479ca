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
        [
            "2 emerald,2 emerald",
            "2 emerald,2 emerald,64 stone,6 stone",
            "loot_tables/more/gems.json undefined"
        ]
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

#[test]
fn old_names_and_data_values_pick_todays_items() {
    let with_data = |name, data| json!({ "name": name, "functions": [{ "function": "set_data", "data": data }] });
    let entries = [item("minecraft:muttonRaw", 1), with_data("dye", 4), item("air", 1)];
    let pools = entries.map(|entry| json!({ "entries": [entry] }));
    let logged = with_pools(json!(pools)).run(&format!("{PROPS} show(roll())"));
    assert_eq!(logged, ["1 mutton,1 lapis_lazuli"]);
}

#[test]
fn random_enchantments_fit_the_item_and_each_other() {
    let enchanted =
        |name, function| json!({ "entries": [{ "name": name, "functions": [function] }] });
    let logged = with_pools(json!([
        enchanted("book", json!({ "function": "enchant_with_levels", "levels": 30 })),
        enchanted("iron_sword", json!({ "function": "enchant_random_gear", "chance": 1 })),
        enchanted("iron_boots", json!({ "function": "enchant_random_gear", "chance": 0 })),
    ]))
    .run(&format!(
        "{PROPS} const seen = new Set();
        for (let turn = 0; turn < 50; turn++) for (const stack of roll()) {{
            const all = stack.getComponent('enchantable').getEnchantments(), fresh = new mc.ItemStack(stack.typeId);
            fresh.getComponent('enchantable').addEnchantments(all);
            seen.add(`${{stack.typeId}} ${{all.length > 0}} ${{all.some(it => it.type.id === 'mending')}}`);
        }}
        seen.forEach(line => log(line));"
    ));
    let expected = ["enchanted_book true", "iron_sword true", "iron_boots false"];
    assert_eq!(logged, expected.map(|start| format!("minecraft:{start} false")));
}

#[test]
fn vanilla_mobs_drop_by_their_age_size_and_fire() {
    let logged = Game::with_alex().run(
        "const drops = (id, prepare = () => {}) => {
            const mob = spawn(id); prepare(mob); mob.kill();
            const items = overworld.getEntities({ type: 'item' });
            log(id, items.map(it => it.getComponent('item').itemStack.typeId.slice(10)).sort());
            items.forEach(it => it.remove());
        };
        drops('pig'); drops('pig', pig => pig.setOnFire(5)); drops('sheep'); drops('slime'); drops('wolf');",
    );
    let expected =
        ["pig porkchop", "pig cooked_porkchop", "sheep mutton,white_wool", "slime ", "wolf "];
    assert_eq!(logged, expected);
}

#[test]
fn crops_drop_by_their_growth_and_ores_need_their_tool() {
    let logged = Game::with_alex().run(&format!(
        "{PROPS} const mine = (id, states, tool) => loot.generateLootFromBlockPermutation(
            mc.BlockPermutation.resolve(id, states), tool && new mc.ItemStack(tool));
        show(mine('wheat', {{ growth: 6 }})); show(mine('wheat', {{ growth: 7 }}).slice(0, 1));
        show(mine('carrots', {{ growth: 0 }})); show(mine('oak_double_slab')); show(mine('clay'));
        log(['stone_pickaxe', 'iron_axe', 'iron_pickaxe'].map(tool => mine('diamond_ore', {{}}, tool)?.length ?? 'none'));"
    ));
    let expected =
        ["1 wheat_seeds", "1 wheat", "1 carrot", "2 oak_slab", "4 clay_ball", "none,none,1"];
    assert_eq!(logged, expected);
}
