//! What a player's game mode and permission level let them do. Other entities always pass.

use crate::host::{
    BlockAt, DamageCause, EntityId, EquipmentSlot, GameMode, ItemDetails, Name, PlayerPermission,
    World,
};
use crate::pipeline::{Action, Verdict};

/// What outcomes call these guards.
pub(crate) const NAME: &str = "permissions";

/// How far an action reaches into the world. Each needs all that the ones before it need.
#[derive(PartialEq, PartialOrd)]
enum Reach {
    Touch,
    Interact,
    Build,
}

fn check<A: Action>(world: &dyn World, actor: EntityId, reach: Reach) -> Verdict<A> {
    let Some(player) = &world.players().and_then(|players| players.player(actor)) else {
        return Verdict::pass();
    };
    match (player.game_mode, player.permission) {
        (GameMode::Spectator, _) => Verdict::veto("the player is a spectator"),
        (_, PlayerPermission::Visitor) if reach >= Reach::Interact => {
            Verdict::veto("the player is a visitor")
        }
        (GameMode::Adventure, _) if reach == Reach::Build => {
            Verdict::veto("the player is in adventure mode")
        }
        _ => Verdict::pass(),
    }
}

/// Using and picking up items: anyone but a spectator.
pub(crate) fn touch<A: Action>(world: &dyn World, actor: EntityId) -> Verdict<A> {
    check(world, actor, Reach::Touch)
}

/// Attacking, and using blocks and entities: nor a visitor.
pub(crate) fn interact<A: Action>(world: &dyn World, actor: EntityId) -> Verdict<A> {
    check(world, actor, Reach::Interact)
}

/// Breaking or building on the block `at`: nor a player in adventure mode, unless the item in their
/// hand `lists` that block.
pub(crate) fn build<A: Action>(
    world: &dyn World,
    actor: EntityId,
    at: BlockAt,
    lists: fn(&ItemDetails) -> &[Name],
) -> Verdict<A> {
    let is_listed = || {
        let held = world.equipment()?.item(actor, EquipmentSlot::Mainhand)?;
        Some(lists(held.details()).contains(&world.blocks()?.block(at)?.block_type().id()))
    };
    let mode = world.players().and_then(|players| players.game_mode(actor));
    let is_barred = mode == Some(GameMode::Adventure) && is_listed() != Some(true);
    check(world, actor, if is_barred { Reach::Build } else { Reach::Interact })
}

/// Only being killed outright hurts a player in creative or spectator mode.
#[inline]
pub(crate) fn damage<A: Action>(
    world: &dyn World,
    target: EntityId,
    cause: DamageCause,
) -> Verdict<A> {
    let mode = world.players().and_then(|players| players.game_mode(target));
    let is_immune = matches!(mode, Some(GameMode::Creative | GameMode::Spectator));
    Verdict::veto_if(is_immune && !cause.is_absolute(), "the player's game mode takes no damage")
}
