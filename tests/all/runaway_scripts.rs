//! Scripts that would never end, or would take all the memory or the stack.
#![cfg(feature = "quickjs")]

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

use beforehand::ErrorKind::{self, Hang, Memory, Stack};
use beforehand::actions::{Explosion, Hurt};
use beforehand::host::DamageCause;
use beforehand::pipeline::{Guard, Status, Verdict};
use beforehand::{Bridge, Watchdog};

use crate::support::{Game, pack};

/// With the trips that each may end in: one that also allocates can meet either limit first.
const RUNAWAYS: &[(&str, &[ErrorKind])] = &[
    ("for (;;) try { for (;;); } catch {} finally { continue }", &[Hang]),
    ("(async () => { for (;;); })()", &[Hang]),
    ("try { /(a+)+b/.test('a'.repeat(99)) } catch {}", &[Hang]),
    ("[].indexOf.call(endless, 1)", &[Hang]),
    ("new Promise(() => { for (;;); })", &[Hang]),
    ("for (;;) new Promise(() => { for (;;); })", &[Hang]),
    ("for (;;) try { new Promise(() => { for (;;); }) } catch {}", &[Hang]),
    ("(function f() { for (;;) new Promise(f) })()", &[Hang, Stack]),
    ("for (;;) (async function* () { for (;;); })().next()", &[Hang]),
    ("[].reverse.call(endless)", &[Hang]),
    ("[].join.call(endless)", &[Hang, Memory]),
    ("[].copyWithin.call(endless, 0, 1)", &[Hang]),
    ("[].sort.call(endless)", &[Hang]),
    ("new Array(2 ** 32 - 1).flat()", &[Hang]),
    ("String(new Array(2 ** 32 - 1))", &[Hang, Memory]),
    ("const long = new Array(2e6).fill(0); for (;;) long.slice()", &[Hang, Memory]),
    ("const long = new Array(4e6); for (;;) long.reverse()", &[Hang]),
    ("for (;;) (2n ** 1000000n).toString()", &[Hang]),
    // An interrupt can fall on the making of an error, at each turn of such a loop.
    ("for (;;) try { null.x } catch {}", &[Hang]),
    ("for (;;) try { nothing(); null.x } catch {}", &[Hang]),
    ("for (;;) try { nothing(); nothing(); null.x } catch {}", &[Hang]),
];

/// These meet their limit whatever the time.
const GLUTTONS: &[(&str, &[ErrorKind])] = &[
    ("const all = []; for (;;) try { all.push({ all }) } catch {}", &[Memory]),
    ("for (;;) try { 'x'.repeat(1e9) } catch {}", &[Memory]),
    ("try { new ArrayBuffer(1e9) } catch {}", &[Memory]),
    ("(function f() { f() })()", &[Stack]),
    ("try { (function f() { f() })() } catch {}", &[Stack]),
    ("(function f() { try { f() } catch { f() } })()", &[Stack]),
    ("try { (function f() { [1].map(f) })() } catch {}", &[Stack]),
    ("try { JSON.parse('['.repeat(1e6)) } catch {}", &[Stack]),
    (
        "let a = []; for (let i = 0; i < 3e4; i++) a = [a]; try { JSON.stringify(a) } catch {}",
        &[Stack],
    ),
    ("let a = {}; for (let i = 0; i < 5e4; i++) a = new Proxy(a, {}); a.x", &[Stack]),
];

const LONG: Duration = Duration::from_secs(120);

fn watched(hang: Duration, memory: usize) -> Game {
    let mut watchdog = Watchdog::game();
    (watchdog.before_event, watchdog.task, watchdog.memory) = (hang, hang, memory);
    Game::empty(Bridge::builder().watchdog(watchdog))
}

/// Fails if `body` does, or has not ended after a long time.
fn capped(name: &str, body: impl FnOnce() + Send + 'static) {
    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || {
        body();
        sender.send(())
    });
    ended.recv_timeout(LONG).unwrap_or_else(|why| panic!("{name}: {why}"));
}

fn stops_only_its_pack(script: &str, kinds: &[ErrorKind], hang: Duration) {
    let mut game = watched(hang, 48 << 20);
    let runaway = format!(
        "const endless = {{ length: 2 ** 53 - 1 }}, nothing = () => {{}};
        world.beforeEvents.entityHurt.subscribe((e) => {{
            e.damage = 1; world.sendMessage('hit'); world.setDynamicProperty('hit', 1); {script};
        }});"
    );
    let other = "world.afterEvents.entityHurt.subscribe((e) => console.log(e.damage));
        system.runTimeout(() => console.log('alive'), 1);";
    game.load([pack("runaway", &runaway), pack("other", other)]).unwrap();
    let (cow, before) = (game.spawn("cow"), game.world.clone());
    assert_eq!(game.perform(Hurt::new(cow, 3.0, DamageCause::Fall)).status(), Status::Vetoed);
    assert!(game.world == before);
    let [fault] = &game.errors()[..] else { panic!("not one fault") };
    assert!(kinds.contains(&fault.kind()) && fault.pack() == Some("runaway"), "{fault}");
    game.bridge.reload(&mut game.world, pack("runaway", "")).unwrap();
    game.perform(Hurt::new(cow, 3.0, DamageCause::Fall));
    game.tick(1);
    assert_eq!(game.console(), ["3", "alive"]);
}

#[test]
fn hangs_are_stopped() {
    for &(script, kinds) in RUNAWAYS {
        capped(script, move || stops_only_its_pack(script, kinds, Duration::from_millis(100)));
    }
}

#[test]
fn memory_and_stack_trips_cannot_be_caught() {
    for &(script, kinds) in GLUTTONS {
        capped(script, move || stops_only_its_pack(script, kinds, LONG));
    }
}

#[test]
fn endless_recursion_is_stopped_on_a_thread_with_a_small_stack() {
    let recursions = [
        "(function f() { f() })()",
        "JSON.parse('['.repeat(1e6))",
        // The deepest script frame makes an API call that recurses as far as it may.
        "let text = { text: 'x' }; for (let i = 0; i < 30; i++) text = { rawtext: [text] };
         (function f() { world.sendMessage(text); f() })()",
    ];
    for kibibytes in [512, 1024] {
        for script in recursions {
            let thread = std::thread::Builder::new().stack_size(kibibytes << 10);
            let running = thread.spawn(|| stops_only_its_pack(script, &[Stack], LONG));
            running.unwrap().join().unwrap();
        }
    }
}

/// `hit()` runs the listeners of `entityHurt` inside the script that calls it.
const HIT: &str = "let cow; const hit = () =>
    (cow ??= world.getDimension('overworld').spawnEntity('cow', { x: 0, y: 64, z: 0 })).applyDamage(1);";
const CANCELS: &str = "world.beforeEvents.entityHurt.subscribe((e) => { e.cancel = true });";

#[test]
fn a_loop_is_stopped_though_each_turn_runs_a_listener_with_a_clock_of_its_own() {
    for (own, other) in [(CANCELS, ""), ("", CANCELS)] {
        capped(own, move || {
            let mut watchdog = Watchdog::game();
            watchdog.task = Duration::from_millis(100);
            let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
            let looper = format!("{HIT} {own} system.run(() => {{ for (;;) hit() }})");
            game.load([pack("other", other), pack("looper", &looper)]).unwrap();
            let [fault] = &game.errors()[..] else { panic!("not one fault") };
            assert_eq!((fault.kind(), fault.pack()), (Hang, Some("looper")));
        });
    }
}

#[test]
fn a_task_outlives_a_listener_that_hangs_inside_it_and_has_its_own_limit_again() {
    let mut watchdog = Watchdog::game();
    (watchdog.before_event, watchdog.task) = (Duration::from_millis(20), LONG);
    let mut game = Game::empty(Bridge::builder().watchdog(watchdog));
    let caller = format!(
        "{HIT} system.run(() => {{ hit(); for (const end = Date.now() + 60; Date.now() < end;); console.log('done') }})"
    );
    let hangs = "world.beforeEvents.entityHurt.subscribe(() => { for (;;); });";
    game.load([pack("hangs", hangs), pack("caller", &caller)]).unwrap();
    let [fault] = &game.errors()[..] else { panic!("not one fault") };
    assert_eq!((fault.kind(), fault.pack()), (Hang, Some("hangs")));
    assert_eq!(game.console(), ["done"]);
}

#[test]
fn a_loop_of_slow_calls_is_stopped_after_the_one_that_passes_the_limit() {
    let (limit, explosions) = (Duration::from_millis(500), Rc::new(Cell::new(0)));
    let (mut game, counter) = (watched(limit, 48 << 20), explosions.clone());
    game.bridge.pipeline().add_guard(Guard::<Explosion>::new("slow", move |_| {
        counter.update(|count| count + 1);
        std::thread::sleep(limit);
        Verdict::pass()
    }));
    let script = "system.run(() => {
        for (;;) world.getDimension('overworld').createExplosion({ x: 0, y: 64, z: 0 }, 1) })";
    game.load([pack("blaster", script)]).unwrap();
    assert_eq!((game.errors()[0].kind(), explosions.get()), (Hang, 1));
}

#[test]
fn an_endless_chain_of_promises_is_stopped_by_the_clock_or_by_count() {
    for (hang, kind) in [(Duration::from_millis(100), Hang), (LONG, ErrorKind::Limit)] {
        let mut game = watched(hang, 48 << 20);
        game.load([pack("chain", "system.run(async () => { for (;;) await 0 })")]).unwrap();
        assert_eq!(Vec::from_iter(game.errors().iter().map(|fault| fault.kind())), [kind]);
    }
}

#[test]
fn what_is_behind_native_objects_and_effects_counts_as_memory() {
    let scripts = [
        "for (;;) { const map = new mc.MolangVariableMap(); map.setFloat(big, 1); kept.push(map) }",
        "const list = Array.from({ length: 2e4 }, (_, x) => ({ x, y: 0, z: 0 }));
        for (;;) kept.push(new mc.ListBlockVolume(list))",
        "for (;;) { const axe = new mc.ItemStack('iron_axe'); axe.setDynamicProperty(big, 1); kept.push(axe) }",
        "for (;;) world.sendMessage(big)",
        "for (let i = 0; ; i++) world.structureManager.createEmpty(`a:${i}${big}`, { x: 1, y: 1, z: 1 })",
    ];
    for script in scripts {
        let script = format!("const big = 'x'.repeat(1e5), kept = []; {script}");
        capped(&script.clone(), move || {
            let mut game = watched(LONG, 8 << 20);
            game.load([pack("hoard", &format!("system.run(() => {{ {script} }})"))]).unwrap();
            assert_eq!(game.errors()[0].kind(), Memory);
        });
    }
    let mut game = watched(LONG, 8 << 20);
    let churn = "system.run(() => { const big = 'x'.repeat(1e5), one = new mc.MolangVariableMap();
        for (let i = 0; i < 500; i++) { one.setFloat(big, i); new mc.MolangVariableMap().setFloat(big, i) }
        console.log('done') })";
    game.load([pack("churn", churn)]).unwrap();
    assert_eq!(game.console(), ["done"]);
}

#[test]
fn watched_methods_and_errors_are_as_they_were() {
    let lines = Game::with_alex().run(
        "const sparse = []; sparse[2 ** 31] = 'end'; sparse[1] = 'one';
        log(sparse.copyWithin(0, 1, 2) === sparse, sparse[0], [].join.call('ab'), [].join.call(new Uint8Array(2)));
        log([3, [1], 2].flat().sort().reverse(), [].sort.name, [].copyWithin.length, Object.keys(Array.prototype).length);
        let reads = 0; [].join.call({ get length() { return reads++ } }); log(reads, fails(() => new [].join()).slice(0, 9));
        const deep = (n) => n ? deep(n - 1) + 0 : new Error().stack.trim().split('\\n').length; log(deep(200));",
    );
    assert_eq!(lines, ["true one a,b 0,0", "3,2,1 sort 2 0", "1 TypeError", "10"]);
}

#[cfg(feature = "cli")]
mod hard_stop {
    use crate::project::Project;

    /// QuickJS cannot be interrupted in either. The first ends after some minutes.
    const SEARCH: &str = "'ā'.repeat(2e6).indexOf('ā'.repeat(1e6) + 'b')";
    const SHIFT: &str = "[].shift.call({ length: 2 ** 53 - 1 })";
    const IMPORT: &str = "import { world } from '@minecraft/server';";

    #[test]
    fn test_names_the_test_and_runs_the_rest() {
        let file = format!(
            "import {{ test }} from 'beforehand/test'; test('before', () => {{}});
            test('searches', {{ timeout: 100 }}, () => {{ {SEARCH} }}); test('after', () => {{}});"
        );
        let ended = Project::new(&[("a.test.js", &file)]).run(&["test"]);
        ended.assert(1, &["searches", "could not be interrupted", "2 passed", "1 failed"]);
    }

    #[test]
    fn check_names_the_pack_and_reports_the_rest() {
        let script = format!(
            "{IMPORT} world.beforeEvents.weatherChange.subscribe(() => {{ {SHIFT} }});
            world.beforeEvents.entityHurt.subscribe((e) => e.hurtEntity.kill());"
        );
        let ended =
            Project::new(&[("stuck.js", &script)]).run(&["check", "stuck.js", "--timeout", "300"]);
        ended.assert(1, &["in 'stuck', which could not be interrupted", "restricted execution"]);
    }

    #[test]
    fn conformance_fails_the_case_and_runs_the_rest() {
        let stuck = format!("{SHIFT}\n//> never");
        let files = [("cases/a.js", &*stuck), ("cases/b.js", "console.log('b');\n//> b")];
        let ended = Project::new(&files).run(&["conformance", "cases"]);
        ended.assert(1, &["a.js", "could not be interrupted", "1 passed", "1 failed"]);
    }

    #[test]
    fn a_chain_of_slow_events_in_one_tick_obeys_the_limit_of_its_test() {
        let file = format!(
            "{IMPORT} import {{ sim, test }} from 'beforehand/test';
            test('chain', {{ timeout: 200 }}, async () => {{
                const blow = () => world.getDimension('nether').createExplosion({{ x: 0, y: 64, z: 0 }}, 4);
                world.afterEvents.explosion.subscribe(blow); blow(); await sim.tick();
            }});"
        );
        let ended = Project::new(&[("a.test.js", &file)]).run(&["test"]);
        ended.assert(1, &["ran for more than 200 ms in one tick"]);
    }

    #[test]
    fn run_names_the_pack() {
        let ended = Project::new(&[("stuck.js", &format!("console.log('began'); {SHIFT}"))])
            .run(&["run", "stuck.js"]);
        ended.assert(1, &["began", "10000 ms hang detected in 'stuck', which could not be"]);
    }
}
