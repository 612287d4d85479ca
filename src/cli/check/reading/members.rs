//! Reads and writes of properties.

use oxc::ast::ast::{Expression, MemberExpression};
use oxc::span::GetSpan;

use super::heap::Shape;
use super::reader::Analyzer;
use super::sources::Link;
use super::value::{Arguments, ObjectId, Value};

#[derive(Clone, Copy)]
pub(super) enum Key<'a> {
    Name(&'a str),
    /// A number, or anything that could not be told.
    Index(Option<usize>),
}

/// `receiver.key`, with the offset of the key.
pub(super) struct Access<'a> {
    pub(super) receiver: Value<'a>,
    pub(super) key: Key<'a>,
    pub(super) offset: u32,
}

impl<'a> Analyzer<'a> {
    pub(super) fn access(&mut self, member: &'a MemberExpression<'a>) -> Access<'a> {
        let receiver = self.expression(member.object());
        if !member.optional() {
            self.require(receiver, member.object().span().end - 1);
        }
        if member.optional()
            && member.static_property_name().is_some_and(|name| name == "subscribe")
        {
            self.subscribe_if_there(receiver, member.object().span().end - 1);
        }
        let (key, span) = match member {
            MemberExpression::StaticMemberExpression(member) => {
                (Key::Name(member.property.name.as_str()), member.property.span)
            }
            MemberExpression::PrivateFieldExpression(member) => (
                Key::Name(member.field.span.source_text(&self.source().text.source)),
                member.field.span,
            ),
            MemberExpression::ComputedMemberExpression(member) => {
                let key = match (&member.expression, self.expression(&member.expression)) {
                    (_, Value::Text(name)) => Key::Name(name),
                    (Expression::NumericLiteral(index), _) => {
                        Key::Index(Some(index.value as usize))
                    }
                    _ => Key::Index(None),
                };
                (key, member.expression.span())
            }
        };
        Access { receiver, key, offset: span.start }
    }

    pub(super) fn member(&mut self, member: &'a MemberExpression<'a>) -> Value<'a> {
        let access = self.access(member);
        self.load(&access)
    }

    pub(super) fn load(&mut self, access: &Access<'a>) -> Value<'a> {
        match access.key {
            Key::Name(name) => self.get(access.receiver, name, access.offset),
            Key::Index(index) => self.heap.item(access.receiver, index),
        }
    }

    pub(super) fn get(&mut self, receiver: Value<'a>, name: &'a str, offset: u32) -> Value<'a> {
        match receiver {
            _ if receiver.is_nullish() => Value::Nullish,
            Value::Object(id) => self.get_field(id, receiver, name, offset),
            Value::Namespace(_) | Value::Native(_) => {
                self.follow(Link { namespace: receiver, name: Some(name) })
            }
            _ => self.get_from_api(receiver, name, offset),
        }
    }

    pub(super) fn get_field(
        &mut self,
        id: ObjectId,
        this: Value<'a>,
        name: &str,
        offset: u32,
    ) -> Value<'a> {
        let object = &self.heap[id];
        let value = match self.heap.field(id, name) {
            Some(field) => match field.getter {
                Some(getter) => {
                    return self.call(Value::Function(getter), this, &Arguments::default(), offset);
                }
                None => field.value,
            },
            None if object.is_exact && object.shape == Shape::Plain => Value::Nullish,
            None => Value::Unknown,
        };
        self.heap.current(id, value)
    }

    pub(super) fn store_member(&mut self, member: &'a MemberExpression<'a>, value: Value<'a>) {
        let Access { receiver, key, offset } = self.access(member);
        match (receiver, key) {
            (Value::Object(id), Key::Name(name)) => {
                self.set_field(id, receiver, name, value, offset)
            }
            (Value::Object(id), Key::Index(_)) => self.heap.push(id, value),
            (_, Key::Name(name)) => self.set_on_api(receiver, name, value, offset),
            (_, Key::Index(_)) => {}
        }
    }

    pub(super) fn set_field(
        &mut self,
        id: ObjectId,
        this: Value<'a>,
        name: &'a str,
        value: Value<'a>,
        offset: u32,
    ) {
        if let Some(setter) = self.heap.field(id, name).and_then(|field| field.setter) {
            self.call(Value::Function(setter), this, &Arguments::starting_with(&[value]), offset);
            return;
        }
        let object = &self.heap[id];
        let old = object.fields.get(name).map(|field| field.value);
        let old = old.or(object.is_exact.then_some(Value::Nullish));
        self.heap.define_value(id, name, old.map_or(value, |old| old.overwritten_by(value)));
    }
}
