//! `ObservableString` and its kin: values that tell their listeners, and their forms, of a change.

use std::cell::RefCell;
use std::rc::Rc;

use super::KEPT;
use crate::api::RealmContext;
use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;
use crate::api::runtime::faults;
use crate::engine::{Key, Property, Sort, Thrown};
use crate::host::Datum;
use crate::limits::MAX_LISTENERS;
use crate::table::Member;

pub(super) const BOOLEAN: &str = "ObservableBoolean";
pub(super) const NUMBER: &str = "ObservableNumber";
pub(super) const STRING: &str = "ObservableString";
pub(super) const RAW_MESSAGE: &str = "ObservableUIRawMessage";

/// The most characters that the typings allow in an `ObservableString`.
const MAX_LENGTH: usize = 5000;

pub(crate) struct Observable {
    pub(super) class: &'static str,
    pub value: RefCell<Datum>,
    pub(super) is_client_writable: bool,
}

interface! {
    struct Options as "ObservableOptions" { is_client_writable: bool = "clientWritable" }
}

/// A script's function, for the length of the call that it was passed to.
#[derive(Clone, Copy)]
pub(super) struct Function(pub Value);

from_script!(Function as "Closure: () => void", |cx, value| match cx.sort(value) {
    Some(Sort::Function) => Ok(Self(value)),
    _ => Err(Throw::conversion(crate::api::binding::args::WRONG_TYPE)),
});

pub(super) fn register(members: &mut Members) {
    for class in [BOOLEAN, NUMBER, STRING, RAW_MESSAGE] {
        members
            .class(class)
            .add_raw("constructor", construct)
            .add("getData", |_: &mut Call, this: Native<Observable>| {
                Ok(this.value.borrow().clone())
            })
            .add_raw("setData", |cx, member, call| {
                set(cx, call.this, read_data(cx, member, call)?).map(|()| Value::UNDEFINED)
            })
            .add_raw("subscribe", subscribe)
            .add_raw("unsubscribe", unsubscribe);
    }
}

fn read_data(cx: RealmContext<'_>, member: &Member, call: &Invocation<'_>) -> Result<Datum> {
    // A declared number is read as a float32, and these keep all their digits.
    if member.class == NUMBER {
        return Ok(cx.argument::<f64>(member, call, 0)?.into());
    }
    let Declared(data) = cx.argument(member, call, 0)?;
    if let Datum::Text(text) = &data {
        Throw::check_length("String length", text.chars().count(), MAX_LENGTH)?;
    }
    Ok(data)
}

fn construct(cx: RealmContext<'_>, member: &Member, call: &Invocation<'_>) -> Result<Value> {
    let value = RefCell::new(read_data(cx, member, call)?);
    let options: Option<Options> = cx.argument(member, call, 1)?;
    let is_client_writable = options.is_some_and(|options| options.is_client_writable);
    let observable = Observable { class: member.class, value, is_client_writable };
    Ok(cx.instance(cx.class_id(member.class)?, Rc::new(observable), &[])?)
}

/// Changes the observable `object`, and calls its listeners. One that throws is reported.
pub(super) fn set(cx: RealmContext<'_>, object: Value, data: Datum) -> Result<()> {
    let observable: Native<Observable> = cx.read(object)?;
    if observable.value.replace(data.clone()) == data {
        return Ok(());
    }
    cx.script.session.note_form_change();
    for Function(listener) in listeners(cx, object)? {
        let data = cx.with_world(|call| call.value(&data))?;
        match cx.realm.call(listener, Value::UNDEFINED, &[data]) {
            Err(thrown) if cx.script.watch.tripped().is_some() => return Err(thrown.into()),
            Err(Thrown(error)) => faults::report_uncaught(cx, error),
            Ok(_) => {}
        }
    }
    Ok(())
}

fn listeners(cx: RealmContext<'_>, object: Value) -> Result<Vec<Function>> {
    Ok(cx.field::<Option<_>>(object, KEPT)?.unwrap_or_default())
}

fn keep_listeners(cx: RealmContext<'_>, object: Value, listeners: &[Function]) -> Result<()> {
    let array = cx.realm.array(&listeners.iter().map(|it| it.0).collect::<Vec<_>>())?;
    Ok(cx.realm.define(object, Key::Fixed(KEPT), Property::Hidden(array))?)
}

fn subscribe(cx: RealmContext<'_>, member: &Member, call: &Invocation<'_>) -> Result<Value> {
    let listener: Function = cx.argument(member, call, 0)?;
    let mut all = listeners(cx, call.this)?;
    if all.len() >= MAX_LISTENERS {
        return Err(Throw::past_limit("listeners of one observable", MAX_LISTENERS));
    }
    if !all.iter().any(|known| cx.realm.same(known.0, listener.0)) {
        all.push(listener);
        keep_listeners(cx, call.this, &all)?;
    }
    Ok(listener.0)
}

fn unsubscribe(cx: RealmContext<'_>, member: &Member, call: &Invocation<'_>) -> Result<Value> {
    let Function(listener) = cx.argument(member, call, 0)?;
    let mut all = listeners(cx, call.this)?;
    let was_known = all.extract_if(.., |known| cx.realm.same(known.0, listener)).count() > 0;
    keep_listeners(cx, call.this, &all).map(|()| Value::bool(was_known))
}
