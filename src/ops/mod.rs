//! The one path by which the world is written.
//!
//! An operation is a method of [`Ops`]. It checks a write, makes it through the host, and logs it as
//! a [`Change`]. Commits, API members, commands and test verbs all call these, so they cannot
//! disagree, and the log misses nothing. No guard can stop an operation: what can be vetoed is an
//! [action](crate::actions).

mod apply;
mod blocks;
pub(crate) mod drops;
mod entities;
mod entity_copies;
mod error;
mod for_hosts;
pub(crate) mod hand;
pub(crate) mod items;
pub(crate) mod labels;
mod mechanics;
mod mobs;
mod motion;
mod orientation;
mod players;
mod schedule;
mod scores;
mod screens;
mod settings;
mod storage;
mod structures;
mod switches;
mod ticking_areas;
mod time;

pub(crate) use entities::{extra_health, resists_fire};
pub(crate) use error::OpError;
pub(crate) use motion::{Facing, Teleport, can_ride, free_seats, require_in_reach};
pub(crate) use orientation::Orientation;
pub(crate) use screens::{HUD_ELEMENTS, WHOLE_HUD};
pub(crate) use structures::{Placement, StructureParts};

use crate::host::{Change, MissingPart, Needs};
pub(crate) use crate::pipeline::Ops;

/// The writing half of an opt-in part of the host.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Behaviours,
    Blocks,
    Effects,
    Equipment,
    Inventories,
    Lifecycle,
    Motion,
    Players,
    Settings,
    States,
    Storage,
}

impl Ops<'_> {
    /// Checks for a part before work that would otherwise fail half way, or seem to have no effect.
    pub fn require(&mut self, part: Part) -> Result<(), MissingPart> {
        let world = &mut *self.world;
        match part {
            Part::Behaviours => world.behaviours_mut().map(drop).needs("BehavioursMut"),
            Part::Blocks => world.blocks_mut().map(drop).needs("BlocksMut"),
            Part::Effects => world.effects_mut().map(drop).needs("EffectsMut"),
            Part::Equipment => world.equipment_mut().map(drop).needs("EquipmentMut"),
            Part::Inventories => world.inventories_mut().map(drop).needs("InventoriesMut"),
            Part::Lifecycle => world.lifecycle().map(drop).needs("Lifecycle"),
            Part::Motion => world.motion_mut().map(drop).needs("MotionMut"),
            Part::Players => world.players_mut().map(drop).needs("PlayersMut"),
            Part::Settings => world.settings_mut().map(drop).needs("SettingsMut"),
            Part::States => world.states_mut().map(drop).needs("StatesMut"),
            Part::Storage => world.storage().map(drop).needs("Storage"),
        }
    }

    /// Makes a change and logs it.
    fn write(&mut self, change: Change) -> Result<(), MissingPart> {
        apply::store(&change, self.world)?;
        self.log.record_write(|| change);
        Ok(())
    }
}
