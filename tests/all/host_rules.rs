//! A host's own rules and data hold, whoever begins an action.

use std::collections::HashMap;

use beforehand::actions::{Explosion, Hurt};
use beforehand::host::catalog::*;
use beforehand::host::*;
use beforehand::{Bridge, Sim};
use serde_json::json;

use crate::json_packs::{file, pack_of};
use crate::restart::shop;
use crate::support::Game;

const CHEST: BlockAt = BlockAt { dimension: DimensionId::OVERWORLD, pos: BlockPos::new(0, 64, 0) };

#[test]
fn a_hosts_compute_has_no_invulnerability_window() {
    let mut game = Game::new("world.beforeEvents.entityHurt.subscribe((e) => { e.damage *= 1; });");
    game.bridge.pipeline().set_compute::<Hurt>(|hurt, compute| {
        compute.set(Hurt::DAMAGE, hurt.amount.into());
        Ok(())
    });
    let cow = game.spawn("cow");
    (0..3).for_each(|_| _ = game.perform(Hurt::new(cow, 2.0, DamageCause::Magic)));
    assert_eq!(game.health(cow), 4.0);
}

#[test]
fn scripts_and_commands_follow_a_hosts_commit() {
    let mut game = Game::new(
        "world.afterEvents.entityHealthChanged.subscribe((e) => console.log(e.newValue));
        world.afterEvents.entityDie.subscribe(() => console.log('died'));
        system.runTimeout(() => {
            const [cow] = world.getDimension('overworld').getEntities();
            cow.applyDamage(9);
            cow.runCommand('kill @s');
            cow.kill();
        }, 1);",
    );
    game.bridge.pipeline().set_commit::<Hurt>(|hurt, commit| {
        let damage = commit.get(Hurt::DAMAGE)? as f32;
        hurt.land(commit, damage.min(4.0))
    });
    game.spawn("cow");
    game.tick(1);
    assert_eq!(game.console(), ["6", "2", "0", "died"]);
}

#[test]
fn payloads_keep_stacks_apart_through_moves_structures_and_restarts() {
    let steps = "
        sort() {
            const chest = here().getBlock(at(0, 64, 0)).getComponent('inventory').container;
            const maps = [3, 4, 5].map((slot) => chest.getItem(slot));
            chest.clearAll();
            maps.forEach((map) => chest.addItem(map.clone()));
            store().createFromWorld('a:maps', here(), at(0, 64, 0), at(0, 64, 0));
            chest.clearAll();
        },
        place: () => store().place('a:maps', here(), at(0, 64, 0)),";
    let map = |id: u8, amount| {
        let mut stack = ItemStack::new(ItemType::vanilla("filled_map").unwrap(), amount);
        stack.details_mut().payload = Some(Payload::new([id]));
        Some(stack)
    };
    let packs = [shop(steps, ["red", "blue"])];
    let mut game = Game::with_packs(packs.clone());
    let chest = ContainerId::Block(game.put(CHEST, "chest"));
    (3..).zip([1, 2, 1]).for_each(|(slot, id)| game.world.set_stack(chest, slot, map(id, 1)));
    game.step("sort");
    let mut game = game.restarted(&packs);
    game.step("place");
    assert_eq!([0, 1, 2].map(|slot| game.world.stack(chest, slot)), [map(1, 2), map(2, 1), None]);
}

#[test]
fn a_stand_in_type_has_the_facts_of_the_packs_own() {
    let script = "system.runTimeout(() => console.log(world.getDimension('overworld')
        .getBlock({ x: 0, y: 64, z: 0 }).getComponent('inventory').container.getItem(0).maxAmount), 1);";
    let proof = json!({ "components": { "minecraft:destructible_by_explosion": false } });
    let single = json!({ "components": { "minecraft:max_stack_size": 1 } });
    let files = [
        ("blocks/vault.json", file("block", "a:vault", proof)),
        ("items/wand.json", file("item", "a:wand", single)),
    ];
    let mut game = Game::with_packs([pack_of("a", script, &files)]);
    let wand = ItemStack::new(ItemType::custom(ItemDefinition::new("a:wand")), 1);
    let chest = ContainerId::Block(game.put(CHEST, "chest"));
    game.world.set_stack(chest, 0, Some(wand));
    game.tick(1);
    assert_eq!(game.console(), ["1"]);
    let vault = Permutation::from(BlockType::custom(BlockDefinition::new("a:vault")).unwrap());
    game.world.set_block(CHEST, vault.clone());
    game.perform(Explosion::new(CHEST.dimension, Vec3::new(1.5, 64.5, 0.5), 4.0));
    assert_eq!(game.world.block(CHEST), Some(vault));
}

#[test]
fn a_player_needs_cheats_and_gets_feedback() {
    let mut game = Game::new(
        "system.beforeEvents.startup.subscribe(({ customCommandRegistry: registry }) => {
            for (const [name, cheatsRequired] of [['a:cheat', true], ['a:fair', false]])
                registry.registerCommand({ name, description: '', permissionLevel: 0, cheatsRequired }, () => {});
        });",
    );
    let alex = game.add_player("Alex");
    game.world.update(alex, PlayerUpdate::CommandLevel(CommandSource::ADMIN));
    let player = CommandSource::entity(&game.world, alex).unwrap();
    let typed = |bridge: &mut Bridge, world: &mut Sim, line| {
        let outcome = bridge.run_command(world, &player, line).unwrap();
        format!("{} {}", outcome.success_count, outcome.messages.concat())
    };
    let Game { bridge, world, .. } = &mut game;
    assert_eq!(typed(bridge, world, "/give @s apple"), "1 /give succeeded.");
    assert!(typed(bridge, world, "/kill @e[type=cow]").starts_with("0 /kill failed"));
    assert_eq!(typed(bridge, world, "/cheat"), "1 ");
    world.settings_mut().unwrap().set_allows_cheats(false);
    for line in ["/give @s apple", "/cheat", "/execute run say hi"] {
        assert_eq!(typed(bridge, world, line), "0 Cheats are not enabled in this world.");
    }
    assert_eq!(typed(bridge, world, "/fair"), "1 ");
    assert_eq!(typed(bridge, world, "/gamerule pvp"), "1 pvp = true");
}

/// The built-in world, with data of its own on blocks and entities.
#[derive(Default)]
struct Keeper {
    sim: Sim,
    of_blocks: HashMap<BlockAt, Payload>,
    of_entities: HashMap<EntityId, Payload>,
}

impl World for Keeper {
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        self.sim.entity(id)
    }

    fn entities(&self, of: DimensionId, near: Option<Aabb>, visit: &mut dyn FnMut(EntityId)) {
        self.sim.entities(of, near, visit);
    }

    fn health(&self, _: EntityId) -> Option<Health> {
        None
    }

    fn entity_payload(&self, id: EntityId) -> Option<Payload> {
        self.of_entities.get(&id).cloned()
    }

    fn blocks(&self) -> Option<&dyn Blocks> {
        Some(self)
    }
}

impl WorldMut for Keeper {
    fn set_health(&mut self, _: EntityId, _: Health) {}

    fn set_entity_payload(&mut self, id: EntityId, payload: Payload) {
        self.of_entities.insert(id, payload);
    }

    fn blocks_mut(&mut self) -> Option<&mut dyn BlocksMut> {
        Some(self)
    }

    fn lifecycle(&mut self) -> Option<&mut dyn Lifecycle> {
        self.sim.lifecycle()
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        self.sim.storage()
    }
}

impl Blocks for Keeper {
    fn block(&self, at: BlockAt) -> Option<Permutation> {
        self.sim.block(at)
    }

    fn block_payload(&self, at: BlockAt) -> Option<Payload> {
        self.of_blocks.get(&at).cloned()
    }
}

impl BlocksMut for Keeper {
    fn set_block(&mut self, at: BlockAt, block: Permutation) {
        self.sim.set_block(at, block);
    }

    fn set_block_payload(&mut self, at: BlockAt, payload: Option<Payload>) {
        self.of_blocks.remove(&at);
        self.of_blocks.extend(payload.map(|payload| (at, payload)));
    }
}

#[test]
fn a_saved_structure_carries_the_payloads_of_blocks_and_entities() {
    let (mut world, kind) = (Keeper::default(), EntityType::vanilla("cow").unwrap());
    let cow = EntityInfo { kind, dimension: CHEST.dimension, location: CHEST.pos.center() };
    world.of_entities.insert(world.sim.spawn(cow).unwrap(), Payload::new("trades"));
    world.set_block(CHEST, BlockType::vanilla("mob_spawner").unwrap().into());
    world.of_blocks.insert(CHEST, Payload::new("zombie"));
    for line in ["structure save s 0 64 0 0 64 0 disk", "structure load s 9 64 0"] {
        let mut bridge = Bridge::builder().build();
        bridge.run_command(&mut world, &CommandSource::server(), line).unwrap();
        bridge.shutdown(&mut world);
    }
    assert_eq!(world.of_blocks[&CHEST.offset(BlockPos::new(9, 0, 0))], Payload::new("zombie"));
    assert_eq!(Vec::from_iter(world.of_entities.into_values()), vec![Payload::new("trades"); 2]);
}
