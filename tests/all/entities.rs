//! How entities move, and their components.

use beforehand::ErrorKind;

use crate::script_scene::goose_farm;
use crate::support::Game;

#[test]
fn looking_and_teleporting_turn_an_entity() {
    let lines = Game::with_alex().run(
        "const turned = () => `${alex.getRotation().x} ${alex.getRotation().y}`;
         const head = alex.getHeadLocation();
         alex.lookAt({ ...head, x: 9 }); log(Math.round(alex.getRotation().y), Math.round(alex.getViewDirection().x));
         alex.setRotation({ x: 0, y: 450 }); log(turned(), xyz(alex.getViewDirection()));
         alex.applyKnockback({ x: 1, z: 2 }, 0.5);
         alex.teleport(at(0, 80, 0), { facingLocation: at(0, 0, 0), keepVelocity: true });
         log(turned(), xyz(alex.getVelocity()));
         alex.teleport(at(0, 80, 0)); log(xyz(alex.getVelocity()));",
    );
    assert_eq!(lines, ["-90 1", "0 90 -1 0 0", "90 0 1 0.5 2", "0 0 0"]);
}

#[test]
fn a_checked_teleport_needs_room_for_the_whole_hitbox() {
    let lines = Game::with_alex().run(
        "overworld.setBlockType(at(0, 71, 0), 'stone');
         const to = (entity, y) => entity.tryTeleport(at(0.5, y, 0.5), { checkForBlocks: true });
         log(to(alex, 70), alex.location.y, to(spawn('pig'), 70), to(alex, 72), alex.location.y);",
    );
    assert_eq!(lines, ["false 64 true true 72"]);
}

#[test]
fn fire_burns_down() {
    let lines = Game::with_alex().run(
        "const pig = spawn('pig');
         log(pig.hasComponent('onfire'), pig.setOnFire(0), pig.setOnFire(2), pig.setOnFire(1));
         const fire = pig.getComponent('minecraft:onfire');
         await system.waitTicks(3);
         log(fire.onFireTicksRemaining);
         pig.extinguishFire();
         log(fire.onFireTicksRemaining, fire.isValid, pig.getComponent('onfire'));",
    );
    assert_eq!(lines, ["false false true true", "37", "-1 false undefined"]);
}

#[test]
fn attributes_are_bounded_and_apart_from_health() {
    let lines = Game::with_alex().run(
        "const hunger = alex.getComponent('player.hunger'), pig = spawn('pig');
         hunger.setCurrentValue(6);
         log(hunger.currentValue, hunger.effectiveMax, alex.getComponent('health').currentValue);
         log(fails(() => hunger.setCurrentValue(21)).split(':')[0], pig.hasComponent('player.hunger'));
         const speed = pig.getComponent('movement');
         speed.setCurrentValue(2); log(speed.currentValue, speed.defaultValue);
         speed.resetToDefaultValue(); log(speed.currentValue);",
    );
    assert_eq!(lines, ["6 20 20", "ArgumentOutOfBoundsError false", "2 0.25", "0.25"]);
}

#[test]
fn a_mount_shows_the_settings_of_its_file() {
    let rideable = serde_json::json!({ "pull_in_entities": true, "interact_text": "Hop on" });
    let cart = serde_json::json!({ "components": { "minecraft:rideable": rideable } });
    let files = [("entities/cart.json", crate::json_packs::file("entity", "demo:cart", cart))];
    let lines = Game::defining("", &files).run(
        "const seats = type => world.getDimension('overworld').spawnEntity(type, { x: 0, y: 64, z: 0 }).getComponent('rideable');
         const cart = seats('demo:cart');
         log(cart.pullInEntities, cart.interactText, cart.crouchingSkipInteract, cart.riderCanInteract, cart.passengerMaxWidth);",
    );
    assert_eq!(lines, ["true Hop on true false 0"]);
}

#[test]
fn riders_need_a_seat_and_the_right_family() {
    let lines = Game::with_alex().run(
        "const [boat, cart, horse, cow, pig] = ['boat', 'minecart', 'horse', 'cow', 'pig'].map(type => spawn(type));
         const seats = entity => entity.getComponent('rideable');
         const aboard = () => seats(boat).getRiders().map(rider => rider.typeId).join() || 'nobody';
         log([alex, alex, cow, pig].map(rider => seats(boat).addRider(rider)), aboard());
         log(alex.getComponent('riding').entityRidingOn === boat, seats(horse).addRider(pig));
         log(seats(horse).addRider(alex), aboard());
         cow.remove(); log(aboard());
         log(seats(boat).addRider(cart), seats(cart).addRider(boat), seats(boat).addRider(boat));
         seats(horse).ejectRiders(); cart.teleport(at(9, 64, 0));
         log(alex.hasComponent('riding'), aboard());",
    );
    assert_eq!(
        lines,
        [
            "true,false,true,false minecraft:player,minecraft:cow",
            "true false",
            "true minecraft:cow",
            "nobody",
            "true false false",
            "false nobody"
        ]
    );
}

#[test]
fn taming_passes_its_guards() {
    let lines = Game::with_alex().run(
        "world.beforeEvents.entityTamed.subscribe(e => e.cancel = e.entity.typeId === 'minecraft:cat');
         for (const pet of [spawn('wolf'), spawn('cat')]) {
           const tameable = pet.getComponent('tameable');
           log(tameable.getTameItems.length, tameable.tame(alex), tameable.isTamed, pet.hasComponent('is_tamed'), tameable.tamedToPlayer?.name);
         }
         log(spawn('cow').hasComponent('tameable'), spawn('horse').getComponent('tamemount').tameToPlayer(true, alex));",
    );
    assert_eq!(lines, ["1 true true true Alex", "2 false false false undefined", "false true"]);
}

#[test]
fn a_projectile_is_shot_and_a_leash_is_held() {
    let lines = Game::with_alex().run(
        "const arrow = spawn('arrow'), projectile = arrow.getComponent('projectile');
         log(projectile.owner); projectile.owner = alex; projectile.shoot(at(0, 1, 2));
         log(projectile.owner.name, xyz(arrow.getVelocity()), alex.getComponent('projectile'));
         const leash = spawn('cow').getComponent('leashable');
         leash.leashTo(alex); log(leash.isLeashed, leash.leashHolder === alex);
         leash.unleash(); log(leash.isLeashed);",
    );
    assert_eq!(lines, ["undefined", "Alex 0 1 2 undefined", "true true", "false"]);
}

#[test]
fn every_listed_component_can_be_got_by_its_id() {
    let lines = Game::with_alex().run(
        "const sheep = spawn('sheep'), all = sheep.getComponents();
         log(all.every(own => own.isValid && sheep.getComponent(own.typeId).constructor === own.constructor));
         log(['health', 'color', 'type_family', 'variant'].map(id => all.some(own => own.typeId === `minecraft:${id}`)));",
    );
    assert_eq!(lines, ["true", "true,true,true,false"]);
}

#[test]
fn a_component_that_the_table_does_not_cover_is_unmodelled() {
    let mut game = Game::with_alex();
    game.start("spawn('ender_crystal').getComponent('movement');");
    let errors = game.errors();
    assert_eq!(
        errors.iter().map(|error| error.kind()).collect::<Vec<_>>(),
        [ErrorKind::Unmodelled]
    );
    assert!(errors[0].to_string().contains("minecraft:movement"));
}

#[test]
fn an_after_event_owns_only_its_baked_fields() {
    let lines = Game::with_alex().run(
        "for (const name of ['entitySpawn', 'entityHurt', 'entityDie'])
           world.afterEvents[name].subscribe(event => log(JSON.stringify(event)));
         spawn('wolf').kill();",
    );
    assert_eq!(lines, [r#"{"cause":"Spawned"}"#, r#"{"damage":8}"#, "{}"]);
}

#[test]
fn a_packs_entity_has_the_components_of_its_file_and_groups() {
    let lines = goose_farm().run(
        "const goose = spawn('farm:goose'), own = id => goose.getComponent(id);
         log(goose.localizationKey, own('movement').currentValue, own('movement').effectiveMax, own('breathable'));
         log(own('tameable').getTameItems.length, own('variant').value, goose.hasComponent('is_saddled'));
         own('tameable').tame(alex);
         await system.waitTicks(1);
         log(own('variant').value, goose.hasComponent('is_saddled'));",
    );
    assert_eq!(lines, ["entity.farm:goose.name 0.5 1 undefined", "1 3 false", "4 true"]);
}
