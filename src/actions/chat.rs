//! `chatSend`.

use super::{NO_PLAYER, require_player};
use crate::host::{Audience, Cue, EntityId, Event, Name};
use crate::pipeline::{Action, Commit, Compute, Field, Slot, SlotKind, SlotSpec, Step};

/// A player is about to say something. Its events are in the beta API only.
///
/// Commit [shows](crate::host::WorldMut::show) `<name> message` as a `sendMessage`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chat {
    /// Who speaks.
    pub sender: EntityId,
    /// What they say.
    pub message: Name,
}

impl Chat {
    /// Who hears it; `None` is everyone.
    pub const TARGETS: Slot<Self, Option<Vec<EntityId>>> = Slot::named("targets");

    /// A message to everyone.
    pub fn new(sender: EntityId, message: impl Into<Name>) -> Self {
        Self { sender, message: message.into() }
    }
}

impl Action for Chat {
    const NAME: &'static str = "chatSend";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("sender", |chat, _| chat.sender.into()),
        Field::new("message", |chat, _| chat.message.clone().into()),
    ];
    const SLOTS: &'static [SlotSpec] = &[SlotSpec::new("targets", SlotKind::Entities)];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        require_player(compute.world(), self.sender)
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let targets = commit.get(Self::TARGETS)?;
        let sender = commit.world.players().and_then(|players| players.player(self.sender));
        let line = Name::from(["<", &sender.ok_or(NO_PLAYER)?.name, "> ", &self.message].concat());
        let mut show = |audience| commit.world.show(Cue::message(audience, line.clone()));
        match &targets {
            None => show(Audience::Everyone),
            Some(targets) => targets.iter().copied().map(Audience::Entity).for_each(show),
        }
        let event = Event::new(Self::NAME).with("sender", self.sender);
        commit.record(event.with("message", self.message.clone()).with("targets", targets));
        Ok(())
    }
}
