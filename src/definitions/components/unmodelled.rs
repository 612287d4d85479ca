//! Which of an entity's components could change a test's result, and do nothing here.

use super::{TRIGGERS, routine};

/// Those that have a model, besides the triggers and routines.
const MODELLED: &str = "attack cannot_be_attacked collision_box damage_sensor explode fire_immune healable \
    health ignore_cannot_be_attacked interact inventory leashable knockback_resistance loot mob_effect_immunity \
    nameable projectile rideable scale tameable type_family";

/// Those that only hold a value for scripts and filters, show something, or say how a mob would move
/// or wander. That no mob moves by itself is true of every entity, so it is not said of each.
const HARMLESS: &str = "ambient_sound_interval attack_damage balloonable behavior.float \
    behavior.look_at_entity behavior.look_at_player behavior.random_look_around \
    behavior.random_stroll block_climber body_rotation_always_follows_head body_rotation_blocked boss \
    buoyant can_climb can_fly can_power_jump color color2 conditional_bandwidth_optimization \
    default_look_angle floats_in_liquid flying_speed follow_range free_camera_controlled \
    friction_modifier game_event_movement_tracking ground_offset heartbeat input_air_controlled \
    input_ground_controlled lava_movement mark_variant movement movement_sound_distance_offset \
    persistent physics preferred_path push_through pushable pushable_by_block pushable_by_entity leashable_to \
    rail_movement renders_when_invisible rotation_axis_aligned rotation_locked_to_vehicle \
    scaffolding_climber skin_id sound_volume strength underwater_movement uses_legacy_friction \
    variable_max_auto_step variant vibration_damper walk_animation_speed wants_jockey water_movement";
const HARMLESS_PREFIXES: [&str; 5] = ["is_", "jump.", "movement.", "navigation.", "player."];

/// What the game's own player has. A pack's `player.json` must repeat these, and changes nothing by it.
const OF_EVERY_PLAYER: &str =
    "breathable exhaustion_values experience_reward insomnia raid_trigger";

pub(crate) fn is_unmodelled(id: &str, is_player: bool) -> bool {
    let Some(name) = id.strip_prefix("minecraft:") else { return false };
    let is_in = |list: &str| list.split(' ').any(|listed| listed == name);
    !(is_in(MODELLED)
        || TRIGGERS.contains(&id)
        || routine::COMPONENTS.iter().any(|(own, ..)| *own == id)
        || is_in(HARMLESS)
        || HARMLESS_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || (is_player && is_in(OF_EVERY_PLAYER)))
}
