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

impl Boa {
    #[inline]
    fn object(&self, value: Value) -> JsResult<JsObject> {
        let not_an_object = || JsNativeError::typ().with_message("not an object").into();
        self.live(value).as_object().ok_or_else(not_an_object)
    }

    #[inline]
    fn key(&self, key: Key<'_>) -> PropertyKey {
        match key {
            Key::Fixed(text) => {
                let string = self.fixed_string(text).map(|string| self.live(string).as_string());
                string.ok().flatten().unwrap_or_default().into()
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
        let args: SmallVec<[_; 4]> = args.iter().map(|&arg| self.live(arg)).collect();
        self.attempt(|context| Ok(self.share(run(&self.object(function)?, &args, context)?)))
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
            let mut values = SmallVec::<[Value; 4]>::new();
            for arg in args {
                values.push(self.share(arg.clone()));
            }
            let (instance, this) = (instance_of(this), self.share(this.clone()));
            let invocation = Invocation { this, instance: instance.as_ref(), args: &values };
            self.embedder.call(self, native, &invocation)
        };
        self.serve(context, call, |result| self.live(result))
    }
}

impl Realm for Boa {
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

    fn fixed_string(&self, text: &'static str) -> Completion {
        self.slots.fixed(text, || Ok(self.keep(self.string(text)?)))
    }

    fn read_string(&self, string: Handle, reader: &mut dyn FnMut(&str)) -> Completion<()> {
        let string = self.live(Value::string(string)).as_string().unwrap_or_default();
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

    fn record(&self, fields: &[(&'static str, Value)]) -> Completion {
        let prototype =
            self.with(|context| context.intrinsics().constructors().object().prototype());
        self.build(Some(prototype), OrdinaryObject, fields, Property::Plain)
    }

    fn instance(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        self.build(self.live(prototype).as_object(), Untraced(instance), fields, Property::ReadOnly)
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
        match self.live(Value::object(object)).as_object() {
            Some(object) if object.is_array() => Sort::Array,
            Some(object) if object.is_callable() => Sort::Function,
            Some(object) if object.is::<Promise>() => Sort::Promise,
            Some(object) if object.is::<ErrorData>() => Sort::Error,
            _ => Sort::Other,
        }
    }

    fn instance_of(&self, object: Handle) -> Option<Instance> {
        instance_of(&self.slots.at(object)?)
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
        let prototype = self.live(prototype).as_object();
        self.attempt(|_| Ok(self.object(object)?.set_prototype(prototype))).map(drop)
    }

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
        match JsPromise::from_object(self.live(promise).as_object()?).ok()?.state() {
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
