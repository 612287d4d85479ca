//! A player's fogs, HUD, chat name, waypoints and controls.

use super::{OpError, Ops};
use crate::host::{
    Audience, Change, ControlScheme, Cue, Datum, EntityId, Fog, Name, Screen, Waypoint,
    WaypointTarget,
};
use crate::limits::{MAX_FOGS, MAX_WAYPOINTS};

/// How many values `HudElement` has.
pub(crate) const HUD_ELEMENTS: u8 = 13;
/// A bit for each `HudElement`.
pub(crate) const WHOLE_HUD: u16 = (1 << HUD_ELEMENTS) - 1;

fn fog_ids(screen: &Screen) -> Vec<Name> {
    screen.fogs.iter().map(|fog| fog.id.clone()).collect()
}

/// A waypoint as a cue shows it.
fn describe(waypoint: &Waypoint) -> Datum {
    let fields = waypoint.settings.clone().with("id", waypoint.id as f64);
    Datum::from(match waypoint.target {
        WaypointTarget::Place(dimension, at) => {
            fields.with("dimension", dimension).with("location", at)
        }
        WaypointTarget::Entity(entity) => fields.with("entity", entity),
    })
}

impl Ops<'_> {
    /// Puts fogs on top of a player's stack, or in place of it. Gives the index of the first.
    pub fn push_fogs(
        &mut self,
        player: EntityId,
        ids: Vec<Name>,
        tag: Name,
        replaces_stack: bool,
    ) -> Result<usize, OpError> {
        self.edit_screen(player, |Screen { fogs, .. }| {
            let kept = if replaces_stack { 0 } else { fogs.len() };
            if kept + ids.len() > MAX_FOGS {
                return Err(OpError::Full);
            }
            fogs.truncate(kept);
            fogs.extend(ids.into_iter().map(|id| Fog { id, tag: tag.clone() }));
            Ok(kept)
        })
    }

    /// Takes away the highest fog with this tag, or with `None` the highest of all, and gives its id.
    pub fn pop_fog(&mut self, player: EntityId, tag: Option<&str>) -> Option<Name> {
        self.edit_screen(player, |Screen { fogs, .. }| {
            let highest = fogs.iter().rposition(|fog| tag.is_none_or(|tag| fog.tag == tag))?;
            Some(fogs.remove(highest).id)
        })
    }

    /// Takes away every fog with this tag, or with `None` all fogs. Says whether there were any.
    pub fn remove_fogs(&mut self, player: EntityId, tag: Option<&str>) -> bool {
        self.edit_screen(player, |Screen { fogs, .. }| {
            fogs.extract_if(.., |fog| tag.is_none_or(|tag| fog.tag == tag)).count() > 0
        })
    }

    /// Hides or shows the HUD elements whose bits are set in `elements`.
    pub fn set_hud_hidden(&mut self, player: EntityId, elements: u16, hidden: bool) {
        self.edit_screen(player, |Screen { hidden_hud, .. }| {
            *hidden_hud = if hidden { *hidden_hud | elements } else { *hidden_hud & !elements };
        });
    }

    /// Sets one of the three [`Screen::chat_affixes`].
    pub fn set_chat_affix(&mut self, player: EntityId, index: usize, text: Option<Name>) {
        let affixes = self.edit_screen(player, |screen| {
            screen.chat_affixes[index] = text;
            screen.chat_affixes.clone()
        });
        self.show_to(player, "setChatAffixes", affixes.map(Datum::from).into());
    }

    pub fn set_control_scheme(&mut self, player: EntityId, scheme: Option<ControlScheme>) {
        self.edit_screen(player, |screen| screen.control_scheme = scheme);
        self.show_to(player, "setControlScheme", vec![scheme.into()]);
    }

    /// Puts a waypoint on a player's locator bar, which loses those whose entities have gone.
    pub fn add_waypoint(&mut self, player: EntityId, waypoint: Waypoint) -> Result<(), OpError> {
        let mut all = self.state.screen(player).waypoints;
        all.retain(|own| own.is_valid(self.world));
        if all.iter().filter(|own| own.pack == waypoint.pack).count() >= MAX_WAYPOINTS {
            return Err(OpError::Full);
        }
        all.push(waypoint);
        self.edit_screen(player, |screen| screen.waypoints = all);
        Ok(())
    }

    /// Renews a waypoint on every bar that has it.
    pub fn update_waypoint(&mut self, waypoint: &Waypoint) {
        for player in self.bars_with(|own| own.id == waypoint.id) {
            self.edit_screen(player, |screen| {
                let own = screen.waypoints.iter_mut().filter(|own| own.id == waypoint.id);
                own.for_each(|own| own.clone_from(waypoint));
            });
        }
    }

    /// Takes waypoints off one player's bar, or with `None` off all bars. Says whether there were any.
    pub fn remove_waypoints(
        &mut self,
        only: Option<EntityId>,
        is_meant: impl Fn(&Waypoint) -> bool,
    ) -> bool {
        let mut players = self.bars_with(&is_meant);
        players.retain(|&player| only.is_none_or(|only| only == player));
        for &player in &players {
            self.edit_screen(player, |screen| screen.waypoints.retain(|own| !is_meant(own)));
        }
        !players.is_empty()
    }

    fn bars_with(&self, is_meant: impl Fn(&Waypoint) -> bool) -> Vec<EntityId> {
        let screens =
            self.state.screens.iter().filter(|(_, it)| it.waypoints.iter().any(&is_meant));
        screens.map(|(&player, _)| player).collect()
    }

    /// Gives a player who has just joined a clear screen, whatever it had when they left.
    pub fn reset_screen(&mut self, entity: EntityId) {
        if self.state.screens.remove(&entity).is_some() {
            self.log.record_write(|| Change::Screen { entity, screen: Box::default() });
        }
    }

    fn edit_screen<R>(&mut self, entity: EntityId, edit: impl FnOnce(&mut Screen) -> R) -> R {
        let (screens, world) = (&mut self.state.screens, &*self.world);
        // A host may remove players by itself, so each newcomer clears out those who have left.
        if !screens.contains_key(&entity) {
            screens.retain(|&other, _| world.entity(other).is_some());
        }
        let screen = screens.entry(entity).or_default();
        let before = screen.clone();
        let result = edit(screen);
        if *screen != before {
            let fogs = fog_ids(screen);
            self.log.record_write(|| Change::Screen { entity, screen: Box::new(screen.clone()) });
            if screen.waypoints != before.waypoints {
                let all: Vec<_> = screen.waypoints.iter().map(describe).collect();
                self.show_to(entity, "setWaypoints", vec![all.into()]);
            }
            if fogs != fog_ids(&before) {
                self.show_to(entity, "setFogStack", vec![fogs.into()]);
            }
        }
        result
    }

    fn show_to(&mut self, player: EntityId, call: &'static str, args: Vec<Datum>) {
        self.world.show(Cue { audience: Audience::Entity(player), call, args });
    }
}
