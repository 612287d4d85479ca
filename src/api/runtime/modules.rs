//! Serves a pack's imports, and runs its top level.

use std::sync::Arc;

use super::pack_runtime::{Callback, PackRuntime};
use crate::api::binding::api::GUARD_MODULE;
use crate::api::binding::call::{Access, Phase, RealmContext};
use crate::api::binding::dispatch::{Binding, Bound};
use crate::api::binding::throw::Result;
use crate::engine::{Completion, Key, ModuleBody, Property, Thrown, Value};
use crate::pack::{Module, PATHS_TRIED, Resolved};
use crate::table::{ClassId, Export, ExportKind};
use crate::{Error, ErrorKind};

/// Starts the name of a native module, which is `native:SPECIFIER`, or `native:SPECIFIER?NAME,NAME…`
/// for just those exports. Building only what is imported is most of what makes a realm cheap.
const NATIVE: &str = "native:";

impl PackRuntime {
    /// Runs the pack's top level and its promises, in early execution.
    pub fn evaluate(&self, access: &mut Access<'_>) -> Result<(), Error> {
        self.faults.load_fault.replace(Some(None));
        let result = self.enter(Phase::Early, |cx| {
            self.session
                .loan
                .lend(access, || cx.run_entry().err().and_then(|Thrown(error)| cx.diagnose(error)))
        });
        let trip = self.faults.load_fault.take().flatten();
        result.unwrap_or(trip).map_or(Ok(()), Err)
    }
}

impl RealmContext<'_> {
    fn run_entry(self) -> Completion<()> {
        self.install_globals()?;
        let Some(entry) = self.script.pack.entry() else { return Ok(()) };
        if let Some(library) = self.script.session.settings.library {
            self.realm.import(&format!("{NATIVE}{}", library.prelude))?;
            self.run_jobs();
        }
        let evaluation = self.realm.import(entry)?;
        self.run_jobs();
        if self.realm.settled(evaluation).transpose()?.is_none() {
            // A top-level `await` is still waiting. Should the rest fail, the promise that `then` gives
            // has no handler, and so is reported.
            self.realm.call(self.realm.get(evaluation, Key::Fixed("then"))?, evaluation, &[])?;
            self.script.unfinished_top_level.set(Some(Callback::new(self, evaluation)));
        }
        self.report_rejections();
        Ok(())
    }

    pub(crate) fn resolve(self, importer: &str, specifier: &str) -> Completion<Arc<str>> {
        let pack = &self.script.pack;
        if importer.is_empty() {
            return Ok(specifier.into());
        }
        if importer.starts_with(NATIVE) {
            return Ok(format!("{NATIVE}{specifier}").into());
        }
        if let Resolved::File(name) =
            pack.resolve(importer, specifier).map_err(|error| self.refuse(error))?
        {
            return Ok(name);
        }
        let module = pack.module(importer).map_err(|error| self.refuse(error))?;
        self.check_imports(&module, specifier).map_err(|error| self.refuse(error))?;
        Ok(match module.imported_names(specifier) {
            Some(names) => format!("{NATIVE}{specifier}?{}", names.join(",")).into(),
            None => format!("{NATIVE}{specifier}").into(),
        })
    }

    /// An engine would report a name that a native module lacks with no line.
    fn check_imports(self, module: &Module, specifier: &str) -> Result<(), Error> {
        let PackRuntime { surface, pack, .. } = self.script;
        let is_missing = |name: &str| match surface.exports(specifier) {
            Some(_) => surface.export(specifier, name).is_none(),
            None => specifier == GUARD_MODULE && !self.api().is_guard_export(name),
        };
        let requests = module.requests().iter().filter(|request| *request.specifier == *specifier);
        let mut names =
            requests.flat_map(|request| request.names.iter().zip(&request.name_offsets));
        let Some((name, &offset)) = names.find(|(name, _)| is_missing(name)) else { return Ok(()) };
        let message =
            format!("SyntaxError: Could not find export '{name}' in module '{specifier}'");
        let error = Error::new(ErrorKind::Import, message).in_pack(pack.name().clone());
        let error = module.text.place(error, offset);
        Err(match surface.absent_export(specifier, name) {
            Some(absence) => error.with_hint(absence.hint()),
            None => error,
        })
    }

    pub(crate) fn load(self, name: &str) -> Completion<ModuleBody> {
        if let Some(table) = self.script.pack.with_table(name, |json| self.parse_json(json)) {
            return Ok(ModuleBody::Exports(vec![("default", table?)]));
        }
        let Some(native) = name.strip_prefix(NATIVE) else {
            let module = self.script.pack.module(name).map_err(|error| self.refuse(error))?;
            return Ok(ModuleBody::Code(module.code.clone()));
        };
        let (specifier, names) = native
            .split_once('?')
            .map_or((native, None), |(specifier, names)| (specifier, Some(names)));
        let library = self.script.session.settings.library;
        library
            .and_then(|library| (library.module)(self, specifier, names))
            .unwrap_or_else(|| self.exports(specifier, names).map(ModuleBody::Exports))
            .map_err(|throw| self.raise(throw, None))
    }

    fn refuse(self, error: Error) -> Thrown {
        let class = if error.message().starts_with("SyntaxError") {
            "SyntaxError"
        } else {
            "ReferenceError"
        };
        // A script that catches it reads the game's sentence alone; the report has the paths too.
        let sentence = error.message().split_once(PATHS_TRIED).map(|(first, _)| first.to_owned());
        let thrown = self.diagnosed_error(class, error).and_then(|thrown| {
            if let Some(sentence) = sentence {
                let message = Property::Hidden(self.realm.string(&sentence)?);
                self.realm.define(thrown, Key::Fixed("message"), message)?;
            }
            Ok(thrown)
        });
        thrown.map_or_else(|thrown| thrown, Thrown)
    }

    fn exports(self, specifier: &str, names: Option<&str>) -> Result<Vec<(&'static str, Value)>> {
        let surface = self.script.surface;
        if specifier == GUARD_MODULE {
            return self.api().guard_exports(self);
        }
        let Some(all) = surface.exports(specifier) else {
            let error = self.script.error_at(
                ErrorKind::Import,
                format!("Module [{specifier}] is not available here."),
                Vec::new(),
            );
            return Err(self
                .refuse(match specifier {
                    "beforehand/test" => {
                        error.with_hint("only test files have it; run those with `beforehand test`")
                    }
                    _ => error,
                })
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
        wanted.into_iter().map(|export| Ok((export.name, self.export(export)?))).collect()
    }

    fn export(self, export: &'static Export) -> Result<Value> {
        // Enums and functions have no class, and their address tells them apart.
        const NO_CLASS: ClassId = ClassId(u16::MAX);
        let once = |make: &dyn Fn() -> Result<Value>| {
            self.stable(NO_CLASS, std::ptr::from_ref(export).addr() as u64, make)
        };
        match export.kind {
            ExportKind::Class(id) => Ok(self.class(id)?.constructor),
            ExportKind::Constant(constant) => Ok(self.constant(constant)?),
            ExportKind::Object(id) => self.singleton(id),
            ExportKind::Enum(entries) => once(&|| {
                let object = self.realm.record(&[])?;
                for &(name, constant) in entries {
                    self.realm.define(
                        object,
                        Key::Text(name),
                        Property::Plain(self.constant(constant)?),
                    )?;
                }
                Ok(object)
            }),
            ExportKind::Function(member) => once(&|| {
                let bound =
                    Bound::new(self, NO_CLASS, &crate::table::Member { is_static: true, ..member });
                Ok(self.function(export.name, member.required, Binding::Member(bound))?)
            }),
        }
    }
}
