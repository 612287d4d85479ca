//! The cases that every kind of listener must pass alike.

use beforehand::actions::children::{Listener, Refusal};
use beforehand::actions::{Hurt, LayEgg};
use beforehand::pipeline::Status;

use super::programs::Op::*;
use super::programs::{Kind, OK, STALE};
use super::*;

macro_rules! for_each_kind {
    ($($case:ident),+ $(,)?) => {$(
        mod $case {
            use super::Kind;

            #[test]
            fn native() {
                super::$case(Kind::Native);
            }

            #[test]
            fn script() {
                super::$case(Kind::Script);
            }

            #[cfg(feature = "wasm")]
            #[test]
            fn wasm() {
                super::$case(Kind::Wasm);
            }
        }
    )+};
}

for_each_kind!(
    a_cube_splits_as_in_the_game,
    a_cancelled_split_leaves_nothing_but_its_draws,
    only_large_unprimed_cubes_split,
    edit_remove_and_append,
    replace_keeps_the_position_and_uses_up_its_child,
    a_calf_can_become_a_piglet,
    a_vetoed_breeding_gives_nothing,
    eggs_raise_no_event,
    an_outer_handle_is_refused_in_a_nested_action,
    a_kept_handle_is_refused,
    a_refusal_leaves_the_list_as_it_was,
    a_breeding_has_one_baby,
    a_failed_listener_is_a_veto,
    an_enclosing_abort_restores_everything,
    an_idle_listener_changes_nothing,
);

fn kill(scene: &mut Scene, kind: &str, prepare: impl FnOnce(&mut Sim, EntityId)) -> EntityId {
    let cube = spawn(&mut scene.game.world, kind, 0);
    prepare(&mut scene.game.world, cube);
    scene.game.perform(Hurt::new(cube, 100.0, DamageCause::SelfDestruct));
    cube
}

fn a_cube_splits_as_in_the_game(kind: Kind) {
    for species in ["minecraft:slime", "minecraft:magma_cube"] {
        let mut scene = kind.scene(&[vec![(Get(0, 2), OK), (Get(0, 3), Err(Refusal::Unattached))]]);
        scene.game.run("world.gameRules.doMobLoot = false");
        kill(&mut scene, species, |_, _| {});
        let children = scene.joined();
        let seen: Vec<_> =
            children.iter().map(|(_, it)| (it.info.kind.id(), it.size, it.yaw)).collect();
        assert_eq!(seen, YAWS.map(|yaw| (species.into(), Some(2), yaw)));
        assert_eq!(scene.game.health(children[0].0), 4.0);
        assert_eq!(scene.next_draw(), NEXT_DRAW);
    }
}

fn a_cancelled_split_leaves_nothing_but_its_draws(kind: Kind) {
    let emptying = [(Get(0, 0), OK), (Remove(0), OK)].repeat(3);
    for program in [vec![(Cancel, OK)], emptying] {
        let mut scene = kind.scene(&[program]);
        let parent = kill(&mut scene, "slime", |_, _| {});
        assert_eq!((scene.game.health(parent), scene.yaws()), (0.0, vec![]));
        scene.game.tick(21);
        assert_eq!(population(&scene.game.world), 0);
        assert_eq!(scene.next_draw(), NEXT_DRAW);
    }
}

fn only_large_unprimed_cubes_split(kind: Kind) {
    let mut scene = kind.scene(&[vec![(Say, OK)]]);
    kill(&mut scene, "sulfur_cube", |_, _| {});
    let seen: Vec<_> = scene.joined().iter().map(|(_, it)| (it.size, it.age < 0)).collect();
    assert_eq!((seen, scene.cues()), (vec![(Some(2), true); 2], vec!["hello".to_owned()]));

    kill(&mut scene, "sulfur_cube", |world, cube| world.set_flag(cube, Flag::Ignited, true));
    for species in ["slime", "magma_cube", "sulfur_cube"] {
        kill(&mut scene, species, |world, cube| edit(world, cube, |mob| mob.size = Some(1)));
    }
    assert_eq!((scene.yaws(), scene.cues()), (vec![], vec![]));
}

fn edit_remove_and_append(kind: Kind) {
    let mut scene = kind.scene(&[vec![
        (Get(0, 0), OK),
        (Get(1, 1), OK),
        (Yaw(0, 90.0), OK),
        (Tag(0), OK),
        (Remove(1), OK),
        // This takes the slot that was B's.
        (Construct(2, "slime"), OK),
        (Yaw(2, 4.0), OK),
        (Append(2), OK),
        (Yaw(1, 7.0), Err(Refusal::Removed)),
        (Construct(3, "pig"), OK),
    ]]);
    assert_eq!(scene.split(0).status(), Status::Committed);
    let children = scene.joined();
    let seen: Vec<_> =
        children.iter().map(|(id, it)| (it.yaw, scene.game.world.has(*id, "marked"))).collect();
    assert_eq!(seen, [(90.0, true), (YAWS[2], false), (4.0, false)]);
    assert_eq!(population(&scene.game.world), 4);
}

fn replace_keeps_the_position_and_uses_up_its_child(kind: Kind) {
    for (index, expected) in [(2, [YAWS[0], YAWS[1], 5.0]), (0, [5.0, YAWS[1], YAWS[2]])] {
        let mut scene = kind.scene(&[vec![
            (Get(0, index), OK),
            (Construct(1, "magma_cube"), OK),
            (Yaw(1, 5.0), OK),
            (Replace(0, 1), OK),
            (Yaw(0, 1.0), Err(Refusal::Removed)),
            (Append(1), Err(Refusal::Owned)),
        ]]);
        scene.split(0);
        assert_eq!(scene.yaws(), expected);
    }
}

fn a_calf_can_become_a_piglet(kind: Kind) {
    let mut scene =
        kind.scene(&[vec![(Get(0, 0), OK), (Construct(1, "pig"), OK), (Replace(0, 1), OK)]]);
    let breed = lovers(&mut scene.game.world, "cow", 0);
    assert_eq!(scene.game.perform(breed).status(), Status::Committed);
    let [(id, child)] = &scene.joined()[..] else { panic!("one child joins") };
    assert_eq!((child.info.kind.id().as_str(), child.age), ("minecraft:pig", -24000));
    assert_eq!(scene.take("mobsBred")[0].get("child"), Some(&Datum::Entity(*id)));
    assert_eq!(scene.cues(), ["minecraft:heart_particle"]);
    scene.assert_parted(breed);
}

fn a_vetoed_breeding_gives_nothing(kind: Kind) {
    for program in [vec![(Cancel, OK)], vec![(Get(0, 0), OK), (Remove(0), OK)], vec![(Fail, OK)]] {
        let mut scene = kind.scene(std::slice::from_ref(&program));
        let breed = lovers(&mut scene.game.world, "sheep", 0);
        assert_eq!(scene.game.perform(breed).status(), Status::Vetoed);
        assert_eq!(kind.failures(&scene), usize::from(matches!(program[0].0, Fail)));
        assert_eq!((population(&scene.game.world), scene.cues()), (3, vec![]));
        assert_eq!(scene.take("mobsBred"), []);
        scene.assert_parted(breed);
        let mut expected = Random::new(2);
        let _colour = expected.below(2);
        assert_eq!(scene.next_draw(), expected.next_int());
    }
}

fn eggs_raise_no_event(kind: Kind) {
    let mut scene = kind.scene(&[vec![(Fail, OK)]]);
    let breed @ Breed { parents: [first, second], .. } = lovers(&mut scene.game.world, "turtle", 0);
    assert_eq!(scene.game.perform(breed).status(), Status::NoEffect);
    assert_eq!(scene.game.perform(LayEgg::new(first, second)).status(), Status::Committed);
    let nest = BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(0, 64, 0) };
    assert_eq!(scene.game.world.block(nest).unwrap().block_type().id(), "minecraft:turtle_egg");
    let experience = 1 + Random::new(2).below(7);
    assert_eq!(scene.take("mobsBred")[0].get("experience"), Some(&experience.into()));
    scene.assert_parted(breed);

    let hatchling = spawn(&mut scene.game.world, "turtle", 0);
    edit(&mut scene.game.world, hatchling, |mob| mob.age = Mob::NEWBORN);
    scene.game.tick(1);
    assert_eq!(kind.failures(&scene), 0);
}

/// A script runs after the host's listeners, so its outer handles cannot exist yet in a nested
/// action. For it, this is the other way round: a nested action's handle in the outer one.
fn an_outer_handle_is_refused_in_a_nested_action(kind: Kind) {
    let mut programs = [vec![(Get(0, 0), OK)], vec![(Yaw(0, 9.0), STALE), (Remove(0), STALE)]];
    if kind == Kind::Script {
        programs.reverse();
    }
    let mut scene = kind.scene(&programs);
    let inner = dead_slime(&mut scene.game.world, 1);
    scene.game.bridge.pipeline().listen::<Split>(Listener::new("nester", move |birth| {
        if birth.parents() != [inner.parent] {
            assert_eq!(birth.perform(inner)?.status(), Status::Committed);
        }
        Ok(())
    }));
    scene.split(0);
    let yaws = scene.yaws();
    assert!(yaws.len() >= 5 && yaws.ends_with(&YAWS) && !yaws.contains(&9.0), "{yaws:?}");
}

fn a_kept_handle_is_refused(kind: Kind) {
    let uses = [Yaw(0, 9.0), Tag(0), Remove(0), Append(1), Replace(2, 1)].map(|op| (op, STALE));
    let keeps = vec![(Get(0, 0), OK), (Construct(1, "pig"), OK)];
    let mut scene = kind.scene(&[keeps, [&[(Get(2, 0), OK)][..], &uses].concat()]);
    for index in [0, 1] {
        *scene.game.world.random().unwrap() = Random::new(2);
        scene.split(index);
    }
    let children = scene.joined();
    assert_eq!(children.iter().map(|(_, it)| it.yaw).collect::<Vec<_>>(), YAWS.repeat(2));
    assert!(children.iter().all(|(id, _)| scene.game.world.of(*id).is_empty()));
}

fn a_refusal_leaves_the_list_as_it_was(kind: Kind) {
    let mut program = vec![
        (Get(0, 0), OK),
        (Height(0, f64::NAN), Err(Refusal::NotFinite)),
        (Yaw(0, f32::NAN), Err(Refusal::NotFinite)),
        (Height(0, 400.0), Err(Refusal::OutsideWorld)),
        (ToNether(0), Err(Refusal::Dimension)),
        (Size(0, 3), Err(Refusal::Size)),
        (Construct(1, "minecraft:gelatin"), Err(Refusal::Kind)),
        (Construct(1, "player"), Err(Refusal::Kind)),
        (Construct(1, "xp_orb"), Err(Refusal::Kind)),
        (Append(0), Err(Refusal::Owned)),
        (Replace(0, 0), Err(Refusal::Owned)),
    ];
    program.extend([(Construct(1, "pig"), OK), (Append(1), OK)].repeat(61));
    program.extend([(Construct(1, "cow"), OK), (Append(1), Err(Refusal::Full))]);
    let (mut scene, mut untouched) = (kind.scene(&[program]), Scene::new(""));
    scene.split(0);
    untouched.split(0);
    let children = scene.joined();
    assert_eq!((children.len(), &children[..3]), (64, &untouched.joined()[..]));
    assert!(children[3..].iter().all(|(_, it)| it.info.kind.id() == "minecraft:pig"));
}

fn a_breeding_has_one_baby(kind: Kind) {
    let mut scene = kind.scene(&[vec![
        (Get(0, 0), OK),
        (Age(0, 0), Err(Refusal::NotBaby)),
        (Construct(1, "cow"), OK),
        (Append(1), Err(Refusal::Full)),
    ]]);
    let breed = lovers(&mut scene.game.world, "cow", 0);
    scene.game.perform(breed);
    assert_eq!(scene.joined().iter().map(|(_, it)| it.age).collect::<Vec<_>>(), [Mob::NEWBORN]);
}

fn a_failed_listener_is_a_veto(kind: Kind) {
    let mut scene =
        kind.scene(&[vec![(Get(0, 0), OK), (Tag(0), OK), (Say, OK), (Fail, OK)], vec![]]);
    scene.game.world.show(Cue::message(Audience::Everyone, "earlier"));
    let parent = kill(&mut scene, "slime", |_, _| {});
    assert_eq!(kind.failures(&scene), 1);
    assert_eq!((scene.yaws(), population(&scene.game.world)), (vec![], 1));
    assert_eq!((scene.game.health(parent), scene.take("entityDie").len()), (0.0, 1));
    assert_eq!(scene.next_draw(), NEXT_DRAW);
    // A script's message is its own effect, and the others' is a write inside the savepoint.
    let delivered = if kind == Kind::Script { &["earlier", "hello"][..] } else { &["earlier"] };
    assert_eq!(scene.cues(), delivered);
    assert_eq!(scene.split(1).status(), Status::Committed);
}

fn an_enclosing_abort_restores_everything(kind: Kind) {
    let mut scene = kind.scene(&[vec![(Get(0, 0), OK), (Tag(0), OK), (Say, OK)]]);
    let Game { world, bridge, .. } = &mut scene.game;
    let (slime, breed) = (spawn(world, "slime", 0), lovers(world, "sheep", 0));
    let state = |world: &mut Sim| {
        let parents = [slime, breed.parents[0], breed.parents[1]];
        let each = parents
            .map(|id| (world.mob(id), world.love(id), world.health(id), world.of(id).to_vec()));
        (each, population(world), world.random().cloned())
    };
    let before = state(world);

    let mut transaction = bridge.transaction(world).unwrap();
    transaction.world().tags_mut().unwrap().add_tag(slime, "doomed".into());
    transaction.perform(Hurt::new(slime, 100.0, DamageCause::Fall));
    assert_eq!(transaction.perform(breed).status(), Status::Committed);
    assert_eq!(transaction.log().read(&mut scene.cursor).count(), 0);
    transaction.abort();

    assert_eq!(state(world), before);
    assert_eq!((scene.yaws(), scene.cues()), (vec![], vec![]));
    scene.game.perform(Hurt::new(slime, 100.0, DamageCause::Fall));
    assert_eq!((scene.yaws(), scene.cues()), (YAWS.to_vec(), vec!["hello".to_owned()]));
}

fn an_idle_listener_changes_nothing(kind: Kind) {
    let [heard, unheard] = [kind.scene(&[vec![]]), Scene::new("")].map(|mut scene| {
        scene.split(0);
        let breed = lovers(&mut scene.game.world, "sheep", 0);
        scene.game.perform(breed);
        (scene.joined(), scene.take("mobsBred"), scene.game.world.clone())
    });
    assert_eq!((heard.0.len(), heard.1.len()), (4, 1));
    assert_eq!(heard, unheard);
}
