//! Sizes, ages and love, and children on their way into the built-in world.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::Sim;
use super::entities::Entity;
use crate::Error;
use crate::host::*;

/// What has been set. An entity with none of this is as [`Mob::new`] says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Growth {
    size: Option<u8>,
    color: Option<u8>,
    age: i32,
    love: Love,
}

impl Entity {
    /// Ages it by a tick.
    pub fn grow(&mut self) {
        let Growth { age, love, .. } = &mut self.growth;
        if *age == -1 {
            self.state.set_flag(Flag::Baby, false);
        }
        *age -= age.signum();
        *love =
            if love.ticks > 1 { Love { ticks: love.ticks - 1, ..*love } } else { Love::default() };
    }

    fn born(mob: Mob) -> Self {
        let mut entity = Self::new(mob.info.clone());
        entity.update(mob);
        entity
    }
}

impl PendingMob for Entity {
    fn mob(&self) -> Mob {
        let (plain, Growth { size, color, age, .. }) = (Mob::new(self.info.clone()), &self.growth);
        let (yaw, name_tag) = (self.rotation.yaw, self.name_tag.clone());
        Mob {
            yaw,
            name_tag,
            size: size.or(plain.size),
            age: *age,
            color: color.or(plain.color),
            ..plain
        }
    }

    fn update(&mut self, Mob { info, yaw, name_tag, size, age, color }: Mob) {
        let largest = info.kind.sizes().last().copied();
        if let (Some(size), Some(largest), Some(full)) = (size, largest, info.kind.max_health())
            && size != self.growth.size.unwrap_or(largest)
            && self.health.is_some_and(|health| health.is_alive())
        {
            let share = f32::from(size) / f32::from(largest);
            self.health = Some(Health::full((full * share * share).max(1.0)));
        }
        if (age < 0) != (self.growth.age < 0) {
            self.state.set_flag(Flag::Baby, age < 0);
        }
        (self.info, self.rotation.yaw, self.name_tag) = (info, yaw, name_tag);
        self.growth = Growth { size, color, age, love: self.growth.love };
    }
}

impl Mobs for Sim {
    fn mob(&self, id: EntityId) -> Option<Mob> {
        self.entities.get(id).map(Entity::mob)
    }

    fn love(&self, id: EntityId) -> Love {
        self.entities.get(id).map(|entity| entity.growth.love).unwrap_or_default()
    }

    fn construct(&self, mob: Mob) -> Option<Box<dyn PendingMob>> {
        Some(Box::new(Entity::born(mob)))
    }
}

impl MobsMut for Sim {
    fn set_mob(&mut self, id: EntityId, mob: Mob) {
        self.entities.edit_info(id, |entity| entity.update(mob));
    }

    fn set_love(&mut self, id: EntityId, love: Love) {
        self.edit(id, |entity| entity.growth.love = love);
    }

    fn admit(&mut self, child: Box<dyn PendingMob>) -> Result<Option<EntityId>, Error> {
        let child = (child as Box<dyn Any>).downcast();
        Ok(self.add(*child.map_err(|_| Error::host("the mob was built by another host"))?))
    }

    fn bear(&mut self, mob: Mob) -> Result<Option<EntityId>, Error> {
        Ok(self.add(Entity::born(mob)))
    }
}
