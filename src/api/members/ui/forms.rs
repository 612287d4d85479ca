//! `@minecraft/server-ui`: the three classic forms, and their responses.

use std::cell::RefCell;
use std::rc::Rc;

use crate::api::binding::declared::Declared;
use crate::api::members::player::basics::PlayerId;
use crate::api::members::prelude::*;
use crate::api::runtime::host_memory;
use crate::host::{Control, Datum, Form, FormAnswer, FormKind, FormRow, Name};
use crate::limits::MAX_FORM_ROWS;

/// A form being built, which is copied only if it is changed while it is open.
type Draft = RefCell<Rc<Form>>;
type This = (Value, Native<Draft>);
type Response = Native<FormAnswer>;

const CLASSES: [(&str, FormKind); 3] = [
    ("ActionFormData", FormKind::Action),
    ("MessageFormData", FormKind::Message),
    ("ModalFormData", FormKind::Modal),
];

pub(crate) fn register(members: &mut Members) {
    for (class, kind) in CLASSES {
        members
            .class(class)
            .add("constructor", move |_: &mut Call, (): ()| Ok(New(class, blank(kind))))
            .add("title", text_setter(|form| &mut form.title))
            .add("show", |call: &mut Call, draft: Native<Draft>, PlayerId(player)| {
                player.check(call)?;
                call.open_form(player, draft.borrow().clone())
            });
    }
    for class in ["ActionFormData", "ModalFormData"] {
        members
            .class(class)
            .add("divider", |call: &mut Call, this: This| {
                host_memory::note_growth(call.cx, size_of::<FormRow>());
                push(this, Datum::Undefined, Control::Divider)
            })
            .add("header", |_: &mut Call, this: This, Declared(text)| {
                push(this, text, Control::Header)
            })
            .add("label", |_: &mut Call, this: This, Declared(text)| {
                push(this, text, Control::Label)
            });
    }
    members.class("ActionFormData").add("body", text_setter(|form| &mut form.body)).add(
        "button",
        |_: &mut Call, this: This, Declared(text), icon: Option<Name>| {
            push(this, text, Control::Button(icon))
        },
    );
    members
        .class("MessageFormData")
        .add("body", text_setter(|form| &mut form.body))
        .add("button1", text_setter(|form| &mut form.rows[0].label))
        .add("button2", text_setter(|form| &mut form.rows[1].label));
    members
        .class("ModalFormData")
        .add("submitButton", text_setter(|form| &mut form.submit))
        .add("dropdown", dropdown)
        .add("slider", slider)
        .add("textField", text_field)
        .add("toggle", toggle);
    members.class("UIManager").add("closeAllForms", close_all);
    register_responses(members);
}

fn register_responses(members: &mut Members) {
    let reason = |answer: &FormAnswer| match answer {
        FormAnswer::Closed => Some("UserClosed"),
        FormAnswer::Busy => Some("UserBusy"),
        _ => None,
    };
    members
        .class("FormResponse")
        .add("canceled", move |_: &mut Call, answer: Response| Ok(reason(&answer).is_some()))
        .add("cancelationReason", move |_: &mut Call, answer: Response| Ok(reason(&answer)));
    for class in ["ActionFormResponse", "MessageFormResponse"] {
        members.class(class).add("selection", |_: &mut Call, answer: Response| {
            Ok(if let FormAnswer::Button(index) = *answer { Some(index) } else { None })
        });
    }
    members.class("ModalFormResponse").add("formValues", |_: &mut Call, answer: Response| {
        Ok(if let FormAnswer::Values(values) = &*answer { Some(values.clone()) } else { None })
    });
}

fn blank(kind: FormKind) -> Draft {
    let button = FormRow::new(Datum::Undefined, Datum::Undefined, Control::Button(None));
    let rows = vec![button; if kind == FormKind::Message { 2 } else { 0 }];
    RefCell::new(Rc::new(Form { rows, ..Form::new(kind) }))
}

/// The model of a method that stores its one text at `place`.
fn text_setter(
    place: fn(&mut Form) -> &mut Datum,
) -> impl Fn(&mut Call, This, Declared) -> Result<Value> {
    move |_, (this, draft), Declared(text)| {
        *place(Rc::make_mut(&mut draft.borrow_mut())) = text;
        Ok(this)
    }
}

fn push(this: This, label: Datum, control: Control) -> Result<Value> {
    push_input(this, Declared(label), &Declared(Datum::Undefined), control)
}

fn push_input(
    (this, draft): This,
    Declared(label): Declared,
    options: &Declared,
    control: Control,
) -> Result<Value> {
    let mut form = draft.borrow_mut();
    if form.rows.len() == MAX_FORM_ROWS {
        return Err(Throw::past_limit("rows in one form", MAX_FORM_ROWS));
    }
    Rc::make_mut(&mut form).rows.push(FormRow::new(label, options.field("tooltip"), control));
    Ok(this)
}

fn number(options: &Declared, name: &str) -> Option<f32> {
    options.field(name).number().map(|number| number as f32)
}

fn toggle(_: &mut Call, this: This, label: Declared, options: Declared) -> Result<Value> {
    let is_on = options.field("defaultValue") == Datum::Bool(true);
    push_input(this, label, &options, Control::Toggle(is_on))
}

fn dropdown(
    _: &mut Call,
    this: This,
    label: Declared,
    items: Declared,
    options: Declared,
) -> Result<Value> {
    let default = number(&options, "defaultValueIndex").unwrap_or(0.0) as u32;
    push_input(this, label, &options, Control::Dropdown { items: items.items(), default })
}

fn slider(
    _: &mut Call,
    this: This,
    label: Declared,
    min: f32,
    max: f32,
    options: Declared,
) -> Result<Value> {
    let step = number(&options, "valueStep").unwrap_or(1.0);
    let default = number(&options, "defaultValue").unwrap_or(min);
    push_input(this, label, &options, Control::Slider { min, max, step, default })
}

fn text_field(
    _: &mut Call,
    this: This,
    label: Declared,
    Declared(placeholder): Declared,
    options: Declared,
) -> Result<Value> {
    let default = options.field("defaultValue");
    push_input(this, label, &options, Control::TextField { placeholder, default })
}

fn close_all(call: &mut Call, (): (), PlayerId(player): PlayerId) -> Result<()> {
    player.check(call).map_err(|_| Throw::error("Invalid Player handle."))?;
    let session = &call.cx.script.session;
    let host = call.stages()?.world.forms().needs("Forms")?;
    for (id, _) in session.open_forms(player) {
        session.close_form(player, id);
    }
    host.close_all(player);
    Ok(())
}
