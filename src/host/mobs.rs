//! Mobs that split and breed, and the children that have yet to join the world.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::{Datum, EntityId, EntityInfo, Name};
use crate::Error;

/// What a parent passes on, and what a child is built from.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mob {
    /// Its type and its place.
    pub info: EntityInfo,
    /// Where it looks, in degrees clockwise from south.
    pub yaw: f32,
    /// The name shown above it; empty if it has none.
    pub name_tag: Name,
    /// One of its type's [sizes](super::catalog::EntityType::sizes), if that has any.
    pub size: Option<u8>,
    /// Below 0, the ticks until a baby grows up. Above 0, those until it can breed again.
    pub age: i32,
    /// The value of its `minecraft:color`, from 0 to 15, if its type has that component.
    pub color: Option<u8>,
}

impl Mob {
    /// The age of a baby at birth.
    pub const NEWBORN: i32 = -24_000;

    /// An unnamed adult with its type's `minecraft:color`. A cube's size is its `minecraft:variant`,
    /// or else the largest.
    pub fn new(info: EntityInfo) -> Self {
        let value = |id| {
            let number = info.kind.component(id)?.field("value").and_then(Datum::number);
            Some(number.unwrap_or(0.0) as u8)
        };
        let sizes = info.kind.sizes();
        let size = sizes.last().map(|&largest| {
            value("minecraft:variant").filter(|size| sizes.contains(size)).unwrap_or(largest)
        });
        let color = value("minecraft:color");
        Self { info, yaw: 0.0, name_tag: Name::default(), size, age: 0, color }
    }
}

/// An animal's readiness to breed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Love {
    /// How long it lasts; 0 if the animal is not in love.
    pub ticks: u32,
    /// The player who fed it, and who gets the credit for its child.
    pub fed_by: Option<EntityId>,
}

/// A host's own mob, whole, but not in the world: it has no id, and nothing tracks or saves it.
/// Dropping it must leave no trace.
pub trait PendingMob: Any {
    /// What it is now.
    fn mob(&self) -> Mob;

    /// Changes it. `mob` has been checked, and is of the same type.
    fn update(&mut self, mob: Mob);
}

/// Reads the mobs that split and breed, and builds their children.
pub trait Mobs {
    /// An entity as a parent, if it is in the world.
    fn mob(&self, id: EntityId) -> Option<Mob>;

    /// An entity's readiness to breed.
    fn love(&self, id: EntityId) -> Love;

    /// Builds a mob, with no effect on the world and no draw; `None` if the host has no such kind.
    fn construct(&self, mob: Mob) -> Option<Box<dyn PendingMob>>;

    /// A number that changes whenever mobs built earlier must no longer join: when the world, or
    /// whatever [`construct`](Self::construct) reads, is reloaded. By default that never happens.
    fn epoch(&self) -> u64 {
        0
    }
}

/// Changes parents, and takes children in.
pub trait MobsMut: Mobs {
    /// Changes a mob that is in the world. `mob` is of the same type.
    fn set_mob(&mut self, id: EntityId, mob: Mob);

    /// Sets an entity's readiness to breed.
    fn set_love(&mut self, id: EntityId, love: Love);

    /// Moves a mob from [`Mobs::construct`] into the world, or refuses it with `None`.
    ///
    /// # Errors
    /// The host failed, perhaps half way. It is asked for neither this child nor the later ones.
    fn admit(&mut self, child: Box<dyn PendingMob>) -> Result<Option<EntityId>, Error>;

    /// Builds a child and admits it, when nobody listens. Override it to save the box.
    ///
    /// # Errors
    /// As for [`admit`](Self::admit).
    fn bear(&mut self, mob: Mob) -> Result<Option<EntityId>, Error> {
        self.construct(mob).map_or(Ok(None), |child| self.admit(child))
    }
}
