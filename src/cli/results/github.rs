//! Annotations, which GitHub Actions shows beside the lines that failed.

use std::env;
use std::path::{MAIN_SEPARATOR, PathBuf};

use super::Suite;
use crate::cli::output::{print, printable};

/// Prints one for each error, if this runs in a workflow.
pub(super) fn annotate(suites: &[Suite]) {
    if env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return;
    }
    let folder = folder_in_repository().unwrap_or_default();
    for (suite, case) in suites.iter().flat_map(|it| it.cases.iter().map(move |case| (it, case))) {
        for error in &case.errors {
            let at = error.location();
            let file = folder.join(at.map_or(&*suite.name, |at| &at.file));
            let file = property(&file.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
            let line = at.map(|at| format!(",line={},col={}", at.line, at.column));
            let title = property(&format!("{} > {}", suite.name, case.name));
            let (line, message) = (line.unwrap_or_default(), data(error.message()));
            print(&format!("::error file={file}{line},title={title}::{message}"));
        }
    }
}

/// GitHub takes paths from the repository's root, wherever the step runs.
fn folder_in_repository() -> Option<PathBuf> {
    let root = PathBuf::from(env::var_os("GITHUB_WORKSPACE")?).canonicalize().ok()?;
    Some(env::current_dir().ok()?.canonicalize().ok()?.strip_prefix(root).ok()?.to_owned())
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
