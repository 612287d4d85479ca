//! `EntityProjectileComponent`.

use super::motion::set_velocity;
use super::plain_components::This;
use super::states::linked;
use crate::api::members::prelude::*;
use crate::definitions::projectile::Projectile;
use crate::host::{EntityId, Flight, Link, Vec3};

/// The spread of a shot for each point of uncertainty, as in Java Edition.
const SPREAD: f64 = 0.017_227_5;

/// A property, where a flight keeps a script's value for it, and what the entity's file says.
type Setting<T> = (&'static str, fn(&mut Flight) -> &mut Option<T>, fn(&Projectile) -> T);

const NUMBERS: [Setting<f32>; 4] = [
    ("airInertia", |flight| &mut flight.air_inertia, |file| file.air_inertia),
    ("gravity", |flight| &mut flight.gravity, |file| file.gravity),
    ("liquidInertia", |flight| &mut flight.liquid_inertia, |file| file.liquid_inertia),
    ("onFireTime", |flight| &mut flight.fire_seconds, |file| file.fire_seconds),
];
const SETS_FIRE: Setting<bool> =
    ("catchFireOnHurt", |flight| &mut flight.sets_fire, |file| file.sets_fire);

interface! {
    struct ShootOptions as "ProjectileShootOptions" { uncertainty: Option<f32> = "uncertainty" }
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("EntityProjectileComponent")
        .add("owner", |call: &mut Call, this: This| linked(call, this.owner(call)?, Link::Owner))
        .setter("owner", |call: &mut Call, this: This, shooter: Option<EntityId>| {
            this.link(call, Link::Owner, shooter)
        })
        .add("shoot", shoot)
        .add(SETS_FIRE.0, |call: &mut Call, this: This| read(call, this, SETS_FIRE))
        .setter(SETS_FIRE.0, |call: &mut Call, this: This, on: bool| {
            write(call, this, SETS_FIRE, on)
        });
    for setting in NUMBERS {
        members
            .class("EntityProjectileComponent")
            .add(setting.0, move |call: &mut Call, this: This| read(call, this, setting))
            .setter(setting.0, move |call: &mut Call, this: This, value: f32| {
                write(call, this, setting, value)
            });
    }
}

fn read<T: Copy>(call: &Call, this: This, (_, own, usual): Setting<T>) -> Result<T> {
    let (id, world) = (this.owner(call)?, call.world());
    let file = call.definitions().projectile(world, id).ok_or_else(Throw::stale)?;
    let mut flight = world.mechanics().and_then(|all| all.flight(id)).unwrap_or_default();
    Ok(own(&mut flight).unwrap_or_else(|| usual(file)))
}

fn write<T>(call: &mut Call, this: This, (_, own, _): Setting<T>, value: T) -> Result<()> {
    let id = this.owner(call)?;
    call.world().mechanics().needs("Mechanics")?;
    call.ops()?.edit_flight(id, |flight| *own(flight) = Some(value));
    Ok(())
}

fn shoot(call: &mut Call, this: This, mut aim: Vec3, options: Option<ShootOptions>) -> Result<()> {
    let id = this.owner(call)?;
    if let Some(uncertainty) = options.and_then(|options| options.uncertainty) {
        let random = call.stages()?.world.random().needs("WorldMut::random")?;
        let [x, y, z] = [(); 3].map(|()| random.next_double() - random.next_double());
        aim = aim + Vec3::new(x, y, z) * (SPREAD * f64::from(uncertainty) * aim.length());
    }
    set_velocity(call, id, aim)?;
    call.ops()?.edit_flight(id, |it| (it.age, it.stuck_in, it.last_hit) = (0, None, None));
    Ok(())
}
