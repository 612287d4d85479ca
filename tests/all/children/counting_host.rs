//! A host that accounts for every pending mob, and can be told to refuse one or to fail.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use beforehand::Error;

use super::*;

/// The built-in world, as another host.
pub struct CountingHost<'a> {
    pub sim: &'a mut Sim,
    /// Every pending mob holds a clone.
    pub pending: Rc<()>,
    pub epoch: Rc<Cell<u64>>,
    pub has_savepoints: bool,
    /// The yaws of the children that it was asked to admit.
    pub offered: Vec<f32>,
    pub refuses: Option<f32>,
    pub fails_on: Option<f32>,
}

pub struct Counted {
    pub inner: Box<dyn PendingMob>,
    _count: Rc<()>,
}

impl<'a> CountingHost<'a> {
    pub fn new(sim: &'a mut Sim) -> Self {
        let (pending, epoch, offered) = Default::default();
        Self { sim, pending, epoch, has_savepoints: true, offered, refuses: None, fails_on: None }
    }

    /// How many have been built, and neither admitted nor destroyed.
    pub fn leaked(&self) -> usize {
        Rc::strong_count(&self.pending) - 1
    }
}

impl PendingMob for Counted {
    fn mob(&self) -> Mob {
        self.inner.mob()
    }

    fn update(&mut self, mob: Mob) {
        self.inner.update(mob);
    }
}

impl World for CountingHost<'_> {
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        self.sim.entity(id)
    }

    fn entities(
        &self,
        dimension: DimensionId,
        near: Option<Aabb>,
        visit: &mut dyn FnMut(EntityId),
    ) {
        self.sim.entities(dimension, near, visit);
    }

    fn health(&self, id: EntityId) -> Option<Health> {
        self.sim.health(id)
    }

    fn mobs(&self) -> Option<&dyn Mobs> {
        Some(self)
    }

    fn tags(&self) -> Option<&dyn Tags> {
        Some(self.sim)
    }
}

impl WorldMut for CountingHost<'_> {
    fn set_health(&mut self, id: EntityId, health: Health) {
        self.sim.set_health(id, health);
    }

    fn show(&mut self, cue: Cue) {
        self.sim.show(cue);
    }

    fn mobs_mut(&mut self) -> Option<&mut dyn MobsMut> {
        Some(self)
    }

    fn random(&mut self) -> Option<&mut Random> {
        self.sim.random()
    }

    fn savepoints(&mut self) -> Option<&mut dyn Savepoints> {
        self.sim.savepoints().filter(|_| self.has_savepoints)
    }

    fn tags_mut(&mut self) -> Option<&mut dyn TagsMut> {
        Some(self.sim)
    }
}

impl Mobs for CountingHost<'_> {
    fn mob(&self, id: EntityId) -> Option<Mob> {
        self.sim.mob(id)
    }

    fn love(&self, id: EntityId) -> Love {
        self.sim.love(id)
    }

    fn construct(&self, mob: Mob) -> Option<Box<dyn PendingMob>> {
        Some(Box::new(Counted { inner: self.sim.construct(mob)?, _count: self.pending.clone() }))
    }

    fn epoch(&self) -> u64 {
        self.epoch.get()
    }
}

impl MobsMut for CountingHost<'_> {
    fn set_mob(&mut self, id: EntityId, mob: Mob) {
        self.sim.set_mob(id, mob);
    }

    fn set_love(&mut self, id: EntityId, love: Love) {
        self.sim.set_love(id, love);
    }

    fn admit(&mut self, child: Box<dyn PendingMob>) -> Result<Option<EntityId>, Error> {
        let yaw = Some(child.mob().yaw);
        self.offered.extend(yaw);
        if yaw == self.fails_on {
            Err(Error::host("the disk is full"))
        } else if yaw == self.refuses {
            Ok(None)
        } else {
            self.sim.admit((child as Box<dyn Any>).downcast::<Counted>().unwrap().inner)
        }
    }
}
