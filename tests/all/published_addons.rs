//! What published add-ons turned out to rely on.

use beforehand::{ApiVersion, ErrorKind, Pack};

use crate::support::{Game, pack};

fn loading(name: &str, source: &str) -> Game {
    Game::with_packs([Pack::from_source(name, source)])
}

fn cue_names(game: &mut Game) -> Vec<&'static str> {
    game.world.take_cues().iter().map(|cue| cue.call).collect()
}

#[test]
fn a_gametest_is_registered_and_never_run() {
    let mut game = loading(
        "main.js",
        "import * as gt from '@minecraft/server-gametest';
        gt.register('Mobs', 'flee', () => console.log('ran')).maxTicks(40).tag('slow');",
    );
    game.tick(2);
    assert!(game.console().is_empty());
    assert_eq!(cue_names(&mut game), ["gametest.register", "gametest.maxTicks", "gametest.tag"]);
}

#[test]
fn a_server_has_no_variables_and_no_network() {
    let game = loading(
        "main.js",
        "import { secrets, variables } from '@minecraft/server-admin';
        import { http } from '@minecraft/server-net';
        console.log(variables.get('url'), secrets.get('token'));
        try { http.get('anywhere'); } catch {}",
    );
    assert_eq!(game.errors()[0].kind(), ErrorKind::Unmodelled);
    assert_eq!(game.console(), ["undefined undefined"]);
}

#[test]
fn debug_shapes_reach_the_host_apart_from_texts() {
    let mut game = loading(
        "main.js",
        "import { system, world } from '@minecraft/server';
        import { DebugArrow, debugDrawer } from '@minecraft/debug-utilities';
        system.run(() => {
            const arrow = new DebugArrow({ x: 0, y: 0, z: 0 }, { x: 0, y: 5, z: 0 });
            debugDrawer.addShape(arrow);
            world.primitiveShapesManager.removeAll();
            arrow.headLength = 2;
            arrow.remove();
            console.log(arrow.endLocation.y, arrow.headLength);
        });",
    );
    assert_eq!(game.console(), ["5 2"]);
    assert_eq!(cue_names(&mut game), ["addShape", "removeAllText", "addShape", "removeShape"]);
}

#[test]
fn the_greatest_height_reads_as_air() {
    let logged = Game::with_alex().run(
        "overworld.setBlockType(at(0, 320, 0), 'stone');
        log(overworld.getBlock(at(0, overworld.heightRange.max, 0)).typeId);
        try { overworld.getBlock(at(0, 321, 0)); } catch (error) { log(error.name); }",
    );
    assert_eq!(logged, ["minecraft:air", "LocationOutOfWorldBoundariesError"]);
}

#[test]
fn a_biome_has_tags() {
    let logged = Game::with_alex().run(
        "const biome = overworld.getBiome(alex.location);
        log(biome.getTags().includes('plains'), biome.hasTags(['overworld']), biome.hasTags(['overworld', 'ocean']));",
    );
    assert_eq!(logged, ["true true false"]);
}

#[test]
fn a_script_may_send_a_long_script_event() {
    let logged = Game::with_alex().run(
        "system.afterEvents.scriptEventReceive.subscribe((event) => log(event.message.length));
        system.sendScriptEvent('shop:recipes', 'x'.repeat(8000));",
    );
    assert_eq!(logged, ["8000"]);
}

#[test]
fn an_enum_value_of_another_version_gets_a_hint() {
    for (call, hint) in [
        ("getComponent(mc.EntityComponentTypes.Fog)", "has no `EntityComponentTypes.Fog`"),
        ("addTag(mc.GameMode.creative)", "use `GameMode.Creative`"),
    ] {
        let mut game = Game::with_alex();
        game.start(&format!("\nalex.{call};\n"));
        let errors = game.errors();
        assert!(errors[0].hint().unwrap().contains(hint), "{errors:?}");
    }
}

#[test]
fn a_large_table_in_typescript_keeps_its_values_and_the_lines_after_it() {
    let row = r#"{ b: -0, a: 1e21, "é\"": [null, true, `\n`, 0x10, -.5], b: -0 } as const"#;
    let source = format!(
        "const JSON = null, table = [{}];
        const [row, last] = [{row}, table[499]];
        const entries = (it: object) => `${{Object.entries(it)}}`;
        console.log(entries(row) === entries(last), 1 / last.b);
        throw new Error('here');",
        format!("{row},\n").repeat(500)
    );
    let mut game = Game::with_alex();
    let error = game.load([Pack::from_source("main.ts", source)]).unwrap_err();
    assert_eq!(game.console(), ["true -Infinity"]);
    assert_eq!(error.location().unwrap().line, 505);
}

#[test]
fn a_chat_name_has_its_prefix_and_suffix() {
    let mut game = Game::with_alex();
    let script = "system.run(() => {
        const [alex] = world.getAllPlayers();
        alex.chatNamePrefix = '[Red] ';
        console.log(alex.chatDisplayName, alex.chatNamePrefix, alex.chatNameSuffix);
    });";
    game.load([pack("main", script).with_api(ApiVersion::Beta)]).unwrap();
    assert_eq!(game.console(), ["[Red] Alex [Red]  undefined"]);
    assert_eq!(cue_names(&mut game), ["setChatAffixes"]);
}
