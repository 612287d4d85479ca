//! What an entity does because its file says so: in answer to an action, or as time passes.

mod click;
mod routines;
mod spawning;

pub(super) use click::answer_click;
pub(crate) use routines::run_routines;

use super::TriggerEvent;
use crate::definitions::{Definitions, EventCall, Scene};
use crate::host::{DamageSource, EntityId, World};

impl TriggerEvent {
    /// The event that `call` runs in this scene, if its filter holds.
    fn called(call: &EventCall, scene: &Scene<'_>) -> Option<Self> {
        call.filter.holds(scene).then(|| Self::unfiltered(call, scene))?
    }

    /// An event on someone else knows the scene's own entity as `other`.
    fn unfiltered(call: &EventCall, scene: &Scene<'_>) -> Option<Self> {
        let (event, entity) = (call.event.clone()?, scene.entity(call.target)?);
        let other = if entity == scene.own { scene.other } else { Some(scene.own) };
        Some(Self { entity, event, other, hit: scene.hit })
    }

    /// The event of a component such as `minecraft:on_hurt`, if the entity has that and its filter holds.
    pub(crate) fn of_component(
        component: &str,
        definitions: &Definitions,
        world: &dyn World,
        entity: EntityId,
        hit: Option<(f32, DamageSource)>,
    ) -> Option<Self> {
        let call = definitions.active(world, entity, |all| all.trigger(component))?;
        let attacker = hit.and_then(|(_, source)| source.attacker);
        Self::called(call, &Scene::new(definitions, world, entity, attacker).during(hit))
    }
}
