//! Scripts that run in a loaded world with a player in it.

use beforehand::Bridge;
use beforehand::host::{DimensionId, EntityId, PlayerInfo, PlayersMut, Vec3};

use crate::support::{Game, pack};

/// What a scene's script has beside the usual names. `alex` is the first player.
const PROPS: &str = "
    const overworld = world.getDimension('overworld'), [alex] = world.getAllPlayers();
    const log = (...values) => console.log(values.map(String).join(' '));
    const at = (x, y, z) => ({ x, y, z }), xyz = ({ x, y, z }) => `${x} ${y} ${z}`;
    const spawn = (type, x = 0) => overworld.spawnEntity(type, at(x, 64, 0.5));
    const fails = call => { try { call(); } catch (error) { return String(error); } };";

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
        let at = Vec3::new(0.5, 64.0, 0.5);
        self.world.join(PlayerInfo::new(name), DimensionId::OVERWORLD, at).unwrap()
    }

    /// Loads a pack whose `script` starts on `worldLoad`, and may `await`.
    pub fn start(&mut self, script: &str) {
        let source =
            format!("world.afterEvents.worldLoad.subscribe(async () => {{ {PROPS} {script} }});");
        self.load([pack("scene", &source)]).unwrap();
    }

    /// Starts `script`, lets it finish, and gives what it logged.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> Vec<String> {
        self.start(script);
        self.tick(SCENE_TICKS);
        self.console()
    }
}
