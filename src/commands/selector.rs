//! Target selectors, such as `@e[type=cow,r=5]`.

use std::ops::{Bound, RangeInclusive};

use super::position::{Coordinate, Position};
use super::reader::{CommandReader, number};
use super::shell::{Result, Shell, unmodelled};
use super::slots::HasItem;
use crate::host::{
    CommandSource, Comparison, Condition, EntityFilter, EntityId, Keep, MissingPart, Name,
    Property, Query, Vec3, World,
};

#[derive(Clone, Debug, PartialEq)]
enum Variable {
    /// `@a`.
    Players,
    /// `@e`.
    Entities,
    /// `@p`.
    NearestPlayer,
    /// `@n`.
    NearestEntity,
    /// `@r`.
    Random,
    /// `@s`.
    Source,
    /// `@initiator`, who exists only in an NPC's dialogue.
    Initiator,
    /// A player's name.
    Named(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Selector {
    variable: Variable,
    query: Query,
    origin: [Coordinate; 3],
    /// `dx`, `dy` and `dz`.
    volume: Option<Vec3>,
    /// Whether an argument ties it to the source's dimension.
    is_local: bool,
    /// `c`; below 0 for the farthest.
    count: Option<i32>,
    items: Vec<HasItem>,
}

/// Angles that come as two arguments, such as `rxm` and `rx`.
#[derive(Default)]
struct Bounds(Option<f32>, Option<f32>);

impl Bounds {
    fn range(&self, widest: f32) -> Option<RangeInclusive<f32>> {
        self.0.or(self.1).map(|_| self.0.unwrap_or(-widest)..=self.1.unwrap_or(widest))
    }
}

const ARGUMENTS: &[&str] = &[
    "x",
    "y",
    "z",
    "r",
    "rm",
    "dx",
    "dy",
    "dz",
    "c",
    "l",
    "lm",
    "m",
    "rx",
    "rxm",
    "ry",
    "rym",
    "name",
    "type",
    "family",
    "tag",
    "scores",
    "hasitem",
    "haspermission",
    "has_property",
];

impl CommandReader<'_> {
    pub fn is_at_selector(&self) -> bool {
        self.remaining().starts_with('@')
    }

    /// A selector, or a player's name.
    pub fn selector(&mut self) -> Result<Selector> {
        if !self.is_at_selector() {
            return self.text().map(Selector::named);
        }
        let variable = self.marked("@", |word| {
            Some(match word {
                "a" => Variable::Players,
                "e" => Variable::Entities,
                "p" => Variable::NearestPlayer,
                "n" => Variable::NearestEntity,
                "r" => Variable::Random,
                "s" => Variable::Source,
                "initiator" => Variable::Initiator,
                _ => return None,
            })
        });
        let mut selector = Selector::new(variable.ok_or_else(|| self.unexpected())?);
        if self.remaining().starts_with('[') {
            selector.read_arguments(self)?;
        }
        selector.query.players_only = match selector.variable {
            Variable::Players | Variable::NearestPlayer => true,
            Variable::Random => !selector.query.filter.names_a_type(),
            _ => false,
        };
        Ok(selector)
    }

    /// A selector at the end of the line, or else `@s`.
    pub fn selector_or_source(&mut self) -> Result<Selector> {
        Ok(self.optional(Self::selector)?.unwrap_or_else(Selector::source))
    }
}

impl Selector {
    fn new(variable: Variable) -> Self {
        Self {
            variable,
            query: Query::default(),
            origin: [Coordinate::SAME; 3],
            volume: None,
            is_local: false,
            count: None,
            items: Vec::new(),
        }
    }

    /// `@s`.
    pub fn source() -> Self {
        Self::new(Variable::Source)
    }

    /// The player of this name.
    pub fn named(name: Name) -> Self {
        Self::new(Variable::Named(name))
    }

    /// The name that was written in place of a selector.
    pub fn name(&self) -> Option<&Name> {
        if let Variable::Named(name) = &self.variable { Some(name) } else { None }
    }

    fn read_arguments(&mut self, reader: &mut CommandReader) -> Result<()> {
        let (mut pitch, mut yaw) = (Bounds::default(), Bounds::default());
        reader.list(["[", "]"], |reader| {
            let key = reader.key(ARGUMENTS)?;
            let bound = match key {
                "rxm" => &mut pitch.0,
                "rx" => &mut pitch.1,
                "rym" => &mut yaw.0,
                "ry" => &mut yaw.1,
                _ => return self.read_argument(key, reader),
            };
            *bound = Some(reader.float()? as f32);
            Ok(())
        })?;
        let angles =
            [pitch.range(90.0).map(Condition::Pitch), yaw.range(180.0).map(Condition::Yaw)];
        angles.into_iter().flatten().for_each(|angle| self.query.filter.require(angle, true));
        Ok(())
    }

    fn read_argument(&mut self, key: &str, reader: &mut CommandReader) -> Result<()> {
        let filter = &mut self.query.filter;
        self.is_local |= ["x", "y", "z", "r", "rm", "dx", "dy", "dz"].contains(&key);
        match key {
            "x" => self.origin[0] = reader.horizontal()?,
            "y" => self.origin[1] = reader.coordinate()?,
            "z" => self.origin[2] = reader.horizontal()?,
            "r" => self.query.max_distance = Some(reader.float()?),
            "rm" => self.query.min_distance = Some(reader.float()?),
            "dx" => self.volume.get_or_insert_default().x = reader.float()?,
            "dy" => self.volume.get_or_insert_default().y = reader.float()?,
            "dz" => self.volume.get_or_insert_default().z = reader.float()?,
            "c" => self.count = Some(reader.int()?).filter(|&count| count != 0),
            "l" => filter.require(Condition::Level(i32::MIN..=reader.int()?), true),
            "lm" => filter.require(Condition::Level(reader.int()?..=i32::MAX), true),
            "scores" => reader.list(["{", "}"], |reader| {
                let objective = reader.text()?;
                reader.expect("=")?;
                let wanted = reader.is_wanted();
                // Without any score, an entity fails a negated range too.
                filter.require(Condition::Score(objective.clone(), i32::MIN..=i32::MAX), true);
                filter.require(Condition::Score(objective, reader.range()?), wanted);
                Ok(())
            })?,
            "has_property" => reader.list(["{", "}"], |reader| read_property(reader, filter))?,
            "hasitem" => self.items.extend(reader.has_items()?),
            _ => {
                let wanted = reader.is_wanted();
                filter.require(read_condition(key, reader)?, wanted);
            }
        }
        Ok(())
    }
}

fn read_condition(key: &str, reader: &mut CommandReader) -> Result<Condition> {
    Ok(match key {
        "m" => Condition::GameMode(reader.game_mode()?),
        "name" => Condition::Name(reader.text()?),
        "type" => Condition::Type(reader.entity_type()?.id()),
        "family" => Condition::Family(reader.text()?),
        "tag" if reader.remaining().starts_with([',', ']']) => Condition::Untagged,
        "tag" => Condition::Tag(reader.text()?),
        _ => return Err(unmodelled(format_args!("the selector argument `{key}`"))),
    })
}

/// `property=name` asks whether an entity has a property, and `name=value` what it is.
fn read_property(reader: &mut CommandReader, filter: &mut EntityFilter) -> Result<()> {
    let key = reader.text()?;
    reader.expect("=")?;
    let wanted = reader.is_wanted();
    if key == "property" {
        filter.require(Condition::Property(reader.text()?, Comparison::Anything), wanted);
        return Ok(());
    }
    let comparison = if reader.remaining().starts_with('"') {
        Comparison::Is(Property::Text(reader.text()?), true)
    } else {
        reader.value(|word| {
            let (low, high) = word.split_once("..").unwrap_or((word, word));
            let bound = |text: &str| match text {
                "" => Some(Bound::Unbounded),
                _ => number(text).map(|end| Bound::Included(end as f32)),
            };
            let flag = word.parse().ok().map(|flag| Comparison::Is(Property::Bool(flag), true));
            flag.or_else(|| Some(Comparison::Between(bound(low)?, bound(high)?)))
        })?
    };
    filter.require(Condition::Property(key.clone(), Comparison::Anything), true);
    filter.require(Condition::Property(key, comparison), wanted);
    Ok(())
}

fn is_alive(world: &dyn World, id: EntityId) -> bool {
    world.health(id).is_none_or(|health| health.is_alive())
}

impl Shell<'_, '_> {
    /// The entities that a selector means.
    pub fn select(&mut self, selector: &Selector, source: &CommandSource) -> Result<Vec<EntityId>> {
        let Selector { variable, count, items, .. } = selector;
        let (mut found, looked_at) = self.search(selector, source)?;
        self.spend((1 + looked_at) * (1 + selector.query.filter.len()))?;
        self.spend(found.len() * items.len() * Self::INVENTORY_STEPS)?;
        let world = self.world();
        let takes_dead =
            matches!(variable, Variable::Players | Variable::Source | Variable::Named(_));
        found.retain(|&id| {
            (takes_dead || is_alive(world, id)) && items.iter().all(|item| item.holds(world, id))
        });
        let most = match (count, variable) {
            (Some(count), _) => count.unsigned_abs() as usize,
            (None, Variable::NearestPlayer | Variable::NearestEntity | Variable::Random) => 1,
            (None, _) => usize::MAX,
        };
        if *variable == Variable::Random {
            for index in 0..most.min(found.len()) {
                let pick = index + self.random().below((found.len() - index) as u32) as usize;
                found.swap(index, pick);
            }
        }
        found.truncate(most);
        Ok(found)
    }

    /// The players among what a selector means.
    pub fn players(
        &mut self,
        selector: &Selector,
        source: &CommandSource,
    ) -> Result<Vec<EntityId>> {
        let mut found = self.select(selector, source)?;
        found.retain(|&id| self.world().entity(id).is_some_and(|entity| entity.kind.is_player()));
        Ok(found)
    }

    /// The entity that a selector means, if it means exactly one.
    pub fn only(
        &mut self,
        selector: &Selector,
        source: &CommandSource,
    ) -> Result<Option<EntityId>> {
        let found = self.select(selector, source)?;
        Ok(found.first().copied().filter(|_| found.len() == 1))
    }

    /// What the query finds, in order, and how many entities it looked at.
    fn search(
        &self,
        selector: &Selector,
        source: &CommandSource,
    ) -> Result<(Vec<EntityId>, usize)> {
        let world = self.world();
        if let Some(part) = selector.query.filter.missing_part(world) {
            return Err(MissingPart(part).into());
        }
        let origin = Position::World(selector.origin).resolve(source);
        let query = Query {
            origin,
            dimension: selector.is_local.then_some(source.dimension),
            within: selector.volume.map(|offset| Query::volume(origin.block().corner(), offset)),
            keep: match (selector.count, &selector.variable) {
                (Some(..0), _) => Keep::Farthest(usize::MAX),
                (None, Variable::Players | Variable::Entities | Variable::Random) => Keep::All,
                _ => Keep::Nearest(usize::MAX),
            },
            ..selector.query.clone()
        };
        Ok(match &selector.variable {
            Variable::Initiator => (Vec::new(), 0),
            Variable::Source => {
                (source.entity.into_iter().filter(|&id| query.matches(id, world)).collect(), 1)
            }
            Variable::Named(name) => {
                let Some(players) = world.players() else { return Ok((Vec::new(), 0)) };
                let online = players.online();
                let is_named = |id: &EntityId| {
                    players.player(*id).is_some_and(|player| player.name.eq_ignore_ascii_case(name))
                };
                (online.iter().copied().filter(is_named).collect(), online.len())
            }
            _ => query.run_counting(world),
        })
    }
}
