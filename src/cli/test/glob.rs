//! The files that a test reads with Vite's `import.meta.glob`.

use std::path::MAIN_SEPARATOR;

use super::find;
use crate::api::RealmContext;
use crate::api::binding::library::{Function, argument};
use crate::api::binding::throw::{Result, Throw};
use crate::engine::{Invocation, Value};

pub(super) const FUNCTIONS: &[(&str, Function)] =
    &[("findFiles", find_files), ("readFile", read_file)];

const NAME: &str = "import.meta.glob";

/// Each match as its path from the test file, and its path from the project.
fn find_files(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let pattern: String = argument(cx, call, 0, NAME)?;
    fast_glob::validate(&pattern).map_err(|cause| Throw::error(format!("{pattern}: {cause}")))?;
    let plain = pattern.split(['*', '?', '[', '{']).next().unwrap_or_default();
    let (start, rest) = pattern.split_at(plain.rfind('/').map_or(0, |slash| slash + 1));
    let (folder, project) =
        cx.script.pack.beside_test(start).map_err(|error| Throw::error(error.message()))?;
    let mut found = Vec::new();
    for entry in find::walk(&folder) {
        let entry = entry.map_err(|cause| Throw::error(cause.to_string()))?;
        let from = |root| {
            let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
            path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
        };
        if entry.file_type().is_file() && fast_glob::glob_match(rest, from(&folder)) {
            let [key, url] = [format!("{start}{}", from(&folder)), format!("/{}", from(&project))];
            found.push(cx.realm.array(&[cx.realm.string(&key)?, cx.realm.string(&url)?])?);
        }
    }
    Ok(cx.realm.array(&found)?)
}

fn read_file(cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
    let path: String = argument(cx, call, 0, NAME)?;
    let text = cx.script.pack.text_beside_test(&path);
    Ok(cx.realm.string(&text.map_err(|error| Throw::error(error.message()))?.source)?)
}
