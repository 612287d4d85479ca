//! `CustomForm`, `MessageBox` and the observables.

use beforehand::Bridge;
use beforehand::actions::Leave;
use beforehand::host::{Control, Datum, EntityId, Form, FormAnswer, FormKind};

use crate::support::{Game, HELPERS, pack};

const SETTING: &str = "import * as ui from '@minecraft/server-ui'; \
    const { CustomForm, MessageBox, ObservableBoolean, ObservableNumber, ObservableString } = ui; \
    const writable = { clientWritable: true }, tell = (result) => log(JSON.stringify(result));";

struct Scene {
    game: Game,
    alex: EntityId,
}

impl Scene {
    fn new(script: &str) -> Self {
        let mut game = Game::empty(Bridge::builder());
        let alex = game.add_player("Alex");
        let script = format!(
            "{HELPERS}{SETTING} system.run(async () => {{ const alex = named('Alex'); {script} }});"
        );
        game.load([pack("main", &script)]).unwrap();
        Self { game, alex }
    }

    fn form(&self) -> Form {
        Form::clone(&self.game.bridge.open_forms(self.alex)[0].1)
    }

    /// What the script logs in the tick after the answer.
    fn answer(&mut self, answer: FormAnswer) -> Vec<String> {
        let id = self.game.bridge.open_forms(self.alex)[0].0;
        assert!(self.game.bridge.answer_form(self.alex, id, answer));
        self.game.tick(1);
        self.game.console()
    }
}

#[test]
fn an_observable_tells_its_listeners_of_each_change() {
    let scene = Scene::new(
        "const amount = new ObservableNumber(0.1), listener = amount.subscribe((value) => log('heard', value));
        amount.setData(0.1); amount.setData(0.2);
        log(amount.unsubscribe(listener), amount.unsubscribe(listener)); amount.setData(3);
        log(amount.getData(), Object.keys(amount).length, fails(() => amount.setData('3')).split(':')[0]);
        tell(new ui.ObservableUIRawMessage({ translate: 'gui.ok' }).getData());
        log(fails(() => new ObservableString('a'.repeat(5001))).split(':')[0]);",
    );
    let expected = [
        "heard 0.2",
        "true false",
        "3 0 TypeError",
        r#"{"translate":"gui.ok"}"#,
        "ArgumentOutOfBoundsError",
    ];
    assert_eq!(scene.game.console(), expected);
}

#[test]
fn a_listener_that_throws_is_reported_and_the_others_run() {
    let scene = Scene::new(
        "const on = new ObservableBoolean(false);
        on.subscribe(() => { throw new Error('no'); }); on.subscribe(log); on.setData(true);",
    );
    assert_eq!(scene.game.errors().len(), 1);
    assert_eq!(scene.game.console(), ["true"]);
}

#[test]
fn a_custom_form_acts_at_once_and_stays_open() {
    let mut scene = Scene::new(
        "const title = new ObservableString('Shop'), on = new ObservableBoolean(false, writable);
        const size = new ObservableNumber(4, writable), pick = new ObservableNumber(20, writable);
        const name = new ObservableString('', writable);
        for (const each of [on, size, pick, name]) each.subscribe(log);
        const form = new CustomForm(alex, title).toggle('On', on).slider('Size', size, 0, 10, { step: 2 })
            .dropdown('Pick', pick, [{ label: 'a', value: 10 }, { label: 'b', value: 20 }]).textField('Name', name)
            .button('Secret', () => form.close(), { visible: on }).button('Rename', () => title.setData('Bank'));
        log(await form.show(), form.isShowing());",
    );
    let form = scene.form();
    assert_eq!((form.kind, form.rows[4].is_visible), (FormKind::Custom, false));
    assert_eq!(
        form.rows[1].control,
        Control::Slider { min: 0.0, max: 10.0, step: 2.0, default: 4.0 }
    );
    assert_eq!(form.rows[2].control.default_value(), Datum::from(1.0));

    let mut values = vec![true.into(), Datum::Undefined, 0.0.into(), "Sam".into()];
    values.resize(6, Datum::Undefined);
    assert_eq!(scene.answer(FormAnswer::Values(values)), ["true", "10", "Sam"]);
    assert!(scene.answer(FormAnswer::Button(1)).is_empty());
    let form = scene.form();
    assert_eq!((form.title, form.rows[4].is_visible), ("Bank".into(), true));
    assert_eq!(scene.answer(FormAnswer::Button(0)), ["ServerClosed false"]);
    assert!(scene.game.bridge.open_forms(scene.alex).is_empty());
}

#[test]
fn each_way_of_closing_has_its_reason() {
    let mut scene = Scene::new(
        "const form = new CustomForm(alex, 'A'), box = new MessageBox(alex, 'B').body('?').button1('Yes').button2('No');
        tell(await form.show()); tell(await form.show()); tell(await box.show()); tell(await box.show());
        const last = box.show(); ui.uiManager.closeAllForms(alex); log(box.isShowing()); tell(await last);
        await form.show().catch((error) => log(error, error instanceof ui.PlayerLeftError, error.formId));",
    );
    assert_eq!(scene.answer(FormAnswer::Busy), [r#""UserBusy""#]);
    assert_eq!(scene.answer(FormAnswer::Closed), [r#""ClientClosed""#]);
    assert_eq!(scene.form().kind, FormKind::Message);
    assert_eq!(
        scene.answer(FormAnswer::Button(1)),
        [r#"{"closeReason":"ClientClosed","selection":2}"#]
    );
    assert_eq!(
        scene.answer(FormAnswer::Closed),
        [r#"{"closeReason":"ClientClosed"}"#, "true", r#"{"closeReason":"ServerClosed"}"#]
    );
    scene.game.perform(Leave { player: scene.alex });
    scene.game.tick(1);
    let left = "PlayerLeftError: 'minecraft:custom_form' was rejected because the player left. true minecraft:custom_form";
    assert_eq!(scene.game.console(), [left]);
}

#[test]
fn a_form_refuses_what_the_game_refuses() {
    let scene = Scene::new(
        "const form = new CustomForm(alex, 'A'), name = (call) => log(fails(call).split(':')[0]);
        log(fails(() => form.dropdown('a', new ObservableNumber(0), [])));
        name(() => form.toggle('a', new ObservableNumber(0, writable)));
        name(() => form.label(new ObservableBoolean(true))); name(() => form.label(3));
        name(() => form.close());
        form.show(); name(() => form.show()); name(() => form.label('late'));",
    );
    assert_eq!(
        scene.game.console(),
        [
            "InvalidObservableError: Expect 'dropdown value' observable to be client writable.",
            "TypeError",
            "TypeError",
            "TypeError",
            "FormVisibilityError",
            "FormVisibilityError",
            "InvalidFormModificationError",
        ]
    );
}

#[cfg(feature = "cli")]
#[test]
fn a_test_drives_a_custom_form_as_the_player_sees_it() {
    let test = "import { CustomForm, ObservableBoolean } from '@minecraft/server-ui';
        import { test, expect, sim, vi } from 'beforehand/test';
        test('shop', async () => {
            const alex = sim.join('Alex'), buy = vi.fn();
            const agreed = new ObservableBoolean(false, { clientWritable: true }), locked = new ObservableBoolean(true);
            agreed.subscribe((value) => locked.setData(!value));
            const shown = new CustomForm(alex, 'Shop').button('Hidden', () => {}, { visible: false })
                .toggle('Agree', agreed).button('Buy', buy, { disabled: locked }).show();
            expect(sim.form(alex)).toMatchObject({ kind: 'custom', buttons: ['Buy'], fields: [{ value: false }] });
            expect(() => sim.pressButton(alex, 'Buy')).toThrow('disabled');
            sim.submitForm(alex, { Agree: true });
            await sim.tick();
            sim.pressButton(alex, 0);
            sim.closeForm(alex);
            expect(await shown).toBe('ClientClosed');
            expect(buy).toHaveBeenCalledTimes(1);
        });";
    crate::project::Project::new(&[("shop.test.js", test)]).run(&["test"]).assert(0, &["1 passed"]);
}
