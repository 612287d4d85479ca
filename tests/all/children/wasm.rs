//! Programs as WebAssembly text, and guests that misbehave.

use beforehand::actions::children::Listener;
use beforehand::pipeline::Status;
use beforehand::{Error, ErrorKind, wasm};

use super::programs::{Op, Program, REGISTERS};
use super::*;

const IMPORTS: [(&str, &str); 12] = [
    ("count", ""),
    ("child", "i32"),
    ("construct", "i32 i32"),
    ("append", "i64"),
    ("replace", "i64 i64"),
    ("remove", "i64"),
    ("kind", "i64 i32 i32"),
    ("get", "i64 i32"),
    ("set", "i64 i32"),
    ("add_tag", "i64 i32 i32"),
    ("send_message", "i32 i32"),
    ("tag_parent", "i32 i32 i32"),
];

/// Every text that a guest uses. A `Mob` goes before it.
const TEXTS: &str = "hello marked slime magma_cube pig cow player xp_orb minecraft:gelatin";
const TEXTS_AT: usize = 64;

fn text(word: &str) -> String {
    format!("(i32.const {}) (i32.const {})", TEXTS_AT + TEXTS.find(word).unwrap(), word.len())
}

fn compile(items: &str) -> Result<Listener, Error> {
    let import = |(name, params)| {
        format!(r#"(import "beforehand" "{name}" (func ${name} (param {params}) (result i64)))"#)
    };
    let memory = format!(r#"(memory (export "memory") 1) (data (i32.const {TEXTS_AT}) "{TEXTS}")"#);
    let module = format!("(module {} {memory} {items})", IMPORTS.map(import).concat());
    wasm::Runtime::new(wasm::Limits::default())?.listener("tester", module.as_bytes())
}

fn guest(items: &str, body: &str) -> Listener {
    compile(&format!(r#"{items} (func (export "listen") (result i32) {body})"#)).unwrap()
}

fn instruction(op: Op) -> String {
    let handle = |register: usize| format!("(global.get {register})");
    let keep = |register, call: String| {
        format!(
            "(local.set $got {call}) (if (i64.ge_s (local.get $got) (i64.const 0)) (then (global.set {register} (local.get $got)))) (local.get $got)"
        )
    };
    let update = |register, store: &str, at: u32, value: String| {
        let child = handle(register);
        format!(
            "(drop (call $get {child} (i32.const 0))) ({store} (i32.const {at}) ({}.const {})) (call $set {child} (i32.const 0))",
            &store[..3],
            value.to_lowercase()
        )
    };
    match op {
        Op::Get(into, index) => keep(into, format!("(call $child (i32.const {index}))")),
        Op::Construct(into, kind) => keep(into, format!("(call $construct {})", text(kind))),
        Op::Append(child) => format!("(call $append {})", handle(child)),
        Op::Replace(old, new) => format!("(call $replace {} {})", handle(old), handle(new)),
        Op::Remove(child) => format!("(call $remove {})", handle(child)),
        Op::Height(child, y) => update(child, "f64.store", 8, y.to_string()),
        Op::Yaw(child, yaw) => update(child, "f32.store", 24, yaw.to_string()),
        Op::Age(child, age) => update(child, "i32.store", 28, age.to_string()),
        Op::ToNether(child) => update(child, "i32.store", 32, DimensionId::NETHER.0.to_string()),
        Op::Size(child, size) => update(child, "i32.store16", 36, size.to_string()),
        Op::Tag(child) => format!("(call $add_tag {} {})", handle(child), text("marked")),
        Op::Say => format!("(call $send_message {})", text("hello")),
        Op::Cancel => "(local.set $verdict (i32.const 1)) (i64.const 0)".to_owned(),
        Op::Fail => "(i64.div_u (i64.const 1) (i64.const 0))".to_owned(),
        Op::Nest(..) => panic!("a guest cannot run an action"),
    }
}

/// Traps unless an answer is the refusal that is expected, or for 0 any success.
const EXPECT: &str = "(func $expect (param $got i64) (param $want i64)
    (if (i64.ne (local.get $want) (select (local.get $got) (i64.const 0) (i64.lt_s (local.get $got) (i64.const 0))))
        (then unreachable)))";

pub fn listener(programs: &[Program]) -> Listener {
    let mut body = "(local $got i64) (local $verdict i32) (local $index i32)
        (drop (call $get (call $child (i32.const 0)) (i32.const 0)))
        (local.set $index (i32.trunc_f64_s (f64.nearest (f64.div (f64.load (i32.const 0)) (f64.const 10)))))"
        .to_owned();
    for (index, program) in programs.iter().enumerate() {
        body += &format!("(if (i32.eq (local.get $index) (i32.const {index})) (then");
        for &(op, expected) in program {
            let code = expected.map_or_else(|refusal| -(refusal as i64), |()| 0);
            body += &format!(" {} (i64.const {code}) (call $expect)", instruction(op));
        }
        body += "))";
    }
    let registers = "(global (mut i64) (i64.const 0))".repeat(REGISTERS);
    guest(&(registers + EXPECT), &(body + "(local.get $verdict)"))
}

fn scene(listener: Listener) -> Scene {
    let mut scene = Scene::new("");
    scene.game.bridge.pipeline().listen::<Split>(listener);
    scene
}

#[test]
fn a_guest_that_passes_a_limit_vetoes_and_is_reported() {
    let cases = [
        ("(loop (br 0))", ErrorKind::Hang, "fuel"),
        ("(loop (drop (call $count)) (br 0))", ErrorKind::Hang, "fuel"),
        (
            "(loop (memory.fill (i32.const 0) (i32.const 0) (i32.const 65536)) (br 0))",
            ErrorKind::Hang,
            "fuel",
        ),
        ("(call $deeper)", ErrorKind::Stack, "stack"),
        ("(drop (memory.grow (i32.const 256)))", ErrorKind::Memory, "16777216 bytes"),
        ("(drop (i32.load (i32.const 65536)))", ErrorKind::Uncaught, "out of bounds"),
        (
            "(drop (call $construct (i32.const -1) (i32.const 9)))",
            ErrorKind::Uncaught,
            "out of bounds",
        ),
        (
            "(i32.store (i32.const 0) (i32.const -1)) (drop (call $construct (i32.const 0) (i32.const 4)))",
            ErrorKind::Uncaught,
            "utf-8",
        ),
    ];
    for (body, kind, words) in cases {
        let mut scene =
            scene(guest("(func $deeper (call $deeper))", &format!("{body} (i32.const 0)")));
        assert_eq!((scene.split(0).status(), scene.yaws()), (Status::Vetoed, vec![]));
        let [error] = &scene.game.errors()[..] else { panic!("{body} is reported once") };
        assert!(error.kind() == kind && error.message().contains(words), "{body}: {error:?}");
    }
}

#[test]
fn a_guest_keeps_its_state_until_it_traps() {
    let body = "(global.set 0 (i32.add (global.get 0) (i32.const 1)))
        (if (i32.eq (global.get 0) (i32.const 2)) (then unreachable)) (i32.const 0)";
    let mut scene = scene(guest("(global (mut i32) (i32.const 0))", body));
    let is_born = [(); 4].map(|()| scene.split(0).status() == Status::Committed);
    assert_eq!((is_born, scene.game.errors().len()), ([true, false, true, false], 2));
}

#[test]
fn a_guests_writes_stand_only_with_the_children() {
    let tag = "(drop (call $tag_parent (i32.const 0) (i32.const 0)
        (i32.wrap_i64 (call $kind (call $child (i32.const 0)) (i32.const 0) (i32.const 40)))))";
    for (verdict, tags) in [(0, vec![Name::new("minecraft:slime")]), (1, vec![])] {
        let mut scene = scene(guest("", &format!("{tag} (i32.const {verdict})")));
        let split = dead_slime(&mut scene.game.world, 0);
        scene.game.perform(split);
        assert_eq!(&*scene.game.world.of(split.parent), tags);
    }
}

#[test]
fn a_module_that_cannot_listen_is_refused_with_the_cause() {
    let runtime = wasm::Runtime::new(wasm::Limits::default()).unwrap();
    let load = |module: &str| runtime.listener("tester", module.as_bytes());
    for (loaded, kind, words) in [
        (load("\0asm?"), ErrorKind::Syntax, "tester: "),
        (load(r#"(module (import "wasi" "exit" (func)))"#), ErrorKind::Import, "wasi::exit"),
        (load("(module (memory 1000))"), ErrorKind::Memory, "16777216 bytes"),
        (compile(""), ErrorKind::Input, "must export `listen`"),
        (compile("(func $spin (loop (br 0))) (start $spin)"), ErrorKind::Hang, "fuel"),
        (
            compile("(func $early (drop (call $count))) (start $early)"),
            ErrorKind::Uncaught,
            "outside `listen`",
        ),
    ] {
        let error = loaded.err().unwrap();
        assert!(error.kind() == kind && error.message().contains(words), "{error:?}");
    }
}
