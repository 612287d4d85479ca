//! Scripts that run in a loaded world with a player in it.

use beforehand::host::{DimensionId, EntityId, PlayerInfo, PlayersMut, Vec3};
use beforehand::{Bridge, Pack};

use crate::support::{Game, HELPERS, pack};

/// What a scene's script has beside the [`HELPERS`]. `alex` is the first player.
const PROPS: &str = "
    const overworld = world.getDimension('overworld'), [alex] = world.getAllPlayers();
    const spawn = (type, x = 0) => overworld.spawnEntity(type, at(x, 64, 0.5));";

/// Long enough for any scene that waits.
const SCENE_TICKS: u32 = 5;

impl Game {
    /// A game with no pack yet, and one player.
    pub fn with_alex() -> Self {
        let mut game = Self::empty(Bridge::builder());
        game.add_player("Alex");
        game
    }

    /// Puts a player at 0.5 64 0.5, with no event.
    pub fn add_player(&mut self, name: &'static str) -> EntityId {
        self.add_player_at(name, 0.5)
    }

    /// Puts a player at `x` 64 0.5, with no event.
    pub fn add_player_at(&mut self, name: &'static str, x: f64) -> EntityId {
        let at = Vec3::new(x, 64.0, 0.5);
        self.world.join(PlayerInfo::new(name), DimensionId::OVERWORLD, at).unwrap()
    }

    /// Loads a pack whose `script` starts on `worldLoad`, and may `await`.
    pub fn start(&mut self, script: &str) {
        let source = format!("{HELPERS} {}", Self::on_world_load(script));
        self.load([pack("scene", &source)]).unwrap();
    }

    pub fn on_world_load(script: &str) -> String {
        format!("world.afterEvents.worldLoad.subscribe(async () => {{ {PROPS} {script} }});")
    }

    /// Starts `script`, lets it finish, and gives what it logged.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> Vec<String> {
        self.start(script);
        self.tick(SCENE_TICKS);
        self.console()
    }
}

/// A game with Alex, and a pack that defines `farm:goose`, which can be tamed and has two properties.
pub fn goose_farm() -> Game {
    let goose = r#"{ "minecraft:entity": {
        "description": { "identifier": "farm:goose", "properties": {
            "farm:eggs": { "type": "int", "range": [0, 9], "default": 2 },
            "farm:mood": { "type": "enum", "values": ["calm", "cross"], "default": "calm" } } },
        "components": {
            "minecraft:movement": { "value": 0.5, "max": 1 }, "minecraft:variant": { "value": 3 },
            "minecraft:tameable": { "tame_items": "bread", "tame_event": { "event": "farm:tamed" } } },
        "component_groups": { "pet": { "minecraft:variant": { "value": 4 }, "minecraft:is_saddled": {} } },
        "events": { "farm:tamed": { "add": { "component_groups": ["pet"] } } } } }"#;
    let files = [("entities/goose.json", goose), ("scripts/main.js", "")];
    let mut game = Game::with_alex();
    game.load([Pack::from_files("farm", files).unwrap()]).unwrap();
    game
}
