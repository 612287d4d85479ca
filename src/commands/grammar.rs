//! Finds the command that a line names.

use super::prelude::*;
use super::reader::Vocabulary;
use super::{
    blocks, entities, execute, function, items, messages, players, schedule, scoreboard, settings,
    shows, structures, teleport,
};
use crate::host::CommandAnswer;
use crate::{Error, ErrorKind};

/// A parsed command, which gives its success count. It runs once for each source of an `execute`.
pub(super) type Run = Box<dyn Fn(&mut Shell<'_, '_>, &CommandSource) -> Result<u32>>;

/// Ends the parsing of a command.
pub(super) fn runs(
    run: impl Fn(&mut Shell<'_, '_>, &CommandSource) -> Result<u32> + 'static,
) -> Result<Run> {
    Ok(Box::new(run))
}

/// The commands that every player may run.
const OPEN_TO_ALL: &[&str] = &["me", "msg", "tell", "w"];

/// The game's other commands. A word that is in neither list is a syntax error, as in the game.
const WITHOUT_A_MODEL: &str = "aimassist allowlist alwaysday changesetting connect controlscheme \
    daylock deop gametest help list locate mobevent op ops permission place project reload \
    reloadconfig save script setmaxplayers spreadplayers stop \
    toggledownfall transfer whitelist wsserver";

fn built_in(name: &str) -> Option<fn(&mut Reader) -> Result<Run>> {
    Some(match name {
        "clear" => items::clear,
        "clearspawnpoint" => players::clear_spawn_point,
        "clone" => structures::clone,
        "damage" => entities::damage,
        "difficulty" => settings::difficulty,
        "effect" => entities::effect,
        "enchant" => items::enchant,
        "event" => entities::event,
        "execute" => execute::execute,
        "fill" => blocks::fill,
        "function" => function::function,
        "gamemode" => players::game_mode,
        "gamerule" => settings::game_rule,
        "give" => items::give,
        "inputpermission" => players::input_permission,
        "kick" => players::kick,
        "kill" => entities::kill,
        "loot" => items::loot,
        "me" => messages::me,
        "msg" | "tell" | "w" => messages::tell,
        "particle" => shows::particle,
        "playanimation" => shows::play_animation,
        "playsound" => shows::play_sound,
        "replaceitem" => items::replace_item,
        "ride" => entities::ride,
        "say" => messages::say,
        "schedule" => schedule::schedule,
        "scoreboard" => scoreboard::scoreboard,
        "scriptevent" => messages::script_event,
        "setblock" => blocks::set_block,
        "setworldspawn" => settings::world_spawn,
        "spawnpoint" => players::spawn_point,
        "structure" => structures::structure,
        "summon" => entities::summon,
        "tag" => entities::tag,
        "teleport" | "tp" => teleport::teleport,
        "tellraw" => messages::tell_raw,
        "testfor" => entities::test_for,
        "testforblock" => blocks::test_for_block,
        "testforblocks" => blocks::test_for_blocks,
        "time" => settings::time,
        "title" => |reader| messages::title(reader, |reader| reader.message()),
        "titleraw" => |reader| messages::title(reader, |reader| reader.raw_message()),
        "weather" => settings::weather,
        "xp" => players::experience,
        _ => return None,
    })
}

impl Reader<'_> {
    /// A command, which takes the rest of the line.
    pub fn command(&mut self) -> Result<Run> {
        self.eat("/");
        let (text, Vocabulary { packs, asks_host, .. }) = (self.remaining(), self.vocabulary);
        let custom = self.maybe(|word| {
            let word = word.to_ascii_lowercase();
            let is_short_for =
                |name: &str| name.split_once(':').is_some_and(|(_, end)| end == word);
            match word.contains(':') {
                true => packs.custom_command(&|name| name == word),
                false if is_the_games(&word) => None,
                false => packs.custom_command(&is_short_for),
            }
        });
        if let Some(custom) = custom {
            let level = custom.level;
            return needing(level, self.custom_command(custom)?);
        }
        let parsed = self.games_command().and_then(|run| self.finish().map(|()| run));
        match parsed {
            Ok(run) if !asks_host => Ok(run),
            Err(error) if !asks_host && error.kind() != ErrorKind::Unmodelled => Err(error),
            // What has no model matters only if it is reached, and what we cannot parse the host may.
            parsed => {
                self.rest();
                offering(Name::new(text), parsed)
            }
        }
    }

    fn games_command(&mut self) -> Result<Run> {
        let name =
            self.value(|word| Some(word.to_ascii_lowercase()).filter(|name| is_the_games(name)))?;
        let run = match (built_in(&name), shows::recorded(&name)) {
            (Some(parse), _) => parse(self)?,
            (None, Some(recorded)) => recorded.parse(self)?,
            (None, None) => return Err(unmodelled(format_args!("the command `{name}`"))),
        };
        needing(if OPEN_TO_ALL.contains(&&*name) { 0 } else { CommandSource::GAME_DIRECTORS }, run)
    }
}

fn is_the_games(name: &str) -> bool {
    built_in(name).is_some()
        || shows::recorded(name).is_some()
        || WITHOUT_A_MODEL.split(' ').any(|known| known == name)
}

/// Runs a command only for a source of at least this level.
fn needing(level: u8, run: Run) -> Result<Run> {
    runs(move |shell, source| {
        shell.spend(Shell::WRITE_STEPS)?;
        if source.level < level {
            shell.messages.push("Incorrect permission level for command.".to_owned());
            return Ok(0);
        }
        run(shell, source)
    })
}

/// Offers a command to the host, if it takes any, before our own reading of it.
fn offering(text: Name, own: Result<Run>) -> Result<Run> {
    runs(move |shell, source| {
        shell.spend(Shell::WRITE_STEPS)?;
        let host = shell.stages.world.commands();
        match host.map_or(CommandAnswer::Pass, |host| host.run(source, &text)) {
            CommandAnswer::Ran(count) => Ok(count),
            CommandAnswer::Invalid(why) => Err(Error::new(ErrorKind::Syntax, why)),
            CommandAnswer::Unsupported => {
                let name = text.split_whitespace().next().unwrap_or_default();
                let message = format!("the host does not support the command `{name}`");
                Err(Error::new(ErrorKind::Unmodelled, message))
            }
            CommandAnswer::Pass => own.as_ref().map_err(Error::clone)?(shell, source),
        }
    })
}
