//! The filter tests that ask where an entity is, and what time it is there.

use super::Scene;
use crate::host::catalog::{EffectType, bare};
use crate::host::{
    BlockAt, Clock, DimensionId, EntityId, EntityInfo, EquipmentSlot, Flag, Link, Vec3, Weather,
    World,
};

/// The overworld's time at which `clock_time` is 0.
const NOON: i32 = 6_000;

/// A filter's subject.
pub(crate) struct Place<'a> {
    pub scene: &'a Scene<'a>,
    pub id: EntityId,
    pub body: EntityInfo,
}

/// Reads a number; `None` if there is none, in which case the test fails.
pub(crate) type Gauge = fn(&Place<'_>) -> Option<f64>;

fn truth(holds: bool) -> Option<f64> {
    Some(holds.into())
}

/// A test whose value is true or false.
pub(super) fn condition(test: &str) -> Option<Gauge> {
    Some(match test {
        "in_water" => |place| truth(place.is_in_water()),
        "in_water_or_rain" | "in_contact_with_water" => {
            |place| truth(place.is_in_water() || place.is_in_rain())
        }
        "is_underwater" => |place| truth(place.is_water(place.body.head())),
        "in_lava" => |place| truth(place.is_in(|id| matches!(bare(id), "lava" | "flowing_lava"))),
        "on_hot_block" => |place| {
            let below = place.at(place.body.location - Vec3::new(0.0, 0.5, 0.0));
            truth(place.world().blocks()?.block(below)?.block_type().id() == "minecraft:magma")
        },
        "in_nether" => |place| truth(place.body.dimension == DimensionId::NETHER),
        "in_overworld" => |place| truth(place.body.dimension == DimensionId::OVERWORLD),
        "is_underground" => |place| truth(!place.sees_sky()),
        "is_in_village" => |place| {
            let around = place.world().blocks()?.generated_structures(place.feet())?;
            truth(around.iter().any(|id| id.contains("village")))
        },
        "is_daytime" => |place| truth(place.scene.definitions.is_daytime(place.world())),
        "has_ranged_weapon" => {
            |place| {
                let held = place.world().equipment()?.item(place.id, EquipmentSlot::Mainhand);
                truth(held.is_some_and(|it| {
                    matches!(bare(&it.kind.id()), "bow" | "crossbow" | "trident")
                }))
            }
        }
        "is_moving" => |place| truth(place.world().motion()?.velocity(place.id).length() > 0.0),
        "is_visible" => |place| {
            truth(place.world().effects()?.effect(place.id, EffectType::INVISIBILITY).is_none())
        },
        "is_persistent" => |place| {
            let is_named = place.world().tags().is_some_and(|it| !it.name_tag(place.id).is_empty());
            truth(is_named || place.body.kind.component("minecraft:persistent").is_some())
        },
        "taking_fire_damage" => {
            |place| truth(place.scene.hit.is_some_and(|(_, hit)| hit.cause.is_fire()))
        }
        _ => return None,
    })
}

/// A test that compares a number.
pub(super) fn measure(test: &str) -> Option<Gauge> {
    Some(match test {
        "hourly_clock_time" => |place| Some(place.time()?.rem_euclid(Clock::DAY).into()),
        "clock_time" => |place| {
            let since_noon = (place.time()?.rem_euclid(Clock::DAY) - NOON).rem_euclid(Clock::DAY);
            Some(f64::from(since_noon) / f64::from(Clock::DAY))
        },
        "moon_phase" => |place| place.moon_phase(),
        "moon_intensity" => |place| Some((place.moon_phase()? - 4.0).abs() / 4.0),
        "is_altitude" => |place| Some(place.body.location.y.floor()),
        "y_rotation" => |place| Some(place.world().motion()?.rotation(place.id).yaw.into()),
        "light_level" => |place| place.light(),
        "is_brightness" => |place| place.light().map(|level| level / (60.0 - 3.0 * level)),
        "rider_count" => |place| Some(place.world().states()?.riders(place.id).len() as f64),
        "owner_distance" => |place| place.distance_along(Link::Owner),
        "target_distance" => |place| place.distance_along(Link::Target),
        "distance_to_nearest_player" => |place| {
            let players = place.world().players()?.online().into_iter();
            Some(players.filter_map(|id| place.distance_to(id)).fold(f64::INFINITY, f64::min))
        },
        _ => return None,
    })
}

/// The test for one value of `weather`.
pub(super) fn weather(value: &str) -> Option<Gauge> {
    Some(match value {
        "clear" => |place| truth(place.weather()? == Weather::Clear),
        "precipitation" | "rain" => |place| truth(place.weather()? != Weather::Clear),
        "thunderstorm" => |place| truth(place.weather()? == Weather::Thunder),
        _ => return None,
    })
}

impl Place<'_> {
    fn world(&self) -> &dyn World {
        self.scene.world
    }

    fn at(&self, point: Vec3) -> BlockAt {
        BlockAt { dimension: self.body.dimension, pos: point.block() }
    }

    fn feet(&self) -> BlockAt {
        self.at(self.body.location)
    }

    /// Whether its feet or its head are in a block whose id `is_meant`.
    pub fn is_in(&self, is_meant: impl Fn(&str) -> bool) -> bool {
        let block = |point| self.world().blocks()?.block(self.at(point));
        let mut blocks = [self.body.location, self.body.head()].into_iter().filter_map(block);
        blocks.any(|block| is_meant(&block.block_type().definition().id))
    }

    fn is_water(&self, point: Vec3) -> bool {
        let (at, Some(blocks)) = (self.at(point), self.world().blocks()) else { return false };
        blocks.block(at).is_some_and(|block| {
            matches!(bare(&block.block_type().id()), "water" | "flowing_water")
                || blocks.is_waterlogged(at) == Some(true)
        })
    }

    fn is_in_water(&self) -> bool {
        self.world().states().is_some_and(|states| states.flag(self.id, Flag::InWater))
            || self.is_water(self.body.location)
    }

    fn is_in_rain(&self) -> bool {
        self.body.dimension == DimensionId::OVERWORLD
            && self.weather().is_some_and(|weather| weather != Weather::Clear)
            && self.sees_sky()
    }

    fn sees_sky(&self) -> bool {
        self.scene.definitions.sees_sky(self.world(), self.at(self.body.head()))
    }

    fn weather(&self) -> Option<Weather> {
        Some(self.world().settings()?.weather(self.body.dimension))
    }

    fn time(&self) -> Option<i32> {
        Some(self.world().clocks()?.clock(Clock::OVERWORLD)?.time)
    }

    fn moon_phase(&self) -> Option<f64> {
        Some(self.time()?.div_euclid(Clock::DAY).rem_euclid(8).into())
    }

    fn light(&self) -> Option<f64> {
        Some(self.scene.definitions.light(self.world(), self.feet())?.total.into())
    }

    fn distance_along(&self, link: Link) -> Option<f64> {
        self.distance_to(self.world().states()?.link(self.id, link)?)
    }

    fn distance_to(&self, other: EntityId) -> Option<f64> {
        let other = self.world().entity(other).filter(|it| it.dimension == self.body.dimension)?;
        Some((other.location - self.body.location).length())
    }
}
