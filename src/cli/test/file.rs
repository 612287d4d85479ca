//! A test file: its packs, its tests, and which of those are to run.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use super::case::{Conditions, Declared};
use super::setup;
use crate::cli::loaded::Loaded;
use crate::cli::results::{Case, Suite};
use crate::pack::TestPacks;
use crate::{Error, ErrorKind, Pack};

#[derive(Default)]
pub(super) struct File {
    name: String,
    /// The paths that it gives to `loadPacks`.
    pub further: Vec<PathBuf>,
    loaded: Vec<Loaded>,
    pub packs: Arc<[Pack]>,
    pub tests: Arc<[Declared]>,
    /// The indices of the tests to run, in order.
    pub chosen: Vec<usize>,
    warnings: Vec<Error>,
    /// What is wrong with the file as a whole.
    fault: Option<(&'static str, Error)>,
}

impl File {
    /// Evaluates the file once, to learn its tests.
    pub fn list(
        path: &Path,
        opener: &TestPacks,
        filter: Option<&str>,
        conditions: &Conditions,
    ) -> Self {
        let name = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let mut file = Self { name, ..Self::default() };
        match file.load(path, opener, conditions) {
            Ok(()) => file.choose(filter, conditions.strict),
            Err(error) => file.fault = Some(("loading the file", error)),
        }
        file
    }

    fn load(
        &mut self,
        path: &Path,
        opener: &TestPacks,
        conditions: &Conditions,
    ) -> Result<(), Error> {
        let own = setup::prepare(opener.open(path)?, &mut self.warnings)?;
        let (tests, named) = conditions.list(&own)?;
        self.further.extend(named.iter().map(|pack| path.with_file_name("").join(pack)));
        let mut packs = Vec::new();
        for path in &self.further {
            packs.extend(opener.opener.open(path)?);
        }
        let is_named = packs.iter().any(|pack| pack.id() == own.id() && own.uuid().is_some());
        let own = if is_named {
            setup::prepare(opener.open_bare(path)?, &mut self.warnings)?
        } else {
            own
        };
        self.loaded.extend(packs.iter().map(Loaded::of).chain([Loaded::around_test(&own)]));
        packs.push(own);
        (self.packs, self.tests) = (packs.into(), tests);
        Ok(())
    }

    fn choose(&mut self, filter: Option<&str>, strict: bool) {
        let only = self.tests.iter().find(|test| test.flags.only == Some(true));
        let is_skipped = |Declared { name, flags, .. }: &Declared| {
            flags.skip == Some(true)
                || flags.todo == Some(true)
                || (only.is_some() && flags.only != Some(true))
                || filter.is_some_and(|filter| !name.contains(filter))
        };
        self.chosen = (0..self.tests.len()).filter(|&it| !is_skipped(&self.tests[it])).collect();
        if let Some((test, own)) = only.filter(|_| strict).zip(self.packs.last()) {
            let message = ".only skips the other tests of this file, which --strict does not allow";
            let error = test.error(own, ErrorKind::Input, message.to_owned());
            self.fault = Some(("the use of .only", error));
        }
    }

    /// Its results, given those of the chosen tests.
    pub fn suite(&self, ran: Vec<Case>) -> Suite {
        let skipped =
            |test: &Declared| Case { name: test.name.clone(), is_skipped: true, ..Case::default() };
        let mut cases: Vec<_> = self.tests.iter().map(skipped).collect();
        self.chosen.iter().zip(ran).for_each(|(&index, case)| cases[index] = case);
        cases.extend(self.fault.iter().map(|(name, error)| Case {
            name: (*name).to_owned(),
            errors: vec![error.clone()],
            ..Case::default()
        }));
        cases.iter_mut().take(1).for_each(|first| first.warnings.extend_from_slice(&self.warnings));
        Suite { name: self.name.clone(), cases, loaded: self.loaded.clone() }
    }
}
