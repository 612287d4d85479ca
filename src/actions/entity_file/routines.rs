//! One tick of an entity's timers and sensors.

use std::sync::Arc;

use super::spawning;
use crate::Error;
use crate::actions::{AddEffect, Hurt, Remove, TriggerEvent};
use crate::definitions::Scene;
use crate::definitions::components::{Area, Pace, Routine, Task};
use crate::definitions::loot::{self, Occasion};
use crate::host::catalog::ArmorSlot;
use crate::host::{Aabb, DamageSource, EntityId, EntityInfo, EquipmentSlot, MissingPart, Vec3};
use crate::pipeline::Stages;

/// The end of a timer that has run out and does not repeat.
const NEVER: u64 = u64::MAX;

/// Runs what is due of an entity's routines, and says whether it has any.
pub(crate) fn run_routines(
    stages: &mut Stages<'_>,
    entity: EntityId,
    warn: &mut dyn FnMut(Error),
) -> bool {
    let Some(file) = stages.definitions().file_of(stages.world, entity) else { return false };
    let components = file.routines(stages.world, entity);
    for (id, routines) in &components {
        for routine in routines.iter() {
            // An earlier routine's event may have taken this component away.
            let active = stages.definitions().active(stages.world, entity, |it| it.routines_of(id));
            if active.is_some_and(|active| Arc::ptr_eq(active, routines)) {
                run(stages, entity, routine).unwrap_or_else(&mut *warn);
            }
        }
    }
    !components.is_empty()
}

fn run(stages: &mut Stages<'_>, entity: EntityId, routine: &Routine) -> Result<(), Error> {
    let now = stages.pipeline.tick();
    let end = stages.world.behaviours().and_then(|all| all.component_timer(entity, &routine.timer));
    let set_end = |stages: &mut Stages<'_>, end: u64| -> Result<(), MissingPart> {
        stages.ops().set_component_timer(entity, &routine.timer, Some(end))
    };
    if end.is_some_and(|end| now < end) {
        return Ok(());
    }
    match &routine.pace {
        Pace::Cooldown(ticks) => {
            if perform(stages, entity, &routine.task)? && *ticks > 0 {
                set_end(stages, now + u64::from(*ticks))?;
            }
        }
        Pace::Timer { wait, repeats } => {
            let mut draw = || u64::from(wait.draw(stages.random_and_definitions().0).max(1));
            // A timer that has only now been added counts this tick as its first.
            let first_end = end.unwrap_or_else(|| now + draw() - 1);
            if now < first_end {
                return Ok(set_end(stages, first_end)?);
            }
            let next_end = if *repeats { now + draw() } else { NEVER };
            // Before the task, whose event may start this timer afresh.
            set_end(stages, next_end)?;
            perform(stages, entity, &routine.task)?;
        }
    }
    Ok(())
}

/// Says whether there was anything to do.
fn perform(stages: &mut Stages<'_>, entity: EntityId, task: &Task) -> Result<bool, Error> {
    let Some(body) = stages.world.entity(entity) else { return Ok(false) };
    let scene = Scene::new(stages.definitions(), stages.world, entity, None);
    let can_end = !body.kind.is_player();
    match *task {
        Task::Event(ref call) => {
            return Ok(TriggerEvent::called(call, &scene).map(|it| stages.perform(it)).is_some());
        }
        Task::Sense { ref area, ref count, requires_all, ref event } => {
            let (found, failed) = within(area, &scene, &body);
            let is_met = count.contains(&found.len()) && !(requires_all && failed > 0);
            let scene = Scene { other: found.first().copied(), ..scene };
            let event = TriggerEvent::called(event, &scene).filter(|_| is_met);
            return Ok(event.map(|event| stages.perform(event)).is_some());
        }
        Task::HurtSelf { ref filter, cause, amount } if filter.holds(&scene) => {
            stages.perform(Hurt::new(entity, amount, cause));
        }
        Task::HurtOthers { ref area, cause, amount, is_attacker } => {
            let source = DamageSource { attacker: is_attacker.then_some(entity), ..cause.into() };
            let (found, _) = within(area, &scene, &body);
            found.iter().for_each(|&other| _ = stages.perform(Hurt::new(other, amount, source)));
            return Ok(!found.is_empty());
        }
        Task::AffectSelf { ref removed, ref added } => {
            for &kind in removed {
                stages.ops().remove_effects(entity, Some(kind))?;
            }
            added
                .iter()
                .for_each(|&effect| _ = stages.perform(AddEffect { target: entity, effect }));
        }
        Task::AffectOthers { ref area, effect } => {
            let (found, _) = within(area, &scene, &body);
            found.iter().for_each(|&target| _ = stages.perform(AddEffect { target, effect }));
            return Ok(!found.is_empty());
        }
        Task::Equip(ref table) => equip(stages, entity, table),
        Task::AddRider { ref kind, ref event } => {
            spawning::add_rider(stages, entity, &body, kind, event.clone())?;
        }
        Task::Spawn(ref spawn) => spawning::spawn(stages, entity, &body, spawn)?,
        Task::Transform(ref how) if can_end => spawning::transform(stages, entity, &body, how)?,
        Task::Despawn if can_end => _ = stages.perform(Remove { entity }),
        Task::HurtSelf { .. } | Task::Transform(_) | Task::Despawn => return Ok(false),
    }
    Ok(true)
}

/// The living entities in an area that pass its filter, and how many there do not.
fn within(area: &Area, scene: &Scene<'_>, body: &EntityInfo) -> (Vec<EntityId>, usize) {
    let (world, (sideways, upwards)) = (scene.world, area.reach);
    let feet = Aabb { min: body.location, max: body.location };
    let Aabb { min, max } = if area.is_from_hitbox { body.hitbox() } else { feet };
    let (reach, shift) =
        (Vec3::new(sideways, upwards, sideways), Vec3::new(0.0, area.y_offset, 0.0));
    let space = Aabb { min: min - reach + shift, max: max + reach + shift };
    let (mut found, mut failed) = (Vec::new(), 0);
    world.entities(body.dimension, Some(space), &mut |id| {
        let is_alive = world.health(id).is_some_and(|health| health.is_alive());
        let counts = world.entity(id).is_some_and(|other| {
            (other.kind.is_player() || !area.is_for_players && other.kind.id() != "minecraft:item")
                && other.hitbox().overlaps(space)
        });
        if id == scene.own || !is_alive || !counts {
            return;
        }
        if area.filter.holds(&Scene { other: Some(id), ..*scene }) {
            found.push(id);
        } else {
            failed += 1;
        }
    });
    (found, failed)
}

/// Armour is worn, and anything else goes into the main hand.
fn equip(stages: &mut Stages<'_>, entity: EntityId, table: &str) {
    let (random, definitions) = stages.random_and_definitions();
    for stack in loot::roll(definitions, table, Occasion::default(), random) {
        let slot = match stack.kind.armor().map(|armor| armor.slot) {
            Some(ArmorSlot::Head) => EquipmentSlot::Head,
            Some(ArmorSlot::Chest) => EquipmentSlot::Chest,
            Some(ArmorSlot::Legs) => EquipmentSlot::Legs,
            Some(ArmorSlot::Feet) => EquipmentSlot::Feet,
            None => EquipmentSlot::Mainhand,
        };
        stages.ops().equip(entity, slot, Some(stack));
    }
}
