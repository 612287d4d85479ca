//! `sim.raise`: any after-event or hook, with the fields that the test gives it.

use super::arguments::{require, require_no_more};
use super::require_test;
use crate::Error;
use crate::api::RealmContext;
use crate::api::binding::args::Text;
use crate::api::binding::library::{Function, argument};
use crate::api::binding::throw::{Result, Throw};
use crate::api::events::published::{EventSchema, with_types};
use crate::api::members::block::basics::read;
use crate::engine::{Invocation, Key, Value};
use crate::host::{Datum, Event, Record};

const METHOD: &str = "sim.raise";
const PISTON: &str = "BlockPistonComponent";

pub(super) const METHODS: &[(&str, Function)] = &[("raise", raise)];

fn refusal(error: Error) -> Throw {
    let hint = error.hint().map_or_default(|hint| format!("; {hint}"));
    Throw::type_error(format!("{}{hint}", error.message()))
}

fn raise(cx: RealmContext<'_>, invocation: &Invocation<'_>) -> Result<Value> {
    require_test(cx, "raise")?;
    require_no_more(invocation, 2, METHOD)?;
    let name: Text = argument(cx, invocation, 0, METHOD)?;
    let schema = EventSchema::named(&name).map_err(refusal)?;
    let given: Option<Value> = argument(cx, invocation, 1, METHOD)?;
    let mut fields =
        given.map(|given| read_fields(cx, given, schema)).transpose()?.unwrap_or_default();
    add_implied(&mut fields, schema);
    schema.check(&fields).and_then(|()| schema.require_all(&fields)).map_err(refusal)?;
    cx.with_world(|call| {
        if let Some(&Datum::Block(at)) = fields.get("block").filter(|_| name.starts_with("on")) {
            let kind = read(call, at)?.block_type().clone();
            let is_heard = kind.is_custom() || name == "onBreak";
            require(is_heard, || format!("{} is no pack's block, so it has no hooks", kind.id()))?;
        }
        call.ops()?.log.record(Event { name: schema.name, fields });
        Ok(Value::UNDEFINED)
    })
}

fn read_fields(cx: RealmContext<'_>, given: Value, schema: &EventSchema) -> Result<Record> {
    let mut fields = Record::default();
    for key in cx.keys(cx.interface(given)?)? {
        let ty = schema.field(&key).map_err(refusal)?.ty;
        if ty != PISTON {
            let value = cx.read(cx.realm.get(given, Key::Text(&key))?)?;
            fields.set(key, with_types(value, ty));
        }
    }
    Ok(fields)
}

/// The dimension and the piston are those of the event's block.
fn add_implied(fields: &mut Record, schema: &EventSchema) {
    let Some(&Datum::Block(at)) = fields.get("block") else { return };
    for field in &schema.fields {
        match field.ty {
            _ if fields.get(&field.name).is_some() => {}
            "Dimension" => fields.set(field.name.clone(), at.dimension),
            PISTON => fields.set(field.name.clone(), Datum::Piston(at)),
            _ => {}
        }
    }
}
