//! The forms whose promises have not settled yet.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::faults;
use super::pack_runtime::{Callback, PackRuntime};
use super::session::Session;
use crate::ErrorKind;
use crate::api::binding::call::{Access, Call, Phase};
use crate::api::binding::results::New;
use crate::api::binding::throw::{Result, Throw};
use crate::engine::{Frame, Key, Property, Value};
use crate::host::{EntityId, Form, FormAnswer, FormId, FormKind, Needs, WorldMut};
use crate::limits::MAX_OPEN_FORMS;

#[derive(Default)]
pub(super) struct OpenForms {
    last_id: u64,
    waiting: BTreeMap<FormId, Shown>,
    /// In the order of the answers.
    answered: Vec<(Shown, FormAnswer)>,
}

struct Shown {
    player: EntityId,
    form: Rc<Form>,
    resolve: Callback,
    reject: Callback,
    /// The call of `show`, which is the place of a rejection that nothing handles.
    frames: Vec<Frame>,
}

impl Call<'_, '_> {
    /// Shows a form, and gives the promise of its response.
    pub(crate) fn open_form(&mut self, player: EntityId, form: Rc<Form>) -> Result<Value> {
        let (cx, state) = (self.cx, &self.cx.script.session.forms);
        let host = self.stages()?.world.forms().needs("Forms")?;
        let deferred = cx.deferred()?;
        let mut open = state.borrow_mut();
        if open.waiting.len() + open.answered.len() >= MAX_OPEN_FORMS {
            return Err(Throw::past_limit("open forms", MAX_OPEN_FORMS));
        }
        open.last_id += 1;
        let id = FormId(open.last_id);
        host.open(player, id, &form);
        let [resolve, reject] =
            [deferred.resolve, deferred.reject].map(|own| Callback::new(cx, own));
        open.waiting
            .insert(id, Shown { player, form, resolve, reject, frames: cx.realm.frames(None) });
        Ok(deferred.promise)
    }
}

impl Session {
    /// The forms that a player has not answered, oldest first.
    pub fn open_forms(&self, player: EntityId) -> Vec<(FormId, Rc<Form>)> {
        let state = &self.forms;
        let open = state.borrow();
        let own = open.waiting.iter().filter(|(_, shown)| shown.player == player);
        own.map(|(id, shown)| (*id, shown.form.clone())).collect()
    }

    /// Keeps an answer for [`Self::settle_forms`]; false if the player has no such form open.
    pub fn answer_form(&self, player: EntityId, id: FormId, answer: FormAnswer) -> bool {
        let state = &self.forms;
        let OpenForms { waiting, answered, .. } = &mut *state.borrow_mut();
        let shown = waiting.extract_if(id..=id, |_, shown| shown.player == player).next();
        shown.map(|(_, shown)| answered.push((shown, answer))).is_some()
    }

    /// Settles the promises of the forms that were answered, and of those whose player has left.
    pub fn settle_forms(&self, access: &mut Access<'_>) {
        let state = &self.forms;
        let answered = std::mem::take(&mut state.borrow_mut().answered);
        for (shown, answer) in answered {
            if shown.form.accepts(&answer) {
                shown.resolve(access, answer);
            } else {
                shown.reject(
                    access,
                    "MalformedResponse",
                    "Response from the client was malformed.",
                );
            }
        }
        let is_over = |_: &FormId, shown: &mut Shown| {
            access.world().entity(shown.player).is_none() || shown.resolve.script.is_stopped()
        };
        let over: Vec<_> = state.borrow_mut().waiting.extract_if(.., is_over).collect();
        for (_, shown) in over.into_iter().rev() {
            shown.reject(access, "PlayerQuit", "Player quit before responding.");
        }
    }
}

impl PackRuntime {
    /// Drops the pack's forms. A screen that also has another pack's is left as it is.
    pub(crate) fn close_forms(&self, world: &mut dyn WorldMut) {
        let state = &self.session.forms;
        let OpenForms { waiting, answered, .. } = &mut *state.borrow_mut();
        answered.retain(|(shown, _)| !shown.resolve.is_of(self));
        let own = waiting.extract_if(.., |_, shown| shown.resolve.is_of(self));
        let mut players: BTreeSet<_> = own.map(|(_, shown)| shown.player).collect();
        waiting.values().for_each(|shown| _ = players.remove(&shown.player));
        if let Some(forms) = world.forms() {
            players.into_iter().for_each(|player| forms.close_all(player));
        }
    }
}

impl Shown {
    fn resolve(&self, access: &mut Access<'_>, answer: FormAnswer) {
        let class = match self.form.kind {
            FormKind::Action => "ActionFormResponse",
            FormKind::Message => "MessageFormResponse",
            FormKind::Modal => "ModalFormResponse",
        };
        let response = |call: &mut Call| Ok([call.value(New(class, answer))?]);
        _ = self.resolve.invoke(Phase::Default, access, response, |_, _| Ok(()));
    }

    fn reject(&self, access: &mut Access<'_>, reason: &'static str, message: &str) {
        let error = |call: &mut Call| {
            let script = call.cx.script;
            let places = self
                .frames
                .iter()
                .filter_map(|at| script.pack.locate(&at.module, at.line, at.column));
            let text = format!("FormRejectError: {message}");
            let hint =
                "the promise of `show()` can be rejected; handle that with `.catch(…)` or `try`";
            let diagnosis = script.error_at(ErrorKind::Uncaught, text, places.collect());
            let error =
                faults::diagnosed_error(call.cx, "FormRejectError", diagnosis.with_hint(hint))?;
            call.cx.realm.define(
                error,
                Key::Fixed("reason"),
                Property::Plain(call.value(reason)?),
            )?;
            Ok([error])
        };
        _ = self.reject.invoke(Phase::Default, access, error, |_, _| Ok(()));
    }
}
