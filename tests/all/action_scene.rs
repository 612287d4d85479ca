//! A small world in which every action has something to act on.

use beforehand::ApiVersion;
use beforehand::host::catalog::{BlockType, ItemType};
use beforehand::host::*;
use beforehand::pipeline::{Action, Outcome};

use crate::support::{Game, HELPERS, pack};

pub const STONE: BlockAt = at(2, 64, 0);
pub const GAP: BlockAt = at(2, 65, 0);

pub const fn at(x: i32, y: i32, z: i32) -> BlockAt {
    BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(x, y, z) }
}

pub fn stack(id: &str, amount: u8) -> ItemStack {
    ItemStack::new(ItemType::vanilla(id).unwrap(), amount)
}

pub fn block(id: &str) -> BlockType {
    BlockType::vanilla(id).unwrap()
}

/// Alex, who holds a diamond pickaxe; Bo; a cow with 4 health; three dropped apples; and [`STONE`].
pub struct Scene {
    pub game: Game,
    pub alex: EntityId,
    pub bo: EntityId,
    pub cow: EntityId,
    pub apples: EntityId,
}

impl Scene {
    /// Loads `script` on the beta API. It has the [`HELPERS`].
    pub fn new(script: &str) -> Self {
        let main = pack("main", &format!("{HELPERS} {script}")).with_api(ApiVersion::Beta);
        let mut game = Game::with_packs([main]);
        let (alex, bo) = (game.add_player_at("Alex", -0.5), game.add_player_at("Bo", -3.5));
        let (cow, apples) = (game.spawn("cow"), game.spawn("item"));
        game.world.set_stack(ContainerId::Dropped(apples), 0, Some(stack("apple", 3)));
        game.put(STONE, "stone");
        let mut scene = Self { game, alex, bo, cow, apples };
        scene.set_health(cow, 4.0);
        scene.hold(stack("diamond_pickaxe", 1));
        scene
    }

    /// Performs the action that `make` gives.
    pub fn act<A: Action>(&mut self, make: impl FnOnce(&Self) -> A) -> Outcome {
        let intent = make(self);
        self.game.perform(intent)
    }

    pub fn hold(&mut self, stack: ItemStack) {
        self.game.world.set_item(self.alex, EquipmentSlot::Mainhand, Some(stack));
    }

    pub fn set_health(&mut self, entity: EntityId, current: f32) {
        let mut health = self.game.world.health(entity).unwrap();
        health.current = current;
        self.game.world.set_health(entity, health);
    }

    pub fn turn_off(&mut self, rule: GameRule) {
        self.game.world.settings_mut().unwrap().set_game_rule(rule, RuleValue::Flag(false));
    }

    /// What Alex holds.
    pub fn held(&self) -> Option<ItemStack> {
        self.game.world.item(self.alex, EquipmentSlot::Mainhand)
    }

    pub fn block_id(&self, at: BlockAt) -> String {
        self.game.world.block(at).unwrap().block_type().id().to_string()
    }

    /// The ids of the items on the ground, other than the apples.
    pub fn dropped(&self) -> Vec<String> {
        let (world, mut ids) = (&self.game.world, Vec::new());
        world.entities(DimensionId::OVERWORLD, None, &mut |id| {
            let stack = world.stack(ContainerId::Dropped(id), 0).filter(|_| id != self.apples);
            ids.extend(stack.map(|stack| stack.kind.id().to_string()));
        });
        ids
    }

    /// Runs a tick, and takes the console lines.
    #[track_caller]
    pub fn heard(&mut self) -> Vec<String> {
        self.game.tick(1);
        self.game.console()
    }
}
