use beforehand::ErrorKind;
use beforehand::host::{Audience, CommandSource, PlayerUpdate, PlayersMut};

use super::scene;
use crate::support::Game;

#[test]
fn the_data_value_of_a_potion_is_its_effect() {
    let logged = scene(
        "run('give @s splash_potion 1 21');
        log(alex.getComponent('inventory').container.getItem(0).getComponent('potion').potionEffectType.id);",
    );
    assert_eq!(logged, ["minecraft:healing"]);
}

#[test]
fn give_splits_stacks_and_clear_counts_down() {
    let logged = scene(
        r#"const bag = alex.getComponent('inventory').container;
        const amounts = () => [0, 1, 2].map((slot) => bag.getItem(slot)?.amount ?? 0);
        log(run('give @s apple 130', 'give @s apple 0'), amounts());
        log(run('clear @s apple 0 0'), amounts());
        log(run('clear @s apple -1 65', 'clear @s bread'), amounts());
        log(run('clear', 'clear'), amounts());
        run('give Alex iron_axe 1 7 {"item_lock":{"mode":"lock_in_slot"},"keep_on_death":{}}', 'enchant @s efficiency 2');
        const axe = bag.getItem(0);
        log(axe.getComponent('durability').damage, axe.lockMode, axe.keepOnDeath, axe.getComponent('enchantable').getEnchantment('efficiency').level);
        log(run('enchant @s efficiency 9', 'enchant @s protection'));"#,
    );
    assert_eq!(
        logged,
        ["1,0 64,64,2", "1 64,64,2", "1,0 0,63,2", "1,0 0,0,0", "7 slot true 2", "0,0"]
    );
}

#[test]
fn replaceitem_reaches_each_kind_of_slot() {
    let logged = scene(
        "const [bag, worn] = [alex.getComponent('inventory').container, alex.getComponent('equippable')];
        log(run('replaceitem entity @s slot.inventory 1 bread 3', 'replaceitem entity @s slot.hotbar 9 bread'), bag.getItem(10).amount);
        log(run('replaceitem entity @s slot.weapon.offhand 0 shield', 'replaceitem entity @s slot.weapon.offhand 0 keep arrow'), worn.getEquipment('Offhand').typeId);
        log(run('replaceitem entity @s slot.weapon.offhand 0 air'), worn.getEquipment('Offhand'));
        run('setblock 1 64 1 chest', 'replaceitem block 1 64 1 slot.container 4 coal 5');
        log(overworld.getBlock(at(1, 64, 1)).getComponent('inventory').container.getItem(4).amount);",
    );
    assert_eq!(logged, ["1,0 3", "1,0 minecraft:shield", "1 undefined", "5"]);
}

#[test]
fn fill_has_the_games_modes() {
    let logged = scene(
        r#"const row = () => [0, 1, 2].map((x) => overworld.getBlock(at(x, 1, 1)).typeId.slice(10));
        for (const rest of ['dirt', 'stone outline', 'sand replace dirt', 'glass hollow', 'clay keep', 'clay keep'])
            log(run(`fill 0 0 0 2 2 2 ${rest}`), row());
        log(run('fill 0 0 0 40 40 40 dirt', 'fill 0 0 0 0 999 0 dirt'));
        run('setblock 5 0 5 oak_log["pillar_axis"="x"]');
        log(run('testforblock 5 0 5 oak_log', 'testforblock 5 0 5 oak_log ["pillar_axis"="y"]'));
        log(run('testforblocks 0 0 0 0 2 2 2 0 0', 'testforblocks 0 0 0 0 2 2 1 0 0'));
        run('setblock 5 0 5 air destroy');
        log(overworld.getEntities({ type: 'item' }).map((item) => item.getComponent('item').itemStack.typeId));"#,
    );
    let rows = [
        "dirt,dirt,dirt",
        "stone,dirt,stone",
        "stone,sand,stone",
        "glass,air,glass",
        "glass,clay,glass",
    ];
    assert_eq!(logged[..5], rows.map(|row| format!("1 {row}")));
    assert_eq!(logged[5..], ["0 glass,clay,glass", "0,0", "1,0", "1,0", "minecraft:oak_log"]);
}

#[test]
fn teleport_takes_every_form() {
    let logged = scene(
        "const where = () => `${xyz(alex.location)} ${alex.getRotation().y}`;
        run('summon cow Daisy 9 70 9.0');
        for (const line of ['tp 3 80 -4', 'tp @s ~~1~ 90 0', 'tp ^1^2^3', 'tp @s 0.0 5 0.0 facing 9.0 5 0.0', 'tp @e[name=Daisy]', 'tp @s @e', 'tp 1e9 0 0'])
            log(run(line), where());
        log(run('setblock 0 0 0 stone', 'tp @s 0 0 0 true', 'execute in nether run tp @s 0 9 0'), alex.dimension.id);",
    );
    let expected = [
        "1 3.5 80 -3.5 0",
        "1 3.5 81 -3.5 90",
        "1 0.5 83 -2.5 90",
        "1 0 5 0 -90",
        "1 9.5 70 9 0",
        "0 9.5 70 9 0",
        "0 9.5 70 9 0",
        "1,0,1 minecraft:nether",
    ];
    assert_eq!(logged, expected);
}

#[test]
fn a_veto_makes_a_command_fail() {
    let logged = scene(
        "for (const name of ['entityHurt', 'effectAdd', 'playerGameModeChange', 'weatherChange'])
            world.beforeEvents[name].subscribe((event) => { log(name); event.cancel = true; });
        log(run('damage @s 3', 'kill', 'effect @s speed', 'gamemode c', 'weather rain'), alex.getGameMode());",
    );
    assert_eq!(
        logged[..5],
        ["entityHurt", "entityHurt", "effectAdd", "playerGameModeChange", "weatherChange"]
    );
    assert_eq!(logged[5], "0,0,0,0,0 Survival");
}

#[test]
fn player_and_world_commands_change_what_scripts_read() {
    let logged = scene(
        "run('gamemode spectator', 'xp 3L', 'xp 4 @s', 'spawnpoint @s 1 2 3', 'inputpermission set @s jump disabled');
        log(alex.getGameMode(), alex.level, alex.xpEarnedAtCurrentLevel, xyz(alex.getSpawnPoint()), alex.inputPermissions.isPermissionCategoryEnabled(6));
        run('time set 25000', 'time add 5', 'difficulty h', 'gamerule spawnradius 7', 'setworldspawn 4 5 6');
        log(world.getAbsoluteTime(), world.getDifficulty(), world.gameRules.spawnRadius, xyz(world.getDefaultSpawnLocation()));
        run('time set day', 'effect @s haste 2 1 true', 'effect @s speed');
        log(world.getAbsoluteTime(), alex.getEffects().map((effect) => effect.duration));
        log(run('effect @s haste 0', 'effect @s clear', 'effect @s clear', 'tag @s add a', 'tag @s add a', 'tag @s remove a'));
        world.afterEvents.playerLeave.subscribe((event) => log('left', event.playerName));
        log(run('kick \"alex\" go home'), alex.isValid);",
    );
    let expected = [
        "Spectator 3 4 1 2 3 false",
        "25005 Hard 7 4 5 6",
        "49000 40,600",
        "1,1,0,1,0,1",
        "1 false",
        "left Alex",
    ];
    assert_eq!(logged, expected);
}

#[test]
fn scoreboard_does_arithmetic() {
    let logged = scene(
        "run('scoreboard objectives add n dummy', 'scoreboard players set #two n 2');
        const n = world.scoreboard.getObjective('n');
        log(['+=', '-=', '*=', '/=', '%=', '=', '<', '>', '><'].map((symbol) => {
            run('scoreboard players set Alex n 7', `scoreboard players operation @s n ${symbol} #two n`);
            return n.getScore(alex);
        }), n.getScore('#two'));
        log(run('scoreboard players add * n 1', 'scoreboard players test @s n 3 *', 'scoreboard players test @s n 4', 'scoreboard players set @s gone 1'));
        log(run('execute if score @s n < #two n', 'execute unless score @s n matches 3..', 'scoreboard players random @s n 5 5'), n.getScore(alex));
        log(run('scoreboard objectives setdisplay sidebar n ascending'), world.scoreboard.getObjectiveAtDisplaySlot('Sidebar').sortOrder);
        log(run('scoreboard players reset @s'), alex.scoreboardIdentity, run('scoreboard objectives remove n'), n.isValid);",
    );
    assert_eq!(
        logged,
        ["9,5,14,3,1,2,2,7,2 7", "2,1,0,0", "1,0,1 5", "1 0", "1 undefined 1 false"]
    );
}

#[test]
fn execute_changes_who_and_where() {
    let logged = scene(
        "const cows = [spawn('cow', 4.5), spawn('cow', 8.5)];
        log(run('execute as@e[type=cow] at @s positioned ~~-1~ run setblock ~~~ stone'));
        log(run('execute at @e[type=cow] if block ~ ~-1 ~ stone run execute if entity @s[type=player]'));
        log(run('execute as @e[type=cow] run tp @s ~ ~ ~'), cows.map((cow) => cow.location.x));
        run('execute align xz facing 9.0 64 0.0 run tp @s ^ ^ ^2');
        log(xyz(alex.location), fails(() => run('execute as @e[type=pig] run give @s nothing')));",
    );
    assert_eq!(logged[..3], ["2", "2", "2 0.5,0.5"]);
    assert!(
        logged[3].starts_with("2 64 0 CommandError") && logged[3].contains(">>nothing<<"),
        "{logged:?}"
    );
}

#[test]
fn messages_keep_their_text_and_fill_in_names_and_scores() {
    let mut game = Game::with_alex();
    game.add_player("Bo B");
    for line in [
        "scoreboard objectives add n dummy",
        "scoreboard players set \"Bo B\" n 4",
        "say  §6hi @a,  me@e.org @nobody \"q\" ; kill @a[ ",
        r#"tellraw @a{"rawtext":[{"text":"@a\n"},{"selector":"@p"},{"score":{"name":"*","objective":"n"}}]}"#,
        "title Alex actionbar {wait}",
    ] {
        game.command(line);
    }
    let said = "[Server] §6hi Alex, Bo B,  me@e.org @nobody \"q\" ; kill @a[ ";
    assert_eq!(game.shown(), [said, "@a\nAlex", "@a\nAlex4", "{wait}"]);
}

#[test]
fn commands_that_only_show_something_become_cues() {
    let mut game = Game::empty(beforehand::Bridge::builder());
    let alex = Audience::Entity(game.add_player("Alex"));
    for line in [
        "playsound note.bass @a ~~~ 2",
        "camera @a fade time 1 1 1",
        "music stop",
        "hud Bo hide all",
    ] {
        game.command(line);
    }
    let cues: Vec<_> =
        game.world.take_cues().iter().map(|cue| (cue.audience, cue.call, cue.text())).collect();
    let expected = [
        (alex, "playSound", "note.bass"),
        (alex, "camera", "@a fade time 1 1 1"),
        (Audience::Everyone, "music", "stop"),
    ];
    assert_eq!(cues, expected.map(|(audience, call, text)| (audience, call, text.to_owned())));
}

#[test]
fn a_syntax_error_shows_its_place() {
    let mut game = Game::with_alex();
    for (line, place) in [
        ("x", r#""x": at ">>x<<""#),
        ("time set nonsense", r#""nonsense": at "time set >>nonsense<<""#),
        ("give @s", r#""": at "give @s>><<""#),
        ("kill @e[tyqe=cow] and so on", r#""tyqe": at "kill @e[>>tyqe<<=cow] and ""#),
        ("gamerule pvp true false", r#""false": at " pvp true >>false<<""#),
    ] {
        let error = game.try_command(line).unwrap_err();
        assert_eq!(error.message(), format!("Syntax error: Unexpected {place}"));
    }
}

#[test]
fn a_command_with_no_model_is_reported_by_name_even_if_caught() {
    let mut game = Game::with_alex();
    game.start(
        "fails(() => alex.runCommand('execute if entity @e[type=cow] run locate biome plains'))",
    );
    assert!(game.errors().is_empty());
    game.start("fails(() => alex.runCommand('locate biome plains'))");
    let errors = game.errors();
    assert_eq!(errors[0].kind(), ErrorKind::Unmodelled);
    assert!(errors[0].message().contains("the command `locate`"), "{errors:?}");
}

#[test]
fn a_player_needs_the_level() {
    let mut game = Game::with_alex();
    let bo = game.add_player("Bo");
    let count = |game: &mut Game, line| {
        let source = CommandSource::entity(&game.world, bo).unwrap();
        game.bridge.run_command(&mut game.world, &source, line).unwrap().success_count
    };
    assert_eq!(
        ["kill Alex", "execute run me waves", "me waves"].map(|line| count(&mut game, line)),
        [0, 0, 1]
    );
    game.world.update(bo, PlayerUpdate::CommandLevel(1));
    assert_eq!(count(&mut game, "kill Alex"), 1);
}

#[test]
fn loot_rolls_a_packs_table() {
    let table = r#"{ "pools": [{ "rolls": 1, "entries": [{ "type": "item", "name": "minecraft:apple" }] }] }"#;
    let files = [("loot_tables/crops/tree.json", table), ("scripts/main.js", "")];
    let mut game = Game::with_alex();
    game.load([beforehand::Pack::from_files("orchard", files).unwrap()]).unwrap();
    for line in [
        "loot give Alex loot \"crops/tree\"",
        "testfor @a[hasitem={item=apple,quantity=1}]",
        "loot spawn 5 64 5 loot \"crops/tree\"",
        "testfor @e[type=item,x=5,y=64,z=5,r=1]",
    ] {
        assert_eq!(game.command(line), 1, "{line}");
    }
}

#[test]
fn what_the_game_takes_and_we_cannot_is_not_a_syntax_error() {
    for line in [
        "give @a element_79",
        "setblock 0 0 0 warped_door 3",
        "loot spawn 0 0 0 loot \"chests/village\"",
        "kill @a[haspermission={camera=enabled}]",
    ] {
        let error = Game::with_alex().try_command(line).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unmodelled, "{line}");
    }
}

#[test]
fn an_old_name_means_the_variety_of_its_data_value_or_state() {
    let logged = scene(
        r#"const bag = alex.getComponent('inventory').container;
        const block = () => overworld.getBlock(at(0, 70, 0)).permutation;
        run('give @s wool 1 14', 'give @s wool', 'give @s dye 1 4');
        log([0, 1, 2].map((slot) => bag.getItem(slot).typeId));
        log(run('clear @s wool 3', 'testfor @s[hasitem={item=wool,quantity=2}]', 'clear @s wool'), bag.emptySlotsCount);
        for (const old of ['stone 1', 'grass', 'log ["pillar_axis"="x","old_log_type"="birch"]'])
            log(run(`setblock 0 70 0 ${old}`), block().type.id);
        log(block().getState('pillar_axis'), run('testforblock 0 70 0 log', 'testforblock 0 70 0 log 0'));
        log(new mc.ItemStack('stonebrick').typeId, mc.BlockPermutation.resolve('wool', { color: 'silver' }).type.id);"#,
    );
    let expected = [
        "minecraft:red_wool,minecraft:white_wool,minecraft:lapis_lazuli",
        "0,1,1 35",
        "1 minecraft:granite",
        "1 minecraft:grass_block",
        "1 minecraft:birch_log",
        "x 1,0",
        "minecraft:stone_bricks minecraft:light_gray_wool",
    ];
    assert_eq!(logged, expected);
}

#[test]
fn clone_and_structure_copy_blocks() {
    let logged = scene(
        "const row = (z) => [0, 1, 2].map((x) => overworld.getBlock(at(x, 70, z)).typeId[10]).join('');
        run('setblock 0 70 0 stone', 'setblock 1 70 0 dirt', 'fill 0 70 1 2 70 2 glass');
        log(run('clone 0 70 0 2 70 0 0 70 1', 'clone 0 70 0 2 70 0 0 70 2 masked'), row(1), row(2));
        log(run('clone 0 70 0 1 70 0 1 70 0', 'clone 0 70 0 1 70 0 1 70 0 filtered move dirt'), row(0));
        log(run('structure save pair 0 70 1 1 70 1', 'structure load pair 0 70 5 180_degrees'), row(5));
        log(world.structureManager.get('mystructure:pair').size.x);
        log(run('structure delete pair', 'structure load pair 0 70 5', 'structure save big 0 0 0 64 0 0'));",
    );
    assert_eq!(logged, ["1,1 sda sdg", "0,1 sad", "1,1 dsa", "2", "1,0,0"]);
}
