//! Health, and what takes it away.

use serde::{Deserialize, Serialize};

use super::{EntityId, script_enum};

/// An entity's health, and what the hurt action has to remember about it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Health {
    /// What is left. At 0 the entity is a corpse.
    pub current: f32,
    /// The most that it can have.
    pub max: f32,
    /// Extra points that damage takes first.
    pub absorption: f32,
    /// The hit that opened the latest invulnerability window.
    pub last_hit: Option<Hit>,
}

impl Health {
    /// Full health, never hit.
    pub const fn full(max: f32) -> Self {
        Self { current: max, max, absorption: 0.0, last_hit: None }
    }

    /// Whether any health is left.
    pub fn is_alive(&self) -> bool {
        self.current > 0.0
    }
}

/// A hit, as the invulnerability window remembers it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// When it landed.
    pub tick: u64,
    /// Its damage after armour.
    pub amount: f32,
}

/// What is behind some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DamageSource {
    /// The kind of damage.
    pub cause: DamageCause,
    /// Who dealt it.
    pub attacker: Option<EntityId>,
    /// What they shot or threw.
    pub projectile: Option<EntityId>,
}

impl From<DamageCause> for DamageSource {
    fn from(cause: DamageCause) -> Self {
        Self { cause, attacker: None, projectile: None }
    }
}

script_enum! {
    /// A kind of damage.
    #[non_exhaustive]
    pub enum DamageCause as "EntityDamageCause" {
        Anvil = "anvil",
        BlockExplosion = "blockExplosion",
        Campfire = "campfire",
        Charging = "charging",
        Contact = "contact",
        Drowning = "drowning",
        EntityAttack = "entityAttack",
        EntityExplosion = "entityExplosion",
        Fall = "fall",
        FallingBlock = "fallingBlock",
        Fire = "fire",
        FireTick = "fireTick",
        Fireworks = "fireworks",
        FlyIntoWall = "flyIntoWall",
        Freezing = "freezing",
        Lava = "lava",
        Lightning = "lightning",
        MaceSmash = "maceSmash",
        Magic = "magic",
        Magma = "magma",
        None = "none",
        Override = "override",
        Piston = "piston",
        Projectile = "projectile",
        RamAttack = "ramAttack",
        SelfDestruct = "selfDestruct",
        SonicBoom = "sonicBoom",
        SoulCampfire = "soulCampfire",
        Stalactite = "stalactite",
        Stalagmite = "stalagmite",
        Starve = "starve",
        Suffocation = "suffocation",
        Temperature = "temperature",
        Thorns = "thorns",
        Void = "void",
        Wither = "wither",
    }
}

script_enum! {
    /// A kind of healing.
    #[non_exhaustive]
    pub enum HealCause as "EntityHealCause" {
        Heal = "Heal",
        Regeneration = "Regeneration",
        SelfHeal = "SelfHeal",
        TotemOfUndying = "TotemOfUndying",
    }
}

impl DamageCause {
    /// Whether it is a kind of burning.
    pub fn is_fire(self) -> bool {
        matches!(
            self,
            Self::Campfire
                | Self::Fire
                | Self::FireTick
                | Self::Lava
                | Self::Magma
                | Self::SoulCampfire
        )
    }

    /// Whether it is a blast.
    pub fn is_explosion(self) -> bool {
        matches!(self, Self::BlockExplosion | Self::EntityExplosion | Self::Fireworks)
    }

    /// Whether it is a hard landing.
    pub fn is_fall(self) -> bool {
        matches!(self, Self::Fall | Self::Stalagmite)
    }

    /// Whether it gets past armour points, effects and the invulnerability window.
    pub fn is_absolute(self) -> bool {
        matches!(self, Self::Override | Self::SelfDestruct)
    }
}
