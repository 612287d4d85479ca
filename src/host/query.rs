//! Searches for entities: what `getEntities` and a selector both come down to.

use super::{Aabb, DimensionId, EntityFilter, EntityId, EntityInfo, Vec3, World};

/// Which of the matches a [`Query`] keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Keep {
    /// In the host's order.
    #[default]
    All,
    /// At most this many, nearest first.
    Nearest(usize),
    /// At most this many, farthest first.
    Farthest(usize),
}

/// A search. The default finds every entity of every dimension.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub filter: EntityFilter,
    pub players_only: bool,
    /// `None` searches them all.
    pub dimension: Option<DimensionId>,
    /// Distances run from here to an entity's feet.
    pub origin: Vec3,
    pub min_distance: Option<f64>,
    pub max_distance: Option<f64>,
    /// A box that an entity's hitbox must reach into.
    pub within: Option<Aabb>,
    pub keep: Keep,
}

impl Query {
    /// The box that `volume`, or a selector's `dx`, `dy` and `dz`, mean: it spans from `origin` by
    /// `offset`, which may be negative, and takes in one more block along each axis.
    pub fn volume(origin: Vec3, offset: Vec3) -> Aabb {
        Aabb {
            min: origin + offset.map(|part| part.min(0.0)),
            max: origin + offset.map(|part| part.max(0.0) + 1.0),
        }
    }

    /// The entities that match. Ties in distance keep the host's order.
    pub fn run(&self, world: &dyn World) -> Vec<EntityId> {
        self.run_counting(world).0
    }

    /// The same, and how many entities were looked at.
    pub fn run_counting(&self, world: &dyn World) -> (Vec<EntityId>, usize) {
        let (mut found, mut looked_at) = (Vec::new(), 0);
        self.candidates(world, &mut |id| {
            looked_at += 1;
            if let Some(distance) = self.distance_squared(world, id) {
                found.push((distance, found.len(), id));
            }
        });
        let (count, sign) = match self.keep {
            Keep::All => return (found.into_iter().map(|(.., id)| id).collect(), looked_at),
            Keep::Nearest(count) => (count, 1.0),
            Keep::Farthest(count) => (count, -1.0),
        };
        let order = |a: &(f64, usize, _), b: &(f64, usize, _)| {
            (sign * a.0).total_cmp(&(sign * b.0)).then(a.1.cmp(&b.1))
        };
        if count < found.len() {
            found.select_nth_unstable_by(count, order);
            found.truncate(count);
        }
        found.sort_unstable_by(order);
        (found.into_iter().map(|(.., id)| id).collect(), looked_at)
    }

    /// Whether one entity would be found, were all matches kept.
    pub fn matches(&self, id: EntityId, world: &dyn World) -> bool {
        self.distance_squared(world, id).is_some()
    }

    fn candidates(&self, world: &dyn World, visit: &mut dyn FnMut(EntityId)) {
        if let Some(players) = world.players().filter(|_| self.players_only) {
            return players.online().into_iter().for_each(visit);
        }
        let near = self.within.or(self.max_distance.map(|reach| Aabb::around(self.origin, reach)));
        match self.dimension {
            Some(dimension) => world.entities(dimension, near, visit),
            None => DimensionId::all(world).for_each(|(id, _)| world.entities(id, near, visit)),
        }
    }

    /// `None` if the entity does not match.
    #[inline]
    fn distance_squared(&self, world: &dyn World, id: EntityId) -> Option<f64> {
        // Read where the host wrote it, since a move straight after that stalls the processor.
        let Some(entity) = &world.entity(id) else { return None };
        let offset = entity.location - self.origin;
        let squared = offset.dot(offset);
        let is_match = self.max_distance.is_none_or(|max| squared <= max * max.abs())
            && self.min_distance.is_none_or(|min| squared >= min * min.abs())
            && self.is_in_scope(entity)
            && self.filter.admits(world, id, entity);
        is_match.then_some(squared)
    }

    #[inline]
    fn is_in_scope(&self, entity: &EntityInfo) -> bool {
        self.dimension.is_none_or(|dimension| dimension == entity.dimension)
            && (!self.players_only || entity.kind.is_player())
            && self.within.is_none_or(|volume| volume.overlaps(entity.hitbox()))
    }
}
