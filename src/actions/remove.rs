//! `entityRemove`.

use super::{NO_ENTITY, NO_LIFECYCLE};
use crate::host::EntityId;
use crate::pipeline::{Action, Commit, Compute, Field, Step};

/// An entity is about to leave the world. Scripts can only watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remove {
    /// Which.
    pub entity: EntityId,
}

impl Action for Remove {
    const NAME: &'static str = "entityRemove";
    const FIELDS: &'static [Field<Self>] =
        &[Field::new("removedEntity", |remove, _| remove.entity.into())];
    const CANCELLABLE: bool = false;

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        compute.world().entity(self.entity).map(drop).ok_or(NO_ENTITY)
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let kind = commit.world.entity(self.entity).ok_or(NO_ENTITY)?.kind;
        commit.ops().despawn(self.entity, kind).or(Err(NO_LIFECYCLE))
    }
}
