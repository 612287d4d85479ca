//! Dynamic properties of the world and of entities.

use crate::api::members::prelude::*;
use crate::host::{EntityId, Name, Owner, Property, Vec3};
use crate::limits::MAX_PROPERTY_BYTES;

/// A receiver that has dynamic properties.
pub(crate) trait Holder: Receiver + 'static {
    fn get(&self, call: &Call, key: &str) -> Result<Option<Property>>;
    fn set(&self, call: &mut Call, key: &str, value: Option<Property>) -> Result<()>;
    fn keys(&self, call: &Call) -> Result<Vec<Name>>;

    fn byte_count(&self, call: &Call) -> Result<usize> {
        let bytes = |key: &Name| Ok(self.get(call, key)?.map_or(0, |value| value.byte_count(key)));
        self.keys(call)?.iter().map(bytes).sum()
    }
}

pub(crate) fn register(members: &mut Members) {
    register_holder::<Owner>(members.class("World"));
    register_holder::<Owner>(members.class("Entity"));
}

/// Models the six dynamic property methods of the current class.
pub(crate) fn register_holder<H: Holder>(members: &mut Members) {
    members
        .add("getDynamicProperty", |call: &mut Call, holder: H, key: Text| holder.get(call, &key))
        .add("getDynamicPropertyIds", |call: &mut Call, holder: H| holder.keys(call))
        .add("getDynamicPropertyTotalByteCount", |call: &mut Call, holder: H| {
            holder.byte_count(call)
        })
        .add("setDynamicProperty", set::<H>)
        .add("setDynamicProperties", set_all::<H>)
        .add("clearDynamicProperties", clear::<H>);
}

impl Receiver for Owner {
    fn receive(call: &Invocation<'_>) -> Option<Self> {
        Some(EntityId::receive(call).map_or(Self::World, Self::Entity))
    }

    fn check(&self, call: &Call<'_, '_>) -> Result<()> {
        if let Self::Entity(id) = self { id.check(call) } else { Ok(()) }
    }
}

impl Holder for Owner {
    fn get(&self, call: &Call, key: &str) -> Result<Option<Property>> {
        call.property(*self, key)
    }

    fn set(&self, call: &mut Call, key: &str, value: Option<Property>) -> Result<()> {
        call.set_property(*self, key, value)
    }

    fn keys(&self, call: &Call) -> Result<Vec<Name>> {
        call.property_keys(*self)
    }

    fn byte_count(&self, call: &Call) -> Result<usize> {
        call.property_bytes(*self)
    }
}

from_script!(Property as "boolean | number | string | Vector3", |cx, value| {
    let read = match value.view() {
        View::Bool(flag) => Ok(Self::Bool(flag)),
        View::String(_) => cx.read(value).map(Self::Text),
        View::Object(_) => cx.read(value).map(|Vec3 { x, y, z }| Self::Vector([x as f32, y as f32, z as f32])),
        _ => cx.read(value).map(Self::Number),
    };
    // The game does not say where this one went wrong.
    read.map_err(|throw| if throw.is_conversion() { Throw::type_error("Native variant type conversion failed.") } else { throw })
});

into_script!(Property, |property, call| match property {
    Property::Bool(flag) => call.value(flag),
    Property::Number(number) => call.value(number),
    Property::Text(text) => call.value(text),
    Property::Vector([x, y, z]) => call.value(Vec3::new(x.into(), y.into(), z.into())),
});

struct Entries(Vec<(String, Option<Property>)>);

from_script!(Entries as "Record<string, boolean | number | string | Vector3 | undefined>", |cx, value| {
    cx.entries(value).map(Self)
});

fn check_size(key: &str, value: Option<&Property>) -> Result<()> {
    let Some(Property::Text(text)) = value else { return Ok(()) };
    let label = format_args!("String length for dynamic property '{key}'");
    Throw::check_length(label, text.len(), MAX_PROPERTY_BYTES)
}

fn set<H: Holder>(call: &mut Call, holder: H, key: Text, value: Option<Property>) -> Result<()> {
    check_size(&key, value.as_ref())?;
    holder.set(call, &key, value)
}

fn set_all<H: Holder>(call: &mut Call, holder: H, Entries(entries): Entries) -> Result<()> {
    entries.iter().try_for_each(|(key, value)| check_size(key, value.as_ref()))?;
    entries.into_iter().try_for_each(|(key, value)| holder.set(call, &key, value))
}

fn clear<H: Holder>(call: &mut Call, holder: H) -> Result<()> {
    holder.keys(call)?.iter().try_for_each(|key| holder.set(call, key, None))
}
