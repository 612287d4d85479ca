//! Reads an argument as plain data, checked against the type that the typings declare for it.

use std::cell::RefCell;

use super::args::{FromScript, WRONG_TYPE, misread_field, spend};
use super::context::RealmContext;
use super::throw::{CallSite, Result, Throw};
use crate::api::runtime::host_memory;
use crate::engine::{Key, Sort, Value, View};
use crate::host::{Datum, Name, Record, Vec3};
use crate::limits::MAX_LIST_LENGTH;
use crate::quota::ENTRY_BYTES;
use crate::table::{Constant, ExportKind, Member};

/// An argument of whatever type its parameter has. Fields that its interface lacks are dropped.
pub(crate) struct Declared(pub Datum);

impl FromScript for Declared {
    fn expected() -> String {
        Datum::expected()
    }

    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        cx.read(value).map(Self)
    }

    fn from_argument(
        cx: RealmContext<'_>,
        value: Value,
        member: &Member,
        index: u8,
    ) -> Result<Self> {
        let ty = member.params.get(usize::from(index)).map_or("undefined", |param| param.ty);
        read(cx, value, ty).map(Self)
    }

    fn number(&self) -> Option<f64> {
        self.0.number()
    }
}

impl Declared {
    /// The value of one of the typings' small numbered enums.
    pub fn variant(&self) -> u8 {
        self.number().unwrap_or_default() as u8
    }

    /// The items of an array; none if it was left out.
    pub fn items(&self) -> Vec<Datum> {
        if let Datum::List(items) = &self.0 { items.to_vec() } else { Vec::new() }
    }

    /// A field of an interface; undefined if either was left out.
    pub fn field(&self, name: &str) -> Datum {
        self.0.field(name).cloned().unwrap_or_default()
    }
}

/// Reads a value as a type that is written as in the table.
pub(crate) fn read(cx: RealmContext<'_>, value: Value, ty: &'static str) -> Result<Datum> {
    let mut reader = DeclaredTypeReader { cx, budget: MAX_LIST_LENGTH };
    let read = reader.union(value, ty, 0)?;
    host_memory::note_growth(cx, (MAX_LIST_LENGTH - reader.budget) as usize * ENTRY_BYTES);
    Ok(read)
}

/// The members of a union, such as `string` and `(string | RawMessage)[]`.
fn alternatives(ty: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    ty.split(move |symbol| {
        depth += i32::from(matches!(symbol, '(' | '<')) - i32::from(matches!(symbol, ')' | '>'));
        symbol == '|' && depth == 0
    })
    .map(str::trim)
}

/// Rules out most members of a union without making an error for each, which is slow.
fn may_fit(cx: RealmContext<'_>, value: Value, ty: &str) -> bool {
    match ty {
        "string" => matches!(value.view(), View::String(_)),
        _ => !ty.ends_with("[]") || cx.sort(value) == Some(Sort::Array),
    }
}

struct DeclaredTypeReader<'a> {
    cx: RealmContext<'a>,
    budget: u32,
}

impl DeclaredTypeReader<'_> {
    fn union(&mut self, value: Value, ty: &'static str, depth: u32) -> Result<Datum> {
        spend(&mut self.budget, depth)?;
        let required = ty.strip_suffix(" | undefined");
        if value.is_nullish() && (required.is_some() || ty == "undefined") {
            return Ok(Datum::Undefined);
        }
        let ty = required.unwrap_or(ty);
        if !ty.contains('|') || alternatives(ty).nth(1).is_none() {
            return self.single(value, ty, depth);
        }
        // An object can fit several interfaces; it is meant as the one that takes most of its fields.
        let (cx, mut best) = (self.cx, None::<(usize, Datum)>);
        for alternative in alternatives(ty).filter(|alternative| may_fit(cx, value, alternative)) {
            let fit = match self.single(value, alternative, depth) {
                Ok(Datum::Record(fields)) => (fields.0.len(), Datum::Record(fields)),
                Ok(vector @ Datum::Vector(_)) => (3, vector),
                Err(throw) if throw.is_conversion() => continue,
                settled => return settled,
            };
            best = best.filter(|best| best.0 >= fit.0).or(Some(fit));
        }
        best.map(|(_, read)| read).ok_or_else(|| Throw::conversion(WRONG_TYPE).no_variant())
    }

    fn single(&mut self, value: Value, ty: &'static str, depth: u32) -> Result<Datum> {
        let (cx, surface) = (self.cx, self.cx.script.surface);
        match ty {
            "boolean" => return cx.read::<bool>(value).map(Datum::from),
            "number" => return cx.read::<f32>(value).map(Datum::from),
            "string" => return self.text(value),
            "Vector3" => return cx.read::<Vec3>(value).map(Datum::from),
            _ => {}
        }
        if let Some(item) = ty.strip_suffix("[]") {
            return self.array(value, item.trim_matches(['(', ')']), depth);
        }
        if let Some(fields) = surface.interface(ty) {
            return self.interface(cx.interface(value)?, fields, depth);
        }
        match surface.export("@minecraft/server", ty).map(|export| export.kind) {
            Some(ExportKind::Enum(variants)) => self.variant(value, variants),
            Some(ExportKind::Class(class)) => {
                let instance = cx.instance_of(value).filter(|own| cx.is_a(own.class, class));
                let data = instance.ok_or_else(|| Throw::conversion(WRONG_TYPE))?.data;
                let record = data.downcast_ref::<RefCell<Record>>();
                record.map_or_else(|| cx.read(value), |record| Ok(record.borrow().clone().into()))
            }
            _ => cx.read(value),
        }
    }

    /// A long string counts as many values, since an array can hold the same one a million times.
    fn text(&mut self, value: Value) -> Result<Datum> {
        let text: Name = self.cx.read(value)?;
        let weight = u32::try_from(text.len() / size_of::<Datum>()).unwrap_or(u32::MAX);
        self.budget = self.budget.saturating_sub(weight);
        Ok(text.into())
    }

    fn array(&mut self, value: Value, item: &'static str, depth: u32) -> Result<Datum> {
        let items = self.cx.items(value, |index, value| {
            let read = self.union(value, item, depth + 1);
            read.map_err(|throw| throw.within(|| CallSite::element(index, item.to_owned())))
        });
        items.map(Datum::from)
    }

    fn interface(
        &mut self,
        object: Value,
        fields: &[(&'static str, &'static str)],
        depth: u32,
    ) -> Result<Datum> {
        let mut record = Record::default();
        for &(name, ty) in fields {
            let value = self.cx.realm.get(object, Key::Fixed(name))?;
            match self.union(value, ty, depth + 1) {
                Ok(Datum::Undefined) => {}
                Ok(field) => record = record.with(name, field),
                Err(throw) => return Err(misread_field(throw, name, &|| ty.to_owned(), value)),
            }
        }
        Ok(record.into())
    }

    fn variant(&self, value: Value, variants: &[(&str, Constant)]) -> Result<Datum> {
        let given: Datum = match value.view() {
            View::Number(number) => number.into(),
            _ => self.cx.read::<Name>(value)?.into(),
        };
        let is_known = variants.iter().any(|(_, known)| match (known, &given) {
            (Constant::Number(known), Datum::Number(given)) => known == given,
            (Constant::Text(known), Datum::Text(given)) => given == known,
            _ => false,
        });
        if is_known { Ok(given) } else { Err(Throw::conversion(WRONG_TYPE)) }
    }
}
