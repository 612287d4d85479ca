//! The forms whose promises have not settled yet.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::faults;
use super::pack_runtime::{Callback, PackRuntime};
use super::session::Session;
use crate::ErrorKind;
use crate::api::binding::call::{Access, Call, Phase};
use crate::api::binding::context::RealmContext;
use crate::api::binding::results::New;
use crate::api::binding::throw::{Result, Throw};
use crate::engine::{Frame, Key, Property, Value};
use crate::host::{EntityId, Form, FormAnswer, FormId, FormKind, Needs, WorldMut};
use crate::limits::MAX_OPEN_FORMS;

/// A form that its script can change or close while it is open: a `CustomForm` or a `MessageBox`.
pub(crate) trait LiveForm {
    /// Its name in the game's errors.
    fn name(&self) -> &'static str;

    /// How it looks now.
    fn render(&self) -> Form;

    /// Tells the script of the form `object` of a button or of new values. The form stays open.
    fn take_input(&self, cx: RealmContext<'_>, object: Value, input: &FormAnswer) -> Result<()>;

    /// What its promise gives, for a `DataDrivenScreenClosedReason` and the button that closed it.
    fn result(
        &self,
        call: &Call<'_, '_>,
        reason: &'static str,
        button: Option<u32>,
    ) -> Result<Value>;

    /// Its promise is about to settle.
    fn end(&self);
}

struct Live {
    form: Rc<dyn LiveForm>,
    object: Callback,
}

#[derive(Default)]
pub(super) struct OpenForms {
    last_id: u64,
    waiting: BTreeMap<FormId, Shown>,
    /// What players did in custom forms, which stay open.
    inputs: Vec<(Rc<Live>, FormAnswer)>,
    /// In the order of the answers.
    answered: Vec<(Shown, FormAnswer)>,
    /// Whether an observable has changed since the host was last told of the live forms.
    has_changes: bool,
}

struct Shown {
    player: EntityId,
    /// As the host last saw it.
    form: Rc<Form>,
    live: Option<Rc<Live>>,
    is_closed_by_script: bool,
    resolve: Callback,
    reject: Callback,
    /// The call of `show`, which is the place of a rejection that nothing handles.
    frames: Vec<Frame>,
}

impl Call<'_, '_> {
    /// Shows a form, and gives the promise of its response.
    pub(crate) fn open_form(&mut self, player: EntityId, form: Rc<Form>) -> Result<Value> {
        self.open(player, form, None).map(|(_, promise)| promise)
    }

    /// The same for a live form, whose script's side is `object`.
    pub(crate) fn open_live_form(
        &mut self,
        player: EntityId,
        object: Value,
        form: Rc<dyn LiveForm>,
    ) -> Result<(FormId, Value)> {
        let live = Live { form, object: Callback::new(self.cx, object) };
        self.open(player, Rc::new(live.form.render()), Some(Rc::new(live)))
    }

    fn open(
        &mut self,
        player: EntityId,
        form: Rc<Form>,
        live: Option<Rc<Live>>,
    ) -> Result<(FormId, Value)> {
        let (cx, state) = (self.cx, &self.cx.script.session.forms);
        let is_busy = self.world().mechanics().and_then(|all| all.open_screen(player)).is_some();
        let host = self.stages()?.world.forms().needs("Forms")?;
        let deferred = cx.deferred()?;
        let mut open = state.borrow_mut();
        if open.waiting.len() + open.answered.len() >= MAX_OPEN_FORMS {
            return Err(Throw::past_limit("open forms", MAX_OPEN_FORMS));
        }
        open.last_id += 1;
        let id = FormId(open.last_id);
        let [resolve, reject] =
            [deferred.resolve, deferred.reject].map(|own| Callback::new(cx, own));
        let (frames, is_closed_by_script) = (cx.realm.frames(None), false);
        let shown = Shown { player, form, live, is_closed_by_script, resolve, reject, frames };
        if is_busy {
            open.answered.push((shown, FormAnswer::Busy));
        } else {
            host.open(player, id, &shown.form);
            open.waiting.insert(id, shown);
        }
        Ok((id, deferred.promise))
    }
}

impl Session {
    /// The forms that a player has not answered, oldest first.
    pub fn open_forms(&self, player: EntityId) -> Vec<(FormId, Rc<Form>)> {
        let state = &self.forms;
        let open = state.borrow();
        let own = open.waiting.iter().filter(|(_, shown)| shown.player == player);
        own.map(|(id, shown)| (*id, shown.current())).collect()
    }

    /// Keeps an answer for [`Self::settle_forms`]; false if the player has no such form open, or it is
    /// live and does not accept the answer.
    pub fn answer_form(&self, player: EntityId, id: FormId, answer: FormAnswer) -> bool {
        let state = &self.forms;
        let OpenForms { waiting, inputs, answered, .. } = &mut *state.borrow_mut();
        let Some(shown) = waiting.get(&id).filter(|it| it.player == player) else { return false };
        let stays_open = shown.form.kind == FormKind::Custom
            && matches!(answer, FormAnswer::Button(_) | FormAnswer::Values(_));
        match &shown.live {
            Some(_) if !shown.form.accepts(&answer) => return false,
            Some(live) if stays_open => inputs.push((live.clone(), answer)),
            _ => answered.extend(waiting.remove(&id).map(|shown| (shown, answer))),
        }
        true
    }

    /// Closes a form for a script; false if it was no longer open.
    pub(crate) fn close_form(&self, player: EntityId, id: FormId) -> bool {
        if let Some(shown) = self.forms.borrow_mut().waiting.get_mut(&id) {
            shown.is_closed_by_script = true;
        }
        self.answer_form(player, id, FormAnswer::Closed)
    }

    pub(crate) fn note_form_change(&self) {
        self.forms.borrow_mut().has_changes = true;
    }

    /// Passes on what players did, and settles the promises of the forms that were answered and of
    /// those whose player has left.
    pub fn settle_forms(&self, access: &mut Access<'_>) {
        let state = &self.forms;
        let inputs = std::mem::take(&mut state.borrow_mut().inputs);
        for (live, input) in inputs {
            let Live { form, object } = &*live;
            _ = object.script.enter(Phase::Default, |cx| {
                cx.reporting(object, access, || form.take_input(cx, object.value, &input))
            });
        }
        let answered = std::mem::take(&mut state.borrow_mut().answered);
        for (shown, answer) in answered {
            if shown.form.accepts(&answer) {
                shown.resolve(access, answer);
            } else {
                let message = "Response from the client was malformed.";
                shown.reject(access, "FormRejectError", message, ("reason", "MalformedResponse"));
            }
        }
        let is_over = |_: &FormId, shown: &mut Shown| {
            access.world().entity(shown.player).is_none() || shown.resolve.script.is_stopped()
        };
        let over: Vec<_> = state.borrow_mut().waiting.extract_if(.., is_over).collect();
        over.into_iter().rev().for_each(|(_, shown)| shown.abandon(access));
    }

    /// Tells the host of the live forms that have changed.
    pub fn update_forms(&self, world: &mut dyn WorldMut) {
        let state = &self.forms;
        let OpenForms { waiting, has_changes, .. } = &mut *state.borrow_mut();
        let Some(host) = std::mem::take(has_changes).then(|| world.forms()).flatten() else {
            return;
        };
        for (&id, shown) in waiting.iter_mut().filter(|(_, shown)| shown.live.is_some()) {
            let current = shown.current();
            if current != shown.form {
                shown.form = current;
                host.refresh(shown.player, id, &shown.form);
            }
        }
    }
}

impl PackRuntime {
    /// Drops the pack's forms. A screen that also has another pack's is left as it is.
    pub(crate) fn close_forms(&self, world: &mut dyn WorldMut) {
        let state = &self.session.forms;
        let OpenForms { waiting, inputs, answered, .. } = &mut *state.borrow_mut();
        inputs.retain(|(live, _)| !live.object.is_of(self));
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
    fn current(&self) -> Rc<Form> {
        self.live.as_ref().map_or_else(|| self.form.clone(), |live| Rc::new(live.form.render()))
    }

    fn resolve(&self, access: &mut Access<'_>, answer: FormAnswer) {
        let response = |call: &mut Call| {
            let Some(live) = &self.live else {
                let class = match self.form.kind {
                    FormKind::Action => "ActionFormResponse",
                    FormKind::Message => "MessageFormResponse",
                    FormKind::Modal | FormKind::Custom => "ModalFormResponse",
                };
                return Ok([call.value(New(class, answer))?]);
            };
            live.form.end();
            let (reason, button) = match answer {
                _ if self.is_closed_by_script => ("ServerClosed", None),
                FormAnswer::Busy => ("UserBusy", None),
                FormAnswer::Button(index) => ("ClientClosed", Some(index)),
                _ => ("ClientClosed", None),
            };
            Ok([live.form.result(call, reason, button)?])
        };
        _ = self.resolve.invoke(Phase::Default, access, response, |_, _| Ok(()));
    }

    /// Its player has left.
    fn abandon(&self, access: &mut Access<'_>) {
        let Some(Live { form, .. }) = self.live.as_deref() else {
            let message = "Player quit before responding.";
            return self.reject(access, "FormRejectError", message, ("reason", "PlayerQuit"));
        };
        form.end();
        let message = format!("'{}' was rejected because the player left.", form.name());
        self.reject(access, "PlayerLeftError", &message, ("formId", form.name()));
    }

    /// `field` is the name and the value of the error's one property.
    fn reject(
        &self,
        access: &mut Access<'_>,
        class: &str,
        message: &str,
        field: (&'static str, &'static str),
    ) {
        let error = |call: &mut Call| {
            let script = call.cx.script;
            let places = self
                .frames
                .iter()
                .filter_map(|at| script.pack.locate(&at.module, at.line, at.column));
            let text = format!("{class}: {message}");
            let hint =
                "the promise of `show()` can be rejected; handle that with `.catch(…)` or `try`";
            let diagnosis = script.error_at(ErrorKind::Uncaught, text, places.collect());
            let error = faults::diagnosed_error(call.cx, class, diagnosis.with_hint(hint))?;
            call.cx.realm.define(
                error,
                Key::Fixed(field.0),
                Property::Plain(call.value(field.1)?),
            )?;
            Ok([error])
        };
        _ = self.reject.invoke(Phase::Default, access, error, |_, _| Ok(()));
    }
}
