//! The functions that change what a loot entry gives.

use serde_json::Value;

use super::condition::Condition;
use super::{Range, Roll};
use crate::definitions::json;
use crate::definitions::json::Notes;
use crate::host::catalog::{EnchantmentType, ItemType};
use crate::host::{ItemStack, Name};

pub(crate) struct Function {
    conditions: Vec<Condition>,
    change: Change,
}

enum Change {
    Count(Range),
    /// More for each level of Looting.
    Looting(Range),
    /// The share of its durability that is left.
    Durability(Range),
    Name(Name),
    Lore(Vec<Name>),
    Enchant(Vec<(EnchantmentType, Range)>),
    EnchantRandomly,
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
        let change = match name.trim_start_matches("minecraft:") {
            "set_count" => Change::Count(Range::read(&json["count"], 1.0)),
            "looting_enchant" => Change::Looting(Range::read(&json["count"], 0.0)),
            // An explosion already thins out the drops of every block.
            "explosion_decay" => return None,
            "set_damage" => Change::Durability(Range::read(&json["damage"], 1.0)),
            "set_name" => Change::Name(Name::new(json["name"].as_str().unwrap_or_default())),
            "set_lore" => Change::Lore(json::names(&json["lore"])),
            "specific_enchants" => Change::Enchant(
                json::list(&json["enchants"]).iter().filter_map(enchantment).collect(),
            ),
            "furnace_smelt" => Change::Smelt,
            "enchant_randomly" => Change::EnchantRandomly,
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
    /// `count` stands in for the stack's amount, since it may come to several stacks.
    pub(crate) fn apply(&mut self, function: &Function, stack: &mut ItemStack, count: &mut i32) {
        if !self.meets(&function.conditions) {
            return;
        }
        let random = &mut *self.random;
        match &function.change {
            Change::Count(range) => *count = range.draw(random),
            Change::Looting(range) => {
                let levels = 0..self.occasion.level(EnchantmentType::LOOTING);
                *count = levels.fold(*count, |count, _| count.saturating_add(range.draw(random)));
            }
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
                enchantments
                    .iter()
                    .for_each(|(kind, level)| enchant(stack, *kind, level.draw(random)));
            }
            Change::Smelt => {
                if let Some(kind) = smelted(&stack.kind) {
                    stack.kind = kind;
                }
            }
            Change::EnchantRandomly => {
                let kinds: Vec<_> =
                    EnchantmentType::all().filter(|it| stack.kind.accepts(*it)).collect();
                if let Some(&kind) = super::weighted(&kinds, |_| 1.0, random) {
                    enchant(stack, kind, Range(1.0, kind.max_level().into()).draw(random));
                }
            }
        }
    }
}

fn enchant(stack: &mut ItemStack, kind: EnchantmentType, level: i32) {
    let enchantments = &mut stack.details_mut().enchantments;
    enchantments.retain(|(own, _)| *own != kind);
    enchantments.push((kind, level.clamp(1, kind.max_level().into()) as u8));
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
