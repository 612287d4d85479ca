//! Times a split with each kind of listener beside a host that spawns the children by hand, and counts
//! its allocations. It is a binary of its own because of the counting allocator.
//!
//! `cargo bench --bench children --features wasm`

#[expect(dead_code, reason = "no row here has a target")]
#[path = "speed/measure.rs"]
mod measure;

use beforehand::actions::Split;
use beforehand::actions::children::Listener;
use beforehand::host::catalog::EntityType;
use beforehand::host::*;
use beforehand::{Bridge, Pack, Sim};
use measure::{Table, Target, time};

const SPLITS: usize = 200;

/// A dead cube, on a seed that gives a slime three children.
struct Stage {
    bridge: Bridge,
    world: Sim,
    split: Split,
}

impl Stage {
    fn new(kind: &str) -> Self {
        let (kind, location) = (EntityType::vanilla(kind).unwrap(), Vec3::new(0.5, 64.0, 0.5));
        let mut world = Sim::new(2);
        let cube =
            world.spawn(EntityInfo { kind, dimension: DimensionId::OVERWORLD, location }).unwrap();
        let mut health = Health::full(1.0);
        health.current = 0.0;
        // It dies far in the future, so that its corpse outlasts the benchmark.
        world.begin_tick(u32::MAX.into());
        world.set_health(cube, health);
        let bridge = Bridge::builder().on_report(|report| panic!("{report:?}")).build();
        Self { bridge, world, split: Split::new(cube) }
    }

    fn listening(listener: Listener) -> Self {
        let mut stage = Self::new("slime");
        stage.bridge.pipeline().listen::<Split>(listener);
        stage
    }

    fn perform(&mut self) {
        *self.world.random().unwrap() = Random::new(2);
        self.bridge.perform(&mut self.world, self.split);
    }

    fn spawn_by_hand(&mut self, children: usize) {
        for _ in 0..children {
            let child = self.world.spawn(self.world.entity(self.split.parent).unwrap()).unwrap();
            self.bridge
                .publish(Event::new("entitySpawn").with("entity", child).with("cause", "Spawned"));
        }
    }

    /// Gives the time and the allocations of one `work`, checks its yield, and clears up.
    fn round(&mut self, children: usize, work: impl Fn(&mut Self)) -> (f64, u64) {
        let mut nanoseconds = 0.0;
        let counted = allocation_counter::measure(|| {
            nanoseconds = time(SPLITS, || (0..SPLITS).for_each(|_| work(self)));
        });
        let mut born = Vec::new();
        self.world.entities(DimensionId::OVERWORLD, None, &mut |id| born.push(id));
        born.retain(|&id| id != self.split.parent);
        assert_eq!(born.len(), SPLITS * children);
        born.into_iter().for_each(|id| self.world.despawn(id));
        self.bridge.tick(&mut self.world);
        (nanoseconds, counted.count_total / SPLITS as u64)
    }
}

// Each listener fills the list with slimes up to `children`, and then turns every child.

fn native(children: usize) -> Stage {
    Stage::listening(Listener::new("native", move |birth| {
        let mut list = birth.children();
        while list.len() < children {
            let slime = list.construct("slime")?;
            list.append(slime)?;
        }
        for index in 0..children {
            let child = list.at(index)?;
            list.edit(&child)?.update(|mob| mob.yaw = 90.0)?;
        }
        Ok(())
    }))
}

fn script(children: usize) -> Stage {
    let source = format!(
        "import {{ guard }} from 'beforehand';
         guard('mobSplit', ({{ children }}) => {{
           while (children.length < {children}) children.append(children.construct('slime'));
           for (const child of children.getAll()) child.yaw = 90;
         }});"
    );
    let mut stage = Stage::new("slime");
    stage.bridge.load(&mut stage.world, [Pack::from_source("bench.js", source)]).unwrap();
    stage
}

#[cfg(feature = "wasm")]
fn guest(children: usize) -> Stage {
    use beforehand::wasm::{Limits, Runtime};

    let module = format!(
        r#"(module
          (import "beforehand" "count" (func $count (result i64)))
          (import "beforehand" "child" (func $child (param i32) (result i64)))
          (import "beforehand" "construct" (func $construct (param i32 i32) (result i64)))
          (import "beforehand" "append" (func $append (param i64) (result i64)))
          (import "beforehand" "get" (func $get (param i64 i32) (result i64)))
          (import "beforehand" "set" (func $set (param i64 i32) (result i64)))
          (memory (export "memory") 1) (data (i32.const 64) "slime")
          (func (export "listen") (result i32) (local $index i32) (local $child i64)
            (loop (if (i64.lt_u (call $count) (i64.const {children})) (then
              (drop (call $append (call $construct (i32.const 64) (i32.const 5)))) (br 1))))
            (loop
              (drop (call $get (local.tee $child (call $child (local.get $index))) (i32.const 0)))
              (f32.store (i32.const 24) (f32.const 90))
              (drop (call $set (local.get $child) (i32.const 0)))
              (local.set $index (i32.add (local.get $index) (i32.const 1)))
              (br_if 0 (i32.lt_u (local.get $index) (i32.const {children}))))
            (i32.const 0)))"#
    );
    Stage::listening(
        Runtime::new(Limits::default()).unwrap().listener("guest", module.as_bytes()).unwrap(),
    )
}

fn main() {
    let table = Table::from_arguments();
    for children in [3, 64] {
        // Only a listener can make 64 at once, so with none it takes 32 sulfur cubes.
        let (cube, splits) = if children == 3 { ("slime", 1) } else { ("sulfur_cube", 32) };
        let rows = [
            ("no listener", Stage::new(cube), splits),
            ("native", native(children), 1),
            ("script", script(children), 1),
            #[cfg(feature = "wasm")]
            ("wasm", guest(children), 1),
        ];
        for (kind, mut stage, splits) in rows {
            let (name, mut by_hand) = (format!("{children} children, {kind}"), Stage::new("slime"));
            let (mut ours, mut theirs) = (0, 0);
            let mut product = || {
                let spent;
                (spent, ours) =
                    stage.round(children, |stage| (0..splits).for_each(|_| stage.perform()));
                spent
            };
            let mut baseline = || {
                let spent;
                (spent, theirs) = by_hand.round(children, |stage| stage.spawn_by_hand(children));
                spent
            };
            table.compare(&name, Target::None, &mut product, &mut baseline);
            if table.wants(&name) {
                println!("{:<58} {ours:>10} {theirs:>10}", "  allocations");
            }
        }
    }
}
