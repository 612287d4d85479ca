//! Mixed actions and reloads, and the memory that they leave allocated.

use beforehand::actions::*;
use beforehand::host::catalog::{BlockType, EntityType};
use beforehand::host::*;
use beforehand::{ApiVersion, Bridge, Pack, Report, Sim};

const SCRIPT: &str = "
    import { world, system } from '@minecraft/server';
    import { guard, add } from 'beforehand';
    let last, count = 0;
    world.beforeEvents.entityHurt.subscribe((e) => { last = e; world.setDynamicProperty('hits', ++count) });
    guard('entityHeal', () => ({ healing: add(1) }));
    world.beforeEvents.playerBreakBlock.subscribe((e) => { e.cancel = true; system.run(() => e.block.setType('air')) });
    world.beforeEvents.chatSend.subscribe((e) => { try { e.sender.kill() } catch {} });
    world.beforeEvents.explosion.subscribe((e) => e.setImpactedBlocks(e.getImpactedBlocks().slice(9)));
    world.afterEvents.entityHurt.subscribe(async (e) => { await system.waitTicks(1); e.hurtEntity.isValid });
    system.runInterval(() => world.sendMessage(`${count}`), 2);";

/// The actions of one tick.
pub const ROUND: usize = 10;

pub struct Soak {
    world: Sim,
    bridge: Bridge,
    player: EntityId,
    pack: Pack,
}

impl Soak {
    pub fn new() -> Self {
        let fail_on_errors = |report| assert!(!matches!(report, Report::Error(_)), "{report:?}");
        let builder = Bridge::builder().watchdog(beforehand::Watchdog::game());
        let (mut world, mut bridge) = (Sim::new(0), builder.on_report(fail_on_errors).build());
        let pack = Pack::from_source("soak.js", SCRIPT).with_api(ApiVersion::Beta);
        bridge.load(&mut world, [pack.clone()]).unwrap();
        let far = Vec3::new(40.5, 64.0, 0.5);
        let player = world.join(PlayerInfo::new("Alex"), DimensionId::OVERWORLD, far).unwrap();
        Self { world, bridge, player, pack }
    }

    /// Runs about `actions` before each of `reloads`, and gives how many more bytes are then allocated.
    pub fn growth(&mut self, reloads: usize, actions: usize) -> i64 {
        let work = || {
            for _ in 0..reloads {
                (0..actions / ROUND).for_each(|_| self.round());
                self.bridge.reload(&mut self.world, self.pack.clone()).unwrap();
            }
        };
        allocation_counter::measure(work).bytes_current
    }

    fn round(&mut self) {
        let (world, bridge, player) = (&mut self.world, &mut self.bridge, self.player);
        let (dimension, kind) = (DimensionId::OVERWORLD, EntityType::vanilla("cow").unwrap());
        let cow = world.spawn(EntityInfo { kind, dimension, location: Vec3::default() }).unwrap();
        let at = BlockAt { dimension, pos: BlockPos::new(0, 64, 0) };
        bridge.perform(world, Hurt::new(cow, 2.0, DamageCause::Fall));
        bridge.perform(world, Heal::new(cow, 1.0, HealCause::Heal));
        bridge.perform(world, Attack::new(player, cow));
        bridge.perform(world, InteractWithEntity::new(player, cow));
        bridge.perform(world, PlaceBlock::new(player, at, BlockType::vanilla("glass").unwrap()));
        bridge.perform(world, InteractWithBlock::new(player, at));
        bridge.perform(world, BreakBlock::new(player, at));
        bridge.perform(world, Explosion::new(dimension, at.pos.center(), 0.2));
        bridge.perform(world, Chat::new(player, "hello"));
        bridge.perform(world, Remove { entity: cow });
        bridge.tick(world);
        world.take_cues();
    }
}
