//! The push that comes with a hit.

use crate::host::{EntityId, Vec3};
use crate::pipeline::{Action, Commit, Field, NoEffect, Ops, Step};

/// In blocks a tick, both outwards and upwards.
const SPEED: f64 = 0.4;

/// An entity is about to be pushed away from one that hit it.
///
/// A [`Hurt`](super::Hurt) that lands does this itself; this is for a hit that deals no damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knockback {
    /// Who hit.
    pub attacker: EntityId,
    /// Who is pushed.
    pub target: EntityId,
}

impl Knockback {
    /// The push from `attacker` hitting `target`.
    pub fn new(attacker: EntityId, target: EntityId) -> Self {
        Self { attacker, target }
    }

    pub(super) fn apply(&self, ops: &mut Ops<'_>) -> Option<()> {
        let world = &*ops.world;
        let target = world.entity(self.target)?;
        let resistance = target.kind.component("minecraft:knockback_resistance");
        let resistance = resistance.and_then(|it| it.field("value")?.number()).unwrap_or(0.0);
        let speed = SPEED * (1.0 - resistance);
        if speed <= 0.0 {
            return Some(());
        }
        let away = target.location - world.entity(self.attacker)?.location;
        let away = Vec3 { y: 0.0, ..away };
        let push = if away.length() > 0.0 { away * (speed / away.length()) } else { away };
        let velocity = world.motion()?.velocity(self.target) * 0.5 + push;
        ops.set_velocity(self.target, Vec3 { y: speed, ..velocity }).ok()
    }
}

impl Action for Knockback {
    const NAME: &'static str = "knockback";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("damagingEntity", |push, _| push.attacker.into()),
        Field::new("hitEntity", |push, _| push.target.into()),
    ];

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        self.apply(&mut commit.ops())
            .ok_or(NoEffect("an entity is gone, or the host has no `MotionMut`"))
    }
}
