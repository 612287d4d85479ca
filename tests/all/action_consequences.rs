//! What follows from an action: melee, wear, drops, health effects, totems, joining and dying.

use beforehand::actions::*;
use beforehand::host::catalog::{EffectType, EnchantmentType};
use beforehand::host::*;
use beforehand::pipeline::Status;

use crate::action_scene::{GAP, STONE, Scene, at, block, stack};

fn enchanted(id: &str, kind: EnchantmentType, level: u8) -> ItemStack {
    let mut stack = stack(id, 1);
    stack.details_mut().enchantments.push((kind, level));
    stack
}

fn affect(scene: &mut Scene, target: EntityId, kind: EffectType, amplifier: u8, duration: u32) {
    let effect = Effect { kind, amplifier, duration, show_particles: true };
    scene.game.perform(AddEffect { target, effect });
}

#[test]
fn melee_damage_is_what_the_game_deals() {
    let sharp = enchanted("diamond_sword", EnchantmentType::SHARPNESS, 5);
    let sword = stack("diamond_sword", 1);
    for (weapon, is_critical, damage) in [
        (stack("stick", 1), false, 1.0),
        (sword.clone(), false, 8.0),
        (sword, true, 12.0),
        (sharp, false, 14.0),
    ] {
        let mut scene = Scene::new("");
        scene.hold(weapon);
        let mut attack = Attack::new(scene.alex, scene.bo);
        attack.is_critical = is_critical;
        scene.game.perform(attack);
        assert_eq!(scene.game.health(scene.bo), 20.0 - damage);
    }
}

#[test]
fn a_blow_wears_and_pushes_unless_its_hurt_is_cancelled() {
    for (listener, wear, push, events) in [
        ("e.damage = 0", 2, Vec3::new(0.4, 0.4, 0.0), &["before", "hit", "hurt"][..]),
        ("e.cancel = true", 0, Vec3::default(), &["before", "hit"]),
    ] {
        let mut scene = Scene::new(&format!(
            "world.beforeEvents.entityHurt.subscribe((e) => {{ log('before'); {listener} }});
            world.afterEvents.entityHurt.subscribe(() => log('hurt'));
            world.afterEvents.entityHitEntity.subscribe(() => log('hit'));"
        ));
        scene.act(|scene| Attack::new(scene.alex, scene.cow));
        assert_eq!(scene.held().unwrap().details().damage, wear);
        assert_eq!(scene.game.world.velocity(scene.cow), push);
        assert_eq!(scene.heard(), events);
    }
}

#[test]
fn a_worn_out_tool_breaks_and_unbreaking_spares_some_wear() {
    let mut scene = Scene::new("");
    let mut last_legs = stack("diamond_sword", 1);
    last_legs.details_mut().damage = 1561;
    scene.hold(last_legs);
    scene.act(|scene| Wear::new(scene.alex, scene.cow));
    assert_eq!(scene.held(), None);

    scene.hold(enchanted("diamond_sword", EnchantmentType::UNBREAKING, 3));
    (0..400).for_each(|_| _ = scene.act(|scene| Wear::new(scene.alex, scene.cow)));
    assert!((70..130).contains(&scene.held().unwrap().details().damage));
}

#[test]
fn silk_touch_keeps_the_block_and_a_chest_spills() {
    let mut scene = Scene::new("");
    scene.hold(enchanted("diamond_pickaxe", EnchantmentType::SILK_TOUCH, 1));
    scene.game.world.set_block(GAP, block("chest").into());
    scene.game.world.set_stack(ContainerId::Block(GAP), 5, Some(stack("egg", 2)));
    [STONE, GAP].into_iter().for_each(|at| _ = scene.act(|scene| BreakBlock::new(scene.alex, at)));
    assert_eq!(scene.dropped(), ["minecraft:stone", "minecraft:chest", "minecraft:egg"]);
}

#[test]
fn a_veto_skips_the_roll_for_drops() {
    for (script, has_drawn) in [("", true), ("guard('playerBreakBlock', () => veto('no'))", false)]
    {
        let mut scene = Scene::new(script);
        scene.hold(enchanted("diamond_pickaxe", EnchantmentType::FORTUNE, 3));
        scene.game.world.set_block(GAP, block("diamond_ore").into());
        scene.act(|scene| BreakBlock::new(scene.alex, GAP));
        assert_eq!(*scene.game.world.random().unwrap() != Random::new(0), has_drawn);
    }
}

#[test]
fn an_explosion_drops_a_share_of_its_blocks_the_same_each_run() {
    let drops = || {
        let mut scene = Scene::new("");
        let cube = (0..125).map(|n| at(40 + n % 5, 64 + n / 25, n / 5 % 5));
        cube.for_each(|at| scene.game.world.set_block(at, block("dirt").into()));
        scene.game.perform(Explosion::new(STONE.dimension, at(42, 66, 2).pos.center(), 4.0));
        scene.dropped().len()
    };
    assert!((15..45).contains(&drops()), "{}", drops());
    assert_eq!(drops(), drops());
}

#[test]
fn placing_uses_up_the_block_and_needs_room() {
    let mut scene = Scene::new("");
    scene.hold(stack("glass", 2));
    let mut place = || scene.act(|scene| PlaceBlock::new(scene.alex, GAP, block("glass"))).status();
    assert_eq!([place(), place()], [Status::Committed, Status::NoEffect]);
    assert_eq!(scene.held(), Some(stack("glass", 1)));
}

#[test]
fn what_does_not_fit_stays_on_the_ground() {
    let mut scene = Scene::new("");
    let inventory = ContainerId::Entity(scene.alex);
    (0..36).for_each(|slot| scene.game.world.set_stack(inventory, slot, Some(stack("apple", 64))));
    scene.hold(stack("apple", 63));
    let mut reach = || scene.act(|scene| PickUpItem::new(scene.alex, scene.apples)).status();
    assert_eq!([reach(), reach()], [Status::Committed, Status::NoEffect]);
    assert_eq!(
        scene.game.world.stack(ContainerId::Dropped(scene.apples), 0),
        Some(stack("apple", 2))
    );
}

#[test]
fn health_effects_act_through_heal_and_hurt() {
    const LISTENERS: &str = "
        world.beforeEvents.entityHeal.subscribe((e) => log(system.currentTick, e.healSource.cause, e.healing));
        world.beforeEvents.entityHurt.subscribe((e) => log(system.currentTick, e.damageSource.cause, e.damage));";
    for (mob, kind, amplifier, duration, expected) in [
        ("cow", EffectType::INSTANT_HEALTH, 1, 1, &["0 Heal 8"][..]),
        ("cow", EffectType::INSTANT_DAMAGE, 0, 1, &["0 magic 6"]),
        ("zombie", EffectType::INSTANT_DAMAGE, 0, 1, &["0 Heal 4"]),
        ("cow", EffectType::REGENERATION, 1, 60, &["10 Regeneration 1", "35 Regeneration 1"]),
        ("cow", EffectType::WITHER, 0, 100, &["20 wither 1", "60 wither 1"]),
        ("cow", EffectType::POISON, 0, 100, &["25 magic 1"]),
        ("zombie", EffectType::POISON, 0, 100, &[]),
    ] {
        let mut scene = Scene::new(LISTENERS);
        let target = scene.game.spawn(mob);
        scene.set_health(target, 2.0);
        affect(&mut scene, target, kind, amplifier, duration);
        scene.game.tick(100);
        assert_eq!(scene.heard(), expected, "{kind:?} on a {mob}");
    }
}

#[test]
fn a_totem_is_used_up_and_saves_unless_a_script_interferes() {
    for (script, health, events) in [
        ("", 1.0, &[][..]),
        ("guard('entityHeal', () => ({ healing: add(4) }))", 5.0, &[]),
        ("guard('entityHeal', () => veto('no'))", 0.0, &["died"]),
        ("world.beforeEvents.entityHurt.subscribe((e) => { e.damage = 99 })", 0.0, &["died"]),
    ] {
        let mut scene = Scene::new(&format!(
            "world.afterEvents.entityDie.subscribe(() => log('died')); {script}"
        ));
        scene.hold(stack("totem_of_undying", 1));
        scene.act(|scene| Hurt::new(scene.alex, 50.0, DamageCause::Fall));
        assert_eq!((scene.game.health(scene.alex), scene.held()), (health, None), "{script}");
        assert_eq!(scene.game.world.active(scene.alex).len(), if health > 0.0 { 3 } else { 0 });
        assert_eq!(scene.heard(), events);
    }
}

#[test]
fn a_player_joins_dies_and_comes_back() {
    let mut scene = Scene::new(
        "world.afterEvents.playerJoin.subscribe((e) => log('join', e.playerName, world.getEntity(e.playerId).name));
        world.afterEvents.playerSpawn.subscribe((e) => log('spawn', e.player.name, e.initialSpawn));",
    );
    scene.game.world.set_block(at(0, 70, 0), block("stone").into());
    scene.act(|scene| Join::new(scene.alex));
    assert_eq!(scene.act(|scene| Respawn::new(scene.alex)).status(), Status::NoEffect);
    scene.act(|scene| Hurt::new(scene.alex, 20.0, DamageCause::Fall));
    assert_eq!((scene.held(), scene.dropped()), (None, vec!["minecraft:diamond_pickaxe".into()]));
    scene.act(|scene| Respawn::new(scene.alex));
    assert_eq!(scene.game.health(scene.alex), 20.0);
    assert_eq!(scene.game.world.entity(scene.alex).unwrap().location, Vec3::new(0.5, 71.0, 0.5));
    assert_eq!(scene.heard(), ["join Alex Alex", "spawn Alex true", "spawn Alex false"]);
}

#[test]
fn keep_inventory_keeps_it() {
    let mut scene = Scene::new("system.run(() => { world.gameRules.keepInventory = true })");
    scene.act(|scene| Hurt::new(scene.alex, 20.0, DamageCause::Fall));
    assert_eq!(scene.held(), Some(stack("diamond_pickaxe", 1)));
}

#[test]
fn food_is_eaten_only_if_held_to_the_end() {
    let mut scene = Scene::new(
        "for (const name of ['itemStartUse', 'itemCompleteUse', 'itemReleaseUse', 'itemStopUse'])
            world.afterEvents[name].subscribe((e) => log(name, e.source.name, e.itemStack.amount, e.useDuration));",
    );
    scene.hold(stack("apple", 2));
    scene.game.world.set_attribute(scene.alex, Attribute::Hunger, 10.0);
    scene.act(|scene| UseItem::new(scene.alex));
    scene.act(|scene| EndUse::after(scene.alex, 10));
    assert_eq!(
        scene.heard(),
        ["itemStartUse Alex 2 32", "itemReleaseUse Alex 2 22", "itemStopUse Alex 2 22"]
    );
    scene.act(|scene| EndUse::completed(scene.alex));
    assert_eq!(scene.heard(), ["itemCompleteUse Alex 2 0", "itemStopUse Alex 2 0"]);
    assert_eq!(scene.held(), Some(stack("apple", 1)));
    assert_eq!(scene.game.world.attribute(scene.alex, Attribute::Hunger).unwrap().current, 14.0);
}

#[test]
fn striking_a_block_swings_the_arm() {
    let mut scene = Scene::new(
        "world.afterEvents.entityHitBlock.subscribe((e) =>
            log(e.damagingEntity.name, e.hitBlock.x, e.blockFace, e.hitBlockPermutation.type.id));
        world.afterEvents.playerSwingStart.subscribe((e) => log(e.player.name, e.swingSource, e.heldItemStack?.amount));",
    );
    scene.act(|scene| HitBlock::new(scene.alex, STONE));
    scene.act(|scene| Swing::new(scene.bo, SwingSource::None));
    assert_eq!(scene.heard(), ["Alex 2 Up minecraft:stone", "Alex Mine 1", "Bo None undefined"]);
}

#[test]
fn an_item_cannot_be_used_while_it_cools_down() {
    let mut scene = Scene::new("");
    scene.hold(stack("ender_pearl", 2));
    for (wait, status) in [(0, Status::Committed), (19, Status::NoEffect), (1, Status::Committed)] {
        scene.game.tick(wait);
        assert_eq!(scene.act(|scene| UseItem::new(scene.alex)).status(), status);
    }
}

#[test]
fn a_stew_leaves_its_bowl() {
    let mut scene = Scene::new("");
    scene.hold(stack("mushroom_stew", 1));
    scene.act(|scene| EndUse::completed(scene.alex));
    assert_eq!(scene.held(), Some(stack("bowl", 1)));
}

#[test]
fn a_dropped_item_leaves_the_hand_as_far_as_guards_let_it() {
    let mut scene = Scene::new(
        "guard('entityItemDrop', (e) => (e.itemStack.typeId === 'minecraft:egg' ? veto() : { amount: add(-1) }));
         world.afterEvents.entityItemDrop.subscribe(
           (e) => log(e.entity.name, e.items.map((item) => item.getComponent('item').itemStack.amount)),
           { itemFilter: { includeTypes: ['dirt'] } });",
    );
    let mut locked = stack("dirt", 5);
    locked.details_mut().lock_mode = ItemLockMode::Inventory;
    for (held, amount, status, left, heard) in [
        (stack("dirt", 5), 3, Status::Committed, 3, &["Alex 2"][..]),
        (stack("sand", 5), 64, Status::Committed, 1, &[]),
        (stack("dirt", 5), 1, Status::NoEffect, 5, &[]),
        (stack("egg", 5), 3, Status::Vetoed, 5, &[]),
        (locked, 3, Status::Vetoed, 5, &[]),
    ] {
        scene.hold(held);
        assert_eq!(scene.act(|scene| DropItem::new(scene.alex, amount)).status(), status);
        assert_eq!(scene.held().unwrap().amount, left);
        assert_eq!(scene.heard(), heard);
    }
    assert_eq!(scene.dropped(), ["minecraft:dirt", "minecraft:sand"]);
}
