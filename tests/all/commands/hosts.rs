use beforehand::host::*;
use beforehand::{Bridge, ErrorKind, Pack, Sim};

use crate::support::pack;

/// A host with no entities, and a command engine that knows `warp` and bars `say`.
#[derive(Default)]
struct Server {
    offered: Vec<String>,
}

impl World for Server {
    fn entity(&self, _: EntityId) -> Option<EntityInfo> {
        None
    }

    fn entities(&self, _: DimensionId, _: Option<Aabb>, _: &mut dyn FnMut(EntityId)) {}

    fn health(&self, _: EntityId) -> Option<Health> {
        None
    }
}

impl WorldMut for Server {
    fn set_health(&mut self, _: EntityId, _: Health) {}

    fn commands(&mut self) -> Option<&mut dyn Commands> {
        Some(self)
    }
}

impl Commands for Server {
    fn run(&mut self, source: &CommandSource, command: &str) -> CommandAnswer {
        self.offered.push(format!("{command} at {} level {}", source.position, source.level));
        match command.split(' ').collect::<Vec<_>>()[..] {
            ["warp", _] => CommandAnswer::Ran(3),
            ["warp"] => CommandAnswer::Invalid("Where to?".to_owned()),
            ["say", ..] => CommandAnswer::Unsupported,
            _ => CommandAnswer::Pass,
        }
    }
}

#[test]
fn the_host_is_offered_a_scripts_command_and_what_that_runs() {
    let script = "system.run(() => {
        const { successCount } = world.getDimension('overworld').runCommand('/execute positioned ~ 9 ~ run warp home');
        world.getDimension('overworld').runCommand(`warp ${successCount}`);
    });";
    let mut server = Server::default();
    Bridge::builder().build().load(&mut server, [pack("main", script)]).unwrap();
    let expected = [
        "execute positioned ~ 9 ~ run warp home at 0 0 0 level 1",
        "warp home at 0 9 0 level 1",
        "warp 3 at 0 0 0 level 1",
    ];
    assert_eq!(server.offered, expected);
}

#[test]
fn a_refusal_or_a_missing_trait_is_an_error_that_names_it() {
    let (mut bridge, mut server) = (Bridge::builder().build(), Server::default());
    for (line, kind, words) in [
        ("warp", ErrorKind::Syntax, "Where to?"),
        ("wrap home", ErrorKind::Syntax, ">>wrap<<"),
        ("say hi", ErrorKind::Unmodelled, "`say`"),
        ("setblock 0 0 0 stone", ErrorKind::Unmodelled, "`BlocksMut`"),
        ("kill @e[tag=a]", ErrorKind::Unmodelled, "`Tags`"),
    ] {
        let error = bridge.run_command(&mut server, &CommandSource::server(), line).unwrap_err();
        assert!(error.kind() == kind && error.message().contains(words), "{line}: {error:?}");
    }
}

#[test]
fn a_function_is_offered_to_a_host_though_it_first_ran_without_one() {
    let files = [
        ("scripts/main.js", ""),
        ("functions/tick.json", r#"{ "values": ["greet"] }"#),
        ("functions/greet.mcfunction", "me waves"),
    ];
    let (mut bridge, mut world, mut server) =
        (Bridge::builder().build(), Sim::new(0), Server::default());
    bridge.load(&mut world, [Pack::from_files("greeter", files).unwrap()]).unwrap();
    bridge.tick(&mut world);
    bridge.tick(&mut server);
    assert_eq!(
        server.offered,
        [r#"function "greet" at 0 0 0 level 1"#, "me waves at 0 0 0 level 1"]
    );
}
