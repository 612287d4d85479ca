//! The entity components that show what an entity is: its families, its fire, its file's values.

use std::sync::Arc;

use super::components::EntityComponent;
use super::states::{linked, states};
use crate::api::members::prelude::*;
use crate::host::catalog::{EntityType, bare};
use crate::host::{Attribute, Datum, EntityId, Flag, FromDatum, Link, Name, Record, ScriptEnum};

pub(crate) type This = Native<EntityComponent>;

/// Numbers that an entity's file gives: class, property, key in the file, and default.
const NUMBERS: &[(&str, &str, &str, f32)] = &[
    ("EntityAgeableComponent", "duration", "duration", 1200.0),
    ("EntityColor2Component", "value", "value", 0.0),
    ("EntityColorComponent", "value", "value", 0.0),
    ("EntityFlyingSpeedComponent", "value", "value", 0.02),
    ("EntityFrictionModifierComponent", "value", "value", 1.0),
    ("EntityMarkVariantComponent", "value", "value", 0.0),
    ("EntityPushThroughComponent", "value", "value", 0.0),
    ("EntityRideableComponent", "controllingSeat", "controlling_seat", 0.0),
    ("EntityScaleComponent", "value", "value", 1.0),
    ("EntitySkinIdComponent", "value", "value", 0.0),
    ("EntityStrengthComponent", "max", "max", 5.0),
    ("EntityStrengthComponent", "value", "value", 1.0),
    ("EntityTameableComponent", "probability", "probability", 1.0),
    ("EntityVariantComponent", "value", "value", 0.0),
];

pub(crate) fn register(members: &mut Members) {
    for &(class, name, key, default) in NUMBERS {
        members.class(class).add(name, move |call: &mut Call, this: This| {
            Ok(this.number(call, key)?.unwrap_or(default))
        });
    }
    for (name, key, default) in [
        ("hardDistance", "hard_distance", 7.0),
        ("maxDistance", "max_distance", 12.0),
        ("softDistance", "soft_distance", 4.0),
    ] {
        members.class("EntityLeashableComponent").add(name, move |call: &mut Call, this: This| {
            let presets = this.entries(call, "presets")?;
            let usual = presets.iter().find(|preset| preset.field("filter").is_none());
            let preset = usual.and_then(|preset| preset.field(key)?.number());
            Ok(preset.map(|it| it as f32).or(this.number(call, key)?).unwrap_or(default))
        });
    }
    members.class("EntityAgeableComponent").add("getFeedItems", feed_items);
    members
        .class("EntityTypeFamilyComponent")
        .add("getTypeFamilies", |call: &mut Call, this: This| {
            Ok(this.kind(call)?.families().to_vec())
        })
        .add("hasTypeFamily", |call: &mut Call, this: This, family: Text| {
            Ok(this.kind(call)?.is_in_family(&family))
        });
    members.class("EntityOnFireComponent").add(
        "onFireTicksRemaining",
        |call: &mut Call, this: This| {
            let ticks = states(call)?.fire_ticks(this.owner(call)?);
            Ok(if ticks == 0 { -1.0 } else { f64::from(ticks) })
        },
    );
}

/// Whether an entity has a component, by its state or else by its type; `None` if that is unknown.
pub(crate) fn has(call: &Call, entity: EntityId, id: &str) -> Result<Option<bool>> {
    let (kind, name) = (call.entity(entity)?.kind, bare(id));
    if let Some(attribute) = Attribute::from_spelling(name) {
        let is_present = states(call)?.attribute(entity, attribute).is_some();
        let is_unlisted =
            attribute == Attribute::Movement && kind.is_built_in() && kind.max_health().is_some();
        return Ok((is_present || !is_unlisted).then_some(is_present));
    }
    if let Some(flag) = Flag::from_spelling(name) {
        return Ok(Some(kind.component(id).is_some() || states(call)?.flag(entity, flag)));
    }
    Ok(match name {
        "onfire" => Some(states(call)?.fire_ticks(entity) > 0),
        "riding" => Some(linked(call, entity, Link::Vehicle)?.is_some()),
        "type_family" => Some(!kind.families().is_empty()),
        // The catalogue describes adults.
        "ageable" | "scale" if kind.is_built_in() && states(call)?.flag(entity, Flag::Baby) => None,
        _ => kind.has_component(id),
    })
}

impl EntityComponent {
    /// The entity that it belongs to, which must still be in the world.
    pub fn owner(&self, call: &Call) -> Result<EntityId> {
        self.kind(call).map(|_| self.entity)
    }

    pub fn link(&self, call: &mut Call, link: Link, to: Option<EntityId>) -> Result<()> {
        let id = self.owner(call)?;
        Ok(call.ops()?.set_link(id, link, to)?)
    }

    fn kind(&self, call: &Call) -> Result<EntityType> {
        Ok(call.world().entity(self.entity).ok_or_else(Throw::stale)?.kind)
    }

    /// A field of the component in the entity's file.
    pub fn field(&self, call: &Call, key: &str) -> Result<Option<Datum>> {
        Ok(self.kind(call)?.component(self.id).and_then(|fields| fields.field(key)).cloned())
    }

    pub fn number(&self, call: &Call, key: &str) -> Result<Option<f32>> {
        let mob =
            || call.world().mobs()?.mob(self.entity).filter(|mob| mob.info.kind.is_built_in());
        let own = match self.id {
            "minecraft:variant" => mob().and_then(|mob| mob.size),
            "minecraft:color" => mob().and_then(|mob| mob.color),
            _ => None,
        };
        if let Some(own) = own {
            return Ok(Some(own.into()));
        }
        Ok(self.field(call, key)?.and_then(|field| field.number()).map(|number| number as f32))
    }

    /// A field that holds one name or a list of them, each perhaps as the `item` of an object.
    pub fn names(&self, call: &Call, key: &str) -> Result<Vec<Name>> {
        let name = |entry: &Datum| match entry.field("item").unwrap_or(entry) {
            Datum::Text(name) => Some(name.clone()),
            _ => None,
        };
        Ok(self.entries(call, key)?.iter().filter_map(name).collect())
    }

    /// A field that holds one entry or a list of them.
    fn entries(&self, call: &Call, key: &str) -> Result<Arc<[Datum]>> {
        Ok(match self.field(call, key)? {
            Some(Datum::List(entries)) => entries,
            single => single.into_iter().collect(),
        })
    }
}

/// Each is an item's id, or an object that has one.
fn feed_items(call: &mut Call, this: This) -> Result<Vec<Datum>> {
    let feed_item = |entry: &Datum| {
        let id = |id: &Datum| Name::from_datum(id.clone()).map(|id| Name::namespaced(&id));
        let fields = Record::default()
            .with("item", id(entry.field("item").unwrap_or(entry))?)
            .with("growth", entry.field("growth").and_then(Datum::number).unwrap_or(0.1) as f32)
            .with("resultItem", entry.field("result_item").and_then(id));
        Some(Datum::Object("EntityDefinitionFeedItem", fields.into()))
    };
    Ok(this.entries(call, "feed_items")?.iter().filter_map(feed_item).collect())
}
