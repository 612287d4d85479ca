//! Commands that change the whole world: rules, difficulty, weather, time and spawn.

use super::prelude::*;
use super::reader::{look_up, spelled};
use crate::actions::ChangeWeather;
use crate::host::{Clock, Datum, Difficulty, GameRule, RuleValue, ScriptEnum, Weather};

/// A command that only asks. Its answer goes to the chat of whoever typed it, never to a script.
fn query(answer: impl Fn(&Shell, &CommandSource) -> Option<String> + 'static) -> Result<Run> {
    runs(move |shell, source| {
        let answer = answer(shell, source);
        shell.messages.extend(answer);
        Ok(1)
    })
}

pub(super) fn game_rule(reader: &mut CommandReader) -> Result<Run> {
    let rule = reader.optional(|reader| reader.value(spelled::<GameRule>))?;
    let Some(rule) = rule.filter(|_| !reader.is_done()) else {
        return query(move |shell, _| {
            let settings = shell.world().settings()?;
            let asked = GameRule::ALL.iter().filter(|own| rule.is_none_or(|rule| rule == **own));
            let line = |&rule: &GameRule| {
                format!("{} = {}", rule.spelling(), Datum::from(settings.game_rule(rule)))
            };
            Some(asked.map(line).collect::<Vec<_>>().join(", "))
        });
    };
    let value = match rule.default_value() {
        RuleValue::Flag(_) => RuleValue::Flag(reader.boolean()?),
        RuleValue::Number(_) => RuleValue::Number(reader.int()?),
        RuleValue::Choice(_) => {
            RuleValue::Choice(reader.choice(&[("everyone", "Everyone"), ("off", "Off")])?)
        }
    };
    runs(move |shell, _| {
        shell.ops().set_game_rule(rule, value)?;
        Ok(1)
    })
}

pub(super) fn difficulty(reader: &mut CommandReader) -> Result<Run> {
    use Difficulty::{Easy, Hard, Normal, Peaceful};
    let short = [("p", Peaceful), ("e", Easy), ("n", Normal), ("h", Hard)];
    let numbered = |word: &str| Some(short.get(word.parse::<usize>().ok()?)?.1);
    let difficulty =
        reader.value(|word| spelled(word).or(look_up(&short, word)).or(numbered(word)))?;
    runs(move |shell, _| {
        shell.ops().set_difficulty(difficulty)?;
        Ok(1)
    })
}

pub(super) fn weather(reader: &mut CommandReader) -> Result<Run> {
    if reader.keyword("query") {
        return query(|shell, source| {
            let weather = shell.world().settings()?.weather(source.dimension);
            Some(format!("The weather is {}", weather.spelling().to_lowercase()))
        });
    }
    let weather = reader.value(spelled::<Weather>)?;
    let duration = reader.optional(|reader| reader.value(|word| word.parse().ok()))?;
    runs(move |shell, source| {
        shell.ops().require(Part::Settings)?;
        let change = ChangeWeather { duration, ..ChangeWeather::new(source.dimension, weather) };
        Ok(shell.stages.perform(change).veto().is_none().into())
    })
}

pub(super) fn time(reader: &mut CommandReader) -> Result<Run> {
    if reader.keyword("query") {
        let asked = reader.choice(&["daytime", "gametime", "day"].map(|word| (word, word)))?;
        return query(move |shell, _| {
            let time = shell.world().clocks()?.clock(Clock::OVERWORLD)?.time;
            Some(match asked {
                "daytime" => format!("The time of day is {}", time.rem_euclid(Clock::DAY)),
                "day" => format!("The day is {}", time / Clock::DAY),
                _ => format!("The game time is {}", shell.stages.pipeline.tick()),
            })
        });
    }
    let change: Box<dyn Fn(i32) -> i32> = if reader.choice(&[("add", true), ("set", false)])? {
        let ticks = reader.int()?;
        Box::new(move |now| now.saturating_add(ticks))
    } else if let Some(ticks) = reader.attempt(CommandReader::int) {
        Box::new(move |_| ticks)
    } else {
        let named = |word: &str| Clock::overworld().marker(&Name::namespaced(word)).cloned();
        let marker = reader.value(named)?;
        Box::new(move |now| marker.next(now.saturating_sub(1)))
    };
    runs(move |shell, _| {
        let clock = shell.world().clocks().and_then(|clocks| clocks.clock(Clock::OVERWORLD));
        let time = change(clock.needs("Clocks")?.time);
        shell.ops().set_time(&Name::fixed(Clock::OVERWORLD), time)?;
        Ok(1)
    })
}

pub(super) fn world_spawn(reader: &mut CommandReader) -> Result<Run> {
    let place = reader.optional(CommandReader::position)?.unwrap_or(Position::HERE);
    runs(move |shell, source| {
        succeeded(shell.ops().set_default_spawn(place.block(source).pos)).map(u32::from)
    })
}
