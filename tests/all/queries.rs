//! Entity queries and rays.

use beforehand::Sim;
use beforehand::host::catalog::{EntityDefinition, EntityType};
use beforehand::host::*;
use proptest::prelude::*;

use crate::script_scene::goose_farm;
use crate::support::{Game, entities, seeded};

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
fn a_ray_from_the_side_of_a_box_enters_at_plus_zero() {
    let cube = Aabb::around(Vec3::default(), 1.0);
    let entry = cube.entry(Vec3::new(1.0, 0.0, 0.0), Vec3::new(-1.0, 0.0, 0.0));
    assert_eq!(entry.map(f64::to_bits), Some(0));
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

/// Spawns, moves, resizes or removes an entity, or opens or ends a savepoint.
fn disturb(world: &mut Sim, (what, rank, location): (u8, usize, Vec3)) {
    let (all, dimension) = (entities(world, None), DimensionId(u16::from(rank % 5 == 0)));
    let kind = EntityType::vanilla("cow").unwrap();
    match (what, all.get(rank % all.len().max(1))) {
        (0, Some(&id)) => world.despawn(id),
        (1, Some(&id)) => world.teleport(id, dimension, location),
        (2, Some(&id)) => {
            let mut mob = world.mob(id).unwrap();
            mob.info.location = location;
            world.set_mob(id, mob);
        }
        (3, Some(&id)) => {
            let (width, height) = ((rank % 7) as f32, (rank % 11) as f32);
            let grown = EntityDefinition { width, height, ..kind.definition().clone() };
            world.set_groups(id, Vec::new(), EntityType::custom(grown));
        }
        (4, _) => world.save(),
        (5, _) => [Sim::restore, Sim::release][rank % 2](world),
        _ => _ = world.spawn(EntityInfo { kind, dimension, location }),
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_search_near_a_place_finds_what_a_full_one_does_in_the_same_order(
        steps in prop::collection::vec((0..12u8, 0..1000usize, -20.0..20.0, 0.0..9.0, -20.0..20.0), 0..150),
        radius in 0.0..12.0,
    ) {
        let mut world = Sim::new(0);
        for (what, rank, x, y, z) in steps {
            disturb(&mut world, (what, rank, Vec3::new(x, y, z)));
            let near = Aabb::around(Vec3::new(z, y, x), radius);
            let [some, all] = [Some(near), None].map(|hint| {
                let reaches = |&id: &EntityId| world.entity(id).unwrap().hitbox().overlaps(near);
                entities(&world, hint).into_iter().filter(reaches).collect::<Vec<_>>()
            });
            prop_assert_eq!(some, all);
        }
    }
}

#[test]
fn a_search_near_a_place_passes_over_the_far_entities() {
    let (mut world, row) = (Sim::new(0), |x| Vec3::new(10.0 * f64::from(x), 0.0, 0.0));
    (0..100).for_each(|x| disturb(&mut world, (6, 1, row(x))));
    let found = |radius| entities(&world, Some(Aabb::around(row(50), radius))).len();
    assert_eq!([0.0, 10.0, 20.0, f64::INFINITY].map(found), [1, 3, 5, 100]);
}
