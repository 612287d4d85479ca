//! What players, mobs and the world do.

use super::recording::{gather, perform_until};
use super::{methods, outcome};
use crate::actions::*;
use crate::api::Call;
use crate::api::binding::args::{Either, Text, interface};
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::host::catalog::{EffectType, Permutation};
use crate::host::*;
use crate::limits::{MAX_ENTITIES, MAX_EXPLOSION_POWER};
use crate::pipeline::Action;
use crate::{ErrorKind, commands};

const ARRIVAL: Vec3 = Vec3::new(0.5, 64.0, 0.5);
/// The `CommandPermissionLevel` that the game gives an operator.
const OPERATOR_LEVEL: u8 = 2;

/// A block, or a location in the dimension of whoever acts.
type Spot = Either<BlockAt, Vec3>;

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
    #[derive(Default)]
    struct Touch as "TouchOptions" {
        face: Option<Direction> = "face",
        is_first: Option<bool> = "isFirstEvent",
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
    "leave" => |call, player: EntityId| {
        gather(call)?;
        act(call, Leave::new(player))?
    },
    "respawn" => |call, player: EntityId| act(call, Respawn::new(player))?,
    "chat" => |call, player: EntityId, text: Name| act(call, Chat::new(player, text))?,
    "command" => |call, sender: EntityId, line: Text| command(call, sender, &line)?,
    "sendScriptEvent" => |call, sender: EntityId, id: Name, message: Option<Name>| {
        let event = Event::new("scriptEventReceive").with("id", id).with("message", message.unwrap_or_default());
        call.ops()?.log.record(event.with("sourceType", "Entity").with("sourceEntity", sender))
    },
    "changeGameMode" => |call, player: EntityId, mode: GameMode| act(call, ChangeGameMode::new(player, mode))?,
    "hold" => |call, entity: EntityId, item: Option<Either<Text, ItemStack>>| hold(call, entity, item)?,
    "setState" => |call, entity: EntityId, state: Datum| set_state(call, entity, &state)?,
    "breakBlock" => |call, player: EntityId, at: Spot| {
        let intent = BreakBlock::new(player, block(call, player, at)?);
        act(call, intent)?
    },
    "placeBlock" => |call, player: EntityId, at: Spot, what: Either<Text, Permutation>, touch: Option<Touch>| {
        let what = match what {
            Either::Left(id) => call.catalog().block(&id).ok_or_else(|| unknown("block", &id))?.into(),
            Either::Right(permutation) => permutation,
        };
        let intent = PlaceBlock::new(player, block(call, player, at)?, what);
        act(call, intent.against(face(touch.as_ref())))?
    },
    "interactWithBlock" => |call, player: EntityId, at: Spot, touch: Option<Touch>| {
        let mut intent = InteractWithBlock::new(player, block(call, player, at)?).on(face(touch.as_ref()));
        intent.is_first = touch.and_then(|touch| touch.is_first).unwrap_or(true);
        act(call, intent)?
    },
    "hitBlock" => |call, attacker: EntityId, at: Spot, touch: Option<Touch>| {
        let intent = HitBlock { attacker, block: block(call, attacker, at)?, face: face(touch.as_ref()) };
        act(call, intent)?
    },
    "interactWithEntity" => |call, player: EntityId, target: EntityId| {
        act(call, InteractWithEntity::new(player, target))?
    },
    "swing" => |call, player: EntityId, source: Option<SwingSource>| {
        act(call, Swing::new(player, source.unwrap_or(SwingSource::Attack)))?
    },
    "attack" => |call, attacker: EntityId, target: EntityId, blow: Option<Blow>| {
        let mut intent = Attack::new(attacker, target);
        intent.is_critical = blow.and_then(|blow| blow.critical).unwrap_or(false);
        perform_until::<Hurt>(call, intent)?
    },
    "hurt" => |call, target: EntityId, amount: f32, harm: Option<Harm>| {
        act(call, Hurt::new(target, amount, harm.unwrap_or_default().source()))?
    },
    "heal" => |call, target: EntityId, amount: f32, cause: Option<HealCause>| {
        act(call, Heal::new(target, amount, cause.unwrap_or(HealCause::Heal)))?
    },
    "addEffect" => |call, target: EntityId, id: Text, duration: u32, amplifier: Option<u32>| {
        let kind = EffectType::vanilla(&id).ok_or_else(|| unknown("effect", &id))?;
        let amplifier = amplifier.unwrap_or(0).try_into().unwrap_or(u8::MAX);
        act(call, AddEffect { target, effect: Effect { kind, amplifier, duration, show_particles: true } })?
    },
    "remove" => |call, entity: EntityId| act(call, Remove { entity })?,
    "tame" => |call, tamer: EntityId, entity: EntityId| act(call, Tame::new(tamer, entity))?,
    "useItem" => |call, player: EntityId| act(call, UseItem::new(player))?,
    "stopUsingItem" => |call, player: EntityId, ticks: Option<u32>| {
        act(call, ticks.map_or(EndUse::completed(player), |ticks| EndUse::after(player, ticks)))?
    },
    "dropItem" => |call, player: EntityId, amount: Option<u32>| {
        act(call, DropItem::new(player, amount.unwrap_or(1).try_into().unwrap_or(u8::MAX)))?
    },
    "pickUp" => |call, entity: EntityId, item: EntityId| act(call, PickUpItem::new(entity, item))?,
    "explode" => |call, at: Vec3, power: f32, blast: Option<Blast>| {
        explode(call, at, power, blast.unwrap_or_default())?
    },
    "changeWeather" => |call, weather: Weather, duration: Option<u32>| {
        act(call, ChangeWeather { duration, ..ChangeWeather::new(DimensionId::OVERWORLD, weather) })?
    },
    "restartClock" => |call, name: Name| act(call, RestartClock::new(name))?,
};

fn act(call: &mut Call, intent: impl Action) -> Result<Datum> {
    Ok(outcome::describe(&call.perform(intent)?))
}

fn unknown(what: &str, id: &str) -> Throw {
    Throw::error(format!("there is no {what} named {id}"))
}

fn face(touch: Option<&Touch>) -> Direction {
    touch.and_then(|touch| touch.face).unwrap_or(Direction::Up)
}

fn block(call: &Call, actor: EntityId, spot: Spot) -> Result<BlockAt> {
    Ok(match spot {
        Either::Left(block) => block,
        Either::Right(at) => BlockAt { dimension: call.entity(actor)?.dimension, pos: at.block() },
    })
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

fn command(call: &mut Call, sender: EntityId, line: &str) -> Result<Datum> {
    let source =
        CommandSource::entity(call.world(), sender).ok_or_else(|| Throw::invalid_entity(sender))?;
    let session = &*call.cx.script.session;
    let ran = commands::run(call.stages()?, session, &source, line).map_err(|error| match error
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
    call.entity(entity)?;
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
    call.entity(entity)?;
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
