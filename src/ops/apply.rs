//! Gives each kind of change to the host's setter for it.

use super::time;
use crate::host::{Change, EntityId, MissingPart, Needs, WorldMut};
use crate::{Error, ErrorKind};

impl Change {
    /// Makes this change in another world. Applying a whole log, in order, to a copy of the world
    /// that it started from gives the same world. No guard is asked and nothing is logged.
    ///
    /// A change that only announces something, or whose state the bridge keeps, does nothing.
    ///
    /// ```
    /// use beforehand::host::{CommandSource, Difficulty, World};
    /// use beforehand::{Bridge, Sim, pipeline::Logged};
    ///
    /// let (mut bridge, mut world, mut mirror) = (Bridge::builder().build(), Sim::new(0), Sim::new(0));
    /// let mut cursor = bridge.pipeline().log().cursor();
    /// bridge.run_command(&mut world, &CommandSource::server(), "difficulty hard")?;
    /// for entry in bridge.pipeline().log().read(&mut cursor) {
    ///     if let Logged::Change(change) = &entry.what {
    ///         change.apply(&mut mirror)?;
    ///     }
    /// }
    /// assert_eq!(mirror.settings().unwrap().difficulty(), Difficulty::Hard);
    /// # Ok::<(), beforehand::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Unmodelled`](ErrorKind::Unmodelled) if `world` lacks the part that the change needs, and
    /// [`Host`](ErrorKind::Host) if it does not give a new entity the id that it has in the log.
    pub fn apply(&self, world: &mut dyn WorldMut) -> Result<(), Error> {
        let (logged, added) = match self {
            Self::Spawned { entity, info } => {
                (entity, world.lifecycle().needs("Lifecycle")?.spawn(info.clone()))
            }
            Self::Born { entity, mob } => {
                (entity, world.mobs_mut().needs("MobsMut")?.bear(*mob.clone())?)
            }
            Self::Joined { entity, player, dimension, location } => {
                let players = world.players_mut().needs("PlayersMut")?;
                (entity, players.join(*player.clone(), *dimension, *location))
            }
            _ => return Ok(store(self, world)?),
        };
        if added == Some(*logged) { Ok(()) } else { Err(other_id(*logged)) }
    }
}

fn other_id(logged: EntityId) -> Error {
    let message = format!("the world did not give the new entity its id in the log, {logged}");
    Error::new(ErrorKind::Host, message)
}

/// Stores any change but the arrival of an entity, whose id only the host can choose.
pub(super) fn store(change: &Change, world: &mut dyn WorldMut) -> Result<(), MissingPart> {
    macro_rules! part {
        ($accessor:ident, $name:literal) => {
            world.$accessor().needs($name)?
        };
    }
    match *change {
        Change::Tick { tick } => _ = time::advance(world, tick),
        Change::Removed { entity, .. } => part!(lifecycle, "Lifecycle").despawn(entity),
        Change::HealthStored { entity, health } => world.set_health(entity, health),

        Change::Moved { entity, dimension, location } => {
            part!(motion_mut, "MotionMut").teleport(entity, dimension, location);
        }
        Change::Rotation { entity, rotation } => {
            part!(motion_mut, "MotionMut").set_rotation(entity, rotation);
        }
        Change::Velocity { entity, velocity } => {
            part!(motion_mut, "MotionMut").set_velocity(entity, velocity);
        }

        Change::TagAdded { entity, ref tag } => {
            part!(tags_mut, "TagsMut").add_tag(entity, tag.clone());
        }
        Change::TagRemoved { entity, ref tag } => {
            part!(tags_mut, "TagsMut").remove_tag(entity, tag);
        }
        Change::NameTag { entity, ref name } => {
            part!(tags_mut, "TagsMut").set_name_tag(entity, name.clone());
        }

        Change::EffectAdded { entity, effect } => {
            part!(effects_mut, "EffectsMut").set_effect(entity, effect);
        }
        Change::EffectRemoved { entity, kind } => {
            part!(effects_mut, "EffectsMut").remove_effect(entity, kind);
        }

        Change::Flag { entity, flag, on } => {
            part!(states_mut, "StatesMut").set_flag(entity, flag, on);
        }
        Change::Fire { entity, ticks } => {
            part!(states_mut, "StatesMut").set_fire_ticks(entity, ticks);
        }
        Change::Attribute { entity, attribute, value } => {
            part!(states_mut, "StatesMut").set_attribute(entity, attribute, value);
        }
        Change::Link { entity, link, to } => {
            part!(states_mut, "StatesMut").set_link(entity, link, to);
        }

        Change::Groups { entity, ref groups, ref kind } => {
            part!(behaviours_mut, "BehavioursMut").set_groups(entity, groups.clone(), kind.clone());
        }
        Change::EntityProperty { entity, ref name, ref value } => {
            let behaviours = part!(behaviours_mut, "BehavioursMut");
            behaviours.set_entity_property(entity, name.clone(), value.clone());
        }
        Change::ComponentTimer { entity, ref name, end } => {
            part!(behaviours_mut, "BehavioursMut").set_component_timer(entity, name.clone(), end);
        }
        Change::EntityEvent { entity, ref event } => {
            part!(behaviours_mut, "BehavioursMut").run_event(entity, event);
        }

        Change::Mob { entity, ref mob } => part!(mobs_mut, "MobsMut").set_mob(entity, *mob.clone()),
        Change::Love { entity, love } => part!(mobs_mut, "MobsMut").set_love(entity, love),

        Change::Player { entity, update } => {
            part!(players_mut, "PlayersMut").update(entity, update);
        }
        Change::Cooldown { entity, ref category, ticks } => {
            part!(players_mut, "PlayersMut").set_cooldown(entity, category, ticks);
        }

        Change::Input { entity, input } => {
            part!(players_mut, "PlayersMut").set_input(entity, input)
        }

        Change::Flight { entity, ref flight } => {
            part!(mechanics_mut, "MechanicsMut").set_flight(entity, flight.as_deref().copied());
        }
        Change::Countdown { countdown, ticks } => {
            part!(mechanics_mut, "MechanicsMut").set_countdown(countdown, ticks)
        }
        Change::OpenScreen { player, screen } => {
            part!(mechanics_mut, "MechanicsMut").set_open_screen(player, screen);
        }
        Change::Chunks { request } => part!(mechanics_mut, "MechanicsMut").request_chunks(request),
        Change::Unloaded { entity, .. } => {
            part!(mechanics_mut, "MechanicsMut").unload_entity(entity)
        }
        Change::Loaded { entity } => part!(mechanics_mut, "MechanicsMut").load_entity(entity),

        Change::Stack { container, slot, ref stack } => {
            part!(inventories_mut, "InventoriesMut").set_stack(container, slot, stack.clone());
        }
        Change::Equipment { entity, slot, ref stack } => {
            part!(equipment_mut, "EquipmentMut").set_item(entity, slot, stack.clone());
        }
        Change::Property { owner, ref pack, ref key, ref value } => {
            part!(properties_mut, "PropertiesMut").set_property(owner, pack, key, value.clone());
        }

        Change::Block { at, ref block } => {
            part!(blocks_mut, "BlocksMut").set_block(at, block.clone());
        }
        Change::Waterlogged { at, waterlogged } => {
            part!(blocks_mut, "BlocksMut").set_waterlogged(at, waterlogged);
        }
        Change::Sign { at, ref sign } => part!(blocks_mut, "BlocksMut").set_sign(at, *sign.clone()),
        Change::BlockProperties { at, ref properties } => {
            part!(blocks_mut, "BlocksMut").set_block_properties(at, properties.clone());
        }
        Change::FluidColor { at, color } => {
            part!(blocks_mut, "BlocksMut").set_fluid_color(at, color);
        }
        Change::KeepLoaded { dimension, area, keep } => {
            part!(blocks_mut, "BlocksMut").keep_loaded(dimension, area, keep);
        }

        Change::ObjectiveAdded { ref objective, ref display_name } => {
            let board = part!(scoreboard_mut, "ScoreboardMut");
            board.add_objective(objective.clone(), display_name.clone());
        }
        Change::ObjectiveRemoved { ref objective } => {
            part!(scoreboard_mut, "ScoreboardMut").remove_objective(objective);
        }
        Change::Score { ref objective, ref participant, score } => {
            part!(scoreboard_mut, "ScoreboardMut").set_score(objective, participant, score);
        }
        Change::Display { slot, ref displayed } => {
            part!(scoreboard_mut, "ScoreboardMut").display(slot, displayed.clone());
        }

        Change::GameRule { rule, value } => {
            part!(settings_mut, "SettingsMut").set_game_rule(rule, value);
        }
        Change::Difficulty { difficulty } => {
            part!(settings_mut, "SettingsMut").set_difficulty(difficulty);
        }
        Change::DefaultSpawn { pos } => part!(settings_mut, "SettingsMut").set_default_spawn(pos),
        Change::Cheats { allowed } => part!(settings_mut, "SettingsMut").set_allows_cheats(allowed),
        Change::Weather { dimension, weather, duration } => {
            part!(settings_mut, "SettingsMut").set_weather(dimension, weather, duration);
        }
        Change::Clock { ref clock } => part!(clocks_mut, "ClocksMut").set_clock(clock.clone()),
        Change::DimensionAdded { ref dimension } => world.add_dimension(dimension.clone()),
        Change::EntityPayload { entity, ref payload } => {
            world.set_entity_payload(entity, payload.clone());
        }
        Change::BlockPayload { at, ref payload } => {
            part!(blocks_mut, "BlocksMut").set_block_payload(at, payload.clone());
        }
        Change::Record { ref key, ref bytes } => {
            part!(storage, "Storage").set_record(key, bytes.as_deref());
        }

        Change::Spawned { .. }
        | Change::Born { .. }
        | Change::Joined { .. }
        | Change::Hurt { .. }
        | Change::Health { .. }
        | Change::Event(_)
        | Change::Screen { .. }
        | Change::Structure { .. }
        | Change::Schedule { .. }
        | Change::CommandQueued { .. } => {}
    }
    Ok(())
}
