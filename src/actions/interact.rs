//! `playerInteractWithBlock` and `playerInteractWithEntity`.
//!
//! Commit announces these, and feeds animals. What a door or a villager does is up to the host.

use super::{NO_ENTITY, block_at, breed, face_center, require, require_player};
use crate::host::{BlockAt, Direction, EntityId, Event, Vec3};
use crate::ops::hand;
use crate::pipeline::{Action, Commit, Compute, Field, Intent, Rule, Step};
use crate::rules::permissions;

/// Logs an after-event that has the before-event's fields, and the item as it was.
fn announce<A: Action>(intent: &A, player: EntityId, commit: &mut Commit<'_, A>) -> Step {
    let mut event = Event::new(A::NAME);
    intent.fields(commit.world, &mut |name, value| event.fields.0.push((name.into(), value)));
    let held = hand::held(commit.world, player);
    commit.record(event.with("beforeItemStack", held));
    Ok(())
}

/// A player is about to use a block, or their item on it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct InteractWithBlock {
    /// Who does.
    pub player: EntityId,
    /// The block.
    pub block: BlockAt,
    /// The side that they touch.
    pub face: Direction,
    /// Where they touch it, from the block's lowest corner.
    pub face_location: Vec3,
    /// True for the press of the button, false for the repeats while it is held.
    pub is_first: bool,
}

impl InteractWithBlock {
    /// A press on the top of `block`.
    pub fn new(player: EntityId, block: BlockAt) -> Self {
        let (face, face_location) = (Direction::Up, face_center(Direction::Up));
        Self { player, block, face, face_location, is_first: true }
    }

    /// Touches the middle of another side.
    pub fn on(self, face: Direction) -> Self {
        Self { face, face_location: face_center(face), ..self }
    }
}

impl Action for InteractWithBlock {
    const NAME: &'static str = "playerInteractWithBlock";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("player", |touch, _| touch.player.into()),
        Field::new("block", |touch, _| touch.block.into()),
        Field::new("blockFace", |touch, _| touch.face.into()),
        Field::new("faceLocation", |touch, _| touch.face_location.into()),
        Field::new("isFirstEvent", |touch, _| touch.is_first.into()),
        Field::new("itemStack", |touch, world| hand::held(world, touch.player).into()),
    ];
    const RULES: &'static [Rule<Self>] = &[Rule::new(permissions::NAME, |check| {
        permissions::interact(check.world, check.intent.player)
    })];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)?;
        let block = block_at(compute.world(), self.block)?;
        require(!block.block_type().is_air(), "there is only air")
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        announce(self, self.player, commit)
    }
}

/// A player is about to use an entity, or their item on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InteractWithEntity {
    /// Who does.
    pub player: EntityId,
    /// The entity.
    pub target: EntityId,
}

impl InteractWithEntity {
    /// A press on `target`.
    pub fn new(player: EntityId, target: EntityId) -> Self {
        Self { player, target }
    }
}

impl Action for InteractWithEntity {
    const NAME: &'static str = "playerInteractWithEntity";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("player", |touch, _| touch.player.into()),
        Field::new("target", |touch, _| touch.target.into()),
        Field::new("itemStack", |touch, world| hand::held(world, touch.player).into()),
    ];
    const RULES: &'static [Rule<Self>] = &[Rule::new(permissions::NAME, |check| {
        permissions::interact(check.world, check.intent.player)
    })];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)?;
        compute.world().entity(self.target).map(drop).ok_or(NO_ENTITY)
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        announce(self, self.player, commit)?;
        super::entity_file::answer_click(*self, commit);
        breed::feed(self.player, self.target, commit);
        Ok(())
    }
}
