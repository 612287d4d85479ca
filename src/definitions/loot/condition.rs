//! The conditions of loot pools, entries and functions.

use serde_json::Value;

use super::Roll;
use crate::definitions::json;
use crate::definitions::json::Notes;
use crate::host::catalog::EnchantmentType;
use crate::host::{ItemStack, Name};

pub(crate) enum Condition {
    /// A chance, and what each level of Looting adds to it.
    Chance(f64, f64),
    KilledByPlayer {
        or_pet: bool,
    },
    /// One of those around the death is of one of these types.
    Is(Party, Vec<Name>),
    /// The `value` of a component such as `minecraft:variant`.
    Numbered(&'static str, f64),
    Baby,
    Unsheared,
    Burning(bool),
    Tool(Box<ToolTest>),
    Not(Box<Self>),
    /// It has been reported, and never holds.
    Unknown,
}

#[derive(Clone, Copy)]
pub(crate) enum Party {
    Killer,
    /// What struck: the arrow, where the killer is the archer.
    Damager,
    Vehicle,
}

pub(crate) struct ToolTest {
    item: Option<Name>,
    count: Bounds,
    durability: Bounds,
    enchantments: Vec<(Option<EnchantmentType>, Bounds)>,
    all_tags: Vec<Name>,
    any_tags: Vec<Name>,
    no_tags: Vec<Name>,
}

type Bounds = std::ops::RangeInclusive<f64>;

/// An end that is left out is open.
fn bounds(json: &Value, least: f64) -> Bounds {
    let end = |keys: [&str; 2]| keys.into_iter().find_map(|key| json::field(json, key).as_f64());
    end(["range_min", "min"]).unwrap_or(least)..=end(["range_max", "max"]).unwrap_or(f64::MAX)
}

impl Condition {
    pub fn read_all(owner: &Value, notes: &mut Notes) -> Vec<Self> {
        json::list(&owner["conditions"]).iter().map(|json| Self::read(json, notes)).collect()
    }

    fn read(json: &Value, notes: &mut Notes) -> Self {
        let name = json["condition"].as_str().unwrap_or_default();
        let party = |party| {
            Self::Is(
                party,
                json["entity_type"].as_str().map(Name::namespaced).into_iter().collect(),
            )
        };
        let numbered = |component| Self::Numbered(component, json["value"].as_f64().unwrap_or(0.0));
        match name.trim_start_matches("minecraft:") {
            "random_chance" | "random_chance_with_looting" => Self::Chance(
                notes.number(json, "chance").unwrap_or(0.0),
                notes.number(json, "looting_multiplier").unwrap_or(0.0),
            ),
            "killed_by_player" => Self::KilledByPlayer { or_pet: false },
            "killed_by_player_or_pets" => Self::KilledByPlayer { or_pet: true },
            "killed_by_entity" => party(Party::Killer),
            "damaged_by_entity" => party(Party::Damager),
            "passenger_of_entity" => party(Party::Vehicle),
            "has_variant" => numbered("minecraft:variant"),
            "has_mark_variant" => numbered("minecraft:mark_variant"),
            "is_baby" => Self::Baby,
            "entity_properties"
                if json::members(&json["properties"]).map(|(key, _)| key).eq(["on_fire"]) =>
            {
                Self::Burning(json["properties"]["on_fire"] == true)
            }
            "match_tool" => Self::Tool(Box::new(ToolTest::read(json))),
            "inverted" => match Self::read(&json["term"], notes) {
                Self::Unknown => Self::Unknown,
                term => Self::Not(Box::new(term)),
            },
            _ => {
                notes.unmodelled(
                    name,
                    format!("the loot condition `{name}` is not modelled, so it never holds"),
                );
                Self::Unknown
            }
        }
    }
}

impl ToolTest {
    fn read(json: &Value) -> Self {
        let enchantment = |json: &Value| {
            let kind = json["enchantment"].as_str().and_then(EnchantmentType::vanilla);
            (kind, bounds(&json["levels"], 1.0))
        };
        Self {
            item: json["item"].as_str().map(Name::namespaced),
            count: bounds(&json["count"], 0.0),
            durability: bounds(&json["durability"], 0.0),
            enchantments: json::list(&json["enchantments"]).iter().map(enchantment).collect(),
            all_tags: json::names(&json["minecraft:match_tool_filter_all"]),
            any_tags: json::names(&json["minecraft:match_tool_filter_any"]),
            no_tags: json::names(&json["minecraft:match_tool_filter_none"]),
        }
    }

    fn admits(&self, tool: &ItemStack) -> bool {
        let has = |tag: &Name| tool.kind.has_tag(tag);
        let level = |kind| tool.enchantment_level(kind);
        let left = tool.kind.max_durability().unwrap_or(0).saturating_sub(tool.details().damage);
        self.item.as_ref().is_none_or(|id| tool.kind.id() == *id)
            && self.count.contains(&tool.amount.into())
            && self.durability.contains(&left.into())
            && self
                .enchantments
                .iter()
                .all(|(kind, levels)| levels.contains(&kind.map_or(0, level).into()))
            && self.all_tags.iter().all(has)
            && (self.any_tags.is_empty() || self.any_tags.iter().any(has))
            && !self.no_tags.iter().any(has)
    }
}

impl Roll<'_> {
    pub(crate) fn meets(&mut self, conditions: &[Condition]) -> bool {
        let (occasion, victim) = (self.occasion, self.occasion.victim);
        conditions.iter().all(|condition| match condition {
            Condition::Chance(chance, for_each_level) => {
                let looting = f64::from(occasion.level(EnchantmentType::LOOTING));
                self.random.next_double() < chance + looting * for_each_level
            }
            Condition::KilledByPlayer { or_pet } => {
                victim.is_some_and(|it| it.killed_by_player || *or_pet && it.killed_by_pet)
            }
            Condition::Is(party, kinds) => victim
                .and_then(|victim| match party {
                    Party::Killer => victim.killer.as_ref(),
                    Party::Damager => victim.damager.as_ref(),
                    Party::Vehicle => victim.vehicle.as_ref(),
                })
                .is_some_and(|kind| kinds.contains(kind)),
            Condition::Numbered(component, wanted) => {
                victim.is_some_and(|victim| victim.number(component) == *wanted)
            }
            Condition::Baby => victim.is_some_and(|victim| victim.is_baby),
            Condition::Unsheared => victim.is_none_or(|victim| !victim.is_sheared),
            Condition::Burning(wanted) => victim.is_some_and(|it| it.is_burning) == *wanted,
            Condition::Tool(test) => occasion.tool.is_some_and(|tool| test.admits(tool)),
            Condition::Not(term) => !self.meets(std::slice::from_ref(term)),
            Condition::Unknown => false,
        })
    }
}
