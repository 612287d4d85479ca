//! S9: the guard stage of a hurt on the other engines, each beside its own plain binding.

use beforehand::actions::Hurt;
use beforehand::host::{Spelled, World};
use beforehand::{Engine, Sim};

use crate::measure::{Table, Target, time};
use crate::stage::{self, REFERENCE, hit};

/// These engines collect garbage in batches, and a round must be long enough to pay its share.
const HITS: usize = 20_000;

pub fn run(table: &Table) {
    #[cfg(feature = "boa")]
    compare(table, "S9 guard stage on boa", Engine::BoaUninterruptible, plain_boa());
    #[cfg(feature = "deno-adapter")]
    {
        let name = if cfg!(feature = "deno") { "V8" } else { "stand-in" };
        compare(table, &format!("S9 guard stage on deno ({name})"), Engine::Deno, plain_deno());
    }
}

/// Builds the event, calls the listener, and reads back the damage unless it cancelled.
trait Plain: FnMut(&Sim, &Hurt) -> Option<f64> {}
impl<F: FnMut(&Sim, &Hurt) -> Option<f64>> Plain for F {}

fn compare(table: &Table, name: &str, engine: Engine, mut plain: impl Plain) {
    let (mut world, mut twin) = (Sim::new(0), Sim::new(0));
    let targets = |world| stage::spawn(world, "player", 200).repeat(HITS / 200);
    let (players, twins) = (targets(&mut world), targets(&mut twin));
    let script = format!("world.beforeEvents.entityHurt.subscribe({REFERENCE});");
    let mut bridge = stage::bridge_on(engine, &mut world, [stage::pack("bench", &script)]);
    table.compare(
        name,
        Target::Faster(2.0),
        &mut || stage::time_guard_stage(&mut bridge, &mut world, &players),
        &mut || {
            time(HITS, || {
                twins.iter().for_each(|&player| assert_eq!(plain(&twin, &hit(player)), Some(2.0)))
            })
        },
    );
}

#[cfg(feature = "boa")]
fn plain_boa() -> impl Plain {
    use boa_engine::object::ObjectInitializer;
    use boa_engine::property::Attribute;
    use boa_engine::{Context, JsString, JsValue, Source, js_string};

    let mut context = Context::default();
    let listener = context.eval(Source::from_bytes(REFERENCE)).unwrap().as_object().unwrap();
    move |world, hurt| {
        let (context, all) = (&mut context, Attribute::all());
        let kind = world.entity(hurt.target).unwrap().kind.id();
        let entity = ObjectInitializer::new(context)
            .property(js_string!("id"), JsString::from(hurt.target.to_string()), all)
            .property(js_string!("typeId"), JsString::from(kind.as_str()), all)
            .build();
        let source = ObjectInitializer::new(context)
            .property(js_string!("cause"), JsString::from(hurt.source.cause.spelling()), all)
            .build();
        let event = ObjectInitializer::new(context)
            .property(js_string!("hurtEntity"), entity, all)
            .property(js_string!("damageSource"), source, all)
            .property(js_string!("damage"), hurt.amount, all)
            .property(js_string!("cancel"), false, all)
            .build();
        listener.call(&JsValue::undefined(), &[event.clone().into()], context).unwrap();
        if event.get(js_string!("cancel"), context).unwrap().to_boolean() {
            return None;
        }
        event.get(js_string!("damage"), context).unwrap().as_number()
    }
}

#[cfg(feature = "deno-adapter")]
fn plain_deno() -> impl Plain {
    use deno_core::{JsRuntime, serde_v8, v8};
    use serde::{Deserialize, Serialize};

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

    JsRuntime::init_platform(None);
    let mut isolate = v8::Isolate::new(Default::default());
    let (context, listener) = {
        v8::scope!(let scope, &mut isolate);
        let context = v8::Context::new(scope, Default::default());
        let scope = &mut v8::ContextScope::new(scope, context);
        let script = v8::Script::compile(scope, v8::String::new(scope, REFERENCE).unwrap(), None);
        let listener = script.unwrap().run(scope).unwrap().cast::<v8::Function>();
        (v8::Global::new(scope, context), v8::Global::new(scope, listener))
    };
    move |world, hurt| {
        v8::scope_with_context!(let scope, &mut isolate, &context);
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
