//! Scripts that tamper get errors, not privileges.

use beforehand::actions::{Explosion, Hurt};
use beforehand::host::{DamageCause, Tags};

use crate::action_scene::{STONE, Scene};

/// Runs `attempt` in a listener, and gives the name of what it threw. The cow is not to be tagged.
fn restricted(setup: &str, attempt: &str) -> String {
    let mut scene = Scene::new(&format!(
        "{setup}; world.beforeEvents.entityHurt.subscribe((e) => {{
            const cow = e.hurtEntity, tag = () => cow.addTag('got');
            try {{ {attempt}; console.log('nothing') }} catch (error) {{ console.log(error.name) }}
        }});"
    ));
    scene.act(|scene| Hurt::new(scene.cow, 1.0, DamageCause::Fall));
    assert!(scene.game.world.of(scene.cow).is_empty(), "{attempt}");
    assert_eq!(scene.game.health(scene.cow), 3.0, "{attempt}");
    scene.game.console().concat()
}

#[test]
fn no_way_of_calling_gets_round_restricted_execution() {
    let attempts = [
        "Reflect.apply(mc.Entity.prototype.addTag, cow, ['got'])",
        "new Proxy(cow.addTag, {}).call(cow, 'got')",
        "Object.setPrototypeOf(cow, mc.World.prototype); mc.Entity.prototype.addTag.call(cow, 'got')",
        "Object.defineProperty(mc.Entity.prototype, 'hasTag', { value: cow.addTag }); cow.hasTag('got')",
        "cow.dimension.getBlock({ get x() { return tag() }, y: 0, z: 0 })",
        "cow.dimension.getBlock(new Proxy({}, { get: tag }))",
        "cow.dimension.getEntities({ tags: Object.defineProperty(['a'], 0, { get: tag }) })",
        "Object.defineProperty(Object.prototype, 'z', { get: tag }); cow.dimension.getBlock({ x: 0, y: 0 })",
        "console.log({ toString: tag })",
        "[2, 1].sort(tag)",
        "(function* () { tag() })().next()",
    ];
    for attempt in attempts {
        assert_eq!(restricted("", attempt), "ReferenceError", "{attempt}");
    }
}

#[test]
fn arguments_are_never_coerced() {
    for attempt in [
        "e.damage = { valueOf: tag }",
        "cow.hasTag({ toString: tag })",
        "e.cancel = { valueOf: tag }",
    ] {
        assert_eq!(restricted("", attempt), "TypeError", "{attempt}");
    }
}

#[test]
fn replaced_built_ins_are_not_called_by_the_bridge() {
    let setup = "const trap = () => { console.log('trapped') };
        globalThis.Error = globalThis.ReferenceError = globalThis.String = Object.keys = Reflect.get = trap;
        Function.prototype.call = Function.prototype.apply = trap;
        for (const name of ['cause', 'x', 'id']) Object.defineProperty(Object.prototype, name, { __proto__: null, set: trap })";
    assert_eq!(
        restricted(setup, "e.damageSource; cow.location; e.toString; tag()"),
        "ReferenceError"
    );
}

#[test]
fn forged_and_foreign_receivers_are_refused() {
    let receivers = [
        "{ ...cow }",
        "Object.create(cow)",
        "Object.create(mc.Entity.prototype)",
        "new Proxy(cow, {})",
        "e",
        "world",
        "7",
    ];
    for receiver in receivers {
        let attempt = format!("cow.hasTag.call({receiver}, 'a')");
        assert_eq!(restricted("", &attempt), "ReferenceError", "{receiver}");
    }
    let forged = "Reflect.construct(mc.ItemStack, ['stick'], mc.Entity).hasTag('a')";
    assert_eq!(restricted("", forged), "ReferenceError");
}

#[test]
fn a_list_of_blocks_takes_only_real_blocks_of_its_dimension() {
    let items = [
        "{ ...real }",
        "Object.create(real)",
        "new Proxy(real, {})",
        "Object.setPrototypeOf(new mc.ItemStack('stick'), mc.Block.prototype)",
        "named('Alex')",
        "world.getDimension('nether').getBlock(real)",
        "undefined",
    ];
    for item in items {
        let mut scene = Scene::new(&format!(
            "world.beforeEvents.explosion.subscribe((e) => {{
                const [real] = e.getImpactedBlocks();
                e.setImpactedBlocks([]);
                try {{ e.setImpactedBlocks([real, {item}]) }} catch (error) {{ log(error.name) }}
            }});"
        ));
        scene.act(|_| Explosion::new(STONE.dimension, STONE.pos.center(), 4.0));
        assert_eq!(scene.game.console(), ["TypeError"], "{item}");
        assert_eq!(scene.block_id(STONE), "minecraft:stone");
    }
}

#[test]
fn an_argument_that_changes_the_world_as_it_is_read_is_noticed() {
    let lines = crate::support::Game::with_alex().run(
        "const cow = spawn('cow');
        log(fails(() => cow.teleport({ get x() { cow.remove(); return 0 }, y: 64, z: 0 })).split(':')[0]);
        const list = [at(0, 0, 0), at(1, 0, 0)];
        Object.defineProperty(list[0], 'x', { get: () => (list.length = 0) });
        log(fails(() => new mc.ListBlockVolume(list)) !== undefined);",
    );
    assert_eq!(lines, ["InvalidEntityError", "true"]);
}
