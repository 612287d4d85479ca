//! `dataDrivenEntityTrigger`, and entity properties.

use std::sync::Arc;

use super::{NO_ENTITY, Remove};
use crate::definitions::{EntityFile, Firing, Scene};
use crate::host::{
    Change, DamageSource, Datum, EntityId, EntityInfo, Event, Health, Name, Property, Record,
    Rotation,
};
use crate::ops::{self, OpError, Part};
use crate::pipeline::{Action, Commit, Field, NoEffect, Stages, Step};

pub(super) const SPAWNED: &str = "minecraft:entity_spawned";
pub(super) const BORN: &str = "minecraft:entity_born";
const NO_BEHAVIOURS: NoEffect = NoEffect("the host has no `BehavioursMut`");

/// An event of an entity's file is about to run: it can add and remove component groups, set
/// properties and trigger other events. Scripts hear of it only afterwards.
///
/// For an entity that no loaded pack defines, it goes to
/// [`BehavioursMut::run_event`](crate::host::BehavioursMut::run_event).
#[derive(Clone, Debug, PartialEq)]
pub struct TriggerEvent {
    /// Whose event it is.
    pub entity: EntityId,
    /// Its name in the file.
    pub event: Name,
    /// Whom its filters know as `other`.
    pub(super) other: Option<EntityId>,
    /// The hit that set it off.
    pub(super) hit: Option<(f32, DamageSource)>,
}

impl TriggerEvent {
    /// The event of this name on `entity`.
    pub fn new(entity: EntityId, event: impl Into<Name>) -> Self {
        Self { entity, event: event.into(), other: None, hit: None }
    }
}

impl Action for TriggerEvent {
    const NAME: &'static str = "dataDrivenEntityTrigger";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("entity", |trigger, _| trigger.entity.into()),
        Field::new("eventId", |trigger, _| trigger.event.clone().into()),
    ];

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        commit.world.entity(self.entity).ok_or(NO_ENTITY)?;
        commit.ops().require(Part::Behaviours).or(Err(NO_BEHAVIOURS))?;
        let (definitions, mut random) = (commit.definitions, commit.random().clone());
        let scene = Scene::new(definitions, commit.world, self.entity, self.other).during(self.hit);
        let firings = Firing::plan(&scene, &self.event, &mut random)
            .ok_or(NoEffect("its events trigger one another without end"))?;
        if firings.is_empty() {
            return Err(NoEffect("the entity has no such event"));
        }
        *commit.random() = random;
        for firing in firings {
            commit.record(announcement(&firing));
            match definitions.file_of(commit.world, firing.entity) {
                Some(file) => apply(firing, file, commit),
                None => commit.ops().run_host_event(firing.entity, firing.event).ok(),
            };
        }
        Ok(())
    }
}

fn announcement(firing: &Firing) -> Event {
    let modifiers = firing.changes.iter().map(|change| {
        Record::default()
            .with("addedComponentGroups", change.added.clone())
            .with("removedComponentGroups", change.removed.clone())
            .with("triggers", Datum::List(Arc::default()))
    });
    Event::new(TriggerEvent::NAME)
        .with("entity", firing.entity)
        .with("eventId", firing.event.clone())
        .with("modifiers", modifiers.collect::<Vec<_>>())
}

fn apply(firing: Firing, file: &EntityFile, commit: &mut Commit<'_, TriggerEvent>) -> Option<()> {
    let Firing { entity, changes, properties, commands, .. } = firing;
    for (entity, command) in commands {
        commit.record(Change::CommandQueued { entity, command });
    }
    for (name, value) in properties {
        commit.ops().set_entity_property(entity, name, value).ok()?;
    }
    if changes.is_empty() {
        return Some(());
    }
    let before = commit.world.behaviours()?.groups(entity).to_vec();
    let (mut groups, mut refills) = (before.clone(), false);
    for change in changes {
        groups.retain(|group| !change.removed.contains(group) && !change.added.contains(group));
        refills |= change.added.iter().any(|group| file.gives_health(group));
        // A component that comes or goes starts afresh.
        let touched = change.removed.iter().filter(|it| before.contains(it)).chain(&change.added);
        let layers = touched.filter_map(|group| file.groups.get(group));
        for (_, routines) in layers.flat_map(|layer| &layer.typed.routines) {
            routines
                .iter()
                .for_each(|it| _ = commit.ops().set_component_timer(entity, &it.timer, None));
        }
        groups.extend(change.added);
    }
    set_groups(entity, file, groups, refills, commit)
}

/// Gives an entity the type and the health that its file has for `groups`.
fn set_groups<A: Action>(
    entity: EntityId,
    file: &EntityFile,
    groups: Vec<Name>,
    refills: bool,
    commit: &mut Commit<'_, A>,
) -> Option<()> {
    let (kind, limits) = (file.kind(&groups), file.health(&groups));
    let despawns = kind.component("minecraft:instant_despawn").is_some() && !kind.is_player();
    commit.ops().set_groups(entity, groups, kind).ok()?;
    if despawns {
        commit.then(Remove { entity });
    }
    let (start, max) = limits?;
    let max = max + ops::extra_health(commit.world, entity);
    // A health that a group has only now brought starts out full.
    let health = commit.world.health(entity).unwrap_or(Health::full(start));
    let current = if refills && health.is_alive() { start } else { health.current.min(max) };
    commit.ops().set_health(entity, Health { max, ..health }, current);
    Some(())
}

/// Makes an entity that the host has added, such as a player, what a pack's file says that it is.
pub(super) fn adopt_file<A: Action>(entity: EntityId, commit: &mut Commit<'_, A>) -> Option<()> {
    let file = commit.definitions.file_of(commit.world, entity)?;
    let groups = commit.world.behaviours()?.groups(entity).to_vec();
    let is_unhurt = commit.world.health(entity).is_some_and(|health| health.current == health.max);
    if groups.is_empty() && file.has_event(SPAWNED) {
        commit.then(TriggerEvent::new(entity, SPAWNED));
    }
    set_groups(entity, file, groups, is_unhurt, commit)
}

/// A value for an entity property, which a script has set and which lands as the next tick begins.
pub(crate) struct SetProperty {
    pub entity: EntityId,
    pub name: Name,
    pub value: Property,
}

impl Action for SetProperty {
    const NAME: &'static str = "setProperty";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("entity", |set, _| set.entity.into()),
        Field::new("identifier", |set, _| set.name.clone().into()),
    ];

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        commit.world.entity(self.entity).ok_or(NO_ENTITY)?;
        let (name, value) = (self.name.clone(), self.value.clone());
        commit.ops().set_entity_property(self.entity, name, value).or(Err(NO_BEHAVIOURS))
    }
}

/// Spawns an entity as its file says, and runs `event` in place of `minecraft:entity_spawned`.
/// Gives `None` if the world has no room for it.
pub(crate) fn summon(
    stages: &mut Stages<'_>,
    entity: EntityInfo,
    rotation: Option<Rotation>,
    event: Option<Name>,
) -> Result<Option<EntityId>, OpError> {
    ops::require_in_reach(entity.location)?;
    stages.ops().require(Part::Lifecycle)?;
    rotation.map(|_| stages.ops().require(Part::Motion)).transpose()?;
    let Some(id) = stages.ops().spawn(entity, "Spawned") else { return Ok(None) };
    rotation.map(|rotation| stages.ops().set_rotation(id, rotation)).transpose()?;
    start_life(stages, id, event, SPAWNED);
    Ok(Some(id))
}

/// Gives a new entity the health that its file says, and runs `event`, or else its file's `usual` one.
pub(super) fn start_life(
    stages: &mut Stages<'_>,
    id: EntityId,
    event: Option<Name>,
    usual: &'static str,
) {
    let (health, event) = first_state(stages.definitions().file_of(stages.world, id), event, usual);
    health.inspect(|&health| stages.ops().store_health(id, health));
    if let Some(event) = event {
        stages.perform(TriggerEvent::new(id, event));
    }
}

/// Does what [`summon`] does, as part of another action.
pub(super) fn spawn<A: Action>(
    entity: EntityInfo,
    event: Option<Name>,
    commit: &mut Commit<'_, A>,
) -> Option<EntityId> {
    let id = commit.ops().spawn(entity, "Spawned")?;
    let (health, event) = first_state(commit.definitions.file_of(commit.world, id), event, SPAWNED);
    health.inspect(|&health| commit.ops().store_health(id, health));
    if let Some(event) = event {
        commit.then(TriggerEvent::new(id, event));
    }
    Some(id)
}

/// The health that a new entity starts with, and its first event.
fn first_state(
    file: Option<&EntityFile>,
    event: Option<Name>,
    usual: &'static str,
) -> (Option<Health>, Option<Name>) {
    let health = file.and_then(|file| file.health(&[]));
    let event = event.or(file.filter(|file| file.has_event(usual)).map(|_| usual.into()));
    (health.map(|(current, max)| Health { current, ..Health::full(max) }), event)
}

/// Splits `id<event>` into an entity's id and the event that it is to spawn with.
pub(crate) fn split_spawn_event(text: &str) -> (&str, Option<Name>) {
    match text.strip_suffix('>').and_then(|text| text.split_once('<')) {
        Some((id, event)) => (id, (!event.is_empty()).then(|| Name::new(event))),
        None => (text, None),
    }
}
