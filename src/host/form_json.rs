//! Forms and their answers as the game's JSON, for `ModalFormRequest` and `ModalFormResponse`.

use serde_json::{Value, json};

use super::{Control, Datum, Form, FormAnswer, FormKind, FormRow};

impl Form {
    /// The JSON that the game sends to a client for this form. `None` for a custom form, which the game
    /// sends in other packets. A `MessageBox` is given as a classic message form.
    pub fn to_json(&self) -> Option<String> {
        let (title, content) = (text(&self.title), text(&self.body));
        let rows = list(self.rows.iter().map(row));
        let button = |index: usize| self.rows.get(index).map_or(json!(""), |it| text(&it.label));
        let mut form = match self.kind {
            FormKind::Action => json!({ "type": "form", "content": content, "elements": rows }),
            FormKind::Message => json!({
                "type": "modal", "content": content, "button1": button(0), "button2": button(1),
            }),
            FormKind::Modal => json!({ "type": "custom_form", "content": rows, "icon": null }),
            FormKind::Custom => return None,
        };
        form["title"] = title;
        add_text(&mut form, "submit", &self.submit);
        Some(form.to_string())
    }

    /// Reads the JSON that a client has answered with. `None` if the game would find it malformed.
    pub(crate) fn answer_from_json(&self, json: &str) -> Option<FormAnswer> {
        Some(match (self.kind, serde_json::from_str(json).ok()?) {
            (FormKind::Modal, Value::Array(values)) => {
                FormAnswer::Values(values.into_iter().map(value).collect::<Option<_>>()?)
            }
            (FormKind::Modal | FormKind::Custom, _) => return None,
            // `true` is the first button of a message form.
            (FormKind::Message, Value::Bool(is_first)) => FormAnswer::Button((!is_first).into()),
            (_, Value::Bool(flag)) => FormAnswer::Button(flag.into()),
            // The game keeps the low 32 bits.
            (_, other) => FormAnswer::Button(other.as_i64()? as u32),
        })
    }
}

fn value(json: Value) -> Option<Datum> {
    match json {
        Value::Null => Some(Datum::Undefined),
        Value::Bool(flag) => Some(flag.into()),
        Value::Number(number) => number.as_f64().map(Datum::from),
        Value::String(text) => Some(text.into()),
        Value::Array(_) | Value::Object(_) => None,
    }
}

/// The game writes an empty list as `null`.
fn list(items: impl Iterator<Item = Value>) -> Value {
    Some(items.collect::<Vec<_>>()).filter(|items| !items.is_empty()).into()
}

fn row(FormRow { label, tooltip, control, .. }: &FormRow) -> Value {
    let mut row = match control {
        Control::Label | Control::Spacer | Control::Image { .. } => json!({ "type": "label" }),
        Control::Header => json!({ "type": "header" }),
        Control::Divider => json!({ "type": "divider" }),
        Control::Button(icon) => {
            let image = icon.as_ref().map(|path| json!({ "type": "path", "data": path }));
            json!({ "type": "button", "image": image })
        }
        Control::Toggle(_) => json!({ "type": "toggle" }),
        Control::Dropdown { items, .. } => {
            json!({ "type": "dropdown", "options": list(items.iter().map(text)) })
        }
        Control::Slider { min, max, step, .. } => {
            json!({ "type": "slider", "min": min, "max": max, "step": step, "timeout": 100.0 })
        }
        Control::TextField { placeholder, .. } => {
            json!({ "type": "input", "placeholder": text(placeholder) })
        }
    };
    // A client starts a control that has no default at its first value.
    match *control {
        Control::Toggle(true) => row["default"] = true.into(),
        Control::Dropdown { default: default @ 1.., .. } => row["default"] = default.into(),
        Control::Slider { min, default, .. } if default != min => {
            row["default"] = (default as i32).into();
        }
        Control::TextField { ref default, .. } => add_text(&mut row, "default", default),
        _ => {}
    }
    row["text"] = text(label);
    add_text(&mut row, "tooltip", tooltip);
    row
}

fn add_text(object: &mut Value, key: &str, message: &Datum) {
    if *message != Datum::Undefined {
        object[key] = text(message);
    }
}

/// A string, or a raw message, which always starts with `rawtext`.
fn text(message: &Datum) -> Value {
    match part(message) {
        Some(part) if part.get("rawtext").is_some() => part,
        Some(part) => json!({ "rawtext": [part] }),
        None => message.plain_text().into(),
    }
}

/// One part of a raw message. Of several fields the game keeps one.
fn part(message: &Datum) -> Option<Value> {
    let field = |name| message.field(name).filter(|field| **field != Datum::Undefined);
    if let Some(Datum::List(parts)) = field("rawtext") {
        return Some(json!({ "rawtext": list(parts.iter().filter_map(part)) }));
    }
    if let Some(key) = field("translate") {
        let mut translated = json!({ "translate": key.plain_text() });
        match field("with") {
            Some(Datum::List(words)) if words.is_empty() => {}
            Some(Datum::List(words)) => {
                let words = words.iter().map(|word| json!({ "text": word.plain_text() }));
                translated["with"] = json!({ "rawtext": list(words) });
            }
            Some(message) => translated["with"] = text(message),
            None => {}
        }
        return Some(translated);
    }
    let score = |score: &Datum| {
        let word = |name| score.field(name).map_or_default(Datum::plain_text);
        json!({ "score": { "name": word("name"), "objective": word("objective") } })
    };
    field("text").map(|text| json!({ "text": text.plain_text() })).or(field("score").map(score))
}
