//! Conditions on one entity: what `EntityFilter` and a selector's arguments both come down to.

use std::ops::{Bound, RangeBounds, RangeInclusive};

use super::{EntityId, EntityInfo, GameMode, Name, Participant, Property, World};

/// Something that is true or false of an entity. What needs a part that the host lacks is false.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    /// With its namespace.
    Type(Name),
    Family(Name),
    Tag(Name),
    /// It has no tag at all.
    Untagged,
    /// A player's account name, or another entity's name tag.
    Name(Name),
    GameMode(GameMode),
    /// A player's level.
    Level(RangeInclusive<i32>),
    Pitch(RangeInclusive<f32>),
    /// A range whose start is above its end runs through ±180°.
    Yaw(RangeInclusive<f32>),
    /// A score in the named objective.
    Score(Name, RangeInclusive<i32>),
    /// The named entity property.
    Property(Name, Comparison),
}

/// What an entity property must be, for an entity that has it. Numbers compare as `f32`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Comparison {
    Anything,
    /// Equal to this or, with `false`, different from it.
    Is(Property, bool),
    Between(Bound<f32>, Bound<f32>),
}

impl Comparison {
    fn admits(&self, value: &Property) -> bool {
        match (self, value) {
            (Self::Anything, _) => true,
            (Self::Is(Property::Number(other), wanted), Property::Number(own)) => {
                (*own as f32 == *other as f32) == *wanted
            }
            (Self::Is(other, wanted), own) => (own == other) == *wanted,
            (Self::Between(low, high), Property::Number(own)) => {
                (*low, *high).contains(&(*own as f32))
            }
            (Self::Between(..), _) => false,
        }
    }
}

impl Condition {
    fn holds(&self, world: &dyn World, id: EntityId, entity: &EntityInfo) -> Option<bool> {
        Some(match self {
            Self::Type(kind) => entity.kind.definition().id == *kind,
            Self::Family(family) => entity.kind.families().contains(family),
            Self::Tag(tag) => world.tags()?.has(id, tag),
            Self::Untagged => world.tags()?.tag_count(id) == 0,
            Self::Name(name) => match world.players().and_then(|players| players.player(id)) {
                Some(player) => player.name == *name,
                None => *name == *world.tags()?.name_tag(id),
            },
            Self::GameMode(mode) => world.players()?.game_mode(id)? == *mode,
            Self::Level(range) => {
                range.contains(&world.players()?.player(id)?.experience.level.cast_signed())
            }
            Self::Pitch(range) => range.contains(&world.motion()?.rotation(id).pitch),
            Self::Yaw(range) => {
                let yaw = world.motion()?.rotation(id).yaw;
                let (after, before) = (yaw >= *range.start(), yaw <= *range.end());
                if range.is_empty() { after || before } else { after && before }
            }
            Self::Property(name, comparison) => {
                let stored = world.behaviours().and_then(|part| part.entity_property(id, name));
                let defaults = &entity.kind.definition().property_defaults;
                comparison.admits(stored.as_ref().or_else(|| defaults.get(name))?)
            }
            Self::Score(objective, range) => {
                range.contains(&world.scoreboard()?.score(objective, &Participant::of(world, id)?)?)
            }
        })
    }

    /// The trait that this needs and `world` does not implement.
    fn missing_part(&self, world: &dyn World) -> Option<&'static str> {
        let (part, is_present) = match self {
            Self::Type(_) | Self::Family(_) | Self::Property(..) => return None,
            Self::Tag(_) | Self::Untagged => ("Tags", world.tags().is_some()),
            Self::Name(_) => ("Tags", world.tags().is_some() || world.players().is_some()),
            Self::GameMode(_) | Self::Level(_) => ("Players", world.players().is_some()),
            Self::Pitch(_) | Self::Yaw(_) => ("Motion", world.motion().is_some()),
            Self::Score(..) => ("Scoreboard", world.scoreboard().is_some()),
        };
        (!is_present).then_some(part)
    }
}

/// Conditions, each with the answer that it must give. The default admits every entity.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct EntityFilter(Vec<(Condition, bool)>);

impl EntityFilter {
    /// Admits only the entities for which `condition` is `wanted`. Add the cheapest first.
    pub fn require(&mut self, condition: Condition, wanted: bool) {
        self.0.push((condition, wanted));
    }

    /// Whether the entity is in the world and meets every condition.
    #[inline]
    pub fn matches(&self, id: EntityId, world: &dyn World) -> bool {
        matches!(&world.entity(id), Some(entity) if self.admits(world, id, entity))
    }

    #[inline]
    pub fn admits(&self, world: &dyn World, id: EntityId, entity: &EntityInfo) -> bool {
        self.0.iter().all(|(condition, wanted)| match condition {
            // By far the commonest, and worth no call.
            Condition::Type(kind) => (entity.kind.definition().id == *kind) == *wanted,
            _ => condition.holds(world, id, entity).unwrap_or(false) == *wanted,
        })
    }

    /// How many conditions it has.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it asks about types, which a search among players must not.
    pub fn names_a_type(&self) -> bool {
        self.0.iter().any(|(condition, _)| matches!(condition, Condition::Type(_)))
    }

    /// A trait that a condition needs and `world` does not implement.
    pub fn missing_part(&self, world: &dyn World) -> Option<&'static str> {
        self.0.iter().find_map(|(condition, _)| condition.missing_part(world))
    }
}
