//! No line panics, and none runs without end.

use beforehand::ErrorKind;
use beforehand::limits::{MAX_COMMAND_BYTES, MAX_EXECUTE_CLAUSES};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::with_functions;
use crate::support::{Game, seeded};

/// Each of these parses.
const LINES: &[&str] = &[
    r#"give @a iron_axe 2 5 {"can_destroy":{"blocks":["dirt"]}}"#,
    "clear @a apple 0 1",
    "replaceitem entity @e slot.hotbar 1 keep bread 3",
    "replaceitem block 0 0 0 slot.container 1 air",
    "enchant @a sharpness 2",
    r#"fill ~-1~-1~-1 ~1~1~1 oak_log ["pillar_axis"="x"] replace air"#,
    "setblock ^1 ^2 ^3 chest destroy",
    "testforblocks 0 0 0 1 1 1 5 5 5 masked",
    "tp @e[c=-1,x=1,dy=2,rx=5,lm=0] 1.5 ~ -3 facing @p true",
    "summon cow 1 2 3 ~5 10 minecraft:entity_born \"Bé\"",
    "damage @e[family=mob] 2 entity_attack entity @r",
    "effect @e[tag=!a,scores={n=!1..5}] absorption 3 1 true",
    "kill @a[hasitem=[{item=apple,quantity=0..,location=slot.inventory,slot=!2,data=0}]]",
    "scoreboard players operation * n /= #zero n",
    "scoreboard players random @e n -5 5",
    "scoreboard players remove @e n 1",
    "execute as @e at @s align xy anchored eyes rotated 5 6 in nether unless score @s n >= a n run function f",
    r#"titleraw @a title {"rawtext":[{"selector":"@e[r=5]"},{"score":{"name":"a","objective":"n"}}]}"#,
    "tell @a §6 hello @e[type=cow] 😀",
    "scriptevent a:b 1 2",
    "playsound a @a 1 2 3 4 5 6",
    "xp 5L @a",
    "xp 5 @a",
    "time add 100",
    "weather rain 20",
    "gamerule functioncommandlimit 5",
    "spawnpoint @a 1 2 3",
    "kick Alex 1",
    "testfor @e[has_property={a:b=!1.5..2,property=a:c}]",
];

const PIECES: &[&str] = &[
    "",
    " ",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    ",",
    "=",
    "!",
    "..",
    "@",
    "@e",
    "~",
    "^",
    "*",
    "-",
    "é",
    "😀",
    "\u{a0}",
    "\n",
    "\0",
    "0",
    "-1",
    "256",
    "2147483647",
    "-2147483648",
    "4294967295",
    "3e38",
    "1e999",
    "NaN",
];

fn farm() -> Game {
    let mut game = with_functions(&[("f", "tag @s add a")]);
    game.spawn("cow");
    game.command("scoreboard objectives add n dummy");
    game.command("scoreboard players set #zero n 0");
    game
}

/// A line that does not parse must leave the world as it was.
fn check(line: &str) -> Result<(), TestCaseError> {
    let mut game = farm();
    let before = game.world.clone();
    match game.try_command(line) {
        Err(error) if error.kind() == ErrorKind::Syntax => {
            prop_assert!(game.world == before, "{error:?}")
        }
        Err(error) => prop_assert!(
            matches!(error.kind(), ErrorKind::Unmodelled | ErrorKind::Limit),
            "{error:?}"
        ),
        Ok(_) => game.tick(1),
    }
    Ok(())
}

#[test]
fn the_lines_that_are_mutated_parse() {
    for line in LINES {
        farm().try_command(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_line_with_characters_spliced(line in select(LINES), edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(PIECES)), 1..3)) {
        let mut letters: Vec<_> = line.chars().collect();
        for (at, removed, piece) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + removed), piece.chars());
        }
        check(&String::from_iter(letters))?;
    }

    #[test]
    fn a_line_with_words_swapped(line in select(LINES), edits in prop::collection::vec((any::<Index>(), select(PIECES)), 1..3)) {
        let mut words: Vec<_> = line.split(' ').collect();
        for (at, piece) in edits {
            *at.get_mut(&mut words[1..]) = piece;
        }
        check(&words.join(" "))?;
    }

    #[test]
    fn any_selector(arguments in r#"((x|dx|r|c|rym|m|tag|name|type|scores|hasitem|item)=|[\[\]{},!"~ é]|-?[0-9]{1,11}|\.\.|cow){0,12}"#) {
        check(&format!("testfor @e[{arguments}]"))?;
    }

    #[test]
    fn any_text(verb in select(LINES), text in "\\PC{0,30}") {
        check(&text)?;
        check(&format!("{} {text}", verb.split(' ').next().unwrap()))?;
    }
}

#[test]
fn lines_past_a_limit_are_refused() {
    let deepest = MAX_EXECUTE_CLAUSES as usize;
    assert_eq!(farm().command(&format!("{}say hi", "execute run /".repeat(deepest))), 1);
    for line in [
        format!("say {}", "a".repeat(MAX_COMMAND_BYTES)),
        format!("{}say hi", "execute run /".repeat(deepest + 1)),
        format!("execute {}run say hi", "as @e ".repeat(60)),
    ] {
        assert_eq!(farm().try_command(&line).unwrap_err().kind(), ErrorKind::Limit);
    }
    let nested = format!("tellraw @a {{\"rawtext\":{}", "[".repeat(100_000));
    assert_eq!(farm().try_command(&nested).unwrap_err().kind(), ErrorKind::Syntax);
}

#[test]
fn lines_that_never_repeat_are_not_all_kept() {
    let mut game = Game::with_alex();
    let run = || (0..20_000).for_each(|line| _ = game.command(&format!("testfor @a[tag=t{line}]")));
    let held = allocation_counter::measure(run).bytes_max;
    assert!(held < 4 << 20, "{held} bytes");
}

#[test]
fn a_structure_stays_when_one_that_is_too_large_would_replace_it() {
    let mut game = Game::with_alex();
    let save = |id, corner| format!("structure save {id} 0 -64 0 {corner} false memory false");
    game.command(&save(0, "0 -64 0"));
    (1..=5).for_each(|id| assert_eq!(game.command(&save(id, "63 319 63")), 1));
    assert_eq!(game.try_command(&save(0, "63 319 63")).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(game.command("structure delete 0"), 1);
}
