//! Item files.

use serde_json::Value;

use super::PackDefinitions;
use super::item_use::ItemUse;
use super::json::{self, Notes};
use crate::host::Name;
use crate::host::catalog::{Armor, ArmorSlot, Cooldown, Food, ItemDefinition, ItemType};

pub(crate) fn read(pack: &mut PackDefinitions, _: &str, file: &Value, notes: &mut Notes) {
    let Some((id, body)) = notes.identified(file, "minecraft:item") else { return };
    let components = &body["components"];
    let field = |component: &str, key| json::field(&components[component], key);
    // The file of a vanilla item, such as a food, holds only part of what the item is.
    let known = pack.catalog.item(&id);
    let mut item = known.map_or_else(|| ItemDefinition::new(&id), |item| item.definition().clone());
    let durability = field("minecraft:durability", "max_durability").as_f64();
    let durability = durability.or(components["minecraft:max_damage"].as_f64());
    item.max_durability = durability.map(|most| most as u32).or(item.max_durability);
    item.armor = armor(&components["minecraft:wearable"]).or(item.armor);
    match field("minecraft:max_stack_size", "value") {
        Value::Null if durability.is_some() || item.armor.is_some() => item.max_amount = 1,
        Value::Null => {}
        size => match size.as_f64().filter(|size| (1.0..=64.0).contains(size)) {
            Some(size) => item.max_amount = size as u8,
            None => notes.invalid(
                "minecraft:max_stack_size",
                format!(
                    "`minecraft:max_stack_size` must be from 1 to 64, not {size}; it is ignored"
                ),
            ),
        },
    }
    let damage = field("minecraft:damage", "value").as_f64();
    item.attack_damage = damage.map_or(item.attack_damage, |damage| damage as f32);
    item.food = components.get("minecraft:food").map(food).or(item.food);
    let leftover = components["minecraft:food"]["using_converts_to"].as_str();
    item.leftover = leftover.map(Name::namespaced).or(item.leftover);
    item.cooldown = cooldown(&components["minecraft:cooldown"]).or(item.cooldown);
    let seconds = field("minecraft:use_modifiers", "use_duration").as_f64();
    item.use_ticks = seconds.map(|seconds| (seconds * 20.0).round() as u32).or(item.use_ticks);
    let chance = field("minecraft:compostable", "composting_chance").as_f64();
    item.composting_chance = chance.map(|chance| chance as u8).or(item.composting_chance);
    let slot = field("minecraft:enchantable", "slot").as_str().map(Name::new);
    item.enchantment_slot = slot.or(item.enchantment_slot);
    let block = json::field(field("minecraft:block_placer", "block"), "name").as_str();
    item.block = block.map(Name::namespaced).or(item.block);
    item.dyeable = components.get("minecraft:dyeable").is_some();
    item.default_color = field("minecraft:dyeable", "default_color").as_str().and_then(color);
    for tag in json::tags(components) {
        if !item.tags.contains(&tag) {
            item.tags.push(tag);
        }
    }
    pack.catalog.add_item(ItemType::custom(item));
    pack.item_uses.extend(ItemUse::read(components).map(|found| (id.clone(), found)));
    pack.items.insert(id, json::custom_components(components));
}

fn armor(wearable: &Value) -> Option<Armor> {
    let slot = match wearable["slot"].as_str()? {
        "slot.armor.head" => ArmorSlot::Head,
        "slot.armor.chest" => ArmorSlot::Chest,
        "slot.armor.legs" => ArmorSlot::Legs,
        "slot.armor.feet" => ArmorSlot::Feet,
        _ => return None,
    };
    let points = wearable["protection"].as_f64().unwrap_or(0.0) as f32;
    Some(Armor { slot, points, toughness: 0.0 })
}

/// `#rrggbb`.
fn color(text: &str) -> Option<[f32; 3]> {
    let [_, red, green, blue] =
        u32::from_str_radix(text.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some([red, green, blue].map(|part| f32::from(part) / 255.0))
}

fn food(json: &Value) -> Food {
    let saturation = &json["saturation_modifier"];
    Food {
        nutrition: json["nutrition"].as_f64().unwrap_or(0.0) as u32,
        saturation_modifier: match saturation.as_str() {
            Some("poor") => 0.1,
            Some("low") => 0.3,
            Some("good") => 0.8,
            Some("max") => 1.0,
            Some("supernatural") => 1.2,
            _ => saturation.as_f64().map_or(0.6, |modifier| modifier as f32),
        },
        can_always_eat: json["can_always_eat"] == true,
    }
}

fn cooldown(json: &Value) -> Option<Cooldown> {
    let ticks = (json["duration"].as_f64()? * 20.0).round() as u32;
    Some(Cooldown { category: Name::new(json["category"].as_str()?), ticks })
}
