//! The components of an entity's file that fire events or change an action's numbers.

mod interaction;
mod routine;
mod unmodelled;

use std::sync::Arc;

use serde_json::Value;

pub(crate) use self::interaction::{Food, Interaction, OwnSlot};
pub(crate) use self::routine::{Area, Pace, Routine, Spawn, Task, Transformation};
pub(super) use self::unmodelled::is_unmodelled;
use super::event::EventCall;
use super::json::{self, Notes};
use crate::host::catalog::EffectType;
use crate::host::{Effect, Name, Random, TICKS_PER_SECOND};

/// The components that run an event when something happens to the entity.
const TRIGGERS: [&str; 4] = [
    "minecraft:on_death",
    "minecraft:on_hurt",
    "minecraft:on_hurt_by_player",
    "minecraft:on_ignite",
];

/// Those of one layer of a file.
pub(crate) struct Components {
    pub attack: Option<Melee>,
    pub interactions: Option<Vec<Interaction>>,
    /// What `minecraft:healable` lets a player feed it.
    pub food: Option<Food>,
    triggers: Vec<(&'static str, EventCall)>,
    /// What each component does as time passes.
    pub routines: Vec<(&'static str, Arc<[Routine]>)>,
}

/// `minecraft:attack`.
pub(crate) struct Melee {
    damage: (f64, f64),
    pub effect: Option<Effect>,
}

impl Components {
    pub fn read(components: &Value, notes: &mut Notes) -> Self {
        let trigger = |id| Some((id, EventCall::read(components.get(id)?, notes)));
        Self {
            triggers: TRIGGERS.into_iter().filter_map(trigger).collect(),
            attack: components.get("minecraft:attack").map(|json| Melee::read(json, notes)),
            interactions: components.get("minecraft:interact").map(|json| {
                let all = entries(json, "interactions").iter().enumerate();
                all.map(|(index, json)| Interaction::read(index, json, notes)).collect()
            }),
            food: components.get("minecraft:healable").map(|json| Food::read(json, notes)),
            routines: routine::read_all(components, notes),
        }
    }

    pub fn has_triggers(&self) -> bool {
        !self.triggers.is_empty()
    }

    /// One of the [`TRIGGERS`].
    pub fn trigger(&self, id: &str) -> Option<&EventCall> {
        self.triggers.iter().find(|(own, _)| *own == id).map(|(_, call)| call)
    }

    pub fn routines_of(&self, id: &str) -> Option<&Arc<[Routine]>> {
        self.routines.iter().find(|(own, _)| *own == id).map(|(_, routines)| routines)
    }
}

impl Melee {
    fn read(json: &Value, notes: &mut Notes) -> Self {
        let damage = notes.range(json, "damage").unwrap_or_default();
        if damage.0 < 0.0 {
            notes.unmodelled("damage", "an attack with negative damage does not heal".to_owned());
        }
        let keys = ["effect_name", "effect_duration", "effect_amplifier"];
        Self { damage, effect: effect(json, keys, 0.0, notes) }
    }

    /// The damage of one blow. A range gives whole steps up from its least.
    pub fn roll(&self, random: &mut Random) -> f32 {
        let (least, most) = self.damage;
        let extra = match (most - least) as u32 {
            0 => 0,
            spread => random.below(spread.saturating_add(1)),
        };
        (least + f64::from(extra)).min(f32::MAX.into()) as f32
    }
}

/// The entries of a component, which lists them under `key`, or is itself the list or its one entry.
fn entries<'a>(component: &'a Value, key: &str) -> &'a [Value] {
    if component.as_object().is_some_and(|fields| fields.is_empty()) {
        return &[];
    }
    json::list(component.get(key).unwrap_or(component))
}

fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as u32
}

fn flag(json: &Value, key: &str, default: bool) -> bool {
    json[key].as_bool().unwrap_or(default)
}

/// An id that may be left out or empty.
fn id(json: &Value) -> Option<Name> {
    json.as_str().filter(|id| !id.is_empty()).map(Name::new)
}

fn effect_type(json: &Value, notes: &mut Notes) -> Option<EffectType> {
    let name = id(json)?;
    // The game's own files still use the old names of these two.
    let kind = match name.as_str() {
        "heal" => Some(EffectType::INSTANT_HEALTH),
        "harm" => Some(EffectType::INSTANT_DAMAGE),
        _ => EffectType::vanilla(&name),
    };
    if kind.is_none() {
        notes.invalid(&name, format!("there is no effect `{name}`; it is ignored"));
    }
    kind
}

/// An effect, given the keys of its name, its duration in seconds and its amplifier.
fn effect(
    json: &Value,
    [name, duration, amplifier]: [&str; 3],
    usual_seconds: f64,
    notes: &mut Notes,
) -> Option<Effect> {
    let kind = effect_type(&json[name], notes)?;
    let duration = match &json[duration] {
        endless if endless == "infinite" || endless.as_f64() == Some(-1.0) => u32::MAX,
        _ => ticks(notes.number(json, duration).unwrap_or(usual_seconds)),
    };
    Some(Effect {
        kind,
        amplifier: notes.number(json, amplifier).unwrap_or(0.0) as u8,
        duration: duration.max(kind.is_instant().into()),
        show_particles: flag(json, "visible", true),
    })
}
