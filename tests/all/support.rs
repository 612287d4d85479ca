//! A bridge and the built-in world, with the reports kept for assertions.

use std::cell::RefCell;
use std::rc::Rc;

use beforehand::actions::Hurt;
use beforehand::host::catalog::{BlockType, EntityType};
use beforehand::host::{
    Aabb, BlockAt, BlocksMut, DamageCause, DimensionId, EntityId, EntityInfo, Lifecycle, Vec3,
    World,
};
use beforehand::pipeline::{Action, Outcome};
use beforehand::{Bridge, Builder, Error, Pack, Report, Sim};

/// Starts the scripts of [`Game::new`], on their first line.
const PRELUDE: &str = "import * as mc from '@minecraft/server'; const { world, system } = mc; \
    import { guard, veto, set, add, addMultipliedBase, addMultipliedTotal } from 'beforehand'; ";

/// What the scripts of scenes have beside that. None of it touches the world until it is called.
pub const HELPERS: &str = "const log = (...values) => console.log(values.map(String).join(' ')); \
    const at = (x, y, z) => ({ x, y, z }), xyz = ({ x, y, z }) => `${x} ${y} ${z}`; \
    const named = (name) => world.getAllPlayers().find((player) => player.name === name); \
    const fails = (call) => { try { call(); } catch (error) { return String(error); } };";

/// A one-file pack whose script has `mc`, `world`, `system` and the exports of `beforehand`.
pub fn pack(name: &str, script: &str) -> Pack {
    Pack::from_source(&format!("{name}.js"), format!("{PRELUDE}{script}"))
}

pub struct Game {
    pub world: Sim,
    pub bridge: Bridge,
    reports: Rc<RefCell<Vec<Report>>>,
}

impl Game {
    /// A game with one [`pack`], named `main`, loaded.
    pub fn new(script: &str) -> Self {
        Self::with_packs([pack("main", script)])
    }

    pub fn with_packs(packs: impl IntoIterator<Item = Pack>) -> Self {
        let mut game = Self::empty(Bridge::builder());
        game.load(packs).unwrap();
        game
    }

    pub fn empty(builder: Builder) -> Self {
        let reports = Rc::new(RefCell::new(Vec::new()));
        let sink = reports.clone();
        let bridge =
            builder.seed(0).on_report(move |report| sink.borrow_mut().push(report)).build();
        Self { world: Sim::new(0), bridge, reports }
    }

    pub fn load(&mut self, packs: impl IntoIterator<Item = Pack>) -> Result<(), Error> {
        self.bridge.load(&mut self.world, packs)
    }

    pub fn perform(&mut self, intent: impl Action) -> Outcome {
        self.bridge.perform(&mut self.world, intent)
    }

    pub fn tick(&mut self, count: u32) {
        (0..count).for_each(|_| self.bridge.tick(&mut self.world));
    }

    /// Spawns a vanilla mob at 0.5 64 0.5.
    pub fn spawn(&mut self, kind: &str) -> EntityId {
        let (kind, location) = (EntityType::vanilla(kind).unwrap(), Vec3::new(0.5, 64.0, 0.5));
        self.world.spawn(EntityInfo { kind, dimension: DimensionId::OVERWORLD, location }).unwrap()
    }

    /// Deals magic damage to a new cow.
    pub fn hurt_a_cow(&mut self, damage: f32) -> Outcome {
        let cow = self.spawn("cow");
        self.perform(Hurt::new(cow, damage, DamageCause::Magic))
    }

    /// Sets a vanilla block, with no event.
    pub fn put(&mut self, at: BlockAt, id: &str) -> BlockAt {
        self.world.set_block(at, BlockType::vanilla(id).unwrap().into());
        at
    }

    pub fn health(&self, entity: EntityId) -> f32 {
        self.world.health(entity).unwrap().current
    }

    /// Takes the console lines so far. Fails if there is an error that has not been taken.
    #[track_caller]
    pub fn console(&self) -> Vec<String> {
        let errors: Vec<_> = self.errors().iter().map(Error::to_string).collect();
        assert!(errors.is_empty(), "unexpected errors: {errors:#?}");
        self.take(
            |report| {
                if let Report::Console { text, .. } = report { Some(text.clone()) } else { None }
            },
        )
    }

    /// Takes the errors so far.
    pub fn errors(&self) -> Vec<Error> {
        self.take(
            |report| if let Report::Error(error) = report { Some(error.clone()) } else { None },
        )
    }

    /// Takes the warnings so far.
    pub fn warnings(&self) -> Vec<Error> {
        self.take(
            |report| {
                if let Report::Warning(warning) = report { Some(warning.clone()) } else { None }
            },
        )
    }

    fn take<T>(&self, pick: impl Fn(&Report) -> Option<T>) -> Vec<T> {
        let mut taken = Vec::new();
        self.reports
            .borrow_mut()
            .retain(|report| pick(report).map(|picked| taken.push(picked)).is_none());
        taken
    }
}

/// The overworld's entities, perhaps without those that are not `near`.
pub fn entities(world: &dyn World, near: Option<Aabb>) -> Vec<EntityId> {
    let mut found = Vec::new();
    world.entities(DimensionId::OVERWORLD, near, &mut |id| found.push(id));
    found
}

/// Settings for a property test that is quick, and the same on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
