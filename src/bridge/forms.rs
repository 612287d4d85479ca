//! The host's side of `@minecraft/server-ui`.

use std::rc::Rc;

use super::Bridge;
use crate::host::{Datum, EntityId, Form, FormAnswer, FormId};

impl Bridge {
    /// The forms that a player has been shown and has not answered, oldest first.
    pub fn open_forms(&self, player: EntityId) -> Vec<(FormId, Rc<Form>)> {
        self.session.open_forms(player)
    }

    /// Passes on what a player did with a form. Its promise settles in the next [`tick`](Self::tick),
    /// and is rejected as malformed unless the form [accepts](Form::accepts) the answer. A custom form
    /// stays open unless the answer closes it, and its script hears of the answer in that tick.
    ///
    /// Gives `false`, and does nothing, if `player` has no such form open, or a `CustomForm` or
    /// `MessageBox` does not accept the answer.
    pub fn answer_form(&mut self, player: EntityId, id: FormId, answer: FormAnswer) -> bool {
        self.session.answer_form(player, id, answer)
    }

    /// As [`answer_form`](Self::answer_form), with the JSON of the client's `ModalFormResponse`. If
    /// that packet has a reason for cancelling, pass [`Closed`](FormAnswer::Closed) or
    /// [`Busy`](FormAnswer::Busy) to `answer_form` instead.
    pub fn answer_form_with_json(&mut self, player: EntityId, id: FormId, json: &str) -> bool {
        let Some((_, form)) = self.open_forms(player).into_iter().find(|(own, _)| *own == id)
        else {
            return false;
        };
        // No form accepts a list among its values.
        let malformed = || FormAnswer::Values(vec![Datum::List([].into())]);
        self.answer_form(player, id, form.answer_from_json(json).unwrap_or_else(malformed))
    }
}
