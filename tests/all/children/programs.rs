//! One description of what a listener does, as a Rust closure, a script or WebAssembly text.
//!
//! Each checks every step against what is expected of it, and fails with a report if they differ.

use std::cell::RefCell;
use std::rc::Rc;

use beforehand::actions::children::{Birth, ChildId, Listener, Refusal};
use beforehand::actions::{Breed, Split};
use beforehand::host::{Audience, Cue, DimensionId, Mob};
use beforehand::{Error, ErrorKind};

use super::Scene;

/// The numbers are registers, which keep their handles from one callback to the next.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// Fills a register with the child at an index.
    Get(usize, usize),
    Construct(usize, &'static str),
    Append(usize),
    Replace(usize, usize),
    Remove(usize),
    Yaw(usize, f32),
    Height(usize, f64),
    ToNether(usize),
    Size(usize, u8),
    Age(usize, i32),
    Tag(usize),
    /// Sends the message "hello".
    Say,
    Cancel,
    /// Panics, throws or traps.
    Fail,
    /// Native only: runs a split, in a transaction that aborts if so told.
    Nest(Split, bool),
}

pub const REGISTERS: usize = 4;
pub const OK: Result<(), Refusal> = Ok(());
/// Stands for `Foreign` too, which a guest cannot tell from it.
pub const STALE: Result<(), Refusal> = Err(Refusal::Expired);

pub type Program = Vec<(Op, Result<(), Refusal>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Native,
    Script,
    #[cfg(feature = "wasm")]
    Wasm,
}

impl Kind {
    /// A scene with one listener of both actions, which runs the program of its parent's index.
    pub fn scene(self, programs: &[Program]) -> Scene {
        let (mut scene, listener) = match self {
            Self::Native => (Scene::new(""), native(programs.to_vec())),
            Self::Script => return Scene::new(&script(programs)),
            #[cfg(feature = "wasm")]
            Self::Wasm => (Scene::new(""), super::wasm::listener(programs)),
        };
        scene.game.bridge.pipeline().listen::<Split>(listener.clone());
        scene.game.bridge.pipeline().listen::<Breed>(listener);
        scene
    }

    /// Takes the reports of [`Op::Fail`], and fails on any other.
    #[track_caller]
    pub fn failures(self, scene: &Scene) -> usize {
        let expected = match self {
            Self::Native => {
                (ErrorKind::Host, "the listener 'tester' failed: it panicked: on purpose")
            }
            Self::Script => (ErrorKind::Uncaught, "Error: on purpose"),
            #[cfg(feature = "wasm")]
            Self::Wasm => (
                ErrorKind::Uncaught,
                "the listener 'tester' failed: wasm trap: integer divide by zero",
            ),
        };
        let errors = scene.game.errors();
        errors.iter().for_each(|error| assert_eq!((error.kind(), error.message()), expected));
        errors.len()
    }
}

type Registers = RefCell<[Option<ChildId>; REGISTERS]>;

fn native(programs: Vec<Program>) -> Listener {
    let registers = Rc::<Registers>::default();
    Listener::new("tester", move |birth| {
        let index = birth.world().entity(birth.parents()[0]).unwrap().location.x / 10.0;
        for &(op, expected) in &programs[index as usize] {
            let found = step(op, birth, &registers);
            let found = if found == Err(Refusal::Foreign) { STALE } else { found };
            if found != expected {
                return Err(Error::host(format!("{op:?} gave {found:?}, not {expected:?}")));
            }
        }
        Ok(())
    })
}

fn step(op: Op, birth: &mut Birth<'_>, registers: &Registers) -> Result<(), Refusal> {
    let id = |register: usize| registers.borrow()[register].clone().unwrap();
    let keep = |register: usize, id| registers.borrow_mut()[register] = Some(id);
    let mut update =
        |register, change: &dyn Fn(&mut Mob)| birth.children().edit(&id(register))?.update(change);
    match op {
        Op::Yaw(child, yaw) => update(child, &|mob| mob.yaw = yaw)?,
        Op::Height(child, y) => update(child, &|mob| mob.info.location.y = y)?,
        Op::ToNether(child) => update(child, &|mob| mob.info.dimension = DimensionId::NETHER)?,
        Op::Size(child, size) => update(child, &|mob| mob.size = Some(size))?,
        Op::Age(child, age) => update(child, &|mob| mob.age = age)?,
        Op::Get(into, index) => keep(into, birth.children().at(index)?),
        Op::Construct(into, kind) => keep(into, birth.children().construct(kind)?.id().clone()),
        Op::Append(child) => {
            let token = birth.children().claim(&id(child))?;
            birth.children().append(token)?;
        }
        Op::Replace(old, new) => {
            let token = birth.children().claim(&id(new))?;
            birth.children().replace(&id(old), token)?;
        }
        Op::Remove(child) => birth.children().remove(&id(child))?,
        Op::Tag(child) => _ = birth.children().edit(&id(child))?.add_tag("marked")?,
        Op::Say => birth.world_mut().unwrap().show(Cue::message(Audience::Everyone, "hello")),
        Op::Cancel => birth.cancel("no"),
        // As a panic, less its message on the test's output.
        Op::Fail => std::panic::resume_unwind(Box::new("on purpose")),
        Op::Nest(split, false) => _ = birth.perform(split).unwrap(),
        Op::Nest(split, true) => _ = birth.transaction().unwrap().perform(split),
    }
    Ok(())
}

const SCRIPT: &str = r#"
const r = [];
function step(expected, act) {
  let found = "Ok(())";
  try { act(); } catch (error) {
    found = `Err(${/NaN/.test(error.message) ? "NotFinite" : error.reason?.replace("Foreign", "Expired") ?? error})`;
  }
  if (found !== expected) throw new Error(`${act} gave ${found}, not ${expected}`);
}
function get(children, index) {
  const child = children.getAll()[index];
  if (!child) throw { reason: "Unattached" };
  return child;
}
for (const name of ["mobSplit", "babyEntitySpawn"]) {
  guard(name, (event) => programs[(event.parent ?? event.parentA).location.x / 10](event.children));
}"#;

fn script(programs: &[Program]) -> String {
    let statement = |&(op, expected): &(Op, Result<(), Refusal>)| {
        let act = match op {
            Op::Get(into, index) => format!("r[{into}] = get(children, {index})"),
            Op::Construct(into, kind) => format!("r[{into}] = children.construct('{kind}')"),
            Op::Append(child) => format!("children.append(r[{child}])"),
            Op::Replace(old, new) => format!("children.replace(r[{old}], r[{new}])"),
            Op::Remove(child) => format!("children.remove(r[{child}])"),
            Op::Yaw(child, yaw) => format!("r[{child}].yaw = {yaw}"),
            Op::Height(child, y) => {
                format!("r[{child}].teleport({{ ...r[{child}].location, y: {y} }})")
            }
            Op::ToNether(child) => {
                format!("r[{child}].teleport(r[{child}].location, world.getDimension('nether'))")
            }
            Op::Size(child, size) => format!("r[{child}].size = {size}"),
            Op::Age(child, age) => format!("r[{child}].age = {age}"),
            Op::Tag(child) => format!("r[{child}].addTag('marked')"),
            Op::Say => "world.sendMessage('hello')".to_owned(),
            Op::Cancel => "verdict = veto('no')".to_owned(),
            Op::Fail => return "throw new Error('on purpose');".to_owned(),
            Op::Nest(..) => panic!("a restricted script cannot run an action"),
        };
        format!("step('{expected:?}', () => {act});\n")
    };
    let function = |program: &Program| {
        let body: String = program.iter().map(statement).collect();
        format!("(children) => {{ let verdict;\n{body} return verdict; }},\n")
    };
    format!("const programs = [{}];{SCRIPT}", programs.iter().map(function).collect::<String>())
}
