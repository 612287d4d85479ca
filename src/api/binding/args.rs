//! Reads script values as Rust types. As in the game, nothing is coerced.

use std::any::Any;
use std::cell::RefCell;

use compact_str::CompactString;

use super::context::RealmContext;
use super::registry::Native;
use super::throw::{CallSite, Result, Throw};
use crate::api::runtime::globals;
use crate::api::runtime::host_memory;
use crate::api::runtime::pack_runtime::Callback;
use crate::engine::{Instance, Invocation, Key, Sort, Value, View};
use crate::host::catalog::Permutation;
use crate::host::{
    BlockAt, Datum, DimensionId, EntityId, ItemStack, Name, Record, ScriptEnum, Vec3,
};
use crate::limits::{MAX_ARGUMENT_NESTING, MAX_LIST_LENGTH};
use crate::table::{Member, MemberKind};

/// A string argument; short ones are not allocated.
pub(crate) type Text = CompactString;

/// A string or a list up to this size is not worth counting.
const SMALL_BYTES: usize = 128;

pub(crate) const WRONG_TYPE: &str = "Native type conversion failed.";

/// A type that an argument can have. Reading may run the script's getters.
pub(crate) trait FromScript: Sized {
    /// For an integer, the values that fit.
    const RANGE: Option<(f64, f64)> = None;

    /// For an interface, each property's name and [range](Self::RANGE).
    #[cfg(feature = "cli")]
    const FIELDS: &[(&str, Option<(f64, f64)>)] = &[];

    /// The type, as the game's errors name it.
    fn expected() -> String;

    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self>;

    /// Reads it as a member's argument, for a type that depends on the parameter.
    #[inline]
    fn from_argument(cx: RealmContext<'_>, value: Value, _: &Member, _index: u8) -> Result<Self> {
        Self::from_script(cx, value)
    }

    /// For a number, what is checked against the parameter's bounds.
    fn number(&self) -> Option<f64> {
        None
    }
}

impl RealmContext<'_> {
    #[inline]
    pub fn read<T: FromScript>(self, value: Value) -> Result<T> {
        T::from_script(self, value)
    }

    /// Reads an argument, and checks it against its type's and its parameter's bounds.
    #[inline]
    pub fn argument<T: FromScript>(
        self,
        member: &Member,
        call: &Invocation<'_>,
        index: u8,
    ) -> Result<T> {
        let value = call.args.get(usize::from(index)).copied().unwrap_or(Value::UNDEFINED);
        let read = T::from_argument(self, value, member, index)
            .map_err(|throw| misread(throw, member, index, value))?;
        if let (Some(number), View::Number(given)) = (read.number(), value.view()) {
            check_bounds(member, index, T::RANGE.map(|range| (given.trunc(), range)), number)?;
        }
        Ok(read)
    }

    /// Reads a property of an interface.
    #[inline]
    pub fn field<T: FromScript>(self, object: Value, name: &'static str) -> Result<T> {
        let value = self.realm.get(object, Key::Fixed(name))?;
        self.read(value).map_err(|throw| misread_field(throw, name, &T::expected, value))
    }

    /// Checks that a value can be read as an interface: any object but an array or a function.
    #[inline]
    pub fn interface(self, value: Value) -> Result<Value> {
        match value.view() {
            View::Object(object) if self.realm.sort(object) == Sort::Other => Ok(value),
            _ => Err(Throw::conversion(WRONG_TYPE)),
        }
    }

    pub fn sort(self, value: Value) -> Option<Sort> {
        if let View::Object(object) = value.view() { Some(self.realm.sort(object)) } else { None }
    }

    #[inline]
    pub fn instance_of(self, value: Value) -> Option<Instance> {
        if let View::Object(object) = value.view() { self.realm.instance_of(object) } else { None }
    }

    /// Reads each item of an array.
    pub fn items<T>(
        self,
        array: Value,
        mut read: impl FnMut(u32, Value) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (Some(Sort::Array), Ok(length)) =
            (self.sort(array), self.field::<f64>(self.object(array)?, "length"))
        else {
            return Err(Throw::conversion(WRONG_TYPE));
        };
        if length > f64::from(MAX_LIST_LENGTH) {
            return Err(Throw::new(
                "RangeError",
                format!("An array of {length} items is past the limit of {MAX_LIST_LENGTH}."),
            ));
        }
        let bytes = length as usize * size_of::<T>();
        if bytes > SMALL_BYTES {
            host_memory::charge_argument(self, bytes)?;
        }
        let mut items = Vec::with_capacity(length as usize);
        for index in 0..length as u32 {
            items.push(read(index, self.realm.get(array, Key::Index(index))?)?);
        }
        Ok(items)
    }

    fn object(self, value: Value) -> Result<Value> {
        if let View::Object(_) = value.view() {
            Ok(value)
        } else {
            Err(Throw::conversion(WRONG_TYPE))
        }
    }

    fn datum(self, value: Value, depth: u32, budget: &mut u32) -> Result<Datum> {
        spend(budget, depth)?;
        if let Some(Instance { data, .. }) = self.instance_of(value) {
            let item = || {
                data.downcast_ref::<RefCell<ItemStack>>().map(|stack| stack.borrow().clone().into())
            };
            let known = cloned::<EntityId>(&*data)
                .or_else(|| cloned::<BlockAt>(&*data))
                .or_else(|| cloned::<DimensionId>(&*data));
            let known = known.or_else(|| cloned::<Permutation>(&*data)).or_else(item);
            return known.ok_or_else(|| Throw::conversion(WRONG_TYPE));
        }
        Ok(match (value.view(), self.sort(value)) {
            (View::Undefined | View::Null, _) => Datum::Undefined,
            (View::Bool(flag), _) => flag.into(),
            (View::Number(_), _) => self.read::<f64>(value)?.into(),
            (View::String(_), _) => self.read::<Name>(value)?.into(),
            (_, Some(Sort::Array)) => {
                self.items(value, |_, item| self.datum(item, depth + 1, budget))?.into()
            }
            _ => {
                let mut record = Record::default();
                for key in self.keys(self.interface(value)?)? {
                    let field =
                        self.datum(self.realm.get(value, Key::Text(&key))?, depth + 1, budget)?;
                    record = record.with(key, field);
                }
                record.into()
            }
        })
    }
}

/// Counts a value off `budget`, since a few shared arrays can unfold into billions.
pub(super) fn spend(budget: &mut u32, depth: u32) -> Result<()> {
    if depth > MAX_ARGUMENT_NESTING || *budget == 0 {
        return Err(Throw::new("RangeError", "The argument is too large, or nested too deeply."));
    }
    *budget -= 1;
    Ok(())
}

fn cloned<T: Any + Clone + Into<Datum>>(data: &dyn Any) -> Option<Datum> {
    data.downcast_ref::<T>().cloned().map(T::into)
}

#[cold]
fn misread(throw: Throw, member: &Member, index: u8, value: Value) -> Throw {
    let expected = member.params.get(usize::from(index)).map_or("", |param| param.ty);
    let is_setter = member.kind == MemberKind::Setter;
    if throw.is_conversion() && value.is_nullish() && !is_setter {
        return Throw::invalid_type(index, expected);
    }
    let name = if is_setter {
        "Function return value".to_owned()
    } else {
        format!("Function argument [{index}]")
    };
    throw.within(|| CallSite { name, expected: expected.to_owned(), container: "" })
}

#[cold]
pub(super) fn misread_field(
    throw: Throw,
    name: &str,
    expected: &dyn Fn() -> String,
    value: Value,
) -> Throw {
    let throw = if value.is_nullish() && throw.is_conversion() {
        Throw::conversion("Native setter cannot be assigned null or undefined.")
    } else {
        throw
    };
    throw.within(|| CallSite {
        name: format!("Interface property ['{name}']"),
        expected: expected(),
        container: "interface",
    })
}

#[inline]
fn check_bounds(
    member: &Member,
    index: u8,
    of_type: Option<(f64, (f64, f64))>,
    number: f64,
) -> Result<()> {
    let declared = member
        .params
        .get(usize::from(index))
        .and_then(|param| param.bounds)
        .map(|bounds| (number, bounds));
    let is_outside = |&(value, (min, max)): &(f64, (f64, f64))| value < min || value > max;
    match of_type.filter(is_outside).or(declared.filter(is_outside)) {
        None => Ok(()),
        Some((value, bounds)) if member.kind == MemberKind::Setter => {
            Err(Throw::property_out_of_bounds(member.name, value, bounds))
        }
        Some((value, bounds)) => Err(Throw::out_of_bounds(index, None, value, bounds)),
    }
}

/// Implements [`FromScript`] from the type's name in errors and a reader.
macro_rules! from_script {
    ($type:ty as $expected:expr, |$cx:pat_param, $value:pat_param| $read:expr $(, $fields:expr)?) => {
        impl $crate::api::binding::args::FromScript for $type {
            $(
                #[cfg(feature = "cli")]
                const FIELDS: &[(&str, Option<(f64, f64)>)] = $fields;
            )?

            fn expected() -> String {
                $expected.to_owned()
            }

            #[inline]
            fn from_script(
                $cx: $crate::api::RealmContext<'_>,
                $value: $crate::engine::Value,
            ) -> $crate::api::binding::throw::Result<Self> {
                $read
            }
        }
    };
}

/// Defines a struct that is read from one of the typings' interfaces.
macro_rules! interface {
    ($(#[$meta:meta])* $vis:vis struct $name:ident as $script:literal { $($field:ident: $type:ty = $key:literal),+ $(,)? }) => {
        $(#[$meta])*
        $vis struct $name {
            $(pub $field: $type),+
        }

        $crate::api::binding::args::from_script!($name as $script, |cx, value| {
            let object = cx.interface(value)?;
            Ok(Self { $($field: cx.field(object, $key)?),+ })
        }, &[$(($key, <$type as $crate::api::binding::args::FromScript>::RANGE)),+]);
    };
}

pub(crate) use from_script;
pub(crate) use interface;

from_script!(Value as "unknown", |_, value| Ok(value));
from_script!(Datum as "unknown", |cx, value| cx.datum(value, 0, &mut MAX_LIST_LENGTH.clone()));
from_script!(bool as "boolean", |_, value| if let View::Bool(flag) = value.view() { Ok(flag) } else { Err(Throw::conversion(WRONG_TYPE)) });
from_script!(Text as "string", |cx, value| read_text(cx, value, |text| Text::new(text)));
from_script!(String as "string", |cx, value| read_text(cx, value, str::to_owned));
from_script!(Name as "string", |cx, value| read_text(cx, value, Name::new));
from_script!(Callback as "Closure: () => void", |cx, value| match cx.sort(value) {
    Some(Sort::Function) => Ok(Callback::new(cx, value)),
    _ => Err(Throw::conversion(WRONG_TYPE)),
});
from_script!(Vec3 as "Vector3", |cx, value| {
    let object = cx.interface(value)?;
    let part = |name| cx.field::<f32>(object, name).map(f64::from);
    Ok(Self::new(part("x")?, part("y")?, part("z")?))
});

#[inline]
fn read_text<T>(cx: RealmContext<'_>, value: Value, read: impl FnOnce(&str) -> T) -> Result<T> {
    match value.view() {
        View::String(string) => cx.realm.with_text(string, |text| {
            if text.len() > SMALL_BYTES {
                host_memory::charge_argument(cx, text.len())?;
            }
            Ok(read(text))
        })?,
        _ if cx.sort(value) == Some(Sort::Other) && cx.instance_of(value).is_none() => {
            Err(Throw::conversion(if globals::is_boxed_string(cx, value) {
                WRONG_HANDLE
            } else {
                NOT_NATIVE
            }))
        }
        _ => Err(Throw::conversion(WRONG_TYPE)),
    }
}

const WRONG_HANDLE: &str = "Object has an invalid native handle.";
const NOT_NATIVE: &str = "Object did not have a native handle.";

#[inline]
fn read_number(value: Value) -> Result<f64> {
    match value.view() {
        View::Number(number) if number.is_finite() => Ok(number),
        View::Number(number) if number.is_nan() => {
            Err(Throw::conversion("NaN value is not supported."))
        }
        View::Number(_) => Err(Throw::conversion("Infinity value is not supported.")),
        _ => Err(Throw::conversion(WRONG_TYPE)),
    }
}

/// Integers are truncated and floats rounded; both saturate.
macro_rules! numbers {
    ($($type:ty: $range:expr),+) => {$(
        impl FromScript for $type {
            const RANGE: Option<(f64, f64)> = $range;

            fn expected() -> String {
                "number".to_owned()
            }

            #[inline]
            fn from_script(_: RealmContext<'_>, value: Value) -> Result<Self> {
                read_number(value).map(|number| number.clamp(Self::MIN.into(), Self::MAX.into()) as Self)
            }

            #[inline]
            fn number(&self) -> Option<f64> {
                Some((*self).into())
            }
        }
    )+};
}

numbers!(f64: None, f32: None, i32: Some((i32::MIN as f64, i32::MAX as f64)), u32: Some((0.0, u32::MAX as f64)));

impl<T: ScriptEnum> FromScript for T {
    fn expected() -> String {
        T::NAME.to_owned()
    }

    #[inline]
    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        let read = |text: &str| match cx.script.is_v1() {
            true => T::from_spelling(cx.api().enum_value_from_v1(T::NAME, text)?),
            false => T::from_spelling(text),
        };
        read_text(cx, value, read)?.ok_or_else(|| Throw::conversion(WRONG_TYPE))
    }
}

impl<T: FromScript> FromScript for Option<T> {
    const RANGE: Option<(f64, f64)> = T::RANGE;
    #[cfg(feature = "cli")]
    const FIELDS: &[(&str, Option<(f64, f64)>)] = T::FIELDS;

    fn expected() -> String {
        format!("{} | undefined", T::expected())
    }

    #[inline]
    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        if value.is_nullish() { Ok(None) } else { cx.read(value).map(Some) }
    }

    #[inline]
    fn number(&self) -> Option<f64> {
        self.as_ref()?.number()
    }
}

impl<T: FromScript> FromScript for Vec<T> {
    fn expected() -> String {
        format!("{}[]", T::expected())
    }

    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        cx.items(value, |index, item| {
            cx.read(item)
                .map_err(|throw: Throw| throw.within(|| CallSite::element(index, T::expected())))
        })
    }
}

impl<T: Any> FromScript for Native<T> {
    fn expected() -> String {
        "object".to_owned()
    }

    #[inline]
    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        match cx.instance_of(value) {
            Some(instance) => {
                instance.data.downcast().map(Self).map_err(|_| Throw::conversion(WRONG_HANDLE))
            }
            None if cx.sort(value) == Some(Sort::Other) => Err(Throw::conversion(NOT_NATIVE)),
            None => Err(Throw::conversion(WRONG_TYPE)),
        }
    }
}

/// A union of two types, tried in order.
pub(crate) enum Either<A, B> {
    Left(A),
    Right(B),
}

impl<A: FromScript, B: FromScript> FromScript for Either<A, B> {
    fn expected() -> String {
        format!("{} | {}", A::expected(), B::expected())
    }

    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        match cx.read(value) {
            Err(throw) if throw.is_conversion() => {
                cx.read(value).map(Self::Right).map_err(Throw::no_variant)
            }
            first => first.map(Self::Left),
        }
    }
}

from_script!(EntityId as "Entity", |cx, value| cx.read(value).map(|Native(id)| *id));
from_script!(DimensionId as "Dimension", |cx, value| cx.read(value).map(|Native(id)| *id));
from_script!(BlockAt as "Block", |cx, value| cx.read(value).map(|Native(at)| *at));
from_script!(Permutation as "BlockPermutation", |cx, value| cx.read(value).map(|Native(block)| Self::clone(&block)));
from_script!(ItemStack as "ItemStack", |cx, value| cx.read::<Native<RefCell<Self>>>(value).map(|stack| stack.borrow().clone()));
