//! The functions that change what a loot entry gives.

use serde_json::Value;

use super::condition::Condition;
use super::{Range, Roll, enchanting};
use crate::definitions::json;
use crate::definitions::json::Notes;
use crate::host::catalog::{EnchantmentType, ItemType, PotionType};
use crate::host::{ItemStack, Name};

/// The levels with which the gear of a mob is enchanted, as in Java Edition.
const GEAR_LEVELS: Range = Range(5.0, 22.0);

pub(crate) struct Function {
    pub(super) conditions: Vec<Condition>,
    pub(super) change: Change,
}

pub(super) enum Change {
    Count(Range),
    /// More for each level of Looting, up to a limit.
    Looting(Range, i32),
    /// The data value, which picks the variety of an old name or of a potion, or else is the wear.
    Data(Range),
    /// The same, from the colour of the entity that drops.
    DataFromColor,
    Potion(PotionType),
    /// The share of its durability that is left.
    Durability(Range),
    Name(Name),
    Lore(Vec<Name>),
    Enchant(Vec<(EnchantmentType, Range)>),
    EnchantRandomly {
        treasure: bool,
    },
    /// As an enchanting table would, with some chance.
    EnchantWithLevels {
        levels: Range,
        treasure: bool,
        chance: f64,
    },
    Smelt,
}

impl Function {
    pub fn read_all(owner: &Value, notes: &mut Notes) -> Vec<Self> {
        json::list(&owner["functions"]).iter().filter_map(|json| Self::read(json, notes)).collect()
    }

    fn read(json: &Value, notes: &mut Notes) -> Option<Self> {
        let name = json["function"].as_str().unwrap_or_default();
        let enchantment = |json: &Value| {
            let kind = EnchantmentType::vanilla(json::field(json, "id").as_str()?)?;
            Some((kind, Range::read(&json["level"], 1.0)))
        };
        let treasure = json["treasure"] == true;
        let change = match name.trim_start_matches("minecraft:") {
            "set_count" => Change::Count(Range::read(&json["count"], 1.0)),
            "looting_enchant" => {
                let limit = notes.number(json, "limit").filter(|limit| *limit > 0.0);
                Change::Looting(
                    Range::read(&json["count"], 0.0),
                    limit.map_or(i32::MAX, |it| it as i32),
                )
            }
            "set_data" => Change::Data(Range::read(&json["data"], 0.0)),
            "random_aux_value" => Change::Data(Range::read(&json["values"], 0.0)),
            "set_data_from_color_index" => Change::DataFromColor,
            "set_potion"
                if let Some(potion) = json["id"].as_str().and_then(PotionType::vanilla) =>
            {
                Change::Potion(potion)
            }
            // An explosion already thins out the drops of every block.
            "explosion_decay" => return None,
            "set_damage" => Change::Durability(Range::read(&json["damage"], 1.0)),
            "set_name" => Change::Name(Name::new(json["name"].as_str().unwrap_or_default())),
            "set_lore" => Change::Lore(json::names(&json["lore"])),
            "specific_enchants" => Change::Enchant(
                json::list(&json["enchants"]).iter().filter_map(enchantment).collect(),
            ),
            "furnace_smelt" => Change::Smelt,
            "enchant_randomly" => Change::EnchantRandomly { treasure },
            "enchant_with_levels" => Change::EnchantWithLevels {
                levels: Range::read(&json["levels"], 1.0),
                treasure,
                chance: 1.0,
            },
            "enchant_random_gear" => Change::EnchantWithLevels {
                levels: GEAR_LEVELS,
                treasure: false,
                chance: notes.number(json, "chance").unwrap_or(0.0),
            },
            _ => {
                notes.unmodelled(
                    name,
                    format!("the loot function `{name}` is not modelled, so it changes nothing"),
                );
                return None;
            }
        };
        Some(Self { conditions: Condition::read_all(json, notes), change })
    }
}

impl Roll<'_> {
    /// `id` is the item as the entry names it. `count` stands in for the stack's amount, since it may
    /// come to several stacks.
    pub(crate) fn apply(
        &mut self,
        function: &Function,
        id: &str,
        stack: &mut ItemStack,
        count: &mut i32,
    ) {
        if !self.meets(&function.conditions) {
            return;
        }
        let random = &mut *self.random;
        match &function.change {
            Change::Count(range) => *count = range.draw(random),
            Change::Looting(range, limit) => {
                let levels = 0..self.occasion.level(EnchantmentType::LOOTING);
                *count = levels.fold(*count, |count, _| count.saturating_add(range.draw(random)));
                *count = (*count).min(*limit);
            }
            Change::Data(range) => {
                let data = range.draw(random);
                self.set_data(id, stack, data);
            }
            Change::DataFromColor => {
                let color = self.occasion.victim.map_or(0.0, |it| it.number("minecraft:color"));
                self.set_data(id, stack, color as i32);
            }
            Change::Potion(potion) => stack.details_mut().potion = *potion,
            Change::Durability(Range(least, most)) => {
                if let Some(durability) = stack.kind.max_durability() {
                    let left = (least + random.next_double() * (most - least)).clamp(0.0, 1.0);
                    stack.details_mut().damage = ((1.0 - left) * f64::from(durability)) as u32;
                }
            }
            Change::Name(name) => stack.details_mut().name_tag = Some(name.clone()),
            Change::Lore(lore) => {
                stack.details_mut().lore = lore.iter().cloned().map(Into::into).collect()
            }
            Change::Enchant(enchantments) => {
                enchantments.iter().for_each(|(kind, level)| {
                    enchanting::enchant(stack, *kind, level.draw(random))
                });
            }
            Change::Smelt => {
                if let Some(kind) = smelted(&stack.kind) {
                    stack.kind = kind;
                }
            }
            Change::EnchantRandomly { treasure } => enchanting::randomly(stack, *treasure, random),
            Change::EnchantWithLevels { levels, treasure, chance } => {
                if random.next_double() < *chance {
                    enchanting::with_levels(stack, levels.draw(random), *treasure, random);
                }
            }
        }
    }

    fn set_data(&self, id: &str, stack: &mut ItemStack, data: i32) {
        let potion = usize::try_from(data).ok().and_then(|data| PotionType::all().nth(data));
        if let Some(variety) = self.definitions.catalog.item_variety(id, data) {
            stack.kind = variety;
        } else if let Some(most) = stack.kind.max_durability() {
            stack.details_mut().damage = u32::try_from(data).unwrap_or(0).min(most);
        } else if let Some(potion) = potion.filter(|_| stack.kind.id().ends_with("potion")) {
            stack.details_mut().potion = potion;
        }
    }
}

/// What a furnace makes of the food and the raw metal that mobs drop.
fn smelted(kind: &ItemType) -> Option<ItemType> {
    let id = kind.id();
    ItemType::vanilla(&match id.strip_prefix("minecraft:")? {
        "potato" => "baked_potato".to_owned(),
        id => {
            id.strip_prefix("raw_").map_or(format!("cooked_{id}"), |metal| format!("{metal}_ingot"))
        }
    })
}
