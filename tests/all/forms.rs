//! `@minecraft/server-ui`, and the other native modules.

use beforehand::actions::{Hurt, Leave};
use beforehand::host::{DamageCause, Datum, EntityId, FormAnswer};
use beforehand::{Bridge, ErrorKind};

use crate::support::Game;

/// Starts a script that has `ui`, and `ask(form)`, which shows Alex a form and logs how that ends.
fn asking(script: &str) -> (Game, EntityId) {
    let mut game = Game::empty(Bridge::builder());
    let alex = game.add_player("Alex");
    game.start(&format!(
        "const ui = await import('@minecraft/server-ui');
         const ask = form => form.show(alex).then(
           r => log(r.constructor.name, r.canceled, r.cancelationReason, JSON.stringify(r.selection ?? r.formValues)),
           error => log(error instanceof ui.FormRejectError, error.reason, error.message));
         {script}"
    ));
    (game, alex)
}

fn answer_each(script: &str, answers: impl IntoIterator<Item = FormAnswer>) -> Vec<String> {
    let (mut game, alex) = asking(script);
    for ((id, _), answer) in game.bridge.open_forms(alex).into_iter().zip(answers) {
        assert!(game.bridge.answer_form(alex, id, answer));
    }
    assert_eq!(game.console(), [""; 0]);
    game.tick(1);
    game.console()
}

#[test]
fn buttons_and_closing_resolve_the_promise() {
    let lines = answer_each(
        "const menu = new ui.ActionFormData().title('Shop').label('Pick').button('A').button('B', 'icon');
         ask(menu); ask(menu); ask(new ui.MessageFormData().button1('Yes').button2('No')); ask(new ui.ModalFormData());",
        [FormAnswer::Button(1), FormAnswer::Closed, FormAnswer::Button(0), FormAnswer::Busy],
    );
    assert_eq!(
        lines,
        [
            "ActionFormResponse false undefined 1",
            "ActionFormResponse true UserClosed undefined",
            "MessageFormResponse false undefined 0",
            "ModalFormResponse true UserBusy undefined"
        ]
    );
}

#[test]
fn a_modal_form_has_a_value_for_each_row() {
    let (mut game, alex) = asking(
        "const form = new ui.ModalFormData().title({ text: 'Setup' }).header('h').toggle('t', { defaultValue: true })
           .slider('s', 2, 8).dropdown('d', ['a', 'b'], { defaultValueIndex: 1 }).textField('f', 'name', { defaultValue: 'x' });
         ask(form); form.divider();",
    );
    let (id, form) = game.bridge.open_forms(alex).remove(0);
    assert_eq!(form.title.plain_text(), "Setup");
    let values = form.rows.iter().map(|row| row.control.default_value()).collect();
    game.bridge.answer_form(alex, id, FormAnswer::Values(values));
    game.tick(1);
    assert_eq!(game.console(), [r#"ModalFormResponse false undefined [null,true,2,1,"x"]"#]);
}

#[test]
fn an_answer_of_the_wrong_shape_is_malformed() {
    let lines = answer_each(
        "const form = new ui.ModalFormData().toggle('t'); ask(form); ask(new ui.ActionFormData()); ask(form);",
        [
            FormAnswer::Button(0),
            FormAnswer::Values(vec![]),
            FormAnswer::Values(vec![Datum::from(vec![1])]),
        ],
    );
    assert_eq!(lines, ["true MalformedResponse Response from the client was malformed."; 3]);
}

#[test]
fn only_its_player_can_answer_a_form_and_only_once() {
    let (mut game, alex) = asking("ask(new ui.ActionFormData());");
    let (sam, id) = (game.add_player("Sam"), game.bridge.open_forms(alex)[0].0);
    let taken = [sam, alex, alex].map(|who| game.bridge.answer_form(who, id, FormAnswer::Closed));
    assert_eq!(taken, [false, true, false]);
}

#[test]
fn leaving_rejects_and_closing_all_cancels() {
    let (mut game, alex) = asking(
        "const form = new ui.ActionFormData();
         ask(form); ui.uiManager.closeAllForms(alex); await ask(form);
         log(fails(() => form.show(alex)).split(':')[0], fails(() => ui.uiManager.closeAllForms(alex)));",
    );
    game.tick(1);
    assert_eq!(game.console(), ["ActionFormResponse true UserClosed undefined"]);
    game.perform(Leave::new(alex));
    game.tick(1);
    assert_eq!(
        game.console(),
        [
            "true PlayerQuit Player quit before responding.",
            "InvalidEntityError Error: Invalid Player handle."
        ]
    );
}

#[test]
fn a_listener_may_build_a_form_but_not_show_it() {
    let (mut game, alex) = asking(
        "world.beforeEvents.entityHurt.subscribe(() => log(fails(() => ask(new ui.ActionFormData().button('A')))));",
    );
    game.perform(Hurt::new(alex, 1.0, DamageCause::Fall));
    assert_eq!(
        game.console(),
        [
            "ReferenceError: Native function [ActionFormData::show] cannot be used in restricted execution."
        ]
    );
    assert!(game.bridge.open_forms(alex).is_empty());
}

#[test]
fn the_other_native_modules_link_and_throw_by_name() {
    for (module, call, name) in [
        ("server-gametest", "m.getPlayerSkin(alex)", "getPlayerSkin"),
        ("server-admin", "m.dedicatedServer.stopServer()", "DedicatedServerUtils.stopServer"),
        ("server-net", "m.http.cancelAll('a')", "HttpClient.cancelAll"),
        ("debug-utilities", "m.collectRuntimeStats()", "collectRuntimeStats"),
    ] {
        let (game, _) = asking(&format!("const m = await import('@minecraft/{module}'); {call};"));
        let errors = game.errors();
        assert_eq!(errors.len(), 1, "{module}");
        assert_eq!(errors[0].kind(), ErrorKind::Unmodelled, "{}", errors[0]);
        assert!(errors[0].to_string().contains(name), "{}", errors[0]);
    }
    let (game, _) = asking(
        "const { ArgumentOutOfBoundsError } = await import('@minecraft/common');
         try { alex.addLevels(1e9); } catch (error) { log(error instanceof ArgumentOutOfBoundsError); }",
    );
    assert_eq!(game.console(), ["true"]);
}

#[test]
fn forms_are_written_as_the_games_json() {
    let (game, alex) = asking(
        "ask(new ui.ActionFormData().title({ rawtext: [{ text: 'Buy ' }, { translate: 'a.b', with: ['x'] }] })
            .button('Go', 'textures/go').divider().button({ translate: 'gui.no' }));
         ask(new ui.MessageFormData().body('Sure?').button1('Yes'));
         ask(new ui.ModalFormData().submitButton('Pay').toggle('t', { defaultValue: true, tooltip: 'tip' })
            .slider('s', 0, 8, { valueStep: 2, defaultValue: 4 }).dropdown('d', []).textField('f', 'p'));",
    );
    let forms = game.bridge.open_forms(alex).into_iter();
    let written: Vec<serde_json::Value> =
        forms.map(|(_, form)| form.to_json().unwrap().parse().unwrap()).collect();
    let translated =
        serde_json::json!({ "translate": "a.b", "with": { "rawtext": [{ "text": "x" }] } });
    let expected = serde_json::json!([
        { "type": "form", "title": { "rawtext": [{ "text": "Buy " }, translated] }, "content": "", "elements": [
            { "type": "button", "text": "Go", "image": { "type": "path", "data": "textures/go" } },
            { "type": "divider", "text": "" },
            { "type": "button", "text": { "rawtext": [{ "translate": "gui.no" }] }, "image": null },
        ] },
        { "type": "modal", "title": "", "content": "Sure?", "button1": "Yes", "button2": "" },
        { "type": "custom_form", "title": "", "icon": null, "submit": "Pay", "content": [
            { "type": "toggle", "text": "t", "default": true, "tooltip": "tip" },
            { "type": "slider", "text": "s", "min": 0.0, "max": 8.0, "step": 2.0, "default": 4, "timeout": 100.0 },
            { "type": "dropdown", "text": "d", "options": null },
            { "type": "input", "text": "f", "placeholder": "p" },
        ] },
    ]);
    assert_eq!(serde_json::Value::from(written), expected);
}

#[test]
fn a_clients_json_is_read_as_the_game_reads_it() {
    const MALFORMED: &str = "was malformed.";
    for (class, json, ending) in [
        ("Action", " 1\n", " 1"),
        ("Action", "-1", " 4294967295"),
        ("Action", "1.0", MALFORMED),
        ("Action", "\"1\"", MALFORMED),
        ("Action", "{", MALFORMED),
        ("Message", "true", " 0"),
        ("Message", "false", " 1"),
        ("Message", "null", MALFORMED),
        ("Modal", "[]", " []"),
        ("Modal", "[null,\"a\",3,true]", " [null,\"a\",3,true]"),
        ("Modal", "[[1]]", MALFORMED),
        ("Modal", "1", MALFORMED),
    ] {
        let (mut game, alex) = asking(&format!("ask(new ui.{class}FormData());"));
        let id = game.bridge.open_forms(alex)[0].0;
        assert!(game.bridge.answer_form_with_json(alex, id, json));
        game.tick(1);
        let line = game.console().concat();
        assert!(line.ends_with(ending), "{class} {json}: {line}");
    }
}
