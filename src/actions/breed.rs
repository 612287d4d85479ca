//! `babyEntitySpawn`, the laying of eggs, and the feeding that leads to both.

use super::children::{ChildList, Sealed, SpawnsChildren, deliver};
use super::species::{self, Species, Young};
use super::{NO_ENTITY, NO_MOBS, block_at, require};
use crate::host::catalog::{BlockType, EntityType};
use crate::host::{
    Aabb, Audience, BlockAt, Cue, EntityId, EntityInfo, Event, Flag, GameRule, ItemStack, Love,
    Mob, Random, World,
};
use crate::ops::hand;
use crate::pipeline::{Action, Commit, Compute, Conduct, Field, NoEffect, Ops, Stages, Step, Veto};

/// The age of a parent that has just bred.
const COOLDOWN: i32 = 6_000;
const LOVE_TICKS: u32 = 600;
/// How far an animal in love looks for a mate, in blocks.
const REACH: f64 = 8.0;

/// Two mobs are about to have a baby. Feeding both causes it.
///
/// Its [child](super::children) can be edited. Whatever becomes of that, both parents are out of love
/// and must wait to breed again. Only a birth gives hearts, experience and the log's `mobsBred`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breed {
    /// The baby is born where the first is.
    pub parents: [EntityId; 2],
}

/// Two turtles, frogs or sniffers are about to breed. They leave an egg, so there is no pending child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayEgg {
    /// The egg is laid where the first is.
    pub parents: [EntityId; 2],
}

/// Two that can breed now.
struct Pair {
    ids: [EntityId; 2],
    mobs: [Mob; 2],
    species: Species,
    young: EntityType,
    breeder: Option<EntityId>,
}

impl Pair {
    fn of(world: &dyn World, ids @ [first, second]: [EntityId; 2]) -> Result<Self, NoEffect> {
        const UNMATCHED: NoEffect = NoEffect("these two do not breed");
        let host = world.mobs().ok_or(NO_MOBS)?;
        let mobs = [host.mob(first).ok_or(NO_ENTITY)?, host.mob(second).ok_or(NO_ENTITY)?];
        let [a, b] = [&mobs[0].info, &mobs[1].info];
        let species = Species::of(&a.kind).filter(|_| first != second).ok_or(UNMATCHED)?;
        let young = species::cross(&a.kind, &b.kind).ok_or(UNMATCHED)?;
        require(a.dimension == b.dimension, "the parents are in different dimensions")?;
        let are_ready = is_ready(world, first, &mobs[0]) && is_ready(world, second, &mobs[1]);
        require(are_ready, "a parent is dead, is a baby or has bred lately")?;
        Ok(Self { ids, mobs, species, young, breeder: breeder(world, ids) })
    }

    fn laying(self, lays_eggs: bool) -> Result<Self, NoEffect> {
        let reason = if lays_eggs { "these lay no eggs" } else { "these lay eggs" };
        require(self.species.lays_eggs() == lays_eggs, reason).map(|()| self)
    }

    /// Puts both out of love, with no credit left, and starts their wait.
    fn part(&self, ops: &mut Ops<'_>) {
        for id in self.ids {
            if let Some(mob) = ops.world.mobs().and_then(|host| host.mob(id)) {
                _ = ops.set_mob(id, Mob { age: COOLDOWN, ..mob });
                _ = ops.set_love(id, Love::default());
            }
        }
    }

    /// Whether the breeding leaves an orb, of [`experience`].
    fn is_rewarded(&self, world: &dyn World) -> bool {
        self.species.is_fed() && GameRule::DoMobLoot.is_on(world)
    }

    /// Hearts, the orb, and the record from which a host awards statistics and advancements.
    fn celebrate(&self, ops: &mut Ops<'_>, child: Option<EntityId>, experience: Option<u32>) {
        let EntityInfo { dimension, location, .. } = self.mobs[0].info;
        let args = vec!["minecraft:heart_particle".into(), location.into()];
        ops.world.show(Cue {
            audience: Audience::Dimension(dimension),
            call: "spawnParticle",
            args,
        });
        let orb = EntityType::vanilla("xp_orb").filter(|_| experience.is_some());
        let orb =
            orb.and_then(|kind| ops.spawn(EntityInfo { kind, dimension, location }, "Spawned"));
        let event =
            Event::new("mobsBred").with("parentA", self.ids[0]).with("parentB", self.ids[1]);
        let event = event.with("player", self.breeder).with("child", child);
        ops.log.record(event.with("experience", experience.unwrap_or(0)).with("orb", orb));
    }
}

fn experience(random: &mut Random) -> u32 {
    1 + random.below(7)
}

fn is_ready(world: &dyn World, id: EntityId, mob: &Mob) -> bool {
    let is_alive = world.health(id).is_some_and(|health| health.is_alive());
    is_alive && mob.age == 0 && !has_flag(world, id, Flag::Baby)
}

fn has_flag(world: &dyn World, id: EntityId, flag: Flag) -> bool {
    world.states().is_some_and(|all| all.flag(id, flag))
}

/// The player who fed either, if they are still there.
fn breeder(world: &dyn World, parents: [EntityId; 2]) -> Option<EntityId> {
    let host = world.mobs()?;
    parents.into_iter().filter_map(|id| host.love(id).fed_by).find(|&id| world.entity(id).is_some())
}

impl Breed {
    /// The breeding of two mobs. They need not be in love: that is for the host's AI to judge.
    pub fn new(first: EntityId, second: EntityId) -> Self {
        Self { parents: [first, second] }
    }

    fn pair(&self, world: &dyn World) -> Result<Pair, NoEffect> {
        Pair::of(world, self.parents)?.laying(false)
    }

    fn conduct(&self, stages: &mut Stages<'_>) -> Result<Step, Box<Veto>> {
        let pair = match self.pair(stages.world) {
            Ok(pair) => pair,
            Err(reason) => return Ok(Err(reason)),
        };
        let (random, definitions) = stages.random_and_definitions();
        // A parent's own type may hold what its component groups gave it.
        let plain = definitions.catalog.entity(&pair.young.id());
        let baby = species::baby(plain.unwrap_or_else(|| pair.young.clone()), &pair.mobs, random);
        let born =
            deliver(self, ChildList { parents: &self.parents, children: [baby].into() }, stages);
        pair.part(&mut stages.ops());
        let child = born?;
        let reward =
            pair.is_rewarded(stages.world).then(|| experience(stages.random_and_definitions().0));
        pair.celebrate(&mut stages.ops(), child, reward);
        Ok(Ok(()))
    }
}

impl Action for Breed {
    const NAME: &'static str = "babyEntitySpawn";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("parentA", |breed, _| breed.parents[0].into()),
        Field::new("parentB", |breed, _| breed.parents[1].into()),
        Field::new("player", |breed, world| breeder(world, breed.parents).into()),
    ];
    const CONDUCT: Option<Conduct<Self>> = Some(Conduct(Self::conduct));

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        self.pair(compute.world()).map(drop)
    }

    fn commit(&self, _: &mut Commit<'_, Self>) -> Step {
        Ok(())
    }
}

impl Sealed for Breed {}
impl SpawnsChildren for Breed {}

impl LayEgg {
    /// The breeding of two mobs that lay eggs.
    pub fn new(first: EntityId, second: EntityId) -> Self {
        Self { parents: [first, second] }
    }

    /// Whether this, and not [`Breed`], is how an entity has young.
    pub fn suits(world: &dyn World, parent: EntityId) -> bool {
        world.entity(parent).and_then(|it| Species::of(&it.kind)).is_some_and(|it| it.lays_eggs())
    }
}

impl Action for LayEgg {
    const NAME: &'static str = "layEgg";

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let pair = Pair::of(commit.world, self.parents)?.laying(true)?;
        let EntityInfo { dimension, location, .. } = pair.mobs[0].info;
        let at = BlockAt { dimension, pos: location.block() };
        let is_free = block_at(commit.world, at).is_ok_and(|it| it.block_type().is_air());
        match pair.species.young {
            Young::Nest(id) if is_free => {
                BlockType::vanilla(id).and_then(|nest| commit.ops().set_block(at, nest.into()));
            }
            Young::Egg(id) => {
                let egg = commit.definitions.catalog.item(id).map(|egg| ItemStack::new(egg, 1));
                egg.and_then(|egg| commit.ops().drop_item(dimension, location, egg));
            }
            _ => {}
        }
        pair.part(&mut commit.ops());
        let reward = pair.is_rewarded(commit.world).then(|| experience(commit.random()));
        pair.celebrate(&mut commit.ops(), None, reward);
        Ok(())
    }
}

/// If a player holds a vanilla animal's food, puts it in love, and has it breed with the nearest
/// mate that is too.
pub(super) fn feed<A: Action>(
    player: EntityId,
    animal: EntityId,
    commit: &mut Commit<'_, A>,
) -> Option<()> {
    let (food, host) = (hand::held(commit.world, player)?, commit.world.mobs()?);
    let mob = host.mob(animal).filter(|mob| mob.info.kind.is_built_in())?;
    let species = Species::of(&mob.info.kind).filter(|it| it.eats(&food.kind.id()))?;
    let is_wild =
        species.young == Young::LiveIfTamed && !has_flag(commit.world, animal, Flag::Tamed);
    if is_wild || host.love(animal).ticks > 0 || !is_ready(commit.world, animal, &mob) {
        return None;
    }
    commit.ops().set_love(animal, Love { ticks: LOVE_TICKS, fed_by: Some(player) }).ok()?;
    commit.ops().spend_held(player, &food);
    let mate = nearest_mate(commit.world, animal, &mob.info)?;
    if species.lays_eggs() {
        commit.then(LayEgg::new(mate, animal));
    } else {
        commit.then(Breed::new(mate, animal));
    }
    Some(())
}

fn nearest_mate(world: &dyn World, animal: EntityId, own: &EntityInfo) -> Option<EntityId> {
    let (host, mut nearest) = (world.mobs()?, (REACH, None));
    world.entities(own.dimension, Some(Aabb::around(own.location, REACH)), &mut |other| {
        if host.love(other).ticks > 0
            && let Ok(pair) = Pair::of(world, [other, animal])
        {
            let distance = (pair.mobs[0].info.location - own.location).length();
            if distance < nearest.0 {
                nearest = (distance, Some(other));
            }
        }
    });
    nearest.1
}
