//! A version that the game refuses fails a run of tests once, and not each test that loads the pack.

use rustc_hash::FxHashSet;

use crate::ErrorKind;
use crate::cli::results::{Case, Suite};

/// The packs and messages that have been reported.
#[derive(Default)]
pub(super) struct Refusals(FxHashSet<(Option<String>, String)>);

impl Refusals {
    /// Takes them out of a suite's tests, and gives those that are new a failed case of their own.
    pub fn gather(&mut self, mut suite: Suite) -> Suite {
        let mut errors = Vec::new();
        for case in &mut suite.cases {
            errors.extend(case.errors.extract_if(.., |error| error.kind() == ErrorKind::Version));
        }
        errors.retain(|it| self.0.insert((it.pack().map(str::to_owned), it.message().to_owned())));
        if !errors.is_empty() {
            let name = "the versions in manifest.json".to_owned();
            suite.cases.insert(0, Case { name, errors, ..Case::default() });
        }
        suite
    }
}
