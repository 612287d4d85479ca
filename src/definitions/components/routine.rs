//! What an entity's components do as time passes: timers, sensors and the like.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::Value;

use super::{effect, effect_type, entries, flag, id, ticks};
use crate::definitions::event::EventCall;
use crate::definitions::filter::{Filter, damage_cause};
use crate::definitions::json::{self, Notes};
use crate::definitions::loot::weighted;
use crate::host::catalog::EffectType;
use crate::host::{DamageCause, Effect, Name, Random};

/// One thing that a component does as time passes.
pub(crate) struct Routine {
    /// The name of the timer that holds its wait.
    pub timer: Name,
    pub pace: Pace,
    pub task: Task,
}

/// When a routine's task is tried.
pub(crate) enum Pace {
    /// Every tick, but not for this many ticks after it has done something.
    Cooldown(u32),
    /// After a wait, and if it repeats, after each further one.
    Timer { wait: Wait, repeats: bool },
}

/// Ranges of seconds, each with its weight.
pub(crate) struct Wait(Vec<((f64, f64), f64)>);

pub(crate) enum Task {
    Event(EventCall),
    /// Runs an event if the number of entities in the area that pass its filter is within `count`.
    Sense {
        area: Area,
        count: RangeInclusive<usize>,
        requires_all: bool,
        event: EventCall,
    },
    HurtSelf {
        filter: Filter,
        cause: DamageCause,
        amount: f32,
    },
    HurtOthers {
        area: Area,
        cause: DamageCause,
        amount: f32,
        is_attacker: bool,
    },
    AffectSelf {
        removed: Vec<EffectType>,
        added: Vec<Effect>,
    },
    AffectOthers {
        area: Area,
        effect: Effect,
    },
    /// Wears and holds what a loot table gives.
    Equip(Name),
    AddRider {
        kind: Name,
        event: Option<Name>,
    },
    Spawn(Spawn),
    Transform(Transformation),
    Despawn,
}

/// The space around an entity, and who counts in it.
pub(crate) struct Area {
    /// How far it reaches sideways, and up and down.
    pub reach: (f64, f64),
    pub y_offset: f64,
    /// Whether the reach starts at the entity's hitbox, and not at its feet.
    pub is_from_hitbox: bool,
    pub is_for_players: bool,
    pub filter: Filter,
}

/// One entry of `minecraft:spawn_entity`.
pub(crate) struct Spawn {
    pub filter: Filter,
    pub count: u32,
    /// With `None` it drops the item.
    pub entity: Option<Name>,
    pub event: Option<Name>,
    pub is_leashed: bool,
    pub item: Name,
    pub on_drop: EventCall,
}

/// `minecraft:transformation`.
pub(crate) struct Transformation {
    /// A type's id, perhaps with an event in angle brackets.
    pub into: Name,
    pub keeps_owner: bool,
    pub keeps_equipment: bool,
    pub drops_equipment: bool,
    pub drops_inventory: bool,
}

impl Routine {
    /// When in a tick the routines of a component run.
    pub fn order(component: &str) -> Option<usize> {
        COMPONENTS.iter().position(|(own, ..)| *own == component)
    }
}

impl Wait {
    /// In ticks.
    pub fn draw(&self, random: &mut Random) -> u32 {
        let range = match &self.0[..] {
            [only] => Some(only),
            several => weighted(several, |choice| choice.1, random),
        };
        let (least, most) = range.map_or_default(|&((least, most), _)| (ticks(least), ticks(most)));
        least + if most > least { random.below((most - least).saturating_add(1)) } else { 0 }
    }
}

impl Pace {
    const EVERY_TICK: Self = Self::Cooldown(0);

    fn after(seconds: (f64, f64), repeats: bool) -> Self {
        Self::Timer { wait: Wait(vec![(seconds, 1.0)]), repeats }
    }

    fn at_once() -> Self {
        Self::after((0.0, 0.0), false)
    }

    fn cooldown(json: &Value, key: &str, notes: &mut Notes) -> Self {
        Self::Cooldown(ticks(notes.number(json, key).unwrap_or(0.0)))
    }
}

impl Area {
    fn touching(json: &Value, reach_key: &str, notes: &mut Notes) -> Self {
        let reach = notes.number(json, reach_key).unwrap_or(0.2);
        Self {
            reach: (reach, reach),
            y_offset: 0.0,
            is_from_hitbox: true,
            is_for_players: false,
            filter: Filter::read(&json["entity_filter"], notes),
        }
    }
}

type ReadEntry = fn(&Value, &mut Notes) -> Option<(Pace, Task)>;

/// Each component, the key under which it lists entries if it does, and how to read one. They run in
/// this order, so those that end the entity come last.
pub(super) const COMPONENTS: [(&str, Option<&str>, ReadEntry); 14] = [
    ("minecraft:spell_effects", None, spell_effects),
    ("minecraft:equipment", None, |json, _| {
        Some((Pace::at_once(), Task::Equip(id(&json["table"])?)))
    }),
    ("minecraft:addrider", Some("riders"), |json, _| {
        let task =
            Task::AddRider { kind: id(&json["entity_type"])?, event: id(&json["spawn_event"]) };
        Some((Pace::at_once(), task))
    }),
    ("minecraft:timer", None, timer),
    ("minecraft:ageable", None, ageable),
    ("minecraft:environment_sensor", Some("triggers"), |json, notes| {
        Some((Pace::EVERY_TICK, Task::Event(EventCall::read(json, notes))))
    }),
    ("minecraft:entity_sensor", Some("subsensors"), entity_sensor),
    ("minecraft:hurt_on_condition", Some("damage_conditions"), hurt_on_condition),
    ("minecraft:damage_over_time", None, damage_over_time),
    ("minecraft:area_attack", None, area_attack),
    ("minecraft:mob_effect", None, mob_effect),
    ("minecraft:spawn_entity", Some("entities"), spawn_entity),
    ("minecraft:transformation", None, transformation),
    ("minecraft:instant_despawn", None, |_, _| Some((Pace::EVERY_TICK, Task::Despawn))),
];

pub(super) fn read_all(
    components: &Value,
    notes: &mut Notes,
) -> Vec<(&'static str, Arc<[Routine]>)> {
    let read_component = |(name, key, read): (&'static str, Option<&str>, ReadEntry)| {
        let component = components.get(name)?;
        let listed = key.map_or(std::slice::from_ref(component), |key| entries(component, key));
        let routines = listed.iter().enumerate().filter_map(|(index, entry)| {
            let (pace, mut task) = read(entry, notes)?;
            // A sensor says these once, for all its subsensors.
            if let Task::Sense { area, .. } = &mut task {
                area.is_from_hitbox = flag(component, "relative_range", true);
                area.is_for_players = flag(component, "find_players_only", false);
            }
            Some(Routine { timer: format!("{name}/{index}").into(), pace, task })
        });
        Some((name, routines.collect()))
    };
    COMPONENTS.into_iter().filter_map(read_component).collect()
}

fn spell_effects(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let removed = json::list(&json["remove_effects"]).iter();
    let removed = removed.filter_map(|name| effect_type(name, notes)).collect();
    let added = json::list(&json["add_effects"]).iter();
    let added = added.filter_map(|it| effect(it, ["effect", "duration", "amplifier"], 0.0, notes));
    Some((Pace::at_once(), Task::AffectSelf { removed, added: added.collect() }))
}

fn timer(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let choice = |json: &Value| {
        Some((notes.range(json, "value")?, notes.number(json, "weight").unwrap_or(1.0).max(0.0)))
    };
    let mut choices: Vec<_> =
        json::list(&json["random_time_choices"]).iter().filter_map(choice).collect();
    if choices.is_empty() {
        let (least, most) = notes.range(json, "time").unwrap_or_default();
        choices.push(((least, if flag(json, "randomInterval", true) { most } else { least }), 1.0));
    }
    let pace = Pace::Timer { wait: Wait(choices), repeats: flag(json, "looping", true) };
    Some((pace, Task::Event(EventCall::read(&json["time_down_event"], notes))))
}

fn ageable(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let seconds = Some(notes.number(json, "duration").unwrap_or(1200.0)).filter(|it| *it >= 0.0)?;
    let task = Task::Event(EventCall::read(&json["grow_up"], notes));
    Some((Pace::after((seconds, seconds), false), task))
}

fn entity_sensor(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    // Before 1.21, a sensor had one `sensor_range`.
    let range = json.get("range").unwrap_or(&json["sensor_range"]);
    let reach = |index: usize| range.get(index).unwrap_or(range).as_f64().unwrap_or(10.0);
    let area = Area {
        reach: (reach(0), reach(1)),
        y_offset: notes.number(json, "y_offset").unwrap_or(0.0),
        is_from_hitbox: true,
        is_for_players: false,
        filter: Filter::read(&json["event_filters"], notes),
    };
    let least = notes.number(json, "minimum_count").unwrap_or(1.0) as usize;
    let most = notes.number(json, "maximum_count").filter(|most| *most >= 0.0);
    let task = Task::Sense {
        area,
        count: least..=most.map_or(usize::MAX, |most| most as usize),
        requires_all: flag(json, "require_all", false),
        event: EventCall::read(&json["event"], notes),
    };
    Some((Pace::cooldown(json, "cooldown", notes), task))
}

fn cause(json: &Value, notes: &mut Notes) -> Option<DamageCause> {
    let Some(name) = id(&json["cause"]) else { return Some(DamageCause::None) };
    let cause = damage_cause(&name);
    if cause.is_none() {
        notes.invalid(&name, format!("there is no cause of damage `{name}`; it is ignored"));
    }
    cause
}

fn hurt_on_condition(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let task = Task::HurtSelf {
        filter: Filter::read(&json["filters"], notes),
        cause: cause(json, notes)?,
        amount: notes.number(json, "damage_per_tick").unwrap_or(1.0) as f32,
    };
    Some((Pace::EVERY_TICK, task))
}

fn damage_over_time(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let seconds = notes.number(json, "time_between_hurt").unwrap_or(0.0);
    let amount = notes.number(json, "damage_per_hurt").unwrap_or(1.0) as f32;
    let task = Task::HurtSelf { filter: Filter::default(), cause: DamageCause::None, amount };
    Some((Pace::after((seconds, seconds), true), task))
}

fn area_attack(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let task = Task::HurtOthers {
        area: Area::touching(json, "damage_range", notes),
        cause: cause(json, notes)?,
        amount: notes.number(json, "damage_per_tick").unwrap_or(2.0) as f32,
        is_attacker: flag(json, "use_self_as_damage_source", true),
    };
    Some((Pace::cooldown(json, "damage_cooldown", notes), task))
}

fn mob_effect(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let effect = effect(json, ["mob_effect", "effect_time", "amplifier"], 10.0, notes)?;
    let task = Task::AffectOthers { area: Area::touching(json, "effect_range", notes), effect };
    Some((Pace::cooldown(json, "cooldown_time", notes), task))
}

fn spawn_entity(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    let least = notes.number(json, "min_wait_time").unwrap_or(300.0);
    let most = notes.number(json, "max_wait_time").unwrap_or(600.0);
    let spawn = Spawn {
        filter: Filter::read(&json["filters"], notes),
        count: notes.number(json, "num_to_spawn").unwrap_or(1.0) as u32,
        entity: id(&json["spawn_entity"]),
        event: id(&json["spawn_event"]),
        is_leashed: flag(json, "should_leash", false),
        item: id(&json["spawn_item"]).unwrap_or(Name::fixed("egg")),
        on_drop: EventCall::read(&json["spawn_item_event"], notes),
    };
    Some((Pace::after((least, most), !flag(json, "single_use", false)), Task::Spawn(spawn)))
}

fn transformation(json: &Value, notes: &mut Notes) -> Option<(Pace, Task)> {
    if json.get("add").is_some() {
        notes.unmodelled("add", "a transformation's `add` is not carried out".to_owned());
    }
    let delay = &json["delay"];
    let seconds = json::field(delay, "value").as_f64().unwrap_or(0.0);
    let [least, most] =
        ["range_min", "range_max"].map(|key| seconds + notes.number(delay, key).unwrap_or(0.0));
    let transformation = Transformation {
        into: id(&json["into"])?,
        keeps_owner: flag(json, "keep_owner", false),
        keeps_equipment: flag(json, "preserve_equipment", false),
        drops_equipment: flag(json, "drop_equipment", false),
        drops_inventory: flag(json, "drop_inventory", false),
    };
    Some((Pace::after((least, most), false), Task::Transform(transformation)))
}
