//! Game rules and their values.

use serde::{Deserialize, Serialize};

use super::{Datum, script_enum};
use crate::limits::MAX_FUNCTION_COMMANDS;

script_enum! {
    /// A game rule.
    #[non_exhaustive]
    pub enum GameRule as "GameRule" {
        CommandBlockOutput = "commandBlockOutput",
        CommandBlocksEnabled = "commandBlocksEnabled",
        DoDayLightCycle = "doDayLightCycle",
        DoEntityDrops = "doEntityDrops",
        DoFireTick = "doFireTick",
        DoImmediateRespawn = "doImmediateRespawn",
        DoInsomnia = "doInsomnia",
        DoLimitedCrafting = "doLimitedCrafting",
        DoMobLoot = "doMobLoot",
        DoMobSpawning = "doMobSpawning",
        DoTileDrops = "doTileDrops",
        DoWeatherCycle = "doWeatherCycle",
        DrowningDamage = "drowningDamage",
        FallDamage = "fallDamage",
        FireDamage = "fireDamage",
        FreezeDamage = "freezeDamage",
        FunctionCommandLimit = "functionCommandLimit",
        KeepInventory = "keepInventory",
        MaxCommandChainLength = "maxCommandChainLength",
        MobGriefing = "mobGriefing",
        NaturalRegeneration = "naturalRegeneration",
        PlayersSleepingPercentage = "playersSleepingPercentage",
        PlayerWaypoints = "playerWaypoints",
        ProjectilesCanBreakBlocks = "projectilesCanBreakBlocks",
        Pvp = "pvp",
        RandomTickSpeed = "randomTickSpeed",
        RecipesUnlock = "recipesUnlock",
        RespawnBlocksExplode = "respawnBlocksExplode",
        SendCommandFeedback = "sendCommandFeedback",
        ShowBorderEffect = "showBorderEffect",
        ShowCoordinates = "showCoordinates",
        ShowDaysPlayed = "showDaysPlayed",
        ShowDeathMessages = "showDeathMessages",
        ShowRecipeMessages = "showRecipeMessages",
        ShowTags = "showTags",
        SpawnRadius = "spawnRadius",
        TntExplodes = "tntExplodes",
        TntExplosionDropDecay = "tntExplosionDropDecay",
    }
}

/// The value of a [`GameRule`]. A rule's value is always of the same variant as its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleValue {
    /// On or off.
    Flag(bool),
    /// A count.
    Number(i32),
    /// A value of a string enum. [`RuleValue::choice`] makes one from text that you have read.
    Choice(#[serde(deserialize_with = "read_choice")] Choice),
}

/// Written out in the enum, this type would make `serde` borrow it from the input.
type Choice = &'static str;

const CHOICES: &[Choice] = &["Everyone", "Off"];

impl RuleValue {
    /// The [`Choice`](Self::Choice) that is spelt so, if any rule has it.
    pub fn choice(text: &str) -> Option<Self> {
        CHOICES.iter().find(|choice| **choice == text).map(|choice| Self::Choice(choice))
    }
}

fn read_choice<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Choice, D::Error> {
    let text = String::deserialize(deserializer)?;
    match RuleValue::choice(&text) {
        Some(RuleValue::Choice(choice)) => Ok(choice),
        _ => Err(serde::de::Error::unknown_variant(&text, CHOICES)),
    }
}

impl GameRule {
    /// Its value in a new world.
    #[inline]
    pub const fn default_value(self) -> RuleValue {
        match self {
            Self::DoImmediateRespawn
            | Self::DoLimitedCrafting
            | Self::KeepInventory
            | Self::ShowCoordinates
            | Self::ShowDaysPlayed => RuleValue::Flag(false),
            Self::FunctionCommandLimit => RuleValue::Number(MAX_FUNCTION_COMMANDS),
            Self::MaxCommandChainLength => RuleValue::Number(65_535),
            Self::PlayersSleepingPercentage => RuleValue::Number(100),
            Self::RandomTickSpeed => RuleValue::Number(1),
            Self::SpawnRadius => RuleValue::Number(0),
            Self::PlayerWaypoints => RuleValue::Choice("Everyone"),
            _ => RuleValue::Flag(true),
        }
    }
}

impl From<RuleValue> for Datum {
    fn from(value: RuleValue) -> Self {
        match value {
            RuleValue::Flag(flag) => flag.into(),
            RuleValue::Number(number) => number.into(),
            RuleValue::Choice(choice) => choice.into(),
        }
    }
}
