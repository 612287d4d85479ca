//! Serves a pack's imports, and runs its top level.

use std::sync::Arc;

use super::entry_wrapper;
use super::faults;
use super::globals;
use super::pack_runtime::{Callback, PackRuntime};
use super::promises;
use crate::api::binding::api::GUARD_MODULE;
use crate::api::binding::call::{Access, Phase};
use crate::api::binding::context::RealmContext;
use crate::api::binding::dispatch::{Binding, Bound};
use crate::api::binding::throw::Result;
use crate::api::binding::throw::raise;
use crate::engine::{Completion, Key, ModuleBody, Property, Thrown, Value};
use crate::pack::{ACTUAL, Module, PATHS_TRIED, Resolved};
use crate::table::{ClassId, Export, ExportKind};
use crate::{Error, ErrorKind};

/// Starts the name of a native module, which is `native:SPECIFIER`, or `native:SPECIFIER?NAME,NAME…`
/// for just those exports. Building only what is imported is most of what makes a realm cheap.
const NATIVE: &str = "native:";

impl PackRuntime {
    /// Runs the pack's top level and its promises, in early execution. 1.x has no early execution, and
    /// its promises wait for the end of the tick.
    pub fn evaluate(&self, access: &mut Access<'_>) -> Result<(), Error> {
        self.faults.load_fault.replace(Some(None));
        let result = self.enter(if self.is_v1() { Phase::Default } else { Phase::Early }, |cx| {
            self.session.loan.lend(access, || {
                run_entry(cx).err().and_then(|Thrown(error)| faults::diagnose(cx, error))
            })
        });
        let trip = self.faults.load_fault.take().flatten();
        result.unwrap_or(trip).map_or(Ok(()), Err)
    }
}

fn run_entry(cx: RealmContext<'_>) -> Completion<()> {
    globals::install_globals(cx)?;
    super::tracking::install_counters(cx)?;
    let Some(entry) = cx.script.pack.entry() else { return Ok(()) };
    if let Some(library) = cx.script.session.settings.library {
        cx.realm.import(&format!("{NATIVE}{}", library.prelude))?;
        promises::run_jobs(cx);
    }
    let evaluation = match cx.script.is_v1() {
        true => entry_wrapper::import(cx)?,
        false => Some(cx.realm.import(entry)?),
    };
    let Some(evaluation) = evaluation else { return Ok(()) };
    promises::run_jobs(cx);
    if cx.realm.settled(evaluation).transpose()?.is_none() {
        // A top-level `await` is still waiting. Should the rest fail, the promise that `then` gives
        // has no handler, and so is reported.
        cx.realm.call(cx.realm.get(evaluation, Key::Fixed("then"))?, evaluation, &[])?;
        cx.script.unfinished_top_level.set(Some(Callback::new(cx, evaluation)));
    }
    promises::report_rejections(cx);
    Ok(())
}

pub(crate) fn resolve(
    cx: RealmContext<'_>,
    importer: &str,
    specifier: &str,
) -> Completion<Arc<str>> {
    let pack = &cx.script.pack;
    if importer.is_empty() || importer == entry_wrapper::WRAPPER {
        return Ok(specifier.into());
    }
    if pack.substitute(specifier).is_some() {
        return Ok(specifier.into());
    }
    if importer.starts_with(NATIVE) {
        let (specifier, found) = match (specifier.strip_prefix(ACTUAL), pack.entry()) {
            (Some(""), Some(entry)) => return Ok(entry.into()),
            (Some(path), Some(entry)) => (path, pack.resolve(entry, path)),
            _ => (specifier, Ok(Resolved::Native)),
        };
        if let Resolved::File(name) = found.map_err(|error| refuse(cx, error))? {
            return Ok(name);
        }
        return Ok(format!("{NATIVE}{specifier}").into());
    }
    if let Resolved::File(name) =
        pack.resolve(importer, specifier).map_err(|error| refuse(cx, error))?
    {
        return Ok(pack.redirected(importer, name));
    }
    let module = pack.module(importer).map_err(|error| refuse(cx, error))?;
    check_imports(cx, &module, specifier).map_err(|error| refuse(cx, error))?;
    Ok(match module.imported_names(specifier) {
        Some(names) => format!("{NATIVE}{specifier}?{}", names.join(",")).into(),
        None => format!("{NATIVE}{specifier}").into(),
    })
}

/// An engine would report a name that a native module lacks with no line.
fn check_imports(cx: RealmContext<'_>, module: &Module, specifier: &str) -> Result<(), Error> {
    let PackRuntime { surface, pack, .. } = cx.script;
    let is_missing = |name: &str| match surface.exports(specifier) {
        Some(_) => surface.export(specifier, name).is_none(),
        None => specifier == GUARD_MODULE && !cx.api().is_guard_export(name),
    };
    let requests = module.requests().iter().filter(|request| *request.specifier == *specifier);
    let mut names = requests.flat_map(|request| request.names.iter().zip(&request.name_offsets));
    let Some((name, &offset)) = names.find(|(name, _)| is_missing(name)) else { return Ok(()) };
    let message = format!("SyntaxError: Could not find export '{name}' in module '{specifier}'");
    let error = Error::new(ErrorKind::Import, message).in_pack(pack.name().clone());
    let error = module.text.place(error, offset);
    Err(match surface.absent_export(specifier, name) {
        Some(absence) => error.with_hint(absence.hint()),
        None => error,
    })
}

pub(crate) fn load(cx: RealmContext<'_>, name: &str) -> Completion<ModuleBody> {
    if let Some(module) = entry_wrapper::module(cx, name) {
        return module;
    }
    if let Some(code) = cx.script.pack.substitute(name) {
        return Ok(ModuleBody::Code(code.clone()));
    }
    if let Some(table) = cx.script.pack.with_table(name, |json| globals::parse_json(cx, json)) {
        return Ok(ModuleBody::Exports(vec![("default", table?)]));
    }
    let Some(native) = name.strip_prefix(NATIVE) else {
        let module = cx.script.pack.module(name).map_err(|error| refuse(cx, error))?;
        let instrumented = cx.script.pack.instrumented(&module);
        return Ok(ModuleBody::Code(instrumented.unwrap_or_else(|| module.code.clone())));
    };
    let (specifier, names) = native
        .split_once('?')
        .map_or((native, None), |(specifier, names)| (specifier, Some(names)));
    let library = cx.script.session.settings.library;
    library
        .and_then(|library| (library.module)(cx, specifier, names))
        .unwrap_or_else(|| exports(cx, specifier, names).map(ModuleBody::Exports))
        .map_err(|throw| raise(cx, throw, None))
}

fn refuse(cx: RealmContext<'_>, error: Error) -> Thrown {
    let class =
        if error.message().starts_with("SyntaxError") { "SyntaxError" } else { "ReferenceError" };
    // A script that catches it reads the game's sentence alone; the report has the paths too.
    let sentence = error.message().split_once(PATHS_TRIED).map(|(first, _)| first.to_owned());
    let thrown = faults::diagnosed_error(cx, class, error).and_then(|thrown| {
        if let Some(sentence) = sentence {
            let message = Property::Hidden(cx.realm.string(&sentence)?);
            cx.realm.define(thrown, Key::Fixed("message"), message)?;
        }
        Ok(thrown)
    });
    thrown.map_or_else(|thrown| thrown, Thrown)
}

fn exports(
    cx: RealmContext<'_>,
    specifier: &str,
    names: Option<&str>,
) -> Result<Vec<(&'static str, Value)>> {
    let surface = cx.script.surface;
    if specifier == GUARD_MODULE {
        return cx.api().guard_exports(cx);
    }
    let Some(all) = surface.exports(specifier) else {
        let error = cx.script.error_at(
            ErrorKind::Import,
            format!("Module [{specifier}] is not available here."),
            Vec::new(),
        );
        return Err(refuse(
            cx,
            match specifier {
                "beforehand/test" | "vitest" => {
                    error.with_hint("only test files have it; run those with `beforehand test`")
                }
                _ => error,
            },
        )
        .into());
    };
    let mut wanted: Vec<_> = match names {
        Some(names) => {
            names.split(',').filter_map(|name| surface.export(specifier, name)).collect()
        }
        None => all.iter().collect(),
    };
    wanted.sort_unstable_by_key(|export| export.name);
    wanted.dedup_by_key(|export| export.name);
    wanted.into_iter().map(|export| Ok((export.name, export_value(cx, export)?))).collect()
}

fn export_value(cx: RealmContext<'_>, export: &'static Export) -> Result<Value> {
    // Enums and functions have no class, and their address tells them apart.
    const NO_CLASS: ClassId = ClassId(u16::MAX);
    let once = |make: &dyn Fn() -> Result<Value>| {
        cx.stable(NO_CLASS, std::ptr::from_ref(export).addr() as u64, make)
    };
    match export.kind {
        ExportKind::Class(id) => Ok(cx.class(id)?.constructor),
        ExportKind::Constant(constant) => Ok(cx.constant(constant)?),
        ExportKind::Object(id) => cx.singleton(id),
        ExportKind::Enum(entries) => once(&|| {
            let object = cx.realm.record(&[])?;
            for &(name, constant) in entries {
                cx.realm.define(
                    object,
                    Key::Text(name),
                    Property::Plain(cx.constant(constant)?),
                )?;
            }
            Ok(object)
        }),
        ExportKind::Function(member) => once(&|| {
            let bound =
                Bound::new(cx, NO_CLASS, &crate::table::Member { is_static: true, ..member });
            Ok(cx.function(export.name, member.required, Binding::Member(bound))?)
        }),
    }
}
