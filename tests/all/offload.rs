//! An explosion whose rays are cast on another thread.

use std::thread;

use beforehand::actions::Explosion;
use beforehand::host::{DimensionId, Vec3};
use beforehand::pipeline::{Done, Guard, Request, RequestId, Status, Verdict};
use proptest::prelude::*;

use crate::action_scene::at;
use crate::support::{Game, seeded};

/// A floor of dirt with a cow on it, and a listener that spares half of the blocks.
fn field() -> Game {
    let mut game = Game::new(
        "world.beforeEvents.explosion.subscribe(event => {
            console.log('guard');
            event.setImpactedBlocks(event.getImpactedBlocks().filter(block => block.x >= 0));
        })",
    );
    (-6..6).for_each(|x| (-6..6).for_each(|z| _ = game.put(at(x, 63, z), "dirt")));
    game.spawn("cow");
    game
}

fn tnt() -> Explosion {
    Explosion::new(DimensionId::OVERWORLD, Vec3::new(0.5, 64.5, 2.5), 4.0)
}

fn cast_elsewhere(game: &mut Game, explosion: Explosion) -> (Request<Explosion>, Done<Explosion>) {
    let (request, job) = game.bridge.stages(&mut game.world).offload(explosion).unwrap();
    (request, thread::spawn(|| job.run()).join().unwrap())
}

/// Admits a result, and checks that it was dropped before any script saw it.
fn assert_dropped(mut game: Game, request: Request<Explosion>, done: Done<Explosion>, why: &str) {
    let before = game.world.clone();
    let outcome = game.bridge.stages(&mut game.world).admit(request, done);
    assert!(outcome.no_effect().unwrap().0.contains(why), "{outcome}");
    assert!(game.world == before && game.console().is_empty());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn it_commits_what_the_inline_path_does(power in 0.0f32..20.0, x in -1.0..1.0, y in 63.0..66.0) {
        let explosion = Explosion::new(DimensionId::OVERWORLD, Vec3::new(x, y, 0.999), power);
        let (mut inline, mut offloaded) = (field(), field());
        inline.perform(explosion);
        let (request, done) = cast_elsewhere(&mut offloaded, explosion);
        prop_assert!(offloaded.console().is_empty());
        offloaded.bridge.stages(&mut offloaded.world).admit(request, done);
        prop_assert_eq!(offloaded.console(), ["guard"]);
        prop_assert!(offloaded.world == inline.world);
    }
}

#[test]
fn a_request_can_be_cancelled_before_or_after_its_work() {
    let mut game = field();
    let (request, job) = game.bridge.stages(&mut game.world).offload(tnt()).unwrap();
    request.token().cancel();
    assert_dropped(game, request, job.run(), "cancelled");

    let mut game = field();
    let (request, done) = cast_elsewhere(&mut game, tnt());
    request.token().clone().cancel();
    assert_dropped(game, request, done, "cancelled");
}

#[test]
fn only_a_change_that_the_rays_would_notice_makes_a_result_stale() {
    let mut game = field();
    let (request, done) = cast_elsewhere(&mut game, tnt());
    game.put(at(7, 71, 9), "obsidian");
    game.tick(3);
    assert_eq!(
        game.bridge.stages(&mut game.world).admit(request, done).status(),
        Status::Committed
    );

    let mut game = field();
    let (request, done) = cast_elsewhere(&mut game, tnt());
    game.put(at(1, 64, 2), "obsidian");
    assert_dropped(game, request, done, "changed");
}

#[test]
fn a_result_fits_only_its_own_request() {
    let mut game = field();
    let ((first, _), (_second, done)) =
        (cast_elsewhere(&mut game, tnt()), cast_elsewhere(&mut game, tnt()));
    assert_eq!((first.id(), done.id()), (RequestId(1), RequestId(2)));
    assert_dropped(game, first, done, "another request");
}

#[test]
fn a_cheap_veto_leaves_no_job_and_draws_nothing() {
    let mut game = field();
    let before = game.world.clone();
    game.bridge
        .pipeline()
        .add_guard(Guard::<Explosion>::new("spawn", |_| Verdict::veto("protected")));
    let ended = game.bridge.stages(&mut game.world).offload(tnt()).err().unwrap();
    assert!(ended.status() == Status::Vetoed && game.world == before);
}
