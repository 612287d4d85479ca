//! How the built-in world gets to a split or a birth.

use beforehand::actions::{Hurt, InteractWithEntity, LayEgg};
use beforehand::pipeline::Status;

use super::*;
use crate::action_scene::stack;
use crate::json_packs::file;

/// Offers an animal one of two such items, and says whether it ate.
fn offer(scene: &mut Scene, animal: EntityId, food: &str) -> bool {
    let world = &mut scene.game.world;
    let farmer =
        world.join(PlayerInfo::new("Alex"), DimensionId::OVERWORLD, Vec3::default()).unwrap();
    world.set_item(farmer, EquipmentSlot::Mainhand, Some(stack(food, 2)));
    scene.game.perform(InteractWithEntity::new(farmer, animal));
    scene.game.world.item(farmer, EquipmentSlot::Mainhand).unwrap().amount == 1
}

#[test]
fn fed_animals_breed_and_their_baby_grows_up() {
    let mut scene =
        Scene::new("guard('babyEntitySpawn', ({ player }) => console.log(player.name));");
    let [far, first, second] = [1, 0, 0].map(|index| spawn(&mut scene.game.world, "cow", index));
    assert!(!offer(&mut scene, first, "carrot"));
    assert!(offer(&mut scene, far, "wheat") && offer(&mut scene, first, "wheat"));
    assert!(!offer(&mut scene, first, "wheat") && scene.joined().is_empty());
    assert!(offer(&mut scene, second, "wheat"));
    let [(calf, _)] = scene.joined()[..] else { panic!("one calf is born") };
    assert_eq!(scene.game.console(), ["Alex"]);
    assert!(!offer(&mut scene, first, "wheat") && !offer(&mut scene, calf, "wheat"));

    edit(&mut scene.game.world, calf, |mob| mob.age = -600);
    scene.game.tick(599);
    assert!(scene.game.world.flag(calf, Flag::Baby));
    scene.game.tick(1);
    let world = &scene.game.world;
    assert!(!world.flag(calf, Flag::Baby));
    assert_eq!((world.mob(first).unwrap().age, world.love(far)), (5400, Love::default()));
}

#[test]
fn a_tamed_horse_and_donkey_give_a_mule() {
    let mut scene = Scene::new("");
    for kind in ["horse", "donkey"] {
        let parent = spawn(&mut scene.game.world, kind, 0);
        assert!(!offer(&mut scene, parent, "golden_carrot"));
        scene.game.world.set_flag(parent, Flag::Tamed, true);
        assert!(offer(&mut scene, parent, "golden_carrot"));
    }
    assert_eq!(scene.joined()[0].1.info.kind.id(), "minecraft:mule");
}

#[test]
fn a_lamb_mixes_its_parents_colours_or_takes_one() {
    let (orange, yellow, brown, red) = (1, 4, 12, 14);
    let mut scene = Scene::new("");
    let mut lamb = |colors: [u8; 2]| {
        let breed = lovers(&mut scene.game.world, "sheep", 0);
        for (parent, color) in breed.parents.into_iter().zip(colors) {
            edit(&mut scene.game.world, parent, |mob| mob.color = Some(color));
        }
        scene.game.perform(breed);
        scene.joined()[0].1.color.unwrap()
    };
    assert_eq!(lamb([red, yellow]), orange);
    let taken: std::collections::BTreeSet<_> = (0..12).map(|_| lamb([red, brown])).collect();
    assert_eq!(taken, [brown, red].into());
}

#[test]
fn each_species_has_its_own_kind_of_young() {
    use Status::{Committed, NoEffect};
    for (kind, live, egg) in [
        ("villager_v2", Committed, NoEffect),
        ("armadillo", Committed, NoEffect),
        ("frog", NoEffect, Committed),
        ("sniffer", NoEffect, Committed),
        ("mule", NoEffect, NoEffect),
    ] {
        let mut scene = Scene::new("");
        let breed = lovers(&mut scene.game.world, kind, 0);
        let laid = scene.game.perform(LayEgg::new(breed.parents[0], breed.parents[1])).status();
        assert_eq!((scene.game.perform(breed).status(), laid), (live, egg), "{kind}");
        assert_eq!(scene.game.perform(breed).status(), NoEffect, "{kind} must wait");
    }
}

#[test]
fn a_slime_splits_down_to_size_one_and_passes_its_name_on() {
    let mut scene = Scene::new("");
    let mut slime = spawn(&mut scene.game.world, "slime", 0);
    scene.game.world.set_name_tag(slime, "Blob".into());
    assert_eq!(scene.game.perform(Split::new(slime)).status(), Status::NoEffect);
    let mut line = Vec::new();
    loop {
        scene.game.perform(Hurt::new(slime, 100.0, DamageCause::Fall));
        let Some((child, mob)) = scene.joined().pop() else { break };
        line.push((mob.size, scene.game.health(child), mob.name_tag));
        slime = child;
    }
    assert_eq!(line, [(Some(2), 4.0, "Blob".into()), (Some(1), 1.0, "Blob".into())]);
}

#[test]
fn a_child_that_a_pack_defines_is_born_as_its_file_says() {
    let body = serde_json::json!({
        "components": { "minecraft:health": { "value": 3, "max": 9 } },
        "component_groups": { "newborn": {} },
        "events": { "minecraft:entity_born": { "add": { "component_groups": ["newborn"] } } },
    });
    let script = "import { guard } from 'beforehand';
        guard('babyEntitySpawn', ({ children }) => void children.replace(children.getAll()[0], children.construct('demo:imp')));";
    let mut game =
        Game::defining(script, &[("entities/imp.json", file("entity", "demo:imp", body))]);
    let breed = lovers(&mut game.world, "cow", 0);
    game.perform(breed);
    let [imp] = game.find("demo:imp")[..] else { panic!("one imp is born") };
    assert_eq!((game.health(imp), &*game.world.groups(imp)), (3.0, &["newborn".into()][..]));
}
