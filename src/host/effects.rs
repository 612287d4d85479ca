//! Status effects.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::EntityId;
use super::catalog::EffectType;

/// A status effect on an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// Which effect it is.
    pub kind: EffectType,
    /// Its level less one.
    pub amplifier: u8,
    /// The ticks that are left. The world counts them down.
    pub duration: u32,
    /// Whether it gives off particles.
    pub show_particles: bool,
}

impl Effect {
    /// Whether it heals or hurts in the tick when this much of it is left.
    pub fn is_due(&self) -> bool {
        let interval: u32 = match self.kind {
            EffectType::INSTANT_HEALTH | EffectType::INSTANT_DAMAGE => 1,
            EffectType::POISON | EffectType::FATAL_POISON => 25,
            EffectType::WITHER => 40,
            EffectType::REGENERATION => 50,
            _ => return false,
        };
        self.duration.is_multiple_of(interval.unbounded_shr(self.amplifier.into()).max(1))
    }

    /// What it adds to the most health that its bearer can have, while it lasts.
    pub fn extra_health(&self) -> f32 {
        if self.kind == EffectType::HEALTH_BOOST {
            4.0 * (f32::from(self.amplifier) + 1.0)
        } else {
            0.0
        }
    }

    /// The English name, such as `Speed II`. The game has numerals up to VI only.
    pub(crate) fn display_name(&self) -> String {
        let numeral = ["", " II", " III", " IV", " V", " VI"].get(usize::from(self.amplifier));
        format!("{}{}", self.kind.display_name(), numeral.unwrap_or(&""))
    }
}

/// Reads status effects.
pub trait Effects {
    /// The effects on an entity, at most one of each kind.
    fn active(&self, id: EntityId) -> Cow<'_, [Effect]>;

    /// An entity's effect of one kind.
    fn effect(&self, id: EntityId, kind: EffectType) -> Option<Effect> {
        self.active(id).iter().find(|effect| effect.kind == kind).copied()
    }
}

/// Writes status effects.
///
/// The world ends effects, so it also keeps two things in step with them. An effect's
/// [`extra_health`](Effect::extra_health) is part of its bearer's [`max`](super::Health::max) while it
/// lasts. When Absorption ends, the bearer's [`absorption`](super::Health::absorption) is cleared.
pub trait EffectsMut: Effects {
    /// Gives an entity an effect, in place of any of the same kind.
    fn set_effect(&mut self, id: EntityId, effect: Effect);

    /// Takes an effect away, if the entity has it.
    fn remove_effect(&mut self, id: EntityId, kind: EffectType);

    /// The effects that are [due](Effect::is_due). The bridge asks once a tick, and heals or hurts
    /// through the pipeline. A host that does so itself gives none.
    fn take_pulses(&mut self) -> Vec<(EntityId, Effect)> {
        Vec::new()
    }
}
