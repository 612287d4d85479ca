//! Cubes that split, and animals that breed.

use super::arguments::Present;
use super::recording::perform_until;
use super::{methods, outcome};
use crate::actions::{Breed, Hurt, LayEgg, Split};
use crate::api::Call;
use crate::api::binding::args::interface;
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::host::{Change, DamageCause, Datum, EntityId, Love, Mob, Record};
use crate::ops::Ops;
use crate::pipeline::Logged;

interface! {
    struct Growth as "MobOptions" {
        size: Option<i32> = "size",
        age: Option<i32> = "age",
        color: Option<i32> = "color",
    }
}

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "split" => |call, cube: Present| {
        let health = call.world().health(cube).map_or(0.0, |health| health.current);
        let blow = Hurt::new(cube, health, DamageCause::SelfDestruct);
        with_children(call, |call| perform_until::<Split>(call, blow))?
    },
    "breed" => |call, first: Present, second: Present| with_children(call, |call| {
        Ok(outcome::describe(&if LayEgg::suits(call.world(), first) {
            call.perform(LayEgg::new(first, second))?
        } else {
            call.perform(Breed::new(first, second))?
        }))
    })?,
    "mob" => |call, entity: Present| {
        let (Mob { size, age, color, .. }, love) = read(call, entity)?;
        let growth = Record::default().with("size", size).with("age", age).with("color", color);
        Datum::from(growth.with("love", love.ticks))
    },
    "setMob" => |call, entity: Present, growth: Growth| set(call, entity, growth)?,
};

/// Adds to the outcome that `act` gives the mobs that joined the world meanwhile.
fn with_children(call: &mut Call, act: impl FnOnce(&mut Call) -> Result<Datum>) -> Result<Datum> {
    let mut cursor = call.ops()?.log.cursor();
    let outcome = act(call)?;
    let Ops { world, log, .. } = call.ops()?;
    let spawned = log.read(&mut cursor).filter_map(|entry| match &entry.what {
        Logged::Change(Change::Event(event)) if event.name == "entitySpawn" => {
            event.fields.get("entity")
        }
        _ => None,
    });
    let is_mob = |entity: &&Datum| matches!(entity, Datum::Entity(id) if world.entity(*id).is_some_and(|it| it.kind.is_mob()));
    let children: Vec<_> = spawned.filter(is_mob).cloned().collect();
    let Datum::Record(fields) = outcome else { return Ok(outcome) };
    Ok(Record::clone(&fields).with("children", children).into())
}

fn read(call: &Call, entity: EntityId) -> Result<(Mob, Love)> {
    let found = call.world().mobs().and_then(|host| Some((host.mob(entity)?, host.love(entity))));
    found.ok_or_else(|| Throw::invalid_entity(entity))
}

fn set(call: &mut Call, entity: EntityId, Growth { size, age, color }: Growth) -> Result<()> {
    let (old, _) = read(call, entity)?;
    let kind = &old.info.kind;
    let pick = |what: &str, value: Option<i32>, has: &dyn Fn(u8) -> bool| {
        let known = |value| u8::try_from(value).ok().filter(|&value| has(value));
        let unknown = |value| Throw::error(format!("{} has no {what} {value}", kind.id()));
        value.map(|value| known(value).ok_or_else(|| unknown(value))).transpose()
    };
    let size = pick("size", size, &|size| kind.sizes().contains(&size))?.or(old.size);
    let color = pick("color", color, &|color| kind.has_color(color))?.or(old.color);
    let mob = Mob { size, color, age: age.unwrap_or(old.age), ..old };
    Ok(call.ops()?.set_mob(entity, mob)?)
}
