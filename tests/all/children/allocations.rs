//! With no listener, an action allocates what a host that did it by hand would.

use allocation_counter::measure;
use beforehand::actions::children::Listener;

use super::*;

/// Counts the second run, as the first fills the lazy tables.
fn count(mut run: impl FnMut(&mut Game, Split)) -> u64 {
    let mut game = Game::new("guard('entityHurt', () => {});");
    // Room for the children and for the log's entries.
    let room: Vec<_> = (0..16).map(|_| spawn(&mut game.world, "pig", 0)).collect();
    room.into_iter().for_each(|pig| game.world.despawn(pig));
    (0..17).for_each(|_| game.bridge.pipeline().log().record(Event::new("filler")));
    [(); 2].map(|()| {
        *game.world.random().unwrap() = Random::new(2);
        let split = dead_slime(&mut game.world, 0);
        measure(|| run(&mut game, split)).count_total
    })[1]
}

#[test]
fn a_split_with_no_listener_adds_no_allocation() {
    let by_hand = count(|game, split| {
        for _ in 0..3 {
            let child = game.world.spawn(game.world.entity(split.parent).unwrap()).unwrap();
            game.bridge
                .publish(Event::new("entitySpawn").with("entity", child).with("cause", "Spawned"));
        }
    });
    assert_eq!(count(|game, split| _ = game.perform(split)), by_hand);

    let idle = Listener::new("idle", |_| Ok(()));
    let with_arena = count(|game, split| {
        game.bridge.pipeline().listen::<Split>(idle.clone());
        game.perform(split);
    });
    assert!(with_arena > by_hand + 3, "the counter must notice a box for each child");
}
