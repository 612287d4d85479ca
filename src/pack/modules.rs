//! A pack's modules: transpiled once, checked against each other, and mapped back to their source.

use std::cell::LazyCell;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::commonjs::{self, CommonJs};
use super::coverage::{Coverage, Instrumented};
use super::linkage::{Import, Linkage, Request};
use super::literals::Tables;
use super::manifest::is_game_module;
use super::resolve::Spelling;
use super::text::Text;
use super::transpile::{self, Dialect, Mapping, Transpiled, is_typescript};
use super::{Pack, Resolved};
use crate::table::is_ever_exported;
use crate::{Error, ErrorKind, Location};

/// One file as an engine takes it.
pub(crate) struct Module {
    /// JavaScript, an ES module.
    pub(crate) code: Arc<str>,
    /// The file as its author wrote it.
    pub(crate) text: Text,
    pub(super) linkage: Linkage,
    tables: Tables,
    dialect: Dialect,
    mappings: OnceLock<Vec<Mapping>>,
    pub(super) instrumented: OnceLock<Option<Instrumented>>,
}

impl Module {
    fn new(text: Text, dialect: Dialect) -> Result<Arc<Self>, Error> {
        let Transpiled { code, linkage, tables, .. } =
            transpile::transpile(&text, &dialect, false)?;
        Ok(Arc::new(Self {
            code,
            text,
            linkage,
            tables,
            dialect,
            mappings: OnceLock::new(),
            instrumented: OnceLock::new(),
        }))
    }

    /// The names that this module imports or re-exports from `specifier`, perhaps with repeats.
    /// `None` if it may use any: through a namespace, `export *` or a dynamic import.
    pub(crate) fn imported_names(&self, specifier: &str) -> Option<&[Box<str>]> {
        let request = self.linkage.request(specifier)?;
        (!request.takes_namespace && !self.linkage.has_computed_import).then_some(&request.names)
    }

    /// What the module imports once its types are gone.
    pub(crate) fn requests(&self) -> &[Request] {
        &self.linkage.requests
    }

    pub(super) fn locate(&self, line: u32, column: u32) -> Option<Location> {
        let name = self.text.name.clone();
        if !is_typescript(&name) && self.dialect.constants.is_none() {
            return Some(Location::new(name, line, column.max(1)));
        }
        // Most modules never throw, so the map is made by transpiling again.
        let mappings = self.mappings.get_or_init(|| {
            let again = transpile::transpile(&self.text, &self.dialect, true);
            again.map(|transpiled| transpiled.mappings).unwrap_or_default()
        });
        let wanted = (line.checked_sub(1)?, column.saturating_sub(1));
        let (before, after) =
            mappings.split_at(mappings.partition_point(|m| m.generated <= wanted));
        let mut neighbours = before.last().into_iter().chain(after.first());
        let nearest = neighbours.find(|m| m.generated.0 == wanted.0).or(before.last())?;
        let (line, units) = nearest.original;
        let mut counted = 0;
        let before =
            self.text.source.lines().nth(line as usize).unwrap_or("").chars().take_while(|c| {
                counted += c.len_utf16() as u32;
                counted <= units
            });
        Some(Location::new(name, line + 1, before.count() as u32 + 1))
    }
}

type Outcome = OnceLock<Result<Arc<Module>, Error>>;

#[derive(Default)]
struct Slot {
    /// Needs no other module, so threads that fill these never wait for each other in a circle.
    transpiled: Outcome,
    linked: Outcome,
    /// Set, before `transpiled`, if the file is CommonJS.
    commonjs: OnceLock<Arc<CommonJs>>,
}

#[derive(Default)]
pub(super) struct Modules {
    slots: RwLock<FxHashMap<Arc<str>, Arc<Slot>>>,
    pub(super) preloaded: AtomicBool,
    pub(super) coverage: OnceLock<Coverage>,
}

impl Modules {
    fn existing(&self, name: &str) -> Option<Arc<Slot>> {
        self.slots.read().unwrap_or_else(PoisonError::into_inner).get(name).cloned()
    }

    fn slot(&self, name: &str) -> Arc<Slot> {
        self.existing(name).unwrap_or_else(|| {
            let mut slots = self.slots.write().unwrap_or_else(PoisonError::into_inner);
            slots.entry(name.into()).or_default().clone()
        })
    }

    /// What a transpiled file requires and exports, if it is CommonJS.
    pub(super) fn commonjs(&self, name: &str) -> Option<Arc<CommonJs>> {
        self.existing(name)?.commonjs.get().cloned()
    }

    pub(super) fn all_loaded(&self) -> Vec<Arc<Module>> {
        let slots = self.slots.read().unwrap_or_else(PoisonError::into_inner);
        slots.values().filter_map(|slot| slot.linked.get()?.clone().ok()).collect()
    }

    /// A module that has been handed to an engine.
    pub(super) fn loaded(&self, name: &str) -> Option<Arc<Module>> {
        self.existing(name)?.linked.get()?.clone().ok()
    }
}

impl Pack {
    /// The module of a name that [`entry`](Self::entry) or [`resolve`](Self::resolve) gave.
    pub(crate) fn module(&self, name: &str) -> Result<Arc<Module>, Error> {
        let slot = self.contents.modules.slot(name);
        let link = || self.link(self.transpiled(name)?).map_err(|error| self.blame(error));
        slot.linked.get_or_init(link).clone()
    }

    /// What `specifier` means in the module `importer`.
    pub(crate) fn resolve(&self, importer: &str, specifier: &str) -> Result<Resolved, Error> {
        let module = self.contents.modules.loaded(importer);
        let written = module.as_ref().and_then(|m| Some((m, m.linkage.request(specifier)?)));
        let resolved = match written {
            Some((module, request)) => self.target(module, request).clone(),
            None if module
                .as_ref()
                .is_some_and(|module| module.tables.get(specifier).is_some()) =>
            {
                Ok(Resolved::File(format!("{specifier}#{importer}").into()))
            }
            None => self.search(importer, specifier, Spelling::Computed),
        };
        resolved.map_err(|error| self.blame(error))
    }

    /// If `name` is no module but a table of data that was taken out of one, reads its JSON.
    pub(crate) fn with_table<R>(&self, name: &str, read: impl FnOnce(&str) -> R) -> Option<R> {
        let (specifier, importer) = name.split_once('#')?;
        self.contents.modules.loaded(importer)?.tables.get(specifier).map(read)
    }

    /// Maps a position in an engine's stack trace, counted from 1, back to the author's file.
    pub(crate) fn locate(&self, module_name: &str, line: u32, column: u32) -> Option<Location> {
        let module = self.contents.modules.loaded(module_name);
        let module = module.filter(|_| generated(module_name).is_none())?;
        match module.instrumented.get() {
            Some(Some(code)) => module.locate(line, code.original_column(line, column)?),
            _ => module.locate(line, column),
        }
    }

    pub(super) fn transpiled(&self, name: &str) -> Result<Arc<Module>, Error> {
        let slot = self.contents.modules.slot(name);
        let transpile = || {
            if let Some(source) = generated(name) {
                let text = Text { name: name.into(), source: source.into() };
                return Module::new(text, Dialect::default());
            }
            let path = self.contents.files.path(name);
            let tsconfig = is_typescript(name).then(|| self.contents.resolver.tsconfig(&path));
            let dialect =
                tsconfig.transpose()?.flatten().map(|c| Dialect::from(&c.compiler_options));
            let (mut text, constants) =
                (self.contents.files.text(&path)?, &self.contents.constants);
            if let Some(found) = CommonJs::of(&text) {
                text = slot.commonjs.get_or_init(|| found.into()).body(&text);
            }
            let mut dialect = dialect.unwrap_or_default();
            dialect.constants = constants.may_change(&text.source).then(|| constants.clone());
            Module::new(text, dialect)
        };
        slot.transpiled.get_or_init(transpile).clone()
    }

    pub(super) fn target<'a>(
        &self,
        module: &Module,
        request: &'a Request,
    ) -> &'a Result<Resolved, Error> {
        request.target.get_or_init(|| {
            let found = self.search(&module.text.name, &request.specifier, Spelling::Literal);
            found.map_err(|error| match error.location() {
                Some(_) => error,
                None => module.text.place(error, request.offset),
            })
        })
    }

    fn search(
        &self,
        importer: &str,
        specifier: &str,
        spelling: Spelling,
    ) -> Result<Resolved, Error> {
        if let Some(body) = commonjs::body_of(importer) {
            return Ok(Resolved::File(body.into()));
        }
        if let Some(specifier) = specifier.strip_prefix(commonjs::REQUIRE) {
            return Ok(self.required(importer, specifier));
        }
        let found = self.locate_import(importer, specifier, spelling)?;
        Ok(self.through_facade(found, importer, specifier))
    }

    pub(super) fn locate_import(
        &self,
        importer: &str,
        specifier: &str,
        spelling: Spelling,
    ) -> Result<Resolved, Error> {
        let unrecognized = || {
            let message = format!(
                "Module [{specifier}] is unrecognized. If this is a Native module, did you remember to add it to your manifest.json?"
            );
            Error::new(ErrorKind::Import, message)
        };
        if is_game_module(specifier) && !self.declares(specifier) {
            return Err(unrecognized());
        }
        if is_game_module(specifier)
            || matches!(specifier, "beforehand" | "beforehand/test" | "vitest")
        {
            return Ok(Resolved::Native);
        }
        if transpile::helper(specifier).is_some() {
            return Ok(Resolved::File(specifier.into()));
        }
        let files = &self.contents.files;
        let path =
            self.contents.resolver.resolve(&files.path(importer), specifier, spelling).map_err(
                |error| {
                    // The game takes any scoped name for one of its own modules.
                    match specifier.starts_with('@')
                        && !is_typescript(importer)
                        && error.kind() == ErrorKind::Import
                    {
                        true => unrecognized().with_hint(error.hint().unwrap_or(error.message())),
                        false => error,
                    }
                },
            )?;
        Ok(Resolved::File(files.name(&path)))
    }

    /// Checks that each imported name is exported, which engines report without a line.
    ///
    /// One file does not tell whether `export { Name } from` passes on a type, so TypeScript that
    /// turns out to do so is transpiled again without that name.
    fn link(&self, module: Arc<Module>) -> Result<Arc<Module>, Error> {
        let mut dialect = module.dialect.clone();
        let is_typescript = is_typescript(&module.text.name);
        for (index, request) in module.linkage.requests.iter().enumerate() {
            let target = LazyCell::new(|| self.target_module(&module, index));
            for (position, name) in request.names.iter().enumerate() {
                let is_missing = match &*target {
                    Some(target) => !self.may_export(target.clone(), name),
                    None => is_typescript && is_native_type(self, &request.specifier, name),
                };
                if !is_missing {
                    continue;
                }
                let offset = request.name_offsets[position];
                let mut origins = module.linkage.exports.values().flatten();
                if is_typescript && origins.any(|o| (o.request, o.name) == (index, position)) {
                    dialect.types.push(offset);
                } else if let Some(target) = &*target {
                    return Err(module.text.place(missing_export(target, name), offset));
                }
            }
        }
        if dialect.types.is_empty() {
            Ok(module)
        } else {
            Module::new(module.text.clone(), dialect)
        }
    }

    /// `None` for a native module, and for a broken one, which is reported when it is loaded.
    fn target_module(&self, module: &Module, request: usize) -> Option<Arc<Module>> {
        match self.target(module, &module.linkage.requests[request]) {
            Ok(Resolved::File(name)) => self.transpiled(name).ok(),
            _ => None,
        }
    }

    /// False only when `module` surely has no such export.
    fn may_export(&self, module: Arc<Module>, name: &str) -> bool {
        if let Some(None) = module.linkage.exports.get(name) {
            return true;
        }
        let mut seen = FxHashSet::default();
        let mut pending = vec![(module, Box::<str>::from(name))];
        while let Some((module, name)) = pending.pop() {
            if !seen.insert((Arc::as_ptr(&module), name.clone())) {
                continue;
            }
            let linkage = &module.linkage;
            let (requests, name) = match linkage.exports.get(&name) {
                Some(None) => return true,
                Some(Some(Import { request, name })) => {
                    (std::slice::from_ref(request), &linkage.requests[*request].names[*name])
                }
                None if &*name == "default" => continue,
                None => (linkage.stars.as_slice(), &name),
            };
            for &request in requests {
                match self.target_module(&module, request) {
                    Some(target) => pending.push((target, name.clone())),
                    None if is_typescript(&module.text.name)
                        && is_native_type(self, &linkage.requests[request].specifier, name) => {}
                    None => return true,
                }
            }
        }
        false
    }
}

/// The source of a module that is ours, and no file of the author's.
pub(super) fn generated(name: &str) -> Option<String> {
    transpile::helper(name).map(str::to_owned).or_else(|| commonjs::generated(name))
}

/// Whether `specifier` is one of the game's modules and has no such value in any version.
fn is_native_type(pack: &Pack, specifier: &str, name: &str) -> bool {
    // The pack's own version is at hand, and answers for nearly every name.
    is_game_module(specifier)
        && pack.surface().export(specifier, name).is_none()
        && !is_ever_exported(specifier, name)
}

fn missing_export(target: &Module, name: &str) -> Error {
    let file = &target.text.name;
    let message = format!("SyntaxError: Could not find export '{name}' in module '{file}'");
    let error = Error::new(ErrorKind::Import, message);
    if super::resolve::is_declarations(std::path::Path::new(&**file)) {
        let hint = "that file only declares types; if a build generates the script, run it first";
        return error.with_hint(hint);
    }
    if target.linkage.exports.is_empty() && target.text.source.contains("exports") {
        return error
            .with_hint("that file looks like CommonJS; write `export`, or name it .cjs if a bundler builds the pack");
    }
    error
}
