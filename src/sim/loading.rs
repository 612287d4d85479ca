//! Which chunks are loaded.
//!
//! Each reason to load or unload an area is a ticket. Where tickets overlap, the newest one decides.

use serde::{Deserialize, Serialize};

use super::Sim;
use super::entities::Entity;
use crate::host::*;
use crate::state::{ChunkArea, chunk_of};

/// How many blocks from the origin of each dimension stay loaded.
const ORIGIN_REACH: i32 = 128;
/// How many chunks around a player are loaded: the default simulation distance of a server.
const PLAYER_REACH: i32 = 4;
/// How long chunks take to load after a far teleport, and to unload behind a player.
const PLAYER_TICKS: u8 = 5;
/// How long the chunks of a new ticking area take to load.
const TICKING_AREA_TICKS: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Loading {
    /// Whether a place with no ticket is loaded only near the origin.
    is_on_demand: bool,
    /// Whether any ticket unloads.
    has_gaps: bool,
    /// Oldest first.
    tickets: Vec<Ticket>,
    /// Whether any ticket has yet to start or end.
    is_changing: bool,
    /// For how many more ticks an entity may be on the wrong side of what is loaded.
    unsettled_ticks: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Ticket {
    area: ChunkArea,
    reason: Reason,
    starts_in: u8,
    ends_in: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Reason {
    Kept,
    Unloaded,
    TickingArea,
    Player(EntityId),
}

impl Ticket {
    fn covers(&self, at: BlockAt) -> bool {
        self.area.dimension == at.dimension && self.area.chunks.contains(chunk_of(at.pos))
    }
}

fn place_of(entity: &EntityInfo) -> BlockAt {
    BlockAt { dimension: entity.dimension, pos: entity.location.block() }
}

impl Loading {
    #[inline]
    fn is_whole(&self) -> bool {
        !self.is_on_demand && !self.has_gaps
    }

    /// Whether the chunk of a block is loaded.
    #[inline]
    pub fn has(&self, at: BlockAt) -> bool {
        self.is_whole() || self.search(at)
    }

    fn search(&self, at: BlockAt) -> bool {
        let is_near = |part: i32| (part >> 4).abs() <= ORIGIN_REACH >> 4;
        let by_default = !self.is_on_demand || is_near(at.pos.x) && is_near(at.pos.z);
        if by_default && !self.has_gaps {
            return true;
        }
        let newest = self.tickets.iter().rfind(|it| it.starts_in == 0 && it.covers(at));
        newest.map_or(by_default, |ticket| ticket.reason != Reason::Unloaded)
    }

    fn add(&mut self, area: ChunkArea, reason: Reason, starts_in: u8) {
        self.tickets.push(Ticket { area, reason, starts_in, ends_in: None });
        self.note_change();
    }

    fn note_change(&mut self) {
        self.has_gaps = self.tickets.iter().any(|ticket| ticket.reason == Reason::Unloaded);
        self.is_changing = self.tickets.iter().any(|it| it.starts_in > 0 || it.ends_in.is_some());
        self.unsettle();
    }

    /// Has the entities looked at now, and again in the next tick.
    fn unsettle(&mut self) {
        self.unsettled_ticks = 2;
    }

    /// Loads or unloads an area, in place of the earlier requests that lie wholly inside it.
    fn request(&mut self, area: ChunkArea, reason: Reason) {
        self.tickets.retain(|old| {
            !matches!(old.reason, Reason::Kept | Reason::Unloaded)
                || old.area.dimension != area.dimension
                || old.area.chunks.union(area.chunks) != area.chunks
        });
        self.add(area, reason, 0);
    }

    pub fn keep_ticking(&mut self, area: ChunkArea, keep: bool) {
        if keep {
            return self.add(area, Reason::TickingArea, TICKING_AREA_TICKS);
        }
        let is_meant = |it: &Ticket| it.reason == Reason::TickingArea && it.area == area;
        if let Some(index) = self.tickets.iter().rposition(is_meant) {
            self.tickets.remove(index);
            self.note_change();
        }
    }

    /// Moves a player's ticket to where they are. With `None` they have left.
    fn follow(&mut self, player: EntityId, to: Option<BlockAt>, at_once: bool) {
        let reason = Reason::Player(player);
        let current = self.tickets.iter().rfind(|it| it.reason == reason && it.ends_in.is_none());
        let current = current.copied();
        let new = to.map(|at| {
            let reach = PLAYER_REACH << 4;
            let corners = [-reach, reach].map(|by| at.pos.offset(by, 0, by));
            let starts_in = match current {
                _ if at_once || self.has(at) => 0,
                Some(old) if old.starts_in > 0 && old.covers(at) => old.starts_in,
                _ => PLAYER_TICKS,
            };
            let area = ChunkArea::between(at.dimension, corners[0], corners[1]);
            Ticket { area, reason, starts_in, ends_in: None }
        });
        if new == current && !at_once {
            return;
        }
        if new.is_none() && at_once {
            self.tickets.retain(|ticket| ticket.reason != reason);
            return self.note_change();
        }
        // Only the last area that did load stays for a while, so a player never has more than two.
        let left_behind = current.filter(|old| old.starts_in == 0);
        self.tickets.retain_mut(|ticket| {
            if Some(*ticket) == left_behind {
                ticket.ends_in = Some(PLAYER_TICKS);
                return true;
            }
            ticket.reason != reason || ticket.ends_in.is_some() && left_behind.is_none()
        });
        self.tickets.extend(new);
        self.note_change();
    }

    fn advance(&mut self) {
        self.unsettled_ticks = self.unsettled_ticks.saturating_sub(1);
        if self.is_changing {
            self.tickets.retain_mut(|ticket| {
                ticket.starts_in = ticket.starts_in.saturating_sub(1);
                ticket.ends_in = ticket.ends_in.map(|left| left.saturating_sub(1));
                ticket.ends_in != Some(0)
            });
            self.note_change();
        }
    }
}

impl Sim {
    /// Makes chunks load and unload, as they do in tests. The 128 blocks around the origin of each
    /// dimension stay loaded. Elsewhere, only players and ticking areas load chunks.
    ///
    /// ```
    /// # use beforehand::{Sim, host::*};
    /// let world = Sim::new(0).with_chunk_loading();
    /// let far = BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(5000, 64, 0) };
    /// assert_eq!(world.block(far), None);
    /// ```
    #[must_use]
    pub fn with_chunk_loading(mut self) -> Self {
        self.loading.is_on_demand = true;
        self.loading.unsettle();
        for player in self.online() {
            self.apply_chunk_request(ChunkRequest::LoadAround(player));
        }
        self
    }

    #[inline]
    pub(super) fn advance_loading(&mut self) {
        // A ticket that is changing keeps this above 0.
        if self.loading.unsettled_ticks > 0 {
            self.loading.advance();
        }
    }

    pub(super) fn apply_chunk_request(&mut self, request: ChunkRequest) {
        let area =
            |dimension, blocks: BlockBox| ChunkArea::between(dimension, blocks.min, blocks.max);
        match request {
            ChunkRequest::LoadAll => {
                let loading = &mut *self.loading;
                loading.is_on_demand = false;
                loading.tickets.retain(|ticket| ticket.reason == Reason::TickingArea);
                loading.note_change();
            }
            ChunkRequest::Load(dimension, blocks) => {
                self.loading.request(area(dimension, blocks), Reason::Kept);
            }
            ChunkRequest::Unload(dimension, blocks) => {
                self.loading.request(area(dimension, blocks), Reason::Unloaded);
            }
            ChunkRequest::LoadAround(player) => self.follow_player(player, true),
        }
    }

    pub(super) fn follow_player(&mut self, player: EntityId, at_once: bool) {
        if !self.loading.is_whole() {
            let place = self.entities.get(player).map(|entity| place_of(&entity.info));
            self.loading.follow(player, place, at_once);
        }
    }

    /// Takes note of an entity that has come to a new place.
    #[inline]
    pub(super) fn note_arrival(&mut self, id: EntityId) {
        if self.loading.is_whole() {
            return;
        }
        match self.entities.get(id) {
            Some(entity) if entity.player.is_some() => self.follow_player(id, false),
            Some(entity) if !self.loading.has(place_of(&entity.info)) => self.loading.unsettle(),
            _ => {}
        }
    }

    /// Those of `entities`, players aside, whose chunks are loaded or are not.
    pub(super) fn misplaced<'a>(
        &self,
        entities: impl Iterator<Item = (EntityId, &'a Entity)>,
        is_loaded: bool,
    ) -> Vec<EntityId> {
        if self.loading.unsettled_ticks == 0 {
            return Vec::new();
        }
        let is_meant = |entity: &Entity| {
            entity.player.is_none() && self.loading.has(place_of(&entity.info)) == is_loaded
        };
        entities.filter(|(_, entity)| is_meant(entity)).map(|(id, _)| id).collect()
    }
}
