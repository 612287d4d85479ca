//! An entity throws or shoots a projectile.

use crate::actions::{NO_ENTITY, NO_LIFECYCLE, trigger_event};
use crate::definitions::projectile::USUAL_POWER;
use crate::host::catalog::EntityType;
use crate::host::{EntityId, EntityInfo, Flight, Link, Name, Rotation, Vec3};
use crate::pipeline::{Action, Commit, Field, Step};

/// How far below the shooter's eyes a projectile starts.
const DROP: f64 = 0.1;
/// How long an arrow from a bow with Flame burns.
const FLAME_TICKS: u32 = 2_000;

/// An entity is about to send a projectile where it looks. Scripts hear only of the spawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// Who launches it, and becomes its owner.
    pub shooter: EntityId,
    /// What they launch.
    pub kind: EntityType,
    /// Multiplies the speed that the projectile's file gives as `power`.
    pub strength: f32,
    /// The event that it runs in place of `minecraft:entity_spawned`.
    pub event: Option<Name>,
    /// What it carries.
    pub flight: Flight,
    /// Whether it is on fire.
    pub is_burning: bool,
}

impl Launch {
    /// A shot at the projectile's usual speed.
    pub fn new(shooter: EntityId, kind: EntityType) -> Self {
        let flight = Flight::default();
        Self { shooter, kind, strength: 1.0, event: None, flight, is_burning: false }
    }
}

impl Action for Launch {
    const NAME: &'static str = "launchProjectile";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("source", |launch, _| launch.shooter.into()),
        Field::new("typeId", |launch, _| launch.kind.id().into()),
    ];

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let shooter = commit.world.entity(self.shooter).ok_or(NO_ENTITY)?;
        let aim = commit.world.motion().map_or_default(|all| all.rotation(self.shooter));
        let location = shooter.head() - Vec3::new(0.0, DROP, 0.0);
        let info = EntityInfo { kind: self.kind.clone(), location, ..shooter };
        let id = trigger_event::spawn(info, self.event.clone(), commit).ok_or(NO_LIFECYCLE)?;
        let projectile = commit.definitions.projectile(commit.world, id);
        let (power, angle) =
            projectile.map_or((USUAL_POWER, 0.0), |it| (it.power, it.angle_offset));
        let direction = Rotation { pitch: aim.pitch + angle, ..aim }.direction();
        let mut ops = commit.ops();
        ops.edit_flight(id, |flight| *flight = self.flight);
        // A host need not keep owners, velocities or fire.
        _ = ops.set_link(id, Link::Owner, Some(self.shooter));
        _ = ops.set_velocity(id, direction * f64::from(power * self.strength));
        if self.is_burning {
            _ = ops.ignite(id, FLAME_TICKS);
        }
        Ok(())
    }
}
