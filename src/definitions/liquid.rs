//! What a block does when flowing water reaches it.

use serde_json::Value;

use super::{Definitions, json};
use crate::host::catalog::{BlockType, Permutation, bare};
use crate::host::{Direction, ScriptEnum};

/// The values of `on_liquid_touches`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LiquidReaction {
    #[default]
    Blocking,
    /// It is destroyed, and leaves nothing.
    Broken,
    /// It is destroyed, and drops its item.
    Popped,
    /// The water flows through it.
    None,
}

/// `minecraft:liquid_detection`.
#[derive(Clone, Default)]
pub(crate) struct LiquidRule {
    pub reaction: LiquidReaction,
    /// The sides that water cannot pass.
    closed: Vec<Direction>,
    holds_water: bool,
}

impl LiquidRule {
    pub(super) fn read(component: &Value) -> Self {
        let rule = json::list(&component["detection_rules"]).first().unwrap_or(&Value::Null);
        let sides = json::names(&rule["stops_liquid_flowing_from_direction"]);
        let is_closed =
            |side: &Direction| sides.iter().any(|it| it.eq_ignore_ascii_case(side.spelling()));
        Self {
            reaction: match rule["on_liquid_touches"].as_str() {
                Some("broken") => LiquidReaction::Broken,
                Some("popped") => LiquidReaction::Popped,
                Some("no_reaction") => LiquidReaction::None,
                _ => LiquidReaction::Blocking,
            },
            closed: Direction::ALL.iter().copied().filter(is_closed).collect(),
            holds_water: rule["can_contain_liquid"] == true,
        }
    }

    /// For a block with no file, this follows from its shape.
    fn usual(kind: &BlockType) -> Self {
        let id = bare(&kind.definition().id);
        let ends_with = |ends: &[&str]| ends.iter().any(|end| id.ends_with(end));
        let reaction = match id {
            _ if kind.is_air() || kind.is_liquid() => LiquidReaction::None,
            "fire" | "soul_fire" | "snow_layer" => LiquidReaction::Broken,
            _ if id == "web" || ends_with(&["carpet"]) => LiquidReaction::Popped,
            "ladder" | "portal" | "powder_snow" | "reeds" | "structure_void" => {
                LiquidReaction::Blocking
            }
            _ if kind.has_collision() || ends_with(&["sign", "banner", "pressure_plate"]) => {
                LiquidReaction::Blocking
            }
            _ if kind.can_hold_water() => LiquidReaction::None,
            _ => LiquidReaction::Popped,
        };
        Self { reaction, closed: Vec::new(), holds_water: kind.can_hold_water() }
    }

    /// Whether water can flow in at a side, or out of it from a block that holds some.
    pub fn lets_through(&self, side: Direction) -> bool {
        (self.holds_water || self.reaction != LiquidReaction::Blocking)
            && !self.closed.contains(&side)
    }
}

impl Definitions {
    pub fn liquid_rule(&self, block: &Permutation) -> LiquidRule {
        match self.block(block) {
            Some(file) => file.liquid_rule(block).cloned().unwrap_or_default(),
            None => LiquidRule::usual(block.block_type()),
        }
    }
}
