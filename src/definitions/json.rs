//! The shapes that all kinds of definition share, and what to tell an author about them.

use serde_json::Value;

use super::CustomComponents;
use crate::host::{Datum, Name, Property, Record};
use crate::{Error, ErrorKind};

/// What is wrong with one file, each with a word that can be found at the place.
#[derive(Default)]
pub(crate) struct Notes(pub Vec<(Error, String)>);

impl Notes {
    /// Something that the game would complain of too.
    pub(crate) fn invalid(&mut self, word: &str, message: String) {
        self.add(ErrorKind::Compatibility, word, message);
    }

    /// Something that the game can do and we cannot.
    pub(crate) fn unmodelled(&mut self, word: &str, message: String) {
        self.add(ErrorKind::Unmodelled, word, message);
    }

    fn add(&mut self, kind: ErrorKind, word: &str, message: String) {
        if self.0.len() < crate::limits::MAX_NOTES_ON_A_FILE
            && !self.0.iter().any(|(known, _)| known.message() == message)
        {
            self.0.push((Error::new(kind, message), format!("\"{word}\"")));
        }
    }

    /// A number that may be left out.
    pub(crate) fn number(&mut self, object: &Value, key: &str) -> Option<f64> {
        let value = object.get(key)?;
        if !value.is_number() {
            self.invalid(key, format!("`{key}` must be a number, not {value}; it is ignored"));
        }
        value.as_f64()
    }

    /// A number or a [`range`] that may be left out.
    pub(crate) fn range(&mut self, object: &Value, key: &str) -> Option<(f64, f64)> {
        let value = object.get(key)?;
        let ends = range(value);
        if ends.is_none() {
            let message = format!("`{key}` must be a number or a range, not {value}");
            self.invalid(key, format!("{message}; it is ignored"));
        }
        ends
    }

    /// The id and the body of the definition under `root`. As in the game, a file of another kind,
    /// such as a recipe beside an item, is passed over.
    pub(crate) fn identified<'a>(
        &mut self,
        file: &'a Value,
        root: &str,
    ) -> Option<(Name, &'a Value)> {
        let Some(body) = file.get(root) else {
            if !members(file).any(|(key, _)| key.starts_with("minecraft:")) {
                self.invalid(root, format!("the file has no `{root}`, so it defines nothing"));
            }
            return None;
        };
        let id = body["description"]["identifier"].as_str();
        if id.is_none() {
            self.invalid(root, format!("`{root}` needs a `description.identifier`; it is ignored"));
        }
        Some((Name::namespaced(id?), body))
    }
}

/// The items of a list, or a lone value as a list of one.
pub(crate) fn list(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        lone => std::slice::from_ref(lone),
    }
}

pub(crate) fn members(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

/// The strings of a [`list`].
pub(crate) fn names(value: &Value) -> Vec<Name> {
    list(value).iter().filter_map(Value::as_str).map(Name::new).collect()
}

/// A component's one field, which may be written in place of the component.
pub(crate) fn field<'a>(component: &'a Value, key: &str) -> &'a Value {
    if component.is_object() { &component[key] } else { component }
}

/// The ends of a range: a number, a pair, or an object with a least and a most.
pub(crate) fn range(value: &Value) -> Option<(f64, f64)> {
    let end = |index: usize, keys: [&str; 2]| {
        let named = keys.into_iter().find_map(|key| value.get(key));
        named.or(value.get(index)).unwrap_or(value).as_f64()
    };
    let least = end(0, ["min", "range_min"])?;
    Some((least, end(1, ["max", "range_max"]).unwrap_or(least).max(least)))
}

pub(crate) fn scalar(value: &Value) -> Option<Property> {
    match value {
        Value::Bool(flag) => Some(Property::Bool(*flag)),
        Value::String(text) => Some(Property::Text(Name::new(text))),
        other => other.as_f64().map(Property::Number),
    }
}

pub(crate) fn datum(value: &Value) -> Datum {
    match value {
        Value::Null => Datum::Undefined,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_f64().into(),
        Value::String(text) => Name::new(text).into(),
        Value::Array(items) => Datum::List(items.iter().map(datum).collect()),
        Value::Object(_) => {
            Record(members(value).map(|(key, value)| (Name::new(key), datum(value))).collect())
                .into()
        }
    }
}

/// The tags among a block's or an item's components, in either spelling.
pub(crate) fn tags(components: &Value) -> Vec<Name> {
    let keyed = members(components).filter_map(|(key, _)| key.strip_prefix("tag:"));
    keyed.map(Name::new).chain(names(field(&components["minecraft:tags"], "tags"))).collect()
}

/// The custom ones among a block's or an item's components, in either spelling.
pub(crate) fn custom_components(components: &Value) -> CustomComponents {
    let is_custom = |key: &str| {
        key.split_once(':').is_some_and(|(space, _)| !matches!(space, "minecraft" | "tag"))
    };
    let listed = names(&components["minecraft:custom_components"]);
    members(components)
        .filter(|(key, _)| is_custom(key))
        .map(|(key, parameters)| (Name::new(key), datum(parameters)))
        .chain(listed.into_iter().map(|name| (name, Datum::Undefined)))
        .collect()
}
