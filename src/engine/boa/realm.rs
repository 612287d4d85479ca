//! The seam's operations, on Boa.

use boa_engine::builtins::error::Error as ErrorData;
use boa_engine::builtins::object::OrdinaryObject;
use boa_engine::builtins::promise::{Promise, PromiseState};
use boa_engine::job::Job;
use boa_engine::object::builtins::{JsArray, JsPromise};
use boa_engine::object::{FunctionObjectBuilder, NativeObject};
use boa_engine::property::{PropertyDescriptor, PropertyKey};
use boa_engine::{Context, JsNativeError, JsObject, JsResult, JsString, JsValue, NativeFunction};
use smallvec::SmallVec;

use super::{Boa, Untraced, instance_of};
use crate::engine::{
    Completion, Frame, Handle, Instance, Invocation, Key, NativeId, Property, Realm, Sort, Thrown,
    Value,
};

/// Shows `body` the mapped arguments of a call. Most have one or none, and need no list.
#[inline]
fn with_mapped<A, B, R>(args: &[A], map: impl Fn(&A) -> B, body: impl FnOnce(&[B]) -> R) -> R {
    match args {
        [] => body(&[]),
        [only] => body(&[map(only)]),
        _ => body(&args.iter().map(map).collect::<SmallVec<_, 6>>()),
    }
}

impl Boa {
    #[inline]
    fn as_object(&self, value: Value) -> Option<JsObject> {
        self.slots.read(value.handle()?, JsValue::as_object)
    }

    #[inline]
    fn object(&self, value: Value) -> JsResult<JsObject> {
        self.as_object(value)
            .ok_or_else(|| JsNativeError::typ().with_message("not an object").into())
    }

    #[inline]
    fn key(&self, key: Key<'_>) -> PropertyKey {
        match key {
            Key::Fixed(text) => {
                let handle = self.fixed_string(text).ok().and_then(Value::handle);
                let string = handle.and_then(|handle| self.slots.read(handle, JsValue::as_string));
                string.unwrap_or_default().into()
            }
            Key::Text(text) => JsString::from(text).into(),
            Key::Index(index) => index.into(),
        }
    }

    #[inline]
    fn descriptor(&self, property: Property) -> PropertyDescriptor {
        let builder = PropertyDescriptor::builder();
        let (builder, enumerable, configurable) = match property {
            Property::Plain(value) => (builder.value(self.live(value)).writable(true), true, true),
            Property::Hidden(value) => {
                (builder.value(self.live(value)).writable(true), false, true)
            }
            Property::ReadOnly(value) => {
                (builder.value(self.live(value)).writable(false), true, false)
            }
            Property::Accessor { get, set } => {
                (builder.get(self.live(get)).set(self.live(set)), true, true)
            }
        };
        builder.enumerable(enumerable).configurable(configurable).build()
    }

    /// Makes an object with a shared shape, without which Boa's inline caches never hit.
    #[inline]
    fn build(
        &self,
        prototype: Option<JsObject>,
        data: impl NativeObject,
        fields: &[(&'static str, Value)],
        property: impl Fn(Value) -> Property,
    ) -> Completion {
        let object = self.with(|context| JsObject::new(context.root_shape(), prototype, data));
        for &(name, value) in fields {
            object.insert_property(self.key(Key::Fixed(name)), self.descriptor(property(value)));
        }
        Ok(Value::object(self.slots.local(object.upcast().into())))
    }

    /// Runs script through `run`, which gets the function and its arguments.
    #[inline]
    fn invoke(
        &self,
        function: Value,
        args: &[Value],
        run: impl FnOnce(&JsObject, &[JsValue], &mut Context) -> JsResult<JsValue>,
    ) -> Completion {
        self.attempt(|context| {
            let function = self.object(function)?;
            let returned =
                with_mapped(args, |&arg| self.live(arg), |args| run(&function, args, context));
            Ok(self.share(returned?))
        })
    }

    #[inline]
    fn call_native(
        &self,
        native: NativeId,
        this: &JsValue,
        args: &[JsValue],
        context: &mut Context,
    ) -> JsResult<JsValue> {
        let call = || {
            let object = this.as_object();
            let instance = object.as_ref().and_then(instance_of);
            let this = self.share(object.map_or_else(|| this.clone(), JsValue::from));
            let instance = instance.as_ref();
            let call = |args: &[Value]| {
                self.embedder.call(self, native, &Invocation { this, instance, args })
            };
            with_mapped(args, |arg| self.share(arg.clone()), call)
        };
        self.serve(context, call, |result, frame| {
            frame.take_newest(result).unwrap_or_else(|| self.live(result))
        })
    }
}

impl Realm for Boa {
    #[inline]
    fn scope(&self, body: &mut dyn FnMut()) {
        let _scope = self.slots.scope();
        match self.context.try_borrow_mut() {
            Ok(mut context) => {
                self.lender.lend(&mut context, body);
                context.clear_kept_objects();
            }
            Err(_) => body(),
        }
    }

    fn keep(&self, value: Value) -> Value {
        self.slots.keep(value, |value| (value, ()))
    }

    fn release(&self, kept: Value) {
        self.slots.release(kept);
    }

    fn global(&self) -> Value {
        self.share(self.with(|context| context.global_object()).into())
    }

    fn coroutine_prototypes(&self) -> Completion<[Value; 3]> {
        let prototypes = self.with(|context| {
            let all = context.intrinsics().constructors();
            [all.async_function(), all.generator_function(), all.async_generator_function()]
                .map(|constructor| constructor.prototype())
        });
        Ok(prototypes.map(|prototype| self.share(prototype.into())))
    }

    fn string(&self, text: &str) -> Completion {
        Ok(Value::string(self.slots.local(JsString::from(text).into())))
    }

    #[inline]
    fn fixed_string(&self, text: &'static str) -> Completion {
        self.slots.fixed(text, || Ok(self.keep(self.string(text)?)))
    }

    fn read_string(&self, string: Handle, reader: &mut dyn FnMut(&str)) -> Completion<()> {
        let string = self.slots.read(string, JsValue::as_string).unwrap_or_default();
        match string.as_str().as_latin1().filter(|bytes| bytes.is_ascii()).map(str::from_utf8) {
            Some(Ok(ascii)) => reader(ascii),
            _ => reader(&string.to_std_string_lossy()),
        }
        Ok(())
    }

    fn array(&self, items: &[Value]) -> Completion {
        let items = items.iter().map(|&item| self.live(item));
        Ok(self.share(self.with(|context| JsArray::from_iter(items, context)).into()))
    }

    #[inline]
    fn record(&self, fields: &[(&'static str, Value)]) -> Completion {
        self.build(Some(self.object_prototype.clone()), OrdinaryObject, fields, Property::Plain)
    }

    #[inline]
    fn instance(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        self.build(self.as_object(prototype), Untraced(instance), fields, Property::ReadOnly)
    }

    fn function(
        &self,
        name: &str,
        length: u8,
        native: NativeId,
        is_constructor: bool,
    ) -> Completion {
        let body = NativeFunction::from_copy_closure_with_captures(
            move |this, args, link, context| link.realm().call_native(native, this, args, context),
            self.link.clone(),
        );
        let function = self.with(|context| {
            let builder = FunctionObjectBuilder::new(context.realm(), body).name(name);
            builder.length(length.into()).constructor(is_constructor).build()
        });
        Ok(self.share(function.into()))
    }

    fn sort(&self, object: Handle) -> Sort {
        match self.as_object(Value::object(object)) {
            Some(object) if object.is_array() => Sort::Array,
            Some(object) if object.is_callable() => Sort::Function,
            Some(object) if object.is::<Promise>() => Sort::Promise,
            Some(object) if object.is::<ErrorData>() => Sort::Error,
            _ => Sort::Other,
        }
    }

    fn instance_of(&self, object: Handle) -> Option<Instance> {
        instance_of(&self.as_object(Value::object(object))?)
    }

    fn identity_hash(&self, object: Handle) -> u64 {
        // Boa hashes an object by its address.
        std::hash::BuildHasher::hash_one(
            &rustc_hash::FxBuildHasher,
            self.as_object(Value::object(object)),
        )
    }

    fn same(&self, left: Value, right: Value) -> bool {
        self.live(left).strict_equals(&self.live(right))
    }

    fn get(&self, object: Value, key: Key<'_>) -> Completion {
        let (object, key) = (self.live(object), self.key(key));
        self.attempt(|context| Ok(self.share(object.to_object(context)?.get(key, context)?)))
    }

    fn define(&self, object: Value, key: Key<'_>, property: Property) -> Completion<()> {
        let (key, descriptor) = (self.key(key), self.descriptor(property));
        self.attempt(|context| {
            self.object(object)?.define_property_or_throw(key, descriptor, context)
        })
        .map(drop)
    }

    fn set_prototype(&self, object: Value, prototype: Value) -> Completion<()> {
        let prototype = self.as_object(prototype);
        self.attempt(|_| Ok(self.object(object)?.set_prototype(prototype))).map(drop)
    }

    #[inline]
    fn call(&self, function: Value, this: Value, args: &[Value]) -> Completion {
        self.invoke(function, args, |function, args, context| {
            function.call(&self.live(this), args, context)
        })
    }

    fn construct(&self, constructor: Value, args: &[Value]) -> Completion {
        self.invoke(constructor, args, |constructor, args, context| {
            constructor.construct(args, None, context).map(JsValue::from)
        })
    }

    fn import(&self, specifier: &str) -> Completion {
        self.attempt(|context| Ok(self.share(self.evaluate(specifier, context)?.into())))
    }

    fn settled(&self, promise: Value) -> Option<Completion> {
        match JsPromise::from_object(self.as_object(promise)?).ok()?.state() {
            PromiseState::Pending => None,
            PromiseState::Fulfilled(value) => Some(Ok(self.share(value))),
            PromiseState::Rejected(reason) => Some(Err(Thrown(self.share(reason)))),
        }
    }

    fn has_pending(&self) -> bool {
        !(self.jobs.borrow().is_empty()
            && self.loads.borrow().is_empty()
            && self.rejections.borrow().is_empty())
    }

    fn run_jobs(&self) -> Completion<bool> {
        let job = self.jobs.borrow_mut().pop_front();
        // Only the clock can tell of an endless chain of jobs, or of a loop after an `await`, whose
        // limit Boa enforces and then keeps to itself.
        self.watch.poll();
        let ran = self.attempt(|context| match job {
            Some(Job::PromiseJob(job)) => job.call(context).map(|_| true),
            Some(Job::GenericJob(job)) => job.call(context).map(|_| true),
            _ => self.run_loads(context),
        })?;
        if self.watch.poll() { Err(Thrown(Value::UNDEFINED)) } else { Ok(ran) }
    }

    fn take_rejection(&self) -> Option<Value> {
        let promise = self.rejections.borrow_mut().pop_front()?;
        self.settled(self.share(promise.into()))?.err().map(|Thrown(reason)| reason)
    }

    fn frames(&self, error: Option<Value>) -> Vec<Frame> {
        match error {
            Some(error) if error.is_nullish() => self.stopped_at.take(),
            Some(error) => (self as &dyn Realm).stack_of(error),
            None => {
                let here = self.attempt(|context| {
                    let constructor = context.intrinsics().constructors().error().constructor();
                    Ok(self.share(constructor.construct(&[], None, context)?.into()))
                });
                here.map(|error| self.frames(Some(error))).unwrap_or_default()
            }
        }
    }

    fn memory_used(&self) -> Option<usize> {
        None
    }
}
