//! `playerPlaceBlock`.

use super::{Swing, block_at, face_center, require, require_player};
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, Direction, EntityId, Event, SwingSource, Vec3, World};
use crate::ops::hand;
use crate::pipeline::{
    Action, Commit, Compute, Field, NoEffect, Rule, Slot, SlotKind, SlotSpec, Step,
};
use crate::rules::permissions;

/// A player is about to place a block where nothing solid is.
///
/// If their hand holds the block, one is used up. Its before-event is in the beta API only.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlaceBlock {
    /// Who places it.
    pub player: EntityId,
    /// Where it goes.
    pub block: BlockAt,
    /// What they place.
    pub permutation: Permutation,
    /// The side of the neighbour that it is placed against.
    pub face: Direction,
    /// Where on that neighbour, from its lowest corner.
    pub face_location: Vec3,
}

impl PlaceBlock {
    /// What is placed.
    pub const PERMUTATION: Slot<Self, Permutation> = Slot::named("permutationToPlace");

    /// `player` puts a block on top of the one below `block`.
    pub fn new(player: EntityId, block: BlockAt, permutation: impl Into<Permutation>) -> Self {
        let (face, face_location) = (Direction::Up, face_center(Direction::Up));
        Self { player, block, permutation: permutation.into(), face, face_location }
    }

    /// Places it against the middle of another side.
    pub fn against(self, face: Direction) -> Self {
        Self { face, face_location: face_center(face), ..self }
    }

    fn check_room(&self, world: &dyn World) -> Step {
        let present = block_at(world, self.block)?;
        require(!present.block_type().has_collision(), "another block is in the way")
    }
}

impl Action for PlaceBlock {
    const NAME: &'static str = "playerPlaceBlock";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("player", |place, _| place.player.into()),
        Field::new("block", |place, _| place.block.into()),
        // For subscription filters. Listeners read the slot of this name.
        Field::new("permutationToPlace", |place, _| place.permutation.clone().into()),
        Field::new("dimension", |place, _| place.block.dimension.into()),
        Field::new("face", |place, _| place.face.into()),
        Field::new("faceLocation", |place, _| place.face_location.into()),
    ];
    const SLOTS: &'static [SlotSpec] =
        &[SlotSpec::new("permutationToPlace", SlotKind::Permutation)];
    const RULES: &'static [Rule<Self>] = &[Rule::new(permissions::NAME, |check| {
        let PlaceBlock { player, block, face, .. } = *check.intent;
        let support = BlockAt { pos: block.pos.step(face, -1), ..block };
        permissions::build(check.world, player, support, |held| &held.can_place_on)
    })];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)?;
        self.check_room(compute.world())?;
        compute.set(Self::PERMUTATION, self.permutation.clone());
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        self.check_room(commit.world)?;
        let permutation = commit.get(Self::PERMUTATION)?;
        commit
            .ops()
            .set_block(self.block, permutation)
            .ok_or(NoEffect("the host has no `BlocksMut`"))?;
        Swing::new(self.player, SwingSource::Build).record(commit);
        let placed = Some(self.permutation.block_type().id());
        if let Some(held) =
            hand::held(commit.world, self.player).filter(|held| held.kind.block() == placed)
        {
            commit.ops().spend_held(self.player, &held);
        }
        let event = Event::new(Self::NAME).with("player", self.player).with("block", self.block);
        commit.record(event.with("dimension", self.block.dimension));
        Ok(())
    }
}
