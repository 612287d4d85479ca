//! The entities that another one brings about: those that it spawns, and the one that it turns into.

use crate::actions::trigger_event::{BORN, SPAWNED, start_life, summon};
use crate::actions::{NO_LIFECYCLE, Remove, TriggerEvent};
use crate::definitions::components::{Spawn, Transformation};
use crate::definitions::{Definitions, Scene};
use crate::host::{
    ContainerId, EntityId, EntityInfo, EquipmentSlot, ItemStack, Link, Name, ScriptEnum,
};
use crate::ops::{self, items};
use crate::pipeline::{Action, Commit, Conduct, Field, Stages, Step};
use crate::{Error, ErrorKind};

const TRANSFORMED: &str = "minecraft:entity_transformed";

/// An entity that is about to appear where another is.
pub(super) struct Offspring {
    info: EntityInfo,
    event: Option<Name>,
}

impl Offspring {
    /// `id` is a type's, perhaps with an event in angle brackets. `None` if no such type can appear.
    pub fn of(id: &str, definitions: &Definitions, parent: &EntityInfo) -> Option<Self> {
        let (id, event) = id.trim_end_matches('>').split_once('<').unwrap_or((id, ""));
        // The game's own files still use the old id.
        let id = if id.ends_with("pig_zombie") { "zombie_pigman" } else { id };
        let kind = definitions.catalog.entity(id).filter(|kind| !kind.is_player_or_item())?;
        let event = (!event.is_empty()).then(|| Name::new(event));
        Some(Self { info: EntityInfo { kind, ..*parent }, event })
    }
}

impl Action for Offspring {
    const NAME: &'static str = "entitySpawn";
    const FIELDS: &'static [Field<Self>] =
        &[Field::new("typeId", |it, _| it.info.kind.id().into())];
    const CONDUCT: Option<Conduct<Self>> = Some(Conduct(|offspring, stages| {
        let id = stages.ops().spawn(offspring.info.clone(), "Spawned").ok_or(NO_LIFECYCLE);
        Ok(id.map(|id| start_life(stages, id, offspring.event.clone(), SPAWNED)))
    }));

    fn commit(&self, _: &mut Commit<'_, Self>) -> Step {
        Ok(())
    }
}

fn undefined(id: &str, parent: &EntityInfo) -> Error {
    let message = format!("the file of {} names `{id}`, which no pack defines", parent.kind.id());
    Error::new(ErrorKind::Compatibility, message)
}

pub(super) fn spawn(
    stages: &mut Stages<'_>,
    parent: EntityId,
    body: &EntityInfo,
    spawn: &Spawn,
) -> Result<(), Error> {
    let (definitions, world) = (stages.definitions(), &*stages.world);
    let scene = Scene::new(definitions, world, parent, None);
    if !spawn.filter.holds(&scene) {
        return Ok(());
    }
    let Some(id) = &spawn.entity else {
        let kind =
            definitions.catalog.item(&spawn.item).ok_or_else(|| undefined(&spawn.item, body))?;
        let (stack, event) =
            (ItemStack::new(kind, 1), TriggerEvent::called(&spawn.on_drop, &scene));
        _ = (0..spawn.count).try_for_each(|_| {
            stages.ops().drop_item(body.dimension, body.location, stack.clone()).map(drop)
        });
        event.map(|event| stages.perform(event));
        return Ok(());
    };
    let child = Offspring::of(id, definitions, body).ok_or_else(|| undefined(id, body))?;
    for _ in 0..spawn.count {
        let Some(id) = stages.ops().spawn(child.info.clone(), "Born") else { break };
        if spawn.is_leashed {
            stages.ops().set_link(id, Link::LeashHolder, Some(parent))?;
        }
        start_life(stages, id, child.event.clone().or(spawn.event.clone()), BORN);
    }
    Ok(())
}

pub(super) fn add_rider(
    stages: &mut Stages<'_>,
    vehicle: EntityId,
    body: &EntityInfo,
    id: &str,
    event: Option<Name>,
) -> Result<(), Error> {
    let rider = Offspring::of(id, stages.definitions(), body).ok_or_else(|| undefined(id, body))?;
    if let Some(id) = summon(stages, rider.info, None, rider.event.or(event))?
        && ops::can_ride(stages.world, id, vehicle)
    {
        stages.ops().mount(id, vehicle)?;
    }
    Ok(())
}

pub(super) fn transform(
    stages: &mut Stages<'_>,
    old: EntityId,
    body: &EntityInfo,
    how: &Transformation,
) -> Result<(), Error> {
    let into = Offspring::of(&how.into, stages.definitions(), body);
    let Offspring { info, event } = into.ok_or_else(|| undefined(&how.into, body))?;
    let mut ops = stages.ops();
    let Some(new) = ops.spawn(info, "Transformed") else { return Ok(()) };
    if let Some(rotation) = ops.world.motion().map(|motion| motion.rotation(old)) {
        ops.set_rotation(new, rotation)?;
    }
    let name = ops.world.tags().map(|tags| Name::new(&tags.name_tag(old)));
    if let Some(name) = name.filter(|name| !name.is_empty()) {
        ops.set_name_tag(new, name)?;
    }
    let owner = ops.world.states().and_then(|states| states.link(old, Link::Owner));
    if how.keeps_owner && owner.is_some() {
        ops.set_link(new, Link::Owner, owner)?;
    }
    let mut dropped = Vec::new();
    for &slot in EquipmentSlot::ALL {
        match ops.world.equipment().and_then(|all| all.item(old, slot)) {
            Some(stack) if how.drops_equipment => dropped.push(stack),
            Some(stack) if how.keeps_equipment => ops.equip(new, slot, Some(stack)),
            _ => {}
        }
    }
    if how.drops_inventory {
        dropped.extend(items::stacks(ops.world, ContainerId::Entity(old)).flatten());
    }
    for stack in dropped {
        ops.drop_item(body.dimension, body.location, stack);
    }
    stages.perform(Remove { entity: old });
    start_life(stages, new, event, TRANSFORMED);
    Ok(())
}
