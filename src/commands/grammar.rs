//! Finds the command that a line names.

use std::rc::Rc;

use super::custom::CustomCommand;
use super::packs::Packs;
use super::prelude::*;
use super::reader::{Vocabulary, lowercase};
use super::shows::Recorded;
use super::{
    blocks, entities, execute, function, items, messages, players, riding, schedule, scoreboard,
    screens, settings, shows, spread, structures, teleport, ticking_areas,
};
use crate::host::CommandAnswer;
use crate::{Error, ErrorKind};

/// A parsed command, which gives its success count. It runs once for each source of an `execute`.
pub(super) type Run = Rc<dyn Fn(&mut Shell<'_, '_>, &CommandSource) -> Result<u32>>;

/// Ends the parsing of a command.
pub(super) fn runs(
    run: impl Fn(&mut Shell<'_, '_>, &CommandSource) -> Result<u32> + 'static,
) -> Result<Run> {
    Ok(Rc::new(run))
}

/// The commands that every player may run.
const OPEN_TO_ALL: &[&str] = &["me", "msg", "tell", "w"];

/// The game's other commands. A word that is in neither list is a syntax error, as in the game.
const WITHOUT_A_MODEL: &str = "aimassist allowlist alwaysday changesetting connect \
    daylock deop gametest help list locate mobevent op ops permission place project \
    reloadconfig save script setmaxplayers stop \
    toggledownfall transfer whitelist wsserver";

fn built_in(name: &str) -> Option<fn(&mut CommandReader) -> Result<Run>> {
    Some(match name {
        "clear" => items::clear,
        "clearspawnpoint" => players::clear_spawn_point,
        "clone" => structures::clone,
        "controlscheme" => screens::control_scheme,
        "damage" => entities::damage,
        "difficulty" => settings::difficulty,
        "effect" => entities::effect,
        "enchant" => items::enchant,
        "event" => entities::event,
        "execute" => execute::execute,
        "fill" => blocks::fill,
        "fog" => screens::fog,
        "function" => function::function,
        "gamemode" => players::game_mode,
        "gamerule" => settings::game_rule,
        "give" => items::give,
        "hud" => screens::hud,
        "inputpermission" => players::input_permission,
        "kick" => players::kick,
        "kill" => entities::kill,
        "loot" => items::loot,
        "me" => messages::me,
        "msg" | "tell" | "w" => messages::tell,
        "particle" => shows::particle,
        "playanimation" => shows::play_animation,
        "playsound" => shows::play_sound,
        "reload" => function::reload,
        "replaceitem" => items::replace_item,
        "ride" => riding::ride,
        "say" => messages::say,
        "schedule" => schedule::schedule,
        "scoreboard" => scoreboard::scoreboard,
        "scriptevent" => messages::script_event,
        "setblock" => blocks::set_block,
        "setworldspawn" => settings::world_spawn,
        "spawnpoint" => players::spawn_point,
        "spreadplayers" => spread::spread_players,
        "structure" => structures::structure,
        "stopsound" => shows::stop_sound,
        "summon" => entities::summon,
        "tag" => entities::tag,
        "teleport" | "tp" => teleport::teleport,
        "tellraw" => messages::tell_raw,
        "testfor" => entities::test_for,
        "testforblock" => blocks::test_for_block,
        "testforblocks" => blocks::test_for_blocks,
        "tickingarea" => ticking_areas::ticking_area,
        "time" => settings::time,
        "title" => |reader| messages::title(reader, |reader| reader.message()),
        "titleraw" => |reader| messages::title(reader, |reader| reader.raw_message()),
        "weather" => settings::weather,
        "xp" => players::experience,
        _ => return None,
    })
}

/// What the first word of a line names.
enum Command {
    BuiltIn { parse: fn(&mut CommandReader) -> Result<Run>, level: u8 },
    Recorded(Recorded),
    WithoutAModel(&'static str),
    Custom(Rc<CustomCommand>),
}

impl Command {
    /// A custom command answers without its namespace too, unless the game has one of that name.
    fn find(word: &str, packs: &dyn Packs) -> Option<Self> {
        let level = match word {
            "reload" => CommandSource::ADMIN,
            _ if OPEN_TO_ALL.contains(&word) => 0,
            _ => CommandSource::GAME_DIRECTORS,
        };
        let is_meant = |name: &str| match word.contains(':') {
            true => name == word,
            false => name.split_once(':').is_some_and(|(_, short)| short == word),
        };
        built_in(word)
            .map(|parse| Self::BuiltIn { parse, level })
            .or_else(|| shows::recorded(word).map(Self::Recorded))
            .or_else(|| {
                WITHOUT_A_MODEL.split(' ').find(|name| *name == word).map(Self::WithoutAModel)
            })
            .or_else(|| packs.custom_command(&is_meant).map(Self::Custom))
    }
}

/// The custom command that a word names, if it names one.
pub(super) fn custom(word: &str, packs: &dyn Packs) -> Option<Rc<CustomCommand>> {
    if let Command::Custom(custom) = Command::find(word, packs)? { Some(custom) } else { None }
}

impl CommandReader<'_> {
    /// A command, which takes the rest of the line.
    pub fn command(&mut self) -> Result<Run> {
        self.eat("/");
        let (text, Vocabulary { packs, asks_host, .. }) = (self.remaining(), self.vocabulary);
        let parsed = match self.value(|word| Command::find(&lowercase(word), packs)) {
            Ok(Command::Custom(custom)) => {
                return needing(custom.level, self.custom_command(custom)?);
            }
            Ok(Command::BuiltIn { parse, level }) => {
                parse(self).and_then(|run| needing(level, run))
            }
            Ok(Command::Recorded(recorded)) => {
                recorded.parse(self).and_then(|run| needing(CommandSource::GAME_DIRECTORS, run))
            }
            Ok(Command::WithoutAModel(name)) => {
                Err(unmodelled(format_args!("the command `{name}`")))
            }
            Err(error) => Err(error),
        };
        match parsed.and_then(|run| self.finish().map(|()| run)) {
            Ok(run) if !asks_host => Ok(run),
            Err(error) if !asks_host && error.kind() != ErrorKind::Unmodelled => Err(error),
            // What has no model matters only if it is reached, and what we cannot parse the host may.
            parsed => {
                self.rest();
                offering(Name::new(text), parsed)
            }
        }
    }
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
