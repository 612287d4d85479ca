//! Where an entity is, where it looks, how fast it moves and what it rides.

use super::{OpError, Ops, Part};
use crate::host::*;
use crate::limits::MAX_COORDINATE;

/// Where and how an entity is teleported.
#[derive(Clone, Copy)]
pub(crate) struct Teleport {
    pub dimension: DimensionId,
    pub location: Vec3,
    /// With `None` it keeps its rotation.
    pub facing: Option<Facing>,
    pub checks_for_blocks: bool,
    pub keeps_velocity: bool,
}

/// Which way an entity is to look.
#[derive(Clone, Copy)]
pub(crate) enum Facing {
    Along(Rotation),
    Point(Vec3),
}

impl Facing {
    /// The rotation of an entity whose feet are at `from`. It looks level at a point of that height.
    pub fn rotation(self, from: Vec3) -> Rotation {
        match self {
            Self::Along(rotation) => rotation,
            Self::Point(point) => Rotation::towards(point - from),
        }
    }
}

/// Refuses a place that is farther out than the game lets an entity be.
pub(crate) fn require_in_reach(location: Vec3) -> Result<(), OpError> {
    let Vec3 { x, y, z } = location;
    let is_in_reach = [x, y, z].iter().all(|part| part.abs() <= MAX_COORDINATE);
    if is_in_reach { Ok(()) } else { Err(OpError::OutsideWorld(location)) }
}

/// How many more riders an entity can take.
pub(crate) fn free_seats(world: &dyn World, vehicle: EntityId) -> usize {
    let count = || {
        let kind = world.entity(vehicle)?.kind;
        let seats =
            kind.component("minecraft:rideable")?.field("seat_count").and_then(Datum::number);
        (seats.unwrap_or(1.0) as usize).checked_sub(world.states()?.riders(vehicle).len())
    };
    count().unwrap_or(0)
}

/// Whether `vehicle` has a free seat that `rider` may take. No entity can ride itself, however indirectly.
pub(crate) fn can_ride(world: &dyn World, rider: EntityId, vehicle: EntityId) -> bool {
    let check = || {
        let (own, other, links) = (world.entity(rider)?, world.entity(vehicle)?, world.states()?);
        let (rideable, riders) =
            (other.kind.component("minecraft:rideable")?, links.riders(vehicle));
        let families = match rideable.field("family_types") {
            Some(Datum::List(families)) => families,
            single => single.map_or_default(std::slice::from_ref),
        };
        let is_own =
            |family: &Datum| matches!(family, Datum::Text(it) if own.kind.is_in_family(it));
        let mut below = std::iter::successors(Some(vehicle), |&id| links.link(id, Link::Vehicle));
        Some(
            free_seats(world, vehicle) > 0
                && !riders.contains(&rider)
                && (families.is_empty() || families.iter().any(is_own))
                && !below.any(|id| id == rider),
        )
    };
    check().unwrap_or(false)
}

impl Ops<'_> {
    /// Teleports an entity. Gives `false` if it is gone, or if blocks were checked for and are in the way.
    pub fn teleport(&mut self, entity: EntityId, to: Teleport) -> Result<bool, OpError> {
        let Teleport { dimension, location, .. } = to;
        require_in_reach(location)?;
        let Some(from) = self.world.entity(entity) else { return Ok(false) };
        let moved = EntityInfo { dimension, location, ..from };
        if to.checks_for_blocks && !moved.fits(self.world.blocks().needs("Blocks")?) {
            return Ok(false);
        }
        self.move_entity(entity, dimension, location)?;
        if let Some(facing) = to.facing {
            self.set_rotation(entity, facing.rotation(location))?;
        }
        if !to.keeps_velocity {
            self.set_velocity(entity, Vec3::default())?;
        }
        Ok(true)
    }

    /// Moves an entity, off whatever it rides.
    pub fn move_entity(
        &mut self,
        entity: EntityId,
        dimension: DimensionId,
        location: Vec3,
    ) -> Result<(), MissingPart> {
        let Some(from) = self.world.entity(entity) else { return Ok(()) };
        self.place_entity(entity, dimension, location)?;
        // In a world with no `StatesMut`, nothing rides.
        _ = self.dismount(entity);
        if from.dimension != dimension && from.kind.is_player() {
            self.log.record(
                Event::new("playerDimensionChange")
                    .with("player", entity)
                    .with("fromDimension", from.dimension)
                    .with("fromLocation", from.location)
                    .with("toDimension", dimension)
                    .with("toLocation", location),
            );
        } else if from.dimension != dimension {
            self.log.record(Event::new("entityLoad").with("entity", entity));
        }
        Ok(())
    }

    /// Moves an entity and does nothing else, as for one that is only now arriving.
    pub fn place_entity(
        &mut self,
        entity: EntityId,
        dimension: DimensionId,
        location: Vec3,
    ) -> Result<(), MissingPart> {
        self.write(Change::Moved { entity, dimension, location })
    }

    pub fn set_rotation(
        &mut self,
        entity: EntityId,
        rotation: Rotation,
    ) -> Result<(), MissingPart> {
        self.write(Change::Rotation { entity, rotation })
    }

    pub fn set_velocity(&mut self, entity: EntityId, velocity: Vec3) -> Result<(), MissingPart> {
        self.write(Change::Velocity { entity, velocity })
    }

    /// Seats `rider` on `vehicle`, and puts it where that is.
    pub fn mount(&mut self, rider: EntityId, vehicle: EntityId) -> Result<(), MissingPart> {
        self.require(Part::States)?;
        let Some(EntityInfo { dimension, location, .. }) = self.world.entity(vehicle) else {
            return Ok(());
        };
        if self.require(Part::Motion).is_ok() {
            self.move_entity(rider, dimension, location)?;
        }
        self.set_link(rider, Link::Vehicle, Some(vehicle))
    }

    /// Takes an entity off what it rides, and says whether it was riding.
    pub fn dismount(&mut self, rider: EntityId) -> Result<bool, MissingPart> {
        let states = self.world.states_mut().needs("StatesMut")?;
        if states.link(rider, Link::Vehicle).is_none() {
            return Ok(false);
        }
        self.set_link(rider, Link::Vehicle, None).map(|()| true)
    }

    /// Takes all riders off a vehicle, and says whether it had any.
    pub fn eject_riders(&mut self, vehicle: EntityId) -> Result<bool, MissingPart> {
        let riders = self.world.states_mut().needs("StatesMut")?.riders(vehicle);
        riders.iter().try_for_each(|&rider| self.set_link(rider, Link::Vehicle, None))?;
        Ok(!riders.is_empty())
    }
}
