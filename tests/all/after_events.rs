//! After-events as any host publishes them: every field can be read, and every option applies.

use beforehand::host::catalog::Permutation;
use beforehand::host::*;

use crate::action_scene::{GAP, STONE, Scene, block, stack};

/// Publishes the event that `make` gives to a listener with `options`, which prints `fields`.
fn hear(make: fn(&Scene) -> Event, name: &'static str, fields: &str, options: &str) -> Vec<String> {
    let owner = if name == "scriptEventReceive" { "system" } else { "world" };
    let mut scene = Scene::new(&format!(
        "{owner}.afterEvents.{name}.subscribe((e) => log({fields}), {options});"
    ));
    scene.game.world.set_block(GAP, block("piston").into());
    let event = Event { name, ..make(&scene) };
    scene.game.bridge.publish(event);
    scene.heard()
}

/// Checks the fields of each event in `names`, and pairs of options that admit and refuse it.
#[track_caller]
fn check(
    names: &[&'static str],
    make: fn(&Scene) -> Event,
    (fields, expected): (&str, &str),
    filters: &[(&str, &str)],
) {
    for name in names {
        assert_eq!(hear(make, name, fields, ""), [expected], "{name}");
        for (admits, refuses) in filters {
            assert_eq!(hear(make, name, fields, admits), [expected], "{name} {admits}");
            assert_eq!(hear(make, name, fields, refuses), [""; 0], "{name} {refuses}");
        }
    }
}

fn event() -> Event {
    Event::new("")
}

fn stone() -> Permutation {
    block("stone").into()
}

const BY_COW: &[(&str, &str)] =
    &[("{ entityTypes: ['minecraft:cow'] }", "{ entityTypes: ['minecraft:player'] }")];

#[test]
fn players_coming_and_going() {
    check(
        &["playerJoin", "playerLeave"],
        |_| event().with("playerId", "-7").with("playerName", "Cy"),
        ("e.playerId, e.playerName", "-7 Cy"),
        &[],
    );
    check(
        &["playerSpawn"],
        |scene| event().with("player", scene.bo).with("initialSpawn", true),
        ("e.player.name, e.initialSpawn", "Bo true"),
        &[],
    );
    check(
        &["playerDimensionChange"],
        |scene| {
            let from = event().with("player", scene.bo).with("fromDimension", DimensionId::NETHER);
            let to = from.with("fromLocation", Vec3::new(1.0, 2.0, 3.0));
            to.with("toDimension", DimensionId::THE_END).with("toLocation", Vec3::default())
        },
        (
            "e.player.name, e.fromDimension.id, e.fromLocation.z, e.toDimension.id, e.toLocation.z",
            "Bo minecraft:nether 3 minecraft:the_end 0",
        ),
        &[],
    );
}

#[test]
fn entities_living_and_fighting() {
    check(
        &["entitySpawn"],
        |scene| event().with("entity", scene.cow).with("cause", "Born"),
        ("e.entity.typeId, e.cause", "minecraft:cow Born"),
        &[],
    );
    check(
        &["entityDie"],
        |scene| {
            let source = DamageSource { attacker: Some(scene.bo), ..DamageCause::Magic.into() };
            event().with("deadEntity", scene.cow).with("damageSource", source)
        },
        ("e.deadEntity.typeId, e.damageSource.damagingEntity.name", "minecraft:cow Bo"),
        BY_COW,
    );
    check(
        &["entityHitEntity"],
        |scene| event().with("damagingEntity", scene.cow).with("hitEntity", scene.bo),
        ("e.damagingEntity.typeId, e.hitEntity.name", "minecraft:cow Bo"),
        BY_COW,
    );
    check(
        &["entityHitBlock"],
        |scene| {
            let hit = event().with("damagingEntity", scene.cow).with("hitBlock", STONE);
            hit.with("blockFace", Direction::East).with("hitBlockPermutation", stone())
        },
        ("e.hitBlock.y, e.blockFace, e.hitBlockPermutation.type.id", "64 East minecraft:stone"),
        BY_COW,
    );
}

#[test]
fn items_in_use() {
    check(
        &["itemStartUse", "itemStopUse", "itemCompleteUse", "itemReleaseUse"],
        |scene| {
            event()
                .with("source", scene.bo)
                .with("itemStack", stack("bow", 1))
                .with("useDuration", 9)
        },
        ("e.source.name, e.itemStack.typeId, e.useDuration", "Bo minecraft:bow 9"),
        &[],
    );
    check(
        &["playerSwingStart"],
        |scene| event().with("player", scene.bo).with("swingSource", SwingSource::Attack),
        ("e.player.name, e.swingSource, e.heldItemStack", "Bo Attack undefined"),
        &[
            ("{ swingSource: 'Attack' }", "{ swingSource: 'Mine' }"),
            ("{ heldItemOption: 'NoItem' }", "{ heldItemOption: 'AnyItem' }"),
        ],
    );
}

#[test]
fn slots_changing() {
    check(
        &["playerHotbarSelectedSlotChange"],
        |scene| {
            let slots = event().with("previousSlotSelected", 0).with("newSlotSelected", 4);
            slots.with("player", scene.bo).with("itemStack", stack("egg", 2))
        },
        (
            "e.player.name, e.previousSlotSelected, e.newSlotSelected, e.itemStack.amount",
            "Bo 0 4 2",
        ),
        &[("{ allowedSlots: [4] }", "{ allowedSlots: [0] }")],
    );
    check(
        &["playerInventoryItemChange"],
        |scene| {
            let place =
                event().with("player", scene.bo).with("inventoryType", "Hotbar").with("slot", 3);
            place.with("beforeItemStack", stack("apple", 2)).with("itemStack", stack("apple", 1))
        },
        (
            "e.player.name, e.inventoryType, e.slot, e.beforeItemStack.amount, e.itemStack.amount",
            "Bo Hotbar 3 2 1",
        ),
        &[
            ("{ allowedSlots: [3] }", "{ allowedSlots: [2] }"),
            ("{ inventoryType: 'Hotbar' }", "{ inventoryType: 'Inventory' }"),
            ("{ includeItems: ['minecraft:apple'] }", "{ includeItems: ['minecraft:egg'] }"),
            ("{ excludeItems: ['egg'] }", "{ excludeItems: ['apple'] }"),
            ("{ includeTags: ['minecraft:is_food'] }", "{ includeTags: ['minecraft:is_tool'] }"),
            ("{ excludeTags: ['minecraft:is_tool'] }", "{ excludeTags: ['minecraft:is_food'] }"),
            ("{ ignoreQuantityChange: false }", "{ ignoreQuantityChange: true }"),
        ],
    );
}

#[test]
fn blocks_in_motion() {
    check(
        &["pistonActivate"],
        |_| {
            let place = event().with("block", GAP).with("dimension", GAP.dimension);
            place.with("isExpanding", false).with("piston", Datum::Piston(GAP))
        },
        (
            "e.block.x, e.dimension.id, e.isExpanding, e.piston.block.y, e.piston.state, e.piston.getAttachedBlocks().length",
            "2 minecraft:overworld false 65 Retracted 0",
        ),
        &[],
    );
    check(
        &["playerStartBreakingBlock"],
        |scene| event().with("player", scene.bo).with("blockPermutation", stone()),
        ("e.player.name, e.blockPermutation.type.id", "Bo minecraft:stone"),
        &[
            (
                "{ blockFilter: { includeTypes: ['stone'] } }",
                "{ blockFilter: { excludeTypes: ['stone'] } }",
            ),
            ("{ playerFilter: { name: 'Bo' } }", "{ playerFilter: { name: 'Alex' } }"),
        ],
    );
}

#[test]
fn buttons_containers_and_script_events() {
    check(
        &["playerButtonInput"],
        |scene| {
            event()
                .with("player", scene.bo)
                .with("button", "Jump")
                .with("newButtonState", "Pressed")
        },
        ("e.player.name, e.button, e.newButtonState", "Bo Jump Pressed"),
        &[
            ("{ buttons: ['Jump'] }", "{ buttons: ['Sneak'] }"),
            ("{ state: 'Pressed' }", "{ state: 'Released' }"),
        ],
    );
    check(
        &["entityContainerOpened"],
        |scene| {
            event()
                .with("entity", scene.cow)
                .with("openSource", Record::default().with("entity", scene.bo))
        },
        ("e.entity.typeId, e.openSource.entity.name", "minecraft:cow Bo"),
        &[(
            "{ accessSourceFilter: { entityFilter: { name: 'Bo' } } }",
            "{ accessSourceFilter: { entityFilter: { name: 'Alex' } } }",
        )],
    );
    check(
        &["scriptEventReceive"],
        |scene| {
            let sent = event().with("id", "shop:buy").with("message", "egg");
            sent.with("sourceType", "Entity").with("sourceEntity", scene.bo)
        },
        (
            "e.id, e.message, e.sourceType, e.sourceEntity.name, e.sourceBlock, e.initiator",
            "shop:buy egg Entity Bo undefined undefined",
        ),
        &[("{ namespaces: ['shop'] }", "{ namespaces: ['sho'] }")],
    );
}

#[test]
fn a_misspelt_event_or_field_is_refused_by_name() {
    let mut scene = Scene::new("world.afterEvents.playerEmote.subscribe(() => log('heard'));");
    let emote = || Event::new("playerEmote").with("player", scene.bo);
    let mode = Event::new("playerGameModeChange").with("toGameMode", "creative");
    let refused = [
        (Event::new("playerEmot"), r#"no after-event "playerEmot""#, "playerEmote"),
        (emote().with("personaPieceID", "wave"), r#"no field "personaPieceID""#, "personaPieceId"),
        (emote().with("personaPieceId", 7), r#"takes string for "personaPieceId""#, ""),
        (mode, r#"takes GameMode for "toGameMode", and was given creative"#, ""),
    ];
    for (event, message, hint) in refused {
        let error = scene.game.bridge.try_publish(event.clone()).unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert!(error.hint().unwrap_or_default().contains(hint), "{error:?}");
        scene.game.bridge.publish(event);
        assert_eq!(scene.game.errors()[0].message(), error.message());
    }
    assert_eq!(scene.heard(), [""; 0]);
}

#[test]
fn after_events_that_the_log_had_no_room_for_are_reported() {
    let mut scene = Scene::new("world.afterEvents.playerEmote.subscribe(() => {});");
    for _ in 0..=beforehand::limits::MAX_LOG_ENTRIES {
        scene.game.bridge.publish(Change::Cheats { allowed: true });
    }
    scene.game.tick(2);
    let [error] = &scene.game.errors()[..] else { panic!("one error") };
    assert_eq!(error.kind(), beforehand::ErrorKind::Limit);
}
