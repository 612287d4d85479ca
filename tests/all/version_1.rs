//! Packs on 1.x of the API.

use beforehand::actions::{BreakBlock, ChangeGameMode, InteractWithBlock};
use beforehand::host::{BlockAt, Control, Datum, EntityId, GameMode, World};
use beforehand::{Bridge, Engine, ErrorKind, Pack};

use crate::support::{Game, HELPERS};
use crate::versions::exactly;

const IMPORTS: &str = "import * as mc from '@minecraft/server'; const { world, system } = mc;";

fn old_pack(script: &str) -> Pack {
    let setting = "import * as ui from '@minecraft/server-ui'; \
        const overworld = world.getDimension('overworld'), [alex] = world.getAllPlayers(); \
        const cow = () => overworld.spawnEntity('cow', at(0, 64, 0));";
    exactly("server@1.19.0 server-ui@1.3.0", &format!("{IMPORTS}{HELPERS}{setting}\n{script}"))
}

/// A game in which Alex is present when the script loads.
fn playing(script: &str) -> (Game, EntityId) {
    let mut game = Game::empty(Bridge::builder());
    let alex = game.add_player("Alex");
    game.load([old_pack(script)]).unwrap();
    (game, alex)
}

fn output(script: &str) -> Vec<String> {
    playing(script).0.console()
}

fn block(x: i32) -> BlockAt {
    crate::action_scene::at(x, 64, 0)
}

#[test]
fn it_starts_after_2_x_and_its_promises_settle_once_a_tick() {
    let script = |name: &str, first: &str, second: &str| {
        format!(
            "{IMPORTS} const say = (text) => console.log(`${{system.currentTick}} {name} ${{text}}`);
            const step = (text) => {{ say(text); Promise.resolve().then(() => say(`${{text}} promise`)); }};
            step('top'); system.run(() => say('task')); system.runTimeout(() => say('later'), 1);
            {first}.subscribe(() => step('first')); {second}.subscribe(() => step('second'));"
        )
    };
    let old =
        script("old", "world.beforeEvents.worldInitialize", "world.afterEvents.worldInitialize");
    let new = script("new", "system.beforeEvents.startup", "world.afterEvents.worldLoad");
    let mut game =
        Game::with_packs([exactly("server@1.19.0", &old), exactly("server@2.0.0", &new)]);
    game.tick(1);
    let mut console = game.console();
    // V8 runs all of its waiting promise jobs together.
    if Engine::default() == Engine::Deno {
        console[3..6].sort();
        console.swap(3, 4);
    }
    assert_eq!(
        console.join(", "),
        "0 new top, 0 new top promise, 0 new first, 0 old top, 0 old first, 0 old top promise, \
         0 old first promise, 0 new first promise, 0 new task, 0 old task, 0 new second, \
         0 new second promise, 0 old second, 1 old second promise, 1 new later, 1 old later"
    );
    assert!(game.bridge.silent_subscriptions().is_empty());
}

#[test]
fn a_promise_of_the_hosts_action_settles_in_its_tick() {
    let (mut game, alex) = playing(
        "world.beforeEvents.playerBreakBlock.subscribe(async () => { await 0; log(system.currentTick); });",
    );
    let stone = game.put(block(1), "stone");
    game.perform(BreakBlock::new(alex, stone));
    game.tick(1);
    assert_eq!(game.console(), ["0"]);
}

#[test]
fn a_top_level_that_fails_leaves_no_pack_loaded() {
    let mut game = Game::empty(Bridge::builder());
    let new =
        exactly("server@2.0.0", &format!("{IMPORTS} system.runInterval(() => console.log(1))"));
    let error = game.load([new, old_pack("throw new Error('no')")]).unwrap_err();
    assert_eq!((error.kind(), error.location().unwrap().line), (ErrorKind::Uncaught, 2));
    game.tick(2);
    assert!(game.console().is_empty() && game.bridge.packs().next().is_none());
}

#[test]
fn a_top_level_may_await() {
    let (mut game, _) =
        playing("await 0; log('soon'); await system.waitTicks(1); log(system.currentTick);");
    game.tick(2);
    assert_eq!(game.console(), ["soon", "2"]);
}

#[test]
fn only_a_reloaded_pack_is_initialized_again() {
    let script =
        "world.afterEvents.worldInitialize.subscribe(() => log('ready', ++count)); let count = 0;";
    let (mut game, _) = playing(script);
    game.load([exactly("server@1.18.0", "")]).unwrap();
    game.bridge.reload(&mut game.world, old_pack(script)).unwrap();
    assert_eq!(game.console(), ["ready 1", "ready 1"]);
}

#[test]
fn an_async_command_is_allowed_in_a_before_event_and_runs_after_it() {
    let (mut game, alex) = playing(
        "world.beforeEvents.playerBreakBlock.subscribe(({ player }) => {
            player.runCommandAsync('tag @s add miner').then((result) => log(result.successCount, player.getTags()));
            overworld.runCommandAsync('nonsense').catch((error) => log(error instanceof mc.CommandError));
            log(player.hasTag('miner'), fails(() => player.runCommand('say no')).includes('restricted'));
        });",
    );
    let stone = game.put(block(1), "stone");
    game.perform(BreakBlock::new(alex, stone));
    game.tick(1);
    assert_eq!(game.console(), ["false true", "1 miner", "true"]);
}

#[test]
fn an_async_command_that_fails_unhandled_is_reported_at_its_call() {
    let (game, _) = playing("\noverworld.runCommandAsync('nonsense');");
    let [error] = &game.errors()[..] else { panic!("not one error") };
    assert!(error.message().starts_with("CommandError"), "{error}");
    assert_eq!(error.location().unwrap().line, 3);
}

#[test]
fn async_commands_are_limited_in_each_tick_and_a_loop_of_them_ends() {
    let (mut game, _) = playing(
        "const flood = () => { for (let i = 0; i < 127; i++) overworld.runCommandAsync('time add 1'); };
        (async () => { for (;;) { await overworld.runCommandAsync('time add 1'); log(system.currentTick); } })();
        flood(); log(fails(flood));",
    );
    game.tick(2);
    let limit = "RangeError: There can be at most 128 asynchronous commands in one tick.";
    assert_eq!(game.console(), [limit, "0", "1", "2"]);
}

#[test]
fn a_removed_entity_has_no_components() {
    let script = "const mob = cow(), health = mob.getComponent('health');
        const read = () => log(mob.isValid(), health.isValid(), health.entity?.typeId,
            mob.hasComponent('health'), !!mob.getComponent('health'), mob.getComponents().length > 0);
        read(); mob.remove(); read();";
    let expected =
        ["true true minecraft:cow true true true", "false false undefined false false false"];
    assert_eq!(output(script), expected);
}

#[test]
fn members_keep_their_old_arguments_and_results() {
    for (script, expected) in [
        ("const mob = cow(); mob.applyKnockback(3, 4, 10, 2); log(xyz(mob.getVelocity()))", "6 2 8"),
        ("const mob = cow(); mob.applyKnockback(0, 0, 5, 1); log(xyz(mob.getVelocity()))", "0 1 0"),
        ("log(cow().addEffect('speed', 5).typeId, mc.EffectTypes.get('speed').getName())", "speed speed"),
        (
            "const health = cow().getComponent('health'); health.setCurrentValue(3);
            log(health.setCurrentValue(99), health.currentValue)",
            "true 10",
        ),
        (
            "const controls = alex.inputPermissions; controls.cameraEnabled = false;
            log(controls.cameraEnabled, controls.movementEnabled, controls.isPermissionCategoryEnabled(1))",
            "false true false",
        ),
        (
            "const screen = alex.onScreenDisplay; screen.hideAllExcept(); screen.resetHudElements();
            log(screen.getHiddenHudElements().length)",
            "0",
        ),
        (
            "overworld.setBlockType(at(0, 0, 0), 'cauldron');
            const fluid = overworld.getBlock(at(0, 0, 0)).getComponent(mc.BlockComponentTypes.FluidContainer);
            log(fluid.typeId, fluid.fillLevel, fluid.isValid())",
            "minecraft:fluidContainer 0 true",
        ),
        ("log(fails(() => system.waitTicks(0)).split(':')[0])", "ArgumentOutOfBoundsError"),
        ("log(cow().applyDamage(1, { cause: mc.EntityDamageCause.suicide }))", "true"),
        ("log(new mc.ItemStack('leather_boots').getComponents().some((it) => it.typeId.includes('dye')))", "false"),
    ] {
        assert_eq!(output(script), [expected], "{script}");
    }
}

#[test]
fn the_world_plays_a_sound_for_everyone() {
    let (mut game, _) = playing("world.playSound('random.orb', at(1, 2, 3))");
    let [cue] = &game.world.take_cues()[..] else { panic!("not one cue") };
    assert_eq!((cue.call, cue.text().as_str()), ("playSound", "random.orb"));
}

#[test]
fn game_modes_are_in_lower_case() {
    let (mut game, alex) = playing(
        "log(alex.getGameMode(), world.getPlayers({ gameMode: 'survival' }).length, !!fails(() => alex.setGameMode('Creative')));
        world.beforeEvents.playerGameModeChange.subscribe((event) => {
            log(event.fromGameMode, event.toGameMode); event.toGameMode = mc.GameMode.adventure;
        });
        world.afterEvents.playerGameModeChange.subscribe((event) => log(event.toGameMode));",
    );
    game.perform(ChangeGameMode::new(alex, GameMode::Creative));
    game.tick(1);
    assert_eq!(game.console(), ["survival 1 true", "survival creative", "adventure"]);
    assert_eq!(game.world.players().unwrap().game_mode(alex), Some(GameMode::Adventure));
}

#[test]
fn item_use_on_is_an_interaction_with_an_item_in_hand() {
    let (mut game, alex) = playing(
        "const tell = (event) => log(event.constructor.name, event.source?.name, event.itemStack?.typeId);
        for (const events of [world.beforeEvents, world.afterEvents]) {
            events.playerInteractWithBlock.subscribe(tell); events.itemUseOn.subscribe(tell);
        }
        world.beforeEvents.itemUseOn.subscribe((event) => { event.cancel = event.block.x === 2; });
        system.runTimeout(() => alex.runCommand('give @s stick'), 1);",
    );
    let (near, far) = (game.put(block(1), "stone"), game.put(block(2), "stone"));
    assert!(game.perform(InteractWithBlock::new(alex, far)).veto().is_none());
    game.tick(1);
    assert_eq!(game.console().len(), 2, "an empty hand raises only the two newer events");
    assert!(game.perform(InteractWithBlock::new(alex, far)).veto().is_some());
    game.console();
    game.perform(InteractWithBlock::new(alex, near));
    game.tick(1);
    assert_eq!(
        game.console(),
        [
            "PlayerInteractWithBlockBeforeEvent undefined minecraft:stick",
            "ItemUseOnBeforeEvent Alex minecraft:stick",
            "PlayerInteractWithBlockAfterEvent undefined minecraft:stick",
            "ItemUseOnAfterEvent Alex minecraft:stick",
        ]
    );
}

#[test]
fn a_modal_form_takes_its_defaults_as_arguments() {
    let (game, alex) = playing(
        "new ui.ModalFormData().toggle('a', true).slider('b', 0, 10, 2, 4).dropdown('c', ['x', 'y'], 1)
            .textField('d', 'hint', 'typed').toggle('e').show(alex);
        log(fails(() => new ui.ModalFormData().toggle('a', { defaultValue: true })).split(':')[0]);",
    );
    assert_eq!(game.console(), ["TypeError"]);
    let (_, form) = game.bridge.open_forms(alex).remove(0);
    assert_eq!(
        form.rows.iter().map(|row| row.control.clone()).collect::<Vec<_>>(),
        [
            Control::Toggle(true),
            Control::Slider { min: 0.0, max: 10.0, step: 2.0, default: 4.0 },
            Control::Dropdown { items: vec!["x".into(), "y".into()], default: 1 },
            Control::TextField { placeholder: "hint".into(), default: Datum::from("typed") },
            Control::Toggle(false),
        ]
    );
}

#[test]
fn custom_components_register_in_world_initialize() {
    let manifest = r#"{ "modules": [{ "type": "script", "entry": "scripts/main.js" }],
        "dependencies": [{ "module_name": "@minecraft/server", "version": "1.14.0" }] }"#;
    let crate_block = r#"{ "minecraft:block": { "description": { "identifier": "demo:crate" },
        "components": { "minecraft:custom_components": ["demo:loot"] } } }"#;
    let script = format!(
        "{IMPORTS} world.getDimension('overworld').setBlockType({{ x: 1, y: 64, z: 0 }}, 'demo:crate');
        world.beforeEvents.worldInitialize.subscribe(({{ blockComponentRegistry }}) =>
            blockComponentRegistry.registerCustomComponent('demo:loot', {{
                onPlayerDestroy: (...all) => console.log(all.length, all[0].destroyedBlockPermutation.type.id),
            }}));"
    );
    let files = [
        ("manifest.json", manifest),
        ("blocks/crate.json", crate_block),
        ("scripts/main.js", &script),
    ];
    let mut game = Game::empty(Bridge::builder());
    let alex = game.add_player("Alex");
    game.load([Pack::from_files("crates", files).unwrap()]).unwrap();
    game.perform(BreakBlock::new(alex, block(1)));
    game.tick(1);
    assert_eq!(game.console(), ["1 demo:crate"]);
}
