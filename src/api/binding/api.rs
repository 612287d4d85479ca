//! What the binding and the runtime need from the events and members that are built on them.

use std::any::Any;

use super::call::Call;
use super::context::RealmContext;
use super::dispatch::DirectProperty;
use super::registry::Model;
use super::throw::Result;
use crate::engine::Value;
use crate::host::{BlockAt, Name};
use crate::table::{ClassId, Member, Surface};

/// Estimates the bytes that Rust holds for a native object.
pub(crate) type SizeEstimator = fn(&dyn Any) -> usize;

/// The module from which scripts import `guard`.
pub(crate) const GUARD_MODULE: &str = "beforehand";

/// The game's API. A session holds the one implementation, so that imports need not point up to it.
pub(crate) trait Api {
    /// The model that was registered for a member.
    fn model(&self, member: &Member) -> Option<&'static Model>;

    /// The model of any other member. Unless it belongs to an event or a signal, that throws.
    fn fallback_model(&self, surface: &Surface, class: ClassId, member: &Member) -> &'static Model;

    /// A property of a before-event.
    fn event_property(&self, member: &Member) -> Box<dyn DirectProperty>;

    /// The exports of [`GUARD_MODULE`].
    fn guard_exports(&self, cx: RealmContext<'_>) -> Result<Vec<(&'static str, Value)>>;

    fn is_guard_export(&self, name: &str) -> bool;

    /// How a pack on 1.x writes a value of an enum.
    fn enum_value_to_v1(&self, enumeration: &str, value: &'static str) -> &'static str;

    /// The value that a pack on 1.x means, unless only 2.x writes it so.
    fn enum_value_from_v1<'a>(&self, enumeration: &str, written: &'a str) -> Option<&'a str>;

    /// How to measure a native object, if a script can make it large.
    fn size_estimator(&self, data: &dyn Any) -> Option<SizeEstimator>;

    /// The piston component of a block, for an event's field.
    fn piston(&self, call: &Call<'_, '_>, at: BlockAt) -> Result<Value>;

    /// A `WorldClock`, for an event's field.
    fn clock(&self, call: &Call<'_, '_>, name: Name) -> Result<Value>;
}
