//! `tp`.

use super::position::Angles;
use super::prelude::*;
use crate::ops::{Facing, Teleport};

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
    /// Gives `None` if there is nothing to face.
    pub fn resolve(&self, shell: &mut Shell, source: &CommandSource) -> Result<Option<Facing>> {
        Ok(match self {
            Self::To(angles) => Some(Facing::Along(angles.resolve(source.rotation))),
            Self::Facing(place) => {
                place.find(shell, source)?.map(|faced| Facing::Point(faced.position))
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
        let Some(to) = place.find(shell, source)? else { return Ok(0) };
        let facing = match turn.as_ref().map(|turn| turn.resolve(shell, source)).transpose()? {
            Some(None) => return Ok(0),
            Some(facing) => facing,
            None => to.entity.map(|_| Facing::Along(to.rotation)),
        };
        let (dimension, location) = (to.dimension, to.position);
        let to = Teleport { dimension, location, facing, checks_for_blocks, keeps_velocity: false };
        let found = shell.select(&targets, source)?;
        shell.each(found, |shell, id| changed(shell.ops().teleport(id, to)))
    })
}
