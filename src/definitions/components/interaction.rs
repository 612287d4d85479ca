//! What a player's click on an entity does: `minecraft:interact` and `minecraft:healable`.

use serde_json::Value;

use super::{flag, id, ticks};
use crate::definitions::event::EventCall;
use crate::definitions::filter::Filter;
use crate::definitions::json::{self, Notes};
use crate::host::{EquipmentSlot, Name};

/// The fields of an interaction that change something, and that are not carried out.
const UNMODELLED: [&str; 4] =
    ["admire", "barter", "cooldown_after_being_attacked", "repair_entity_item"];

/// One entry of `minecraft:interact`.
pub(crate) struct Interaction {
    pub on_interact: EventCall,
    /// The name of the timer that holds its cooldown.
    pub timer: Name,
    /// In ticks.
    pub cooldown: u32,
    pub uses_item: bool,
    /// The durability that the player's item loses.
    pub wear: u32,
    /// The item that takes the place of the player's.
    pub leftover: Option<Name>,
    /// The health that the entity gains, or below 0 loses.
    pub health: f32,
    /// The loot table whose items the player gets.
    pub gives: Option<Name>,
    /// The loot table whose items fall to the ground.
    pub drops: Option<Name>,
    pub spawns: Vec<Name>,
    /// The entity's slot whose item falls to the ground.
    pub emptied_slot: Option<OwnSlot>,
    /// The entity's slot that takes one of the player's items.
    pub filled_slot: Option<OwnSlot>,
}

/// One of an entity's slots.
#[derive(Clone, Copy)]
pub(crate) enum OwnSlot {
    Inventory(usize),
    Worn(EquipmentSlot),
}

impl OwnSlot {
    fn read(json: &Value) -> Option<Self> {
        let worn = EquipmentSlot::NAMES.into_iter().find(|(name, _)| json == name);
        let index = || json.as_u64().or_else(|| json.as_str()?.parse().ok());
        worn.map(|(_, slot)| Self::Worn(slot)).or_else(|| Some(Self::Inventory(index()? as usize)))
    }
}

impl Interaction {
    pub(super) fn read(index: usize, json: &Value, notes: &mut Notes) -> Self {
        for key in UNMODELLED.into_iter().filter(|key| json.get(key).is_some_and(|it| it != false))
        {
            notes.unmodelled(key, format!("an interaction's `{key}` is not carried out"));
        }
        Self {
            on_interact: EventCall::read(&json["on_interact"], notes),
            timer: format!("minecraft:interact/{index}").into(),
            cooldown: ticks(notes.number(json, "cooldown").unwrap_or(0.0)),
            uses_item: flag(json, "use_item", false),
            wear: notes.number(json, "hurt_item").unwrap_or(0.0) as u32,
            leftover: id(&json["transform_to_item"]),
            health: notes.number(json, "health_amount").unwrap_or(0.0) as f32,
            gives: id(&json["add_items"]["table"]),
            drops: id(&json["spawn_items"]["table"]),
            emptied_slot: OwnSlot::read(&json["drop_item_slot"]),
            filled_slot: OwnSlot::read(&json["equip_item_slot"]),
            spawns: json::names(&json["spawn_entities"]),
        }
    }
}

/// `minecraft:healable`.
pub(crate) struct Food {
    pub filter: Filter,
    /// Whether it eats even at full health.
    pub is_forced: bool,
    /// Each item, with the health that it gives.
    pub items: Vec<(Name, f32)>,
}

impl Food {
    pub(super) fn read(json: &Value, notes: &mut Notes) -> Self {
        let item = |json: &Value| {
            if json.get("effects").is_some() {
                notes.unmodelled(
                    "effects",
                    "the `effects` of a mob's food are not given".to_owned(),
                );
            }
            let amount = notes.number(json, "heal_amount").unwrap_or(1.0);
            Some((id(json::field(json, "item"))?, amount as f32))
        };
        Self {
            items: json::list(&json["items"]).iter().filter_map(item).collect(),
            filter: Filter::read(&json["filters"], notes),
            is_forced: flag(json, "force_use", false),
        }
    }
}
