//! `Player`, and the objects that hang off one.

use beforehand::host::{ClientInfo, Experience, Input, InputMode, Lifecycle, Platform};
use proptest::prelude::*;

use crate::support::{Game, seeded};

#[test]
fn a_new_player_is_a_member_in_survival() {
    let lines = Game::with_alex().run(
        "log(alex instanceof mc.Player, alex.typeId, alex.name, alex.nameTag, alex.localizationKey);
         log(alex.getGameMode(), alex.playerPermissionLevel, alex.commandPermissionLevel, alex.level);
         alex.commandPermissionLevel = mc.CommandPermissionLevel.Admin;
         log(alex.commandPermissionLevel, fails(() => alex.commandPermissionLevel = 9));",
    );
    assert_eq!(
        lines,
        [
            "true minecraft:player Alex Alex entity.player.name",
            "Survival 1 0 0",
            "2 TypeError: Native type conversion failed. Function return value expected type: CommandPermissionLevel"
        ]
    );
}

#[test]
fn changes_raise_their_after_events_once() {
    let lines = Game::with_alex().run(
        "const after = world.afterEvents;
         after.playerHotbarSelectedSlotChange.subscribe(e => log(e.player.name, e.previousSlotSelected, e.newSlotSelected));
         after.playerDimensionChange.subscribe(e => log(e.fromDimension.id, e.fromLocation.y, e.toDimension.id, e.toLocation.y));
         after.playerInputPermissionCategoryChange.subscribe(e => log(e.category, e.enabled));
         after.playerGameModeChange.subscribe(e => log(e.fromGameMode, e.toGameMode));
         for (let round = 0; round < 2; round++) {
           alex.setGameMode('Creative');
           alex.selectedSlotIndex = 3;
           alex.teleport(at(0, 9, 0), { dimension: world.getDimension('nether') });
           alex.inputPermissions.setPermissionCategory(mc.InputPermissionCategory.Jump, false);
         }
         log([2, 6].map(category => alex.inputPermissions.isPermissionCategoryEnabled(category)));
         log(fails(() => alex.selectedSlotIndex = 9));",
    );
    assert_eq!(
        lines,
        [
            "true,false",
            "PropertyOutOfBoundsError: Unsupported or out of bounds value set on Property: selectedSlot, Value: 9, Property bounds: [0, 8]",
            "Survival Creative",
            "minecraft:overworld 64 minecraft:nether 9",
            "6 false",
            "Alex 0 3",
        ]
    );
}

#[test]
fn experience_follows_the_games_curve() {
    let lines = Game::with_alex().run(
        "const show = () => log(alex.level, alex.xpEarnedAtCurrentLevel, alex.totalXpNeededForNextLevel, alex.getTotalXp());
         log(alex.addExperience(10)); show();
         alex.resetLevel(); log(alex.addLevels(31)); show();
         log(alex.addLevels(-40), alex.addExperience(-5));",
    );
    assert_eq!(lines, ["10", "1 3 9 10", "31", "31 0 121 1507", "0 0"]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn points_add_up_however_they_are_split(first in 0..1 << 24, second in -(1 << 24)..1 << 24) {
        let reached = Experience::default().plus_points(first).plus_points(second);
        prop_assert_eq!(reached.total(), (first + second).max(0) as u64);
        prop_assert!(reached.points < reached.needed());
    }
}

#[test]
fn spawn_points_and_cooldowns_are_kept() {
    let lines = Game::with_alex().run(
        "log(alex.getSpawnPoint());
         alex.setSpawnPoint({ dimension: overworld, x: 3.5, y: 70, z: -0.5 });
         log(xyz(alex.getSpawnPoint()), alex.getSpawnPoint().dimension === overworld);
         log(fails(() => alex.setSpawnPoint({ dimension: overworld, x: 3, y: 1000, z: 4 })).split(':')[0]);
         alex.setSpawnPoint(); log(alex.getSpawnPoint());
         alex.startItemCooldown('pearl', 40);
         await system.waitTicks(3);
         log(alex.getItemCooldown('pearl'), alex.getItemCooldown('horn'));",
    );
    assert_eq!(
        lines,
        ["undefined", "3 70 -1 true", "LocationOutOfWorldBoundariesError", "undefined", "37 0"]
    );
}

#[test]
fn scripts_see_what_the_client_reports() {
    let mut game = Game::empty(beforehand::Bridge::builder());
    let alex = game.add_player("Alex");
    let (mut client, mut input) = (ClientInfo::default(), Input::default());
    client.platform = Platform::Mobile;
    (input.mode, input.jump, input.movement) = (InputMode::Touch, true, [0.5, -1.0]);
    game.world.set_client(alex, client);
    game.world.set_input(alex, input);
    let lines = game.run(
        "const { inputInfo: input, clientSystemInfo: client } = alex;
         log(client.platformType, client.locale, client.maxRenderDistance, alex.graphicsMode);
         log(input.lastInputModeUsed, ['Jump', 'Sneak'].map(button => input.getButtonState(button)));
         log(JSON.stringify(input.getMovementVector()));",
    );
    assert_eq!(lines, ["Mobile en_US 32 Fancy", "Touch Pressed,Released", r#"{"y":-1,"x":0.5}"#]);
}

#[test]
fn a_player_who_has_left_fails_in_the_games_words() {
    let mut game = Game::empty(beforehand::Bridge::builder());
    let alex = game.add_player("Alex");
    game.start(
        "const screen = alex.onScreenDisplay;
         await system.waitTicks(1);
         log(world.getAllPlayers().length, screen === alex.onScreenDisplay, screen.isValid, alex.camera.isValid);
         log(fails(() => alex.name));
         log(fails(() => screen.setTitle('Bye')));",
    );
    game.world.despawn(alex);
    game.tick(1);
    assert_eq!(
        game.console(),
        [
            "0 true false false",
            "Error: Failed to get property 'name'.",
            "InvalidEntityError: Failed to call function 'Player' due to Entity being invalid (has the Entity been removed?)."
        ]
    );
}
