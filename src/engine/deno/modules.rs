//! Loads, links and evaluates modules.

use std::cell::RefCell;
use std::sync::Arc;

use deno_core::v8;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Deno;
use crate::engine::{Completion, ModuleBody, Realm, Thrown, Value};

type Module = v8::Global<v8::Module>;
type Resolver = v8::Global<v8::PromiseResolver>;

#[derive(Default)]
pub(super) struct Modules {
    by_name: RefCell<FxHashMap<Arc<str>, Module>>,
    /// What each importer means by each specifier.
    links: RefCell<FxHashMap<(Module, String), Module>>,
    /// The kept exports of ready-made modules that are not yet evaluated.
    exports: RefCell<FxHashMap<Module, Vec<(&'static str, Value)>>>,
    /// Calls of `import()` that wait for the next run of jobs, by importer and specifier.
    requests: RefCell<Vec<(String, String, Resolver)>>,
    /// Imports that wait for the promise of their module's evaluation.
    evaluating: RefCell<Vec<(Module, v8::Global<v8::Promise>, Resolver)>>,
}

impl Deno {
    /// Evaluates a module, and has `resolver` settled when that is done.
    pub(super) fn start_import(
        &self,
        importer: &str,
        specifier: &str,
        resolver: Resolver,
    ) -> Completion<()> {
        let load = || self.load_graph(importer, specifier);
        let loaded = self.watch.native(load).unwrap_or(Err(Thrown(Value::UNDEFINED)));
        let evaluate = |module: Module| {
            self.run(|scope| {
                let local = v8::Local::new(scope, &module);
                if local.get_status() == v8::ModuleStatus::Uninstantiated {
                    local.instantiate_module(scope, linked)?;
                }
                let evaluation = local.evaluate(scope)?.try_cast::<v8::Promise>().ok()?;
                evaluation.mark_as_handled();
                Some((module, v8::Global::new(scope, evaluation)))
            })
        };
        match loaded.and_then(evaluate) {
            Ok((module, evaluation)) => {
                self.heap.modules.evaluating.borrow_mut().push((module, evaluation, resolver));
                Ok(())
            }
            Err(stopped) if self.watch.tripped().is_some() => Err(stopped),
            Err(Thrown(error)) => self.run(|scope| {
                v8::Local::new(scope, resolver).reject(scope, self.live(scope, error)).map(drop)
            }),
        }
    }

    /// Starts the imports that scripts have asked for, and settles those that are done.
    pub(super) fn advance_imports(&self) -> Completion<()> {
        let modules = &self.heap.modules;
        for (importer, specifier, resolver) in modules.requests.take() {
            self.start_import(&importer, &specifier, resolver)?;
        }
        for (module, evaluation, resolver) in modules.evaluating.take() {
            self.attempt(|scope| {
                let promise = v8::Local::new(scope, &evaluation);
                if promise.state() == v8::PromiseState::Pending {
                    modules.evaluating.borrow_mut().push((module, evaluation, resolver));
                    return Some(true);
                }
                self.may_have_jobs.set(true);
                let resolver = v8::Local::new(scope, resolver);
                if promise.state() == v8::PromiseState::Rejected {
                    return resolver.reject(scope, promise.result(scope));
                }
                resolver.resolve(scope, v8::Local::new(scope, module).get_module_namespace())
            })?;
        }
        Ok(())
    }

    /// Compiles a module and all that it imports, since V8 lets no script run while it links.
    fn load_graph(&self, importer: &str, specifier: &str) -> Completion<Module> {
        let root = self.find(importer, specifier)?;
        let (mut waiting, mut seen) = (vec![root.clone()], FxHashSet::default());
        while let Some((name, module)) = waiting.pop() {
            if !seen.insert(name.clone()) {
                continue;
            }
            let mut imports = Vec::new();
            for specifier in self.with(|scope| unlinked_specifiers(scope, &module)) {
                let import = self.find(&name, &specifier)?;
                let link = (module.clone(), specifier);
                self.heap.modules.links.borrow_mut().insert(link, import.1.clone());
                imports.push(import);
            }
            waiting.extend(imports.into_iter().rev());
        }
        Ok(root.1)
    }

    fn find(&self, importer: &str, specifier: &str) -> Completion<(Arc<str>, Module)> {
        let modules = &self.heap.modules;
        let name = self.embedder.resolve(self, importer, specifier)?;
        if let Some(module) = modules.by_name.borrow().get(&name) {
            return Ok((name, module.clone()));
        }
        let body = self.embedder.load(self, &name)?;
        let module = self.attempt(|scope| {
            let name = v8::String::new(scope, &name)?;
            match body {
                ModuleBody::Code(code) => {
                    let origin = v8::ScriptOrigin::new(
                        scope,
                        name.into(),
                        0,
                        0,
                        false,
                        -1,
                        None,
                        false,
                        false,
                        true,
                        None,
                    );
                    let code = v8::String::new(scope, &code)?;
                    let source = &mut v8::script_compiler::Source::new(code, Some(&origin));
                    Some(v8::Global::new(
                        scope,
                        v8::script_compiler::compile_module(scope, source)?,
                    ))
                }
                ModuleBody::Exports(mut exports) => {
                    let names = exports.iter().map(|(name, _)| v8::String::new(scope, name));
                    let names = names.collect::<Option<Vec<_>>>()?;
                    let module = v8::Module::create_synthetic_module(scope, name, &names, fill);
                    let module = v8::Global::new(scope, module);
                    exports.iter_mut().for_each(|(_, value)| *value = self.keep(*value));
                    modules.exports.borrow_mut().insert(module.clone(), exports);
                    Some(module)
                }
            }
        })?;
        modules.by_name.borrow_mut().insert(name.clone(), module.clone());
        Ok((name, module))
    }
}

fn unlinked_specifiers(scope: &v8::PinScope<'_, '_>, module: &Module) -> Vec<String> {
    let module = v8::Local::new(scope, module);
    if module.is_synthetic_module() || module.get_status() != v8::ModuleStatus::Uninstantiated {
        return Vec::new();
    }
    let requests = module.get_module_requests();
    let specifier = |index| {
        let request = requests.get(scope, index)?.try_cast::<v8::ModuleRequest>().ok()?;
        Some(request.get_specifier().to_rust_string_lossy(scope))
    };
    (0..requests.length()).filter_map(specifier).collect()
}

/// Tells V8 which module an import means.
fn linked<'s>(
    context: v8::Local<'s, v8::Context>,
    specifier: v8::Local<'s, v8::String>,
    _attributes: v8::Local<'s, v8::FixedArray>,
    importer: v8::Local<'s, v8::Module>,
) -> Option<v8::Local<'s, v8::Module>> {
    // SAFETY: V8 is calling back in this context.
    v8::callback_scope!(unsafe scope, context);
    let link = (v8::Global::new(scope, importer), specifier.to_rust_string_lossy(scope));
    Some(v8::Local::new(scope, Deno::of(scope).heap.modules.links.borrow().get(&link)?))
}

/// Evaluates a ready-made module.
fn fill<'s>(
    context: v8::Local<'s, v8::Context>,
    module: v8::Local<'s, v8::Module>,
) -> Option<v8::Local<'s, v8::Value>> {
    // SAFETY: V8 is calling back in this context.
    v8::callback_scope!(unsafe scope, context);
    let realm = Deno::of(scope);
    let exports = realm.heap.modules.exports.borrow_mut().remove(&v8::Global::new(scope, module));
    for (name, value) in exports.unwrap_or_default() {
        let (name, live) = (v8::String::new(scope, name)?, realm.live(scope, value));
        module.set_synthetic_module_export(scope, name, live)?;
        realm.release(value);
    }
    let done = v8::PromiseResolver::new(scope)?;
    done.resolve(scope, v8::undefined(scope).into())?;
    Some(done.get_promise(scope).into())
}

/// Answers `import()`. The module must not run with the privileges of the script that asks.
pub(super) fn import_later<'s>(
    scope: &mut v8::PinScope<'s, '_>,
    _options: v8::Local<'s, v8::Data>,
    importer: v8::Local<'s, v8::Value>,
    specifier: v8::Local<'s, v8::String>,
    _attributes: v8::Local<'s, v8::FixedArray>,
) -> Option<v8::Local<'s, v8::Promise>> {
    let (realm, resolver) = (Deno::of(scope), v8::PromiseResolver::new(scope)?);
    let (importer, specifier) =
        (importer.to_rust_string_lossy(scope), specifier.to_rust_string_lossy(scope));
    let request = (importer, specifier, v8::Global::new(scope, resolver));
    realm.heap.modules.requests.borrow_mut().push(request);
    Some(resolver.get_promise(scope))
}
