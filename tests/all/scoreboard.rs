//! The scoreboard, where the conformance cases cannot reach: players, several packs, and long runs.

use beforehand::actions::Leave;

use crate::support::Game;

#[test]
fn a_players_scores_outlast_their_visit_and_all_packs_see_them() {
    let mut game = Game::with_alex();
    let bo = game.add_player("Bo");
    let logged = game.run(
        "const [, bo] = world.getAllPlayers();
        world.scoreboard.addObjective('coins').setScore(bo, 5);
        log(bo.scoreboardIdentity.type, bo.scoreboardIdentity.displayName, alex.scoreboardIdentity);",
    );
    assert_eq!(logged, ["Player Bo undefined"]);
    game.perform(Leave::new(bo));
    let logged = game.run(
        "const [{ participant, score }] = world.scoreboard.getObjective('coins').getScores();
        log(participant.displayName, score, participant.isValid);",
    );
    assert_eq!(logged, ["commands.scoreboard.players.offlinePlayerName 5 true"]);
}

#[test]
fn a_mobs_scores_end_with_it() {
    let logged = Game::with_alex().run(
        "const [coins, cow] = [world.scoreboard.addObjective('coins'), spawn('cow')];
        coins.setScore(cow, 5);
        const identity = cow.scoreboardIdentity;
        cow.kill();
        log(identity.isValid, cow.scoreboardIdentity, coins.getScores().length, fails(() => coins.setScore(identity, 1)) !== undefined);",
    );
    assert_eq!(logged, ["false undefined 0 true"]);
}

#[test]
fn an_identity_stays_the_same_object_while_others_come_and_go() {
    let logged = Game::with_alex().run(
        "const coins = world.scoreboard.addObjective('coins');
        coins.setScore('bank', 1);
        const [bank] = coins.getParticipants();
        for (let turn = 0; turn < 1000; turn++) {
            coins.setScore(`guest ${turn}`, 1);
            coins.removeParticipant(coins.getParticipants().find((who) => who !== bank));
        }
        log(coins.getParticipants().map((who) => who === bank));",
    );
    assert_eq!(logged, ["true"]);
}
