//! S8, W5 and W6: ten times the work, against the work itself.

use beforehand::actions::{Explosion, Hurt};
use beforehand::host::{DamageCause, DimensionId, Event, Vec3};
use beforehand::{Pack, Sim};

use crate::measure::{Table, Target, time};
use crate::stage::{self, REFERENCE};

/// Sets up some work of a given size, and gives a function that times one round of it.
type Work = fn(usize) -> Box<dyn FnMut() -> f64>;

fn subscribers(count: usize) -> String {
    format!(
        "for (let i = 0; i < {count}; i++) world.beforeEvents.entityHurt.subscribe({REFERENCE});"
    )
}

fn hurts_under(packs: Vec<Pack>) -> Box<dyn FnMut() -> f64> {
    let mut world = Sim::new(0);
    let players = stage::spawn(&mut world, "player", 20);
    let mut bridge = stage::bridge(&mut world, packs);
    Box::new(move || {
        stage::restore(&mut world, &players);
        bridge.tick(&mut world);
        let hit = |&player| {
            _ = bridge.perform(&mut world, Hurt::new(player, 4.0, DamageCause::EntityAttack))
        };
        time(players.len(), || players.iter().for_each(hit))
    })
}

fn loading(packs: impl Fn() -> Vec<Pack> + 'static) -> Box<dyn FnMut() -> f64> {
    Box::new(move || {
        let packs = packs();
        time(1, || drop(stage::bridge(&mut Sim::new(0), packs)))
    })
}

fn packs(count: usize) -> Vec<Pack> {
    (0..count).map(|index| stage::pack(&format!("pack{index}"), &subscribers(1))).collect()
}

/// Times a tick in which `body` runs once, with `entities` cows in the world.
fn scripted(entities: usize, setup: &str, body: &str) -> Box<dyn FnMut() -> f64> {
    let mut world = Sim::new(0);
    stage::spawn(&mut world, "cow", entities);
    let script =
        format!("{setup}; system.afterEvents.scriptEventReceive.subscribe(() => {{ {body} }});");
    let mut bridge = stage::bridge(&mut world, [stage::pack("bench", &script)]);
    Box::new(move || {
        bridge.publish(Event::new("scriptEventReceive"));
        time(1, || bridge.tick(&mut world))
    })
}

/// A blast that is made to take `count` blocks of dirt, through a listener that looks at each.
fn blast(count: usize) -> Box<dyn FnMut() -> f64> {
    let mut terrain = Sim::new(0);
    stage::terrain(&mut terrain, 9, &["dirt"]);
    let listener = "world.beforeEvents.explosion.subscribe((e) => e.setImpactedBlocks(e.getImpactedBlocks().filter((b) => !b.isAir)));";
    let mut bridge = stage::bridge(&mut terrain, [stage::pack("bench", listener)]);
    let place = |index: usize| {
        beforehand::host::BlockPos::new(
            (index % 19) as i32 - 9,
            55 + (index / 361) as i32,
            (index / 19 % 19) as i32 - 9,
        )
    };
    let list = beforehand::host::BlockList {
        dimension: DimensionId::OVERWORLD,
        positions: (0..count).map(place).collect(),
    };
    Box::new(move || {
        let mut world = terrain.clone();
        let mut attempt = beforehand::pipeline::Attempt::new(Explosion::new(
            list.dimension,
            Vec3::new(0.5, 64.5, 0.5),
            4.0,
        ));
        time(1, || {
            let mut stages = bridge.stages(&mut world);
            stages.screen(&mut attempt);
            attempt.set_computed(Explosion::IMPACTED_BLOCKS, list.clone());
            stages.commit(attempt);
            bridge.tick(&mut world);
        })
    })
}

/// A pack of TypeScript functions, one to a line.
fn source(files: usize, lines: usize) -> Vec<Pack> {
    let line = |index| {
        format!(
            "export function f{index}(a: number, b: {{ c: string }}): string {{ return b.c.repeat(a + {index}); }}\n"
        )
    };
    let parts = (0..files)
        .map(|file| (format!("src/part{file}.ts"), (0..lines).map(line).collect::<String>()));
    let main = (
        "src/main.ts".to_owned(),
        (0..files).map(|file| format!("import './part{file}';\n")).collect(),
    );
    vec![Pack::from_files("big", parts.chain([main])).unwrap()]
}

const WORK: [(&str, usize, Work); 13] = [
    ("listeners, a hurt", 100, |count| {
        hurts_under(vec![stage::pack("bench", &subscribers(count))])
    }),
    ("listeners, subscribing", 100, |count| {
        loading(move || vec![stage::pack("bench", &subscribers(count))])
    }),
    ("packs, a hurt", 5, |count| hurts_under(packs(count))),
    ("packs, loading", 5, |count| loading(move || packs(count))),
    ("packs, a tick of 20 intervals each", 5, |count| {
        let script = "for (let i = 0; i < 20; i++) system.runInterval(() => i);";
        let packs = (0..count).map(|index| stage::pack(&format!("pack{index}"), script));
        let mut world = Sim::new(0);
        let mut bridge = stage::bridge(&mut world, packs);
        Box::new(move || time(1, || bridge.tick(&mut world)))
    }),
    ("entities, a query", 1000, |count| {
        scripted(
            count,
            "",
            "for (const cow of world.getDimension('overworld').getEntities({ type: 'cow' })) cow.location;",
        )
    }),
    ("blocks, a blast", 500, blast),
    ("timers, queued and run", 1000, |count| {
        scripted(0, "", &format!("for (let i = 0; i < {count}; i++) system.run(() => i);"))
    }),
    ("intervals, a tick", 1000, |count| {
        scripted(0, &format!("for (let i = 0; i < {count}; i++) system.runInterval(() => i)"), "")
    }),
    ("properties, set and read", 1000, |count| {
        scripted(
            0,
            "",
            &format!(
                "for (let i = 0; i < {count}; i++) {{ world.setDynamicProperty('k' + i, i); world.getDynamicProperty('k' + i); }}"
            ),
        )
    }),
    ("bytes of a property", 3000, |count| {
        let body = "for (let i = 0; i < 100; i++) { world.setDynamicProperty('k', text); world.getDynamicProperty('k'); }";
        scripted(0, &format!("const text = 'x'.repeat({count})"), body)
    }),
    ("source lines, 200 a file", 2000, |lines| loading(move || source(lines / 200, 200))),
    ("exports of one file", 1000, |lines| loading(move || source(1, lines))),
];

/// Jobs that are easily written so that they grow with the square of their size.
const ONE_BY_ONE: [(&str, usize, Work); 4] = [
    ("subscriptions, added and removed", 900, |count| {
        let setup = format!(
            "const all = Array.from({{ length: {count} }}, (_, i) => () => i), signal = world.afterEvents.entityHurt"
        );
        scripted(
            0,
            &setup,
            "for (const f of all) signal.subscribe(f); for (const f of all) signal.unsubscribe(f);",
        )
    }),
    ("tags, added, found and removed", 1500, |count| {
        let body = "const [cow] = world.getDimension('overworld').getEntities();
            for (const method of ['addTag', 'hasTag', 'removeTag']) for (const tag of tags) cow[method](tag);";
        scripted(
            1,
            &format!("const tags = Array.from({{ length: {count} }}, (_, i) => 'tag' + i)"),
            body,
        )
    }),
    ("properties, each set and counted", 1000, |count| scripted(0, "", &counted_properties(count))),
    ("properties, the same in a before-event", 1000, |count| {
        let listener = format!(
            "world.beforeEvents.entityHurt.subscribe(() => {{ {} }})",
            counted_properties(count)
        );
        let mut world = Sim::new(0);
        let cow = stage::spawn(&mut world, "cow", 1);
        let mut bridge = stage::bridge(&mut world, [stage::pack("bench", &listener)]);
        Box::new(move || {
            stage::restore(&mut world, &cow);
            time(1, || _ = bridge.perform(&mut world, stage::hit(cow[0])))
        })
    }),
];

fn counted_properties(count: usize) -> String {
    format!(
        "for (let i = 0; i < {count}; i++) {{ world.setDynamicProperty('k' + i, i); world.getDynamicPropertyTotalByteCount(); }}"
    )
}

/// Saves and restores `count` entities, twice as many properties, and a tenth as many structures.
fn restart(count: usize) -> Box<dyn FnMut() -> f64> {
    let script = format!(
        "system.run(() => {{
            const here = world.getDimension('overworld'), store = world.structureManager;
            if (world.getDynamicProperty('k0') !== undefined) return store.getWorldStructureIds().forEach((id) => store.get(id));
            for (let i = 0; i < {count}; i++) {{
                const at = {{ x: i % 50, y: 64, z: Math.floor(i / 50) }};
                here.setBlockType(at, 'stone');
                here.spawnEntity('cow', at).setDynamicProperty('n', i);
                world.setDynamicProperty('k' + i, 'value ' + i);
                if (i % 10 === 0) store.createFromWorld('a:s' + i, here, at, {{ ...at, y: 80 }});
            }}
        }});"
    );
    let pack = stage::pack("bench", &script);
    Box::new(move || {
        let mut world = Sim::new(0);
        let mut bridge = stage::bridge(&mut world, [pack.clone()]);
        time(1, || {
            bridge.shutdown(&mut world);
            let mut world = Sim::from_bytes(&world.to_bytes().unwrap(), bridge.catalog()).unwrap();
            stage::bridge(&mut world, [pack.clone()]);
        })
    })
}

pub fn run(table: &Table) {
    let rows = WORK.map(|row| ("S8", row)).into_iter().chain(ONE_BY_ONE.map(|row| ("W5", row)));
    let rows = rows.chain([("W6", ("entities, saved and restored", 100, restart as Work))]);
    for (target, (what, count, work)) in rows {
        let name = format!("{target} {} {what}", 10 * count);
        if table.wants(&name) {
            table.compare(&name, Target::Within(12.0), &mut work(10 * count), &mut work(count));
        }
    }
}
