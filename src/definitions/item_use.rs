//! What an item throws, shoots or spawns.

use serde_json::Value;

use super::{Definitions, json};
use crate::host::catalog::{ItemType, bare};
use crate::host::{Name, TICKS_PER_SECOND};

#[derive(Clone, Default)]
pub(crate) struct ItemUse {
    /// The entity that it becomes when it is thrown or shot, perhaps as `id<event>`.
    pub projectile: Option<Name>,
    pub launcher: Option<Launcher>,
    /// The entity that a click on a block spawns, in the same form.
    pub spawns: Option<Name>,
}

/// `minecraft:throwable` or `minecraft:shooter`.
#[derive(Clone)]
pub(crate) struct Launcher {
    /// What it shoots. With none, the item itself is thrown.
    pub ammunition: Vec<Ammunition>,
    /// A shorter draw launches nothing.
    pub min_draw_ticks: u32,
    pub full_draw_ticks: u32,
    /// Whether a shorter draw is weaker.
    pub scales_with_draw: bool,
    /// Multiplies the projectile's own power.
    pub strength: f32,
    pub max_strength: f32,
    /// Whether drawing loads it, and the next use shoots.
    pub is_loaded_first: bool,
}

#[derive(Clone)]
pub(crate) struct Ammunition {
    pub item: Name,
    pub from_offhand: bool,
    pub from_inventory: bool,
    /// Whether a creative player can shoot it without having any.
    pub is_free_in_creative: bool,
}

impl Launcher {
    const THROWN: Self = Self {
        ammunition: Vec::new(),
        min_draw_ticks: 0,
        full_draw_ticks: 0,
        scales_with_draw: false,
        strength: 1.0,
        max_strength: f32::MAX,
        is_loaded_first: false,
    };

    fn read(json: &Value) -> Self {
        let number = |key: &str, default| json[key].as_f64().map_or(default, |it| it as f32);
        let ticks = |key| (number(key, 0.0) * TICKS_PER_SECOND as f32).round() as u32;
        let ammunition = json::list(&json["ammunition"]).iter().filter_map(|json| {
            Some(Ammunition {
                item: Name::namespaced(json::field(&json["item"], "name").as_str()?),
                from_offhand: is_on(&json["use_offhand"]),
                from_inventory: is_on(&json["search_inventory"]),
                is_free_in_creative: is_on(&json["use_in_creative"]),
            })
        });
        Self {
            ammunition: ammunition.collect(),
            min_draw_ticks: ticks("min_draw_duration"),
            full_draw_ticks: ticks("max_draw_duration"),
            scales_with_draw: is_on(&json["scale_power_by_draw_duration"]),
            strength: number("launch_power_scale", 1.0),
            max_strength: number("max_launch_power", 1.0),
            is_loaded_first: is_on(&json["charge_on_draw"]),
        }
    }
}

/// Published packs write these flags as 1 too.
fn is_on(flag: &Value) -> bool {
    flag == true || flag == 1
}

impl ItemUse {
    /// `None` if the components say nothing of this.
    pub(super) fn read(components: &Value) -> Option<Self> {
        let name = |id: &str, key| json::field(&components[id], key).as_str().map(Name::new);
        let launcher =
            components.get("minecraft:shooter").or(components.get("minecraft:throwable"));
        let found = Self {
            projectile: name("minecraft:projectile", "projectile_entity"),
            launcher: launcher.map(Launcher::read),
            spawns: name("minecraft:entity_placer", "entity"),
        };
        (found.projectile.is_some() || launcher.is_some() || found.spawns.is_some())
            .then_some(found)
    }

    fn vanilla(id: &str) -> Self {
        let becomes = |entity: &str, launcher| Self {
            projectile: Some(Name::new(entity)),
            launcher,
            spawns: None,
        };
        let shoots = |launcher| {
            let item = Name::fixed("minecraft:arrow");
            let arrows = Ammunition {
                item,
                from_offhand: true,
                from_inventory: true,
                is_free_in_creative: true,
            };
            Self {
                launcher: Some(Launcher { ammunition: vec![arrows], ..launcher }),
                ..Self::default()
            }
        };
        let thrown = Launcher::THROWN;
        match bare(id) {
            "arrow" => becomes("arrow", None),
            name @ ("snowball" | "ender_pearl" | "splash_potion" | "lingering_potion") => {
                becomes(name, Some(thrown))
            }
            "egg" | "blue_egg" | "brown_egg" => becomes("egg", Some(thrown)),
            "experience_bottle" => becomes("xp_bottle", Some(thrown)),
            "wind_charge" => becomes("wind_charge_projectile", Some(thrown)),
            "trident" => becomes("thrown_trident", Some(Launcher { min_draw_ticks: 10, ..thrown })),
            "bow" => shoots(Launcher {
                min_draw_ticks: 3,
                full_draw_ticks: 20,
                scales_with_draw: true,
                ..thrown
            }),
            "crossbow" => shoots(Launcher {
                full_draw_ticks: 25,
                strength: 1.05,
                is_loaded_first: true,
                ..thrown
            }),
            name => {
                Self { spawns: name.strip_suffix("_spawn_egg").map(Name::new), ..Self::default() }
            }
        }
    }
}

impl Definitions {
    pub fn item_use(&self, item: &ItemType) -> ItemUse {
        let id = &item.definition().id;
        self.find(|pack| pack.item_uses.get(id)).cloned().unwrap_or_else(|| ItemUse::vanilla(id))
    }
}
