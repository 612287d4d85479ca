//! What an entity's file says about being hurt: `damage_sensor` and `cannot_be_attacked`.

use serde_json::Value;

use super::Definitions;
use super::event::EventCall;
use super::filter::{self, Scene};
use super::json::Notes;
use crate::host::{DamageCause, DamageSource, EntityId, Name, World};

/// What becomes of a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deals {
    Yes,
    No,
    /// No damage, but the weapon wears.
    SideEffects,
    /// No damage, but the weapon wears and the victim is knocked back.
    EntityEffects,
}

/// One of a damage sensor's triggers.
pub(crate) struct Trigger {
    /// `None` stands for all of them.
    cause: Option<DamageCause>,
    modifier: f64,
    multiplier: f64,
    deals: Deals,
    on_damage: EventCall,
    sound: Option<Name>,
}

/// What a damage sensor makes of a hit.
pub(crate) struct Reaction {
    pub deals: Deals,
    pub amount: f64,
    /// An event, and whom to run it on.
    pub event: Option<(EntityId, Name)>,
    pub sound: Option<Name>,
}

impl Trigger {
    pub fn read(json: &Value, notes: &mut Notes) -> Option<Self> {
        let mut refuse = |key: &str, expected: &str| {
            let message = format!("a damage sensor's `{key}` is {}, not {expected}", json[key]);
            notes.invalid(key, format!("{message}; the trigger is ignored"));
            None
        };
        if !json.is_object() {
            notes.invalid(
                "triggers",
                format!("a damage sensor's trigger must be an object, not {json}"),
            );
            return None;
        }
        let cause = match (&json["cause"], json["cause"].as_str()) {
            (Value::Null, _) | (_, Some("all" | "none")) => None,
            (_, name) => match name.and_then(filter::damage_cause) {
                None => return refuse("cause", "a cause of damage such as \"entity_attack\""),
                known => known,
            },
        };
        let deals = match (&json["deals_damage"], json["deals_damage"].as_str()) {
            (Value::Null | Value::Bool(true), _) | (_, Some("yes" | "true")) => Deals::Yes,
            (Value::Bool(false), _) | (_, Some("no" | "false")) => Deals::No,
            (_, Some("no_but_side_effects_apply")) => Deals::SideEffects,
            (_, Some("no_but_entity_effects_apply")) => Deals::EntityEffects,
            _ => return refuse("deals_damage", "\"yes\", \"no\" or one of the \"no_but_…\" forms"),
        };
        Some(Self {
            cause,
            deals,
            modifier: notes.number(json, "damage_modifier").unwrap_or(0.0),
            multiplier: notes.number(json, "damage_multiplier").unwrap_or(1.0),
            on_damage: EventCall::read(&json["on_damage"], notes),
            sound: json["on_damage_sound_event"].as_str().map(Name::new),
        })
    }

    fn react(&self, scene: &Scene<'_>, amount: f64, cause: DamageCause) -> Reaction {
        let EventCall { event, target, .. } = &self.on_damage;
        let modified = (amount + self.modifier).max(0.0);
        let multiplied = (modified * self.multiplier).max(modified.min(1.0)).min(f32::MAX.into());
        // Only a trigger that names its cause stands in the way of `kill`.
        let is_bypassed = cause.is_absolute() && self.cause.is_none();
        let (deals, amount) =
            if is_bypassed { (Deals::Yes, amount) } else { (self.deals, multiplied) };
        let event = scene.entity(*target).zip(event.clone());
        Reaction { deals, amount, event, sound: self.sound.clone() }
    }
}

impl Definitions {
    /// Whether any entity has a rule about hurts. If none has, a hurt need look nothing up.
    #[inline]
    pub fn guards_hurts(&self) -> bool {
        self.guards_hurts
    }

    /// What the first trigger that matches a hit makes of it.
    pub fn sense(
        &self,
        world: &dyn World,
        victim: EntityId,
        amount: f32,
        source: DamageSource,
    ) -> Option<Reaction> {
        let mut layers = self.file_of(world, victim)?.layers_of(world, victim);
        let scene = Scene::new(self, world, victim, source.attacker).during(Some((amount, source)));
        let trigger = layers.find_map(|layer| layer.sensor.as_ref())?.iter().find(|trigger| {
            trigger.cause.is_none_or(|cause| cause == source.cause)
                && trigger.on_damage.filter.holds(&scene)
        })?;
        Some(trigger.react(&scene, amount.into(), source.cause))
    }

    /// Whether `cannot_be_attacked` keeps `attacker` from attacking `victim`.
    #[inline]
    pub fn forbids_attack(&self, world: &dyn World, attacker: EntityId, victim: EntityId) -> bool {
        let layers = |id| {
            self.file_of(world, id).into_iter().flat_map(move |file| file.layers_of(world, id))
        };
        self.guards_hurts
            && layers(victim).any(|layer| layer.cannot_be_attacked)
            && !layers(attacker).find_map(|layer| layer.ignores.as_ref()).is_some_and(|filter| {
                filter.holds(&Scene::new(self, world, attacker, Some(victim)))
            })
    }
}
