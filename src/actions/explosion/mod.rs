//! `explosion`.

mod exposure;
mod offload;
mod rays;

use super::{Hurt, block_at, require};
use crate::definitions::loot;
use crate::host::catalog::{BlockType, Catalog, Permutation};
use crate::host::{
    Aabb, BlockAt, BlockList, BlockPos, Blocks, DamageCause, DamageSource, DimensionId, EntityId,
    Event, GameRule, Vec3, World,
};
use crate::limits::MAX_EXPLOSION_POWER;
use crate::ops::drops;
use crate::pipeline::{
    Action, Commit, Compute, Field, Rule, Slot, SlotKind, SlotSpec, Stage, Step, Verdict,
};
use crate::rules::game_rules;

/// The shortest and the longest fuse of TNT that a blast lights.
const CHAINED_FUSE_TICKS: (u32, u32) = (10, 40);

/// Something is about to blow up.
///
/// Compute casts 1,352 rays to find the [`IMPACTED_BLOCKS`](Self::IMPACTED_BLOCKS), which scripts can
/// replace. Commit destroys them, and each entity in reach then gets a [`Hurt`] of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explosion {
    /// Its dimension.
    pub dimension: DimensionId,
    /// Its centre.
    pub center: Vec3,
    /// Its power, `radius` in scripts: TNT has 4.
    pub power: f32,
    /// The entity behind it.
    pub source: Option<EntityId>,
    /// Whether it destroys blocks.
    pub breaks_blocks: bool,
    /// Whether it leaves fires.
    pub causes_fire: bool,
    /// Whether its rays pass through liquids.
    pub allow_underwater: bool,
}

impl Explosion {
    /// The blocks to destroy. The computed list is sorted and holds no air.
    pub const IMPACTED_BLOCKS: Slot<Self, BlockList> = Slot::named("impactedBlocks");

    /// An explosion with no source that destroys blocks and starts no fire.
    pub fn new(dimension: DimensionId, center: Vec3, power: f32) -> Self {
        Self {
            dimension,
            center,
            power,
            source: None,
            breaks_blocks: true,
            causes_fire: false,
            allow_underwater: false,
        }
    }

    #[inline]
    fn matter(&self, blocks: &dyn Blocks, catalog: &Catalog, pos: BlockPos) -> rays::Matter {
        let block = blocks.block(BlockAt { dimension: self.dimension, pos });
        // The host may hold a stand-in for a pack's block, or one from before a reload.
        let custom = block.as_ref().filter(|block| block.block_type().is_custom());
        rays::Matter::of(custom.and_then(|block| catalog.refresh_block(block)).or(block), self)
    }

    /// The hit on each entity in reach.
    fn hits(&self, world: &dyn World) -> Vec<Hurt> {
        let reach = 2.0 * f64::from(self.power);
        let cause = if self.source.is_some() {
            DamageCause::EntityExplosion
        } else {
            DamageCause::BlockExplosion
        };
        let source = DamageSource { attacker: self.source, ..cause.into() };
        let mut hits = Vec::new();
        world.entities(self.dimension, Some(Aabb::around(self.center, reach)), &mut |id| {
            let Some(entity) = &world.entity(id) else { return };
            let distance = (entity.location - self.center).length();
            if distance < reach && Some(id) != self.source && world.health(id).is_some() {
                let impact = (1.0 - distance / reach) * exposure::of(entity.hitbox(), self, world);
                hits.push(Hurt::new(
                    id,
                    (3.5 * reach * (impact * impact + impact) + 1.0) as f32,
                    source,
                ));
            }
        });
        hits
    }

    /// The chance that a destroyed block drops.
    fn drop_chance(&self, world: &dyn World) -> f32 {
        let is_tnt = self.source.is_some_and(|source| game_rules::is_tnt(world, source));
        if !GameRule::DoTileDrops.is_on(world) {
            0.0
        } else if is_tnt && !GameRule::TntExplosionDropDecay.is_on(world) {
            1.0
        } else {
            self.power.recip()
        }
    }

    /// Lights a third of the emptied places that have something to stand on.
    fn start_fires(&self, emptied: &BlockList, commit: &mut Commit<'_, Self>) {
        let Some(fire) = BlockType::vanilla("fire") else { return };
        for at in emptied.iter() {
            let below = block_at(commit.world, BlockAt { pos: at.pos.offset(0, -1, 0), ..at });
            if commit.random().below(3) == 0
                && below.is_ok_and(|block| block.block_type().is_solid())
            {
                commit.ops().set_block(at, fire.clone().into());
            }
        }
    }
}

impl Action for Explosion {
    const NAME: &'static str = "explosion";
    const FIELDS: &'static [Field<Self>] = &[
        Field::new("dimension", |explosion, _| explosion.dimension.into()),
        Field::new("source", |explosion, _| explosion.source.into()),
    ];
    const SLOTS: &'static [SlotSpec] = &[SlotSpec::new("impactedBlocks", SlotKind::Blocks)];
    const RULES: &'static [Rule<Self>] = &[Rule::new(game_rules::NAME, |check| {
        let Explosion { dimension, source, .. } = *check.intent;
        if source.is_some_and(|source| game_rules::is_restrained(check.world, source)) {
            let nothing = BlockList { dimension, ..BlockList::default() };
            return Verdict::pass().set(Self::IMPACTED_BLOCKS, nothing);
        }
        game_rules::explosion(check.world, source)
    })];
    const SCRIPTS: Stage = Stage::AfterCompute;

    fn propose(&self, _: &mut Compute<'_, Self>) -> Step {
        let is_in_range = (0.0..=MAX_EXPLOSION_POWER).contains(&self.power);
        require(is_in_range, "the power is not between 0 and 1,000")?;
        // Also refuses NaN. The world ends at 30 million blocks.
        require(self.center.length() < 1e9, "the centre is outside the world")
    }

    fn compute(&self, compute: &mut Compute<'_, Self>) -> Step {
        let mut positions = Vec::new();
        if self.breaks_blocks {
            let strengths = rays::strengths(self.power, compute.random());
            if let Some(blocks) = compute.world().blocks() {
                positions = rays::cast(self.center, &strengths, |pos| {
                    self.matter(blocks, &compute.definitions.catalog, pos)
                });
            }
        }
        compute.set(
            Self::IMPACTED_BLOCKS,
            BlockList { dimension: self.dimension, positions: positions.into() },
        );
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let impacted =
            BlockList { dimension: self.dimension, ..commit.get(Self::IMPACTED_BLOCKS)? };
        // Entities are sheltered by the blocks as they stand before the blast.
        self.hits(commit.world).into_iter().for_each(|hit| commit.then(hit));
        let drop_chance = self.drop_chance(commit.world);
        for at in impacted.iter() {
            let mut stacks = drops::contents(commit.world, at);
            let destroyed = commit.ops().set_block(at, Permutation::air());
            if let Some(block) = destroyed.filter(|block| !block.block_type().is_air()) {
                let is_lit = block.block_type().vanilla_name() == Some("tnt")
                    && GameRule::TntExplodes.is_on(commit.world)
                    && commit.ops().light_tnt(at, Some(CHAINED_FUSE_TICKS)).is_some();
                if !is_lit && commit.random().next_float() < drop_chance {
                    stacks.extend(loot::of_block(
                        commit.definitions,
                        &block,
                        None,
                        commit.random(),
                    ));
                }
                commit.ops().scatter(at, stacks);
                let event =
                    Event::new("blockExplode").with("block", at).with("dimension", self.dimension);
                commit.record(
                    event.with("explodedBlockPermutation", block).with("source", self.source),
                );
            }
        }
        if self.causes_fire {
            self.start_fires(&impacted, commit);
        }
        let event =
            Event::new(Self::NAME).with("dimension", self.dimension).with("source", self.source);
        commit.record(event.with("impactedBlocks", impacted));
        Ok(())
    }
}
