//! Checks that scripts behave on a host as they do in the game. Needs the feature `conformance`.
//!
//! A [`Case`] is a one-file pack with the console output that it must give. [`run()`] plays the built-in
//! ones on any [`Host`], and a [`Suite`] chooses cases, engine and known failures. `docs/hosts/conformance.md`
//! says how to write a case.
//!
//! ```no_run
//! # use beforehand::Sim as MyWorld;
//! let results = beforehand::conformance::run(MyWorld::default);
//! assert!(results.is_ok(), "{results}");
//! ```

mod case;
mod host;
mod results;
mod run;
mod session;

use std::path::Path;

pub use case::{Case, Standing};
pub use host::Host;
pub use results::{CaseResult, Finding, Results};
pub use session::Transcript;
use walkdir::WalkDir;

use crate::{Engine, Error, ErrorKind, Location, Pack};

/// The topic, file name and text of each built-in case.
const BUILT_IN: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/cases.rs"));

/// Runs the built-in suite, each case on a new, empty world from `new_host`.
pub fn run<H: Host>(new_host: impl FnMut() -> H) -> Results {
    Suite::built_in().run(new_host)
}

/// Some cases, and how they are to be run.
#[derive(Clone, Debug)]
#[must_use]
pub struct Suite {
    cases: Vec<Case>,
    engine: Engine,
}

impl Suite {
    /// The cases that come with this crate.
    pub fn built_in() -> Self {
        let read = |&(topic, file, text): &(&str, &str, &str)| {
            let pack = Pack::from_source(&format!("{topic}/{file}"), text);
            Case::read(topic, file, pack).expect("the built-in cases are well formed")
        };
        Self { cases: BUILT_IN.iter().map(read).collect(), engine: Engine::default() }
    }

    /// The `.js` and `.ts` files at or under `paths`. A case's topic is the name of its folder.
    ///
    /// # Errors
    /// [`Input`](ErrorKind::Input) if a path cannot be read or holds no case, or if a case has a bad
    /// header or expects nothing.
    pub fn open(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        let mut cases = Vec::new();
        for root in paths {
            let (root, before) = (root.as_ref(), cases.len());
            let refuse = |why: &dyn std::fmt::Display| {
                let message = format!("cannot read cases from {}: {why}", root.display());
                Error::new(ErrorKind::Input, message)
            };
            let real = dunce::canonicalize(root).map_err(|cause| refuse(&cause))?;
            for entry in WalkDir::new(real).sort_by_file_name() {
                let entry = entry.map_err(|cause| refuse(&cause))?;
                let (path, file) = (entry.path(), entry.file_name().to_string_lossy());
                let is_script = file.ends_with(".js") || file.ends_with(".ts");
                if is_script && !file.ends_with(".d.ts") && path.is_file() {
                    let topic = path.parent().and_then(Path::file_name).unwrap_or_default();
                    for pack in Pack::open(path)? {
                        cases.push(Case::read(&topic.to_string_lossy(), &file, pack)?);
                    }
                }
            }
            if cases.len() == before {
                return Err(refuse(&"it has no .js or .ts file"));
            }
        }
        cases.sort_by(|a, b| a.topic().cmp(b.topic()));
        Ok(Self { cases, engine: Engine::default() })
    }

    /// Chooses the script engine.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Marks the cases that an expectations file lists as known to fail. Each line is a case's
    /// [name](Case::name), and may go on with `# why`. Blank lines and `#` lines are skipped.
    ///
    /// # Errors
    /// [`Input`](ErrorKind::Input) if the file cannot be read, or a line names no case of this suite.
    pub fn expecting(mut self, file: impl AsRef<Path>) -> Result<Self, Error> {
        let text = crate::pack::read_text(file.as_ref())?;
        for (number, line) in (1..).zip(text.source.lines()) {
            let name = line.split('#').next().unwrap_or_default().trim();
            let named = self.cases.iter_mut().filter(|case| case.name() == name);
            if named.map(|case| case.is_known_to_fail = true).count() == 0 && !name.is_empty() {
                let error = Error::new(ErrorKind::Input, format!("no case is named {name}"));
                let error = error.with_hint("a line is `topic/file.js`, and then `# why`");
                return Err(
                    error.at(Location::new(text.name, number, 1), Some(text.source.clone()))
                );
            }
        }
        Ok(self)
    }

    /// Keeps only the cases that `is_wanted`.
    pub fn filter(mut self, is_wanted: impl FnMut(&Case) -> bool) -> Self {
        self.cases.retain(is_wanted);
        self
    }

    /// The cases, by topic.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// Runs each case on a new, empty world from `new_host`.
    pub fn run<H: Host>(&self, mut new_host: impl FnMut() -> H) -> Results {
        Results(self.cases.iter().map(|case| case.run(&mut new_host(), self.engine)).collect())
    }
}
