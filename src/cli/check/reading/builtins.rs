//! The parts of the language's library that carry values or call functions.

use super::heap::{Field, Shape};
use super::reader::{Analyzer, Phase};
use super::value::{Arguments, ObjectId, Value};

impl<'a> Analyzer<'a> {
    pub(super) fn construct_builtin(
        &mut self,
        class: &str,
        arguments: &Arguments<'a>,
        offset: u32,
    ) -> Value<'a> {
        let shape = match class {
            "Map" | "WeakMap" => Shape::Map,
            "Set" => Shape::List,
            "Promise" => {
                self.call(arguments.get(0), Value::Unknown, &Arguments::default(), offset);
                return Value::Unknown;
            }
            _ => return Value::Unknown,
        };
        let id = self.heap.add(shape);
        if !arguments.get(0).is_nullish() {
            self.heap
                .elements(arguments.get(0))
                .into_iter()
                .for_each(|item| self.heap.push(id, item));
        }
        Value::Object(id)
    }

    /// A call of a method that neither the pack nor the API is known to define.
    pub(super) fn builtin_method(
        &mut self,
        this: Value<'a>,
        name: &str,
        arguments: &Arguments<'a>,
        offset: u32,
    ) -> Value<'a> {
        let first = arguments.get(0);
        match (this, name) {
            (Value::Builtin("Object"), _) => self.object_function(name, arguments, offset),
            (Value::Builtin("Array"), "from") => self.heap.list(self.heap.elements(first), false),
            (Value::Function(id), "bind") if arguments.values.len() == 1 => self.bound(id, first),
            (Value::ApiMethod(..), "bind") => this,
            (Value::Function(_) | Value::ApiMethod(..), "call") => {
                self.call(this, first, &arguments.after(1), offset)
            }
            (Value::Function(_) | Value::ApiMethod(..), "apply") => {
                self.call(this, first, &self.heap.spread(arguments.get(1)), offset)
            }
            (_, "then" | "catch" | "finally") => {
                self.schedule(first, &[], Phase::Later, offset);
                Value::Unknown
            }
            (Value::Object(id), "has") if self.at.has_key == Some(id) => Value::Bool(true),
            (Value::Object(id), "has") => Value::Has(id, true),
            (Value::Object(id), "delete" | "clear") => {
                self.at.has_key.take_if(|map| *map == id);
                Value::Unknown
            }
            (Value::Object(id), _) if self.heap[id].shape == Shape::Map => {
                self.map_method(id, name, arguments, offset)
            }
            (Value::Object(id), "push" | "unshift" | "add")
                if self.heap[id].shape == Shape::List =>
            {
                self.heap[id].is_exact = false;
                arguments.values.iter().for_each(|&item| self.heap.push(id, item));
                Value::Unknown
            }
            (Value::Unknown | Value::Object(_), _) => self.list_method(this, name, first, offset),
            _ => Value::Unknown,
        }
    }

    fn list_method(
        &mut self,
        list: Value<'a>,
        name: &str,
        callback: Value<'a>,
        offset: u32,
    ) -> Value<'a> {
        let each = |reader: &mut Self| -> Vec<_> {
            let elements = reader.heap.elements(list).into_iter();
            let call = |item| {
                (
                    item,
                    reader.call(
                        callback,
                        Value::Unknown,
                        &Arguments::starting_with(&[item]),
                        offset,
                    ),
                )
            };
            elements.map(call).collect()
        };
        match name {
            "forEach" | "some" | "every" | "findIndex" | "flatMap" => {
                each(self);
                Value::Unknown
            }
            "map" => {
                let results = each(self).into_iter().map(|(_, result)| result).collect();
                self.heap.list(results, false)
            }
            "filter" | "find" | "findLast" => {
                // One of the pack's own objects is kept only if it is known to be chosen.
                let is_kept = |(item, chosen): &(Value, Value)| {
                    chosen.truth().unwrap_or(item.api_class().is_some())
                };
                let kept: Vec<_> =
                    each(self).into_iter().filter(is_kept).map(|(item, _)| item).collect();
                if name == "filter" {
                    self.heap.list(kept, false)
                } else {
                    kept.first().copied().unwrap_or_default()
                }
            }
            "at" | "pop" | "shift" => self.heap.item(list, None),
            "concat" | "reverse" | "slice" | "sort" | "toSorted" | "values"
                if list != Value::Unknown =>
            {
                self.heap.list(self.heap.elements(list), false)
            }
            _ => Value::Unknown,
        }
    }

    fn map_method(
        &mut self,
        id: ObjectId,
        name: &str,
        arguments: &Arguments<'a>,
        offset: u32,
    ) -> Value<'a> {
        let first = arguments.get(0);
        let map = Value::Object(id);
        let pair = |&entry| (self.heap.item(entry, Some(0)), self.heap.item(entry, Some(1)));
        let entries: Vec<_> = self.heap[id].items.iter().map(pair).collect();
        let values = || entries.iter().map(|&(_, value)| value);
        let known = entries.iter().find(|(key, _)| *key == first && matches!(key, Value::Text(_)));
        match name {
            "get" => known.map_or_else(|| self.heap.any_of(values()), |&(_, value)| value),
            "set" => {
                let value = arguments.get(1);
                self.heap[id].is_exact = false;
                if known.is_none() && value.is_reference() && !entries.contains(&(first, value)) {
                    let entry = self.heap.list(vec![first, value], true);
                    // The value may be a list that is filled afterwards.
                    if let Value::Object(entry) = entry {
                        self.heap[entry].is_notable |= matches!(first, Value::Text(_));
                    }
                    self.heap.push(id, entry);
                }
                map
            }
            "entries" => map,
            "values" | "forEach" => {
                let values = self.heap.list(
                    values().collect(),
                    self.heap[id].is_exact && self.heap[id].task == self.heap.task,
                );
                self.list_method(values, name, first, offset)
            }
            _ => Value::Unknown,
        }
    }

    fn object_function(&mut self, name: &str, arguments: &Arguments<'a>, offset: u32) -> Value<'a> {
        let Value::Object(target) = arguments.get(0) else { return Value::Unknown };
        match (name, arguments.get(1)) {
            ("values" | "entries", _) => {
                let object = &self.heap[target];
                let named =
                    object.fields.iter().map(|(&key, field)| (Value::Text(key), field.value));
                let mut entries: Vec<_> =
                    named.chain(object.items.iter().map(|&item| (Value::Unknown, item))).collect();
                entries.retain(|&(_, value)| self.heap.is_notable(value));
                let item = |(key, value)| {
                    if name == "values" { value } else { self.heap.list(vec![key, value], true) }
                };
                let items = entries.into_iter().map(item).collect();
                return self.heap.list(items, false);
            }
            ("assign", _) => {
                arguments.values[1..].iter().for_each(|&from| self.heap.copy_fields(from, target))
            }
            ("defineProperty", Value::Text(key)) => {
                self.define_property(target, key, arguments.get(2), offset)
            }
            ("defineProperties", Value::Object(descriptors)) => {
                for (key, field) in self.heap[descriptors].fields.clone() {
                    self.define_property(target, key, field.value, offset);
                }
            }
            ("freeze" | "seal", _) => {}
            _ => return Value::Unknown,
        }
        Value::Object(target)
    }

    fn define_property(
        &mut self,
        target: ObjectId,
        key: &'a str,
        descriptor: Value<'a>,
        offset: u32,
    ) {
        let [value, getter, setter] =
            ["value", "get", "set"].map(|part| self.get(descriptor, part, offset));
        let [getter, setter] = [getter, setter].map(|accessor| match accessor {
            Value::Function(id) => Some(id),
            _ => None,
        });
        self.heap.define(target, key, Field { value: Value::Unknown.or(value), getter, setter });
    }
}
