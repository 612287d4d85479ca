//! Lit TNT whose fuse has burnt down.

use super::{Explosion, NO_ENTITY, Remove};
use crate::host::{Countdown, EntityId};
use crate::pipeline::{Action, Commit, Field, Step};

const TNT_POWER: f32 = 4.0;

/// Lit TNT goes off.
///
/// The blast is an [`Explosion`] of its own, which is where scripts can stop it. The entity is
/// removed either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detonate {
    /// The `minecraft:tnt` entity.
    pub entity: EntityId,
}

impl Action for Detonate {
    const NAME: &'static str = "detonate";
    const FIELDS: &'static [Field<Self>] = &[Field::new("entity", |it, _| it.entity.into())];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let tnt = commit.world.entity(self.entity).ok_or(NO_ENTITY)?;
        let explosion = Explosion::new(tnt.dimension, tnt.location, TNT_POWER);
        commit.ops().set_countdown(Countdown::Fuse(self.entity), None);
        commit.then(Explosion { source: Some(self.entity), ..explosion });
        commit.then(Remove { entity: self.entity });
        Ok(())
    }
}
