//! Lets a WebAssembly guest, such as `ember.c` beside this file, edit the children of a slime.
//!
//! `cargo run --features wasm --example wasm-listener -- ember.wasm`

use beforehand::actions::{Hurt, Split};
use beforehand::host::catalog::EntityType;
use beforehand::host::{DamageCause, DimensionId, EntityInfo, Lifecycle, Mobs, Tags, Vec3, World};
use beforehand::pipeline::Pipeline;
use beforehand::{Sim, wasm};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a guest")?;
    let (mut pipeline, mut world) = (Pipeline::new(), Sim::new(2));
    let runtime = wasm::Runtime::new(wasm::Limits::default())?;
    pipeline.listen::<Split>(runtime.listener("guest", &std::fs::read(path)?)?);

    let kind = EntityType::vanilla("slime").ok_or("there are no slimes")?;
    let (dimension, location) = (DimensionId::OVERWORLD, Vec3::new(0.5, 64.0, 0.5));
    let slime = world.spawn(EntityInfo { kind, dimension, location }).ok_or("there is no room")?;
    pipeline.perform(&mut world, Hurt::new(slime, 100.0, DamageCause::Fall));

    world.entities(dimension, None, &mut |id| {
        if let Some(child) = world.mob(id).filter(|_| id != slime) {
            println!(
                "{} of size {}, tags {:?}",
                child.info.kind.id(),
                child.size.unwrap_or(0),
                world.of(id)
            );
        }
    });
    Ok(())
}
