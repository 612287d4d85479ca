//! Boa, used directly.

use std::cell::Cell;

use beforehand::host::{ScriptEnum, World};
use boa_engine::builtins::object::OrdinaryObject;
use boa_engine::object::ObjectInitializer;
use boa_engine::property::{Attribute, PropertyDescriptor};
use boa_engine::{Context, JsObject, JsString, JsValue, NativeFunction, Source, js_string};

use super::Binding;
use crate::stage::REFERENCE;

pub fn plain() -> impl Binding {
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

pub fn floor() -> impl Binding {
    thread_local!(static DAMAGE: Cell<Option<f64>> = const { Cell::new(None) });

    let mut context = Context::default();
    let mut eval = |code| context.eval(Source::from_bytes(code)).unwrap();
    let listener = eval(REFERENCE).as_object().unwrap();
    let entity = NativeFunction::from_copy_closure_with_captures(
        |_, _, entity, _| Ok(entity.clone()),
        eval("({ typeId: 'minecraft:player' })"),
    );
    let source = NativeFunction::from_fn_ptr(|_, _, context| {
        let prototype = context.intrinsics().constructors().object().prototype();
        let source = JsObject::new(context.root_shape(), prototype, OrdinaryObject);
        let cause = PropertyDescriptor::builder().value(js_string!("entityAttack"));
        let cause = cause.writable(true).enumerable(true).configurable(true);
        source.insert_property(js_string!("cause"), cause);
        Ok(source.upcast().into())
    });
    let get = NativeFunction::from_fn_ptr(|_, _, _| Ok(DAMAGE.get().unwrap().into()));
    let set = NativeFunction::from_fn_ptr(|_, args, _| {
        DAMAGE.set(args[0].as_number());
        Ok(JsValue::undefined())
    });
    let [entity, source, get, set] =
        [entity, source, get, set].map(|native| Some(native.to_js_function(context.realm())));
    let prototype = ObjectInitializer::new(&mut context)
        .accessor(js_string!("hurtEntity"), entity, None, Attribute::all())
        .accessor(js_string!("damageSource"), source, None, Attribute::all())
        .accessor(js_string!("damage"), get, set, Attribute::all())
        .build();
    move |_, hurt| {
        DAMAGE.set(Some(hurt.amount.into()));
        let event = JsObject::new(context.root_shape(), prototype.clone(), OrdinaryObject);
        listener.call(&JsValue::undefined(), &[event.upcast().into()], &mut context).unwrap();
        DAMAGE.get()
    }
}
