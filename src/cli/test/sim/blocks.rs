//! What players do to blocks, each with the whole of the game's sequence.

use super::arguments::{Acting, Player, Present, require};
use super::methods;
use super::recording::perform_until;
use super::verbs::{act, unknown};
use crate::actions::{BreakBlock, HitBlock, InteractWithBlock, PlaceBlock};
use crate::api::Call;
use crate::api::binding::args::{Either, Text, interface};
use crate::api::binding::library::Function;
use crate::api::binding::throw::Result;
use crate::api::members::block::basics::{read, require_loaded};
use crate::host::catalog::Permutation;
use crate::host::*;
use crate::ops::hand;

/// A block, or a location in the dimension of whoever acts.
type Spot = Either<BlockAt, Vec3>;

interface! {
    #[derive(Default)]
    struct Touch as "TouchOptions" {
        face: Option<Direction> = "face",
        is_first: Option<bool> = "isFirstEvent",
    }
}

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "breakBlock" => |call, player: Acting<Player>, at: Spot| {
        let at = block(call, player, at)?;
        if read(call, at).is_ok_and(|it| !it.block_type().is_air() && !it.block_type().is_liquid()) {
            call.perform(HitBlock::new(player, at))?;
        }
        act(call, BreakBlock::new(player, at))?
    },
    "placeBlock" => |call, player: Acting<Player>, at: Spot, what: Either<Text, Permutation>, touch: Option<Touch>| {
        let at = block(call, player, at)?;
        place(call, player, at, what, touch.unwrap_or_default())?
    },
    "interactWithBlock" => |call, player: Acting<Player>, at: Spot, touch: Option<Touch>| {
        let Touch { face, is_first } = touch.unwrap_or_default();
        let mut click = InteractWithBlock::new(player, block(call, player, at)?).on(face.unwrap_or(Direction::Up));
        click.is_first = is_first.unwrap_or(true);
        act(call, click)?
    },
    "hitBlock" => |call, attacker: Acting<Present>, at: Spot, touch: Option<Touch>| {
        let face = touch.and_then(|touch| touch.face).unwrap_or(Direction::Up);
        let intent = HitBlock { attacker, block: block(call, attacker, at)?, face };
        act(call, intent)?
    },
    "randomTick" => |call, at: BlockAt| {
        let kind = read(call, at)?.block_type().clone();
        require(kind.is_custom(), || format!("{} is no pack's block, and its growth is not modelled", kind.id()))?;
        call.ops()?.log.record(Event::at_block("onRandomTick", at))
    },
};

fn block(call: &Call, actor: EntityId, spot: Spot) -> Result<BlockAt> {
    let at = match spot {
        Either::Left(block) => block,
        Either::Right(at) => BlockAt { dimension: call.entity(actor)?.dimension, pos: at.block() },
    };
    require_loaded(call, at.dimension, at.pos.corner()).map(|()| at)
}

/// The side of a neighbour that a player could click to put a block at `at`; `Up` if there is none.
fn clickable_face(call: &Call, at: BlockAt) -> Direction {
    let is_clickable = |&face: &Direction| {
        let neighbour = read(call, BlockAt { pos: at.pos.step(face, -1), ..at });
        neighbour.is_ok_and(|block| !block.block_type().is_replaceable())
    };
    [Direction::Up]
        .iter()
        .chain(Direction::ALL)
        .copied()
        .find(is_clickable)
        .unwrap_or(Direction::Up)
}

/// Clicks the neighbour, and so places the block. Gives the outcome of the last of the two that ran.
fn place(
    call: &mut Call,
    player: EntityId,
    at: BlockAt,
    what: Either<Text, Permutation>,
    touch: Touch,
) -> Result<Datum> {
    let face = touch.face.unwrap_or_else(|| clickable_face(call, at));
    let place = match what {
        Either::Left(id) => {
            let kind = call.catalog().block(&id).ok_or_else(|| unknown("block", &id))?;
            PlaceBlock::new(player, at, kind)
                .against(face)
                .oriented(call.world(), call.definitions())
        }
        Either::Right(permutation) => PlaceBlock::new(player, at, permutation).against(face),
    };
    let id = place.permutation.block_type().id();
    let held =
        hand::held(call.world(), player).filter(|held| held.kind.block().as_ref() == Some(&id));
    let item = held.or_else(|| Some(ItemStack::new(call.catalog().item(&id)?, 1)));
    let mut click = InteractWithBlock::placing(place, item);
    click.is_first = touch.is_first.unwrap_or(true);
    perform_until::<PlaceBlock>(call, click)
}
