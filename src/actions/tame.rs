//! `entityTamed`.

use super::{NO_ENTITY, TriggerEvent, require};
use crate::host::{EntityId, Event, Flag, FromDatum, Link, Name, World};
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Step};

/// An entity is about to be tamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tame {
    /// Who is tamed.
    pub entity: EntityId,
    /// Its new owner.
    pub tamer: EntityId,
}

impl Tame {
    /// `tamer` tames `entity`.
    pub fn new(tamer: EntityId, entity: EntityId) -> Self {
        Self { entity, tamer }
    }

    /// The event that the entity's file runs when it is tamed.
    fn tame_event(&self, world: &dyn World) -> Option<Name> {
        let kind = world.entity(self.entity)?.kind;
        let component =
            kind.component("minecraft:tameable").or(kind.component("minecraft:tamemount"));
        let trigger = component?.field("tame_event")?;
        Name::from_datum(trigger.field("event").unwrap_or(trigger).clone())
    }
}

impl Action for Tame {
    const NAME: &'static str = "entityTamed";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("entity", |tame, _| tame.entity.into()),
        Field::new("tamingEntity", |tame, _| tame.tamer.into()),
    ];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        let world = compute.world();
        world.entity(self.entity).and(world.entity(self.tamer)).ok_or(NO_ENTITY)?;
        let owner = world.states().and_then(|states| states.link(self.entity, Link::Owner));
        require(owner != Some(self.tamer), "it already has this owner")
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let mut ops = commit.ops();
        ops.set_flag(self.entity, Flag::Tamed, true)
            .and_then(|()| ops.set_link(self.entity, Link::Owner, Some(self.tamer)))
            .or(Err(NoEffect("the host has no `StatesMut`")))?;
        commit.record(
            Event::new(Self::NAME).with("entity", self.entity).with("tamingEntity", self.tamer),
        );
        if let Some(event) = self.tame_event(commit.world) {
            commit.then(TriggerEvent::new(self.entity, event));
        }
        Ok(())
    }
}
