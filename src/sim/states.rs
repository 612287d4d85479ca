//! The flags, fire, attributes and links of an entity.

use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    /// One bit for each [`Flag`].
    flags: u32,
    /// The tick at which its fire goes out.
    burns_until: u64,
    /// Those that have been written.
    attributes: Vec<(Attribute, f32)>,
    links: Vec<(Link, EntityId)>,
    /// Some may have left the world.
    riders: Vec<EntityId>,
}

impl State {
    pub fn clear_flags(&mut self) {
        self.flags = 0;
    }

    pub fn set_flag(&mut self, flag: Flag, on: bool) {
        self.flags = self.flags & !(1 << flag as u32) | u32::from(on) << flag as u32;
    }
}

impl States for Sim {
    fn flag(&self, id: EntityId, flag: Flag) -> bool {
        self.entities.get(id).is_some_and(|entity| entity.state.flags >> flag as u32 & 1 == 1)
    }

    fn fire_ticks(&self, id: EntityId) -> u32 {
        let end = self.entities.get(id).map_or(0, |entity| entity.state.burns_until);
        end.saturating_sub(self.tick) as u32
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> Option<Gauge> {
        let entity = self.entities.get(id)?;
        let gauge = attribute.gauge_of(&entity.info.kind)?;
        let written = entity.state.attributes.iter().find(|(own, _)| *own == attribute);
        Some(written.map_or(gauge, |&(_, current)| Gauge { current, ..gauge }))
    }

    fn link(&self, id: EntityId, link: Link) -> Option<EntityId> {
        let links = &self.entities.get(id)?.state.links;
        links.iter().find(|(own, _)| *own == link).map(|&(_, other)| other)
    }

    fn riders(&self, id: EntityId) -> Vec<EntityId> {
        let riders = self.entities.get(id).map_or(&[][..], |entity| &entity.state.riders);
        riders.iter().copied().filter(|&rider| self.entities.get(rider).is_some()).collect()
    }
}

impl StatesMut for Sim {
    fn set_flag(&mut self, id: EntityId, flag: Flag, on: bool) {
        self.edit(id, |entity| entity.state.set_flag(flag, on));
    }

    fn set_fire_ticks(&mut self, id: EntityId, ticks: u32) {
        let end = self.tick + u64::from(ticks);
        self.edit(id, |entity| entity.state.burns_until = end);
    }

    fn set_attribute(&mut self, id: EntityId, attribute: Attribute, value: f32) {
        self.edit(id, |entity| {
            entity.state.attributes.retain(|(own, _)| *own != attribute);
            entity.state.attributes.push((attribute, value));
        });
    }

    fn set_link(&mut self, id: EntityId, link: Link, to: Option<EntityId>) {
        if link == Link::Vehicle {
            if let Some(old) = self.link(id, link) {
                self.edit(old, |vehicle| vehicle.state.riders.retain(|&rider| rider != id));
            }
            if let Some(new) = to {
                let mut riders = self.riders(new);
                riders.push(id);
                self.edit(new, |vehicle| vehicle.state.riders = riders);
            }
        }
        self.edit(id, |entity| {
            entity.state.links.retain(|(own, _)| *own != link);
            entity.state.links.extend(to.map(|other| (link, other)));
        });
    }
}
