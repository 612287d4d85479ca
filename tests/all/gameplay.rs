//! Clicks, projectiles, walking and chunks in the built-in world.
#![cfg(feature = "cli")]

use beforehand::actions::{HitTarget, ProjectileHit};
use beforehand::host::{Direction, Vec3};

use crate::action_scene::at;
use crate::project::{Project, run_in};
use crate::support::Game;

#[test]
fn the_gameplay_pack_passes_its_tests() {
    run_in(".", &["test", "--strict", "tests/gameplay"]).assert(0, &["projectiles.test.js"]);
}

#[test]
fn a_failure_in_an_unloaded_chunk_says_how_to_load_it() {
    for reach in ["getBlock(far).typeId", "setBlockType(far, 'stone')"] {
        let test = format!(
            "import {{ world }} from '@minecraft/server'; import {{ test }} from 'beforehand/test';
            const far = {{ x: 900, y: 64, z: 0 }};
            test('far', () => world.getDimension('overworld').{reach});"
        );
        let project = Project::new(&[("far.test.js", &test)]);
        project.run(&["test"]).assert(1, &["x=900, z=0", "sim.loadChunks"]);
    }
}

#[test]
fn a_host_reports_the_hits_of_its_own_projectiles() {
    let mut game = Game::new(
        "world.afterEvents.projectileHitBlock.subscribe((event) => console.log(event.getBlockHit().face));
        world.afterEvents.entityHurt.subscribe((event) => console.log(event.damageSource.cause, event.damage));",
    );
    let (blaze, wall) = (game.spawn("blaze"), game.put(at(5, 64, 0), "stone"));
    for target in [HitTarget::Entity(blaze), HitTarget::Block(wall, Direction::West)] {
        let snowball = game.spawn("snowball");
        game.perform(ProjectileHit::new(snowball, target, Vec3::new(5.0, 64.5, 0.5)));
        game.tick(1);
    }
    assert_eq!(game.console(), ["projectile 3", "West"]);
}
