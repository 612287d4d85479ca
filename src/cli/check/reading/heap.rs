//! The objects that scripts make: plain ones, arrays, maps, classes and their instances.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use oxc::ast::ast::Class;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::scopes::ScopeId;
use super::value::{Arguments, ClosureId, ObjectId, Value};

/// More than any real registry of commands or listeners holds.
const MOST_ITEMS: usize = 512;

#[derive(Clone, Copy, Default)]
pub(super) struct Field<'a> {
    pub(super) value: Value<'a>,
    pub(super) getter: Option<ClosureId>,
    pub(super) setter: Option<ClosureId>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Shape {
    #[default]
    Plain,
    /// An array or a set.
    List,
    /// Its items are lists of key and value.
    Map,
}

#[derive(Default)]
pub(super) struct Object<'a> {
    pub(super) shape: Shape,
    pub(super) fields: FxHashMap<&'a str, Field<'a>>,
    pub(super) items: Vec<Value<'a>>,
    pub(super) prototype: Option<ObjectId>,
    /// For a class: its code, and the scope that its members see.
    pub(super) class: Option<(&'a Class<'a>, ScopeId)>,
    /// For a class's prototype: the latest instance.
    pub(super) instance: Option<ObjectId>,
    /// Whether it has no fields or items but those listed, and the items are in order.
    pub(super) is_exact: bool,
    /// Whether a function or an API value has been put in it.
    pub(super) is_notable: bool,
    /// The task that made it.
    pub(super) task: usize,
}

#[derive(Default)]
pub(super) struct Heap<'a> {
    objects: Vec<Object<'a>>,
    /// Counts the callbacks followed so far; all of early execution is task 0.
    pub(super) task: usize,
}

impl<'a> Heap<'a> {
    pub(super) fn add(&mut self, shape: Shape) -> ObjectId {
        self.objects.push(Object { shape, is_exact: true, task: self.task, ..Object::default() });
        ObjectId(self.objects.len() - 1)
    }

    pub(super) fn derive(&mut self, prototype: Option<ObjectId>) -> ObjectId {
        let id = self.add(Shape::Plain);
        let object = &mut self[id];
        (object.prototype, object.is_exact, object.is_notable) = (prototype, false, true);
        id
    }

    pub(super) fn list(&mut self, items: Vec<Value<'a>>, is_exact: bool) -> Value<'a> {
        let is_notable = items.iter().any(|&item| self.is_notable(item));
        let id = self.add(Shape::List);
        let list = &mut self[id];
        (list.items, list.is_exact, list.is_notable) = (items, is_exact, is_notable);
        Value::Object(id)
    }

    pub(super) fn is_notable(&self, value: Value) -> bool {
        match value {
            Value::Object(id) => self[id].is_notable,
            other => other.is_reference(),
        }
    }

    /// The object and its prototypes, nearest first.
    pub(super) fn chain(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        std::iter::successors(Some(id), |&id| self[id].prototype)
    }

    pub(super) fn field(&self, id: ObjectId, name: &str) -> Option<Field<'a>> {
        self.chain(id).find_map(|id| self[id].fields.get(name)).copied()
    }

    pub(super) fn define(&mut self, id: ObjectId, name: &'a str, field: Field<'a>) {
        self[id].is_notable |= self.is_notable(field.value) || field.getter.is_some();
        self[id].fields.insert(name, field);
    }

    pub(super) fn define_value(&mut self, id: ObjectId, name: &'a str, value: Value<'a>) {
        self.define(id, name, Field { value, ..Field::default() });
    }

    pub(super) fn copy_fields(&mut self, from: Value<'a>, to: ObjectId) {
        let Value::Object(from) = from else {
            if !from.is_nullish() {
                self[to].is_exact = false;
                self[to].fields.retain(|_, field| !field.value.is_literal());
            }
            return;
        };
        self[to].is_exact &= self[from].is_exact;
        for (name, field) in self[from].fields.clone() {
            self.define(to, name, Field { value: self.current(from, field.value), ..field });
        }
    }

    /// A flag in an object from an earlier task may have been changed by anything since.
    pub(super) fn current(&self, holder: ObjectId, value: Value<'a>) -> Value<'a> {
        match value {
            Value::Nullish | Value::Bool(_) if self[holder].task != self.task => Value::Unknown,
            _ => value,
        }
    }

    /// What is known of a value that is one of two. Plain objects may disagree about their flags,
    /// so only what leads somewhere is kept of them.
    pub(super) fn either(&mut self, one: Value<'a>, other: Value<'a>) -> Value<'a> {
        let chosen = one.or(other);
        let is_plain = |id| {
            self[id].shape == Shape::Plain
                && self[id].prototype.is_none()
                && self[id].class.is_none()
        };
        if one == other || !matches!(chosen, Value::Object(id) if is_plain(id)) {
            return chosen;
        }
        let merged = self.add(Shape::Plain);
        self.copy_fields(other, merged);
        self.copy_fields(one, merged);
        self.copy_fields(Value::Unknown, merged);
        Value::Object(merged)
    }

    pub(super) fn push(&mut self, id: ObjectId, item: Value<'a>) {
        let is_notable = self.is_notable(item);
        let object = &mut self[id];
        object.is_exact = false;
        object.is_notable |= is_notable;
        if object.items.len() < MOST_ITEMS && !object.items.contains(&item) {
            object.items.push(item);
        }
    }

    /// The items worth following a loop's body for: each notable one, or else one for all.
    pub(super) fn elements(&self, iterable: Value<'a>) -> Vec<Value<'a>> {
        let Value::Object(id) = iterable else { return vec![Value::Unknown] };
        let object = &self[id];
        let items = if object.is_notable { &object.items[..] } else { &[] };
        let mut seen = FxHashSet::default();
        let notable =
            items.iter().copied().filter(|&item| self.is_notable(item) && seen.insert(item));
        let mut elements: Vec<_> = notable.take(MOST_ITEMS).collect();
        let is_empty = object.items.is_empty() && object.is_exact && object.task == self.task;
        if elements.is_empty() && !(is_empty && object.shape != Shape::Plain) {
            elements.push(Value::Unknown);
        }
        elements
    }

    /// An item chosen by a key that is not known. Which function it holds cannot be told, and
    /// guessing would pair callbacks with events that never reach them.
    pub(super) fn any_of(&self, items: impl IntoIterator<Item = Value<'a>>) -> Value<'a> {
        let is_api = |item: &Value| matches!(item, Value::Api(_) | Value::Interface(_));
        items.into_iter().take(MOST_ITEMS).find(is_api).unwrap_or_default()
    }

    pub(super) fn item(&self, list: Value<'a>, index: Option<usize>) -> Value<'a> {
        let Value::Object(id) = list else { return Value::Unknown };
        let list = &self[id];
        match index.filter(|_| list.is_exact).and_then(|index| list.items.get(index)) {
            Some(&item) => self.current(id, item),
            None if list.shape == Shape::List => self.any_of(list.items.iter().copied()),
            None => Value::Unknown,
        }
    }

    pub(super) fn spread(&self, list: Value<'a>) -> Arguments<'a> {
        match list {
            Value::Object(id) if self[id].is_exact && self[id].shape == Shape::List => {
                let values = self[id].items.iter().map(|&item| self.current(id, item));
                let is_complete = self[id].items.len() <= MOST_ITEMS;
                Arguments { values: values.take(MOST_ITEMS).collect(), is_complete }
            }
            _ => Arguments::default(),
        }
    }

    /// Equal for values with which a function would do the same.
    pub(super) fn fingerprint(&self, value: Value, hasher: &mut FxHasher) {
        match value {
            Value::Object(id) if !self[id].is_notable => {
                let is_flag = |(_, field): &(_, &Field)| matches!(field.value, Value::Bool(_));
                for (name, field) in self[id].fields.iter().take(16).filter(is_flag) {
                    (name, field.value).hash(hasher);
                }
                hasher.write_u8(0);
            }
            _ => value.hash(hasher),
        }
    }
}

impl<'a> Index<ObjectId> for Heap<'a> {
    type Output = Object<'a>;

    fn index(&self, id: ObjectId) -> &Object<'a> {
        &self.objects[id.0]
    }
}

impl IndexMut<ObjectId> for Heap<'_> {
    fn index_mut(&mut self, id: ObjectId) -> &mut Self::Output {
        &mut self.objects[id.0]
    }
}
