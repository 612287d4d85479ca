//! The host's side of `@minecraft/server-ui`.

use std::rc::Rc;

use super::Bridge;
use crate::host::{EntityId, Form, FormAnswer, FormId};

impl Bridge {
    /// The forms that a player has been shown and has not answered, oldest first.
    pub fn open_forms(&self, player: EntityId) -> Vec<(FormId, Rc<Form>)> {
        self.session.open_forms(player)
    }

    /// Passes on what a player did with a form. Its promise settles in the next [`tick`](Self::tick),
    /// and is rejected as malformed unless the form [accepts](Form::accepts) the answer.
    ///
    /// Gives `false`, and does nothing, if `player` has no such form open.
    pub fn answer_form(&mut self, player: EntityId, id: FormId, answer: FormAnswer) -> bool {
        self.session.answer_form(player, id, answer)
    }
}
