//! What the reader knows of a value.

use crate::table::{Absence, ClassId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ObjectId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ClosureId(pub(super) usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Value<'a> {
    #[default]
    Unknown,
    /// `null` or `undefined`.
    Nullish,
    Bool(bool),
    Text(&'a str),
    /// An instance of an API class, or perhaps `undefined`.
    Api(ClassId),
    /// The argument of a callback that runs in restricted execution.
    Event(ClassId),
    ApiClass(ClassId),
    /// A method of an API class, by the class that declares it and its place among the members.
    ApiMethod(ClassId, usize),
    /// An API enum, by module and name.
    ApiEnum(&'a str),
    /// A plain object of one of the API's interfaces.
    Interface(&'static str),
    /// A name that only another version of the API has: `undefined` to this pack.
    Absent(Absence),
    /// A member that no version of this class has, and that the pack does not add.
    NoSuchMember(ClassId, &'a str),
    /// The result of a test. If it is this boolean, `has` has found its key in this map or set.
    Has(ObjectId, bool),
    Function(ClosureId),
    Object(ObjectId),
    /// One of the pack's modules.
    Namespace(usize),
    /// A module that is not the pack's own.
    Native(&'a str),
    /// A global of the language, or a function of the module `beforehand`.
    Builtin(&'a str),
}

impl Value<'_> {
    pub(super) fn is_literal(self) -> bool {
        self.is_nullish() || matches!(self, Self::Bool(_) | Self::Text(_))
    }

    /// Whether following this value could lead to the API.
    pub(super) fn is_reference(self) -> bool {
        !matches!(self, Self::Unknown | Self::Has(..)) && !self.is_literal()
    }

    pub(super) fn is_nullish(self) -> bool {
        matches!(self, Self::Nullish | Self::Absent(..) | Self::NoSuchMember(..))
    }

    pub(super) fn truth(self) -> Option<bool> {
        match self {
            _ if self.is_nullish() => Some(false),
            Self::Bool(truth) => Some(truth),
            Self::Text(text) => Some(!text.is_empty()),
            Self::Function(_) => Some(true),
            _ => None,
        }
    }

    /// The map or set that has its key if this test comes out as `outcome`.
    pub(super) fn proves_key(self, outcome: bool) -> Option<ObjectId> {
        match self {
            Self::Has(map, when) if when == outcome => Some(map),
            _ => None,
        }
    }

    pub(super) fn api_class(self) -> Option<ClassId> {
        match self {
            Self::Api(class) | Self::Event(class) => Some(class),
            _ => None,
        }
    }

    /// What is known of a value that is one of two. A fault on either is a fault, so a reference
    /// is kept.
    pub(super) fn or(self, other: Self) -> Self {
        if self == other || self.is_reference() {
            self
        } else if other.is_reference() {
            other
        } else {
            Self::Unknown
        }
    }

    /// What a variable or field holds after an assignment that may or may not have happened.
    pub(super) fn overwritten_by(self, new: Self) -> Self {
        match new {
            _ if new.is_reference() => new,
            // The old function may have been wrapped in one that defers it.
            Self::Unknown if self.api_class().is_none() => Self::Unknown,
            _ => self.or(new),
        }
    }
}

/// The arguments of a call.
#[derive(Clone, Debug, Default)]
pub(super) struct Arguments<'a> {
    pub(super) values: Vec<Value<'a>>,
    /// False if more may follow.
    pub(super) is_complete: bool,
}

impl<'a> Arguments<'a> {
    pub(super) fn starting_with(values: &[Value<'a>]) -> Self {
        Self { values: values.to_vec(), is_complete: false }
    }

    pub(super) fn get(&self, index: usize) -> Value<'a> {
        let missing = if self.is_complete { Value::Nullish } else { Value::Unknown };
        self.values.get(index).copied().unwrap_or(missing)
    }

    pub(super) fn after(&self, count: usize) -> Self {
        Self { values: self.values.iter().skip(count).copied().collect(), ..*self }
    }
}
