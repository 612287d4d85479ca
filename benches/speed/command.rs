//! S8 through the command: ten times the work, each in a whole process.

use std::fs;
use std::process::Command;

use crate::measure::{Table, Target, time};

const IMPORT: &str = "import { world, system } from '@minecraft/server';";

/// Gives the scripts, one a pack, for work of a given size.
type Work = fn(usize) -> Vec<String>;

fn on_load(body: &str) -> String {
    format!(
        "world.afterEvents.worldLoad.subscribe(() => {{ const overworld = world.getDimension('overworld'); {body} }});"
    )
}

fn packs(count: usize) -> Vec<String> {
    let listener = "world.beforeEvents.entityHurt.subscribe((e) => { e.damage *= 0.99; });
        system.runInterval(() => world.getAllPlayers());";
    let mut scripts = vec![listener.to_owned(); count];
    scripts[0] += &on_load(
        "system.runInterval(() => {
            const cow = overworld.spawnEntity('cow', { x: 0, y: 64, z: 0 });
            cow.applyDamage(1);
            cow.remove();
        });",
    );
    scripts
}

fn queries(count: usize) -> Vec<String> {
    vec![on_load(&format!(
        "world.beforeEvents.entityHurt.subscribe((e) => {{
            e.damage *= overworld.getEntities({{ location: e.hurtEntity.location, maxDistance: 3 }}).length / 100;
        }});
        const spawn = (_, i) => overworld.spawnEntity('cow', {{ x: i % 100 * 2, y: 64, z: Math.floor(i / 100) * 2 }});
        for (const cow of Array.from({{ length: {count} }}, spawn)) cow.applyDamage(1);"
    ))]
}

fn intervals(count: usize) -> Vec<String> {
    vec![format!("for (let i = 0; i < {count}; i++) system.runInterval(() => i, 1 + i % 5);")]
}

fn blast(count: usize) -> Vec<String> {
    vec![on_load(&format!(
        "const find = (_, i) => overworld.getBlock({{ x: i % 18, y: 64 + Math.floor(i / 324), z: Math.floor(i / 18) % 18 }});
        const blocks = Array.from({{ length: {count} }}, find);
        for (const block of blocks) block.setType('dirt');
        world.beforeEvents.explosion.subscribe((e) => e.setImpactedBlocks(blocks));
        overworld.createExplosion({{ x: 0, y: 64, z: 0 }}, 4);
        if (!blocks.every((block) => block.isAir)) throw new Error('a block is left');"
    ))]
}

fn properties(count: usize) -> Vec<String> {
    vec![on_load(&format!(
        "const text = 'x'.repeat(30000);
        for (let i = 0; i < {count}; i++) world.setDynamicProperty('k' + i, text + i);
        for (const key of world.getDynamicPropertyIds()) world.getDynamicProperty(key);"
    ))]
}

/// With the smaller size, and the ticks to run.
const WORK: [(&str, usize, u32, Work); 5] = [
    ("packs, 200 ticks", 5, 200, packs),
    ("entities, each hurt with a query", 1000, 1, queries),
    ("intervals, 200 ticks", 1000, 200, intervals),
    ("blocks, placed and blasted", 500, 1, blast),
    ("properties of 30,000 bytes", 100, 1, properties),
];

fn running(scripts: Vec<String>, ticks: u32) -> impl FnMut() -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_beforehand"));
    command.args(["run", "--quiet", "--ticks", &ticks.to_string()]);
    for (index, script) in scripts.iter().enumerate() {
        let name = format!("pack{index}.ts");
        fs::write(folder.path().join(&name), format!("{IMPORT} {script}")).unwrap();
        command.arg(name);
    }
    move || time(1, || assert!(command.current_dir(&folder).status().unwrap().success()))
}

pub fn run(table: &Table) {
    for (what, count, ticks, work) in WORK {
        let name = format!("command: {} {what}", 10 * count);
        if table.wants(&name) {
            let [large, small] = &mut [10 * count, count].map(|size| running(work(size), ticks));
            table.compare(&name, Target::Within(12.0), large, small);
        }
    }
}
