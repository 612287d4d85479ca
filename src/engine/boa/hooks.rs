//! What Boa asks of its host: modules, a job queue and a note of rejections.

use std::cell::{OnceCell, RefCell};
use std::path::Path;
use std::pin::pin;
use std::rc::Rc;
use std::task::{self, Poll, Waker};

use boa_engine::builtins::promise::{OperationType, Promise, PromiseState};
use boa_engine::context::HostHooks;
use boa_engine::job::{Job, JobExecutor};
use boa_engine::module::{ModuleLoader, ModuleRequest, Referrer, SyntheticModuleInitializer};
use boa_engine::object::builtins::JsPromise;
use boa_engine::{
    Context, JsError, JsNativeError, JsObject, JsResult, JsString, JsValue, Module, NativeFunction,
    Source,
};

use super::repairs::repair;
use super::{Boa, Link};
use crate::engine::{Completion, ModuleBody};

/// Empty until the context that it is given to has been built.
#[derive(Default)]
pub(super) struct Hooks(pub OnceCell<Link>);

impl Hooks {
    fn realm(&self) -> Rc<Boa> {
        self.0.get().expect("building a context runs no script").realm()
    }
}

impl HostHooks for Hooks {
    fn promise_rejection_tracker(
        &self,
        promise: &JsObject<Promise>,
        operation: OperationType,
        _: &mut Context,
    ) {
        let (realm, promise) = (self.realm(), promise.clone().upcast());
        match operation {
            OperationType::Reject => realm.rejections.borrow_mut().push_back(promise),
            OperationType::Handle => realm.forget_rejection(&promise),
        }
    }
}

impl JobExecutor for Hooks {
    fn enqueue_job(self: Rc<Self>, job: Job, _: &mut Context) {
        match job {
            Job::PromiseJob(_) | Job::GenericJob(_) => {
                self.realm().jobs.borrow_mut().push_back(job)
            }
            Job::AsyncJob(load) => self.realm().loads.borrow_mut().push_back(load),
            // Timers, which the game's scripts lack, and finalizers, which need never be called.
            _ => {}
        }
    }

    /// Jobs run only when the bridge asks the realm.
    fn run_jobs(self: Rc<Self>, _: &mut Context) -> JsResult<()> {
        Ok(())
    }
}

impl ModuleLoader for Hooks {
    async fn load_imported_module(
        self: Rc<Self>,
        referrer: Referrer,
        request: ModuleRequest,
        context: &RefCell<&mut Context>,
    ) -> JsResult<Module> {
        let importer = referrer.path().and_then(Path::to_str).unwrap_or_default();
        let specifier = request.specifier().to_std_string_lossy();
        self.realm().find(importer, &specifier, &mut context.borrow_mut())
    }
}

impl Boa {
    fn forget_rejection(&self, promise: &JsObject) {
        let mut rejections = self.rejections.borrow_mut();
        if let Some(index) = rejections.iter().rposition(|queued| queued == promise) {
            rejections.remove(index);
        }
    }

    fn find(&self, importer: &str, specifier: &str, context: &mut Context) -> JsResult<Module> {
        let find = || {
            let name = self.embedder.resolve(self, importer, specifier)?;
            if let Some(module) = self.modules.borrow().get(&name) {
                return Ok(module.clone());
            }
            let module = self.define_module(Path::new(&*name), self.embedder.load(self, &name)?)?;
            self.modules.borrow_mut().insert(name, module.clone());
            Ok(module)
        };
        self.serve(context, find, |module, _| module)
    }

    fn define_module(&self, name: &Path, body: ModuleBody) -> Completion<Module> {
        self.attempt(|context| match body {
            ModuleBody::Code(code) => {
                let code = repair(&code);
                let source = Source::from_bytes(&code).with_path(name);
                Module::parse(source, None, context).map_err(|error| {
                    let reason = error.as_native().map(JsNativeError::message).unwrap_or_default();
                    let message = format!("Boa cannot read {}: {reason}", name.display());
                    JsNativeError::syntax().with_message(message).into()
                })
            }
            ModuleBody::Exports(exports) => {
                let names: Vec<JsString> = exports.iter().map(|&(name, _)| name.into()).collect();
                let values: Vec<_> = exports.iter().map(|&(_, value)| self.live(value)).collect();
                let evaluate = SyntheticModuleInitializer::from_copy_closure_with_captures(
                    |module, (names, values), _| {
                        let mut exports = names.iter().zip(values);
                        exports.try_for_each(|(name, value)| module.set_export(name, value.clone()))
                    },
                    (names.clone(), values),
                );
                Ok(Module::synthetic(&names, evaluate, Some(name.into()), None, context))
            }
        })
    }

    /// Answers every request for a module, and says whether there was one.
    pub(super) fn run_loads(&self, context: &mut Context) -> JsResult<bool> {
        let (context, mut any) = (RefCell::new(context), false);
        while let Some(load) = { self.loads.borrow_mut().pop_front() } {
            any = true;
            // The loader never waits, so one poll is all that a request takes.
            let polled =
                pin!(load.call(&context)).poll(&mut task::Context::from_waker(Waker::noop()));
            if let Poll::Ready(result) = polled {
                result?;
            }
        }
        Ok(any)
    }

    /// Loads, links and evaluates at once; Boa's own helper would leave all three to promise jobs.
    pub(super) fn evaluate(&self, specifier: &str, context: &mut Context) -> JsResult<JsPromise> {
        let mut evaluate = || {
            let module = self.find("", specifier, context)?;
            let loading = module.load(context);
            self.run_loads(context)?;
            if let PromiseState::Rejected(reason) = loading.state() {
                self.forget_rejection(&loading.into());
                return Err(JsError::from_opaque(reason));
            }
            module.link(context)?;
            // Not on to its namespace: Boa never frees a realm in which one was made.
            module.evaluate(context)
        };
        let promise = match evaluate() {
            Err(error) if error.as_engine().is_none() => JsPromise::reject(error, context)?,
            promise => promise?,
        };
        let ignore = NativeFunction::from_fn_ptr(|_, _, _| Ok(JsValue::undefined()));
        promise.catch(ignore.to_js_function(context.realm()), context)?;
        Ok(promise)
    }
}
