//! Item stacks, their components, and what holds them.

use beforehand::actions::Hurt;
use beforehand::host::{DamageCause, Players};
use beforehand::{ErrorKind, Pack};

use crate::support::{Game, pack};

/// `bag` is Alex's inventory, and `worn` their equipment.
const PROPS: &str = "
    const item = (id, amount) => new mc.ItemStack(id, amount);
    const label = stack => stack ? `${stack.amount}×${stack.typeId.slice(10)}` : '-';
    const bag = alex.getComponent('inventory').container, worn = alex.getComponent('equippable');";

fn run(script: &str) -> Vec<String> {
    Game::with_alex().run(&format!("{PROPS} {script}"))
}

#[test]
fn the_main_hand_is_the_selected_slot() {
    let lines = run("alex.selectedSlotIndex = 3;
         worn.setEquipment('Mainhand', item('stick', 2)); bag.setItem(4, item('bone'));
         log(label(bag.getItem(3)), bag.size, alex.getComponent('ender_inventory').container.size);
         alex.selectedSlotIndex = 4;
         worn.getEquipmentSlot('Mainhand').amount = 9;
         log(label(worn.getEquipment('Mainhand')), label(bag.getItem(4)));");
    assert_eq!(lines, ["2×stick 36 27", "9×bone 9×bone"]);
}

#[test]
fn armour_goes_only_where_it_fits_and_protects() {
    let lines = run("const put = (slot, id) => worn.setEquipment(slot, item(id));
         log(put('Head', 'stick'), put('Feet', 'iron_helmet'), put('Body', 'stick'), put('Offhand', 'shield'));
         log(put('Chest', 'diamond_chestplate'), worn.totalArmor, worn.totalToughness);
         alex.applyDamage(5, { cause: 'entityAttack' });
         log(alex.getComponent('health').currentValue, spawn('zombie').getComponent('equippable'));");
    assert_eq!(lines, ["false false false true", "true 8 2", "16.200000762939453 undefined"]);
}

#[test]
fn each_changed_slot_of_a_player_raises_an_event() {
    let lines = run("world.afterEvents.playerInventoryItemChange.subscribe(e =>
             log(e.player.name, e.inventoryType, e.slot, label(e.beforeItemStack), label(e.itemStack)));
         bag.setItem(20, item('coal', 60)); bag.setItem(20, item('coal', 60));
         alex.addItem(item('coal', 6));
         worn.setEquipment('Mainhand');
         spawn('chest_minecart').addItem(item('coal'));");
    let expected = [
        "Alex Inventory 20 - 60×coal",
        "Alex Inventory 20 60×coal 64×coal",
        "Alex Hotbar 0 - 2×coal",
        "Alex Hotbar 0 2×coal -",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn transfers_lose_and_make_nothing() {
    let lines = run("const hopper = spawn('hopper_minecart').getComponent('inventory').container;
         for (let slot = 0; slot < 5; slot++) hopper.setItem(slot, item('egg', 15));
         bag.setItem(0, item('egg', 12));
         log(label(bag.transferItem(0, hopper)), label(bag.getItem(0)), hopper.weight);
         bag.moveItem(0, 0, bag); bag.moveItem(1, 0, bag); bag.swapItems(0, 8, bag); bag.transferItem(8, bag);
         log(label(bag.getItem(0)), bag.emptySlotsCount);
         log(fails(() => spawn('pig').addItem(item('egg'))).split(':')[0]);");
    assert_eq!(lines, ["7×egg 7×egg 320", "7×egg 35", "InvalidEntityComponentError"]);
}

#[test]
fn containers_and_slots_go_with_their_entity() {
    let lines = run("const cart = spawn('chest_minecart'), held = cart.getComponent('inventory');
         const { container } = held, slot = container.getSlot(0);
         log(held.containerType, held.inventorySize, held.canBeSiphonedFrom);
         cart.remove();
         log(held.isValid, container.isValid, slot.isValid, fails(() => container.addItem(item('egg'))));
         log(fails(() => slot.setItem(item('egg'))).split(':')[0]);");
    let dead = "false false false Error: Failed to call function 'addItem'.";
    assert_eq!(lines, ["minecart_chest 27 true", dead, "InvalidContainerSlotError"]);
}

/// Alex holds a sword, whose `hits` a listener counts twice before running `then`.
fn counting_hits(then: &str) -> (Game, Vec<String>) {
    let mut game = Game::with_alex();
    game.start(&format!(
        "{PROPS} bag.setItem(0, item('iron_sword'));
         const hits = () => worn.getEquipment('Mainhand').getDynamicProperty('hits');
         world.beforeEvents.entityHurt.subscribe(event => {{
             for (const _ of [1, 2]) bag.getSlot(0).setDynamicProperty('hits', (hits() ?? 0) + 1);
             log(hits()); {then}
         }});"
    ));
    let alex = game.world.online()[0];
    game.perform(Hurt::new(alex, 1.0, DamageCause::Magic));
    assert!(game.errors().iter().all(|error| error.kind() == ErrorKind::Hang));
    let seen = game.console();
    (game, seen)
}

fn stored_properties(game: &Game) -> usize {
    use beforehand::host::{ContainerId, Inventories};
    let sword = game.world.stack(ContainerId::Entity(game.world.online()[0]), 0).unwrap();
    sword.details().properties.len()
}

#[test]
fn a_listeners_writes_to_a_slot_are_read_at_once_and_survive_a_cancel() {
    let (game, seen) = counting_hits("event.cancel = true;");
    assert_eq!((seen, stored_properties(&game)), (vec!["2".to_owned()], 1));
}

#[test]
fn a_listeners_writes_to_a_slot_do_not_survive_a_trip() {
    let (game, seen) = counting_hits("for (;;);");
    assert_eq!((seen, stored_properties(&game)), (vec!["2".to_owned()], 0));
}

#[test]
fn each_pack_sees_its_own_properties_of_an_item() {
    let mut game = Game::with_alex();
    game.run(&format!(
        "{PROPS} const bow = item('bow'); bow.setDynamicProperty('a', 1); bag.addItem(bow);"
    ));
    let reader = "system.run(() => { const slot = world.getAllPlayers()[0].getComponent('inventory').container.getSlot(0);
        slot.setDynamicProperty('b', 2); console.log(`${slot.getDynamicPropertyIds()} ${slot.getDynamicProperty('a')}`); });";
    game.load([pack("other", reader)]).unwrap();
    assert_eq!(game.console(), ["b undefined"]);
    assert_eq!(stored_properties(&game), 2);
}

#[test]
fn lore_and_block_lists_read_back() {
    let lines = run("const pick = item('iron_pickaxe');
         pick.setLore(['plain', { translate: 'lore.old' }]); pick.setCanDestroy(['minecraft:stone', 'dirt']);
         log(pick.getLore(), JSON.stringify(pick.getRawLore()), pick.getCanDestroy(), pick.getCanPlaceOn().length);
         log(fails(() => pick.setCanPlaceOn(['cheese'])), fails(() => pick.setLore([1])).split(':')[0]);
         log(pick.hasTag('is_pickaxe'), pick.type === mc.ItemTypes.get('iron_pickaxe'), item('oak_log').localizationKey);");
    let expected = [
        r#"plain,lore.old [{"text":"plain"},{"translate":"lore.old"}] stone,dirt 0"#,
        "Error: Function setCanPlaceOn failed. Invalid block identifier provided. TypeError",
        "true true tile.log.oak.name",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn enchantments_are_added_together_or_not_at_all() {
    let lines = run("const magic = item('iron_sword').getComponent('enchantable');
         const of = (id, level) => ({ type: mc.EnchantmentTypes.get(id), level });
         log(fails(() => magic.addEnchantments([of('sharpness', 1), of('smite', 1)])).split(':')[0], magic.getEnchantments().length);
         log(magic.canAddEnchantment(of('looting', 3)), magic.canAddEnchantment(of('lure', 1)), magic.slots);");
    assert_eq!(lines, ["EnchantmentLevelOutOfBoundsError 0", "true false Sword"]);
}

#[test]
fn potions_food_and_cooldowns() {
    let lines = run("const splash = mc.Potions.resolve('minecraft:long_swiftness', 'ThrownSplash');
         const { potionEffectType, potionDeliveryType } = splash.clone().getComponent('potion');
         log(splash.typeId, JSON.stringify(potionEffectType), potionDeliveryType.id);
         log(fails(() => mc.Potions.resolve('swiftness', 'Consume')).split(':')[0]);
         log(item('apple').getComponents().map(own => own.typeId), item('bread').hasComponent('food'));
         log(item('apple').getComponent('compostable').compostingChance, item('stone').getComponent('compostable'));
         const wait = item('ender_pearl').getComponent('cooldown');
         wait.startCooldown(alex); await system.waitTicks(3);
         log(wait.isCooldownCategory('ender_pearl'), wait.getCooldownTicksRemaining(alex));");
    let expected = [
        r#"minecraft:splash_potion {"id":"minecraft:long_swiftness","durationTicks":9600} ThrownSplash"#,
        "InvalidPotionEffectTypeError",
        "minecraft:compostable,minecraft:food false",
        "65 undefined",
        "true 17",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_book_is_padded_bounded_and_signed() {
    let lines = run("const stack = item('writable_book'), book = stack.getComponent('book');
         book.setPageContent(2, 'c'); book.setPageContent(0, 'a'); book.insertPage(1, { text: 'raw' }); book.removePage(2);
         log(JSON.stringify(book.contents), book.getRawPageContent(1).text);
         log([() => book.setPageContent(4e9, 'x'), () => book.insertPage(0, 'x'.repeat(257))].map(call => fails(call).split(':')[0]));
         book.signBook('Notes', 'Alex');
         log(stack.typeId, book.isSigned, book.title, book.author, book.pageCount);");
    let signed = "minecraft:written_book true Notes Alex 3";
    assert_eq!(lines, [r#"["a",null,"c"] raw"#, "BookError,BookPageContentError", signed]);
}

#[test]
fn a_packs_files_give_items_and_entities_their_components() {
    let pie = r#"{ "minecraft:item": { "description": { "identifier": "farm:pie" }, "components": {
        "minecraft:food": { "nutrition": 7, "using_converts_to": "bowl" }, "farm:warm": { "heat": 3 },
        "minecraft:cooldown": { "category": "pie", "duration": 1.5 } } } }"#;
    let entity = |id: &str, components: &str| {
        format!(
            r#"{{ "minecraft:entity": {{ "description": {{ "identifier": "{id}", "is_summonable": true }}, "components": {components} }} }}"#
        )
    };
    let cart = entity(
        "farm:cart",
        r#"{ "minecraft:inventory": { "inventory_size": 12, "private": true } }"#,
    );
    let player = entity("minecraft:player", r#"{ "minecraft:health": { "value": 20 } }"#);
    let files = [
        ("items/pie.json", pie),
        ("entities/cart.json", &cart),
        ("entities/player.json", &player),
        ("scripts/main.js", ""),
    ];
    let mut game = Game::with_alex();
    game.load([Pack::from_files("farm", files).unwrap()]).unwrap();
    let lines = game.run(&format!(
        "{PROPS} const pie = item('farm:pie'), cart = spawn('farm:cart').getComponent('inventory');
         log(pie.getComponent('food').usingConvertsTo, pie.getComponent('cooldown').cooldownTicks);
         log(pie.getComponent('farm:warm').customComponentParameters.params.heat, pie.hasComponent('farm:cold'));
         log(cart.container.size, cart.private, bag.size);"
    ));
    assert_eq!(lines, ["minecraft:bowl 30", "3 false", "12 true 36"]);
}
