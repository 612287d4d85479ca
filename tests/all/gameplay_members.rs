//! Waypoints, control schemes, footing, liquids, blocks' dynamic properties, and riding by command.

use serde_json::json;

use crate::json_packs::file;
use crate::support::Game;

/// What `script` logs. It has `player`; `count(line)`, which gives a command's success count; and
/// `thrown(action)`, which gives the class and the reason of what the action throws.
fn logged(game: &mut Game, script: &str) -> Vec<String> {
    let seen = game.run(&format!(
        "{{ const count = (line) => overworld.runCommand(line).successCount;
        const thrown = (act) => {{ try {{ act(); }} catch (e) {{ return `${{e.name}} ${{e.reason ?? ''}}`.trim(); }} }};
        const player = world.getAllPlayers()[0]; {script} }}"
    ));
    assert_eq!(game.errors().len(), 0, "{:?}", game.errors());
    seen
}

fn run(script: &str) -> Vec<String> {
    logged(&mut Game::with_alex(), script)
}

const WAYPOINTS: &str = "const bar = player.locatorBar;
    const textures = { textureBoundsList: [{ lowerBound: 0, texture: mc.WaypointTexture.Circle }] };
    const place = (x) => new mc.LocationWaypoint({ dimension: overworld, x, y: 2, z: 3 }, textures);";

#[test]
fn a_locator_bar_holds_its_waypoints() {
    let seen = run(&format!(
        "{WAYPOINTS} const home = place(1); bar.addWaypoint(home);
        home.setDimensionLocation({{ dimension: overworld, x: 7, y: 2, z: 3 }});
        console.log(bar.count, bar.getAllWaypoints()[0] === home, home.getDimensionLocation().x, home.isEnabled);
        console.log(thrown(() => bar.addWaypoint(home)));
        console.log(thrown(() => bar.removeWaypoint(place(1))));
        console.log(thrown(() => {{ for (;;) bar.addWaypoint(place(1)); }}), bar.count === bar.maxCount);
        home.remove(); console.log(bar.hasWaypoint(home), thrown(() => bar.addWaypoint(home)));
        bar.removeAllWaypoints(); console.log(bar.count);"
    ));
    let expected = [
        "1 true 7 true",
        "LocatorBarError WaypointAlreadyExists",
        "LocatorBarError WaypointNotFound",
        "LocatorBarError WaypointLimitExceeded true",
        "false InvalidWaypointError",
        "0",
    ];
    assert_eq!(seen, expected);
}

#[test]
fn a_waypoint_follows_its_entity_and_the_host_sees_each_change() {
    let mut game = Game::with_alex();
    let script = format!(
        "{WAYPOINTS} const cow = spawn('cow', 4.5);
        const mark = new mc.EntityWaypoint(cow, textures, {{ showDead: false }});
        bar.addWaypoint(mark); mark.isEnabled = false;
        console.log(mark.getDimensionLocation().x, mark.entity === cow, mark.entityRules.showDead);
        cow.remove(); console.log(mark.isValid, bar.count, thrown(() => mark.getDimensionLocation()));"
    );
    assert_eq!(logged(&mut game, &script), ["4.5 true false", "false 0 InvalidWaypointError"]);
    assert_eq!(game.world.take_cues().iter().filter(|cue| cue.call == "setWaypoints").count(), 2);
}

#[test]
fn the_member_and_the_command_set_the_same_control_scheme() {
    let seen = run("const show = () => console.log(player.getControlScheme()); show();
        count('controlscheme @a set camera_relative'); show(); player.setControlScheme(); show();");
    assert_eq!(
        seen,
        ["LockedPlayerRelativeStrafe", "CameraRelative", "LockedPlayerRelativeStrafe"]
    );
}

#[test]
fn an_entity_stands_on_the_blocks_under_its_hitbox() {
    let seen = run("count('setblock 0 69 0 stone'); count('setblock 1 69 0 dirt');
        const under = (x, y, options) => {
            player.teleport(at(x, y, 0.5));
            console.log(player.getBlockStandingOn(options)?.typeId, player.getAllBlocksStandingOn(options).length);
        };
        under(0.5, 70); under(1.1, 70); under(0.5, 70.5);
        under(1.1, 70, { blockFilter: { excludeTypes: ['dirt'] } });
        count('setblock 0 70 0 red_carpet'); under(0.5, 70.0625); under(0.5, 70.0625, { ignoreThinBlocks: true });");
    let expected = ["stone 1", "dirt 2", "undefined 0", "stone 1", "red_carpet 1", "stone 1"];
    assert_eq!(
        seen.iter().map(|line| line.replace("minecraft:", "")).collect::<Vec<_>>(),
        expected
    );
}

fn with_block(components: serde_json::Value) -> Game {
    let block = file("block", "demo:box", json!({ "components": components }));
    Game::defining("", &[("blocks/box.json", block)])
}

#[test]
fn water_breaks_pops_or_is_stopped() {
    let rule = json!({ "on_liquid_touches": "no_reaction", "stops_liquid_flowing_from_direction": ["north"] });
    let seen = logged(
        &mut with_block(json!({ "minecraft:liquid_detection": { "detection_rules": [rule] } })),
        "const block = overworld.getBlock(at(0, 70, 0));
        for (const id of ['stone', 'torch', 'fire', 'demo:box']) {
            block.setType(id);
            console.log([block.isLiquidBlocking('Water'), block.permutation.canBeDestroyedByLiquidSpread('Water'),
                block.liquidSpreadCausesSpawn('Water'), block.liquidCanFlowFromDirection('Water', 'North'),
                block.liquidCanFlowFromDirection('Water', 'East')].map(Number).join(''));
        }",
    );
    assert_eq!(seen, ["10000", "01111", "01011", "00001"]);
}

#[test]
fn a_block_entity_keeps_properties_and_items_until_the_block_goes() {
    let entity = json!({ "dynamic_properties": true, "container": { "slot_count": 3 } });
    let seen = logged(
        &mut with_block(json!({ "minecraft:block_entity": entity })),
        "const block = overworld.getBlock(at(0, 70, 0)), store = () => block.getComponent('dynamic_properties');
        block.setType('demo:box'); store().set('fuel', 5);
        console.log(store().get('fuel'), store().totalByteCount(), block.getComponent('inventory').container.size);
        console.log(thrown(() => store().set('big', 'x'.repeat(1024))), store().get('big'));
        block.setType('stone'); console.log(store());
        block.setType('demo:box'); console.log(store().get('fuel'));",
    );
    assert_eq!(seen, ["5 13 3", "Error undefined", "undefined", "undefined"]);
}

#[test]
fn ride_seats_riders_while_there_is_room() {
    let seen = run("const boat = spawn('boat', 9.5); [1, 2, 3].forEach((x) => spawn('cow', x));
        const start = 'ride @e[type=cow] start_riding @e[type=boat] teleport_rider';
        console.log(count(`${start} if_group_fits`), count(start), count('ride @e[type=boat] summon_rider pig'));
        count('ride @e[type=boat] evict_riders'); count('ride @e[type=boat] summon_rider pig * Babe');
        console.log(boat.getComponent('rideable').getRiders().map((it) => it.nameTag));
        console.log(count('ride @a summon_ride minecart'), count('ride @a summon_ride boat skip_riders'));
        console.log(player.getComponent('riding').entityRidingOn.typeId);");
    assert_eq!(seen, ["0 2 0", "Babe", "1 0", "minecraft:minecart"]);
}

#[test]
fn spreadplayers_puts_entities_apart_on_the_ground() {
    let seen = run("count('fill -10 80 -10 10 80 10 stone');
        const cows = [1, 2, 3, 4].map((x) => spawn('cow', x));
        console.log(count('spreadplayers 0 0 4 9 @e[type=cow]'));
        const all = cows.map((it) => it.location);
        console.log(all.every((a) => a.y === 81 && all.every((b) => a === b || Math.hypot(a.x - b.x, a.z - b.z) >= 4)));
        count('fill -10 81 -10 10 81 10 lava'); console.log(count('spreadplayers 0 0 4 9 @e[type=cow]'));");
    assert_eq!(seen, ["4", "true", "0"]);
}

#[test]
fn data_values_tell_arrows_potions_and_blocks_apart() {
    let seen = run("count('give @a arrow 2 6'); count('give @a arrow 3'); count('give @a potion 1 21');
        const has = (item, data) => count(`testfor @a[hasitem={item=${item},data=${data}}]`);
        console.log(player.getComponent('inventory').container.emptySlotsCount, has('arrow', 6), has('arrow', 7), has('potion', 21), has('potion', 0));
        count('clear @a arrow 6'); console.log(has('arrow', 6), has('arrow', 0));
        count('setblock 0 70 0 stone_button 11');
        console.log([11, 3].map((data) => count(`execute if block 0 70 0 stone_button ${data}`)));");
    assert_eq!(seen, ["33 1 0 1 0", "0 1", "1,0"]);
}

#[test]
fn a_camera_animation_reaches_the_host_with_its_spline() {
    let mut game = Game::with_alex();
    let script = "const spline = new mc.LinearSpline(); spline.controlPoints = [at(1, 2, 3), at(4, 5, 6)];
        const animation = { progressKeyFrames: [], rotationKeyFrames: [] };
        player.camera.playAnimation(spline, { animation, totalTimeSeconds: 2 }); console.log(spline.controlPoints[1].x);";
    assert_eq!(logged(&mut game, script), ["4"]);
    let cue = game.world.take_cues().into_iter().find(|cue| cue.call == "camera.playAnimation");
    assert_eq!(cue.unwrap().args[0].field("spline"), Some(&"LinearSpline".into()));
}
