//! A fault at each stage of each action, and panics in a host's code.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use beforehand::actions::*;
use beforehand::host::catalog::EffectType;
use beforehand::host::*;
use beforehand::pipeline::{Action, Guard, Logged, NoEffect, Status, Verdict};
use beforehand::{Bridge, Sim};

use crate::cast::{GAP, STONE, Scene, block};
use crate::support::{Game, pack};

/// A panic that prints nothing.
fn fail() -> ! {
    resume_unwind(Box::new("injected"))
}

#[track_caller]
fn assert_panics<R>(body: impl FnOnce() -> R) {
    let payload = catch_unwind(AssertUnwindSafe(body)).err().expect("no panic came");
    assert_eq!(payload.downcast_ref(), Some(&"injected"));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Guard,
    Compute,
    ComputeGivesUp,
    GuardOfTheResult,
    ScriptThrows,
    ScriptOverflows,
}

/// Performs the action, with `fault` in it, and gives its status, the world and the changes logged.
fn attempt<A: Action>(
    make: fn(&Scene) -> A,
    fault: Option<Fault>,
) -> (Option<Status>, Sim, Vec<String>) {
    let mut scene = Scene::new("");
    scene.game.bridge.register::<A>();
    let mut script = |body: &str| {
        let source = format!("guard('{}', () => {{ {body} }})", A::NAME);
        scene.game.load([pack("faulty", &source).with_api(beforehand::ApiVersion::Beta)]).unwrap();
    };
    match fault {
        Some(Fault::ScriptThrows) => script("throw 1"),
        Some(Fault::ScriptOverflows) => script("world.sendMessage('no'); (function f() { f() })()"),
        _ => {}
    }
    let (pipeline, guard) = (scene.game.bridge.pipeline(), Guard::<A>::new("faulty", |_| fail()));
    match fault {
        Some(Fault::Guard) => pipeline.add_guard(guard),
        Some(Fault::GuardOfTheResult) => pipeline.add_guard(guard.after_compute()),
        Some(Fault::Compute) => {
            pipeline.set_compute::<A>(|own, step| own.compute(step).map(|()| fail()))
        }
        Some(Fault::ComputeGivesUp) => {
            pipeline.set_compute::<A>(|own, step| own.compute(step).and(Err(NoEffect("injected"))))
        }
        _ => {}
    }
    let mut cursor = pipeline.log().cursor();
    let status = catch_unwind(AssertUnwindSafe(|| scene.act(make).status())).ok();
    let logged = scene.game.bridge.pipeline().log().read(&mut cursor);
    let changes = logged.filter(|entry| matches!(entry.what, Logged::Change(_)));
    let changes = changes.map(|entry| format!("{entry:?}")).collect();
    (status, without_draws(scene.game.world), changes)
}

/// What compute has drawn stays drawn.
fn without_draws(mut world: Sim) -> Sim {
    *world.random().unwrap() = Random::new(0);
    world
}

fn is_atomic<A: Action>(make: fn(&Scene) -> A) {
    use Fault::*;
    let (whole, untouched) = (attempt(make, None), without_draws(Scene::new("").game.world));
    assert_eq!(whole.0, Some(Status::Committed), "{}", A::NAME);
    for fault in [Guard, Compute, ComputeGivesUp, GuardOfTheResult, ScriptThrows, ScriptOverflows] {
        let expected = match fault {
            Guard | Compute | GuardOfTheResult => (None, untouched.clone(), Vec::new()),
            ComputeGivesUp => (Some(Status::NoEffect), untouched.clone(), Vec::new()),
            _ if A::CANCELLABLE => (Some(Status::Vetoed), untouched.clone(), Vec::new()),
            _ => whole.clone(),
        };
        let found = attempt(make, Some(fault));
        assert!(found == expected, "{} with {fault:?}: {:?} {:?}", A::NAME, found.0, found.2);
    }
}

#[test]
fn a_fault_at_any_stage_leaves_an_action_whole_or_undone() {
    const SPEED: Effect =
        Effect { kind: EffectType::SPEED, amplifier: 1, duration: 100, show_particles: true };
    is_atomic(|scene| AddEffect { target: scene.cow, effect: SPEED });
    is_atomic(|scene| Attack::new(scene.alex, scene.cow));
    is_atomic(|scene| BreakBlock::new(scene.alex, STONE));
    is_atomic(|scene| ChangeGameMode::new(scene.alex, GameMode::Creative));
    is_atomic(|_| ChangeWeather::new(DimensionId::OVERWORLD, Weather::Rain));
    is_atomic(|scene| Chat::new(scene.alex, "hi"));
    is_atomic(|_| Explosion::new(STONE.dimension, STONE.pos.center(), 2.0));
    is_atomic(|scene| Heal::new(scene.cow, 2.0, HealCause::Heal));
    is_atomic(|scene| HitBlock::new(scene.alex, STONE));
    is_atomic(|scene| Hurt::new(scene.cow, 9.0, DamageCause::Fall));
    is_atomic(|scene| InteractWithBlock::new(scene.alex, STONE));
    is_atomic(|scene| InteractWithEntity::new(scene.bo, scene.cow));
    is_atomic(|scene| Join::new(scene.bo));
    is_atomic(|scene| Knockback::new(scene.alex, scene.cow));
    is_atomic(|scene| Leave::new(scene.alex));
    is_atomic(|scene| PickUpItem::new(scene.alex, scene.apples));
    is_atomic(|scene| PlaceBlock::new(scene.alex, GAP, block("glass")));
    is_atomic(|scene| Remove { entity: scene.cow });
    is_atomic(|_| RestartClock::new(Clock::OVERWORLD));
    is_atomic(|scene| Swing::new(scene.alex, SwingSource::Attack));
    is_atomic(|scene| Tame::new(scene.alex, scene.cow));
    is_atomic(|scene| UseItem::new(scene.alex));
    is_atomic(|scene| Wear::new(scene.alex, scene.cow));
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
        let (mut world, mut reports) = (Game::new(""), 0..);
        let (cow, mut world) = (world.spawn("cow"), world.world);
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
