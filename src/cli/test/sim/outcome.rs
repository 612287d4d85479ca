//! Outcomes, as tests read them.

use crate::host::{Datum, Record};
use crate::pipeline::{Modifier, Operation, Outcome, Source, Veto};

pub(super) fn describe(outcome: &Outcome) -> Datum {
    let slots = outcome.explained_slots().fold(Record::default(), |slots, slot| {
        let modifiers: Vec<_> = outcome.slots.modifiers(slot).map(modifier).collect();
        let history = Record::default()
            .with("base", outcome.slots.base(slot).clone())
            .with("modifiers", modifiers)
            .with("value", outcome.slots.settled(slot));
        slots.with(outcome.slots.specs[slot].name, history)
    });
    let mut record = Record::default()
        .with("action", outcome.action())
        .with("status", outcome.status().to_string())
        .with("slots", slots)
        .with("text", outcome.to_string());
    if let Some(by) = outcome.veto() {
        record = record.with("veto", veto(by));
    }
    if let Some(nothing) = outcome.no_effect() {
        record = record.with("reason", nothing.0);
    }
    record.into()
}

pub(super) fn veto(veto: &Veto) -> Record {
    credit(&veto.source).with("reason", veto.reason.clone())
}

fn modifier(modifier: &Modifier) -> Record {
    let (operation, value) = match modifier.operation {
        Operation::Set(number) => ("set", number.into()),
        Operation::Add(number) => ("add", number.into()),
        Operation::AddMultipliedBase(number) => ("addMultipliedBase", number.into()),
        Operation::AddMultipliedTotal(number) => ("addMultipliedTotal", number.into()),
        Operation::Replace(ref value) => ("set", Datum::clone(value)),
    };
    credit(&modifier.source)
        .with("operation", operation)
        .with("value", value)
        .with("priority", modifier.priority)
}

fn credit(source: &Source) -> Record {
    let record = Record::default().with("source", source.name().to_owned());
    match source.location() {
        Some(at) => record.with("file", at.file.to_string()).with("line", at.line),
        None => record,
    }
}
