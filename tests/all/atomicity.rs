//! A fault at each stage of each action. It makes hundreds of realms, so it runs on the quickest engine.
#![cfg(feature = "quickjs")]

use std::panic::{AssertUnwindSafe, catch_unwind};

use beforehand::Sim;
use beforehand::actions::*;
use beforehand::host::catalog::EffectType;
use beforehand::host::*;
use beforehand::pipeline::{Action, Guard, Logged, NoEffect, Status};

use crate::action_scene::{GAP, STONE, Scene, block, stack};
use crate::panics::fail;
use crate::support::pack;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Guard,
    Compute,
    ComputeGivesUp,
    GuardOfTheResult,
    ScriptVetoes,
    ScriptThrows,
    ScriptOverflows,
}

/// Performs the action, with `fault` in it, and gives its status, the world and the changes logged.
fn attempt<A: Action>(
    make: fn(&mut Scene) -> A,
    fault: Option<Fault>,
) -> (Option<Status>, Sim, Vec<String>) {
    let mut scene = Scene::new("");
    let intent = make(&mut scene);
    scene.game.bridge.register::<A>();
    let mut script = |body: &str| {
        let source = format!("guard('{}', () => {{ {body} }})", A::NAME);
        scene.game.load([pack("faulty", &source).with_api(beforehand::ApiVersion::Beta)]).unwrap();
    };
    match fault {
        Some(Fault::ScriptVetoes) => script("return veto('no')"),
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
    let status = catch_unwind(AssertUnwindSafe(|| scene.game.perform(intent).status())).ok();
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

fn is_atomic<A: Action>(make: fn(&mut Scene) -> A) {
    use Fault::*;
    let mut scene = Scene::new("");
    make(&mut scene);
    let (whole, untouched) = (attempt(make, None), without_draws(scene.game.world));
    assert_eq!(whole.0, Some(Status::Committed), "{}", A::NAME);
    for fault in [Guard, Compute, ComputeGivesUp, GuardOfTheResult, ScriptThrows, ScriptOverflows] {
        let expected = match fault {
            Guard | Compute | GuardOfTheResult => (None, untouched.clone(), Vec::new()),
            ComputeGivesUp => (Some(Status::NoEffect), untouched.clone(), Vec::new()),
            // Even a birth that is vetoed gives the parents their cooldown.
            _ if A::NAME == Breed::NAME => attempt(make, Some(ScriptVetoes)),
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
    is_atomic(|scene| DropItem::new(scene.alex, 1));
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
    is_atomic(|scene| Breed::new(scene.cow, scene.game.spawn("cow")));
    is_atomic(|scene| LayEgg::new(scene.game.spawn("sniffer"), scene.game.spawn("sniffer")));
    is_atomic(|scene| {
        scene.set_health(scene.alex, 0.0);
        Die { entity: scene.alex, source: DamageCause::Fall.into() }
    });
    is_atomic(|scene| {
        scene.set_health(scene.alex, 0.0);
        Respawn::new(scene.alex)
    });
    is_atomic(|scene| {
        scene.hold(stack("apple", 2));
        EndUse::completed(scene.alex)
    });
    is_atomic(|scene| {
        let slime = scene.game.spawn("slime");
        scene.set_health(slime, 0.0);
        Split::new(slime)
    });
    is_atomic(|scene| {
        scene.game = crate::script_scene::goose_farm();
        scene.game.run("spawn('farm:goose')");
        TriggerEvent::new(scene.game.find("farm:goose")[0], "farm:tamed")
    });
}
