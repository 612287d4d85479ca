//! S1 to S3: one hurt.

use std::hint::black_box;
use std::time::Instant;

use beforehand::host::{EntityId, Event, WorldMut};
use beforehand::pipeline::{Pipeline, Stages};
use beforehand::{Bridge, Sim};

use crate::measure::{Table, Target, time};
use crate::plain::Plain;
use crate::stage::{self, REFERENCE, hit};

const PLAYERS: usize = 200;

struct Arena<W = Sim> {
    world: W,
    players: Vec<EntityId>,
    bridge: Bridge,
}

impl<W: WorldMut + Default> Arena<W> {
    fn new(script: &str) -> Self {
        let mut world = W::default();
        let players = stage::spawn(&mut world, "player", PLAYERS);
        let bridge = stage::bridge(&mut world, [stage::pack("bench", script)]);
        Self { world, players, bridge }
    }

    /// Times `hits`, and checks that each player then has `health`.
    fn round(&mut self, health: f32, hits: impl FnOnce(&mut Self)) -> f64 {
        let elapsed = time(PLAYERS, || hits(self));
        assert!(
            self.players.iter().all(|&player| self.world.health(player).unwrap().current == health)
        );
        stage::restore(&mut self.world, &self.players);
        self.bridge.tick(&mut self.world);
        elapsed
    }

    fn hit_all(&mut self) {
        hit_each(&mut self.bridge.stages(&mut self.world), &self.players);
    }
}

/// Not inlined, so that the same machine code runs with a bridge and without one.
#[inline(never)]
fn hit_each(stages: &mut Stages<'_>, players: &[EntityId]) {
    players.iter().for_each(|&player| _ = black_box(&stages.perform(hit(player))));
}

/// Times a script's loop of hits between two console lines, which leaves out the tick around it.
fn from_script(subscribe: &str) -> impl FnMut() -> f64 + use<> {
    let mut arena = Arena::<Sim>::new("");
    let script = format!(
        "{subscribe} let players;
        system.afterEvents.scriptEventReceive.subscribe(() => {{
            players ??= {:?}.map((id) => world.getEntity(id));
            console.log();
            for (const player of players) player.applyDamage(4);
            console.log();
        }});",
        arena.players.iter().map(EntityId::to_string).collect::<Vec<_>>()
    );
    let (mark, marks) = std::sync::mpsc::channel();
    arena.bridge = Bridge::builder().on_report(move |_| mark.send(Instant::now()).unwrap()).build();
    arena.bridge.load(&mut arena.world, [stage::pack("bench", &script)]).unwrap();
    move || {
        arena.round(18.0, |arena| {
            arena.bridge.publish(Event::new("scriptEventReceive"));
            arena.bridge.tick(&mut arena.world);
        });
        let [start, end] = marks.try_iter().collect::<Vec<_>>()[..] else {
            panic!("the script failed")
        };
        (end - start).as_secs_f64() * 1e9 / PLAYERS as f64
    }
}

pub fn run(table: &Table) {
    guard_stage::<Sim>(table, "");
    whole(table);
    unheard::<Sim>(table, "");
    #[cfg(feature = "bevy-example")]
    {
        guard_stage::<crate::bevy_host::server::Server>(table, ", on bevy_ecs");
        unheard::<crate::bevy_host::server::Server>(table, ", on bevy_ecs");
    }
}

fn subscription(options: &str) -> String {
    format!("world.beforeEvents.entityHurt.subscribe({REFERENCE}, {options});")
}

fn plain_binding<W: WorldMut + Default>() -> impl FnMut() -> f64 {
    let (plain, Arena::<W> { world, players, .. }) = (Plain::new("", REFERENCE), Arena::new(""));
    move || {
        time(PLAYERS, || {
            players
                .iter()
                .for_each(|&player| assert_eq!(plain.hurt(&world, &hit(player)), Some(2.0)))
        })
    }
}

fn guard_stage<W: WorldMut + Default>(table: &Table, host: &str) {
    let mut arena = Arena::<W>::new(&subscription(""));
    let guard_stage =
        &mut || stage::time_guard_stage(&mut arena.bridge, &mut arena.world, &arena.players);
    let name = format!("S1 guard stage of a hurt{host}");
    table.compare(&name, Target::Faster(3.0), guard_stage, &mut plain_binding::<W>());
}

fn whole(table: &Table) {
    let (subscribe, baseline) = (subscription(""), &mut plain_binding::<Sim>());
    let mut arena = Arena::<Sim>::new(&subscribe);
    table.compare(
        "S2 whole hurt, from Rust",
        Target::Faster(2.0),
        &mut || arena.round(18.0, Arena::hit_all),
        baseline,
    );

    table.compare(
        "S2 whole hurt, from applyDamage",
        Target::Faster(2.0),
        &mut from_script(&subscribe),
        baseline,
    );
}

fn unheard<W: WorldMut + Default>(table: &Table, host: &str) {
    let (mut bare, mut pipeline) = (Arena::<W>::new(""), Pipeline::new());
    let mut cursor = pipeline.log().cursor();
    let unbridged = &mut || {
        assert!(pipeline.log().read(&mut cursor).count() <= 3 * PLAYERS);
        _ = pipeline.log().read(&mut cursor);
        bare.round(16.0, |arena| hit_each(&mut pipeline.stages(&mut arena.world), &arena.players))
    };
    for (name, script) in [
        ("S3 no listener", String::new()),
        ("S3 listener for another cause", subscription("{ allowedDamageCauses: ['fall'] }")),
        (
            "S3 listener for another entity type",
            subscription("{ entityFilter: { type: 'minecraft:cow' } }"),
        ),
    ] {
        let mut arena = Arena::<W>::new(&script);
        // A host follows the log on both sides, so that both log the same changes.
        let mut cursor = arena.bridge.pipeline().log().cursor();
        table.compare(
            &format!("{name}{host}"),
            Target::Within(1.1),
            &mut || {
                _ = arena.bridge.pipeline().log().read(&mut cursor);
                arena.round(16.0, Arena::hit_all)
            },
            unbridged,
        );
    }
}
