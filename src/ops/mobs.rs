//! Parents, and children as they join the world.

use super::Ops;
use crate::Error;
use crate::host::{Change, EntityId, Love, MissingPart, Mob, PendingMob};

impl Ops<'_> {
    pub fn set_mob(&mut self, entity: EntityId, mob: Mob) -> Result<(), MissingPart> {
        self.write(Change::Mob { entity, mob: Box::new(mob) })
    }

    pub fn set_love(&mut self, entity: EntityId, love: Love) -> Result<(), MissingPart> {
        self.write(Change::Love { entity, love })
    }

    /// Builds a child and adds it. Gives `None` if the world refuses.
    pub fn bear(&mut self, mob: Mob) -> Result<Option<EntityId>, Error> {
        let Some(host) = self.world.mobs_mut() else { return Ok(None) };
        Ok(host.bear(mob)?.inspect(|&entity| self.record_birth(entity)))
    }

    /// Adds a child that the host has built. Gives `None` if the world refuses.
    pub fn admit(&mut self, child: Box<dyn PendingMob>) -> Result<Option<EntityId>, Error> {
        let Some(host) = self.world.mobs_mut() else { return Ok(None) };
        Ok(host.admit(child)?.inspect(|&entity| self.record_birth(entity)))
    }

    fn record_birth(&mut self, entity: EntityId) {
        if self.log.wants_writes()
            && let Some(mob) = self.world.mobs().and_then(|host| host.mob(entity))
        {
            self.log.record(Change::Born { entity, mob: Box::new(mob) });
        }
    }
}
