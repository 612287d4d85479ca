//! Game rules and permissions, which answer before any script.

use beforehand::actions::*;
use beforehand::host::*;
use beforehand::pipeline::{Outcome, Status};

use crate::action_scene::{GAP, STONE, Scene, block};

type Act = fn(&mut Scene) -> Outcome;

const LISTENERS: &str = "for (const name in world.beforeEvents) \
    world.beforeEvents[name].subscribe(() => log(name));";

fn hurt(scene: &mut Scene, cause: DamageCause) -> Outcome {
    scene.act(|scene| Hurt::new(scene.alex, 1.0, cause))
}

fn blast(scene: &mut Scene, source: &str) -> Outcome {
    let mut explosion = Explosion::new(STONE.dimension, STONE.pos.center(), 4.0);
    explosion.source = Some(scene.game.spawn(source));
    scene.game.perform(explosion)
}

#[test]
fn a_rule_that_is_off_vetoes_before_scripts() {
    let rows: [(GameRule, Act); 9] = [
        (GameRule::FallDamage, |scene| hurt(scene, DamageCause::Fall)),
        (GameRule::FireDamage, |scene| hurt(scene, DamageCause::Lava)),
        (GameRule::DrowningDamage, |scene| hurt(scene, DamageCause::Drowning)),
        (GameRule::FreezeDamage, |scene| hurt(scene, DamageCause::Freezing)),
        (GameRule::Pvp, |scene| scene.act(|scene| Attack::new(scene.alex, scene.bo))),
        (GameRule::Pvp, |scene| {
            let arrow = DamageSource { attacker: Some(scene.bo), ..DamageCause::Projectile.into() };
            scene.act(|scene| Hurt::new(scene.alex, 1.0, arrow))
        }),
        (GameRule::TntExplodes, |scene| blast(scene, "tnt")),
        (GameRule::NaturalRegeneration, |scene| {
            scene.act(|scene| Heal::new(scene.cow, 1.0, HealCause::SelfHeal))
        }),
        (GameRule::MobGriefing, |scene| {
            let villager = scene.game.spawn("villager");
            scene.act(|scene| PickUpItem::new(villager, scene.apples))
        }),
    ];
    for (rule, act) in rows {
        assert_eq!(act(&mut Scene::new("")).status(), Status::Committed, "{rule:?}");
        let mut scene = Scene::new(LISTENERS);
        scene.turn_off(rule);
        let expected = format!("vetoed by game rules: {} is off", rule.spelling());
        assert_eq!(act(&mut scene).to_string(), expected);
        assert_eq!(scene.heard(), [""; 0]);
    }
}

#[test]
fn pvp_leaves_fights_with_mobs_alone() {
    let mut scene = Scene::new("");
    scene.turn_off(GameRule::Pvp);
    scene.act(|scene| Attack::new(scene.bo, scene.cow));
    scene.act(|scene| Attack::new(scene.cow, scene.bo));
    assert_eq!([scene.cow, scene.bo].map(|id| scene.game.health(id)), [3.0, 19.0]);
}

#[test]
fn without_griefing_a_mobs_blast_hurts_but_breaks_nothing() {
    let mut scene = Scene::new("");
    scene.turn_off(GameRule::MobGriefing);
    scene.game.world.set_block(GAP, block("glass").into());
    let mut creeper = Explosion::new(STONE.dimension, Vec3::new(1.5, 65.5, 0.5), 3.0);
    creeper.source = Some(scene.game.spawn("creeper"));
    scene.game.perform(creeper);
    assert_eq!(
        (scene.block_id(GAP).as_str(), scene.game.health(scene.cow)),
        ("minecraft:glass", 0.0)
    );
    blast(&mut scene, "tnt");
    assert_eq!(scene.block_id(STONE), "minecraft:air");
}

#[test]
fn without_tile_drops_blocks_leave_nothing() {
    let mut scene = Scene::new("");
    scene.turn_off(GameRule::DoTileDrops);
    scene.act(|scene| BreakBlock::new(scene.alex, STONE));
    assert_eq!((scene.block_id(STONE).as_str(), scene.dropped().len()), ("minecraft:air", 0));
}

#[test]
fn game_mode_and_permission_decide_what_a_player_may_do() {
    let acts: [Act; 8] = [
        |scene| scene.act(|scene| UseItem::new(scene.alex)),
        |scene| scene.act(|scene| PickUpItem::new(scene.alex, scene.apples)),
        |scene| scene.act(|scene| InteractWithBlock::new(scene.alex, STONE)),
        |scene| scene.act(|scene| InteractWithEntity::new(scene.alex, scene.cow)),
        |scene| scene.act(|scene| Attack::new(scene.alex, scene.bo)),
        |scene| scene.act(|scene| BreakBlock::new(scene.alex, STONE)),
        |scene| scene.act(|scene| PlaceBlock::new(scene.alex, GAP, block("glass"))),
        |scene| hurt(scene, DamageCause::Fall),
    ];
    for (update, expected) in [
        (PlayerUpdate::GameMode(GameMode::Survival), "++++++++"),
        (PlayerUpdate::GameMode(GameMode::Creative), "+++++++-"),
        (PlayerUpdate::GameMode(GameMode::Adventure), "+++++--+"),
        (PlayerUpdate::GameMode(GameMode::Spectator), "--------"),
        (PlayerUpdate::Permission(PlayerPermission::Visitor), "++-----+"),
    ] {
        let mut scene = Scene::new("");
        scene.game.world.update(scene.alex, update);
        let mark = |act: &Act| match act(&mut scene).status() {
            Status::Committed => '+',
            Status::Vetoed => '-',
            Status::NoEffect => '?',
        };
        assert_eq!(acts.iter().map(mark).collect::<String>(), expected, "{update:?}");
    }
}

#[test]
fn game_rules_answer_before_permissions_and_a_kill_passes_both() {
    let mut scene = Scene::new("");
    scene.game.world.update(scene.alex, PlayerUpdate::GameMode(GameMode::Creative));
    scene.turn_off(GameRule::FallDamage);
    assert!(hurt(&mut scene, DamageCause::Fall).to_string().starts_with("vetoed by game rules"));
    assert_eq!(hurt(&mut scene, DamageCause::SelfDestruct).status(), Status::Committed);
}

#[test]
fn in_adventure_mode_the_held_item_says_what_may_be_broken_or_built_on() {
    let mut scene = Scene::new("");
    scene.game.world.update(scene.alex, PlayerUpdate::GameMode(GameMode::Adventure));
    let mut permit = scene.held().unwrap();
    permit.details_mut().can_place_on.push("minecraft:stone".into());
    permit.details_mut().can_destroy.push("minecraft:glass".into());
    scene.hold(permit);
    let outcomes = [
        scene
            .act(|scene| PlaceBlock::new(scene.alex, GAP, block("glass")).against(Direction::East)),
        scene.act(|scene| PlaceBlock::new(scene.alex, GAP, block("glass"))),
        scene.act(|scene| BreakBlock::new(scene.alex, STONE)),
        scene.act(|scene| BreakBlock::new(scene.alex, GAP)),
    ];
    assert_eq!(outcomes.map(|outcome| outcome.veto().is_some()), [true, false, true, false]);
}
