//! The memory benchmark, scaled down.

#[path = "../../benches/memory/soak.rs"]
mod soak;

use crate::support::{Game, pack};

#[test]
fn actions_and_reloads_leave_next_to_nothing_allocated() {
    const RELOADS: usize = 20;
    const ROUNDS: usize = 5;
    let mut soak = soak::Soak::new();
    soak.growth(3, ROUNDS * soak::ROUND);
    // The type of each entity that has gone is remembered, up to a limit that is far off.
    let remembered = (RELOADS * ROUNDS * 100) as i64;
    let growth = soak.growth(RELOADS, ROUNDS * soak::ROUND);
    assert!(growth <= remembered, "{growth} bytes");
}

#[test]
fn a_structure_does_not_keep_the_packs_that_have_used_it() {
    let script = "system.run(() => world.structureManager.get('lab:hut') ?? world.structureManager.createEmpty('lab:hut', { x: 1, y: 1, z: 1 }));";
    let mut game = Game::new(script);
    let mut reload = |times| {
        (0..times).for_each(|_| game.bridge.reload(&mut game.world, pack("main", script)).unwrap());
    };
    reload(3);
    let growth = allocation_counter::measure(|| reload(20)).bytes_current;
    assert!(growth < 4096, "{growth} bytes");
    assert_eq!(game.console(), [""; 0]);
}

#[test]
fn timers_that_are_cleared_long_before_they_are_due_leave_nothing() {
    let mut game = Game::new(
        "const never = () => {};
        system.runInterval(() => { for (let i = 0; i < 100; i++) system.clearRun(system.runTimeout(never, 1e9)); });",
    );
    game.tick(5);
    let growth = allocation_counter::measure(|| game.tick(100)).bytes_current;
    assert!(growth < 4096, "{growth} bytes");
    assert_eq!(game.console(), [""; 0]);
}
