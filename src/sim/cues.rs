//! What the built-in world has shown.

use super::Sim;
use crate::host::{Audience, Cue, EntityId, Form, FormId, Forms};
use crate::limits::MAX_KEPT_CUES;

impl Sim {
    /// Takes what has been shown since the last call: messages, sounds, titles and the like. Only
    /// the latest [`MAX_KEPT_CUES`] are kept. A form shows as the cue `showForm`, with its title.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues).into()
    }

    pub(super) fn keep_cue(&mut self, cue: Cue) {
        if self.cues.len() == MAX_KEPT_CUES {
            self.cues.pop_front();
        }
        self.cues.push_back(cue);
    }
}

/// Nobody sits at these screens: [`Bridge::open_forms`](crate::Bridge::open_forms) has the forms.
impl Forms for Sim {
    fn open(&mut self, player: EntityId, _: FormId, form: &Form) {
        let args = vec![form.title.clone()];
        self.keep_cue(Cue { audience: Audience::Entity(player), call: "showForm", args });
    }

    fn close_all(&mut self, player: EntityId) {
        let audience = Audience::Entity(player);
        self.keep_cue(Cue { audience, call: "closeAllForms", args: Vec::new() });
    }
}
