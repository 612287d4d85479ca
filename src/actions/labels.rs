//! Bounds the tags, name tags and scores that scripts and commands make a world hold.

use crate::host::{DimensionId, EntityId, Participant, World};
use crate::limits::MAX_LABEL_BYTES;
use crate::pipeline::Stages;
use crate::quota::{ENTRY_BYTES, Quota};

#[derive(Default)]
struct Labels(Quota);

/// Says whether the world may take one more of them, with this much text.
pub(crate) fn has_room(stages: &mut Stages<'_>, text: usize) -> bool {
    let (world, tick) = (&*stages.world, stages.pipeline.tick());
    let Labels(quota) = stages.pipeline.resources.get_mut();
    quota.admits(ENTRY_BYTES + text, MAX_LABEL_BYTES, tick, || measure(world))
}

/// [`has_room`] for a score. One that exists can always be changed.
pub(crate) fn has_room_for_score(
    stages: &mut Stages<'_>,
    objective: &str,
    who: &Participant,
) -> bool {
    stages.world.scoreboard().is_some_and(|board| board.score(objective, who).is_some())
        || has_room(stages, name_bytes(who))
}

/// Visits the entities of every dimension.
pub(crate) fn each_entity(world: &dyn World, mut visit: impl FnMut(EntityId)) {
    DimensionId::all(world).for_each(|(dimension, _)| world.entities(dimension, None, &mut visit));
}

fn name_bytes(who: &Participant) -> usize {
    if let Participant::Fake(name) = who { name.len() } else { 0 }
}

fn measure(world: &dyn World) -> usize {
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
