//! S9: the guard stage of a hurt on the other engines, each beside its own plain binding.
//!
//! An engine's floor is the least that it needs to run the listener as the game does: a fresh event
//! over native accessors, and a fresh `damageSource`. It has no world, checks or Rust side to free.

#[cfg(feature = "boa")]
mod boa;
#[cfg(feature = "deno-adapter")]
mod deno;

use beforehand::actions::Hurt;
use beforehand::host::EntityId;
use beforehand::{Engine, Sim};

use crate::measure::{Table, Target, time};
use crate::stage::{self, REFERENCE, hit};

/// These engines collect garbage in batches, and a round must be long enough to pay its share.
const HITS: usize = 20_000;

pub fn run(table: &Table) {
    #[cfg(feature = "boa")]
    compare(table, "boa", Engine::BoaUninterruptible, boa::plain(), boa::floor);
    #[cfg(feature = "deno-adapter")]
    {
        let name = if cfg!(feature = "deno") { "deno (V8)" } else { "deno (stand-in)" };
        // V8 works only on the isolate that was entered last, so the two share one.
        let runtime = deno::Runtime::start();
        compare(table, name, Engine::Deno, deno::plain(runtime.clone()), || deno::floor(runtime));
    }
}

/// Builds the event, calls the listener, and reads back the damage unless it cancelled.
trait Binding: FnMut(&Sim, &Hurt) -> Option<f64> {}
impl<F: FnMut(&Sim, &Hurt) -> Option<f64>> Binding for F {}

/// The floor is made once the bridge is gone, because a thread's Boa contexts share one heap.
fn compare<Floor: Binding>(
    table: &Table,
    name: &str,
    engine: Engine,
    plain: impl Binding,
    floor: impl FnOnce() -> Floor,
) {
    let (mut plain, mut world) = (rounds_of(plain), Sim::new(0));
    let players = targets(&mut world);
    let script = format!("world.beforeEvents.entityHurt.subscribe({REFERENCE});");
    let mut bridge = stage::bridge_on(engine, &mut world, [stage::pack("bench", &script)]);
    let product = &mut || stage::time_guard_stage(&mut bridge, &mut world, &players);
    table.compare(&format!("S9 guard stage on {name}"), Target::Faster(2.0), product, &mut plain);
    drop(bridge);
    let floor = &mut rounds_of(floor());
    table.compare(&format!("S9 floor of {name}"), Target::None, floor, &mut plain);
}

fn targets(world: &mut Sim) -> Vec<EntityId> {
    stage::spawn(world, "player", 200).repeat(HITS / 200)
}

fn rounds_of(mut binding: impl Binding) -> impl FnMut() -> f64 {
    let mut world = Sim::new(0);
    let players = targets(&mut world);
    move || {
        time(HITS, || {
            players.iter().for_each(|&player| assert_eq!(binding(&world, &hit(player)), Some(2.0)))
        })
    }
}
