//! Feeds one of the crate's parsers, chosen by `FUZZ_TARGET`, and then uses what was parsed.
//!
//! Any input may be refused. None may panic, hang or take all the memory.

#![no_main]

use std::sync::LazyLock;

use beforehand::host::{CommandSource, DimensionId, PlayerInfo, PlayersMut, Vec3};
use beforehand::{Bridge, ErrorKind, Pack, Sim};

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
        Ok("commands") => commands,
        Ok("entity") => entity,
        Ok("molang") => molang,
        Ok("structure") => structure,
        _ => panic!("FUZZ_TARGET must be commands, entity, molang or structure"),
    });

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));

struct Game {
    world: Sim,
    bridge: Bridge,
}

impl Game {
    /// A world with a player and a cow in it.
    fn new() -> Self {
        let bridge = Bridge::builder().seed(0).on_report(drop).build();
        let mut game = Self { world: Sim::new(0), bridge };
        let at = Vec3::new(0.5, 64.0, 0.5);
        game.world.join(PlayerInfo::new("Alex"), DimensionId::OVERWORLD, at).unwrap();
        game.run(&["summon cow 0 64 0", "scoreboard objectives add n dummy"]);
        game
    }

    /// Loads a pack with one file beside its script, and runs `commands` if it has loaded.
    fn play(path: &str, contents: &[u8], commands: &[&str]) {
        let mut game = Self::new();
        let pack = Pack::from_files("fuzz", [("scripts/main.js", &[][..]), (path, contents)]);
        if pack.and_then(|pack| game.bridge.load(&mut game.world, [pack])).is_ok() {
            game.run(commands);
        }
    }

    fn run(&mut self, commands: &[&str]) {
        for line in commands {
            _ = self.bridge.run_command(&mut self.world, &CommandSource::server(), line);
            self.bridge.tick(&mut self.world);
        }
    }
}

/// Each line is a command, with its selectors. One that does not parse must change nothing.
fn commands(input: &[u8]) {
    let Ok(text) = str::from_utf8(input) else { return };
    let Game { mut world, mut bridge } = Game::new();
    for line in text.lines().take(4) {
        let before = world.clone();
        let result = bridge.run_command(&mut world, &CommandSource::server(), line);
        if result.is_err_and(|error| error.kind() == ErrorKind::Syntax) {
            assert!(world == before, "a line that does not parse has changed the world");
        }
        bridge.tick(&mut world);
    }
}

/// The input is the middle of an entity's file: its filters, sensors and events.
fn entity(input: &[u8]) {
    let start = br#"{ "format_version": "1.21.90", "minecraft:entity": {
        "description": { "identifier": "a:b", "is_summonable": true, "properties": {
            "a:n": { "type": "int", "range": [0, 3], "default": 1 },
            "a:x": { "type": "float", "range": [-1, 1], "default": 0 },
            "a:flag": { "type": "bool", "default": false },
            "a:mood": { "type": "enum", "values": ["calm", "angry"], "default": "calm" } } },"#;
    let commands = [
        "summon a:b 0 64 0",
        "event entity @e[type=a:b] e",
        "damage @e[type=a:b] 2 entity_attack entity @p",
        "kill @e[type=a:b]",
    ];
    Game::play("entities/b.json", &[start, input, b"} }"].concat(), &commands);
}

/// The input is an expression that sets a property of each type.
fn molang(input: &[u8]) {
    let Ok(text) = str::from_utf8(input) else { return };
    let text = text.trim_end().replace(['"', '\\'], "");
    let values = ["a:n", "a:x", "a:flag", "a:mood"].map(|name| format!(r#""{name}": "{text}""#));
    entity(
        format!(r#""events": {{ "e": {{ "set_property": {{ {} }} }} }}"#, values.join(","))
            .as_bytes(),
    );
}

/// The input is a structure file, which is NBT.
fn structure(input: &[u8]) {
    let commands = ["structure load s 0 64 0", "structure load s 9 64 9 90_degrees xz"];
    Game::play("structures/s.mcstructure", input, &commands);
}
