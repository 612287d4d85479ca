//! What becomes of a projectile, once it is known whether its hit did any damage.

use crate::actions::{NO_ENTITY, Remove};
use crate::host::{EntityId, Health};
use crate::pipeline::{Action, Commit, Field, Step};

/// What a projectile keeps of its velocity as it bounces, as in Java Edition.
const BOUNCE: f64 = -0.1;

pub(super) struct EndHit {
    pub projectile: EntityId,
    pub struck: Option<Struck>,
    pub is_removed: bool,
}

/// The entity that was hit, and what depends on whether it was hurt.
pub(super) struct Struck {
    pub target: EntityId,
    pub health_before: Option<Health>,
    pub tried_to_hurt: bool,
    pub fire_ticks: u32,
    pub is_removed_if_hurt: bool,
    pub is_removed_anyway: bool,
    pub bounces: bool,
}

impl Action for EndHit {
    const NAME: &'static str = "projectileHitEnd";
    const FIELDS: &'static [Field<Self>] =
        &[Field::new("projectile", |end, _| end.projectile.into())];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let (projectile, mut is_removed) = (self.projectile, self.is_removed);
        commit.world.entity(projectile).ok_or(NO_ENTITY)?;
        if let Some(struck) = &self.struck {
            let was_hurt = commit.world.health(struck.target) != struck.health_before;
            if was_hurt || !struck.tried_to_hurt {
                _ = commit.ops().ignite(struck.target, struck.fire_ticks);
            }
            is_removed |= struck.is_removed_anyway || struck.is_removed_if_hurt && was_hurt;
            if struck.bounces && !is_removed {
                let velocity = commit.world.motion().map_or_default(|all| all.velocity(projectile));
                _ = commit.ops().set_velocity(projectile, velocity * BOUNCE);
            }
        }
        if is_removed {
            commit.then(Remove { entity: projectile });
        }
        Ok(())
    }
}
