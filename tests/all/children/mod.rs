//! Pending children, for each kind of listener.

mod acceptance;
mod allocations;
mod counting_host;
mod hosts;
mod model;
mod programs;
mod routes;
mod scripts;
#[cfg(feature = "wasm")]
mod wasm;

use beforehand::Sim;
use beforehand::actions::{Breed, Split};
use beforehand::host::catalog::EntityType;
use beforehand::host::*;
use beforehand::pipeline::{Cursor, Logged, Outcome};

use crate::support::{Game, entities, pack};

/// The yaws that seed 2 gives a split, and its next `nextInt()`.
const YAWS: [f32; 3] = [105.61554, 324.52115, 1.4961791];
const NEXT_DRAW: i32 = 2133836778;

/// The `index`th parent of a test stands at x = 10 × `index`, by which listeners tell actions apart.
fn spawn(world: &mut Sim, kind: &str, index: usize) -> EntityId {
    let (kind, location) =
        (EntityType::vanilla(kind).unwrap(), Vec3::new(index as f64 * 10.0, 64.0, 0.0));
    world.spawn(EntityInfo { kind, dimension: DimensionId::OVERWORLD, location }).unwrap()
}

fn dead_slime(world: &mut Sim, index: usize) -> Split {
    let slime = spawn(world, "slime", index);
    let mut health = Health::full(16.0);
    health.current = 0.0;
    world.set_health(slime, health);
    Split::new(slime)
}

/// Two of a kind that someone has fed.
fn lovers(world: &mut Sim, kind: &str, index: usize) -> Breed {
    let feeder = spawn(world, "npc", index);
    let [first, second] = [(); 2].map(|()| spawn(world, kind, index));
    for parent in [first, second] {
        world.set_love(parent, Love { ticks: 600, fed_by: Some(feeder) });
    }
    Breed::new(first, second)
}

fn edit(world: &mut Sim, id: EntityId, change: impl FnOnce(&mut Mob)) {
    let mut mob = world.mob(id).unwrap();
    change(&mut mob);
    world.set_mob(id, mob);
}

fn population(world: &Sim) -> usize {
    entities(world, None).len()
}

/// A game on seed 2, and a reader of its log.
struct Scene {
    game: Game,
    cursor: Cursor,
    events: Vec<Event>,
}

impl Scene {
    fn new(script: &str) -> Self {
        let mut game = Game::with_packs((!script.is_empty()).then(|| pack("main", script)));
        *game.world.random().unwrap() = Random::new(2);
        Self { cursor: game.bridge.pipeline().log().cursor(), game, events: Vec::new() }
    }

    fn split(&mut self, index: usize) -> Outcome {
        let split = dead_slime(&mut self.game.world, index);
        self.game.perform(split)
    }

    /// Takes the fields of the published events of this name.
    fn take(&mut self, name: &str) -> Vec<Record> {
        for entry in self.game.bridge.pipeline().log().read(&mut self.cursor) {
            if let Logged::Change(Change::Event(event)) = &entry.what {
                self.events.push(event.clone());
            }
        }
        self.events.extract_if(.., |event| event.name == name).map(|event| event.fields).collect()
    }

    /// Takes the mobs whose joins have been published, in that order.
    fn joined(&mut self) -> Vec<(EntityId, Mob)> {
        let id =
            |fields: Record| EntityId::from_datum(fields.get("entity").unwrap().clone()).unwrap();
        let ids: Vec<_> = self.take("entitySpawn").into_iter().map(id).collect();
        let all =
            ids.into_iter().map(|id| (id, self.game.world.mob(id).expect("it is in the world")));
        all.filter(|(_, mob)| mob.info.kind.is_in_family("mob")).collect()
    }

    fn yaws(&mut self) -> Vec<f32> {
        self.joined().iter().map(|(_, mob)| mob.yaw).collect()
    }

    fn cues(&mut self) -> Vec<String> {
        self.game.world.take_cues().iter().map(Cue::text).collect()
    }

    fn next_draw(&mut self) -> i32 {
        self.game.world.random().unwrap().next_int()
    }

    #[track_caller]
    fn assert_parted(&self, breed: Breed) {
        for parent in breed.parents {
            let world = &self.game.world;
            assert_eq!(
                (world.mob(parent).unwrap().age, world.love(parent)),
                (6000, Love::default())
            );
        }
    }
}

impl Drop for Scene {
    /// A listener fails if a step does not end as expected, and no test may overlook that.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.game.console();
        }
    }
}
