//! What an entity is doing, how fast or hungry it is, and whom it is tied to.

use serde::{Deserialize, Serialize};

use super::catalog::EntityType;
use super::{Datum, EntityId, script_enum};

script_enum! {
    /// Something that is true or false of an entity, by the member or component that shows it.
    #[non_exhaustive]
    pub enum Flag as "EntityFlag" {
        Climbing = "isClimbing",
        Emoting = "isEmoting",
        Falling = "isFalling",
        Flying = "isFlying",
        Gliding = "isGliding",
        InWater = "isInWater",
        Jumping = "isJumping",
        OnGround = "isOnGround",
        Sleeping = "isSleeping",
        Sneaking = "isSneaking",
        Sprinting = "isSprinting",
        Swimming = "isSwimming",
        Baby = "is_baby",
        Charged = "is_charged",
        Chested = "is_chested",
        Ignited = "is_ignited",
        IllagerCaptain = "is_illager_captain",
        Saddled = "is_saddled",
        Shaking = "is_shaking",
        Sheared = "is_sheared",
        Stunned = "is_stunned",
        Tamed = "is_tamed",
        WantsJockey = "wants_jockey",
    }
}

script_enum! {
    /// A bounded number that an entity may have, other than its health, by its component.
    #[non_exhaustive]
    pub enum Attribute as "EntityAttribute" {
        Movement = "movement",
        UnderwaterMovement = "underwater_movement",
        LavaMovement = "lava_movement",
        Hunger = "player.hunger",
        Saturation = "player.saturation",
        Exhaustion = "player.exhaustion",
    }
}

/// The value of an [`Attribute`], which is never below 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Gauge {
    /// What it is.
    pub current: f32,
    /// What it starts as.
    pub default: f32,
    /// The most that it can be.
    pub max: f32,
}

impl Attribute {
    /// What a new entity of this type has, if it has the attribute. Of a range, it starts with the least.
    pub fn gauge_of(self, kind: &EntityType) -> Option<Gauge> {
        let speed = |id| {
            let fields = kind.component(id)?;
            let value = fields.field("value")?;
            let max =
                fields.field("max").and_then(Datum::number).map_or(f32::MAX, |max| max as f32);
            Some((value.field("range_min").unwrap_or(value).number()? as f32, max))
        };
        let wading = kind.max_health().map(|_| (0.02, f32::MAX));
        let (default, max) = match self {
            Attribute::Movement => speed("minecraft:movement"),
            Attribute::UnderwaterMovement => speed("minecraft:underwater_movement").or(wading),
            Attribute::LavaMovement => speed("minecraft:lava_movement").or(wading),
            Attribute::Hunger => kind.is_player().then_some((20.0, 20.0)),
            Attribute::Saturation => kind.is_player().then_some((5.0, 20.0)),
            Attribute::Exhaustion => kind.is_player().then_some((0.0, 20.0)),
        }?;
        Some(Gauge { current: default, default, max })
    }
}

/// A way in which one entity points to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Link {
    /// The player who tamed it, or the entity that shot it.
    Owner,
    /// What it rides.
    Vehicle,
    /// Who holds its leash.
    LeashHolder,
    /// Whom it is after.
    Target,
}

/// Reads the state of entities.
pub trait States {
    /// Whether a flag is set.
    fn flag(&self, id: EntityId, flag: Flag) -> bool;

    /// The ticks for which an entity will go on burning; 0 if it is not on fire.
    fn fire_ticks(&self, id: EntityId) -> u32;

    /// An attribute, if the entity has it.
    fn attribute(&self, id: EntityId, attribute: Attribute) -> Option<Gauge>;

    /// The entity at the other end of a link. It may since have left the world.
    fn link(&self, id: EntityId, link: Link) -> Option<EntityId>;

    /// The entities whose [`Link::Vehicle`] is this one, in the order of their seats.
    fn riders(&self, id: EntityId) -> Vec<EntityId>;
}

/// Writes the state of entities.
pub trait StatesMut: States {
    /// Sets or clears a flag.
    fn set_flag(&mut self, id: EntityId, flag: Flag, on: bool);

    /// Lights an entity, or with 0 puts it out.
    fn set_fire_ticks(&mut self, id: EntityId, ticks: u32);

    /// Sets the current value of an attribute that the entity has.
    fn set_attribute(&mut self, id: EntityId, attribute: Attribute, value: f32);

    /// Makes, moves or cuts a link.
    fn set_link(&mut self, id: EntityId, link: Link, to: Option<EntityId>);
}
