//! Replaying the log on a copy of the starting world gives the same world.

use beforehand::actions::*;
use beforehand::host::catalog::BlockType;
use beforehand::host::*;
use beforehand::pipeline::{Action, Status};
use beforehand::{ApiVersion, ErrorKind, Sim};
use proptest::prelude::*;

use super::difference;
use crate::action_scene::at;
use crate::script_scene::goose_farm;
use crate::support::{Game, HELPERS, entities, pack, seeded};

/// Statements with a small number `n`, a place `here`, a `player`, and any `mob`.
const MEMBERS: &[&str] = &[
    "overworld.spawnEntity(['cow', 'slime', 'farm:goose', 'horse'][n % 4], here)",
    "overworld.spawnItem(new mc.ItemStack('apple', n + 1), here)",
    "overworld.spawnEntity(['arrow', 'tnt'][n % 2], here).applyImpulse(at(n, 0, 0))",
    "mob.teleport(at(n * 100, 64, 0))",
    "bag.setItem(0, new mc.ItemStack(['snowball', 'crossbow', 'flint_and_steel'][n % 3]))",
    "mob.addTag('t' + n)",
    "mob.getTags().forEach((tag) => mob.removeTag(tag))",
    "mob.nameTag = 'n' + n",
    "mob.teleport(here, { facingLocation: at(0, 60, n) })",
    "player.teleport(here, { dimension: world.getDimension(n % 2 ? 'nether' : 'overworld') })",
    "mob.setRotation({ x: n, y: -n })",
    "mob.applyImpulse(at(n, 0, 1))",
    "mob.applyKnockback({ x: 1, z: n }, 1)",
    "mob.clearVelocity()",
    "mob.applyDamage(n * 2)",
    "mob.kill()",
    "mob.remove()",
    "mob.setOnFire(n)",
    "mob.extinguishFire()",
    "mob.addEffect(['speed', 'poison', 'regeneration', 'health_boost'][n % 4], 3 + n)",
    "mob.removeEffect('speed')",
    "mob.getComponent('health').setCurrentValue(n)",
    "mob.getComponent('movement').setCurrentValue(n / 10)",
    "mob.setDynamicProperty('k' + n % 2, n ? here : undefined)",
    "mob.clearDynamicProperties()",
    "mob.setProperty('farm:eggs', n)",
    "mob.triggerEvent('farm:tamed')",
    "mob.getComponent('tameable').tame(player)",
    "mob.getComponent('rideable').addRider(player)",
    "mob.getComponent('leashable').leashTo(player)",
    "player.isSneaking = n % 2 === 0",
    "player.addExperience(n * 9)",
    "player.addLevels(-n)",
    "player.selectedSlotIndex = n",
    "player.setGameMode(['Creative', 'Survival'][n % 2])",
    "player.setSpawnPoint({ dimension: overworld, ...here })",
    "player.startItemCooldown('c', n)",
    "player.inputPermissions.setPermissionCategory(1, n % 2 === 0)",
    "player.getComponent('player.hunger').setCurrentValue(n)",
    "bag.addItem(new mc.ItemStack(['wheat', 'iron_sword', 'bread', 'dirt'][n % 4]))",
    "bag.swapItems(0, n, bag)",
    "bag.getSlot(0).nameTag = 'n' + n",
    "bag.transferItem(0, block.getComponent('inventory').container)",
    "player.getComponent('equippable').setEquipment('Head', new mc.ItemStack('iron_helmet'))",
    "block.setType(['chest', 'standing_sign', 'oak_stairs', 'air'][n % 4])",
    "block.setWaterlogged(true)",
    "block.getComponent('sign').setText('s' + n)",
    "overworld.fillBlocks(new mc.BlockVolume(here, at(1, 64, 1)), 'dirt')",
    "overworld.createExplosion(here, 2)",
    "overworld.setWeather('Rain', n + 1)",
    "world.structureManager.createFromWorld('s:s', overworld, here, at(0, 64, 0))",
    "world.structureManager.place('s:s', overworld, here)",
    "world.setDynamicProperty('k', 'v' + n)",
    "world.setDifficulty(['Easy', 'Hard'][n % 2])",
    "world.setTimeOfDay(n * 1000)",
    "world.setDefaultSpawnLocation(here)",
    "world.gameRules.keepInventory = n % 2 === 0",
    "world.scoreboard.addObjective('o')",
    "world.scoreboard.getObjective('o').addScore(n % 2 ? mob : 'fake', n)",
];

/// Lines that a player runs, in which `N` is a small number.
const COMMANDS: &[&str] = &[
    "summon pig ~N ~ ~",
    "tp @e[c=2] ~N 64 ~ N N",
    "tag @e add tN",
    "kill @e[type=!player,c=1]",
    "damage @e[c=2] N",
    "effect @e[c=3] absorption N 1",
    "effect @e clear",
    "give @a stick 6N",
    "clear @s stick 0 N",
    "replaceitem entity @s slot.weapon.mainhand 0 iron_pickaxe",
    "enchant @s unbreaking",
    "xp NL",
    "clearspawnpoint",
    "ride @s stop_riding",
    "setblock N 64 0 stone destroy",
    "setblock N 64 0 stone_button",
    "setblock N 64 0 stone_pressure_plate",
    "give @s arrow",
    "tickingarea add N00 0 0 N00 0 0",
    "clone 0 64 0 3 64 0 N 65 0",
    "scoreboard objectives add o dummy",
    "scoreboard objectives setdisplay list o",
    "scoreboard objectives remove o",
    "scoreboard players random @e o 0 N",
    "scoreboard players reset *",
    "time add N",
    "gamerule doDayLightCycle false",
    "tickingarea add 0 0 0 N0 0 0",
    "tickingarea remove_all",
];

fn commits(game: &mut Game, intent: impl Action) -> bool {
    game.perform(intent).status() == Status::Committed
}

type Verb = fn(&mut Game, EntityId, EntityId, i32) -> bool;

const VERBS: &[Verb] = &[
    |game, player, mob, _| commits(game, Attack::new(player, mob)),
    |game, player, mob, _| commits(game, InteractWithEntity::new(player, mob)),
    |game, player, mob, _| commits(game, PickUpItem::new(player, mob)),
    |game, player, _, n| commits(game, BreakBlock::new(player, at(n % 3, 64, 0))),
    |game, player, _, n| {
        let dirt = BlockType::vanilla("dirt").unwrap();
        commits(game, PlaceBlock::new(player, at(n, 64, 0), dirt))
    },
    |game, player, _, n| commits(game, InteractWithBlock::new(player, at(n, 64, 0))),
    |game, player, _, n| commits(game, Walk::new(player, at(n * n * n, 64, 0).pos.center())),
    |game, player, _, _| commits(game, DropItem::new(player, 1)),
    |game, player, _, _| {
        game.perform(UseItem::new(player));
        commits(game, EndUse::completed(player))
    },
    |game, player, _, _| commits(game, Respawn::new(player)),
    |game, _, _, n| {
        let leaver = game.world.online().get(1).copied().filter(|_| n == 0);
        leaver.is_some_and(|bo| commits(game, Leave::new(bo)))
    },
    |game, _, _, n| {
        game.tick(n as u32 * 4);
        true
    },
];

const KINDS_OF_STEP: usize = MEMBERS.len() + COMMANDS.len() + VERBS.len();

fn members_pack() -> beforehand::Pack {
    let steps: String = MEMBERS.iter().map(|member| format!("() => {{ {member} }},\n")).collect();
    let script = format!(
        "{HELPERS} system.afterEvents.scriptEventReceive.subscribe(({{ message }}) => {{
            const [step, n] = message.split(' ').map(Number), here = at(n % 3 + 0.5, 64, 0.5);
            const overworld = world.getDimension('overworld'), [player] = world.getAllPlayers();
            const block = overworld.getBlock(here), bag = player.getComponent('inventory').container;
            const mobs = overworld.getEntities(), mob = mobs[n % mobs.length];
            if (!fails([{steps}][step])) log(step);
        }});"
    );
    pack("members", &script).with_api(ApiVersion::Beta)
}

fn starting_game() -> Game {
    let mut game = goose_farm();
    game.world = std::mem::take(&mut game.world).with_chunk_loading();
    game.add_player_at("Bo", 2.5);
    game.load([members_pack()]).unwrap();
    for line in ["summon farm:goose 1 64 0", "summon horse 1 64 0", "give @a bread 9"] {
        game.command_as(game.world.online()[0], line).unwrap();
    }
    game
}

/// Plays one step, and says whether it went through.
fn play(game: &mut Game, step: usize, n: i32) -> bool {
    let player = game.world.online()[0];
    if step < MEMBERS.len() {
        let event = Event::new("scriptEventReceive").with("id", "t:step");
        game.bridge.publish(event.with("message", format!("{step} {n}")));
        game.tick(1);
        // Not every mob's every component is known.
        assert!(game.errors().iter().all(|error| error.kind() == ErrorKind::Unmodelled));
        return !game.console().is_empty();
    }
    if let Some(line) = COMMANDS.get(step - MEMBERS.len()) {
        return game.command_as(player, &line.replace('N', &n.to_string())).unwrap() > 0;
    }
    let mobs = entities(&game.world, None);
    let mob = mobs.iter().cycle().nth(n as usize).copied().unwrap_or(player);
    VERBS[step - MEMBERS.len() - COMMANDS.len()](game, player, mob, n)
}

#[test]
fn replaying_the_log_gives_the_same_world() {
    let went_through = std::cell::RefCell::new([false; KINDS_OF_STEP]);
    let steps = prop::collection::vec((0..KINDS_OF_STEP, 0..8), 0..400);
    proptest!(seeded(40), |(steps in steps)| {
        let mut game = starting_game();
        let mut mirror: Sim = game.world.clone();
        let mut cursor = game.bridge.pipeline().log().cursor();
        for (step, n) in steps {
            went_through.borrow_mut()[step] |= play(&mut game, step, n);
        }
        game.replay_onto(&mut mirror, &mut cursor);
        let difference = difference(game.world, mirror);
        prop_assert!(difference.is_none(), "{}", difference.unwrap());
    });
    let never = (0..KINDS_OF_STEP).filter(|&step| !went_through.borrow()[step]);
    assert_eq!(never.collect::<Vec<_>>(), [0; 0], "these steps never went through");
}
