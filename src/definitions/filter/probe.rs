//! What each filter test asks of the world.

use std::cmp::Ordering;

use serde_json::Value;

use super::surroundings::{self, Gauge, Place};
use super::{Scene, Subject};
use crate::definitions::json::Notes;
use crate::definitions::{json, molang};
use crate::host::catalog::EffectType;
use crate::host::{
    BlockAt, DamageCause, Difficulty, EntityId, EquipmentSlot, Flag, GameMode, GameRule, Link,
    Name, Property, ScriptEnum,
};

/// A test, with its value.
pub(crate) enum Probe {
    Family(Name),
    Tag(Name),
    Component(Name),
    Effect(EffectType),
    Equipment(&'static [EquipmentSlot], Name),
    /// The game modes that give an ability.
    Ability(&'static [GameMode]),
    HasProperty(Name),
    Property(Name, Property),
    /// The `value` of a component such as `minecraft:variant`.
    Numbered(&'static str, f64),
    Health(f64),
    Is(State, bool),
    Block(Name),
    /// The cause of the hit; `None` asks whether it is fatal.
    Damage(Option<DamageCause>),
    Difficulty(Difficulty),
    GameRule(GameRule, bool),
    /// A number about the subject or its place. What is true or false is 1 or 0.
    Gauge(Gauge, f64),
    /// The id of a block that the subject is in.
    InBlock(Name),
    BiomeTag(Name),
    EquipmentTag(&'static [EquipmentSlot], Name),
    /// Whether all of these slots are empty, or else any.
    Empty(&'static [EquipmentSlot], bool),
    /// One chance in so many.
    Chance(u32),
}

#[derive(Clone, Copy)]
pub(crate) enum State {
    Flag(Flag),
    Linked(Link),
    Burning,
    /// Doing what only a mob's goal makes it do.
    Goal,
    MissingHealth,
    Named,
    /// At the other end of a link from the entity whose file it is.
    LinkedFrom(Link),
    LeashedToOwn,
}

/// Files write `entity_attack` and `peaceful` where scripts write `entityAttack` and `Peaceful`.
fn spelled<T: ScriptEnum>(text: &str) -> Option<T> {
    let text = text.replace('_', "");
    T::ALL.iter().copied().find(|value| value.spelling().eq_ignore_ascii_case(&text))
}

pub(crate) fn damage_cause(name: &str) -> Option<DamageCause> {
    match name {
        "attack" => Some(DamageCause::EntityAttack),
        "suicide" => Some(DamageCause::SelfDestruct),
        _ => spelled(name),
    }
}

impl Probe {
    pub(crate) fn read(json: &Value, notes: &mut Notes) -> Option<Self> {
        let (test, value) = (json["test"].as_str().unwrap_or_default(), &json["value"]);
        let (text, domain) = (value.as_str(), json["domain"].as_str());
        let flag = match json::scalar(value) {
            Some(Property::Text(word)) => word.parse().ok(),
            other => Some(other.is_none_or(|value| molang::number(&value) != 0.0)),
        };
        let number = if value.is_null() { Some(0.0) } else { value.as_f64() };
        let is = |state| flag.map(|flag| Self::Is(state, flag));
        let numbered = |component| number.map(|number| Self::Numbered(component, number));
        let property = |value| Some(Self::Property(Name::new(domain?), value?));
        let probe = match test {
            "is_family" => text.map(Name::new).map(Self::Family),
            "has_tag" => text.map(Name::new).map(Self::Tag),
            "has_nametag" => is(State::Named),
            "has_component" => text.map(Name::namespaced).map(Self::Component),
            "has_mob_effect" => text.and_then(EffectType::vanilla).map(Self::Effect),
            "has_equipment" => slots(domain)
                .zip(text)
                .map(|(slots, id)| Self::Equipment(slots, Name::namespaced(id))),
            "has_ability" => text.and_then(modes_with).map(Self::Ability),
            "has_property" => domain.or(text).map(Name::new).map(Self::HasProperty),
            "bool_property" => property(flag.map(Property::Bool)),
            "int_property" => property(number.map(Property::Number)),
            "float_property" => property(number.map(|it| Property::Number((it as f32).into()))),
            "enum_property" => property(text.map(Name::new).map(Property::Text)),
            "is_variant" => numbered("minecraft:variant"),
            "is_mark_variant" => numbered("minecraft:mark_variant"),
            "is_skin_id" => numbered("minecraft:skin_id"),
            "actor_health" => number.map(Self::Health),
            "is_missing_health" => is(State::MissingHealth),
            "on_fire" => is(State::Burning),
            "in_caravan" | "is_avoiding_mobs" | "is_navigating" | "is_panicking" | "is_sitting" => {
                is(State::Goal)
            }
            "is_owner" => is(State::LinkedFrom(Link::Owner)),
            "is_target" => is(State::LinkedFrom(Link::Target)),
            "is_leashed_to" => is(State::LeashedToOwn),
            "is_leashed" => is(State::Linked(Link::LeashHolder)),
            "is_riding" => is(State::Linked(Link::Vehicle)),
            "has_target" => is(State::Linked(Link::Target)),
            "on_ground" => is(State::Flag(Flag::OnGround)),
            "is_baby" => is(State::Flag(Flag::Baby)),
            "is_climbing" | "on_ladder" => is(State::Flag(Flag::Climbing)),
            "is_sleeping" => is(State::Flag(Flag::Sleeping)),
            "is_sneaking" | "is_sneak_held" => is(State::Flag(Flag::Sneaking)),
            "is_sprinting" => is(State::Flag(Flag::Sprinting)),
            "is_tamed" => is(State::Flag(Flag::Tamed)),
            "is_block" => text.map(Name::namespaced).map(Self::Block),
            "has_damage" if text == Some("fatal") => Some(Self::Damage(None)),
            "has_damage" => text.and_then(damage_cause).map(|cause| Self::Damage(Some(cause))),
            "is_difficulty" => text.and_then(spelled).map(Self::Difficulty),
            "is_game_rule" => {
                domain.and_then(spelled).zip(flag).map(|(rule, flag)| Self::GameRule(rule, flag))
            }
            "in_block" => text.map(Name::namespaced).map(Self::InBlock),
            "has_biome_tag" => text.map(Name::new).map(Self::BiomeTag),
            "has_equipment_tag" => slots(domain)
                .zip(text)
                .map(|(slots, tag)| Self::EquipmentTag(slots, Name::new(tag))),
            "all_slots_empty" => slots(text).map(|slots| Self::Empty(slots, true)),
            "any_slot_empty" => slots(text).map(|slots| Self::Empty(slots, false)),
            "random_chance" => number.map(|number| Self::Chance(number as u32)),
            "weather" | "is_weather" | "weather_at_position" => {
                text.and_then(surroundings::weather).map(|gauge| Self::Gauge(gauge, 1.0))
            }
            _ => match surroundings::condition(test) {
                Some(gauge) => flag.map(|flag| Self::Gauge(gauge, flag.into())),
                None => surroundings::measure(test).zip(number).map(|(it, n)| Self::Gauge(it, n)),
            },
        };
        if probe.is_none() {
            let message = format!(
                "the filter {json} cannot be evaluated, so nothing that depends on it applies"
            );
            notes.unmodelled(test, message);
        }
        probe
    }

    /// How the world's answer compares with the test's value. `None`, which no operator accepts, if
    /// the subject is not there.
    pub(crate) fn compare(&self, subject: Subject, scene: &Scene<'_>) -> Option<Ordering> {
        let world = scene.world;
        match self {
            Self::Block(id) => Some(is(harming_block(scene)? == *id)),
            Self::Damage(cause) => {
                let (amount, source) = scene.hit?;
                let health = world.health(scene.own)?;
                let is_fatal = amount >= health.current + health.absorption;
                Some(is(cause.map_or(is_fatal, |cause| cause == source.cause)))
            }
            Self::Difficulty(wanted) => Some(world.settings()?.difficulty().cmp(wanted)),
            Self::GameRule(rule, wanted) => Some(rule.is_on(world).cmp(wanted)),
            Self::Chance(bound) => {
                Some(is(scene.definitions.filter_dice(world).below(*bound) == 0))
            }
            _ => self.compare_entity(scene.entity(subject)?, scene),
        }
    }

    fn compare_entity(&self, id: EntityId, scene: &Scene<'_>) -> Option<Ordering> {
        let world = scene.world;
        let file = || scene.definitions.file_of(world, id);
        let property = |name: &str| scene.definitions.property(world, id, name);
        Some(match self {
            Self::Family(family) => is(match file() {
                Some(file) => {
                    file.component(world, id, "minecraft:type_family").is_some_and(|it| {
                        json::list(&it["family"]).iter().any(|own| own == family.as_str())
                    })
                }
                None => world.entity(id)?.kind.families().contains(family),
            }),
            Self::Tag(tag) => is(world.tags().is_some_and(|tags| tags.has(id, tag))),
            Self::Component(name) => is(has_component(scene, id, name)),
            Self::Effect(kind) => is(world.effects().and_then(|it| it.effect(id, *kind)).is_some()),
            Self::Equipment(slots, item) => {
                let mut held = slots.iter().filter_map(|slot| world.equipment()?.item(id, *slot));
                let wanted = scene.definitions.catalog.item(item);
                is(held.any(|stack| Some(stack.kind) == wanted))
            }
            Self::Ability(modes) => is(world
                .players()
                .and_then(|it| it.game_mode(id))
                .is_some_and(|it| modes.contains(&it))),
            Self::HasProperty(name) => is(property(name).is_some()),
            Self::Property(name, wanted) => match (property(name)?, wanted) {
                (Property::Number(own), Property::Number(wanted)) => own.partial_cmp(wanted)?,
                (own, wanted) => is(own == *wanted),
            },
            Self::Numbered(component, wanted) => {
                let own =
                    file().and_then(|file| file.component(world, id, component)?["value"].as_f64());
                own.unwrap_or(0.0).partial_cmp(wanted)?
            }
            Self::Health(wanted) => f64::from(world.health(id)?.current).partial_cmp(wanted)?,
            Self::Is(state, wanted) => state.of(id, scene).unwrap_or(false).cmp(wanted),
            Self::Gauge(gauge, wanted) => {
                gauge(&Place { scene, id, body: world.entity(id)? })?.partial_cmp(wanted)?
            }
            Self::InBlock(block) => {
                let place = Place { scene, id, body: world.entity(id)? };
                is(place.is_in(|own| own == block.as_str()))
            }
            Self::BiomeTag(tag) => {
                let body = world.entity(id)?;
                let at = BlockAt { dimension: body.dimension, pos: body.location.block() };
                is(world.blocks()?.biome(at)?.tags()?.contains(&tag.as_str()))
            }
            Self::EquipmentTag(slots, tag) => {
                let mut held = slots.iter().filter_map(|slot| world.equipment()?.item(id, *slot));
                is(held.any(|stack| stack.kind.has_tag(tag)))
            }
            Self::Empty(slots, needs_all) => {
                let filled = slots.iter().filter_map(|slot| world.equipment()?.item(id, *slot));
                is(filled.count() < if *needs_all { 1 } else { slots.len() })
            }
            Self::Chance(_)
            | Self::Block(_)
            | Self::Damage(_)
            | Self::Difficulty(_)
            | Self::GameRule(..) => {
                return None;
            }
        })
    }
}

impl State {
    /// `None` if the world does not keep that, in which case no entity is in that state.
    fn of(self, id: EntityId, scene: &Scene<'_>) -> Option<bool> {
        let world = scene.world;
        Some(match self {
            Self::Flag(Flag::Baby) => has_component(scene, id, "minecraft:is_baby"),
            Self::Flag(Flag::Tamed) => has_component(scene, id, "minecraft:is_tamed"),
            Self::Flag(flag) => world.states()?.flag(id, flag),
            Self::Linked(link) => world.entity(world.states()?.link(id, link)?).is_some(),
            Self::Burning => world.states()?.fire_ticks(id) > 0,
            // The host traits have no goals.
            Self::Goal => false,
            Self::MissingHealth => world.health(id).map(|health| health.current < health.max)?,
            Self::Named => !world.tags()?.name_tag(id).is_empty(),
            Self::LinkedFrom(link) => world.states()?.link(scene.own, link)? == id,
            Self::LeashedToOwn => world.states()?.link(id, Link::LeashHolder)? == scene.own,
        })
    }
}

fn is(matches: bool) -> Ordering {
    matches.cmp(&true)
}

/// Of an entity with no file, only what the host keeps is known: its health and its flags.
fn has_component(scene: &Scene<'_>, id: EntityId, name: &str) -> bool {
    let world = scene.world;
    let flag = name.strip_prefix("minecraft:").and_then(Flag::from_spelling);
    let in_file = scene.definitions.file_of(world, id).and_then(|it| it.component(world, id, name));
    in_file.is_some()
        || (name == "minecraft:health" && world.health(id).is_some())
        || world.states().zip(flag).is_some_and(|(states, flag)| states.flag(id, flag))
}

/// A hit does not carry its block, so that is the one that the entity stands in or, in air, on.
fn harming_block(scene: &Scene<'_>) -> Option<Name> {
    let (entity, blocks) = (scene.world.entity(scene.own)?, scene.world.blocks()?);
    let at = |depth: f64| {
        let mut point = entity.location;
        point.y -= depth;
        blocks.block(BlockAt { dimension: entity.dimension, pos: point.block() })
    };
    let block = at(0.0).filter(|block| !block.block_type().is_air()).or_else(|| at(1.0))?;
    Some(block.block_type().id())
}

fn slots(domain: Option<&str>) -> Option<&'static [EquipmentSlot]> {
    use EquipmentSlot::*;
    Some(match domain.unwrap_or("any") {
        "any" => EquipmentSlot::ALL,
        "armor" => &[Head, Chest, Legs, Feet],
        "hand" => &[Mainhand, Offhand],
        "main_hand" => &[Mainhand],
        "head" => &[Head],
        "torso" => &[Chest],
        "leg" => &[Legs],
        "feet" => &[Feet],
        "body" => &[Body],
        _ => return None,
    })
}

fn modes_with(ability: &str) -> Option<&'static [GameMode]> {
    match ability {
        "instabuild" => Some(&[GameMode::Creative]),
        "invulnerable" | "mayfly" => Some(&[GameMode::Creative, GameMode::Spectator]),
        "noclip" => Some(&[GameMode::Spectator]),
        _ => None,
    }
}
