//! The filters of entity files, such as `{ "test": "is_family", "value": "player" }`.

mod probe;
mod surroundings;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use serde_json::Value;

use self::probe::Probe;
pub(crate) use self::probe::damage_cause;
use super::Definitions;
use super::json::{self, Notes};
use crate::host::{DamageSource, EntityId, Link, World};

/// Whom and what a filter can ask about.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) definitions: &'a Definitions,
    pub(crate) world: &'a dyn World,
    /// The entity whose file it is.
    pub(crate) own: EntityId,
    pub(crate) other: Option<EntityId>,
    /// The amount and the source of the hit under way.
    pub(crate) hit: Option<(f32, DamageSource)>,
}

impl<'a> Scene<'a> {
    pub fn new(
        definitions: &'a Definitions,
        world: &'a dyn World,
        own: EntityId,
        other: Option<EntityId>,
    ) -> Self {
        Self { definitions, world, own, other, hit: None }
    }

    pub fn during(self, hit: Option<(f32, DamageSource)>) -> Self {
        Self { hit, ..self }
    }

    /// The entity that a subject stands for, if there is one in the world.
    pub(crate) fn entity(&self, subject: Subject) -> Option<EntityId> {
        let found = match subject {
            Subject::Own => Some(self.own),
            Subject::Other => self.other,
            Subject::Damager => self.hit.and_then(|(_, hit)| hit.projectile.or(hit.attacker)),
            Subject::Player => {
                self.other.into_iter().chain([self.own]).find(|id| id.is_player(self.world))
            }
            Subject::Linked(link) => self.world.states()?.link(self.own, link),
            Subject::Block => None,
        };
        found.filter(|id| self.world.entity(*id).is_some())
    }
}

/// Whom a test is about, or an event is for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Subject {
    #[default]
    Own,
    Other,
    /// What struck: the arrow, where `Other` is the archer.
    Damager,
    Player,
    Linked(Link),
    Block,
}

impl Subject {
    pub fn read(json: &Value, notes: &mut Notes) -> Option<Self> {
        Some(match json.as_str() {
            None if json.is_null() => Self::Own,
            Some("self") => Self::Own,
            Some("other") => Self::Other,
            Some("damager") => Self::Damager,
            Some("player") => Self::Player,
            Some("target") => Self::Linked(Link::Target),
            Some("parent") => Self::Linked(Link::Owner),
            Some("block") => Self::Block,
            word => {
                let message = format!(
                    "the subject {json} is not modelled, so nothing that depends on it applies"
                );
                notes.unmodelled(word.unwrap_or("subject"), message);
                return None;
            }
        })
    }
}

/// The answers of a comparison that an operator accepts.
type Operator = &'static [Ordering];

pub(crate) enum Filter {
    All(Vec<Filter>),
    Any(Vec<Filter>),
    Not(Box<Filter>),
    Test(Subject, Probe, Operator),
    /// What could not be read. It has been reported, and is neither true nor false.
    Unknown,
}

/// The filter that always holds.
impl Default for Filter {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl Filter {
    /// Reads a test, a list of filters, or an object of groups, all of which must hold.
    pub fn read(json: &Value, notes: &mut Notes) -> Self {
        match json {
            Value::Null | Value::Array(_) => Self::All(Self::each(json, notes)),
            Value::Object(_) => {
                let test =
                    json.get("test").map(|_| Self::test(json, notes).unwrap_or(Self::Unknown));
                let groups =
                    json::members(json).filter_map(|(key, json)| Self::group(key, json, notes));
                let parts: Vec<_> = test.into_iter().chain(groups).collect();
                if parts.is_empty() && json::members(json).next().is_some() {
                    notes.invalid(
                        "filters",
                        format!("the filter {json} has no `test` and no group"),
                    );
                    return Self::Unknown;
                }
                Self::All(parts)
            }
            _ => {
                notes.invalid(
                    "filters",
                    format!("a filter must be an object or a list, not {json}"),
                );
                Self::Unknown
            }
        }
    }

    fn each(json: &Value, notes: &mut Notes) -> Vec<Self> {
        json::list(json).iter().map(|item| Self::read(item, notes)).collect()
    }

    fn group(key: &str, json: &Value, notes: &mut Notes) -> Option<Self> {
        let families = |subject| {
            let test = |family| Self::Test(subject, Probe::Family(family), &[Ordering::Equal]);
            Self::Any(json::names(json).into_iter().map(test).collect())
        };
        Some(match key {
            "all_of" | "all" | "AND" => Self::All(Self::each(json, notes)),
            "any_of" | "any" | "OR" => Self::Any(Self::each(json, notes)),
            "none_of" | "NOT" => Self::Not(Box::new(Self::Any(Self::each(json, notes)))),
            "with_families" => families(Subject::Own),
            "without_families" => Self::Not(Box::new(families(Subject::Own))),
            "other_with_families" => families(Subject::Other),
            "other_without_families" => Self::Not(Box::new(families(Subject::Other))),
            _ => return None,
        })
    }

    fn test(json: &Value, notes: &mut Notes) -> Option<Self> {
        use Ordering::{Equal, Greater, Less};
        let operator: Operator = match json.get("operator").map_or(Some("=="), Value::as_str) {
            Some("==" | "=" | "equals") => &[Equal],
            Some("!=" | "<>" | "not") => &[Less, Greater],
            Some("<") => &[Less],
            Some("<=") => &[Less, Equal],
            Some(">") => &[Greater],
            Some(">=") => &[Greater, Equal],
            _ => {
                notes.invalid(
                    "operator",
                    format!("{} is not a filter's operator", json["operator"]),
                );
                return None;
            }
        };
        Some(Self::Test(
            Subject::read(&json["subject"], notes)?,
            Probe::read(json, notes)?,
            operator,
        ))
    }

    /// Whether it is known to hold.
    pub fn holds(&self, scene: &Scene<'_>) -> bool {
        self.answer(scene) == Some(true)
    }

    /// `None` if the answer turns on a part that is unknown.
    fn answer(&self, scene: &Scene<'_>) -> Option<bool> {
        let decided_by = |parts: &[Self], decisive: bool| {
            let mut answer = Some(!decisive);
            for part in parts {
                match part.answer(scene) {
                    Some(known) if known == decisive => return Some(decisive),
                    Some(_) => {}
                    None => answer = None,
                }
            }
            answer
        };
        match self {
            Self::All(parts) => decided_by(parts, false),
            Self::Any(parts) => decided_by(parts, true),
            Self::Not(part) => part.answer(scene).map(|answer| !answer),
            Self::Test(subject, probe, operator) => {
                Some(probe.compare(*subject, scene).is_some_and(|it| operator.contains(&it)))
            }
            Self::Unknown => None,
        }
    }
}
