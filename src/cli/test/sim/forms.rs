//! Reads and answers the forms that a player has open.

use super::arguments::Player;
use super::hidden_rows::{for_all_rows, without_hidden_rows};
use super::methods;
use super::wording::flatten;
use crate::api::Call;
use crate::api::binding::args::{Either, Text};
use crate::api::binding::library::Function;
use crate::api::binding::throw::{Result, Throw};
use crate::host::{Control, Datum, EntityId, Form, FormAnswer, FormKind, FormRow, Record};

pub(super) const METHODS: &[(&str, Function)] = methods! {
    "form" => |call, player: Player| {
        call.cx.script.session.open_forms(player).first().map(|(_, form)| describe(&without_hidden_rows(form)))
    },
    "pressButton" => |call, player: Player, button: Either<f64, Text>| {
        answer(call, player, |form| press(form, &button))?
    },
    "submitForm" => |call, player: Player, values: Datum| {
        answer(call, player, |form| submit(form, &values))?
    },
    "closeForm" => |call, player: Player, reason: Option<Text>| {
        answer(call, player, |_| match reason.as_deref() {
            None | Some("UserClosed") => Ok(FormAnswer::Closed),
            Some("UserBusy") => Ok(FormAnswer::Busy),
            Some(other) => Err(format!("a form closes as UserClosed or UserBusy, not {other}")),
        })?
    },
};

fn labels<'a>(rows: impl Iterator<Item = &'a FormRow>) -> Vec<String> {
    rows.map(|row| flatten(&row.label)).collect()
}

fn is_field(row: &FormRow) -> bool {
    row.control.default_value() != Datum::Undefined
}

fn describe(form: &Form) -> Datum {
    let kind = match form.kind {
        FormKind::Action => "action",
        FormKind::Message => "message",
        FormKind::Modal => "modal",
        FormKind::Custom => "custom",
    };
    let fields = form.rows.iter().filter(|row| is_field(row)).map(|row| {
        let field = Record::default()
            .with("label", flatten(&row.label))
            .with("value", row.control.default_value());
        match &row.control {
            Control::Dropdown { items, .. } => {
                field.with("items", items.iter().map(flatten).collect::<Vec<_>>())
            }
            _ => field,
        }
    });
    let texts =
        form.rows.iter().filter(|row| matches!(row.control, Control::Label | Control::Header));
    let icon =
        |row: &FormRow| if let Control::Button(icon) = &row.control { icon.clone() } else { None };
    let icons: Vec<_> = form.buttons().map(icon).collect();
    let mut described = Record::default()
        .with("kind", kind)
        .with("title", flatten(&form.title))
        .with("body", flatten(&form.body))
        .with("labels", labels(texts))
        .with("buttons", labels(form.buttons()))
        .with("fields", fields.collect::<Vec<_>>());
    if icons.iter().any(Option::is_some) {
        described.set("icons", icons);
    }
    described.into()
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
    let answer = choose(&without_hidden_rows(&form)).and_then(|it| for_all_rows(&form, it));
    session.answer_form(player, id, answer.map_err(Throw::error)?);
    Ok(())
}

/// A text as a player reads it, with no `§` codes.
fn without_codes(text: &str) -> String {
    let mut parts = text.split('§');
    let first = parts.next().unwrap_or_default().chars();
    first.chain(parts.flat_map(|part| part.chars().skip(1))).collect()
}

/// The one place in `labels` that is `wanted`; or else is, or has in it, `wanted` without its codes.
fn position(labels: &[String], wanted: &str, what: &str) -> Result<usize, String> {
    let (plain, part) = (
        labels.iter().map(|label| without_codes(label)).collect::<Vec<_>>(),
        without_codes(wanted),
    );
    let tests: [&dyn Fn(usize) -> bool; 3] =
        [&|index| labels[index] == wanted, &|index| plain[index] == part, &|index| {
            !part.is_empty() && plain[index].contains(&part)
        }];
    let mut matches =
        tests.iter().map(|test| (0..labels.len()).filter(|&index| test(index)).collect::<Vec<_>>());
    match matches.find(|found| !found.is_empty()).unwrap_or_default()[..] {
        [index] => Ok(index),
        [] => Err(format!("the form has no such {what}; it has {labels:?}")),
        _ => Err(format!("the form has more than one {what} {wanted:?}; choose by position")),
    }
}

fn is_index(number: f64, length: usize) -> bool {
    number.fract() == 0.0 && (0.0..length as f64).contains(&number)
}

fn press(form: &Form, button: &Either<f64, Text>) -> Result<FormAnswer, String> {
    let labels = labels(form.buttons());
    Ok(FormAnswer::Button(match *button {
        Either::Left(index) if is_index(index, labels.len()) => index as u32,
        Either::Left(_) => return Err(format!("the form has no such button; it has {labels:?}")),
        Either::Right(ref label) => position(&labels, label, "button")? as u32,
    }))
}

/// What a control takes, if a player could not give it this value.
fn misfit(control: &Control, value: &Datum) -> Option<String> {
    match (control, value) {
        _ if *value == control.default_value() => None,
        (Control::Toggle(_), Datum::Bool(_)) | (Control::TextField { .. }, Datum::Text(_)) => None,
        (Control::Dropdown { items, .. }, _) => {
            let fits = value.number().is_some_and(|index| is_index(index, items.len()));
            (!fits).then(|| format!("the text or the index of one of its {} items", items.len()))
        }
        (&Control::Slider { min, max, step, .. }, _) => {
            // Whether stops count from the left end or from 0 is not known, so both are allowed.
            let is_stop = |number: f32| {
                let steps = [(number - min) / step, number / step];
                number == max || step <= 0.0 || steps.iter().any(|n| (n - n.round()).abs() < 1e-3)
            };
            let number = value.number().map(|number| number as f32);
            let fits = number.is_some_and(|it| (min..=max).contains(&it) && is_stop(it));
            (!fits).then(|| format!("a number from {min} to {max}, in steps of {step}"))
        }
        (Control::Toggle(_), _) => Some("true or false".to_owned()),
        _ => Some("a string".to_owned()),
    }
}

/// `given` has values by label, or in the order of the fields. The rest keep their defaults.
fn submit(form: &Form, given: &Datum) -> Result<FormAnswer, String> {
    if !matches!(form.kind, FormKind::Modal | FormKind::Custom) {
        return Err("only a modal or custom form is submitted; use sim.pressButton".to_owned());
    }
    let untouched = |row: &FormRow| match form.kind {
        FormKind::Custom => Datum::Undefined,
        _ => row.control.default_value(),
    };
    let mut values: Vec<_> = form.rows.iter().map(untouched).collect();
    let fields: Vec<_> = form.rows.iter().enumerate().filter(|(_, row)| is_field(row)).collect();
    let labels = labels(fields.iter().map(|(_, row)| *row));
    let changes: Vec<_> = match given {
        Datum::Undefined => Vec::new(),
        Datum::List(items) if items.len() <= fields.len() => items.iter().enumerate().collect(),
        Datum::List(_) => return Err(format!("the form has no such field; it has {labels:?}")),
        Datum::Record(record) => {
            let places = record.0.iter().map(|(label, _)| position(&labels, label, "field"));
            let places = places.collect::<Result<Vec<_>, _>>()?;
            places.into_iter().zip(record.0.iter().map(|(_, value)| value)).collect()
        }
        _ => {
            return Err(
                "sim.submitForm takes an array of values, or an object of them by label".to_owned()
            );
        }
    };
    for (place, value) in changes.into_iter().filter(|(_, value)| **value != Datum::Undefined) {
        let (index, row) = fields[place];
        let value = match (&row.control, value) {
            (Control::Dropdown { items, .. }, Datum::Text(text)) => {
                let items: Vec<_> = items.iter().map(flatten).collect();
                Datum::from(position(&items, text, "item in that dropdown")? as u32)
            }
            _ => value.clone(),
        };
        if let Some(wanted) = misfit(&row.control, &value) {
            return Err(format!("the field {:?} takes {wanted}, not {value}", labels[place]));
        }
        values[index] = value;
    }
    Ok(FormAnswer::Values(values))
}
