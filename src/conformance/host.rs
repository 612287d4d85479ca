//! A host under test, and what cases can ask it to do.

use serde::Deserialize;

use crate::actions::{AddEffect, Explosion, Hurt};
use crate::host::catalog::EffectType;
use crate::host::{Change, DamageCause, DimensionId, Effect, EntityId, Vec3, WorldMut};
use crate::pipeline::{Entry, Logged};
use crate::{Bridge, Error, ErrorKind, Sim};

/// The id of the script event by which a case makes a [`Request`].
const REQUEST: &str = "conformance:host";

/// A world, with the code by which its server drives a bridge.
///
/// `impl Host for MyWorld {}` is enough for a host that hands over whole actions. One that calls the
/// [stages](crate::pipeline::Stages) itself points these methods at that code, which the cases of the
/// topic `host` then check.
pub trait Host: WorldMut + Sized {
    /// Adds the host's own guards, compute and actions to a new bridge.
    fn prepare(&mut self, bridge: &mut Bridge) {
        let _ = bridge;
    }

    /// Runs one tick of the server.
    fn tick(&mut self, bridge: &mut Bridge) {
        bridge.tick(self);
    }

    /// Deals damage as the server does.
    fn hurt(&mut self, bridge: &mut Bridge, hurt: Hurt) {
        bridge.perform(self, hurt);
    }

    /// Gives an effect as the server does.
    fn add_effect(&mut self, bridge: &mut Bridge, add: AddEffect) {
        bridge.perform(self, add);
    }

    /// Sets off an explosion as the server does.
    fn explode(&mut self, bridge: &mut Bridge, explosion: Explosion) {
        bridge.perform(self, explosion);
    }
}

impl Host for Sim {}

/// An action that is to begin in the host, not in a script.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum Request {
    Hurt { entity: String, amount: f32 },
    AddEffect { entity: String, effect: String, duration: u32 },
    Explode { x: f64, y: f64, z: f64, radius: f32 },
}

impl Request {
    pub fn logged_in(entry: &Entry) -> Option<Result<Self, Error>> {
        let Logged::Change(Change::Event(event)) = &entry.what else { return None };
        let text = |field| Some(event.fields.get(field)?.plain_text());
        if event.name != "scriptEventReceive" || text("id")? != REQUEST {
            return None;
        }
        Some(serde_json::from_str(&text("message")?).map_err(malformed))
    }

    pub fn perform(self, host: &mut impl Host, bridge: &mut Bridge) -> Result<(), Error> {
        let id = |entity: String| {
            entity.parse().map(|id: i64| EntityId(id.cast_unsigned())).map_err(malformed)
        };
        match self {
            Self::Hurt { entity, amount } => {
                host.hurt(bridge, Hurt::new(id(entity)?, amount, DamageCause::Contact));
            }
            Self::AddEffect { entity, effect, duration } => {
                let kind =
                    EffectType::vanilla(&effect).ok_or_else(|| malformed("no such effect"))?;
                let effect = Effect { kind, amplifier: 0, duration, show_particles: true };
                host.add_effect(bridge, AddEffect { target: id(entity)?, effect });
            }
            Self::Explode { x, y, z, radius } => {
                let center = Vec3::new(x, y, z);
                host.explode(bridge, Explosion::new(DimensionId::OVERWORLD, center, radius));
            }
        }
        Ok(())
    }
}

fn malformed(why: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Input, format!("a `{REQUEST}` event is malformed: {why}"))
}
