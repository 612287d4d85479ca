//! Tags and name tags, and the limit that they share with scores.

use super::{OpError, Ops};
use crate::host::{Change, DimensionId, EntityId, MissingPart, Name, Needs, Participant, World};
use crate::limits::{MAX_LABEL_BYTES, MAX_TAG_CHARS, MAX_TAGS};
use crate::quota::ENTRY_BYTES;

impl Ops<'_> {
    /// Gives an entity a tag, and says whether it is new.
    pub fn add_tag(&mut self, entity: EntityId, tag: Name) -> Result<bool, OpError> {
        let length = tag.chars().count();
        if length > MAX_TAG_CHARS {
            return Err(OpError::TooLong { what: "tag", length, max: MAX_TAG_CHARS });
        }
        let tags = self.world.tags_mut().needs("TagsMut")?;
        if tags.has(entity, &tag) {
            return Ok(false);
        }
        if tags.tag_count(entity) >= MAX_TAGS {
            return Err(OpError::PastLimit { what: "tags on one entity", limit: MAX_TAGS });
        }
        self.reserve_label(tag.len())?;
        self.write(Change::TagAdded { entity, tag })?;
        Ok(true)
    }

    /// Takes a tag away, and says whether the entity had it.
    pub fn remove_tag(&mut self, entity: EntityId, tag: &str) -> Result<bool, MissingPart> {
        if !self.world.tags_mut().needs("TagsMut")?.has(entity, tag) {
            return Ok(false);
        }
        self.write(Change::TagRemoved { entity, tag: Name::new(tag) }).map(|()| true)
    }

    pub fn set_name_tag(&mut self, entity: EntityId, name: Name) -> Result<(), OpError> {
        if !name.is_empty() {
            self.reserve_label(name.len())?;
        }
        Ok(self.write(Change::NameTag { entity, name })?)
    }

    /// Checks that the world may take one more tag, name tag, objective or score with this much text.
    pub(super) fn reserve_label(&mut self, text: usize) -> Result<(), OpError> {
        let (quota, world, tick) = (&mut self.state.label_quota, &*self.world, self.log.tick());
        if quota.admits(ENTRY_BYTES + text, MAX_LABEL_BYTES, tick, || label_bytes(world)) {
            return Ok(());
        }
        Err(OpError::PastLimit {
            what: "bytes of tags, name tags and scores",
            limit: MAX_LABEL_BYTES,
        })
    }
}

/// Visits the entities of every dimension.
pub(crate) fn each_entity(world: &dyn World, mut visit: impl FnMut(EntityId)) {
    DimensionId::all(world).for_each(|(dimension, _)| world.entities(dimension, None, &mut visit));
}

pub(super) fn name_bytes(who: &Participant) -> usize {
    if let Participant::Fake(name) = who { name.len() } else { 0 }
}

fn label_bytes(world: &dyn World) -> usize {
    let mut bytes = 0;
    let mut count = |text: usize| bytes += ENTRY_BYTES + text;
    if let Some(tags) = world.tags() {
        each_entity(world, |id| {
            count(tags.name_tag(id).len());
            tags.of(id).iter().for_each(|tag| count(tag.len()));
        });
    }
    if let Some(board) = world.scoreboard() {
        for objective in board.objectives() {
            count(objective.len() + board.display_name(&objective).map_or(0, |name| name.len()));
            board.scores(&objective).iter().for_each(|(who, _)| count(name_bytes(who)));
        }
    }
    bytes
}
