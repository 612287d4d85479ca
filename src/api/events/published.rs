//! Checks an after-event that a host or a test publishes against the typings.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::hooks::{BLOCK_HOOKS, ITEM_HOOKS};
use crate::api::runtime::listeners::Timing;
use crate::host::{Datum, Name, Record};
use crate::table::{ClassId, Constant, ExportKind, MemberKind, SERVER, Surface, Versions, surface};
use crate::{Error, ErrorKind};

/// The fields of one after-event, or of a hook that is an event of its own.
pub(crate) struct EventSchema {
    pub name: &'static str,
    pub fields: Vec<EventField>,
}

pub(crate) struct EventField {
    pub name: Name,
    /// Its type in the typings, such as `ItemStack | undefined`.
    pub ty: &'static str,
    /// False if it may be `undefined`, follows from other fields, or is only there for a hook.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub is_required: bool,
}

/// The newest beta has every event that an older version has, or the one that it is adapted from.
static TYPINGS: LazyLock<&Surface> = LazyLock::new(|| surface(Versions::beta()));

static SCHEMAS: LazyLock<FxHashMap<&str, EventSchema>> = LazyLock::new(|| {
    let signals = ["WorldAfterEvents", "SystemAfterEvents"]
        .into_iter()
        .filter_map(|owner| TYPINGS.class_id(owner))
        .flat_map(|owner| TYPINGS.class(owner).members);
    let mut schemas = FxHashMap::default();
    for signal in signals {
        if let Some(class) = TYPINGS.class_id(signal.ty).and_then(|id| TYPINGS.event_class(id)) {
            schemas.insert(signal.name, EventSchema::of_class(signal.name, class));
        }
    }
    for hook in BLOCK_HOOKS.iter().chain(ITEM_HOOKS).filter(|hook| hook.timing == Timing::After) {
        let Some(class) = TYPINGS.class_id(hook.class) else { continue };
        let own = EventSchema::of_class(hook.event, class);
        let schema = schemas.entry(hook.event).or_insert(own);
        if hook.event == hook.name {
            schema.imply("dimension", "Dimension");
        }
        if hook.class.starts_with("Block") {
            schema.imply("permutation", "BlockPermutation");
        }
    }
    schemas
});

impl EventSchema {
    /// The schema of the event `name`. The error names the nearest event that exists.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        SCHEMAS.get(name).ok_or_else(|| {
            let error = Error::new(ErrorKind::Input, format!("there is no after-event {name:?}"));
            suggesting(error, name, SCHEMAS.keys().copied())
        })
    }

    fn of_class(name: &'static str, class: ClassId) -> Self {
        let members = TYPINGS.lineage(class).flat_map(|class| TYPINGS.class(class).members);
        let fields = members.filter_map(|member| {
            let (name, ty) = match (member.kind, member.name) {
                (MemberKind::Getter, name) => (Name::fixed(name), member.ty),
                (MemberKind::Method, "isName") => (Name::fixed("name"), "string"),
                (MemberKind::Method, method) => {
                    let (initial, rest) = method.strip_prefix("get")?.split_at_checked(1)?;
                    (Name::from(initial.to_ascii_lowercase() + rest), member.ty)
                }
                _ => return None,
            };
            Some(EventField { name, ty, is_required: !ty.ends_with("| undefined") })
        });
        Self { name, fields: fields.collect() }
    }

    /// Allows a field that is worked out from the others if it is left out.
    fn imply(&mut self, name: &'static str, ty: &'static str) {
        self.fields.retain(|field| field.name != name);
        self.fields.push(EventField { name: Name::fixed(name), ty, is_required: false });
    }

    /// The field `name`. The error names the nearest one, or else all of them.
    pub fn field(&self, name: &str) -> Result<&EventField, Error> {
        self.fields.iter().find(|field| field.name == name).ok_or_else(|| {
            let names = self.fields.iter().map(|field| field.name.as_str());
            let all = names.clone().collect::<Vec<_>>().join(", ");
            let error = self.error(format!("has no field {name:?}"));
            suggesting(error.with_hint(format!("its fields are: {all}")), name, names)
        })
    }

    /// Refuses a field that the event does not have, and a value of the wrong type.
    pub fn check(&self, fields: &Record) -> Result<(), Error> {
        fields.0.iter().try_for_each(|(name, value)| {
            let ty = self.field(name)?.ty;
            let wrong = || self.error(format!("takes {ty} for {name:?}, and was given {value}"));
            fits(value, ty).ok_or_else(wrong)
        })
    }

    /// Refuses an event that lacks a field which the game always gives.
    #[cfg(feature = "cli")]
    pub fn require_all(&self, fields: &Record) -> Result<(), Error> {
        let is_missing =
            |field: &&EventField| field.is_required && fields.get(&field.name).is_none();
        match self.fields.iter().find(is_missing) {
            Some(EventField { name, ty, .. }) => Err(self.error(format!("needs {name:?}: {ty}"))),
            None => Ok(()),
        }
    }

    fn error(&self, problem: String) -> Error {
        Error::new(ErrorKind::Input, format!("the after-event {} {problem}", self.name))
    }
}

fn suggesting<'a>(error: Error, written: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let nearest = known.map(|name| (strsim::osa_distance(written, name), name)).min();
    match nearest.filter(|(distance, _)| *distance <= written.len().div_ceil(3)) {
        Some((_, name)) => error.with_hint(format!("did you mean {name}?")),
        None => error,
    }
}

/// Turns the plain objects in a script's value into the vectors and damage sources that `ty` says they
/// are. What does not fit stays as it is, for [`EventSchema::check`] to refuse.
#[cfg(feature = "cli")]
pub(crate) fn with_types(value: Datum, ty: &str) -> Datum {
    use crate::host::{DamageSource, FromDatum, Vec3};

    fn take<T: FromDatum>(value: &Datum, name: &str) -> Option<T> {
        T::from_datum(value.field(name).cloned().unwrap_or_default())
    }
    let ty = ty.trim_end_matches(" | undefined");
    let typed = || -> Option<Datum> {
        Some(match (&value, ty) {
            (Datum::Record(_), "Vector3") => {
                Vec3::new(take(&value, "x")?, take(&value, "y")?, take(&value, "z")?).into()
            }
            (Datum::Record(_), "EntityDamageSource") if fits(&value, ty) => {
                Datum::Damage(DamageSource {
                    cause: take(&value, "cause")?,
                    attacker: take(&value, "damagingEntity")?,
                    projectile: take(&value, "damagingProjectile")?,
                })
            }
            (Datum::Record(record), _) => {
                let fields = record.0.iter().map(|(name, field)| {
                    Some((
                        name.clone(),
                        with_types(field.clone(), TYPINGS.interface_field(ty, name)?),
                    ))
                });
                Record(fields.collect::<Option<_>>()?).into()
            }
            (Datum::List(items), _) => {
                let ty = ty.strip_suffix("[]")?;
                Datum::List(items.iter().map(|item| with_types(item.clone(), ty)).collect())
            }
            _ => return None,
        })
    };
    typed().unwrap_or(value)
}

/// Whether a script that reads `value` gets something of the type `ty`.
fn fits(value: &Datum, ty: &str) -> bool {
    ty.split(" | ").any(|ty| match (value, ty) {
        (Datum::Undefined, "undefined")
        | (Datum::Bool(_), "boolean")
        | (Datum::Number(_), "number")
        | (Datum::Text(_), "string")
        | (Datum::Vector(_), "Vector3")
        | (Datum::Entity(_), "Entity" | "Player")
        | (Datum::Dimension(_), "Dimension")
        | (Datum::Block(_), "Block")
        | (Datum::Blocks(_), "Block[]")
        | (Datum::Permutation(_), "BlockPermutation")
        | (Datum::Item(_), "ItemStack")
        | (Datum::Effect(..), "Effect")
        | (Datum::Damage(_), "EntityDamageSource")
        | (Datum::Piston(_), "BlockPistonComponent")
        | (Datum::Clock(_), "WorldClock")
        | (Datum::TimeMarker(_), "TimeMarker") => true,
        (Datum::Text(text), _) => {
            has_variant(ty, |own| matches!(own, Constant::Text(own) if text == own))
        }
        (Datum::Number(number), _) => has_variant(ty, |own| own == Constant::Number(*number)),
        (Datum::List(items), _) => {
            ty.strip_suffix("[]").is_some_and(|ty| items.iter().all(|item| fits(item, ty)))
        }
        (Datum::Record(record), _) => {
            let field_fits = |(name, value): &(Name, Datum)| {
                let declared = TYPINGS.interface_field(ty, name);
                declared.is_some_and(|ty| fits(value, ty))
            };
            TYPINGS.interface(ty).is_some() && record.0.iter().all(field_fits)
        }
        (Datum::Object(class, _), _) => *class == ty,
        _ => false,
    })
}

fn has_variant(name: &str, is_wanted: impl Fn(Constant) -> bool) -> bool {
    match TYPINGS.export(SERVER, name).map(|export| export.kind) {
        Some(ExportKind::Enum(variants)) => variants.iter().any(|(_, value)| is_wanted(*value)),
        _ => false,
    }
}
