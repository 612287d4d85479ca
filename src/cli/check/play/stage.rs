//! Runs steps in a new world, as a test that sits beside the packs.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::hints::Hint;
use super::scene::Scene;
use super::step::{HELPERS, Step};
use crate::api::binding::args::Text;
use crate::api::binding::library::{Function, Library, argument, functions};
use crate::api::binding::throw::Result as Outcome;
use crate::api::{Call, Callback, Phase, RealmContext};
use crate::cli::hard_stop::supervise;
use crate::cli::results::Case;
use crate::cli::test::case::{Conditions, Declared, Evaluation};
use crate::cli::test::library::{self, LIBRARY};
use crate::engine::{CodeCache, Invocation, ModuleBody, Value};
use crate::{Engine, Error, ErrorKind, Pack};

const DRIVER: &str = "beforehand check";
const DRIVER_MANIFEST: &str = r#"{
    "header": { "name": "beforehand check" },
    "modules": [{ "type": "script", "entry": "scripts/main.js" }],
    "capabilities": ["script_eval"]
}"#;
/// How many steps may be put in before one, to make it possible.
const MOST_PREREQUISITES: usize = 6;

/// Decides what happens next.
pub(super) trait Director: Send + 'static {
    fn next(&mut self, scene: &Scene, record: &Record) -> Option<Step>;

    /// What the players are about to do and the words that they use, if those have changed.
    fn new_words(&mut self) -> Option<(String, Vec<String>)> {
        None
    }

    fn hint(&mut self, _: Hint) {}
}

/// Something that the bridge reported.
#[derive(Clone)]
pub(super) struct Fault {
    pub error: Error,
    pub is_warning: bool,
    /// How many steps had been taken.
    pub after: usize,
}

/// What happened in one world.
#[derive(Default)]
pub(super) struct Record {
    pub steps: Vec<Step>,
    pub faults: Vec<Fault>,
    /// See [`Scene::work`].
    pub work: usize,
    /// A step that waits for its prerequisites, with how many it has had.
    waiting: Option<(Step, usize)>,
}

impl Record {
    fn add(&mut self, case: Case) {
        let errors = case.errors.into_iter().map(|error| (error, false));
        for (error, is_warning) in errors.chain(case.warnings.into_iter().map(|it| (it, true))) {
            // What the driver meets is our gap, and no fault of the packs.
            let is_ours = error.pack() == Some(DRIVER);
            let error = match is_ours {
                true => Error::new(ErrorKind::Unmodelled, error.message()).prefixed("in play"),
                false => error,
            };
            self.faults.push(Fault { error, is_warning, after: self.steps.len() });
        }
    }
}

struct Performance {
    director: Arc<Mutex<dyn Director>>,
    record: Arc<Mutex<Record>>,
    /// What the packs' realms gave to `onWatch`.
    watchers: RefCell<Vec<Callback>>,
}

thread_local! {
    /// Set on the thread that runs the scripts.
    static PERFORMANCE: RefCell<Option<Rc<Performance>>> = const { RefCell::new(None) };
}

fn performance() -> Option<Rc<Performance>> {
    PERFORMANCE.with_borrow(Clone::clone)
}

pub(super) fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The packs, with the driver after them.
#[derive(Clone)]
pub(super) struct Stage {
    packs: Arc<[Pack]>,
    tests: Arc<[Declared]>,
    conditions: Conditions,
}

impl Stage {
    pub fn new(packs: &[Pack], engine: Engine, seed: i64, hang: Duration) -> Result<Self, Error> {
        let files =
            [("manifest.json", DRIVER_MANIFEST), ("scripts/main.js", "import 'beforehand/test';")];
        let driver = Pack::from_files(DRIVER, files)?;
        let conditions = Conditions {
            engine,
            seed,
            // The budget of steps ends a play.
            timeout: u32::MAX,
            hang: Some(hang),
            strict: false,
            coverage: None,
            library: &PLAY_LIBRARY,
            cache: CodeCache::default(),
        };
        let (tests, _) = conditions.list(&driver)?;
        Ok(Self { packs: [packs, &[driver]].concat().into(), tests, conditions })
    }

    /// The same stage, on which a hang is given up on sooner.
    pub fn impatient(&self) -> Self {
        let mut stage = self.clone();
        stage.conditions.hang = self.conditions.hang.map(|hang| hang / 6);
        stage
    }

    pub fn perform(&self, director: Arc<Mutex<dyn Director>>) -> Record {
        let record = Arc::<Mutex<Record>>::default();
        let (stage, shared) = (self.clone(), record.clone());
        let ended = supervise(move || {
            let performance =
                Performance { director, record: shared, watchers: RefCell::default() };
            PERFORMANCE.set(Some(Rc::new(performance)));
            let case = Evaluation::new(&stage.conditions, None).run(&stage.packs, &stage.tests[0]);
            PERFORMANCE.set(None);
            Ok(case)
        });
        let mut record = std::mem::take(&mut *lock(&record));
        record.add(ended.unwrap_or_else(|stuck| Case { errors: vec![stuck], ..Case::default() }));
        record
    }
}

static PLAY_LIBRARY: Library = Library { prelude: "./check/prelude.js", module };

fn module(
    cx: RealmContext<'_>,
    specifier: &str,
    names: Option<&str>,
) -> Option<Outcome<ModuleBody>> {
    let is_driver = &**cx.script.pack.name() == DRIVER;
    let own = |code: &str| code.replace("./native.js", "./check/native.js");
    let code = match specifier {
        "./check/prelude.js" if is_driver => String::new(),
        "./check/prelude.js" => format!("import '{}'; import './check/watch.js';", LIBRARY.prelude),
        "./check/watch.js" => own(include_str!("../../../../js/check/watch.js")),
        "./check/native.js" => return Some(functions(cx, FUNCTIONS).map(ModuleBody::Exports)),
        // The driver's entry asks for the library by no name, and gets the driver.
        "beforehand/test" if !is_driver => return None,
        "beforehand/test" if names.is_some() => own(include_str!("../../../../js/check/driver.js")),
        _ => return (LIBRARY.module)(cx, specifier, names),
    };
    Some(Ok(ModuleBody::Code(code.into())))
}

const FUNCTIONS: &[(&str, Function)] = &[
    ("nextStep", next_step),
    ("helpers", |cx, _| Ok(cx.realm.string(&HELPERS.map(|(_, code)| code).concat())?)),
    ("onWatch", |cx, call| {
        let listener = argument::<Callback>(cx, call, 0, "onWatch")?;
        if let Some(now) = performance() {
            now.watchers.borrow_mut().push(listener);
            cx.script.note_library_callback();
        }
        Ok(Value::UNDEFINED)
    }),
    ("hint", |cx, call| {
        let text = |index| argument::<Text>(cx, call, index, "hint");
        let is_polled = cx.script.session.scheduler.borrow().in_task;
        if let Some((hint, now)) =
            Hint::new(&text(0)?, &text(1)?, &text(2)?, is_polled).zip(performance())
        {
            lock(&now.director).hint(hint);
        }
        Ok(Value::UNDEFINED)
    }),
];

fn next_step(cx: RealmContext<'_>, invocation: &Invocation<'_>) -> Outcome<Value> {
    let Some(now) = performance() else { return Ok(Value::UNDEFINED) };
    let was_refused = argument(cx, invocation, 0, "nextStep")?;
    cx.with_world(|call| {
        let code = now.advance(call, was_refused);
        let words = lock(&now.director).new_words();
        words.into_iter().for_each(|words| now.watch(call, &words));
        call.value(code)
    })
}

impl Performance {
    /// Takes in what the last step led to, and gives the code of the next.
    fn advance(&self, call: &Call, was_refused: bool) -> Option<String> {
        let (record, scene) = (&mut *lock(&self.record), Scene::of(call));
        record.steps.pop_if(|_| was_refused);
        if !scene.has_stopped_pack() {
            record.work = scene.work();
        }
        record.add(library::take_reports(call.cx));
        let step = loop {
            let next = || Some((lock(&self.director).next(&scene, record)?, 0));
            let (step, tries) = record.waiting.clone().or_else(next)?;
            record.waiting = None;
            match scene.prerequisite(&step, tries) {
                None => break step,
                Some(first) if tries < MOST_PREREQUISITES => {
                    record.waiting = Some((step, tries + 1));
                    break first;
                }
                Some(_) => {}
            }
        };
        Some(record.steps.push_mut(step).code())
    }

    fn watch(&self, call: &mut Call, (purpose, words): &(String, Vec<String>)) {
        self.watchers.borrow_mut().retain(|listener| {
            let arguments =
                |call: &mut Call| Ok([call.value(purpose.clone())?, call.value(words.clone())?]);
            listener.invoke(Phase::Default, call.access, arguments, |_, _| Ok(())).is_ok()
        });
    }
}
