//! Entity events: what each would do, worked out from the world as it stands.

use serde_json::Value;

use super::EntityFile;
use super::filter::{Filter, Scene, Subject};
use super::json::{self, Notes};
use super::molang::Molang;
use crate::host::{EntityId, Name, Property, Random};
use crate::limits::{MAX_EVENT_NESTING, MAX_EVENT_STEPS};

/// Responses that only show something or steer a mob, which the pipeline has no part in.
const PASSED_OVER: [&str; 6] = [
    "emit_particle",
    "emit_vibration",
    "play_sound",
    "reset_target",
    "set_home_position",
    "stop_movement",
];

/// An event, or one step of it.
#[derive(Default)]
pub(crate) struct Response {
    filter: Filter,
    weight: f64,
    add: Vec<Name>,
    remove: Vec<Name>,
    properties: Vec<(Name, Molang)>,
    trigger: Option<EventCall>,
    commands: Vec<Name>,
    /// Who runs the commands.
    runner: Option<Subject>,
    sequence: Vec<Response>,
    first_valid: Vec<Response>,
    randomize: Vec<Response>,
}

/// An event to run on someone, if a filter holds.
#[derive(Default)]
pub(crate) struct EventCall {
    pub filter: Filter,
    pub event: Option<Name>,
    pub target: Subject,
}

impl EventCall {
    pub fn read(json: &Value, notes: &mut Notes) -> Self {
        let mut filter = Filter::read(&json["filters"], notes);
        let target = Subject::read(&json["target"], notes).unwrap_or_else(|| {
            filter = Filter::Unknown;
            Subject::Own
        });
        Self { filter, event: json::field(json, "event").as_str().map(Name::new), target }
    }
}

impl Response {
    pub fn read(json: &Value, entity: &EntityFile, notes: &mut Notes) -> Self {
        let mut response = Self { weight: 1.0, ..Self::default() };
        let steps = |list: &Value, notes: &mut Notes| {
            json::list(list).iter().map(|step| Self::read(step, entity, notes)).collect()
        };
        for (key, value) in json::members(json) {
            match key {
                "filters" => response.filter = Filter::read(value, notes),
                "weight" => response.weight = notes.number(json, key).unwrap_or(1.0).max(0.0),
                "add" => response.add = json::names(&value["component_groups"]),
                "remove" => response.remove = json::names(&value["component_groups"]),
                "set_property" => response.properties = assignments(value, entity, notes),
                "trigger" => response.trigger = Some(EventCall::read(value, notes)),
                "queue_command" => {
                    response.commands = json::names(&value["command"]);
                    response.runner = Subject::read(&value["target"], notes);
                }
                "sequence" => response.sequence = steps(value, notes),
                "first_valid" => response.first_valid = steps(value, notes),
                "randomize" => response.randomize = steps(value, notes),
                _ if PASSED_OVER.contains(&key) => {}
                _ => notes.unmodelled(key, format!("an entity event's `{key}` is not carried out")),
            }
        }
        // The game passes over a group that does not exist.
        response.add.retain(|group| entity.groups.contains_key(group));
        response
    }
}

fn assignments(json: &Value, entity: &EntityFile, notes: &mut Notes) -> Vec<(Name, Molang)> {
    let assignment = |(name, value): (&str, &Value)| {
        let Some(spec) = entity.properties.get(name) else {
            notes.invalid(
                name,
                format!("an event sets `{name}`, which is not one of the properties"),
            );
            return None;
        };
        Some((Name::new(name), spec.expression(name, value, notes)?))
    };
    json::members(json).filter_map(assignment).collect()
}

/// What one event does to one entity.
pub(crate) struct Firing {
    pub entity: EntityId,
    pub event: Name,
    pub changes: Vec<GroupChange>,
    pub properties: Vec<(Name, Property)>,
    /// Each line, with who runs it.
    pub commands: Vec<(EntityId, Name)>,
}

/// What one step of an event does to the component groups.
pub(crate) struct GroupChange {
    pub removed: Vec<Name>,
    pub added: Vec<Name>,
}

struct Plan<'a> {
    random: &'a mut Random,
    firings: Vec<Firing>,
    steps_left: u32,
}

impl Firing {
    /// The event on the scene's own entity, and those that it triggers. As in the game, every filter
    /// sees the world from before any of them. `None` if they trigger one another without end.
    pub fn plan(scene: &Scene<'_>, event: &Name, random: &mut Random) -> Option<Vec<Self>> {
        let mut plan = Plan { random, firings: Vec::new(), steps_left: MAX_EVENT_STEPS };
        plan.fire(scene, event, 0)?;
        Some(plan.firings)
    }
}

impl Plan<'_> {
    fn fire(&mut self, scene: &Scene<'_>, event: &Name, depth: u32) -> Option<()> {
        let file = scene.definitions.file_of(scene.world, scene.own);
        let response = file.and_then(|file| file.events.get(event));
        if file.is_some() && response.is_none() {
            return Some(());
        }
        let (entity, event) = (scene.own, event.clone());
        let (changes, properties, commands) = Default::default();
        self.firings.push(Firing { entity, event, changes, properties, commands });
        match file.zip(response) {
            Some((file, response)) => {
                self.step(scene, file, response, self.firings.len() - 1, depth)
            }
            None => Some(()),
        }
    }

    fn step(
        &mut self,
        scene: &Scene<'_>,
        file: &EntityFile,
        response: &Response,
        firing: usize,
        depth: u32,
    ) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1).filter(|_| depth < MAX_EVENT_NESTING)?;
        if !response.filter.holds(scene) {
            return Some(());
        }
        let Firing { changes, properties, commands, .. } = &mut self.firings[firing];
        if let Some(runner) = response.runner.and_then(|runner| scene.entity(runner)) {
            commands.extend(response.commands.iter().map(|line| (runner, line.clone())));
        }
        if !(response.add.is_empty() && response.remove.is_empty()) {
            changes.push(GroupChange {
                removed: response.remove.clone(),
                added: response.add.clone(),
            });
        }
        for (name, expression) in &response.properties {
            let value = expression
                .evaluate(&|name| scene.definitions.property(scene.world, scene.own, name));
            properties.push((name.clone(), file.properties.get(name)?.nearest(value)));
        }
        if let Some(EventCall { filter, event: Some(event), target }) = &response.trigger
            && let Some(own) = scene.entity(*target).filter(|_| filter.holds(scene))
        {
            self.fire(&Scene { own, ..*scene }, event, depth + 1)?;
        }
        let is_open = |step: &&Response| step.filter.holds(scene);
        let choices: Vec<_> = response.randomize.iter().filter(is_open).collect();
        let drawn = super::loot::weighted(&choices, |step| step.weight, self.random).copied();
        let first = response.first_valid.iter().find(is_open);
        let mut steps = response.sequence.iter().chain(first).chain(drawn);
        steps.try_for_each(|step| self.step(scene, file, step, firing, depth + 1))
    }
}
