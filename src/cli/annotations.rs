//! Annotations, which GitHub Actions shows beside the lines at fault.

use std::env;
use std::path::{MAIN_SEPARATOR, PathBuf};

use miette::Severity;

use super::output::{self, printable};
use crate::Error;

/// Prints one if this runs in a workflow. An error with no place of its own goes to `file`, if any.
pub(super) fn print(
    severity: Severity,
    error: &Error,
    file: Option<&str>,
    title: &str,
    details: &[String],
) {
    if env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return;
    }
    let level = if severity == Severity::Error { "error" } else { "warning" };
    let at = error.location();
    let file = at.map(|at| &*at.file).or(file).map(|file| {
        let path = folder_in_repository().unwrap_or_default().join(file);
        format!("file={},", property(&path.to_string_lossy().replace(MAIN_SEPARATOR, "/")))
    });
    let line = at.map(|at| format!("line={},col={},", at.line, at.column));
    let place: String = file.into_iter().chain(line).collect();
    let text: Vec<_> =
        [error.message()].into_iter().chain(details.iter().map(String::as_str)).collect();
    output::print(&format!(
        "::{level} {place}title={}::{}",
        property(title),
        data(&text.join("\n"))
    ));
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
