//! `playerInteractWithBlock` and `playerInteractWithEntity`.
//!
//! Commit announces these, and feeds animals. Only in a world with
//! [`Mechanics`](crate::host::Mechanics) does a click also open, switch or place anything.

use super::click::{Click, Used};
use super::{NO_ENTITY, PlaceBlock, block_at, breed, face_center, require, require_player};
use crate::host::{BlockAt, Datum, Direction, EntityId, Event, ItemStack, OpenScreen, Vec3, World};
use crate::ops::{Ops, hand};
use crate::pipeline::{Action, Commit, Compute, Field, Rule, Step};
use crate::rules::permissions;

/// A player is about to use a block, or their item on it.
#[derive(Clone, Debug, PartialEq)]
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
    /// What the click places whatever it lands on, and the item that scripts see in the hand.
    placing: Option<Box<(PlaceBlock, Option<ItemStack>)>>,
}

impl InteractWithBlock {
    /// A press on the top of `block`.
    pub fn new(player: EntityId, block: BlockAt) -> Self {
        let (face, face_location) = (Direction::Up, face_center(Direction::Up));
        Self { player, block, face, face_location, is_first: true, placing: None }
    }

    /// The click that leads to `place`, with `item` in the hand. It lands on the block that `place` is
    /// against, even if that is air or a chest.
    pub fn placing(place: PlaceBlock, item: Option<ItemStack>) -> Self {
        let PlaceBlock { player, face, face_location, .. } = place;
        let block = place.support();
        Self {
            player,
            block,
            face,
            face_location,
            is_first: true,
            placing: Some(Box::new((place, item))),
        }
    }

    fn item(&self, world: &dyn World) -> Option<ItemStack> {
        self.placing.as_ref().map_or_else(|| hand::held(world, self.player), |it| it.1.clone())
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
        Field::new("itemStack", |touch, world| touch.item(world).into()),
    ];
    const RULES: &'static [Rule<Self>] = &[Rule::new(permissions::NAME, |check| {
        permissions::interact(check.world, check.intent.player)
    })];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.player)?;
        if self.placing.is_some() {
            return Ok(());
        }
        let block = block_at(compute.world(), self.block)?;
        require(!block.block_type().is_air(), "there is only air")
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let click = Click { touch: Self { placing: None, ..*self }, item: self.item(commit.world) };
        match &self.placing {
            Some(placing) => commit.then(placing.0.clone().after(click)),
            None if commit.world.mechanics().is_some() => click.play_out(commit),
            None => click.announce(Used::Unknown, &mut commit.ops()),
        }
        Ok(())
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

    fn use_name_tag(&self, ops: &mut Ops<'_>) -> Option<()> {
        let held =
            hand::held(ops.world, self.player).filter(|it| it.kind.id() == "minecraft:name_tag")?;
        let kind = ops.world.entity(self.target)?.kind;
        let can_be_named = if kind.is_built_in() {
            kind.is_mob()
        } else {
            kind.component("minecraft:nameable").is_some()
        };
        let name = held.details().name_tag.clone().filter(|_| can_be_named && !kind.is_player())?;
        let previous =
            Some(ops.world.tags()?.name_tag(self.target).into_owned()).filter(|it| !it.is_empty());
        ops.set_name_tag(self.target, name.clone()).ok()?;
        ops.spend_held(self.player, &held);
        let event = Event::new("playerUseNameTag")
            .with("player", self.player)
            .with("entityNamed", self.target);
        ops.log.record(event.with("newName", name).with("previousName", previous));
        Some(())
    }

    fn open_container(&self, ops: &mut Ops<'_>) -> Option<()> {
        let kind = ops.world.entity(self.target)?.kind;
        let opens = match kind.component("minecraft:inventory") {
            Some(fields) => {
                let container = fields.field("container_type")?.plain_text();
                fields.field("private") != Some(&Datum::Bool(true))
                    && ["container", "chest_boat", "hopper", "minecart_chest", "minecart_hopper"]
                        .contains(&container.as_str())
            }
            None => ["minecraft:chest_minecart", "minecraft:hopper_minecart"]
                .contains(&kind.id().as_str()),
        };
        opens.then(|| ops.open_screen(self.player, OpenScreen::Entity(self.target)))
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
        let before = hand::held(commit.world, self.player);
        let has_mechanics = commit.world.mechanics().is_some();
        let is_taken = (has_mechanics && self.use_name_tag(&mut commit.ops()).is_some())
            || super::entity_file::answer_click(*self, commit).is_some();
        if has_mechanics && !is_taken {
            self.open_container(&mut commit.ops());
        }
        breed::feed(self.player, self.target, commit);
        commit.record(
            Event::new(Self::NAME)
                .with("player", self.player)
                .with("target", self.target)
                .with("itemStack", hand::held(commit.world, self.player))
                .with("beforeItemStack", before),
        );
        Ok(())
    }
}
