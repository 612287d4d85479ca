//! Finding entities: by a query, at a block, or along a ray.

use super::filter::{Filtered, Placement};
use super::motion::view_direction;
use crate::api::members::player::basics::players;
use crate::api::members::prelude::*;
use crate::host::catalog::BlockShape;
use crate::host::{Aabb, BlockAt, DimensionId, EntityFilter, EntityId, MissingPart, Query, Vec3};
use crate::limits::MAX_RAY_LENGTH;

type Options = Option<Filtered<Placement>>;

interface! {
    #[derive(Default)]
    struct Reach as "EntityRaycastOptions" {
        ignores_blocks: Option<bool> = "ignoreBlockCollision",
        stops_at_liquid: Option<bool> = "includeLiquidBlocks",
        stops_at_passable: Option<bool> = "includePassableBlocks",
        max_distance: Option<f32> = "maxDistance",
    }
}

type RayOptions = Option<Filtered<Reach>>;

pub(crate) fn register(members: &mut Members) {
    members
        .class("World")
        .add("getAllPlayers", |call: &mut Call, (): ()| Ok(players(call)?.online()))
        .add("getPlayers", players_anywhere);
    members
        .class("Dimension")
        .add("getEntities", |call: &mut Call, dimension: DimensionId, options: Options| {
            run(call, &Query { dimension: Some(dimension), ..query(options) })
        })
        .add("getPlayers", |call: &mut Call, dimension: DimensionId, options: Options| {
            find_players(call, Query { dimension: Some(dimension), ..query(options) })
        })
        .add("getEntitiesAtBlockLocation", |call: &mut Call, dimension: DimensionId, at: Vec3| {
            let within = Some(Query::volume(at.block().corner(), Vec3::default()));
            run(call, &Query { dimension: Some(dimension), within, ..Query::default() })
        })
        .add("getEntitiesFromRay", |call: &mut Call, dimension, origin, direction, options| {
            Ray { dimension, origin, direction, looker: None }.cast(call, options)
        });
    members.class("Entity").add("matches", matches).add("getEntitiesFromViewDirection", in_view);
}

fn query(options: Options) -> Query {
    options.unwrap_or_default().into_query(Vec3::default())
}

fn require_parts(call: &Call, filter: &EntityFilter) -> Result<()> {
    filter.missing_part(call.world()).map_or(Ok(()), |part| Err(MissingPart(part).into()))
}

fn run(call: &Call, query: &Query) -> Result<Vec<EntityId>> {
    require_parts(call, &query.filter).map(|()| query.run(call.world()))
}

fn find_players(call: &Call, query: Query) -> Result<Vec<EntityId>> {
    if query.filter.names_a_type() {
        let message = "Error occurred with parsing command params: \
                       Type argument applied to player-only selector";
        return Err(Throw::new("CommandError", message));
    }
    run(call, &Query { players_only: true, ..query })
}

fn players_anywhere(call: &mut Call, (): (), options: Options) -> Result<Vec<EntityId>> {
    let Filtered(filter, place) = options.unwrap_or_default();
    let placed = [
        ("location", place.location.is_some()),
        ("maxDistance", place.max_distance.is_some()),
        ("minDistance", place.min_distance.is_some()),
        ("volume", place.volume.is_some()),
    ];
    if let Some((name, _)) = placed.into_iter().find(|&(_, is_given)| is_given) {
        let sentence = format_args!(
            "EntityQueryOptions property '{name}' is incompatible with function world.getPlayers"
        );
        return Err(Throw::invalid_value(0, sentence));
    }
    find_players(call, query(Some(Filtered(filter, place))))
}

fn matches(call: &mut Call, id: EntityId, options: Filtered<Placement>) -> Result<bool> {
    let query = options.into_query(call.entity(id)?.location);
    require_parts(call, &query.filter).map(|()| query.matches(id, call.world()))
}

fn in_view(call: &mut Call, id: EntityId, options: RayOptions) -> Result<Vec<Value>> {
    let (looker, direction) = (call.entity(id)?, view_direction(call, id)?);
    Ray { dimension: looker.dimension, origin: looker.head(), direction, looker: Some(id) }
        .cast(call, options)
}

struct Ray {
    dimension: DimensionId,
    origin: Vec3,
    direction: Vec3,
    /// A look passes over the looker, and over whatever else its eyes are inside.
    looker: Option<EntityId>,
}

impl Ray {
    /// An `EntityRaycastHit` for each entity on the ray, nearest first.
    fn cast(self, call: &Call, options: RayOptions) -> Result<Vec<Value>> {
        let Some(direction) = self.direction.unit() else { return Ok(Vec::new()) };
        let Filtered(filter, reach) = options.unwrap_or_default();
        let length = reach.max_distance.map_or(MAX_RAY_LENGTH, f64::from).min(MAX_RAY_LENGTH);
        let within = Some(Aabb::around(self.origin, length + 1.0));
        let query = Query { filter, dimension: Some(self.dimension), within, ..Query::default() };
        let hit = |id| {
            let distance = call.world().entity(id)?.hitbox().entry(self.origin, direction)?;
            let is_seen = self.looker.is_none_or(|looker| id != looker && distance > 0.0);
            (is_seen && distance <= length).then_some((distance, id))
        };
        let mut hits: Vec<_> = run(call, &query)?.into_iter().filter_map(hit).collect();
        hits.sort_by(|a, b| a.0.total_cmp(&b.0));
        if let Some(&(farthest, _)) = hits.last().filter(|_| reach.ignores_blocks != Some(true)) {
            let clear = Self { direction, ..self }.clear_length(call, &reach, farthest)?;
            hits.retain(|&(distance, _)| distance <= clear);
        }
        let describe = |(distance, id): (f64, EntityId)| {
            call.object(&[("entity", call.value(id)?), ("distance", call.value(distance as f32)?)])
        };
        hits.into_iter().map(describe).collect()
    }

    /// How far the ray gets before a block stops it, up to `length`.
    fn clear_length(&self, call: &Call, reach: &Reach, length: f64) -> Result<f64> {
        let blocks = call.world().blocks().needs("Blocks")?;
        let stops = |pos| {
            let block = blocks.block(BlockAt { dimension: self.dimension, pos });
            block.is_some_and(|block| match block.block_type().definition().shape {
                BlockShape::Air => false,
                BlockShape::Liquid => reach.stops_at_liquid == Some(true),
                BlockShape::Passable => reach.stops_at_passable == Some(true),
                BlockShape::Partial | BlockShape::Solid => true,
            })
        };
        let mut crossed =
            self.origin.crossings(self.direction).take_while(|at| at.distance < length);
        Ok(crossed.find(|at| stops(at.pos)).map_or(length, |at| at.distance))
    }
}
