//! The text and the buttons of a `MessageBox`.

use super::screen::{self, Row, This};
use super::sources::{Label, Options};
use crate::api::members::prelude::*;
use crate::host::FormKind;

fn blank_button() -> Row {
    Row::button(Label::default(), None)
}

pub(super) fn register(members: &mut Members) {
    screen::register(members, "MessageBox", FormKind::Message, || vec![blank_button(); 2]);
    members.add("body", |_: &mut Call, (object, screen): This, Label(text)| {
        screen.edit().map(|mut layout| layout.body = text).map(|()| object)
    });
    for (index, name) in ["button1", "button2"].into_iter().enumerate() {
        members.add(name, move |_: &mut Call, this: This, label, tooltip| {
            set_button(this, index, label, Some(Options { tooltip, ..Options::default() }))
        });
    }
    let with_options = ["button1WithOptions", "button2WithOptions", "button3WithOptions"];
    for (index, name) in with_options.into_iter().enumerate() {
        members.add(name, move |_: &mut Call, this: This, label, options| {
            set_button(this, index, label, options)
        });
    }
}

fn set_button(
    (object, screen): This,
    index: usize,
    label: Label,
    options: Option<Options>,
) -> Result<Value> {
    let rows = &mut screen.edit()?.rows;
    rows.resize_with(rows.len().max(index + 1), blank_button);
    rows[index] = Row::button(label, options);
    Ok(object)
}
