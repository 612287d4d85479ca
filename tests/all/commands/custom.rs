use beforehand::commands::{CommandOutcome, ParameterType};
use beforehand::host::{CommandSource, EntityId};
use beforehand::{ApiVersion, ErrorKind, Pack};

use crate::support::{Game, pack};

/// A pack whose `startup` has `registry`, and `command(name, types, callback, more)`.
fn registering(name: &str, script: &str) -> Pack {
    pack(
        name,
        &format!(
            "system.beforeEvents.startup.subscribe(({{ customCommandRegistry: registry }}) => {{
                const parameters = (types) => types.map((type) => ({{ name: 'town:tone', type }}));
                const command = (name, types, callback = () => {{}}, more = {{}}) => registry.registerCommand(
                    {{ name, description: 'Helps', permissionLevel: 0, mandatoryParameters: parameters(types), ...more }}, callback);
                {script}
            }});"
        ),
    )
}

fn town(script: &str) -> (Game, EntityId) {
    let mut game = Game::with_packs([registering("town", script)]);
    let alex = game.add_player("Alex");
    (game, alex)
}

fn typed(game: &mut Game, player: EntityId, line: &str) -> CommandOutcome {
    let source = CommandSource::entity(&game.world, player).unwrap();
    game.bridge.run_command(&mut game.world, &source, line).unwrap()
}

#[test]
fn a_host_can_list_them() {
    let (game, _) = town(
        "registry.registerEnum('town:tone', ['low', 'high']);
        command('town:bell', ['Enum'], undefined, { permissionLevel: 2, cheatsRequired: false, optionalParameters: parameters(['Float']) });",
    );
    let [bell] = &game.bridge.custom_commands()[..] else { panic!("one command") };
    assert_eq!(
        (&*bell.pack, &*bell.name, bell.level, bell.cheats_required),
        ("town", "town:bell", 2, false)
    );
    let parameters: Vec<_> =
        bell.parameters.iter().map(|it| (it.kind, it.optional, it.values.len())).collect();
    assert_eq!(parameters, [(ParameterType::Enum, false, 2), (ParameterType::Float, true, 0)]);
}

#[test]
fn selectors_and_types_arrive_as_objects() {
    let (mut game, alex) = town(
        "registry.registerEnum('town:tone', ['low']);
        command('town:all', ['EntitySelector', 'PlayerSelector', 'EntityType', 'ItemType', 'BlockType', 'Enum', 'Location'],
            (origin, entities, players, mob, item, block, tone, { x, y, z }) => console.log(
                origin instanceof mc.CustomCommandOrigin, origin.sourceType, origin.sourceEntity.name, origin.sourceBlock,
                entities.length, players.map((player) => player.name), mob.id, item.id, block instanceof mc.BlockType, tone, x, y, z));",
    );
    game.spawn("cow");
    typed(&mut game, alex, "/ALL @e @e cow minecraft:apple stone unlisted ~1~~-1");
    let expected =
        "true Entity Alex undefined 2 Alex minecraft:cow minecraft:apple true unlisted 1.5 64 -0.5";
    assert_eq!(game.console(), [expected]);
    let error = game.try_command("town:all @e @e cow appel").unwrap_err();
    assert!(error.message().contains(">>appel<<"), "{error:?}");
}

#[test]
fn own_effects_reach_the_world_and_the_message_reaches_the_host() {
    let (mut game, alex) = town(
        "command('town:home', [], ({ sourceEntity: player }) => {
            player.sendMessage('wait');
            player.setDynamicProperty('asked', true);
            system.run(() => console.log(player.getDynamicProperty('asked'), player.addTag('home')));
            return { status: mc.CustomCommandStatus.Failure, message: 'not yet' };
        });",
    );
    let outcome = typed(&mut game, alex, "town:home");
    assert_eq!((outcome.success_count, outcome.messages), (0, vec!["not yet".to_owned()]));
    assert_eq!(game.shown(), ["wait"]);
    game.tick(1);
    assert_eq!(game.console(), ["true true"]);
}

#[test]
fn a_callback_that_fails_is_reported_and_counts_zero() {
    let (mut game, alex) = town(
        "command('town:write', [], (origin) => { origin.sourceEntity.kill(); });
        command('town:odd', [], () => 5);",
    );
    assert_eq!(["write", "odd"].map(|line| typed(&mut game, alex, line).success_count), [0, 0]);
    let errors = game.errors();
    assert_eq!(errors[0].kind(), ErrorKind::Privilege);
    assert!(
        errors[1].message().contains("return value expected type: CustomCommandResult"),
        "{errors:?}"
    );
    assert_eq!(game.health(alex), 20.0);
}

#[test]
fn the_level_is_the_sources() {
    let (mut game, alex) =
        town("command('town:raze', [], () => console.log('ran'), { permissionLevel: 2 });");
    assert_eq!(
        typed(&mut game, alex, "town:raze").messages,
        ["Incorrect permission level for command."]
    );
    assert!(game.console().is_empty());
    assert_eq!(game.command("execute as Alex run town:raze"), 1);
}

#[test]
fn a_short_name_goes_to_the_game_and_then_to_the_first_pack() {
    let script = |space: &str| {
        format!(
            "for (const name of ['bell', 'say']) command('{space}:' + name, [], () => console.log('{space}', name));"
        )
    };
    let mut game =
        Game::with_packs(["town", "farm"].map(|space| registering(space, &script(space))));
    for line in ["bell", "farm:bell", "say hello", "farm:say"] {
        game.command(line);
    }
    assert_eq!(game.console(), ["town bell", "farm bell", "farm say"]);
    game.bridge.shutdown(&mut game.world);
    assert_eq!(game.try_command("bell").unwrap_err().kind(), ErrorKind::Syntax);
}

#[test]
fn each_refusal_has_its_reason() {
    let script = "command('town:bell', []);
        const named = (type) => ({ mandatoryParameters: [{ name: 'tone', type, enumName: 'town:tones' }] });
        for (const attempt of [
            () => command('town:bell', []), () => command('farm:bell', []), () => command('minecraft:bell', []),
            () => command('town:many', Array(9).fill('Float')), () => command('town:a', [], undefined, named('Enum')),
            () => command('town:b', [], undefined, named('Float')),
        ]) try { attempt(); } catch (error) { console.log(error.reason); }";
    let game = Game::with_packs([registering("town", script).with_api(ApiVersion::Beta)]);
    let reasons = "AlreadyRegistered NamespaceMismatch DisallowedNamespace ParameterLimit EnumDependencyMissing UnexpectedEnumName";
    assert_eq!(game.console().join(" "), reasons);
}

#[test]
fn a_line_that_has_run_is_read_anew_after_a_reload() {
    let taking = |kind| {
        format!(
            "command('town:ring', ['{kind}'], (_, it) => ({{ status: 0, message: typeof it }}));"
        )
    };
    let (mut game, alex) = town(&taking("Integer"));
    assert_eq!(typed(&mut game, alex, "ring 3").messages, ["number"]);
    game.bridge.reload(&mut game.world, registering("town", &taking("String"))).unwrap();
    assert_eq!(typed(&mut game, alex, "ring 3").messages, ["string"]);
}

#[test]
fn a_failure_with_no_stack_is_placed_at_its_callback() {
    let script = "
        command('town:odd', [], () => 5);
        command('town:rude', [], () => { throw 'no'; });
        system.run(() => { throw 1; });
        world.afterEvents.worldLoad.subscribe(() => { throw {}; });";
    let (mut game, _) = town(script);
    assert_eq!(["odd", "rude"].map(|line| game.command(line)), [0, 0]);
    let lines: Vec<_> = game.errors().iter().map(|error| Some(error.location()?.line)).collect();
    // No other engine says where a function starts.
    let is_known = beforehand::Engine::default() == beforehand::Engine::QuickJs;
    assert_eq!(lines, [8, 9, 6, 7].map(|line| is_known.then_some(line)));
}
