//! What `CustomForm` and `MessageBox` share: their rows, and being shown, answered and closed.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use super::KEPT;
use super::observable::{self, Function};
use super::sources::{Label, Options, Source};
use crate::api::RealmContext;
use crate::api::members::player::basics::PlayerId;
use crate::api::members::prelude::*;
use crate::api::runtime::open_forms::LiveForm;
use crate::engine::{Key, Property};
use crate::host::{Control, Datum, EntityId, Form, FormAnswer, FormId, FormKind, FormRow};
use crate::limits::MAX_FORM_ROWS;

pub(crate) struct Screen {
    kind: FormKind,
    player: EntityId,
    title: Source,
    pub(super) layout: RefCell<Layout>,
    /// Set from `show` until its promise settles.
    showing: Cell<Option<FormId>>,
}

#[derive(Default)]
pub(super) struct Layout {
    pub body: Source,
    pub has_close_button: bool,
    pub rows: Vec<Row>,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    pub kind: RowKind,
    pub label: Source,
    description: Source,
    tooltip: Source,
    disabled: Source,
    /// Its own flag, and that of the row of buttons that it is in.
    pub visible: [Source; 2],
}

#[derive(Clone, Default)]
pub(super) enum RowKind {
    #[default]
    Label,
    Header,
    Divider,
    Spacer,
    Image {
        path: Source,
        pack: Source,
    },
    Button {
        icon: Source,
    },
    Toggle(Source),
    TextField(Source),
    Slider {
        value: Source,
        range: Box<[Source; 3]>,
    },
    /// The observable holds the `value` of the chosen item, and not its index.
    Dropdown {
        value: Source,
        items: Rc<[(Source, f64)]>,
    },
}

/// The receiver of a method that gives `this` back.
pub(super) type This = (Value, Native<Screen>);

impl Row {
    pub fn new(kind: RowKind, Label(label): Label, options: Option<Options>) -> Self {
        let Options { description, disabled, tooltip, visible, .. } = options.unwrap_or_default();
        Self {
            kind,
            label,
            description: description.unwrap_or_default().0,
            tooltip: tooltip.unwrap_or_default().0,
            disabled: disabled.unwrap_or_default().0,
            visible: [visible.unwrap_or_default().0, Source::default()],
        }
    }

    pub fn button(label: Label, mut options: Option<Options>) -> Self {
        let image = options.as_mut().and_then(|options| options.image.take());
        Self::new(
            RowKind::Button { icon: image.map(|it| it.path.0).unwrap_or_default() },
            label,
            options,
        )
    }

    fn render(&self) -> FormRow {
        let control = match &self.kind {
            RowKind::Label => Control::Label,
            RowKind::Header => Control::Header,
            RowKind::Divider => Control::Divider,
            RowKind::Spacer => Control::Spacer,
            RowKind::Image { path, pack } => Control::Image {
                path: path.name().unwrap_or_default(),
                pack: pack.name().unwrap_or_default(),
            },
            RowKind::Button { icon } => Control::Button(icon.name()),
            RowKind::Toggle(value) => Control::Toggle(value.get() == Datum::Bool(true)),
            RowKind::TextField(value) => {
                Control::TextField { placeholder: Datum::Undefined, default: value.get() }
            }
            RowKind::Slider { value, range } => {
                // Only the step can be left out.
                let [min, max, step, default] = [&range[0], &range[1], &range[2], value]
                    .map(|source| source.number().unwrap_or(1.0) as f32);
                Control::Slider { min, max, step, default }
            }
            RowKind::Dropdown { value, items } => Control::Dropdown {
                items: items.iter().map(|(label, _)| label.get()).collect(),
                default: items.iter().position(|it| Some(it.1) == value.number()).unwrap_or(0)
                    as u32,
            },
        };
        FormRow {
            description: self.description.get(),
            is_visible: self.visible.iter().all(|flag| flag.get() != Datum::Bool(false)),
            is_disabled: self.disabled.get() == Datum::Bool(true),
            ..FormRow::new(self.label.get(), self.tooltip.get(), control)
        }
    }

    /// What its observable holds once the player has given its control this value.
    fn data_for(&self, given: &Datum) -> Option<Datum> {
        match &self.kind {
            RowKind::Dropdown { items, .. } => Some(items.get(given.number()? as usize)?.1.into()),
            _ => Some(given.clone()).filter(|given| *given != Datum::Undefined),
        }
    }
}

/// Models the constructor of the current class, which starts with `rows`, and the methods for showing it.
pub(super) fn register(
    members: &mut Members,
    class: &'static str,
    kind: FormKind,
    rows: fn() -> Vec<Row>,
) {
    let construct = move |call: &mut Call, (): (), PlayerId(player), Label(title)| {
        player.check_in(
            call,
            match kind {
                FormKind::Custom => "call function 'CustomFormConstructor'",
                _ => "call function 'MessageBoxConstructor'",
            },
        )?;
        let layout = RefCell::new(Layout { rows: rows(), ..Layout::default() });
        let screen = Screen { kind, player, title, layout, showing: Cell::new(None) };
        let object = call.value(New(class, screen))?;
        call.cx.realm.define(object, Key::Fixed(KEPT), Property::Hidden(call.object(&[])?))?;
        Ok(object)
    };
    members
        .class(class)
        .add("constructor", construct)
        .add("isShowing", |_: &mut Call, this: Native<Screen>| Ok(this.showing.get().is_some()))
        .add("show", show)
        .add("close", close);
}

fn show(call: &mut Call, (object, Native(screen)): This) -> Result<Value> {
    screen.player.check(call)?;
    if screen.showing.get().is_some() {
        return Err(screen.visibility_error("is already showing", "AlreadyShowing"));
    }
    let (id, promise) = call.open_live_form(screen.player, object, screen.clone())?;
    screen.showing.set(Some(id));
    Ok(promise)
}

fn close(call: &mut Call, screen: Native<Screen>) -> Result<()> {
    screen.player.check(call)?;
    let not_showing =
        || screen.visibility_error("cannot be closed because it is not showing", "NotShowing");
    let id = screen.showing.get().ok_or_else(not_showing)?;
    if call.cx.script.session.close_form(screen.player, id) {
        call.stages()?.world.forms().needs("Forms")?.close_one(screen.player, id);
    }
    Ok(())
}

impl Screen {
    fn error(&self, class: &'static str, why: &str) -> Throw {
        Throw::new(class, format!("'{}' {why}.", self.name())).with("formId", self.name())
    }

    fn visibility_error(&self, why: &str, reason: &'static str) -> Throw {
        self.error("FormVisibilityError", why).with("reason", reason)
    }

    pub(super) fn edit(&self) -> Result<RefMut<'_, Layout>> {
        let why = "cannot be modified because it is already showing";
        let layout = self.showing.get().is_none().then(|| self.layout.borrow_mut());
        layout.ok_or_else(|| self.error("InvalidFormModificationError", why))
    }

    /// Adds a row to the form `object`. `kept` is its button's function or its control's observable.
    pub(super) fn push(
        &self,
        cx: RealmContext<'_>,
        object: Value,
        row: Row,
        kept: Option<Value>,
    ) -> Result<Value> {
        let index = self.edit()?.rows.len();
        if index == MAX_FORM_ROWS {
            return Err(Throw::past_limit("rows in one form", MAX_FORM_ROWS));
        }
        if let Some(kept) = kept {
            let all = cx.interface(cx.field(object, KEPT)?)?;
            cx.realm.define(all, Key::Index(index as u32), Property::Plain(kept))?;
        }
        crate::api::runtime::host_memory::note_growth(cx, size_of::<Row>());
        self.edit()?.rows.push(row);
        Ok(object)
    }

    /// The bytes of its rows, apart from their texts.
    pub fn layout_bytes(&self) -> usize {
        self.layout.borrow().rows.len() * size_of::<Row>()
    }
}

impl LiveForm for Screen {
    fn name(&self) -> &'static str {
        if self.kind == FormKind::Custom {
            "minecraft:custom_form"
        } else {
            "minecraft:message_box"
        }
    }

    fn render(&self) -> Form {
        let layout = self.layout.borrow();
        Form {
            title: self.title.get(),
            body: layout.body.get(),
            has_close_button: layout.has_close_button,
            rows: layout.rows.iter().map(Row::render).collect(),
            ..Form::new(self.kind)
        }
    }

    fn take_input(&self, cx: RealmContext<'_>, object: Value, input: &FormAnswer) -> Result<()> {
        let all = cx.interface(cx.field(object, KEPT)?)?;
        let kept = |index: usize| cx.realm.get(all, Key::Index(index as u32));
        match *input {
            FormAnswer::Button(number) => {
                let is_button =
                    |(_, row): &(usize, &Row)| matches!(row.kind, RowKind::Button { .. });
                let layout = self.layout.borrow();
                let found = layout.rows.iter().enumerate().filter(is_button).nth(number as usize);
                let Some(index) = found.map(|(index, _)| index) else { return Ok(()) };
                drop(layout);
                let Function(on_click) = cx.read(kept(index)?)?;
                cx.realm.call(on_click, Value::UNDEFINED, &[])?;
            }
            FormAnswer::Values(ref values) => {
                for (index, given) in values.iter().enumerate() {
                    let data =
                        self.layout.borrow().rows.get(index).and_then(|row| row.data_for(given));
                    data.map(|data| observable::set(cx, kept(index)?, data)).transpose()?;
                }
            }
            FormAnswer::Closed | FormAnswer::Busy => {}
        }
        Ok(())
    }

    fn result(
        &self,
        call: &Call<'_, '_>,
        reason: &'static str,
        button: Option<u32>,
    ) -> Result<Value> {
        let reason = call.value(reason)?;
        if self.kind == FormKind::Custom {
            return Ok(reason);
        }
        // The game counts these buttons from 1.
        let selection = call.value(button.map(|index| f64::from(index) + 1.0))?;
        call.object(&[("closeReason", reason), ("selection", selection)])
    }

    fn end(&self) {
        self.showing.set(None);
    }
}
