//! `mobSplit`.

use super::children::{ChildList, Sealed, SpawnsChildren, deliver};
use super::require;
use crate::host::{EntityId, EntityInfo, Flag, Mob, Vec3, World};
use crate::pipeline::{Action, Commit, Compute, Conduct, Field, NoEffect, Stages, Step, Veto};

const SULFUR_CUBE: &str = "minecraft:sulfur_cube";

/// A dead slime, magma cube or sulfur cube is about to leave smaller ones. [`Die`](super::Die) causes it.
///
/// Its [children](super::children) can be edited. Whatever becomes of them, it stays dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// The cube.
    pub parent: EntityId,
}

impl Split {
    /// The split of `parent`.
    pub fn new(parent: EntityId) -> Self {
        Self { parent }
    }

    /// The parent and the size of its children, if it has any.
    pub(super) fn parent(&self, world: &dyn World) -> Result<(Mob, u8), NoEffect> {
        const WHOLE: NoEffect = NoEffect("it is not a cube that splits");
        world.entity(self.parent).filter(|it| !it.kind.sizes().is_empty()).ok_or(WHOLE)?;
        let host = world.mobs().ok_or(super::NO_MOBS)?;
        let parent = host.mob(self.parent).ok_or(WHOLE)?;
        let size = parent.size.filter(|&size| size > 1 && parent.age >= 0).ok_or(WHOLE)?;
        let is_alive = world.health(self.parent).is_some_and(|health| health.is_alive());
        require(!is_alive, "the entity has health left")?;
        let is_lit = world.states().is_some_and(|all| all.flag(self.parent, Flag::Ignited));
        require(!is_lit || parent.info.kind.id() != SULFUR_CUBE, "it is primed")?;
        Ok((parent, size / 2))
    }

    fn conduct(&self, stages: &mut Stages<'_>) -> Result<Step, Box<Veto>> {
        let (parent, size) = match self.parent(stages.world) {
            Ok(found) => found,
            Err(reason) => return Ok(Err(reason)),
        };
        let (random, _) = stages.random_and_definitions();
        let (count, age) = if parent.info.kind.id() == SULFUR_CUBE {
            (2, Mob::NEWBORN)
        } else {
            (2 + random.below(3), 0)
        };
        let child = |index: u32| {
            let side = |half: u32| (f64::from(half) - 0.5) * f64::from(size) / 2.0;
            let location = parent.info.location + Vec3::new(side(index % 2), 0.5, side(index / 2));
            let info = EntityInfo { location, ..parent.info.clone() };
            Mob { info, yaw: random.next_float() * 360.0, size: Some(size), age, ..parent.clone() }
        };
        let children = (0..count).map(child).collect();
        deliver(self, ChildList { parents: &[self.parent], children }, stages).map(|_| Ok(()))
    }
}

impl Action for Split {
    const NAME: &'static str = "mobSplit";
    const FIELDS: &'static [Field<Self>] = &[Field::new("parent", |split, _| split.parent.into())];
    const CONDUCT: Option<Conduct<Self>> = Some(Conduct(Self::conduct));

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        self.parent(compute.world()).map(drop)
    }

    fn commit(&self, _: &mut Commit<'_, Self>) -> Step {
        Ok(())
    }
}

impl Sealed for Split {}
impl SpawnsChildren for Split {}
