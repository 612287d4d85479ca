//! Reads the generated tables.
//!
//! Every row begins with the versions of its module that have it, as a [`Span`]. A row that begins
//! with `*` starts a module. In `exports.tsv` a kind and a name follow, and then:
//!
//! | Kind | Cells | Belongs to |
//! |---|---|---|
//! | `module` | | |
//! | `class` | parent, event class of a signal | the last module |
//! | `enum` | | the last module |
//! | `const` | literal | the last module |
//! | `object` | class | the last module |
//! | `function` | signature | the last module |
//! | `variant` | literal | the last enum |
//! | `static` | literal | the last class |
//! | `new`, `method`, `get`, `set` | signature | the last class |
//!
//! A signature is flags (`s`tatic, allowed in `e`arly and in `r`estricted execution), the type, the
//! number of required parameters, and the type and bounds of each parameter.

use std::iter::{self, Peekable};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::version::Span;
use super::{
    Class, ClassId, Constant, Export, ExportKind, Field, Member, MemberKind, Param, Surface,
    Versions,
};
use crate::tsv::{self, Row};

pub(super) static EXPORTS: &str = include_str!("exports.tsv");

/// Each row with its module and its versions. The row that starts a module has no versions.
pub(super) fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, Option<Span>, Row)> {
    let mut module = "";
    tsv::rows(table).map(move |mut row| match row.text() {
        "*" => {
            let mut ahead = row.clone();
            (_, module) = (ahead.text(), ahead.text());
            (module, None, row)
        }
        cell => (module, Some(Span::of_cell(cell)), row),
    })
}

fn rows_of(table: &'static str, versions: Versions) -> impl Iterator<Item = Row> {
    let mut version = None;
    rows(table).filter_map(move |(module, span, row)| {
        if span.is_none() {
            version = versions.of(module);
        }
        span.zip(version).is_none_or(|(span, version)| span.contains(version)).then_some(row)
    })
}

/// Whether a kind of row belongs to a module, and not to a class or an enum.
pub(super) fn is_export(kind: &str) -> bool {
    matches!(kind, "class" | "enum" | "const" | "object" | "function")
}

pub(super) fn interfaces(versions: Versions) -> FxHashMap<&'static str, Vec<Field>> {
    let mut interfaces = FxHashMap::<_, Vec<_>>::default();
    for mut row in rows_of(include_str!("interfaces.tsv"), versions) {
        interfaces.entry(row.text()).or_default().push((row.text(), row.text()));
    }
    interfaces.remove("module");
    interfaces.values_mut().for_each(|fields| fields.sort_unstable());
    interfaces
}

/// A row of `exports.tsv`.
struct Entry {
    kind: &'static str,
    name: &'static str,
    cells: Row,
}

pub(super) fn surface(versions: Versions) -> Surface {
    let entries: Vec<Entry> = rows_of(EXPORTS, versions)
        .map(|mut cells| Entry { kind: cells.text(), name: cells.text(), cells })
        .collect();

    // A class may be named before its own row, so ids are given out first.
    let mut class_ids = FxHashMap::default();
    for (id, class) in (0..).zip(entries.iter().filter(|entry| entry.kind == "class")) {
        class_ids.entry(class.name).or_insert(ClassId(id));
    }

    let mut reader = TableParser {
        entries: entries.into_iter().peekable(),
        class_ids,
        classes: Vec::new(),
        is_v1: versions.is_v1(),
    };
    let modules = iter::from_fn(|| reader.module()).collect();
    let TableParser { class_ids, classes, .. } = reader;
    let (components, interfaces) = (OnceLock::new(), OnceLock::new());
    Surface { versions, modules, classes, class_ids, components, interfaces }
}

struct TableParser {
    entries: Peekable<std::vec::IntoIter<Entry>>,
    class_ids: FxHashMap<&'static str, ClassId>,
    classes: Vec<Class>,
    is_v1: bool,
}

impl TableParser {
    fn module(&mut self) -> Option<(&'static str, Vec<Export>)> {
        let module = self.entries.next()?.name;
        Some((module, iter::from_fn(|| self.export(module)).collect()))
    }

    fn export(&mut self, module: &'static str) -> Option<Export> {
        let mut entry = self.entries.next_if(|entry| entry.kind != "module")?;
        let name = entry.name;
        let kind = match entry.kind {
            "class" => ExportKind::Class(self.class(module, entry)),
            "enum" => ExportKind::Enum(leak(|| self.variant())),
            "const" => ExportKind::Constant(constant(entry.cells.text())),
            "object" => ExportKind::Object(self.class_ids[entry.cells.text()]),
            "function" => ExportKind::Function(member(module, self.is_v1, entry)),
            other => panic!("the table of exports has a stray `{other}` row for {name}"),
        };
        Some(Export { name, kind })
    }

    fn variant(&mut self) -> Option<(&'static str, Constant)> {
        let mut entry = self.entries.next_if(|entry| entry.kind == "variant")?;
        Some((entry.name, constant(entry.cells.text())))
    }

    fn class(&mut self, module: &'static str, Entry { name, mut cells, .. }: Entry) -> ClassId {
        let (parent, event) = (cells.text(), cells.text());
        let is_member =
            |entry: &Entry| matches!(entry.kind, "get" | "method" | "set" | "static" | "new");
        let id = ClassId(self.classes.len() as u16);
        self.classes.push(Class {
            name,
            module,
            parent: self.class_ids.get(parent).copied(),
            is_error: parent == "Error",
            members: leak(|| {
                self.entries.next_if(is_member).map(|entry| member(name, self.is_v1, entry))
            }),
            event: self.class_ids.get(event).copied(),
        });
        id
    }
}

fn member(class: &'static str, is_v1: bool, Entry { kind, name, mut cells }: Entry) -> Member {
    let (kind, flags, ty) = match kind {
        "static" => {
            let value = constant(cells.text());
            let ty = match value {
                Constant::Number(_) => "number",
                Constant::Text(_) => "string",
                Constant::Bool(_) => "boolean",
            };
            (MemberKind::Constant(value), "ser", ty)
        }
        "new" => (MemberKind::Constructor, cells.text(), cells.text()),
        "get" => (MemberKind::Getter, cells.text(), cells.text()),
        "set" => (MemberKind::Setter, cells.text(), cells.text()),
        _ => (MemberKind::Method, cells.text(), cells.text()),
    };
    Member {
        class,
        name,
        kind,
        is_v1,
        is_static: flags.starts_with('s'),
        allowed_early: flags.bytes().any(|flag| flag == b'e'),
        allowed_restricted: flags.ends_with('r'),
        required: cells.optional_number().unwrap_or(0),
        params: leak(|| (!cells.is_empty()).then(|| param(&mut cells))),
        ty,
    }
}

fn param(cells: &mut Row) -> Param {
    let ty = cells.text();
    let bounds = cells.optional_text().and_then(|bounds| bounds.split_once(','));
    Param { ty, bounds: bounds.map(|(min, max)| (tsv::number(min), tsv::number(max))) }
}

fn constant(literal: &'static str) -> Constant {
    match literal {
        "true" | "false" => Constant::Bool(literal == "true"),
        _ if literal.starts_with('\'') => Constant::Text(&literal[1..literal.len() - 1]),
        _ => Constant::Number(tsv::number(literal)),
    }
}

/// Collects for good: a surface is read once and lives as long as the process.
fn leak<T>(next: impl FnMut() -> Option<T>) -> &'static [T] {
    iter::from_fn(next).collect::<Vec<T>>().leak()
}
