//! `tickingarea`.

use super::prelude::*;
use crate::state::{AreaOwner, ChunkArea, TickingArea, chunk_of};

/// The largest radius of a circle, in chunks; the game's own bound.
const MAX_RADIUS: i32 = 4;

/// The areas that a command means, among those of its source's dimension.
enum Meant {
    All,
    Named(Name),
    At(Position),
}

impl Meant {
    fn read(reader: &mut CommandReader) -> Result<Self> {
        match reader.attempt(CommandReader::position) {
            Some(position) => Ok(Self::At(position)),
            None => reader.text().map(Self::Named),
        }
    }

    fn includes(
        &self,
        TickingArea { name, area, .. }: &TickingArea,
        source: &CommandSource,
    ) -> bool {
        area.dimension == source.dimension
            && match self {
                Self::All => true,
                Self::Named(wanted) => wanted == name,
                Self::At(position) => area.chunks.contains(chunk_of(position.block(source).pos)),
            }
    }
}

pub(super) fn ticking_area(reader: &mut CommandReader) -> Result<Run> {
    reader.choice::<fn(&mut CommandReader) -> Result<Run>>(&[
        ("add", add),
        ("list", list),
        ("preload", preload),
        ("remove", |reader| remove(Meant::read(reader)?)),
        ("remove_all", |_| remove(Meant::All)),
    ])?(reader)
}

/// A circle keeps the square of chunks around it loaded.
fn add(reader: &mut CommandReader) -> Result<Run> {
    let (corners, radius) = match reader.keyword("circle") {
        true => ([reader.position()?; 2], reader.int()?),
        false => ([reader.position()?, reader.position()?], 0),
    };
    let name = reader.optional(CommandReader::text)?;
    reader.optional(CommandReader::boolean)?;
    runs(move |shell, source| {
        if !(0..=MAX_RADIUS).contains(&radius) {
            return Ok(0);
        }
        let ([from, to], reach) = (corners.map(|corner| corner.block(source).pos), radius * 16);
        let (from, to) = (from.offset(-reach, 0, -reach), to.offset(reach, 0, reach));
        let area = ChunkArea::between(source.dimension, from, to);
        let name = name.clone().unwrap_or_else(|| unused_name(shell));
        let added =
            shell.ops().add_ticking_area(TickingArea { owner: AreaOwner::Commands, name, area });
        changed(added).map(u32::from)
    })
}

fn unused_name(shell: &Shell) -> Name {
    let areas = &shell.state().ticking_areas;
    let mut names = (0..).map(|number: u32| Name::from(format!("Area{number}")));
    names.find(|name| areas.find(&AreaOwner::Commands, name).is_none()).unwrap_or_default()
}

fn remove(meant: Meant) -> Result<Run> {
    runs(move |shell, source| {
        let is_meant = |area: &TickingArea| meant.includes(area, source);
        Ok(shell.ops().remove_ticking_areas(&AreaOwner::Commands, is_meant).into())
    })
}

fn list(reader: &mut CommandReader) -> Result<Run> {
    let is_everywhere = reader.keyword("all-dimensions");
    any(move |area, source| is_everywhere || Meant::All.includes(area, source))
}

/// Preloading only decides which chunks a starting server loads first, so nothing is kept of it.
fn preload(reader: &mut CommandReader) -> Result<Run> {
    let meant = Meant::read(reader)?;
    reader.optional(CommandReader::boolean)?;
    any(move |area, source| meant.includes(area, source))
}

/// A command that succeeds if `is_meant` picks an area.
fn any(is_meant: impl Fn(&TickingArea, &CommandSource) -> bool + 'static) -> Result<Run> {
    runs(move |shell, source| {
        let mut areas = shell.state().ticking_areas.of(&AreaOwner::Commands);
        Ok(areas.any(|area| is_meant(area, source)).into())
    })
}
