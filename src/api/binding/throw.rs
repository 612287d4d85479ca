//! The errors that members throw, in the game's words.

use std::borrow::Cow;
use std::fmt::Display;

use super::call::Phase;
use super::context::RealmContext;
use crate::api::runtime::faults;
use crate::engine::{Completion, Key, Property, Thrown, Value};
use crate::host::{Datum, EntityId, MissingPart, Vec3};
use crate::ops::OpError;
use crate::table::{Member, MemberKind};

pub(crate) type Result<T, E = Throw> = std::result::Result<T, E>;

/// An error on its way to a script. Its text may depend on the member, which the dispatcher knows.
#[derive(Debug)]
pub(crate) struct Throw(Box<Failure>);

#[derive(Debug)]
enum Failure {
    /// The script's own, from a getter or callback.
    Script(Thrown),
    Error {
        class: &'static str,
        message: String,
        fields: Vec<(&'static str, Datum)>,
    },
    /// A value of the wrong type, and where in the argument it is, innermost first.
    Conversion {
        head: &'static str,
        trail: Vec<CallSite>,
    },
    InvalidEntity {
        id: EntityId,
        access: Option<&'static str>,
    },
    /// The receiver's owner is gone, and the member has no better error.
    Stale,
    Privilege(Phase),
    Unmodelled(Option<Cow<'static, str>>),
}

/// Where a value was expected.
#[derive(Debug)]
pub(crate) struct CallSite {
    pub name: String,
    pub expected: String,
    /// What holds it: an `interface` or an `array`.
    pub container: &'static str,
}

impl CallSite {
    pub fn element(index: u32, expected: String) -> Self {
        Self { name: format!("Array element [{index}]"), expected, container: "array" }
    }
}

impl From<Thrown> for Throw {
    #[cold]
    fn from(thrown: Thrown) -> Self {
        Self::of(Failure::Script(thrown))
    }
}

impl From<MissingPart> for Throw {
    #[cold]
    fn from(missing: MissingPart) -> Self {
        Self::unmodelled(missing.to_string())
    }
}

/// A member for which the game has other words matches the error itself.
impl From<OpError> for Throw {
    #[cold]
    fn from(error: OpError) -> Self {
        match error {
            OpError::MissingPart(missing) => missing.into(),
            OpError::TooLong { what, length, max } => Self::too_long(what, length, max),
            OpError::OutsideWorld(location) => Self::outside_the_world("", location),
            OpError::Full => Self::error("There is no room for more."),
            OpError::PastLimit { what, limit } => Self::past_limit(what, limit),
        }
    }
}

impl Throw {
    #[cold]
    fn of(failure: Failure) -> Self {
        Self(Box::new(failure))
    }

    /// An error of a class of the language or of the typings.
    pub fn new(class: &'static str, message: impl Into<String>) -> Self {
        Self::of(Failure::Error { class, message: message.into(), fields: Vec::new() })
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new("Error", message)
    }

    /// One more of `what` would pass one of the [`limits`](crate::limits).
    pub fn past_limit(what: &str, limit: usize) -> Self {
        Self::new("RangeError", format!("There can be at most {limit} {what}."))
    }

    pub fn type_error(message: impl Into<String>) -> Self {
        Self::new("TypeError", message)
    }

    /// Adds a number or a string as a property to an error made by [`Self::new`].
    pub fn with(mut self, name: &'static str, value: impl Into<Datum>) -> Self {
        if let Failure::Error { fields, .. } = &mut *self.0 {
            fields.push((name, value.into()));
        }
        self
    }

    pub fn invalid_value(index: u8, sentence: impl Display) -> Self {
        Self::new(
            "InvalidArgumentError",
            format!("Invalid value passed to argument [{index}]. {sentence}"),
        )
        .with("index", index)
    }

    pub fn invalid_type(index: u8, expected: &str) -> Self {
        let message =
            format!("Invalid type passed to argument [{index}]. Expected type: {expected}");
        Self::new("InvalidArgumentError", message).with("index", index)
    }

    /// An argument outside `bounds`, either of which may be infinite. A member that checks the bounds
    /// itself names what it checked in `label`.
    pub fn out_of_bounds(index: u8, label: Option<&str>, value: f64, bounds: (f64, f64)) -> Self {
        let label = label.map_or(".".to_owned(), |label| format!(": {label},"));
        let place = format!("passed to function argument [{index}]{label}");
        Self::beyond("ArgumentOutOfBoundsError", &place, "Argument", value, bounds)
            .with("index", index)
    }

    /// Refuses a first argument whose `length`, of what `label` names, is above `max`.
    pub fn check_length(label: impl Display, length: usize, max: usize) -> Result<()> {
        if length <= max { Ok(()) } else { Err(Self::too_long(label, length, max)) }
    }

    fn too_long(label: impl Display, length: usize, max: usize) -> Self {
        let bounds = (f64::NEG_INFINITY, max as f64);
        Self::out_of_bounds(0, Some(&label.to_string()), length as f64, bounds)
    }

    #[cold]
    pub fn unsupported(why: &str) -> Self {
        Self::new("UnsupportedFunctionalityError", format!("Unsupported functionality: {why}"))
    }

    /// `failure` is empty, or a sentence and a space.
    pub fn outside_the_world(failure: &str, location: Vec3) -> Self {
        let message =
            failure.to_owned() + &inaccessible(location, "outside of the world boundaries");
        Self::new("LocationOutOfWorldBoundariesError", message)
    }

    pub fn unloaded(location: Vec3) -> Self {
        let message = inaccessible(location, "not in a chunk currently loaded and ticking");
        Self::new("LocationInUnloadedChunkError", message)
    }

    pub fn property_out_of_bounds(name: &str, value: f64, bounds: (f64, f64)) -> Self {
        Self::beyond(
            "PropertyOutOfBoundsError",
            &format!("set on Property: {name},"),
            "Property",
            value,
            bounds,
        )
    }

    fn beyond(
        class: &'static str,
        place: &str,
        noun: &str,
        value: f64,
        (min, max): (f64, f64),
    ) -> Self {
        let show = |number: f64| {
            if f64::from(number as i32) == number {
                (number as i32).to_string()
            } else {
                format!("{number:.2}")
            }
        };
        let bounds = match (min.is_finite(), max.is_finite()) {
            (true, false) => format!("min: {}", show(min)),
            (false, true) => format!("max: {}", show(max)),
            _ => format!("bounds: [{}, {}]", show(min), show(max)),
        };
        let error = Self::new(
            class,
            format!(
                "Unsupported or out of bounds value {place} Value: {}, {noun} {bounds}",
                show(value)
            ),
        );
        let fields = [("value", value), ("minValue", min), ("maxValue", max)];
        fields
            .into_iter()
            .filter(|(_, number)| number.is_finite())
            .fold(error, |error, (name, number)| error.with(name, number))
    }

    /// A value of the wrong type; `head` is the first sentence of the message.
    pub fn conversion(head: &'static str) -> Self {
        Self::of(Failure::Conversion { head, trail: Vec::new() })
    }

    /// No member of a union matches. The game loses the detail of why.
    pub fn no_variant(self) -> Self {
        if self.is_conversion() {
            Self::conversion("Native variant type conversion failed.")
        } else {
            self
        }
    }

    pub fn is_conversion(&self) -> bool {
        matches!(*self.0, Failure::Conversion { .. })
    }

    /// Says where a conversion failed, as it is passed outwards.
    pub(crate) fn within(mut self, place: impl FnOnce() -> CallSite) -> Self {
        if let Failure::Conversion { trail, .. } = &mut *self.0 {
            trail.push(place());
        }
        self
    }

    pub fn invalid_entity(id: EntityId) -> Self {
        Self::of(Failure::InvalidEntity { id, access: None })
    }

    /// For the members whose error names another access, such as `set property 'nameTag'`.
    pub fn invalid_entity_in(id: EntityId, access: &'static str) -> Self {
        Self::of(Failure::InvalidEntity { id, access: Some(access) })
    }

    /// `Failed to get property 'size'.`, and the like.
    pub fn stale() -> Self {
        Self::of(Failure::Stale)
    }

    #[cold]
    pub(super) fn world_in_use() -> Self {
        Self::error("The world cannot be used while another native call is under way.")
    }

    pub(crate) fn privilege(phase: Phase) -> Self {
        Self::of(Failure::Privilege(phase))
    }

    /// The member has a model, but not for this use. The run records it even if the script catches it.
    pub fn unmodelled(why: impl Into<Cow<'static, str>>) -> Self {
        Self::of(Failure::Unmodelled(Some(why.into())))
    }

    pub(crate) fn is_unmodelled(&self) -> bool {
        matches!(*self.0, Failure::Unmodelled(_))
    }

    pub(crate) fn no_model() -> Self {
        Self::of(Failure::Unmodelled(None))
    }
}

fn inaccessible(Vec3 { x, y, z }: Vec3, why: &str) -> String {
    format!("Trying to access location ({x:.1}, {y:.1}, {z:.1}) which is {why}.")
}

impl Member {
    /// As in `Native function [Entity::addTag]`.
    pub(crate) fn native_name(&self) -> String {
        let Self { class, name, .. } = self;
        match self.kind {
            MemberKind::Constructor => format!("Native constructor for [{class}]"),
            MemberKind::Setter => format!("Native property setter [{class}::{name}]"),
            MemberKind::Getter => format!("Native property getter [{class}::{name}]"),
            _ => format!("Native function [{class}::{name}]"),
        }
    }

    /// As in `call function 'addTag'`.
    fn access(&self) -> String {
        match self.kind {
            MemberKind::Setter => format!("set property '{}'", self.name),
            MemberKind::Getter => format!("get property '{}'", self.name),
            _ => format!("call function '{}'", self.name),
        }
    }
}

/// Makes the script's side of an error that `member` threw.
#[cold]
pub(crate) fn raise(cx: RealmContext<'_>, throw: Throw, member: Option<&Member>) -> Thrown {
    error_for(cx, *throw.0, member).map_or_else(|thrown| thrown, Thrown)
}

fn error_for(cx: RealmContext<'_>, failure: Failure, member: Option<&Member>) -> Completion {
    let access = || member.map_or("read a value".to_owned(), Member::access);
    let define =
        |error, name, value| cx.realm.define(error, Key::Fixed(name), Property::Plain(value));
    match failure {
        Failure::Script(Thrown(error)) => Ok(error),
        Failure::Error { class, message, fields } => {
            let error = new_error(cx, class, &message)?;
            for (name, field) in fields {
                let value = match field {
                    Datum::Number(number) => Value::number(number),
                    text => cx.realm.string(&text.to_string())?,
                };
                define(error, name, value)?;
            }
            Ok(error)
        }
        Failure::Conversion { head, trail } => {
            new_error(cx, "TypeError", &describe_conversion(head, &trail))
        }
        Failure::InvalidEntity { id, access: quirk } => {
            let access = quirk.map_or_else(access, str::to_owned);
            let message = format!(
                "Failed to {access} due to Entity being invalid (has the Entity been removed?)."
            );
            let error = new_error(cx, "InvalidEntityError", &message)?;
            define(error, "id", cx.realm.string(&id.to_string())?)?;
            if let Some(kind) = cx.script.session.recall(id) {
                define(error, "type", cx.realm.string(&kind.id())?)?;
            }
            Ok(error)
        }
        Failure::Stale => new_error(cx, "Error", &format!("Failed to {}.", access())),
        Failure::Privilege(phase) => {
            let execution = if phase == Phase::Early { "early" } else { "restricted" };
            let name = member.map(Member::native_name).unwrap_or_default();
            faults::privilege_error(
                cx,
                &format!("{name} cannot be used in {execution} execution."),
                phase,
            )
        }
        Failure::Unmodelled(why) => {
            let name = member.map_or("This call".to_owned(), |member| {
                format!("{}.{}", member.class, member.name)
            });
            faults::unmodelled_error(
                cx,
                match why {
                    Some(why) => format!("{name} is not modelled here: {why}"),
                    None => format!("{name} is not modelled by beforehand"),
                },
            )
        }
    }
}

/// An error of a class of the language or of the typings.
pub(crate) fn new_error(cx: RealmContext<'_>, class: &str, message: &str) -> Completion {
    let (intrinsics, message) = (cx.intrinsics(), cx.realm.string(message)?);
    if let Some(constructor) = intrinsics.error_class(class) {
        return cx.realm.construct(constructor, &[message]);
    }
    let error = cx.realm.construct(intrinsics.error, &[message])?;
    match cx.script.surface.class_id(class) {
        Some(id) => cx.realm.set_prototype(error, cx.class(id)?.prototype)?,
        None => {
            cx.realm.define(error, Key::Fixed("name"), Property::Hidden(cx.realm.string(class)?))?
        }
    }
    Ok(error)
}

fn describe_conversion(head: &str, trail: &[CallSite]) -> String {
    let Some(CallSite { name, expected, .. }) = trail.first() else { return head.to_owned() };
    let steps: Vec<_> = trail
        .windows(2)
        .map(|pair| format!("failed parsing {} to {}", pair[0].container, pair[1].name))
        .collect();
    let steps = if steps.is_empty() { String::new() } else { format!(" ({}).", steps.join(", ")) };
    format!("{head} {name} expected type: {expected}{steps}")
}
