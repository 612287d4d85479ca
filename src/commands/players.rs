//! Commands for players only.

use super::prelude::*;
use super::reader::{look_up, spelled};
use crate::actions::{ChangeGameMode, Leave};
use crate::host::{Audience, GameMode};

impl CommandReader<'_> {
    /// The host traits know no default mode, so `default` is survival.
    pub fn game_mode(&mut self) -> Result<GameMode> {
        use GameMode::{Adventure, Creative, Spectator, Survival};
        let short = [
            ("s", Survival),
            ("0", Survival),
            ("c", Creative),
            ("1", Creative),
            ("a", Adventure),
            ("2", Adventure),
            ("6", Spectator),
            ("default", Survival),
            ("d", Survival),
            ("5", Survival),
        ];
        self.value(|word| spelled(word).or(look_up(&short, word)))
    }
}

/// Does something to each of some players, and counts those for whom it succeeds.
pub(super) fn for_each(
    targets: Selector,
    act: impl Fn(&mut Shell, &CommandSource, EntityId) -> Result<bool> + 'static,
) -> Result<Run> {
    runs(move |shell, source| {
        shell.ops().require(Part::Players)?;
        let players = shell.players(&targets, source)?;
        shell.each(players, |shell, player| act(shell, source, player))
    })
}

pub(super) fn game_mode(reader: &mut CommandReader) -> Result<Run> {
    let mode = reader.game_mode()?;
    for_each(reader.selector_or_source()?, move |shell, _, player| {
        Ok(shell.stages.perform(ChangeGameMode::new(player, mode)).veto().is_none())
    })
}

/// The player is shown the reason as the cue `kick`, and leaves.
pub(super) fn kick(reader: &mut CommandReader) -> Result<Run> {
    let (targets, reason) = (reader.selector()?, Name::new(reader.rest()));
    for_each(targets, move |shell, _, player| {
        shell.ops().require(Part::Lifecycle)?;
        shell.show(Audience::Entity(player), "kick", vec![reason.clone().into()]);
        Ok(shell.commits(Leave::new(player)))
    })
}

/// Levels can be taken away, but points cannot.
pub(super) fn experience(reader: &mut CommandReader) -> Result<Run> {
    let (amount, is_levels) = reader.value(|word| {
        let levels = word.strip_suffix(['l', 'L']);
        Some((levels.unwrap_or(word).parse::<i32>().ok()?, levels.is_some()))
    })?;
    let targets = reader.selector_or_source()?;
    for_each(targets, move |shell, _, id| {
        if !is_levels && amount < 0 {
            return Ok(false);
        }
        let new = shell.ops().change_experience(id, |old| match is_levels {
            true => old.plus_levels(amount),
            false => old.plus_points(amount),
        })?;
        // Points are summed level by level.
        shell.spend(new.map_or(0, |new| new.level as usize))?;
        Ok(new.is_some())
    })
}

pub(super) fn spawn_point(reader: &mut CommandReader) -> Result<Run> {
    let targets = reader.selector_or_source()?;
    let place = reader.optional(CommandReader::position)?.unwrap_or(Position::HERE);
    for_each(targets, move |shell, source, id| {
        succeeded(shell.ops().set_spawn_point(id, Some(place.block(source))))
    })
}

pub(super) fn clear_spawn_point(reader: &mut CommandReader) -> Result<Run> {
    for_each(reader.selector_or_source()?, |shell, _, id| {
        let had_one = shell.world().players().and_then(|all| all.player(id)?.spawn_point).is_some();
        Ok(had_one && succeeded(shell.ops().set_spawn_point(id, None))?)
    })
}

impl CommandReader<'_> {
    /// An `InputPermissionCategory`, by its number.
    fn input_category(&mut self) -> Result<u8> {
        self.choice(&[
            ("camera", 1),
            ("movement", 2),
            ("lateral_movement", 4),
            ("sneak", 5),
            ("jump", 6),
            ("mount", 7),
            ("dismount", 8),
            ("move_forward", 9),
            ("move_backward", 10),
            ("move_left", 11),
            ("move_right", 12),
        ])
    }
}

pub(super) fn input_permission(reader: &mut CommandReader) -> Result<Run> {
    let is_query = reader.choice(&[("query", true), ("set", false)])?;
    let (targets, category) = (reader.selector()?, reader.input_category()?);
    let state =
        |reader: &mut CommandReader| reader.choice(&[("enabled", true), ("disabled", false)]);
    if is_query {
        let wanted = reader.optional(state)?;
        return for_each(targets, move |shell, _, id| {
            let player = shell.world().players().and_then(|players| players.player(id));
            let is_enabled = player.map(|player| player.locked_inputs >> category & 1 == 0);
            Ok(wanted.is_none() || wanted == is_enabled)
        });
    }
    let enabled = state(reader)?;
    for_each(targets, move |shell, _, id| {
        shell.ops().permit_input(id, category, enabled)?;
        Ok(true)
    })
}
