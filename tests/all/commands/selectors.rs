use crate::support::Game;

/// Alex at 0.5 64 0.5, and Bo and four named mobs to the east, one of them in the nether.
fn pasture() -> Game {
    let mut game = Game::with_alex();
    game.add_player("Bo");
    for line in [
        "tp Bo 20 64 0 90 30",
        "gamemode creative Bo",
        "xp 5L Bo",
        "give Bo apple 70",
        "summon cow Ada 2 64 0",
        "summon cow \"Big Ben\" 4 64 0",
        "summon zombie Cy 8 64 0",
        "execute in nether run summon pig Di 1 64 0",
        "tag @e[name=Ada] add red",
        "scoreboard objectives add n dummy",
        "scoreboard players set @e[type=cow] n 3",
        "scoreboard players add @e[tag=red] n 4",
    ] {
        assert!(game.command(line) > 0, "{line}");
    }
    game
}

fn names(game: &mut Game, selector: &str) -> String {
    game.command(&format!("execute as Alex at @s run say {selector}"));
    game.shown()[0].replace("[Alex] ", "")
}

#[test]
fn each_argument_narrows_the_choice() {
    let mut game = pasture();
    for (selector, expected) in [
        ("@s", "Alex"),
        ("@s[type=cow]", ""),
        ("@a", "Alex, Bo"),
        ("@p[rm=1]", "Bo"),
        ("@n[type=!player,r=9]", "Ada"),
        ("@e[type=pig]", "Di"),
        ("@e[r=3]", "Alex, Ada"),
        ("@e[c=-2,r=50]", "Bo, Cy"),
        ("@e[x=8,y=64,z=0,c=2]", "Cy, Big Ben"),
        ("@e[x=~2,dx=2]", "Ada, Big Ben"),
        ("@e[ name = \"Big Ben\" ]", "Big Ben"),
        ("@e[family=monster]", "Cy"),
        ("@e[type=cow,tag=]", "Big Ben"),
        ("@e[tag=!]", "Ada"),
        ("@e[scores={n=5..}]", "Ada"),
        ("@e[scores={n=!7}]", "Big Ben"),
        ("@a[m=!c]", "Alex"),
        ("@a[lm=5,l=5]", "Bo"),
        ("@a[rxm=10,rym=80,ry=100]", "Bo"),
        ("@a[hasitem={item=apple,quantity=70}]", "Bo"),
        ("@a[hasitem={item=apple,quantity=0}]", "Alex"),
        ("@a[hasitem=[{item=apple,location=slot.hotbar,slot=1,quantity=..6},{item=apple}]]", "Bo"),
        ("@initiator", ""),
    ] {
        assert_eq!(names(&mut game, selector), expected, "{selector}");
    }
}

#[test]
fn the_dead_are_found_only_by_name_or_as_all_players() {
    let mut game = pasture();
    game.command("gamerule keepinventory true");
    game.command("gamerule domobloot false");
    assert_eq!(game.command("kill @e[r=70,name=!Bo]"), 4);
    assert_eq!(
        ["@e", "@p", "@a", "@s"].map(|all| names(&mut game, all)),
        ["Bo, Di", "Bo", "Alex, Bo", "Alex"]
    );
}

#[test]
fn random_picks_vary_but_follow_the_seed() {
    let picks = || {
        let mut game = pasture();
        [(); 12].map(|()| names(&mut game, "@r[type=cow]"))
    };
    let first = picks();
    assert!(
        ["Ada", "Big Ben"].iter().all(|name| first.iter().any(|pick| pick == name)),
        "{first:?}"
    );
    assert_eq!(first, picks());
}

#[test]
fn entity_properties_and_events_reach_commands() {
    let mut game = crate::script_scene::goose_farm();
    game.command("summon farm:goose 0 64 0");
    let tests = ["property=farm:eggs", "farm:eggs=1..2.5", "farm:eggs=!2", "farm:mood=!\"cross\""];
    let counts = tests.map(|test| game.command(&format!("testfor @e[has_property={{{test}}}]")));
    assert_eq!(counts, [1, 1, 0, 1]);
    game.command("event entity @e[type=farm:goose] farm:tamed");
    let variant =
        "log(overworld.getEntities({ type: 'farm:goose' })[0].getComponent('variant').value)";
    assert_eq!(game.run(variant), ["4"]);
}
