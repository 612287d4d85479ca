//! Slash commands: the built-in ones, those of packs, and those of a host.

mod built_in;
mod custom;
mod functions;
mod hostile;
mod hosts;
mod selectors;

use beforehand::host::CommandSource;
use beforehand::{Error, Pack};

use crate::support::Game;

impl Game {
    /// Runs a line as the server, and gives its success count.
    fn try_command(&mut self, line: &str) -> Result<u32, Error> {
        let outcome = self.bridge.run_command(&mut self.world, &CommandSource::server(), line)?;
        Ok(outcome.success_count)
    }

    #[track_caller]
    fn command(&mut self, line: &str) -> u32 {
        self.try_command(line).unwrap()
    }

    /// Takes the text of what has been shown.
    fn shown(&mut self) -> Vec<String> {
        self.world.take_cues().iter().map(|cue| cue.text()).collect()
    }
}

/// What a scene logs in which `run(…lines)` runs commands as Alex and gives their success counts.
#[track_caller]
fn scene(script: &str) -> Vec<String> {
    Game::with_alex().run(&format!(
        "const run = (...lines) => lines.map((line) => alex.runCommand(line).successCount); {script}"
    ))
}

/// A game with Alex, and a pack of these functions.
fn with_functions(functions: &[(&str, &str)]) -> Game {
    let files: Vec<_> = functions
        .iter()
        .map(|(name, text)| (format!("functions/{name}.mcfunction"), *text))
        .collect();
    let files = files.iter().map(|(path, text)| (path.as_str(), *text));
    let mut game = Game::with_alex();
    game.load([Pack::from_files("functions", files.chain([("scripts/main.js", "")])).unwrap()])
        .unwrap();
    game
}
