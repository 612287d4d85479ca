//! The calls that published packs make most, and entity queries in a listener.

use beforehand::Sim;
use beforehand::host::{DimensionId, EntityId, PlayerInfo, PlayersMut, Vec3};

use crate::measure::{Table, Target, time};
use crate::stage;

const CALLS: usize = 1_000;

/// Names that the calls use.
const PROPS: &str = "
    const [player] = world.getAllPlayers(), { dimension, location } = player;
    const { container } = player.getComponent('inventory'), worn = player.getComponent('equippable');
    const objective = world.scoreboard.addObjective('coins'), plain = { get: (key) => key };
    player.runCommand('give @s apple');
    player.addTag('member');
    player.setDynamicProperty('rank', 1);
    const apple = container.getItem(0);";

/// What each call is set beside.
const PLAIN_CALL: &str = "plain.get(i)";

const MOST_USED: [&str; 20] = [
    "system.run(plain.get)",
    "player.getComponent('inventory')",
    "player.sendMessage('hello')",
    "player.dimension",
    "player.location",
    "player.name",
    "player.getDynamicProperty('rank')",
    "player.setDynamicProperty('rank', i)",
    "dimension.getBlock(location).typeId",
    "container.getItem(0)",
    "container.setItem(1, apple)",
    "world.getDimension('overworld')",
    "world.getPlayers()",
    "world.getAllPlayers()",
    "player.runCommand('tag @s add member')",
    "player.hasTag('member')",
    "player.teleport(location)",
    "player.onScreenDisplay.setActionBar('hi')",
    "worn.getEquipment('Mainhand')",
    "objective.setScore(player, i)",
];

/// Dearer forms of those calls. No line of the first has been parsed before.
const DEARER: [&str; 2] = [
    "player.runCommand(`scoreboard players set @s coins ${system.currentTick}${i}`)",
    "player.sendMessage({ rawtext: [{ text: 'hello ' }, { translate: 'name', with: ['Alex'] }] })",
];

/// Each with a name, and how many entities it finds in a crowd of any size.
const QUERIES: [(&str, &str, usize); 3] = [
    ("within 3 blocks", "{ location: { x: 50, y: 64, z: 5 }, maxDistance: 3.1 }", 29),
    ("the closest", "{ location: { x: 50, y: 64, z: 5 }, closest: 1 }", 1),
    ("by type", "{ type: 'minecraft:player' }", 1),
];

fn with_player() -> (Sim, EntityId) {
    let (mut world, at) = (Sim::new(0), Vec3::new(0.5, 64.0, 0.5));
    let player = world.join(PlayerInfo::new("Alex"), DimensionId::OVERWORLD, at).unwrap();
    (world, player)
}

/// A round is one tick, in which a task makes the call many times.
fn calling(call: &str) -> impl FnMut() -> f64 + use<> {
    let (mut world, _) = with_player();
    let script = format!(
        "system.run(() => {{ {PROPS}
            system.runInterval(() => {{ for (let i = 0; i < {CALLS}; i++) {call}; }});
        }});"
    );
    let mut bridge = stage::bridge(&mut world, [stage::pack("bench", &script)]);
    move || {
        world.take_cues();
        time(CALLS, || bridge.tick(&mut world))
    }
}

/// A round is the guard stage of some hurts, whose listener makes one query among `crowd` cows.
fn querying(options: &str, found: usize, crowd: usize) -> impl FnMut() -> f64 + use<> {
    let (mut world, player) = with_player();
    stage::spawn(&mut world, "cow", crowd);
    let script = format!(
        "world.beforeEvents.entityHurt.subscribe((e) => {{
            if (e.hurtEntity.dimension.getEntities({options}).length === {found}) e.damage *= 0.5;
        }});"
    );
    let mut bridge = stage::bridge(&mut world, [stage::pack("bench", &script)]);
    move || stage::time_guard_stage(&mut bridge, &mut world, &[player; 20])
}

pub fn run(table: &Table) {
    for call in MOST_USED.into_iter().chain(DEARER) {
        let name = format!("calls: {call}");
        if table.wants(&name) {
            table.compare(&name, Target::None, &mut calling(call), &mut calling(PLAIN_CALL));
        }
    }
    for (what, options, found) in QUERIES {
        let name = format!("queries: {what}, among 10,000 against 1,000");
        if table.wants(&name) {
            let [mut many, mut few] = [10_000, 1_000].map(|crowd| querying(options, found, crowd));
            table.compare(&name, Target::None, &mut many, &mut few);
        }
    }
}
