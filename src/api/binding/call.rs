//! What a member is given.

use super::throw::{Result, Throw};
use crate::api::events::Live;
use crate::api::runtime::pack_runtime::PackRuntime;
use crate::engine::{AnyRealm, Lendable};
use crate::host::catalog::Catalog;
use crate::host::{Change, EntityId, EntityInfo, World, WorldMut};
use crate::pipeline::{Action, ChangeLog, Outcome, Resources, Stages};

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

/// A pack and its realm, inside a scope. It has no world: getters on an argument may need that.
#[derive(Clone, Copy)]
pub(crate) struct RealmContext<'a> {
    pub script: &'a PackRuntime,
    pub realm: &'a AnyRealm,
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

    pub fn world_mut(&mut self) -> Result<&mut dyn WorldMut> {
        Ok(self.stages()?.world)
    }

    /// The world with its log, for [`writes`](crate::actions::writes).
    pub fn writer(&mut self) -> Result<(&mut dyn WorldMut, &mut ChangeLog)> {
        let stages = self.stages()?;
        Ok((stages.world, stages.pipeline.log()))
    }

    #[inline]
    pub fn perform(&mut self, intent: impl Action) -> Result<Outcome> {
        Ok(self.stages()?.perform(intent))
    }

    pub fn record(&mut self, change: impl Into<Change>) -> Result<()> {
        self.writer().map(|(_, log)| log.record(change))
    }

    /// The vanilla types, and those that the loaded packs define.
    pub fn catalog(&self) -> &Catalog {
        Catalog::of(self.access.resources())
    }

    #[inline]
    pub fn entity(&self, id: EntityId) -> Result<EntityInfo> {
        self.world().entity(id).ok_or_else(|| Throw::invalid_entity(id))
    }
}

/// Unwraps an opt-in part of the host.
pub(crate) trait Part<T> {
    /// The part, or an error that names the trait that the host lacks.
    fn needs(self, part: &'static str) -> Result<T>;
}

impl<T> Part<T> for Option<T> {
    #[inline]
    fn needs(self, part: &'static str) -> Result<T> {
        self.ok_or_else(|| Throw::unmodelled(format!("the host does not implement `{part}`")))
    }
}
