//! What lasts when a server stops and starts again.

use std::collections::BTreeMap;

use beforehand::host::catalog::{BlockDefinition, BlockType, Permutation, StateDefinition};
use beforehand::host::*;
use beforehand::pipeline::Logged;
use beforehand::{Bridge, ErrorKind, Pack, Sim};
use serde_json::json;

use crate::json_packs::{file, pack_of};
use crate::support::{Game, HELPERS};

type Records = BTreeMap<String, Vec<u8>>;

/// A pack with a ticking block, an item, an entity and a function. `run` evaluates a step by name.
pub fn shop(steps: &str, colors: [&str; 2]) -> Pack {
    let script = format!(
        "{HELPERS} const here = () => world.getDimension('overworld'), store = () => world.structureManager;
        system.beforeEvents.startup.subscribe((event) => event.blockComponentRegistry
            .registerCustomComponent('shop:ticks', {{ onTick: () => log('ticked at', system.currentTick) }}));
        const steps = {{ {steps} }};
        system.afterEvents.scriptEventReceive.subscribe(({{ id, message }}) => steps[id.slice(5)](message));"
    );
    let lamp = json!({
        "description": { "states": { "shop:color": colors } },
        "components": { "minecraft:tick": { "interval_range": [50, 50] }, "shop:ticks": {} },
    });
    let clerk = json!({
        "description": { "properties": { "shop:mood": { "type": "int", "range": [0, 9], "default": 0 } } },
        "components": { "minecraft:health": { "value": 30 } },
        "component_groups": { "boss": {
            "minecraft:type_family": { "family": ["boss"] },
            "minecraft:inventory": { "inventory_size": 9 },
        } },
        "events": { "promote": { "add": { "component_groups": ["boss"] }, "set_property": { "shop:mood": 7 } } },
    });
    let wand = json!({ "components": { "minecraft:max_stack_size": 1 } });
    let files = [
        ("blocks/lamp.json", file("block", "shop:lamp", lamp)),
        ("entities/clerk.json", file("entity", "shop:clerk", clerk)),
        ("items/wand.json", file("item", "shop:wand", wand)),
        ("functions/close.mcfunction", "scriptevent step:closed".to_owned()),
    ];
    pack_of("shop", &script, &files)
}

impl Game {
    pub fn step(&mut self, name: &str) -> Vec<String> {
        let line = format!("scriptevent step:{name}");
        self.bridge.run_command(&mut self.world, &CommandSource::server(), &line).unwrap();
        self.tick(1);
        self.console()
    }

    /// A new bridge and a new world, which have only the bytes of this one.
    pub fn restarted(mut self, packs: &[Pack]) -> Self {
        self.bridge.shutdown(&mut self.world);
        let (bytes, mut game) = (self.world.to_bytes().unwrap(), Self::empty(Bridge::builder()));
        game.world = Sim::from_bytes(&bytes, &game.bridge.catalog_with(packs).unwrap()).unwrap();
        game.load(packs.to_vec()).unwrap();
        game
    }

    fn records(&mut self) -> Records {
        self.world.storage().unwrap().records().unwrap().into_iter().collect()
    }

    fn with_records(records: &Records) -> Self {
        let mut game = Self::empty(Bridge::builder());
        let storage = game.world.storage().unwrap();
        records.iter().for_each(|(key, bytes)| storage.set_record(key, Some(bytes)));
        game
    }
}

const STEPS: &str = "
    stock() {
        here().setBlockPermutation(at(0, 64, 0), mc.BlockPermutation.resolve('shop:lamp', { 'shop:color': 'blue' }));
        here().setBlockType(at(1, 64, 0), 'chest');
        const wand = new mc.ItemStack('shop:wand'), sword = new mc.ItemStack('iron_sword');
        wand.setDynamicProperty('price', 64);
        wand.setLore(['rare', { translate: 'shop.lore' }]);
        sword.getComponent('enchantable').addEnchantment({ type: mc.EnchantmentTypes.get('sharpness'), level: 3 });
        [wand, sword].forEach((item) => here().getBlock(at(1, 64, 0)).getComponent('inventory').container.addItem(item));
        const clerk = here().spawnEntity('shop:clerk', at(0.5, 65, 0.5), { spawnEvent: 'promote' });
        clerk.getComponent('inventory').container.setItem(8, new mc.ItemStack('diamond', 64));
        clerk.getComponent('health').setCurrentValue(12);
        clerk.setRotation({ x: 10, y: 30 });
        clerk.setDynamicProperty('wage', 3);
        clerk.addEffect('speed', 500);
        clerk.addTag('staff');
        store().createFromWorld('shop:stall', here(), at(0, 64, 0), at(1, 65, 0));
        here().runCommand('tickingarea add 0 0 0 20 0 20 market');
        here().runCommand('schedule delay add close 30');
    },
    closed: () => log('closed at', system.currentTick),
    inspect() {
        log('tick', system.currentTick, 'area', here().runCommand('tickingarea list').successCount);
        store().place('shop:stall', here(), at(100, 64, 0), { rotation: 'Rotate180' });
        const chest = here().getBlock(at(100, 64, 0)).getComponent('inventory').container, wand = chest.getItem(0);
        log(here().getBlock(at(101, 64, 0)).permutation.getState('shop:color'));
        log(wand.maxAmount, wand.getDynamicProperty('price'), JSON.stringify(wand.getRawLore()[1]));
        log(chest.getItem(1).getComponent('enchantable').getEnchantment('sharpness').level);
        const [clerk] = here().getEntities({ families: ['boss'], location: at(101, 65, 0), maxDistance: 3 });
        log(clerk.getComponent('health').currentValue, clerk.getRotation().x, clerk.getRotation().y, clerk.getTags());
        log(clerk.getDynamicProperty('wage'), clerk.getProperty('shop:mood'), clerk.getEffect('speed').duration);
        log(clerk.getComponent('inventory').container.getItem(8).amount);
    },
    open: () => log(fails(() => store().get('shop:stall'))),";

const INSPECTED: [&str; 7] = [
    "tick 6 area 1",
    "blue",
    r#"1 64 {"translate":"shop.lore"}"#,
    "3",
    "12 10 -150 staff",
    "3 7 500",
    "64",
];

const COLORS: [&str; 2] = ["red", "blue"];

/// The shop at tick 6, just after `shutdown`.
fn stocked() -> Game {
    let mut game = Game::with_packs([shop(STEPS, COLORS)]);
    game.step("stock");
    game.tick(5);
    game.bridge.shutdown(&mut game.world);
    game
}

#[test]
fn structures_areas_functions_timers_and_the_tick_last() {
    let mut game = stocked().restarted(&[shop(STEPS, ["blue", "red"])]);
    assert_eq!(game.step("inspect"), INSPECTED);
    game.tick(46);
    assert_eq!(game.console(), ["closed at 30", "ticked at 50"]);
}

/// Each line of a sample is a key, a space, and a record in hexadecimal.
fn sample(records: &Records) -> String {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    records.iter().map(|(key, bytes)| format!("{key} {}\n", hex(bytes))).collect()
}

fn records_of(sample: &str) -> Records {
    let byte = |pair| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).unwrap();
    let record = |line| str::split_once(line, ' ').unwrap();
    let lines = sample.lines().map(record);
    lines.map(|(key, hex)| (key.to_owned(), hex.as_bytes().chunks(2).map(byte).collect())).collect()
}

const VERSION_1: &str = include_str!("../saved/version-1.txt");

#[test]
fn the_records_of_version_1_can_be_read() {
    let mut game = Game::with_records(&records_of(VERSION_1));
    game.load([shop(STEPS, COLORS)]).unwrap();
    game.put(BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(1, 64, 0) }, "chest");
    let lamp = game.bridge.catalog().block("shop:lamp").unwrap();
    let at = BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(0, 64, 0) };
    game.world.set_block(at, lamp.into());
    assert_eq!(game.step("inspect"), INSPECTED);
    game.tick(46);
    assert_eq!(game.console(), ["closed at 30", "ticked at 50"]);
}

#[test]
fn what_is_written_is_still_version_1() {
    let written = sample(&stocked().records());
    assert!(
        written.lines().eq(VERSION_1.lines()),
        "the format has changed: raise its version, keep the old sample, and add this one:\n{written}"
    );
}

#[test]
fn damaged_or_newer_records_are_refused_and_left_alone() {
    let flip_last: fn(&mut Vec<u8>) = |bytes| *bytes.last_mut().unwrap() ^= 1;
    let harms = [
        (flip_last, "it is damaged"),
        (|bytes| bytes.truncate(7), "it is damaged"),
        (Vec::clear, "it is damaged"),
        (|bytes| bytes[4] = 200, "its format is version 200"),
    ];
    for key in records_of(VERSION_1).keys() {
        for (harm, why) in harms {
            let mut records = records_of(VERSION_1);
            harm(records.get_mut(key).unwrap());
            let mut game = Game::with_records(&records);
            let error = game.load([shop(STEPS, COLORS)]).unwrap_err();
            assert!(error.message().contains(&format!("`{key}` cannot be read: {why}")), "{error}");
            let line = "structure save other 0 0 0 0 0 0 disk";
            assert!(
                game.bridge.run_command(&mut game.world, &CommandSource::server(), line).is_err()
            );
            game.tick(2);
            game.bridge.shutdown(&mut game.world);
            assert_eq!((game.bridge.packs().count(), game.records()), (0, records));
        }
    }
}

#[test]
fn a_structure_whose_pack_is_gone_is_refused_by_name_and_kept() {
    let mut game = Game::with_records(&records_of(VERSION_1));
    let script =
        "system.run(() => { try { world.structureManager.get('shop:stall'); } catch {} });";
    game.load([pack_of("other", script, &[])]).unwrap();
    game.bridge.shutdown(&mut game.world);
    let message = game.errors()[0].to_string();
    assert!(message.contains("no loaded pack defines the block `shop:lamp`"), "{message}");
    assert_eq!(
        game.records()["structure/shop:stall"],
        records_of(VERSION_1)["structure/shop:stall"]
    );
}

#[test]
fn a_structure_lasts_as_it_was_when_it_was_last_saved() {
    let steps = "
        make() {
            const set = (it, id) => it.setBlockPermutation(at(0, 0, 0), mc.BlockPermutation.resolve(id));
            const edited = store().createEmpty('a:edited', at(1, 1, 1));
            set(edited, 'stone'); edited.saveToWorld(); set(edited, 'dirt');
            edited.saveAs('a:copy'); edited.saveAs('a:deleted'); edited.saveAs('a:memory', 'Memory');
            store().createEmpty('a:empty', at(1, 1, 1));
            for (const rest of ['disk 0 0 0 0 0 0 disk', 'plain 0 0 0 0 0 0']) here().runCommand(`structure save ${rest}`);
            world.tickingAreaManager.createTickingArea('mine', { dimension: here(), from: at(0, 0, 0), to: at(0, 0, 0) });
        },
        remove: () => log(store().delete('a:deleted')),
        list() {
            log(store().getWorldStructureIds(), world.tickingAreaManager.hasTickingArea('mine'));
            log(['a:edited', 'a:copy'].map((id) => store().get(id).getBlockPermutation(at(0, 0, 0)).type.id));
        },";
    let packs = [shop(steps, COLORS)];
    let mut game = Game::with_packs(packs.clone());
    game.step("make");
    let mut game = game.restarted(&packs);
    assert_eq!(game.step("remove"), ["true"]);
    let listed = ["a:copy,a:edited,mystructure:disk false", "minecraft:stone,minecraft:dirt"];
    assert_eq!(game.restarted(&packs).step("list"), listed);
}

#[test]
fn a_tick_writes_only_the_records_that_it_changed() {
    let mut game = Game::with_packs([shop(STEPS, COLORS)]);
    let mut cursor = game.bridge.pipeline().log().cursor();
    let mut written = |game: &mut Game| {
        let keys = game.bridge.pipeline().log().read(&mut cursor).filter_map(|it| match &it.what {
            Logged::Change(Change::Record { key, .. }) => Some(key.to_string()),
            _ => None,
        });
        keys.collect::<Vec<_>>()
    };
    game.step("stock");
    let all = ["structure/shop:stall", "block_ticks/0/0/0", "ticking_areas", "schedule", "tick"];
    assert_eq!(written(&mut game), all);
    game.tick(40);
    assert_eq!(written(&mut game), ["schedule", "tick"]);
    game.tick(100);
    assert_eq!(written(&mut game), [""; 0]);
    game.bridge.save(&mut game.world);
    game.bridge.save(&mut game.world);
    assert_eq!(written(&mut game), ["block_ticks/0/0/0", "tick"]);
}

/// The built-in world's blocks, and no storage.
struct Forgetful(Sim);

impl World for Forgetful {
    fn entity(&self, _: EntityId) -> Option<EntityInfo> {
        None
    }

    fn entities(&self, _: DimensionId, _: Option<Aabb>, _: &mut dyn FnMut(EntityId)) {}

    fn health(&self, _: EntityId) -> Option<Health> {
        None
    }

    fn blocks(&self) -> Option<&dyn Blocks> {
        Some(&self.0)
    }
}

impl WorldMut for Forgetful {
    fn set_health(&mut self, _: EntityId, _: Health) {}

    fn blocks_mut(&mut self) -> Option<&mut dyn BlocksMut> {
        Some(&mut self.0)
    }
}

#[test]
fn with_no_storage_a_call_that_promises_to_last_fails_by_name() {
    let steps = "try() {
        const kept = store().createEmpty('a:kept', at(1, 1, 1));
        for (const call of [
            () => kept.saveToWorld(),
            () => kept.saveAs('a:copy'),
            () => store().createFromWorld('a:world', here(), at(0, 0, 0), at(0, 0, 0)),
            () => here().runCommand('structure save disk 0 0 0 0 0 0 disk'),
            () => here().runCommand('tickingarea add 0 0 0 0 0 0'),
            () => here().runCommand('schedule delay add close 5'),
        ]) log(fails(call).includes('`Storage`'));
        log(store().getWorldStructureIds());
    }";
    let (mut game, mut world) = (Game::empty(Bridge::builder()), Forgetful(Sim::new(0)));
    game.bridge.load(&mut world, [shop(steps, COLORS)]).unwrap();
    game.bridge.run_command(&mut world, &CommandSource::server(), "scriptevent step:try").unwrap();
    game.bridge.tick(&mut world);
    assert!(game.errors().iter().all(|error| error.kind() == ErrorKind::Unmodelled));
    assert_eq!(game.console(), ["true", "true", "true", "true", "true", "true", "a:kept"]);
}

#[test]
fn permutations_compare_by_their_states_however_those_are_ordered() {
    let lamp = |colors: [&'static str; 2]| {
        let color = StateDefinition::custom("color".into(), colors.map(Into::into).into()).unwrap();
        let definition = BlockDefinition { states: vec![color], ..BlockDefinition::new("a:lamp") };
        Permutation::from(BlockType::custom(definition).unwrap())
    };
    let (red, blue) = (lamp(["red", "blue"]), lamp(["blue", "red"]));
    let also_red = blue.with_state("color", &"red".into()).unwrap();
    assert_ne!(red, blue);
    assert_eq!(std::collections::HashSet::from([red, blue, also_red]).len(), 2);
}

#[test]
fn a_write_lands_after_a_reload_has_reordered_the_states() {
    let steps = "paint() {
        here().setBlockType(at(0, 64, 0), 'shop:lamp');
        log(here().getBlock(at(0, 64, 0)).permutation.getState('shop:color'));
    }";
    let mut game = Game::with_packs([shop(steps, COLORS)]);
    assert_eq!(game.step("paint"), ["red"]);
    game.bridge.reload(&mut game.world, shop(steps, ["blue", "red"])).unwrap();
    assert_eq!(game.step("paint"), ["blue"]);
}

#[test]
fn the_reload_command_reads_changed_scripts_and_survives_broken_ones() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
    write("main.js", "console.log('one')");
    let mut game = Game::with_packs(Pack::open(folder.path().join("main.js")).unwrap());
    let reload = |game: &mut Game| {
        game.bridge.run_command(&mut game.world, &CommandSource::server(), "reload").unwrap();
        game.tick(1);
    };
    write("main.js", "import './new.js'");
    write("new.js", "console.log('two')");
    reload(&mut game);
    assert_eq!(game.console(), ["one", "two"]);
    write("new.js", "let (");
    reload(&mut game);
    assert_eq!((game.errors()[0].kind(), game.bridge.packs().count()), (ErrorKind::Syntax, 1));
}

#[cfg(feature = "cli")]
#[test]
fn a_test_is_warned_of_imports_that_a_restart_leaves_stale() {
    let test = "import { sim, test } from 'beforehand/test'; import { homes } from './main.js';
        test('restart', async () => { await sim.restart(); homes.clear(); });";
    let files = [("main.js", "export const homes = new Map();"), ("a.test.js", test)];
    let run = crate::project::Project::new(&files).run(&["test"]);
    run.assert(0, &["from ./main.js still has its old variables"]);
}
