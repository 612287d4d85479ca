//! Runs the timers and sensors of the entities that packs define, and names what does not run.

use rustc_hash::FxHashSet;

use super::Bridge;
use crate::actions::entity_file::run_routines;
use crate::api::Session;
use crate::host::{Datum, DimensionId, EntityId, Event, World, WorldMut};
use crate::{Error, Report};

#[derive(Default)]
pub(super) struct EntityTicks {
    /// The entities that have come into the world since the last tick.
    arrived: Vec<EntityId>,
    /// The warnings that have been given, since each is given once.
    said: FxHashSet<String>,
}

impl EntityTicks {
    /// Notes the entity of an event that says that it has come. A host's own events count too.
    #[inline]
    pub fn notice(&mut self, event: &Event) {
        if matches!(event.name, "entitySpawn" | "entityLoad" | "playerSpawn")
            && let Some(Datum::Entity(entity)) =
                event.fields.get("entity").or(event.fields.get("player"))
        {
            self.arrived.push(*entity);
        }
    }

    fn warn_once(&mut self, session: &Session, warning: Error) {
        if self.said.insert(warning.message().to_owned()) {
            session.report(Report::Warning(warning));
        }
    }
}

impl Bridge {
    /// Looks at every entity in the world, for those whose arrival no event has told of.
    pub(crate) fn find_defined_entities(&mut self, world: &dyn World) {
        if self.pipeline.resources.definitions.has_entities() {
            for (dimension, _) in DimensionId::all(world) {
                world.entities(dimension, None, &mut |id| self.entity_ticks.arrived.push(id));
            }
            self.admit_entities(world);
        }
    }

    fn admit_entities(&mut self, world: &dyn World) {
        let resources = &mut self.pipeline.resources;
        let mut warnings = FxHashSet::default();
        for entity in std::mem::take(&mut self.entity_ticks.arrived) {
            let Some(file) = resources.definitions.file_of(world, entity) else { continue };
            resources.state.ticking_entities.insert(entity);
            if let Some(warning) = file.unmodelled().filter(|it| warnings.insert(it.message())) {
                self.entity_ticks.warn_once(&self.session, warning.clone());
            }
        }
    }

    pub(super) fn tick_entities(&mut self, world: &mut dyn WorldMut) {
        if !self.entity_ticks.arrived.is_empty() {
            self.admit_entities(world);
        }
        if self.pipeline.resources.state.ticking_entities.is_empty() {
            return;
        }
        let mut entities = std::mem::take(&mut self.pipeline.resources.state.ticking_entities);
        let (mut warnings, mut stages) = (Vec::new(), self.stages(world));
        entities.retain(|&id| run_routines(&mut stages, id, &mut |it| warnings.push(it)));
        self.pipeline.resources.state.ticking_entities.append(&mut entities);
        warnings.into_iter().for_each(|it| self.entity_ticks.warn_once(&self.session, it));
    }
}
