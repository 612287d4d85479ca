//! Which version of the API a pack gets, and what it is told about the others.

use beforehand::{ApiVersion, Bridge, Error, ErrorKind, Pack};

use crate::support::Game;

/// A pack that depends on modules such as `server@2.0.0`. A version in brackets is a JSON array.
pub fn depending_on(modules: &str, script: &str) -> Result<Pack, Error> {
    let dependency = |module: &str| {
        let (name, version) = module.split_once('@').unwrap();
        let quote = if version.starts_with('[') { "" } else { "\"" };
        format!(r#"{{ "module_name": "@minecraft/{name}", "version": {quote}{version}{quote} }}"#)
    };
    let manifest = format!(
        r#"{{ "modules": [{{ "type": "script", "entry": "scripts/main.js" }}],
            "dependencies": [{}] }}"#,
        modules.split(' ').map(dependency).collect::<Vec<_>>().join(",\n")
    );
    let files = [("manifest.json", &*manifest), ("scripts/main.js", script)];
    Pack::from_files(modules, files)
}

pub fn exactly(modules: &str, script: &str) -> Pack {
    depending_on(modules, script).unwrap().with_api(ApiVersion::Declared)
}

const COUNT: &str = "import * as mc from '@minecraft/server'; console.log(Object.keys(mc).length)";

fn advice(modules: &str, script: &str) -> String {
    let script = format!("import {{ world, GameMode }} from '@minecraft/server';\n{script}");
    let error = Game::empty(Bridge::builder()).load([exactly(modules, &script)]).unwrap_err();
    error.hint().unwrap_or_default().to_owned()
}

#[test]
fn each_version_has_as_many_exports_as_in_the_game() {
    let counts = [357, 375, 381, 384, 446, 450, 479, 481, 512, 517, 536, 559];
    for (minor, count) in counts.into_iter().enumerate() {
        // The counts are of Mojang's metadata, which leaves out the signal of `afterEvents.entityHurt`
        // before 2.6.0. The typings of those versions have it.
        let count = count + usize::from(minor < 6);
        let game = Game::with_packs([exactly(&format!("server@2.{minor}.0"), COUNT)]);
        assert_eq!(game.console(), [count.to_string()], "2.{minor}.0");
    }
}

#[test]
fn so_has_each_version_of_1_x() {
    let counts = [
        12, 17, 68, 93, 146, 153, 175, 190, 198, 217, 235, 273, 322, 324, 328, 333, 340, 345, 352,
        354,
    ];
    for (minor, count) in counts.into_iter().enumerate() {
        let game = Game::with_packs([exactly(&format!("server@1.{minor}.0"), COUNT)]);
        assert_eq!(game.console(), [count.to_string()], "1.{minor}.0");
    }
}

#[test]
fn a_host_gives_the_newest_minor_version_as_the_game_does() {
    let game = Game::with_packs([depending_on("server@[2,0,0]", COUNT).unwrap()]);
    assert_eq!(game.console(), ["559"]);
    assert!(game.warnings().is_empty());
    assert_eq!(Game::with_packs([depending_on("server@1.0.0", COUNT).unwrap()]).console(), ["354"]);
}

#[test]
fn a_hook_of_another_version_gets_a_warning() {
    let script = "import { system } from '@minecraft/server';
        system.beforeEvents.startup.subscribe(({ blockComponentRegistry }) =>
            blockComponentRegistry.registerCustomComponent('a:b', { onPlayerDestroy() {}, onTick() {} }))";
    let [warning] = &Game::with_packs([exactly("server@2.0.0", script)]).warnings()[..] else {
        panic!("not one warning")
    };
    assert!(warning.message().starts_with("the hook onPlayerDestroy never runs"), "{warning}");
    assert_eq!(warning.hint(), Some("use the hook `onPlayerBreak`"));
}

#[test]
fn forms_have_a_version_of_their_own() {
    let script = "import * as ui from '@minecraft/server-ui';
        console.log(typeof ui.CustomForm?.prototype.image, typeof ui.CustomForm?.prototype.multiButtonRow)";
    for (modules, seen) in [
        ("server@beta server-ui@2.0.0", "undefined undefined"),
        ("server@2.0.0 server-ui@2.2.0", "function undefined"),
        ("server@beta server-ui@beta", "function function"),
    ] {
        assert_eq!(Game::with_packs([exactly(modules, script)]).console(), [seen], "{modules}");
    }
}

#[test]
fn a_missing_name_is_traced_to_the_version_that_brought_or_removed_it() {
    for (modules, script, said) in [
        (
            "server@2.3.0",
            "world.beforeEvents.entityHurt.subscribe(() => {})",
            "WorldBeforeEvents.entityHurt came in @minecraft/server 2.6.0, and the pack is on 2.3.0; \
             depend on version \"2.6.0\"",
        ),
        (
            "server@2.0.0",
            "import { CustomCommandStatus } from '@minecraft/server'",
            "CustomCommandStatus came in @minecraft/server 2.1.0",
        ),
        (
            "server@2.0.0 server-ui@2.0.0",
            "import { CustomForm } from '@minecraft/server-ui'",
            "CustomForm came in @minecraft/server-ui 2.1.0",
        ),
        (
            "server@2.3.0",
            "world.afterEvents.worldInitialize.subscribe(() => {})",
            "was removed in @minecraft/server 2.0.0, and the pack is on 2.3.0; use `world.afterEvents.worldLoad`",
        ),
        ("server@2.11.0", "world.playSound('a', {})", "World.playSound was removed in"),
        ("server@2.11.0", "({}).runCommandAsync('say')", "use `runCommand`"),
        ("server@2.11.0", "({ isValid: true }).isValid()", "`isValid` is a property"),
        (
            "server@1.19.0",
            "world.afterEvents.worldLoad.subscribe()",
            "came in @minecraft/server 2.0.0",
        ),
        ("server@2.11.0", "GameMode.creative.length", "use `GameMode.Creative`"),
        ("server@2.11.0", "world.beforeEvents.chatSend.subscribe()", "depend on version \"beta\""),
    ] {
        let advice = advice(modules, script);
        assert!(advice.contains(said), "{script}: {advice}");
    }
    assert_eq!(advice("server@2.3.0", "world.nonsense.teleport()"), "");
}

#[test]
fn a_refused_version_is_an_error_when_declared_and_else_a_warning() {
    for (modules, fix, exports) in [
        (
            "server@2.9.0-beta",
            "\"beta\", which always means the current beta (now 2.12.0-beta)",
            "592",
        ),
        ("server@2.13.0-beta", "\"beta\"", "592"),
        ("server@2.12.0-beta.1.26.60-preview.28", "\"beta\"", "592"),
        ("server@2.12.0", "\"2.11.0\"", "559"),
        ("server@2.11.1", "\"2.11.0\"", "559"),
        ("server@2.11.0 server-ui@2.9.0", "\"2.3.0\"", "559"),
        ("server@2.11.0 server-ui@2.1.0-beta", "\"beta\"", "559"),
        ("server@2.11.0 server-gametest@1.0.0", "\"beta\"", "559"),
        ("server@2.11.0 server-ui@1.3.0", "server-ui to \"2.3.0\"", "559"),
        ("server@1.19.0 server-ui@2.0.0", "server-ui to \"1.3.0\"", "354"),
        ("server@1.17.0-beta", "\"1.19.0\"", "354"),
        ("server@2.11.0 common@2.0.0", "\"1.3.0\"", "559"),
    ] {
        let game = Game::with_packs([exactly(modules, COUNT)]);
        let [error] = &game.errors()[..] else { panic!("{modules}: not one error") };
        assert_eq!(error.kind(), ErrorKind::Version);
        assert!(error.hint().unwrap().contains(fix), "{modules}: {:?}", error.hint());
        assert_eq!(error.location().unwrap().line as usize, 1 + modules.split(' ').count());
        assert_eq!(game.console(), [exports], "{modules}");

        let game = Game::with_packs([depending_on(modules, COUNT).unwrap()]);
        assert_eq!((game.warnings().len(), game.console()), (1, vec![exports.to_owned()]));
    }
}

#[test]
fn versions_that_the_game_accepts_pass_in_silence() {
    for modules in [
        "server@2.5.1 common@1.0.0",
        "server@beta server-ui@2.0.0 server-gametest@beta",
        "server@2.12.0-beta server-ui@2.4.0-beta debug-utilities@1.0.0-beta",
        "server@2.11.0 server-ui@2.3.0 server-graphics@1.0.0",
    ] {
        let game = Game::with_packs([exactly(modules, "")]);
        assert!(game.console().is_empty() && game.warnings().is_empty(), "{modules}");
    }
}

#[test]
fn a_version_with_none_near_it_is_not_opened() {
    for modules in ["server@9.9.9", "server@latest", "server@2.0.0 server-ui@0.1.0"] {
        let error = depending_on(modules, "").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input);
        assert!(error.message().contains(modules.rsplit('@').next().unwrap()), "{error}");
    }
}

#[test]
fn modules_of_a_dedicated_server_are_named_once() {
    let game = Game::with_packs([exactly("server@2.11.0 server-net@beta server-admin@beta", "")]);
    let [warning] = &game.warnings()[..] else { panic!("not one warning") };
    assert!(warning.message().contains("only on a dedicated server"), "{warning}");
}

#[cfg(feature = "cli")]
mod commands {
    use crate::project::Project;

    const TESTS: &str =
        "import { test } from 'beforehand/test'; test('a', () => {}); test('b', () => {});";

    fn project(version: &str, script: &str, tests: &str) -> Project {
        let manifest = format!(
            r#"{{ "header": {{ "uuid": "a" }}, "modules": [{{ "type": "script", "entry": "scripts/main.js" }}],
            "dependencies": [{{ "module_name": "@minecraft/server", "version": "{version}" }}] }}"#
        );
        let tests = format!("import './scripts/main.js'; {tests}");
        Project::new(&[
            ("manifest.json", &manifest),
            (
                "scripts/main.js",
                &format!("import {{ world, system }} from '@minecraft/server';\n{script}"),
            ),
            ("one.test.js", &tests),
            ("two.test.js", &tests),
        ])
    }

    #[test]
    fn an_outdated_beta_fails_each_command_once_unless_the_api_is_chosen() {
        let project =
            project("2.9.0-beta", "world.beforeEvents.chatSend.subscribe(() => {});", TESTS);
        for command in ["run", "test", "check"] {
            let ended = project.run(&[command, ".", "--format", "json"]);
            ended.assert(1, &[]);
            assert_eq!(ended.text.matches("2.9.0-beta is not one").count(), 1, "{}", ended.text);
            project.run(&[command, ".", "--api", "beta"]).assert(0, &[]);
        }
        project.run(&["test"]).assert(1, &["4 passed"]);
    }

    #[test]
    fn a_later_name_fails_unless_the_api_is_the_newest() {
        let project = project("2.3.0", "world.beforeEvents.entityHurt.subscribe(() => {});", TESTS);
        for command in ["run", "test", "check"] {
            project.run(&[command, "."]).assert(1, &["2.6.0"]);
            project.run(&[command, ".", "--api", "stable"]).assert(0, &[]);
        }
    }

    #[test]
    fn a_pack_on_1_x_is_tested_and_checked_by_its_own_rules() {
        let script = "world.getDimension('overworld').runCommand('say hello');
            world.afterEvents.playerSpawn.subscribe(({ player }) => player.runCommandAsync('tag @s add new'));
            world.beforeEvents.playerBreakBlock.subscribe(({ player }) => player.runCommandAsync('say no'));";
        let tests = "import { test, expect, sim } from 'beforehand/test';
            test('a', async () => {
                const alex = sim.join('Alex', { gameMode: 'creative' });
                await sim.tick(2);
                expect([alex.getTags(), alex.isValid(), alex.getGameMode()]).toEqual([['new'], true, 'creative']);
            });";
        let sound = project("1.17.0", script, tests);
        sound.run(&["test"]).assert(0, &["2 passed"]);
        sound.run(&["check", "."]).assert(0, &["0 problems"]);
        let script = "world.beforeEvents.itemUseOn.subscribe(({ source }) => source.addTag('a'));";
        project("1.17.0", script, "").run(&["check", "."]).assert(
            1,
            &["Entity.addTag() cannot be used in restricted execution", "clicks the block"],
        );
    }
}
