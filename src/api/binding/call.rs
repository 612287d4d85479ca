//! What a member is given.

use super::context::RealmContext;
use super::live_event::Live;
use super::throw::{Result, Throw};
use crate::definitions::Definitions;
use crate::engine::Lendable;
use crate::host::catalog::Catalog;
use crate::host::{EntityId, EntityInfo, World};
use crate::pipeline::{Action, Ops, Outcome, Resources, Stages};
use crate::state::WorldState;

/// The privileges that scripts are running with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// A pack's top level, and `startup`.
    Early,
    /// The named before-event or hook.
    Restricted(&'static str),
    Default,
}

/// The world, as it is lent to scripts. Under `Shared`, not even a wrong table entry can write.
pub(crate) enum Access<'a> {
    Shared { world: &'a dyn World, resources: &'a Resources, event: Option<Live<'a>> },
    Full(Stages<'a>),
}

pub(crate) struct AccessFamily;

impl Lendable for AccessFamily {
    type Of<'a> = Access<'a>;
}

impl<'a> Access<'a> {
    /// The world for reading, with no event under way.
    pub fn reading(world: &'a dyn World, resources: &'a Resources) -> Self {
        Self::Shared { world, resources, event: None }
    }

    #[inline]
    pub fn world(&self) -> &dyn World {
        match self {
            Self::Shared { world, .. } => *world,
            Self::Full(stages) => stages.world,
        }
    }

    pub fn resources(&self) -> &Resources {
        match self {
            Self::Shared { resources, .. } => resources,
            Self::Full(stages) => &stages.pipeline.resources,
        }
    }
}

/// One call of a member, after its arguments have been read. It holds the world, so a member must
/// run script only through an action or a [`Callback`](crate::api::Callback).
pub(crate) struct Call<'a, 'world> {
    pub cx: RealmContext<'a>,
    pub access: &'a mut Access<'world>,
}

impl<'world> Call<'_, 'world> {
    #[inline]
    pub fn world(&self) -> &dyn World {
        self.access.world()
    }

    #[inline]
    pub fn stages(&mut self) -> Result<&mut Stages<'world>> {
        match self.access {
            Access::Full(stages) => Ok(stages),
            Access::Shared { .. } => {
                Err(Throw::unmodelled("it would change a world that is only lent for reading"))
            }
        }
    }

    /// The operations, by which a member writes to the world.
    #[inline]
    pub fn ops(&mut self) -> Result<Ops<'_>> {
        Ok(self.stages()?.ops())
    }

    #[inline]
    pub fn perform(&mut self, intent: impl Action) -> Result<Outcome> {
        Ok(self.stages()?.perform(intent))
    }

    pub fn definitions(&self) -> &Definitions {
        &self.access.resources().definitions
    }

    /// The part of the world's state that the bridge keeps.
    pub fn state(&self) -> &WorldState {
        &self.access.resources().state
    }

    /// The vanilla types, and those that the loaded packs define.
    pub fn catalog(&self) -> &Catalog {
        &self.definitions().catalog
    }

    #[inline]
    pub fn entity(&self, id: EntityId) -> Result<EntityInfo> {
        self.world().entity(id).ok_or_else(|| Throw::invalid_entity(id))
    }
}
