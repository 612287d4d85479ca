//! The arguments of a form's rows, each of which is a plain value or an observable.

use std::rc::Rc;

use super::observable::{BOOLEAN, Function, NUMBER, Observable, RAW_MESSAGE, STRING};
use crate::api::RealmContext;
use crate::api::binding::args::WRONG_TYPE;
use crate::api::binding::declared;
use crate::api::members::prelude::*;
use crate::host::{Datum, Name};

#[derive(Clone)]
pub(super) enum Source {
    Fixed(Datum),
    Observed(Rc<Observable>),
}

impl Default for Source {
    fn default() -> Self {
        Self::Fixed(Datum::Undefined)
    }
}

impl Source {
    /// Reads an observable of one of `classes`, or else whatever `plain` accepts.
    fn read(
        cx: RealmContext<'_>,
        value: Value,
        classes: &[&str],
        plain: impl FnOnce() -> Result<Datum>,
    ) -> Result<Self> {
        if cx.instance_of(value).is_none() {
            return plain().map(Self::Fixed).map_err(Throw::no_variant);
        }
        let Native(observable): Native<Observable> = cx.read(value)?;
        let is_wanted = classes.contains(&observable.class);
        is_wanted.then_some(Self::Observed(observable)).ok_or_else(|| Throw::conversion(WRONG_TYPE))
    }

    pub fn get(&self) -> Datum {
        match self {
            Self::Fixed(value) => value.clone(),
            Self::Observed(observable) => observable.value.borrow().clone(),
        }
    }

    /// `None` if the script left it out.
    pub fn number(&self) -> Option<f64> {
        self.get().number()
    }

    pub fn name(&self) -> Option<Name> {
        if let Datum::Text(text) = self.get() { Some(text) } else { None }
    }
}

/// Defines a [`Source`] that is read as one of the typings' unions.
macro_rules! source {
    ($name:ident as $expected:literal, $classes:expr, |$cx:ident, $value:ident| $plain:expr) => {
        #[derive(Default)]
        pub(super) struct $name(pub Source);

        from_script!($name as $expected, |$cx, $value| {
            Source::read($cx, $value, &$classes, || $plain).map(Self)
        });
    };
}

source!(
    Label as "ObservableString | ObservableUIRawMessage | string | UIRawMessage",
    [STRING, RAW_MESSAGE],
    |cx, value| declared::read(cx, value, "string | UIRawMessage")
);
source!(Path as "ObservableString | string", [STRING], |cx, value| Ok(cx.read::<Name>(value)?.into()));
source!(Flag as "boolean | ObservableBoolean", [BOOLEAN], |cx, value| Ok(cx.read::<bool>(value)?.into()));
source!(Number as "number | ObservableNumber", [NUMBER], |cx, value| Ok(cx.read::<f64>(value)?.into()));

interface! {
    pub(super) struct Image as "ImageDetails" { path: Path = "imageSrc" }
}

interface! {
    /// The options of every kind of row.
    #[derive(Default)]
    pub(super) struct Options as "object" {
        description: Option<Label> = "description",
        disabled: Option<Flag> = "disabled",
        image: Option<Image> = "imageDetails",
        on_click: Option<Function> = "onClick",
        step: Option<Number> = "step",
        tooltip: Option<Label> = "tooltip",
        visible: Option<Flag> = "visible",
    }
}
