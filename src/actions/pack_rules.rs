//! The rules that an entity's file puts first among the guards of a hurt.

use super::{Hurt, NO_ENTITY, TriggerEvent};
use crate::definitions::sensor::{Deals, Reaction};
use crate::host::{Audience, Cue, DamageCause, EntityId, Name};
use crate::pipeline::{Action, Check, Commit, Field, Step, Verdict};

#[inline]
pub(super) fn cannot_be_attacked(check: &Check<'_, Hurt>) -> Verdict<Hurt> {
    use DamageCause::{Charging, EntityAttack, MaceSmash, RamAttack};
    let Hurt { target, source, .. } = *check.intent;
    let is_forbidden = matches!(source.cause, Charging | EntityAttack | MaceSmash | RamAttack)
        && source.attacker.is_some_and(|attacker| {
            check.definitions.forbids_attack(check.world, attacker, target)
        });
    Verdict::veto_if(is_forbidden, "the entity cannot be attacked")
}

#[inline]
pub(super) fn damage_sensor(check: &Check<'_, Hurt>) -> Verdict<Hurt> {
    let (hurt, definitions) = (check.intent, check.definitions);
    if !definitions.guards_hurts() {
        return Verdict::pass();
    }
    let reaction = definitions.sense(check.world, hurt.target, hurt.amount, hurt.source);
    reaction.map_or(Verdict::pass(), |reaction| verdict(reaction, check))
}

#[inline(never)]
fn verdict(reaction: Reaction, check: &Check<'_, Hurt>) -> Verdict<Hurt> {
    let (hurt, Reaction { deals, amount, event, sound }) = (check.intent, reaction);
    let verdict = match deals {
        Deals::Yes if amount == f64::from(hurt.amount) => Verdict::pass(),
        Deals::Yes => Verdict::pass().set(Hurt::AMOUNT, amount),
        _ => Verdict::veto("its trigger deals no damage"),
    };
    let event = event.map(|(entity, event)| TriggerEvent {
        other: if entity == hurt.target { hurt.source.attacker } else { Some(hurt.target) },
        hit: Some((hurt.amount, hurt.source)),
        ..TriggerEvent::new(entity, event)
    });
    let wears = matches!(deals, Deals::SideEffects | Deals::EntityEffects);
    verdict
        .then_any(event)
        .then_any(sound.map(|sound| Cry { entity: hurt.target, sound }))
        .then_any(hurt.knockback().filter(|_| deals == Deals::EntityEffects))
        .then_any(hurt.wear(check.world).filter(|_| wears))
}

/// A sensor's `on_damage_sound_event`.
struct Cry {
    entity: EntityId,
    sound: Name,
}

impl Action for Cry {
    const NAME: &'static str = "playSound";
    const FIELDS: &'static [Field<Self>] =
        &[Field::new("soundId", |cry, _| cry.sound.clone().into())];

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let entity = commit.world.entity(self.entity).ok_or(NO_ENTITY)?;
        commit.world.show(Cue {
            audience: Audience::Dimension(entity.dimension),
            call: Self::NAME,
            args: vec![self.sound.clone().into(), entity.location.into()],
        });
        Ok(())
    }
}
