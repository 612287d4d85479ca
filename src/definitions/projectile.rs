//! `minecraft:projectile`: how an entity flies, and what it does to what it hits.

use std::sync::LazyLock;

use serde_json::Value;

use super::Definitions;
use super::event::EventCall;
use super::json::{self, Notes};
use crate::host::catalog::{EffectType, EntityType, bare};
use crate::host::{EntityId, Name, World};

/// What changes nothing that a script can read: looks, and the sticking that every projectile does here.
const PASSED_OVER: [&str; 3] = ["particle_on_hit", "stick_in_ground", "arrow_effect"];

/// The speed of a projectile whose file gives none.
pub(crate) const USUAL_POWER: f32 = 1.3;

pub(crate) struct Projectile {
    pub gravity: f32,
    pub air_inertia: f32,
    pub liquid_inertia: f32,
    /// The speed at which it is launched, in blocks a tick.
    pub power: f32,
    /// Added to the pitch of whoever launches it.
    pub angle_offset: f32,
    /// For how many ticks it passes through its owner.
    pub owner_immunity: u32,
    /// The ids of the types that it passes through.
    pub ignored: Vec<Name>,
    pub sets_fire: bool,
    pub fire_seconds: f32,
    /// Whether it drops back from an entity that it did not hurt.
    pub bounces: bool,
    pub damage: Option<ImpactDamage>,
    pub effects: Vec<HitEffect>,
    pub event: Option<HitEvent>,
    /// Whether it is a vanilla fireball or skull. A pack's projectile explodes by an event.
    pub explodes: bool,
    pub splashes: bool,
    pub teleports_owner: bool,
    pub is_removed_on_hit: bool,
}

/// `impact_damage`.
#[derive(Default)]
pub(crate) struct ImpactDamage {
    pub range: (f64, f64),
    /// The damage that each block a tick of speed adds.
    pub speed_multiplier: f64,
    pub rounds_up: bool,
    /// The only family or type that it hurts.
    pub filter: Option<Name>,
    pub knocks_back: bool,
    pub removes_projectile: bool,
    pub removal_needs_damage: bool,
}

/// One effect of `mob_effect`.
pub(crate) struct HitEffect {
    pub kind: EffectType,
    pub amplifier: u8,
    /// On easy, normal and hard.
    pub durations: [u32; 3],
}

/// `definition_event`, and whom it runs on.
pub(crate) struct HitEvent {
    pub call: EventCall,
    pub on_projectile: bool,
    pub on_shooter: bool,
    pub on_target: bool,
    /// On everyone within this many blocks.
    pub radius: Option<f64>,
}

impl Projectile {
    pub(super) fn read(json: &Value, notes: &mut Notes) -> Self {
        let on_hit = &json["on_hit"];
        let mut number = |key, default| notes.number(json, key).map_or(default, |it| it as f32);
        let mut projectile = Self {
            gravity: number("gravity", 0.05),
            air_inertia: number("inertia", 0.99),
            liquid_inertia: number("liquid_inertia", 0.6),
            power: number("power", USUAL_POWER),
            angle_offset: number("angle_offset", 0.0),
            owner_immunity: number("owner_launch_immunity_ticks", 5.0) as u32,
            fire_seconds: number("on_fire_time", 5.0),
            ignored: json::names(&json["ignored_entities"])
                .iter()
                .map(|id| Name::namespaced(id))
                .collect(),
            sets_fire: json["catch_fire"] == true || on_hit["impact_damage"]["catch_fire"] == true,
            bounces: json["should_bounce"] == true
                || json["should_bounce"].as_str().is_some_and(|when| when != "no"),
            damage: None,
            effects: Vec::new(),
            event: None,
            explodes: false,
            splashes: false,
            teleports_owner: false,
            is_removed_on_hit: false,
        };
        if json["homing"] == true {
            notes.unmodelled("homing", "a projectile's `homing` has no effect".to_owned());
        }
        for (key, part) in json::members(on_hit).filter(|(_, part)| !part.is_null()) {
            match key {
                "impact_damage" => projectile.damage = Some(ImpactDamage::read(part)),
                "mob_effect" => {
                    let listed = json::list(part.get("effects").unwrap_or(part)).iter();
                    projectile.effects =
                        listed.filter_map(|it| HitEffect::read(it, notes)).collect();
                }
                "definition_event" => projectile.event = Some(HitEvent::read(part, notes)),
                "catch_fire" => projectile.sets_fire = true,
                "thrown_potion_effect" => projectile.splashes = true,
                "teleport_owner" => projectile.teleports_owner = true,
                "remove_on_hit" => projectile.is_removed_on_hit = true,
                _ if PASSED_OVER.contains(&key) => {}
                _ => notes.unmodelled(key, format!("a projectile's `{key}` is not carried out")),
            }
        }
        projectile
    }

    fn plain() -> Self {
        Self::read(&Value::Null, &mut Notes::default())
    }
}

impl ImpactDamage {
    fn read(json: &Value) -> Self {
        Self {
            range: json::range(&json["damage"]).unwrap_or_default(),
            speed_multiplier: json["power_multiplier"].as_f64().unwrap_or(0.0),
            rounds_up: json["ceil_pre_critical_damage"] == true,
            filter: json["filter"].as_str().map(Name::new),
            knocks_back: json["knockback"] == true,
            removes_projectile: json["destroy_on_hit"] == true,
            removal_needs_damage: json["destroy_on_hit_requires_damage"] != false,
        }
    }
}

impl HitEffect {
    fn read(json: &Value, notes: &mut Notes) -> Option<Self> {
        let Some(kind) = json["effect"].as_str().and_then(EffectType::vanilla) else {
            let message =
                format!("a projectile's `mob_effect` names no effect: {}", json["effect"]);
            notes.invalid("mob_effect", message);
            return None;
        };
        let ticks = |key: &str| json.get(key).or(json.get("duration")).and_then(Value::as_f64);
        let durations = ["durationeasy", "durationnormal", "durationhard"]
            .map(|key| ticks(key).unwrap_or(0.0) as u32);
        Some(Self { kind, amplifier: json["amplifier"].as_f64().unwrap_or(0.0) as u8, durations })
    }
}

impl HitEvent {
    fn read(json: &Value, notes: &mut Notes) -> Self {
        // Older files spell these keys in camel case.
        let field = |key: &str, old: &str| json.get(key).unwrap_or(&json[old]);
        let splashes = field("affect_splash_area", "affectSplashArea") == true;
        Self {
            call: EventCall::read(field("event_trigger", "eventTrigger"), notes),
            on_projectile: field("affect_projectile", "affectProjectile") == true,
            on_shooter: field("affect_shooter", "affectShooter") == true,
            on_target: field("affect_target", "affectTarget") == true,
            radius: field("splash_area", "splashArea").as_f64().filter(|_| splashes),
        }
    }
}

/// A vanilla projectile, by its name with no namespace. The figures are those of the game's own files.
fn vanilla(name: &str) -> Projectile {
    let plain = Projectile::plain();
    let hurts =
        |amount| ImpactDamage { range: (amount, amount), knocks_back: true, ..Default::default() };
    let thrown = |gravity, power| Projectile {
        gravity,
        power,
        is_removed_on_hit: true,
        ..Projectile::plain()
    };
    let straight =
        |power| Projectile { air_inertia: 1.0, liquid_inertia: 1.0, ..thrown(0.0, power) };
    let effect = |kind, amplifier, durations| vec![HitEffect { kind, amplifier, durations }];
    match name {
        "arrow" => {
            let damage = ImpactDamage {
                speed_multiplier: 2.0,
                rounds_up: true,
                removes_projectile: true,
                removal_needs_damage: true,
                ..hurts(0.0)
            };
            Projectile { power: 3.0, bounces: true, damage: Some(damage), ..plain }
        }
        "thrown_trident" => Projectile {
            gravity: 0.1,
            liquid_inertia: 0.99,
            power: 4.0,
            bounces: true,
            damage: Some(hurts(8.0)),
            ..plain
        },
        "snowball" => {
            let damage = ImpactDamage { filter: Some(Name::fixed("blaze")), ..hurts(3.0) };
            Projectile { damage: Some(damage), ..thrown(0.03, 1.5) }
        }
        "egg" => Projectile { damage: Some(hurts(0.0)), ..thrown(0.03, 1.5) },
        "ender_pearl" => Projectile { gravity: 0.025, teleports_owner: true, ..straight(1.5) },
        "splash_potion" => Projectile { angle_offset: -20.0, splashes: true, ..thrown(0.05, 0.5) },
        "lingering_potion" | "xp_bottle" => Projectile { angle_offset: -20.0, ..thrown(0.05, 0.5) },
        "wind_charge_projectile" => Projectile { damage: Some(hurts(1.0)), ..straight(1.5) },
        "breeze_wind_charge_projectile" => Projectile { damage: Some(hurts(1.0)), ..straight(0.7) },
        "llama_spit" => {
            Projectile { air_inertia: 1.0, damage: Some(hurts(1.0)), ..thrown(0.06, 1.5) }
        }
        "shulker_bullet" => Projectile {
            damage: Some(hurts(4.0)),
            effects: effect(EffectType::LEVITATION, 0, [200; 3]),
            ..thrown(0.05, 1.6)
        },
        "small_fireball" => {
            Projectile { sets_fire: true, damage: Some(hurts(5.0)), ..straight(1.3) }
        }
        "fireball" => Projectile {
            sets_fire: true,
            damage: Some(hurts(6.0)),
            explodes: true,
            ..straight(1.6)
        },
        "dragon_fireball" => straight(1.3),
        "wither_skull" | "wither_skull_dangerous" => Projectile {
            effects: effect(EffectType::WITHER, 1, [0, 200, 800]),
            explodes: true,
            ..straight(if name == "wither_skull" { 1.2 } else { 0.6 })
        },
        _ => plain,
    }
}

static VANILLA: LazyLock<Vec<(Name, Projectile)>> = LazyLock::new(|| {
    let all = EntityType::all();
    let flying = all.filter(|kind| kind.component("minecraft:projectile").is_some());
    flying.map(|kind| (kind.id(), vanilla(bare(&kind.id())))).collect()
});

/// For a type that a host defines with the component.
static PLAIN: LazyLock<Projectile> = LazyLock::new(Projectile::plain);

impl Definitions {
    /// How an entity flies, if it is a projectile.
    pub fn projectile(&self, world: &dyn World, id: EntityId) -> Option<&Projectile> {
        let kind = world.entity(id)?.kind;
        kind.component("minecraft:projectile")?;
        if let Some(file) = self.file_of(world, id) {
            return file.layers_of(world, id).find_map(|layer| layer.projectile.as_ref());
        }
        let known = VANILLA.iter().find(|(own, _)| *own == kind.definition().id);
        Some(known.map_or(&PLAIN, |(_, projectile)| projectile))
    }
}
