//! What players, mobs and the world do.

use rustc_hash::FxHashMap;

use super::arguments::{Acting, Player, Present, require};
use super::recording::{gather, perform_until};
use super::{methods, outcome};
use crate::actions::*;
use crate::api::Call;
use crate::api::binding::args::{Either, Text, interface};
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::cli::test::state::TestState;
use crate::host::catalog::{EffectType, ItemType};
use crate::host::*;
use crate::limits::{MAX_ENTITIES, MAX_EXPLOSION_POWER, MAX_SCRIPT_EVENT_BYTES};
use crate::ops::hand;
use crate::pipeline::{Action, Status};
use crate::{ErrorKind, commands};

const ARRIVAL: Vec3 = Vec3::new(0.5, 64.0, 0.5);
/// The `CommandPermissionLevel` that the game gives an operator.
const OPERATOR_LEVEL: u8 = 2;

interface! {
    #[derive(Default)]
    struct Arrival as "JoinOptions" {
        location: Option<Vec3> = "location",
        dimension: Option<DimensionId> = "dimension",
        game_mode: Option<GameMode> = "gameMode",
        operator: Option<bool> = "operator",
    }
}

interface! {
    struct Blow as "AttackOptions" { critical: Option<bool> = "critical" }
}

interface! {
    #[derive(Default)]
    struct Harm as "HurtOptions" {
        cause: Option<DamageCause> = "cause",
        attacker: Option<EntityId> = "damagingEntity",
        projectile: Option<EntityId> = "damagingProjectile",
    }
}

interface! {
    #[derive(Default)]
    struct Blast as "ExplodeOptions" {
        dimension: Option<DimensionId> = "dimension",
        source: Option<EntityId> = "source",
        breaks_blocks: Option<bool> = "breaksBlocks",
        causes_fire: Option<bool> = "causesFire",
    }
}

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "join" => |call, name: Name, options: Option<Arrival>| join(call, name, options.unwrap_or_default())?,
    "leave" => |call, player: Player| {
        gather(call)?;
        TestState::of(&call.cx.script.session).items_in_use.borrow_mut().0.remove(&player);
        act(call, Leave::new(player))?
    },
    "respawn" => |call, player: Player| act(call, Respawn::new(player))?,
    "chat" => |call, player: Player, text: Name| {
        require(!text.is_empty(), || "a player cannot send an empty message".into())?;
        require(!text.starts_with('/'), || "a line that starts with / is no chat; use sim.command".into())?;
        call.ops()?.open_chat(player);
        act(call, Chat::new(player, text))?
    },
    "command" => |call, sender: Acting<Present>, line: Text| {
        let source = CommandSource::entity(call.world(), sender).ok_or_else(|| Throw::invalid_entity(sender))?;
        command(call, &source, &line)?
    },
    "consoleCommand" => |call, line: Text| command(call, &CommandSource::server(), &line)?,
    "sendScriptEvent" => |call, sender: Acting<Present>, id: Name, message: Option<Name>| {
        let message = message.unwrap_or_default();
        require(id.has_own_namespace(), || format!("{id} needs a namespace, other than minecraft"))?;
        Throw::check_length("the message", message.len(), MAX_SCRIPT_EVENT_BYTES)?;
        let event = Event::new("scriptEventReceive").with("id", id).with("message", message);
        call.ops()?.log.record(event.with("sourceType", "Entity").with("sourceEntity", sender))
    },
    "changeGameMode" => |call, player: Player, mode: GameMode| act(call, ChangeGameMode::new(player, mode))?,
    "hold" => |call, entity: Present, item: Option<Either<Text, ItemStack>>| hold(call, entity, item)?,
    "setState" => |call, entity: Present, state: Datum| set_state(call, entity, &state)?,
    "interactWithEntity" => |call, player: Acting<Player>, target: Present| {
        require(player != target, || "a player cannot interact with themselves".into())?;
        act(call, InteractWithEntity::new(player, target))?
    },
    "swing" => |call, player: Acting<Player>, source: Option<SwingSource>| {
        act(call, Swing::new(player, source.unwrap_or(SwingSource::Attack)))?
    },
    "attack" => |call, attacker: Acting<Present>, target: Present, blow: Option<Blow>| {
        require(attacker != target, || "an entity cannot strike itself".into())?;
        let mut intent = Attack::new(attacker, target);
        intent.is_critical = blow.and_then(|blow| blow.critical).unwrap_or(false);
        perform_until::<Hurt>(call, intent)?
    },
    "hurt" => |call, target: Present, amount: f32, harm: Option<Harm>| {
        require(amount >= 0.0, || format!("damage cannot be {amount}; use sim.heal"))?;
        act(call, Hurt::new(target, amount, harm.unwrap_or_default().source()))?
    },
    "heal" => |call, target: Present, amount: f32, cause: Option<HealCause>| {
        require(amount >= 0.0, || format!("healing cannot be {amount}; use sim.hurt"))?;
        act(call, Heal::new(target, amount, cause.unwrap_or(HealCause::Heal)))?
    },
    "addEffect" => |call, target: Present, id: Text, duration: u32, amplifier: Option<u32>| {
        let kind = EffectType::vanilla(&id).ok_or_else(|| unknown("effect", &id))?;
        let amplifier = amplifier.unwrap_or(0).try_into().map_err(|_| Throw::error("an amplifier is at most 255"))?;
        act(call, AddEffect { target, effect: Effect { kind, amplifier, duration, show_particles: true } })?
    },
    "remove" => |call, entity: Present| {
        require(!entity.is_player(call.world()), || "a player is not removed; use sim.leave".into())?;
        act(call, Remove { entity })?
    },
    "tame" => |call, tamer: Present, entity: Present| act(call, Tame::new(tamer, entity))?,
    "useItem" => |call, player: Acting<Player>| use_item(call, player)?,
    "stopUsingItem" => |call, player: Player, ticks: Option<u32>| {
        let started = TestState::of(&call.cx.script.session).items_in_use.borrow_mut().0.remove(&player);
        require(started.is_some() && started == held_kind(call, player), || {
            "the player is not using the item in hand: sim.useItem must come first, and be committed".into()
        })?;
        act(call, ticks.map_or(EndUse::completed(player), |ticks| EndUse::after(player, ticks)))?
    },
    "dropItem" => |call, player: Acting<Player>, amount: Option<u32>| {
        let (amount, held) = (amount.unwrap_or(1), hand::held(call.world(), player).map_or(1, |it| it.amount));
        require((1..=held.into()).contains(&amount), || format!("the player cannot drop {amount} of the item in hand"))?;
        act(call, DropItem::new(player, amount as u8))?
    },
    "pickUp" => |call, entity: Present, item: Present| act(call, PickUpItem::new(entity, item))?,
    "explode" => |call, at: Vec3, power: f32, blast: Option<Blast>| {
        explode(call, at, power, blast.unwrap_or_default())?
    },
    "changeWeather" => |call, weather: Weather, duration: Option<u32>| {
        act(call, ChangeWeather { duration, ..ChangeWeather::new(DimensionId::OVERWORLD, weather) })?
    },
    "restartClock" => |call, name: Name| {
        call.world().clocks().and_then(|all| all.clock(&name)).ok_or_else(|| unknown("clock", &name))?;
        act(call, RestartClock::new(name))?
    },
};

pub(super) fn act(call: &mut Call, intent: impl Action) -> Result<Datum> {
    Ok(outcome::describe(&call.perform(intent)?))
}

/// The item that each player has started to use, and not let go of.
#[derive(Default)]
pub(in crate::cli::test) struct InUse(FxHashMap<EntityId, ItemType>);

fn held_kind(call: &Call, player: EntityId) -> Option<ItemType> {
    hand::held(call.world(), player).map(|stack| stack.kind)
}

fn use_item(call: &mut Call, player: EntityId) -> Result<Datum> {
    let ended = call.perform(UseItem::new(player))?;
    let in_use = TestState::of(&call.cx.script.session).items_in_use.clone();
    match held_kind(call, player).filter(|_| ended.status() == Status::Committed) {
        Some(kind) => in_use.borrow_mut().0.insert(player, kind),
        None => in_use.borrow_mut().0.remove(&player),
    };
    Ok(outcome::describe(&ended))
}

pub(super) fn unknown(what: &str, id: &str) -> Throw {
    Throw::error(format!("there is no {what} named {id}"))
}

impl Harm {
    fn source(self) -> DamageSource {
        let Self { cause, attacker, projectile } = self;
        let implied = projectile
            .map(|_| DamageCause::Projectile)
            .or(attacker.map(|_| DamageCause::EntityAttack));
        DamageSource { cause: cause.or(implied).unwrap_or(DamageCause::None), attacker, projectile }
    }
}

fn join(call: &mut Call, name: Name, arrival: Arrival) -> Result<EntityId> {
    require(!name.trim().is_empty(), || "a player needs a name".into())?;
    gather(call)?;
    let players = call.world().players().needs("Players")?;
    if players
        .online()
        .into_iter()
        .any(|id| players.player(id).is_some_and(|other| other.name == name))
    {
        return Err(Throw::error(format!("a player named {name} is already in the world")));
    }
    let mut ops = call.ops()?;
    let player = ops.add_player(PlayerInfo::new(name), DimensionId::OVERWORLD, ARRIVAL)?;
    let player = player.ok_or_else(|| Throw::past_limit("entities", MAX_ENTITIES))?;
    // A player who returns keeps whatever the options leave out.
    if let Some(mode) = arrival.game_mode {
        ops.update_player(player, PlayerUpdate::GameMode(mode))?;
    }
    if let Some(is_operator) = arrival.operator {
        let (permission, level) = if is_operator {
            (PlayerPermission::Operator, OPERATOR_LEVEL)
        } else {
            (PlayerPermission::Member, 0)
        };
        ops.update_player(player, PlayerUpdate::Permission(permission))?;
        ops.update_player(player, PlayerUpdate::CommandLevel(level))?;
    }
    let was = call.entity(player)?;
    let dimension = arrival.dimension.unwrap_or(was.dimension);
    call.ops()?.place_entity(player, dimension, arrival.location.unwrap_or(was.location))?;
    call.perform(Join::new(player))?;
    Ok(player)
}

fn command(call: &mut Call, source: &CommandSource, line: &str) -> Result<Datum> {
    let session = &*call.cx.script.session;
    let ran =
        commands::run_typed(call.stages()?, session, source, line).map_err(|error| match error
            .kind()
        {
            ErrorKind::Unmodelled => Throw::unmodelled(error.message().to_owned()),
            _ => Throw::new("CommandError", error.message()),
        })?;
    Ok(Record::default()
        .with("successCount", ran.success_count)
        .with("messages", ran.messages)
        .into())
}

fn hold(call: &mut Call, entity: EntityId, item: Option<Either<Text, ItemStack>>) -> Result<()> {
    let stack = match item {
        Some(Either::Left(id)) => {
            Some(ItemStack::new(call.catalog().item(&id).ok_or_else(|| unknown("item", &id))?, 1))
        }
        Some(Either::Right(stack)) => Some(stack),
        None => None,
    };
    call.ops()?.hold(entity, stack);
    Ok(())
}

fn set_state(call: &mut Call, entity: EntityId, state: &Datum) -> Result<()> {
    let Datum::Record(state) = state else {
        return Err(Throw::type_error("sim.setState takes an object such as { isSneaking: true }"));
    };
    for (name, value) in &state.0 {
        let flag = Flag::from_spelling(name).ok_or_else(|| unknown("state", name))?;
        let on = bool::from_datum(value.clone())
            .ok_or_else(|| Throw::type_error(format!("{name} must be true or false")))?;
        call.ops()?.set_flag(entity, flag, on)?;
    }
    Ok(())
}

fn explode(call: &mut Call, at: Vec3, power: f32, blast: Blast) -> Result<Datum> {
    if !(0.0..=MAX_EXPLOSION_POWER).contains(&power) {
        return Err(Throw::out_of_bounds(1, None, power.into(), (0.0, MAX_EXPLOSION_POWER.into())));
    }
    let mut intent = Explosion::new(blast.dimension.unwrap_or(DimensionId::OVERWORLD), at, power);
    intent.source = blast.source;
    intent.breaks_blocks = blast.breaks_blocks.unwrap_or(true);
    intent.causes_fire = blast.causes_fire.unwrap_or(false);
    act(call, intent)
}
