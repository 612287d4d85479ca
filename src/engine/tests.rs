//! The seam's contract, on whichever engine is the default.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use super::*;

const NOTE: NativeId = 0;
const HERE: NativeId = 1;
const RELAY: NativeId = 2;

/// Serves `main` and a module `host` with `note(text)`, `here()` and `relay(number)`.
#[derive(Default)]
struct Host {
    main: Arc<str>,
    notes: RefCell<Vec<String>>,
    /// The function that `relay` calls.
    relay: RefCell<Option<(Rc<AnyRealm>, Value)>>,
}

impl Embedder for Host {
    fn call(&self, realm: &AnyRealm, native: NativeId, invocation: &Invocation<'_>) -> Completion {
        match (native, invocation.args) {
            (NOTE, &[text]) => {
                let View::String(text) = text.view() else { panic!("not a string") };
                self.notes.borrow_mut().push(realm.with_text(text, str::to_owned)?);
                Ok(Value::UNDEFINED)
            }
            (HERE, _) => {
                let frame = &realm.frames(None)[0];
                realm.string(&format!("{}:{}", frame.module, frame.line))
            }
            (_, args) => {
                let (other, function) = self.relay.borrow().clone().unwrap();
                other.scoped(|| other.call(function, Value::UNDEFINED, args))
            }
        }
    }

    fn resolve(&self, realm: &AnyRealm, _: &str, specifier: &str) -> Completion<Arc<str>> {
        match specifier {
            "main" | "exporter" | "host" => Ok(specifier.into()),
            _ => Err(Thrown(realm.string("no such module")?)),
        }
    }

    fn load(&self, realm: &AnyRealm, name: &str) -> Completion<ModuleBody> {
        if name == "main" {
            return Ok(ModuleBody::Code(self.main.clone()));
        }
        if name == "exporter" {
            let code = "import * as main from 'main'; globalThis.exported = main.default";
            return Ok(ModuleBody::Code(code.into()));
        }
        let export = |(name, id)| Ok((name, realm.function(name, 1, id, false)?));
        let exports = [("note", NOTE), ("here", HERE), ("relay", RELAY)].into_iter().map(export);
        exports.collect::<Completion<_>>().map(ModuleBody::Exports)
    }
}

struct Script {
    host: Rc<Host>,
    watch: Rc<Watch>,
    realm: Rc<AnyRealm>,
}

impl Script {
    fn new(code: &str) -> Self {
        let main = format!("import {{ note, here, relay }} from 'host'; {code}").into();
        let host = Rc::new(Host { main, ..Host::default() });
        let watch = Rc::new(Watch::new(Rc::new(Stopwatch::new(512 << 10))));
        let (embedder, memory_limit) = (host.clone(), 64 << 20);
        let options = RealmOptions { embedder, watch: watch.clone(), memory_limit, cache: None };
        Self { host, watch, realm: Engine::default().realm(options).unwrap() }
    }

    fn run<R>(&self, limit: Duration, body: impl FnOnce(&AnyRealm) -> R) -> R {
        let _run = self.watch.start(limit);
        self.realm.scoped(|| body(self.realm.as_ref()))
    }

    fn enter<R>(&self, body: impl FnOnce(&AnyRealm) -> R) -> R {
        self.run(Duration::from_secs(600), body)
    }

    /// Loads `main`, and keeps its default export.
    fn export(&self) -> Value {
        self.enter(|realm| {
            let promise = realm.import("exporter").unwrap();
            while realm.run_jobs().unwrap() {}
            realm.settled(promise).unwrap().unwrap();
            realm.keep(realm.get(realm.global(), Key::Fixed("exported")).unwrap())
        })
    }

    fn call(&self, function: Value, number: f64) -> Completion {
        self.enter(|realm| realm.call(function, Value::UNDEFINED, &[Value::number(number)]))
    }

    fn drain(&self) -> Vec<String> {
        self.enter(|realm| while realm.has_pending() && realm.run_jobs().unwrap() {});
        self.host.notes.take()
    }
}

#[test]
fn calls_nest_through_other_realms_and_back() {
    let code = "export default (n) => n ? relay(n - 1) + n : 0";
    let (first, second) = (Script::new(code), Script::new(code));
    let (ping, pong) = (first.export(), second.export());
    first.host.relay.replace(Some((second.realm.clone(), pong)));
    second.host.relay.replace(Some((first.realm.clone(), ping)));
    assert!(matches!(first.call(ping, 4.0).map(Value::view), Ok(View::Number(10.0))));
    first.host.relay.take();
}

#[test]
fn realms_come_and_go_in_any_order() {
    let start = || {
        let script = Script::new("export default (n) => n * 2");
        (script.export(), script)
    };
    let mut scripts = vec![start(), start(), start()];
    for index in [0, 1, 2, 0] {
        let oldest = scripts.remove(index);
        let reloaded = scripts[0].1.enter(|_| (drop(oldest), start()).1);
        scripts.push(reloaded);
        for (double, script) in &scripts {
            assert!(matches!(script.call(*double, 4.0).map(Value::view), Ok(View::Number(8.0))));
        }
    }
}

#[test]
fn jobs_and_dynamic_imports_wait_to_be_run() {
    let script = Script::new(
        "export default async () => {
            note('now'); await 0; note('later');
            (await import('host')).note(await import('nothing').catch(String));
        }",
    );
    script.call(script.export(), 0.0).unwrap();
    assert_eq!(script.host.notes.take(), ["now"]);
    assert_eq!(script.drain(), ["later", "no such module"]);
}

#[test]
fn only_unhandled_rejections_are_taken() {
    let script = Script::new("Promise.reject(1).catch(() => {}); Promise.reject(2); throw 3");
    script.enter(|realm| {
        let promise = realm.import("main").unwrap();
        while realm.run_jobs().unwrap() {}
        assert!(matches!(realm.settled(promise).unwrap().unwrap_err().0.view(), View::Number(3.0)));
        assert!(matches!(realm.take_rejection().map(Value::view), Some(View::Number(2.0))));
        assert!(realm.take_rejection().is_none());
    });
}

#[test]
fn frames_give_the_line_of_a_call_and_of_an_error() {
    let script = Script::new("export default () => {\nnote(here());\nthrow new Error('no');\n}");
    let throws = script.export();
    let frames = script.enter(|realm| {
        realm.frames(Some(realm.call(throws, Value::UNDEFINED, &[]).unwrap_err().0))
    });
    assert_eq!(script.drain(), ["main:2"]);
    assert_eq!((&*frames[0].module, frames[0].line), ("main", 3));
}

#[test]
fn a_module_needs_no_final_semicolon() {
    for end in
        ["export { n as default }", "export default n // end", "export default n; import 'host'"]
    {
        assert!(matches!(
            Script::new(&format!("const n = 1; {end}")).export().view(),
            View::Number(1.0)
        ));
    }
}

#[test]
fn nested_arrows_see_this() {
    let script = Script::new(
        "class Owner {
            static { (() => () => note(this.name))()() }
            name = 'own';
            field = () => () => note(this.name);
            method() { return () => () => note(this.name) }
        }
        new Owner().field()();
        new Owner().method()()();",
    );
    script.export();
    assert_eq!(script.drain(), ["Owner", "own", "own"]);
}

#[test]
fn a_lone_surrogate_reads_as_one_replacement() {
    let script = Script::new(r"note('é'); note('😀\ud800!')");
    script.export();
    assert_eq!(script.drain(), ["é", "😀\u{FFFD}!"]);
}

#[test]
fn a_hang_in_promise_jobs_trips() {
    for hang in ["await 0; for (;;);", "Promise.resolve().then(() => { f() })"] {
        let script = Script::new(&format!("export default async function f() {{ {hang} }}"));
        script.call(script.export(), 0.0).unwrap();
        script.run(Duration::from_millis(2), |realm| {
            while script.watch.tripped().is_none() && realm.run_jobs().unwrap_or(true) {}
        });
        assert_eq!(script.watch.tripped(), Some(Trip::Hang), "{hang}");
    }
}

#[test]
fn a_hang_cannot_be_caught_and_can_be_forgiven() {
    for hang in ["for (;;);", "for (;;) here();", "[1].map(() => { for (;;); });"] {
        let script = Script::new(&format!(
            "export default (n) => {{ try {{ if (n) {{ {hang} }} }} catch {{}} note('after') }}"
        ));
        let (function, limit) = (script.export(), Duration::from_millis(2));
        script.run(limit, |realm| {
            realm.call(function, Value::NULL, &[Value::bool(true)]).unwrap_err()
        });
        assert_eq!(script.watch.tripped(), Some(Trip::Hang), "{hang}");
        script.watch.reset();
        script.call(function, 0.0).unwrap();
        assert_eq!(script.drain(), ["after"], "{hang}");
    }
}

#[test]
fn endless_recursion_trips_before_the_stack_ends() {
    for recursion in ["f()", "[1].map(f)", "({ get x() { return f() } }).x", "relay()"] {
        let script = Script::new(&format!("export default function f() {{ return {recursion} }}"));
        let function = script.export();
        script.host.relay.replace(Some((script.realm.clone(), function)));
        script.call(function, 0.0).unwrap_err();
        assert_eq!(script.watch.tripped(), Some(Trip::Stack), "{recursion}");
        script.host.relay.take();
    }
}

#[test]
fn the_rust_side_of_an_object_goes_when_it_is_collected() {
    let script = Script::new("");
    let prototype = script.enter(|realm| realm.keep(realm.record(&[]).unwrap()));
    let (kept, dropped) = (Rc::new(1), Rc::new(2));
    let make = |realm: &AnyRealm, data: &Rc<i32>| {
        realm.instance(prototype, Instance { class: 0, data: data.clone() }, &[]).unwrap()
    };
    let View::Object(object) = script.enter(|realm| realm.keep(make(realm, &kept))).view() else {
        unreachable!()
    };
    let is_collected = |made| {
        script.enter(|realm| make(realm, &dropped));
        Rc::strong_count(&dropped) <= made
    };
    assert!((1..1_000_000).any(is_collected));
    let instance = script.enter(|realm| realm.instance_of(object)).unwrap();
    assert_eq!(instance.data.downcast_ref(), Some(&1));
}

#[test]
fn a_realm_whose_module_has_exports_is_freed() {
    let (script, data) = (Script::new("export const answer = 42"), Rc::new(()));
    script.enter(|realm| {
        realm.import("main").unwrap();
        while realm.run_jobs().unwrap() {}
        let prototype = realm.keep(realm.record(&[]).unwrap());
        let object = realm.instance(prototype, Instance { class: 0, data: data.clone() }, &[]);
        realm.define(realm.global(), Key::Fixed("held"), Property::Plain(object.unwrap())).unwrap();
    });
    drop(script);
    // Boa's realms share a heap, which it collects as it grows.
    let is_freed = |_| {
        Script::new("");
        Rc::strong_count(&data) == 1
    };
    assert!((0..50).any(is_freed));
}

/// The adapter's own guards, and the teardown after each sort of trip.
#[test]
#[cfg(feature = "quickjs")]
fn trips_that_a_script_catches_are_latched() {
    let trips = [
        ("f()", Trip::Stack),
        ("JSON.parse('['.repeat(1e5))", Trip::Stack),
        ("new ArrayBuffer(1e9)", Trip::Memory),
        ("for (const all = []; ; ) all.push('x'.repeat(5e4))", Trip::Memory),
        ("[].sort.call({ length: 2 ** 53 - 1, 0: {} })", Trip::Hang),
        ("new Array(2 ** 32 - 1).flat()", Trip::Hang),
        ("for (;;) new Promise(() => { for (;;); })", Trip::Hang),
        ("for (;;) (async function* () { for (;;); })().next()", Trip::Hang),
    ];
    for (body, trip) in trips {
        let script =
            Script::new(&format!("export default function f() {{ try {{ {body} }} catch {{}} }}"));
        let function = script.export();
        let limit = if trip == Trip::Hang { Duration::from_millis(2) } else { Duration::MAX };
        _ = script.run(limit, |realm| realm.call(function, Value::UNDEFINED, &[]));
        assert_eq!(script.watch.tripped(), Some(trip), "{body}");
    }
}

#[test]
fn native_objects_survive_being_used_as_ordinary_ones() {
    let script = Script::new(
        "export default (plain, placed) => {
            for (const each of [plain, placed]) { each.own = { each }; each.missing; Object.freeze(each) }
            const sparse = { length: 2 ** 40, 1: 'one' };
            note(`${Object.keys(placed)} ${placed.y} ${[].copyWithin.call(sparse, 0, 1, 2) === sparse}`);
        }",
    );
    let function = script.export();
    script.enter(|realm| {
        let prototype = realm.keep(realm.record(&[]).unwrap());
        let make = |class, fields| {
            realm.instance(prototype, Instance { class, data: Rc::new(()) }, fields)
        };
        realm.cache_accessors(0, &[Accessor { name: "here", get: HERE, set: HERE }]).unwrap();
        let place = ["x", "y", "z"].map(|name| (name, Value::number(2.0)));
        let objects = [make(0, &[]).unwrap(), make(1, &place).unwrap()];
        realm.call(function, Value::UNDEFINED, &objects).unwrap();
    });
    let [note] = &script.drain()[..] else { panic!("not one note") };
    assert!(note.contains("x,y,z") && note.contains("own") && note.ends_with(" 2 true"), "{note}");
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "inside the scope of another realm"]
fn a_realm_cannot_be_used_inside_the_scope_of_another() {
    let (outer, inner) = (Script::new(""), Script::new(""));
    outer.enter(|realm| inner.enter(|_| _ = realm.global()));
}
