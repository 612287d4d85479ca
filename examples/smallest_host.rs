//! The least that a host implements: four methods, here for a world of one cow.

use beforehand::actions::Hurt;
use beforehand::host::catalog::EntityType;
use beforehand::host::*;
use beforehand::{Bridge, Pack};

const COW: EntityId = EntityId(1);
const SCRIPT: &str = r#"
import { world } from "@minecraft/server";

world.beforeEvents.entityHurt.subscribe((event) => { event.damage *= 0.5; });
"#;

struct Field {
    health: Health,
}

impl World for Field {
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        let (dimension, location) = (DimensionId::OVERWORLD, Vec3::new(0.5, 64.0, 0.5));
        (id == COW).then_some(EntityInfo { kind: EntityType::vanilla("cow")?, dimension, location })
    }

    fn entities(&self, dimension: DimensionId, _: Option<Aabb>, visit: &mut dyn FnMut(EntityId)) {
        if dimension == DimensionId::OVERWORLD {
            visit(COW);
        }
    }

    fn health(&self, id: EntityId) -> Option<Health> {
        (id == COW).then_some(self.health)
    }
}

impl WorldMut for Field {
    fn set_health(&mut self, _: EntityId, health: Health) {
        self.health = health;
    }
}

fn main() -> Result<(), beforehand::Error> {
    let mut world = Field { health: Health::full(10.0) };
    let mut bridge = Bridge::builder().on_report(|report| println!("{report:?}")).build();
    bridge.load(&mut world, [Pack::from_source("soft.js", SCRIPT)])?;

    let outcome = bridge.perform(&mut world, Hurt::new(COW, 8.0, DamageCause::Fall));
    bridge.tick(&mut world);
    println!("{outcome}; the cow has {} health", world.health.current);
    Ok(())
}
