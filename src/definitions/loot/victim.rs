//! What loot tables can ask about the entity that drops.

use crate::host::catalog::EntityType;
use crate::host::{DamageSource, Datum, EntityId, Flag, Link, Name, World};

/// An entity that drops its loot, and how it died.
#[derive(Clone)]
pub(crate) struct Victim {
    pub kind: EntityType,
    pub killed_by_player: bool,
    pub(super) killed_by_pet: bool,
    pub(super) is_burning: bool,
    pub(super) is_baby: bool,
    pub(super) is_sheared: bool,
    /// The size and the colour of a vanilla mob, which has no file to say them.
    size: Option<u8>,
    color: Option<u8>,
    /// The types of who killed it, of what struck it, and of what it rode.
    pub(super) killer: Option<Name>,
    pub(super) damager: Option<Name>,
    pub(super) vehicle: Option<Name>,
}

impl Victim {
    /// An adult of a type, which died of nothing.
    pub fn of_kind(kind: EntityType) -> Self {
        Self {
            kind,
            killed_by_player: false,
            killed_by_pet: false,
            is_burning: false,
            is_baby: false,
            is_sheared: false,
            size: None,
            color: None,
            killer: None,
            damager: None,
            vehicle: None,
        }
    }

    /// An entity as it is in the world; `None` if it is not there.
    pub fn of(world: &dyn World, entity: EntityId, death: Option<DamageSource>) -> Option<Self> {
        let (kind, states) = (world.entity(entity)?.kind, world.states());
        let type_of = |id: Option<EntityId>| Some(world.entity(id?)?.kind.id());
        let has = |flag| states.is_some_and(|states| states.flag(entity, flag));
        let killer = death.and_then(|death| death.attacker);
        let owner = killer.and_then(|killer| states?.link(killer, Link::Owner));
        let mob = world.mobs().filter(|_| kind.is_built_in()).and_then(|mobs| mobs.mob(entity));
        Some(Self {
            killed_by_player: killer.is_some_and(|killer| killer.is_player(world)),
            killed_by_pet: owner.is_some_and(|owner| owner.is_player(world)),
            is_burning: states.is_some_and(|states| states.fire_ticks(entity) > 0),
            is_baby: has(Flag::Baby) || kind.component("minecraft:is_baby").is_some(),
            is_sheared: has(Flag::Sheared),
            size: mob.as_ref().and_then(|mob| mob.size),
            color: mob.and_then(|mob| mob.color),
            killer: type_of(killer),
            damager: type_of(death.and_then(|death| death.projectile).or(killer)),
            vehicle: type_of(states.and_then(|states| states.link(entity, Link::Vehicle))),
            kind,
        })
    }

    /// The `value` of a component such as `minecraft:variant`; 0 if it has none.
    pub(super) fn number(&self, component: &str) -> f64 {
        let own = match component {
            "minecraft:variant" => self.size,
            "minecraft:color" => self.color,
            _ => None,
        };
        let in_file = || self.kind.component(component)?.field("value")?.number();
        own.map(f64::from).or_else(in_file).unwrap_or(0.0)
    }

    /// The path of its table. A vanilla mob has no component groups, so its entry in the catalogue
    /// says at which ages and sizes it drops.
    pub(super) fn table(&self) -> Option<&Name> {
        let loot = self.kind.component("minecraft:loot")?;
        let limit = |key| loot.field(key).and_then(Datum::number);
        let size = || self.number("minecraft:variant");
        let is_left_out = self.is_baby && loot.field("adults_only").is_some()
            || limit("smallest").is_some_and(|smallest| size() < smallest)
            || limit("largest").is_some_and(|largest| size() > largest);
        match loot.field("table")? {
            Datum::Text(path) if !is_left_out => Some(path),
            _ => None,
        }
    }
}
