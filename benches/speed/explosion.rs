//! S4: an explosion's listener.

use beforehand::Sim;
use beforehand::actions::Explosion;
use beforehand::host::{BlockList, BlockPos, DimensionId, Vec3, World};
use beforehand::pipeline::Attempt;
use rquickjs::{Array, Object};

use crate::measure::{Table, Target, time};
use crate::plain::Plain;
use crate::stage;

const FILTER: &str = r#"(e) => e.setImpactedBlocks(e.getImpactedBlocks().filter(
    (block) => block.typeId !== "minecraft:chest" && block.location.y > 62))"#;
const INCURIOUS: &str = "(e) => { e.cancel = e.source !== undefined; }";

/// Gives the plain event the same two methods.
const PLAIN_METHODS: &str = "globalThis.methods = {
    getImpactedBlocks() { return this.blocks; },
    setImpactedBlocks(blocks) { this.blocks = blocks; },
}";

fn blocks(count: usize) -> BlockList {
    // A cube around 0 64 0, sorted as a computed list is.
    let side = (count as f64).cbrt().ceil() as usize;
    let part = |index: usize| (index % side) as i32 - side as i32 / 2;
    let place =
        |index| BlockPos::new(part(index / side / side), 64 + part(index / side), part(index));
    BlockList { dimension: DimensionId::OVERWORLD, positions: (0..count).map(place).collect() }
}

/// Builds every block as a plain object, calls the listener, and reads back those that are left.
fn eager(plain: &Plain, world: &Sim, list: &BlockList) -> Vec<BlockPos> {
    plain.with(|ctx, listener| {
        let blocks = Array::new(ctx.clone())?;
        for (index, at) in list.iter().enumerate() {
            let (block, location) = (Object::new(ctx.clone())?, Object::new(ctx.clone())?);
            location.set("x", at.pos.x)?;
            location.set("y", at.pos.y)?;
            location.set("z", at.pos.z)?;
            block.set("location", location)?;
            block.set(
                "typeId",
                world
                    .blocks()
                    .and_then(|blocks| blocks.block(at))
                    .unwrap()
                    .block_type()
                    .id()
                    .as_str(),
            )?;
            blocks.set(index, block)?;
        }
        let event = Object::new(ctx.clone())?;
        event.set_prototype(Some(&ctx.globals().get("methods")?))?;
        event.set("blocks", blocks)?;
        listener.call::<_, ()>((event.clone(),))?;
        let place = |block: rquickjs::Result<Object>| {
            let location: Object = block?.get("location")?;
            Ok(BlockPos::new(location.get("x")?, location.get("y")?, location.get("z")?))
        };
        event.get::<_, Array>("blocks")?.iter().map(place).collect()
    })
}

/// Times the guard stage of an explosion that has hit `list`, and checks what it leaves.
fn guarded(
    world: &Sim,
    listener: &str,
    list: BlockList,
    left: Vec<BlockPos>,
) -> impl FnMut() -> f64 + use<> {
    let mut world = world.clone();
    let mut bridge = stage::bridge(
        &mut world,
        [stage::pack("bench", &format!("world.beforeEvents.explosion.subscribe({listener});"))],
    );
    move || {
        let mut attempts: [_; 8] = std::array::from_fn(|_| {
            Attempt::new(Explosion::new(list.dimension, Vec3::new(0.5, 64.5, 0.5), 4.0))
        });
        let mut stages = bridge.stages(&mut world);
        let elapsed = time(attempts.len(), || {
            for attempt in &mut attempts {
                stages.screen(attempt);
                attempt.set_computed(Explosion::IMPACTED_BLOCKS, list.clone());
                stages.review(attempt);
            }
        });
        assert!(
            attempts.iter().all(|attempt| *attempt
                .get(Explosion::IMPACTED_BLOCKS)
                .unwrap()
                .positions
                == left)
        );
        elapsed
    }
}

pub fn run(table: &Table) {
    let mut world = Sim::new(0);
    stage::terrain(&mut world, 9, &["stone", "dirt", "oak_planks", "chest", "glass"]);
    let plain = Plain::new(PLAIN_METHODS, FILTER);
    for (name, count) in
        [("S4 listener filters 300 blocks", 300), ("S4 listener filters 5,000 blocks", 5000)]
    {
        let list = blocks(count);
        let product = &mut guarded(&world, FILTER, list.clone(), eager(&plain, &world, &list));
        table.compare(name, Target::Faster(2.0), product, &mut || {
            time(8, || (0..8).for_each(|_| drop(eager(&plain, &world, &list))))
        });
    }
    let incurious =
        |count| guarded(&world, INCURIOUS, blocks(count), blocks(count).positions.to_vec());
    table.compare(
        "S4 listener never asks: 300 blocks against none",
        Target::Within(1.1),
        &mut incurious(300),
        &mut incurious(0),
    );
}
