//! The global object, and the advice for what the game leaves out of it.

use beforehand::{ApiVersion, Bridge, Engine, Error, Pack};

use crate::support::{Game, pack};

/// How many named members each built-in has in the game, and its prototype, less the extensions of
/// the game's own engine. An engine upgrade that adds a member fails here.
const MEMBER_COUNTS: &str = "Array 3 38, ArrayBuffer 1 2, BigInt 2 2, Boolean 0 2, DataView 0 23, \
    Date 3 46, Error 0 2, FinalizationRegistry 0 2, Function 0 6, JSON 2 0, Map 1 10, Math 43 0, \
    Number 14 6, Object 23 11, Promise 7 3, Proxy 1 0, Reflect 13 0, RegExp 0 13, Set 0 9, \
    SharedArrayBuffer 0 2, String 3 50, Symbol 15 3, Uint8Array 1 1, WeakMap 0 4, WeakRef 0 1, \
    WeakSet 0 3";

#[test]
fn built_ins_have_no_more_members_than_in_the_game() {
    let v8_needs =
        if Engine::default() == Engine::Deno { "stackTraceLimit unicodeSets" } else { "" };
    let game = Game::new(&format!(
        "const aside = 'length name prototype constructor fileName lineNumber stack dispose asyncDispose {v8_needs}';
        const names = (object) => Object.getOwnPropertyNames(object ?? {{}}).filter((name) => !aside.split(' ').includes(name));
        for (const [name, own, inherited] of '{MEMBER_COUNTS}'.split(', ').map((row) => row.split(' '))) {{
            const [found, onPrototype] = [names(globalThis[name]), names(globalThis[name].prototype)];
            if (found.length != own) console.log(name, found);
            if (onPrototype.length != inherited) console.log(name, 'prototype', onPrototype);
        }}
        console.log(Reflect.ownKeys(Object.getPrototypeOf(Object.getPrototypeOf([].values()))).map(String));"
    ));
    assert_eq!(game.console(), ["Symbol(Symbol.iterator)"]);
}

#[test]
fn no_function_leads_to_a_working_constructor() {
    let game = Game::new(
        "const samples = [() => {}, async () => {}, function* () {}, async function* () {}, world.sendMessage, Object];
        for (const sample of samples) {
            const Made = sample.constructor;
            const attempts = [() => Made('1'), () => new Made(), () => Made.constructor('1'), () => Reflect.construct(Made, ['1'], Object)];
            const refused = attempts.filter((attempt) => { try { attempt(); } catch (error) { return error instanceof TypeError; } });
            console.log(Made.name, sample instanceof Made, sample instanceof Function, refused.length);
        }",
    );
    let names = ["", "Async", "Generator", "AsyncGenerator", "", ""];
    assert_eq!(game.console(), names.map(|kind| format!("{kind}Function true true 4")));
}

#[test]
fn the_capability_gives_code_from_strings_to_its_own_pack_only() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = r#"{ "format_version": 2, "capabilities": ["script_eval"],
        "header": { "name": "calc", "uuid": "0f0e0d0c-0000-4000-8000-000000000001", "version": [1, 0, 0] },
        "modules": [{ "type": "script", "entry": "scripts/main.js" }],
        "dependencies": [{ "module_name": "@minecraft/server", "version": "2.0.0" }] }"#;
    std::fs::create_dir(folder.path().join("scripts")).unwrap();
    std::fs::write(folder.path().join("manifest.json"), manifest).unwrap();
    let script = "console.log(eval('1 + 1'), new Function('a', 'return a * 2')(4))";
    std::fs::write(folder.path().join("scripts/main.js"), script).unwrap();
    let other = pack("other", "console.log(typeof eval)");
    let game = Game::with_packs(Pack::open(folder.path()).unwrap().into_iter().chain([other]));
    assert_eq!(game.console(), ["2 8", "undefined"]);
}

#[test]
fn internal_error_is_an_error_class() {
    let game = Game::new(
        "const error = new InternalError('deep'); console.log(error, error instanceof InternalError, error instanceof Error)",
    );
    assert_eq!(game.console(), ["InternalError: deep true true"]);
}

fn failure(pack: Pack) -> Error {
    Game::empty(Bridge::builder()).load([pack]).unwrap_err()
}

#[test]
fn errors_from_what_the_game_leaves_out_carry_a_hint() {
    for (script, advice) in [
        ("eval('1')", "script_eval"),
        ("new Function('1')", "script_eval"),
        ("setTimeout(() => {}, 5)", "system.runTimeout"),
        ("world.beforeEvents.chatSend.subscribe(() => {})", "chatSend is only in the beta"),
        ("world.beforeEvents.playerPlaceBlock\n.subscribe(() => {})", "playerPlaceBlock is only"),
        (
            "const s = system.beforeEvents.watchdogTerminate;\n\ns.subscribe(() => {})",
            "watchdogTerminate is",
        ),
        ("mc.Dimension.prototype.getWeather()", "getWeather is only in the beta"),
    ] {
        let error = failure(pack("main", script));
        assert!(error.hint().is_some_and(|hint| hint.contains(advice)), "{script}: {error:?}");
    }
}

#[test]
fn other_type_errors_do_not_blame_the_beta() {
    let stable = "world.afterEvents.playerPlaceBlock.subscribe(() => {}); undefined.x";
    assert_eq!(failure(pack("main", stable)).hint(), None);
    let beta = pack("main", "world.beforeEvents.chatSend.missing.x").with_api(ApiVersion::Beta);
    assert_eq!(failure(beta).hint(), None);
}
