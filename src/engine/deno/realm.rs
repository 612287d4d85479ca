//! The seam's operations, on V8.

use std::mem::MaybeUninit;
use std::ptr;

use deno_core::v8::{self, PropertyAttribute};
use smallvec::SmallVec;

use super::{Deno, persist};
use crate::engine::{
    Completion, Frame, Handle, Instance, Invocation, Key, NativeId, Property, Realm, Sort, Thrown,
    Value, View,
};

/// Strings up to this many bytes are read without allocating.
const SHORT_TEXT: usize = 128;

impl Deno {
    /// Gives `value` as a `T`, or throws a `TypeError` with `complaint`.
    #[inline]
    fn expect<'s, T>(
        &self,
        scope: &v8::PinScope<'s, '_>,
        value: Value,
        complaint: &str,
    ) -> Option<v8::Local<'s, T>>
    where
        v8::Local<'s, T>: TryFrom<v8::Local<'s, v8::Value>>,
    {
        self.live(scope, value).try_into().ok().or_else(|| {
            scope.throw_exception(v8::Exception::type_error(
                scope,
                v8::String::new(scope, complaint)?,
            ));
            None
        })
    }

    #[inline]
    fn key<'s>(
        &self,
        scope: &v8::PinScope<'s, '_>,
        key: Key<'_>,
    ) -> Option<v8::Local<'s, v8::Name>> {
        match key {
            Key::Fixed(text) => self.live(scope, self.fixed_string(text).ok()?).try_into().ok(),
            Key::Text(text) => v8::String::new(scope, text).map(Into::into),
            Key::Index(index) => self.key(scope, Key::Text(&index.to_string())),
        }
    }

    /// Defines a property, and says whether the object took it.
    #[inline]
    fn put(
        &self,
        scope: &v8::PinScope<'_, '_>,
        object: &v8::Object,
        key: Key<'_>,
        property: Property,
    ) -> Option<bool> {
        let key = self.key(scope, key)?;
        let (value, attributes) = match property {
            Property::Plain(value) => {
                return object.create_data_property(scope, key, self.live(scope, value));
            }
            Property::Hidden(value) => (value, PropertyAttribute::DONT_ENUM),
            Property::ReadOnly(value) => {
                (value, PropertyAttribute::READ_ONLY | PropertyAttribute::DONT_DELETE)
            }
            Property::Accessor { get, set } => {
                let (get, set) = (self.live(scope, get), self.live(scope, set));
                let mut descriptor = v8::PropertyDescriptor::new_from_get_set(get, set);
                descriptor.set_enumerable(true);
                descriptor.set_configurable(true);
                return object.define_property(scope, key, &descriptor);
            }
        };
        let value = self.live(scope, value);
        // V8 gives a constructor a `prototype` of its own, of which only the value can change.
        Some(
            object.define_own_property(scope, key, value, attributes)?
                || object.define_property(
                    scope,
                    key,
                    &v8::PropertyDescriptor::new_from_value(value),
                )?,
        )
    }

    /// Runs script through `run`, which gets the function and its arguments.
    #[inline]
    fn invoke(
        &self,
        function: Value,
        args: &[Value],
        run: impl FnOnce(
            &v8::PinScope<'_, '_>,
            &v8::Function,
            &[v8::Local<'_, v8::Value>],
        ) -> Option<Value>,
    ) -> Completion {
        self.run(|scope| {
            let args: SmallVec<_, 4> = args.iter().map(|&arg| self.live(scope, arg)).collect();
            run(scope, &*self.expect(scope, function, "not a function")?, &args)
        })
        .inspect_err(|&Thrown(error)| self.watch.latch_overflow(self, error))
    }
}

fn call_native<const IS_CONSTRUCTOR: bool>(
    scope: &mut v8::PinScope<'_, '_>,
    args: v8::FunctionCallbackArguments<'_>,
    mut result: v8::ReturnValue<'_>,
) {
    let realm = Deno::of(scope);
    let call = || {
        // SAFETY: `Realm::function` gave the function this data.
        let native = unsafe { v8::Local::<v8::External>::cast_unchecked(args.data()) };
        let native = native.value().addr() as NativeId;
        let mut values = SmallVec::<Value, 4>::new();
        for index in 0..args.length() {
            values.push(realm.share(args.get(index)));
        }
        let (this, instance) = if IS_CONSTRUCTOR {
            (realm.share(args.new_target()), None)
        } else {
            let this = args.this();
            let instance =
                this.is_object().then(|| realm.heap.instances.of(scope, &this)).flatten();
            (realm.share(this.into()), instance)
        };
        let invocation = Invocation { this, instance: instance.as_ref(), args: &values };
        realm.embedder.call(realm, native, &invocation)
    };
    realm.serve(scope, call, |value| match value.view() {
        View::Undefined => {}
        View::Bool(flag) => result.set_bool(flag),
        View::Number(number) => result.set_double(number),
        _ => result.set(realm.live(scope, value)),
    });
}

impl Realm for Deno {
    fn scope(&self, body: &mut dyn FnMut()) {
        self.enter(body);
    }

    fn keep(&self, value: Value) -> Value {
        self.heap.slots.keep(value, |local| persist(&mut self.isolate(), local))
    }

    fn release(&self, kept: Value) {
        self.heap.slots.release(kept);
    }

    fn global(&self) -> Value {
        self.with(|scope| self.share(self.heap.context.0.global(scope).into()))
    }

    fn coroutine_prototypes(&self) -> Completion<[Value; 3]> {
        // V8's API has no way to them.
        const CODE: &str =
            "[async () => {}, function* () {}, async function* () {}].map(Object.getPrototypeOf)";
        let all = self.attempt(|scope| {
            let script = v8::Script::compile(scope, v8::String::new(scope, CODE)?, None)?;
            Some(self.share(script.run(scope)?))
        })?;
        let item = |index| self.get(all, Key::Index(index));
        Ok([item(0)?, item(1)?, item(2)?])
    }

    fn string(&self, text: &str) -> Completion {
        self.with(|scope| Some(self.share(v8::String::new(scope, text)?.into())))
            .ok_or(Thrown(Value::UNDEFINED))
    }

    fn fixed_string(&self, text: &'static str) -> Completion {
        self.heap.slots.fixed(text, || {
            self.attempt(|scope| {
                let kind = v8::NewStringType::Internalized;
                let string = v8::String::new_from_utf8(scope, text.as_bytes(), kind)?;
                Some(self.keep(self.share(string.into())))
            })
        })
    }

    fn read_string(&self, string: Handle, reader: &mut dyn FnMut(&str)) -> Completion<()> {
        let mut buffer = [MaybeUninit::uninit(); SHORT_TEXT];
        match self.heap.slots.at(string).and_then(|string| string.try_cast::<v8::String>().ok()) {
            Some(string) => reader(&string.to_rust_cow_lossy(&mut self.isolate(), &mut buffer)),
            None => reader(""),
        }
        Ok(())
    }

    fn array(&self, items: &[Value]) -> Completion {
        self.with(|scope| {
            let items: Vec<_> = items.iter().map(|&item| self.live(scope, item)).collect();
            Ok(self.share(v8::Array::new_with_elements(scope, &items).into()))
        })
    }

    // Not with serde_v8, whose objects have no prototype.
    fn record(&self, fields: &[(&'static str, Value)]) -> Completion {
        self.attempt(|scope| {
            let object = v8::Object::new(scope);
            for &(name, value) in fields {
                self.put(scope, &object, Key::Fixed(name), Property::Plain(value))?;
            }
            Some(self.share(object.into()))
        })
    }

    fn instance(
        &self,
        prototype: Value,
        instance: Instance,
        fields: &[(&'static str, Value)],
    ) -> Completion {
        self.attempt(|scope| {
            let object = v8::Object::new(scope);
            object.set_prototype(scope, self.live(scope, prototype))?;
            self.heap.instances.attach(scope, &object, instance)?;
            for &(name, value) in fields {
                self.put(scope, &object, Key::Fixed(name), Property::ReadOnly(value))?;
            }
            Some(self.share(object.into()))
        })
    }

    fn function(
        &self,
        name: &str,
        length: u8,
        native: NativeId,
        is_constructor: bool,
    ) -> Completion {
        self.attempt(|scope| {
            let (builder, behavior) = match is_constructor {
                true => {
                    (v8::Function::builder(call_native::<true>), v8::ConstructorBehavior::Allow)
                }
                false => {
                    (v8::Function::builder(call_native::<false>), v8::ConstructorBehavior::Throw)
                }
            };
            let native = v8::External::new(scope, ptr::without_provenance_mut(native.into()));
            let builder = builder.data(native.into()).length(length.into());
            let function = builder.constructor_behavior(behavior).build(scope)?;
            function.set_name(v8::String::new(scope, name)?);
            Some(self.share(function.into()))
        })
    }

    fn sort(&self, object: Handle) -> Sort {
        match self.heap.slots.at(object) {
            Some(object) if object.is_array() => Sort::Array,
            Some(object) if object.is_function() => Sort::Function,
            Some(object) if object.is_promise() => Sort::Promise,
            Some(object) if object.is_native_error() => Sort::Error,
            _ => Sort::Other,
        }
    }

    fn instance_of(&self, object: Handle) -> Option<Instance> {
        let object = self.heap.slots.at(object)?.try_cast::<v8::Object>().ok()?;
        self.with(|scope| self.heap.instances.of(scope, &object))
    }

    fn identity_hash(&self, object: Handle) -> u64 {
        self.with(|scope| {
            let object = self.live(scope, Value::object(object)).try_cast::<v8::Object>();
            object.map_or(0, |object| object.get_identity_hash().get() as u64)
        })
    }

    fn same(&self, left: Value, right: Value) -> bool {
        self.with(|scope| self.live(scope, left).strict_equals(self.live(scope, right)))
    }

    fn get(&self, object: Value, key: Key<'_>) -> Completion {
        self.run(|scope| {
            let object = self.live(scope, object).to_object(scope)?;
            Some(self.share(match key {
                Key::Index(index) => object.get_index(scope, index)?,
                key => object.get(scope, self.key(scope, key)?.into())?,
            }))
        })
    }

    fn define(&self, object: Value, key: Key<'_>, property: Property) -> Completion<()> {
        self.attempt(|scope| {
            self.put(scope, &*self.expect(scope, object, "not an object")?, key, property).map(drop)
        })
    }

    fn set_prototype(&self, object: Value, prototype: Value) -> Completion<()> {
        self.attempt(|scope| {
            let object = self.expect::<v8::Object>(scope, object, "not an object")?;
            object.set_prototype(scope, self.live(scope, prototype)).map(drop)
        })
    }

    fn call(&self, function: Value, this: Value, args: &[Value]) -> Completion {
        self.invoke(function, args, |scope, function, args| {
            Some(self.share(function.call(scope, self.live(scope, this), args)?))
        })
    }

    fn construct(&self, constructor: Value, args: &[Value]) -> Completion {
        self.invoke(constructor, args, |scope, constructor, args| {
            Some(self.share(constructor.new_instance(scope, args)?.into()))
        })
    }

    fn import(&self, specifier: &str) -> Completion {
        let (promise, resolver) = self.attempt(|scope| {
            let resolver = v8::PromiseResolver::new(scope)?;
            let promise = resolver.get_promise(scope);
            promise.mark_as_handled();
            Some((self.share(promise.into()), v8::Global::new(scope, resolver)))
        })?;
        self.start_import("", specifier, resolver).map(|()| promise)
    }

    fn settled(&self, promise: Value) -> Option<Completion> {
        let settled = self.with(|scope| {
            let promise = self.live(scope, promise).try_cast::<v8::Promise>().ok()?;
            match promise.state() {
                v8::PromiseState::Pending => None,
                v8::PromiseState::Fulfilled => Some(Ok(self.share(promise.result(scope)))),
                v8::PromiseState::Rejected => Some(Err(Thrown(self.share(promise.result(scope))))),
            }
        })?;
        Some(settled.inspect_err(|&Thrown(reason)| self.watch.latch_overflow(self, reason)))
    }

    fn has_pending(&self) -> bool {
        self.may_have_jobs.get() || !self.heap.rejections.borrow().is_empty()
    }

    fn run_jobs(&self) -> Completion<bool> {
        if !self.may_have_jobs.get() {
            return Ok(false);
        }
        self.attempt(|scope| {
            scope.perform_microtask_checkpoint();
            self.may_have_jobs.set(false);
            (!self.is_terminating.get()).then_some(())
        })?;
        self.advance_imports().map(|()| true)
    }

    fn take_rejection(&self) -> Option<Value> {
        let promise = self.with(|scope| {
            let rejections = &mut *self.heap.rejections.borrow_mut();
            let mut promises =
                std::iter::from_fn(|| Some(v8::Local::new(scope, rejections.pop_front()?)));
            Some(self.share(promises.find(|promise| !promise.has_handler())?.into()))
        })?;
        self.settled(promise)?.err().map(|Thrown(reason)| reason)
    }

    fn frames(&self, error: Option<Value>) -> Vec<Frame> {
        match error {
            Some(error) if error.is_nullish() => self.stopped_at.take(),
            Some(error) => (self as &dyn Realm).stack_of(error),
            None => self.current_frames(),
        }
    }

    fn memory_used(&self) -> Option<usize> {
        Some(self.isolate().get_heap_statistics().used_heap_size())
    }
}
