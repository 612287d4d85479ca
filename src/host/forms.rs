//! The three classic forms of `@minecraft/server-ui`.

use super::{Datum, EntityId, Name};

/// Names one showing of a form, for [`Bridge::answer_form`](crate::Bridge::answer_form).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FormId(pub u64);

/// Which class a form was built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum FormKind {
    /// `ActionFormData`: a list of buttons.
    Action,
    /// `MessageFormData`: exactly two buttons.
    Message,
    /// `ModalFormData`: controls to fill in.
    Modal,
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
    /// What it is.
    pub control: Control,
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
            Self::Toggle(on) => (*on).into(),
            Self::Dropdown { default, .. } => (*default).into(),
            Self::Slider { default, .. } => (*default).into(),
            Self::TextField { default, .. } => default.plain_text().into(),
        }
    }
}

impl Form {
    /// The rows that [`FormAnswer::Button`] counts.
    pub fn buttons(&self) -> impl Iterator<Item = &FormRow> {
        self.rows.iter().filter(|row| matches!(row.control, Control::Button(_)))
    }

    /// Whether an answer is of the kind that this form asks for. As in the game, the number, types and
    /// ranges of its values are not checked: a script gets what the client has sent.
    pub fn accepts(&self, answer: &FormAnswer) -> bool {
        let is_plain = |value: &Datum| {
            matches!(value, Datum::Undefined | Datum::Bool(_) | Datum::Number(_) | Datum::Text(_))
        };
        match answer {
            FormAnswer::Button(_) => self.kind != FormKind::Modal,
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
    /// Pressed a button of an action or message form; they count from 0.
    Button(u32),
    /// Submitted a modal form, with one value for each of its rows.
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

    /// Takes a player's forms off their screen. The bridge has already answered each as closed.
    fn close_all(&mut self, player: EntityId);
}
