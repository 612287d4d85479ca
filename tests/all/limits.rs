//! The limits on what a script makes Rust hold, and the page that lists all limits.

use std::time::Duration;

use beforehand::limits::*;
use beforehand::{Bridge, ErrorKind, Watchdog};

use crate::support::Game;

/// What a scene logs, with time enough for any machine.
fn run(script: &str) -> (Vec<String>, Game) {
    let mut watchdog = Watchdog::game();
    watchdog.task = Duration::from_secs(600);
    let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
    game.add_player("Alex");
    (game.run(script), game)
}

/// Calls `add` with 0, 1, 2… until it throws, and gives the count and the error's class.
fn fill(setup: &str, add: &str, then: &str) -> (usize, Vec<String>) {
    let (mut lines, _) = run(&format!(
        "{setup}; let i = 0; try {{ for (;; i++) {add} }} catch (e) {{ log(i); log(e.name) }} {then}"
    ));
    assert_eq!(lines.remove(1), "RangeError");
    (lines.remove(0).parse().unwrap(), lines)
}

#[test]
fn counted_things_stop_at_their_limit() {
    let axe = "const axe = new mc.ItemStack('iron_axe')";
    assert_eq!(fill(axe, "axe.setDynamicProperty('k' + i, 1)", "").0, MAX_ITEM_PROPERTIES);
    assert_eq!(fill("", "guard('entityHeal', () => {})", "").0, MAX_LISTENERS);
    let command = "log(fails(() => alex.runCommand('tag @s add more')))";
    assert_eq!(
        fill("", "alex.addTag('t'.repeat(i % 200) + i)", command),
        (
            MAX_TAGS,
            vec![format!("CommandError: there can be at most {MAX_TAGS} tags on one entity")]
        )
    );
}

#[test]
#[cfg(feature = "quickjs")]
fn tasks_stop_at_their_limit_until_one_is_cleared() {
    let then =
        "log(fails(() => system.runJob((function* () {})()))); system.clearRun(1); system.run(f)";
    let (count, lines) = fill("const f = () => {}", "system.runTimeout(f, 99)", then);
    // The scene's listener and its event are kept too.
    assert_eq!(count, MAX_CALLBACKS - 2);
    assert!(lines[0].starts_with("RangeError"));
}

#[test]
fn stores_fill_up_and_have_room_again_once_they_are_cleared() {
    let stores = [
        (
            "world.setDynamicProperty(i + big, 1)",
            "world.clearDynamicProperties()",
            MAX_STORED_PROPERTY_BYTES,
        ),
        (
            "board.addObjective(String(i), big)",
            "board.getObjectives().forEach((o) => board.removeObjective(o))",
            MAX_LABEL_BYTES,
        ),
        (
            "(all[i] = spawn('cow')).nameTag = big",
            "all.forEach((cow) => cow.remove())",
            MAX_LABEL_BYTES,
        ),
    ];
    for (add, clear, limit) in stores {
        let setup = "const big = 'x'.repeat(1 << 22), board = world.scoreboard, all = []";
        let then = format!("{clear}; await system.waitTicks(1); {add}; log('room')");
        let (count, lines) = fill(setup, add, &then);
        assert_eq!((count, lines), ((limit >> 22) - 1, vec!["room".to_owned()]), "{add}");
    }
}

#[test]
fn overwriting_a_property_never_fills_the_store() {
    let (lines, _) = run(
        "const text = 'x'.repeat(32000); for (let i = 0; i < 2e4; i++) world.setDynamicProperty('k', text); log('done')",
    );
    assert_eq!(lines, ["done"]);
}

#[test]
fn one_string_many_times_in_a_list_is_refused() {
    let (lines, _) =
        run("log(fails(() => overworld.getEntities({ tags: Array(1e5).fill('x'.repeat(1e7)) })))");
    assert!(lines[0].contains("bytes in the arguments"), "{lines:?}");
}

#[test]
fn console_output_is_cut_until_the_next_tick() {
    let (lines, game) =
        run("const big = 'é'.repeat(1e6); for (let i = 0; i < 20; i++) console.log(big, big);
        await system.waitTicks(1); log('next')");
    let bytes: usize = lines.iter().map(String::len).sum();
    assert!(bytes.abs_diff(MAX_CONSOLE_BYTES) < 1000 && lines.last().unwrap() == "next");
    assert_eq!(Vec::from_iter(game.warnings().iter().map(|each| each.kind())), [ErrorKind::Limit]);
}

/// A number, a shift or an array, as the page writes it.
fn shown(value: &str) -> String {
    let number = |text: &str| text.replace('_', "").trim_end_matches(".0").parse::<u64>().ok();
    let shifted =
        value.split_once(" << ").and_then(|(base, by)| Some(number(base)? << number(by)?));
    let Some(digits) = shifted.or_else(|| number(value)).map(|number| number.to_string()) else {
        return value.to_owned();
    };
    let groups = digits.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap());
    groups.collect::<Vec<_>>().join(",")
}

/// With `UPDATE_DOCS` set, this rewrites the table.
#[test]
fn the_page_lists_every_limit_as_the_code_has_it() {
    const HEAD: &str = "| Constant | Value | What it bounds |\n|---|--:|---|\n";
    let (mut table, mut meaning) = (String::new(), Vec::new());
    for line in include_str!("../../src/limits.rs").lines() {
        meaning.extend(line.strip_prefix("/// "));
        if let Some((name, rest)) =
            line.strip_prefix("pub const ").and_then(|rest| rest.split_once(':'))
        {
            let value = shown(rest.split_once(" = ").unwrap().1.trim_end_matches(';'));
            let mut text = std::mem::take(&mut meaning).join(" ");
            // Links to the API's own pages lead nowhere from this one.
            while let Some((before, link)) = text.split_once("](crate::") {
                let (before, label) = before.rsplit_once('[').unwrap();
                text = [before, label, link.split_once(')').unwrap().1].concat();
            }
            table += &format!("| `{name}` | {value} | {text} |\n");
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/limits.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (prose, listed) = page.split_once(HEAD).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(path, [prose, HEAD, &table].concat()).unwrap();
    }
    assert!(
        listed == table,
        "docs/reference/limits.md is out of date: run this test with UPDATE_DOCS=1"
    );
}
