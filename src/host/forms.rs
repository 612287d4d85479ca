//! The forms of `@minecraft/server-ui`.

use super::{Datum, EntityId, Name};

/// Names one showing of a form, for [`Bridge::answer_form`](crate::Bridge::answer_form).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FormId(pub u64);

/// Which class a form was built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum FormKind {
    /// `ActionFormData`: a list of buttons.
    Action,
    /// `MessageFormData` or `MessageBox`: a text and two buttons. On the beta API, there may be a third.
    Message,
    /// `ModalFormData`: controls to fill in.
    Modal,
    /// `CustomForm`: buttons and controls that act at once. It stays open until it is closed.
    Custom,
}

/// A form. Each text is a string, a raw message, or undefined if the script gave none; see
/// [`Datum::plain_text`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Form {
    /// How it is laid out and answered.
    pub kind: FormKind,
    /// Its heading.
    pub title: Datum,
    /// The text above its buttons.
    pub body: Datum,
    /// The text on a modal form's submit button.
    pub submit: Datum,
    /// Whether a custom form has a button that closes it.
    pub has_close_button: bool,
    /// Its rows, from the top.
    pub rows: Vec<FormRow>,
}

/// One row of a [`Form`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct FormRow {
    /// Its text.
    pub label: Datum,
    /// The text behind its help icon.
    pub tooltip: Datum,
    /// In a custom form, the text that explains its control.
    pub description: Datum,
    /// A custom form can hide a row, which keeps its place among the rows and the buttons.
    pub is_visible: bool,
    /// A custom form can show a button or control that the player cannot use.
    pub is_disabled: bool,
    /// What it is.
    pub control: Control,
}

impl FormRow {
    pub(crate) fn new(label: Datum, tooltip: Datum, control: Control) -> Self {
        let description = Datum::Undefined;
        Self { label, tooltip, description, is_visible: true, is_disabled: false, control }
    }
}

/// What a [`FormRow`] is.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Control {
    /// Plain text.
    Label,
    /// Large text.
    Header,
    /// A line.
    Divider,
    /// An empty line.
    Spacer,
    /// A picture from a resource pack.
    Image {
        /// Its file.
        path: Name,
        /// The id of its pack.
        pack: Name,
    },
    /// A button, with the path of its icon.
    Button(Option<Name>),
    /// A switch, and whether it starts on. Its value is a boolean.
    Toggle(bool),
    /// A list to pick from. Its value is an index.
    Dropdown {
        /// The choices.
        items: Vec<Datum>,
        /// The index that it starts at.
        default: u32,
    },
    /// A slider. Its value is a number.
    Slider {
        /// Its left end.
        min: f32,
        /// Its right end.
        max: f32,
        /// The distance between its stops.
        step: f32,
        /// Where it starts.
        default: f32,
    },
    /// A line to type in. Its value is a string.
    TextField {
        /// What it shows while empty.
        placeholder: Datum,
        /// What it starts with.
        default: Datum,
    },
}

impl Control {
    /// Its value if the player leaves it alone; undefined for what takes no input.
    pub fn default_value(&self) -> Datum {
        match self {
            Self::Label | Self::Header | Self::Divider | Self::Button(_) => Datum::Undefined,
            Self::Spacer | Self::Image { .. } => Datum::Undefined,
            Self::Toggle(on) => (*on).into(),
            Self::Dropdown { default, .. } => (*default).into(),
            Self::Slider { default, .. } => (*default).into(),
            Self::TextField { default, .. } => default.plain_text().into(),
        }
    }
}

impl Form {
    pub(crate) fn new(kind: FormKind) -> Self {
        let (title, body, submit) = Default::default();
        Self { kind, title, body, submit, has_close_button: false, rows: Vec::new() }
    }

    /// The rows that [`FormAnswer::Button`] counts.
    pub fn buttons(&self) -> impl Iterator<Item = &FormRow> {
        self.rows.iter().filter(|row| matches!(row.control, Control::Button(_)))
    }

    /// Whether an answer is of the kind that this form asks for. As in the game, the number, types and
    /// ranges of its values are not checked: a script gets what the client has sent. Only a custom
    /// form needs the types of its observables.
    pub fn accepts(&self, answer: &FormAnswer) -> bool {
        let is_plain = |value: &Datum| {
            matches!(value, Datum::Undefined | Datum::Bool(_) | Datum::Number(_) | Datum::Text(_))
        };
        let fits = |(row, value): (&FormRow, &Datum)| {
            std::mem::discriminant(&row.control.default_value()) == std::mem::discriminant(value)
                || *value == Datum::Undefined
        };
        match answer {
            FormAnswer::Button(_) => self.kind != FormKind::Modal,
            FormAnswer::Values(values) if self.kind == FormKind::Custom => {
                self.rows.iter().zip(values).all(fits)
            }
            FormAnswer::Values(values) => {
                self.kind == FormKind::Modal && values.iter().all(is_plain)
            }
            FormAnswer::Closed | FormAnswer::Busy => true,
        }
    }
}

/// What a player did with a form.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum FormAnswer {
    /// Pressed a button; they count from 0. A custom form stays open.
    Button(u32),
    /// Submitted a modal form, with one value for each of its rows. Or changed controls of a custom
    /// form, which stays open; there, an undefined value leaves its row as it is.
    Values(Vec<Datum>),
    /// Closed it: `UserClosed`.
    Closed,
    /// Never saw it, for another screen was open: `UserBusy`.
    Busy,
}

/// Puts forms before players.
pub trait Forms {
    /// Shows a form. Pass on what the player does with it to
    /// [`Bridge::answer_form`](crate::Bridge::answer_form); if they leave instead, do nothing.
    fn open(&mut self, player: EntityId, id: FormId, form: &Form);

    /// A `CustomForm` or `MessageBox` has changed while it is open. The default shows it again.
    fn refresh(&mut self, player: EntityId, id: FormId, form: &Form) {
        self.open(player, id, form);
    }

    /// A script has closed a `CustomForm` or `MessageBox`. The default clears the player's screen.
    fn close_one(&mut self, player: EntityId, _id: FormId) {
        self.close_all(player);
    }

    /// Takes a player's forms off their screen. The bridge has already answered each as closed.
    fn close_all(&mut self, player: EntityId);
}
