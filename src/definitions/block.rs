//! Block files.

use serde_json::Value;

use super::json::{self, Notes};
use super::liquid::LiquidRule;
use super::molang::Molang;
use super::{CustomComponents, PackDefinitions};
use crate::host::catalog::{
    BlockDefinition, BlockShape, BlockType, ItemDefinition, ItemType, Permutation, StateDefinition,
    StateValue,
};
use crate::host::{Name, Property};
use crate::limits::{MAX_CONTAINER_SLOTS, MAX_STATE_VALUES};

/// What a block's file says that can differ between its permutations.
pub(crate) struct BlockFile {
    /// The one that wins first, down to the block's own components.
    layers: Vec<Layer>,
    /// `y_rotation_offset` of `minecraft:placement_direction`.
    pub placement_turn: f32,
}

struct Layer {
    condition: Option<Molang>,
    loot: Option<Name>,
    ticking: Option<Ticking>,
    min_fall_distance: Option<f64>,
    custom: CustomComponents,
    liquid: Option<LiquidRule>,
    emission: Option<u8>,
    dampening: Option<u8>,
}

/// `minecraft:tick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticking {
    pub least: u32,
    pub most: u32,
    pub looping: bool,
}

impl Layer {
    fn read(components: &Value) -> Self {
        let ticking = components.get("minecraft:tick").map(|tick| {
            let (least, most) = json::range(&tick["interval_range"]).unwrap_or_default();
            let looping = tick["looping"].as_bool().unwrap_or(true);
            Ticking { least: least as u32, most: most as u32, looping }
        });
        let loot = json::field(&components["minecraft:loot"], "table").as_str().map(Name::new);
        let level =
            |id: &str, key| Some(json::field(components.get(id)?, key).as_f64()?.min(15.0) as u8);
        let fall_on = components.get("minecraft:entity_fall_on");
        let min_fall_distance = fall_on.map(|it| it["min_fall_distance"].as_f64().unwrap_or(0.0));
        Self {
            condition: None,
            loot,
            ticking,
            min_fall_distance,
            custom: json::custom_components(components),
            liquid: components.get("minecraft:liquid_detection").map(LiquidRule::read),
            emission: level("minecraft:light_emission", "emission"),
            dampening: level("minecraft:light_dampening", "lightLevel"),
        }
    }

    /// `None` if the permutation changes only what we do not model, such as its looks.
    fn of_permutation(json: &Value, notes: &mut Notes) -> Option<Self> {
        let layer = Self::read(&json["components"]);
        let is_physical = layer.emission.or(layer.dampening).is_some() || layer.liquid.is_some();
        if layer.loot.is_none()
            && layer.ticking.is_none()
            && layer.custom.is_empty()
            && !is_physical
            && layer.min_fall_distance.is_none()
        {
            return None;
        }
        let text = json["condition"].as_str().unwrap_or_default();
        let Some(condition) = Molang::parse(text) else {
            let message =
                format!("the permutation `{text}` never applies: that Molang is not modelled");
            notes.unmodelled(text, message);
            return None;
        };
        Some(Self { condition: Some(condition), ..layer })
    }
}

impl BlockFile {
    /// The layers that apply to a permutation.
    fn layers(&self, block: &Permutation) -> impl Iterator<Item = &Layer> {
        let state = |name: &str| {
            block.state(name).map(|value| match value {
                StateValue::Bool(flag) => Property::Bool(flag),
                StateValue::Int(number) => Property::Number(number.into()),
                StateValue::Text(text) => Property::Text(text),
            })
        };
        self.layers
            .iter()
            .filter(move |layer| layer.condition.as_ref().is_none_or(|it| it.holds(&state)))
    }

    pub fn custom_components(
        &self,
        block: &Permutation,
    ) -> impl Iterator<Item = &CustomComponents> {
        self.layers(block).map(|layer| &layer.custom)
    }

    /// The path of its loot table.
    pub fn loot(&self, block: &Permutation) -> Option<&Name> {
        self.layers(block).find_map(|layer| layer.loot.as_ref())
    }

    /// The light that it gives, and the light that it takes from what passes through it.
    pub fn light(&self, block: &Permutation) -> (u8, u8) {
        let emission = self.layers(block).find_map(|layer| layer.emission);
        (emission.unwrap_or(0), self.layers(block).find_map(|layer| layer.dampening).unwrap_or(15))
    }

    pub fn liquid_rule(&self, block: &Permutation) -> Option<&LiquidRule> {
        self.layers(block).find_map(|layer| layer.liquid.as_ref())
    }

    pub fn min_fall_distance(&self, block: &Permutation) -> Option<f64> {
        self.layers(block).find_map(|layer| layer.min_fall_distance)
    }

    pub fn ticking(&self, block: &Permutation) -> Option<Ticking> {
        self.layers(block).find_map(|layer| layer.ticking)
    }
}

pub(crate) fn read(pack: &mut PackDefinitions, _: &str, file: &Value, notes: &mut Notes) {
    let Some((id, body)) = notes.identified(file, "minecraft:block") else { return };
    let (description, components) = (&body["description"], &body["components"]);
    // A component that is `false` makes the block indestructible.
    let toughness = |component: &str, key: &str, indestructible: f32| {
        let value = json::field(&components[component], key);
        if value == false { indestructible } else { value.as_f64().unwrap_or(0.0) as f32 }
    };
    let definition = BlockDefinition {
        // Files give five times the figure that rays use.
        resistance: toughness("minecraft:destructible_by_explosion", "explosion_resistance", 1.8e7)
            / 5.0,
        hardness: toughness("minecraft:destructible_by_mining", "seconds_to_destroy", -1.0),
        shape: shape(components),
        holds_water: json::list(&components["minecraft:liquid_detection"]["detection_rules"])
            .iter()
            .any(|rule| rule["can_contain_liquid"] == true),
        has_properties: components["minecraft:block_entity"]["dynamic_properties"] == true,
        container_slots: components["minecraft:block_entity"]["container"]["slot_count"]
            .as_f64()
            .map(|slots| (slots as usize).min(MAX_CONTAINER_SLOTS)),
        states: states(description, notes),
        tags: json::tags(components),
        ..BlockDefinition::new(&id)
    };
    let Some(block) = BlockType::custom(definition) else {
        return notes.invalid("states", format!("`{id}` has too many permutations; it is ignored"));
    };
    let localization_key = block.localization_key();
    pack.catalog.add_block(block);
    let item =
        ItemDefinition { block: Some(id.clone()), localization_key, ..ItemDefinition::new(&id) };
    pack.catalog.add_item(ItemType::custom(item));
    let permutations = json::list(&body["permutations"]).iter().rev();
    let layers = permutations.filter_map(|json| Layer::of_permutation(json, notes));
    let turn = description["traits"]["minecraft:placement_direction"]["y_rotation_offset"].as_f64();
    let placement_turn = turn.unwrap_or(0.0) as f32;
    pack.blocks.insert(
        id,
        BlockFile { placement_turn, layers: layers.chain([Layer::read(components)]).collect() },
    );
}

fn shape(components: &Value) -> BlockShape {
    let geometry = json::field(&components["minecraft:geometry"], "identifier").as_str();
    match &components["minecraft:collision_box"] {
        Value::Bool(false) => BlockShape::Passable,
        _ if geometry.is_none_or(|name| name == "minecraft:geometry.full_block") => {
            BlockShape::Solid
        }
        _ => BlockShape::Partial,
    }
}

fn states(description: &Value, notes: &mut Notes) -> Vec<StateDefinition> {
    // Before 1.20.10, states were called properties.
    let own = json::members(description.get("states").unwrap_or(&description["properties"]));
    let mut states: Vec<_> = own
        .filter_map(|(name, json)| {
            let state =
                values(json).and_then(|values| StateDefinition::custom(Name::new(name), values));
            if state.is_none() {
                let forms = format!("a list or a range of 1 to {MAX_STATE_VALUES} values");
                notes.invalid(name, format!("the state `{name}` must be {forms}; it is ignored"));
            }
            state
        })
        .collect();
    let enabled = json::members(&description["traits"])
        .flat_map(|(_, json)| json::list(&json["enabled_states"]))
        .filter_map(Value::as_str);
    for name in enabled.flat_map(states_of_trait) {
        match StateDefinition::vanilla(name) {
            _ if states.iter().any(|known| known.name() == name) => {}
            Some(state) => states
                .extend(StateDefinition::custom(state.name().clone(), state.values().to_vec())),
            None => notes.unmodelled(name, format!("the trait state `{name}` is not modelled")),
        }
    }
    states
}

fn states_of_trait(enabled: &str) -> Vec<&str> {
    match enabled {
        "minecraft:corner_and_cardinal_direction" => {
            vec!["minecraft:corner", "minecraft:cardinal_direction"]
        }
        "minecraft:cardinal_connections" => vec![
            "minecraft:connection_north",
            "minecraft:connection_east",
            "minecraft:connection_south",
            "minecraft:connection_west",
        ],
        state => vec![state],
    }
}

fn values(json: &Value) -> Option<Vec<StateValue>> {
    let value = |json: &Value| match json::scalar(json)? {
        Property::Bool(flag) => Some(StateValue::Bool(flag)),
        Property::Text(text) => Some(StateValue::Text(text)),
        _ => json.as_f64().map(|number| StateValue::Int(number as i32)),
    };
    let values: Vec<_> = match json::field(json, "values") {
        Value::Array(listed) => listed.iter().map(value).collect::<Option<_>>()?,
        range => {
            let (least, most) = json::range(range)?;
            (least as i32..=most as i32).take(MAX_STATE_VALUES + 1).map(StateValue::Int).collect()
        }
    };
    (values.len() <= MAX_STATE_VALUES).then_some(values)
}
