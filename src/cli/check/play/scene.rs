//! What the players can see of the world.

use std::rc::Rc;

use super::kinds::{CLOSE, LEAVE, RESPAWN};
use super::step::{Needs, Player, Step};
use crate::api::{Call, Session};
use crate::commands::{CustomCommand, Packs};
use crate::definitions::Definitions;
use crate::host::catalog::Catalog;
use crate::host::{ContainerId, Datum, EntityId, Form, Name, World};

/// How often a player closes a form that keeps coming back, before leaving to be rid of it.
const MOST_CLOSES: usize = 3;

/// The watchdog is polled this often in about the time that a usual step takes.
const POLLS_PER_STEP: u64 = 64;

pub(super) struct Scene<'a> {
    world: &'a dyn World,
    session: &'a Session,
    definitions: &'a Definitions,
    pub catalog: &'a Catalog,
}

impl<'a> Scene<'a> {
    pub fn of(call: &'a Call) -> Self {
        Self {
            world: call.world(),
            session: &call.cx.script.session,
            definitions: call.definitions(),
            catalog: call.catalog(),
        }
    }

    fn id(&self, player: Player) -> Option<EntityId> {
        let players = self.world.players()?;
        let is_named =
            |id: &EntityId| players.player(*id).is_some_and(|it| it.name == player.name());
        players.online().into_iter().find(is_named)
    }

    pub fn is_present(&self, player: Player) -> bool {
        self.id(player).is_some()
    }

    pub fn form(&self, player: Player) -> Option<Rc<Form>> {
        self.session.open_forms(self.id(player)?).into_iter().next().map(|(_, form)| form)
    }

    /// The items in a player's hotbar, by slot, apart from the last slot.
    pub fn hotbar(&self, player: Player) -> Vec<(usize, Name)> {
        let item = |slot| {
            let holder = ContainerId::Entity(self.id(player)?);
            Some((slot, self.world.inventories()?.stack(holder, slot)?.kind.id()))
        };
        (0..8).filter_map(item).collect()
    }

    pub fn command(&self, name: &str) -> Option<Rc<CustomCommand>> {
        self.session.custom_command(&|own| own == name)
    }

    pub fn has_component(&self, owner: &Datum, component: &str) -> bool {
        let is_it = |name: &Name, _| (name == component).then_some(());
        self.definitions.custom_component(owner, self.world, is_it).is_some()
    }

    pub fn has_stopped_pack(&self) -> bool {
        self.session.scripts().iter().any(|script| script.is_stopped())
    }

    /// How many steps the long runs of scripts in this world have been worth.
    pub fn work(&self) -> usize {
        (self.session.poll_count() / POLLS_PER_STEP) as usize
    }

    pub fn last_task(&self) -> u32 {
        self.session.scheduler.borrow().last_id()
    }

    /// The ticks until each of the tasks that were queued after the task `after` has run once.
    pub fn timers(&self, after: u32) -> Option<u64> {
        let scheduler = self.session.scheduler.borrow();
        let due = scheduler.pending().filter(|&(id, _)| id > after).map(|(_, due)| due).max()?;
        Some(due.saturating_sub(self.session.tick.get()).max(1))
    }

    /// What must happen before a real player could take `step`, after `tries` such steps already.
    pub fn prerequisite(&self, step: &Step, tries: usize) -> Option<Step> {
        let Step { player, kind, .. } = *step;
        if step.involves_partner()
            && let Some(first) = self.revive(player.partner())
        {
            return Some(first);
        }
        match kind.needs {
            Needs::Nobody | Needs::Form => None,
            Needs::Absent => self.id(player).map(|_| LEAVE.by(player)),
            Needs::Present => self.id(player).is_none().then(|| Step::join(player)),
            Needs::Alive => self.revive(player),
            Needs::Free => self.revive(player).or_else(|| {
                self.form(player)?;
                Some(if tries == MOST_CLOSES { LEAVE.by(player) } else { CLOSE.by(player) })
            }),
        }
    }

    fn revive(&self, player: Player) -> Option<Step> {
        let Some(id) = self.id(player) else { return Some(Step::join(player)) };
        self.world.health(id).is_some_and(|health| !health.is_alive()).then(|| RESPAWN.by(player))
    }
}
