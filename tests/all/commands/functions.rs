use beforehand::{ErrorKind, Pack};

use super::with_functions;
use crate::support::Game;

#[test]
fn a_call_ends_before_the_next_line_and_each_target_has_its_turn() {
    let mut game = with_functions(&[
        (
            "main",
            "\u{feff}# greets\r\nsay start\r\n\r\n  execute as @a run function town/greet\r\nsay end",
        ),
        ("town/greet", "me bows\nme waves\n"),
    ]);
    game.add_player("Bo");
    assert_eq!(["function main", "function missing"].map(|line| game.command(line)), [1, 0]);
    let lines = [
        "[Server] start",
        "* Alex bows",
        "* Alex waves",
        "* Bo bows",
        "* Bo waves",
        "[Server] end",
    ];
    assert_eq!(game.shown(), lines);
}

#[test]
fn recursion_ends_at_the_command_limit() {
    let mut game = with_functions(&[(
        "again",
        "scoreboard players add turns n 1\nfunction again\nfunction again",
    )]);
    game.command("scoreboard objectives add n dummy");
    for (limit, turns) in [(10_000, 5_000), (9, 5_005)] {
        game.command(&format!("gamerule functioncommandlimit {limit}"));
        game.command("function again");
        assert_eq!(game.command(&format!("scoreboard players test turns n {turns} {turns}")), 1);
    }
}

#[test]
fn an_error_names_the_file_and_line() {
    let mut game = with_functions(&[
        ("outer", "function typo"),
        ("typo", "say never\n\ngive @a appel"),
        ("far", "say first\nlocate biome plains"),
    ]);
    let error = game.try_command("function outer").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Syntax);
    assert!(error.message().ends_with(">>appel<<\" (in functions/typo.mcfunction:3)"), "{error:?}");
    let error = game.try_command("function far").unwrap_err();
    assert_eq!((error.kind(), error.location().unwrap().line), (ErrorKind::Unmodelled, 2));
    assert_eq!(game.shown(), ["[Server] first"]);
}

#[test]
fn a_path_cannot_leave_the_pack() {
    let error = with_functions(&[]).try_command("function ../../secret").unwrap_err();
    assert!(error.message().contains("leaves the pack"), "{error:?}");
}

#[test]
fn only_a_function_may_use_the_old_execute() {
    let old = "execute @a ~~1~ detect ~~~ air 0 execute @s ~~~ me jumps";
    let mut game = with_functions(&[("old", old)]);
    game.command("function old");
    assert_eq!(game.shown(), ["* Alex jumps"]);
    assert_eq!(game.try_command(old).unwrap_err().kind(), ErrorKind::Syntax);
}

#[test]
fn tick_json_runs_every_tick_and_a_failure_is_reported_once() {
    let files = [
        ("functions/tick.json", r#"{ "values": ["typo", "town/घंटी", "missing"] }"#),
        ("functions/town/घंटी.mcfunction", "say dong"),
        ("functions/typo.mcfunction", "give @a appel"),
    ];
    let mut game = Game::defining("", &files.map(|(path, text)| (path, text.to_owned())));
    game.tick(3);
    assert_eq!(game.shown(), ["[Server] dong"; 3]);
    let errors = game.errors();
    assert_eq!(errors.iter().map(|error| error.kind()).collect::<Vec<_>>(), [ErrorKind::Syntax]);
    game.bridge.shutdown(&mut game.world);
    game.tick(1);
    assert!(game.shown().is_empty());
}

#[test]
fn a_scheduled_function_waits_its_time() {
    let mut game = with_functions(&[("a", "say a"), ("b", "say b")]);
    let lines = ["a 1", "a 2t", "a 0.2s append", "b 1", "missing 1"];
    let counts = lines.map(|line| game.command(&format!("schedule delay add {line}")));
    assert_eq!((counts, game.command("schedule clear b")), ([1, 1, 1, 1, 0], 1));
    game.command("schedule on_area_loaded add 0 0 0 9 9 9 b");
    let heard = [(); 5].map(|()| {
        game.tick(1);
        game.shown().concat()
    });
    assert_eq!(heard, ["[Server] b", "[Server] a", "", "[Server] a", ""]);
}

#[test]
fn a_function_that_has_run_follows_the_packs_as_they_change() {
    let saying = |name: &str, text: &str| {
        Pack::from_files(name, [("functions/greet.mcfunction", text), ("scripts/main.js", "")])
            .unwrap()
    };
    let mut game = Game::with_alex();
    assert_eq!(game.command("function greet"), 0);
    game.load([saying("base", "say base")]).unwrap();
    game.command("function greet");
    game.load([saying("patch", "say patch")]).unwrap();
    game.command("function greet");
    game.bridge.reload(&mut game.world, saying("patch", "say reloaded")).unwrap();
    game.command("function greet");
    game.bridge.unload(&mut game.world, saying("patch", "").id()).unwrap();
    game.command("function greet");
    assert_eq!(
        game.shown(),
        ["[Server] base", "[Server] patch", "[Server] reloaded", "[Server] base"]
    );
}
