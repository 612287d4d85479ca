//! Describes the entries of the change log for `sim.changes()`.

use crate::host::*;

/// Whether a test is shown this change. Time passing and saving are not news, and the others come
/// with an after-event or an outcome that says more.
pub(super) fn is_shown(change: &Change) -> bool {
    !matches!(
        change,
        Change::Tick { .. }
            | Change::Record { .. }
            | Change::HealthStored { .. }
            | Change::Spawned { .. }
            | Change::Flight { .. }
            | Change::Countdown { .. }
            | Change::Chunks { .. }
            | Change::Loaded { .. }
    )
}

fn property(value: &Property) -> Datum {
    match *value {
        Property::Bool(flag) => flag.into(),
        Property::Number(number) => number.into(),
        Property::Text(ref text) => text.clone().into(),
        Property::Vector([x, y, z]) => Vec3::new(x.into(), y.into(), z.into()).into(),
    }
}

fn participant(who: &Participant) -> Datum {
    match who {
        Participant::Player(id) | Participant::Entity(id) => (*id).into(),
        Participant::Fake(name) => name.clone().into(),
    }
}

/// A change's kind, and its fields by the names that scripts know.
pub(super) fn describe(change: &Change) -> (&'static str, Record) {
    let of = |entity| Record::default().with("entity", entity);
    let at_block = |at| Record::default().with("block", at);
    let with = |name: &'static str, value: Datum| Record::default().with(name, value);
    match change.clone() {
        Change::Block { at, block } => ("block", at_block(at).with("permutation", block)),
        Change::Waterlogged { at, waterlogged } => {
            ("waterlogged", at_block(at).with("value", waterlogged))
        }
        Change::Sign { at, .. } => ("sign", at_block(at)),
        Change::BlockProperties { at, .. } => ("blockProperties", at_block(at)),
        Change::FluidColor { at, .. } => ("fluidColor", at_block(at)),
        Change::Born { entity, .. } => ("born", of(entity)),
        Change::Joined { entity, .. } => ("joined", of(entity)),
        Change::Moved { entity, dimension, location } => {
            ("moved", of(entity).with("dimension", dimension).with("location", location))
        }
        Change::Rotation { entity, rotation } => {
            ("rotation", of(entity).with("x", rotation.pitch).with("y", rotation.yaw))
        }
        Change::Velocity { entity, velocity } => ("velocity", of(entity).with("value", velocity)),
        Change::TagAdded { entity, tag } => ("tagAdded", of(entity).with("tag", tag)),
        Change::TagRemoved { entity, tag } => ("tagRemoved", of(entity).with("tag", tag)),
        Change::NameTag { entity, name } => ("nameTag", of(entity).with("value", name)),
        Change::EffectAdded { entity, effect } => {
            ("effectAdded", of(entity).with("id", effect.kind.id()))
        }
        Change::EffectRemoved { entity, kind } => {
            ("effectRemoved", of(entity).with("id", kind.id()))
        }
        Change::Flag { entity, flag, on } => {
            ("flag", of(entity).with("id", flag).with("value", on))
        }
        Change::Fire { entity, ticks } => ("fire", of(entity).with("value", ticks)),
        Change::Attribute { entity, attribute, value } => {
            ("attribute", of(entity).with("id", attribute).with("value", value))
        }
        Change::Link { entity, to, .. } => ("link", of(entity).with("value", to)),
        Change::Groups { entity, groups, .. } => {
            ("componentGroups", of(entity).with("value", groups))
        }
        Change::EntityProperty { entity, name, value } => {
            ("entityProperty", of(entity).with("id", name).with("value", property(&value)))
        }
        Change::ComponentTimer { entity, name, .. } => {
            ("componentTimer", of(entity).with("id", name))
        }
        Change::EntityEvent { entity, event } => ("entityEvent", of(entity).with("id", event)),
        Change::Mob { entity, .. } | Change::Love { entity, .. } => ("mob", of(entity)),
        Change::Player { entity, .. } => ("player", of(entity)),
        Change::Input { entity, .. } => ("input", of(entity)),
        Change::OpenScreen { player, screen } => {
            ("openScreen", of(player).with("value", screen.is_some()))
        }
        Change::Cooldown { entity, category, ticks } => {
            ("cooldown", of(entity).with("id", category).with("value", ticks))
        }
        Change::Stack { container, slot, stack } => {
            let holder = match container {
                ContainerId::Block(at) => at_block(at),
                ContainerId::Entity(entity)
                | ContainerId::EnderChest(entity)
                | ContainerId::Cursor(entity)
                | ContainerId::Dropped(entity) => of(entity),
            };
            ("slot", holder.with("slot", slot as f64).with("value", stack))
        }
        Change::Equipment { entity, slot, stack } => {
            ("slot", of(entity).with("slot", slot).with("value", stack))
        }
        Change::Property { owner, key, value, .. } => {
            let holder =
                if let Owner::Entity(entity) = owner { of(entity) } else { Record::default() };
            ("dynamicProperty", holder.with("id", key).with("value", value.as_ref().map(property)))
        }
        Change::KeepLoaded { dimension, keep, .. } => {
            ("tickingArea", with("dimension", dimension.into()).with("value", keep))
        }
        Change::ObjectiveAdded { objective, .. } => {
            ("objectiveAdded", with("id", objective.into()))
        }
        Change::ObjectiveRemoved { objective } => {
            ("objectiveRemoved", with("id", objective.into()))
        }
        Change::Score { objective, participant: who, score } => (
            "score",
            with("participant", participant(&who)).with("id", objective).with("value", score),
        ),
        Change::Display { slot, displayed } => {
            ("displaySlot", with("id", slot.into()).with("value", displayed.map(|it| it.objective)))
        }
        Change::GameRule { rule, value } => {
            ("gameRule", with("id", rule.into()).with("value", value))
        }
        Change::Difficulty { difficulty } => ("difficulty", with("value", difficulty.into())),
        Change::DefaultSpawn { pos } => ("defaultSpawn", with("value", pos.corner().into())),
        Change::Cheats { allowed } => ("cheats", with("value", allowed.into())),
        Change::Weather { dimension, weather, .. } => {
            ("weather", with("dimension", dimension.into()).with("value", weather))
        }
        Change::Clock { clock } => {
            ("clock", with("id", clock.name.into()).with("value", clock.time))
        }
        Change::DimensionAdded { dimension } => {
            ("dimensionAdded", with("id", dimension.name.into()))
        }
        Change::Screen { entity, .. } => ("screen", of(entity)),
        Change::Structure { id, exists } => {
            ("structure", with("id", id.into()).with("value", exists))
        }
        Change::Schedule { function, waiting } => {
            ("schedule", with("id", function.into()).with("value", waiting))
        }
        Change::CommandQueued { entity, command } => {
            ("queuedCommand", of(entity).with("command", command))
        }
        other => (other.event_name().unwrap_or("change"), other.fields()),
    }
}
