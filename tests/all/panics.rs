//! Panics in a host's code.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use beforehand::actions::Hurt;
use beforehand::host::*;
use beforehand::pipeline::{Guard, Status, Verdict};
use beforehand::{Bridge, Sim};

use crate::support::{Game, pack};

/// A panic that prints nothing.
pub fn fail() -> ! {
    resume_unwind(Box::new("injected"))
}

#[track_caller]
fn assert_panics<R>(body: impl FnOnce() -> R) {
    let payload = catch_unwind(AssertUnwindSafe(body)).err().expect("no panic came");
    assert_eq!(payload.downcast_ref(), Some(&"injected"));
}

/// Has a pack hurt a cow from a task, through another pack's listener, with `catch` all the way.
const NESTED: [&str; 2] = [
    "system.runInterval(() => { try {
        world.getDimension('overworld').spawnEntity('cow', { x: 0, y: 64, z: 0 }).applyDamage(1); console.log('hurt');
    } catch { console.log('caught') } }, 1)",
    "world.beforeEvents.entityHurt.subscribe((e) => { try {
        e.hurtEntity.getComponent('health').currentValue; console.log('heard');
    } catch { console.log('caught') } })",
];

#[test]
fn a_panic_in_a_guard_crosses_the_scripts_and_stops_no_pack() {
    let mut game = Game::with_packs([pack("task", NESTED[0]), pack("listener", NESTED[1])]);
    let is_armed = Rc::new(Cell::new(true));
    let guard =
        Guard::<Hurt>::new("once", move |_| if is_armed.take() { fail() } else { Verdict::pass() });
    game.bridge.pipeline().add_guard(guard);
    assert_panics(|| game.tick(1));
    assert!(game.console().is_empty());
    game.tick(1);
    assert_eq!(game.console(), ["heard", "hurt"]);
}

/// A world whose `health` panics once, at the call with this number.
struct Brittle(Sim, Cell<u32>);

impl World for Brittle {
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        self.0.entity(id)
    }

    fn entities(&self, of: DimensionId, near: Option<Aabb>, visit: &mut dyn FnMut(EntityId)) {
        self.0.entities(of, near, visit);
    }

    fn health(&self, id: EntityId) -> Option<Health> {
        if self.1.replace(self.1.get().wrapping_sub(1)) == 0 { fail() } else { self.0.health(id) }
    }
}

impl WorldMut for Brittle {
    fn set_health(&mut self, id: EntityId, health: Health) {
        self.0.set_health(id, health);
    }

    fn lifecycle(&mut self) -> Option<&mut dyn Lifecycle> {
        self.0.lifecycle()
    }
}

#[test]
fn a_panic_in_the_world_at_any_call_leaves_the_bridge_usable() {
    let mut panics = 0;
    loop {
        let mut game = Game::with_packs([pack("task", NESTED[0]), pack("listener", NESTED[1])]);
        let mut world = Brittle(Sim::new(0), Cell::new(panics));
        if catch_unwind(AssertUnwindSafe(|| game.bridge.tick(&mut world))).is_ok() {
            break;
        }
        panics += 1;
        assert!(!game.console().contains(&"caught".to_owned()));
        game.bridge.tick(&mut world);
        assert_eq!(game.console(), ["heard", "hurt"]);
    }
    assert!(panics >= 3, "{panics}");
}

#[test]
fn a_panic_in_the_reporter_at_any_report_leaves_the_bridge_usable() {
    let script = "console.log('top');
        world.beforeEvents.entityHurt.subscribe((e) => { e.cancel = true; console.log('in'); throw 1 });
        system.beforeEvents.shutdown.subscribe(() => console.log('end'));
        system.run(async () => { await 0; console.log('task'); throw 2 });
        system.runTimeout(function f() { f() }, 1);";
    for fatal in 0.. {
        let (mut game, mut reports) = (Game::new(""), 0..);
        let (cow, mut world) = (game.spawn("cow"), game.world);
        let reporter = move |_| {
            if reports.next() == Some(fatal) {
                fail()
            }
        };
        let mut bridge = Bridge::builder().on_report(reporter).build();
        let hurt = || Hurt::new(cow, 1.0, DamageCause::Fall);
        let life = catch_unwind(AssertUnwindSafe(|| {
            bridge.load(&mut world, [pack("main", script)]).unwrap();
            bridge.perform(&mut world, hurt());
            bridge.reload(&mut world, pack("main", script)).unwrap();
            bridge.tick(&mut world);
            bridge.unload(&mut world, "main").unwrap();
        }));
        bridge.tick(&mut world);
        bridge.shutdown(&mut world);
        // No listener is left behind to veto this.
        assert_eq!(bridge.perform(&mut world, hurt()).status(), Status::Committed, "{fatal}");
        if life.is_ok() {
            return assert!(fatal >= 10, "{fatal}");
        }
    }
}
