//! `tp`.

use super::position::Angles;
use super::prelude::*;
use crate::actions::writes;
use crate::host::{EntityInfo, Rotation, Vec3};
use crate::limits::MAX_COORDINATE;

pub(super) enum Destination {
    At(Position),
    Of(Box<Selector>),
}

pub(super) enum Turn {
    To(Angles),
    Facing(Destination),
}

impl Destination {
    fn read(reader: &mut CommandReader) -> Result<Self> {
        if reader.is_at_number() {
            reader.position().map(Self::At)
        } else {
            reader.selector().map(|selector| Self::Of(selector.into()))
        }
    }

    /// Where it is and, for an entity, which way that looks.
    fn find(&self, shell: &mut Shell, source: &CommandSource) -> Result<Option<CommandSource>> {
        Ok(match self {
            Self::At(position) => {
                Some(CommandSource { entity: None, position: position.resolve(source), ..*source })
            }
            Self::Of(selector) => shell
                .only(selector, source)?
                .and_then(|id| CommandSource::entity(shell.world(), id)),
        })
    }
}

impl CommandReader<'_> {
    /// A yaw and a pitch, or `facing` and a place, if either comes next.
    pub fn turn(&mut self) -> Result<Option<Turn>> {
        if self.keyword("facing") {
            return Ok(Some(Turn::Facing(Destination::read(self)?)));
        }
        self.is_at_number().then(|| self.angles().map(Turn::To)).transpose()
    }
}

impl Turn {
    /// The rotation of something at `from`; `None` if there is nothing to face.
    pub fn resolve(
        &self,
        shell: &mut Shell,
        source: &CommandSource,
        from: Vec3,
    ) -> Result<Option<Rotation>> {
        Ok(match self {
            Self::To(angles) => Some(angles.resolve(source.rotation)),
            Self::Facing(place) => {
                place.find(shell, source)?.map(|faced| Rotation::towards(faced.position - from))
            }
        })
    }
}

pub(super) fn teleport(reader: &mut CommandReader) -> Result<Run> {
    let is_at_end =
        |reader: &CommandReader| reader.is_done() || reader.is_at("true") || reader.is_at("false");
    let (targets, place) = match Destination::read(reader)? {
        Destination::Of(targets) if !is_at_end(reader) => (*targets, Destination::read(reader)?),
        place => (Selector::source(), place),
    };
    let turn = reader.turn()?;
    let checks_for_blocks = reader.optional(CommandReader::boolean)? == Some(true);
    runs(move |shell, source| {
        let is_in_reach = |to: &CommandSource| {
            [to.position.x, to.position.y, to.position.z]
                .iter()
                .all(|part| part.abs() <= MAX_COORDINATE)
        };
        let Some(to) = place.find(shell, source)?.filter(is_in_reach) else { return Ok(0) };
        let rotation =
            match turn.as_ref().map(|turn| turn.resolve(shell, source, to.position)).transpose()? {
                Some(None) => return Ok(0),
                Some(rotation) => rotation,
                None => to.entity.map(|_| to.rotation),
            };
        let found = shell.select(&targets, source)?;
        shell.each(found, |shell, id| {
            let (world, log) = shell.writer();
            let Some(from) = world.entity(id) else { return Ok(false) };
            let moved = EntityInfo { dimension: to.dimension, location: to.position, ..from };
            if checks_for_blocks && !moved.fits(world.blocks().needed("Blocks")?) {
                return Ok(false);
            }
            writes::teleport(world, log, id, to.dimension, to.position);
            let motion = world.motion_mut().needed("MotionMut")?;
            motion.set_velocity(id, Vec3::default());
            rotation.into_iter().for_each(|rotation| motion.set_rotation(id, rotation));
            Ok(true)
        })
    })
}
