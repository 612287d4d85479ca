//! Reloading and unloading packs, and what a host can see of them.

use std::time::Duration;

use beforehand::host::CommandSource;
use beforehand::host::catalog::{BlockDefinition, BlockType, Catalog};
use beforehand::pipeline::Status;
use beforehand::{Bridge, ErrorKind, Pack};

use crate::support::{Game, pack};

/// A pack that logs each step of its life, and counts its loads in a dynamic property.
fn version(name: &str, label: &str, more: &str) -> Pack {
    let script = format!(
        "const log = (text) => console.log(`{label} ${{text}}`);
        log('top level');
        system.beforeEvents.startup.subscribe(() => log('startup'));
        system.beforeEvents.shutdown.subscribe(() => log('shutdown'));
        world.beforeEvents.entityHurt.subscribe(() => log('hurt'));
        world.afterEvents.worldLoad.subscribe(() => {{
            world.setDynamicProperty('loads', (world.getDynamicProperty('loads') ?? 0) + 1);
            log(`load ${{world.getDynamicProperty('loads')}}`);
        }});
        {more}"
    );
    pack(name, &script)
}

fn reload(game: &mut Game, pack: Pack) -> Result<(), beforehand::Error> {
    game.bridge.reload(&mut game.world, pack)
}

#[test]
fn a_reload_follows_the_games_order_and_keeps_the_packs_place() {
    let timer = "system.runInterval(() => log('tick'));";
    let mut game = Game::with_packs([version("a", "old", timer), version("b", "other", "")]);
    game.console();
    reload(&mut game, version("a", "new", "")).unwrap();
    assert_eq!(game.console(), ["old shutdown", "new top level", "new startup", "new load 2"]);
    game.hurt_a_cow(1.0);
    game.tick(3);
    assert_eq!(game.console(), ["new hurt", "other hurt"]);
}

#[test]
fn a_failed_reload_keeps_the_old_pack() {
    let mut game = Game::with_packs([version("a", "old", "")]);
    game.console();
    let error = reload(&mut game, version("a", "new", "throw new Error('broken');")).unwrap_err();
    assert_eq!(error.message(), "Error: broken");
    assert_eq!(reload(&mut game, pack("a", "let (")).unwrap_err().kind(), ErrorKind::Syntax);
    assert_eq!(reload(&mut game, pack("stranger", "")).unwrap_err().kind(), ErrorKind::Input);
    game.hurt_a_cow(1.0);
    assert_eq!(game.console(), ["new top level", "old hurt"]);
}

#[test]
fn a_stopped_packs_veto_ends_when_it_is_reloaded_or_unloaded() {
    let overflow = "world.beforeEvents.entityHurt.subscribe(function f() { f(); f(); });";
    let mut game = Game::with_packs([pack("a", overflow), pack("b", overflow)]);
    assert_eq!(game.hurt_a_cow(1.0).status(), Status::Vetoed);
    assert!(game.bridge.packs().all(|loaded| loaded.is_stopped && loaded.memory.is_none()));
    reload(&mut game, pack("a", "")).unwrap();
    assert_eq!(game.hurt_a_cow(1.0).status(), Status::Vetoed);
    game.bridge.unload(&mut game.world, "b").unwrap();
    assert_eq!(game.hurt_a_cow(1.0).status(), Status::Committed);
    assert_eq!(game.bridge.unload(&mut game.world, "b").unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn what_a_pack_registered_goes_with_it() {
    let script = "import { system } from '@minecraft/server';
        system.beforeEvents.startup.subscribe((event) => {
            event.customCommandRegistry.registerCommand({ name: 'a:go', description: '', permissionLevel: 0 }, () => {});
            event.itemComponentRegistry.registerCustomComponent('a:glow', {});
            event.worldClockRegistry.registerClock('a:clock');
            console.log('registered');
        });";
    let ghost = r#"{ "minecraft:entity": { "description": { "identifier": "a:ghost", "is_summonable": true } } }"#;
    let files = [("scripts/main.js", script), ("entities/ghost.json", ghost)];
    let addon = Pack::from_files("a", files).unwrap();
    let summons = |game: &mut Game| {
        let line = "summon a:ghost 0 64 0";
        let outcome = game.bridge.run_command(&mut game.world, &CommandSource::server(), line);
        outcome.is_ok_and(|outcome| outcome.success_count == 1)
    };
    let mut game = Game::with_packs([addon.clone()]);
    reload(&mut game, addon).unwrap();
    assert_eq!(game.console(), ["registered"; 2]);
    reload(&mut game, pack("a", "throw 1")).unwrap_err();
    assert!(summons(&mut game) && game.bridge.custom_commands().len() == 1);
    game.bridge.unload(&mut game.world, "a").unwrap();
    assert!(!summons(&mut game) && game.bridge.custom_commands().is_empty());
}

#[test]
fn the_hosts_own_types_outlast_any_pack() {
    let mut catalog = Catalog::default();
    catalog.add_block(BlockType::custom(BlockDefinition::new("server:portal")).unwrap());
    let mut game = Game::empty(Bridge::builder().catalog(catalog));
    let script = "system.run(() => console.log(mc.BlockTypes.get('server:portal')?.id));";
    game.load([pack("a", script)]).unwrap();
    reload(&mut game, pack("a", script)).unwrap();
    assert_eq!(game.console(), ["server:portal"; 2]);
}

#[test]
fn only_the_unloaded_packs_forms_close() {
    let shows = "import { ActionFormData } from '@minecraft/server-ui';
        world.afterEvents.worldLoad.subscribe(() => new ActionFormData().button('ok').show(world.getPlayers()[0]));";
    let mut game = Game::empty(Bridge::builder());
    let alex = game.add_player("Alex");
    game.load([pack("a", shows), pack("b", shows)]).unwrap();
    let before = game.bridge.open_forms(alex);
    game.bridge.unload(&mut game.world, "a").unwrap();
    assert_eq!(game.bridge.open_forms(alex), before[1..]);
}

#[test]
fn time_and_memory_are_charged_to_the_pack_that_used_them() {
    let busy = "world.beforeEvents.entityHurt.subscribe(() => { globalThis.kept = 'x'.repeat(4 << 20).split('', 1 << 18); });";
    let mut game = Game::with_packs([pack("idle", ""), pack("busy", busy)]);
    let before: Vec<_> = game.bridge.packs().collect();
    game.hurt_a_cow(1.0);
    let after: Vec<_> = game.bridge.packs().collect();
    assert_eq!([after[0].pack.id(), after[1].pack.id()], ["idle", "busy"]);
    assert!(before[0].time > Duration::ZERO && after[0].time == before[0].time);
    assert!(after[1].time > before[1].time);
    if let Some((before, after)) = before[1].memory.zip(after[1].memory) {
        assert!(after > before + (1 << 20));
    }
}
