//! What players type into commands and forms.

use serde_json::{Value as Json, json};

use super::kinds::{CLOSE, COMMAND, OWN, PRESS, SUBMIT};
use super::moves::MARKERS;
use super::step::{Move, Player, Step};
use crate::commands::{CustomCommand, Parameter, ParameterType};
use crate::host::{Control, Form, FormKind};

/// How many values of one parameter or dropdown are tried.
const MOST_VALUES: usize = 12;
/// How many buttons at each end of a form are tried.
const MOST_BUTTONS: usize = 16;
/// The `CommandPermissionLevel` of an operator.
const OPERATOR_LEVEL: u8 = 2;

/// Uses of a command: with all parameters, with none of the optional ones, and with each value of each.
pub(super) fn commands(command: &CustomCommand) -> Vec<Move> {
    let values: Vec<_> = command.parameters.iter().map(samples).collect();
    let line = |count: usize, varied: Option<(usize, &str)>| {
        let word = |at: usize| varied.filter(|it| it.0 == at).map_or(values[at][0], |it| it.1);
        let words: Vec<_> = [&*command.name].into_iter().chain((0..count).map(word)).collect();
        let typed = COMMAND.with(Player::Alex, &[&format!("/{}", words.join(" "))]);
        let owner = (command.level > OPERATOR_LEVEL).then(|| OWN.by(Player::Alex));
        owner.into_iter().chain([typed]).collect()
    };
    let mandatory = command.parameters.iter().filter(|parameter| !parameter.optional).count();
    let mut uses = vec![line(values.len(), None), line(mandatory, None)];
    for count in [values.len(), mandatory] {
        for (index, own) in values.iter().enumerate() {
            uses.extend(own.iter().map(|value| line(count.max(index + 1), Some((index, value)))));
        }
    }
    uses
}

fn samples(parameter: &Parameter) -> Vec<&str> {
    match parameter.kind {
        ParameterType::Enum if !parameter.values.is_empty() => {
            parameter.values.iter().take(MOST_VALUES * 4).map(|value| &**value).collect()
        }
        ParameterType::Enum | ParameterType::String => vec![MARKERS[0], "Sam", "\"1\""],
        ParameterType::BlockType => vec!["stone"],
        ParameterType::Boolean => vec!["true", "false"],
        ParameterType::EntitySelector | ParameterType::PlayerSelector => vec!["Sam", "@s", "@a"],
        ParameterType::EntityType => vec!["cow"],
        ParameterType::Float => vec!["1.5", "0"],
        ParameterType::Integer => vec!["1", "10", "0"],
        ParameterType::ItemType => vec!["stick"],
        ParameterType::Location => vec!["2 64 0"],
    }
}

/// What tells one form from another, whatever numbers it shows.
pub(super) fn identity(form: &Form) -> String {
    let texts = [&form.title].into_iter().chain(form.rows.iter().map(|row| &row.label));
    texts.map(|text| text.plain_text().replace(char::is_numeric, "") + "\n").collect()
}

/// The answers to a form that are worth trying, likeliest first.
pub(super) fn answers(form: &Form, player: Player) -> Vec<Step> {
    let mut answers: Vec<_> = match form.kind {
        FormKind::Modal => {
            let submit = |values| SUBMIT.with(player, &[&Json::Array(values).to_string()]);
            fillings(form).into_iter().map(submit).collect()
        }
        _ => {
            let last = form.buttons().count().saturating_sub(MOST_BUTTONS);
            let buttons = form.buttons().enumerate();
            let near_an_end = buttons.filter(|&(index, _)| index < MOST_BUTTONS || index >= last);
            let press = |(index, row): (usize, &crate::host::FormRow)| {
                let label =
                    format!("button {} ({:?})", index + 1, first_line(&row.label.plain_text()));
                PRESS.with(player, &[&index.to_string(), &label])
            };
            near_an_end.map(press).collect()
        }
    };
    answers.push(CLOSE.by(player));
    answers
}

/// The first line of a label, without formatting codes.
fn first_line(label: &str) -> String {
    let mut parts = label.lines().next().unwrap_or_default().split('§');
    let start = parts.next().unwrap_or_default().chars();
    start.chain(parts.flat_map(|part| part.chars().skip(1))).take(40).collect()
}

/// Values for the fields of a modal form. `null` leaves a field as it is.
fn fillings(form: &Form) -> Vec<Vec<Json>> {
    let is_text = |control: &Control| matches!(control, Control::TextField { .. });
    let controls = form.rows.iter().map(|row| &row.control);
    let fields: Vec<_> =
        controls.filter(|it| it.default_value() != crate::host::Datum::Undefined).collect();
    let typed = |text: &str| -> Vec<_> {
        fields.iter().map(|field| if is_text(field) { json!(text) } else { Json::Null }).collect()
    };
    let mut all = vec![typed("1"), Vec::new()];
    if fields.iter().any(|field| is_text(field)) {
        all.extend([MARKERS[0], "", "Sam"].map(typed));
    }
    for (index, field) in fields.iter().enumerate() {
        let others = match **field {
            Control::Toggle(on) => vec![json!(!on)],
            Control::Dropdown { ref items, default } => {
                let choices =
                    (0..items.len().min(MOST_VALUES)).filter(|&at| at != default as usize);
                choices.map(|at| json!(at)).collect()
            }
            Control::Slider { min, max, .. } => vec![json!(max), json!(min)],
            _ => vec![json!(MARKERS[0])],
        };
        for value in others {
            all.push_mut(typed("1"))[index] = value;
        }
    }
    all
}
