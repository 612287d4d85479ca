//! deno_core's V8, used directly.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use beforehand::host::{ScriptEnum, World};
use deno_core::{JsRuntime, serde_v8, v8};
use serde::{Deserialize, Serialize};

use super::Binding;
use crate::stage::REFERENCE;

#[derive(Clone)]
pub struct Runtime {
    context: v8::Global<v8::Context>,
    listener: v8::Global<v8::Function>,
    isolate: Rc<RefCell<v8::OwnedIsolate>>,
}

impl Runtime {
    pub fn start() -> Self {
        JsRuntime::init_platform(None);
        let mut isolate = v8::Isolate::new(Default::default());
        let (context, listener) = {
            v8::scope!(let scope, &mut isolate);
            let context = v8::Context::new(scope, Default::default());
            let scope = &mut v8::ContextScope::new(scope, context);
            let listener = eval(scope, REFERENCE).cast::<v8::Function>();
            (v8::Global::new(scope, context), v8::Global::new(scope, listener))
        };
        Self { context, listener, isolate: Rc::new(isolate.into()) }
    }
}

fn eval<'s>(scope: &v8::PinScope<'s, '_>, code: &str) -> v8::Local<'s, v8::Value> {
    let script = v8::Script::compile(scope, v8::String::new(scope, code).unwrap(), None);
    script.unwrap().run(scope).unwrap()
}

pub fn plain(Runtime { context, listener, isolate }: Runtime) -> impl Binding {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Event<'a> {
        hurt_entity: Entity<'a>,
        damage_source: Source,
        damage: f32,
        cancel: bool,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Entity<'a> {
        id: String,
        type_id: &'a str,
    }
    #[derive(Serialize)]
    struct Source {
        cause: &'static str,
    }
    #[derive(Deserialize)]
    struct Verdict {
        damage: f64,
        cancel: bool,
    }

    move |world, hurt| {
        let isolate = &mut *isolate.borrow_mut();
        v8::scope_with_context!(let scope, isolate, &context);
        let kind = world.entity(hurt.target).unwrap().kind.id();
        let event = Event {
            hurt_entity: Entity { id: hurt.target.to_string(), type_id: kind.as_str() },
            damage_source: Source { cause: hurt.source.cause.spelling() },
            damage: hurt.amount,
            cancel: false,
        };
        let event = serde_v8::to_v8(scope, event).unwrap();
        v8::Local::new(scope, &listener)
            .call(scope, v8::undefined(scope).into(), &[event])
            .unwrap();
        let verdict: Verdict = serde_v8::from_v8(scope, event).unwrap();
        (!verdict.cancel).then_some(verdict.damage)
    }
}

type Scope<'s, 'i> = v8::PinScope<'s, 'i>;
type Args<'s> = v8::FunctionCallbackArguments<'s>;

pub fn floor(Runtime { context, listener, isolate }: Runtime) -> impl Binding {
    thread_local! {
        static DAMAGE: Cell<f64> = const { Cell::new(0.0) };
        static CAUSE: RefCell<Vec<v8::Global<v8::Value>>> = const { RefCell::new(Vec::new()) };
    }
    fn entity(_: &mut Scope<'_, '_>, args: Args<'_>, mut result: v8::ReturnValue<'_>) {
        result.set(args.data());
    }
    fn source(scope: &mut Scope<'_, '_>, _: Args<'_>, mut result: v8::ReturnValue<'_>) {
        let [name, cause] =
            CAUSE.with_borrow(|all| [0, 1].map(|at| v8::Local::new(scope, &all[at])));
        let source = v8::Object::new(scope);
        source.create_data_property(scope, name.cast(), cause);
        result.set(source.into());
    }
    fn get(_: &mut Scope<'_, '_>, _: Args<'_>, mut result: v8::ReturnValue<'_>) {
        result.set_double(DAMAGE.get());
    }
    fn set(_: &mut Scope<'_, '_>, args: Args<'_>, _: v8::ReturnValue<'_>) {
        DAMAGE.set(args.get(0).cast::<v8::Number>().value());
    }

    let prototype = {
        let isolate = &mut *isolate.borrow_mut();
        v8::scope_with_context!(let scope, isolate, &context);
        let keep = |code| v8::Global::new(scope, eval(scope, code));
        CAUSE.set(vec![keep("'cause'"), keep("'entityAttack'")]);
        let player = eval(scope, "({ typeId: 'minecraft:player' })");
        let natives = [
            v8::Function::builder(entity).data(player),
            v8::Function::builder(source),
            v8::Function::builder(get),
            v8::Function::builder(set),
        ];
        let natives = natives.map(|native| {
            native.constructor_behavior(v8::ConstructorBehavior::Throw).build(scope).unwrap().into()
        });
        let define = "(entity, source, get, set) => Object.defineProperties({}, {
            hurtEntity: { get: entity }, damageSource: { get: source }, damage: { get, set },
        })";
        let define = eval(scope, define).cast::<v8::Function>();
        v8::Global::new(scope, define.call(scope, player, &natives).unwrap())
    };
    move |_, hurt| {
        DAMAGE.set(hurt.amount.into());
        let isolate = &mut *isolate.borrow_mut();
        v8::scope_with_context!(let scope, isolate, &context);
        let event = v8::Object::new(scope);
        event.set_prototype(scope, v8::Local::new(scope, &prototype));
        let listener = v8::Local::new(scope, &listener);
        listener.call(scope, v8::undefined(scope).into(), &[event.into()]).unwrap();
        Some(DAMAGE.get())
    }
}
