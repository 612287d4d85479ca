//! The game's actions, one to a file: intent, slots, rules, compute and commit.

mod add_effect;
pub(crate) mod blocks;
mod die;
mod explosion;
mod hurt;
pub(crate) mod items;
mod remove;
pub(crate) mod writes;

pub use add_effect::AddEffect;
pub use die::Die;
pub use explosion::Explosion;
pub use hurt::Hurt;
pub use remove::Remove;

use crate::pipeline::{Action, NoEffect};

const NO_ENTITY: NoEffect = NoEffect("the entity is not in the world");

/// Something that is told of each action that scripts can guard.
pub(crate) trait Registry {
    fn add<A: Action>(&mut self);
}

/// Lists the actions that have a before-event.
pub(crate) fn register(registry: &mut impl Registry) {
    registry.add::<AddEffect>();
    registry.add::<Explosion>();
    registry.add::<Hurt>();
    registry.add::<Remove>();
}
