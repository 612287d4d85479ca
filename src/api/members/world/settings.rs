//! Game rules, difficulty, weather, and the other facts about a world or its server.

use crate::actions::ChangeWeather;
use crate::api::members::prelude::*;
use crate::definitions::json_datum;
use crate::host::{
    Datum, Difficulty, DimensionId, GameRule, Record, RuleValue, ScriptEnum, Settings, Vec3,
    Weather, script_enum,
};

script_enum! {
    enum Waypoints as "PlayerWaypointsMode" { Everyone = "Everyone", Off = "Off" }
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("World")
        .singleton("gameRules")
        .add("seed", |call: &mut Call, (): ()| Ok(read(call)?.seed().to_string()))
        .add("isHardcore", |call: &mut Call, (): ()| Ok(read(call)?.is_hardcore()))
        .add("allowCheats", |call: &mut Call, (): ()| Ok(read(call)?.allows_cheats()))
        .setter("allowCheats", |call: &mut Call, (): (), allowed: bool| {
            Ok(call.ops()?.set_allows_cheats(allowed)?)
        })
        .add("getDifficulty", |call: &mut Call, (): ()| Ok(read(call)?.difficulty()))
        .add("setDifficulty", |call: &mut Call, (): (), difficulty: Difficulty| {
            Ok(call.ops()?.set_difficulty(difficulty)?)
        })
        .add("getDefaultSpawnLocation", |call: &mut Call, (): ()| Ok(read(call)?.default_spawn()))
        .add("setDefaultSpawnLocation", set_default_spawn)
        .add("getPackSettings", pack_settings);
    members
        .class("Dimension")
        .add("getWeather", |call: &mut Call, id: DimensionId| Ok(read(call)?.weather(id)))
        .add("setWeather", set_weather);
    members.class("System").add("serverSystemInfo", server_system_info);
    members.class("GameRules");
    GameRule::ALL.iter().for_each(|&rule| register_rule(members, rule));
}

fn register_rule(members: &mut Members, rule: GameRule) {
    let name = rule.spelling();
    let set = move |call: &mut Call, value| Ok(call.ops()?.set_game_rule(rule, value)?);
    members.add(name, move |call: &mut Call, (): ()| Ok(Datum::from(read(call)?.game_rule(rule))));
    match rule.default_value() {
        RuleValue::Flag(_) => members
            .setter(name, move |call: &mut Call, (): (), on: bool| set(call, RuleValue::Flag(on))),
        RuleValue::Number(_) => members
            .setter(name, move |call: &mut Call, (): (), number: i32| {
                set(call, RuleValue::Number(number))
            }),
        RuleValue::Choice(_) => {
            members.setter(name, move |call: &mut Call, (): (), mode: Waypoints| {
                set(call, RuleValue::Choice(mode.spelling()))
            })
        }
    };
}

fn read<'a>(call: &'a Call) -> Result<&'a dyn Settings> {
    Ok(call.world().settings().needs("Settings")?)
}

fn set_default_spawn(call: &mut Call, (): (), location: Vec3) -> Result<()> {
    call.ops()?.set_default_spawn(location.block()).map_err(|error| match error {
        OpError::OutsideWorld(_) => {
            Throw::outside_the_world("Failed to set the default spawn location. ", location)
        }
        other => other.into(),
    })
}

fn set_weather(
    call: &mut Call,
    dimension: DimensionId,
    weather: Weather,
    duration: Option<u32>,
) -> Result<()> {
    call.ops()?.require(Part::Settings)?;
    call.perform(ChangeWeather { dimension, weather, duration }).map(drop)
}

/// The defaults in the pack's manifest.
fn pack_settings(call: &mut Call, (): ()) -> Result<Datum> {
    let settings = call.cx.script.pack.settings().iter();
    Ok(Record(settings.map(|(name, value)| (name.clone().into(), json_datum(value))).collect())
        .into())
}

fn server_system_info(call: &mut Call, (): ()) -> Result<Value> {
    let (cx, class) = (call.cx, call.cx.class_id("SystemInfo")?);
    cx.stable(class, 0, || {
        let tier = call.value(read(call)?.memory_tier())?;
        Ok(cx.instance(class, std::rc::Rc::new(()), &[("memoryTier", tier)])?)
    })
}
