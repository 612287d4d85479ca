//! One evaluation of a test file in a new world, and the run of one of its tests.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::heard::Heard;
use super::sim;
use crate::api::binding::args::interface;
use crate::api::binding::library::Library;
use crate::api::{Access, Callback};
use crate::cli::hard_stop::{self, supervise};
use crate::cli::results::Case;
use crate::cli::test::state::TestState;
use crate::engine::{CodeCache, Frame};
use crate::limits::{MAX_IDLE_TEST_TICKS, MAX_TEST_REPORTS};
use crate::{Bridge, Engine, Error, ErrorKind, Pack, Sim, Watchdog};

interface! {
    pub(in crate::cli) struct Flags as "TestOptions" {
        skip: Option<bool> = "skip",
        only: Option<bool> = "only",
        todo: Option<bool> = "todo",
        fails: Option<bool> = "fails",
        timeout: Option<u32> = "timeout",
        strict: Option<bool> = "strict",
    }
}

/// A call of `test`.
pub(in crate::cli) struct Declared {
    pub name: String,
    /// Its place in each group around it, from the outermost.
    pub address: Vec<u32>,
    pub flags: Flags,
    pub frames: Vec<Frame>,
}

impl Declared {
    /// An error on the line that declares the test.
    pub fn error(&self, pack: &Pack, kind: ErrorKind, message: String) -> Error {
        let error = Error::new(kind, message);
        match self.frames.iter().find_map(|at| pack.locate(&at.module, at.line, at.column)) {
            Some(location) => error.at(location.clone(), pack.source_text(&location)),
            None => error,
        }
    }
}

/// Whether an error is one that `test.fails` expects. After a hang, or a member with no model,
/// nobody knows how the test would have ended.
fn is_failure(error: &Error) -> bool {
    use ErrorKind::{BadVerdict, LateWrite, Privilege, Uncaught};
    matches!(error.kind(), BadVerdict | LateWrite | Privilege | Uncaught)
}

/// What the library's functions and the runner tell each other.
#[derive(Default)]
pub(super) struct Progress {
    /// The address of the test to run. Without one, all are listed.
    pub wanted: Option<Vec<u32>>,
    /// Whether callbacks of `describe` are still to run.
    pub is_collecting: bool,
    pub declared: Vec<(Declared, Callback)>,
    /// What `loadPacks` was given.
    pub packs: Vec<String>,
    /// The calls of `sim.tick`, each with the tick at which it ends.
    pub waiting: Vec<(u64, Callback)>,
    /// What the test and its hooks threw.
    pub failures: Vec<Error>,
    pub is_finished: bool,
    pub is_skipped: bool,
    pub heard: Rc<RefCell<Heard>>,
}

/// What all the evaluations of one run share.
#[derive(Clone)]
pub(in crate::cli) struct Conditions {
    pub engine: Engine,
    pub seed: i64,
    /// In milliseconds, for a test that names no limit.
    pub timeout: u32,
    /// How long one callback may run, if not as long as its test.
    pub hang: Option<Duration>,
    /// Whether caught privilege errors and late writes count as errors.
    pub strict: bool,
    pub library: &'static Library,
    pub cache: CodeCache,
    pub coverage: Option<crate::cli::coverage::Recorder>,
}

impl Conditions {
    /// [`Evaluation::list`], under the hard stop.
    pub fn list(&self, pack: &Pack) -> Result<(Arc<[Declared]>, Vec<String>), Error> {
        let (conditions, packs) = (self.clone(), [pack.clone()]);
        let (tests, named) = supervise(move || Evaluation::new(&conditions, None).list(&packs))?;
        Ok((tests.into(), named))
    }

    /// [`Evaluation::run`] for each `chosen` index of `tests`, under the hard stop.
    pub fn run(&self, packs: &Arc<[Pack]>, tests: &Arc<[Declared]>, chosen: &[usize]) -> Vec<Case> {
        let mut cases = Vec::new();
        while cases.len() < chosen.len() {
            let (sender, ended) = mpsc::channel();
            let copies =
                (self.clone(), packs.clone(), tests.clone(), chosen[cases.len()..].to_vec());
            let mut last_end = Instant::now();
            let stuck = supervise(move || {
                let (conditions, packs, tests, rest) = copies;
                _ = rest.into_iter().try_for_each(|index| {
                    let test = &tests[index];
                    let case = Evaluation::new(&conditions, test.flags.timeout).run(&packs, test);
                    sender.send(case).ok()
                });
                Ok(())
            });
            cases.extend(ended.try_iter().inspect(|case| last_end += case.duration));
            if let (Err(error), Some(&index)) = (stuck, chosen.get(cases.len())) {
                let (name, duration) = (tests[index].name.clone(), last_end.elapsed());
                cases.push(Case { name, duration, errors: vec![error], ..Case::default() });
            }
        }
        cases
    }
}

/// A new world, ready for a test file.
pub(in crate::cli) struct Evaluation<'a> {
    options: &'a Conditions,
    world: Sim,
    bridge: Bridge,
    heard: Rc<RefCell<Heard>>,
    progress: Rc<RefCell<Progress>>,
    limit: Duration,
}

impl<'a> Evaluation<'a> {
    pub fn new(options: &'a Conditions, timeout: Option<u32>) -> Self {
        let milliseconds = |count: u32| Duration::from_millis(count.into());
        let usual = milliseconds(options.timeout);
        let limit = timeout.filter(|&timeout| timeout > 0).map_or(usual, milliseconds);
        let hang = options.hang.unwrap_or(limit);
        let load = options.hang.map_or(limit.max(usual), |hang| hang.max(Watchdog::game().load));
        let watchdog =
            Watchdog { before_event: hang, task: hang, tick: limit, load, ..Watchdog::game() };
        let heard = Rc::<RefCell<Heard>>::default();
        let listener = heard.clone();
        let mut bridge = hard_stop::bridge()
            .engine(options.engine)
            .watchdog(watchdog)
            .seed(options.seed)
            .code_cache(options.cache.clone())
            .library(options.library)
            .on_report(move |report| listener.borrow_mut().add(report))
            .build();
        sim::start_recording(&mut bridge);
        let progress = TestState::of(&bridge.session).progress.clone();
        progress.borrow_mut().heard = heard.clone();
        Self {
            options,
            world: Sim::new(options.seed).with_chunk_loading(),
            bridge,
            heard,
            progress,
            limit,
        }
    }

    fn load(&mut self, packs: &[Pack]) -> Result<(), Error> {
        self.options.coverage.iter().for_each(|recorder| recorder.record(packs));
        self.bridge.load(&mut self.world, packs.iter().cloned())
    }

    /// Lets time pass while the test file awaits something, since more tests may follow that.
    fn finish_declaring(&mut self) -> Result<(), Error> {
        let scripts = self.bridge.session.scripts();
        let Some(own) = scripts.iter().find(|script| script.pack.has_substitutes()) else {
            return Ok(());
        };
        let started = Instant::now();
        for _ in 0..MAX_IDLE_TEST_TICKS {
            let is_waiting = own.is_top_level_waiting() || self.progress.borrow().is_collecting;
            if !is_waiting || own.is_stopped() {
                return Ok(());
            }
            if started.elapsed() > self.limit {
                break;
            }
            self.bridge.tick(&mut self.world);
        }
        let message =
            "an `await` outside a test never ends, so the tests after it are never declared";
        let place = own.pack.top_level_await().into_iter().collect();
        Err(own.error_at(ErrorKind::Hang, message, place))
    }

    /// Loads `packs`, to learn the tests that they declare and the further packs that they name.
    fn list(mut self, packs: &[Pack]) -> Result<(Vec<Declared>, Vec<String>), Error> {
        self.load(packs)?;
        self.finish_declaring()?;
        let Progress { mut declared, packs, heard, failures, .. } = self.progress.take();
        failures.into_iter().next().map_or(Ok(()), Err)?;
        declared.sort_by(|(a, _), (b, _)| a.address.cmp(&b.address));
        // Every test would wait as long for the same hang.
        if declared.iter().all(|(_, body)| body.script.is_stopped()) {
            let hint =
                r#"import { test } from "beforehand/test", and call it while the file loads"#;
            let none = || Error::new(ErrorKind::Input, "the file has no tests").with_hint(hint);
            return Err(heard.take().into_last_error().unwrap_or_else(none));
        }
        Ok((declared.into_iter().map(|(test, _)| test).collect(), packs))
    }

    /// Loads `packs`, of which the last is the test file's, and runs one of its tests.
    pub fn run(&mut self, packs: &[Pack], test: &Declared) -> Case {
        let started = Instant::now();
        let own = packs.last().expect("a test file is a pack");
        self.progress.borrow_mut().wanted = Some(test.address.clone());
        let ended = self.load(packs).and_then(|()| self.finish_declaring()).and_then(|()| {
            self.drive(test).map_err(|(kind, message)| test.error(own, kind, message))
        });
        // A test that lets no tick pass has not yet been told what its entities lack.
        self.bridge.find_defined_entities(&self.world);
        let scripts = self.bridge.session.scripts();
        let loaded = scripts.iter().filter(|script| script.pack.id() != own.id());
        loaded.for_each(|script| script.report_unfinished_top_level());
        let has_too_many = self.heard.borrow().has_too_many;
        let mut case = self.take_case(test);
        let errors = &mut case.errors;
        let is_skipped = self.progress.borrow().is_skipped;
        if test.flags.fails == Some(true)
            && errors.extract_if(.., |error| is_failure(error)).count() == 0
            && errors.is_empty()
            && ended.is_ok()
            && !is_skipped
        {
            errors.push(test.error(
                own,
                ErrorKind::Uncaught,
                "the test is meant to fail, and it passed".to_owned(),
            ));
        }
        errors.extend(ended.err());
        self.explain_unloaded_chunks(errors);
        if has_too_many {
            errors.push(test.error(
                own,
                ErrorKind::Limit,
                format!("more than {MAX_TEST_REPORTS} problems were reported"),
            ));
        }
        Case { duration: started.elapsed(), is_skipped, ..case }
    }

    /// A place that is not loaded often shows only later, as an `undefined` block.
    fn explain_unloaded_chunks(&self, errors: &mut [Error]) {
        if let Some(pos) = self.bridge.session.last_unloaded.get()
            && let Some(error) = errors.iter_mut().find(|error| error.hint().is_none())
        {
            *error = error.clone().with_hint(format!(
                "the chunk at x={}, z={} was not loaded, and in the game a script must expect that; \
                 to load it in a test, call sim.loadChunks(from, to), or sim.loadChunks() for all",
                pos.x, pos.z
            ));
        }
    }

    fn take_case(&self, test: &Declared) -> Case {
        let failures = std::mem::take(&mut self.progress.borrow_mut().failures);
        let strict = self.options.strict || test.flags.strict == Some(true);
        self.heard.take().into_case(&test.name, failures, strict)
    }

    /// Calls the test, and lets time pass until it ends.
    fn drive(&mut self, test: &Declared) -> Result<(), (ErrorKind, String)> {
        let declared = self.progress.borrow_mut().declared.pop();
        let Some((_, body)) = declared.filter(|(again, _)| again.name == test.name) else {
            return Err((
                ErrorKind::Input,
                "the file declared other tests when it was evaluated again".to_owned(),
            ));
        };
        let (started, mut idle) = (Instant::now(), 0);
        self.bridge.keep_realm(&body.script);
        self.resume(&body);
        while !body.script.is_stopped() {
            if started.elapsed() <= self.limit
                && let Some(resolve) = sim::restart::serve(&mut self.bridge, &mut self.world)
            {
                self.resume(&resolve);
                continue;
            }
            let now = self.bridge.session.tick.get();
            let next = self.progress.borrow().waiting.iter().map(|(due, _)| *due).min();
            if self.progress.borrow().is_finished {
                return next.map_or(Ok(()), |_| {
                    Err((
                        ErrorKind::Uncaught,
                        "the test ended before sim.tick did: await it".to_owned(),
                    ))
                });
            }
            if started.elapsed() > self.limit {
                return Err((
                    ErrorKind::Hang,
                    format!(
                        "the test timed out after {} ms, at tick {now}",
                        self.limit.as_millis()
                    ),
                ));
            }
            if idle == MAX_IDLE_TEST_TICKS {
                let message = format!(
                    "the test awaits a promise that has not settled in {idle} ticks, such as a form's that nobody answers"
                );
                return Err((ErrorKind::Hang, message));
            }
            idle = if next.is_some() { 0 } else { idle + 1 };
            if next.is_none_or(|due| due > now) {
                self.bridge.tick(&mut self.world);
                sim::gather_cues(&self.bridge.session, &mut self.world);
                continue;
            }
            self.bridge.end_tick(&mut self.world, &[]);
            let due: Vec<_> =
                self.progress.borrow_mut().waiting.extract_if(.., |(due, _)| *due <= now).collect();
            due.iter().for_each(|(_, resolve)| self.resume(resolve));
        }
        Ok(())
    }

    fn resume(&mut self, callback: &Callback) {
        callback.run(&mut Access::Full(self.bridge.stages(&mut self.world)));
        self.bridge.settle_promises_of_a_test(&mut self.world);
    }
}
