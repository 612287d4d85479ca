//! Saving and placing structures.

use beforehand::Pack;

use crate::support::Game;

/// `saved` is the structure manager, and `show` names the block at a place.
const PROPS: &str = "const saved = world.structureManager;
    const show = (x, z) => { const { typeId, permutation } = overworld.getBlock(at(x, 80, z));
        return [typeId.slice(10), ...Object.values(permutation.getAllStates()).slice(0, 1)].join(':'); };";

fn run(script: &str) -> Vec<String> {
    Game::with_alex().run(&format!("{PROPS} {script}"))
}

#[test]
fn turning_and_mirroring_move_blocks_and_their_facing() {
    let lines = run("const hut = saved.createEmpty('a:hut', at(3, 1, 2)), { resolve } = mc.BlockPermutation;
         hut.setBlockPermutation(at(0, 0, 0), resolve('oak_log', { pillar_axis: 'x' }));
         hut.setBlockPermutation(at(2, 0, 0), resolve('furnace', { 'minecraft:cardinal_direction': 'north' }));
         overworld.setBlockType(at(0, 80, 0), 'dirt');
         saved.place(hut, overworld, at(0, 80, 0), { rotation: 'Rotate90' });
         log(show(1, 0), show(1, 2), overworld.getBlock(at(0, 80, 0)).typeId);
         saved.place(hut, overworld, at(10, 80, 0), { mirror: 'X' });
         log(show(10, 1), show(12, 1));");
    assert_eq!(lines, ["oak_log:z furnace:east minecraft:dirt", "oak_log:x furnace:south"]);
}

#[test]
fn contents_and_entities_are_copied_but_players_are_not() {
    let lines = run("overworld.setBlockType(at(0, 64, 0), 'chest');
         const chest = y => overworld.getBlock(at(0, y, 0));
         chest(64).setWaterlogged(true); chest(64).getComponent('inventory').container.setItem(5, new mc.ItemStack('egg', 3));
         const drop = overworld.spawnItem(new mc.ItemStack('bone', 2), at(0.25, 64.5, 0.5)); drop.addTag('kept');
         const store = saved.createFromWorld('a:store', overworld, at(0, 64, 0), at(0, 64, 0));
         saved.place(store.saveAs('a:copy'), overworld, at(0, 80, 0));
         log(chest(80).isWaterlogged, chest(80).getComponent('inventory').container.getItem(5).amount);
         const copies = overworld.getEntitiesAtBlockLocation(at(0, 80, 0));
         log(copies.map(copy => [xyz(copy.location), copy.getTags(), copy.getComponent('item').itemStack.amount]));
         log(saved.get('a:store') === store, saved.delete(store), saved.delete(store), saved.get('a:copy').isValid);");
    assert_eq!(lines, ["true 3", "0.25 80.5 0.5,kept,2", "true true false true"]);
}

#[test]
fn integrity_keeps_a_share_that_its_seed_decides() {
    let lines = run("const floor = y => new mc.BlockVolume(at(0, y, 0), at(19, y, 19));
         overworld.fillBlocks(floor(70), 'stone');
         saved.createFromWorld('a:floor', overworld, floor(70).from, floor(70).to);
         const [first, second] = [80, 90].map(y => {
             saved.place('a:floor', overworld, floor(y).from, { integrity: 0.25, integritySeed: 'moss' });
             return [...overworld.getBlocks(floor(y), { includeTypes: ['stone'] }).getBlockLocationIterator()].map(({ x, z }) => [x, z]);
         });
         log(first.length > 70 && first.length < 130, `${first}` === `${second}`);");
    assert_eq!(lines, ["true true"]);
}

#[test]
fn sizes_and_places_are_checked() {
    let lines = run("for (const size of [at(0, 1, 1), at(65, 1, 1), at(2e9, 2e9, 2e9)]) log(fails(() => saved.createEmpty('a:b', size)).split(':')[0]);
         log(fails(() => saved.createEmpty('a:b', at(3, 2, 2)).getBlockPermutation(at(3, 0, 0))));");
    assert_eq!(lines[..3], ["InvalidArgumentError"; 3]);
    assert!(lines[3].ends_with("location (3, 0, 0) is outside the structure bounds (3, 2, 2)."));
}

/// A value in the format of structure files: its kind, and its bytes.
type Nbt = (u8, Vec<u8>);

fn text(text: &str) -> Nbt {
    (8, [&(text.len() as u16).to_le_bytes(), text.as_bytes()].concat())
}

fn int(number: i32) -> Nbt {
    (3, number.to_le_bytes().into())
}

fn list<const N: usize>(items: [Nbt; N]) -> Nbt {
    let head = [vec![items[0].0], int(N as i32).1];
    (9, head.into_iter().chain(items.map(|(_, bytes)| bytes)).flatten().collect())
}

fn compound<const N: usize>(fields: [(&str, Nbt); N]) -> Nbt {
    let fields = fields.map(|(name, (kind, bytes))| [vec![kind], text(name).1, bytes].concat());
    (10, [fields.concat(), vec![0]].concat())
}

/// 2 × 1 × 2: a log under its old id and a gap, then a flooded chest of eggs and a gap; and a pig.
fn shed_file() -> Vec<u8> {
    let block = |name| {
        compound([
            ("name", text(name)),
            ("states", compound([("old_log_type", text("birch")), ("pillar_axis", text("x"))])),
        ])
    };
    let eggs = compound([("Name", text("minecraft:egg")), ("Count", int(7)), ("Slot", int(2))]);
    let chest = compound([("block_entity_data", compound([("Items", list([eggs]))]))]);
    let palette = compound([
        ("block_palette", list(["minecraft:log", "minecraft:chest", "minecraft:water"].map(block))),
        ("block_position_data", compound([("2", chest)])),
    ]);
    let pig = compound([("identifier", text("minecraft:pig")), ("Pos", list([11, 5, 1].map(int)))]);
    let layers = [[0, -1, 1, -1], [-1, -1, 2, -1]].map(|layer| list(layer.map(int)));
    let body = compound([
        ("block_indices", list(layers)),
        ("entities", list([pig])),
        ("palette", compound([("default", palette)])),
    ]);
    let root = compound([
        ("size", list([2, 1, 2].map(int))),
        ("structure", body),
        ("structure_world_origin", list([10, 5, 0].map(int))),
    ]);
    compound([("", root)]).1
}

#[test]
fn format_2_has_arrays_of_indices_and_may_have_one_layer() {
    let indices = (11, [2, 0, -1].into_iter().flat_map(i32::to_le_bytes).collect());
    let blocks = list([compound([("name", text("minecraft:seaLantern"))])]);
    let body = compound([
        ("block_indices", list([indices])),
        ("palette", compound([("default", compound([("block_palette", blocks)]))])),
    ]);
    let size = list([2, 1, 1].map(int));
    let root = compound([("format_version", int(2)), ("size", size), ("structure", body)]);
    let script = "import { world, system } from '@minecraft/server';
        system.run(() => [0, 1].forEach(x => {
            console.log(world.structureManager.get('lamp').getBlockPermutation({ x, y: 0, z: 0 })?.type.id);
        }));
        system.run(() => {
            try { world.structureManager.delete('mystructure:lamp'); } catch (error) { console.log(error.name); }
        });";
    let file = compound([("", root)]).1;
    let files = [("scripts/main.js", script.into()), ("structures/lamp.mcstructure", file)];
    let game = Game::with_packs([Pack::from_files("lamp", files).unwrap()]);
    assert_eq!(game.console(), ["minecraft:sea_lantern", "undefined", "InvalidArgumentError"]);
}

#[test]
fn a_packs_structure_files_are_listed_and_placed() {
    let script = "import { world, system } from '@minecraft/server';
        system.run(() => {
            const saved = world.structureManager, overworld = world.getDimension('overworld');
            const block = x => overworld.getBlock({ x, y: 80, z: 0 });
            saved.place('shed', overworld, block(0));
            const eggs = block(1).getComponent('inventory').container.getItem(2), [pig] = overworld.getEntities();
            console.log(`${block(0).typeId} ${block(0).permutation.getState('pillar_axis')} ${block(1).isWaterlogged} ${eggs.amount} ${pig.location.x}`);
            console.log(`${saved.getPackStructureIds()} [${saved.getWorldStructureIds()}] ${saved.get('..:scripts/x')}`);
            saved.get('farm:old/barn');
        });";
    let files = [
        ("scripts/main.js", script.into()),
        ("structures/shed.mcstructure", shed_file()),
        ("structures/farm/old/barn.mcstructure", shed_file()[..90].to_vec()),
    ];
    let game = Game::with_packs([Pack::from_files("farm", files).unwrap()]);
    let errors = game.errors();
    assert!(
        errors[0].to_string().contains("farm:old/barn cannot be used: it is cut short"),
        "{errors:?}"
    );
    assert_eq!(
        game.console(),
        ["minecraft:birch_log x true 7 1", "farm:old/barn,mystructure:shed [] undefined"]
    );
}

#[test]
fn a_files_items_keep_their_details_and_what_is_unknown_is_named() {
    let ench =
        list([(9, 3), (99, 1)].map(|(id, lvl)| compound([("id", int(id)), ("lvl", int(lvl))])));
    let tag = compound([
        ("ench", ench),
        ("Damage", int(5)),
        ("display", compound([("Name", text("Bo"))])),
    ]);
    let sword = compound([("Name", text("minecraft:iron_sword")), ("Count", int(1)), ("tag", tag)]);
    let wand = compound([("Name", text("demo:wand")), ("Count", int(1))]);
    let entities =
        [("minecraft:item", sword), ("minecraft:item", wand), ("demo:elf", compound([]))];
    let entities = entities.map(|(id, item)| {
        compound([("identifier", text(id)), ("Pos", list([0, 0, 0].map(int))), ("Item", item)])
    });
    let body = compound([("block_indices", list([list([int(-1)])])), ("entities", list(entities))]);
    let root = compound([("size", list([1, 1, 1].map(int))), ("structure", body)]);
    let script = "import { world, system } from '@minecraft/server';
        system.run(() => {
            const overworld = world.getDimension('overworld');
            world.structureManager.place('gift', overworld, { x: 0, y: 80, z: 0 });
            const sword = overworld.getEntities()[0].getComponent('item').itemStack;
            const level = sword.getComponent('enchantable').getEnchantment('sharpness').level;
            console.log(sword.nameTag, level, sword.getComponent('durability').damage);
        });";
    let files = [
        ("scripts/main.js", script.into()),
        ("structures/gift.mcstructure", compound([("", root)]).1),
    ];
    let game = Game::with_packs([Pack::from_files("gift", files).unwrap()]);
    assert_eq!(game.console(), ["Bo 3 5"]);
    let named = "the enchantment numbered 99, the entity demo:elf, the item demo:wand";
    assert!(
        game.warnings().iter().any(|it| it.message().ends_with(named)),
        "{:?}",
        game.warnings()
    );
}
