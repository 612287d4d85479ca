//! Reads and answers the forms that a player has open.

use super::methods;
use crate::api::Call;
use crate::api::binding::args::{Either, Text};
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::host::{Control, Datum, EntityId, Form, FormAnswer, FormKind, FormRow, Record};

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "form" => |call, player: EntityId| {
        call.cx.script.session.open_forms(player).first().map(|(_, form)| describe(form))
    },
    "pressButton" => |call, player: EntityId, button: Either<f64, Text>| {
        answer(call, player, |form| press(form, &button))?
    },
    "submitForm" => |call, player: EntityId, values: Datum| {
        answer(call, player, |form| submit(form, &values))?
    },
    "closeForm" => |call, player: EntityId, reason: Option<Text>| {
        answer(call, player, |_| match reason.as_deref() {
            None | Some("UserClosed") => Ok(FormAnswer::Closed),
            Some("UserBusy") => Ok(FormAnswer::Busy),
            Some(other) => Err(format!("a form closes as UserClosed or UserBusy, not {other}")),
        })?
    },
};

fn labels<'a>(rows: impl Iterator<Item = &'a FormRow>) -> Vec<String> {
    rows.map(|row| row.label.plain_text()).collect()
}

fn is_field(row: &FormRow) -> bool {
    row.control.default_value() != Datum::Undefined
}

fn describe(form: &Form) -> Datum {
    let kind = match form.kind {
        FormKind::Action => "action",
        FormKind::Message => "message",
        FormKind::Modal => "modal",
    };
    let fields = form.rows.iter().filter(|row| is_field(row)).map(|row| {
        let field = Record::default()
            .with("label", row.label.plain_text())
            .with("value", row.control.default_value());
        match &row.control {
            Control::Dropdown { items, .. } => {
                field.with("items", items.iter().map(Datum::plain_text).collect::<Vec<_>>())
            }
            _ => field,
        }
    });
    let texts =
        form.rows.iter().filter(|row| matches!(row.control, Control::Label | Control::Header));
    Record::default()
        .with("kind", kind)
        .with("title", form.title.plain_text())
        .with("body", form.body.plain_text())
        .with("labels", labels(texts))
        .with("buttons", labels(form.buttons()))
        .with("fields", fields.collect::<Vec<_>>())
        .into()
}

fn answer(
    call: &Call,
    player: EntityId,
    choose: impl FnOnce(&Form) -> Result<FormAnswer, String>,
) -> Result<()> {
    let session = &call.cx.script.session;
    let Some((id, form)) = session.open_forms(player).into_iter().next() else {
        return Err(Throw::error(
            "the player has no form open; if a task shows it, await sim.tick() first",
        ));
    };
    session.answer_form(player, id, choose(&form).map_err(Throw::error)?);
    Ok(())
}

fn press(form: &Form, button: &Either<f64, Text>) -> Result<FormAnswer, String> {
    let labels = labels(form.buttons());
    let found = (0..).zip(&labels).find(|(index, label)| match button {
        Either::Left(wanted) => f64::from(*index) == *wanted,
        Either::Right(wanted) => wanted == *label,
    });
    found
        .map(|(index, _)| FormAnswer::Button(index))
        .ok_or_else(|| format!("the form has no such button; it has {labels:?}"))
}

/// `given` has values by label, or in the order of the fields. The rest keep their defaults.
fn submit(form: &Form, given: &Datum) -> Result<FormAnswer, String> {
    if form.kind != FormKind::Modal {
        return Err("only a modal form is submitted; use sim.pressButton".to_owned());
    }
    let mut values: Vec<_> = form.rows.iter().map(|row| row.control.default_value()).collect();
    let fields = || form.rows.iter().enumerate().filter(|(_, row)| is_field(row));
    let changes: Vec<_> = match given {
        Datum::Undefined => Vec::new(),
        Datum::List(items) => {
            items.iter().enumerate().map(|(index, value)| (fields().nth(index), value)).collect()
        }
        Datum::Record(record) => {
            let find = |label: &str| fields().find(|(_, row)| row.label.plain_text() == label);
            record.0.iter().map(|(label, value)| (find(label), value)).collect()
        }
        _ => {
            return Err(
                "sim.submitForm takes an array of values, or an object of them by label".to_owned()
            );
        }
    };
    for (field, value) in changes.into_iter().filter(|(_, value)| **value != Datum::Undefined) {
        let (index, row) = field.ok_or_else(|| {
            format!("the form has no such field; it has {:?}", labels(fields().map(|(_, row)| row)))
        })?;
        if std::mem::discriminant(&values[index]) != std::mem::discriminant(value) {
            return Err(format!(
                "{value} is of the wrong type for the field {:?}",
                row.label.plain_text()
            ));
        }
        values[index] = value.clone();
    }
    Ok(FormAnswer::Values(values))
}
