//! `/fog`, `/hud` and `/tickingarea` change what members and later commands see.

use crate::support::Game;

fn scene(script: &str) -> Vec<String> {
    let mut game = Game::with_alex();
    game.run(&format!("const run = (line) => alex.runCommand(line).successCount; {script}"))
}

#[test]
fn hud_hides_what_the_screen_then_reports() {
    let heard = scene(
        "run('hud @s hide hotbar'); log(alex.onScreenDisplay.getHiddenHudElements());
         run('hud @s reset all'); log(alex.onScreenDisplay.getHiddenHudElements().length);",
    );
    assert_eq!(heard, ["5", "0"]);
}

#[test]
fn a_fog_is_popped_only_as_often_as_it_was_pushed() {
    let heard = scene(
        "log(run('fog @s pop cave'), run('fog @s push demo:dark cave'));
         log(run('fog @s pop cave'), run('fog @s pop cave'));",
    );
    assert_eq!(heard, ["0 1", "1 0"]);
}

#[test]
fn ticking_areas_have_the_games_limits() {
    let heard = scene(
        "log(run('tickingarea list'), run('tickingarea add 0 0 0 176 0 176 huge'));
         log(Array.from({ length: 11 }, (_, n) => run(`tickingarea add 0 0 0 0 0 0 a${n}`)).join(''));
         log(run('tickingarea remove a3'), run('tickingarea remove a3'), run('tickingarea list'));",
    );
    assert_eq!(heard, ["0 0", "11111111110", "1 0 1"]);
}
