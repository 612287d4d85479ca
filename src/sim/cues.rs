//! What the built-in world has shown.

use std::collections::VecDeque;

use super::Sim;
use super::undo::Journal;
use crate::host::{Audience, Cue, EntityId, Form, FormId, Forms, Savepoints};
use crate::limits::MAX_KEPT_CUES;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Shown {
    kept: VecDeque<Cue>,
    /// Those that wait for the outermost savepoint to be released.
    held: Journal<Cue>,
}

impl Shown {
    fn add(&mut self, cue: Cue) {
        if self.held.is_open() {
            return self.held.note(|| cue);
        }
        if self.kept.len() == MAX_KEPT_CUES {
            self.kept.pop_front();
        }
        self.kept.push_back(cue);
    }
}

impl Savepoints for Shown {
    fn save(&mut self) {
        self.held.save();
    }

    fn restore(&mut self) {
        drop(self.held.restore());
    }

    fn release(&mut self) {
        self.held.release().into_iter().for_each(|cue| self.add(cue));
    }
}

impl Sim {
    /// Takes what has been shown since the last call: messages, sounds, titles and the like. Only
    /// the latest [`MAX_KEPT_CUES`] are kept. A form shows as the cue `showForm`, with its title.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues.kept).into()
    }

    pub(super) fn keep_cue(&mut self, cue: Cue) {
        self.cues.add(cue);
    }
}

/// Nobody sits at these screens: [`Bridge::open_forms`](crate::Bridge::open_forms) has the forms.
impl Forms for Sim {
    fn open(&mut self, player: EntityId, _: FormId, form: &Form) {
        let args = vec![form.title.clone()];
        self.keep_cue(Cue { audience: Audience::Entity(player), call: "showForm", args });
    }

    /// Tests read a form as it is now, so its changes are not recorded.
    fn refresh(&mut self, _: EntityId, _: FormId, _: &Form) {}

    fn close_one(&mut self, player: EntityId, _: FormId) {
        let audience = Audience::Entity(player);
        self.keep_cue(Cue { audience, call: "closeForm", args: Vec::new() });
    }

    fn close_all(&mut self, player: EntityId) {
        let audience = Audience::Entity(player);
        self.keep_cue(Cue { audience, call: "closeAllForms", args: Vec::new() });
    }
}
