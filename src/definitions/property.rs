//! The properties that an entity's file declares.

use std::borrow::Cow;

use serde_json::Value;

use super::Definitions;
use super::json::{self, Notes};
use super::molang::{self, Molang};
use crate::host::catalog::{PropertyValues, vanilla_properties};
use crate::host::{EntityId, Name, Property, World};

#[derive(Clone)]
pub(crate) struct PropertySpec {
    values: Values,
    pub default: Property,
}

#[derive(Clone)]
enum Values {
    Bool,
    Int(f64, f64),
    Float(f64, f64),
    /// Never empty.
    Enum(Vec<Name>),
}

/// Why a property does not take a value.
pub(crate) enum Misfit {
    /// It takes values of the named type.
    Type(&'static str),
    /// It takes numbers between these bounds.
    Range(f64, (f64, f64)),
    NotListed,
}

impl Definitions {
    /// A property of an entity type: from its file, or else as the game has it.
    pub fn property_spec(&self, kind: &str, name: &str) -> Option<Cow<'_, PropertySpec>> {
        if let Some(file) = self.entity(kind) {
            return file.properties.get(name).map(Cow::Borrowed);
        }
        let (_, values) = vanilla_properties(kind).find(|(own, _)| own == name)?;
        let default = values.default_value();
        let values = match values {
            PropertyValues::Bool(_) => Values::Bool,
            PropertyValues::Int(range) => {
                Values::Int((*range.start()).into(), (*range.end()).into())
            }
            PropertyValues::Enum(listed) => Values::Enum(listed),
        };
        Some(Cow::Owned(PropertySpec { values, default }))
    }

    /// The value of an entity's property, if its type has one of that name.
    pub fn property(&self, world: &dyn World, id: EntityId, name: &str) -> Option<Property> {
        let spec = self.property_spec(&world.entity(id)?.kind.id(), name)?;
        let stored = world.behaviours().and_then(|part| part.entity_property(id, name));
        Some(stored.unwrap_or_else(|| spec.default.clone()))
    }
}

impl PropertySpec {
    pub(crate) fn read(name: &str, json: &Value, notes: &mut Notes) -> Option<Self> {
        let listed = json::names(&json["values"]);
        let values = match (json["type"].as_str(), json::range(&json["range"])) {
            (Some("bool"), _) => Values::Bool,
            (Some("int"), Some((least, most))) => Values::Int(least, most),
            (Some("float"), Some((least, most))) => Values::Float(least, most),
            (Some("enum"), _) if !listed.is_empty() => Values::Enum(listed),
            _ => {
                let forms = "a bool, an int or a float with a `range`, or an enum with `values`";
                notes
                    .invalid(name, format!("the property `{name}` must be {forms}; it is ignored"));
                return None;
            }
        };
        let mut spec = Self { values, default: Property::Number(0.0) };
        let default = spec.expression(name, &json["default"], notes);
        spec.default =
            spec.nearest(default.map_or(spec.default.clone(), |it| it.evaluate(&|_| None)));
        Some(spec)
    }

    /// Reads what a file gives as this property's value: a literal, or Molang.
    pub(crate) fn expression(&self, name: &str, json: &Value, notes: &mut Notes) -> Option<Molang> {
        match json::scalar(json)? {
            Property::Text(text) if self.accept(Property::Text(text.clone())).is_err() => {
                Molang::parse(&text).or_else(|| {
                    let message =
                        format!("`{name}` is not set to `{text}`: that Molang is not modelled");
                    notes.unmodelled(&text, message);
                    None
                })
            }
            literal => Some(Molang::Literal(literal)),
        }
    }

    /// The value as it is stored, if the property takes it.
    pub fn accept(&self, value: Property) -> Result<Property, Misfit> {
        match (&self.values, &value) {
            (Values::Bool, Property::Bool(_)) => Ok(value),
            (Values::Enum(listed), Property::Text(text)) => {
                listed.contains(text).then_some(value).ok_or(Misfit::NotListed)
            }
            (
                &(Values::Int(least, most) | Values::Float(least, most)),
                &Property::Number(number),
            ) => {
                // As `f32`, so that a float that was read can be written back.
                let fits = (least as f32..=most as f32).contains(&(number as f32));
                fits.then(|| self.nearest(value)).ok_or(Misfit::Range(number, (least, most)))
            }
            (Values::Bool, _) => Err(Misfit::Type("boolean")),
            (Values::Enum(_), _) => Err(Misfit::Type("string")),
            _ => Err(Misfit::Type("number")),
        }
    }

    /// The value of this property that is closest to what a file gave.
    pub(crate) fn nearest(&self, value: Property) -> Property {
        let number = molang::number(&value);
        match self.values {
            Values::Bool => Property::Bool(number != 0.0),
            Values::Int(least, most) => Property::Number(number.trunc().max(least).min(most)),
            Values::Float(least, most) => {
                Property::Number((number.max(least).min(most) as f32).into())
            }
            Values::Enum(ref listed) => {
                self.accept(value).unwrap_or_else(|_| Property::Text(listed[0].clone()))
            }
        }
    }
}
