//! Hands the events and members to the binding.

use std::any::Any;
use std::sync::LazyLock;

use super::binding::api::{Api, SizeEstimator};
use super::binding::dispatch::DirectProperty;
use super::binding::registry::{Members, Model};
use super::binding::throw::Result;
use super::events::{self, EventProperty, guard_module};
use super::{Call, RealmContext, members, v1};
use crate::engine::Value;
use crate::host::{BlockAt, Name};
use crate::table::{ClassId, Member, Surface};

/// Every member that has a model.
pub(crate) static MODELS: LazyLock<Members> = LazyLock::new(|| {
    let mut models = Members::default();
    members::register(&mut models);
    models
});

pub(crate) struct GameApi;

impl Api for GameApi {
    fn model(&self, member: &Member) -> Option<&'static Model> {
        member.is_v1.then(|| v1::ADAPTERS.model(member)).flatten().or_else(|| MODELS.model(member))
    }

    fn fallback_model(&self, surface: &Surface, class: ClassId, member: &Member) -> &'static Model {
        events::model(surface, class, member)
    }

    fn event_property(&self, member: &Member) -> Box<dyn DirectProperty> {
        Box::new(EventProperty::new(member))
    }

    fn guard_exports(&self, cx: RealmContext<'_>) -> Result<Vec<(&'static str, Value)>> {
        guard_module::exports(cx)
    }

    fn is_guard_export(&self, name: &str) -> bool {
        guard_module::exports_name(name)
    }

    fn enum_value_to_v1(&self, enumeration: &str, value: &'static str) -> &'static str {
        v1::spelling::to_v1(enumeration, value)
    }

    fn enum_value_from_v1<'a>(&self, enumeration: &str, written: &'a str) -> Option<&'a str> {
        v1::spelling::from_v1(enumeration, written)
    }

    fn size_estimator(&self, data: &dyn Any) -> Option<SizeEstimator> {
        members::size_estimator::estimator_for(data)
    }

    fn piston(&self, call: &Call<'_, '_>, at: BlockAt) -> Result<Value> {
        members::block::components::piston_at(call, at)
    }

    fn clock(&self, call: &Call<'_, '_>, name: Name) -> Result<Value> {
        members::world::clocks::handle(call, name)
    }
}
