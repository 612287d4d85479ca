//! Plain values, as events and slots hold them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalog::{EffectType, Permutation};
use super::{
    BlockAt, BlockList, DamageSource, DimensionId, EntityId, ItemStack, Name, ScriptEnum, Vec3,
};

/// A value that the bridge can show to a script.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
// A whole word for the tag keeps copies aligned, which more than halves their cost.
#[repr(u64)]
pub enum Datum {
    /// `undefined`.
    #[default]
    Undefined,
    /// A boolean.
    Bool(bool),
    /// A number.
    Number(f64),
    /// A string, or a value of a string enum.
    Text(Name),
    /// A `Vector3`.
    Vector(Vec3),
    /// An `Entity` or a `Player`.
    Entity(EntityId),
    /// A `Dimension`.
    Dimension(DimensionId),
    /// A `Block`.
    Block(BlockAt),
    /// An array of `Block`.
    Blocks(BlockList),
    /// A `BlockPermutation`.
    Permutation(Permutation),
    /// An `ItemStack`.
    Item(ItemStack),
    /// The `Effect` of this kind on this entity.
    Effect(EntityId, EffectType),
    /// An `EntityDamageSource`.
    Damage(DamageSource),
    /// The `BlockPistonComponent` of the piston here.
    Piston(BlockAt),
    /// The `WorldClock` of this name.
    Clock(Name),
    /// A `TimeMarker`, by its clock's name and its own.
    TimeMarker(Arc<(Name, Name)>),
    /// An array.
    List(Arc<[Datum]>),
    /// A plain object.
    Record(Arc<Record>),
    /// An instance of the named class, whose properties are the record's fields. Only events hold one,
    /// and `serde` does not read it back.
    #[serde(skip_deserializing)]
    Object(#[serde(skip_deserializing)] &'static str, Arc<Record>),
}

impl Datum {
    /// The number, if it is one.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// A field of a record.
    pub fn field(&self, name: &str) -> Option<&Self> {
        if let Self::Record(record) = self { record.get(name) } else { None }
    }

    /// A message as plain text. Raw messages are flattened, with their keys untranslated.
    pub fn plain_text(&self) -> String {
        match self {
            Self::Text(text) => text.to_string(),
            Self::List(parts) => parts.iter().map(Self::plain_text).collect(),
            _ => ["text", "translate", "rawtext"]
                .iter()
                .filter_map(|key| self.field(key).map(Self::plain_text))
                .collect(),
        }
    }
}

/// Named values, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record(pub Vec<(Name, Datum)>);

impl Record {
    /// Adds a field.
    pub fn with(mut self, name: impl Into<Name>, value: impl Into<Datum>) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    /// Replaces a field, or adds it.
    pub fn set(&mut self, name: impl Into<Name>, value: impl Into<Datum>) {
        let name = name.into();
        match self.0.iter_mut().find(|(own, _)| *own == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name, value.into())),
        }
    }

    /// The value of a field.
    pub fn get(&self, name: &str) -> Option<&Datum> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }
}

/// A type that a [`Datum`] can hold.
pub trait FromDatum: Sized {
    /// The value, if the datum is of this type.
    fn from_datum(datum: Datum) -> Option<Self>;

    /// The same for a number, without making a datum of it.
    #[inline]
    fn from_number(number: f64) -> Option<Self> {
        Self::from_datum(Datum::Number(number))
    }
}

macro_rules! variants {
    ($($variant:ident($type:ty)),+) => {$(
        impl From<$type> for Datum {
            #[inline]
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }

        impl FromDatum for $type {
            #[inline]
            fn from_datum(datum: Datum) -> Option<Self> {
                if let Datum::$variant(value) = datum { Some(value) } else { None }
            }
        }
    )+};
}

variants! {
    Bool(bool), Text(Name), Vector(Vec3), Entity(EntityId), Dimension(DimensionId), Block(BlockAt),
    Blocks(BlockList), Permutation(Permutation), Item(ItemStack), Damage(DamageSource)
}

impl From<f64> for Datum {
    #[inline]
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl FromDatum for f64 {
    fn from_datum(datum: Datum) -> Option<Self> {
        datum.number()
    }

    #[inline]
    fn from_number(number: f64) -> Option<Self> {
        Some(number)
    }
}

macro_rules! through {
    ($($type:ty => $via:ty),+) => {$(
        impl From<$type> for Datum {
            #[inline]
            fn from(value: $type) -> Self {
                <$via>::from(value).into()
            }
        }
    )+};
}

through!(f32 => f64, i32 => f64, u32 => f64, u8 => f64, &'static str => Name, String => Name);

impl From<Record> for Datum {
    fn from(record: Record) -> Self {
        Self::Record(Arc::new(record))
    }
}

impl<T: ScriptEnum> From<T> for Datum {
    fn from(value: T) -> Self {
        value.spelling().into()
    }
}

impl<T: ScriptEnum> FromDatum for T {
    fn from_datum(datum: Datum) -> Option<Self> {
        T::from_spelling(&Name::from_datum(datum)?)
    }
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Undefined, T::into)
    }
}

impl<T: FromDatum> FromDatum for Option<T> {
    fn from_datum(datum: Datum) -> Option<Self> {
        if matches!(datum, Datum::Undefined) { Some(None) } else { T::from_datum(datum).map(Some) }
    }
}

impl<T: Into<Datum>> From<Vec<T>> for Datum {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}

impl<T: FromDatum> FromDatum for Vec<T> {
    fn from_datum(datum: Datum) -> Option<Self> {
        let Datum::List(items) = datum else { return None };
        items.iter().cloned().map(T::from_datum).collect()
    }
}

/// A few words, for traces.
impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undefined => f.write_str("nothing"),
            Self::Bool(flag) => flag.fmt(f),
            // Most numbers here were an `f32`, whose widening would print as noise.
            Self::Number(number) if f64::from(*number as f32) == *number => (*number as f32).fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) | Self::Clock(text) => text.fmt(f),
            Self::TimeMarker(names) => names.1.fmt(f),
            Self::Vector(vector) => vector.fmt(f),
            Self::Entity(id) => write!(f, "entity {id}"),
            Self::Dimension(id) => write!(f, "dimension {}", id.0),
            Self::Block(at) | Self::Piston(at) => at.pos.fmt(f),
            Self::Blocks(list) if list.positions.len() == 1 => f.write_str("1 block"),
            Self::Blocks(list) => write!(f, "{} blocks", list.positions.len()),
            Self::Permutation(block) => block.fmt(f),
            Self::Item(stack) => write!(f, "{} × {}", stack.amount, stack.kind.id()),
            Self::Effect(_, kind) => kind.id().fmt(f),
            Self::Damage(source) => source.cause.spelling().fmt(f),
            Self::List(items) => join(f, items.iter()),
            Self::Record(record) | Self::Object(_, record) => {
                join(f, record.0.iter().map(|(_, value)| value))
            }
        }
    }
}

fn join<'a>(f: &mut fmt::Formatter<'_>, items: impl Iterator<Item = &'a Datum>) -> fmt::Result {
    write!(f, "[{}]", items.map(Datum::to_string).collect::<Vec<_>>().join(", "))
}
