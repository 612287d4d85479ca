//! A command and the member that does the same leave the same world, and show the same.

use beforehand::host::{Cue, CueKind};

use super::difference;
use crate::support::Game;

/// Each row is a line that Alex runs, and the same as a script.
const PAIRS: &[(&str, &str)] = &[
    ("tp @s 10.5 70.0 -3.5", "alex.teleport(at(10.5, 70, -3.5))"),
    ("tp @s 1.5 70.0 1.5 90 30", "alex.teleport(at(1.5, 70, 1.5), { rotation: { x: 30, y: 90 } })"),
    (
        "tp @s 1.5 70.0 1.5 facing 9.5 75.0 4.5",
        "alex.teleport(at(1.5, 70, 1.5), { facingLocation: at(9.5, 75, 4.5) })",
    ),
    (
        "execute in nether run tp @s 1.5 70.0 1.5",
        "alex.teleport(at(1.5, 70, 1.5), { dimension: world.getDimension('nether') })",
    ),
    ("tag @s add builder", "alex.addTag('builder')"),
    ("tag @e[type=cow] remove old", "cow.removeTag('old')"),
    ("kill @e[type=cow]", "cow.kill()"),
    ("damage @e[type=cow] 3 magic", "cow.applyDamage(3, { cause: 'magic' })"),
    ("effect @s speed 5 2", "alex.addEffect('speed', 100, { amplifier: 2 })"),
    ("effect @e[type=cow] clear", "cow.removeEffect('slowness')"),
    ("summon pig 3.5 64.0 0.5", "spawn('pig', 3.5)"),
    ("gamemode creative", "alex.setGameMode('Creative')"),
    ("xp 30", "alex.addExperience(30)"),
    ("xp 2L", "alex.addLevels(2)"),
    ("give @s apple 3", "bag.addItem(new mc.ItemStack('apple', 3))"),
    ("clear", "bag.clearAll()"),
    (
        "replaceitem entity @s slot.armor.head 0 iron_helmet",
        "alex.getComponent('equippable').setEquipment('Head', new mc.ItemStack('iron_helmet'))",
    ),
    (
        "replaceitem block 2 64 0 slot.container 4 bread 2",
        "chest.getComponent('inventory').container.setItem(4, new mc.ItemStack('bread', 2))",
    ),
    ("spawnpoint @s 4 70 5", "alex.setSpawnPoint({ dimension: overworld, ...at(4, 70, 5) })"),
    (
        "inputpermission set @s camera disabled",
        "alex.inputPermissions.setPermissionCategory(mc.InputPermissionCategory.Camera, false)",
    ),
    ("setblock 5 64 5 stone", "overworld.setBlockType(at(5, 64, 5), 'stone')"),
    ("setblock 2 64 0 air", "chest.setType('air')"),
    (
        "fill 5 64 5 6 65 7 dirt",
        "overworld.fillBlocks(new mc.BlockVolume(at(5, 64, 5), at(6, 65, 7)), 'dirt')",
    ),
    ("scoreboard objectives add kills dummy Kills", "board.addObjective('kills', 'Kills')"),
    ("scoreboard objectives remove coins", "board.removeObjective('coins')"),
    (
        "scoreboard objectives setdisplay sidebar coins ascending",
        "board.setObjectiveAtDisplaySlot('Sidebar', { objective: coins, sortOrder: 0 })",
    ),
    ("scoreboard players set @s coins 7", "coins.setScore(alex, 7)"),
    ("scoreboard players add bank coins 2", "coins.addScore('bank', 2)"),
    ("scoreboard players reset bank coins", "coins.removeParticipant('bank')"),
    ("difficulty hard", "world.setDifficulty('Hard')"),
    ("gamerule keepInventory true", "world.gameRules.keepInventory = true"),
    ("setworldspawn 4 70 5", "world.setDefaultSpawnLocation(at(4, 70, 5))"),
    ("time set 6000", "world.setTimeOfDay(6000)"),
    ("weather thunder 200", "overworld.setWeather('Thunder', 200)"),
    (
        r#"tellraw @s {"rawtext":[{"text":"hi"}]}"#,
        "alex.sendMessage({ rawtext: [{ text: 'hi' }] })",
    ),
    ("title @s title Hello", "alex.onScreenDisplay.setTitle('Hello')"),
    ("title @s subtitle there", "alex.onScreenDisplay.updateSubtitle('there')"),
    ("title @s actionbar Run", "alex.onScreenDisplay.setActionBar('Run')"),
    (
        "playsound random.orb @s 1.5 70.0 2.5 0.5 2",
        "alex.playSound('random.orb', { location: at(1.5, 70, 2.5), volume: 0.5, pitch: 2 })",
    ),
    ("stopsound @s random.orb", "alex.stopSound('random.orb')"),
    ("stopsound @s", "alex.stopAllSounds()"),
    ("particle demo:dust 1.5 70.0 2.5", "overworld.spawnParticle('demo:dust', at(1.5, 70, 2.5))"),
];

/// These are refused both ways, and change nothing.
const REFUSED: &[(&str, &str)] = &[
    ("tp @s 90000000 70 0", "alex.teleport(at(90000000, 70, 0))"),
    ("summon pig 90000000 70 0", "spawn('pig', 90000000)"),
    ("setblock 0 400 0 stone", "overworld.getBlock(at(0, 400, 0)).setType('stone')"),
    ("setworldspawn 0 900 0", "world.setDefaultSpawnLocation(at(0, 900, 0))"),
    ("scoreboard objectives add coins dummy", "board.addObjective('coins')"),
];

fn after(statement: &str) -> Game {
    let mut game = Game::with_alex();
    let script = format!(
        "const cow = spawn('cow', 4.5), board = world.scoreboard, coins = board.addObjective('coins');
         const bag = alex.getComponent('inventory').container, chest = overworld.getBlock(at(2, 64, 0));
         cow.addTag('old'); cow.addEffect('slowness', 200); coins.setScore('bank', 5);
         chest.setType('chest'); bag.setItem(3, new mc.ItemStack('stick'));
         {statement};"
    );
    let source = format!("{} {}", crate::support::HELPERS, Game::on_world_load(&script));
    game.load([crate::support::pack("scene", &source).with_api(beforehand::ApiVersion::Beta)])
        .unwrap();
    game.tick(1);
    assert_eq!(game.console(), [""; 0], "{statement}");
    game
}

fn seen(cue: &Cue) -> String {
    let kind = cue.kind();
    assert_ne!(kind, CueKind::Other, "{cue:?}");
    format!("{:?} {kind:?}", cue.audience)
}

#[test]
fn each_command_does_what_its_member_does() {
    let untouched = after("").world;
    for (line, statement) in PAIRS {
        let mut by_command = after(&format!("alex.runCommand({line:?})")).world;
        let mut by_member = after(statement).world;
        let [shown, also_shown] = [&mut by_command, &mut by_member]
            .map(|world| world.take_cues().iter().map(seen).collect::<Vec<_>>());
        assert_eq!(shown, also_shown, "{line}");
        let did_something = !shown.is_empty() || by_command != untouched;
        assert!(did_something, "{line}");
        if let Some(difference) = difference(by_command, by_member) {
            panic!("{line}\n{difference}");
        }
    }
}

#[test]
fn what_a_command_refuses_its_member_refuses() {
    let untouched = after("").world;
    for (line, statement) in REFUSED {
        let both = format!(
            "let count = 0; fails(() => count = alex.runCommand({line:?}).successCount);
             if (count !== 0 || !fails(() => {statement})) log('went through')"
        );
        assert_eq!(difference(after(&both).world, untouched.clone()), None, "{line}");
    }
}
