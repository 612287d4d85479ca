//! Every write takes one path: commands agree with members, and the log holds all that happened.

mod agreement;
mod replay;
mod screens_and_areas;

use beforehand::actions::Hurt;
use beforehand::host::{CommandSource, DamageCause, EntityId, WorldMut};
use beforehand::pipeline::{Cursor, Logged};
use beforehand::{Error, Sim};

use crate::support::Game;

impl Game {
    fn command_as(&mut self, player: EntityId, line: &str) -> Result<u32, Error> {
        let mut source = CommandSource::entity(&self.world, player).unwrap();
        source.level = CommandSource::server().level;
        Ok(self.bridge.run_command(&mut self.world, &source, line)?.success_count)
    }

    fn replay_onto(&mut self, mirror: &mut Sim, cursor: &mut Cursor) {
        for entry in self.bridge.pipeline().log().read(cursor) {
            if let Logged::Change(change) = &entry.what {
                change.apply(mirror).unwrap();
            }
        }
    }
}

/// The lines of two worlds' descriptions from the first that differs, or nothing if they are the
/// same. What was shown and how many dice were rolled is not part of a world.
fn difference(mut left: Sim, mut right: Sim) -> Option<String> {
    for world in [&mut left, &mut right] {
        world.take_cues();
        *world.random().unwrap() = Default::default();
    }
    (left != right).then(|| {
        let (left, right) = (format!("{left:#?}"), format!("{right:#?}"));
        similar::TextDiff::from_lines(&left, &right).unified_diff().context_radius(8).to_string()
    })
}

#[test]
fn an_action_performed_through_the_pipeline_meets_the_guards_of_packs() {
    let mut game =
        Game::new("world.beforeEvents.entityHurt.subscribe((e) => { e.cancel = true });");
    let cow = game.spawn("cow");
    let hurt = Hurt::new(cow, 4.0, DamageCause::Magic);
    assert!(game.bridge.pipeline().perform(&mut game.world, hurt).veto().is_some());
    assert_eq!(game.health(cow), 10.0);
}
