//! What is flying, counting down or open in the built-in world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Activity {
    flights: BTreeMap<EntityId, Flight>,
    countdowns: BTreeMap<Countdown, u32>,
    screens: BTreeMap<EntityId, OpenScreen>,
}

fn store<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    };
}

impl Sim {
    /// Ages flights and counts countdowns down. Time stands still for what is not loaded.
    #[inline]
    pub(super) fn advance_activity(&mut self) {
        if self.activity.flights.is_empty() && self.activity.countdowns.is_empty() {
            return;
        }
        let (Activity { flights, countdowns, .. }, entities) =
            (&mut *self.activity, &self.entities);
        for (_, flight) in flights.iter_mut().filter(|(id, _)| entities.get(**id).is_some()) {
            flight.age = flight.age.saturating_add(1);
        }
        for (countdown, left) in countdowns {
            let is_loaded = match *countdown {
                Countdown::Fuse(id) | Countdown::Chat(id) => entities.get(id).is_some(),
                Countdown::Switch(at) => self.loading.has(at),
            };
            *left = left.saturating_sub(is_loaded.into());
        }
    }

    /// Forgets all that an entity was doing.
    pub(super) fn end_activity(&mut self, id: EntityId) {
        // Each is read first, since a write under a savepoint copies all of it.
        if self.flight(id).is_some() {
            self.set_flight(id, None);
        }
        for countdown in [Countdown::Fuse(id), Countdown::Chat(id)] {
            if self.countdown(countdown).is_some() {
                self.set_countdown(countdown, None);
            }
        }
        if self.open_screen(id).is_some() {
            self.set_open_screen(id, None);
        }
    }
}

impl Mechanics for Sim {
    fn flight(&self, id: EntityId) -> Option<Flight> {
        self.activity.flights.get(&id).copied()
    }

    fn projectiles(&self) -> Vec<EntityId> {
        let all = self.activity.flights.keys().copied();
        all.filter(|&id| self.entities.get(id).is_some()).collect()
    }

    fn countdown(&self, countdown: Countdown) -> Option<u32> {
        self.activity.countdowns.get(&countdown).copied()
    }

    fn due_countdowns(&self) -> Vec<Countdown> {
        let due = self.activity.countdowns.iter().filter(|&(_, &left)| left == 0);
        due.map(|(&countdown, _)| countdown).collect()
    }

    fn open_screen(&self, player: EntityId) -> Option<OpenScreen> {
        self.activity.screens.get(&player).copied()
    }

    fn entities_to_unload(&self) -> Vec<EntityId> {
        self.misplaced(self.entities.iter(), false)
    }

    fn entities_to_load(&self) -> Vec<EntityId> {
        self.misplaced(self.unloaded.iter().map(|(&id, entity)| (id, entity)), true)
    }
}

impl MechanicsMut for Sim {
    fn set_flight(&mut self, id: EntityId, flight: Option<Flight>) {
        store(&mut self.activity.flights, id, flight);
    }

    fn set_countdown(&mut self, countdown: Countdown, ticks: Option<u32>) {
        store(&mut self.activity.countdowns, countdown, ticks);
    }

    fn set_open_screen(&mut self, player: EntityId, screen: Option<OpenScreen>) {
        store(&mut self.activity.screens, player, screen);
    }

    fn request_chunks(&mut self, request: ChunkRequest) {
        self.apply_chunk_request(request);
    }

    fn unload_entity(&mut self, id: EntityId) {
        if self.entities.get(id).is_some() {
            self.entities.reserve(id);
            self.unloaded.extend(self.entities.remove(id).map(|entity| (id, entity)));
        }
    }

    fn load_entity(&mut self, id: EntityId) {
        let Some(entity) = self.unloaded.remove(&id) else { return };
        let is_corpse = entity.health.is_some_and(|health| !health.is_alive());
        self.entities.fill(id, entity);
        self.entities.end_reservation(id);
        if is_corpse {
            self.corpses.push_front((0, id));
        }
    }
}
