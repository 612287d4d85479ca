//! Scripts as guards: order, vetoes, failures and their own effects.

use std::time::Duration;

use beforehand::actions::Hurt;
use beforehand::host::{DamageCause, Owner, World};
use beforehand::pipeline::Status;
use beforehand::{Bridge, ErrorKind, Pack, Watchdog};

use crate::support::{Game, pack};

fn kinds(errors: Vec<beforehand::Error>) -> Vec<(ErrorKind, Option<u32>)> {
    errors
        .iter()
        .map(|error| (error.kind(), error.location().map(|location| location.line)))
        .collect()
}

#[test]
fn guards_run_by_priority_then_pack_with_subscribers_as_one() {
    let script = |name| {
        let script = "const say = (what) => (e) => console.log(NAME + what);
            guard('entityHurt', say(' guard 0')); guard('entityHurt', { priority: -1 }, say(' guard -1'));
            world.beforeEvents.entityHurt.subscribe(say(' subscriber'));";
        pack(name, &script.replace("NAME", &format!("'{name}'")))
    };
    let mut game = Game::with_packs([script("a"), script("b")]);
    game.hurt_a_cow(4.0);
    assert_eq!(
        game.console(),
        ["a guard -1", "b guard -1", "a subscriber", "b subscriber", "a guard 0", "b guard 0"]
    );
}

#[test]
fn a_cancel_reaches_every_subscriber_and_only_its_author_can_take_it_back() {
    let listener = |name, body| {
        pack(name, &format!("world.beforeEvents.entityHurt.subscribe((e) => {{ {body} }});"))
    };
    let undecided = listener("a", "e.cancel = true; e.cancel = false;");
    assert_eq!(Game::with_packs([undecided.clone()]).hurt_a_cow(4.0).status(), Status::Committed);

    let later = listener("c", "e.cancel = false; console.log(e.cancel);");
    let mut game = Game::with_packs([undecided, listener("b", "e.cancel = true;"), later]);
    assert_eq!(game.hurt_a_cow(4.0).veto().unwrap().source.name(), "b");
    assert_eq!(game.console(), ["true"]);
}

#[test]
fn a_guard_that_gives_no_verdict_vetoes_and_is_reported() {
    for (body, kind) in [
        ("{ throw new Error('no'); }", ErrorKind::Uncaught),
        ("{ e.damage = 1; }", ErrorKind::Uncaught),
        ("({ damage: add(NaN) })", ErrorKind::Uncaught),
        ("Promise.resolve()", ErrorKind::BadVerdict),
        ("true", ErrorKind::BadVerdict),
        ("add(1)", ErrorKind::BadVerdict),
        ("({ damage: 3 })", ErrorKind::BadVerdict),
        ("({ damage: set('3') })", ErrorKind::BadVerdict),
        ("({ damage: add(1), amount: add(1) })", ErrorKind::BadVerdict),
    ] {
        let mut game = Game::new(&format!("guard('entityHurt', (e) => {body});"));
        assert_eq!(game.hurt_a_cow(4.0).status(), Status::Vetoed, "{body}");
        assert_eq!(kinds(game.errors()), [(kind, Some(1))], "{body}");
    }
}

#[test]
fn a_kept_event_stays_readable_and_a_late_write_is_reported() {
    let mut game = Game::new(
        "world.beforeEvents.entityHurt.subscribe((e) => { e.damage -= 1; system.run(() => {
            e.damage = 0;
            console.log(e.damage, e.cancel, e.hurtEntity.typeId, e.damageSource.cause);
        }); });",
    );
    game.hurt_a_cow(4.0);
    let pig = game.spawn("pig");
    game.perform(Hurt::new(pig, 9.0, DamageCause::Fall));
    game.perform(beforehand::actions::Remove { entity: pig });
    game.tick(1);
    assert_eq!(game.console(), ["3 false minecraft:cow magic", "8 false minecraft:pig fall"]);
    assert_eq!(kinds(game.warnings()), [(ErrorKind::LateWrite, Some(2))]);
}

#[test]
fn a_privilege_error_is_a_warning_if_caught_and_names_the_event() {
    let mut game = Game::new(
        "world.beforeEvents.entityHurt.subscribe((e) => { try { e.hurtEntity.addTag('a'); } catch {} });
        world.beforeEvents.entityHurt.subscribe(async (e) => e.hurtEntity.kill());",
    );
    game.hurt_a_cow(4.0);
    game.tick(1);
    let (errors, warnings) = (game.errors(), game.warnings());
    let hint = warnings[0].hint().unwrap().to_owned();
    assert!(hint.contains("`entityHurt`") && hint.contains("system.run"), "{hint}");
    assert_eq!(
        (kinds(warnings), kinds(errors)),
        (vec![(ErrorKind::Privilege, Some(1))], vec![(ErrorKind::Privilege, Some(2))])
    );
}

#[test]
fn an_unmodelled_member_is_recorded_even_if_caught() {
    let game = Game::new(
        "system.run(() => { try { world.getAimAssist(); } catch (e) { console.log(e.message); } });",
    );
    assert_eq!(kinds(game.errors()), [(ErrorKind::Unmodelled, Some(1))]);
    assert!(game.console()[0].contains("World.getAimAssist"));
}

#[test]
fn handles_are_stable_and_of_real_classes() {
    let mut game = Game::new(
        "const seen = new Set();
        mc.Entity.prototype.shout = function () { return this.typeId.toUpperCase(); };
        world.beforeEvents.entityHurt.subscribe((e) => {
            seen.add(e.hurtEntity).add(world.getEntity(e.hurtEntity.id));
            const classes = [e instanceof mc.EntityHurtBeforeEvent, e.hurtEntity instanceof mc.Entity, e.hurtEntity instanceof mc.Player];
            console.log(seen.size, classes, e.hurtEntity.shout(), Object.keys(mc).length);
        });",
    );
    game.hurt_a_cow(4.0);
    assert_eq!(game.console(), ["1 true,true,false MINECRAFT:COW 559"]);
}

#[test]
fn a_hang_vetoes_drops_the_packs_effects_and_fails_closed() {
    let mut watchdog = Watchdog::default();
    watchdog.before_event = Duration::from_millis(50);
    let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
    let hangs = "world.beforeEvents.entityHurt.subscribe((e) => {
        e.damage = 1; world.setDynamicProperty('half', 1); world.sendMessage('half');
        for (;;) try { for (;;) {} } catch {} }, { allowedDamageCauses: ['magic'] });";
    game.load([
        pack("hangs", hangs),
        pack("other", "system.runInterval(() => console.log('alive'), 1);"),
    ])
    .unwrap();

    for errors in [vec![ErrorKind::Hang], vec![]] {
        assert_eq!(game.hurt_a_cow(4.0).veto().unwrap().source.name(), "hangs");
        assert_eq!(game.errors().iter().map(beforehand::Error::kind).collect::<Vec<_>>(), errors);
    }
    assert!(
        game.world.properties().unwrap().keys(Owner::World, "hangs").is_empty()
            && game.world.take_cues().is_empty()
    );
    let pig = game.spawn("pig");
    assert_eq!(game.perform(Hurt::new(pig, 1.0, DamageCause::Fall)).status(), Status::Committed);
    game.tick(1);
    assert_eq!(game.console(), ["alive"]);
}

#[test]
fn a_pack_that_fails_to_load_takes_the_others_of_its_call_with_it() {
    for (source, kind, line) in [
        ("type A = number;\nconst a: A = (;", ErrorKind::Syntax, 2),
        ("\n\nimport './missing.js';", ErrorKind::Import, 3),
        ("import { world,\n Nope } from '@minecraft/server'; Nope(world);", ErrorKind::Import, 2),
        ("interface A {\n a: 1 }\n\nthrow new Error('top');", ErrorKind::Uncaught, 4),
    ] {
        let mut game = Game::empty(Bridge::builder());
        let good = pack(
            "good",
            "world.beforeEvents.entityHurt.subscribe((e) => e.cancel = true); system.run(() => console.log('ran'));",
        );
        let error = game.load([good, Pack::from_source("bad.ts", source)]).unwrap_err();
        assert_eq!(kinds(vec![error]), [(kind, Some(line))], "{source}");
        game.tick(1);
        assert_eq!((game.hurt_a_cow(4.0).status(), game.console().len()), (Status::Committed, 0));
    }
}

#[test]
fn subscriptions_that_nothing_raises_are_listed() {
    let mut game = Game::new(
        "for (const name of ['entityHurt', 'leverAction', 'worldLoad']) world.afterEvents[name].subscribe(() => {});",
    );
    game.hurt_a_cow(4.0);
    game.tick(1);
    assert_eq!(game.bridge.silent_subscriptions(), ["leverAction"]);
}

#[test]
fn events_and_blocks_behave_as_ordinary_objects() {
    let mut game = Game::new(
        "const attempt = (what) => { try { what(); return 'ok'; } catch (e) { return e.name; } };
        Object.defineProperty(mc.EntityHurtBeforeEvent.prototype, 'twice', { get() { return 2 * this.damage; } });
        world.beforeEvents.entityHurt.subscribe((e) => {
            e.note = 'mine';
            console.log(e.note, e.twice, e.nothing, JSON.stringify(e), 'damage' in e, attempt(() => e.hurtEntity = 1), attempt(() => e.twice = 1));
            const block = e.hurtEntity.dimension.getBlock({ x: 1, y: 2, z: 3 });
            console.log(JSON.stringify({ ...block, y: 9 }), attempt(() => block.x = 5), attempt(() => delete block.x), attempt(() => block.mine = 1));
            console.log(attempt(() => Object.freeze(block)), Object.isFrozen(block), block.x, block.mine, block.typeId);
        });",
    );
    game.hurt_a_cow(4.0);
    assert_eq!(
        game.console(),
        [
            r#"mine 8 undefined {"note":"mine"} true TypeError TypeError"#,
            r#"{"z":3,"y":9,"x":1} TypeError TypeError ok"#,
            "ok true 1 1 minecraft:air"
        ]
    );
}

#[test]
fn promises_settle_in_pack_order_whichever_pack_ran_first() {
    let guard = |name, priority| {
        let listener = format!("() => {{ Promise.resolve().then(() => console.log('{name}')); }}");
        pack(name, &format!("guard('entityHurt', {{ priority: {priority} }}, {listener});"))
    };
    let mut game = Game::with_packs([guard("a", 2), pack("idle", ""), guard("b", 1)]);
    for _ in 0..2 {
        game.hurt_a_cow(4.0);
        game.tick(1);
        assert_eq!(game.console(), ["a", "b"]);
    }
}
