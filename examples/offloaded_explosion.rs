//! Casts the rays of three explosions on other threads while the world goes on ticking.

use std::error::Error;
use std::thread;

use beforehand::actions::Explosion;
use beforehand::host::catalog::BlockType;
use beforehand::host::{BlockAt, BlockPos, DimensionId, Vec3, WorldMut};
use beforehand::{Bridge, Pack, Sim};

const SCRIPT: &str = r#"
import { world } from "@minecraft/server";

world.beforeEvents.explosion.subscribe((event) => {
  event.setImpactedBlocks(event.getImpactedBlocks().filter((block) => block.typeId !== "minecraft:chest"));
});
"#;

fn place(world: &mut Sim, x: i32, z: i32, kind: &str) {
    let at = BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(x, 63, z) };
    if let (Some(blocks), Some(kind)) = (world.blocks_mut(), BlockType::vanilla(kind)) {
        blocks.set_block(at, kind.into());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut world, mut bridge) = (Sim::new(0), Bridge::builder().build());
    bridge.load(&mut world, [Pack::from_source("chests.js", SCRIPT)])?;
    (-5..45).for_each(|x| (-5..5).for_each(|z| place(&mut world, x, z, "dirt")));
    place(&mut world, 1, 0, "chest");

    let mut pending = Vec::new();
    for x in [0.5, 20.5, 40.5] {
        let tnt = Explosion::new(DimensionId::OVERWORLD, Vec3::new(x, 64.5, 0.5), 4.0);
        match bridge.stages(&mut world).offload(tnt) {
            Ok((request, job)) => pending.push((request, thread::spawn(|| job.run()))),
            Err(outcome) => println!("ended by a cheap guard: {outcome}"),
        }
    }

    // Meanwhile, the second is called off and someone builds under the third.
    pending[1].0.token().cancel();
    place(&mut world, 40, 0, "obsidian");
    bridge.tick(&mut world);

    for (request, worker) in pending {
        let done = worker.join().map_err(|_| "a worker panicked")?;
        println!("request {}: {}", request.id().0, bridge.stages(&mut world).admit(request, done));
    }
    Ok(())
}
