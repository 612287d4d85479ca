//! Custom components of blocks and items.

use beforehand::ErrorKind;
use beforehand::actions::*;
use beforehand::host::catalog::{BlockType, Permutation};
use beforehand::host::*;
use beforehand::pipeline::Status;
use serde_json::json;

use crate::json_packs::file;
use crate::support::{Game, HELPERS};

fn at(x: i32) -> BlockAt {
    crate::action_scene::at(x, 70, 0)
}

/// A game with a lamp at x = 0, and a wand in Alex's hand; each has a component with these hooks.
fn with_hooks(block: &str, item: &str) -> (Game, EntityId) {
    let lamp = json!({
        "description": { "states": { "demo:lit": [false, true] } },
        "components": { "demo:glow": { "level": 7 }, "minecraft:tick": { "interval_range": [10, 10] } },
    });
    let wand = json!({ "components": {
        "demo:magic": { "cost": 5 },
        "minecraft:durability": { "max_durability": 50 },
        "minecraft:food": {},
    } });
    let script = format!(
        "{HELPERS}
        system.beforeEvents.startup.subscribe(event => {{
            event.blockComponentRegistry.registerCustomComponent('demo:glow', {{ {block} }});
            event.itemComponentRegistry.registerCustomComponent('demo:magic', {{ {item} }});
        }});
        world.afterEvents.worldLoad.subscribe(() => {{
            world.getDimension('overworld').setBlockType({{ x: 0, y: 70, z: 0 }}, 'demo:lamp');
            world.getAllPlayers()[0].getComponent('equippable').setEquipment('Mainhand', new mc.ItemStack('demo:wand'));
        }});"
    );
    let files = [
        ("blocks/lamp.json", file("block", "demo:lamp", lamp)),
        ("items/wand.json", file("item", "demo:wand", wand)),
    ];
    let game = Game::defining(&script, &files);
    let alex = game.find("minecraft:player")[0];
    (game, alex)
}

fn block(game: &Game, x: i32) -> Permutation {
    game.world.blocks().unwrap().block(at(x)).unwrap()
}

#[test]
fn before_on_player_place_replaces_or_cancels_its_own_blocks_only() {
    let (mut game, alex) = with_hooks(
        "beforeOnPlayerPlace(event, { params }) {
            event.cancel = event.block.x === params.level;
            event.permutationToPlace = event.permutationToPlace.withState('demo:lit', true);
        }",
        "",
    );
    let lamp = block(&game, 0);
    game.perform(PlaceBlock::new(alex, at(1), lamp.clone()));
    assert_eq!(block(&game, 1).to_string(), "demo:lamp[demo:lit=true]");
    assert_eq!(game.perform(PlaceBlock::new(alex, at(7), lamp)).status(), Status::Vetoed);
    game.perform(PlaceBlock::new(alex, at(7), BlockType::vanilla("stone").unwrap()));
    assert_eq!(block(&game, 7).to_string(), "minecraft:stone");
    assert!(game.errors().is_empty());
}

#[test]
fn on_before_durability_damage_replaces_the_wear_under_restricted_execution() {
    let (mut game, alex) = with_hooks(
        "",
        "onBeforeDurabilityDamage(event, { params }) {
            event.durabilityDamage *= params.cost;
            event.hitEntity.addTag('hexed');
        }",
    );
    let cow = game.spawn("cow");
    game.perform(Attack::new(alex, cow));
    assert_eq!(game.world.item(alex, EquipmentSlot::Mainhand).unwrap().details().damage, 5);
    assert_eq!(
        game.errors().iter().map(|error| error.kind()).collect::<Vec<_>>(),
        [ErrorKind::Privilege]
    );
    assert!(game.world.of(cow).is_empty());
}

#[test]
fn after_hooks_hear_of_what_was_committed() {
    let (mut game, alex) = with_hooks(
        "onPlace: (event, { params }) => log('place', event.previousBlock.type.id, params.level),
        onPlayerInteract: event => log('interact', event.player.name, event.face, event.dimension.id),
        onPlayerBreak: event => log('player break', event.brokenBlockPermutation.type.id),
        onBreak: event => log('break', event.block.typeId)",
        "onUse: (event, { params }) => log('use', event.source.name, params.cost),
        onUseOn: event => log('use on', event.source.name, event.usedOnBlockPermutation.type.id),
        onHitEntity: event => log('hit', event.hitEntity.typeId, event.hadEffect),
        onMineBlock: event => log('mine', event.itemStack.typeId, event.minedBlockPermutation.type.id),
        onConsume: event => log('consume', event.itemStack.typeId)",
    );
    assert_eq!(game.console(), ["place minecraft:air 7"]);
    let cow = game.spawn("cow");
    game.perform(UseItem::new(alex));
    game.perform(InteractWithBlock::new(alex, at(0)));
    game.perform(Attack::new(alex, cow));
    game.perform(Attack::new(alex, cow));
    game.tick(1);
    let heard = [
        "interact Alex Up minecraft:overworld",
        "hit minecraft:cow true",
        "hit minecraft:cow false",
        "use Alex 5",
        "use on Alex demo:lamp",
    ];
    assert_eq!(game.console(), heard);
    game.perform(BreakBlock::new(alex, at(0)));
    game.perform(EndUse::completed(alex));
    game.tick(1);
    let heard = [
        "player break demo:lamp",
        "break minecraft:air",
        "consume demo:wand",
        "mine demo:wand demo:lamp",
    ];
    assert_eq!(game.console(), heard);
}

#[test]
fn a_block_ticks_for_as_long_as_it_stands() {
    let (mut game, _) = with_hooks(
        "onTick({ block }) { log(system.currentTick); if (system.currentTick === 20) block.setType('air') }",
        "",
    );
    game.tick(45);
    assert_eq!(game.console(), ["10", "20"]);
}

#[test]
fn get_component_gives_the_parameters() {
    let logged = with_hooks("", "").0.run(
        "const lamp = overworld.getBlock(at(0, 70, 0)), wand = new mc.ItemStack('demo:wand');
        const [glow, magic] = [lamp.getComponent('demo:glow'), wand.getComponent('demo:magic')];
        log(glow.typeId, glow.customComponentParameters.params.level, glow.block.y, glow.isValid);
        log(magic instanceof mc.ItemCustomComponentInstance, magic.customComponentParameters.params.cost, magic.isValid);
        log(wand.hasComponent('demo:magic'), wand.hasComponent('demo:glow'), lamp.above().getComponent('demo:glow'));
        log(wand.getComponents().map(it => it.typeId).includes('demo:magic'));
        lamp.setType('air'); log(glow.isValid);",
    );
    assert_eq!(
        logged,
        ["demo:glow 7 70 true", "true 5 true", "true false undefined", "true", "false"]
    );
}
