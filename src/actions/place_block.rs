//! `playerPlaceBlock`.

use super::click::{Click, Used};
use super::{Swing, block_at, face_center, require, require_player};
use crate::definitions::Definitions;
use crate::host::catalog::{Permutation, StateValue};
use crate::host::{
    BlockAt, Direction, EntityId, Event, Rotation, ScriptEnum, SwingSource, Vec3, World,
};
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
    /// The click that it follows, which is announced with it.
    click: Option<Box<Click>>,
}

impl PlaceBlock {
    /// What is placed.
    pub const PERMUTATION: Slot<Self, Permutation> = Slot::named("permutationToPlace");

    /// `player` puts a block on top of the one below `block`.
    pub fn new(player: EntityId, block: BlockAt, permutation: impl Into<Permutation>) -> Self {
        let (face, face_location) = (Direction::Up, face_center(Direction::Up));
        Self { player, block, permutation: permutation.into(), face, face_location, click: None }
    }

    /// Places it against the middle of another side.
    pub fn against(self, face: Direction) -> Self {
        Self { face, face_location: face_center(face), ..self }
    }

    pub(super) fn after(self, click: Click) -> Self {
        Self { click: Some(Box::new(click)), ..self }
    }

    /// The neighbour that it is placed against.
    pub(crate) fn support(&self) -> BlockAt {
        BlockAt { pos: self.block.pos.step(self.face, -1), ..self.block }
    }

    /// Turns a log along the side that is clicked, and sets the states of a pack's placement traits.
    pub(crate) fn oriented(mut self, world: &dyn World, definitions: &Definitions) -> Self {
        let look = world.motion().map_or_default(|all| all.rotation(self.player));
        let yaw = look.yaw + definitions.placement_turn(&self.permutation);
        let towards = |pitch| Direction::met_by(Rotation::new(pitch, yaw).direction() * -1.0);
        let name = |side: Direction| side.spelling().to_lowercase();
        let (axis, is_top) = match self.face {
            Direction::Up | Direction::Down => ("y", self.face == Direction::Down),
            Direction::East | Direction::West => ("x", self.face_location.y > 0.5),
            Direction::North | Direction::South => ("z", self.face_location.y > 0.5),
        };
        let mut states = vec![
            ("pillar_axis", axis.to_owned()),
            ("minecraft:vertical_half", if is_top { "top" } else { "bottom" }.to_owned()),
        ];
        if self.permutation.block_type().is_custom() {
            states.push(("minecraft:block_face", name(self.face)));
            states.push(("minecraft:cardinal_direction", name(towards(0.0))));
            states.push(("minecraft:facing_direction", name(towards(look.pitch))));
        }
        for (state, value) in states {
            if let Ok(turned) = self.permutation.with_state(state, &StateValue::Text(value.into()))
            {
                self.permutation = turned;
            }
        }
        self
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
        let (player, support) = (check.intent.player, check.intent.support());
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
        commit.record(Event::at_block(Self::NAME, self.block).with("player", self.player));
        if let Some(click) = &self.click {
            click.announce(Used::Item, &mut commit.ops());
        }
        Ok(())
    }
}
