//! A command that a player has typed: it may need cheats, and the player is told what came of it.

use super::packs::Packs;
use super::reader::lowercase;
use super::shell::{CommandOutcome, Result, run};
use crate::host::{CommandSource, GameRule, World};
use crate::pipeline::Stages;

/// The game's commands that work with cheats off, as its own list of commands says.
const WITHOUT_CHEATS: &str =
    "deop gamerule help kick list me msg op permission project say tell tellraw w";

/// Those whose success the player sees in the chat anyway.
const CHAT: [&str; 6] = ["me", "msg", "say", "tell", "tellraw", "w"];

fn first_word(line: &str) -> String {
    let word = line.trim_start().trim_start_matches('/').split_whitespace().next();
    lowercase(word.unwrap_or_default()).to_string()
}

fn is_player(world: &dyn World, source: &CommandSource) -> bool {
    source.entity.is_some_and(|entity| entity.is_player(world))
}

/// As [`run`], but a player cannot use a command that needs cheats while those are off. Scripts and
/// functions can, so they do not come this way.
pub(crate) fn run_typed(
    stages: &mut Stages<'_>,
    packs: &dyn Packs,
    source: &CommandSource,
    line: &str,
) -> Result<CommandOutcome> {
    let has_cheats = stages.world.settings().is_none_or(|settings| settings.allows_cheats());
    if !has_cheats && is_player(stages.world, source) {
        let word = first_word(line);
        let needs_cheats = match super::grammar::custom(&word, packs) {
            Some(custom) => custom.cheats_required,
            None => !WITHOUT_CHEATS.split(' ').any(|name| name == word),
        };
        if needs_cheats {
            let messages = vec!["Cheats are not enabled in this world.".to_owned()];
            return Ok(CommandOutcome { success_count: 0, messages });
        }
    }
    run(stages, packs, source, line)
}

/// What to tell the player who typed one of the game's commands, if it has said nothing itself.
pub(crate) fn feedback(
    world: &dyn World,
    packs: &dyn Packs,
    (source, line): (&CommandSource, &str),
    outcome: &CommandOutcome,
) -> Option<String> {
    let word =
        (outcome.messages.is_empty() && is_player(world, source)).then(|| first_word(line))?;
    match outcome.success_count {
        _ if super::grammar::custom(&word, packs).is_some() => None,
        0 => {
            Some(format!("/{word} failed: it found no target, changed nothing, or was cancelled."))
        }
        _ if CHAT.contains(&&*word) || !GameRule::SendCommandFeedback.is_on(world) => None,
        1 => Some(format!("/{word} succeeded.")),
        count => Some(format!("/{word} succeeded {count} times.")),
    }
}
