//! A host under test, and what cases can ask it to do.

use serde::Deserialize;

use crate::actions::{AddEffect, BreakBlock, Explosion, Hurt, Spawn};
use crate::host::catalog::{Catalog, EffectType};
use crate::host::*;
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

    /// Has a player break a block as the server does.
    fn break_block(&mut self, bridge: &mut Bridge, mining: BreakBlock) {
        bridge.perform(self, mining);
    }

    /// Adds a mob as the server's own spawners do.
    fn spawn_mob(&mut self, bridge: &mut Bridge, mob: EntityInfo) {
        if let Some(entity) = self.lifecycle().and_then(|lifecycle| lifecycle.spawn(mob)) {
            bridge.perform(self, Spawn::new(entity));
        }
    }

    /// Saves the world as the server does when it stops, and becomes the world that is read back with
    /// the types of `catalog`. The bridge has been shut down, and a new one comes next.
    ///
    /// # Errors
    /// The world could not be saved or read. By default the cases that restart are skipped.
    fn restart(&mut self, catalog: &Catalog) -> Result<(), Error> {
        let _ = catalog;
        Err(MissingPart("Host::restart").into())
    }
}

impl Host for Sim {
    fn restart(&mut self, catalog: &Catalog) -> Result<(), Error> {
        Self::from_bytes(&self.to_bytes()?, catalog).map(|restored| *self = restored)
    }
}

/// An action that is to begin in the host, not in a script.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum Request {
    Hurt { entity: String, amount: f32 },
    AddEffect { entity: String, effect: String, duration: u32 },
    Explode { x: f64, y: f64, z: f64, radius: f32 },
    BreakBlock(BlockPos),
    Spawn { kind: String, location: Vec3 },
    Restart {},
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
            Self::BreakBlock(pos) => {
                let (dimension, players) =
                    (DimensionId::OVERWORLD, host.players_mut().needs("PlayersMut")?);
                let player = players.join(PlayerInfo::new("Miner"), dimension, pos.center());
                let block = BlockAt { dimension, pos };
                host.break_block(bridge, BreakBlock::new(player.needs("PlayersMut::join")?, block));
            }
            Self::Spawn { kind, location } => {
                let kind =
                    bridge.catalog().entity(&kind).ok_or_else(|| malformed("no such entity"))?;
                host.spawn_mob(
                    bridge,
                    EntityInfo { kind, dimension: DimensionId::OVERWORLD, location },
                );
            }
            // The runner ends the session.
            Self::Restart {} => {}
        }
        Ok(())
    }
}

fn malformed(why: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Input, format!("a `{REQUEST}` event is malformed: {why}"))
}
