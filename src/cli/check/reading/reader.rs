//! The reader's state, and the order in which it follows modules and callbacks.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};

use super::calls::{Closure, Visits};
use super::heap::{Heap, Shape};
use super::scopes::{Scope, ScopeId};
use super::sources::Source;
use super::value::{Arguments, ClosureId, ObjectId, Value};
use super::{Finding, report};
use crate::limits::MAX_READING_STEPS;
use crate::table::{ClassId, Surface};

/// Expressions, statements and calls inside each other.
const DEEPEST: usize = 1_000;

/// When the code being followed runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase<'a> {
    /// While modules load, or in the event named.
    Early(Option<&'a str>),
    /// Inside the event named.
    Restricted(&'a str),
    /// After whatever scheduled it has ended.
    Later,
    /// In a function whose caller was not found.
    Unsure,
}

/// A byte offset in one of the sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SourceOffset {
    pub(super) module: usize,
    pub(super) offset: u32,
}

/// Where the reader is.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) scope: ScopeId,
    pub(super) phase: Phase<'a>,
    /// Inside a `try`, which may be there to probe for a beta member.
    pub(super) is_in_try: bool,
    /// Inside a `try` whose `catch` schedules the work again.
    pub(super) has_fallback: bool,
    /// The map or set in which `has` has just found a key. Keys are not told apart.
    pub(super) has_key: Option<ObjectId>,
}

/// A callback that the game would call.
struct Task<'a> {
    callback: Value<'a>,
    arguments: Arguments<'a>,
    phase: Phase<'a>,
    registered: SourceOffset,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    Followed,
    /// It awaits at its top level, so its importers may run at any time.
    Awaits,
}

pub(super) struct Analyzer<'a> {
    pub(super) sources: &'a [Source<'a>],
    pub(super) api: &'static Surface,
    pub(super) heap: Heap<'a>,
    /// The first are the modules' own, in the order of `sources`.
    pub(super) scopes: Vec<Scope<'a>>,
    pub(super) closures: Vec<Closure<'a>>,
    pub(super) visits: Visits<'a>,
    pub(super) default_exports: Vec<Value<'a>>,
    pub(super) global: ObjectId,
    /// What scripts have added to the API's classes.
    pub(super) patches: FxHashMap<ClassId, ObjectId>,
    pub(super) at: Position<'a>,
    /// What the function being followed has returned so far.
    pub(super) returned: Option<Value<'a>>,
    /// The calls under way, outermost first.
    pub(super) callers: Vec<SourceOffset>,
    pub(super) reported: FxHashSet<SourceOffset>,
    pub(super) findings: Vec<Finding>,
    /// The names that the scripts may give to properties, gathered when first needed.
    pub(super) own_names: OnceCell<FxHashSet<&'a str>>,
    progress: Vec<Progress>,
    /// Early, unrestricted, then restricted tasks: each may register what the next kind calls.
    tasks: [VecDeque<Task<'a>>; 3],
    steps_left: usize,
    depth: usize,
}

impl<'a> Analyzer<'a> {
    pub(super) fn new(sources: &'a [Source<'a>], api: &'static Surface) -> Self {
        let mut heap = Heap::default();
        let global = heap.add(Shape::Plain);
        heap[global].is_exact = false;
        Self {
            sources,
            api,
            heap,
            scopes: (0..sources.len()).map(Scope::of_module).collect(),
            closures: Vec::new(),
            visits: Visits::default(),
            default_exports: vec![Value::Unknown; sources.len()],
            global,
            patches: FxHashMap::default(),
            at: Position::start(ScopeId(0), Phase::Unsure),
            returned: None,
            callers: Vec::new(),
            reported: FxHashSet::default(),
            findings: Vec::new(),
            own_names: OnceCell::new(),
            progress: vec![Progress::Waiting; sources.len()],
            tasks: Default::default(),
            steps_left: MAX_READING_STEPS,
            depth: 0,
        }
    }

    pub(super) fn read(mut self) -> Vec<Finding> {
        // In a cycle of imports, a module's functions can be called before it is evaluated.
        for (module, source) in self.sources.iter().enumerate() {
            self.at.scope = ScopeId(module);
            self.hoist(&source.program.body);
        }
        // The entry comes first. A module that is still waiting after it is imported dynamically.
        let top_level = if self.api.versions.is_v1() { Phase::Later } else { Phase::Early(None) };
        for module in 0..self.sources.len() {
            self.evaluate(module, if module == 0 { top_level } else { Phase::Unsure });
        }
        self.run_tasks();
        // A function that nothing was seen to call may still subscribe.
        let mut next = 0;
        while next < self.closures.len() {
            self.visit_if_uncalled(ClosureId(next));
            self.run_tasks();
            next += 1;
        }
        if self.steps_left == 0 {
            self.findings.push(report::unfinished());
        }
        self.findings
    }

    fn evaluate(&mut self, module: usize, mut phase: Phase<'a>) {
        if self.progress[module] != Progress::Waiting {
            return;
        }
        self.progress[module] = Progress::Followed;
        let source = &self.sources[module];
        let starting = phase;
        for &dependency in &source.dependencies {
            self.step(|reader| reader.evaluate(dependency, starting));
            if self.progress[dependency] == Progress::Awaits {
                phase = Phase::Later;
            }
        }
        self.at = Position::start(ScopeId(module), phase);
        self.sequence(&source.program.body);
        if self.at.phase == Phase::Later {
            self.progress[module] = Progress::Awaits;
        }
    }

    pub(super) fn schedule(
        &mut self,
        callback: Value<'a>,
        arguments: &[Value<'a>],
        phase: Phase<'a>,
        offset: u32,
    ) {
        let queue = match phase {
            Phase::Early(_) => 0,
            Phase::Later | Phase::Unsure => 1,
            Phase::Restricted(_) => 2,
        };
        let (arguments, registered) = (Arguments::starting_with(arguments), self.place(offset));
        self.tasks[queue].push_back(Task { callback, arguments, phase, registered });
    }

    fn run_tasks(&mut self) {
        while let Some(task) = self.tasks.iter_mut().find_map(VecDeque::pop_front) {
            let Task { callback, arguments, phase, registered } = task;
            self.begin_task(ScopeId(registered.module), phase);
            self.call(callback, Value::Unknown, &arguments, registered.offset);
        }
    }

    pub(super) fn begin_task(&mut self, scope: ScopeId, phase: Phase<'a>) {
        if self.heap.task > 0 || !matches!(phase, Phase::Early(_)) {
            self.heap.task += 1;
        }
        self.at = Position::start(scope, phase);
    }

    /// Follows one more piece of code, unless the reader has gone too far or too deep.
    pub(super) fn step<T: Default>(&mut self, follow: impl FnOnce(&mut Self) -> T) -> T {
        if self.steps_left == 0 || self.depth == DEEPEST {
            return T::default();
        }
        self.steps_left -= 1;
        self.depth += 1;
        let result = follow(self);
        self.depth -= 1;
        result
    }

    pub(super) fn in_scope<T>(&mut self, scope: ScopeId, follow: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::replace(&mut self.at.scope, scope);
        let result = follow(self);
        self.at.scope = outer;
        result
    }

    /// Follows code that runs only if `test` came out as `outcome`.
    pub(super) fn given<T>(
        &mut self,
        test: Value,
        outcome: bool,
        follow: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.at.has_key;
        self.at.has_key = test.proves_key(outcome).or(outer);
        let result = follow(self);
        self.at.has_key = outer;
        result
    }

    pub(super) fn source(&self) -> &'a Source<'a> {
        &self.sources[self.scope().module]
    }

    pub(super) fn place(&self, offset: u32) -> SourceOffset {
        SourceOffset { module: self.scope().module, offset }
    }
}

impl<'a> Position<'a> {
    fn start(scope: ScopeId, phase: Phase<'a>) -> Self {
        Self { scope, phase, is_in_try: false, has_fallback: false, has_key: None }
    }
}
