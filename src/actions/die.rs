//! `entityDie`.

use crate::host::{DamageSource, EntityId, Event};
use crate::pipeline::{Action, Commit, Field, Step};

/// An entity's health has run out. Scripts hear of it only afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    /// Who died.
    pub entity: EntityId,
    /// Of what.
    pub source: DamageSource,
}

impl Action for Die {
    const NAME: &'static str = "entityDie";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("deadEntity", |die, _| die.entity.into()),
        Field::new("damageSource", |die, _| die.source.into()),
    ];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        commit.record(
            Event::new(Self::NAME)
                .with("deadEntity", self.entity)
                .with("damageSource", self.source),
        );
        Ok(())
    }
}
