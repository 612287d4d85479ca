//! Entity queries and rays.

use beforehand::host::{Aabb, Vec3};
use proptest::prelude::*;

use crate::scene::goose_farm;
use crate::support::{Game, seeded};

/// Alex, in survival, and Sam, who is in creative at level 5, beside a cow and a pig.
fn names_found(queries: &str) -> Vec<String> {
    let mut game = Game::with_alex();
    game.add_player("Sam");
    game.run(&format!(
        "const sam = world.getPlayers({{ name: 'Sam' }})[0], cow = spawn('cow', 4), pig = spawn('pig', 9);
         cow.nameTag = 'cow'; pig.nameTag = 'pig'; sam.nameTag = '[Admin] Sam';
         sam.setGameMode('Creative'); sam.addLevels(5); sam.teleport(at(2, 64, 0));
         cow.setRotation({{ x: 40, y: 170 }}); pig.setRotation({{ x: -40, y: -170 }});
         const kills = world.scoreboard.addObjective('kills');
         kills.setScore(alex, 1); kills.setScore(cow, 7);
         for (const query of [{queries}])
           log(overworld.getEntities(query).map(found => found.name ?? found.nameTag).join(' '));"
    ))
}

#[test]
fn player_conditions_hold_only_for_players() {
    let found = names_found(
        "{ gameMode: 'Creative' }, { excludeGameModes: ['Creative'] }, { minLevel: 1 }, { maxLevel: 4 },
         { name: 'Sam' }, { excludeNames: ['Sam', 'cow'] }",
    );
    assert_eq!(found, ["Sam", "Alex cow pig", "Sam", "Alex", "Sam", "Alex pig"]);
}

#[test]
fn rotations_and_scores_are_ranges() {
    let found = names_found(
        "{ minVerticalRotation: 10 }, { maxHorizontalRotation: -10 },
         { minHorizontalRotation: 160, maxHorizontalRotation: -160 },
         { scoreOptions: [{ objective: 'kills' }] }, { scoreOptions: [{ objective: 'kills', minScore: 7 }] },
         { scoreOptions: [{ objective: 'kills', minScore: 7, exclude: true }] }",
    );
    assert_eq!(found, ["cow", "pig", "cow pig", "Alex cow", "cow", "Alex"]);
}

#[test]
fn places_narrow_and_order_the_result() {
    let found = names_found(
        "{ location: at(10, 64, 0), closest: 3 }, { location: at(10, 64, 0), farthest: 2, minDistance: 2, maxDistance: 9 },
         { location: at(4, 64, 0), volume: at(-2, 0, 0) }, { closest: 0 }",
    );
    assert_eq!(found, ["pig cow Sam", "Sam cow", "Sam cow", ""]);
}

#[test]
fn the_worlds_players_are_in_every_dimension() {
    let mut game = Game::with_alex();
    game.add_player("Sam");
    let lines = game.run(
        "alex.teleport(at(0, 64, 0), { dimension: world.getDimension('the_end') });
         log([world, overworld].map(place => place.getPlayers().map(player => player.name).join('+')));
         log(alex.matches({ families: ['player'], maxDistance: 1 }), alex.matches({ tags: ['op'] }));
         log(fails(() => world.getPlayers({ maxDistance: 3 })));",
    );
    assert_eq!(lines[..2], ["Alex+Sam,Sam", "true false"]);
    assert!(lines[2].ends_with("'maxDistance' is incompatible with function world.getPlayers"));
}

#[test]
fn a_look_finds_the_nearest_first_and_stops_at_what_it_is_told_to() {
    let lines = Game::with_alex().run(
        "spawn('zombie', 9); spawn('creeper', 4); spawn('husk', 0.5); spawn('witch', -4);
         alex.setRotation({ x: 0, y: -90 });
         overworld.setBlockType(at(6, 65, 0), 'water');
         for (const options of [{}, { includeLiquidBlocks: true }, { type: 'zombie' }, { maxDistance: 3 }])
           log(alex.getEntitiesFromViewDirection(options).map(hit => `${hit.entity.typeId.slice(10)} ${hit.distance.toFixed(1)}`));",
    );
    assert_eq!(lines, ["creeper 3.2,zombie 8.2", "creeper 3.2", "zombie 8.2", ""]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_ray_aimed_at_a_box_enters_on_its_surface(from in [-9.0..9.0, -9.0..9.0, 1.5..9.0], aim in [-0.9..0.9, -0.9..0.9, -0.9..0.9]) {
        let [from, aim] = [from, aim].map(|[x, y, z]| Vec3::new(x, y, z));
        let cube = Aabb::around(Vec3::default(), 1.0);
        let entry = from + (aim - from) * cube.entry(from, aim - from).unwrap();
        prop_assert!((entry.x.abs().max(entry.y.abs()).max(entry.z.abs()) - 1.0).abs() < 1e-9);
        prop_assert_eq!(cube.entry(from, from - aim), None);
    }
}

#[test]
fn entity_properties_are_compared_with_their_defaults_too() {
    let lines = goose_farm().run(
        "spawn('farm:goose', 1);
         const layer = spawn('farm:goose', 2);
         layer.setProperty('farm:eggs', 5); layer.setProperty('farm:mood', 'cross');
         await system.waitTicks(1);
         const found = (id, value, exclude) =>
           overworld.getEntities({ propertyOptions: [{ propertyId: `farm:${id}`, value, exclude }] }).map(own => own.location.x);
         log(found('eggs'), found('mood', 'calm'), found('mood', 'calm', true), found('mood', { notEquals: 'calm' }));
         log(found('eggs', { equals: 2 }), found('eggs', { greaterThan: 2 }), found('eggs', { lessThanOrEquals: 5 }));
         log(found('eggs', { lowerBound: 3, upperBound: 5 }), fails(() => found('eggs', {})).split(':')[0]);",
    );
    assert_eq!(lines, ["1,2 1 0.5,2 2", "1 2 1,2", "2 TypeError"]);
}
