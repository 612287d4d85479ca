//! Runs the tests of one file.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::case::{Conditions, Declared};
use crate::cli::loaded::Loaded;
use crate::cli::results::{Case, Suite};
use crate::pack::TestPacks;
use crate::{Error, ErrorKind, Pack};

/// The results, and the paths of the further packs that the file names.
pub(super) fn run(
    path: &Path,
    opener: &TestPacks,
    filter: Option<&str>,
    conditions: &Conditions,
) -> (Suite, Vec<PathBuf>) {
    let mut further = Vec::new();
    let mut loaded = Vec::new();
    let cases = run_tests(path, opener, filter, conditions, &mut further, &mut loaded)
        .unwrap_or_else(|error| {
            vec![Case {
                name: "loading the file".to_owned(),
                errors: vec![error],
                ..Case::default()
            }]
        });
    (Suite { name: path.to_string_lossy().replace(MAIN_SEPARATOR, "/"), cases, loaded }, further)
}

fn run_tests(
    path: &Path,
    opener: &TestPacks,
    filter: Option<&str>,
    conditions: &Conditions,
    further: &mut Vec<PathBuf>,
    loaded: &mut Vec<Loaded>,
) -> Result<Vec<Case>, Error> {
    let own = opener.open(path)?;
    refuse_other_runners(&own)?;
    let (tests, named) = conditions.list(&own)?;
    further.extend(named.iter().map(|pack| path.with_file_name("").join(pack)));
    let mut packs = Vec::new();
    for path in further {
        packs.extend(opener.opener.open(path)?);
    }
    loaded.extend(packs.iter().map(Loaded::of).chain([Loaded::around_test(&own)]));
    packs.push(own);
    let has_only = tests.iter().any(|test| test.flags.only == Some(true));
    let is_skipped = |Declared { name, flags, .. }: &Declared| {
        flags.skip == Some(true)
            || flags.todo == Some(true)
            || (has_only && flags.only != Some(true))
            || filter.is_some_and(|filter| !name.contains(filter))
    };
    let chosen: Vec<_> = (0..tests.len()).filter(|&index| !is_skipped(&tests[index])).collect();
    let mut ran = conditions.run(&packs.into(), &tests, &chosen).into_iter();
    let result = |test: &Declared| match is_skipped(test) {
        true => Some(Case { name: test.name.clone(), is_skipped: true, ..Case::default() }),
        false => ran.next(),
    };
    Ok(tests.iter().filter_map(result).collect())
}

/// They need Node, so loading one would fail somewhere deep inside it.
fn refuse_other_runners(own: &Pack) -> Result<(), Error> {
    let Some(entry) = own.entry() else { return Ok(()) };
    let module = own.module(entry)?;
    let mut requests = module.requests().iter();
    match requests
        .find(|request| matches!(&*request.specifier, "vitest" | "@jest/globals" | "node:test"))
    {
        Some(request) => {
            let error = Error::new(
                ErrorKind::Import,
                format!("{} needs Node, and cannot be loaded here", request.specifier),
            );
            Err(module
                .text
                .place(error.with_hint(r#"import from "beforehand/test" instead"#), request.offset))
        }
        None => Ok(()),
    }
}
