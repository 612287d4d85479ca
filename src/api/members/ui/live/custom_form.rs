//! The rows of a `CustomForm`.

use super::observable::{BOOLEAN, Function, NUMBER, Observable, STRING};
use super::screen::{self, Row, RowKind, Screen, This};
use super::sources::{Label, Number, Options, Path, Source};
use crate::api::RealmContext;
use crate::api::binding::args::WRONG_TYPE;
use crate::api::members::prelude::*;
use crate::host::FormKind;

/// The most that the typings allow in `multiButtonRow`.
const MAX_BUTTONS_IN_A_ROW: usize = 3;

interface! {
    struct Item as "DropdownItemData" { label: Label = "label", value: f64 = "value" }
}

interface! {
    struct ButtonData as "ButtonData" {
        label: Label = "label",
        on_click: Function = "onClick",
        options: Option<Options> = "options",
    }
}

/// The observable that a control writes to, with its object.
struct Target(Value, Native<Observable>);

from_script!(Target as "object", |cx, value| Ok(Self(value, cx.read(value)?)));

pub(super) fn register(members: &mut Members) {
    screen::register(members, "CustomForm", FormKind::Custom, Vec::new);
    for (name, is_header) in [("header", true), ("label", false)] {
        members.add(name, move |call: &mut Call, this: This, text: Label, options| {
            let kind = if is_header { RowKind::Header } else { RowKind::Label };
            this.1.push(call.cx, this.0, Row::new(kind, text, options), None)
        });
    }
    for (name, is_line) in [("divider", true), ("spacer", false)] {
        members.add(name, move |call: &mut Call, this: This, options| {
            let kind = if is_line { RowKind::Divider } else { RowKind::Spacer };
            this.1.push(call.cx, this.0, Row::new(kind, Label::default(), options), None)
        });
    }
    members
        .add("button", |call: &mut Call, this: This, label, Function(on_click), options| {
            this.1.push(call.cx, this.0, Row::button(label, options), Some(on_click))
        })
        .add("closeButton", |_: &mut Call, (object, screen): This| {
            screen.edit().map(|mut layout| layout.has_close_button = true).map(|()| object)
        })
        .add("image", image)
        .add("multiButtonRow", multi_button_row)
        .add("toggle", |call: &mut Call, this: This, label, target: Target, options| {
            let kind = RowKind::Toggle(target.source(BOOLEAN, "toggle")?);
            target.add(call.cx, &this, Row::new(kind, label, options))
        })
        .add("textField", |call: &mut Call, this: This, label, target: Target, options| {
            let kind = RowKind::TextField(target.source(STRING, "text field")?);
            target.add(call.cx, &this, Row::new(kind, label, options))
        })
        .add("dropdown", dropdown)
        .add("slider", slider);
}

impl Target {
    fn source(&self, class: &str, control: &str) -> Result<Source> {
        if self.1.class != class {
            return Err(Throw::type_error(format!(
                "{WRONG_TYPE} Function argument [1] expected type: {class}"
            )));
        }
        if !self.1.is_client_writable {
            let message = format!("Expect '{control} value' observable to be client writable.");
            return Err(Throw::new("InvalidObservableError", message));
        }
        Ok(Source::Observed(self.1.0.clone()))
    }

    fn add(&self, cx: RealmContext<'_>, (object, screen): &This, row: Row) -> Result<Value> {
        Screen::push(screen, cx, *object, row, Some(self.0))
    }
}

/// An image that can be clicked is a button with no text.
fn image(
    call: &mut Call,
    this: This,
    path: Path,
    pack: Path,
    options: Option<Options>,
) -> Result<Value> {
    let on_click = options.as_ref().and_then(|options| options.on_click).map(|it| it.0);
    let kind = match on_click {
        Some(_) => RowKind::Button { icon: path.0 },
        None => RowKind::Image { path: path.0, pack: pack.0 },
    };
    this.1.push(call.cx, this.0, Row::new(kind, Label::default(), options), on_click)
}

fn multi_button_row(
    call: &mut Call,
    (object, screen): This,
    buttons: Vec<ButtonData>,
    options: Option<Options>,
) -> Result<Value> {
    Throw::check_length("Array length", buttons.len(), MAX_BUTTONS_IN_A_ROW)?;
    let visible = options.and_then(|options| options.visible).unwrap_or_default().0;
    for ButtonData { label, on_click, options } in buttons {
        let mut row = Row::button(label, options);
        row.visible[1] = visible.clone();
        screen.push(call.cx, object, row, Some(on_click.0))?;
    }
    Ok(object)
}

fn dropdown(
    call: &mut Call,
    this: This,
    label: Label,
    target: Target,
    items: Vec<Item>,
    options: Option<Options>,
) -> Result<Value> {
    let items = items.into_iter().map(|item| (item.label.0, item.value)).collect();
    let kind = RowKind::Dropdown { value: target.source(NUMBER, "dropdown")?, items };
    target.add(call.cx, &this, Row::new(kind, label, options))
}

fn slider(
    call: &mut Call,
    this: This,
    label: Label,
    target: Target,
    Number(min): Number,
    Number(max): Number,
    mut options: Option<Options>,
) -> Result<Value> {
    let step = options.as_mut().and_then(|options| options.step.take()).unwrap_or_default().0;
    let range = Box::new([min, max, step]);
    let kind = RowKind::Slider { value: target.source(NUMBER, "slider")?, range };
    target.add(call.cx, &this, Row::new(kind, label, options))
}
