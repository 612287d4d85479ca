//! `spreadplayers`.

use super::position::Coordinate;
use super::prelude::*;
use crate::host::{BlockAt, BlockPos, DimensionId, Vec3};
use crate::ops::Teleport;

/// How many places are drawn for one entity before the command fails.
const TRIES: usize = 256;

/// `spreadplayers x z spreadDistance maxRange victims [maxHeight]`.
pub(super) fn spread_players(reader: &mut CommandReader) -> Result<Run> {
    let (x, z) = (reader.horizontal()?, reader.horizontal()?);
    let (apart, range, targets) = (reader.float()?, reader.float()?, reader.selector()?);
    let ceiling = reader.optional(CommandReader::coordinate)?;
    let center = Position::World([x, ceiling.unwrap_or(Coordinate::SAME), z]);
    runs(move |shell, source| {
        if apart < 0.0 || range < apart + 1.0 {
            return Ok(0);
        }
        let (center, dimension) = (center.resolve(source), source.dimension);
        let ceiling = ceiling.map_or(i32::MAX, |_| center.block().y);
        let mut places: Vec<(EntityId, Vec3)> = Vec::new();
        for id in shell.select(&targets, source)? {
            let Some(entity) = shell.world().entity(id) else { continue };
            let mut found = None;
            for _ in 0..TRIES {
                shell.spend(Shell::WRITE_STEPS + places.len())?;
                let [dx, dz] = [(); 2].map(|()| (2.0 * shell.random().next_double() - 1.0) * range);
                let column = Vec3::new(center.x + dx, entity.location.y, center.z + dz).block();
                let middle = column.center();
                let is_apart = |(_, other): &(_, Vec3)| {
                    (other.x - middle.x).hypot(other.z - middle.z) >= apart
                };
                if places.iter().all(is_apart) {
                    found =
                        landing(shell, dimension, column, ceiling)?.map(|y| Vec3 { y, ..middle });
                }
                if found.is_some() {
                    break;
                }
            }
            let Some(place) = found else { return Ok(0) };
            places.push((id, place));
        }
        shell.each(places, |shell, (id, location)| {
            let to = Teleport {
                dimension,
                location,
                facing: None,
                checks_for_blocks: false,
                keeps_velocity: false,
            };
            changed(shell.ops().teleport(id, to))
        })
    })
}

/// The height at which to stand in a column; `None` if its top is a liquid or a fire. A column with
/// no ground, or one that is not loaded, leaves the entity at the height of `column`.
fn landing(
    shell: &Shell,
    dimension: DimensionId,
    column: BlockPos,
    ceiling: i32,
) -> Result<Option<f64>> {
    let blocks = shell.world().blocks().needs("Blocks")?;
    let heights = shell.world().dimension(dimension).map_or_default(|it| it.heights);
    let mut has_room = true;
    for y in (heights.start..heights.end.min(ceiling.saturating_add(1))).rev() {
        let Some(block) = blocks.block(BlockAt { dimension, pos: BlockPos { y, ..column } }) else {
            break;
        };
        let kind = block.block_type();
        if kind.is_liquid() || kind.id().ends_with("fire") {
            return Ok(None);
        }
        if kind.has_collision() && has_room && y < ceiling {
            return Ok(Some((y + 1).into()));
        }
        has_room = !kind.has_collision();
    }
    Ok(Some(column.y.min(ceiling).into()))
}
