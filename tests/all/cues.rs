//! Calls that only show something.

use beforehand::host::{Audience, Cue, Datum, DimensionId, WorldMut};
use beforehand::limits::MAX_KEPT_CUES;

use crate::support::Game;

fn shown(script: &str) -> Vec<Cue> {
    let mut game = Game::with_alex();
    assert_eq!(game.run(script), [""; 0]);
    game.world.take_cues()
}

#[test]
fn each_call_goes_to_its_audience() {
    let mut game = Game::empty(beforehand::Bridge::builder());
    let alex = Audience::Entity(game.add_player("Alex"));
    game.run(
        "world.sendMessage(['a', { rawtext: [{ text: 'b' }, { translate: 'c', with: ['d'] }] }]);
         alex.onScreenDisplay.setActionBar('bar');
         alex.camera.setCamera('minecraft:free');
         overworld.playSound('boom', at(0, 0, 0)).stop();",
    );
    let cues = game.world.take_cues();
    let overworld = Audience::Dimension(DimensionId::OVERWORLD);
    assert_eq!(
        cues.iter().map(|cue| (cue.audience, cue.call, cue.text())).collect::<Vec<_>>(),
        [
            (Audience::Everyone, "sendMessage", "abc".into()),
            (alex, "setActionBar", "bar".into()),
            (alex, "camera.setCamera", "minecraft:free".into()),
            (overworld, "playSound", "boom".into()),
            (overworld, "sound.stop", cues[3].args[3].to_string()),
        ]
    );
}

#[test]
fn arguments_keep_the_fields_that_the_typings_declare() {
    let cues = shown(
        "alex.camera.setCamera('free', { location: at(1, 2, 3), rotation: { x: 4, y: 5 }, extra: 6 });
         const variables = new mc.MolangVariableMap();
         variables.setFloat('size', 1); variables.setFloat('size', 2); variables.setVector3('aim', at(0, 1, 0));
         alex.spawnParticle('spark', alex.location, variables);",
    );
    assert_eq!(cues[0].args[1].to_string(), "[1 2 3, [4, 5]]");
    assert_eq!(cues[1].args[2].to_string(), "[2, 0 1 0]");
}

#[test]
fn a_refused_call_shows_nothing() {
    let mut game = Game::with_alex();
    let lines = game.run(
        "const screen = alex.onScreenDisplay, loop = {}; loop.with = loop;
         log(fails(() => alex.sendMessage(['a', 1])));
         log(fails(() => alex.playSound('pop', { pitch: NaN })));
         log(fails(() => screen.setTitle('a', { fadeInDuration: 0, fadeOutDuration: 0 })));
         log(fails(() => screen.setTitle('a', { fadeInDuration: 0, fadeOutDuration: 0, stayDuration: -1 })));
         log(fails(() => alex.camera.setCamera('minecraft:drone')));
         log(fails(() => alex.sendMessage(loop)));
         log(fails(() => alex.sendMessage(Array(1e5).fill('a'.repeat(1e6)))));",
    );
    assert_eq!(
        lines,
        [
            "TypeError: Native variant type conversion failed. Function argument [0] expected type: string | RawMessage | (string | RawMessage)[]",
            "TypeError: NaN value is not supported. Interface property ['pitch'] expected type: number | undefined (failed parsing interface to Function argument [1]).",
            "TypeError: Native setter cannot be assigned null or undefined. Interface property ['stayDuration'] expected type: number (failed parsing interface to Function argument [1]).",
            "ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [0]: stayDuration, Value: -1, Argument min: 0",
            "Error: Invalid camera preset.",
            "RangeError: The argument is too large, or nested too deeply.",
            "RangeError: The argument is too large, or nested too deeply.",
        ]
    );
    assert_eq!(game.world.take_cues(), []);
}

#[test]
fn hidden_hud_elements_read_back() {
    let lines = Game::with_alex().run(
        "const screen = alex.onScreenDisplay, { Hide, Reset } = mc.HudVisibility;
         screen.setHudVisibility(Hide, [1, 4]); screen.setHudVisibility(Reset, [1]);
         log(screen.getHiddenHudElements(), screen.isForcedHidden(4));
         screen.hideAllExcept([0]); log(screen.getHiddenHudElements().length);
         screen.resetHudElementsVisibility(); log(screen.getHiddenHudElements().length);",
    );
    assert_eq!(lines, ["4 true", "12", "0"]);
}

#[test]
fn fogs_stack_by_their_tags() {
    let mut game = Game::with_alex();
    let lines = game.run(
        "const fog = alex.fogSettings;
         log(fog.push('mist', 'a'), fog.push('smoke'), fog.push('haze', 'a'), fog.getTags());
         log(fog.pop('a'), fog.remove('b'), fog.remove('a'), fog.getStack());
         log(fails(() => fog.setStack(Array(17).fill('mist'))).split(':')[0]);",
    );
    assert_eq!(lines, ["0 1 2 a,untagged", "haze false true smoke", "FogSettingsError"]);
    let cues = game.world.take_cues();
    assert_eq!((cues.len(), cues[4].args[0].to_string()), (5, "[smoke]".into()));
}

#[test]
fn floating_text_is_sent_again_only_while_it_shows() {
    let cues = shown(
        "const text = new mc.TextPrimitive({ dimension: overworld, ...at(1, 2, 3) }, 'draft');
         text.setText('one'); world.primitiveShapesManager.addText(text);
         text.setText('two'); text.remove(); text.setText('three');
         world.primitiveShapesManager.addText(text); world.primitiveShapesManager.removeAll(); text.scale = 2;
         if (text.scale !== 2 || xyz(text.location) !== '1 2 3' || text.dimension !== overworld) log('lost');",
    );
    let calls: Vec<_> = cues.iter().map(|cue| cue.call).collect();
    assert_eq!(calls, ["addText", "addText", "removeText", "addText", "removeAllText"]);
    assert_eq!([cues[0].text(), cues[1].text(), cues[3].text()], ["one", "two", "three"]);
}

#[test]
fn the_built_in_world_keeps_the_latest_cues() {
    let (mut world, mut cue) =
        (beforehand::Sim::new(0), shown("world.sendMessage('a');").remove(0));
    for number in 0..=MAX_KEPT_CUES as u32 {
        cue.args = vec![number.into()];
        world.show(cue.clone());
    }
    let kept = world.take_cues();
    assert_eq!((kept.len(), &kept[0].args[0]), (MAX_KEPT_CUES, &Datum::from(1)));
}

#[test]
fn the_cues_that_every_server_needs_are_typed() {
    use beforehand::host::{CueKind, TitleTimes, Vec3};

    let cues = shown(
        r#"alex.sendMessage(['"a"', { translate: 'key', with: ['b'] }]);
         alex.onScreenDisplay.setTitle('Top', { fadeInDuration: 1, stayDuration: 2, fadeOutDuration: 3, subtitle: 'low' });
         overworld.playSound('boom', at(1, 2, 3), { pitch: 2 });
         alex.playSound('ping');
         alex.camera.clear();"#,
    );
    let kinds: Vec<_> = cues.iter().map(Cue::kind).collect();
    let [CueKind::Message(message), CueKind::Title { text, subtitle, times }, rest @ ..] =
        &kinds[..]
    else {
        panic!("{kinds:?}")
    };
    let json = r#"{"rawtext":[{"text":"\"a\""},{"translate":"key","with":["b"]}]}"#;
    assert_eq!(message.to_json(), json);
    assert_eq!([*text, subtitle.unwrap()].map(|text| text.to_plain()), ["Top", "low"]);
    assert_eq!(*times, Some(TitleTimes { fade_in: 1, stay: 2, fade_out: 3 }));
    let location = Some(Vec3::new(1.0, 2.0, 3.0));
    let boom = CueKind::Sound { id: "boom", location, volume: 1.0, pitch: 2.0 };
    let ping = CueKind::Sound { id: "ping", location: None, volume: 1.0, pitch: 1.0 };
    assert_eq!(rest, [boom, ping, CueKind::Other]);
}
